/* Actions with `takes: aura`. One reaches a foe whose turn starts in its range; or, if it `stays`,
 * a foe that ends its turn in its area or passes through. With no field it reaches a foe by the
 * chance that, over a round, makes its number of `targets`. */
#ifndef HD_COMBAT_EFFECTS_HARMFUL_AURAS_H
#define HD_COMBAT_EFFECTS_HARMFUL_AURAS_H

#include "combat/effects/counterspell.h"

typedef enum { AS_A_TURN_STARTS, ON_THE_WAY, AS_A_TURN_ENDS } aura_moment;

/* It has just come from `start`, on a map by so many steps of its path. */
RULE bool has_passed_through(const fight *f, int32_t owner, const hd_action *action, int32_t who,
                             int32_t start, int32_t steps) {
  if (is_in_lasting_area(f, owner, action, spot_of(f, who)) ||
      is_in_lasting_area(f, owner, action, spot_at(f, who, start)))
    return false;
  int32_t middle = f->field_state[owner].area_at;
  if (!on_a_map(f))
    return (start < middle) != (place_of(f, who) < middle) &&
           is_in_lasting_area(f, owner, action, spot_at(f, who, middle));
  while (steps && !is_in_lasting_area(f, owner, action, spot_at(f, who, path_of(f)[steps - 1])))
    steps--;
  return steps;
}

/* Looking away costs it about a third of its own harm. From an old-school gaze, which seldom gives
 * a second chance, anyone looks away. */
RULE bool averts_its_eyes(fight *f, int32_t who, int32_t gazer, const hd_compiled_action *gaze) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (kind->plays == HD_PLAYS_LISTED || !gaze->as_attack.estimates || !can_act(f, who) ||
      is_surprised(f, side_of(f, who)))
    return false;
  const hd_estimate *estimate = &gaze->as_attack.estimates[kind->values.column];
  float risk = hd_expected_damage(estimate) +
               estimate->lands * hd_effect_worth(&estimate->effect, &kind->values, kind->values.hp);
  if (!kind_of(f, gazer)->has_an_old_gaze &&
      risk <= 0.35F * kind->values.threat + 0.2F * kind->values.incoming)
    return false;
  ability_state_of(f, who)->averted = true;
  emit(f, (hd_event){HD_AVERTS_ITS_EYES, who, gazer});
  return true;
}

RULE bool aura_is_on(fight *f, int32_t owner, const hd_compiled_action *compiled, int32_t who) {
  bool anywhere = f->anywhere, stays = compiled->action->stays;
  f->anywhere = stays;
  bool on =
      (stays ? is_standing(f, owner) : can_act(f, owner)) && is_useful(f, owner, compiled, 0, who);
  f->anywhere = anywhere;
  return on;
}

RULE void suffer_aura(fight *f, int32_t owner, const hd_compiled_action *compiled, int32_t who) {
  double chance = with(f, HD_WITH_FIELD)
                      ? 1
                      : (double)targets_of_action(f, owner, compiled, 0) / foes_standing(f, owner);
  if (!aura_is_on(f, owner, compiled, who) ||
      (compiled->action->gaze && averts_its_eyes(f, who, owner, compiled)) ||
      (chance < 1 && !ask_chance(f, (question){FOR_TARGET, owner}, chance)))
    return;
  take_at_once(f, owner, &(option){{compiled, .count = 1, .targets = {who}}}, who);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its first arguments */
#define EACH_FOES_AURA(owner, compiled, f, who)                                                    \
  EACH_OUT_OF_TURN(owner, f,                                                                       \
                   kind_->side != side_of(f, who) && kind_->timings & 1U << HD_AS_AN_AURA)         \
  for (const hd_compiled_action *compiled = kind_->actions;                                        \
       compiled < kind_->actions + kind_->action_count; compiled++)                                \
    if (compiled->takes == HD_AS_AN_AURA)
/* NOLINTEND(bugprone-macro-parentheses) */

/* `start` and `steps` are for ON_THE_WAY. */
RULE void suffer_auras(fight *f, int32_t who, aura_moment moment, int32_t start, int32_t steps) {
  EACH_FOES_AURA(owner, compiled, f, who) {
    const hd_action *action = compiled->action;
    if (!is_standing(f, who) || f->at.phase == HD_OVER) return;
    if (action->stays == (moment == AS_A_TURN_STARTS)) continue;
    if (moment == ON_THE_WAY ? has_passed_through(f, owner, action, who, start, steps)
                             : !action->stays || !with(f, HD_WITH_FIELD) ||
                                   is_in_lasting_area(f, owner, action, spot_of(f, who)))
      suffer_aura(f, owner, compiled, who);
  }
}

/* In the turn that it loses to surprise. */
RULE void meet_gazes_unawares(fight *f, int32_t who) {
  EACH_FOES_AURA(owner, compiled, f, who) {
    if (compiled->action->gaze && kind_of(f, owner)->has_an_old_gaze && is_standing(f, who) &&
        f->at.phase != HD_OVER)
      suffer_aura(f, owner, compiled, who);
  }
}

RULE bool is_in_a_harmful_area(fight *f, int32_t who, int32_t place) {
  EACH_FOES_AURA(owner, compiled, f, who) {
    if (compiled->action->stays &&
        is_in_lasting_area(f, owner, compiled->action, spot_at(f, who, place)) &&
        aura_is_on(f, owner, compiled, who))
      return true;
  }
  return false;
}

#endif
