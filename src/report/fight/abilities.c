#include "report/fight/abilities.h"

#include "write/stat_block.h"

#include <math.h>
#include <string.h>

/* How a field reads, where that is not its key and then its value. With `value`, that one only. */
static const struct {
  const char *key, *value, *before, *after;
} phrases[] = {
    {"takes", "reaction", "reaction"},
    {"takes", "hit", "on a hit"},
    {"takes", "struck", "on being hit in melee"},
    {"takes", "death", "as it falls"},
    {"takes", "start", "before the fight"},
    {"takes", "rule", "only by a rule"},
    {"takes", "attack", "in place of an attack"},
    {"takes", "aura", "an aura"},
    {"takes", NULL, "", " action"},
    {"trigger", "hit", "on being hit"},
    {"trigger", "hurt", "on being hurt"},
    {"trigger", "missed", "on being missed"},
    {"trigger", "spell", "on a foe's spell"},
    {"spell_level", "0", "cantrip"},
    {"spell_level", NULL, "spell of level ", ""},
    {"uses", "at will", "at will"},
    {"uses", "1", "once"},
    {"uses", NULL, "", " uses"},
    {"pool", NULL, "spends ", ""},
    {"targets", "1", "1 target"},
    {"targets", NULL, "", " targets"},
    {"area", NULL, "area ", " ft"},
    {"shape", NULL, "a ", ""},
    {"range", NULL, "range ", " ft"},
    {"reach", NULL, "reach ", " ft"},
    {"count", NULL, "", " times"},
    {"bonus", NULL, "", " to hit"},
    {"hit", NULL, "hits ", " of the time"},
    {"at", NULL, "for those at ", " or less"},
    {"routine", NULL, "its whole routine", ""},
    {"halves", NULL, "halves the hit", ""},
    {"endures", NULL, "outlasts one blow of up to ", ""},
    {"condition", NULL, "", ""},
    {"ac", NULL, "AC ", ""},
    {"base_ac", NULL, "AC ", " before bonuses, unless better"},
    {"min_ac", NULL, "AC at least ", ""},
    {"advantage", "", "advantage"},
    {"disadvantage", "", "disadvantage"},
    {"advantage", NULL, "advantage on ", ""},
    {"disadvantage", NULL, "disadvantage on ", ""},
    {"rounds", "1", "1 round"},
    {"rounds", NULL, "", " rounds"},
    {"repeat", NULL, "saving by ", ""},
    {"finishes", NULL, "finishes the fallen", ""},
    {"fly", NULL, "fly ", " ft"},
    {"hover", NULL, "hovers", ""},
    {"climb", NULL, "climb ", " ft"},
    {"burrow", NULL, "burrow ", " ft"},
    {"darkvision", NULL, "darkvision ", " ft"},
    {"blindsight", NULL, "blindsight ", " ft"},
    {"truesight", NULL, "truesight ", " ft"},
    {"perception", NULL, "passive Perception ", ""},
    {"torch", NULL, "carries a light", ""},
    {"rises", NULL, "rises from 0 hp if it regenerates", ""},
    {"at_zero", NULL, "one brought to 0 is ", ""},
    {"cast_at", NULL, "cast at level ", ""},
    {"upcast_count", NULL, "", " more for each higher slot"},
    {"stays", NULL, "the area stays", ""},
    {"turns", NULL, "turns as a cleric of level ", ", in each fight"},
    {"acts", NULL, "acts ", ""},
    {"gaze", NULL, "a gaze", ""},
    {"how_many", NULL, "", " of them"},
    {"splits", NULL, "splits in two", ""},
    {"stabilises", NULL, "stabilises the dying", ""},
    {"revives", NULL, "revives the dead", ""},
    {"teleports", NULL, "teleports ", " ft"},
    {"stealth", NULL, "hides at ", ""},
    {"counters", NULL, "counters it, at ", " on a check"},
    {"only", NULL, "only if ", ""},
    {"hurts", NULL, "deals ", ""},
    {"escape", NULL, "escape DC ", ""},
    {"sight", NULL, "", ""},
    {"away", NULL, "out of everyone's reach", ""},
    {"immune_to_spells", NULL, "immune to spells up to level ", ""},
    {"disengages", NULL, "draws no free attacks", ""},
    {"aura", NULL, "for allies within ", " ft"},
    {"drains_score", NULL, "drains ", ""},
    {"drains_levels", "1", "drains a level"},
    {"drains_levels", NULL, "drains ", " levels"},
    {"holds", NULL, "holds on, for ", " a round"},
    {"fatal", NULL, "fatal unless cured", ""},
    {"plus", NULL, "a +", " weapon"},
    {"needs_plus", NULL, "needs a +", " weapon"},
    {"lost_every", NULL, "one fewer for every ", " hp lost"},
    {"drains_by", NULL, "the score falls by ", ""},
};

