/* One field and the values that a study gives it: PATH=A..B, PATH=A..B:STEP or PATH=V,V,V, with +=
 * or -= as in --set. A range is of whole numbers, decimals or percentages; a list may hold any
 * text. */
#ifndef HD_STUDY_SWEEP_AXIS_H
#define HD_STUDY_SWEEP_AXIS_H

#include "base/text.h"
#include "model/encounter.h"

typedef struct {
  const char *path; /* "Orc.count" */
  const char *sign; /* "=", "+=" or "-=" */
  int64_t count;
  const char *const *items; /* NULL for a range */
  bool numeric, percent;    /* every value is a number; a percentage */
  double first, step;       /* of a range, as written: 35 for 35% */
} hd_axis;

bool hd_axis_read(hd_arena *arena, const char *text, hd_axis *axis, hd_error *error);

/* As written, so 35 for 35%; NAN if it is no number. */
double hd_axis_number(const hd_axis *axis, int64_t index);

typedef struct {
  const char *text, *label; /* "35%", as written; and safe for a terminal */
  const char *change;       /* "Orc.hit=35%" */
  double number;            /* 0.35 for 35%; NAN if the axis is of words */
} hd_axis_value;

/* A range also has values beyond its ends, at indexes under 0 or from `count` on. */
bool hd_axis_value_at(hd_arena *arena, const hd_axis *axis, int64_t index, hd_axis_value *value,
                      hd_error *error);

/* Whether it is of an `ac` that is read as descending at one index and as ascending at the other.
 */
bool hd_axis_changes_scale(const hd_axis *axis, const hd_rules *rules, int64_t from, int64_t to);

/* Gives the encounter a warning if that is so of its ends. */
bool hd_axis_check_scale(const hd_axis *axis, hd_encounter *encounter, hd_error *error);

#endif
