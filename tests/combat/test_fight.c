/* Each rule, on a fight whose odds can be worked out by hand, sampled and exact. */
#include "support/support.h"

#include <math.h>

enum { TRIALS = 100000 };

typedef double figure(const hd_result *result, int index);

static double win(const hd_result *r, int side) { return r->sides[side].win; }
static double draw(const hd_result *r, int unused) { return r->draw + unused; }
static double dead(const hd_result *r, int creature) { return r->creatures[creature].dead; }
static double fled(const hd_result *r, int creature) { return r->creatures[creature].fled; }
static double any_dead(const hd_result *r, int side) { return r->sides[side].any_dead; }
static double all_dead(const hd_result *r, int side) { return r->sides[side].all_dead; }
static double ends_in(const hd_result *r, int round) { return hd_dist_chance(r->rounds, round); }

static void check(const char *rules, const char *sides, figure *read, int index, double want,
                  int line) {
  const hd_encounter *encounter =
      encounter_of(text_of("{rules: {%s}, sides: {%s}}", rules, sides), NULL);
  check_near(read(sampled(encounter, TRIALS), index), want, sampling_error(want, TRIALS), sides,
             line);
  check_near(read(solved(encounter), index), want, 1e-11, sides, line);
}

#define EXPECT(rules, sides, read, index, want) check(rules, sides, read, index, want, __LINE__)
#define ONE_ROUND "initiative: listed, max_rounds: 1"
#define SLAYER "hp: 1, hit: 100%, damage: 99"

TEST(the_coin_game) {
  const char *sides = "A: {hp: 1, hit: 50%, damage: 1}, B: {hp: 1, hit: 50%, damage: 1}";
  EXPECT("initiative: listed", sides, win, 0, 2.0 / 3);
  EXPECT("initiative: listed", sides, ends_in, 2, 3.0 / 16);
  EXPECT("initiative: side", sides, win, 0, 0.5);
  EXPECT("initiative: listed, max_rounds: 2", sides, draw, 0, 1.0 / 16);
}

TEST(to_hit) {
  EXPECT(ONE_ROUND, "A: {hp: 1, bonus: 2, damage: 1}, B: {hp: 1, ac: 16}", win, 0, 0.35);
  EXPECT(ONE_ROUND, "A: {hp: 1, damage: 1}, B: {hp: 1}", win, 0, 0.55);
  EXPECT(ONE_ROUND, "A: {hp: 1, damage: 1, advantage: yes}, B: {hp: 1, ac: 11}", win, 0, 0.75);
  EXPECT(ONE_ROUND, "A: {hp: 1, damage: 1, disadvantage: yes}, B: {hp: 1, ac: 11}", win, 0, 0.25);
  EXPECT(ONE_ROUND, "A: {hp: 1, damage: 1}, B: {hp: 1, ac: 30}", win, 0, 0);
  EXPECT(ONE_ROUND ", naturals: yes", "A: {hp: 1, damage: 1}, B: {hp: 1, ac: 30}", win, 0, 0.05);
  EXPECT(ONE_ROUND ", naturals: yes", "A: {hp: 1, bonus: 30, damage: 1}, B: {hp: 1}", win, 0, 0.95);
}

TEST(damage) {
  const char *sides = "A: {hp: 1, damage: 1d2+1}, B: {hp: 5}";
  EXPECT(ONE_ROUND ", criticals: double_dice", sides, win, 0, 0.05 / 4);
  EXPECT(ONE_ROUND ", criticals: double_damage", sides, win, 0, 0.05 / 2);
  EXPECT(ONE_ROUND ", criticals: double_damage", "A: {hp: 1, damage: 3, hit: 1}, B: {hp: 5}", win,
         0, 0);
  EXPECT(ONE_ROUND ", criticals: double_damage", "A: {hp: 1, damage: 3}, B: {hp: 5, ac: 21}", win,
         0, 0);
  EXPECT(ONE_ROUND, "A: {hp: 1, hit: 1, damage: 1d4-3}, B: {hp: 1}", win, 0, 0.25);
  EXPECT(ONE_ROUND ", min_damage: 1", "A: {hp: 1, hit: 1, damage: 1d4-3}, B: {hp: 1}", win, 0, 1);
  EXPECT(ONE_ROUND, "A: {hp: 1, hit: 1, damage: 1}, B: {hp: 1d4-2}", win, 0, 0.75);
  EXPECT(ONE_ROUND ", criticals: double_damage", "A: {hp: 1, damage: 1e9}, B: {hp: 1e9}", win, 0,
         0.55);
}

TEST(a_creature_can_start_hurt) {
  EXPECT(ONE_ROUND, "A: {hp: 1, hit: 1, damage: 1d4}, B: {hp: 9, hp_now: 3}", win, 0, 0.5);
  EXPECT(ONE_ROUND, "A: {hp: 1, hit: 1, damage: 1}, B: {hp: 1d4, hp_now: 2}", win, 0, 0.25);
}

TEST(an_attack_too_large_for_a_table_is_rolled) {
  EXPECT(ONE_ROUND, "A: {hp: 1, damage: 1d6000-3000, advantage: yes}, B: {hp: 1, ac: 11}", win, 0,
         0.375);
}

