/* Takes a party through the legs of a journey, and through the days that are not in the wilds. */
#include "journey/days.h"

#include <assert.h>
#include <string.h>

static bool anyone_is_low(const hd_journey_run *run) {
  bool low = false;
  for (int32_t who = 0; who < journey_of(run)->size; who++) low |= run->traveller_statuses[who].low;
  return low;
}

static bool all_are_whole(const hd_journey_run *run) {
  bool whole = true;
  HD_FOR_EACH (p, run->traveller_statuses, journey_of(run)->size) whole &= p->dead | p->whole;
  return whole;
}

/* Where camps are long rests, so are days at an inn. */
static hd_rest_kind rest_for(const hd_journey_run *run, hd_rest_kind rest_kind) {
  return journey_of(run)->camp == HD_LONG_REST ? HD_LONG_REST : rest_kind;
}

static bool rest_a_day(hd_journey_run *run, hd_rest_kind rest_kind, uint64_t seed) {
  const hd_road *road = journey_of(run)->road;
  int32_t days = rest_kind == HD_DAY_AT_AN_INN ? road->inn_days : 1;
  if (!begin_day(run)) return false;
  for (int32_t who = 0; who < journey_of(run)->size; who++)
    hd_rest_in_safety(&run->hardships[who], days,
                      hd_daily_recovery(road, &run->traveller_statuses[who]));
  hd_recover(run, rest_for(run, rest_kind), seed);
  return end_day(run);
}

static bool camp(hd_journey_run *run) {
  const hd_journey *journey = journey_of(run);
  if (journey->rest_at == HD_NEVER_CAMPS) return break_off(run, HD_STRANDED);
  int32_t first = run->day, idle = 0;
  run->quiet = true;
  for (int64_t before = INT64_MIN; !all_are_whole(run) || !hd_can_go_on(run);) {
    int64_t health = hd_health_of(run);
    idle = health == before ? idle + 1 : 0;
    before = health;
    if (idle >= hd_most_idle_days(run)) break_off(run, HD_STRANDED);
    if (run->end || !rest_a_day(run, journey->camp, seed_for(run, -run->day - 1))) break;
  }
  run->quiet = false;
  run->camped += run->day - first;
  hd_journey_run_emit(run, &(hd_journey_event){HD_PARTY_RESTS, .number = run->day - first,
                                               .rest_kind = journey->camp, .camped = true});
  return !run->end;
}

static bool take_own_damage(hd_journey_run *run, uint64_t seed) {
  hd_day day = {seed};
  if (!hd_dawn(run, &day)) return false;
  double miles = hd_cover_ground(run, &day);
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    uint32_t bits = (uint32_t)hd_mix(seed + run->itinerary->names[who]);
    run->damage[who] = run->traveller_statuses[who].dead ? 0
                       : run->operations->roll ? run->operations->roll(run, who, run->leg->damage)
                                               : hd_cdf_draw(risk_of(run, &day, who)->damage, bits);
  }
  run->danger = HD_BY_THE_ROAD;
  if (!done(run, run->operations->suffer(run)) ||
      !TELL(run, HD_DAY_PASSES, .weather = day.weather, .miles = miles, .damage = run->damage) ||
      !hd_meet_wanderers(run, seed, day.share))
    return false;
  run->may_owe_a_camp = false;
  return hd_recover(run, HD_NIGHT, seed);
}

static bool march_with_own_damage(hd_journey_run *run) {
  for (int32_t day = 0; run->miles_left > 0; day++) {
    if (((run->may_owe_a_camp && anyone_is_low(run)) || !hd_can_go_on(run)) && !camp(run))
      return false;
    if (!begin_day(run)) return false;
    take_own_damage(run, seed_for(run, day));
    if (!end_day(run)) return false;
    bool ahead = run->miles_left > 0 || run->leg->road_follows;
    /* Nobody camps at the door of an inn, or on the eve of a long rest. */
    run->may_owe_a_camp =
        run->miles_left == 0 && ahead &&
        (run->leg[1].rest_kind == HD_DAY_AT_AN_INN || run->leg[1].rest_kind == HD_LONG_REST);
    if (ahead && !run->may_owe_a_camp && anyone_is_low(run) && !camp(run)) return false;
  }
  return true;
}

static bool stop_to_rest(hd_journey_run *run) {
  const hd_leg *leg = run->leg;
  int32_t first = run->day;
  if (leg->rest_kind == HD_SHORT_REST)
    return TELL(run, HD_PARTY_RESTS, .rest_kind = leg->rest_kind) &&
           hd_recover(run, leg->rest_kind, seed_for(run, 0));
  run->quiet = true;
  for (int32_t day = 0; day < leg->days; day++)
    if (!rest_a_day(run, leg->rest_kind, seed_for(run, day))) break;
  run->quiet = false;
  hd_journey_run_emit(run, &(hd_journey_event){HD_PARTY_RESTS, .number = run->day - first,
                                               .rest_kind = leg->rest_kind});
  return !run->end;
}

