#include "report/dice/body_units.h"

#include "report/output/table.h"

/* The hit points that give one number of units. */
typedef struct {
  hd_unit_scale scale;
  int32_t dies_at, units, most, least;
} unit_row;

static unit_row before_first_row(const hd_encounter *encounter) {
  const hd_creature *creature = encounter->creatures;
  const hd_rules *rules = &encounter->rules;
  int32_t full = (int32_t)creature->hp.dist->max;
  return (unit_row){hd_unit_scale_of(creature, rules, full, hd_most_units(creature, rules)),
                    hd_dies_at(creature, rules), .least = full + 1};
}

static bool next_row(unit_row *at) {
  if (at->least <= at->dies_at) return false;
  at->most = --at->least;
  at->units = hd_units_at(at->scale, at->most);
  while (at->least > at->dies_at + 1 && hd_units_at(at->scale, at->least - 1) == at->units)
    at->least--;
  return true;
}

static const char *condition_of(const unit_row *at) {
  return at->most <= at->dies_at ? "dead" : hd_condition_at(at->units);
}

void hd_units_chart(hd_chart *chart, const hd_encounter *encounter, int points) {
  unit_row top = before_first_row(encounter);
  chart->title =
      hd_chart_words(chart, "%d hit points on %d body units", top.scale.full, top.scale.units);
  chart->x_label = "hit points";
  chart->y_label = "Body units";
  chart->counts = true;
  hd_chart_span(chart, top.dies_at, top.scale.full, points);
  hd_series *series = hd_chart_series(chart, "body units");
  for (int i = 0; i < chart->point_count; i++) {
    int64_t hp = chart->first + i * chart->step;
    series->chances[i] = hd_units_at(top.scale, hp < top.scale.full ? hp : top.scale.full);
  }
}

void hd_report_units(const hd_printer *out, const hd_encounter *encounter) {
  hd_chart chart = {0};
  hd_units_chart(&chart, encounter, HD_TERMINAL_POINTS);
  hd_text_printf(out->text, "%s%s%s%s%s\n\n", HD_BOLD(out), chart.title, HD_PLAIN(out), HD_DOT(out),
                 encounter->creatures->level ? "levelled" : "with no level, the two are equal");
  hd_flush_chart(out, &chart);
  hd_table table = hd_headed_table("rrl", "hit points|BU|condition");
  for (unit_row at = before_first_row(encounter); next_row(&at);) {
    hd_cell(&table, at.most == at.least ? "%d" : "%d to %d", at.most, at.least);
    hd_cell(&table, "%d", at.units);
    hd_cell(&table, "%s", condition_of(&at));
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

void hd_json_units(hd_json *json, const hd_encounter *encounter) {
  unit_row at = before_first_row(encounter);
  hd_json_open(json, NULL, "{");
  hd_json_whole(json, "hp", at.scale.full);
  hd_json_whole(json, "bu", at.scale.units);
  hd_json_open(json, "rows", "[");
  while (next_row(&at)) {
    hd_json_open(json, NULL, "{");
    hd_json_whole(json, "most_hp", at.most);
    hd_json_whole(json, "least_hp", at.least);
    hd_json_whole(json, "bu", at.units);
    hd_json_string(json, "condition", condition_of(&at));
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]}");
}

void hd_csv_units(hd_csv *csv, const hd_encounter *encounter) {
  hd_csv_row(csv, "most_hp,least_hp,bu,condition");
  for (unit_row at = before_first_row(encounter); next_row(&at);) {
    hd_csv_number(csv, at.most);
    hd_csv_number(csv, at.least);
    hd_csv_number(csv, at.units);
    hd_csv_row(csv, condition_of(&at));
  }
}
