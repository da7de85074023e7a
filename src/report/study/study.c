#include "report/study/study.h"

#include "report/fight/result.h"
#include "report/fight/verdict.h"
#include "report/journey/journey.h"

#include <math.h>
#include <stdio.h>

const hd_cost_terms hd_costs[HD_COST_COUNT] = {
    [HD_DAYS_TAKEN] = {"days", "days", "Days to arrive", "day"},
    [HD_HP_LOST] = {"damage", "hp lost", "Hit points lost by each who arrives", "hit point"},
    [HD_XP_EARNED] = {"xp", "experience", "Experience for each who arrives", "point"}};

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

hd_short hd_signed_text(double number, int decimals) {
  hd_short out;
  snprintf(out.text, sizeof out.text, "%+.*f", decimals, number);
  return hd_with_point(out);
}

hd_short hd_cost_text(hd_cost cost, double mean) {
  hd_short out = {"-"};
  if (isnan(mean)) return out;
  if (cost == HD_XP_EARNED || mean >= 1000) return hd_grouped(llround(mean));
  snprintf(out.text, sizeof out.text, "%.1f", mean);
  return hd_with_point(out);
}

hd_short hd_point_chance(const hd_point *point, double chance, int decimals) {
  return hd_chance_text(&(hd_result){.trials = point->trials}, chance, decimals);
}

void hd_add_study_cautions(hd_text *text, const hd_encounter *encounter, int32_t side,
                           double undecided, uint64_t trials) {
  hd_add_caveats(text, encounter);
  if (!encounter->journey) {
    hd_add_cautions(text, encounter, side, undecided, trials);
    return;
  }
  if (undecided >= 0.01)
    hd_text_printf(text, " The party is stranded in %s of the journeys.",
                   hd_chance_text(&(hd_result){.trials = trials}, undecided, 0).text);
  if (trials < HD_FEWEST_TO_JUDGE) hd_text_add(text, " These are too few journeys to tell.");
}

void hd_report_study_assumptions(const hd_page *page, const hd_encounter *encounter, int32_t side) {
  if (!encounter->journey) {
    hd_report_assumptions(page, &(hd_result){.encounter = encounter, .subject = side});
    return;
  }
  hd_add_paragraph(
      page, 2,
      "Days are the mean of the journeys in which anyone arrives. Hit points lost and "
      "experience are means for one who arrives, so a deadlier road can seem cheaper.");
  hd_report_journey_assumptions(page, encounter);
}

void hd_add_outcome_headings(hd_table *table, const hd_encounter *encounter, const char *death) {
  if (!encounter->journey) {
    if (hd_can_live_at_zero(encounter)) hd_cell(table, "drops to 0");
    hd_cell(table, "%s", death);
    hd_cell(table, "rounds");
    return;
  }
  hd_cell(table, "none do");
  for (hd_cost cost = 0; cost < HD_COST_COUNT; cost++) hd_cell(table, "%s", hd_costs[cost].heading);
}

void hd_add_outcome_cells(hd_table *table, const hd_encounter *encounter, const hd_point *point,
                          int decimals) {
  if (!encounter->journey) {
    if (hd_can_live_at_zero(encounter))
      hd_cell(table, "%s", hd_point_chance(point, point->any_down, decimals).text);
    hd_cell(table, "%s", hd_point_chance(point, point->any_dead, decimals).text);
    hd_cell(table, "%s", hd_decimal(point->rounds, 1).text);
    return;
  }
  hd_cell(table, "%s", hd_point_chance(point, 1 - point->any_arrive, decimals).text);
  for (hd_cost cost = 0; cost < HD_COST_COUNT; cost++)
    hd_cell(table, "%s", hd_cost_text(cost, point->costs[cost]).text);
}

void hd_json_arrivals(hd_json *json, const hd_point *point) {
  hd_json_number(json, "all_arrive", point->win);
  hd_json_number(json, "any_arrive", point->any_arrive);
  hd_json_number(json, "stranded", point->stranded);
  for (hd_cost cost = 0; cost < HD_COST_COUNT; cost++)
    hd_json_number(json, hd_costs[cost].key, point->costs[cost]);
}

void hd_csv_arrivals(hd_csv *csv, const hd_point *point) {
  hd_csv_chance(csv, point->win);
  hd_csv_chance(csv, point->any_arrive);
  hd_csv_chance(csv, point->stranded);
  for (hd_cost cost = 0; cost < HD_COST_COUNT; cost++) hd_csv_number(csv, point->costs[cost]);
}
