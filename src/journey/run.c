/* Takes a party through the legs of a journey, day by day. */
#include "journey/run.h"

#include <assert.h>
#include <math.h>

#define GOLDEN UINT64_C(0x9e3779b97f4a7c15)
#define A_HAIR 1e-9

/* A camp that changes nothing for this long, beyond the time that mending takes, never will. */
enum { IDLE_DAYS = 30 };

enum { FOR_WEATHER = 1, FOR_HEALERS, FOR_MEETINGS };

static const hd_journey *journey_of(const hd_journey_run *run) {
  return run->itinerary->party->journey;
}

static const hd_compiled_leg *compiled_leg_of(const hd_journey_run *run) {
  return &run->itinerary->legs[run->leg - journey_of(run)->legs];
}

/* Seeds depend on the leg and its day, so that an extra camp does not shift later draws. */
static uint64_t seed_for(const hd_journey_run *run, int32_t day) {
  return hd_mix(run->seed + ((uint64_t)run->leg->number << 32 | (uint32_t)day) * GOLDEN);
}

static double fraction_of(uint64_t bits) { return (double)(bits >> 11) * 0x1p-53; }

void hd_journey_run_emit(void *context, const hd_journey_event *event) {
  const hd_journey_run *run = context;
  if (!run->listener || run->quiet) return;
  hd_journey_event whole = *event;
  whole.day = run->day;
  whole.leg = run->leg;
  whole.traveller_statuses = run->traveller_statuses;
  run->listener(run->context, &whole);
}

static bool break_off(hd_journey_run *run, hd_journey_end end) {
  run->end = end;
  return false;
}

static bool done(hd_journey_run *run, bool ok) { return ok || break_off(run, HD_BROKEN_OFF); }

/* Only a listener needs the statuses in the middle of a day. */
static bool emit(hd_journey_run *run, hd_journey_event event) {
  if (!run->listener) return true;
  if (!done(run, run->operations->get_statuses(run))) return false;
  hd_journey_run_emit(run, &event);
  return true;
}

static bool update_statuses(hd_journey_run *run) {
  if (!done(run, run->operations->get_statuses(run))) return false;
  for (int32_t who = 0; who < journey_of(run)->size; who++)
    if (!run->traveller_statuses[who].dead) return true;
  return break_off(run, HD_ALL_DEAD);
}

static bool recover(hd_journey_run *run, hd_rest_kind rest_kind, uint64_t seed) {
  run->event_seed = hd_mix(seed + FOR_HEALERS);
  bool goes_on = done(run, run->operations->recover(run, rest_kind)) && update_statuses(run);
  if (hd_includes_a_night(rest_kind) && run->milestone) run->milestone(run->context, run, false);
  return goes_on;
}

static bool begin_day(hd_journey_run *run) {
  if (run->day >= HD_LONGEST_JOURNEY) return break_off(run, HD_STRANDED);
  run->day++;
  return true;
}

static bool is_carried(const hd_journey_run *run, int32_t who) {
  return run->leg->kind == HD_MARCH && run->leg->circumstances[who].of[HD_GOING_BY]->carries;
}

/* Someone must be able to lead the way, or for a fight to stand. */
static bool can_go_on(const hd_journey_run *run) {
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    hd_traveller_status p = run->traveller_statuses[who];
    if (!p.dead && !p.down && (!p.lame || run->leg->kind != HD_MARCH || is_carried(run, who)))
      return true;
  }
  return false;
}

static bool anyone_is_low(const hd_journey_run *run) {
  bool low = false;
  for (int32_t who = 0; who < journey_of(run)->size; who++) low |= run->traveller_statuses[who].low;
  return low;
}

/* `*health` is a number that any healing raises. */
static bool all_are_whole(const hd_journey_run *run, int64_t *health) {
  bool whole = true;
  *health = 0;
  for (const hd_traveller_status *p = run->traveller_statuses;
       p < run->traveller_statuses + journey_of(run)->size; p++) {
    whole &= p->dead | p->whole;
    *health += (int64_t)p->hp + p->full - p->owed;
  }
  return whole;
}

