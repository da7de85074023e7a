/* Pushes probability through the graph of states, round by round, and tallies where it ends. */
#include "drivers/exact/exact.h"

#include "combat/core/branches.h"
#include "combat/core/fight.h"
#include "drivers/count.h"
#include "drivers/exact/best.h"

#include <math.h>

#define BUDGET_WORK 1e10
#define BUDGET_BYTES (1024.0 * 1024 * 1024)
#define STEP_COST 1.5
#define STATE_COST 3

/* Rounds are followed until the chance of still fighting is this small beside the rarest figure. */
#define NEGLIGIBLE 1e-15

/* A list of states. */
typedef struct {
  uint32_t *states;
  size_t count;
} state_list;

typedef struct {
  const hd_plan *plan;
  hd_graph graph;
  hd_budget budget;
  hd_tally tally;
  hd_error *error;
  state_list preparing, rounds, ends; /* `rounds` starts with the states between rounds */
  size_t between_count;
  double *mass;   /* on each state now */
  double *visits; /* to each state, over all rounds */
  double *ended;  /* on each of `ends`, over all rounds */
  double *wins;   /* this round, by the stage of the ending */
  fight f;
  hd_arena *arena;     /* for the moves of `openings` */
  hd_advice *openings; /* of each side, if any chooses */
} solver;

static void *take(solver *s, size_t count, size_t size) {
  if (!hd_budget_spend(&s->budget, 0, (double)(count * size), s->error)) return NULL;
  return hd_arena_take(&s->graph.arena, count, size, s->error);
}

/* HD_WON stands for all endings. */
static void add_stage(const hd_graph *g, state_list *list, hd_state_stage stage) {
  for (size_t state = 0; state < g->state_count; state++)
    if (stage == HD_WON ? hd_is_an_ending(g->states[state].stage) : g->states[state].stage == stage)
      list->states[list->count++] = (uint32_t)state;
}

/* Orders the states so that, within a round, each comes after all that lead to it. Preparation
 * moves one stage a step, so there the order of discovery will do. */
static bool sort_states(solver *s) {
  const hd_graph *g = &s->graph;
  uint32_t *waiting = take(s, g->state_count, sizeof *waiting);
  s->preparing.states = take(s, g->state_count, sizeof *waiting);
  if (!waiting || !s->preparing.states) return false;
  add_stage(g, &s->preparing, HD_PREPARING);
  s->ends.states = s->preparing.states + s->preparing.count;
  add_stage(g, &s->ends, HD_WON);
  s->rounds.states = s->ends.states + s->ends.count;
  add_stage(g, &s->rounds, HD_AT_ROUND);
  s->between_count = s->rounds.count;
  for (size_t step = 0; step < g->step_count; step++) waiting[g->targets[step]]++;
  if (g->states[0].stage == HD_IN_ROUND && !waiting[0]) s->rounds.states[s->rounds.count++] = 0;
  for (size_t i = 0; i < s->rounds.count; i++) {
    const hd_state *from = &g->states[s->rounds.states[i]];
    for (const uint32_t *to = g->targets + from->first_step; to < g->targets + from[1].first_step;
         to++)
      if (g->states[*to].stage == HD_IN_ROUND && !--waiting[*to])
        s->rounds.states[s->rounds.count++] = *to;
  }
  return true;
}

/* Moves the chance on each of these states, in turn, along its steps. The states between rounds
 * come first, so what is moved into them waits for the next round. */
static bool push(solver *s, const uint32_t *states, size_t count) {
  const hd_graph *g = &s->graph;
  double *restrict mass = s->mass;
  size_t steps = 0;
  for (size_t i = 0; i < count; i++) {
    double here = mass[states[i]];
    if (here == 0) continue;
    mass[states[i]] = 0;
    if (here < HD_TINY) continue;
    s->visits[states[i]] += here;
    uint32_t first = g->states[states[i]].first_step, end = g->states[states[i] + 1].first_step;
    for (uint32_t step = first; step < end; step++)
      mass[g->targets[step]] += here * g->chances[step];
    steps += end - first;
  }
  return hd_budget_spend(&s->budget, STEP_COST * (double)steps + STATE_COST * (double)count, 0,
                         s->error);
}

