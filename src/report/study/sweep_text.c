/* A sweep as text and as HTML. */
#include "report/study/sweep.h"

#include "report/fight/rules.h"
#include "report/output/html.h"
#include "study/sweep/notes.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_ROWS = 40, MOST_OPEN_ROWS = 50, MOST_STRETCHES = 8 };

static double error_of(const hd_summary *point) {
  return hd_margin_of_error(point->of[HD_METRIC_WIN], point->trials);
}

void hd_add_sweep_size(hd_text *text, const hd_sweep *sweep) {
  uint64_t fewest = UINT64_MAX, most = 0;
  int count = 0;
  HD_FOR_EACH (p, sweep->points, sweep->point_count) {
    count += p->trials > 0;
    if (p->trials && p->trials < fewest) fewest = p->trials;
    if (p->trials > most) most = p->trials;
  }
  hd_text_printf(text, "%s point%s of ", hd_grouped(count).text, hd_plural(count));
  if (fewest < most) hd_text_printf(text, "%s to ", hd_grouped((int64_t)fewest).text);
  hd_text_printf(text, "%s %s%s%s", hd_grouped((int64_t)most).text, hd_trial_name(sweep->encounter),
                 hd_plural((double)most), sweep->interrupted ? ", stopped early" : "");
}

static void add_extremes(hd_text *text, const hd_sweep *sweep) {
  const hd_summary *best = NULL, *worst = NULL;
  HD_FOR_EACH (p, sweep->points, sweep->point_count) {
    if (p->trials && (!best || p->of[HD_METRIC_WIN] > best->of[HD_METRIC_WIN])) best = p;
    if (p->trials && (!worst || p->of[HD_METRIC_WIN] <= worst->of[HD_METRIC_WIN])) worst = p;
  }
  if (!best || !worst) return;
  hd_add_success(text, sweep->encounter, sweep->side, true);
  hd_text_printf(text, " %s%s", hd_sampled_percent(best->of[HD_METRIC_WIN], best->trials, 1).text,
                 hd_terms_of(sweep->encounter)->of_the_time);
  if (best != worst && best->of[HD_METRIC_WIN] == worst->of[HD_METRIC_WIN]) {
    hd_text_add(text, " at every point: the changes made no difference to that.");
    return;
  }
  hd_text_add(text, best == worst ? " (" : " at best (");
  hd_add_point_name(text, sweep, (int)(best - sweep->points));
  if (best != worst) {
    hd_text_printf(text, ") and %s at worst (",
                   hd_sampled_percent(worst->of[HD_METRIC_WIN], worst->trials, 1).text);
    hd_add_point_name(text, sweep, (int)(worst - sweep->points));
  }
  hd_text_add(text, ").");
  if (best != worst &&
      best->of[HD_METRIC_WIN] - worst->of[HD_METRIC_WIN] < error_of(best) + error_of(worst))
    hd_text_add(text, " Their margins of error overlap, so the difference may be noise.");
}

/* "It takes from 12.0 days (rest_at=25%) to 19.5 (rest_at=75%)." */
static void add_cost_extremes(hd_text *text, const hd_sweep *sweep, hd_metric cost) {
  hd_plot plot;
  bool moves = hd_cost_plot(sweep, cost, &plot);
  if (plot.high < HD_LEAST_COST_SHOWN) return;
  const double ends[] = {plot.low, plot.high};
  hd_text_add(text, hd_metrics[cost].sweep_verb);
  if (!moves)
    hd_text_printf(text, " about %s %ss. ", hd_cost_text(cost, plot.high).text,
                   hd_metrics[cost].unit);
  for (int end = 0; moves && end < 2; end++) {
    int point = 0;
    while (hd_plot_value(&plot, &sweep->points[point]) != ends[end]) point++;
    hd_text_printf(text, " %s %s ", end ? "to" : "from", hd_cost_text(cost, ends[end]).text);
    if (!end) hd_text_printf(text, "%ss ", hd_metrics[cost].unit);
    hd_text_add(text, "(");
    hd_add_point_name(text, sweep, point);
    hd_text_add(text, end ? "). " : ")");
  }
}

