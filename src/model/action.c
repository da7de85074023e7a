/* The words for an action's choices, as a file has them. */
#include "model/action.h"

const char *const hd_timing_names[] = {"action",    "bonus", "free",  "reaction", "hit", "struck",
                                       "legendary", "lair",  "start", "death",    NULL};
_Static_assert(sizeof hd_timing_names / sizeof *hd_timing_names == HD_TIMING_COUNT + 1,
               "a name for each timing");

const char *const hd_trigger_names[] = {"hit", "hurt", "missed", NULL};
const char *const hd_aim_names[] = {"foes", "self", "allies", NULL};
const char *const hd_shape_names[] = {"radius", "cone", "line", NULL};
