/* Which of a D&D Beyond character's modifiers are in force, and what they come to. */
#include "import/characters/beyond.h"

#include "base/words.h"
#include "import/phrases.h"

#include <string.h>

static const char of_a_class_feature[] = "12168134";

static bool is_id(const hd_node *record, const char *path, const char *id) {
  return *id && !strcmp(hd_text_at(record, path), id);
}

/* The entry of a list that has this id at `path`, or an empty node. */
static const hd_node *entry_with(const hd_node *list, const char *path, const char *id) {
  for (size_t i = 0; i < list->count && i < HD_SHEET_MOST_ENTRIES; i++)
    if (is_id(list->items[i], path, id)) return list->items[i];
  return hd_at(list, "");
}

static void add(hd_beyond *b, const hd_node *node, int levels, bool limited) {
  if (b->modifier_count++ >= HD_SHEET_MOST_ENTRIES) {
    b->sheet->fault = "it has too many modifiers";
    return;
  }
  hd_beyond_modifier *kept = HD_IMPORT_NEW(b->import, hd_beyond_modifier, 1),
                     **link = &b->modifiers;
  if (!kept) return;
  while (*link) link = &(*link)->next;
  *kept = (hd_beyond_modifier){
      NULL, node, hd_text_at(node, "type"), hd_text_at(node, "subType"), levels, limited};
  *link = kept;
}

static bool is_limited(const hd_node *modifier) {
  const char *restriction = hd_text_at(modifier, "restriction");
  if (hd_is_label(hd_text_at(modifier, "type"), "bonus|set|set-base|proficiency"))
    return hd_find(restriction, WORDS_BEYOND_OCCASIONS) &&
           !hd_mentions(hd_text_at(modifier, "subType"), "armored");
  return *restriction;
}

bool hd_beyond_is_reached(const hd_beyond *b, const hd_node *taken, const hd_node *feature) {
  return hd_sheet_whole(feature, "definition.requiredLevel") <= hd_sheet_whole(taken, "level") &&
         !entry_with(hd_at(b->record, "optionalClassFeatures"), "affectedClassFeatureId",
                     hd_text_at(feature, "definition.id"))
              ->count;
}

static bool is_played(const hd_node *feature) {
  return hd_is_label(hd_text_at(feature, "definition.name"), WORDS_SHEET_PLAYED_FEATURES);
}

/* The file also has those of levels to come, and those that only a first class gives. */
static void add_of_class(hd_beyond *b, const hd_node *modifier) {
  const char *id = hd_text_at(modifier, "componentId");
  if (hd_has(modifier, "componentTypeId") &&
      !is_id(modifier, "componentTypeId", of_a_class_feature)) {
    const hd_node *option = entry_with(hd_at(b->record, "options.class"), "definition.id", id);
    if (is_played(option)) return;
    id = hd_text_at(option, "componentId");
  }
  for (size_t i = 0; i < b->classes->count; i++) {
    const hd_node *taken = b->classes->items[i];
    const hd_node *feature = entry_with(hd_at(taken, "classFeatures"), "definition.id", id);
    if (!feature->count) continue;
    bool only_first = hd_is_key(hd_text_at(modifier, "availableToMulticlass"), "false") ||
                      (hd_mentions(hd_text_at(modifier, "subType"), "-saving-throws") &&
                       hd_is_label(hd_text_at(feature, "definition.name"), "proficiencies|core*"));
    bool first = b->classes->count == 1 || hd_is_set(hd_at(taken, "isStartingClass"));
    if (hd_beyond_is_reached(b, taken, feature) && !is_played(feature) && (first || !only_first))
      add(b, modifier, hd_sheet_whole(taken, "level"), is_limited(modifier));
    return;
  }
  add(b, modifier, b->sheet->level, is_limited(modifier));
}

bool hd_beyond_uses(const hd_node *item) {
  return hd_is_set(hd_at(item, "equipped")) && !hd_is_set(hd_at(item, "definition.isConsumable"));
}

bool hd_beyond_grants(const hd_node *item, const hd_node *modifier) {
  return !hd_is_set(hd_at(modifier, "requiresAttunement")) || hd_is_set(hd_at(item, "isAttuned"));
}

