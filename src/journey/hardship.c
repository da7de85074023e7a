/* What a day in the wilds does to each traveller.
 *
 * Wear takes up to half of its hit points, and beyond that is fatigue, so it never kills. One whose
 * wear and wounds come to its full hit points and its stamina is spent. What kills is a fall,
 * frost, sickness or being spent, each less often at higher levels; and thirst and hunger, which
 * spare nobody. */
#include "journey/days.h"

enum { HARDIEST_LEVEL = 20 };

static int32_t less(int32_t number, int64_t by) { return by < number ? (int32_t)(number - by) : 0; }

void hd_rest_in_safety(hd_hardship *hardship, int32_t days, int64_t recovery) {
  hardship->fatigue = less(hardship->fatigue, days * recovery);
  hardship->hunger = less(hardship->hunger, days);
  hardship->sick = less(hardship->sick, days);
  hardship->thirst = 0;
}

static uint64_t seed_of(const hd_journey_run *run, const hd_day *day, int32_t who) {
  return hd_mix(day->seed + run->itinerary->names[who]);
}

static bool goes_without(const hd_journey_run *run, const hd_day *day, int32_t who,
                         hd_supply supply) {
  return day->lacking[supply] ||
         run->leg->circumstances[who].of[supply == HD_DRINK ? HD_WATER : HD_FOOD]->lacking;
}

/* Part of a day brings that share of its wear. What is not drawn by the tables is rounded by
 * chance. */
static int32_t draw_wear(const hd_journey_run *run, const hd_day *day, int32_t who) {
  const hd_road *road = journey_of(run)->road;
  const hd_day_risk *risk = risk_of(run, day, who);
  uint64_t seed = seed_of(run, day, who);
  int32_t wear = day->camped ? 0 : hd_cdf_draw(risk->damage, (uint32_t)seed);
  for (int32_t point = day->share < 1 ? wear : 0; point > 0; point--)
    wear -= fraction_of(hd_mix(seed + (uint64_t)point)) >= day->share;
  double more =
      day->lacking[HD_RATIONS] * road->hunger_wear + day->lacking[HD_DRINK] * road->thirst_wear;
  if (day->camped)
    more += risk->exposure * road->camp_strain;
  else if (!is_carried(run, who))
    more += risk->ground * day->load->scales[HD_STRAIN_GROUND] +
            risk->toil * day->load->scales[HD_STRAIN_TOIL];
  return more > 0 ? wear + (int32_t)(more * day->share + draw_for(seed, FOR_MORE_WEAR)) : wear;
}

/* A camp's wear is all fatigue, so that wounds can heal. Thirst allows no rest, and hunger half. */
bool hd_wear_out(hd_journey_run *run, const hd_day *day) {
  const hd_road *road = journey_of(run)->road;
  bool rests = day->camped || (run->leg->terrain->nonstop && !day->goes_on);
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    const hd_traveller_status *status = &run->traveller_statuses[who];
    hd_hardship *hardship = &run->hardships[who];
    int32_t wear = run->damage[who] = status->dead ? 0 : draw_wear(run, day, who);
    if (status->dead) continue;
    bool hungry = goes_without(run, day, who, HD_RATIONS);
    bool thirsty = goes_without(run, day, who, HD_DRINK);
    if (!day->goes_on) {
      hardship->hunger = hungry ? hardship->hunger + 1 : less(hardship->hunger, 1);
      hardship->thirst = thirsty ? hardship->thirst + 1 : 0;
      run->went_hungry |= hungry;
      run->went_thirsty |= thirsty;
    }
    int32_t lost =
        wear ? run->operations->wear(run, who, wear, day->camped ? 1 : road->wear_leaves) : 0;
    int64_t fatigue = (int64_t)hardship->fatigue + wear - lost;
    int64_t spent = (int64_t)status->likely_full + road->stamina - status->lost - lost;
    if (rests && !thirsty) fatigue -= hd_daily_recovery(road, status) / (hungry ? 2 : 1);
    if (fatigue > spent) fatigue = spent;
    hardship->fatigue = fatigue > 0 ? (int32_t)fatigue : 0;
  }
  return hd_update_statuses(run);
}

/* The share of a beginner's chance of death that it has. */
static double frailty_of(const hd_journey_run *run, int32_t who) {
  const hd_road *road = journey_of(run)->road;
  const hd_traveller_status *status = &run->traveller_statuses[who];
  int32_t level = status->level ? status->level : status->likely_full / road->level_points;
  double frailty = 1;
  for (level = level < HARDIEST_LEVEL ? level : HARDIEST_LEVEL; level > 1; level--)
    frailty *= road->per_level;
  return frailty;
}

static bool die_of(hd_journey_run *run, int32_t who, hd_cause cause) {
  run->operations->kill(run, who);
  run->hardships[who].died_of = cause;
  return TELL(run, HD_THE_ROAD_KILLS, who) && hd_update_statuses(run);
}

