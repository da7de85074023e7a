/* The harm that each kind does in a round, and how hard it is to hurt. */
#include "combat/plan/valuing.h"

float hd_usual_damage(const hd_valuing *v, const hd_creature_kind *kind,
                      const hd_total_modifiers *own, const hd_creature_kind *target,
                      const hd_total_modifiers *theirs) {
  const hd_usual_attacks *usual = &v->usual[kind - v->plan->kinds];
  float sum = 0;
  for (const hd_compiled_attack *each = usual->attacks; each < usual->attacks + usual->count;
       each++) {
    hd_estimate estimate;
    hd_estimate_damage(v->plan, each, NULL, own, target->creature, theirs, &estimate);
    sum += (float)each->count * hd_expected_damage(&estimate);
  }
  if (!usual->best) return sum;
  hd_estimate estimate;
  hd_estimate_damage(v->plan, &usual->best->as_attack, NULL, own, target->creature, theirs,
                     &estimate);
  float targets = hd_least((float)usual->best->targets, hd_least(v->foes[kind->side].size, 4));
  return sum * (1 - usual->share) + usual->share * targets * (float)usual->best->as_attack.count *
                                        hd_expected_damage(&estimate);
}

/* On one foe. With `capped`, damage past a foe's hit points is lost. */
static float attack_worth(const hd_valuing *v, const hd_creature_kind *kind,
                          const hd_compiled_attack *compiled, int32_t levels, bool capped) {
  const hd_foe_sample *foes = &v->foes[kind->side];
  float sum = 0;
  for (int32_t i = 0; i < foes->count; i++) {
    const hd_kind_values *foe = &foes->kinds[i]->values;
    hd_estimate estimate = compiled->estimates[foe->column];
    estimate.mean += (float)levels * estimate.upcast;
    if (capped) estimate.mean = hd_least(estimate.mean, 2 * foe->hp + 2);
    sum += foes->shares[i] *
           (hd_expected_damage(&estimate) + (estimate.full + estimate.half) * estimate.halts +
            estimate.lands * hd_most(hd_effect_worth(&estimate.effect, foe, foe->hp), 0));
  }
  return sum * (float)hd_mean_count_of(compiled->attack);
}

float hd_action_worth_to(const hd_valuing *v, const hd_creature_kind *kind,
                         const hd_compiled_action *compiled, int32_t levels, bool capped) {
  const hd_action *action = compiled->action;
  const hd_kind_values *own = &kind->values;
  levels += hd_levels_over(action, 0);
  float targets = (float)compiled->targets + (float)(levels * action->upcast_targets);
  float worth = action->routine ? own->routine : 0;
  if (action->summoned != HD_NO_ENTRY && !action->splits)
    return hd_number_summoned(compiled) * v->plan->kinds[action->summoned].values.threat *
           (HD_USUAL_ROUNDS - 1);
  if (compiled->takes == HD_AS_AN_ATTACK) worth -= hd_worth_of_one_attack(kind);
  if (action->upcast_count)
    targets *= 1 + (float)(levels * action->upcast_count) / hd_most((float)action->attack.count, 1);
  worth -= hd_effect_worth(&compiled->values.on_self, own, own->hp);
  if (action->aim == HD_AT_FOES) {
    targets = hd_least(targets, capped ? hd_least(v->foes[kind->side].size, 4) : 3);
    return worth + (compiled->pool ? 0.5F : 1) * hd_most(targets, 1) *
                       attack_worth(v, kind, &compiled->as_attack, levels, capped);
  }
  float each = -hd_effect_worth(&compiled->as_attack.estimates[own->column].effect, own, own->hp);
  if (compiled->heal) each += compiled->heal->mean / 2;
  if (compiled->temp_hp) each += compiled->temp_hp->mean / 2;
  return worth + each * hd_least(targets, 3);
}