/* A weapon's bonus and damage are its own, and only one suit and one shield are worn. */
static void add_of_item(hd_beyond *b, const hd_node *item) {
  const char *kind = hd_text_at(item, "definition.filterType");
  if (!hd_beyond_uses(item) || (hd_is_key(kind, "armor") && item != b->suit && item != b->shield))
    return;
  const hd_node *all = hd_sheet_list(b->sheet, item, "definition.grantedModifiers");
  for (size_t i = 0; i < all->count && !b->sheet->fault; i++) {
    const hd_node *modifier = all->items[i];
    if (hd_beyond_grants(item, modifier) &&
        !(hd_is_key(kind, "weapon") && hd_is_key(hd_text_at(modifier, "type"), "damage")))
      add(b, modifier, b->sheet->level, is_limited(modifier));
  }
}

void hd_beyond_gather_modifiers(hd_beyond *b) {
  static const char *const sources[][2] = {{"modifiers.race", "race.racialTraits"},
                                           {"modifiers.background", ""},
                                           {"modifiers.feat", "feats"}};
  for (size_t s = 0; s < HD_COUNT_OF(sources); s++) {
    const hd_node *all = hd_sheet_list(b->sheet, b->record, sources[s][0]);
    for (size_t i = 0; i < all->count; i++)
      if (!is_played(entry_with(hd_at(b->record, sources[s][1]), "definition.id",
                                hd_text_at(all->items[i], "componentId"))))
        add(b, all->items[i], b->sheet->level, is_limited(all->items[i]));
  }
  const hd_node *of_classes = hd_sheet_list(b->sheet, b->record, "modifiers.class");
  for (size_t i = 0; i < of_classes->count; i++) add_of_class(b, of_classes->items[i]);
  for (size_t i = 0; i < b->inventory->count; i++) add_of_item(b, b->inventory->items[i]);
}

bool hd_beyond_matches(const hd_beyond_modifier *modifier, const char *type, const char *subtypes) {
  return !modifier->limited && hd_is_label(modifier->type, type) &&
         hd_is_label(modifier->subtype, subtypes);
}

/* A number, an ability's modifier, the proficiency bonus, or several of these. */
int hd_beyond_value(const hd_beyond *b, const hd_node *modifier) {
  return hd_sheet_whole(modifier, "value") +
         hd_sheet_modifier(b->sheet, hd_sheet_whole(modifier, "statId") - 1) +
         (hd_lists(hd_at(modifier, "bonusTypes"), "1", 1) ? hd_sheet_proficiency(b->sheet) : 0);
}

bool hd_beyond_has(const hd_beyond *b, const char *type, const char *subtypes) {
  for (const hd_beyond_modifier *each = b->modifiers; each; each = each->next)
    if (hd_beyond_matches(each, type, subtypes)) return true;
  return false;
}

int hd_beyond_sum(const hd_beyond *b, const char *type, const char *subtypes) {
  int sum = 0;
  for (const hd_beyond_modifier *each = b->modifiers; each; each = each->next)
    if (hd_beyond_matches(each, type, subtypes)) sum += hd_beyond_value(b, each->node);
  return sum;
}

int hd_beyond_most(const hd_beyond *b, const char *type, const char *subtypes) {
  int most = 0;
  for (const hd_beyond_modifier *each = b->modifiers; each; each = each->next)
    if (hd_beyond_matches(each, type, subtypes) && hd_beyond_value(b, each->node) > most)
      most = hd_beyond_value(b, each->node);
  return most;
}

const hd_node *hd_beyond_typed(const hd_beyond *b, hd_typed kind, const char *id) {
  const hd_node *all = hd_sheet_list(b->sheet, b->record, "characterValues");
  for (size_t i = 0; i < all->count; i++) {
    const hd_node *typed = all->items[i];
    if (hd_sheet_whole(typed, "typeId") == (int)kind && hd_has(typed, "value") &&
        (!id || is_id(typed, "valueId", id)))
      return typed;
  }
  return hd_at(all, "");
}
