/* Under every pair of settings of the rule switches, `sim` and `odds` agree. */
#include "support/support.h"

#include "drivers/exact/exact.h"
#include "read/file.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { TRIALS = 2000, MOST_SETTINGS = 100 };

/* The numbers are small, so that each rule comes up within a few hit points and rounds. */
static const char numbers[] =
    "max_rounds: 3, wound_damage: 2, binding_rounds: 2, injury_damage: 2, injury_above: 10%, "
    "levelled_dies_at: -3, unlevelled_dies_at: -2, death_saves: 1, heat_step: 1, heat_limit: 2, "
    "heat_rest: 1, evacuation_rounds: 1, rally_rounds: 1, safe_distance: 10, truce_at: 100%, "
    "truce_chance: 50%, extra_roll: 1, room: 20";

/* Some rules tell only with two others on, so the pairs depart from several presets. */
static const struct {
  hd_preset preset;
  const char *text;
} fights[] = {
    {HD_NAIVE,
     "sides:\n  Us:\n"
     "    - {name: Ann, ac: 14, hp: 4, level: 1, bonus: 12, damage: 2, attacks: 2}\n"
     "    - {name: Bo, ac: 9, hp: 1, level: 1, slots: [2], actions: [\n"
     "        {name: spark, spell_level: 1, takes: bonus, damage: 1, hit: 50%, uses: 1},\n"
     "        {name: bolt, spell_level: 1, damage: 1, hit: 50%}]}\n"
     "  Them: [{name: Orc, ac: 12, hd: 2, hp: 1d2+4, damage: 1d2, morale: 7}]\n"},
    {HD_GRITTY, "sides:\n"
                "  Us: [{name: Ann, ac: 12, hp: 5, level: 1, damage: 2, binds: anyone}]\n"
                "  Them: [{name: Orc, ac: 12, hp: 3, damage: 3, morale: 7}]\n"},
    {HD_NAIVE, "map: |\n  AA...B\nlegend: {A: Us, B: Them}\nsides:\n"
               "  Us: [{name: Ann, count: 2, ac: 11, hp: 1, speed: 15, damage: 2, morale: 7}]\n"
               "  Them: [{name: Orc, ac: 11, hp: 3, speed: 15, damage: 1, morale: 7}]\n"},
    {HD_NAIVE, "distance: 5\nsides:\n"
               "  Us: [{name: Ann, ac: 11, class: mage, moves: skirmish,\n"
               "        attacks: {name: crossbow, damage: 1, range: 20}}]\n"
               "  Them: [{name: Orc, ac: 11, hp: 2, speed: 15, damage: 1}]\n"},
    {HD_NAIVE, "sides:\n  Us:\n    surprised: yes\n    creatures:\n"
               "    - {name: Ann, ac: 11, hp: 2, damage: 1, affected: [exhaustion 1], slots: [2], "
               "actions: [\n"
               "        {name: potion, on: self, temp_hp: 1, when: round = 3},\n"
               "        {name: spark, spell_level: 1, takes: free, damage: 1, hit: 20%},\n"
               "        {name: bolt, spell_level: 1, damage: 1, hit: 20%}]}\n"
               "  Them: [{name: Orc, ac: 11, hp: 2, damage: 1}]\n"},
};

typedef struct {
  hd_rule rule;
  char change[60];
  double alone;
} setting;

/* Each value of each switch, but for what the preset has. */
static size_t list_settings(hd_preset preset, setting *all) {
  static const char *const flags[] = {"yes", "no", NULL};
  size_t count = 0;
  for (hd_rule rule = HD_RULE_PRESET + 1; rule < HD_RULE_COUNT; rule++) {
    const hd_field *field = &hd_rule_fields.fields[rule];
    const char *const *value = field->type == HD_FLAG ? flags : field->choices;
    for (; value && *value; value++) {
      if (!strcmp(*value, hd_preset_text(preset, rule))) continue;
      assert_true(count < MOST_SETTINGS);
      all[count] = (setting){rule};
      snprintf(all[count++].change, sizeof all->change, "rules.%s=%s", field->name, *value);
    }
  }
  return count;
}

/* A number that moves if any figure does. It is NAN for a paper method of hiding with a rule that
 * needs hit points, which the reader refuses. */
static double agreed_figure(size_t fight, const char *changes) {
  hd_error error;
  const char *text = text_of("rules: {preset: %s, %s}\n%s", hd_preset_name(fights[fight].preset),
                             numbers, fights[fight].text);
  const char *const *list = hd_changes_split(test_arena(), changes, &error);
  hd_encounter *encounter = hd_encounter_read("f", text, strlen(text), list, &error);
  if (!encounter) {
    assert_contains(error.message, "a paper method");
    return NAN;
  }
  hd_result *exact = hd_solve(encounter, (hd_plan_options){0}, &(hd_exact_run){0.1}, &error);
  if (!exact) give_up("%s%s: %s", text, changes, error.message);
  keep_result(exact, &error);
  assert_sim_agrees(exact, TRIALS, text_of("%s%s", text, changes));
  double sum = hd_dist_mean(exact->rounds);
  for (int i = 0; i < encounter->creature_count; i++) {
    const hd_creature_result *c = &exact->creatures[i];
    sum = 1.1 * sum + c->dealt + 2 * c->dies + 3 * c->fled + 5 * c->bleeding + 7 * c->injured;
  }
  tidy_up(NULL);
  hd_encounter_free(encounter);
  return sum;
}

TEST(sim_and_odds_agree_under_every_pair_of_switches) {
  bool tells[HD_RULE_COUNT] = {[HD_RULE_REST_DICE] = true}; /* which is not about fights */
  setting all[MOST_SETTINGS], *end = all;
  for (size_t fight = 0; fight < sizeof fights / sizeof *fights; fight++) {
    end = all + list_settings(fights[fight].preset, all);
    for (setting *a = all; a < end; a++) {
      a->alone = agreed_figure(fight, a->change);
      for (const setting *b = all; b < a && b->rule != a->rule; b++) {
        double both = agreed_figure(fight, text_of("%s;%s", a->change, b->change));
        tells[a->rule] |= fabs(both - b->alone) > 1e-9;
        tells[b->rule] |= fabs(both - a->alone) > 1e-9;
      }
    }
  }
  assert_true(end - all > 30);
  for (const setting *each = all; each < end; each++)
    if (!tells[each->rule]) give_up("%s changes none of these fights", each->change);
}

RUN_TESTS(T(sim_and_odds_agree_under_every_pair_of_switches))
