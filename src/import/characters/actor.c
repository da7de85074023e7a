/* A Foundry character's classes, scores, totals, features and spells. */
#include "import/characters/actor.h"

#include "base/words.h"
#include "document/data.h"
#include "import/characters/characters.h"
#include "import/fifth/spell_names.h"

#include <string.h>

static const char *const ability_keys[6] = {"str", "dex", "con", "int", "wis", "cha"};

static const hd_node *first_of_type(const hd_actor *a, const char *type) {
  for (size_t i = 0; i < a->items->count; i++)
    if (hd_foundry_is_a(a->items->items[i], type)) return a->items->items[i];
  return hd_at(a->actor, "");
}

static const hd_node *subclass_of(const hd_actor *a, const hd_node *taken) {
  const char *id = hd_actor_identifier(taken);
  for (size_t i = 0; i < a->items->count; i++) {
    const hd_node *item = a->items->items[i];
    if (hd_foundry_is_a(item, "subclass") &&
        hd_lists(hd_at(hd_foundry_fields(item), "classIdentifier"), id, strlen(id)))
      return item;
  }
  return hd_at(a->actor, "");
}

static hd_progression progression_of(const hd_node *item, bool revised) {
  const char *name = hd_text_at(hd_foundry_fields(item), "spellcasting.progression|spellcasting");
  int rank = hd_label_rank(name, strlen(name), "none|full|half|artificer|third|pact");
  if (rank == HD_HALF_SLOTS && revised) return HD_HALF_SLOTS_UP;
  return rank < 0 ? HD_NO_SLOTS : (hd_progression)rank;
}

/* A translated sheet keeps the English identifier. */
static void add_class(hd_actor *a, const hd_node *item) {
  const hd_node *fields = hd_foundry_fields(item), *subclass = subclass_of(a, item);
  bool revised = hd_is_key(hd_text_at(fields, "source.rules"), "2024");
  if (!a->sheet->class_count) a->sheet->revised = revised;
  hd_progression slots = progression_of(subclass, revised);
  const char *name = hd_text_at(subclass, "name");
  hd_sheet_add_class(a->sheet, (hd_sheet_class){hd_actor_identifier(item),
                                                *name ? name : hd_text_at(fields, "subclass"),
                                                hd_sheet_whole(fields, "levels"),
                                                slots ? slots : progression_of(item, revised)});
}

static void read_classes(hd_actor *a) {
  const char *first = hd_text_at(a->system, "details.originalClass");
  for (int later = 0; later < 2; later++)
    for (size_t i = 0; i < a->items->count && !a->sheet->fault; i++) {
      const hd_node *item = a->items->items[i];
      if (hd_foundry_is_a(item, "class") && (strcmp(hd_text_at(item, "_id"), first) != 0) == later)
        add_class(a, item);
    }
}

static int of_ability(hd_actor *a, int ability, const char *path, const char *newer_path) {
  const char *key = ability_keys[ability];
  return hd_actor_number(
      a, a->actor,
      hd_sprintf(a->import, "abilities.%s.%s|abilities.%s.%s", key, path, key, newer_path));
}

static void read_scores(hd_actor *a) {
  for (int i = 0; i < 6; i++)
    a->sheet->scores[i] =
        hd_sheet_whole(hd_at(hd_at(a->system, "abilities"), ability_keys[i]), "value");
  for (int i = 0; i < 6; i++) a->sheet->scores[i] = of_ability(a, i, "value", "value");
}

/* A level with no entry, as in a class from before advancements, has the fixed hit points. */
static int class_hit_points(const hd_actor *a, const hd_node *fields) {
  const char *die = hd_text_at(fields, "hd.denomination|hitDice");
  int faces = 0, total = 0;
  for (die += *die == 'd'; hd_is_digit(*die) && faces < 100; die++) faces = 10 * faces + *die - '0';
  const hd_node *all = hd_at(fields, "advancement"), *rolls = hd_at(fields, "");
  for (size_t i = 0; i < all->count; i++)
    if (hd_foundry_is_a(all->items[i], "HitPoints")) rolls = hd_at(all->items[i], "value");
  for (int level = 1; level <= hd_sheet_whole(fields, "levels"); level++) {
    const char *key = hd_sprintf(a->import, "%d", level), *roll = hd_text_at(rolls, key);
    int gained = hd_is_digit(*roll)       ? hd_sheet_whole(rolls, key)
                 : hd_is_key(roll, "max") ? faces
                                          : faces / 2 + 1;
    gained += hd_sheet_modifier(a->sheet, HD_CON);
    total += gained > 1 ? gained : 1;
  }
  return total;
}