static bool rest_in_the_wilds(hd_journey_run *run) {
  while (run->miles_left > 0) {
    hd_day day = {seed_for(run, (int32_t)run->miles_left--)};
    if (!begin_day(run) || !hd_dawn(run, &day) ||
        !hd_camp_in_the_wilds(run, &day, HD_NO_NEED, rest_for(run, run->leg->rest_kind)))
      return false;
  }
  return true;
}

/* A rest that is a camp at the end of a march has that march's seasons, and its calendar. */
static void enter_leg(hd_journey_run *run, const hd_season **seasons) {
  const hd_leg *leg = run->leg;
  if (!leg->terrain) return;
  if (leg->seasons != *seasons) {
    run->calendar_began = (leg->own_season ? run->day - (run->day_gone > 0) : 0) - run->season_gone;
    int32_t gone = run->day - run->calendar_began;
    run->season = hd_season_on(journey_of(run)->road, leg, gone ? gone - 1 : 0);
  }
  *seasons = leg->seasons;
  run->miles_left = leg->miles + leg->days;
}

static bool walk_leg(hd_journey_run *run) {
  const hd_leg *leg = run->leg;
  if (hd_is_in_the_wilds(leg) && run->miles_left > 0) hd_stock_up(run);
  hd_journey_run_emit(run, &(hd_journey_event){HD_LEG_BEGINS});
  if (run->night_is_due && leg == journey_of(run)->legs && !hd_recover(run, HD_NIGHT, ~run->seed))
    return false;
  if (leg->kind == HD_HALT) return leg->terrain ? rest_in_the_wilds(run) : stop_to_rest(run);
  if (leg->kind == HD_FIGHT)
    return (hd_can_go_on(run) || camp(run)) && hd_meet(run, leg->meetings, seed_for(run, 0), 1);
  return leg->damage ? march_with_own_damage(run) : hd_cross_the_wilds(run);
}

/* The way back is over the same land, but for its fights and rests. */
static void go_back(hd_journey_run *run, const hd_season **seasons) {
  const hd_leg *turned = run->leg, *first = journey_of(run)->legs + compiled_leg_of(run)->first;
  double left = run->miles_left;
  run->end = HD_UNDER_WAY;
  run->returning = true;
  for (ptrdiff_t i = turned - first; i >= 0 && !run->end; i--) {
    run->leg = first + i;
    if (run->leg->kind != HD_MARCH) continue;
    enter_leg(run, seasons);
    if (run->leg == turned) run->miles_left -= left;
    hd_cross_the_wilds(run);
  }
  run->leg = turned;
  if (!run->end) run->end = HD_TURNED_BACK;
}

static void begin(hd_journey_run *run) {
  const hd_journey *journey = journey_of(run);
  run->leg = journey->legs;
  run->day = run->camped = run->camp_days = run->set_out = run->set_out_fit = 0;
  run->miles_left = run->day_gone = run->foraged = run->bought = 0;
  run->end = HD_UNDER_WAY;
  run->danger = HD_NO_CAUSE;
  run->may_owe_a_camp = run->resumes;
  run->returning = run->went_hungry = run->went_thirsty = run->fell_sick = false;
  if (!run->resumes) {
    run->supplies = (hd_supplies){0};
    memset(run->hardships, 0, (size_t)journey->size * sizeof *run->hardships);
  }
  if (hd_update_statuses(run)) end_day(run);
  HD_FOR_EACH (p, run->traveller_statuses, journey->size) {
    run->set_out += !p->dead;
    run->set_out_fit += !p->dead && !p->lame;
  }
  run->danger = HD_BY_A_FIGHT; /* the wounds that they set out with */
}

hd_journey_end hd_journey_run_walk(hd_journey_run *run) {
  const hd_journey *journey = journey_of(run);
  const hd_season *seasons = NULL;
  assert(journey->size <= HD_MOST_TRAVELLERS);
  begin(run);
  for (int32_t i = 0; i < journey->leg_count && !run->end; i++) {
    run->leg = &journey->legs[i];
    enter_leg(run, &seasons);
    if (walk_leg(run) && hd_is_a_haven(run->leg)) run->supplies.at_a_haven = true;
    if (run->end == HD_TURNED_BACK) go_back(run, &seasons);
    if (run->milestone) run->milestone(run->context, run, true);
  }
  if (!run->end) run->end = HD_ARRIVED;
  hd_journey_run_emit(run, &(hd_journey_event){HD_JOURNEY_ENDS, .end = run->end});
  return run->end;
}