/* The share of a fight's turns in which it can be taken. */
static float share_of_turns(const hd_abilities *abilities, const hd_action *action) {
  int64_t uses = action->uses == HD_AT_WILL ? INT32_MAX : action->uses, slots = 0;
  if (action->recharge) return hd_least(0.25F + (float)(7 - action->recharge) / 8, 1);
  if (action->pool != HD_NO_POOL && action->cost &&
      abilities->pools[action->pool].size / action->cost < uses)
    uses = abilities->pools[action->pool].size / action->cost;
  for (int32_t i = 0; action->slot && i < abilities->pool_count; i++)
    slots += abilities->pools[i].slot_level >= action->slot ? abilities->pools[i].size : 0;
  if (action->slot && slots < uses) uses = slots;
  return hd_least((float)uses / (HD_USUAL_ROUNDS + 1),
                  action->chance > 0 ? (float)action->chance : 1);
}

static bool asks_for(const hd_when *when, hd_test_kind test) {
  for (int32_t i = 0; i < when->count; i++)
    if (when->tests[i].kind == test && !when->tests[i].opposite && !when->tests[i].negated)
      return true;
  return false;
}

/* What its riders, and the actions that wait for its routine, add to that. */
static float extra_of_routine(const hd_valuing *v, const hd_creature_kind *kind) {
  const hd_foe_sample *foes = &v->foes[kind->side];
  float hits = 0, riders = 0, follows = 0;
  for (int32_t i = 0; kind->routine_count && i < foes->count; i++)
    hits += foes->shares[i] * kind->routine->estimates[foes->kinds[i]->values.column].full;
  float all_hits = hits * (float)hd_attacks_per_round(kind->creature);
  hits = hd_attacks_per_round(kind->creature) > 1 ? hits * (2 - hits) : hits;
  for (const hd_compiled_action *each = kind->actions; each < kind->actions + kind->action_count;
       each++) {
    float worth = each->values.worth * share_of_turns(&kind->creature->abilities, each->action);
    if (each->takes == HD_ON_A_HIT)
      riders += (each->action->each_hit && hd_is_free_to_take(each->action) ? all_hits : hits) *
                worth * (each->action->slot ? 0.6F : 1);
    if (each->takes != HD_ON_A_HIT && asks_for(&each->action->when, HD_TEST_ATTACKED) &&
        !each->action->routine)
      follows = hd_most(follows, worth);
  }
  return riders + follows;
}

