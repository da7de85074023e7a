/* What an action is worth now, at which level of slot, and on whom. */
#ifndef HD_COMBAT_VALUE_WORTH_H
#define HD_COMBAT_VALUE_WORTH_H

#include "combat/value/harm.h"
#include "combat/value/help.h"
#include "combat/value/price.h"

KERNEL void find_targets(fight *f, const outlook *s, int32_t who,
                         const hd_compiled_action *compiled, candidates *c) {
  if (compiled->action->aim == HD_AT_FOES)
    find_foes(f, s, who, compiled, extent_if_any(f, compiled->action), c);
  else
    find_allies(f, s, who, compiled, c);
}

/* The summoned do harm, and draw blows, for the rest of the fight. */
RULE float worth_of_summons(const fight *f, const outlook *s, int32_t who,
                            const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  const hd_kind_values *values = action->summoned == HD_NO_ENTRY
                                     ? &kind_of(f, who)->values
                                     : &f->plan->kinds[action->summoned].values;
  float rounds = s->rounds, number = hd_number_summoned(compiled);
  const hd_effect_estimate *effect = &compiled->as_attack.estimates[values->column].effect;
  if (effect->stops > 0.9F) rounds = hd_most(rounds - effect->rounds, 0);
  if (action->summoned == HD_NO_ENTRY) number /= 4; /* nothing is known of them at the table */
  return number * (0.6F * values->threat * rounds * s->foes.per_point +
                   0.3F * values->hp * hd_least(rounds / 2, 1) * s->own.per_point);
}

/* What the action itself does, with all its repeats. */
KERNEL void weigh_use(fight *f, const outlook *s, int32_t who, const candidates *c, option *o) {
  const hd_action *action = o->move.compiled->action;
  if (RARELY(hd_brings_creatures(action))) {
    o->worth = worth_of_summons(f, s, who, o->move.compiled);
    o->reason = HD_TO_BRING_HELP;
    return;
  }
  if (action->aim != HD_AT_FOES) {
    weigh_on_allies(f, s, who, c, o);
    if (!RARELY(action->teleports)) return;
    o->worth += 0.3F * kind_of(f, who)->values.threat * s->foes.per_point;
    o->reason = HD_TO_CHANGE_PLACE;
    return;
  }
  weigh_on_foes(f, s, who, c, o);
  if (!action->attack.unerring && !action->attack.flat) o->worth *= s->keenness;
  if (with(f, HD_WITH_FIELD) && !action->attack.unerring && !action->attack.ranges.melee &&
      shoots_beside_a_foe(f, who))
    o->worth *= 0.65F;
  int32_t repeats =
      action->attack.count + action->upcast_count * hd_levels_over(action, o->move.slot);
  if (repeats > 1) o->worth = hd_least(o->worth * (float)repeats, worth_of_all_foes(s));
}

/* What the actions that it makes possible add, in the rounds that its effect lasts. */
RULE float worth_of_enabled(fight *f, const outlook *s, int32_t who,
                            const hd_compiled_action *giver, float rounds) {
  const hd_creature_kind *kind = kind_of(f, who);
  float sum = 0;
  for (int32_t i = 0; i < giver->values.enables_count; i++) {
    option o = {{&kind->actions[giver->values.enables[i]]}};
    if (!is_ready(f, who, o.move.compiled) || o.move.compiled->action->aim != HD_AT_FOES) continue;
    /* Foes will be fewer later on. */
    float later = 0.8F * hd_most(hd_least(rounds, s->rounds) - 1, 0);
    float times = later + ((o.move.compiled->takes == giver->takes && giver->takes != HD_AS_FREE) ||
                                   o.move.compiled->action->stays
                               ? 0
                               : 1.0F);
    float each = o.move.compiled->values.worth;
    if (o.move.compiled->takes == HD_AS_ACTION) each -= kind->values.at_will;
    float crowd = hd_least((float)foes_standing(f, who) / hd_least((float)o.move.compiled->targets,
                                                                   o.move.compiled->values.targets),
                           1);
    sum += times * hd_most(each, 0) * crowd * s->foes.per_point;
  }
  return hd_least(sum, worth_of_all_foes(s));
}

