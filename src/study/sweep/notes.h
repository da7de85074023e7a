/* The assumptions and warnings of a sweep's points, each once. */
#ifndef HD_STUDY_SWEEP_NOTES_H
#define HD_STUDY_SWEEP_NOTES_H

#include "base/map.h"
#include "base/text.h"
#include "study/sweep/sweep.h"

/* "Orc.count=3, Orc.ac=12", safe for a terminal. */
void hd_add_point_name(hd_text *text, const hd_sweep *sweep, int point);

/* The points may come in any order. */
bool hd_notes_gather(hd_map *notes, const hd_encounter *encounter, int point, hd_error *error);

/* Makes them the notes of the sweep's encounter. One that some points lack says where it holds. */
bool hd_notes_settle(const hd_map *notes, hd_sweep *sweep, hd_error *error);

#endif
