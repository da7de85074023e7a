#include "report/study/balance.h"

#include "report/fight/rules.h"
#include "report/fight/verdict.h"
#include "report/output/html.h"
#include "report/study/study.h"

#include <math.h>

static int decimals_at(const hd_summary *summary) { return summary->trials < 10000 ? 0 : 1; }

static hd_short_text chance_at(const hd_summary *summary, double chance) {
  return hd_sampled_percent(chance, summary->trials, decimals_at(summary));
}

static bool is_flat(const hd_balance *balance) {
  double low = 0, high = 1;
  HD_FOR_EACH (tried, balance->values, balance->value_count) {
    hd_interval interval = hd_wilson(hd_tried_chance(balance, tried), tried->summary.trials);
    low = fmax(low, interval.low);
    high = fmin(high, interval.high);
  }
  return balance->value_count > 1 && low <= high;
}

static void add_value(hd_text *text, const hd_balance *balance, const hd_tried_value *tried) {
  hd_text_printf(text, "%s%s%s", balance->path.label, balance->sign, tried->value.label);
}

static void add_hit(hd_text *text, const hd_balance *balance, const char *target) {
  const hd_encounter *encounter = balance->encounter;
  const hd_summary *summary = &balance->values[balance->best].summary;
  add_value(text, balance, &balance->values[balance->best]);
  hd_text_printf(text, " comes nearest to %s%%: ", target);
  hd_add_success(text, encounter, balance->side, false);
  hd_text_printf(text, " %s%s, with a death in %s of %ss. %s is %s.",
                 chance_at(summary, summary->of[HD_METRIC_WIN]).text,
                 hd_terms_of(encounter)->of_the_time,
                 chance_at(summary, summary->of[HD_METRIC_ANY_DEAD]).text, hd_trial_name(encounter),
                 summary->verdict.certainty == HD_UNKNOWN ? "The danger" : "That",
                 hd_verdict_text(summary->verdict));
  if (balance->widened) hd_text_add(text, " The range was widened to find it.");
}

static void add_near_miss(hd_text *text, const hd_balance *balance, int index) {
  const hd_tried_value *tried = &balance->values[index];
  add_value(text, balance, tried);
  hd_text_printf(text, " gives %s (%s)",
                 chance_at(&tried->summary, hd_tried_chance(balance, tried)).text,
                 hd_verdict_text(tried->summary.verdict));
}

static void add_miss(hd_text *text, const hd_balance *balance, const char *target) {
  int best = balance->best, beyond = balance->beyond;
  hd_text_printf(text, "No value %sgives %s%%: ", balance->interrupted ? "tried so far " : "",
                 target);
  if (beyond >= 0) {
    add_near_miss(text, balance, best < beyond ? best : beyond);
    hd_text_add(text, ", and ");
    add_near_miss(text, balance, best < beyond ? beyond : best);
    hd_text_add(text, ". One step is a long way here; another field may tune it more finely.");
    return;
  }
  hd_text_printf(
      text, "all from %s to %s fall %s it. At the nearest, ", balance->values[0].value.label,
      balance->values[balance->value_count - 1].value.label,
      hd_tried_chance(balance, &balance->values[best]) > balance->target ? "above" : "below");
  add_near_miss(text, balance, best);
  hd_text_add(text, ".");
  if (is_flat(balance))
    hd_text_add(text, " Over this range the field makes no difference beyond the noise.");
}

static void add_answer(const hd_printer *out, const hd_balance *balance) {
  hd_text answer = {0}, *text = &answer;
  const hd_encounter *encounter = balance->encounter;
  const hd_summary *summary = &balance->values[balance->best].summary;
  (balance->reached ? add_hit : add_miss)(text, balance, hd_decimal(100 * balance->target, 4).text);
  hd_add_study_cautions(text, encounter, balance->side,
                        encounter->journey ? summary->of[HD_METRIC_STRANDED]
                                           : summary->of[HD_METRIC_DRAW],
                        summary->trials);
  hd_flush_paragraph(out, 2, text);
}

