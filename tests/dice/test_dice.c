#include "support/support.h"

#include "dice/alias_table.h"
#include "dice/pool.h"
#include "dice/roll.h"

#include <math.h>
#include <string.h>

static const struct {
  const char *dice;
  double min, max, mean;
} notations[] = {
    {"d20", 1, 20, 10.5},
    {"1D20+4", 5, 24, 14.5},
    {"1d20−2", -1, 18, 8.5},
    {"2 d 6 – 1", 1, 11, 6},
    {"d%", 1, 100, 50.5},
    {"4dF", -4, 4, 0},
    {"0d6", 0, 0, 0},
    {"1d6 + -1", 0, 5, 2.5},
    {"-1d4", -4, -1, -2.5},
    {"1d10x10", 10, 100, 55},
    {"2×1d4÷2", 1, 4, 2.5},
    {"2+3*1d4", 5, 14, 9.5},
    {"(1d6-4)/2", -2, 1, -0.5},
    {"7/2*2", 6, 6, 6},
    {"ceil(1d6/2)", 1, 3, 2},
    {"ceil((7/2))", 4, 4, 4},
    {"ceil(7/2+1)", 5, 5, 5},
    {"ceil(floor(7/2))", 3, 3, 3},
    {"ceil(-7/2)", -3, -3, -3},
    {"(1d4-2)*(1d6-4)", -6, 4, -0.25},
    {"ceil(10-7/2)", 7, 7, 7},
    {"ceil(-(7/2))", -3, -3, -3},
    {"floor(10-7/2)", 6, 6, 6},
    {"ceil(9/2/2)", 3, 3, 3},
    {"max(1,1d4-2)", 1, 2, 1.25},
    {"min(3,1d4,5)", 1, 3, 2.25},
    {"6/(2*1d2-3)", -6, 6, 0},
    {"2d6>4", 0, 1, 30.0 / 36},
    {"2d6 <= 4", 0, 1, 6.0 / 36},
    {"1d6=1d6", 0, 1, 1.0 / 6},
    {"1d6 != 3", 0, 1, 5.0 / 6},
    {"4d6kh3", 3, 18, 15869.0 / 1296},
    {"4d6-L", 3, 18, 15869.0 / 1296},
    {"4d6 − lowest + 2", 5, 20, 15869.0 / 1296 + 2},
    {"2d20-H", 1, 20, 7.175},
    {"3d6-L-H", 1, 6, 3.5},
    {"3d2-2L", 1, 2, 1.875},
    {"3d2-L2", 1, 2, 1.875},
    {"2d20pl1", 1, 20, 13.825},
    {"1d4rr2", 1, 4, 8.0 / 3},
    {"1d20+5 # sneaking, -2d6", 6, 25, 15.5},
    {"1d4[#1]#x", 1, 4, 2.5},
    {"/r 1d20+5", 6, 25, 15.5},
    {"[[/roll 2d6[fire]]] # burn", 2, 12, 7},
    {"1d(4+2)", 1, 6, 3.5},
    {"1+(7/2)d(2*2)kh3", 4, 13, 8.5},
    {"4d6d", 3, 18, 15869.0 / 1296},
    {"2d20k", 1, 20, 13.825},
    {"d20adv", 1, 20, 13.825},
    {"d20 disadvantage", 1, 20, 7.175},
    {"2d2adv", 2, 4, 3.375},
    {"1d6kh2", 1, 6, 3.5},
    {"2d6dl5", 0, 0, 0},
    {"3d6dh1dl1", 1, 6, 3.5},
    {"3d8r1", 6, 24, 15},
    {"1d6r1r2", 3, 6, 4.5},
    {"1d6r<3", 3, 6, 4.5},
    {"1d20ro1", 1, 20, 10.975},
    {"2d6ro<3", 2, 12, 25.0 / 3},
    {"2d6mi3", 6, 12, 8},
    {"3d10max7", 3, 21, 14.7},
    {"10d10cs>=8", 0, 10, 3},
    {"1d6!", 1, INFINITY, 4.2},
    {"2d6!!", 2, INFINITY, 8.4},
    {"1d6!p", 1, INFINITY, 4},
    {"1d6!>4", 1, INFINITY, 5.25},
    {"1d6! > 4", 0, 1, 1.0 / 3},
    {"1d6!kh1", 1, 6, 3.5},
    {"1d6!!kh1", 1, INFINITY, 4.2},
    {"1d6!cs6", 0, INFINITY, 0.2},
    {"1d6!1", 2, INFINITY, 4.2},
    {"-1d6!", -INFINITY, -1, -4.2},
    {"min(1d6!,6)", 1, 6, 3.5},
    {"1d8[slashing]+1d6[fire]", 2, 14, 8},
    {"2d20[to hit]kh1", 1, 20, 13.825},
    {"2[cold]", 2, 2, 2},
};

