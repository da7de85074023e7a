/* What healing, a cure or an effect is worth to allies. */
#ifndef HD_COMBAT_VALUE_HELP_H
#define HD_COMBAT_VALUE_HELP_H

#include "combat/body/death_saves.h"
#include "combat/value/option.h"

/* A use of healing is kept while the risk to its patient is under this. */
#define LEAST_RISK 0.32F

RULE prospect healing_of(const fight *f, const outlook *s, const appraisal *a, float mean,
                         bool limited) {
  int32_t ally = a->who;
  float hp = (float)expected_hp(f, ally), gain = hd_least(mean, (float)points_to_regain(f, ally));
  const hd_wound_state *wounds = with(f, HD_WITH_WOUND_STATE) ? &f->wounds[ally] : NULL;
  float staunched = wounds ? (float)wounds->bleeding * s->rounds : 0;
  if (wounds) gain = hd_most(gain - (float)wounds->owed, 0);
  if (!is_standing(f, ally)) {
    bool rises = hp + gain > 0, may_die = is_dying(f, ally) || staunched > 0;
    float life = rises ? hp + gain + wasted_on(a->values) : 0;
    return (prospect){
        ally, (life + (may_die ? a->values->hp * 0.2F : 0)) * a->per_point + (rises ? a->turn : 0),
        HD_TO_RAISE};
  }
  /* It can wait while its patient is unlikely to fall before the healer's next turn. */
  float risk = hd_least((harm_to_each(&s->own, &s->foes) + a->values->blow) / a->hp, 1);
  gain *= 1 + hd_clamped(s->rounds - 2, 0, 4) / 10; /* in a long fight it is sure to be needed */
  float worth = (gain + staunched) * risk * risk - (limited ? LEAST_RISK * LEAST_RISK * mean : 0);
  return (prospect){ally, worth * a->per_point, HD_TO_KEEP_STANDING};
}

/* `late` is the part of this round that is over before the effects can be used. */
KERNEL float worth_to_friend(const outlook *s, const hd_effect_estimate *effect, const appraisal *a,
                             float late) {
  if (effect->removes > 0) return -effect->removes * a->life * a->per_point;
  return -worth_of_effect(effect, a, hd_most(0.85F * s->rounds - late, 0),
                          harm_to_each(&s->own, &s->foes));
}

RULE prospect help_to(fight *f, const outlook *s, int32_t who, const option *o, appraisal a) {
  const hd_compiled_action *compiled = o->move.compiled;
  const hd_action *action = compiled->action;
  const hd_compiled_dice *upcast = compiled->upcast.plain;
  int32_t ally = a.who;
  float more = upcast ? (float)hd_levels_over(action, o->move.slot) * upcast->mean : 0;
  prospect p = {ally, 0, HD_TO_PROTECT};
  if (compiled->heal)
    p = healing_of(f, s, &a, compiled->heal->mean + more, compiled->values.is_kept_back);
  if (action->stabilises && !compiled->heal && is_dying(f, ally))
    p.worth =
        a.values->hp * a.per_point * 0.1F * (float)(1 + 2 * ability_state_of(f, ally)->failures);
  if (!is_standing(f, ally)) return p;
  if (compiled->temp_hp)
    p.worth += 0.6F * a.per_point *
               hd_most(compiled->temp_hp->mean + (compiled->heal ? 0 : more) -
                           (float)ability_state_of(f, ally)->temp_hp,
                       0);
  const hd_effect_estimate *effect = &compiled->as_attack.estimates[a.values->column].effect;
  if (effect->rounds > 0 &&
      (compiled->values.only_affects || could_affect(f, who, &action->attack, ally, false))) {
    p.worth +=
        worth_to_friend(s, effect, &a, ally == who && compiled->takes == HD_AS_ACTION ? 1 : 0);
    if (!compiled->heal && effect->stops < 0) p.reason = HD_TO_STRENGTHEN;
  }
  a.turn = a.values->threat * s->foes.per_point;
  bool closes = compiled->heal && ability_state_of(f, ally)->ends & HD_UNTIL_HEALED;
  for (int32_t i = 0;
       (action->cures.count || closes) && i < ability_state_of(f, ally)->effect_count; i++) {
    hd_active_effect active = effects_on(f, ally)[i];
    if (!is_warded_by(action->cures, effect_of(f, active)) &&
        !(closes && effect_of(f, active)->until & HD_UNTIL_HEALED))
      continue;
    p.worth += worth_of_effect(estimate_of_effect(f, ally, active.effect), &a,
                               hd_least(rounds_left_of(f, ally, active), s->rounds),
                               harm_to_each(&s->own, &s->foes));
    p.reason = HD_TO_CURE;
  }
  return p;
}

