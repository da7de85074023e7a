/* Which foes an attack or an action may be aimed at, and which allies have need of it. */
#ifndef HD_COMBAT_TACTICS_VALID_TARGETS_H
#define HD_COMBAT_TACTICS_VALID_TARGETS_H

#include "combat/effects/senses.h"
#include "combat/effects/summons.h"
#include "combat/field/teleport.h"
#include "model/people/turning.h"

KERNEL bool is_a_standing_foe(const fight *f, int32_t who, int32_t other) {
  return is_standing(f, other) && side_of(f, other) != side_of(f, who);
}

enum { SPARING = HD_SPARES_ITS_SOURCE | HD_SPARES_ITS_TARGET };

KERNEL bool spares(const fight *f, int32_t who, int32_t foe) {
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++) {
    hd_active_effect active = effects_on(f, who)[i];
    if (active.source == foe && effect_of(f, active)->modifiers.flags & SPARING) return true;
  }
  return false;
}

/* Damage would wake it. */
KERNEL bool is_asleep(const fight *f, int32_t who) {
  for (int32_t i = 0; ability_state_of(f, who)->ends & HD_UNTIL_DAMAGE &&
                      i < ability_state_of(f, who)->effect_count;
       i++) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    if (effect->until & HD_UNTIL_DAMAGE && effect->modifiers.flags & HD_CANNOT_ACT) return true;
  }
  return false;
}

KERNEL bool would_be_wasted_on(const fight *f, const hd_compiled_action *compiled, int32_t foe) {
  return compiled->types && !(compiled->types & ~abilities_of(f, foe)->defences.immune);
}

/* Whether some standing foes may not be valid targets. `compiled` is NULL for an attack of the
 * routine. */
KERNEL bool has_target_limits(fight *f, int32_t who, const hd_compiled_action *compiled) {
  if (compiled && (compiled->selective || !compiled->as_attack.parts.count || compiled->types))
    return true;
  return anyone_is_cut_off(f) ||
         (ability_state_of(f, who)->effect_count && flags_of(f, who) & SPARING);
}

/* Being inside another gives total cover, but not from retaliation such as a body of flame. */
KERNEL bool is_covered(const fight *f, int32_t who, const hd_compiled_action *compiled,
                       int32_t foe) {
  return is_cut_off(f, who, foe) && !(compiled && compiled->action->takes == HD_WHEN_STRUCK);
}

/* `levels` are those of its slot over its own. */
KERNEL bool is_warded_from(fight *f, int32_t who, const hd_action *action, int32_t levels) {
  hd_total_modifiers own;
  if (!RARELY(f->plan->effect_flags & HD_WARDS_OFF_SPELLS) || action->spell_level == HD_NO_SPELL)
    return false;
  sum_modifiers(f, who, HD_NOBODY, &own);
  return own.modifiers.immune_to_spells &&
         action->spell_level + levels <= own.modifiers.immune_to_spells;
}

KERNEL bool is_in_sight_for(fight *f, int32_t who, const hd_action *action, int32_t other) {
  return !f->plan->sight_matters ||
         ((!(action->needs_sight || action->gaze) || sees(f, who, other)) &&
          (!action->gaze || sees(f, other, who)));
}

KERNEL int32_t turning_cell(const fight *f, int32_t who, const hd_action *action, int32_t foe) {
  return hd_turning_cell(action->turning, action->turns - levels_lost(f, who),
                         kind_of(f, foe)->creature);
}

RULE bool suits_foe(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t foe) {
  if (spares(f, who, foe) || is_covered(f, who, compiled, foe)) return false;
  if (!compiled) return true;
  const hd_action *action = compiled->action;
  if (RARELY(action->turns) && turning_cell(f, who, action, foe) == HD_CANNOT_TURN) return false;
  if (compiled->selective && (!is_in_sight_for(f, who, action, foe) ||
                              is_warded_from(f, foe, action, hd_levels_over(action, 0))))
    return false;
  return (compiled->as_attack.parts.count
              ? !would_be_wasted_on(f, compiled, foe)
              : action->counters || could_affect(f, who, &action->attack, foe, false)) &&
         (!action->when.of_target || when_holds(f, &action->when, choice_of(who, foe)));
}