static void add_fields(hd_text *text, json_t *record);

static void add_value(hd_text *text, json_t *value, bool with_sign) {
  const char *key = NULL, *comma = "";
  json_t *item = NULL;
  if (json_is_string(value)) hd_text_add_label(text, json_string_value(value));
  if (json_is_integer(value))
    hd_text_printf(text, with_sign ? "%+d" : "%d", (int)json_integer_value(value));
  if (json_is_real(value))
    hd_text_printf(text, "%s%%", hd_decimal(100 * json_real_value(value), 4).text);
  for (size_t i = 0; i < json_array_size(value); i++) {
    item = json_array_get(value, i);
    hd_text_add(text, !i ? "" : i + 1 < json_array_size(value) ? ", " : " and ");
    hd_text_add(text, json_is_object(item) ? "(" : "");
    json_is_object(item) ? add_fields(text, item) : add_value(text, item, false);
    hd_text_add(text, json_is_object(item) ? ")" : "");
  }
  json_object_foreach(value, key, item) {
    hd_text_add(text, comma);
    hd_text_add_label(text, key);
    hd_text_add(text, " ");
    add_value(text, item, false);
    comma = ", ";
  }
}

static void add_field(hd_text *text, const char *key, json_t *value) {
  hd_text words = {0};
  add_value(&words, value,
            !strcmp(key, "bonus") || !strcmp(key, "ac") || !strcmp(key, "stealth") ||
                !strcmp(key, "counters"));
  const char *said = hd_text_string(&words);
  size_t i = 0, count = sizeof phrases / sizeof *phrases;
  while (i < count && (strcmp(phrases[i].key, key) != 0 ||
                       (phrases[i].value && strcmp(phrases[i].value, said) != 0)))
    i++;
  /* A rule's `counters` is a record, and not an action's bonus. */
  if (i == count || (!strcmp(key, "counters") && !json_is_integer(value))) {
    for (const char *at = key; *at; at++) hd_text_add_bytes(text, *at == '_' ? " " : at, 1);
    hd_text_printf(text, "%s%s", *said ? " " : "", said);
  } else {
    hd_text_add(text, phrases[i].before);
    if (!phrases[i].value) hd_text_printf(text, "%s%s", said, phrases[i].after);
  }
  hd_text_free_for(&words, text);
}

static void add_fields(hd_text *text, json_t *record) {
  const char *key = NULL, *joint = "";
  json_t *value = NULL;
  json_object_foreach(record, key, value) {
    bool name = !strcmp(key, "name"), type = !strcmp(key, "type");
    hd_text_add(text, type ? " " : !strcmp(key, "when") && *joint == ',' ? "; " : joint);
    name || type ? add_value(text, value, false) : add_field(text, key, value);
    joint = name ? ": " : ", ";
  }
}

/* Takes over `stats`. */
static void add_stats(hd_text *text, json_t *stats) {
  text->failed |= !stats;
  add_fields(text, stats);
  json_decref(stats);
}

