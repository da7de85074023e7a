/* What reports show of summons, light and flight. */
#include "support/support.h"

#include <string.h>

#define WITCH_ALONE                                                                                \
  "- name: Witch\n"                                                                                \
  "  hp: 60\n"                                                                                     \
  "  ac: 12\n"                                                                                     \
  "  fly: 30\n"                                                                                    \
  "  darkvision: 60\n"                                                                             \
  "  attacks: [{name: bolt, bonus: 4, damage: 1d6, range: 60, made_of: silver, at_zero: "          \
  "stable}]\n"                                                                                     \
  "  actions: [{name: pack, uses: 1, summons: wolf, how_many: 1d2+1, effect: conjured}]\n"

#define WITCH                                                                                      \
  "rules: 5e\n"                                                                                    \
  "light: dim\n"                                                                                   \
  "ceiling: 30\n"                                                                                  \
  "distance: 30\n"                                                                                 \
  "sides:\n"                                                                                       \
  "  Party: [{name: Ann, level: 3, hp: 30, bonus: 5, damage: 1d8}]\n"                              \
  "  Foes:\n"                                                                                      \
  "    - name: Witch\n"                                                                            \
  "      hp: 60\n"                                                                                 \
  "      fly: 30\n"                                                                                \
  "      darkvision: 60\n"                                                                         \
  "      attacks: [{name: bolt, bonus: 4, damage: 1d6, range: 60, made_of: silver, at_zero: "      \
  "stable}]\n"                                                                                     \
  "      actions: [{name: pack, uses: 1, summons: wolf, how_many: 1d2+1, effect: conjured}]\n"

TEST(show_says_what_the_fields_do) {
  const char *text = output_of("hitdice show -", WITCH);
  assert_contains(text, "The light is dim. The ceiling is 30 feet high.");
  assert_contains(text, "fly 30 ft");
  assert_contains(text, "darkvision 60 ft");
  assert_contains(text, ", silver");
  assert_contains(text, "one brought to 0 is stable");
  assert_contains(text, "up to 3 in a fight");
  json_t *json = json_of(output_of("hitdice show - --json", WITCH));
  assert_close(number_at(json, "sides.1.count"), 1);
  assert_close(number_at(json, "creatures.1.fly"), 30);
  assert_string_equal(string_at(json, "creatures.1.attacks.0.at_zero"), "stable");
  assert_true(json_is_true(json_at(json, "creatures.2.summoned")));
}

TEST(yaml_reads_back_the_same) {
  const char *yaml = output_of("hitdice show - --yaml", WITCH);
  assert_string_equal(output_of("hitdice show - --yaml", yaml), yaml);
  assert_close(sampled(encounter_of(yaml, NULL), 300)->sides[0].win,
               sampled(encounter_of(WITCH, NULL), 300)->sides[0].win);
}

TEST(a_monster_is_listed_without_what_it_summons) {
  assert_null(strstr(output_of("hitdice monster -", WITCH_ALONE), "(summoned)"));
  json_t *json = json_of(output_of("hitdice monster - --json", WITCH_ALONE));
  assert_int_equal(json_array_size(json_at(json, "creatures")), 1);
}

TEST(a_replay_shows_heights_and_arrivals) {
  const char *text = output_of("hitdice sim - --seed 1 --replay 1", WITCH);
  assert_contains(text, "Witch (15 ft up)");
  assert_contains(text, "joins the fight");
  json_t *events =
      json_at(json_of(output_of("hitdice sim - --seed 1 --replay 1 --json", WITCH)), "events");
  size_t first = 0;
  while (strcmp(string_at(json_array_get(events, first), "event"), "round") != 0) first++;
  assert_int_equal(json_array_size(json_at(json_array_get(events, first), "positions")), 2);
  assert_close(number_at(json_array_get(events, first), "positions.1.height"), 15);
  assert_contains(
      output_of("hitdice sim - --seed 1 --replay 1 --svg $T/r.svg >/dev/null; cat $T/r.svg", WITCH),
      "in the air");
}

RUN_TESTS(T(a_replay_shows_heights_and_arrivals), T(show_says_what_the_fields_do),
          T(yaml_reads_back_the_same), T(a_monster_is_listed_without_what_it_summons))
