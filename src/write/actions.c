/* Writes attacks, actions, and the rest of a creature's abilities. */
#include "write/parts.h"

#include "base/limits.h"

/* Keys are written in the order in which a stat block would give them. */
static const char *const attack_order[] = {
    "name",         "count",   "damage", "type",   "hit",   "bonus", "advantage",
    "disadvantage", "magical", "save",   "effect", "reach", NULL};
static const char *const action_order[] = {
    "name",         "takes",        "trigger", "spell_level", "slot",   "uses",  "recharge",
    "pool",         "cost",         "on",      "targets",     "area",   "shape", "target",
    "hp_pool",      "hd_pool",      "count",   "damage",      "type",   "hit",   "bonus",
    "advantage",    "disadvantage", "magical", "save",        "effect", "reach", "range",
    "weapon_speed", "heal",         "at",      "temp_hp",     "cures",  NULL};
static const char *const ability_order[] = {"tags",
                                            "saves",
                                            "resist",
                                            "immune",
                                            "vulnerable",
                                            "regenerate",
                                            "regeneration_stops",
                                            "absorbs",
                                            "legendary_actions",
                                            "legendary_resistance",
                                            "plays",
                                            "fights_ahead",
                                            "opens_with",
                                            "finishes",
                                            "retreat_at",
                                            "slots",
                                            "pools",
                                            "short_rest",
                                            "short_rest_one",
                                            "used_up",
                                            "spent",
                                            "temp_hp",
                                            "affected",
                                            NULL};

static json_t *range_of(const hd_ranges *ranges) {
  /* A change with -= can bring the middle band under the short one. */
  int32_t close = ranges->close < ranges->range ? ranges->close : ranges->range;
  if (close) return json_sprintf("%d/%d/%d", close, ranges->range, ranges->far);
  return ranges->far > ranges->range ? json_sprintf("%d/%d", ranges->range, ranges->far)
                                     : json_integer(ranges->range);
}

static void add_reach(json_t **stats, const hd_encounter *encounter, const hd_attack *attack) {
  const hd_ranges *ranges = &attack->ranges;
  if (ranges->given && ranges->melee) hd_stat(stats, "reach", json_integer(ranges->reach));
  if (ranges->given && ranges->missile) hd_stat(stats, "range", range_of(ranges));
  /* Under segments, a weapon with no speed would take the one that goes with its name. */
  bool timed = hd_rule_number(&encounter->rules, HD_RULE_INITIATIVE) == HD_SEGMENTS;
  if (attack->weapon_speed || (timed && !attack->unerring))
    hd_stat(stats, "weapon_speed", json_integer(attack->weapon_speed));
}

static void add_attack(json_t **stats, const hd_encounter *encounter, const hd_attack *attack,
                       bool spell) {
  if (attack->parts.count) hd_stat_dice(stats, "damage", attack->damage);
  if (attack->type) hd_stat(stats, "type", json_string(encounter->types[attack->type]->text));
  if (attack->flat)
    hd_stat(stats, "hit", json_real(attack->chance));
  else if (!attack->unerring)
    hd_stat(stats, "bonus", json_integer(attack->bonus));
  hd_stat_flag(stats, attack->advantage > 0 ? "advantage" : "disadvantage", attack->advantage);
  if (attack->magical != spell) hd_stat(stats, "magical", spell ? json_string("no") : json_true());
  add_reach(stats, encounter, attack);
  hd_stat_any(stats, "effect", hd_effects_stat(encounter, attack->effects, attack));
}

json_t *hd_attack_stats(const hd_encounter *encounter, const hd_attack *attack) {
  int32_t count = attack->count + attack->count_aside;
  hd_rate last = attack->last;
  json_t *stats = json_pack("{s:s,s:o}", "name", attack->name.text, "count",
                            count && last.rounds ? json_string(hd_rate_text(count, last).text)
                                                 : json_integer(count));
  add_attack(&stats, encounter, attack, false);
  return hd_with_members(stats, &(hd_subject){encounter, &hd_attack_fields, attack, attack_order},
                         HD_GROUP_ATTACK);
}