static void read_hit_points(hd_actor *a) {
  int most = hd_sheet_whole(a->system, "attributes.hp.max");
  int bonus = a->sheet->level * hd_actor_number(a, a->actor, "attributes.hp.bonuses.level") +
              hd_actor_number(a, a->actor, "attributes.hp.bonuses.overall");
  if (!most) {
    most = bonus;
    for (size_t i = 0; i < a->items->count; i++)
      if (hd_foundry_is_a(a->items->items[i], "class"))
        most += class_hit_points(a, hd_foundry_fields(a->items->items[i]));
  }
  most = hd_actor_value(
      a, hd_actor_changed(a, a->actor, "attributes.hp.max", hd_sprintf(a->import, "%d", most)));
  hd_sheet_set_hit_points(a->sheet, most + hd_actor_number(a, a->actor, "attributes.hp.tempmax"),
                          hd_sheet_whole(a->system, "attributes.hp.value"));
}

static bool has_flag(hd_actor *a, const char *flag) {
  const char *value = hd_actor_word(a, a->actor, hd_sprintf(a->import, "flags.dnd5e.%s", flag));
  return *value && !hd_is_label(value, "0|false");
}

static void read_saves(hd_actor *a) {
  int saves[6],
      all = hd_actor_number(a, a->actor, "bonuses.abilities.save|rolls.ability.save.bonus");
  bool every = has_flag(a, "diamondSoul") ||
               hd_sheet_has(a->sheet, "features", "diamond soul|disciplined survivor");
  for (int i = 0; i < 6; i++) {
    bool trained = of_ability(a, i, "proficient", "proficient") > 0 || every;
    saves[i] = hd_sheet_modifier(a->sheet, i) + all +
               of_ability(a, i, "bonuses.save", "save.roll.bonus") +
               (trained ? hd_sheet_proficiency(a->sheet) : 0);
  }
  hd_sheet_set_saves(a->sheet, saves);
}

static void read_initiative(hd_actor *a) {
  int ability = hd_score_named(hd_actor_word(a, a->actor, "attributes.init.ability"));
  if (ability < 0) ability = HD_DEX;
  int proficiency = hd_sheet_proficiency(a->sheet);
  int total = hd_sheet_modifier(a->sheet, ability) +
              of_ability(a, ability, "bonuses.check", "check.roll.bonus") +
              hd_actor_number(a, a->actor, "attributes.init.bonus|attributes.init.roll.bonus") +
              hd_sheet_whole(a->system, "attributes.init.value") +
              hd_actor_number(a, a->actor, "bonuses.abilities.check|rolls.ability.check.bonus");
  bool athlete = has_flag(a, "remarkableAthlete"), jack = has_flag(a, "jackOfAllTrades");
  if (has_flag(a, "initiativeAlert") || hd_sheet_has(a->sheet, "feats", "alert"))
    total += a->sheet->revised ? proficiency : 5;
  if (!a->sheet->revised && (athlete || jack)) total += (proficiency + athlete) / 2;
  hd_set_number(a->import, a->sheet->stats, "initiative", total);
}

/* The actor's own distance, or else its species'. */
static int feet_of(hd_actor *a, const char *group, const char *inner, const char *key, int usual) {
  hd_import *import = a->import;
  const char *keys = hd_sprintf(import, "%s.%s|%s", inner, key, key);
  const hd_node *holder = hd_at(hd_at(a->system, "attributes"), group);
  if (!hd_has(holder, keys)) holder = hd_at(hd_foundry_fields(first_of_type(a, "race")), group);
  const char *own = hd_foundry_feet(import, holder, keys);
  if (strchr(own, '@')) own = "";
  const char *paths =
      hd_sprintf(import, "attributes.%s.%s|attributes.%s.%s.%s", group, key, group, inner, key);
  const char *formula =
      hd_actor_changed(a, a->actor, paths, *own ? own : hd_sprintf(import, "%d", usual));
  /* A speed that is "as it walks". */
  if (strstr(formula, "@attributes.movement."))
    return (int)json_integer_value(json_object_get(a->sheet->stats, "speed"));
  return hd_actor_value(a, formula);
}

