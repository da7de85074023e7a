/* Makes a sweep from a file and the ranges typed after it. */
#include "study/sweep/sweep.h"

#include "base/words.h"
#include "model/fields/fields.h"

#include <string.h>

static bool add_axis(hd_sweep *sweep, const char *range, hd_error *error) {
  hd_arena *arena = &sweep->arena;
  hd_axis axis;
  if (sweep->axis_count == HD_MOST_AXES)
    return HD_FAIL(error, HD_NOWHERE, "a sweep is over one field or two");
  if (!hd_axis_read(arena, range, &axis, error)) return false;
  if (axis.count > HD_MOST_SWEEP_POINTS / sweep->point_count)
    return HD_FAIL_LIMIT(error, HD_NOWHERE,
                         "with '%.60s' the sweep has too many points: the limit is %s. Give a "
                         "step, as in 10..1000:10",
                         range, hd_grouped(HD_MOST_SWEEP_POINTS).text);
  bool sets = *axis.sign == '=';
  const char *label =
      sets ? axis.path : hd_arena_printf(arena, error, "%s %s", axis.path, axis.sign);
  hd_sweep_axis *own = &sweep->axes[sweep->axis_count++];
  *own = (hd_sweep_axis){axis, hd_label_of(arena, label, error), (int)axis.count,
                         HD_NEW(arena, hd_axis_value, axis.count, error)};
  if (!own->label || !own->values) return false;
  sweep->point_count *= own->count;
  for (int i = 0; i < own->count; i++)
    if (!hd_axis_value_at(arena, &axis, i, &own->values[i], error)) return false;
  return true;
}

/* Whether one owner is the other, perhaps with a side's name in front. No owner may be any. */
static bool ends_in(const char *owner, const char *other) {
  size_t length = strlen(owner), tail = strlen(other);
  return !tail || !strcmp(owner, other) ||
         (length > tail && owner[length - tail - 1] == '.' &&
          !strcmp(owner + length - tail, other));
}

/* A field may have several spellings. */
static bool is_same_field(const char *one, const char *other) {
  for (const hd_fields *const *table = hd_field_tables; *table; table++) {
    int field = hd_field_find(*table, one);
    if (field >= 0 && field == hd_field_find(*table, other)) return true;
  }
  return hd_is_key(one, other);
}

static bool check_distinct(hd_sweep *sweep, hd_error *error) {
  if (sweep->axis_count < 2 || *sweep->axes[1].range.sign != '=') return true;
  const char *owners[2], *fields[2];
  for (int i = 0; i < 2; i++) {
    char *path = hd_folded(&sweep->arena, sweep->axes[i].range.path, error);
    if (!path) return false;
    char *dot = strrchr(path, '.');
    owners[i] = dot ? path : "";
    fields[i] = dot ? dot + 1 : path;
    if (dot) *dot = '\0';
  }
  /* A journey's own key is another field than a leg's or a traveller's of that name. */
  if (sweep->encounter->journey && !*owners[0] != !*owners[1]) return true;
  return !(ends_in(owners[0], owners[1]) || ends_in(owners[1], owners[0])) ||
         !is_same_field(fields[0], fields[1]) ||
         HD_FAIL(error, HD_NOWHERE, "%.200s is swept twice; give two different fields",
                 sweep->axes[1].range.path);
}

bool hd_sweep_read(hd_sweep *sweep, const hd_file *file, const char *const *ranges,
                   const char *side, hd_error *error) {
  *sweep = (hd_sweep){.file = file, .point_count = 1};
  do {
    if (!add_axis(sweep, *ranges ? *ranges : "", error)) return false;
  } while (*++ranges);
  sweep->encounter = hd_encounter_of_bytes(&file->reading, file->bytes, file->size, error);
  if (!sweep->encounter || !check_distinct(sweep, error)) return false;
  sweep->side = hd_side_named(sweep->encounter, side, error);
  return sweep->side >= 0;
}
