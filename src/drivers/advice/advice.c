/* Exact odds are tried first. Failing that, every move is played out on the same dice, and the
 * worse are dropped from each stage to the next, so that most fights go to the close rivals. */
#include "drivers/advice/advice.h"

#include "combat/core/branches.h"
#include "combat/tactics/moves.h"
#include "drivers/exact/exact.h"
#include "drivers/moves.h"
#include "drivers/paired/paired.h"

#include <math.h>

#define EXACT_BUDGET 0.025
#define EXACT_MEMORY 0.25
#define SAMPLING_WORK 6e8 /* about a nanosecond each */

enum { MOST_MOVES = 400, MOST_GROUPS = 6, MOST_TRIALS = 20000, STAGES = 3, FINALISTS = 3 };

/* A move's sums over its fights, and those of the same fights at the end of each stage. */
typedef struct {
  double wins[STAGES], deaths[STAGES], costs[STAGES];
  int stages; /* that it was played in */
} rival;

/* Whether aiming at the one is the same as aiming at the other, but for the order of turns. */
static bool are_alike(const fight *f, int32_t a, int32_t b) {
  return !with(f, HD_WITH_FIELD) && kind_of(f, a)->values.column == kind_of(f, b)->values.column &&
         !kind_of(f, a)->values.stands_in && !kind_of(f, b)->values.stands_in &&
         f->combatants[a].status == f->combatants[b].status &&
         expected_hp(f, a) == expected_hp(f, b) && points_lost(f, a) == points_lost(f, b) &&
         (!with(f, HD_WITH_ABILITIES) ||
          (!ability_state_of(f, a)->effect_count && !ability_state_of(f, b)->effect_count));
}

static void drop_repeats(const fight *f, move_list *list) {
  int32_t kept = 0;
  for (const hd_move *move = list->moves; move < list->moves + list->count; move++) {
    bool repeats = false;
    for (const hd_move *other = list->moves; move->count == 1 && other < list->moves + kept;
         other++)
      repeats |= other->compiled == move->compiled && other->slot == move->slot &&
                 other->count == 1 && are_alike(f, *other->targets, *move->targets);
    if (!repeats) list->moves[kept++] = *move;
  }
  list->count = kept;
}

static double cost_of_a_fight(const hd_plan *plan) {
  double step = plan->features & HD_WITH_FIELD       ? 150
                : plan->features & HD_WITH_ABILITIES ? 450
                                                     : 60;
  return step * hd_plan_length(plan) + 40.0 * plan->size;
}

static double merit_at(const rival *r, int stage) {
  return hd_merit_of(r->wins[stage], r->deaths[stage], r->costs[stage]);
}

/* How many that were played in this stage did better than this one. */
static int32_t rank_at(const rival *rivals, int32_t count, int32_t index, int stage) {
  int32_t rank = 0;
  for (int32_t i = 0; i < count; i++) {
    double lead = rivals[i].stages > stage
                      ? merit_at(&rivals[i], stage) - merit_at(&rivals[index], stage)
                      : -1;
    rank += lead > 0 || (lead == 0 && i < index);
  }
  return rank;
}

static void play_stage(const hd_paired_plan *paired, hd_batch batch, rival *r) {
  int stage = r->stages++;
  r->wins[stage] = stage ? r->wins[stage - 1] : 0;
  r->deaths[stage] = stage ? r->deaths[stage - 1] : 0;
  r->costs[stage] = stage ? r->costs[stage - 1] : 0;
  for (size_t left = batch.count; left; left--, batch.first++) {
    hd_measures measures;
    batch.count = 1;
    hd_play_paired(paired, &batch, &measures);
    r->wins[stage] += (double)measures.of[HD_WINS] / HD_MEASURE_UNIT;
    r->deaths[stage] += (double)measures.of[HD_ANY_DIES] / HD_MEASURE_UNIT;
    r->costs[stage] +=
        0.1 * measures.of[HD_ANY_DROPS] / HD_MEASURE_UNIT + 0.1 * fmin(measures.of[HD_ROUNDS], 9);
  }
}

