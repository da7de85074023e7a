/* The active effects of a Foundry character, and what they make of a field. */
#include "import/characters/actor.h"

#include "base/words.h"
#include "import/phrases.h"

#include <string.h>

enum { MOST_CHANGES = 500, LONGEST_VALUE = 200, LONGEST_FORMULA = 2000 };

static void add_change(hd_actor *a, hd_actor_change change) {
  if (a->change_count++ >= MOST_CHANGES) {
    a->sheet->fault = "it has too many active effects";
    return;
  }
  hd_actor_change *kept = HD_IMPORT_NEW(a->import, hd_actor_change, 1), **link = &a->changes;
  if (!kept) return;
  while (*link && (*link)->priority <= change.priority) link = &(*link)->next;
  *kept = change;
  kept->next = *link;
  *link = kept;
}

static hd_change_mode mode_of(const hd_node *change) {
  const char *type = hd_text_at(change, "type");
  int mode = *type ? hd_label_rank(type, strlen(type),
                                   "custom|multiply|add|downgrade|upgrade|override|subtract")
                   : hd_sheet_whole(change, "mode");
  if (!*type && !hd_has(change, "mode")) return HD_PLUS;
  return mode < 0 ? HD_CUSTOM : mode > HD_OVERRIDE ? HD_PLUS : (hd_change_mode)mode;
}

static void add_changes(hd_actor *a, const hd_node *effect, const hd_node *document,
                        const char *unlisted) {
  const hd_node *changes = hd_sheet_list(a->sheet, effect, "changes|system.changes");
  for (size_t i = 0; i < changes->count && !a->sheet->fault; i++) {
    const hd_node *change = changes->items[i];
    const char *key = hd_text_at(change, "key"), *value = hd_text_at(change, "value");
    if (!hd_take_word(&key, "system.")) hd_take_word(&key, "data.");
    if (!*key || strlen(key) > LONGEST_VALUE || strlen(value) > LONGEST_VALUE) continue;
    if (hd_is_key(hd_text_at(change, "type"), "subtract"))
      value = hd_sprintf(a->import, "-(%s)", value);
    hd_change_mode mode = mode_of(change);
    int priority = hd_has(change, "priority") ? hd_sheet_whole(change, "priority") : 10 * (int)mode;
    add_change(a, (hd_actor_change){NULL, document, key, value, unlisted, mode, priority});
  }
}

/* An item also keeps the effects that it can put on other items. */
static bool is_for_another(const hd_node *item, const hd_node *effect) {
  const char *id = hd_text_at(effect, "_id");
  const hd_node *activities = hd_at(hd_foundry_fields(item), "activities");
  if (!*id) return false;
  for (size_t i = 0; i < activities->count && i < 100; i++) {
    const hd_node *effects = hd_at(activities->items[i], "effects");
    for (size_t j = 0; hd_foundry_is_a(activities->items[i], "enchant") && j < effects->count; j++)
      if (!strcmp(hd_text_at(effects->items[j], "_id"), id)) return true;
  }
  return hd_lists(hd_at(item, "flags.dnd5e.riders.effect"), id, strlen(id));
}

static bool is_on(const hd_node *effect) { return !hd_is_set(hd_at(effect, "disabled")); }
static bool is_played(const char *name) { return hd_is_label(name, WORDS_SHEET_PLAYED_FEATURES); }

static bool is_passing(const hd_node *effect) {
  return hd_sheet_whole(effect, "duration.seconds") || hd_sheet_whole(effect, "duration.rounds") ||
         hd_sheet_whole(effect, "duration.turns") || hd_sheet_whole(effect, "duration.value");
}

bool hd_actor_is_attuned(hd_actor *a, const hd_node *item) {
  return !hd_is_label(hd_actor_word(a, item, "attunement"), "required|1") ||
         hd_is_set(hd_at(hd_foundry_fields(item), "attuned"));
}

bool hd_actor_uses(hd_actor *a, const hd_node *item) {
  if (hd_foundry_is_a(item, "feat|race|class|subclass|background")) return true;
  return hd_is_set(hd_at(hd_foundry_fields(item), "equipped")) && hd_actor_is_attuned(a, item);
}

static void add_implied(hd_actor *a, const hd_node *item) {
  static const char *const implied[][3] = {ROWS_FOUNDRY_IMPLIED_EFFECTS};
  for (size_t i = 0; i < HD_COUNT_OF(implied); i++)
    if (hd_is_label(hd_text_at(item, "name"), implied[i][0]) &&
        !*hd_actor_formula(a, a->actor, implied[i][1]))
      add_change(a, (hd_actor_change){NULL, a->actor, implied[i][1], implied[i][2], NULL, HD_PLUS});
}

/* Enchantments come first, since one may make the item need attunement. */
static void gather_from_item(hd_actor *a, const hd_node *item, bool copied_to_actor) {
  const hd_node *effects = hd_sheet_list(a->sheet, item, "effects");
  for (size_t i = 0; i < effects->count; i++) {
    const hd_node *effect = effects->items[i];
    if (hd_foundry_is_a(effect, "enchantment") && is_on(effect) && !is_passing(effect) &&
        !is_played(hd_text_at(effect, "name")) && !is_for_another(item, effect))
      add_changes(a, effect, item, NULL);
  }
  if (copied_to_actor || !hd_actor_uses(a, item) || is_played(hd_text_at(item, "name"))) return;
  for (size_t i = 0; i < effects->count; i++) {
    const hd_node *effect = effects->items[i];
    if (!hd_foundry_is_a(effect, "enchantment") && is_on(effect) &&
        hd_is_set(hd_at(effect, "transfer")) && !is_for_another(item, effect))
      add_changes(a, effect, a->actor, NULL);
  }
}