static void add_cost(json_t **stats, const hd_abilities *abilities, const hd_action *action) {
  bool pooled = action->pool != HD_NO_POOL;
  bool at_will = hd_is_at_will_by_default(action);
  /* A spell that names no other cost would take a slot. */
  bool counted = !action->recharge && (action->uses != HD_AT_WILL || !at_will ||
                                       (action->spell_level > 0 && !action->slot && !pooled));
  if (action->spell_level != HD_NO_SPELL)
    hd_stat(stats, "spell_level", json_integer(action->spell_level));
  if (action->slot != action->spell_level || counted || pooled || action->recharge)
    hd_stat_whole(stats, "slot", action->slot);
  if (counted)
    hd_stat(stats, "uses",
            action->uses == HD_AT_WILL ? json_string("at will") : json_integer(action->uses));
  if (pooled) hd_stat(stats, "pool", json_string(abilities->pools[action->pool].name.text));
}

static void add_aim(json_t **stats, const hd_action *action) {
  const hd_attack *attack = &action->attack;
  if (action->aim != HD_AT_FOES || !(attack->parts.count || attack->save.allowed))
    hd_stat(stats, "on", json_string(hd_aim_names[action->aim]));
  /* An area would work out a number of its own. */
  if (!action->targets_by_area &&
      (action->targets != hd_usual_targets(action) || (action->area && action->targets == 1)))
    hd_stat(stats, "targets",
            action->targets == HD_MAX_CREATURES ? json_string("all")
                                                : json_integer(action->targets));
  if (action->area && action->shape != HD_RADIUS_AREA)
    hd_stat(stats, "shape", json_string(hd_shape_names[action->shape]));
  if (action->tactic != HD_ITS_OWN_TACTIC)
    hd_stat(stats, "target", json_string(hd_tactic_names[action->tactic]));
  if (attack->count != 1) hd_stat(stats, "count", json_integer(attack->count));
}

json_t *hd_action_stats(const hd_encounter *encounter, const hd_creature *creature,
                        const hd_action *action) {
  json_t *stats = json_pack("{s:s}", "name", action->attack.name.text);
  if (action->takes == HD_AS_REACTION)
    hd_stat(&stats, "trigger", json_string(hd_trigger_names[action->trigger]));
  add_cost(&stats, &creature->abilities, action);
  add_aim(&stats, action);
  if (action->model.text) hd_stat(&stats, "attack", json_string(action->model.text));
  if (action->is_attack == !action->model.text)
    hd_stat(&stats, "is_attack", json_boolean(action->is_attack));
  add_attack(&stats, encounter, &action->attack, action->spell_level != HD_NO_SPELL);
  if (action->at_given) hd_stat(&stats, "at", hd_share_stat(action->at));
  if (action->when.text) hd_stat(&stats, "when", json_string(action->when.text));
  return hd_with_members(stats, &(hd_subject){encounter, &hd_action_fields, action, action_order},
                         HD_GROUP_ATTACK | HD_GROUP_COST | HD_GROUP_AIM | HD_GROUP_RESULT);
}

static json_t *saves_of(const hd_abilities *abilities) {
  json_t *saves = json_object();
  for (int kind = 0; kind < HD_SAVE_KINDS; kind++)
    if (abilities->saves_given >> kind & 1)
      hd_stat(&saves, hd_save_names[kind], json_integer(abilities->save_bonus[kind]));
  return saves;
}

