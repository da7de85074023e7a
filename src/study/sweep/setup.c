#include "study/sweep/setup.h"

#include "base/words.h"

#include <string.h>

static hd_encounter *read_point(const void *file, const char *const *changes, hd_error *error) {
  return hd_file_read(file, changes, error);
}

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
  *own = (hd_sweep_axis){axis.path, axis.sign, hd_label_of(arena, label, error), (int)axis.count,
                         HD_NEW(arena, hd_axis_value, axis.count, error)};
  if (!own->label || !own->values) return false;
  sweep->point_count *= own->count;
  for (int i = 0; i < own->count; i++)
    if (!hd_axis_value_at(arena, &axis, i, &own->values[i], error)) return false;
  return true;
}

/* Whether it is the other path, perhaps with a side's name in front. */
static bool ends_in(const char *path, const char *other) {
  size_t length = strlen(path), own = strlen(other);
  return !strcmp(path, other) ||
         (length > own && path[length - own - 1] == '.' && !strcmp(path + length - own, other));
}

static bool check_distinct(hd_sweep *sweep, hd_error *error) {
  if (sweep->axis_count < 2 || *sweep->axes[1].sign != '=') return true;
  const char *first = hd_folded(&sweep->arena, sweep->axes[0].path, error),
             *second = hd_folded(&sweep->arena, sweep->axes[1].path, error);
  if (!first || !second) return false;
  /* A journey's own key is another field than a leg's or a traveller's of that name. */
  if (sweep->encounter->journey && !strchr(first, '.') != !strchr(second, '.')) return true;
  return ((!ends_in(first, second) && !ends_in(second, first)) ||
          HD_FAIL(error, HD_NOWHERE, "%.200s is swept twice; give two different fields",
                  sweep->axes[1].path));
}

bool hd_sweep_read(hd_sweep *sweep, const hd_file *file, const char *const *ranges,
                   const char *side, hd_error *error) {
  *sweep = (hd_sweep){.read = read_point, .context = file, .point_count = 1};
  do {
    if (!add_axis(sweep, *ranges ? *ranges : "", error)) return false;
  } while (*++ranges);
  sweep->encounter = hd_encounter_of_bytes(&file->reading, file->bytes, file->size, error);
  if (!sweep->encounter || !check_distinct(sweep, error)) return false;
  sweep->side = hd_side_named(sweep->encounter, side, error);
  return sweep->side >= 0;
}
