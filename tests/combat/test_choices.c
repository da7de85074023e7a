/* What creatures choose when they weigh their options. */
#include "support/support.h"

#include <string.h>

/* A acts first. Each side is a list of creatures. */
static const char *file_of(const char *rules, const char *a, const char *b) {
  return text_of("rules: {preset: 5e, initiative: listed, criticals: none, %s}\n"
                 "sides:\n  A: [%s]\n  B: [%s]\n",
                 rules, a, b);
}

static const hd_result *fight(const char *rules, const char *a, const char *b) {
  return solved(encounter_of(file_of(rules, a, b), NULL));
}

static const char *story(const char *a, const char *b, int number) {
  return output_of(text_of("hitdice sim - --seed 1 --replay %d", number), file_of("", a, b));
}

#define ONE_ROUND "max_rounds: 1"
#define SURE(more) "{hp: 20, hit: 100%, " more "}"
#define POKE "actions: [{name: poke, uses: at will, hit: 100%, damage: 1}]"

TEST(the_nearest_setting_counts) {
  const char *a = SURE("name: Ann, damage: 5, " POKE), *b = SURE("damage: 1");
  const char *file = file_of(ONE_ROUND, a, b);
  static const struct {
    const char *changes;
    double dealt;
  } cases[] = {{NULL, 5},
               {"rules.plays=listed", 1},
               {"rules.plays=listed; A.plays=sharp", 5},
               {"A.plays=sensible; Ann.plays=listed", 1}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_close(solved(encounter_of(file, cases[i].changes))->creatures->dealt, cases[i].dealt);
  const char *naive = text_of("{rules: {" ONE_ROUND "}, sides: {A: [%s], B: [{hp: 9}]}}", a);
  assert_close(solved(encounter_of(naive, NULL))->creatures->dealt, 1);
}

TEST(the_levelled_pick_targets_and_others_scatter) {
  const char *foes = "{hp: 5, hit: 100%, damage: 4}, {hp: 50, hit: 100%, damage: 1}";
  assert_close(fight(ONE_ROUND, SURE("level: 1, damage: 5"), foes)->creatures[1].dead, 1);
  assert_close(fight(ONE_ROUND, SURE("damage: 5"), foes)->creatures[1].dead, 0.5);
}

TEST(what_is_written_binds) {
  const char *foes = "{hp: 5, hit: 100%, damage: 4}, {name: Ox, hp: 50, damage: 1}";
  assert_close(
      fight(ONE_ROUND, SURE("level: 1, damage: 5, target: [Ox]"), foes)->creatures[2].taken, 5);
  const char *held =
      SURE("damage: 1, actions: [{name: bolt, hit: 100%, damage: 9, when: round > 1}]");
  assert_close(fight(ONE_ROUND, held, "{hp: 50, damage: 1}")->creatures->dealt, 1);
  const char *opener = SURE("damage: 5, opens_with: poke, " POKE);
  assert_close(fight("max_rounds: 2", opener, "{hp: 50, damage: 1}")->creatures->dealt, 1 + 5);
  assert_contains(refusal_of(file_of("", SURE("opens_with: pike, " POKE), "{hp: 1}"), NULL),
                  "poke");
}

TEST(no_blow_is_wasted_on_the_immune_or_the_sleeping) {
  for (int level = 0; level < 2; level++) {
    const char *a =
        level ? SURE("level: 1, damage: 5, type: slashing") : SURE("damage: 5, type: slashing");
    const char *others[] = {"immune: slashing", "affected: [asleep]"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
      const char *b = text_of("{hp: 4, damage: 9, %s}, {hp: 30, damage: 1}", others[i]);
      assert_close(fight(ONE_ROUND, a, b)->creatures[2].taken, 5);
    }
  }
}

TEST(a_spell_is_cast_with_the_slot_that_it_needs) {
  const char *caster = "{hp: 9, slots: [1, 1], actions: [{name: bolt, slot: 1, hit: 100%, "
                       "damage: 5, upcast: 5}]}";
  assert_contains(story(caster, "{hp: 5, damage: 3}", 1), "with a level 1 slot");
  assert_close(fight(ONE_ROUND, caster, "{hp: 10, damage: 3}")->sides->win, 1);
  assert_contains(story("warlock 5", "2 ogres", 1), "with a level 3 slot");
}

TEST(legendary_resistance_is_kept_for_the_worst) {
  const char *caster = "{hp: 50, opens_with: jeer, actions: ["
                       "{name: jeer, save: wis 30, effect: {to_hit: -1, rounds: 1}}, "
                       "{name: doom, save: con 30, effect: {outcome: dies}}]}";
  const char *dragon = "{hp: 90, damage: 5, legendary_resistance: 1}";
  assert_close(fight("max_rounds: 2", caster, dragon)->sides->win, 0);
  assert_close(fight("max_rounds: 2, plays: listed", caster, dragon)->sides->win, 1);
}

TEST(a_monk_strikes_the_giant_that_it_stunned) {
  int flurries = 0;
  for (int number = 1; number <= 20; number++) {
    const char *told = story("monk 5, warlock 5, fighter 5", "2 hill giants", number);
    const char *stun = strstr(told, "Hill Giant 1 is under stunned");
    const char *flurry = strstr(told, "flurry of blows as a bonus action");
    if (!stun || flurry < stun) continue;
    flurries++;
    assert_ptr_equal(strstr(flurry, "Hill Giant "), strstr(flurry, "Hill Giant 1"));
  }
  assert_in_range(flurries, 5, 20);
}

TEST(fire_is_worth_more_against_a_troll) {
  const char *a = "{hp: 60, hit: 100%, damage: 8, actions: [{name: torch, uses: at will, "
                  "hit: 100%, damage: 6, type: fire}]}";
  const char *troll = "{hp: 60, hp_now: 40, damage: 3, regenerate: 10, regeneration_stops: fire}";
  assert_close(fight(ONE_ROUND, a, troll)->creatures->dealt, 6);
  assert_close(fight(ONE_ROUND, a, "{hp: 60, damage: 3, regenerate: 10}")->creatures->dealt, 8);
}

TEST(an_option_never_costs_more_than_two_points) {
  static const char *const spells[] = {"sacred flame", "bless", "cure wounds",   "hold person",
                                       "sleep",        "bane",  "magic missile", "shield of faith"};
  const char *file = "{rules: 5e, sides: {A: [{character: paladin 5, spells: [%s]}], "
                     "B: [bugbear, 2 orcs, hobgoblin]}}";
  double without = sampled(encounter_of(text_of(file, ""), NULL), 20000)->sides->win;
  assert_in_range(100 * without, 20, 90);
  for (size_t i = 0; i < sizeof spells / sizeof *spells; i++) {
    double with = sampled(encounter_of(text_of(file, spells[i]), NULL), 20000)->sides->win;
    if (with < without - 0.02) give_up("%s: %f to %f", spells[i], without, with);
  }
}

TEST(uses_are_saved_for_later_unless_they_are_needed) {
  const char *format = "{hp: 20, hit: 100%%, damage: 4, fights_ahead: %d, "
                       "actions: [{name: bolt, hit: 100%%, damage: 12}]}";
  const char *rat = "{hp: 12, hit: 50%, damage: 1}", *brute = "{hp: 12, hit: 100%, damage: 20}";
  assert_close(fight(ONE_ROUND, text_of(format, 0), rat)->creatures->dealt, 12);
  assert_close(fight(ONE_ROUND, text_of(format, 3), rat)->creatures->dealt, 4);
  assert_close(fight(ONE_ROUND, text_of(format, 3), brute)->creatures->dealt, 12);
}

TEST(a_journey_saves_for_its_later_legs) {
  const char *journey =
      "{rules: {preset: 5e, initiative: listed, criticals: none}, party: [{hp: 20, "
      "hit: 100%, damage: 4, actions: [{name: bolt, hit: 100%, damage: 12}]}], "
      "legs: [{fight: [{hp: 12, hit: 50%, damage: 1}]}, "
      "{fight: [{hp: 12, hit: 100%, damage: 20}]}]}";
  assert_close(
      number_at(json_of(output_of("hitdice journey - --trials 50 --json", journey)), "all_arrive"),
      1);
  assert_true(number_at(json_of(output_of("hitdice journey - --trials 50 --json --set "
                                          "rules.plays=listed",
                                          journey)),
                        "all_arrive") == 0);
}

TEST(a_choice_reveals_no_hidden_hit_points) {
  const char *a = "{hp: 9, level: 1, hit: 100%, damage: 1, actions: [{name: bolt, hit: 100%, "
                  "damage: 3, when: target hp >= 4}]}";
  /* It expects 4.5, whatever was rolled. */
  assert_close(fight(ONE_ROUND, a, "{hp: 1d8, hidden: fair, damage: 3}")->creatures->dealt, 3);
  assert_close(fight(ONE_ROUND, a, "{hp: 1d8, hidden: none, damage: 3}")->creatures->dealt,
               (3 * 1 + 5 * 3) / 8.0);
}

TEST(a_replay_gives_reasons) {
  const char *told = story("wizard 5, fighter 5", "4 orcs, ogre", 1);
  assert_contains(told, "casts fireball with a level 3 slot (to catch several at once)");
  assert_contains(story("fighter 1", "{name: Ox, hp: 9, damage: 9}, {hp: 9, damage: 1}", 1),
                  "Fighter goes for Ox (the greatest threat)");
}

TEST(sampling_agrees_with_exact_odds) {
  const char *file = file_text("examples/best-play.yaml");
  assert_sim_agrees(solved(encounter_of(file, "rules.plays=sharp")), 100000, file);
  assert_sim_agrees(solved(encounter_of(file, "rules.plays=sensible")), 100000, file);
}

RUN_TESTS(T(the_nearest_setting_counts), T(the_levelled_pick_targets_and_others_scatter),
          T(what_is_written_binds), T(no_blow_is_wasted_on_the_immune_or_the_sleeping),
          T(a_spell_is_cast_with_the_slot_that_it_needs),
          T(legendary_resistance_is_kept_for_the_worst),
          T(a_monk_strikes_the_giant_that_it_stunned), T(fire_is_worth_more_against_a_troll),
          T(an_option_never_costs_more_than_two_points),
          T(uses_are_saved_for_later_unless_they_are_needed), T(a_journey_saves_for_its_later_legs),
          T(a_choice_reveals_no_hidden_hit_points), T(a_replay_gives_reasons),
          T(sampling_agrees_with_exact_odds))
