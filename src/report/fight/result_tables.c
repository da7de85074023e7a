/* A fight's result as a chart and as CSV. */
#include "report/fight/result.h"

#include "base/words.h"

#include <math.h>

enum { LONGEST_NAME = 40 };

void hd_result_chart(hd_chart *chart, const hd_result *result, int points) {
  const hd_encounter *encounter = result->encounter;
  /* Up to where all but a few of the fights that are ever won have been. */
  int64_t last = hd_dist_percentile(result->rounds, 0.995 * (1 - result->draw));
  hd_chart_span(chart, 0, result->draw < 1 ? last + 1 : (int64_t)result->rounds->max, points);
  chart->title = hd_chart_words(chart, "%s: who has won by when", encounter->name.label);
  chart->x_label = "rounds fought";
  chart->y_label = "Chance of having won";
  for (int32_t side = 0; side < encounter->side_count && side < HD_MOST_SERIES - 1; side++) {
    hd_series *series = hd_chart_series(chart, encounter->sides[side].name.label);
    for (int i = 0; i < chart->point_count; i++)
      series->chances[i] = hd_won_by(&result->sides[side], i * chart->step);
  }
  if (encounter->side_count > chart->series_count)
    chart->x_label =
        hd_chart_words(chart, "rounds fought (the first %d sides only)", chart->series_count);
  hd_series *gap = hd_chart_series(
      chart, hd_chart_words(chart, "%s minus %s", chart->series[0].name, chart->series[1].name));
  if (hd_width(gap->name) > LONGEST_NAME) gap->name = "the first minus the second";
  gap->dashed = true;
  for (int i = 0; i < chart->point_count; i++)
    gap->chances[i] = chart->series[0].chances[i] - chart->series[1].chances[i];
}

void hd_csv_sides(hd_csv *csv, const hd_result *result) {
  hd_csv_plain(
      csv, "side,win,win_low,win_high,draw,any_dead,all_dead,days_to_mend,trials,seed,any_down");
  hd_csv_end_row(csv);
  for (int32_t i = 0; i < result->encounter->side_count; i++) {
    const hd_side_result *side = &result->sides[i];
    const double chances[] = {side->win,    side->win_ci.low, side->win_ci.high,
                              result->draw, side->any_dead,   side->all_dead};
    hd_csv_text(csv, "%s", result->encounter->sides[i].name.text);
    for (size_t j = 0; j < sizeof chances / sizeof *chances; j++) hd_csv_chance(csv, chances[j]);
    hd_csv_number(csv, side->days_to_mend);
    hd_csv_number(csv, result->exact ? NAN : (double)result->trials);
    hd_csv_plain(csv, "");
    if (!result->exact) hd_text_printf(csv->text, "%llu", (unsigned long long)result->seed);
    hd_csv_chance(csv, side->any_down);
    hd_csv_end_row(csv);
  }
}

void hd_csv_fates(hd_csv *csv, const hd_result *result) {
  hd_csv_plain(csv, "name,side,count,standing,down,dead,fled,dies,bleeding,injured,unconscious,hp_"
                    "left,dealt,taken,healed");
  hd_csv_end_row(csv);
  for (int32_t i = 0; i < result->encounter->creature_count; i++) {
    const hd_creature *creature = &result->encounter->creatures[i];
    const hd_creature_result *fate = &result->creatures[i];
    const double chances[] = {fate->standing, fate->down,     fate->dead,    fate->fled,
                              fate->dies,     fate->bleeding, fate->injured, fate->unconscious};
    hd_csv_text(csv, "%s", creature->name.text);
    hd_csv_text(csv, "%s", result->encounter->sides[creature->side].name.text);
    hd_csv_number(csv, creature->count);
    for (size_t j = 0; j < sizeof chances / sizeof *chances; j++) hd_csv_chance(csv, chances[j]);
    hd_csv_number(csv, fate->standing > 0 ? fate->hp_left : NAN);
    hd_csv_number(csv, fate->dealt);
    hd_csv_number(csv, fate->taken);
    hd_csv_number(csv, fate->healed);
    hd_csv_end_row(csv);
  }
}

void hd_csv_spent(hd_csv *csv, const hd_result *result) {
  hd_csv_plain(csv, "creature,side,kind,name,mean");
  hd_csv_end_row(csv);
  for (int32_t i = 0; i < result->encounter->creature_count; i++) {
    const hd_creature *creature = &result->encounter->creatures[i];
    for (int32_t j = 0; j < creature->abilities.action_count + creature->abilities.pool_count;
         j++) {
      hd_csv_text(csv, "%s", creature->name.text);
      hd_csv_text(csv, "%s", result->encounter->sides[creature->side].name.text);
      hd_csv_plain(csv, j < creature->abilities.action_count ? "action" : "pool");
      hd_csv_text(csv, "%s", hd_counter_name(&creature->abilities, j)->text);
      hd_csv_number(csv, result->creatures[i].spent[j]);
      hd_csv_end_row(csv);
    }
  }
}

void hd_csv_rounds(hd_csv *csv, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  hd_csv_plain(csv, "round,ends");
  for (int32_t i = 0; i < encounter->side_count; i++)
    hd_csv_text(csv, "won by %s", encounter->sides[i].name.text);
  hd_csv_end_row(csv);
  for (int64_t round = 1; round <= result->rounds->values[result->rounds->count - 1]; round++) {
    hd_csv_number(csv, (double)round);
    hd_csv_chance(csv, hd_dist_chance(result->rounds, round));
    for (int32_t i = 0; i < encounter->side_count; i++)
      hd_csv_chance(csv, hd_won_by(&result->sides[i], round));
    hd_csv_end_row(csv);
  }
}