static void read_body(hd_actor *a) {
  static const char *const ways[] = {"fly", "climb", "burrow"};
  static const char *const senses[] = {"darkvision", "blindsight", "truesight"};
  static const char *const sizes[] = {"tiny", "small", "medium", "large", "huge", "gargantuan"};
  json_t *stats = a->sheet->stats;
  hd_set_number(a->import, stats, "speed",
                feet_of(a, "movement", "speeds", "walk", 30) +
                    hd_actor_number(a, a->actor, "attributes.movement.bonus"));
  for (int i = 0; i < 3; i++) {
    hd_set_nonzero(a->import, stats, ways[i], feet_of(a, "movement", "speeds", ways[i], 0));
    hd_set_nonzero(a->import, stats, senses[i], feet_of(a, "senses", "ranges", senses[i], 0));
  }
  const char *size = hd_actor_word(a, a->actor, "traits.size");
  int rank = hd_label_rank(size, strlen(size), "tiny|sm|med|lg|huge|grg");
  if (rank >= 0 && rank < 6) hd_set_text(a->import, stats, "size", sizes[rank]);
  int trained = hd_actor_number(a, a->actor, "skills.prc.value");
  hd_set_number(a->import, stats, "perception",
                10 + hd_sheet_modifier(a->sheet, HD_WIS) +
                    trained * hd_sheet_proficiency(a->sheet) +
                    hd_actor_number(a, a->actor, "skills.prc.bonuses.passive"));
}

static void add_defence(hd_actor *a, int line, const char *trait, const char *type) {
  if (!hd_actor_holds(a, a->actor, hd_sprintf(a->import, "%s.value", trait), type)) return;
  if (hd_is_label(type, "bludgeoning|piercing|slashing") &&
      hd_actor_holds(a, a->actor, hd_sprintf(a->import, "%s.bypasses", trait), "mgc"))
    type = hd_sprintf(a->import, "%s from nonmagical attacks", type);
  hd_sheet_add_defence(a->sheet, line, type);
}

static void read_defences(hd_actor *a) {
  static const char *const traits[4] = {"traits.dv", "traits.dr", "traits.di", "traits.ci"};
  for (int line = 0; line < 4; line++) {
    const char *path = hd_sprintf(a->import, "%s.value", traits[line]);
    const hd_node *own = hd_sheet_list(a->sheet, a->system, path);
    for (size_t i = 0; i < own->count && i < 50; i++)
      add_defence(a, line, traits[line], own->items[i]->text);
    for (const hd_actor_change *each = a->changes; each; each = each->next)
      if (each->document == a->actor && hd_is_label(each->key, path))
        add_defence(a, line, traits[line], each->value);
    /* Players write reminders here, as of Fey Ancestry, which are played by name. */
    const char *custom = hd_text_at(hd_at(a->system, traits[line]), "custom");
    if (!hd_mentions(custom, "advantage") && !hd_mentions(custom, "sleep"))
      hd_sheet_add_defence(a->sheet, line, custom);
  }
  if (hd_at(a->system, "traits.dm.amount")->count)
    hd_note_unmodelled(a->import, a->sheet->stats, "changes to the damage that it takes");
  if (hd_sheet_whole(a->system, "attributes.exhaustion"))
    hd_note_unmodelled(a->import, a->sheet->stats, "exhaustion");
}

/* Before version 2.1 nothing marks a feat but its name. */
static bool is_a_feat(const hd_node *item) {
  const hd_node *fields = hd_foundry_fields(item);
  if (hd_has(fields, "type.value")) return hd_is_key(hd_text_at(fields, "type.value"), "feat");
  hd_data_entry feats = hd_data_entries("feats");
  return !hd_mentions(hd_text_at(fields, "requirements"), "halfling") &&
         hd_seek_entry(&feats, hd_text_at(item, "name"));
}

static void read_features(hd_actor *a) {
  const char *species = hd_text_at(first_of_type(a, "race"), "name");
  if (!*species) species = hd_text_at(a->system, "details.race");
  hd_sheet_set_species(a->sheet, species);
  for (size_t i = 0; i < a->items->count; i++) {
    const hd_node *item = a->items->items[i];
    const char *kind = hd_text_at(hd_foundry_fields(item), "type.value");
    const char *name = hd_text_at(item, "name");
    if (!hd_foundry_is_a(item, "feat") || hd_is_key(kind, "background")) continue;
    if (hd_is_key(kind, "race") || hd_mentions(name, "breath"))
      hd_sheet_note_lineage(a->sheet, name);
    hd_sheet_add_feature(a->sheet, is_a_feat(item) ? "feats" : "features", name);
  }
}

static bool is_prepared(const hd_node *fields) {
  return hd_is_set(hd_at(fields, "prepared|preparation.prepared"));
}

/* The classes that know their spells need not tick them, and often do not. */
static bool ticks_spells(const hd_actor *a) {
  for (size_t i = 0; i < a->items->count; i++) {
    const hd_node *fields = hd_foundry_fields(a->items->items[i]);
    if (hd_foundry_is_a(a->items->items[i], "spell") && hd_sheet_whole(fields, "level") &&
        hd_is_label(hd_text_at(fields, "method|preparation.mode"), "spell|prepared") &&
        is_prepared(fields) && hd_sheet_whole(fields, "prepared") != 2)
      return true;
  }
  return hd_sheet_level_in(a->sheet, "cleric") || hd_sheet_level_in(a->sheet, "druid");
}

