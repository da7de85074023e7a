/* What the variants of a journey do to its days, hit points and experience. */
#include "report/study/comparison.h"

#include <math.h>
#include <stdio.h>

hd_short hd_cost_difference_text(const hd_page *page, hd_measure measure) {
  double reach = measure.ci.high - measure.delta;
  if (isnan(measure.delta)) return (hd_short){"-"};
  if (measure.delta == 0 && reach == 0) return (hd_short){"0"};
  int decimals = reach > 0 && reach < 0.095 ? 2 : 1;
  hd_short out = hd_signed_text(measure.delta, decimals), delta = out;
  if (reach != 0)
    snprintf(out.text, sizeof out.text, "%.16s %.4s%.16s", delta.text, hd_sign(page, "±", "+/-"),
             isnan(reach) ? "?" : hd_signed_text(fmax(0.01, reach), decimals).text + 1);
  return out;
}

/* NULL if none moves it by more than the noise. What a deadlier variant saves is no news, since
 * those whom it would cost most do not arrive. */
static const hd_variant *chief_mover(const hd_comparison *comparison, hd_cost cost) {
  const hd_variant *most = NULL;
  for (int32_t i = 1; i < comparison->count; i++) {
    hd_measure own = comparison->variants[i].costs[cost];
    if (own.delta < 0 && comparison->variants[i].of[HD_WINS].ci.high < 0) continue;
    if (!hd_is_noise(own) &&
        fabs(own.delta) >= (most ? fabs(most->costs[cost].delta) : HD_LEAST_COST_SHOWN))
      most = &comparison->variants[i];
  }
  return most;
}

void hd_add_cost_headline(hd_text *text, const hd_comparison *comparison) {
  static const char *const verbs[] = {[HD_DAYS_TAKEN] = "it takes", [HD_HP_LOST] = "each loses"};
  const hd_variant *told = NULL;
  for (hd_cost cost = HD_DAYS_TAKEN; cost <= HD_HP_LOST; cost++) {
    const hd_variant *most = chief_mover(comparison, cost);
    if (!most) continue;
    double delta = most->costs[cost].delta;
    if (most == told)
      hd_text_add(text, " and ");
    else
      hd_text_printf(text, "%sith %s, ", told ? "; w" : "W", most->name.label);
    hd_text_printf(text, "%s %s %s %ss", verbs[cost], hd_cost_text(cost, fabs(delta)).text,
                   delta > 0 ? "more" : "fewer", hd_costs[cost].unit);
    told = most;
  }
  if (told) hd_text_add(text, ".");
}

void hd_report_costs(const hd_page *page, const hd_comparison *comparison) {
  hd_table table = {"lr", true};
  hd_row(&table, "|days|change|hp lost|change|experience");
  for (int32_t i = 0; i < comparison->count; i++) {
    const hd_variant *variant = &comparison->variants[i];
    hd_cell(&table, "%s", hd_variant_label(comparison, variant));
    for (hd_cost cost = 0; cost < HD_COST_COUNT; cost++) {
      hd_cell(&table, "%s", hd_cost_text(cost, variant->costs[cost].mean).text);
      if (cost != HD_XP_EARNED)
        hd_cell(&table, "%s", i ? hd_cost_difference_text(page, variant->costs[cost]).text : "");
    }
    hd_end_row(&table);
  }
  hd_table_print(&table, page);
  hd_text_add(page->text, "\n");
}
