/* Lines, segments and action points. Each attack hits by a flat chance, so the odds are plain. */
#include "support/support.h"

#define SURE "hit: 20/20, damage: 1"
#define EVEN "hit: 1/2, damage: 1"

static const char *duel(const char *rules, int distance, const char *a, const char *b) {
  return text_of("rules: {initiative: listed, %s}\ndistance: %d\nsides:\n  A: [%s]\n  B: [%s]\n",
                 rules, distance, a, b);
}

static const hd_result *odds(const char *text) { return solved(encounter_of(text, NULL)); }
static double wins(const char *text) { return odds(text)->sides[0].win; }
static double rounds(const char *text) { return hd_dist_mean(odds(text)->rounds); }

#define ARCHER(range) "{hp: 1, speed: 0, range: " range ", " EVEN "}"
#define BRUTE "{hp: 1, " SURE "}"
#define DUMMY(hp) "{hp: " hp ", speed: 0}"

TEST(an_archer_has_a_shot_for_each_move_that_it_takes_to_reach_it) {
  assert_close(wins(duel("", 95, ARCHER("150"), BRUTE)), 0.875);
  assert_close(wins(duel("", 96, ARCHER("150"), BRUTE)), 0.9375);
  assert_close(wins(duel("", 95, ARCHER("40"), BRUTE)), 0.5);
  assert_close(wins(duel("dash: yes", 155, ARCHER("150"), BRUTE)), 0.75);
  assert_close(wins(duel("", 100, ARCHER("150"), "{hp: 1, reach: 10, " SURE "}")), 0.875);
  assert_close(wins(duel("", 65, "{hp: 1, speed: 0, at: 30, range: 150, " EVEN "}", BRUTE)), 0.875);
  assert_close(wins(duel("", 85, ARCHER("150"), "{hp: 1, speed: 120' (40'), " SURE "}")), 0.75);
}

TEST(a_range_in_bands_changes_the_roll) {
  assert_close(wins(duel("", 65, ARCHER("40/200"), BRUTE)), 1 - 0.75 * 0.5);
  assert_close(wins(duel("", 95, ARCHER("40/70/200"), BRUTE)), 1 - 0.55 * 0.5 * 0.45);
  assert_contains(refusal_of(duel("", 5, ARCHER("80/20"), BRUTE), NULL), "rising bands");
}

TEST(a_creature_shoots_or_strikes_but_not_both) {
  const char *bow = "{damage: 1, hit: 100%, range: 100}", *axe = "{damage: 10, hit: 100%}";
  const char *archer = text_of("{hp: 1, attacks: [%s, %s]}", bow, axe);
  const char *warrior = text_of("{hp: 1, attacks: [%s, %s]}", axe, bow);
  assert_close(rounds(duel("", 65, archer, DUMMY("21"))), 21);
  assert_close(rounds(duel("", 65, warrior, DUMMY("21"))), 3);
  assert_close(rounds(duel("", 5, archer, DUMMY("21"))), 3);
}

TEST(beside_a_sword_a_javelin_is_only_thrown) {
  const char *javelin = "{damage: 1, hit: 100%, reach: 5, range: 30}";
  const char *orc = text_of("{hp: 1, attacks: [{damage: 10, hit: 100%%}, %s]}", javelin);
  assert_close(rounds(duel("", 5, orc, DUMMY("21"))), 3);
  assert_close(rounds(duel("", 60, orc, DUMMY("21"))), 3);
  assert_close(rounds(duel("", 5, text_of("{hp: 1, attacks: [%s]}", javelin), DUMMY("2"))), 2);
}

TEST(a_cone_is_used_as_soon_as_it_can_reach) {
  const char *dragon =
      "{hp: 1, speed: 40, actions: [{name: breath, area: 30, shape: cone, " SURE "}]}";
  assert_close(rounds(duel("", 70, dragon, DUMMY("1"))), 1);
  assert_close(rounds(duel("", 71, dragon, DUMMY("1"))), 2);
}

TEST(a_caster_does_not_walk_into_melee_after_a_spell) {
  const char *mage =
      "{hp: 1, " SURE ", actions: [{name: ward, effect: {ac: 1}}, {name: bolt, range: 100, " SURE
      "}]}";
  assert_close(wins(duel("", 60, mage, BRUTE)), 1);
}

TEST(a_skirmisher_keeps_its_distance_until_it_runs_out_of_room) {
  const char *rider = "{hp: 1, speed: 40, moves: skirmish, range: 60, " SURE "}";
  assert_close(wins(duel("", 60, rider, "{hp: 10, " SURE "}")), 1);
  assert_close(wins(duel("room: 60", 60, rider, "{hp: 10, " SURE "}")), 0);
}

