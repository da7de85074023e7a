/* The parts of `travel`. */
#ifndef HD_PLAY_ROAD_ROAD_H
#define HD_PLAY_ROAD_ROAD_H

#include "journey/run.h"
#include "play/command.h"

/* leg.c. The command's words and options as the record of a leg. `on` takes those of `unfinished`,
 * which may be NULL. `party` lends its arena to the tables of the road. */
const hd_node *hd_command_leg(hd_command *cmd, hd_encounter *party, json_t *unfinished);

/* That leg as it is kept in a campaign, with so many of its miles or days to go. */
json_t *hd_leg_left(const hd_node *leg, int32_t left);

/* driver/travel.c. Sets the run's operations and party to the campaign's only side, and walks it
 * until it ends or they meet something. Its encounter must not be the command's own. */
bool hd_command_walk(hd_command *cmd, hd_journey_run *journey_run);

#endif
