/* What each action leads to, what spending it gives up, and when it need not be weighed. */
#include "combat/plan/valuing.h"

#include "combat/effects/ability_state.h"

#include <string.h>

static bool waits_for(const hd_action *action, hd_whom whom, const hd_attack *giver) {
  for (int32_t i = 0; i < action->when.count; i++)
    for (int32_t j = 0; j < giver->effects.count; j++) {
      const hd_test *test = &action->when.tests[i];
      if (test->kind == HD_TEST_WORD && test->whom == whom && !test->opposite && !test->negated &&
          has_name(giver->effects.effects[j], test->which))
        return true;
    }
  return false;
}

float hd_gain_from_marking(const hd_creature_kind *kind, const hd_attack *attack) {
  float best[HD_TIMING_COUNT] = {0}, plain_legendary = 0, sum = 0;
  for (const hd_compiled_action *each = kind->actions; each < kind->actions + kind->action_count;
       each++) {
    const hd_action *action = each->action;
    float worth = each->values.worth;
    if (each->takes == HD_AS_LEGENDARY && action->cost)
      worth *= (float)kind->creature->abilities.legendary_actions / (float)action->cost;
    for (int32_t i = 0;
         action->attack.effects.count && action->when.of_target && i < kind->action_count; i++)
      if (waits_for(kind->actions[i].action, HD_OF_SELF, &action->attack))
        worth += kind->actions[i].values.worth;
    if (each->takes == HD_AS_LEGENDARY && !action->when.count)
      plain_legendary = hd_most(plain_legendary, worth);
    if (&action->attack != attack && waits_for(action, HD_OF_TARGET, attack))
      best[each->takes] = hd_most(best[each->takes], worth);
  }
  best[HD_AS_ACTION] -= kind->values.at_will;
  best[HD_AS_LEGENDARY] -= plain_legendary;
  for (int i = 0; i < HD_TIMING_COUNT; i++) sum += hd_most(best[i], 0);
  return sum;
}

static bool has_senses(const hd_modifiers *m) {
  return m->darkvision || m->blindsight || m->truesight;
}

static bool rules_are_guessed(const hd_valuing *v, const hd_compiled_effect *compiled) {
  const hd_effect_estimate *e = compiled->estimates;
  return compiled->effect->rules.count && v->column_count &&
         (e->stops != 0 || e->exposes != 0 || e->ongoing != 0 || e->removes != 0);
}

static bool does_nothing_known(const hd_valuing *v, const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  const hd_attack *attack = &action->attack;
  bool matters = v->plan->triggers != 0;
  if (attack->parts.count || action->heal || action->temp_hp || action->cures.count ||
      action->routine || action->halves || compiled->values.enables_count || action->stabilises ||
      action->revives || action->teleports || action->counters || hd_brings_creatures(action))
    return false;
  for (int32_t i = 0; i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    const hd_compiled_effect *parts = &v->plan->compiled_effects[effect->index];
    if (parts->guards || effect->modifiers.flags || parts->to_hit || parts->damage.count ||
        parts->ongoing.count || effect->regenerate || effect->pushes || effect->slowed ||
        effect->immune_to.count || effect->outcome || effect->hurts.count ||
        has_senses(&effect->modifiers) || rules_are_guessed(v, parts))
      return false;
    matters = true; /* the reader refuses an effect that nothing has a use for */
  }
  return matters;
}

static bool find_enabled(hd_valuing *v, const hd_creature_kind *kind,
                         hd_compiled_action *compiled) {
  const hd_attack *attack = &compiled->action->attack;
  int32_t found[HD_MOST_ACTIONS], count = 0;
  for (int32_t i = 0; attack->effects.count && i < kind->action_count && count < HD_MOST_ACTIONS;
       i++)
    if (i != compiled->index && waits_for(kind->actions[i].action, HD_OF_SELF, attack))
      found[count++] = i;
  int32_t *kept = HD_NEW(&v->plan->arena, int32_t, count, v->error);
  if (!kept) return false;
  compiled->values.enables = memcpy(kept, found, (size_t)count * sizeof *kept);
  compiled->values.enables_count = count;
  compiled->values.targets = hd_clamped(v->foes[kind->side].size, 1, 4);
  compiled->values.has_sequels = count || compiled->action->routine ||
                                 compiled->takes == HD_AS_AN_ATTACK ||
                                 compiled->values.on_self.rounds > 0 ||
                                 (compiled->action->aim == HD_AT_FOES && compiled->temp_hp);
  compiled->values.unknown = does_nothing_known(v, compiled);
  return true;
}

