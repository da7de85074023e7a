#include "play/resources.h"

#include "combat/effects/costs.h"

static void add_resource(hd_creature_status *shown, const char *name, int32_t size, int32_t spent,
                         int32_t slot) {
  if (size > 0)
    shown->resources[shown->resource_count++] =
        (hd_resource_status){name, size > spent ? size - spent : 0, size, slot};
}

static void list_resources(const hd_ability_state *state, hd_creature_status *shown) {
  const hd_abilities *abilities = &shown->creature->abilities;
  for (int32_t i = 0; i < abilities->pool_count; i++)
    add_resource(shown, abilities->pools[i].name.text, abilities->pools[i].size,
                 shown->spent[abilities->action_count + i], abilities->pools[i].slot_level);
  for (int32_t i = 0; i < abilities->action_count; i++)
    add_resource(shown, abilities->actions[i].attack.name.text, abilities->actions[i].uses,
                 shown->spent[i], 0);
  add_resource(shown, "legendary actions", abilities->legendary_actions, state->legendary, 0);
  add_resource(shown, "legendary resistance", abilities->legendary_resistance, state->resisted, 0);
}

static void limit(hd_action_status *status, int32_t times) {
  if (status->left == HD_AT_WILL || times < status->left) status->left = times;
}

static hd_action_status status_of(const hd_ability_state *state, const hd_creature_status *shown,
                                  int32_t index) {
  static const char *const reasons[] = {[HD_LACKS_USES] = "no uses left",
                                        [HD_LACKS_LEGENDARY_ACTIONS] =
                                            "too few legendary actions left",
                                        [HD_LACKS_POINTS] = "too few points left",
                                        [HD_LACKS_SLOTS] = "no slot left",
                                        [HD_LACKS_LEVELS] = "it has lost too many levels"};
  const hd_abilities *abilities = &shown->creature->abilities;
  const hd_action *action = &abilities->actions[index];
  hd_lack lack = hd_lack_for(shown->creature, action, index, shown->spent, state->legendary,
                             state->levels_lost);
  if (lack == HD_LACKS_USES && action->recharge)
    return (hd_action_status){.why_not = "it must recharge"};
  if (lack) return (hd_action_status){.why_not = reasons[lack]};
  hd_action_status status = {HD_AT_WILL};
  int32_t cost = action->cost > 0 ? action->cost : 1, slots = 0;
  if (action->uses != HD_AT_WILL) limit(&status, action->uses - shown->spent[index]);
  if (action->pool != HD_NO_POOL)
    limit(&status, hd_left_in_pool(abilities, shown->spent, action->pool) / cost);
  if (action->takes == HD_AS_LEGENDARY)
    limit(&status, (abilities->legendary_actions - state->legendary) / cost);
  for (int32_t i = 0; action->slot && i < abilities->pool_count; i++) {
    if (!hd_has_slot_in(abilities, shown->spent, i, action->slot)) continue;
    slots += hd_left_in_pool(abilities, shown->spent, i);
    status.slots |= 1U << abilities->pools[i].slot_level;
  }
  if (action->slot) limit(&status, slots);
  return status;
}

static const char *what_stops_it(const hd_creature_status *shown) {
  const hd_effects *affected = &shown->creature->abilities.affected;
  for (int32_t i = 0; shown->standing && i < affected->count; i++)
    if (affected->effects[i]->modifiers.flags & HD_CANNOT_ACT) return "it cannot act";
  return shown->standing ? NULL : "it is out of the fight";
}

bool hd_show_resources(hd_scene *scene, int32_t entry, hd_creature_status *shown, hd_error *error) {
  enum { LEGENDARY_RESOURCES = 2 };
  const hd_abilities *abilities = &shown->creature->abilities;
  const hd_ability_state *state = &scene->creatures[entry].record->abilities;
  shown->resources = HD_NEW(&scene->arena, hd_resource_status,
                            hd_resource_count(abilities) + LEGENDARY_RESOURCES, error);
  shown->actions = HD_NEW(&scene->arena, hd_action_status, abilities->action_count, error);
  if (!shown->resources || !shown->actions) return false;
  list_resources(state, shown);
  const char *stopped = what_stops_it(shown);
  for (int32_t i = 0; i < abilities->action_count; i++) {
    shown->actions[i] = status_of(state, shown, i);
    /* A spell that takes several turns was paid for as it began. */
    if (stopped || state->casting == i + 1) shown->actions[i].why_not = stopped;
  }
  return true;
}
