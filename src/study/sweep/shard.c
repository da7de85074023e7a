/* A sweep in shards. A point belongs to one shard, so nothing is summed: its figures are stored as
 * the bits of their doubles. */
#include "study/sweep/sweep.h"

#include "base/limits.h"

#include <math.h>
#include <string.h>

static void add_figure(hd_counts *record, double figure) {
  uint64_t bits = 0;
  memcpy(&bits, &figure, sizeof bits);
  hd_counts_add(record, bits);
}

static double take_figure(hd_counts *record, double most) {
  uint64_t bits = hd_counts_take(record);
  double figure = 0;
  memcpy(&figure, &bits, sizeof figure);
  record->failed |= !(figure >= 0 && figure <= most);
  return figure;
}

/* The metric that a record holds in this slot, or HD_METRIC_COUNT. It may depend on earlier slots.
 */
static hd_metric stored_in(int slot, const hd_sweep *sweep, const hd_summary *point) {
  for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++) {
    const hd_metric_info *info = &hd_metrics[metric];
    if (info->slot == slot && (sweep->encounter->journey || info->applies != HD_FOR_JOURNEYS) &&
        (info->kind != HD_IS_COST || point->of[HD_METRIC_ANY_ARRIVE] > 0))
      return metric;
  }
  return HD_METRIC_COUNT;
}

bool hd_sweep_record(const hd_sweep *sweep, hd_counts *record, hd_error *error) {
  HD_FOR_EACH (p, sweep->points, sweep->point_count) {
    if (!p->trials) continue;
    hd_counts_add(record, p->trials);
    hd_counts_add(record, (uint64_t)hd_verdict_index(p->verdict));
    for (int slot = 1; slot <= HD_METRIC_COUNT; slot++) {
      hd_metric metric = stored_in(slot, sweep, p);
      if (metric != HD_METRIC_COUNT) add_figure(record, p->of[metric]);
    }
  }
  return !record->failed || HD_FAIL_MEMORY(error);
}

bool hd_sweep_merge(hd_sweep *sweep, hd_counts *records, uint64_t count, hd_error *error) {
  static const double most[] = {
      [HD_IS_CHANCE] = 1, [HD_IS_MEAN] = INT32_MAX, [HD_IS_COST] = 0x1p63};
  for (int i = 0; i < sweep->point_count; i++) {
    hd_counts *record = &records[(uint64_t)i % count];
    hd_summary *p = &sweep->points[i];
    p->trials = hd_counts_take(record);
    uint64_t verdict = hd_counts_take(record);
    record->failed |= !p->trials || p->trials > HD_MAX_TRIALS || verdict >= HD_VERDICT_COUNT;
    p->verdict = hd_verdict_at((int)(verdict % HD_VERDICT_COUNT));
    for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++) p->of[metric] = NAN;
    for (int slot = 1; slot <= HD_METRIC_COUNT; slot++) {
      hd_metric metric = stored_in(slot, sweep, p);
      if (metric != HD_METRIC_COUNT)
        p->of[metric] = take_figure(record, most[hd_metrics[metric].kind]);
    }
    p->of[HD_METRIC_ALL_ARRIVE] = p->of[HD_METRIC_WIN];
  }
  for (uint64_t i = 0; i < count; i++)
    if (!hd_check_record(&records[i], (hd_shard){i, count}, error)) return false;
  return true;
}
