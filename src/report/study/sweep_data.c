/* A sweep as JSON and CSV. Points that were not fought are left out. */
#include "report/study/sweep.h"

#include "report/fight/rules.h"
#include "report/fight/verdict.h"

#include <inttypes.h>
#include <math.h>

static void json_value(hd_json *json, const hd_sweep_value *value) {
  if (isnan(value->number))
    hd_json_string(json, NULL, value->text);
  else
    hd_json_number(json, NULL, value->number);
}

static void json_point(hd_json *json, const hd_sweep *sweep, int index) {
  const hd_point *point = &sweep->points[index];
  bool journey = sweep->encounter->journey != NULL;
  hd_interval interval = hd_wilson(point->win, point->trials);
  hd_json_open(json, NULL, "{");
  hd_json_open(json, "values", "[");
  for (int axis = 0; axis < sweep->axis_count; axis++)
    json_value(json, hd_point_value(sweep, index, axis));
  hd_json_close(json, "]");
  hd_json_number(json, "win", point->win);
  hd_json_interval(json, "win_ci", interval);
  if (!journey) hd_json_number(json, "draw", point->draw);
  hd_json_number(json, "any_down", point->any_down);
  hd_json_number(json, "any_dead", point->any_dead);
  hd_json_number(json, "all_dead", point->all_dead);
  if (journey)
    hd_json_arrivals(json, point);
  else
    hd_json_number(json, "rounds", point->rounds);
  hd_json_verdict(json, point->verdict);
  hd_json_unsigned(json, "trials", point->trials);
  hd_json_close(json, "}");
}

void hd_json_sweep(hd_json *json, const hd_sweep *sweep) {
  const hd_encounter *encounter = sweep->encounter;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "name", encounter->name.text);
  hd_json_string(json, "side", encounter->sides[sweep->side].name.text);
  hd_json_unsigned(json, "seed", sweep->seed);
  hd_json_flag(json, "interrupted", sweep->interrupted);
  hd_json_open(json, "fields", "[");
  for (const hd_sweep_axis *axis = sweep->axes; axis < sweep->axes + sweep->axis_count; axis++) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "path", axis->path);
    hd_json_string(json, "sign", axis->sign);
    hd_json_open(json, "values", "[");
    for (int i = 0; i < axis->count; i++) json_value(json, &axis->values[i]);
    hd_json_close(json, "]}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "points", "[");
  for (int i = 0; i < sweep->point_count; i++)
    if (sweep->points[i].trials) json_point(json, sweep, i);
  hd_json_close(json, "]");
  hd_json_caveats(json, encounter, 0);
  hd_json_rules(json, "rules", &encounter->rules);
  hd_json_notes(json, encounter);
  hd_json_close(json, "}");
}

static void csv_point(hd_csv *csv, const hd_sweep *sweep, int index) {
  const hd_point *point = &sweep->points[index];
  bool journey = sweep->encounter->journey != NULL;
  hd_interval interval = hd_wilson(point->win, point->trials);
  for (int axis = 0; axis < sweep->axis_count; axis++) {
    const hd_sweep_value *value = hd_point_value(sweep, index, axis);
    if (isnan(value->number))
      hd_csv_text(csv, "%s", value->text);
    else
      hd_csv_number(csv, value->number);
  }
  hd_csv_text(csv, "%s", sweep->encounter->sides[sweep->side].name.text);
  hd_csv_chance(csv, point->win);
  hd_csv_chance(csv, interval.low);
  hd_csv_chance(csv, interval.high);
  if (!journey) hd_csv_chance(csv, point->draw);
  hd_csv_chance(csv, point->any_dead);
  hd_csv_chance(csv, point->all_dead);
  if (journey)
    hd_csv_arrivals(csv, point);
  else
    hd_csv_number(csv, point->rounds);
  hd_csv_plain(csv, hd_verdict_name(point->verdict));
  hd_text_printf(csv->text, ",%" PRIu64 ",%" PRIu64, point->trials, sweep->seed);
  hd_csv_chance(csv, point->any_down);
  hd_csv_plain(csv, hd_verdict_text(point->verdict));
  hd_csv_end_row(csv);
}

void hd_csv_sweep(hd_csv *csv, const hd_sweep *sweep) {
  for (const hd_sweep_axis *axis = sweep->axes; axis < sweep->axes + sweep->axis_count; axis++)
    hd_csv_text(csv, "%s%s", axis->path, *axis->sign == '=' ? "" : axis->sign);
  hd_csv_plain(csv, "side,win,win_low,win_high");
  hd_csv_plain(csv, sweep->encounter->journey ? "any_dead,all_dead," HD_JOURNEY_COLUMNS
                                              : "draw,any_dead,all_dead,rounds");
  hd_csv_plain(csv, "verdict,trials,seed,any_down,verdict_text");
  hd_csv_end_row(csv);
  for (int i = 0; i < sweep->point_count; i++)
    if (sweep->points[i].trials) csv_point(csv, sweep, i);
}
