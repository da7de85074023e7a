/* A march through the wilds, and the party's choices on it.
 *
 * Each morning it camps or marches. It camps for the weary, the sick, the wounded or the weather,
 * and stays until they are rested. It presses on if it has no water, if it is starving, if the camp
 * does no good, or if a haven is near. Each evening, a party in dire straits turns back, if that is
 * the shorter way. */
#include "journey/days.h"

#include <math.h>

/* A camp ends when the weariness that began it has fallen to this share. */
#define RESTED (1.0 / 3)

/* One so weary may be spent by nightfall, so only thirst drives it on. */
#define NEARLY_SPENT 0.75

enum { NEAR_DAYS = 2, STARVING_DAYS = 3 };

/* How many of the living are in each plight. */
typedef struct {
  int32_t living, weary, spent, sick, wounded, helpless;
  int32_t hunger, thirst; /* the most days of anyone */
} plight;

static plight plight_of(const hd_journey_run *run, double weary_from) {
  plight all = {0};
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    const hd_traveller_status *status = &run->traveller_statuses[who];
    const hd_hardship *hardship = &run->hardships[who];
    if (status->dead) continue;
    double weariness = weariness_of(run, who);
    all.living++;
    all.weary += weariness > 0 && weariness >= weary_from;
    all.spent += weariness >= NEARLY_SPENT;
    all.sick += hardship->sick > 0;
    all.wounded += status->wounded;
    all.helpless += status->lame && !is_carried(run, who);
    if (hardship->hunger > all.hunger) all.hunger = hardship->hunger;
    if (hardship->thirst > all.thirst) all.thirst = hardship->thirst;
  }
  return all;
}

static double days_to_a_haven(const hd_journey_run *run) {
  const hd_compiled_leg *leg = compiled_leg_of(run);
  return days_left(run) + (run->returning ? leg->days_before : leg->days_after);
}

/* At the table, the end of a leg is only the end of a command. */
static bool must_press_on(const hd_journey_run *run, const plight *all) {
  const hd_compiled_leg *leg = compiled_leg_of(run);
  double dry_days = leg->dry ? fmin(days_to_a_haven(run), leg->between_springs / 2) : 0;
  bool no_water =
      !run->supplies.at_water && run->supplies.days[HD_DRINK] < (dry_days + 1) * leg->thirst;
  bool starving = all->hunger >= STARVING_DAYS && run->supplies.days[HD_RATIONS] < 1;
  bool near = !run->leg->typed && days_to_a_haven(run) <= NEAR_DAYS;
  if (all->thirst || (run->camp_days && run->idle_days >= journey_of(run)->road->futile_days))
    return true;
  return all->spent < hd_quorum_of(run) && (no_water || starving || (near && !all->wounded));
}

static hd_need need_to_camp(const hd_journey_run *run, const hd_day *day) {
  const hd_journey *journey = journey_of(run);
  if (run->leg->terrain->nonstop) return HD_NO_NEED;
  if (!hd_can_go_on(run)) return HD_FOR_THE_HURT;
  if (journey->rest_at == HD_NEVER_CAMPS) return HD_NO_NEED;
  /* In a dry land they rest where there is water, since they cannot later. */
  bool rests_fully = run->camp_days || (run->supplies.at_water && compiled_leg_of(run)->dry);
  plight all = plight_of(run, (1 - journey->rest_at) * (rests_fully ? RESTED : 1));
  int32_t quorum = hd_quorum_of(run);
  bool foul =
      run->season->weather_count > 1 && 1 + day->weather->pace <= journey->road->shelter_pace;
  hd_need need = all.wounded >= quorum ? HD_FOR_THE_HURT
                 : all.sick >= quorum  ? HD_FOR_THE_SICK
                 : foul                ? HD_FOR_THE_WEATHER
                 : all.weary >= quorum ? HD_FOR_THE_WEARY
                                       : HD_NO_NEED;
  return need && must_press_on(run, &all) ? HD_NO_NEED : need;
}

/* In land with nothing to find or buy, they count their food against the days that the road has
 * taken so far, camps and all. */
static bool would_starve(const hd_journey_run *run) {
  const hd_road *road = journey_of(run)->road;
  if (!compiled_leg_of(run)->barren || run->day - run->camped < road->turn_hunger) return false;
  double days = days_left(run) * run->day / (run->day - run->camped);
  return days - run->supplies.days[HD_RATIONS] > road->hunger_days;
}

