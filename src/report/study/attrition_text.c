/* Attrition as text and as a chart. */
#include "report/study/attrition.h"

#include "report/dice/roll.h"
#include "report/output/table.h"

#include <math.h>

enum { MOST_ROWS = 24 };

static void add_heading(hd_text *text, const hd_attrition *attrition) {
  hd_text_printf(text, "%s%% to hit for ", hd_decimal(100 * attrition->attack->chance, 4).text);
  hd_add_dice(text, attrition->attack->damage->dice);
  hd_text_add(text, ", against ");
  hd_add_dice(text, attrition->victim->hp.dice);
  hd_text_add(text, " hp");
  if (attrition->victim->hiding)
    hd_text_printf(text, ", hidden by %s", hd_hiding_names[attrition->victim->hiding]);
}

void hd_attrition_chart(hd_chart *chart, const hd_attrition *attrition, int points) {
  const hd_dist *needed = attrition->attacks_to_kill;
  hd_text heading = {0};
  add_heading(&heading, attrition);
  chart->title = hd_chart_words(chart, "%s", hd_text_string(&heading));
  chart->failed |= heading.failed;
  hd_text_free(&heading);
  chart->x_label = "attacks made";
  chart->y_label = "Chance of a kill";
  hd_chart_span(chart, 0, needed ? hd_dist_percentile(needed, 0.995) + 1 : 1, points);
  hd_series *series = hd_chart_series(chart, "killed");
  if (!needed) return;
  for (int i = 0; i < chart->point_count; i++)
    series->chances[i] = 1 - hd_dist_at_least(needed, i * chart->step + 1);
  chart->mark_at = hd_dist_percentile(needed, 0.5);
  chart->mark = hd_chart_words(chart, "median: %s attack%s", hd_grouped(chart->mark_at).text,
                               hd_plural((double)chart->mark_at));
}

static void add_kill(const hd_printer *out, const hd_attrition *attrition) {
  const hd_dist *needed = attrition->attacks_to_kill;
  if (!needed) {
    hd_text_add(out->text, "  These attacks can never kill.\n");
    return;
  }
  int64_t median = hd_dist_percentile(needed, 0.5);
  hd_text_printf(out->text,
                 "  A kill takes %s attack%s at the median and %s on average; most take %s.\n\n",
                 hd_grouped(median).text, hd_plural((double)median),
                 hd_decimal(hd_dist_mean(needed), 2).text, hd_usual_range(needed).text);
  hd_chart chart = {0};
  hd_attrition_chart(&chart, attrition, HD_TERMINAL_POINTS);
  hd_chart_print(out, &chart);
  hd_arena_free(&chart.arena);
}

/* If an attack can miss, any number of them can, however small that chance comes out. */
static hd_short_text survival_text(const hd_attrition *attrition, double chance) {
  return hd_exact_percent(attrition->attack->chance < 1 ? fmax(chance, HD_TINY) : chance);
}

static void add_survival(const hd_printer *out, const hd_attrition *attrition) {
  hd_table table = hd_headed_table("r", "attacks|mean damage|most deal|survive|mean hp left");
  HD_FOR_EACH (after, attrition->after, attrition->after_count) {
    hd_cell(&table, "%s", hd_grouped(after->attacks).text);
    hd_cell(&table, "%s", hd_decimal(hd_dist_mean(after->damage), 2).text);
    hd_cell(&table, "%s", hd_usual_range(after->damage).text);
    hd_cell(&table, "%s", survival_text(attrition, after->survive).text);
    hd_cell(&table, "%s", after->hp_left ? hd_decimal(after->mean_hp_left, 1).text : "");
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

/* The share of the cohort that began in `row` and survives, or that is left in it. */
static double share_in(const hd_attrition *attrition, const hd_survival *after, bool left,
                       hd_span row) {
  const hd_dist *dist = left ? after->hp_left : attrition->victim->hp.dist;
  double share = 0, whole = 0;
  for (size_t i = 0; dist && i < dist->count && dist->values[i] <= row.high; i++) {
    if (dist->values[i] < row.low) continue;
    whole += dist->chances[i];
    share += dist->chances[i] * (left ? 1 : after->survive_by_hp[i]);
  }
  return left || whole == 0 ? share : share / whole;
}

static void add_cohort(const hd_printer *out, const hd_attrition *attrition, bool left) {
  const hd_dist *hp = attrition->victim->hp.dist;
  bool whole = hp->max - hp->min < MOST_ROWS;
  int64_t first = whole ? hp->values[0] : hd_dist_percentile(hp, 1e-4);
  int64_t last = whole ? hp->values[hp->count - 1] : hd_dist_percentile(hp, 1 - 1e-4);
  if (left) first = 1;
  int64_t step = (last - first) / MOST_ROWS + 1;
  hd_text_printf(out->text, "\n  %s%s%s\n", HD_BOLD(out),
                 left ? "The share of all who are alive, by the hit points they have left"
                      : "The share who survive, by the hit points they began with",
                 HD_PLAIN(out));
  hd_table table = {"r", true};
  hd_cell(&table, "hp");
  for (size_t i = 0; i < attrition->after_count; i++)
    hd_cell(&table, "after %s", hd_grouped(attrition->after[i].attacks).text);
  hd_end_row(&table);
  for (hd_span row = {first, first + step - 1}; row.low <= last;
       row.low += step, row.high += step) {
    if (!left && hd_dist_at_least(hp, row.low) == hd_dist_at_least(hp, row.high + 1)) continue;
    hd_cell(&table, step > 1 ? "%s to %s" : "%s", hd_grouped(row.low).text,
            hd_grouped(row.high).text);
    HD_FOR_EACH (after, attrition->after, attrition->after_count) {
      double share = share_in(attrition, after, left, row);
      hd_cell(&table, "%s",
              (left && after->hp_left ? hd_exact_percent(share) : survival_text(attrition, share))
                  .text);
    }
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

void hd_report_attrition(const hd_printer *out, const hd_attrition *attrition) {
  hd_text_add(out->text, HD_BOLD(out));
  add_heading(out->text, attrition);
  hd_text_printf(out->text, "%s%sexact\n\n", HD_PLAIN(out), HD_DOT(out));
  add_kill(out, attrition);
  if (hd_is_paper(attrition->victim->hiding)) hd_add_paragraph(out, 2, HD_PAPER_WARNING);
  if (attrition->stuns) hd_report_stun(out, &attrition->stun_odds);
  if (!attrition->after_count) return;
  hd_text_add(out->text, "\n");
  add_survival(out, attrition);
  bool has_points = attrition->after->survive_by_hp != NULL;
  if (has_points && attrition->victim->hp.dist->count > 1) add_cohort(out, attrition, false);
  if (has_points) add_cohort(out, attrition, true);
  hd_text_add(out->text,
              "\n  Damage is all that is dealt, deaths aside. \"Most\" is the middle 80%.\n");
}
