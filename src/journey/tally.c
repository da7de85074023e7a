/* Sums journeys by traveller, leg and day, and turns the sums into a result. */
#include "journey/tally.h"

#include "model/people/experience.h"

#include <math.h>
#include <stdlib.h>

/* The sums lie in this order: those of the whole, of each group, of each leg, and of each day. */
enum { CAMPED = HD_JOURNEY_FACT_COUNT, FORAGED, BOUGHT, OF_THE_WHOLE };
enum { PARTS_OF_A_DAY = 100 }; /* of food */
enum {
  ARRIVES,
  DIES,
  HARMED,
  BROKEN,
  FROZEN,
  DAMAGE_IF,
  XP_IF,
  LEVELS_IF,
  DIES_OF,
  OF_A_GROUP = DIES_OF + HD_CAUSE_COUNT
};
enum {
  REACHED,
  LEG_KILLS,
  DEATHS,
  LEG_STRANDS,
  LEG_TURNS_BACK,
  LEG_DAYS,
  LEG_DAMAGE,
  LEG_UNWON,
  SET_OUT,
  OF_A_LEG
};
/* A leg and a day also have these for each group. Hit points under 0 count as 0. */
enum { ALIVE, POINTS, OF_A_SNAPSHOT };

typedef enum { DAYS, DAMAGE, XP, LEVELS } counted;
typedef struct {
  int32_t what, group;
  int64_t value;
} count_key;

static size_t snapshot_size(const hd_journey *j) { return (size_t)j->group_count * OF_A_SNAPSHOT; }
static size_t group_slot(int32_t group) { return OF_THE_WHOLE + (size_t)group * OF_A_GROUP; }

static size_t leg_slot(const hd_journey *j, int32_t leg) {
  return group_slot(j->group_count) + (size_t)leg * (OF_A_LEG + snapshot_size(j));
}

static size_t day_slot(const hd_journey *j, int32_t day) {
  return leg_slot(j, j->leg_count) + (size_t)day * (1 + snapshot_size(j));
}

bool hd_journey_tally_open(hd_journey_tally *tally, const hd_encounter *party, hd_error *error) {
  tally->party = party;
  tally->counts.arena = &tally->arena;
  tally->sums =
      HD_NEW(&tally->arena, hd_wide_sum, day_slot(party->journey, HD_LONGEST_JOURNEY + 1), error);
  return tally->sums != NULL;
}

static void add(hd_wide_sum *sum, int64_t amount) { hd_wide_add(sum, (uint64_t)amount); }

static void count(hd_journey_tally *tally, count_key key, size_t times) {
  hd_error error;
  hd_entry *entry = hd_map_entry(&tally->counts, &key, sizeof key, &error);
  if (entry) entry->index += times;
  tally->failed |= !entry;
}

/* Returns how many live. */
static int32_t add_snapshot(const hd_journey *journey, hd_wide_sum *sums,
                            const hd_traveller_status *status) {
  int32_t living = 0;
  for (int32_t group = 0; group < journey->group_count; group++, sums += OF_A_SNAPSHOT) {
    int64_t alive = 0, points = 0;
    for (const hd_traveller_status *end = status + journey->groups[group].count; status < end;
         status++) {
      alive += !status->dead;
      points += !status->dead && status->hp > 0 ? status->hp : 0;
    }
    add(&sums[ALIVE], alive);
    add(&sums[POINTS], points);
    living += (int32_t)alive;
  }
  return living;
}

static void end_leg(hd_journey_tally *tally, const hd_journey_run *run) {
  const hd_journey *journey = tally->party->journey;
  hd_wide_sum *sums = tally->sums + leg_slot(journey, (int32_t)(run->leg - journey->legs));
  int32_t living = add_snapshot(journey, sums + OF_A_LEG, run->traveller_statuses);
  int64_t damage = 0;
  for (int32_t who = 0; who < journey->size; who++) damage += tally->sampler->records[who].damage;
  add(&sums[REACHED], 1);
  add(&sums[LEG_KILLS], living < tally->living);
  add(&sums[DEATHS], tally->living - living);
  add(&sums[LEG_STRANDS], run->end == HD_STRANDED);
  add(&sums[LEG_TURNS_BACK], run->end == HD_TURNED_BACK);
  add(&sums[LEG_DAYS], run->day - tally->leg_began);
  add(&sums[LEG_DAMAGE], damage - tally->damage_before);
  add(&sums[LEG_UNWON], tally->sampler->unwon_leg == run->leg);
  add(&sums[SET_OUT], tally->living);
  tally->living = living;
  tally->leg_began = run->day;
  tally->damage_before = damage;
}

