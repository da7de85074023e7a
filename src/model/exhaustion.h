/* Levels of exhaustion. Each is a condition of data/conditions.yaml, which says what it does. */
#ifndef HD_MODEL_EXHAUSTION_H
#define HD_MODEL_EXHAUSTION_H

#include "model/encounter.h"

enum { HD_MOST_EXHAUSTION = 6 };

/* The level that an effect stands for, or 0. */
int32_t hd_exhaustion_of(const hd_encounter *encounter, const hd_effect *effect);

/* The same if nothing ends it, so that at the table it outlasts fights and rests. */
int32_t hd_lasting_exhaustion_of(const hd_encounter *encounter, const hd_effect *effect);

#endif