static bool changes_verdict(const hd_summary *point) {
  return hd_verdict_index(point->verdict) != hd_verdict_index(point[-1].verdict);
}

/* "It is easy at 4, risky from 5 to 7." False if the verdicts lie in no such order. */
static bool add_stretches(hd_text *text, const hd_sweep *sweep) {
  const hd_summary *points = sweep->points;
  const hd_axis_value *values = sweep->axes->values;
  int count = 1;
  for (int i = 1; i < sweep->point_count; i++) count += changes_verdict(&points[i]);
  if (sweep->axis_count > 1 || sweep->interrupted || count > MOST_STRETCHES ||
      !hd_axis_is_scale(sweep->axes))
    return false;
  for (int first = 0, last = 0; first < sweep->point_count; first = ++last) {
    while (last + 1 < sweep->point_count && !changes_verdict(&points[last + 1])) last++;
    hd_text_printf(text, "%s%s %s %s", first ? ", " : "It is ",
                   hd_verdict_text(points[first].verdict), last > first ? "from" : "at",
                   values[first].label);
    if (last > first) hd_text_printf(text, " to %s", values[last].label);
  }
  return true;
}

static void add_verdict_counts(hd_text *text, const hd_sweep *sweep) {
  int counts[HD_VERDICT_COUNT] = {0};
  for (int i = 0; i < sweep->point_count; i++)
    counts[hd_verdict_index(sweep->points[i].verdict)] += sweep->points[i].trials > 0;
  for (int i = 0, printed = 0; i < HD_VERDICT_COUNT; i++) {
    if (!counts[i]) continue;
    if (!printed) hd_text_printf(text, "Of these %ss", hd_trial_name(sweep->encounter));
    printed++;
    hd_text_printf(text, ", %s %s %s", hd_grouped(counts[i]).text, counts[i] == 1 ? "is" : "are",
                   hd_verdict_text(hd_verdict_at(i)));
  }
}

static void add_answer(const hd_printer *out, const hd_sweep *sweep) {
  hd_text text = {0};
  add_extremes(&text, sweep);
  hd_add_study_cautions(&text, sweep->encounter, sweep->side, 0, sweep->points->trials);
  hd_flush_paragraph(out, 2, &text);
  if (!add_stretches(&text, sweep)) add_verdict_counts(&text, sweep);
  hd_text_add(&text, ".");
  hd_flush_paragraph(out, 2, &text);
  for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++)
    if (hd_is_charted_cost(sweep->encounter, metric)) add_cost_extremes(&text, sweep, metric);
  hd_flush_paragraph(out, 2, &text);
}

static void add_row(hd_table *table, const hd_printer *out, const hd_sweep *sweep,
                    hd_metric_columns columns, int index) {
  const hd_summary *point = &sweep->points[index];
  bool bound = point->of[HD_METRIC_WIN] <= 0 || point->of[HD_METRIC_WIN] >= 1;
  for (int axis = 0; axis < sweep->axis_count; axis++)
    hd_cell(table, "%s", hd_point_value(sweep, index, axis)->label);
  hd_cell(table, "%s", hd_sampled_percent(point->of[HD_METRIC_WIN], point->trials, 1).text);
  hd_cell(table, "%s%s%s%s", out->markup ? HD_FAINT(out) : "",
          bound ? "" : hd_glyph(out, "±", "+/-"),
          bound ? "" : hd_decimal(fmax(100 * error_of(point), 0.1), 1).text,
          out->markup ? HD_PLAIN(out) : "");
  hd_add_metric_cells(table, columns, point, 0);
  hd_cell(table, "%s", hd_verdict_text(point->verdict));
  hd_end_row(table);
}

