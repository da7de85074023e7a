/* A D&D Beyond character's classes, scores, totals, features and spells. */
#include "import/characters/beyond.h"

#include "base/words.h"
#include "import/characters/characters.h"

#include <string.h>

/* The Player's Handbook and the free rules of 2024 are these sources. */
static bool is_revised(const hd_node *taken) {
  const hd_node *features = hd_at(taken, "classFeatures");
  for (size_t i = 0; i < features->count; i++)
    if (hd_equals(hd_text_at(features->items[i], "definition.name"), "core {word} traits"))
      return true;
  return hd_is_label(hd_text_at(taken, "definition.sources.0.sourceId|definition.sourceId"),
                     "145|148");
}

static bool casts(const hd_node *taken) {
  return hd_is_set(hd_at(taken, "definition.canCastSpells")) ||
         hd_is_set(hd_at(taken, "subclassDefinition.canCastSpells"));
}

static hd_progression progression_of(const hd_node *taken) {
  const hd_node *rules = hd_at(taken, "definition.spellRules");
  if (!casts(taken)) return HD_NO_SLOTS;
  if (hd_is_label(hd_text_at(taken, "definition.name"), "warlock*")) return HD_PACT_SLOTS;
  switch (hd_sheet_whole(rules, "multiClassSpellSlotDivisor")) {
  case 1: return HD_FULL_SLOTS;
  case 2:
    return is_revised(taken) || hd_sheet_whole(rules, "multiClassSpellSlotRounding") == 2
               ? HD_HALF_SLOTS_UP
               : HD_HALF_SLOTS;
  default: return HD_THIRD_SLOTS;
  }
}

static void read_classes(hd_beyond *b) {
  for (int later = 0; later < 2; later++)
    for (size_t i = 0; i < b->classes->count && !b->sheet->fault; i++) {
      const hd_node *taken = b->classes->items[i];
      if (hd_is_set(hd_at(taken, "isStartingClass")) == later) continue;
      const char *subclass = hd_text_at(taken, "subclassDefinition.name");
      if (!b->sheet->class_count) b->sheet->revised = is_revised(taken);
      hd_sheet_add_class(b->sheet,
                         (hd_sheet_class){hd_text_at(taken, "definition.name"),
                                          hd_slice(b->import, subclass, strcspn(subclass, "(")),
                                          hd_sheet_whole(taken, "level"), progression_of(taken)});
    }
}

/* The `value` of the entry whose `key` is this number, or 0. */
static int numbered(const hd_beyond *b, const char *list, const char *key, int number,
                    const char *value) {
  const hd_node *all = hd_at(b->record, list);
  for (size_t i = 0; i < all->count; i++)
    if (hd_sheet_whole(all->items[i], key) == number) return hd_sheet_whole(all->items[i], value);
  return 0;
}

/* Increases stop at 20, or at the maximum that one of them or another modifier names. */
static int score_of(const hd_beyond *b, int ability) {
  const char *subtype = hd_sprintf(b->import, "%s-score", hd_score_words[ability]);
  int own = numbered(b, "stats", "id", ability + 1, "value"), score = own, most = 20, named = 0;
  for (const hd_beyond_modifier *each = b->modifiers; each; each = each->next) {
    int value = hd_sheet_whole(each->node, "value");
    if (hd_beyond_matches(each, "bonus", "ability-score-maximum") &&
        hd_sheet_whole(each->node, "statId") == ability + 1)
      most += value;
    if (!hd_beyond_matches(each, "bonus", subtype)) continue;
    score += value;
    hd_match limit;
    if (hd_search(hd_text_at(each->node, "restriction"), "maximum{...}{number}", &limit) &&
        limit.numbers[0] > named && limit.numbers[0] <= 30)
      named = limit.numbers[0];
  }
  if (named > most) most = named;
  if (score > most) score = own > most ? own : most;
  score += numbered(b, "bonusStats", "id", ability + 1, "value");
  int set = hd_beyond_most(b, "set", subtype);
  int typed = numbered(b, "overrideStats", "id", ability + 1, "value");
  return typed ? typed : !own ? 0 : set > score ? set : score;
}

static void read_hit_points(const hd_beyond *b) {
  int most = hd_sheet_whole(b->record, "baseHitPoints") +
             b->sheet->level * hd_sheet_modifier(b->sheet, HD_CON) +
             hd_sheet_whole(b->record, "bonusHitPoints");
  for (const hd_beyond_modifier *each = b->modifiers; each; each = each->next)
    if (hd_beyond_matches(each, "bonus", "hit-points-per-level"))
      most += each->levels * hd_sheet_whole(each->node, "value");
  if (hd_sheet_whole(b->record, "overrideHitPoints"))
    most = hd_sheet_whole(b->record, "overrideHitPoints");
  else if (hd_sheet_whole(b->record, "baseHitPoints") < 1)
    b->sheet->fault = "its baseHitPoints is not a number over 0";
  hd_sheet_set_hit_points(b->sheet, most, most - hd_sheet_whole(b->record, "removedHitPoints"));
}