/* What comes with it: effects on itself, other actions, and a routine. */
RULE void weigh_sequels(fight *f, const outlook *s, int32_t who, option *o) {
  const hd_compiled_action *compiled = o->move.compiled;
  const hd_action *action = compiled->action;
  const hd_action_values *values = &compiled->values;
  const hd_effect_estimate *given =
      &compiled->as_attack.estimates[kind_of(f, who)->values.column].effect;
  float more = 0;
  hd_reason_to_choose reason = HD_TO_STRENGTHEN;
  if (values->on_self.rounds > 0 && could_affect(f, who, &action->attack, who, true)) {
    appraisal self = appraise_friend(f, s, who);
    more += worth_to_friend(s, &values->on_self, &self, compiled->takes == HD_AS_ACTION ? 1 : 0);
    more += worth_of_enabled(f, s, who, compiled, values->on_self.rounds);
  } else if (values->enables_count && action->aim != HD_AT_FOES && o->move.count) {
    more += worth_of_enabled(f, s, who, compiled, given->rounds);
  }
  if (action->aim == HD_AT_FOES && compiled->temp_hp && !ability_state_of(f, who)->temp_hp)
    more += 0.6F * compiled->temp_hp->mean * s->own.per_point;
  if (action->routine) more += worth_of_routine(f, s, who), reason = HD_TO_ATTACK_AGAIN;
  if (compiled->takes == HD_AS_AN_ATTACK)
    more -= worth_of_routine(f, s, who) /
            hd_most((float)hd_attacks_per_round(kind_of(f, who)->creature), 1);
  if (action->routine && action->aim == HD_AT_FOES) reason = o->reason;
  if (more > o->worth) o->reason = reason;
  o->worth += more;
}

/* Whether even the most that its damage could do falls short of `rival`. */
KERNEL bool is_outclassed(const fight *f, const outlook *s, int32_t who,
                          const hd_compiled_action *compiled, int32_t levels, float rival) {
  const hd_action_values *values = &compiled->values;
  if (!values->only_harms || s->foes.changed) return false;
  float targets = hd_least((float)targets_of_action(f, who, compiled, levels),
                           (float)s->foes.count * s->foes.scale);
  return (values->most_damage + (float)levels * values->most_upcast) * targets *
             s->foes.most_per_point * hd_most(s->keenness, 1) <
         rival;
}

/* At its best level of slot, less its price. It gives no action if it has no target, and need give
 * none that is worth less than `rival`. `foe` is the only one that it may be aimed at, or
 * HD_NOBODY. The action must be ready. */
RULE option weigh_action(fight *f, const outlook *s, int32_t who,
                         const hd_compiled_action *compiled, int32_t foe, float rival) {
  const hd_action *action = compiled->action;
  option best, o;
  candidates c;
  best.move.compiled = NULL;
  best.worth = 0;
  c.count = -1;
  int32_t pool = first_slot_for(f, who, action);
  float before = 0; /* its worth at the level before, without the price */
  do {
    o.move.compiled = compiled;
    o.move.slot = level_of_pool(f, who, pool);
    int32_t slots = pool, levels = hd_levels_over(action, o.move.slot);
    pool = next_slot_for(f, who, compiled, o.move.slot);
    if (best.move.compiled ? (before *= compiled->values.growth) < rival
                           : !on_a_map(f) && is_outclassed(f, s, who, compiled, levels, rival))
      continue;
    if (c.count < 0 && (action->aim != HD_AT_FOES || foe == HD_NOBODY)) {
      find_targets(f, s, who, compiled, &c);
    } else if (c.count < 0) {
      c.found[0] = appraise_foe(f, s, foe);
      c.each[0] = c.found;
      c.scale = (float)(c.count = 1);
      c.all_caught = false;
    }
    if (!c.count) break;
    o.worth = 0;
    o.move.count = 0;
    o.reason = HD_NO_REASON;
    weigh_use(f, s, who, &c, &o);
    if (compiled->values.has_sequels) weigh_sequels(f, s, who, &o);
    before = o.worth;
    if (s->counts_the_cost && o.worth > rival && !hd_is_free_to_take(action))
      o.worth -= price_of(f, s, who, compiled, slots);
    /* A use that only just beats the rest is kept, if there is time for a better moment. */
    if (action->uses != HD_AT_WILL && !action->recharge && action->aim == HD_AT_FOES && o.worth > 0)
      o.worth *=
          1 -
          0.15F * hd_clamped(s->rounds - (float)(action->uses - spent_by(f, who)[compiled->index]),
                             0, 1);
    /* A higher slot must gain something that can be seen. */
    if (!best.move.compiled || o.worth > hd_most(best.worth, 1.04F * best.worth)) best = o;
    rival = hd_most(rival, best.worth);
    /* It has as many targets as there are already. */
    if (!compiled->upcast.plain && c.count < HD_MOST_WEIGHED && !action->upcast_count &&
        targets_of_action(f, who, compiled, levels) >= c.count)
      break;
  } while (pool != HD_NO_POOL);
  return best;
}

#endif
