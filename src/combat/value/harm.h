/* What an attack or an action is worth against foes. */
#ifndef HD_COMBAT_VALUE_HARM_H
#define HD_COMBAT_VALUE_HARM_H

#include "combat/tactics/one_or_several.h"
#include "combat/value/option.h"

/* What its effects do to a foe that they land on. `sharers` is how many they are put on at once. */
RULE float worth_of_effects_on(fight *f, const outlook *s, int32_t who, const hd_attack *attack,
                               const hd_effect_estimate *effect, const appraisal *a,
                               float sharers) {
  const hd_ability_state *state = ability_state_of(f, a->who);
  if ((state->effect_count || f->plan->effects_have_tests) &&
      !could_affect(f, who, attack, a->who, false))
    return 0;
  float others = (s->foes.life - work_of(a)) / s->own.threat, felling = worth_of_felling(a);
  /* A sleeper is left alone only while there are others to fight. */
  float rounds =
      hd_least(effect->rounds, effect->wakes ? hd_least(s->rounds, 0.3F + others) : s->rounds);
  float stopped = rounds * effect->stops * a->turn;
  /* One that is kept out until all the others have fallen is as good as felled. */
  float lasts =
      hd_least(effect->rounds / (others + (effect->wakes ? 0 : work_of(a) / s->own.threat) + 1), 1);
  if (effect->stops > 0.9F)
    stopped = hd_most(stopped,
                      0.6F * lasts * lasts * felling * (effect->wakes ? hd_least(others, 1) : 1));
  /* Its side has only so many blows to share among the exposed, and each foe only so much life. */
  float exposed = effect->exposes * hd_most(rounds - 0.3F, 0.3F) * s->own.threat /
                  a->values->toughness / sharers;
  if (effect->exposes > 0)
    exposed = hd_least(exposed, a->life * effect->exposes / (1 + effect->exposes));
  float worth =
      stopped + (0.8F * exposed + hd_least(effect->ongoing * rounds, a->life)) * a->per_point;
  if (state->flags & HD_CANNOT_ACT) worth /= 4;
  if (effect->wakes && abilities_of(f, a->who)->regenerate) worth /= 2;
  worth = hd_least(worth + effect->removes * felling,
                   felling * hd_most(0.6F * hd_most(effect->stops, 1), effect->removes));
  bool resists =
      attack->save.allowed && state->resisted < abilities_of(f, a->who)->legendary_resistance;
  return resists ? worth / 4 : worth;
}

KERNEL prospect attack_on(fight *f, const outlook *s, int32_t who, const hd_compiled_attack *attack,
                          const hd_damage_dice *upcast, float levels, float targets,
                          const appraisal *a) {
  hd_estimate spare;
  const hd_estimate *estimate = estimate_against(f, who, attack, upcast, a, &spare);
  life_lost lost = expected_loss(a, estimate, levels * estimate->upcast);
  prospect p = {a->who, worth_of_loss(a, lost), lost.fells > 0.4F ? HD_TO_FINISH : HD_TO_HARM};
  if (RARELY(estimate->halts > 0) && !ability_state_of(f, a->who)->scorched)
    p.worth += (estimate->full + estimate->half - lost.fells) * estimate->halts * a->per_point;
  if (RARELY(a->holds_a_spell)) p.worth *= 1.3F; /* the blow may end the spell */
  if (RARELY(a->asleep) && s->some_foe_acts && lost.life > 0)
    p.worth -=
        (estimate->full + estimate->half - lost.fells) * a->values->threat * s->own.per_point;
  if (estimate->effect.rounds == 0 && estimate->effect.removes == 0) return p;
  float effects = estimate->lands *
                  worth_of_effects_on(f, s, who, attack->attack, &estimate->effect, a,
                                      hd_most(targets * estimate->lands, 1)) *
                  (1 - hd_least(lost.life / a->life, 1));
  if (effects > p.worth)
    p.reason = estimate->effect.stops + estimate->effect.removes > 0.9F ? HD_TO_STOP : HD_TO_WEAKEN;
  p.worth += effects;
  return p;
}

/* On a line, those of them that a radius catches where they are thickest. */
RULE int32_t keep_those_caught(fight *f, int32_t who, const hd_action *action, int32_t *foes,
                               int32_t count) {
  int32_t middles[FEW_FOES], kept = 0;
  for (int32_t i = 0; i < count; i++) middles[i] = foes[i];
  keep_the_thickest(f, who, action, middles, count);
  for (int32_t i = 0; i < count; i++)
    if (reaches(f, spot_of(f, *middles), spot_of(f, foes[i]), spread_of(f, action)))
      foes[kept++] = foes[i];
  return kept;
}