static void read_saves(const hd_beyond *b) {
  enum { PROFICIENT = 3 };
  int saves[6];
  for (int i = 0; i < 6; i++) {
    const char *id = hd_sprintf(b->import, "%d", i + 1);
    const char *own = hd_sprintf(b->import, "saving-throws|%s-saving-throws", hd_score_words[i]);
    int training = hd_sheet_whole(hd_beyond_typed(b, HD_TYPED_SAVE_TRAINING, id), "value");
    bool trained = training ? training >= PROFICIENT : hd_beyond_has(b, "proficiency", own);
    const hd_node *typed = hd_beyond_typed(b, HD_TYPED_SAVE, id);
    saves[i] = hd_sheet_modifier(b->sheet, i) + hd_beyond_sum(b, "bonus", own) +
               (trained ? hd_sheet_proficiency(b->sheet) : 0) +
               hd_sheet_whole(hd_beyond_typed(b, HD_TYPED_OTHER_SAVE, id), "value") +
               hd_sheet_whole(hd_beyond_typed(b, HD_TYPED_MAGIC_SAVE, id), "value");
    if (typed->count) saves[i] = hd_sheet_whole(typed, "value");
  }
  hd_sheet_set_saves(b->sheet, saves);
}

static int training_in(const hd_beyond *b, const char *subtypes) {
  int proficiency = hd_sheet_proficiency(b->sheet);
  if (hd_beyond_has(b, "expertise", subtypes)) return 2 * proficiency;
  if (hd_beyond_has(b, "proficiency", subtypes)) return proficiency;
  if (hd_beyond_has(b, "half-proficiency-round-up", subtypes)) return (proficiency + 1) / 2;
  return hd_beyond_has(b, "half-proficiency", subtypes) ? proficiency / 2 : 0;
}

static void read_checks(const hd_beyond *b) {
  hd_set_number(b->import, b->sheet->stats, "initiative",
                hd_sheet_modifier(b->sheet, HD_DEX) +
                    training_in(b, "initiative|dexterity-ability-checks") +
                    hd_beyond_sum(b, "bonus", "initiative|ability-checks"));
  int typed = hd_sheet_whole(hd_beyond_typed(b, HD_TYPED_PERCEPTION, NULL), "value");
  hd_set_number(b->import, b->sheet->stats, "perception",
                typed ? typed
                      : 10 + hd_sheet_modifier(b->sheet, HD_WIS) +
                            training_in(b, "perception|ability-checks") +
                            hd_beyond_sum(b, "bonus", "perception|passive-perception"));
}

static int added_speed(const hd_beyond *b) {
  bool heavy = b->suit && hd_sheet_whole(b->suit, "definition.armorTypeId") == 3;
  int feet = b->suit || b->shield ? 0 : hd_beyond_sum(b, "bonus", "unarmored-movement");
  for (const hd_beyond_modifier *each = b->modifiers; each; each = each->next)
    if (hd_beyond_matches(each, "bonus", "speed|speed-walking") &&
        !(heavy && hd_mentions(hd_text_at(each->node, "restriction"), "heavy")))
      feet += hd_sheet_whole(each->node, "value");
  if (heavy &&
      hd_sheet_whole(b->suit, "definition.strengthRequirement") > b->sheet->scores[HD_STR] &&
      !hd_beyond_has(b, "ignore", "heavy-armor-speed-reduction"))
    feet -= 10;
  return feet;
}

static void read_speeds(const hd_beyond *b) {
  static const char *const ways[][3] = {{"speed", "walk", "walking"},
                                        {"burrow", "burrow", "burrowing"},
                                        {"climb", "climb", "climbing"},
                                        {"fly", "fly", "flying"}};
  int walk = 30;
  for (int i = 0; i < 4; i++) {
    const char *subtypes =
        hd_sprintf(b->import, "innate-speed-%s|speed-%s", ways[i][2], ways[i][2]);
    int feet = hd_sheet_whole(hd_at(b->record, "race.weightSpeeds.normal"), ways[i][1]);
    int set = hd_beyond_most(b, "set", subtypes);
    int typed = numbered(b, "customSpeeds", "movementId", i + 1, "distance");
    if (set > feet) feet = set;
    if (!feet && (!i || hd_beyond_has(b, "set", subtypes))) feet = walk;
    if (!i) walk = feet += added_speed(b);
    hd_set_nonzero(b->import, b->sheet->stats, ways[i][0], typed ? typed : feet);
  }
}

