/* A creature's circumstances on the road: from `equip`, or from the file of a journey. */
#ifndef HD_PLAY_ROAD_EQUIPMENT_H
#define HD_PLAY_ROAD_EQUIPMENT_H

#include "play/command.h"

/* A journey's party and rules, as the tree of an encounter. */
const hd_node *hd_command_party_of(hd_command *cmd, const hd_node *journey);

/* Gives the journey's circumstances to all but the `before` creatures who were here already, and
 * says what else of it was not loaded. */
bool hd_command_equip_arrivals(hd_command *cmd, const hd_node *journey, int32_t before);

#endif