/* What lets a chooser pass over an action without weighing it. */
static void find_bounds(const hd_valuing *v, const hd_creature_kind *kind,
                        hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  hd_action_values *values = &compiled->values;
  bool simple = !values->has_sequels && !action->cures.count && !action->temp_hp;
  values->only_harms =
      simple && action->aim == HD_AT_FOES && !action->attack.effects.count && !action->upcast_count;
  values->is_kept_back = action->heal && !action->at_given && !hd_is_free_to_take(action);
  values->only_heals = simple && values->is_kept_back && !action->attack.effects.count;
  values->only_affects = simple && !action->heal && !action->halves && !action->stabilises;
  for (int32_t i = 0; i < v->column_count; i++) {
    const hd_estimate *estimate = &compiled->as_attack.estimates[i];
    float share = (estimate->full + estimate->half / 2) * (float)action->attack.count;
    if (v->columns[i]->side == kind->side) continue;
    values->most_damage =
        hd_most(values->most_damage, share * (estimate->mean + 2 * estimate->halts));
    values->most_upcast = hd_most(values->most_upcast, share * estimate->upcast);
  }
  const hd_compiled_dice *grown = compiled->pool   ? compiled->pool
                                  : compiled->heal ? compiled->heal
                                                   : compiled->temp_hp;
  float amount = grown ? grown->mean : (float)action->attack.mean_damage;
  values->growth =
      (1 + (float)action->upcast_targets / (float)compiled->targets) *
      (1 + (float)action->upcast_count / hd_most((float)action->attack.count, 1)) *
      (compiled->upcast.plain ? 1.05F + compiled->upcast.plain->mean / hd_most(amount, 1) : 1);
}

static float gain_of(const hd_valuing *v, const hd_creature_kind *kind,
                     const hd_compiled_action *compiled, int32_t levels) {
  float gain = hd_action_worth_to(v, kind, compiled, levels, false);
  for (int32_t i = 0; i < compiled->values.enables_count; i++)
    gain += (HD_USUAL_ROUNDS - 1) *
            hd_action_worth_to(v, kind, &kind->actions[compiled->values.enables[i]], 0, false);
  float instead = compiled->takes == HD_AS_ACTION ? kind->values.at_will : 0;
  return hd_most(gain - instead, kind->values.at_will / 3);
}

static bool list_in_turn(hd_valuing *v, hd_creature_kind *kind) {
  int32_t *list = HD_NEW(&v->plan->arena, int32_t, kind->action_count, v->error), count = 0;
  for (int mains = 0; list && mains < 2; mains++) {
    kind->values.other_count = count;
    for (int32_t i = 0; i < kind->action_count; i++)
      if (hd_is_taken_in_turn(kind->actions[i].action) &&
          (kind->actions[i].takes == HD_AS_ACTION) == mains)
        list[count++] = i;
  }
  kind->values.in_turn_count = count;
  return (kind->values.in_turn = list) != NULL;
}

bool hd_value_actions(hd_valuing *v, hd_creature_kind *kind) {
  const hd_abilities *abilities = &kind->creature->abilities;
  hd_pool_values *pools = HD_NEW(&v->plan->arena, hd_pool_values, abilities->pool_count, v->error);
  kind->values.pools = pools;
  for (hd_compiled_action *each = kind->actions; pools && each < kind->actions + kind->action_count;
       each++) {
    const hd_action *action = each->action;
    if (!find_enabled(v, kind, each)) return false;
    find_bounds(v, kind, each);
    kind->values.heals |= each->values.only_heals;
    each->values.gain = gain_of(v, kind, each, 0);
    for (int32_t i = 0; i < abilities->pool_count; i++) {
      int32_t level = abilities->pools[i].slot_level;
      if (i != action->pool && (!action->slot || level < action->slot)) continue;
      float gain = i == action->pool ? each->values.gain / (float)(action->cost ? action->cost : 1)
                                     : gain_of(v, kind, each, hd_levels_over(action, level));
      pools[i].gain = hd_most(pools[i].gain, gain);
      if (each->takes == HD_AS_ACTION && action->aim == HD_AT_FOES && i != action->pool)
        pools[i].gain_now =
            hd_most(pools[i].gain_now,
                    hd_action_worth_to(v, kind, each, hd_levels_over(action, level), true) -
                        kind->values.at_will);
    }
  }
  return pools && list_in_turn(v, kind);
}
