#include "journey/camp_plans.h"

#include "model/people/levels.h"
#include "model/people/spent.h"

#include <string.h>

static bool make_plan(hd_camp_plans *camp, int32_t levels, hd_error *error) {
  const hd_encounter *party = camp->party;
  const hd_journey *journey = party->journey;
  hd_encounter *grown = HD_NEW(&camp->arena, hd_encounter, 1, error);
  hd_creature *creatures = HD_NEW(&camp->arena, hd_creature, journey->size, error);
  hd_creature_kind *kinds = HD_NEW(&camp->arena, hd_creature_kind, journey->size, error);
  if (!grown || !creatures || !kinds) return false;
  *grown = *party;
  grown->creatures = creatures;
  for (int32_t who = 0; who < journey->size; who++) {
    creatures[who] = party->creatures[who];
    hd_take_actions(&creatures[who], &party->creatures[hd_entry_after(journey, who, levels)]);
  }
  hd_plan_options options = {.live = true, .with_drained = camp->with_drained};
  hd_plan *plan = camp->plans[levels] = hd_plan_make(grown, options, error);
  if (plan) camp->kinds[levels] = memcpy(kinds, plan->kinds, (size_t)journey->size * sizeof *kinds);
  return plan != NULL;
}

/* The most counters that any traveller has after so many levels. */
static int32_t room_after(const hd_encounter *party, int32_t levels) {
  int32_t most = 0;
  for (int32_t who = 0; who < party->journey->size; who++) {
    hd_creature grown = party->creatures[who];
    hd_take_actions(&grown, &party->creatures[hd_entry_after(party->journey, who, levels)]);
    if (hd_counter_count(&grown.abilities) > most) most = hd_counter_count(&grown.abilities);
  }
  return most;
}

bool hd_camp_plans_make(hd_camp_plans *camp, const hd_encounter *party, bool with_drained,
                        hd_error *error) {
  *camp = (hd_camp_plans){.party = party, .with_drained = with_drained};
  HD_FOR_EACH (group, party->journey->groups, party->journey->group_count)
    if (group->later_levels > camp->most_levels) camp->most_levels = group->later_levels;
  int32_t roomiest = 0;
  for (int32_t levels = 1; levels <= camp->most_levels; levels++)
    if (room_after(party, levels) >= room_after(party, roomiest)) roomiest = levels;
  if (!make_plan(camp, roomiest, error) || (roomiest && !make_plan(camp, 0, error))) return false;
  camp->plan = camp->plans[roomiest];
  camp->first_kinds = camp->kinds[roomiest];
  camp->spent = HD_NEW(&camp->arena, int32_t, camp->plan->spent_room + 1, error);
  return camp->spent != NULL;
}

void hd_camp_plans_free(hd_camp_plans *camp) {
  for (int32_t levels = 0; levels <= camp->most_levels; levels++) hd_plan_free(camp->plans[levels]);
  hd_arena_free(&camp->arena);
}

void hd_camp_plans_reset(hd_camp_plans *camp) {
  for (int32_t who = 0; camp->most_levels && who < camp->plan->size; who++)
    camp->plan->kinds[who] = camp->first_kinds[who];
}

/* The counters of its rules follow its resources, in the same order at any level. */
static int32_t counter_in(const hd_abilities *is, const hd_abilities *was, int32_t i) {
  return i < hd_resource_count(was) ? hd_place_of_resource(is, hd_resource_at(was, i))
                                    : i - hd_resource_count(was) + hd_resource_count(is);
}

bool hd_camp_plans_advance(hd_camp_plans *camp, int32_t who, int32_t levels, int32_t *spent,
                           hd_error *error) {
  if (!camp->most_levels) return true;
  if (levels > camp->most_levels) levels = camp->most_levels;
  if (!camp->plans[levels] && !make_plan(camp, levels, error)) return false;
  hd_creature_kind *kind = &camp->plan->kinds[who];
  const hd_abilities *was = &kind->creature->abilities;
  *kind = camp->kinds[levels][who];
  size_t size = (size_t)camp->plan->spent_room * sizeof *spent;
  memcpy(camp->spent, spent, size);
  memset(spent, 0, size);
  for (int32_t i = 0; i < hd_counter_count(was); i++) {
    int32_t place = camp->spent[i] ? counter_in(&kind->creature->abilities, was, i) : -1;
    if (place >= 0) spent[place] = camp->spent[i];
  }
  return true;
}
