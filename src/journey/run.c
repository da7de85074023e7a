/* Takes a party through the legs of a journey, day by day. */
#include "journey/run.h"

#include <assert.h>
#include <math.h>

#define GOLDEN UINT64_C(0x9e3779b97f4a7c15)
#define A_HAIR 1e-9

/* A camp that changes nothing for this long, beyond the time that mending takes, never will. */
enum { IDLE_DAYS = 30 };

enum { FOR_WEATHER = 1, FOR_HEALERS, FOR_MEETINGS };

static const hd_journey *journey_of(const hd_journey_run *t) {
  return t->itinerary->party->journey;
}

static const hd_stretch *stretch_of(const hd_journey_run *t) {
  return &t->itinerary->stretches[t->leg - journey_of(t)->legs];
}

/* Seeds depend on the leg and its day, so that an extra camp does not shift later draws. */
static uint64_t luck_of(const hd_journey_run *t, int32_t day) {
  return hd_mix(t->luck + ((uint64_t)t->leg->number << 32 | (uint32_t)day) * GOLDEN);
}

static double fraction_of(uint64_t bits) { return (double)(bits >> 11) * 0x1p-53; }

void hd_journey_run_tell(void *context, const hd_journey_event *journey_event) {
  const hd_journey_run *t = context;
  if (!t->teller || t->quiet) return;
  hd_journey_event whole = *journey_event;
  whole.day = t->day;
  whole.leg = t->leg;
  whole.traveller_statuses = t->traveller_statuses;
  t->teller(t->context, &whole);
}

static bool break_off(hd_journey_run *t, hd_journey_end end) {
  t->end = end;
  return false;
}

static bool done(hd_journey_run *t, bool ok) { return ok || break_off(t, HD_BROKEN_OFF); }

/* Only a listener needs the statuses in the middle of a day. */
static bool tell(hd_journey_run *t, hd_journey_event journey_event) {
  if (!t->teller) return true;
  if (!done(t, t->hands->survey(t))) return false;
  hd_journey_run_tell(t, &journey_event);
  return true;
}

static bool take_stock(hd_journey_run *t) {
  if (!done(t, t->hands->survey(t))) return false;
  for (int32_t who = 0; who < journey_of(t)->size; who++)
    if (!t->traveller_statuses[who].dead) return true;
  return break_off(t, HD_ALL_DEAD);
}

static bool recover(hd_journey_run *t, hd_rest_kind rest_kind, uint64_t luck) {
  t->fortune = hd_mix(luck + FOR_HEALERS);
  bool goes_on = done(t, t->hands->recover(t, rest_kind)) && take_stock(t);
  if (hd_includes_a_night(rest_kind) && t->milestone) t->milestone(t->context, t, false);
  return goes_on;
}

static bool begin_day(hd_journey_run *t) {
  if (t->day >= HD_LONGEST_JOURNEY) return break_off(t, HD_STRANDED);
  t->day++;
  return true;
}

static bool is_carried(const hd_journey_run *t, int32_t who) {
  return t->leg->kind == HD_MARCH && t->leg->outfits[who].of[HD_GOING_BY]->carries;
}

/* Someone must be able to lead the way, or for a fight to stand. */
static bool can_go_on(const hd_journey_run *t) {
  for (int32_t who = 0; who < journey_of(t)->size; who++) {
    hd_traveller_status p = t->traveller_statuses[who];
    if (!p.dead && !p.down && (!p.lame || t->leg->kind != HD_MARCH || is_carried(t, who)))
      return true;
  }
  return false;
}

static bool anyone_is_low(const hd_journey_run *t) {
  bool low = false;
  for (int32_t who = 0; who < journey_of(t)->size; who++) low |= t->traveller_statuses[who].low;
  return low;
}

/* `*health` is a number that any healing raises. */
static bool all_are_whole(const hd_journey_run *t, int64_t *health) {
  bool whole = true;
  *health = 0;
  for (const hd_traveller_status *p = t->traveller_statuses;
       p < t->traveller_statuses + journey_of(t)->size; p++) {
    whole &= p->dead | p->whole;
    *health += (int64_t)p->hp + p->full - p->owed;
  }
  return whole;
}