void hd_add_action(hd_text *text, const hd_encounter *encounter, const hd_creature *creature,
                   const hd_action *action) {
  add_stats(text, hd_action_stats(encounter, creature, action));
}

void hd_add_reach(hd_text *text, const hd_encounter *encounter, const hd_attack *attack) {
  static const char *const keys[] = {"reach", "range", "weapon_speed"};
  json_t *stats = hd_attack_stats(encounter, attack);
  text->failed |= !stats;
  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
    json_t *value = json_object_get(stats, keys[i]);
    if (!value) continue;
    hd_text_add(text, ", ");
    add_field(text, keys[i], value);
  }
  json_decref(stats);
}

/* Wraps the line with a hanging indent. */
static void add_item(const hd_printer *out, hd_text *line) {
  hd_text wrapped = {0};
  hd_flush_paragraph(&(hd_printer){&wrapped, out->styled}, 6, line);
  if (wrapped.length > 2) hd_text_add(out->text, hd_text_string(&wrapped) + 2);
  out->text->failed |= wrapped.failed || line->failed;
  hd_text_free(&wrapped);
}

static void add_items(const hd_printer *out, hd_text *line, const char *lead, json_t *list) {
  for (size_t i = 0; i < json_array_size(list); i++) {
    json_t *item = json_array_get(list, i);
    hd_text_add(line, lead);
    json_is_object(item) ? add_fields(line, item) : add_value(line, item, false);
    add_item(out, line);
  }
}

/* What its attacks do beside their damage. */
static json_t *riders_of(const hd_encounter *encounter, const hd_creature *creature) {
  json_t *list = json_array();
  HD_FOR_EACH (attack, creature->attacks, creature->attack_count) {
    if (!attack->save.allowed && !attack->effects.count && !attack->at_zero && !attack->plus &&
        !attack->lost_every)
      continue;
    json_t *stats = hd_attack_stats(encounter, attack);
    json_t *rider = json_pack(
        "{s:O,s:O*,s:O*,s:O*,s:O*,s:O*}", "name", json_object_get(stats, "name"), "save",
        json_object_get(stats, "save"), "effect", json_object_get(stats, "effect"), "at_zero",
        json_object_get(stats, "at_zero"), "plus", json_object_get(stats, "plus"), "lost_every",
        json_object_get(stats, "lost_every"));
    json_decref(stats);
    if (json_array_append_new(list, rider) == 0) continue;
    json_decref(list);
    return NULL;
  }
  return list;
}

/* `at` is feet here, and for an action a share of hit points. */
static void add_movement(hd_text *line, json_t *stats) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(stats, key, value) {
    hd_text_add(line, line->length ? "; " : "");
    if (!strcmp(key, "at") || !strcmp(key, "speed"))
      hd_text_printf(line, "%s %d ft", key, (int)json_integer_value(value));
    else
      add_field(line, key, value);
  }
}

static void add_sheet(const hd_printer *out, hd_text *line, const hd_creature *creature) {
  static const char *const names[HD_ABILITY_COUNT] = {"Str", "Dex", "Con", "Int", "Wis", "Cha"};
  if (!creature->sheet) return;
  for (const char *part = creature->sheet; *part; part += strspn(part, "; ")) {
    size_t length = strcspn(part, ";");
    hd_text_add_visible(line, part, length);
    add_item(out, line);
    part += length;
  }
  for (int i = 0; i < HD_ABILITY_COUNT; i++)
    if (creature->scores[i] != HD_NO_SCORE)
      hd_text_printf(line, "%s%s %d", line->length ? ", " : "", names[i], creature->scores[i]);
  if (line->length) add_item(out, line);
}