static void add_values(const hd_printer *out, const hd_balance *balance) {
  const hd_encounter *encounter = balance->encounter;
  hd_metric_columns columns = {HD_BALANCE_STUDY, encounter, hd_can_live_at_zero(encounter)};
  for (int i = 0; i < balance->value_count; i++)
    columns.with_turned_back |=
        balance->values[i].summary.of[HD_METRIC_TURNED_BACK] >= HD_LEAST_TURNING_BACK;
  hd_table table = {"r", true};
  hd_cell(&table, "%s", balance->path.label);
  hd_cell(&table, "%s", hd_terms_of(encounter)->wins);
  hd_add_metric_cells(&table, columns, NULL, 0);
  hd_cell(&table, "%ss", hd_trial_name(encounter));
  hd_row(&table, "");
  for (int i = 0; i < balance->value_count; i++) {
    const hd_summary *summary = &balance->values[i].summary;
    hd_cell(&table, "%s", balance->values[i].value.label);
    hd_cell(&table, "%s", chance_at(summary, summary->of[HD_METRIC_WIN]).text);
    hd_add_metric_cells(&table, columns, summary, decimals_at(summary));
    hd_cell(&table, "%s", hd_grouped((int64_t)summary->trials).text);
    table.left_from = table.column;
    hd_cell(&table, "%s%s", hd_verdict_text(summary->verdict),
            i == balance->best && balance->reached ? hd_glyph(out, "  ◀", "  <") : "");
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

static void add_title(const hd_printer *out, const hd_balance *balance) {
  hd_add_run_title(out, balance->encounter, balance->trials, " in all", balance->interrupted,
                   balance->seed);
  hd_text_add(out->text, "\n\n");
}

static void add_search(const hd_printer *out, const hd_balance *balance) {
  add_values(out, balance);
  hd_text_add(out->text, "\n");
  hd_printf_paragraph(
      out,
      "Values far from the target get few %ss, so their figures are rough. If the chance both "
      "rises and falls over the range, this is the first crossing found; %s shows the whole.",
      hd_trial_name(balance->encounter), HD_WORDING("sweep", "a sweep"));
}

void hd_report_balance(const hd_printer *out, const hd_balance *balance) {
  add_title(out, balance);
  add_answer(out, balance);
  hd_text_add(out->text, "\n");
  add_search(out, balance);
  hd_report_study_assumptions(out, balance->encounter, balance->side);
}

void hd_html_balance(const hd_printer *out, const hd_balance *balance) {
  add_title(out, balance);
  hd_html_begin(out);
  hd_tags(out, "<div class=\"lead\">\n");
  add_answer(out, balance);
  hd_tags(out, "</div>\n");
  hd_html_warnings(out, balance->encounter);
  hd_html_section(out, "The values that were tried");
  add_search(out, balance);
  hd_html_section(out, "What this assumes");
  hd_report_study_assumptions(out, balance->encounter, balance->side);
  hd_html_encounter(out, "at the nearest value", balance->encounter);
}

static void json_value(hd_json *json, const hd_balance *balance, const hd_tried_value *tried) {
  hd_json_axis_value(json, "value", &tried->value);
  hd_json_metrics(json, HD_BALANCE_STUDY, balance->encounter, &tried->summary);
}

void hd_json_balance(hd_json *json, const hd_balance *balance) {
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "side", balance->encounter->sides[balance->side].name.text);
  hd_json_string(json, "path", balance->path.text);
  json_value(json, balance, &balance->values[balance->best]);
  hd_json_caveats(json, balance->encounter,
                  balance->values[balance->best].summary.of[HD_METRIC_DRAW]);
  hd_json_number(json, "target", balance->target);
  hd_json_flag(json, "reached", balance->reached);
  hd_json_flag(json, "widened", balance->widened);
  if (hd_json_open_if(json, "other_side", balance->beyond >= 0)) {
    json_value(json, balance, &balance->values[balance->beyond]);
    hd_json_close(json, "}");
  }
  hd_json_unsigned(json, "seed", balance->seed);
  hd_json_unsigned(json, balance->encounter->journey ? "journeys" : "fights", balance->trials);
  hd_json_flag(json, "interrupted", balance->interrupted);
  hd_json_open(json, "tried", "[");
  for (int i = 0; i < balance->value_count; i++) {
    hd_json_open(json, NULL, "{");
    json_value(json, balance, &balance->values[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_notes(json, balance->encounter);
  hd_json_close(json, "}");
}

void hd_csv_balance(hd_csv *csv, const hd_balance *balance) {
  hd_csv_text(csv, "%s", balance->path.text);
  hd_csv_metrics(csv, HD_BALANCE_STUDY, balance->encounter, NULL, false);
  hd_csv_plain(csv, "trials,verdict,nearest");
  hd_csv_metrics(csv, HD_BALANCE_STUDY, balance->encounter, NULL, true);
  hd_csv_row(csv, "verdict_text");
  HD_FOR_EACH (tried, balance->values, balance->value_count) {
    hd_csv_axis_value(csv, &tried->value);
    hd_csv_metrics(csv, HD_BALANCE_STUDY, balance->encounter, &tried->summary, false);
    hd_csv_number(csv, (double)tried->summary.trials);
    hd_csv_plain(csv, hd_verdict_name(tried->summary.verdict));
    hd_csv_plain(csv, tried == balance->values + balance->best ? "yes" : "no");
    hd_csv_metrics(csv, HD_BALANCE_STUDY, balance->encounter, &tried->summary, true);
    hd_csv_row(csv, hd_verdict_text(tried->summary.verdict));
  }
}