static void read_senses_and_defences(const hd_beyond *b) {
  static const char *const senses[] = {"blindsight", "darkvision", NULL, "truesight"};
  for (int i = 0; i < 4; i++) {
    if (!senses[i]) continue;
    int typed = numbered(b, "customSenses", "senseId", i + 1, "distance");
    hd_set_nonzero(b->import, b->sheet->stats, senses[i],
                   typed ? typed
                         : hd_beyond_most(b, "set-base|set", senses[i]) +
                               hd_beyond_sum(b, "sense", senses[i]));
  }
  if (hd_sheet_whole(b->record, "race.sizeId") == 3)
    hd_set_text(b->import, b->sheet->stats, "size", "small");
  for (const hd_beyond_modifier *each = b->modifiers; each; each = each->next) {
    int line = hd_label_rank(each->type, strlen(each->type), "vulnerability|resistance|immunity");
    if (line < 0 || each->limited || hd_is_label(each->subtype, "critical-hits")) continue;
    const char *against = hd_text_at(each->node, "friendlySubtypeName|subType");
    hd_sheet_add_defence(b->sheet, line + (line == 2 && !hd_equals(each->subtype, "{type}")),
                         against);
  }
  if (hd_has(b->record, "customDefenseAdjustments"))
    hd_note_unmodelled(b->import, b->sheet->stats, "the defences that were added by hand");
  if (hd_has(b->record, "conditions"))
    hd_note_unmodelled(b->import, b->sheet->stats, "the conditions that it has now");
}

static void add_features(const hd_beyond *b, const char *key, const char *path) {
  const hd_node *all = hd_sheet_list(b->sheet, b->record, path);
  for (size_t i = 0; i < all->count; i++)
    if (hd_sheet_whole(all->items[i], "definition.requiredLevel") <= b->sheet->level &&
        !hd_is_label(hd_text_at(all->items[i], "definition.categories.0.tagName"), "disguise feat"))
      hd_sheet_add_feature(b->sheet, key, hd_text_at(all->items[i], "definition.name|name"));
}

static void read_features(const hd_beyond *b) {
  hd_sheet_set_species(b->sheet, hd_text_at(b->record, "race.fullName|race.baseName"));
  const hd_node *choices = hd_sheet_list(b->sheet, b->record, "options.race");
  for (size_t i = 0; i < choices->count; i++)
    hd_sheet_note_lineage(b->sheet, hd_text_at(choices->items[i], "definition.name"));
  add_features(b, "feats", "feats");
  add_features(b, "features", "race.racialTraits");
  for (size_t i = 0; i < b->classes->count; i++) {
    const hd_node *all = hd_sheet_list(b->sheet, b->classes->items[i], "classFeatures");
    for (size_t j = 0; j < all->count; j++)
      if (hd_beyond_is_reached(b, b->classes->items[i], all->items[j]))
        hd_sheet_add_feature(b->sheet, "features", hd_text_at(all->items[j], "definition.name"));
  }
  add_features(b, "features", "options.class");
  add_features(b, "features", "customActions");
}

static void add_spell(const hd_beyond *b, const hd_node *spell, int uses) {
  hd_sheet_add_spell(b->sheet, hd_text_at(spell, "definition.name"),
                     hd_sheet_whole(spell, "definition.level"), uses);
}

static bool is_prepared(const hd_node *spell) {
  return hd_is_set(hd_at(spell, "prepared")) || hd_is_set(hd_at(spell, "alwaysPrepared"));
}

static void read_class_spells(const hd_beyond *b, const hd_node *list) {
  bool prepares = false, any = false;
  for (size_t i = 0; i < b->classes->count; i++)
    if (!strcmp(hd_text_at(b->classes->items[i], "id"), hd_text_at(list, "characterClassId")))
      prepares = hd_has(b->classes->items[i], "definition.spellPrepareType");
  const hd_node *all = hd_sheet_list(b->sheet, list, "spells");
  for (size_t i = 0; i < all->count; i++)
    any |= hd_is_set(hd_at(all->items[i], "prepared")) &&
           hd_sheet_whole(all->items[i], "definition.level");
  for (size_t i = 0; i < all->count; i++) {
    bool cantrip = !hd_sheet_whole(all->items[i], "definition.level");
    if (prepares && !any && !cantrip)
      hd_import_warn(b->import, b->sheet->at,
                     "%s has prepared no spells, and is given all that it knows", b->sheet->name);
    if (cantrip || !any || !prepares || is_prepared(all->items[i]))
      add_spell(b, all->items[i], HD_WITH_SLOTS);
  }
}

