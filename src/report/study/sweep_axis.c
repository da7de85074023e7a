/* Laying a sweep's values along an edge of a chart. */
#include "report/study/sweep.h"

#include "base/words.h"

#include <math.h>

bool hd_axis_is_scale(const hd_sweep_axis *axis) {
  const hd_axis_value *values = axis->values;
  double span = values[axis->count - 1].number - values[0].number;
  bool steady = axis->count > 1;
  for (int i = 1; i < axis->count; i++)
    steady &= (values[i].number - values[i - 1].number) * span > 0;
  return steady;
}

double hd_axis_place(const hd_sweep_axis *axis, bool to_scale, int index) {
  const hd_axis_value *values = axis->values;
  if (!to_scale) return (index + 0.5) / axis->count;
  return (values[index].number - values[0].number) /
         (values[axis->count - 1].number - values[0].number);
}

int hd_axis_width(const hd_sweep_axis *axis, int most) {
  double widest = 1;
  for (int i = 0; i < axis->count; i++) widest = fmax(widest, hd_width(axis->values[i].label));
  return (int)fmin(widest, most);
}

int hd_stride(int count, int room) {
  for (int power = 1;; power *= 10)
    for (const int *multiple = (const int[]){1, 2, 5, 0}; *multiple; multiple++)
      if (*multiple * power * (room > 1 ? room : 1) >= count) return *multiple * power;
}