static bool camp(hd_journey_run *run) {
  const hd_journey *journey = journey_of(run);
  if (journey->rest_at == HD_NEVER_CAMPS) return break_off(run, HD_STRANDED);
  int32_t first = run->day, idle = 0;
  int32_t most_idle =
      IDLE_DAYS + hd_rule_number(&run->itinerary->party->rules, HD_RULE_MENDING_DAYS);
  run->quiet = true;
  for (int64_t health = 0, before = INT64_MIN; !all_are_whole(run, &health) || !can_go_on(run);
       before = health) {
    idle = health == before ? idle + 1 : 0;
    if (idle >= most_idle) break_off(run, HD_STRANDED);
    if (run->end || !begin_day(run) || !recover(run, journey->camp, seed_for(run, -run->day)))
      break;
  }
  run->quiet = false;
  run->camped += run->day - first;
  hd_journey_run_emit(run, &(hd_journey_event){HD_PARTY_RESTS, .number = run->day - first,
                                               .rest_kind = journey->camp, .camped = true});
  return !run->end;
}

static bool meet(hd_journey_run *run, const hd_meeting *meeting, uint64_t seed, double share) {
  seed = hd_mix(seed + FOR_MEETINGS + (uint64_t)(meeting - run->leg->meetings) * GOLDEN);
  if (fraction_of(seed) >= meeting->chance * share) return true;
  hd_journey_event outcome = {HD_FIGHT_IS_OVER, .damage = run->damage, .meeting = meeting};
  if (!update_statuses(run)) return false;
  hd_journey_run_emit(run, &(hd_journey_event){HD_FOES_APPEAR, .meeting = meeting});
  run->event_seed = hd_mix(seed);
  run->may_owe_a_camp = true;
  return done(run, run->operations->meet(run, meeting, &outcome)) && emit(run, outcome) &&
         recover(run, HD_BREATHER, seed);
}

/* The slowest traveller sets the pace. */
static double pace_of(const hd_journey_run *run) {
  double pace = INFINITY;
  bool hobbled = false;
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    hd_traveller_status p = run->traveller_statuses[who];
    if (p.dead) continue;
    if (compiled_leg_of(run)->paces[who] < pace) pace = compiled_leg_of(run)->paces[who];
    hobbled |= (p.down | p.lame) && !is_carried(run, who);
  }
  return hobbled ? pace * journey_of(run)->road->lame_pace : pace;
}

static int32_t draw_sky(const hd_leg *leg, uint64_t seed) {
  double left = leg->weather_count > 1 ? fraction_of(hd_mix(seed + FOR_WEATHER)) : 0;
  int32_t sky = 0;
  while (sky + 1 < leg->weather_count && (left -= leg->weathers[sky].chance) >= 0) sky++;
  return sky;
}

/* Part of a day brings that share of its damage. */
static int32_t draw_damage(hd_journey_run *run, int32_t who, const hd_day_risk *risk, uint64_t seed,
                           double share) {
  if (run->leg->damage && run->operations->roll)
    return run->operations->roll(run, who, run->leg->damage);
  int32_t damage = hd_cdf_draw(risk->damage, (uint32_t)seed), kept = 0;
  if (run->leg->damage || share >= 1) return damage;
  for (; damage > 0; damage--) kept += fraction_of(hd_mix(seed + (uint64_t)damage)) < share;
  return kept;
}

/* Falls take the lowest draws and frost the highest, so a day brings at most one of them. */
static bool risk_harm(hd_journey_run *run, int32_t who, const hd_day_risk *risk, uint64_t seed,
                      double share) {
  const hd_road *road = journey_of(run)->road;
  double draw = (double)(seed >> 32) * 0x1p-32;
  bool falls = draw < risk->falls * share;
  if (!falls && draw < 1 - risk->frost * share) return true;
  if (!update_statuses(run) || run->traveller_statuses[who].dead) return !run->end;
  double which = fraction_of(hd_mix(~seed));
  hd_harm_kind kind = !falls                               ? HD_COLD
                      : which < road->broken_leg           ? HD_LEG
                      : which < (1 + road->broken_leg) / 2 ? HD_WEAPON_ARM
                                                           : HD_SHIELD_ARM;
  int32_t hours = falls ? 0 : 1 + (int32_t)(which * road->frost_hours);
  return done(run, run->operations->harm(run, who, kind, hours)) &&
         emit(run, (hd_journey_event){HD_HARM_BEFALLS, who, .number = hours, .harm = kind});
}