static bool camp(hd_journey_run *t) {
  const hd_journey *journey = journey_of(t);
  if (journey->rest_at == HD_NEVER_CAMPS) return break_off(t, HD_STRANDED);
  int32_t first = t->day, idle = 0;
  int32_t patience = IDLE_DAYS + hd_rule_number(&t->itinerary->party->rules, HD_RULE_MENDING_DAYS);
  t->quiet = true;
  for (int64_t health = 0, before = INT64_MIN; !all_are_whole(t, &health) || !can_go_on(t);
       before = health) {
    idle = health == before ? idle + 1 : 0;
    if (idle >= patience) break_off(t, HD_STRANDED);
    if (t->end || !begin_day(t) || !recover(t, journey->camp, luck_of(t, -t->day))) break;
  }
  t->quiet = false;
  t->camped += t->day - first;
  hd_journey_run_tell(t, &(hd_journey_event){HD_PARTY_RESTS, .number = t->day - first,
                                             .rest_kind = journey->camp, .camped = true});
  return !t->end;
}

static bool meet(hd_journey_run *t, const hd_meeting *meeting, uint64_t luck, double share) {
  luck = hd_mix(luck + FOR_MEETINGS + (uint64_t)(meeting - t->leg->meetings) * GOLDEN);
  if (fraction_of(luck) >= meeting->chance * share) return true;
  hd_journey_event outcome = {HD_FIGHT_IS_OVER, .damage = t->damage, .meeting = meeting};
  if (!take_stock(t)) return false;
  hd_journey_run_tell(t, &(hd_journey_event){HD_FOES_APPEAR, .meeting = meeting});
  t->fortune = hd_mix(luck);
  t->may_owe_a_camp = true;
  return done(t, t->hands->meet(t, meeting, &outcome)) && tell(t, outcome) &&
         recover(t, HD_BREATHER, luck);
}

/* The slowest traveller sets the pace. */
static double pace_of(const hd_journey_run *t) {
  double pace = INFINITY;
  bool hobbled = false;
  for (int32_t who = 0; who < journey_of(t)->size; who++) {
    hd_traveller_status p = t->traveller_statuses[who];
    if (p.dead) continue;
    if (stretch_of(t)->paces[who] < pace) pace = stretch_of(t)->paces[who];
    hobbled |= (p.down | p.lame) && !is_carried(t, who);
  }
  return hobbled ? pace * journey_of(t)->road->lame_pace : pace;
}

static int32_t draw_sky(const hd_leg *leg, uint64_t luck) {
  double left = leg->sky_count > 1 ? fraction_of(hd_mix(luck + FOR_WEATHER)) : 0;
  int32_t sky = 0;
  while (sky + 1 < leg->sky_count && (left -= leg->skies[sky].chance) >= 0) sky++;
  return sky;
}

/* Part of a day brings that share of its damage. */
static int32_t draw_damage(hd_journey_run *t, int32_t who, const hd_toll *toll, uint64_t luck,
                           double share) {
  if (t->leg->damage && t->hands->roll) return t->hands->roll(t, who, t->leg->damage);
  int32_t damage = hd_ramp_draw(toll->damage, (uint32_t)luck), kept = 0;
  if (t->leg->damage || share >= 1) return damage;
  for (; damage > 0; damage--) kept += fraction_of(hd_mix(luck + (uint64_t)damage)) < share;
  return kept;
}

/* Falls take the lowest draws and frost the highest, so a day brings at most one of them. */
static bool risk_harm(hd_journey_run *t, int32_t who, const hd_toll *toll, uint64_t luck,
                      double share) {
  const hd_road *road = journey_of(t)->road;
  double draw = (double)(luck >> 32) * 0x1p-32;
  bool falls = draw < toll->falls * share;
  if (!falls && draw < 1 - toll->frost * share) return true;
  if (!take_stock(t) || t->traveller_statuses[who].dead) return !t->end;
  double which = fraction_of(hd_mix(~luck));
  hd_harm_kind kind = !falls                               ? HD_COLD
                      : which < road->broken_leg           ? HD_LEG
                      : which < (1 + road->broken_leg) / 2 ? HD_WEAPON_ARM
                                                           : HD_SHIELD_ARM;
  int32_t hours = falls ? 0 : 1 + (int32_t)(which * road->frost_hours);
  return done(t, t->hands->harm(t, who, kind, hours)) &&
         tell(t, (hd_journey_event){HD_HARM_BEFALLS, who, .number = hours, .harm = kind});
}

