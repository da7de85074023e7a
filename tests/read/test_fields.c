/* The tables of fields: that their rows are sound, and that reading and writing follow them. */
#include "support/support.h"

#include "write/stat_block.h"

#include <string.h>

static int count_of(const char *const *words) {
  int count = 0;
  while (words && words[count]) count++;
  return count;
}

static void assert_keys_exist(const hd_fields *table, const char *const *keys) {
  for (int i = 0; i < count_of(keys); i++) assert_true(hd_field_find(table, keys[i]) >= 0);
}

static void assert_sound(const hd_fields *table, int field) {
  const hd_field *row = &table->fields[field];
  assert_int_equal(hd_field_find(table, row->name), field);
  assert_non_null(hd_group_title(row->group));
  assert_non_null(row->help);
  if (table != &hd_rule_fields) assert_int_equal(row->help[strlen(row->help) - 1], '.');
  assert_keys_exist(table, row->hides);
  assert_keys_exist(table, row->clears);
  if (row->properties & HD_FROM_SIDE) assert_true(hd_field_find(&hd_side_fields, row->name) >= 0);
  if (row->properties & HD_HAS_TOPIC) assert_string_equal(hd_topic_names[row->topic], row->name);
  if (!row->bits) return;
  int bits = 0;
  while (row->bits[bits]) bits++;
  assert_int_equal(bits, row->type == HD_FLAG ? 1 : count_of(row->choices));
}

TEST(every_row_is_sound) {
  for (const hd_fields *const *table = hd_field_tables; *table; table++)
    for (int field = 0; field < (*table)->count; field++) assert_sound(*table, field);
}

/* A value that is not the row's default, as JSON in the form in which it is written. */
static const char *sample_of(const hd_field *row) {
  switch (row->type) {
  case HD_FLAG: return row->fallback != 0 ? "\"no\"" : "true";
  case HD_WHOLE:
  case HD_FEET: return row->high > 0 ? "7" : "-7";
  case HD_CHANCE: return "\"25%\"";
  case HD_POINTS:
  case HD_DAMAGE: return "\"1d4\"";
  case HD_RECORD: return "\"con 12\"";
  case HD_TEXT: return "\"north\"";
  default: break;
  }
  if (row->choices) return text_of("\"%s\"", row->choices[1]);
  return row->properties & HD_ONE_IS_BARE ? "\"fire\"" : "[\"fire\"]";
}

static bool is_regular(const hd_field *row) {
  return row->member && !(row->properties & HD_OWN_WRITER);
}

static void assert_written(const json_t *record, const hd_field *row) {
  json_t *want = json_loads(sample_of(row), JSON_DECODE_ANY, NULL);
  bool same = json_equal(json_object_get(record, row->name), want);
  json_decref(want);
  if (!same) give_up("%s is not written back as %s", row->name, sample_of(row));
}

static const hd_encounter *duel(const char *fields, const char *change) {
  return encounter_of(text_of("sides:\n  A: [{hp: 9, %s}]\n  B: [{hp: 9}]\n", fields), change);
}

TEST(a_creatures_regular_fields_are_written_as_they_were_read) {
  int tried = 0;
  for (int field = 0; field < hd_creature_fields.count; field++) {
    const hd_field *row = &hd_creature_fields.fields[field];
    if (!is_regular(row) || field == HD_CREATURE_SUMMONED) continue;
    const char *companion = field == HD_CREATURE_RISES ? ", regenerate: 1" : "";
    const hd_encounter *read =
        duel(text_of("%s: %s%s", row->name, sample_of(row), companion), NULL);
    json_t *stats = hd_whole_stats(read, read->creatures);
    assert_written(stats, row);
    json_decref(stats);
    tried++;
  }
  assert_true(tried >= 30);
}

/* What a field of an effect cannot stand without. */
static const char *companions_of(int field) {
  switch (field) {
  case HD_EFFECT_STACKS: return "ongoing: 1";
  case HD_EFFECT_DRAINS_SCORE: return "drains_by: 1";
  case HD_EFFECT_FEEDS: return "drains: all";
  case HD_EFFECT_DISGORGED_BY: return "swallows: 1, disgorge_save: con 9";
  case HD_EFFECT_DISGORGE_SAVE: return "swallows: 1, disgorged_by: 9";
  default: return hd_effect_fields.fields[field].group == HD_GROUP_CHANGES ? "" : "ac: -1";
  }
}

TEST(an_effects_regular_fields_are_written_as_they_were_read) {
  int tried = 0;
  for (int field = 0; field < hd_effect_fields.count; field++) {
    const hd_field *row = &hd_effect_fields.fields[field];
    if (!is_regular(row) || field == HD_EFFECT_AURA) continue;
    const hd_encounter *read = duel(text_of("damage: 3, save: dex 9, effect: {%s: %s, %s}",
                                            row->name, sample_of(row), companions_of(field)),
                                    NULL);
    json_t *stats = hd_attack_stats(read, read->creatures->attacks);
    assert_written(json_array_get(json_object_get(stats, "effect"), 0), row);
    json_decref(stats);
    tried++;
  }
  assert_true(tried >= 30);
}

TEST(an_effect_and_its_conditions_are_summed) {
  const hd_creature *creature =
      duel("affected: {condition: petrified, resist: fire, cannot: cast}", NULL)->creatures;
  const hd_modifiers *sum = &creature->abilities.affected.effects[0]->modifiers;
  assert_int_equal(sum->flags,
                   HD_CANNOT_ACT | HD_CANNOT_REACT | HD_CANNOT_CAST | HD_GIVES_ADVANTAGE);
  assert_true(sum->resist == UINT64_MAX);
}

TEST(a_default_comes_from_the_side_or_a_rule_and_can_be_shifted) {
  const char *file = "rules: {default_speed: 25}\ndistance: 50\nsides:\n"
                     "  A: {at: 10, tactics: charge, creatures: [{name: Ann, hp: 9}, {name: Bo, "
                     "hp: 9, at: 0, moves: hold}]}\n"
                     "  B: [{hp: 9}]\n";
  const hd_creature *both = encounter_of(file, "Ann.at+=5; Ann.speed+=10")->creatures;
  assert_int_equal(both[0].movement.at, 15);
  assert_int_equal(both[0].movement.speed, 35);
  assert_int_equal(both[0].movement.moves, HD_CHARGES);
  assert_int_equal(both[1].movement.at, 0);
  assert_int_equal(both[1].movement.speed, 25);
  assert_int_equal(both[1].movement.moves, HD_HOLDS);
  assert_contains(refusal_of(file, "Ann.wisdom+=1"), "Ann has no wisdom to change");
}

TEST(every_name_in_a_line_counts_toward_its_edition) {
  const hd_encounter *read = encounter_of(
      "sides:\n  A: fighter 2 and cleric 2 and classic thief 2\n  B: [{hp: 9}]\n", NULL);
  assert_int_equal(read->sides->size, 3);
  assert_int_equal(hd_rule_number(&read->rules, HD_RULE_PRESET), HD_CLASSIC);
}

RUN_TESTS(T(every_row_is_sound), T(a_creatures_regular_fields_are_written_as_they_were_read),
          T(an_effects_regular_fields_are_written_as_they_were_read),
          T(an_effect_and_its_conditions_are_summed),
          T(a_default_comes_from_the_side_or_a_rule_and_can_be_shifted),
          T(every_name_in_a_line_counts_toward_its_edition))