static void pass_milestone(void *context, const hd_journey_run *run, bool leg_ends) {
  hd_journey_tally *tally = context;
  if (leg_ends) {
    end_leg(tally, run);
    return;
  }
  hd_wide_sum *sums = tally->sums + day_slot(tally->party->journey, run->day);
  add_snapshot(tally->party->journey, sums + 1, run->traveller_statuses);
  add(sums, 1);
  if (run->day > tally->longest) tally->longest = run->day;
}

static void count_traveller(hd_journey_tally *tally, int32_t group, int32_t who) {
  const hd_journey_run *run = &tally->sampler->run;
  const hd_travel_record *record = &tally->sampler->records[who];
  const hd_creature *creature = &tally->party->creatures[who];
  hd_wide_sum *sums = tally->sums + group_slot(group);
  bool dead = run->traveller_statuses[who].dead, arrives = record->arrives;
  int64_t had = hd_starting_experience(creature);
  int32_t levels =
      dead ? tally->sampler->own[who].levels
           : hd_level_earned(creature, had + record->experience) - hd_level_earned(creature, had);
  add(&sums[ARRIVES], arrives);
  add(&sums[DIES], dead);
  add(&sums[DIES_OF + (int)run->hardships[who].died_of], dead);
  add(&sums[HARMED], record->broken || record->frozen);
  add(&sums[BROKEN], record->broken);
  add(&sums[FROZEN], record->frozen);
  add(&sums[DAMAGE_IF], arrives ? record->damage : 0);
  add(&sums[XP_IF], arrives ? record->experience : 0);
  add(&sums[LEVELS_IF], arrives ? levels : 0);
  count(tally, (count_key){DAMAGE, group, record->damage}, 1);
  count(tally, (count_key){XP, group, record->experience}, 1);
  count(tally, (count_key){LEVELS, group, levels}, 1);
}

hd_journey_end hd_journey_tally_walk(hd_journey_tally *tally, hd_journey_sampler *sampler,
                                     uint64_t seed, uint64_t number) {
  const hd_journey *journey = tally->party->journey;
  tally->sampler = sampler;
  tally->living = journey->size;
  tally->leg_began = 0;
  tally->damage_before = 0;
  sampler->run.milestone = pass_milestone;
  sampler->run.context = tally;
  hd_journey_end end = hd_sample_journey(sampler, seed, number);
  bool arrived = sampler->happened[HD_JOURNEY_ANY_ARRIVE];
  for (int i = 0; i < HD_JOURNEY_FACT_COUNT; i++) add(&tally->sums[i], sampler->happened[i]);
  add(&tally->sums[CAMPED], arrived ? sampler->run.camped : 0);
  add(&tally->sums[FORAGED], arrived ? (int64_t)(sampler->run.foraged * PARTS_OF_A_DAY) : 0);
  add(&tally->sums[BOUGHT], arrived ? (int64_t)(sampler->run.bought * PARTS_OF_A_DAY) : 0);
  if (arrived) count(tally, (count_key){DAYS, 0, sampler->run.day}, 1);
  for (int32_t group = 0; group < journey->group_count; group++)
    for (int32_t i = 0; i < journey->groups[group].count; i++)
      count_traveller(tally, group, journey->groups[group].first + i);
  return end;
}

void hd_journey_tally_move(hd_journey_tally *into, hd_journey_tally *from) {
  for (size_t i = 0; i < day_slot(from->party->journey, from->longest + 1); i++) {
    hd_wide_add(&into->sums[i], from->sums[i].low);
    into->sums[i].high += from->sums[i].high;
    from->sums[i] = (hd_wide_sum){0};
  }
  for (hd_entry *entry = from->counts.first; entry; entry = entry->next) {
    if (entry->index) count(into, *(const count_key *)entry->key, entry->index);
    entry->index = 0;
  }
  if (from->longest > into->longest) into->longest = from->longest;
  into->failed |= from->failed;
  from->longest = 0;
}

typedef struct {
  count_key key;
  size_t times;
} count_item;