/* One row in every `stride`, and the last. */
static void add_table(const hd_printer *out, const hd_sweep *sweep, int stride) {
  hd_metric_columns columns = {HD_SWEEP_STUDY, sweep->encounter,
                               hd_can_live_at_zero(sweep->encounter)};
  HD_FOR_EACH (point, sweep->points, sweep->point_count)
    columns.with_turned_back |= point->of[HD_METRIC_TURNED_BACK] >= HD_LEAST_TURNING_BACK;
  hd_table table = {sweep->axis_count == 1 ? "lrlr" : "llrlr", true};
  for (int axis = 0; axis < sweep->axis_count; axis++)
    hd_cell(&table, "%s", sweep->axes[axis].label);
  hd_cell(&table, "%s", hd_terms_of(sweep->encounter)->wins);
  hd_cell(&table, "%s", "");
  hd_add_metric_cells(&table, columns, NULL, 0);
  hd_row(&table, "verdict");
  for (int i = 0; i < sweep->point_count; i++)
    if (sweep->points[i].trials && (i % stride == 0 || i + 1 == sweep->point_count))
      add_row(&table, out, sweep, columns, i);
  hd_table_print(&table, out);
  if (stride > 1)
    hd_printf_paragraph(out, "One value in %d%s", stride,
                        HD_WORDING("; --csv has them all.", " is listed."));
}

static void add_assumptions(const hd_printer *out, const hd_sweep *sweep) {
  double widest = 0.001;
  HD_FOR_EACH (p, sweep->points, sweep->point_count)
    if (p->trials) widest = fmax(widest, error_of(p));
  hd_printf_paragraph(out,
                      "Each chance of %s is known to %s%s or better (95%% intervals). All points "
                      "use the same seed. What follows holds unless the sweep changes it.",
                      hd_terms_of(sweep->encounter)->winning, hd_glyph(out, "±", "+/-"),
                      hd_decimal(100 * widest, 1).text);
  hd_report_study_assumptions(out, sweep->encounter, sweep->side);
}

static void add_title(const hd_printer *out, const hd_sweep *sweep) {
  hd_add_title(out, sweep->encounter);
  hd_text_add(out->text, HD_DOT(out));
  hd_add_sweep_size(out->text, sweep);
  hd_text_printf(out->text, "%sseed %" PRIu64 "\n\n", HD_DOT(out), sweep->seed);
}

void hd_report_sweep(const hd_printer *out, const hd_sweep *sweep) {
  add_title(out, sweep);
  add_answer(out, sweep);
  hd_text_add(out->text, "\n");
  hd_sweep_print_chart(out, sweep);
  hd_text_add(out->text, "\n");
  if (sweep->axis_count == 1) {
    add_table(out, sweep, hd_stride(sweep->point_count, MOST_ROWS));
    hd_text_add(out->text, "\n");
  }
  add_assumptions(out, sweep);
}

void hd_html_sweep(const hd_printer *out, const hd_sweep *sweep) {
  add_title(out, sweep);
  hd_html_begin(out);
  hd_tags(out, "<div class=\"lead\">\n");
  add_answer(out, sweep);
  hd_tags(out, "</div>\n");
  hd_html_warnings(out, sweep->encounter);
  hd_text svg = {0};
  hd_sweep_svg(&svg, sweep);
  hd_html_picture(out, &svg);
  hd_text_free(&svg);
  hd_html_section(out, "Point by point");
  /* A long table starts folded away, so that what follows it can be found. */
  bool folded = sweep->point_count > MOST_OPEN_ROWS;
  if (folded) hd_tags(out, "<details><summary>Show the table</summary>\n");
  add_table(out, sweep, 1);
  if (folded) hd_tags(out, "</details>\n");
  hd_html_section(out, "What this assumes");
  add_assumptions(out, sweep);
  if (sweep->interrupted)
    hd_printf_paragraph(
        out, "It was stopped early.%s",
        HD_WORDING(" The command below runs it to the end, so its figures will differ a little.",
                   ""));
  hd_html_encounter(out, "before the sweep changes it", sweep->encounter);
}
