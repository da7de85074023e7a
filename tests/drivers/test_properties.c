/* What must hold for any encounter. */
#include "support/support.h"

#include "drivers/replay/replay.h"

#include <math.h>
#include <string.h>

enum { ENCOUNTERS = 150, FIELDS = 200 };

TEST(chances_sum_to_one) {
  for (uint64_t seed = 0; seed < ENCOUNTERS; seed++) {
    const hd_encounter *encounter = encounter_of(random_encounter(seed, false), NULL);
    const hd_result *result = sampled(encounter, 500);
    double sum = result->draw;
    for (int i = 0; i < encounter->side_count; i++) {
      const hd_side_result *side = &result->sides[i];
      sum += side->win;
      assert_true(side->win_ci.low <= side->win && side->win <= side->win_ci.high);
      assert_true(side->all_dead <= side->any_dead && side->all_dead + side->win <= 1 + 1e-12);
      assert_close(hd_won_by(side, (int64_t)result->rounds->max), side->win);
    }
    assert_close(sum, 1);
    assert_close(hd_dist_at_least(result->rounds, (int64_t)result->rounds->min + 1) +
                     result->rounds->chances[0],
                 1);
    for (int i = 0; i < encounter->creature_count; i++) {
      const hd_creature_result *fate = &result->creatures[i];
      assert_close(fate->standing + fate->down + fate->dead + fate->fled, fate->number > 0);
    }
  }
}

/* Only where the order of the file decides nothing. */
TEST(swapping_sides_swaps_results) {
  enum { TRIALS = 10000 };
  int tried = 0;
  for (uint64_t seed = 0; seed < ENCOUNTERS; seed++) {
    const char *text = random_encounter(seed, false);
    if (strstr(text, "listed") || strstr(text, "S2")) continue;
    const hd_result *one = sampled(encounter_of(text, NULL), TRIALS);
    const hd_result *other = sampled(encounter_of(random_encounter(seed, true), NULL), TRIALS);
    for (int i = 0; i < 2; i++) {
      double a = one->sides[i].win, b = other->sides[1 - i].win;
      check_near(a, b, sampling_error((a + b) / 2, TRIALS / 2), text, __LINE__);
    }
    tried++;
  }
  assert_true(tried > 50);
}

static bool check_agreement(const hd_encounter *encounter, const char *text) {
  const hd_result *exact = solved_if_quick(encounter);
  if (exact) assert_sim_agrees(exact, 20000, text);
  return exact != NULL;
}

TEST(sim_and_odds_agree) {
  int tried = 0;
  for (uint64_t seed = 0; seed < (uint64_t)2 * ENCOUNTERS; seed++) {
    const char *text = random_encounter(seed, false);
    tried += check_agreement(encounter_of(text, NULL), text);
  }
  assert_in_range(tried, 120, 2 * ENCOUNTERS);
}

TEST(sim_and_odds_agree_on_a_field) {
  int tried = 0;
  for (uint64_t seed = 0; seed < FIELDS; seed++) {
    const char *text = random_encounter(seed, false), *field = random_field(seed);
    tried += check_agreement(encounter_of(text, field), text_of("%s%s", text, field));
  }
  assert_in_range(tried, FIELDS / 5, FIELDS);
}

/* An entry of several is merged, where the same creatures listed one by one are not. */
TEST(merging_alike_creatures_changes_nothing) {
  int tried = 0;
  for (uint64_t seed = 0; seed < (uint64_t)2 * ENCOUNTERS; seed++) {
    const char *text = random_encounter(seed, false), *count = strstr(text, "0, count: 2, hp");
    if (!count) continue;
    const char *start = count - strlen("{name: C0"),
               *end = strstr(strstr(count, "attacks: ["), "]}") + 2;
    const char *one =
        text_of("%.*s0%.*s", (int)(count - start), start, (int)(end - count) - 11, count + 11);
    const hd_result *merged = solved_if_quick(encounter_of(text, NULL));
    const hd_result *apart = solved_if_quick(
        encounter_of(text_of("%.*s%s, %s%s", (int)(start - text), text, one, one, end), NULL));
    if (!merged || !apart) continue;
    for (int i = 0; i < merged->encounter->side_count; i++) {
      check_near(merged->sides[i].win, apart->sides[i].win, 1e-12, text, __LINE__);
      check_near(merged->sides[i].any_dead, apart->sides[i].any_dead, 1e-12, text, __LINE__);
    }
    tried++;
  }
  assert_in_range(tried, 30, 2 * ENCOUNTERS);
}

