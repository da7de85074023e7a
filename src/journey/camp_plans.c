#include "journey/camp_plans.h"

#include "model/people/levels.h"

#include <string.h>

static bool make_plan(hd_camp_plans *camp, const hd_encounter *party, hd_plan_options options,
                      hd_error *error) {
  const hd_journey *journey = party->journey;
  int32_t levels = camp->count;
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
  hd_plan *plan = camp->plans[camp->count++] = hd_plan_make(grown, options, error);
  if (!plan) return false;
  camp->kinds[levels] = memcpy(kinds, plan->kinds, (size_t)journey->size * sizeof *kinds);
  if (camp->plan && plan->spent_room < camp->plan->spent_room) return true;
  camp->plan = plan;
  camp->first_kinds = kinds;
  return true;
}

bool hd_camp_plans_make(hd_camp_plans *camp, const hd_encounter *party, bool with_drained,
                        hd_error *error) {
  int32_t most = 0;
  HD_FOR_EACH (group, party->journey->groups, party->journey->group_count)
    if (group->later_levels > most) most = group->later_levels;
  while (camp->count <= most)
    if (!make_plan(camp, party, (hd_plan_options){.live = true, .with_drained = with_drained},
                   error))
      return false;
  camp->spent = HD_NEW(&camp->arena, int32_t, camp->plan->spent_room + 1, error);
  return camp->spent != NULL;
}

void hd_camp_plans_free(hd_camp_plans *camp) {
  for (int32_t i = 0; i < camp->count; i++) hd_plan_free(camp->plans[i]);
  hd_arena_free(&camp->arena);
}

void hd_camp_plans_reset(hd_camp_plans *camp) {
  for (int32_t who = 0; camp->count > 1 && who < camp->plan->size; who++)
    camp->plan->kinds[who] = camp->first_kinds[who];
}

/* Where counter `i` is among other abilities, or -1. */
static int32_t counter_in(const hd_abilities *is, const hd_abilities *was, int32_t i) {
  if (i >= hd_resource_count(was)) return i - hd_resource_count(was) + hd_resource_count(is);
  for (int32_t j = 0; i < was->action_count && j < is->action_count; j++)
    if (!strcmp(was->actions[i].attack.name.text, is->actions[j].attack.name.text)) return j;
  for (int32_t j = 0; i >= was->action_count && j < is->pool_count; j++)
    if (!strcmp(was->pools[i - was->action_count].name.text, is->pools[j].name.text))
      return is->action_count + j;
  return -1;
}

void hd_camp_plans_advance(hd_camp_plans *camp, int32_t who, int32_t levels, int32_t *spent) {
  if (camp->count == 1) return;
  hd_creature_kind *kind = &camp->plan->kinds[who];
  const hd_abilities *was = &kind->creature->abilities;
  *kind = camp->kinds[levels < camp->count ? levels : camp->count - 1][who];
  size_t size = (size_t)camp->plan->spent_room * sizeof *spent;
  memcpy(camp->spent, spent, size);
  memset(spent, 0, size);
  for (int32_t i = 0; i < hd_counter_count(was); i++) {
    int32_t place = camp->spent[i] ? counter_in(&kind->creature->abilities, was, i) : -1;
    if (place >= 0) spent[place] = camp->spent[i];
  }
}
