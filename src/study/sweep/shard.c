/* A point belongs to one shard, so nothing is summed: its figures travel as their very bits. */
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

/* Where nobody arrives there are no costs. */
static void add_journey(hd_counts *record, const hd_point *p) {
  add_figure(record, p->any_arrive);
  add_figure(record, p->stranded);
  for (int cost = 0; p->any_arrive > 0 && cost < HD_COST_COUNT; cost++)
    add_figure(record, p->costs[cost]);
}

static void take_journey(hd_counts *record, hd_point *p) {
  p->any_arrive = take_figure(record, 1);
  p->stranded = take_figure(record, 1);
  for (int cost = 0; cost < HD_COST_COUNT; cost++)
    p->costs[cost] = p->any_arrive > 0 ? take_figure(record, 0x1p63) : NAN;
}

bool hd_sweep_record(const hd_sweep *sweep, hd_counts *record, hd_error *error) {
  for (const hd_point *p = sweep->points; p < sweep->points + sweep->point_count; p++) {
    if (!p->trials) continue;
    hd_counts_add(record, p->trials);
    hd_counts_add(record, (uint64_t)hd_verdict_index(p->verdict));
    const double figures[] = {p->win, p->any_down, p->any_dead, p->all_dead, p->draw, p->rounds};
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) add_figure(record, figures[i]);
    if (sweep->encounter->journey) add_journey(record, p);
  }
  return !record->failed || HD_FAIL_MEMORY(error);
}

bool hd_sweep_merge(hd_sweep *sweep, hd_counts *records, uint64_t count, hd_error *error) {
  for (int i = 0; i < sweep->point_count; i++) {
    hd_counts *record = &records[(uint64_t)i % count];
    hd_point *p = &sweep->points[i];
    p->trials = hd_counts_take(record);
    uint64_t verdict = hd_counts_take(record);
    record->failed |= !p->trials || p->trials > HD_MAX_TRIALS || verdict >= HD_VERDICT_COUNT;
    p->verdict = hd_verdict_at((int)(verdict % HD_VERDICT_COUNT));
    p->win = take_figure(record, 1);
    p->any_down = take_figure(record, 1);
    p->any_dead = take_figure(record, 1);
    p->all_dead = take_figure(record, 1);
    p->draw = take_figure(record, 1);
    p->rounds = take_figure(record, INT32_MAX);
    if (sweep->encounter->journey) take_journey(record, p);
  }
  for (uint64_t i = 0; i < count; i++)
    if (!hd_check_record(&records[i], (hd_shard){i, count}, error)) return false;
  return true;
}