RULE void find_in_range(fight *f, const outlook *s, int32_t who, const hd_compiled_action *compiled,
                        extent e, candidates *c) {
  int32_t *list = near_list(f),
          count = suited_in_range(f, who, compiled, (extent){e.span + s->stride, e.melee});
  for (int32_t i = RARELY(field_of(f)->has_fliers) ? count : 0; i--;)
    if (!can_come_level(f, who, list[i], e)) list[i] = list[--count];
  c->all_caught = compiled && !s->stride && has_an_area(f, compiled->action);
  if (c->all_caught) count = best_blast(f, who, compiled->action, list, count, friend_list(f));
  if (c->all_caught) list = friend_list(f);
  if (compiled && !on_a_map(f) && count > 1 && count <= FEW_FOES && hd_is_thrown(compiled->action))
    count = keep_those_caught(f, who, compiled->action, list, count);
  c->count = smaller(count, HD_MOST_WEIGHED);
  c->scale = count ? (float)count / (float)c->count : 1;
  for (int32_t i = 0; i < c->count; i++) {
    c->found[i] = appraise_foe(f, s, list[(int64_t)i * count / c->count]);
    c->each[i] = &c->found[i];
  }
}

KERNEL void find_foes(fight *f, const outlook *s, int32_t who, const hd_compiled_action *compiled,
                      extent e, candidates *c) {
  if (with(f, HD_WITH_FIELD)) {
    find_in_range(f, s, who, compiled, e, c);
    return;
  }
  bool limited = (compiled && compiled->selective) || has_target_limits(f, who, NULL);
  c->count = 0;
  c->scale = s->foes.scale;
  c->all_caught = false;
  for (const appraisal *a = s->foes.members; a < s->foes.members + s->foes.count; a++)
    if (!limited || suits_foe(f, who, compiled, a->who)) c->each[c->count++] = a;
}

/* The mean of those that a random choice would fall on: any that it is worth aiming at. */
KERNEL void take_at_random(option *o, const prospect *all, int32_t count, float scale,
                           int32_t wanted) {
  float sum = 0, most = 0, good = 0;
  for (int32_t i = 0; i < count; i++)
    if (all[i].worth > most) most = all[i].worth, o->reason = all[i].reason;
  for (int32_t i = 0; i < count; i++)
    if (all[i].worth > most / 50) sum += all[i].worth, good++;
  if (good > 0) o->worth += sum / good * hd_least((float)wanted, good * scale);
}

RULE float chance_to_turn(const fight *f, int32_t who, const hd_compiled_action *compiled,
                          int32_t foe) {
  const hd_dist *roll = compiled->turning_roll->dist;
  double chance = 0;
  for (size_t i = hd_dist_index(roll, turning_cell(f, who, compiled->action, foe)); i < roll->count;
       i++)
    chance += roll->chances[i];
  return (float)chance;
}

/* The weakest are taken first, for as long as the roll lasts. */
RULE void weigh_pool(const fight *f, int32_t who, const hd_compiled_action *compiled, float levels,
                     const candidates *c, prospect *all) {
  const hd_compiled_dice *more = compiled->upcast.plain;
  float width = sqrtf(12 * compiled->pool->variance + 1), sizes[HD_MOST_WEIGHED];
  float top = compiled->pool->mean + (more ? levels * more->mean : 0) + width / 2;
  for (int32_t i = 0; i < c->count; i++)
    sizes[i] = all[i].worth <= 0           ? 0
               : compiled->action->hd_pool ? (float)abilities_of(f, all[i].who)->hit_dice
                                           : c->each[i]->hp;
  for (int32_t i = 0; i < c->count; i++) {
    float needed = sizes[i] * (1 + c->scale) / 2;
    for (int32_t j = 0; compiled->targets > 1 && j < c->count; j++)
      if (sizes[j] < sizes[i] || (sizes[j] == sizes[i] && all[j].who < all[i].who))
        needed += sizes[j] * c->scale;
    bool sure = compiled->turning_roll && needed <= sizes[i];
    all[i].worth *= sure ? 1 : hd_clamped((top - needed + 0.5F) / width, 0, 1);
    if (compiled->turning_roll) all[i].worth *= chance_to_turn(f, who, compiled, all[i].who);
  }
}

/* The best that it can do against one foe by itself. Those who can be taken only so are left with
 * no worth in `all`. */
