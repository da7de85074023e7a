/* Best play: the value of every state of a graph with choices, worked out backward from its
 * endings. */
#ifndef HD_DRIVERS_EXACT_BEST_H
#define HD_DRIVERS_EXACT_BEST_H

#include "drivers/exact/graph.h"

/* The states that are no endings, each before all that it leads to within a round. */
typedef struct {
  const uint32_t *preparing, *rounds;
  size_t preparing_count, round_count;
} hd_state_order;

/* Makes each choice the one that gives its side the best chance, by giving that step a chance of 1.
 * Fills in the opening of each side that chooses, in `arena`. The block of `f` is scratch. */
bool hd_choose_best(hd_graph *graph, hd_state_order order, const fight *f, hd_budget *budget,
                    hd_arena *arena, hd_advice *openings, hd_error *error);

#endif
