/* What `add` and `load` share with other commands that read a creature. */
#ifndef HD_PLAY_COMMANDS_ARRIVALS_H
#define HD_PLAY_COMMANDS_ARRIVALS_H

#include "play/command.h"
#include "read/resolve.h"

/* By the rules in force. Its `rules` are NULL when out of memory. */
hd_reading hd_command_reading(hd_command *cmd, const char *name);

/* A file with this one key, on the table's ground. */
const hd_node *hd_command_file(hd_command *cmd, const char *key, const hd_node *value);

/* Sets `*mass` only if the hit points include a mass die. */
int32_t hd_command_roll_hit_points(hd_command *cmd, const hd_creature *creature, int32_t *mass);

#endif
