/* The parts of a day that are the same on every kind of leg. */
#include "journey/days.h"

#include <math.h>

#define A_HAIR 1e-9

enum { IDLE_DAYS = 30 }; /* beyond the time that mending takes */

void hd_journey_run_emit(void *context, const hd_journey_event *event) {
  const hd_journey_run *run = context;
  if (!run->listener || run->quiet) return;
  hd_journey_event whole = *event;
  whole.day = run->day;
  whole.leg = run->leg;
  whole.traveller_statuses = run->traveller_statuses;
  whole.hardships = run->hardships;
  whole.supplies = &run->supplies;
  run->listener(run->context, &whole);
}

/* Returns how many live. */
static int32_t blame_deaths(hd_journey_run *run) {
  int32_t living = 0;
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    hd_cause *cause = &run->hardships[who].died_of;
    bool dead = run->traveller_statuses[who].dead;
    *cause = !dead ? HD_NO_CAUSE : *cause ? *cause : run->danger;
    living += !dead;
  }
  return living;
}

bool hd_tell(hd_journey_run *run, const hd_journey_event *event) {
  if (!done(run, run->operations->get_statuses(run))) return false;
  blame_deaths(run);
  hd_journey_run_emit(run, event);
  return true;
}

bool hd_update_statuses(hd_journey_run *run) {
  return done(run, run->operations->get_statuses(run)) &&
         (blame_deaths(run) || break_off(run, HD_ALL_DEAD));
}

bool hd_recover(hd_journey_run *run, hd_rest_kind rest_kind, uint64_t seed) {
  run->event_seed = hd_mix(seed + FOR_HEALERS);
  bool goes_on = done(run, run->operations->recover(run, rest_kind)) && hd_update_statuses(run);
  bool grows = hd_is_in_the_wilds(run->leg) || run->leg->rest_kind == HD_DAY_AT_AN_INN;
  if (goes_on && grows && hd_includes_a_night(rest_kind) && run->operations->gain_levels)
    run->operations->gain_levels(run);
  return goes_on;
}

bool hd_meet(hd_journey_run *run, const hd_meeting *meeting, uint64_t seed, double share) {
  seed = hd_mix(seed + FOR_MEETINGS + (uint64_t)(meeting - run->leg->meetings) * GOLDEN);
  if (fraction_of(seed) >= meeting->chance * share) return true;
  hd_journey_event outcome = {HD_FIGHT_IS_OVER, .damage = run->damage, .meeting = meeting};
  if (!hd_update_statuses(run)) return false;
  hd_journey_run_emit(run, &(hd_journey_event){HD_FOES_APPEAR, .meeting = meeting});
  run->event_seed = hd_mix(seed);
  run->may_owe_a_camp = true;
  run->danger = HD_BY_A_FIGHT;
  return done(run, run->operations->meet(run, meeting, &outcome)) &&
         (!run->listener || hd_tell(run, &outcome)) && hd_recover(run, HD_BREATHER, seed);
}

bool hd_meet_wanderers(hd_journey_run *run, uint64_t seed, double share) {
  for (int32_t i = 0; i < run->leg->meeting_count; i++)
    if (!hd_meet(run, &run->leg->meetings[i], seed, share)) return false;
  return true;
}

bool hd_can_go_on(const hd_journey_run *run) {
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    const hd_traveller_status *p = &run->traveller_statuses[who];
    if (!p->dead && !p->down && (!p->lame || run->leg->kind != HD_MARCH || is_carried(run, who)))
      return true;
  }
  return false;
}

int64_t hd_health_of(const hd_journey_run *run) {
  int64_t health = 0;
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    const hd_traveller_status *p = &run->traveller_statuses[who];
    const hd_hardship *hardship = &run->hardships[who];
    if (!p->dead) health += (int64_t)p->hp + p->full - p->owed - hardship->fatigue - hardship->sick;
  }
  return health;
}

int32_t hd_most_idle_days(const hd_journey_run *run) {
  return IDLE_DAYS + hd_rule_number(&run->itinerary->party->rules, HD_RULE_MENDING_DAYS);
}

int32_t hd_quorum_of(const hd_journey_run *run) {
  int32_t small = journey_of(run)->road->small_party;
  return run->set_out <= small || run->leg->damage ? 1 : (run->set_out + small - 1) / small;
}

/* The weather goes by the date, so a party that sits out a storm sees the end of it. */
bool hd_dawn(hd_journey_run *run, hd_day *day) {
  const hd_road *road = journey_of(run)->road;
  const hd_season *before = run->season;
  const hd_season *season = hd_season_on(road, run->leg, run->day - 1 - run->calendar_began);
  double left =
      season->weather_count > 1 ? draw_for(hd_mix(run->seed + (uint64_t)run->day), FOR_WEATHER) : 0;
  int32_t i = 0;
  while (i + 1 < season->weather_count && (left -= season->weathers[i].chance) >= 0) i++;
  day->weather = season->weathers[i].weather;
  day->sky = day->weather - road->tables[HD_WEATHER].rows;
  day->share = 1;
  run->season = season;
  return before == season || !season->name || TELL(run, HD_SEASON_TURNS, .season = season->name);
}

/* The slowest traveller sets the pace. */
static double pace_of(const hd_journey_run *run, const hd_day *day) {
  const hd_road *road = journey_of(run)->road;
  const double *paces = compiled_leg_of(run)->paces;
  double pace = INFINITY;
  int32_t lame = 0, failing = 0, quorum = hd_quorum_of(run);
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    const hd_traveller_status *p = &run->traveller_statuses[who];
    if (p->dead) continue;
    double own = paces[who];
    if (!is_carried(run, who)) {
      lame += p->down | p->lame;
      failing += day->load && (run->hardships[who].sick || weariness_of(run, who) >= 1);
      if (day->load) own += day->load->pace;
    }
    if (own < pace) pace = own;
  }
  if (pace < road->least) pace = road->least;
  if (day->searching) pace *= road->foraging_pace;
  return pace * (lame >= quorum ? road->lame_pace : failing >= quorum ? road->spent_pace : 1);
}

/* Nobody stops for the night because the land changes, but they do to board or leave a ship. */
static bool march_goes_on(const hd_journey_run *run) {
  const hd_journey *journey = journey_of(run);
  const hd_leg *leg = run->leg;
  ptrdiff_t at = leg - journey->legs;
  if (at == (run->returning ? compiled_leg_of(run)->first : journey->leg_count - 1)) return false;
  const hd_leg *next = run->returning ? leg - 1 : leg + 1;
  return hd_is_in_the_wilds(leg) && hd_is_in_the_wilds(next) && leg->miles > 0 && next->miles > 0 &&
         leg->terrain->nonstop == next->terrain->nonstop;
}

double hd_cover_ground(hd_journey_run *run, hd_day *day) {
  bool by_miles = run->leg->miles > 0;
  double distance = by_miles ? compiled_leg_of(run)->miles[day->sky] * pace_of(run, day) : 1;
  double time = 1 - run->day_gone, reach = distance * time;
  bool ends_early = reach > run->miles_left + A_HAIR;
  day->share = ends_early ? run->miles_left / distance : time;
  day->goes_on = ends_early && march_goes_on(run);
  run->day_gone = day->goes_on ? run->day_gone + day->share : 0;
  run->miles_left = reach + A_HAIR >= run->miles_left ? 0 : run->miles_left - reach;
  return by_miles ? distance * day->share : 0;
}
