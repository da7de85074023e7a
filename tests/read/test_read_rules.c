/* Reading rules as data: mistakes, files, --set, and what is left out of a fight. */
#include "support/support.h"

#include "model/encounter.h"

static const char *with_house(const char *house) {
  return text_of("rules:\n  house: %s\nsides:\n  A: [{name: Ann, level: 1, hp: 5, attacks: {name: "
                 "sword, damage: 1}}]\n"
                 "  B: [{name: Orc, hp: 5, damage: 1}]\n",
                 house);
}

TEST(mistakes_are_placed_and_explained) {
  static const char *const all[][2] = {
      {"cleeve", "f.yaml:2:10: 'cleeve' is not a ready-made rule; did you mean 'cleave'?"},
      {"armor as damage reduction", "did you mean 'armour as damage reduction'"},
      {"ours.yaml", "{include: ours.yaml}"},
      {"{trigger: hitz, heal: 1}", "f.yaml:2:20: 'hitz' is no trigger; did you mean 'hits'?"},
      {"{name: x, heal: 1}", "can never fire, since it has no trigger"},
      {"{trigger: hits}", "this does nothing"},
      {"{trigger: attacks, when: target is dead, add: 1}", "f.yaml:2:35: this rule can never fire"},
      {"{trigger: hits, when: [round = 1, round = 2], heal: 1}", "can never fire"},
      {"{trigger: hits, when: roll = 21, heal: 1}", "can never fire"},
      {"{trigger: hits, counters: {x: 2}, when: x >= 3, count: x}", "can never fire"},
      {"{trigger: falls, when: it is standing, heal: 1}", "can never fire"},
      {"{trigger: misses, when: critical, heal: 1}", "can never fire"},
      {"{trigger: hits, counters: fury, count: fury}",
       "f.yaml:2:36: a counter needs its highest value"},
      {"{trigger: hits, counters: {fury: }, count: fury}", "a counter needs its highest value"},
      {"{trigger: hits, count: fury}", "declare it with its highest value"},
      {"{trigger: hits, counters: {hp: 3}, count: hp}", "rename this counter"},
      {"{trigger: hits, add: 1}", "add can change nothing at the trigger 'hits'"},
      {"{trigger: hits, damage: 1}", "add on: self, or on: target"},
      {"{trigger: turn starts, on: target, damage: 1}", "target is not known at this trigger"},
      {"{trigger: turn starts, heal: damage}", "damage is not known at this trigger"},
      {"{trigger: turn starts, heal: levle}", "the nearest is 'level'"},
      {"{trigger: turn starts, heal: level +}", "cannot read 'level +'"},
      {"{trigger: turn starts, heal: 1d6 fire}", "takes no type"},
      {"{trigger: hits, on: target, damage: 1, heal: 1}", "put it in a step under then"},
      {"{trigger: hits, attack: swrod}", "did you mean 'sword'?"},
      {"{trigger: hits, for: charcters, heal: 1}", "did you mean 'characters'?"},
      {"{trigger: hits, roll: 1d6, table: {1-3: {heal: 1}, 3: {heal: 2}}}",
       "overlaps the row for 1-3"},
      {"{trigger: hits, table: {1: {heal: 1}}}", "needs a roll"},
      {"{trigger: effect ends, heal: 1}", "belongs under the rules of an effect"},
      {"{trigger: an ally round starts, heal: 1}", "write just 'round starts'"},
      {"{trigger: hits, counters: {x: 2}, on: target, count: x}", "say whose counter it is"},
      {"{trigger: would fall, leaves: 0}", "needs 1 or more"},
      {"{trigger: hits, when: roll is high, heal: 1}", "roll is a number; compare it"},
      {"{trigger: hits, when: roll % 2 = 0, heal: 1}", "roll is even"},
      {"{trigger: hits, heal: fire damage}", "needs a trigger such as 'rolls damage'"},
      {"{trigger: hits, on: target, effect: {to_hit: -level}}", "for a formula, use a rule"},
      {"[cleave, cleave]", "two rules here are called 'cleave'"},
  };
  for (size_t i = 0; i < sizeof all / sizeof *all; i++)
    assert_contains(refusal_of(with_house(all[i][0]), NULL), all[i][1]);
}

TEST(an_action_cannot_wait_for_a_dead_target) {
  assert_contains(
      refusal_of(with_house("none"),
                 "Ann.actions={name: cleave, takes: free, routine: yes, when: target is dead}"),
      "write a rule with trigger: fells");
  assert_non_null(
      encounter_of(with_house("none"), "Ann.actions={name: gloat, heal: 1, when: Orc is dead}"));
}

TEST(a_side_cannot_be_rolled_empty) {
  assert_contains(refusal_of(with_house("none"), "Orc.count=1d4-1"), "this count can be 0");
}

TEST(a_fight_keeps_only_the_rules_that_can_fire) {
  const hd_encounter *e =
      encounter_of(with_house("[splintered shields, minions, breath equal to hit points, {name: "
                              "run, trigger: moves, heal: 1}]"),
                   NULL);
  assert_int_equal(e->creatures[0].abilities.rules.count + e->creatures[1].abilities.rules.count,
                   0);
  assert_int_equal(e->formula_count, 0);
  assert_contains(notes_of(e), "nothing to act on in this fight: splintered shields, minions, "
                               "breath equal to hit points, run.");
}

TEST(set_adds_takes_away_and_changes_rules) {
  const char *file = with_house("[cleave, {name: edge, trigger: attacks, add: 1}]");
  assert_string_equal(
      encounter_of(file, "rules.house+=fumbles;rules.house-=cleave")->rules.house_names,
      "edge, fumbles");
  assert_contains(encounter_of(file, "rules.house.cleave.uses=1")->rules.house,
                  "{\"rule\":\"cleave\",\"uses\":1}");
  assert_contains(encounter_of(file, "rules.edge.add+=2")->rules.house, "\"add\":\"(2) + 1\"");
  assert_contains(refusal_of(file, "rules.house-=minions"), "no rule 'minions' here to take away");
  assert_contains(refusal_of(file, "rules.house.egde.add=1"), "names no house rule here");
  assert_string_equal(encounter_of(file, "A.rules=escalation")->creatures->abilities.rules.written,
                      "[\"escalation\"]");
}

static outcome including(const char *rules) {
  return shell(
      text_of("cat >$T/f.yaml; printf '%s' >$T/ours.yaml; hitdice sim $T/f.yaml --trials 10",
              rules),
      with_house("[{include: ours.yaml}, fumbles]"));
}

TEST(a_file_of_rules_is_included) {
  assert_contains(
      including("house:\n  - cleave\n  - second breath: {trigger: fells, heal: 1}\n").out,
      "rules: cleave, second breath, fumbles.");
  assert_contains(including("[{trigger: fels}]").err, "ours.yaml:1:12: 'fels' is no trigger");
  assert_contains(including("include: ours.yaml").err, "does one include itself?");
}

RUN_TESTS(T(mistakes_are_placed_and_explained), T(an_action_cannot_wait_for_a_dead_target),
          T(a_side_cannot_be_rolled_empty), T(a_fight_keeps_only_the_rules_that_can_fire),
          T(set_adds_takes_away_and_changes_rules), T(a_file_of_rules_is_included))
