/* Draws that come before the last round. One is a standstill: everyone has had a turn and found
 * nothing to do, and no effect, wound or recharge is pending. The other is a truce. */
#ifndef HD_COMBAT_FIELD_EARLY_DRAWS_H
#define HD_COMBAT_FIELD_EARLY_DRAWS_H

#include "combat/effects/resources.h"
#include "combat/field/routes.h"
#include "combat/mass/fronts.h"
#include "combat/mass/truce.h"

INLINE void mark_waiting(fight *f, int32_t who) {
  if (!f->field_clock->had_activity) set_flag(f, who, HD_IS_WAITING, true);
}

INLINE bool may_yet_change(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (!is_on_the_field(f, who)) return false;
  if (is_bleeding(f, who) || is_dying(f, who) ||
      (!is_standing(f, who) && abilities_of(f, who)->rises) ||
      (is_standing(f, who) && abilities_of(f, who)->regenerate && points_to_regain(f, who)))
    return true;
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    if (effects_on(f, who)[i].rounds ||
        effect->until & (HD_UNTIL_SAVE | HD_UNTIL_ITS_TURN | HD_TIMED_BY_SOURCE) ||
        effect->ongoing.count || effect->regenerate || effect->rules.count)
      return true;
  }
  for (int32_t i = 0; is_standing(f, who) && i < kind->action_count; i++)
    if (awaits_recharge(f, who, &kind->actions[i])) return true;
  return is_standing(f, who) && !has_flag(f, who, HD_IS_WAITING);
}

INLINE bool could_close(const fight *f, int32_t who) {
  distance_map w;
  return is_standing(f, who) && hd_top_speed(movement_of(f, who)) &&
         (!on_a_map(f) || find_map_to_foes(f, who, false, ANY_COST, &w));
}

RULE hd_early_draw standstill(fight *f) {
  bool had_activity = f->field_clock->had_activity || f->at.epoch < f->plan->last_epoch;
  f->field_clock->had_activity = false;
  for (int32_t i = 0; had_activity && i < f->at.turns; i++)
    set_flag(f, f->order[i].who, HD_IS_WAITING, false);
  for (int32_t who = 0; who < f->plan->size; who++)
    if (had_activity || may_yet_change(f, who)) return HD_NO_EARLY_DRAW;
  if (direct_fronts(f, true)) return HD_NO_EARLY_DRAW;
  for (int32_t who = 0; who < f->plan->size; who++)
    if (could_close(f, who)) return HD_STAND_OFF;
  return HD_OUT_OF_REACH;
}

/* Call as a round ends. */
RULE void check_early_draw(fight *f) {
  hopeless_sides_give_up(f);
  if (f->at.phase == HD_OVER) return;
  f->field_clock->early_draw = (int32_t)standstill(f);
  if (!f->field_clock->early_draw && calls_a_truce(f)) f->field_clock->early_draw = HD_TRUCE;
  f->field_clock->had_melee = false;
  if (f->field_clock->early_draw) f->at.phase = HD_OVER;
}

#endif