TEST(initiative_and_surprise) {
  /* With +5, 280 of 400 pairs of d20s are ahead and 15 are tied. */
  EXPECT("", "A: {" SLAYER ", initiative: 5}, B: {" SLAYER "}", win, 0, 287.5 / 400);
  EXPECT("", "A: {" SLAYER "}, B: {" SLAYER ", count: 3}", dead, 1, 1.0 / 4 / 3);
  EXPECT("initiative: side", "A: {" SLAYER "}, B: {" SLAYER ", count: 3}", dead, 1, 1.0 / 2 / 3);
  EXPECT("initiative: listed", "A: {surprised: 2/6, creatures: {" SLAYER "}}, B: {" SLAYER "}", win,
         0, 2.0 / 3);
  EXPECT("", "A: {surprised: yes, creatures: {" SLAYER "}}, B: {hp: 1}", ends_in, 2, 1);
}

#define FOES                                                                                       \
  "B: [{name: Big, hp: 3}, {name: Small, hp: 2, count: 2}, {name: Sharp, hp: 4, hit: 1e-30, "      \
  "damage: 1}]"

TEST(targets) {
  EXPECT(ONE_ROUND, "A: {" SLAYER "}, " FOES, dead, 1, 0.25);
  EXPECT(ONE_ROUND, "A: {" SLAYER ", target: first}, " FOES, dead, 1, 1);
  EXPECT(ONE_ROUND, "A: {" SLAYER ", target: weakest}, " FOES, dead, 2, 0.5);
  EXPECT(ONE_ROUND, "A: {" SLAYER ", target: deadliest}, " FOES, dead, 3, 1);
  EXPECT(ONE_ROUND, "A: {" SLAYER ", attacks: 3, target: [small, sharp]}, " FOES, dead, 3, 1);
  EXPECT(ONE_ROUND, "A: {" SLAYER ", attacks: 3, target: Small}, " FOES, dead, 3, 0.5);
  EXPECT(ONE_ROUND, "A: {hp: 1, hit: 1, damage: 1, attacks: 2}, B: {hp: 2, count: 2}", any_dead, 1,
         0.5);
  EXPECT(ONE_ROUND,
         "A: {hp: 1, hit: 1, damage: 1, attacks: 2, target: engaged}, B: {hp: 2, count: 2}",
         any_dead, 1, 1);
  EXPECT(ONE_ROUND, "A: {hp: 1}, B: {" SLAYER "}, C: {hp: 1, count: 3}", dead, 0, 0.25);
  EXPECT(ONE_ROUND, "A: {hp: 3}, B: {" SLAYER ", target: weakest}, C: {hp: 2}", dead, 2, 1);
}

TEST(morale) {
  /* 2d6 is over 7 in 15 of 36. */
  const double breaks = 15.0 / 36, holds = 1 - breaks;
  const char *rules = "initiative: listed, morale: yes";
  EXPECT(rules, "A: {" SLAYER "}, B: {hp: 1, count: 2, morale: 7}", all_dead, 1, holds);
  EXPECT(rules, "A: {" SLAYER "}, B: {hp: 1, count: 5, morale: 7}", all_dead, 1, holds * holds);
  EXPECT(rules, "A: {" SLAYER "}, B: {hp: 1, count: 5, morale: 7}", ends_in, 3, holds * breaks);
  EXPECT(rules,
         "A: {" SLAYER ", target: first}, B: [{hp: 1}, {hp: 1, morale: 7}, {hp: 1}, {hp: 1}]", fled,
         2, breaks);
  EXPECT(rules, "A: {hp: 1, hit: 1, damage: 1}, B: {hp: 6, morale: 7}", ends_in, 3, breaks);
  EXPECT(rules, "A: {hp: 1, hit: 1, damage: 1}, B: {hp: 6, morale: 7}", fled, 1, breaks);
  EXPECT(rules, "A: {hp: 1, hit: 50%, damage: 1}, B: {hp: 1d2+2, morale: 7}", fled, 1, breaks);
  EXPECT(rules, "A: {hp: 1, hit: 50%, damage: 1}, B: {hp: 6, morale: 7}", fled, 1, breaks);
  EXPECT("morale: no", "A: {" SLAYER "}, B: {hp: 1, count: 2, morale: 2}", all_dead, 1, 1);
}

TEST(a_fight_that_nobody_can_win_is_a_draw_at_the_last_round) {
  const hd_result *result =
      sampled(encounter_of("rules: {max_rounds: 1000000}\nsides: {A: {hp: 5, ac: 40, damage: 1}, "
                           "B: {hp: 5, ac: 40, damage: 1}}",
                           NULL),
              1000);
  assert_close(result->draw, 1);
  assert_close(hd_dist_mean(result->rounds), 1e6);
}

TEST(intervals_are_wilsons) {
  assert_near(hd_wilson(1, 1000).low, 0.996173, 1e-6);
  assert_near(hd_wilson(0.5, 100).high, 0.596168, 1e-6);
}

RUN_TESTS(T(the_coin_game), T(to_hit), T(damage), T(a_creature_can_start_hurt),
          T(an_attack_too_large_for_a_table_is_rolled), T(initiative_and_surprise), T(targets),
          T(morale), T(a_fight_that_nobody_can_win_is_a_draw_at_the_last_round),
          T(intervals_are_wilsons))
