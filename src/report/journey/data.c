/* The outcome of a journey as JSON and CSV. */
#include "report/journey/journey.h"

#include "report/fight/rules.h"
#include "report/fight/verdict.h"
#include "report/output/columns.h"

static const char *const leg_kinds[] = {
    [HD_MARCH] = "march", [HD_FIGHT] = "fight", [HD_HALT] = "halt"};
static const hd_column traveller_columns[] = {
    HD_COLUMN(hd_traveller_result, arrives), HD_COLUMN(hd_traveller_result, dies),
    HD_COLUMN(hd_traveller_result, harmed),  HD_COLUMN(hd_traveller_result, broken),
    HD_COLUMN(hd_traveller_result, frozen),  {0}};
static const hd_column leg_columns[] = {
    HD_COLUMN(hd_leg_result, reached),     HD_COLUMN(hd_leg_result, days),
    HD_COLUMN(hd_leg_result, damage),      {"any_dead", offsetof(hd_leg_result, any_dies)},
    HD_COLUMN(hd_leg_result, deaths),      HD_COLUMN(hd_leg_result, stranded),
    HD_COLUMN(hd_leg_result, turned_back), {0}};

static void json_summary(hd_json *json, const char *key, const hd_dist *dist) {
  hd_json_open(json, key, "{");
  hd_json_summary(json, dist);
  hd_json_close(json, "}");
}

static void json_causes(hd_json *json, const char *key, const double *by_cause) {
  hd_json_open(json, key, "{");
  for (int cause = HD_NO_CAUSE + 1; cause < HD_CAUSE_COUNT; cause++)
    hd_json_number(json, hd_cause_names[cause], by_cause[cause]);
  hd_json_close(json, "}");
}

static void json_traveller(hd_json *json, const hd_journey_result *result, int32_t index) {
  const hd_journey *journey = result->party->journey;
  const hd_traveller_result *own = &result->groups[index];
  hd_json_open_named(json, NULL, journey->groups[index].name.text);
  hd_json_whole(json, "count", journey->groups[index].count);
  hd_json_columns(json, traveller_columns, own);
  json_causes(json, "dies_of", own->dies_of);
  json_summary(json, "damage", own->damage);
  json_summary(json, "xp", own->xp);
  hd_json_dist(json, "levels", own->levels);
  hd_json_open(json, "if_it_arrives", "{");
  hd_json_number(json, "damage", own->damage_if);
  hd_json_number(json, "xp", own->xp_if);
  hd_json_number(json, "levels", own->levels_if);
  hd_json_close(json, "}");
  hd_json_numbers(json, "hp_by_day", own->hp_by_day, result->day_count);
  hd_json_numbers(json, "alive_by_day", own->alive_by_day, result->day_count);
  hd_json_numbers(json, "hp_by_leg", own->hp_by_leg, journey->leg_count);
  hd_json_close(json, "}");
}

static void json_leg(hd_json *json, const hd_leg *leg, const hd_leg_result *own) {
  hd_json_open(json, NULL, "{");
  hd_json_whole(json, "number", leg->number);
  hd_json_string(json, "name", leg->name.text);
  hd_json_string(json, "kind", leg_kinds[leg->kind]);
  hd_json_columns(json, leg_columns, own);
  hd_json_number(json, "unwon", own->unwon);
  hd_json_close(json, "}");
}