TEST(frontage_limits_how_many_reach_one_foe) {
  const char *mob = "{hp: 1, count: 4, " SURE "}";
  assert_close(rounds(duel("", 5, mob, DUMMY("12"))), 3);
  assert_close(rounds(duel("frontage: 2", 5, mob, DUMMY("12"))), 6);
  assert_close(rounds(duel("", 5, mob, "{hp: 12, frontage: 1}")), 12);
  assert_close(rounds("frontage: 3\nsides: {A: [{hp: 1, count: 4, " SURE "}], B: [{hp: 12}]}"), 4);
  /* Only the one in the doorway can be struck, so they fall one after another. */
  const hd_result *door =
      odds(duel("frontage: 1", 5, "{hp: 2, count: 3, " SURE "}", "{hp: 99, " SURE "}"));
  assert_close(door->creatures[1].taken, 6);
}

TEST(a_line_with_everyone_in_reach_gives_the_odds_of_no_field) {
  static const char *const tactics[] = {"random",    "first",  "weakest",     "engaged",
                                        "deadliest", "spread", "[Y, weakest]"};
  for (size_t i = 0; i < sizeof tactics / sizeof *tactics; i++) {
    const char *text =
        text_of("rules: {initiative: side}\nsides:\n  A: {target: %s, creatures: [{hp: 3, count: "
                "2, damage: "
                "1d2}]}\n  B: [{name: X, hp: 3, damage: 1}, {name: Y, hp: 2, damage: 2}]",
                tactics[i]);
    assert_close(solved(encounter_of(text, "distance=5"))->sides[0].win, wins(text));
  }
}

TEST(a_charge_helps_its_blow_and_those_at_it) {
  const char *knight = "{hp: 1, moves: charge, " EVEN "}";
  assert_close(wins(duel("", 30, knight, BRUTE)), 0.6);
  assert_close(wins(duel("", 15, knight, BRUTE)), 0.5);
  assert_close(odds(duel("max_rounds: 1", 30, knight, "{hp: 9, " EVEN "}"))->sides[1].win, 0.6);
}

TEST(one_who_leaves_a_melee_is_struck_at) {
  const char *rider = "{hp: 1, speed: 60, moves: skirmish, range: 60, " SURE "}";
  assert_close(wins(duel("", 5, rider, "{hp: 1, " EVEN "}")), 0.5);
  const char *lancer = "{hp: 2, speed: 80, reach: 10, " EVEN "}";
  assert_close(odds(duel("max_rounds: 1", 10, rider, lancer))->sides[1].win, 0.5);
  assert_close(wins(duel("free_attacks: no", 5, rider, "{hp: 1, " EVEN "}")), 1);
}

TEST(the_hurt_fall_back_while_a_friend_stands) {
  const char *pair = "{hp: 4, hp_now: 2, fall_back_at: 50%, " SURE "}, {hp: 50, " SURE "}";
  const hd_result *result = odds(duel("", 5, pair, "{hp: 6, " SURE "}"));
  assert_close(result->creatures[0].taken, 0);
  assert_close(result->creatures[0].dealt, 0);
  /* Once it is followed, it turns and fights. */
  result = odds(duel("max_rounds: 2", 5,
                     "{name: X, hp: 9, hp_now: 4, fall_back_at: 50%, " SURE "}, {hp: 1}",
                     "{hp: 6, target: X, " SURE "}"));
  assert_close(result->creatures[0].dealt, 1);
}

TEST(a_healer_walks_to_its_patient_and_a_spell_needs_its_range) {
  const char *party =
      "{hp: 9, hp_now: 1, speed: 0}, {hp: 5, at: %d, actions: [{name: cure, heal: 4}]}";
  assert_close(odds(duel("", 500, text_of(party, 35), DUMMY("1")))->creatures[1].healed, 4);
  assert_close(odds(duel("", 500, text_of(party, 40), DUMMY("1")))->creatures[1].healed, 0);
  const char *mage = "{hp: 1, actions: [{name: bolt, range: 60, " SURE "}]}";
  assert_close(rounds(duel("", 90, mage, DUMMY("1"))), 1);
  assert_close(rounds(duel("", 95, mage, DUMMY("1"))), 2);
  assert_close(rounds(duel("casting_time: yes", 90,
                           "{hp: 1, actions: [{name: bolt, range: 60, spell_level: 1, " SURE "}]}",
                           DUMMY("1"))),
               3);
}

TEST(action_points_share_the_round) {
  assert_close(rounds(duel("action_points: yes", 35, BRUTE, DUMMY("1"))), 1);
  assert_close(rounds(duel("action_points: yes", 85, BRUTE, DUMMY("1"))), 2);
  assert_close(rounds(duel("action_points: yes", 86, BRUTE, DUMMY("1"))), 3);
  assert_close(rounds(duel("action_points: yes", 45, "{hp: 1, load: 2, " SURE "}", DUMMY("1"))), 2);
  assert_close(rounds(duel("action_points: yes", 46, "{hp: 1, load: 2, " SURE "}", DUMMY("1"))), 3);
  /* Under a load, changing weapons leaves too little to strike with. */
  const char *archer = "{hp: 1, load: %d, attacks: [{range: 50, " SURE "}, {" SURE "}]}";
  assert_close(rounds(duel("action_points: yes", 5, text_of(archer, 2), DUMMY("1"))), 1);
  assert_close(rounds(duel("action_points: yes", 5, text_of(archer, 3), DUMMY("1"))), 2);
  assert_contains(refusal_of(duel("action_points: yes", 5, text_of(archer, 4), BRUTE), NULL),
                  "too few action points");
}