/* Slots are a list if they start at level 1 and miss none. */
static void add_pools(json_t **stats, const hd_abilities *abilities) {
  bool listed = true;
  for (int32_t i = 0; i < abilities->pool_count && abilities->pools[i].slot_level; i++)
    listed = abilities->pools[i].slot_level == i + 1;
  json_t *slots = listed ? json_array() : json_object(), *others = json_object();
  for (const hd_resource_pool *pool = abilities->pools;
       pool < abilities->pools + abilities->pool_count; pool++)
    if (pool->slot_level)
      hd_stat(&slots, listed ? NULL : hd_grouped(pool->slot_level).text, json_integer(pool->size));
    else
      hd_stat(&others, pool->name.text, json_integer(pool->size));
  hd_stat_any(stats, "slots", slots);
  hd_stat_any(stats, "pools", others);
}

static json_t *returning(const hd_abilities *abilities, hd_recovery returns) {
  json_t *names = json_array();
  for (int32_t i = 0; i < abilities->pool_count; i++)
    if (abilities->pools[i].returns == returns)
      hd_stat(&names, NULL, json_string(abilities->pools[i].name.text));
  for (int32_t i = 0; i < abilities->action_count; i++)
    if (abilities->actions[i].returns == returns)
      hd_stat(&names, NULL, json_string(abilities->actions[i].attack.name.text));
  return names;
}

static void add_starting_state(json_t **stats, const hd_encounter *encounter,
                               const hd_abilities *abilities) {
  json_t *spent = json_object(), *affected = json_array();
  for (int32_t i = 0; i < abilities->pool_count; i++)
    hd_stat_whole(&spent, abilities->pools[i].name.text, abilities->pools[i].spent);
  for (int32_t i = 0; i < abilities->action_count; i++)
    hd_stat_whole(&spent, abilities->actions[i].attack.name.text, abilities->actions[i].spent);
  for (int32_t i = 0; i < abilities->affected.count; i++)
    hd_stat(&affected, NULL, hd_effect_stats(encounter, abilities->affected.effects[i]));
  hd_stat_any(stats, "spent", spent);
  hd_stat_any(stats, "affected", affected);
}

json_t *hd_abilities_stats(const hd_encounter *encounter, const hd_creature *creature, bool whole) {
  const hd_abilities *abilities = &creature->abilities;
  json_t *stats = json_object(), *actions = json_array();
  bool legendary = abilities->legendary_actions;
  for (int32_t i = 0; i < abilities->action_count; i++) {
    hd_stat(&actions, NULL, hd_action_stats(encounter, creature, &abilities->actions[i]));
    legendary |= abilities->actions[i].takes == HD_AS_LEGENDARY;
  }
  hd_stat_any(&stats, "saves", saves_of(abilities));
  hd_types harmful = abilities->only_harmed_by ? abilities->only_harmed_by : UINT64_MAX;
  hd_stat_immune(&stats, encounter, abilities->defences.immune & harmful, abilities->immune_to);
  if (legendary) hd_stat(&stats, "legendary_actions", json_integer(abilities->legendary_actions));
  if (abilities->opener || abilities->opens_with_its_routine)
    hd_stat(&stats, "opens_with",
            json_string(abilities->opener ? abilities->opener->attack.name.text : "attack"));
  add_pools(&stats, abilities);
  hd_stat_any(&stats, "short_rest", returning(abilities, HD_AFTER_A_SHORT_REST));
  hd_stat_any(&stats, "short_rest_one", returning(abilities, HD_ONE_AFTER_A_SHORT_REST));
  hd_stat_any(&stats, "used_up", returning(abilities, HD_NEVER_AGAIN));
  if (whole) add_starting_state(&stats, encounter, abilities);
  hd_effects own = {abilities->traits.effects, abilities->traits.count - abilities->lent_traits};
  hd_stat_any(&stats, "traits", hd_effects_stat(encounter, own, NULL));
  hd_stat_rules(&stats, "rules", abilities->rules.written);
  hd_stat_any(&stats, "actions", actions);
  return hd_with_members(stats,
                         &(hd_subject){encounter, &hd_creature_fields, creature, ability_order},
                         HD_GROUP_ABILITIES | HD_GROUP_TACTICS | (whole ? HD_GROUP_START : 0));
}