static void read_granted_spells(const hd_beyond *b, const char *path) {
  const hd_node *all = hd_sheet_list(b->sheet, b->record, path);
  for (size_t i = 0; i < all->count; i++) {
    const hd_node *spell = all->items[i], *limit = hd_at(spell, "limitedUse");
    int uses =
        hd_sheet_whole(limit, "maxUses") +
        hd_sheet_modifier(b->sheet, hd_sheet_whole(limit, "statModifierUsesId") - 1) +
        (hd_is_set(hd_at(limit, "useProficiencyBonus")) ? hd_sheet_proficiency(b->sheet) : 0);
    if (hd_is_set(hd_at(spell, "castOnlyAsRitual"))) continue;
    if (hd_is_set(hd_at(spell, "usesSpellSlot")))
      add_spell(b, spell, HD_WITH_SLOTS);
    else if (limit->count || hd_has(spell, "restriction"))
      add_spell(b, spell, uses > 0 ? uses : 1);
    else
      add_spell(b, spell, hd_sheet_whole(spell, "definition.level") > 2 ? 1 : HD_WITHOUT_LIMIT);
  }
}

/* The bonuses such as "warlock-spell-attacks". */
static int of_class(const hd_beyond *b, const hd_node *taken, const char *what) {
  const char *wanted =
      hd_sprintf(b->import, "%.40s-%s", hd_text_at(taken, "definition.name"), what);
  int sum = 0;
  for (const hd_beyond_modifier *each = b->modifiers; taken->count && each; each = each->next)
    if (hd_beyond_matches(each, "bonus", "*") &&
        hd_same_label(each->subtype, strlen(each->subtype), wanted, strlen(wanted)))
      sum += hd_beyond_value(b, each->node);
  return sum;
}

static void read_spells(const hd_beyond *b) {
  hd_sheet_work_out_slots(b->sheet);
  const hd_node *lists = hd_sheet_list(b->sheet, b->record, "classSpells"),
                *caster = hd_at(lists, "");
  for (size_t i = 0; i < lists->count && i < HD_SHEET_MOST_CLASSES; i++)
    read_class_spells(b, lists->items[i]);
  read_granted_spells(b, "spells.class");
  read_granted_spells(b, "spells.race");
  read_granted_spells(b, "spells.feat");
  for (size_t i = 0; i < b->classes->count; i++)
    if (casts(b->classes->items[i]) &&
        hd_sheet_whole(b->classes->items[i], "level") > hd_sheet_whole(caster, "level"))
      caster = b->classes->items[i];
  int ability = hd_sheet_whole(
      caster, "definition.spellCastingAbilityId|subclassDefinition.spellCastingAbilityId");
  if (!ability)
    ability = hd_sheet_whole(
        b->record, "spells.feat.0.spellCastingAbilityId|spells.race.0.spellCastingAbilityId");
  int to_dc = hd_beyond_sum(b, "bonus", "spell-save-dc") + of_class(b, caster, "spell-save-dc");
  int to_attack = hd_beyond_sum(b, "bonus", "spell-attacks|ranged-spell-attacks") +
                  of_class(b, caster, "spell-attacks");
  hd_sheet_set_casting(b->sheet, ability - 1, to_dc, to_attack);
}

static void read_character(hd_import *import, const hd_node *record) {
  hd_sheet *sheet = hd_sheet_open(import, record, "D&D Beyond");
  if (!sheet) return;
  hd_beyond b = {import, sheet, record, hd_sheet_list(sheet, record, "classes"),
                 hd_sheet_list(sheet, record, "inventory")};
  read_classes(&b);
  if (sheet->class_count && !sheet->fault) {
    for (int i = 0; i < 6; i++) sheet->scores[i] = score_of(&b, i);
    hd_beyond_choose_armour(&b);
    hd_beyond_gather_modifiers(&b);
    for (int i = 0; i < 6; i++) sheet->scores[i] = score_of(&b, i);
    read_features(&b);
    read_hit_points(&b);
    hd_beyond_read_gear(&b);
    read_saves(&b);
    read_checks(&b);
    read_speeds(&b);
    read_senses_and_defences(&b);
    read_spells(&b);
  }
  hd_sheet_close(sheet);
}

static bool is_character(const hd_node *record) {
  return hd_has(record, "baseHitPoints") && hd_has(record, "stats|classes|modifiers");
}

bool hd_import_beyond(hd_import *import, const hd_node *record) {
  const hd_node *inner = hd_at(record, "data.character|data|character");
  if (is_character(record) || is_character(inner)) {
    read_character(import, is_character(record) ? record : inner);
    return true;
  }
  if (!hd_is_key(hd_text_at(record, "success"), "false") && !hd_has(record, "errorCode"))
    return false;
  import->format = "D&D Beyond";
  hd_import_skip(import, record->at, NULL,
                 "this is D&D Beyond's refusal (%s), and no character; set the character's privacy "
                 "to Public, check its number, and save the page again",
                 hd_sheet_name(import, hd_text_at(record, "data.serverMessage|message|errorCode")));
  return true;
}
