/* Every state that a fight can reach, with the chance of each step between them. State 0 is the
 * start. The graph has cycles only through the states between rounds. */
#ifndef HD_DRIVERS_EXACT_GRAPH_H
#define HD_DRIVERS_EXACT_GRAPH_H

#include "drivers/exact/key.h"
#include "drivers/sampled/simulate.h"

/* Exact work is counted, not timed, so that a fight is refused on every machine or on none. A unit
 * is about a nanosecond. */
typedef struct {
  double work, bytes; /* that are left */
  double total_work;
  double next_call; /* the watcher is called when `work` falls under this, which is 0 with none */
  hd_watcher *watcher;
  void *context;
} hd_budget;

/* False, with the error set, once the budget is overdrawn or the watcher says to stop. */
bool hd_budget_spend(hd_budget *budget, double work, double bytes, hd_error *error);

/* Where a state is in the fight. A win for side n is HD_WON + n. */
typedef enum {
  HD_PREPARING,
  HD_AT_ROUND,
  HD_IN_ROUND,
  HD_STALEMATE,
  HD_DRAWN_EARLY,
  HD_WON
} hd_state_stage;

static inline bool hd_is_an_ending(uint32_t stage) {
  return stage != HD_PREPARING && stage != HD_AT_ROUND && stage != HD_IN_ROUND;
}

typedef struct {
  uint32_t first_step; /* its steps end where the next state's begin */
  uint32_t stage;
} hd_state;

/* What the step from a state adds to an entry of the ledger, on average. */
typedef struct {
  uint32_t state, entry;
  double amount;
} hd_ledger_step;

typedef struct {
  hd_arena arena;
  hd_codec codec;
  size_t state_count, step_count;
  hd_state *states;
  uint64_t *keys;
  uint32_t *targets;
  double *chances;
  hd_ledger_step *yields;
  size_t yield_count;
} hd_graph;

/* Free the graph even if this fails. */
bool hd_graph_explore(hd_graph *graph, const hd_plan *plan, hd_budget *budget, hd_error *error);
void hd_graph_free(hd_graph *graph);

/* A low estimate of how many runs of a step exploring would take, made at once. */
double hd_runs_at_least(const hd_codec *codec);

#endif