/* One that was dropped early is placed by how far it trailed the best on the fights that they
 * shared, since those may have been lucky or unlucky for both. */
static double placed(const double *own, const double *best, int last, const uint64_t *trials) {
  double gap = (own[last] - best[last]) / (double)trials[last];
  return fmin(fmax(best[STAGES - 1] / (double)trials[STAGES - 1] + gap, 0), 1);
}

static bool sample_moves(const fight *f, hd_paired_plan *paired, hd_advice_run run,
                         const move_list *list, hd_arena *scratch, hd_advice *advice,
                         hd_error *error) {
  rival *rivals = HD_NEW(scratch, rival, list->count, error);
  void *room = hd_arena_take(scratch, hd_paired_plan_room(paired), 1, error);
  if (!rivals || !room || !hd_name_streams(scratch, paired, error)) return false;
  double fights = run.effort * SAMPLING_WORK / cost_of_a_fight(f->plan) / STAGES;
  uint64_t trials[STAGES];
  int32_t left = list->count, best = 0;
  for (int stage = 0; stage < STAGES; stage++) {
    uint64_t first = stage ? trials[stage - 1] : 0;
    size_t more = (size_t)fmax(fmin(fights / left, (double)MOST_TRIALS / STAGES), 1);
    trials[stage] = first + more;
    for (int32_t i = 0; i < list->count; i++)
      if (rivals[i].stages == stage &&
          (!stage || rank_at(rivals, list->count, i, stage - 1) < left))
        play_stage(paired, (hd_batch){run.seed, first, more, room, .move = &list->moves[i]},
                   &rivals[i]);
    left = smaller(left, greater(FINALISTS, (left + 2) / 3));
  }
  while (rivals[best].stages < STAGES || rank_at(rivals, list->count, best, STAGES - 1)) best++;
  for (int32_t i = 0; i < list->count; i++) {
    int last = rivals[i].stages - 1;
    advice->moves[i] =
        hd_rate_move(f, &list->moves[i], placed(rivals[i].wins, rivals[best].wins, last, trials),
                     placed(rivals[i].deaths, rivals[best].deaths, last, trials), trials[last]);
    advice->moves[i].cost = placed(rivals[i].costs, rivals[best].costs, last, trials);
  }
  advice->trials = trials[STAGES - 1];
  return true;
}

static bool advise(hd_plan *plan, hd_advice_run run, hd_arena *arena, hd_arena *scratch,
                   hd_advice *advice, hd_error *error) {
  void *block = hd_arena_take(scratch, plan->layout.size, 1, error);
  move_list list = {HD_NEW(scratch, hd_move, MOST_MOVES, error), MOST_MOVES, MOST_GROUPS, true};
  if (!block || !list.moves) return false;
  branch answers[QUESTIONS_IN_A_STEP];
  driver d = {answers, QUESTIONS_IN_A_STEP};
  fight f = fight_in(plan, memcpy(block, plan->start, plan->layout.size), &d);
  *advice = (hd_advice){chooser_of(&f), .chance = 1};
  if (advice->who == HD_NOBODY) return true;
  list_moves(&f, advice->who, &list);
  list.count = smaller(list.count, list.room);
  hd_exact_run exact = {run.effort * EXACT_BUDGET, EXACT_MEMORY};
  if (hd_solve_moves(plan, list.moves, list.count, &exact, arena, advice, error)) return true;
  if (error->status != HD_LIMIT) return false;
  drop_repeats(&f, &list);
  advice->count = list.count;
  advice->moves = HD_NEW(arena, hd_rated_move, list.count, error);
  hd_paired_plan paired = {plan, side_of(&f, advice->who)};
  if (!advice->moves || !sample_moves(&f, &paired, run, &list, scratch, advice, error))
    return false;
  hd_rank_moves(advice);
  return true;
}

bool hd_advise(hd_plan *plan, hd_advice_run run, hd_arena *arena, hd_advice *advice,
               hd_error *error) {
  hd_arena scratch = {0};
  bool ok = advise(plan, run, arena, &scratch, advice, error);
  hd_arena_free(&scratch);
  return ok;
}
