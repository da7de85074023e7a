#include "drivers/exact/best.h"

#include "combat/core/aftermath.h"
#include "combat/core/branches.h"
#include "combat/core/fight.h"
#include "drivers/moves.h"

#include <math.h>

#define SETTLED 1e-14
/* A choice is changed only for a real gain. Otherwise waiting, which is as good as winning if the
 * win can wait too, might be chosen for ever. */
#define LEAST_GAIN 1e-13

enum { STEP_COST = 2 };
enum { WIN, DEATH, FIGURES };

typedef struct {
  hd_graph *graph;
  hd_state_order order;
  fight *f;
  int32_t sides[HD_MOST_BEST_SIDES], side_count; /* that choose */
  size_t width;                                  /* of each state's values */
  double *values;
  uint32_t *taken; /* the step that each choice takes, from its first */
} search;

static double *values_of(const search *s, uint32_t state) { return s->values + state * s->width; }

static size_t place_of_side(const search *s, int32_t side) {
  int32_t place = 0;
  while (place + 1 < s->side_count && s->sides[place] != side) place++;
  return (size_t)place * FIGURES;
}

static void load_state(const search *s, uint32_t state) {
  hd_key_restore(&s->graph->codec, s->f, s->graph->keys + state * s->graph->codec.words);
}

static void value_ending(const search *s, uint32_t state) {
  load_state(s, state);
  for (int32_t i = 0; i < s->side_count && i < HD_MOST_BEST_SIDES; i++) {
    double *values = values_of(s, state) + (size_t)i * FIGURES;
    values[WIN] = s->graph->states[state].stage == HD_WON + (uint32_t)s->sides[i];
    values[DEATH] = deaths_on_side(s->f, s->sides[i], NULL, NULL).any;
  }
}

/* Returns the greatest change. */
static double update(const search *s, uint32_t state) {
  const hd_graph *g = s->graph;
  uint32_t first = g->states[state].first_step, end = g->states[state + 1].first_step;
  double next[HD_MOST_BEST_SIDES * FIGURES], *own = values_of(s, state), change = 0;
  int32_t side = g->choices[state].side;
  if (side != HD_NOBODY) {
    size_t win = place_of_side(s, side) + WIN;
    uint32_t *taken = &s->taken[state];
    for (uint32_t step = first; step < end; step++)
      if (values_of(s, g->targets[step])[win] >
          values_of(s, g->targets[first + *taken])[win] + LEAST_GAIN)
        *taken = step - first;
    for (uint32_t step = first; step < end; step++) g->chances[step] = step == first + *taken;
  }
  for (size_t i = 0; i < s->width; i++) next[i] = 0;
  for (uint32_t step = first; step < end; step++)
    for (size_t i = 0; i < s->width; i++)
      next[i] += g->chances[step] * values_of(s, g->targets[step])[i];
  for (size_t i = 0; i < s->width; i++) {
    change = fmax(change, fabs(next[i] - own[i]));
    own[i] = next[i];
  }
  return change;
}

/* Each pass looks one round further ahead. */
static bool settle_values(const search *s, hd_budget *budget, hd_error *error) {
  const hd_graph *g = s->graph;
  for (uint32_t state = 0; state < g->state_count; state++)
    if (hd_is_an_ending(g->states[state].stage) || g->choices[state].out_of_time)
      value_ending(s, state);
  double change = 1;
  for (int32_t round = 0; change > SETTLED && round <= s->f->plan->max_rounds; round++) {
    change = 0;
    for (size_t i = s->order.round_count; i--;)
      if (!g->choices[s->order.rounds[i]].out_of_time)
        change = fmax(change, update(s, s->order.rounds[i]));
    if (!hd_budget_spend(budget,
                         STEP_COST * (double)(g->step_count + 2 * g->state_count) *
                             (double)s->side_count,
                         0, error))
      return false;
  }
  for (size_t i = s->order.preparing_count; i--;) update(s, s->order.preparing[i]);
  return true;
}

/* The likeliest state in which the side makes its first choice of round 1; `*chance` is 0 for
 * none. `mass` is scratch. */
static uint32_t first_choice(const search *s, int32_t side, double *mass, double *chance) {
  const hd_graph *g = s->graph;
  uint32_t likeliest = 0;
  memset(mass, 0, g->state_count * sizeof *mass);
  mass[0] = 1;
  *chance = 0;
  for (size_t i = 0; i < s->order.preparing_count + s->order.round_count; i++) {
    uint32_t state = i < s->order.preparing_count ? s->order.preparing[i]
                                                  : s->order.rounds[i - s->order.preparing_count];
    if (g->choices[state].side == side) {
      if (mass[state] > *chance) likeliest = state;
      *chance = fmax(*chance, mass[state]);
      continue;
    }
    for (uint32_t step = g->states[state].first_step; step < g->states[state + 1].first_step;
         step++)
      mass[g->targets[step]] += mass[state] * g->chances[step];
  }
  return likeliest;
}

static bool find_opening(const search *s, int32_t side, double *mass, hd_arena *arena,
                         hd_advice *opening, hd_error *error) {
  const hd_graph *g = s->graph;
  uint32_t state = first_choice(s, side, mass, &opening->chance);
  if (opening->chance == 0) return true;
  load_state(s, state);
  int32_t count = 0;
  const hd_move *listed = hd_moves_of(g, s->f, state, &count);
  hd_rated_move *moves = HD_NEW(arena, hd_rated_move, count, error);
  for (int32_t i = 0; moves && i < count; i++) {
    const double *values = values_of(s, g->targets[g->states[state].first_step + (uint32_t)i]) +
                           place_of_side(s, side);
    moves[i] = hd_rate_move(s->f, &listed[i], values[WIN], values[DEATH], 0);
  }
  if (!moves) return false;
  *opening = (hd_advice){s->f->order[s->f->at.turn].who, moves, count, opening->chance};
  hd_rank_moves(opening);
  return true;
}

bool hd_choose_best(hd_graph *graph, hd_state_order order, const fight *f, hd_budget *budget,
                    hd_arena *arena, hd_advice *openings, hd_error *error) {
  branch answers[QUESTIONS_IN_A_STEP];
  driver d = {answers, QUESTIONS_IN_A_STEP};
  fight own = *f;
  own.driver = &d;
  search s = {graph, order, &own};
  for (int32_t side = 0; side < f->plan->side_count && s.side_count < HD_MOST_BEST_SIDES; side++)
    if (graph->given ? side == graph->choices->side : hd_plays_best(f->plan, side))
      s.sides[s.side_count++] = side;
  s.width = (size_t)s.side_count * FIGURES;
  if (!hd_budget_spend(budget, 0, (double)(graph->state_count * (s.width + 2) * sizeof(double)),
                       error))
    return false;
  s.values = HD_NEW(&graph->arena, double, graph->state_count *s.width, error);
  s.taken = HD_NEW(&graph->arena, uint32_t, graph->state_count, error);
  double *mass = HD_NEW(&graph->arena, double, graph->state_count, error);
  if (!s.values || !s.taken || !mass || !settle_values(&s, budget, error)) return false;
  for (int32_t i = 0; i < s.side_count; i++)
    if (!find_opening(&s, s.sides[i], mass, arena, &openings[s.sides[i]], error)) return false;
  return true;
}