TEST(notation) {
  for (size_t i = 0; i < sizeof notations / sizeof *notations; i++) {
    const hd_dist *dist = dist_of(notations[i].dice);
    check_near(dist->min, notations[i].min, 0, notations[i].dice, __LINE__);
    check_near(dist->max, notations[i].max, 0, notations[i].dice, __LINE__);
    check_near(hd_dist_mean(dist), notations[i].mean, 1e-12, notations[i].dice, __LINE__);
  }
}

static const char *refusal(const char *dice) {
  hd_error error;
  int64_t total = 0;
  if (hd_roll(dice, 1, &total, &error)) give_up("%s was rolled", dice);
  return text_of("%s", error.message);
}

TEST(what_cannot_be_rolled_is_refused_at_its_place) {
  static const char *const cases[][2] = {
      {"", "dice:1:1: no dice"},
      {"2d", "dice:1:3:"},
      {"1d6+", "dice:1:5: the dice end too soon"},
      {"1d0", "at least 1 side"},
      {"d1!", "dice:1:3: every face explodes"},
      {"1d6r<7", "never end"},
      {"1d2r1r2", "never end"},
      {"1d6/(1d2-1)", "dice:1:4: this can divide by 0"},
      {"1/0", "divide by 0"},
      {"1d6 d8", "dice:1:5: cannot read 'd8'"},
      {"2×1d6 ?", "dice:1:7:"},
      {"1d6*1.5", "whole numbers"},
      {"2d6!=7", "put a space"},
      {"(1d6", "expected )"},
      {"1d6[fire", "no closing ]"},
      {"max(1)", "comma"},
      {"5d6cs", "what to count"},
      {"5d6cs6kh1", "must come last"},
      {"1d6!!!", "explode already"},
      {"1000001d6", "1,000,000"},
      {"600000d6+600000d6", "1,000,000"},
      {"1d99999999999999999999", "limit"},
      {"1d1000000000r>1", "too many dice"},
      {"d1000000*d1000000*d1000000", "too large"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(refusal(cases[i][0]), cases[i][1]);
}

static const char *nested(int depth) {
  const char *text = "1";
  for (int i = 0; i < depth; i++) text = text_of("(%s)", text);
  return text;
}

TEST(limits_lie_exactly_where_they_are_said_to) {
  assert_close(hd_dist_mean(dist_of(nested(64))), 1);
  assert_contains(refusal(nested(65)), "64");
  assert_close(hd_dist_mean(dist_of(text_of("%4096d", 7))), 7);
  assert_contains(refusal(text_of("%4097d", 7)), "4,096");
  assert_close(hd_dice_root(dice_of("1000000d6"))->max, 6e6);
}

static const char *const intricate[] = {
    "4d6kh3",    "5d4dh1dl1",  "4d6r1kh3",      "4d6kh3r1", "4d6kh3ro<3kl2", "3d4!kh2",
    "3d4!dl1",   "3d4!>2kl2",  "2d4!pkh2",      "3d4kh2!",  "2d4!!kh1",      "2d4!r1",
    "2d4r1!",    "3d6!cs>=5",  "4d6mi3kh2cs>3", "3d4!1kh2", "2d6ma4!4",      "3dF!kh2",
    "2d4!!pma6", "2d4ro1!mi2", "2d3!!r2"};

TEST(each_method_for_a_pool_agrees_with_following_every_hand) {
  for (size_t i = 0; i < sizeof intricate / sizeof *intricate; i++) {
    hd_error error;
    hd_work work = {.error = &error};
    const hd_dist *fast = dist_of(intricate[i]);
    const hd_dist *slow = hd_pool_enumerated(&work, dice_of(intricate[i])->terms->pool);
    if (!slow) give_up("%s: %s", intricate[i], error.message);
    for (size_t j = 0; j < fast->count; j++)
      check_near(hd_dist_chance(slow, fast->values[j]), fast->chances[j], 1e-11 * fast->chances[j],
                 intricate[i], __LINE__);
    check_near(hd_dist_mass(fast), 1, 1e-13, intricate[i], __LINE__);
    check_near(fast->min, (double)fast->values[0], isinf(fast->min) ? INFINITY : 0, intricate[i],
               __LINE__);
    hd_arena_free(&work.arena);
  }
}

TEST(rolls_follow_the_exact_distribution) {
  enum { ROLLS = 40000, LOWEST = -10, VALUES = 60 };
  hd_rolled roll = {0};
  hd_error error;
  for (size_t i = 0; i < sizeof intricate / sizeof *intricate; i++) {
    const hd_dice *dice = dice_of(intricate[i]);
    const hd_dist *dist = dist_of(intricate[i]);
    hd_random random = hd_random_stream(1, i);
    double seen[VALUES] = {0};
    for (int k = 0; k < ROLLS; k++) {
      assert_true(hd_dice_roll(dice, &random, &roll, &error));
      if (roll.total - LOWEST < VALUES) seen[roll.total - LOWEST]++;
    }
    for (int v = 0; v < VALUES; v++) {
      double chance = hd_dist_chance(dist, v + LOWEST);
      check_near(seen[v] / ROLLS, chance, sampling_error(chance, ROLLS), intricate[i], __LINE__);
    }
  }
  hd_rolled_free(&roll);
}

TEST(a_lottery_gives_each_outcome_its_chance) {
  static const char *const cases[] = {"1", "3d6", "1d6!", "1d6*1d8-9", "40d4"};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    hd_error error;
    const hd_dist *dist = dist_of(cases[i]);
    size_t count = dist->count + i;
    hd_alias_entry *alias_entries = HD_NEW(test_arena(), hd_alias_entry, count, &error);
    assert_true(hd_alias_table_fill(alias_entries, count, dist, &error));
    for (size_t j = 0; j < dist->count; j++) {
      double share = 0;
      for (const hd_alias_entry *t = alias_entries; t < alias_entries + count; t++)
        share += (t->value + t->extra == dist->values[j]) * (t->threshold / 0x1p32) +
                 (t->value == dist->values[j]) * (1 - t->threshold / 0x1p32);
      assert_near(share / (double)count, dist->chances[j], 0x1p-31);
    }
  }
}

TEST(a_guide_gives_what_its_lottery_would_or_nothing) {
  static const char *const cases[] = {"1", "3d6", "1d6!", "1d6*1d8-9", "1d4*20000"};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    hd_error error;
    const hd_dist *dist = dist_of(cases[i]);
    hd_alias_entry *alias_entries = HD_NEW(test_arena(), hd_alias_entry, dist->count, &error);
    assert_true(hd_alias_table_fill(alias_entries, dist->count, dist, &error));
    hd_alias_table alias_table = {alias_entries, (uint32_t)dist->count};
    hd_guide guide;
    hd_guide_fill(&guide, alias_table);
    int known = 0;
    for (uint32_t cell = 0, width = 1U << (32 - HD_GUIDE_BITS); cell < 1 << HD_GUIDE_BITS; cell++) {
      if (guide.values[cell] < 0) continue;
      known++;
      assert_int_equal(guide.values[cell], hd_alias_table_value(alias_table, cell * width));
      assert_int_equal(guide.values[cell],
                       hd_alias_table_value(alias_table, cell * width + (width - 1)));
    }
    assert_true(known > 500);
  }
}