void hd_json_journey(hd_json *json, const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  hd_json_open_named(json, NULL, result->party->name.text);
  hd_json_unsigned(json, "trials", result->trials);
  hd_json_unsigned(json, "seed", result->seed);
  hd_json_flag(json, "interrupted", result->interrupted);
  hd_json_verdict(json, hd_journey_verdict(result));
  hd_json_caveats(json, result->party, 0);
  hd_json_number(json, "all_arrive", result->all_arrive);
  hd_json_interval(json, "all_arrive_ci", hd_wilson(result->all_arrive, result->trials));
  hd_json_number(json, "any_arrive", result->any_arrive);
  hd_json_number(json, "any_down", result->any_down);
  hd_json_number(json, "any_dead", result->any_dies);
  hd_json_number(json, "all_dead", result->all_die);
  hd_json_number(json, "stranded", result->stranded);
  hd_json_number(json, "turned_back", result->turned_back);
  json_causes(json, "deaths", result->deaths_of);
  hd_json_number(json, "any_sick", result->any_sick);
  hd_json_number(json, "any_hungry", result->any_hungry);
  hd_json_number(json, "any_thirsty", result->any_thirsty);
  hd_json_number(json, "food_foraged", result->foraged);
  hd_json_number(json, "food_bought", result->bought);
  hd_json_number(json, "unwon", result->unwon);
  hd_json_dist(json, "days", result->days);
  hd_json_number(json, "camp_days", result->camp_days);
  hd_json_numbers(json, "under_way", result->under_way, result->day_count);
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; i < journey->group_count; i++) json_traveller(json, result, i);
  hd_json_close(json, "]");
  hd_json_open(json, "legs", "[");
  for (int32_t i = 0; i < journey->leg_count; i++)
    json_leg(json, &journey->legs[i], &result->legs[i]);
  hd_json_close(json, "]");
  if (result->deadliest < 0)
    hd_json_null(json, "deadliest_leg");
  else
    hd_json_whole(json, "deadliest_leg", journey->legs[result->deadliest].number);
  hd_json_rules(json, "rules", &result->party->rules);
  hd_json_notes(json, result->party);
  hd_json_close(json, "}");
}

void hd_csv_travellers(hd_csv *csv, const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  hd_csv_plain(csv, "name,count");
  hd_csv_headings(csv, traveller_columns);
  hd_csv_plain(csv, "damage,xp,levels,damage_if_it_arrives,xp_if_it_arrives,levels_if_it_arrives");
  for (int cause = HD_NO_CAUSE + 1; cause < HD_CAUSE_COUNT; cause++)
    hd_csv_text(csv, "dies_of_%s", hd_cause_names[cause]);
  hd_csv_end_row(csv);
  for (int32_t i = 0; i < journey->group_count; i++) {
    const hd_traveller_result *own = &result->groups[i];
    const double means[] = {hd_dist_mean(own->damage),
                            hd_dist_mean(own->xp),
                            hd_dist_mean(own->levels),
                            own->damage_if,
                            own->xp_if,
                            own->levels_if};
    hd_csv_text(csv, "%s", journey->groups[i].name.text);
    hd_csv_number(csv, journey->groups[i].count);
    hd_csv_columns(csv, traveller_columns, own, hd_csv_number);
    for (size_t j = 0; j < sizeof means / sizeof *means; j++) hd_csv_number(csv, means[j]);
    for (int cause = HD_NO_CAUSE + 1; cause < HD_CAUSE_COUNT; cause++)
      hd_csv_number(csv, own->dies_of[cause]);
    hd_csv_end_row(csv);
  }
}

void hd_csv_legs(hd_csv *csv, const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  hd_csv_plain(csv, "number,name,kind");
  hd_csv_headings(csv, leg_columns);
  hd_csv_end_row(csv);
  for (int32_t i = 0; i < journey->leg_count; i++) {
    hd_csv_number(csv, journey->legs[i].number);
    hd_csv_text(csv, "%s", journey->legs[i].name.text);
    hd_csv_plain(csv, leg_kinds[journey->legs[i].kind]);
    hd_csv_columns(csv, leg_columns, &result->legs[i], hd_csv_number);
    hd_csv_end_row(csv);
  }
}

void hd_csv_days(hd_csv *csv, const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  hd_csv_plain(csv, "day,under_way");
  for (int32_t i = 0; i < journey->group_count; i++)
    hd_csv_text(csv, "%s hp", journey->groups[i].name.text);
  hd_csv_end_row(csv);
  for (int32_t day = 0; day < result->day_count; day++) {
    hd_csv_number(csv, day);
    hd_csv_chance(csv, result->under_way[day]);
    for (int32_t i = 0; i < journey->group_count; i++)
      hd_csv_number(csv, result->groups[i].hp_by_day[day]);
    hd_csv_end_row(csv);
  }
}