static bool travel_a_day(hd_journey_run *run, uint64_t seed) {
  const hd_leg *leg = run->leg;
  int32_t size = journey_of(run)->size, sky = draw_sky(leg, seed);
  const hd_day_risk *risks_by_day = compiled_leg_of(run)->risks_by_day + (ptrdiff_t)sky * size;
  double distance = leg->miles ? compiled_leg_of(run)->miles[sky] * pace_of(run) : 1;
  double share = distance > run->miles_left + A_HAIR ? run->miles_left / distance : 1;
  uint64_t seeds[HD_MOST_TRAVELLERS];
  run->miles_left = distance + A_HAIR >= run->miles_left ? 0 : run->miles_left - distance;
  for (int32_t who = 0; who < size; who++) {
    seeds[who] = hd_mix(seed + run->itinerary->names[who]);
    run->damage[who] = run->traveller_statuses[who].dead
                           ? 0
                           : draw_damage(run, who, &risks_by_day[who], seeds[who], share);
  }
  if (!done(run, run->operations->suffer(run)) ||
      !emit(run,
            (hd_journey_event){HD_DAY_PASSES, .weather = leg->weathers[sky].weather,
                               .miles = leg->miles ? distance * share : 0, .damage = run->damage}))
    return false;
  for (int32_t who = 0; who < size; who++)
    if (!risk_harm(run, who, &risks_by_day[who], seeds[who], share)) return false;
  for (int32_t i = 0; i < leg->meeting_count; i++)
    if (!meet(run, &leg->meetings[i], seed, share)) return false;
  run->may_owe_a_camp = false;
  return recover(run, HD_NIGHT, seed);
}

static bool march(hd_journey_run *run) {
  run->miles_left = run->leg->miles + run->leg->days;
  for (int32_t day = 0; run->miles_left > 0; day++) {
    if (((run->may_owe_a_camp && anyone_is_low(run)) || !can_go_on(run)) && !camp(run))
      return false;
    if (!begin_day(run) || !travel_a_day(run, seed_for(run, day))) return false;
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
    return emit(run, (hd_journey_event){HD_PARTY_RESTS, .rest_kind = leg->rest_kind}) &&
           recover(run, leg->rest_kind, seed_for(run, 0));
  run->quiet = true;
  for (int32_t day = 0; day < leg->days; day++)
    if (!begin_day(run) || !recover(run, leg->rest_kind, seed_for(run, day))) break;
  run->quiet = false;
  hd_journey_run_emit(run, &(hd_journey_event){HD_PARTY_RESTS, .number = run->day - first,
                                               .rest_kind = leg->rest_kind});
  return !run->end;
}

static bool walk_leg(hd_journey_run *run) {
  hd_journey_run_emit(run, &(hd_journey_event){HD_LEG_BEGINS});
  if (run->night_is_due && run->leg == journey_of(run)->legs && !recover(run, HD_NIGHT, ~run->seed))
    return false;
  if (run->leg->kind == HD_MARCH) return march(run);
  if (run->leg->kind == HD_HALT) return stop_to_rest(run);
  return (can_go_on(run) || camp(run)) && meet(run, run->leg->meetings, seed_for(run, 0), 1);
}

hd_journey_end hd_journey_run_walk(hd_journey_run *run) {
  const hd_journey *journey = journey_of(run);
  assert(journey->size <= HD_MOST_TRAVELLERS);
  run->leg = journey->legs;
  run->day = run->camped = 0;
  run->end = HD_UNDER_WAY;
  run->may_owe_a_camp = run->resumes;
  if (update_statuses(run) && run->milestone) run->milestone(run->context, run, false);
  for (int32_t i = 0; i < journey->leg_count && !run->end; i++) {
    run->leg = &journey->legs[i];
    walk_leg(run);
    if (run->milestone) run->milestone(run->context, run, true);
  }
  if (!run->end) run->end = HD_ARRIVED;
  hd_journey_run_emit(run, &(hd_journey_event){HD_JOURNEY_ENDS, .end = run->end});
  return run->end;
}