static bool travel_a_day(hd_journey_run *t, uint64_t luck) {
  const hd_leg *leg = t->leg;
  int32_t size = journey_of(t)->size, sky = draw_sky(leg, luck);
  const hd_toll *tolls = stretch_of(t)->tolls + (ptrdiff_t)sky * size;
  double way = leg->miles ? stretch_of(t)->miles[sky] * pace_of(t) : 1;
  double share = way > t->miles_left + A_HAIR ? t->miles_left / way : 1;
  uint64_t lucks[HD_MOST_TRAVELLERS];
  t->miles_left = way + A_HAIR >= t->miles_left ? 0 : t->miles_left - way;
  for (int32_t who = 0; who < size; who++) {
    lucks[who] = hd_mix(luck + t->itinerary->names[who]);
    t->damage[who] =
        t->traveller_statuses[who].dead ? 0 : draw_damage(t, who, &tolls[who], lucks[who], share);
  }
  if (!done(t, t->hands->suffer(t)) ||
      !tell(t, (hd_journey_event){HD_DAY_PASSES, .weather = leg->skies[sky].weather,
                                  .miles = leg->miles ? way * share : 0, .damage = t->damage}))
    return false;
  for (int32_t who = 0; who < size; who++)
    if (!risk_harm(t, who, &tolls[who], lucks[who], share)) return false;
  for (int32_t i = 0; i < leg->meeting_count; i++)
    if (!meet(t, &leg->meetings[i], luck, share)) return false;
  t->may_owe_a_camp = false;
  return recover(t, HD_NIGHT, luck);
}

static bool movement(hd_journey_run *t) {
  t->miles_left = t->leg->miles + t->leg->days;
  for (int32_t day = 0; t->miles_left > 0; day++) {
    if (((t->may_owe_a_camp && anyone_is_low(t)) || !can_go_on(t)) && !camp(t)) return false;
    if (!begin_day(t) || !travel_a_day(t, luck_of(t, day))) return false;
    bool ahead = t->miles_left > 0 || t->leg->road_follows;
    /* Nobody camps at the door of an inn, or on the eve of a long rest. */
    t->may_owe_a_camp =
        t->miles_left == 0 && ahead &&
        (t->leg[1].rest_kind == HD_DAY_AT_AN_INN || t->leg[1].rest_kind == HD_LONG_REST);
    if (ahead && !t->may_owe_a_camp && anyone_is_low(t) && !camp(t)) return false;
  }
  return true;
}

static bool halt(hd_journey_run *t) {
  const hd_leg *leg = t->leg;
  int32_t first = t->day;
  if (leg->rest_kind == HD_SHORT_REST)
    return tell(t, (hd_journey_event){HD_PARTY_RESTS, .rest_kind = leg->rest_kind}) &&
           recover(t, leg->rest_kind, luck_of(t, 0));
  t->quiet = true;
  for (int32_t day = 0; day < leg->days; day++)
    if (!begin_day(t) || !recover(t, leg->rest_kind, luck_of(t, day))) break;
  t->quiet = false;
  hd_journey_run_tell(t, &(hd_journey_event){HD_PARTY_RESTS, .number = t->day - first,
                                             .rest_kind = leg->rest_kind});
  return !t->end;
}

static bool walk_leg(hd_journey_run *t) {
  hd_journey_run_tell(t, &(hd_journey_event){HD_LEG_BEGINS});
  if (t->night_is_due && t->leg == journey_of(t)->legs && !recover(t, HD_NIGHT, ~t->luck))
    return false;
  if (t->leg->kind == HD_MARCH) return movement(t);
  if (t->leg->kind == HD_HALT) return halt(t);
  return (can_go_on(t) || camp(t)) && meet(t, t->leg->meetings, luck_of(t, 0), 1);
}

hd_journey_end hd_journey_run_walk(hd_journey_run *t) {
  const hd_journey *journey = journey_of(t);
  assert(journey->size <= HD_MOST_TRAVELLERS);
  t->leg = journey->legs;
  t->day = t->camped = 0;
  t->end = HD_UNDER_WAY;
  t->may_owe_a_camp = t->resumes;
  if (take_stock(t) && t->milestone) t->milestone(t->context, t, false);
  for (int32_t i = 0; i < journey->leg_count && !t->end; i++) {
    t->leg = &journey->legs[i];
    walk_leg(t);
    if (t->milestone) t->milestone(t->context, t, true);
  }
  if (!t->end) t->end = HD_ARRIVED;
  hd_journey_run_tell(t, &(hd_journey_event){HD_JOURNEY_ENDS, .end = t->end});
  return t->end;
}