/* Falls take the lowest draws and frost the highest, so a day brings at most one of them. */
static bool risk_harm(hd_journey_run *run, const hd_day *day, int32_t who, uint64_t seed) {
  const hd_road *road = journey_of(run)->road;
  const double *of = risk_of(run, day, who)->risks.of;
  double draw = (double)(seed >> 32) * 0x1p-32;
  bool falls = !day->camped && draw < of[HD_RISK_FALLS] * day->share;
  if (!falls && draw < 1 - of[HD_RISK_FROST] * (day->camped ? road->camp_strain : day->share))
    return true;
  double weariness = weariness_of(run, who);
  double fatal = falls ? road->fatal_fall : road->fatal_frost * weariness * weariness;
  if (draw_for(seed, FOR_MISHAPS) < fatal * frailty_of(run, who))
    return die_of(run, who, falls ? HD_BY_A_FALL : HD_BY_FROST);
  double which = fraction_of(hd_mix(~seed));
  hd_harm_kind kind = !falls                               ? HD_COLD
                      : which < road->broken_leg           ? HD_LEG
                      : which < (1 + road->broken_leg) / 2 ? HD_WEAPON_ARM
                                                           : HD_SHIELD_ARM;
  int32_t hours = falls ? 0 : 1 + (int32_t)(which * road->frost_hours);
  hd_cause before = run->danger;
  run->danger = falls ? HD_BY_A_FALL : HD_BY_FROST;
  bool goes_on = done(run, run->operations->harm(run, who, kind, hours)) &&
                 TELL(run, HD_HARM_BEFALLS, who, .number = hours, .harm = kind) &&
                 hd_update_statuses(run);
  run->danger = before;
  return goes_on;
}

static bool has_a_nurse(const hd_journey_run *run) {
  for (int32_t who = 0; who < journey_of(run)->size; who++)
    if ((run->itinerary->healers[who] || run->new_healers[who]) &&
        !run->traveller_statuses[who].dead && !run->traveller_statuses[who].down)
      return true;
  return false;
}

/* One who is spent dies of what has worn it out. */
static hd_cause cause_of_collapse(const hd_journey_run *run, const hd_day *day, int32_t who) {
  const hd_hardship *hardship = &run->hardships[who];
  if (hardship->thirst) return HD_BY_THIRST;
  if (hardship->hunger >= 2 * journey_of(run)->road->turn_hunger) return HD_BY_HUNGER;
  return risk_of(run, day, who)->freezing ? HD_BY_FROST : HD_BY_EXHAUSTION;
}

/* The dangers share one draw. Returns HD_NO_CAUSE if it lives. */
static hd_cause draw_death(const hd_journey_run *run, const hd_day *day, int32_t who, uint64_t seed,
                           bool spent) {
  const hd_road *road = journey_of(run)->road;
  const hd_hardship *hardship = &run->hardships[who];
  double draw = draw_for(seed, FOR_DYING) / day->share, frailty = frailty_of(run, who);
  draw -= less(hardship->thirst, road->thirst_days) * road->fatal_thirst *
          (1 + risk_of(run, day, who)->risks.of[HD_MORE_THIRST]);
  if (draw < 0) return HD_BY_THIRST;
  draw -= less(hardship->hunger, road->hunger_days) * road->fatal_hunger;
  if (draw < 0) return HD_BY_HUNGER;
  if (hardship->sick)
    draw -= road->fatal_illness * frailty * (day->camped || run->leg->terrain->nonstop ? 1 : 2) *
            (has_a_nurse(run) ? road->nursing : 1);
  if (draw < 0) return HD_BY_SICKNESS;
  return spent && draw < road->collapse * frailty ? cause_of_collapse(run, day, who) : HD_NO_CAUSE;
}

/* The weary fall sick more easily: twice as easily when they are spent. */
static bool face_dangers(hd_journey_run *run, const hd_day *day, int32_t who) {
  const hd_road *road = journey_of(run)->road;
  hd_hardship *hardship = &run->hardships[who];
  uint64_t seed = seed_of(run, day, who);
  double weariness = weariness_of(run, who);
  if (hardship->thirst || hardship->hunger || hardship->sick || weariness >= 1) {
    hd_cause cause = draw_death(run, day, who, seed, weariness >= 1);
    if (cause) return die_of(run, who, cause);
  }
  double exposed = day->camped ? road->camp_strain : day->share;
  if (hardship->sick) {
    hardship->sick -= !day->goes_on;
  } else if (draw_for(seed, FOR_FALLING_SICK) <
             risk_of(run, day, who)->illness * exposed * (1 + weariness)) {
    hardship->sick = 1 + (int32_t)(draw_for(seed, FOR_DAYS_SICK) * road->illness_days);
    run->fell_sick = true;
    if (!TELL(run, HD_SICKNESS_STRIKES, who)) return false;
  }
  return risk_harm(run, day, who, seed);
}

bool hd_face_dangers(hd_journey_run *run, const hd_day *day) {
  for (int32_t who = 0; who < journey_of(run)->size; who++)
    if (!run->traveller_statuses[who].dead && !face_dangers(run, day, who)) return false;
  return true;
}
