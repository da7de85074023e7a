/* A fight with no field, moved into the open air, where fliers can keep out of reach. */
#ifndef HD_STUDY_OPEN_AIR_H
#define HD_STUDY_OPEN_AIR_H

#include "model/encounter.h"

/* It has a flier, and neither a field nor a ceiling. */
bool hd_flight_is_unused(const hd_encounter *encounter);

/* A copy in `arena` that shares most of the encounter, with the sides 60 feet apart on a line. */
const hd_encounter *hd_in_the_open_air(hd_arena *arena, const hd_encounter *encounter,
                                       hd_error *error);

#endif
