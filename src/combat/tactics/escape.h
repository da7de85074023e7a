/* Spending an action to break free: a check with the better of its Strength and Dexterity saves,
 * which stand for Athletics and Acrobatics. */
#ifndef HD_COMBAT_TACTICS_ESCAPE_H
#define HD_COMBAT_TACTICS_ESCAPE_H

#include "combat/effects/duration.h"
#include "combat/effects/senses.h"

KERNEL int32_t bonus_to_escape(const fight *f, int32_t who) {
  const int32_t *bonus = abilities_of(f, who)->save_bonus;
  return greater(bonus[HD_STRENGTH], bonus[HD_DEXTERITY]);
}

RULE bool is_worth_escaping(const fight *f, int32_t who, const hd_effect *effect) {
  const hd_kind_values *values = &kind_of(f, who)->values;
  if (kind_of(f, who)->plays == HD_PLAYS_LISTED) return false;
  const hd_effect_estimate *e = estimate_of_effect(f, who, effect->index);
  float sides = (float)rule(f, HD_RULE_SAVE_DIE);
  float chance =
      hd_clamped((sides + 1 - (float)(effect->escape - bonus_to_escape(f, who))) / sides, 0, 1);
  return chance * hd_effect_worth(e, values, values->hp) / 2 > values->threat * (1 - e->stops);
}

/* Returns whether it has spent its action so. With `idle`, it has nothing else to do. */
RULE bool tries_to_escape(fight *f, int32_t who, bool idle) {
  if (f->at.used & (HD_USED_ACTION | HD_USED_ONE_ATTACK)) return false;
  EACH_ACTIVE_EFFECT (i, f, who) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    if (!effect->escape || effect->escape > bonus_to_escape(f, who) + rule(f, HD_RULE_SAVE_DIE) ||
        !(idle || is_worth_escaping(f, who, effect)))
      continue;
    f->at.used |= HD_USED_ACTION;
    if (with(f, HD_WITH_FIELD)) note_activity(f);
    hd_event escapes = {HD_ESCAPES, who, .needed = effect->escape, .name = &effect->name};
    if (makes_check(f, escapes, HD_FAILS_TO_ESCAPE, bonus_to_escape(f, who))) end_effect(f, who, i);
    return true;
  }
  return false;
}

#endif
