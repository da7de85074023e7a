#include "support/support.h"

#include <math.h>
#include <string.h>

static json_t *table_of(const char *arguments) {
  return json_of(output_of(text_of("hitdice table %s --json", arguments), NULL));
}

static double cell(json_t *table, int damage, const char *key) {
  return number_at(table, text_of("tables.0.rows.%d.%s", damage - 1, key));
}

TEST(the_ogre_by_each_method) {
  static const int damage[] = {5, 8, 17, 19}, by_range[] = {3, 13, 44, 51},
                   by_max[] = {15, 24, 51, 57};
  static const double fair[] = {0.02, 0.85, 37.6, 54.2}, reroll[] = {0, 0.37, 29.9, 45.8},
                      within[] = {0.005, 0.005, 0.05, 0.05};
  json_t *tables[] = {table_of("4+1"), table_of("4+1 --method range"), table_of("4+1 --method max"),
                      table_of("4d8+1 --method reroll")};
  for (int i = 0; i < 4; i++) {
    assert_near(100 * cell(tables[0], damage[i], "chance"), fair[i], within[i]);
    assert_close(cell(tables[1], damage[i], "percent"), by_range[i]);
    assert_close(cell(tables[2], damage[i], "percent"), by_max[i]);
    assert_near(100 * cell(tables[3], damage[i], "chance"), reroll[i], within[i]);
    assert_close(cell(tables[i], 4, "chance"), 0);
    assert_close(cell(tables[i], 33, "percent"), 100);
  }
}

TEST(fair_remembers_what_was_survived) {
  assert_close(cell(table_of("1 --survived 4"), 6, "chance"), 0.5);
  /* Far out in a tail, where a difference of two sums near 1 would have no digits left. */
  assert_close(cell(table_of("20d8 --survived 158"), 159, "chance"), 20.0 / 21);
  assert_close(cell(table_of("d100"), 29, "percent"), 29);
}

TEST(blows_to_fell_the_ogre) {
  static const struct {
    const char *method;
    double blows;
  } cases[] = {{"none", 4.74}, {"fair", 4.74}, {"range", 3.84}, {"max", 3.33}, {"reroll", 4.68}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *out = output_of(
        text_of("hitdice attrition --hit 1 --damage 1d8 --hd 4+1 --attacks 2 --hidden %s --json",
                cases[i].method),
        NULL);
    assert_near(number_at(json_of(out), "attacks_to_kill.mean"), cases[i].blows, 0.005);
  }
  const char *out =
      output_of("hitdice attrition --hit 1 --damage 1 --hp 7 --hidden extra --json", NULL);
  assert_close(number_at(json_of(out), "attacks_to_kill.mean"), 7 + 0.33 * 3.5);
}

/* Unless a tactic reads the very number, which a belief does not have. */
TEST(fair_is_the_same_game_as_rolling_in_secret) {
  static const char *const foes[] = {"{hd: 2, morale: 7, damage: 1d6}",
                                     "{hp: 1d4, count: 3, morale: 6, damage: 1d3}",
                                     "[{hp: 1d6-2, damage: 1}, {hp: 1d4*2, damage: 1d4}]"};
  for (size_t i = 0; i < sizeof foes / sizeof *foes; i++) {
    const char *file =
        text_of("rules: classic\nsides: {A: {hp: 2d4, morale: 9, damage: 1d4}, B: %s}", foes[i]);
    const hd_result *open = solved(encounter_of(file, NULL)),
                    *hidden = solved(encounter_of(file, "hidden=fair"));
    assert_non_null(hidden->encounter->creatures[1].prior);
    assert_close(hidden->sides[0].win, open->sides[0].win);
    assert_close(hidden->creatures[1].fled, open->creatures[1].fled);
    assert_close(hd_dist_mean(hidden->rounds), hd_dist_mean(open->rounds));
    assert_near(hidden->creatures[0].hp_left, open->creatures[0].hp_left, 1e-4);
  }
}

TEST(the_method_is_chosen_by_creature_side_or_for_all) {
  const hd_encounter *encounter =
      encounter_of("hidden: max\nsides:\n  A: [{hp: 9}, {hp: 9, hd: 2}, {hd: 1, hidden: no}]\n"
                   "  B: {hidden: yes, creatures: [{hd: 1}, {hp: 9, hd: 2, hidden: extra}]}",
                   NULL);
  static const hd_hiding methods[] = {HD_IN_THE_OPEN, HD_BY_MAX, HD_IN_THE_OPEN, HD_FAIR, HD_EXTRA};
  for (int i = 0; i < 5; i++) assert_int_equal(encounter->creatures[i].hiding, methods[i]);
  assert_string_equal(encounter->creatures[1].hp.dice->text, "2d8");
  assert_string_equal(encounter->creatures[4].hp.dice->text, "9");
  assert_contains(notes_of(encounter), "Only fair is the same game");
}

TEST(tables_for_paper) {
  assert_contains(output_of("hitdice table 1", NULL), "stood   4             25 50 75  X\n");
  assert_contains(output_of("hitdice table 1d4 --csv", NULL),
                  "dice,survived,1,2,3,4\n1d4,0,25,50,75,100\n1d4,1,0,33,66,100\n");
  assert_contains(output_of("hitdice table --method range", NULL), "Only fair is the same game");
  const char *page = output_of("hitdice table '1d4[<b>]' --html $T/a.html; cat $T/a.html", NULL);
  assert_contains(page, "stood 2<td><td><td>50<td>X");
  assert_null(strstr(page, "<b>"));
  assert_int_equal(shell("hitdice table 1 --survived 8", NULL).status, 2);
}

RUN_TESTS(T(the_ogre_by_each_method), T(fair_remembers_what_was_survived),
          T(blows_to_fell_the_ogre), T(fair_is_the_same_game_as_rolling_in_secret),
          T(the_method_is_chosen_by_creature_side_or_for_all), T(tables_for_paper))
