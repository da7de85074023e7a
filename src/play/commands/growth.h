/* From commoner to recruit to man-at-arms, and on by levels. */
#ifndef HD_PLAY_COMMANDS_GROWTH_H
#define HD_PLAY_COMMANDS_GROWTH_H

#include "play/command.h"

/* training.c. As a fight ends, and before the field is cleared, counts it for those of the party
 * who stood their ground and lived. */
bool hd_count_fight(hd_command *cmd, int32_t party);

/* The rest is in growth.c. */

/* Gives the creature a stat block of its own, which may then be changed in place. */
json_t *hd_own_stats(hd_command *cmd, int32_t entry);

/* Adds `gain` to each attack's bonus and then raises it to `least`, and says what changed. */
void hd_improve_attacks(hd_command *cmd, json_t *stats, int32_t gain, int32_t least);

/* One more morale, if it has a score and that stays under `limit`. */
void hd_raise_morale(hd_command *cmd, json_t *stats, int32_t limit);

/* For a creature that is not hidden. The damage that it has taken stays. */
bool hd_raise_points(hd_command *cmd, int32_t entry, json_t *stats, int32_t gain);

/* What a hidden creature's full hit points may be, after all that has been seen. */
const hd_dist *hd_believed_points(hd_command *cmd, int32_t entry);

#endif
