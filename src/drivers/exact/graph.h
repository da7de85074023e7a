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

/* In a graph with choices, a state in which a side chooses has a step for each move, to a state of
 * its own with the same key. Those steps have no chances until hd_choose_best gives them. */
typedef struct {
  int32_t side;      /* that chooses here, or HD_NOBODY */
  int32_t move;      /* that is made from here, or -1 */
  bool of_the_start; /* this state is the start with its given moves, or one of those moves */
  bool out_of_time;  /* no round follows it */
} hd_choice;

typedef struct {
  const hd_move *given; /* or NULL: the moves to try from the start, whoever's turn it is */
  int32_t given_count;
  hd_move *listed;    /* room for the moves of one state */
  hd_choice *choices; /* for each state; NULL if nobody chooses */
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

/* Zero the graph first, but for any `given` moves. Free it even if this fails. */
bool hd_graph_explore(hd_graph *graph, const hd_plan *plan, hd_budget *budget, hd_error *error);
void hd_graph_free(hd_graph *graph);

/* The moves of a state, which `f` holds. They last until the next call. `*count` is -1 if there are
 * too many to try. */
const hd_move *hd_moves_of(const hd_graph *graph, fight *f, size_t state, int32_t *count);

/* A low estimate of how many runs of a step exploring would take, made at once. */
double hd_runs_at_least(const hd_codec *codec);

#endif