static void find_threat(hd_valuing *v, hd_creature_kind *kind) {
  const hd_abilities *abilities = &kind->creature->abilities;
  hd_kind_values *values = &kind->values;
  hd_usual_attacks *usual = &v->usual[kind - v->plan->kinds];
  float plain = 0, best[HD_TIMING_COUNT] = {0};
  for (int32_t i = 0; i < kind->routine_count; i++)
    plain += attack_worth(v, kind, &kind->routine[i], 0, true) * kind->routine[i].share_of_turns;
  values->routine = plain;
  for (int32_t i = 0; i < kind->action_count; i++)
    kind->actions[i].values.worth = hd_action_worth_to(v, kind, &kind->actions[i], 0, true);
  values->extra = extra_of_routine(v, kind);
  values->routine += values->extra;
  values->rider = 0;
  for (int32_t i = 0; hd_attacks_per_round(kind->creature) == 1 && i < kind->action_count; i++)
    if (kind->actions[i].takes == HD_ON_A_HIT && hd_is_free_to_take(kind->actions[i].action))
      values->rider += (float)kind->actions[i].action->attack.mean_damage;
  *usual = (hd_usual_attacks){kind->routine, kind->routine_count};
  values->at_will = values->routine;
  for (const hd_compiled_action *each = kind->actions; each < kind->actions + kind->action_count;
       each++)
    if (each->takes == HD_AS_ACTION && each->action->aim == HD_AT_FOES &&
        share_of_turns(abilities, each->action) == 1 && !each->action->slot &&
        !asks_for(&each->action->when, HD_TEST_WORD) && each->values.worth > values->at_will) {
      values->at_will = each->values.worth;
      values->keeps_away = each->action->attack.parts.count && each->action->attack.ranges.missile;
      *usual = (hd_usual_attacks){&each->as_attack, 1,
                                  .casting = each->action->spell_level != HD_NO_SPELL ? 1.0F : 0};
    }
  for (const hd_compiled_action *each = kind->actions; each < kind->actions + kind->action_count;
       each++) {
    const hd_action *action = each->action;
    float gain = each->values.worth - (each->takes == HD_AS_ACTION ? values->at_will : 0);
    if (each->takes == HD_AS_LEGENDARY && action->cost)
      gain *= (float)abilities->legendary_actions / (float)action->cost;
    if (asks_for(&action->when, HD_TEST_WORD)) gain /= 3;
    gain *= share_of_turns(abilities, action);
    if (gain <= best[each->takes] || asks_for(&action->when, HD_TEST_ATTACKED)) continue;
    best[each->takes] = gain;
    if (each->takes == HD_AS_ACTION && action->aim == HD_AT_FOES && action->attack.parts.count) {
      usual->best = each;
      usual->share = share_of_turns(abilities, action);
    }
    if (action->spell_level != HD_NO_SPELL)
      usual->casting = hd_most(usual->casting, gain / (gain + values->at_will));
  }
  /* A creature that does no harm is still worth felling, since the fight lasts until it falls. */
  values->threat = 1e-3F + values->at_will + best[HD_AS_ACTION] + best[HD_AS_BONUS] +
                   best[HD_AS_FREE] + best[HD_AS_LEGENDARY] + best[HD_AS_LAIR] +
                   best[HD_AS_AN_ATTACK] + best[HD_AS_AN_AURA] + best[HD_AS_REACTION] / 2;
}

/* Sets `toughness` to the damage that gets through to it, for find_side to compare. */
static void find_exposure(const hd_valuing *v, hd_creature_kind *kind) {
  const hd_foe_sample *foes = &v->foes[kind->side];
  float damage = 0, hits = 0, threat = 0;
  for (int32_t i = 0; i < foes->count; i++) {
    const hd_usual_attacks *usual = &v->usual[foes->kinds[i] - v->plan->kinds];
    threat += foes->shares[i] * foes->kinds[i]->values.threat;
    for (int32_t j = 0; j < usual->count; j++) {
      const hd_estimate *estimate = &usual->attacks[j].estimates[kind->values.column];
      float made = foes->shares[i] * (float)usual->attacks[j].count;
      damage += made * hd_expected_damage(estimate);
      hits += made * (estimate->full + estimate->half);
    }
  }
  kind->values.blow = hits > 0 ? hd_least(damage / hits, 4 * kind->values.hp) : 1;
  kind->values.toughness = damage;
  const hd_side *side = &v->plan->encounter->sides[kind->side];
  kind->values.incoming = threat * foes->size / (float)(side->size - side->summoned);
}

static void find_side(const hd_valuing *v, const hd_side *side) {
  hd_creature_kind *first = v->plan->kinds + side->first, *end = v->plan->kinds + side->end;
  float threat = 0, damage = 0;
  for (hd_creature_kind *kind = first; kind < end; kind++) {
    if (!kind->creature->count) continue;
    find_exposure(v, kind);
    if (kind->creature->summoned) continue;
    float share = (float)kind->creature->count / (float)(side->size - side->summoned);
    threat += share * kind->values.threat;
    damage += share * kind->values.toughness;
  }
  for (hd_creature_kind *kind = first; kind < end; kind++) {
    kind->values.side_threat = threat;
    kind->values.toughness = hd_least((damage + 1e-3F) / (kind->values.toughness + 1e-3F), 4);
  }
}

void hd_find_threats(hd_valuing *v) {
  EACH_KIND (kind, v->plan) find_threat(v, kind);
  for (int32_t side = 0; side < v->plan->side_count; side++)
    find_side(v, &v->plan->encounter->sides[side]);
}