/* The actor's item that an effect came from, or NULL. */
static const hd_node *origin_of(const hd_actor *a, const hd_node *effect) {
  const char *id = strrchr(hd_text_at(effect, "origin"), '.');
  for (size_t i = 0; id && id[1] && i < a->items->count; i++)
    if (!strcmp(hd_text_at(a->items->items[i], "_id"), id + 1)) return a->items->items[i];
  return NULL;
}

static void gather_from_actor(hd_actor *a, const hd_node *effect, const hd_node *item) {
  const char *name = hd_sheet_name(a->import, hd_text_at(effect, "name|label"));
  if (!is_on(effect) || is_played(name) || (item && is_played(hd_text_at(item, "name")))) return;
  if (is_passing(effect) || hd_has(effect, "statuses") || (item && hd_foundry_is_a(item, "spell")))
    hd_note_unmodelled(a->import, a->sheet->stats, "%s (a passing effect)", name);
  else if (!item || hd_actor_uses(a, item))
    add_changes(a, effect, a->actor, item ? NULL : name);
}

/* Before version 3, an item's effects were copied to the actor, and only the copies counted. */
void hd_actor_gather_effects(hd_actor *a) {
  const hd_node *effects = hd_sheet_list(a->sheet, a->actor, "effects");
  bool *copied = HD_IMPORT_NEW(a->import, bool, a->items->count + 1);
  if (!copied) return;
  for (size_t i = 0; i < effects->count; i++) {
    const hd_node *item = origin_of(a, effects->items[i]);
    gather_from_actor(a, effects->items[i], item);
    for (size_t j = 0; j < a->items->count; j++)
      copied[j] |= a->items->items[j] == item && !is_passing(effects->items[i]);
  }
  for (size_t i = 0; i < a->items->count; i++)
    if (!hd_foundry_is_a(a->items->items[i], "spell"))
      gather_from_item(a, a->items->items[i], copied[i]);
  for (size_t i = 0; i < a->items->count; i++) add_implied(a, a->items->items[i]);
}

void hd_actor_list_unread_effects(hd_actor *a) {
  for (const hd_actor_change *each = a->changes; each; each = each->next)
    if (each->unlisted && !each->read && !hd_is_label(each->key, WORDS_FOUNDRY_HARMLESS_CHANGES))
      hd_note_unmodelled(a->import, a->sheet->stats, "%s (an active effect)", each->unlisted);
}

static hd_actor_change *next_change(hd_actor_change *from, const hd_node *document,
                                    const char *paths) {
  while (from && (from->document != document || !hd_is_label(from->key, paths))) from = from->next;
  if (from) from->read = true;
  return from;
}

#define FOR_EACH_CHANGE(each, a, document, paths)                                                  \
  for (hd_actor_change * (each) = next_change((a)->changes, document, paths); (each);              \
       (each) = next_change((each)->next, document, paths))

static const hd_node *field_of(const hd_node *document, const char *paths) {
  if (!strncmp(paths, "flags.", strlen("flags.")) || !strcmp(paths, "name"))
    return hd_at(document, paths);
  return hd_at(hd_foundry_fields(document), paths);
}

const char *hd_actor_changed(hd_actor *a, const hd_node *document, const char *paths,
                             const char *own) {
  FOR_EACH_CHANGE(each, a, document, paths) {
    const char *value = each->value + strspn(each->value, "+ ");
    if (!*value || strlen(own) > LONGEST_FORMULA) continue;
    if (each->mode == HD_OVERRIDE || (!*own && each->mode != HD_TIMES))
      own = value;
    else if (each->mode == HD_TIMES && !strcmp(value, "0.5"))
      own = hd_sprintf(a->import, "(0 + %s) / 2", *own ? own : "0");
    else if (each->mode == HD_TIMES)
      own = hd_sprintf(a->import, "(0 + %s) * (%s)", *own ? own : "0", value);
    else if (each->mode == HD_UPGRADE || each->mode == HD_DOWNGRADE)
      own =
          hd_sprintf(a->import, "%s(%s, %s)", each->mode == HD_UPGRADE ? "max" : "min", own, value);
    else
      own = hd_sprintf(a->import, "%s %s%s", own, *value == '-' ? "" : "+ ", value);
  }
  return own;
}

const char *hd_actor_formula(hd_actor *a, const hd_node *document, const char *paths) {
  const char *own = field_of(document, paths)->text;
  return hd_actor_changed(a, document, paths, own + strspn(own, "+ "));
}

const char *hd_actor_word(hd_actor *a, const hd_node *document, const char *paths) {
  const char *word = field_of(document, paths)->text;
  FOR_EACH_CHANGE(each, a, document, paths) {
    const char *slot = strstr(each->value, "{}");
    word = slot ? hd_sprintf(a->import, "%.*s%.200s%s", (int)(slot - each->value), each->value,
                             word, slot + 2)
           : each->mode == HD_PLUS && !strcmp(paths, "name")
               ? hd_sprintf(a->import, "%.200s %s", word, each->value)
               : each->value;
  }
  return word;
}

bool hd_actor_holds(hd_actor *a, const hd_node *document, const char *paths, const char *member) {
  const hd_node *set = field_of(document, paths);
  size_t length = strlen(member);
  bool holds =
      set->kind == HD_MAPPING ? hd_is_set(hd_at(set, member)) : hd_lists(set, member, length);
  FOR_EACH_CHANGE(each, a, document, paths)
  if (hd_same_label(each->value, strlen(each->value), member, length)) holds = *each->value != '-';
  return holds;
}
