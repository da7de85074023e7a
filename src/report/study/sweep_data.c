/* A sweep as JSON and CSV. Points that were not fought are left out. */
#include "report/study/sweep.h"

#include "report/fight/rules.h"
#include "report/fight/verdict.h"

#include <inttypes.h>

static void json_point(hd_json *json, const hd_sweep *sweep, int index) {
  hd_json_open(json, NULL, "{");
  hd_json_open(json, "values", "[");
  for (int axis = 0; axis < sweep->axis_count; axis++)
    hd_json_axis_value(json, NULL, hd_point_value(sweep, index, axis));
  hd_json_close(json, "]");
  hd_json_metrics(json, HD_SWEEP_STUDY, sweep->encounter, &sweep->points[index]);
  hd_json_close(json, "}");
}

void hd_json_sweep(hd_json *json, const hd_sweep *sweep) {
  const hd_encounter *encounter = sweep->encounter;
  hd_json_open_named(json, NULL, encounter->name.text);
  hd_json_string(json, "side", encounter->sides[sweep->side].name.text);
  hd_json_unsigned(json, "seed", sweep->seed);
  hd_json_flag(json, "interrupted", sweep->interrupted);
  hd_json_open(json, "fields", "[");
  HD_FOR_EACH (axis, sweep->axes, sweep->axis_count) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "path", axis->range.path);
    hd_json_string(json, "sign", axis->range.sign);
    hd_json_open(json, "values", "[");
    for (int i = 0; i < axis->count; i++) hd_json_axis_value(json, NULL, &axis->values[i]);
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
  const hd_summary *point = &sweep->points[index];
  for (int axis = 0; axis < sweep->axis_count; axis++)
    hd_csv_axis_value(csv, hd_point_value(sweep, index, axis));
  hd_csv_text(csv, "%s", sweep->encounter->sides[sweep->side].name.text);
  hd_csv_metrics(csv, HD_SWEEP_STUDY, sweep->encounter, point, false);
  hd_csv_plain(csv, hd_verdict_name(point->verdict));
  hd_text_printf(csv->text, ",%" PRIu64 ",%" PRIu64, point->trials, sweep->seed);
  hd_csv_metrics(csv, HD_SWEEP_STUDY, sweep->encounter, point, true);
  hd_csv_row(csv, hd_verdict_text(point->verdict));
}

void hd_csv_sweep(hd_csv *csv, const hd_sweep *sweep) {
  HD_FOR_EACH (axis, sweep->axes, sweep->axis_count)
    hd_csv_text(csv, "%s%s", axis->range.path, *axis->range.sign == '=' ? "" : axis->range.sign);
  hd_csv_plain(csv, "side");
  hd_csv_metrics(csv, HD_SWEEP_STUDY, sweep->encounter, NULL, false);
  hd_csv_plain(csv, "verdict,trials,seed");
  hd_csv_metrics(csv, HD_SWEEP_STUDY, sweep->encounter, NULL, true);
  hd_csv_row(csv, "verdict_text");
  for (int i = 0; i < sweep->point_count; i++)
    if (sweep->points[i].trials) csv_point(csv, sweep, i);
}
