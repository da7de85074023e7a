/* The table of the studies' figures, and how each is taken from a result. */
#include "study/metrics.h"

#include <math.h>

const hd_metric_info hd_metrics[HD_METRIC_COUNT] = {
    [HD_METRIC_WIN] = {"win", 1, .measure = HD_WINS},
    [HD_METRIC_DRAW] = {"draw", 5, HD_IS_CHANCE, HD_FOR_FIGHTS,
                        .omitted_by = {[HD_BALANCE_STUDY] = true, [HD_COMPARE_STUDY] = true}},
    [HD_METRIC_ANY_DOWN] = {"any_down", 2, .measure = HD_ANY_DROPS, .trails = true,
                            .fight_heading = "drops to 0"},
    [HD_METRIC_ANY_DEAD] = {"any_dead", 3, .measure = HD_ANY_DIES, .fight_heading = "a death"},
    [HD_METRIC_ALL_DEAD] = {"all_dead", 4, .measure = HD_ALL_DIE,
                            .omitted_by = {[HD_BALANCE_STUDY] = true}},
    [HD_METRIC_ROUNDS] = {"rounds", 6, HD_IS_MEAN, HD_FOR_FIGHTS, HD_ROUNDS,
                          .fight_heading = "rounds"},
    [HD_METRIC_ALL_ARRIVE] = {"all_arrive", 0, HD_IS_CHANCE, HD_FOR_JOURNEYS, HD_WINS},
    [HD_METRIC_ANY_ARRIVE] = {"any_arrive", 7, HD_IS_CHANCE, HD_FOR_JOURNEYS, HD_ANY_ARRIVES,
                              .journey_heading = "none do", .inverted = true},
    [HD_METRIC_STRANDED] = {"stranded", 8, HD_IS_CHANCE, HD_FOR_JOURNEYS, HD_ENDS_STRANDED},
    [HD_METRIC_DAYS] = {"days", 9, HD_IS_COST, HD_FOR_JOURNEYS, .cost = HD_DAYS_TAKEN,
                        .journey_heading = "days", .title = "Days to arrive", .unit = "day",
                        .sweep_verb = "It takes", .compare_verb = "it takes"},
    [HD_METRIC_HP_LOST] = {"damage", 10, HD_IS_COST, HD_FOR_JOURNEYS, .cost = HD_HP_LOST,
                           .journey_heading = "hp lost",
                           .title = "Hit points lost by each who arrives", .unit = "hit point",
                           .sweep_verb = "Each who arrives loses", .compare_verb = "each loses"},
    [HD_METRIC_XP] = {"xp", 11, HD_IS_COST, HD_FOR_JOURNEYS, .cost = HD_XP_EARNED,
                      .journey_heading = "experience"},
    [HD_METRIC_TURNED_BACK] = {"turned_back", 12, HD_IS_CHANCE, HD_FOR_JOURNEYS, HD_TURNS_BACK,
                               .journey_heading = "turn back"}};

bool hd_study_reports(hd_study study, const hd_encounter *encounter, hd_metric metric) {
  const hd_metric_info *info = &hd_metrics[metric];
  return !info->omitted_by[study] &&
         info->applies != (encounter->journey ? HD_FOR_FIGHTS : HD_FOR_JOURNEYS);
}

hd_summary hd_fight_summary(const hd_result *result, int32_t side) {
  return (hd_summary){result->trials,
                      hd_result_verdict(result, side),
                      {[HD_METRIC_WIN] = result->sides[side].win,
                       [HD_METRIC_DRAW] = result->draw,
                       [HD_METRIC_ANY_DOWN] = result->sides[side].any_down,
                       [HD_METRIC_ANY_DEAD] = result->sides[side].any_dead,
                       [HD_METRIC_ALL_DEAD] = result->sides[side].all_dead,
                       [HD_METRIC_ROUNDS] = hd_dist_mean(result->rounds)}};
}

hd_summary hd_journey_summary(const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  double arrivals = 0, hp = 0, xp = 0;
  for (int32_t i = 0; i < journey->group_count; i++) {
    const hd_traveller_result *group = &result->groups[i];
    double count = journey->groups[i].count * group->arrives;
    if (count <= 0) continue;
    arrivals += count;
    hp += count * group->damage_if;
    xp += count * group->xp_if;
  }
  return (hd_summary){result->trials,
                      hd_journey_verdict(result),
                      {[HD_METRIC_WIN] = result->all_arrive,
                       [HD_METRIC_ANY_DOWN] = result->any_down,
                       [HD_METRIC_ANY_DEAD] = result->any_dies,
                       [HD_METRIC_ALL_DEAD] = result->all_die,
                       [HD_METRIC_ALL_ARRIVE] = result->all_arrive,
                       [HD_METRIC_ANY_ARRIVE] = result->any_arrive,
                       [HD_METRIC_STRANDED] = result->stranded,
                       [HD_METRIC_TURNED_BACK] = result->turned_back,
                       [HD_METRIC_DAYS] = result->days ? hd_dist_mean(result->days) : NAN,
                       [HD_METRIC_HP_LOST] = arrivals > 0 ? hp / arrivals : NAN,
                       [HD_METRIC_XP] = arrivals > 0 ? xp / arrivals : NAN}};
}
