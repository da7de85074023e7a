#include "report/study/study.h"

#include "report/fight/result.h"
#include "report/fight/verdict.h"
#include "report/journey/journey.h"

#include <math.h>

const hd_terms *hd_terms_of(const hd_encounter *encounter) {
  static const hd_terms terms[] = {
      {"wins", "winning", "fought", "same winner", ""},
      {"all arrive", "all arriving", "travelled", "same arrivals", " of the time"}};
  return &terms[encounter->journey != NULL];
}

void hd_add_success(hd_text *text, const hd_encounter *encounter, int32_t side, bool begins) {
  const hd_name *name = &encounter->sides[side].name;
  if (encounter->journey)
    hd_text_add(text, begins ? "All arrive" : "all arrive");
  else
    hd_text_printf(text, "%s %s", name->label, hd_wins(name));
}

hd_short_text hd_cost_text(hd_metric cost, double mean) {
  if (isnan(mean)) return (hd_short_text){"-"};
  return cost == HD_METRIC_XP || mean >= 1000 ? hd_grouped(llround(mean)) : hd_fixed(mean, 1);
}

void hd_add_study_cautions(hd_text *text, const hd_encounter *encounter, int32_t side,
                           double undecided, uint64_t trials) {
  hd_add_caveats(text, encounter);
  if (undecided >= 0.01)
    hd_text_printf(
        text,
        encounter->journey
            ? " The party is stranded in %s of the journeys."
            : " Nobody wins %s of the fights, which the verdict does not count as losses.",
        hd_sampled_percent(undecided, trials, 0).text);
  if (trials < HD_FEWEST_TO_JUDGE)
    hd_text_printf(text, " These are too few %ss to tell.", hd_trial_name(encounter));
  int32_t party = encounter->journey ? side : hd_party_of(encounter);
  if (party == side || !encounter->sides[side].size) return;
  hd_text_printf(text, " All this is for %s; to judge it for %s, ",
                 encounter->sides[side].name.label, encounter->sides[party].name.label);
  hd_text_add(text, HD_WORDING("give that name to --side.", "choose that side."));
}

void hd_report_study_assumptions(const hd_printer *out, const hd_encounter *encounter,
                                 int32_t side) {
  if (!encounter->journey) {
    hd_report_assumptions(out, &(hd_result){.encounter = encounter, .subject = side});
    return;
  }
  hd_add_paragraph(
      out, 2,
      "Days are the mean of the journeys in which anyone arrives. Hit points lost and "
      "experience are means for one who arrives, so a deadlier road can seem cheaper.");
  hd_report_journey_assumptions(out, encounter);
}

static hd_short_text metric_text(hd_study study, hd_metric metric, const hd_summary *summary,
                                 int decimals) {
  const hd_metric_info *info = &hd_metrics[metric];
  double value = summary->of[metric];
  if (info->kind == HD_IS_COST) return hd_cost_text(metric, value);
  if (info->kind == HD_IS_MEAN)
    return study == HD_COMPARE_STUDY ? hd_fixed(value, 1) : hd_decimal(value, 1);
  return hd_sampled_percent(info->inverted ? 1 - value : value, summary->trials, decimals);
}

void hd_add_metric_cells(hd_table *table, hd_metric_columns columns, const hd_summary *summary,
                         int decimals) {
  for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++) {
    const hd_metric_info *info = &hd_metrics[metric];
    const char *heading = columns.encounter->journey ? info->journey_heading : info->fight_heading;
    if (!heading || (metric == HD_METRIC_ANY_DOWN && !columns.with_any_down)) continue;
    if (metric == HD_METRIC_TURNED_BACK && !columns.with_turned_back) continue;
    /* compare has a table of its own for costs. */
    if (columns.study == HD_COMPARE_STUDY && info->kind == HD_IS_COST) continue;
    if (columns.study == HD_SWEEP_STUDY && metric == HD_METRIC_ANY_DEAD) heading = "someone dies";
    hd_cell(table, "%s",
            summary ? metric_text(columns.study, metric, summary, decimals).text : heading);
  }
  table->left_from = table->column;
}

void hd_json_metrics(hd_json *json, hd_study study, const hd_encounter *encounter,
                     const hd_summary *summary) {
  for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++) {
    if (!hd_study_reports(study, encounter, metric)) continue;
    hd_json_number(json, hd_metrics[metric].key, summary->of[metric]);
    if (metric == HD_METRIC_WIN)
      hd_json_interval(json, "win_ci", hd_wilson(summary->of[metric], summary->trials));
  }
  hd_json_verdict(json, summary->verdict);
  hd_json_unsigned(json, "trials", summary->trials);
}

void hd_csv_metrics(hd_csv *csv, hd_study study, const hd_encounter *encounter,
                    const hd_summary *summary, bool trailing) {
  for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++) {
    const hd_metric_info *info = &hd_metrics[metric];
    if (!hd_study_reports(study, encounter, metric) || info->trails != trailing) continue;
    bool with_interval = study == HD_SWEEP_STUDY && metric == HD_METRIC_WIN;
    if (!summary) {
      hd_csv_plain(csv, with_interval ? "win,win_low,win_high" : info->key);
      continue;
    }
    (info->kind == HD_IS_CHANCE ? hd_csv_chance : hd_csv_number)(csv, summary->of[metric]);
    if (!with_interval) continue;
    hd_interval interval = hd_wilson(summary->of[metric], summary->trials);
    hd_csv_chance(csv, interval.low);
    hd_csv_chance(csv, interval.high);
  }
}

void hd_json_axis_value(hd_json *json, const char *key, const hd_axis_value *value) {
  if (isnan(value->number))
    hd_json_string(json, key, value->text);
  else
    hd_json_number(json, key, value->number);
}

void hd_csv_axis_value(hd_csv *csv, const hd_axis_value *value) {
  if (isnan(value->number))
    hd_csv_text(csv, "%s", value->text);
  else
    hd_csv_number(csv, value->number);
}
