/* The words for an action's choices, as a file has them. */
#include "model/action.h"

#include <stdio.h>

const char *const hd_timing_names[] = {"action", "bonus",     "free", "reaction", "hit",
                                       "struck", "legendary", "lair", "start",    "death",
                                       "rule",   "attack",    "aura", NULL};
_Static_assert(sizeof hd_timing_names / sizeof *hd_timing_names == HD_TIMING_COUNT + 1,
               "a name for each timing");

const char *const hd_trigger_names[] = {"hit", "hurt", "missed", "spell", NULL};
const char *const hd_aim_names[] = {"foes", "self", "allies", NULL};
const char *const hd_shape_names[] = {"radius", "cone", "line", "wall", NULL};

hd_short_text hd_rate_text(int32_t count, hd_rate last) {
  hd_short_text words;
  snprintf(words.text, sizeof words.text, "%d/%d", (count - 1) * last.rounds + last.times,
           last.rounds);
  return words;
}
