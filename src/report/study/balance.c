#include "report/study/balance.h"

#include "report/fight/rules.h"
#include "report/fight/verdict.h"
#include "report/output/html.h"
#include "report/study/study.h"

#include <math.h>

static int decimals_at(const hd_summary *point) { return point->trials < 10000 ? 0 : 1; }

static hd_short chance_at(const hd_summary *point, double chance) {
  return hd_sampled_percent(chance, point->trials, decimals_at(point));
}

static bool is_flat(const hd_balance *balance) {
  double low = 0, high = 1;
  HD_FOR_EACH (probe, balance->probes, balance->probe_count) {
    hd_interval interval = hd_wilson(hd_probe_chance(balance, probe), probe->point.trials);
    low = fmax(low, interval.low);
    high = fmin(high, interval.high);
  }
  return balance->probe_count > 1 && low <= high;
}

static void add_answer(const hd_page *page, const hd_balance *balance) {
  hd_text answer = {0}, *text = &answer;
  const hd_probe *best = &balance->probes[balance->best];
  const hd_encounter *encounter = balance->encounter;
  const hd_summary *point = &best->point;
  hd_short target = hd_decimal(100 * balance->target, 4);
  if (!balance->reached)
    hd_text_printf(text, "No value %s gives %s%%: all fall %s it. The nearest is ",
                   balance->interrupted ? "tried so far" : "in this range", target.text,
                   hd_probe_chance(balance, best) > balance->target ? "above" : "below");
  hd_text_printf(text, "%s%s%s", balance->path.label, balance->sign, best->value.label);
  if (balance->reached) hd_text_printf(text, " comes nearest to %s%%", target.text);
  hd_text_add(text, ": ");
  hd_add_success(text, encounter, balance->side, false);
  hd_text_printf(text, " %s%s, with a death in %s of %ss. %s is %s.",
                 chance_at(point, point->of[HD_METRIC_WIN]).text,
                 hd_terms_of(encounter)->of_the_time,
                 chance_at(point, point->of[HD_METRIC_ANY_DEAD]).text, hd_trial_name(encounter),
                 point->verdict.certainty == HD_UNKNOWN ? "The danger" : "That",
                 hd_verdict_text(point->verdict));
  if (balance->reached && fabs(hd_probe_chance(balance, best) - balance->target) > 0.05)
    hd_text_add(text, " One step is a long way here; another field may tune it more finely.");
  if (!balance->reached && is_flat(balance))
    hd_text_add(text, " Over this range the field makes no difference beyond the noise.");
  hd_add_study_cautions(text, encounter, balance->side,
                        encounter->journey ? point->of[HD_METRIC_STRANDED]
                                           : point->of[HD_METRIC_DRAW],
                        point->trials);
  hd_flush_paragraph(page, 2, text);
}

static void add_probes(const hd_page *page, const hd_balance *balance) {
  const hd_encounter *encounter = balance->encounter;
  hd_metric_columns columns = {HD_BALANCE_STUDY, encounter, hd_can_live_at_zero(encounter)};
  hd_table table = {"r", true};
  hd_cell(&table, "%s", balance->path.label);
  hd_cell(&table, "%s", hd_terms_of(encounter)->wins);
  hd_add_metric_cells(&table, columns, NULL, 0);
  hd_cell(&table, "%ss", hd_trial_name(encounter));
  hd_row(&table, "");
  for (int i = 0; i < balance->probe_count; i++) {
    const hd_summary *point = &balance->probes[i].point;
    hd_cell(&table, "%s", balance->probes[i].value.label);
    hd_cell(&table, "%s", chance_at(point, point->of[HD_METRIC_WIN]).text);
    hd_add_metric_cells(&table, columns, point, decimals_at(point));
    hd_cell(&table, "%s", hd_grouped((int64_t)point->trials).text);
    table.left_from = table.column;
    hd_cell(&table, "%s%s", hd_verdict_text(point->verdict),
            i == balance->best ? hd_sign(page, "  ◀", "  <") : "");
    hd_end_row(&table);
  }
  hd_table_print(&table, page);
}

static void add_title(const hd_page *page, const hd_balance *balance) {
  hd_add_run_title(page, balance->encounter, balance->trials, " in all", balance->interrupted,
                   balance->seed);
  hd_text_add(page->text, "\n\n");
}

static void add_search(const hd_page *page, const hd_balance *balance) {
  add_probes(page, balance);
  hd_text_add(page->text, "\n");
  hd_printf_paragraph(
      page,
      "Values far from the target get few %ss, so their figures are rough. If the chance both "
      "rises and falls over the range, this is the first crossing found; %s shows the whole.",
      hd_trial_name(balance->encounter), HD_WORDING("sweep", "a sweep"));
}

void hd_report_balance(const hd_page *page, const hd_balance *balance) {
  add_title(page, balance);
  add_answer(page, balance);
  hd_text_add(page->text, "\n");
  add_search(page, balance);
  hd_report_study_assumptions(page, balance->encounter, balance->side);
}

void hd_html_balance(const hd_page *page, const hd_balance *balance) {
  add_title(page, balance);
  hd_html_begin(page);
  hd_tags(page, "<div class=\"lead\">\n");
  add_answer(page, balance);
  hd_tags(page, "</div>\n");
  hd_html_warnings(page, balance->encounter);
  hd_html_section(page, "The values that were tried");
  add_search(page, balance);
  hd_html_section(page, "What this assumes");
  hd_report_study_assumptions(page, balance->encounter, balance->side);
  hd_html_encounter(page, "at the nearest value", balance->encounter);
}

static void json_probe(hd_json *json, const hd_balance *balance, const hd_probe *probe) {
  hd_json_axis_value(json, "value", &probe->value);
  hd_json_metrics(json, HD_BALANCE_STUDY, balance->encounter, &probe->point);
}

void hd_json_balance(hd_json *json, const hd_balance *balance) {
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "side", balance->encounter->sides[balance->side].name.text);
  hd_json_string(json, "path", balance->path.text);
  json_probe(json, balance, &balance->probes[balance->best]);
  hd_json_caveats(json, balance->encounter,
                  balance->probes[balance->best].point.of[HD_METRIC_DRAW]);
  hd_json_number(json, "target", balance->target);
  hd_json_flag(json, "reached", balance->reached);
  hd_json_unsigned(json, "seed", balance->seed);
  hd_json_unsigned(json, balance->encounter->journey ? "journeys" : "fights", balance->trials);
  hd_json_flag(json, "interrupted", balance->interrupted);
  hd_json_open(json, "tried", "[");
  for (int i = 0; i < balance->probe_count; i++) {
    hd_json_open(json, NULL, "{");
    json_probe(json, balance, &balance->probes[i]);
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
  HD_FOR_EACH (probe, balance->probes, balance->probe_count) {
    hd_csv_axis_value(csv, &probe->value);
    hd_csv_metrics(csv, HD_BALANCE_STUDY, balance->encounter, &probe->point, false);
    hd_csv_number(csv, (double)probe->point.trials);
    hd_csv_plain(csv, hd_verdict_name(probe->point.verdict));
    hd_csv_plain(csv, probe == balance->probes + balance->best ? "yes" : "no");
    hd_csv_metrics(csv, HD_BALANCE_STUDY, balance->encounter, &probe->point, true);
    hd_csv_row(csv, hd_verdict_text(probe->point.verdict));
  }
}
