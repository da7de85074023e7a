#include "model/field/movement.h"

#include <stdio.h>

const char *const hd_moves_names[] = {"advance",  "charge", "hold", "guard",
                                      "skirmish", "cover",  NULL};
const char *const hd_size_names[] = {"medium", "tiny",       "small", "large",
                                     "huge",   "gargantuan", NULL};
const char *const hd_light_names[] = {"bright", "dim", "dark", "sunlight", NULL};

const char *const hd_mood_names[HD_MOOD_COUNT] = {"steady", "reserve",  "resting",
                                                  "routed", "carrying", "carried"};

hd_short_text hd_place_name(const hd_ground *ground, int32_t place) {
  if (ground->kind == HD_ON_A_MAP) return hd_cell_name(&ground->board, place);
  hd_short_text name;
  snprintf(name.text, sizeof name.text, "%d ft", place);
  return name;
}