static int by_key(const void *left, const void *right) {
  const count_key *a = left, *b = right;
  if (a->what != b->what) return a->what - b->what;
  if (a->group != b->group) return a->group - b->group;
  return (a->value > b->value) - (a->value < b->value);
}

static bool keep_dist(hd_journey_result *result, const count_item *items, size_t size,
                      hd_error *error) {
  hd_dist *dist = HD_NEW(&result->arena, hd_dist, 1, error);
  int64_t *values = HD_NEW(&result->arena, int64_t, size, error);
  double *chances = HD_NEW(&result->arena, double, size, error), total = 0;
  if (!dist || !values || !chances) return false;
  for (size_t i = 0; i < size; i++) total += (double)items[i].times;
  for (size_t i = 0; i < size; i++) {
    values[i] = items[i].key.value;
    chances[i] = (double)items[i].times / total;
  }
  *dist = (hd_dist){size, values, chances, (double)values[0], (double)values[size - 1]};
  hd_traveller_result *group = &result->groups[items->key.group];
  const hd_dist **homes[] = {[DAYS] = &result->days,
                             [DAMAGE] = &group->damage,
                             [XP] = &group->xp,
                             [LEVELS] = &group->levels};
  *homes[items->key.what] = dist;
  return true;
}

static bool find_dists(const hd_journey_tally *tally, hd_journey_result *result, hd_error *error) {
  hd_arena scratch = {0};
  count_item *items = HD_NEW(&scratch, count_item, tally->counts.count, error);
  size_t size = 0;
  for (const hd_entry *entry = tally->counts.first; items && entry; entry = entry->next)
    items[size++] = (count_item){*(const count_key *)entry->key, entry->index};
  if (items) qsort(items, size, sizeof *items, by_key);
  bool ok = items != NULL;
  for (size_t first = 0, end = 0; ok && first < size; first = end) {
    while (end < size && items[end].key.what == items[first].key.what &&
           items[end].key.group == items[first].key.group)
      end++;
    ok = keep_dist(result, items + first, end - first, error);
  }
  hd_arena_free(&scratch);
  return ok;
}

static double ratio(hd_wide_sum sum, hd_wide_sum of) {
  return hd_wide_value(of) > 0 ? hd_wide_value(sum) / hd_wide_value(of) : NAN;
}

static bool find_group(const hd_journey_tally *tally, hd_journey_result *result, int32_t group,
                       hd_error *error) {
  const hd_journey *journey = tally->party->journey;
  const hd_wide_sum *sums = tally->sums + group_slot(group);
  int32_t heads = journey->groups[group].count;
  hd_wide_sum all = {result->trials * (uint64_t)heads};
  double *by_day = HD_NEW(&result->arena, double, 2 * result->day_count, error);
  double *by_leg = HD_NEW(&result->arena, double, journey->leg_count, error);
  if (!by_day || !by_leg) return false;
  result->groups[group] = (hd_traveller_result){ratio(sums[ARRIVES], all),
                                                ratio(sums[DIES], all),
                                                ratio(sums[HARMED], all),
                                                ratio(sums[BROKEN], all),
                                                ratio(sums[FROZEN], all),
                                                .damage_if = ratio(sums[DAMAGE_IF], sums[ARRIVES]),
                                                ratio(sums[XP_IF], sums[ARRIVES]),
                                                ratio(sums[LEVELS_IF], sums[ARRIVES]),
                                                by_day,
                                                by_day + result->day_count,
                                                by_leg};
  for (int cause = 0; cause < HD_CAUSE_COUNT; cause++) {
    result->groups[group].dies_of[cause] = ratio(sums[DIES_OF + cause], all);
    result->deaths_of[cause] += heads * result->groups[group].dies_of[cause];
  }
  size_t own = (size_t)group * OF_A_SNAPSHOT;
  for (int32_t day = 0; day < result->day_count; day++) {
    sums = tally->sums + day_slot(journey, day);
    by_day[day] = ratio(sums[1 + own + POINTS], sums[1 + own + ALIVE]);
    by_day[result->day_count + day] = ratio(sums[1 + own + ALIVE], *sums) / heads;
  }
  for (int32_t leg = 0; leg < journey->leg_count; leg++) {
    sums = tally->sums + leg_slot(journey, leg) + OF_A_LEG + own;
    by_leg[leg] = ratio(sums[POINTS], sums[ALIVE]);
  }
  return true;
}