/* A quick test, which rules out healing for most of those who are hurt. */
KERNEL bool may_want_healing(const fight *f, int32_t ally) {
  if (!is_standing(f, ally)) return is_on_the_field(f, ally);
  if (!points_lost(f, ally)) return false;
  const hd_kind_values *values = &kind_of(f, ally)->values;
  const hd_side_state *side = &f->side_states[side_of(f, ally)];
  float most_harm = values->incoming * (float)side->size / (float)side->standing + values->blow;
  return is_bleeding(f, ally) || ability_state_of(f, ally)->ends & HD_UNTIL_HEALED ||
         (float)expected_hp(f, ally) * LEAST_RISK < most_harm;
}

KERNEL bool anyone_may_want_healing(const fight *f, int32_t side) {
  const hd_side_state *state = &f->side_states[side];
  bool wanted = state->size > ALLIES_LOOKED_AT;
  for (int32_t ally = state->first; !wanted && ally < state->first + state->size; ally++)
    wanted = may_want_healing(f, ally);
  return wanted;
}

/* Lists in `chosen` those who may be in need, wherever they are. In an army it looks only at those
 * next to it in the file. */
KERNEL int32_t list_the_needy(fight *f, int32_t who, const hd_compiled_action *compiled,
                              int32_t most) {
  hd_span allies = allies_in_reach(f, who, compiled->action);
  int32_t count = 0, low = (int32_t)allies.low, end = (int32_t)allies.high + 1;
  bool anywhere = f->anywhere;
  if (end - low > ALLIES_LOOKED_AT) {
    low = smaller(greater(who - ALLIES_LOOKED_AT / 2, low), end - ALLIES_LOOKED_AT);
    end = low + ALLIES_LOOKED_AT;
  }
  f->anywhere = true;
  for (int32_t ally = low; ally < end && count < most; ally++)
    if ((!compiled->values.only_heals || may_want_healing(f, ally)) &&
        need_of(f, who, compiled->action, ally) == GREAT_NEED)
      chosen(f)[count++] = ally;
  f->anywhere = anywhere;
  return count;
}

/* Of too many, it keeps those with the fewest hit points. */
RULE void find_allies(fight *f, const outlook *s, int32_t who, const hd_compiled_action *compiled,
                      candidates *c) {
  extent e = extent_if_any(f, compiled->action);
  e.span += s->stride;
  c->count = 0;
  for (int32_t i = 0, count = list_the_needy(f, who, compiled, ALLIES_LOOKED_AT); i < count; i++) {
    if (with(f, HD_WITH_FIELD) && !is_in_range(f, who, chosen(f)[i], e)) continue;
    appraisal a = appraise_friend(f, s, chosen(f)[i]), *place = &c->found[c->count];
    if (c->count == HD_MOST_WEIGHED) {
      for (appraisal *other = place = c->found; other < c->found + c->count; other++)
        if (other->hp > place->hp) place = other;
      if (a.hp >= place->hp) continue;
    }
    c->count += c->count < HD_MOST_WEIGHED;
    *place = a;
  }
}

KERNEL void weigh_on_allies(fight *f, const outlook *s, int32_t who, const candidates *c,
                            option *o) {
  const hd_compiled_action *compiled = o->move.compiled;
  prospect all[HD_MOST_WEIGHED];
  for (int32_t i = 0; i < c->count; i++) all[i] = help_to(f, s, who, o, c->found[i]);
  take_the_best(
      o, all, c->count,
      targets_of_action(f, who, compiled, hd_levels_over(compiled->action, o->move.slot)));
}

#endif