KERNEL bool range_matters(const fight *f) { return with(f, HD_WITH_FIELD) && !f->anywhere; }

/* How it picks the targets of an action, or with NULL of its routine. */
KERNEL hd_plays picks_of(const fight *f, int32_t who, const hd_action *action) {
  return action && action->tactic != HD_ITS_OWN_TACTIC ? HD_PLAYS_LISTED : kind_of(f, who)->picks;
}

/* How fit a foe is to be a target. The less fit are left for last. */
typedef enum { CANNOT_BE_HURT, ASLEEP, HELPLESS, FIGHTING } fitness;

/* An action or an attack of the routine, and the least fit that it is to be aimed at. */
typedef struct {
  const hd_compiled_action *compiled; /* NULL for the routine */
  const hd_compiled_attack *attack;
  fitness least;
} aiming;

RULE bool is_immune_to_all(fight *f, int32_t who, hd_types types) {
  hd_types immune = kind_of(f, who)->fixed_modifiers->modifiers.immune;
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++)
    immune |= effect_of(f, effects_on(f, who)[i])->modifiers.immune;
  return types && !(types & ~immune);
}

KERNEL fitness fitness_of(fight *f, int32_t who, aiming aim, int32_t foe) {
  if (!with(f, HD_WITH_MODIFIERS) && !aim.compiled) return FIGHTING;
  bool judges = picks_of(f, who, aim.compiled ? aim.compiled->action : NULL) != HD_PLAYS_LISTED;
  if (!ability_state_of(f, foe)->effect_count &&
      !kind_of(f, foe)->fixed_modifiers->modifiers.immune)
    return FIGHTING;
  if (judges && aim.attack &&
      is_immune_to_all(
          f, foe,
          hd_types_against(aim.attack->types, aim.attack->attack, kind_of(f, foe)->creature)))
    return CANNOT_BE_HURT;
  if (is_asleep(f, foe) || ability_state_of(f, foe)->flags & HD_IS_CONTROLLED) return ASLEEP;
  /* An area has room for the helpless too. */
  return judges && flags_of(f, foe) & HD_CANNOT_ACT && !(aim.compiled && aim.compiled->targets > 1)
             ? HELPLESS
             : FIGHTING;
}

KERNEL bool will_do(fight *f, int32_t who, aiming aim, int32_t foe) {
  return (!aim.least || fitness_of(f, who, aim, foe) >= aim.least) &&
         suits_foe(f, who, aim.compiled, foe);
}

KERNEL int32_t keep_fit(fight *f, int32_t who, aiming aim, int32_t *list, int32_t count) {
  int32_t kept = 0;
  if (!aim.least && !has_target_limits(f, who, aim.compiled)) return count;
  for (int32_t i = 0; i < count; i++)
    if (will_do(f, who, aim, list[i])) list[kept++] = list[i];
  return kept;
}

/* Lists the valid targets in near_list, and returns the count. */
KERNEL int32_t fit_in_range(fight *f, int32_t who, aiming aim, extent e) {
  return keep_fit(f, who, aim, near_list(f), foes_in_range(f, who, e, near_list(f)));
}

KERNEL int32_t suited_in_range(fight *f, int32_t who, const hd_compiled_action *compiled,
                               extent e) {
  return fit_in_range(f, who, (aiming){compiled}, e);
}

/* Among more than a dozen foes, an area catches the same share as of a dozen, until it is full. */
KERNEL int32_t targets_of_action(const fight *f, int32_t who, const hd_compiled_action *compiled,
                                 int32_t levels) {
  enum { DOZEN = 12 };
  int32_t targets = compiled->targets + levels * compiled->action->upcast_targets;
  if (compiled->most_caught <= targets || foes_standing(f, who) <= DOZEN) return targets;
  return smaller(compiled->most_caught,
                 hd_saturated((int64_t)targets * foes_standing(f, who) / DOZEN));
}

KERNEL bool has_an_area(const fight *f, const hd_action *action) {
  return on_a_map(f) && action->area;
}