static const char *by_segments(const char *rules, const char *a, const char *b) {
  return text_of("rules: {initiative: segments, %s}\nsides:\n  A: [%s]\n  B: [%s]\n", rules, a, b);
}

#define WITH(name) "attacks: [{name: " name ", " SURE "}]"

TEST(in_100_segments_a_dagger_strikes_8_times_and_a_two_handed_sword_5) {
  const hd_result *result = odds(by_segments("max_rounds: 10", "{hp: 99, " WITH("dagger") "}",
                                             "{hp: 99, " WITH("Two-handed sword") "}"));
  assert_close(result->creatures[0].dealt, 8);
  assert_close(result->creatures[1].dealt, 5);
  result = odds(by_segments("max_rounds: 10",
                            "{hp: 9, attacks: [{name: dagger, " SURE
                            "}, {name: mace, count: 2, " SURE "}]}",
                            "{hp: 99}"));
  assert_close(result->creatures[0].dealt, 8 + 2 * 5);
  assert_close(rounds(by_segments("", BRUTE, "{hp: 3}")), 3);
}

TEST(ties_of_segments_go_as_listed_and_a_stun_costs_the_next_strike) {
  assert_close(wins(by_segments("", BRUTE, BRUTE)), 1);
  assert_close(wins(by_segments("", "{hp: 1, weapon_speed: 1, " SURE "}", BRUTE)), 0);
  /* Stunned at 12, it loses its strike at 15, and at 24 is killed. */
  const char *slow = "{hp: 2, " WITH("long sword") "}";
  assert_close(wins(by_segments("stun: yes", "{hp: 1, " WITH("dagger") "}", slow)), 1);
  assert_close(wins(by_segments("", "{hp: 1, " WITH("dagger") "}", slow)), 0);
}

TEST(under_segments_movement_comes_as_the_round_starts) {
  const char *text =
      text_of("%sdistance: 95", by_segments("", "{hp: 1, " WITH("dagger") "}", DUMMY("2")));
  assert_close(rounds(text), 4); /* there in round 3, to strike at 24 and 36 */
}

TEST(sides_that_cannot_or_will_not_meet_draw_at_once) {
  const char *apart = duel("", 200, ARCHER("100"), ARCHER("100"));
  assert_close(odds(apart)->early_draws[HD_OUT_OF_REACH], 1);
  assert_close(rounds(apart), 1);
  const char *wary = "{hp: 1, moves: hold, " SURE "}";
  assert_close(
      sampled(encounter_of(duel("", 30, wary, wary), NULL), 100)->early_draws[HD_STAND_OFF], 1);
  assert_contains(output_of("hitdice sim -", apart), "reach");
  /* Surprise and hesitation only put things off. */
  assert_close(
      solved(encounter_of(duel("hesitation: yes", 30, BRUTE, DUMMY("1")), "A.surprised=yes"))
          ->sides[0]
          .win,
      1);
}

TEST(what_the_ground_does_not_read_is_said) {
  assert_contains(notes_of(encounter_of("sides: {A: [{hp: 1, speed: 20}], B: [{hp: 1}]}", NULL)),
                  "unused: A's speed");
  assert_contains(notes_of(encounter_of(duel("", 9, "{hp: 1, size: large}", BRUTE), NULL)),
                  "A's size");
  assert_contains(notes_of(encounter_of(duel("heat: yes", 9, BRUTE, BRUTE), NULL)), "own: heat");
  assert_contains(
      notes_of(encounter_of(duel("", 9, "{hp: 1, speed: \"30 ft., swim 60 ft.\"}", BRUTE), NULL)),
      "swim 60");
  assert_contains(refusal_of(duel("", 9, "{hp: 1, count: 2000}", BRUTE), NULL), "draw a map");
}

RUN_TESTS(T(an_archer_has_a_shot_for_each_move_that_it_takes_to_reach_it),
          T(a_range_in_bands_changes_the_roll), T(a_creature_shoots_or_strikes_but_not_both),
          T(beside_a_sword_a_javelin_is_only_thrown), T(a_cone_is_used_as_soon_as_it_can_reach),
          T(a_caster_does_not_walk_into_melee_after_a_spell),
          T(a_skirmisher_keeps_its_distance_until_it_runs_out_of_room),
          T(frontage_limits_how_many_reach_one_foe),
          T(a_line_with_everyone_in_reach_gives_the_odds_of_no_field),
          T(a_charge_helps_its_blow_and_those_at_it), T(one_who_leaves_a_melee_is_struck_at),
          T(the_hurt_fall_back_while_a_friend_stands),
          T(a_healer_walks_to_its_patient_and_a_spell_needs_its_range),
          T(action_points_share_the_round),
          T(in_100_segments_a_dagger_strikes_8_times_and_a_two_handed_sword_5),
          T(ties_of_segments_go_as_listed_and_a_stun_costs_the_next_strike),
          T(under_segments_movement_comes_as_the_round_starts),
          T(sides_that_cannot_or_will_not_meet_draw_at_once),
          T(what_the_ground_does_not_read_is_said))