/* A foe that picks the weakest would go by what it can know, so none does here. */
TEST(fair_is_the_same_game_as_rolling_in_secret) {
  int tried = 0;
  for (uint64_t seed = 0; seed < (uint64_t)8 * ENCOUNTERS; seed++) {
    const char *text = random_encounter(seed, false);
    if (strstr(text, "weakest") || !strstr(text, "hidden: fair")) continue;
    char *rolled = (char *)text_of("%s", text);
    for (char *at = rolled; (at = strstr(at, "hidden: fair"));) memcpy(at + 8, "none", 4); // NOLINT
    /* Those who weigh their options gain by seeing hit points. */
    const char *blind = "rules.plays=listed";
    const hd_result *hidden = solved_if_quick(encounter_of(text, blind));
    const hd_result *open = hidden ? solved_if_quick(encounter_of(rolled, blind)) : NULL;
    for (int i = 0; open && i < open->encounter->creature_count; i++) {
      const hd_creature_result *a = &hidden->creatures[i], *b = &open->creatures[i];
      check_near(a->down + 2 * a->dies + 4 * a->bleeding + 8 * a->injured,
                 b->down + 2 * b->dies + 4 * b->bleeding + 8 * b->injured, 1e-10, text, __LINE__);
    }
    tried += open != NULL;
  }
  assert_in_range(tried, 50, 8 * ENCOUNTERS);
}

typedef struct {
  const hd_encounter *encounter;
  double wins[3], rounds, dead[6];
} retelling;

static void check_places(const hd_encounter *encounter, const hd_figure *figures) {
  for (int who = 0; who < encounter->size; who++) {
    if (figures[who].status == HD_ABSENT) continue;
    assert_true(hd_terrain_at(&encounter->ground.board, figures[who].place)->passable);
    for (int other = 0; other < who && !figures[who].status; other++)
      assert_true(figures[other].status || figures[other].place != figures[who].place);
  }
}

static void listen(void *context, const hd_event *event) {
  retelling *told = context;
  if (event->view && told->encounter->ground.kind == HD_ON_A_MAP)
    check_places(told->encounter, event->view->figures);
  if (event->kind == HD_DIES)
    told->dead[hd_creature_of(told->encounter, event->who) - told->encounter->creatures]++;
  if (event->kind == HD_FIGHT_ENDS) told->rounds += event->number;
  if (event->kind == HD_FIGHT_ENDS && event->side >= 0) told->wins[event->side]++;
  if (event->kind == HD_ATTACKS && event->blow.hit && !event->blow.in_parts)
    assert_int_equal(event->dice->total, event->blow.rolled);
}

TEST(replays_are_the_fights_of_the_run) {
  enum { TRIALS = 20 };
  for (uint64_t seed = 0; seed < ENCOUNTERS + FIELDS; seed++) {
    const hd_encounter *encounter =
        encounter_of(random_encounter(seed, false), seed < ENCOUNTERS ? NULL : random_field(seed));
    const hd_result *result = sampled(encounter, TRIALS);
    retelling told = {encounter};
    hd_error error;
    for (uint64_t k = 0; k < TRIALS; k++)
      assert_true(hd_replay(encounter, result->seed, k, listen, &told, &error));
    assert_close(told.rounds / TRIALS, hd_dist_mean(result->rounds));
    for (int i = 0; i < encounter->side_count; i++)
      assert_close(told.wins[i] / TRIALS, result->sides[i].win);
    for (int i = 0; i < encounter->creature_count; i++)
      assert_close(told.dead[i] / TRIALS, result->creatures[i].dead * result->creatures[i].number);
  }
}

RUN_TESTS(T(chances_sum_to_one), T(swapping_sides_swaps_results), T(sim_and_odds_agree),
          T(sim_and_odds_agree_on_a_field), T(merging_alike_creatures_changes_nothing),
          T(fair_is_the_same_game_as_rolling_in_secret), T(replays_are_the_fights_of_the_run))
