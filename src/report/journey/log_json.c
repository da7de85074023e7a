/* The log of a journey as JSON, with an object for each event. */
#include "report/journey/log.h"

#include "model/harm.h"

static void json_details(hd_journey_log *log, const hd_journey_event *event) {
  static const char *const ends[] = {
      [HD_UNDER_WAY] = "",        [HD_ARRIVED] = "arrived",       [HD_ALL_DEAD] = "all dead",
      [HD_STRANDED] = "stranded", [HD_BROKEN_OFF] = "broken off", [HD_TURNED_BACK] = "turned back"};
  static const char *const rests[] = {[HD_SHORT_REST] = "short",
                                      [HD_DAY_OF_REST] = "days",
                                      [HD_DAY_AT_AN_INN] = "inn",
                                      [HD_LONG_REST] = "long"};
  hd_json *json = &log->json;
  hd_journey_event_kind kind = event->kind;
  if (kind == HD_LEG_BEGINS) hd_json_string(json, "name", event->leg->name.text);
  if (event->meeting) hd_json_string(json, "name", event->meeting->name.text);
  if (kind == HD_HARM_BEFALLS || kind == HD_HEALER_HEALS || kind == HD_SICKNESS_STRIKES ||
      kind == HD_THE_ROAD_KILLS || kind == HD_LEVEL_IS_GAINED)
    hd_json_whole(json, "who", event->who);
  if (event->weather) hd_json_string(json, "weather", event->weather->name.text);
  if (event->need) hd_json_string(json, "reason", hd_need_names[event->need]);
  if (event->season) hd_json_string(json, "season", event->season);
  if (kind == HD_THEY_BUY) hd_json_whole(json, "days", event->number);
  if (kind == HD_LEVEL_IS_GAINED) hd_json_whole(json, "level", event->number);
  if (kind == HD_THE_ROAD_KILLS)
    hd_json_string(json, "cause", hd_cause_names[event->hardships[event->who].died_of]);
  if (kind == HD_DAY_PASSES) {
    hd_json_number(json, "miles", event->miles);
  } else if (kind == HD_HARM_BEFALLS) {
    hd_json_string(json, "harm", hd_harm_names[event->harm]);
    hd_json_whole(json, "hours", event->number);
  } else if (kind == HD_HEALER_HEALS) {
    hd_json_whole(json, "healer", event->healer);
    hd_json_string(json, "name", event->remedy ? event->remedy->text : NULL);
    hd_json_whole(json, "healed", event->number);
    hd_json_whole(json, "mended", event->mended);
  } else if (kind == HD_FIGHT_IS_OVER) {
    hd_json_string(json, "outcome", event->who < 0 ? "draw" : event->who ? "lost" : "won");
    hd_json_whole(json, "rounds", event->number);
  } else if (kind == HD_PARTY_RESTS) {
    const char *rest = event->camped ? "camp" : rests[event->rest_kind];
    hd_json_string(json, "rest", rest ? rest : "");
    hd_json_whole(json, "days", event->number);
  } else if (kind == HD_JOURNEY_ENDS) {
    hd_json_string(json, "outcome", ends[event->end]);
  }
}

void hd_journey_log_json(void *context, const hd_journey_event *event) {
  static const char *const names[] = {[HD_LEG_BEGINS] = "leg",
                                      [HD_DAY_PASSES] = "day",
                                      [HD_HARM_BEFALLS] = "harm",
                                      [HD_HEALER_HEALS] = "healing",
                                      [HD_FOES_APPEAR] = "meeting",
                                      [HD_FIGHT_IS_OVER] = "fight",
                                      [HD_PARTY_RESTS] = "rest",
                                      [HD_JOURNEY_ENDS] = "end",
                                      [HD_SICKNESS_STRIKES] = "sickness",
                                      [HD_THE_ROAD_KILLS] = "death",
                                      [HD_THEY_BUY] = "market",
                                      [HD_SEASON_TURNS] = "season",
                                      [HD_LEVEL_IS_GAINED] = "level",
                                      [HD_THEY_TURN_BACK] = "turn back"};
  hd_journey_log *log = context;
  hd_json *json = &log->json;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "event", names[event->kind]);
  hd_json_whole(json, "day", event->day);
  hd_json_whole(json, "leg", event->leg->number);
  json_details(log, event);
  if (event->supplies->room > 0) {
    hd_json_number(json, "food_days", event->supplies->days[HD_RATIONS]);
    hd_json_number(json, "water_days", event->supplies->days[HD_DRINK]);
  }
  if (event->kind != HD_HEALER_HEALS) hd_json_open(json, "party", "[");
  for (int32_t who = 0; event->kind != HD_HEALER_HEALS && who < log->party->journey->size; who++) {
    hd_traveller_status status = event->traveller_statuses[who];
    hd_json_open_named(json, NULL, hd_traveller(log->party, who)->name.text);
    hd_json_string(json, "status", status.dead ? "dead" : status.down ? "down" : "standing");
    hd_json_whole(json, "hp", status.hp);
    hd_json_whole(json, "max_hp", status.full);
    const hd_hardship *hardship = &event->hardships[who];
    hd_json_whole(json, "fatigue", hardship->fatigue);
    hd_json_whole(json, "hunger", hardship->hunger);
    hd_json_whole(json, "thirst", hardship->thirst);
    hd_json_flag(json, "sick", hardship->sick > 0);
    hd_json_string(json, "died_of", hd_cause_names[hardship->died_of]);
    if (event->damage) hd_json_whole(json, "damage", event->damage[who]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, event->kind == HD_HEALER_HEALS ? "}" : "]}");
}
