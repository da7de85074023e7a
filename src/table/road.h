/* The parts of `travel`. */
#ifndef HD_TABLE_ROAD_H
#define HD_TABLE_ROAD_H

#include "analysis/trek.h"
#include "table/move.h"

/* leg.c. The command's words and options as the record of a leg. `on` takes those of `unfinished`,
 * which may be NULL. `party` lends its arena to the tables of the road. */
const hd_node *hd_move_leg(hd_move *m, hd_encounter *party, json_t *unfinished);

/* That leg as it is kept in a campaign, with so many of its miles or days to go. */
json_t *hd_leg_left(const hd_node *leg, int32_t left);

/* live_travel.c. Walks a trek whose hands and party are not yet set, with the table's only side. It
 * is broken off if they meet something. The trek's encounter must not be the move's. */
bool hd_move_walk(hd_move *m, hd_trek *trek);

#endif