static bool collect_endings(solver *s, int32_t round) {
  for (size_t i = 0; i < s->ends.count; i++) {
    double *mass = &s->mass[s->ends.states[i]];
    s->wins[s->graph.states[s->ends.states[i]].stage] += *mass;
    s->ended[i] += *mass;
    *mass = 0;
  }
  for (int32_t stage = 0; stage < HD_WON + s->plan->side_count; stage++) {
    double *chance = &s->wins[stage];
    if (*chance > 0 &&
        !hd_tally_ending(&s->tally,
                         stage == HD_STALEMATE || stage == HD_DRAWN_EARLY ? HD_NOBODY
                                                                          : stage - HD_WON,
                         stage == HD_STALEMATE ? s->plan->max_rounds : round, *chance))
      return HD_FAIL_MEMORY(s->error);
    *chance = 0;
  }
  return hd_budget_spend(&s->budget, STATE_COST * (double)s->ends.count, 0, s->error);
}

typedef struct {
  double *slots, weight;
} weighted_slots;

KERNEL void add_chance(void *into, size_t slot, double chance) {
  weighted_slots *w = into;
  w->slots[slot] += w->weight * chance;
}

KERNEL void add_whole(void *into, size_t slot, uint64_t amount) {
  add_chance(into, slot, (double)amount);
}

static void count_state(solver *s, uint32_t state, double weight) {
  hd_key_restore(&s->graph.codec, &s->f, s->graph.keys + state * s->graph.codec.words);
  count_outcome(&s->f,
                (hd_accumulator){add_whole, add_chance, &(weighted_slots){s->tally.slots, weight}});
}

/* Each reachable ending counts for at least `least`, so that one not yet reached shows as the
 * rarest. */
static void count_ends(solver *s, double least) {
  memset(s->tally.slots, 0, hd_slot_count(s->plan) * sizeof *s->tally.slots);
  for (size_t i = 0; i < s->ends.count; i++)
    count_state(s, s->ends.states[i], fmax(s->ended[i], least));
}

static double rarest_figure(solver *s) {
  double rarest = 1;
  /* Moves that are never made lead to endings that are never reached. */
  count_ends(s, s->openings ? 0 : HD_TINY);
  for (size_t i = 0; i < hd_slot_count(s->plan); i++)
    if (s->tally.slots[i] > 0) rarest = fmin(rarest, s->tally.slots[i]);
  for (int32_t side = 0; side < s->plan->side_count; side++)
    if (hd_tally_wins(&s->tally, side) > 0) rarest = fmin(rarest, hd_tally_wins(&s->tally, side));
  return rarest;
}

static double still_fighting(const solver *s) {
  double chance = 0;
  for (size_t i = 0; i < s->between_count; i++) chance += s->mass[s->rounds.states[i]];
  return chance;
}

/* Leaves in `*cut` the chance that was given up as negligible. */
static bool follow_rounds(solver *s, int32_t min_rounds, double *cut) {
  double enough = NEGLIGIBLE, going_on = 1;
  s->mass[0] = 1;
  if (!push(s, s->preparing.states, s->preparing.count)) return false;
  for (int32_t round = 1; going_on > 0; round++) {
    if (!push(s, s->rounds.states, s->rounds.count) || !collect_endings(s, round)) return false;
    going_on = still_fighting(s);
    if (!has_time(s->plan, round)) break;
    /* With the last round near, the chance of a draw is worth having, however small. */
    if (going_on > enough || round < min_rounds || round > s->plan->max_rounds / 3) continue;
    if (going_on <= NEGLIGIBLE * rarest_figure(s)) {
      *cut = going_on;
      going_on = 0;
    }
    enough = going_on / 100;
  }
  count_ends(s, 0);
  for (size_t i = 0; going_on > 0 && i < s->between_count; i++)
    count_state(s, s->rounds.states[i], s->mass[s->rounds.states[i]]);
  return going_on == 0 || hd_tally_ending(&s->tally, HD_NOBODY, s->plan->max_rounds, going_on) ||
         HD_FAIL_MEMORY(s->error);
}