RULE bool some_foe_suits(fight *f, int32_t who, const hd_compiled_action *compiled) {
  if (range_matters(f)) {
    int32_t count = suited_in_range(f, who, compiled, extent_of_action(f, compiled->action));
    if (!has_an_area(f, compiled->action)) return count;
    return best_blast(f, who, compiled->action, near_list(f), count, friend_list(f));
  }
  if (!has_target_limits(f, who, compiled)) return foes_standing(f, who) > 0;
  for (int32_t foe = 0; foe < f->plan->size; foe++)
    if (is_a_standing_foe(f, who, foe) && suits_foe(f, who, compiled, foe)) return true;
  return false;
}

/* Of an army, a healer that weighs its options looks over no more than this many. */
enum { ALLIES_LOOKED_AT = 32 };

/* SOME_NEED makes an ally a target if the action is taken anyway; GREAT_NEED is a reason to take
 * it. */
typedef enum { NO_NEED, SOME_NEED, GREAT_NEED } need;

/* For an action that summons, splits, hides or teleports. */
RULE bool has_a_use_for(fight *f, int32_t who, const hd_action *action) {
  if (hd_brings_creatures(action)) return f->plan->is_live || next_to_come(f, action) != HD_NOBODY;
  return (!action->hides || has_somewhere_to_hide(f, who)) &&
         (!action->teleports || (f->choices && f->choices->action == action) ||
          would_teleport(f, who, action->teleports));
}

RULE need need_of(fight *f, int32_t who, const hd_action *action, int32_t ally) {
  /* Creatures revive the dead only after the fight. */
  if (RARELY(action->revives))
    return f->choices && f->choices->action == action && can_be_revived(f, ally) ? GREAT_NEED
                                                                                 : NO_NEED;
  if (!is_on_the_field(f, ally) || is_carried_off(f, ally) || is_cut_off(f, who, ally) ||
      (range_matters(f) && !is_in_range(f, who, ally, extent_of_action(f, action))))
    return NO_NEED;
  if (action->when.of_target && !when_holds(f, &action->when, choice_of(who, ally))) return NO_NEED;
  if (!is_in_sight_for(f, who, action, ally) ||
      (action->aim == HD_AT_SELF && !has_a_use_for(f, who, action)))
    return NO_NEED;
  if (needs_the_cure(f, ally, action->cures) || (action->stabilises && is_dying(f, ally)) ||
      hd_brings_creatures(action))
    return GREAT_NEED;
  if (action->heal) {
    if (flags_of(f, ally) & HD_CANNOT_HEAL || passes_lowered_maximum(f, ally, 1)) return NO_NEED;
    if (!action->at_given && kind_of(f, who)->plays != HD_PLAYS_LISTED)
      return points_lost(f, ally) ? GREAT_NEED : NO_NEED;
    return health_at_most_share(f, ally, 0, action->at) ? GREAT_NEED
           : points_lost(f, ally)                       ? SOME_NEED
                                                        : NO_NEED;
  }
  const hd_attack *attack = &action->attack;
  bool lacks = (action->temp_hp && !ability_state_of(f, ally)->temp_hp) ||
               could_affect(f, who, attack, ally, false) ||
               (ally == who && could_affect(f, who, attack, ally, true));
  bool gives =
      action->temp_hp || attack->effects.count || action->cures.count || action->stabilises;
  return is_standing(f, ally) && (lacks || !gives || action->routine || action->halves) ? GREAT_NEED
                                                                                        : NO_NEED;
}

KERNEL hd_span allies_in_reach(const fight *f, int32_t who, const hd_action *action) {
  const hd_side_state *side_state = &f->side_states[side_of(f, who)];
  return action->aim == HD_AT_SELF
             ? (hd_span){who, who}
             : (hd_span){side_state->first, side_state->first + side_state->size - 1};
}

RULE bool some_ally_needs(fight *f, int32_t who, const hd_action *action) {
  hd_span allies = allies_in_reach(f, who, action);
  for (int32_t ally = (int32_t)allies.low; ally <= allies.high; ally++)
    if (need_of(f, who, action, ally) == GREAT_NEED) return true;
  return false;
}

#endif