static hd_need need_to_turn_back(const hd_journey_run *run) {
  const hd_road *road = journey_of(run)->road;
  const hd_compiled_leg *leg = compiled_leg_of(run);
  if (!journey_of(run)->turns_back || run->returning || run->leg->terrain->nonstop ||
      leg->days_before + leg->days - days_left(run) >= days_to_a_haven(run))
    return HD_NO_NEED;
  plight all = plight_of(run, 1);
  if (all.thirst >= road->turn_thirst) return HD_FOR_THIRST;
  if (all.hunger >= road->turn_hunger || would_starve(run)) return HD_FOR_HUNGER;
  int32_t fit = all.living - all.helpless;
  return 2 * fit <= run->set_out && fit < run->set_out_fit ? HD_FOR_LOSSES : HD_NO_NEED;
}

/* `event` tells of the day, once its wear is known. */
static bool live_through(hd_journey_run *run, hd_day *day, hd_journey_event event,
                         hd_rest_kind rest_kind) {
  double bought = hd_use_supplies(run, day);
  double exposed = day->camped ? journey_of(run)->road->camp_wandering : day->share;
  event.weather = day->weather;
  event.damage = run->damage;
  if (!hd_wear_out(run, day)) return false;
  /* A day's rest is told with the healing that it gives. */
  if (day->camped && !hd_recover(run, rest_kind, day->seed)) return false;
  hd_journey_run_emit(run, &event);
  if (bought >= 1 && !TELL(run, HD_THEY_BUY, .number = (int32_t)(bought + 0.5))) return false;
  run->may_owe_a_camp = true;
  return hd_face_dangers(run, day) && hd_meet_wanderers(run, day->seed, exposed) &&
         (day->camped || day->goes_on || hd_recover(run, rest_kind, day->seed));
}

bool hd_camp_in_the_wilds(hd_journey_run *run, hd_day *day, hd_need need, hd_rest_kind rest_kind) {
  if (!run->camp_days++) {
    run->best_health = hd_health_of(run);
    run->idle_days = 0;
  }
  run->camped += need != HD_NO_NEED;
  day->camped = day->searching = true;
  live_through(run, day,
               (hd_journey_event){HD_PARTY_RESTS, .number = 1, .rest_kind = rest_kind,
                                  .camped = need != HD_NO_NEED, .need = need},
               rest_kind);
  int64_t health = hd_health_of(run);
  run->idle_days = health > run->best_health ? 0 : run->idle_days + 1;
  if (health > run->best_health) run->best_health = health;
  return end_day(run);
}

static bool march(hd_journey_run *run, hd_day *day) {
  run->camp_days = 0;
  hd_weigh_supplies(run, day);
  double miles = hd_cover_ground(run, day);
  live_through(run, day, (hd_journey_event){HD_DAY_PASSES, .miles = miles}, HD_NIGHT);
  return (day->goes_on && !run->end) || end_day(run);
}

static bool is_stranded(const hd_journey_run *run) {
  return !run->leg->terrain->nonstop && !hd_can_go_on(run) &&
         (journey_of(run)->rest_at == HD_NEVER_CAMPS ||
          (run->camp_days && run->idle_days >= hd_most_idle_days(run)));
}

bool hd_cross_the_wilds(hd_journey_run *run) {
  for (int32_t marched = run->returning ? HD_LONGEST_JOURNEY : 0; run->miles_left > 0;) {
    hd_day day = {0};
    bool morning = run->day_gone == 0;
    if (morning && is_stranded(run)) return break_off(run, HD_STRANDED);
    if ((morning && !begin_day(run)) || !hd_dawn(run, &day)) return false;
    hd_need need = morning ? need_to_camp(run, &day) : HD_NO_NEED;
    day.seed = seed_for(run, need ? -run->day : marched++);
    if (need ? !hd_camp_in_the_wilds(run, &day, need, journey_of(run)->camp) : !march(run, &day))
      return false;
    need = day.goes_on ? HD_NO_NEED : need_to_turn_back(run);
    if (need) return TELL(run, HD_THEY_TURN_BACK, .need = need) && break_off(run, HD_TURNED_BACK);
  }
  return true;
}