/* Finds the states, and makes the choices among them. */
static bool explore(solver *s) {
  const hd_plan *plan = s->plan;
  if (!hd_graph_explore(&s->graph, plan, &s->budget, s->error) || !sort_states(s)) return false;
  void *block = take(s, plan->layout.size, 1);
  if (!block) return false;
  s->f = fight_in(plan, memcpy(block, plan->start, plan->layout.size), NULL);
  if (!s->graph.choices) return true;
  hd_state_order order = {s->preparing.states, s->rounds.states, s->preparing.count,
                          s->rounds.count};
  s->openings = take(s, (size_t)plan->side_count, sizeof *s->openings);
  return s->openings &&
         hd_choose_best(&s->graph, order, &s->f, &s->budget, s->arena, s->openings, s->error);
}

static bool keep_openings(const solver *s, hd_result *result) {
  for (int32_t side = 0; s->openings && side < s->plan->side_count; side++) {
    hd_advice *opening = &result->sides[side].opening;
    const hd_rated_move *moves = s->openings[side].moves;
    result->sides[side].plays_best = hd_plays_best(s->plan, side);
    *opening = s->openings[side];
    opening->moves = HD_NEW(&result->arena, hd_rated_move, opening->count, s->error);
    if (!opening->moves) return false;
    if (moves) memcpy(opening->moves, moves, (size_t)opening->count * sizeof *moves);
  }
  return true;
}

static hd_result *solve(solver *s, int32_t min_rounds) {
  const hd_plan *plan = s->plan;
  s->arena = &s->graph.arena;
  if (!explore(s)) return NULL;
  s->mass = take(s, s->graph.state_count, sizeof *s->mass);
  s->visits = take(s, s->graph.state_count, sizeof *s->visits);
  s->ended = take(s, s->ends.count, sizeof *s->ended);
  s->wins = take(s, (size_t)plan->side_count + HD_WON, sizeof *s->wins);
  if (!s->mass || !s->visits || !s->ended || !s->wins) return NULL;
  double cut = 0;
  if (!hd_tally_open(&s->tally, plan, s->error) || !follow_rounds(s, min_rounds, &cut)) return NULL;
  for (const hd_ledger_step *y = s->graph.yields; y && y < s->graph.yields + s->graph.yield_count;
       y++)
    s->tally.slots[hd_ledger_slot(plan, (int32_t)y->entry)] += s->visits[y->state] * y->amount;
  hd_result *result = hd_tally_result(&s->tally, 0, s->error);
  if (result && cut > 0) {
    result->rounds->cut = cut;
    result->rounds->max = plan->max_rounds;
  }
  if (!result || keep_openings(s, result)) return result;
  hd_result_free(result);
  return NULL;
}

static solver solver_for(const hd_plan *plan, hd_exact_run *run, hd_error *error) {
  if (run->memory == 0) run->memory = run->budget;
  double work = run->budget * BUDGET_WORK;
  hd_budget budget = {
      work, run->memory * BUDGET_BYTES, work, run->watcher ? work : 0, run->watcher, run->context};
  return (solver){plan, .budget = budget, .error = error};
}

hd_result *hd_solve_plan(const hd_plan *plan, hd_exact_run *run, hd_error *error) {
  solver s = solver_for(plan, run, error);
  hd_result *result = solve(&s, run->min_rounds);
  run->budget = s.budget.bytes < 0 ? 0 : fmax(s.budget.work, 0) / BUDGET_WORK;
  hd_tally_close(&s.tally);
  hd_graph_free(&s.graph);
  return result;
}

bool hd_solve_moves(const hd_plan *plan, const hd_move *moves, int32_t count, hd_exact_run *run,
                    hd_arena *arena, hd_advice *advice, hd_error *error) {
  solver s = solver_for(plan, run, error);
  s.graph.given = moves;
  s.graph.given_count = count;
  s.arena = arena;
  bool ok = explore(&s);
  if (ok) *advice = s.openings[s.graph.choices->side];
  hd_graph_free(&s.graph);
  return ok;
}

hd_result *hd_solve(const hd_encounter *encounter, hd_plan_options options, hd_exact_run *run,
                    hd_error *error) {
  hd_plan *plan = hd_plan_make(encounter, options, error);
  hd_result *result = plan ? hd_solve_plan(plan, run, error) : NULL;
  hd_plan_free(plan);
  return result;
}

hd_result *hd_odds(const hd_encounter *encounter, hd_error *error) {
  return hd_solve(encounter, (hd_plan_options){0}, &(hd_exact_run){.budget = 1}, error);
}