TEST(doubling_rolls_dice_twice_and_adds_constants_once) {
  hd_error error;
  const hd_dice *twice = hd_dice_doubled(test_arena(), dice_of("1d8+2d6+3"), &error);
  assert_close(hd_dist_mean(hd_dice_dist(test_arena(), twice, &error)), 26);
}

TEST(what_other_rollers_mean_otherwise_is_refused) {
  static const char *const cases[][2] = {{"1d6x+2", "explode"},
                                         {"1d6x>5", "explode"},
                                         {"4d6k>3", "by rank"},
                                         {"6#4d6", "--times"},
                                         {"(1d4)d6", "cannot be rolled"},
                                         {"1d(1d6)", "cannot be rolled"},
                                         {"1d(2-2)", "at least 1 side"},
                                         {"(1-2)d6", "negative"},
                                         {"1d(4/0)", "by 0"},
                                         {"[[1d6", "expected ]]"},
                                         {"1d6 radiant", "'radiant'"},
                                         {"1d20+5 dis", "d20adv+5"},
                                         {"4d6-Lucky", "'Lucky'"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    hd_error error;
    assert_null(hd_dice_parse(test_arena(), cases[i][0], HD_NOWHERE, &error));
    assert_contains(error.message, cases[i][1]);
  }
}

TEST(a_remark_does_not_swallow_a_change) {
  const hd_encounter *fight =
      encounter_of("sides: {A: [{name: Ann, hp: '1d6 # frail'}]}", "Ann.hp+=2");
  assert_close(hd_dist_mean(fight->creatures->hp.dist), 5.5);
}

RUN_TESTS(T(notation), T(what_other_rollers_mean_otherwise_is_refused),
          T(a_remark_does_not_swallow_a_change), T(what_cannot_be_rolled_is_refused_at_its_place),
          T(limits_lie_exactly_where_they_are_said_to),
          T(each_method_for_a_pool_agrees_with_following_every_hand),
          T(rolls_follow_the_exact_distribution), T(a_lottery_gives_each_outcome_its_chance),
          T(a_guide_gives_what_its_lottery_would_or_nothing),
          T(doubling_rolls_dice_twice_and_adds_constants_once))
