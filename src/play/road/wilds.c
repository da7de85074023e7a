/* What a campaign keeps of the wilds between one `travel` and the next. */
#include "play/road/road.h"

#include "base/words.h"
#include "document/data.h"

#include <math.h>

static hd_hardship hardship_of(const hd_creature_record *record) {
  return (hd_hardship){record->fatigue, record->hunger, record->thirst, record->sick};
}

static void put_hardship(const hd_creature_record *record, hd_hardship hardship) {
  HD_SET(record, fatigue, hardship.fatigue);
  HD_SET(record, hunger, hardship.hunger);
  HD_SET(record, thirst, hardship.thirst);
  HD_SET(record, sick, hardship.sick);
}

void hd_command_pass_days(hd_command *cmd, int32_t days) {
  for (int32_t i = 0; days && i < cmd->scene.encounter->creature_count; i++) {
    hd_hardship hardship = hardship_of(hd_command_record(cmd, i));
    hd_rest_in_safety(&hardship, days, hardship.fatigue);
    put_hardship(hd_command_record(cmd, i), hardship);
  }
  if (days) HD_SET(cmd->campaign->table, days, cmd->scene.day + days);
  HD_CLEAR(cmd->campaign->road, night_is_due);
}

static double amount_of(const json_t *supplies, const char *key) {
  return fmax(0, fmin(HD_FARTHEST_LEG, json_number_value(json_object_get(supplies, key))));
}

hd_supplies hd_stored_supplies(const hd_road_record *road) {
  const json_t *kept = road->supplies;
  return (hd_supplies){{amount_of(kept, "food"), amount_of(kept, "water")},
                       amount_of(kept, "room"),
                       json_is_true(json_object_get(kept, "at_a_haven")),
                       json_is_true(json_object_get(kept, "at_water")),
                       json_is_true(json_object_get(kept, "by_water"))};
}

/* A season that is typed again goes on, unless it is over. */
void hd_load_wilds(hd_command *cmd, const hd_node *leg, bool same_season,
                   hd_journey_run *journey_run) {
  const hd_road_record *road = cmd->campaign->road;
  const hd_journey *journey = journey_run->itinerary->party->journey;
  journey_run->supplies = hd_stored_supplies(road);
  for (int32_t who = 0; who < journey->size; who++)
    journey_run->hardships[who] = hardship_of(hd_command_record(cmd, who));
  int64_t gone = (int64_t)cmd->scene.day - road->season_began;
  if (*road->season && hd_is_key(hd_data_at(leg, "season")->text, road->season) &&
      (same_season || gone < journey->road->season_days))
    journey_run->season_gone = hd_within(gone, 0, INT32_MAX / 2);
}

static void store_season(hd_command *cmd, const hd_node *typed, const hd_journey_run *journey_run) {
  const hd_road_record *road = cmd->campaign->road;
  const hd_road *tables = journey_run->itinerary->party->journey->road;
  const hd_leg *leg = journey_run->leg;
  int32_t day = journey_run->season_gone + journey_run->day;
  const char *climate = hd_data_at(typed, "climate")->text;
  if (*climate) HD_SET(road, climate, climate);
  if (!leg->seasons->name) return;
  HD_SET(road, season, hd_season_on(tables, leg, day)->name);
  HD_SET(road, season_began,
         cmd->scene.day + journey_run->day - (leg->season_day + day) % tables->season_days);
}

static double rounded(double number) { return round(100 * number) / 100; }

void hd_store_wilds(hd_command *cmd, const hd_node *leg, const hd_journey_run *journey_run) {
  const hd_road_record *road = cmd->campaign->road;
  const hd_supplies *supplies = &journey_run->supplies;
  const hd_leg *walked = journey_run->leg;
  for (int32_t who = 0; who < journey_run->itinerary->party->journey->size; who++)
    put_hardship(hd_command_record(cmd, who), journey_run->traveller_statuses[who].dead
                                                  ? (hd_hardship){0}
                                                  : journey_run->hardships[who]);
  if (supplies->room > 0)
    HD_SET_DOCUMENT(road, supplies,
                    json_pack("{sf sf sf sb sb sb}", "food", rounded(supplies->days[HD_RATIONS]),
                              "water", rounded(supplies->days[HD_DRINK]), "room", supplies->room,
                              "at_a_haven", supplies->at_a_haven, "at_water", supplies->at_water,
                              "by_water", supplies->by_water));
  if (hd_is_in_the_wilds(walked)) store_season(cmd, leg, journey_run);
  if (hd_is_a_haven(walked))
    HD_CLEAR(road, terrain);
  else if (walked->terrain)
    HD_SET(road, terrain, walked->terrain->name.text);
}