RULE prospect weigh_one_alone(const fight *f, const hd_compiled_action *compiled,
                              const candidates *c, prospect *all) {
  const hd_action *action = compiled->action;
  float eased = -(float)action->alone_modifier / (float)rule(f, HD_RULE_SAVE_DIE);
  prospect best = {HD_NOBODY};
  for (int32_t i = 0; i < c->count; i++) {
    float lands = compiled->as_attack.estimates[c->each[i]->values->column].lands;
    bool only = is_taken_alone(f, action, all[i].who);
    prospect p = all[i];
    if (lands > 0) p.worth *= hd_clamped(lands + eased, 0, 1) / lands;
    if ((only || action->alone_modifier) && is_better(p, best)) best = p;
    if (only) all[i].worth = 0;
  }
  return best;
}

/* One use of it, or one of its repeats. */
RULE void weigh_on_foes(fight *f, const outlook *s, int32_t who, const candidates *c, option *o) {
  const hd_compiled_action *compiled = o->move.compiled;
  const hd_action *action = compiled->action;
  int32_t levels = hd_levels_over(action, o->move.slot);
  int32_t wanted = c->all_caught ? HD_MAX_CREATURES : targets_of_action(f, who, compiled, levels);
  prospect all[HD_MOST_WEIGHED];
  for (int32_t i = 0; i < c->count; i++)
    all[i] = attack_on(f, s, who, &compiled->as_attack, compiled->pool ? NULL : &compiled->upcast,
                       (float)levels, (float)smaller(wanted, c->count), c->each[i]);
  prospect alone = {HD_NOBODY};
  if (RARELY(action->alone_over || action->alone_modifier))
    alone = weigh_one_alone(f, compiled, c, all);
  if (compiled->pool) weigh_pool(f, who, compiled, (float)levels, c, all);
  bool aims =
      picks_of(f, who, action) == HD_PLAYS_SHARP && !targeting_for(f, who, action).preferred_count;
  if (aims && (c->scale == 1 || wanted == 1))
    take_the_best(o, all, c->count, wanted);
  else
    take_at_random(o, all, c->count, c->scale, wanted);
  if (wanted > 1 && c->count > 1 && o->move.count != 1 && o->reason != HD_TO_STOP)
    o->reason = HD_TO_CATCH_SEVERAL;
  /* The ground, or the roll, decides whom these catch. */
  if (wanted > 1 && (compiled->pool || (with(f, HD_WITH_FIELD) && action->area))) o->move.count = 0;
  /* The roll may fall short of the group. */
  if (RARELY(compiled->how_many) && c->count > 1)
    o->worth *= hd_least(
        0.1F + compiled->how_many->mean / hd_least((float)wanted, (float)c->count * c->scale), 1);
  if (RARELY(alone.worth > o->worth) && alone.who != HD_NOBODY && (aims || o->worth <= 0)) {
    *o->move.targets = alone.who;
    o->move.count = aims;
    o->worth = alone.worth;
    o->reason = alone.reason;
  }
}

KERNEL float worth_of_all_foes(const outlook *s) {
  float sum = 0;
  for (int32_t i = 0; i < s->foes.count; i++) sum += worth_of_felling(&s->foes.members[i]);
  return sum * s->foes.scale;
}

KERNEL extent extent_of_routine(const fight *f, int32_t who) {
  const hd_weapons *weapons = &kind_of(f, who)->weapons;
  if (!with(f, HD_WITH_FIELD)) return (extent){0};
  return extent_of(f, weapons->missile ? weapons->most_range : weapons->most_reach,
                   !weapons->missile);
}

RULE float worth_of_routine(fight *f, const outlook *s, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  candidates c;
  if (!kind->routine_count || is_kept_from_its_routine(f, who)) return 0;
  find_foes(f, s, who, NULL, extent_of_routine(f, who), &c);
  /* Out of reach, a dash brings its first blow nearer. */
  if (!c.count)
    return with(f, HD_WITH_FIELD) && s->stride && rule(f, HD_RULE_DASH) && kind->weapons.closes &&
                   can_come_level_with_any(f, who, extent_of_routine(f, who))
               ? 0.4F * kind->values.routine * s->foes.per_point
               : 0;
  float worth = 0;
  for (const hd_compiled_attack *attack = kind->routine;
       attack < kind->routine + kind->routine_count; attack++) {
    prospect all[HD_MOST_WEIGHED];
    option o = {0};
    for (int32_t i = 0; i < c.count; i++)
      all[i] = attack_on(f, s, who, attack, NULL, 0, 1, c.each[i]);
    if (kind->picks == HD_PLAYS_SHARP)
      take_the_best(&o, all, c.count, 1);
    else
      take_at_random(&o, all, c.count, c.scale, 1);
    worth += o.worth * (float)hd_mean_count_of(attack->attack) * attack->share_of_turns;
  }
  if (kind->values.extra > 0 && kind->values.routine > kind->values.extra)
    worth *= kind->values.routine / (kind->values.routine - kind->values.extra);
  return hd_least(worth * s->keenness, worth_of_all_foes(s));
}

#endif