static void read_spell(hd_actor *a, const hd_node *item, bool ticked) {
  const hd_node *fields = hd_foundry_fields(item);
  const char *method = hd_text_at(fields, "method|preparation.mode");
  const char *name = hd_text_at(item, "name"), *limit = hd_text_at(fields, "uses.max");
  int level = hd_sheet_whole(fields, "level"), uses = hd_actor_value(a, limit);
  /* A copy that an item casts belongs to that item. */
  if (hd_has(item, "flags.dnd5e.cachedFor") || hd_is_key(method, "ritual")) return;
  if (uses > 0) hd_sheet_add_spell(a->sheet, name, level, uses);
  if (hd_is_label(method, "atwill|innate")) {
    if (uses <= 0)
      hd_sheet_add_spell(a->sheet, name, level, hd_is_key(method, "atwill") ? HD_WITHOUT_LIMIT : 1);
  } else if (!level || !ticked || is_prepared(fields) || hd_is_label(method, "always|pact")) {
    if (level > 5 && hd_sheet_level_in(a->sheet, "warlock") > 10)
      hd_sheet_add_spell(a->sheet, name, level, 1);
    hd_sheet_add_spell(a->sheet, name, level, HD_WITH_SLOTS);
  }
}

/* That of its highest casting class. The actor's own field is often left at Intelligence. */
static int casting_ability(const hd_actor *a) {
  int ability = hd_score_named(hd_text_at(a->system, "attributes.spellcasting")), highest = 0;
  for (size_t i = 0; i < a->items->count; i++) {
    const hd_node *item = a->items->items[i], *fields = hd_foundry_fields(item);
    if (!hd_foundry_is_a(item, "class") || hd_sheet_whole(fields, "levels") <= highest) continue;
    int own = hd_score_named(hd_text_at(fields, "spellcasting.ability"));
    if (own < 0)
      own = hd_score_named(
          hd_text_at(hd_foundry_fields(subclass_of(a, item)), "spellcasting.ability"));
    if (own < 0) continue;
    ability = own;
    highest = hd_sheet_whole(fields, "levels");
  }
  for (size_t i = 0; !highest && i < a->items->count; i++) {
    int own = hd_score_named(hd_text_at(hd_foundry_fields(a->items->items[i]), "ability"));
    if (own >= 0 && hd_foundry_is_a(a->items->items[i], "spell")) return own;
  }
  return ability;
}

static void read_slots(hd_actor *a) {
  hd_sheet *sheet = a->sheet;
  hd_sheet_work_out_slots(sheet);
  const char *pact = hd_actor_formula(a, a->actor, "spells.pact.override");
  int warlock = hd_sheet_level_in(sheet, "warlock");
  if (*pact && warlock && sheet->class_count == 1)
    sheet->slots[warlock > 9 ? 4 : (warlock - 1) / 2] = hd_actor_value(a, pact);
  else if (*pact)
    hd_note_unmodelled(a->import, sheet->stats, "its own number of pact slots");
  for (int i = 0; i < 9; i++) {
    const char *own =
        hd_actor_formula(a, a->actor, hd_sprintf(a->import, "spells.spell%d.override", i + 1));
    if (*own) sheet->slots[i] = hd_actor_value(a, own);
  }
}

static void read_spells(hd_actor *a) {
  read_slots(a);
  bool ticked = ticks_spells(a);
  for (size_t i = 0; i < a->items->count; i++)
    if (hd_foundry_is_a(a->items->items[i], "spell")) read_spell(a, a->items->items[i], ticked);
  hd_actor_formula(a, a->actor, "bonuses.msak.attack");
  hd_sheet_set_casting(a->sheet, casting_ability(a),
                       hd_actor_number(a, a->actor, "bonuses.spell.dc"),
                       hd_actor_number(a, a->actor, "bonuses.rsak.attack|rolls.attack.rsak.bonus"));
}

void hd_import_foundry_character(hd_import *import, const hd_node *actor) {
  hd_sheet *sheet = hd_sheet_open(import, actor, "Foundry");
  if (!sheet) return;
  hd_actor a = {import, sheet, actor, hd_foundry_fields(actor),
                hd_sheet_list(sheet, actor, "items")};
  read_classes(&a);
  if (sheet->class_count && !sheet->fault) {
    hd_actor_gather_effects(&a);
    read_scores(&a);
    read_features(&a);
    read_hit_points(&a);
    hd_actor_read_gear(&a);
    read_saves(&a);
    read_initiative(&a);
    read_body(&a);
    read_defences(&a);
    read_spells(&a);
    hd_actor_list_unread_effects(&a);
  }
  hd_sheet_close(sheet);
}