void hd_report_abilities(const hd_printer *out, const hd_encounter *encounter,
                         const hd_creature *creature) {
  json_t *stats = hd_abilities_stats(encounter, creature, true),
         *movement = hd_movement_stats(encounter, creature, true),
         *riders = riders_of(encounter, creature), *value = NULL;
  out->text->failed |= !stats || !movement || !riders;
  if (json_object_size(stats) || json_object_size(movement) || json_array_size(riders) ||
      creature->gear || creature->sheet)
    hd_text_printf(out->text, "\n  %s%s%s\n", HD_BOLD(out), creature->name.label, HD_PLAIN(out));
  hd_text line = {0};
  add_sheet(out, &line, creature);
  if (creature->gear) {
    hd_text_add(&line, "gear: ");
    hd_text_add_label(&line, creature->gear);
    add_item(out, &line);
  }
  add_movement(&line, movement);
  if (line.length) add_item(out, &line);
  const char *key = NULL;
  json_object_foreach(stats, key, value) {
    if (!strcmp(key, "affected") || !strcmp(key, "traits") || !strcmp(key, "actions") ||
        !strcmp(key, "rules"))
      continue;
    hd_text_add(&line, line.length ? "; " : "");
    add_field(&line, key, value);
  }
  if (line.length) add_item(out, &line);
  add_items(out, &line, "starts under ", json_object_get(stats, "affected"));
  add_items(out, &line, "trait ", json_object_get(stats, "traits"));
  add_items(out, &line, "rule ", json_object_get(stats, "rules"));
  add_items(out, &line, "attack ", riders);
  add_items(out, &line, "", json_object_get(stats, "actions"));
  hd_text_free_for(&line, out->text);
  json_decref(stats);
  json_decref(movement);
  json_decref(riders);
}

static void write_value(hd_json *json, const char *key, json_t *value);

static void write_members(hd_json *json, json_t *object) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(object, key, value) write_value(json, key, value);
}

static void write_value(hd_json *json, const char *key, json_t *value) {
  if (json_is_object(value) || json_is_array(value)) {
    hd_json_open(json, key, json_is_array(value) ? "[" : "{");
    write_members(json, value);
    for (size_t i = 0; i < json_array_size(value); i++)
      write_value(json, NULL, json_array_get(value, i));
    hd_json_close(json, json_is_array(value) ? "]" : "}");
  } else if (json_is_number(value)) {
    hd_json_number(json, key, json_number_value(value));
  } else if (json_is_boolean(value)) {
    hd_json_flag(json, key, json_is_true(value));
  } else {
    hd_json_string(json, key, json_string_value(value));
  }
}

void hd_json_abilities(hd_json *json, const hd_encounter *encounter, const hd_creature *creature) {
  json_t *stats = hd_abilities_stats(encounter, creature, true);
  json->text->failed |= !stats;
  write_members(json, stats);
  json_decref(stats);
  if (creature->abilities.action_count) return;
  hd_json_open(json, "actions", "[");
  hd_json_close(json, "]");
}

void hd_json_ground(hd_json *json, const hd_encounter *encounter) {
  const hd_ground *ground = &encounter->ground;
  json_t *stats = hd_ground_stats(encounter);
  json->text->failed |= !stats;
  json_object_del(stats, "distance");
  hd_json_number(json, "distance", ground->kind == HD_ON_A_LINE ? (double)ground->distance : NAN);
  write_members(json, stats);
  json_decref(stats);
}

void hd_json_riders(hd_json *json, const hd_encounter *encounter, const hd_attack *attack) {
  json_t *stats = hd_attack_stats(encounter, attack);
  json->text->failed |= !stats;
  hd_json_flag(json, "magical", attack->magical);
  write_value(json, "type", json_object_get(stats, "type"));
  write_value(json, "save", json_object_get(stats, "save"));
  write_value(json, "effect", json_object_get(stats, "effect"));
  if (attack->made_of) write_value(json, "made_of", json_object_get(stats, "made_of"));
  if (attack->at_zero) write_value(json, "at_zero", json_object_get(stats, "at_zero"));
  json_decref(stats);
}
