/* Which side those join who come with none. */
#ifndef HD_PLAY_COMMANDS_SIDES_H
#define HD_PLAY_COMMANDS_SIDES_H

#include "play/command.h"

/* For the whole of `read`, since a list is one side: the party's if any of it has a level, and
 * otherwise their foes'. */
const char *hd_side_for(const hd_scene *scene, const hd_encounter *read);

/* A file as an encounter. One of a single side, or of one creature, is put under `side`, which may
 * be NULL, or else under its own name or HD_NO_SIDE. */
const hd_node *hd_command_as_sides(hd_command *cmd, const hd_node *file, const hd_node *side);

/* After an arrival that has found `before` sides here. */
void hd_command_warn_of_sides(hd_command *cmd, int32_t before);

#endif
