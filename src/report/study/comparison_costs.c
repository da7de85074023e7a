/* What the variants of a journey do to its days, hit points and experience. */
#include "report/study/comparison.h"

#include <math.h>
#include <stdio.h>

hd_short_text hd_cost_difference_text(const hd_printer *out, hd_measure measure) {
  double reach = measure.ci.high - measure.delta;
  if (isnan(measure.delta)) return (hd_short_text){"-"};
  if (measure.delta == 0 && reach == 0) return (hd_short_text){"0"};
  int decimals = reach > 0 && reach < 0.095 ? 2 : 1;
  hd_short_text string = hd_signed_text(measure.delta, decimals), delta = string;
  if (reach != 0)
    snprintf(string.text, sizeof string.text, "%.16s %.4s%.16s", delta.text,
             hd_glyph(out, "±", "+/-"),
             isnan(reach) ? "?" : hd_fixed(fmax(0.01, reach), decimals).text);
  return string;
}

/* The variant that changes this cost most, or NULL if none does by more than the noise. A deadlier
 * variant's saving does not count, since those whom it would cost most do not arrive. */
static const hd_variant *greatest_change(const hd_comparison *comparison, hd_metric cost) {
  const hd_variant *most = NULL;
  double change = HD_LEAST_COST_SHOWN;
  for (int32_t i = 1; i < comparison->count; i++) {
    hd_measure own = hd_variant_metric(&comparison->variants[i], cost);
    if (own.delta < 0 && comparison->variants[i].of[HD_WINS].ci.high < 0) continue;
    if (hd_is_noise(own) || fabs(own.delta) < change) continue;
    most = &comparison->variants[i];
    change = fabs(own.delta);
  }
  return most;
}

void hd_add_cost_headline(hd_text *text, const hd_comparison *comparison) {
  const hd_variant *named = NULL;
  for (hd_metric cost = 0; cost < HD_METRIC_COUNT; cost++) {
    if (!hd_is_charted_cost(comparison->variants->encounter, cost)) continue;
    const hd_variant *most = greatest_change(comparison, cost);
    if (!most) continue;
    double delta = hd_variant_metric(most, cost).delta;
    if (most == named)
      hd_text_add(text, " and ");
    else
      hd_text_printf(text, "%sith %s, ", named ? "; w" : "W", most->name.label);
    hd_text_printf(text, "%s %s %s %ss", hd_metrics[cost].compare_verb,
                   hd_cost_text(cost, fabs(delta)).text, delta > 0 ? "more" : "fewer",
                   hd_metrics[cost].unit);
    named = most;
  }
  if (named) hd_text_add(text, ".");
}

/* The headings, if `variant` is NULL. */
static void add_row(hd_table *table, const hd_printer *out, const hd_comparison *comparison,
                    const hd_variant *variant) {
  hd_cell(table, "%s", variant ? hd_variant_label(comparison, variant) : "");
  for (hd_metric cost = 0; cost < HD_METRIC_COUNT; cost++) {
    if (hd_metrics[cost].kind != HD_IS_COST) continue;
    hd_measure measure = hd_variant_metric(variant ? variant : comparison->variants, cost);
    hd_cell(table, "%s",
            variant ? hd_cost_text(cost, measure.mean).text : hd_metrics[cost].journey_heading);
    if (hd_is_charted_cost(comparison->variants->encounter, cost))
      hd_cell(table, "%s",
              !variant                          ? "change"
              : variant == comparison->variants ? ""
                                                : hd_cost_difference_text(out, measure).text);
  }
  hd_end_row(table);
}

void hd_report_costs(const hd_printer *out, const hd_comparison *comparison) {
  hd_table table = {"lr", true};
  add_row(&table, out, comparison, NULL);
  for (int32_t i = 0; i < comparison->count; i++)
    add_row(&table, out, comparison, &comparison->variants[i]);
  hd_table_print(&table, out);
  hd_text_add(out->text, "\n");
}
