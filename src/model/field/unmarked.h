/* Starting cells for the creatures that a map marks no place for. */
#ifndef HD_MODEL_FIELD_UNMARKED_H
#define HD_MODEL_FIELD_UNMARKED_H

#include "model/field/room.h"

enum { HD_WANTS_A_CELL = -2 };

/* `cells` has each member's cell, HD_NO_CELL or HD_WANTS_A_CELL. The last get the nearest free
 * cells to their comrades, and keep that value if there is no room. A side of which nobody has a
 * cell takes over marks that no name has `claimed`, which is by terrain; or else it starts as far
 * from the others as it can. */
bool hd_place_unmarked(hd_room *room, const hd_encounter *encounter, int32_t *cells, bool *claimed,
                       hd_arena *arena, hd_error *error);

#endif