static void find_legs(const hd_journey_tally *tally, hd_journey_result *result) {
  hd_wide_sum all = {result->trials};
  result->deadliest = -1;
  for (int32_t i = 0; i < tally->party->journey->leg_count; i++) {
    const hd_wide_sum *sums = tally->sums + leg_slot(tally->party->journey, i);
    hd_leg_result *leg = &result->legs[i];
    *leg = (hd_leg_result){ratio(sums[REACHED], all),
                           ratio(sums[LEG_KILLS], all),
                           ratio(sums[DEATHS], all),
                           ratio(sums[LEG_STRANDS], all),
                           ratio(sums[LEG_TURNS_BACK], all),
                           ratio(sums[LEG_UNWON], all),
                           ratio(sums[LEG_DAYS], sums[REACHED]),
                           ratio(sums[LEG_DAMAGE], sums[SET_OUT])};
    if (leg->deaths > (result->deadliest < 0 ? 0 : result->legs[result->deadliest].deaths))
      result->deadliest = i;
  }
}

static bool fill_result(const hd_journey_tally *tally, hd_journey_result *result, hd_error *error) {
  const hd_journey *journey = tally->party->journey;
  const hd_wide_sum *sums = tally->sums, all = {result->trials};
  result->all_arrive = ratio(sums[HD_JOURNEY_ALL_ARRIVE], all);
  result->any_arrive = ratio(sums[HD_JOURNEY_ANY_ARRIVE], all);
  result->any_down = ratio(sums[HD_JOURNEY_ANY_DOWN], all);
  result->any_dies = ratio(sums[HD_JOURNEY_ANY_DIES], all);
  result->all_die = ratio(sums[HD_JOURNEY_ALL_DIE], all);
  result->character_down = ratio(sums[HD_JOURNEY_CHARACTER_DOWN], all);
  result->character_dies = ratio(sums[HD_JOURNEY_CHARACTER_DIES], all);
  result->stranded = ratio(sums[HD_JOURNEY_STRANDED], all);
  result->turned_back = ratio(sums[HD_JOURNEY_TURNED_BACK], all);
  result->any_hungry = ratio(sums[HD_JOURNEY_HUNGER], all);
  result->any_thirsty = ratio(sums[HD_JOURNEY_THIRST], all);
  result->any_sick = ratio(sums[HD_JOURNEY_SICKNESS], all);
  result->foraged = ratio(sums[FORAGED], sums[HD_JOURNEY_ANY_ARRIVE]) / PARTS_OF_A_DAY;
  result->bought = ratio(sums[BOUGHT], sums[HD_JOURNEY_ANY_ARRIVE]) / PARTS_OF_A_DAY;
  result->unwon = ratio(sums[HD_JOURNEY_UNWON], all);
  result->camp_days = ratio(sums[CAMPED], sums[HD_JOURNEY_ANY_ARRIVE]);
  result->day_count = tally->longest + 1;
  double *under_way = HD_NEW(&result->arena, double, result->day_count, error);
  result->under_way = under_way;
  result->groups = HD_NEW(&result->arena, hd_traveller_result, journey->group_count, error);
  result->legs = HD_NEW(&result->arena, hd_leg_result, journey->leg_count, error);
  if (!under_way || !result->groups || !result->legs) return false;
  for (int32_t day = 0; day < result->day_count; day++)
    under_way[day] = ratio(sums[day_slot(journey, day)], all);
  for (int32_t group = 0; group < journey->group_count; group++)
    if (!find_group(tally, result, group, error)) return false;
  find_legs(tally, result);
  return find_dists(tally, result, error);
}

hd_journey_result *hd_journey_tally_result(const hd_journey_tally *tally, uint64_t trials,
                                           hd_error *error) {
  hd_journey_result *result = tally->failed ? NULL : calloc(1, sizeof *result);
  if (!result) {
    hd_error_memory(error);
    return NULL;
  }
  *result = (hd_journey_result){.party = tally->party, .trials = trials};
  if (fill_result(tally, result, error)) return result;
  hd_journey_result_free(result);
  return NULL;
}

void hd_journey_result_free(hd_journey_result *result) {
  if (!result) return;
  hd_arena_free(&result->arena);
  free(result);
}
