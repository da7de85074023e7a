/* The parts of `travel`. */
#ifndef HD_PLAY_ROAD_ROAD_H
#define HD_PLAY_ROAD_ROAD_H

#include "journey/run.h"
#include "play/command.h"

/* leg.c. The command's words and options as the record of a leg. `on` takes those of the leg that
 * was broken off. `party` lends its arena to the tables of the road. `*same_season` says whether
 * the season is the campaign's, since none was typed. */
const hd_node *hd_command_leg(hd_command *cmd, hd_encounter *party, bool *same_season);

/* That leg as it is kept in a campaign, with so many of its miles or days to go. */
json_t *hd_leg_left(const hd_node *leg, double left);

/* wilds.c. What the campaign keeps from one `travel` to the next: supplies, hardships, the season
 * and the land. */
void hd_load_wilds(hd_command *cmd, const hd_node *leg, bool same_season,
                   hd_journey_run *journey_run);
void hd_store_wilds(hd_command *cmd, const hd_node *leg, const hd_journey_run *journey_run);

hd_supplies hd_stored_supplies(const hd_road_record *road);

/* driver/travel.c. Sets the run's operations and party to the campaign's only side, and walks it
 * until it ends or they meet something. Its encounter must not be the command's own. */
bool hd_command_walk(hd_command *cmd, hd_journey_run *journey_run);

#endif
