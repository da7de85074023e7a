/* `initiative: segments`. A weapon strikes every 10 + `weapon_speed` segments, first at that
 * segment, and ties go as listed; segments 1 to 10 are round 1. A round goes through the order for
 * upkeep and movement, then once for each segment in which some weapon is due, and last to close.
 *
 * A creature considers its actions whenever its first weapon is due. An action replaces all its
 * attacks until the next such time. */
#ifndef HD_COMBAT_FIELD_SEGMENTS_H
#define HD_COMBAT_FIELD_SEGMENTS_H

#include "combat/core/ask.h"
#include "combat/field/ground.h"

INLINE int32_t closing_segment(const fight *f) { return rule(f, HD_RULE_ROUND_SEGMENTS) + 1; }

INLINE bool is_due_every(const fight *f, int32_t period) {
  return ((int64_t)f->field_clock->cycle * rule(f, HD_RULE_ROUND_SEGMENTS) +
          f->field_clock->segment) %
             period ==
         0;
}

KERNEL bool is_due(const fight *f, const hd_attack *attack) {
  return !with(f, HD_WITH_SEGMENTS) ||
         is_due_every(f, rule(f, HD_RULE_ROUND_SEGMENTS) + attack->weapon_speed);
}

INLINE bool may_choose(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (!kind->routine_count) return kind->action_count && is_due(f, kind->actions->as_attack.attack);
  return is_due(f, kind->routine->attack);
}

INLINE bool acts_in_segment(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (!is_standing(f, who) || has_flag(f, who, HD_SITS_OUT)) return false;
  for (int32_t i = 1; !has_flag(f, who, HD_HAS_ACTED) && i < kind->routine_count; i++)
    if (is_due(f, kind->routine[i].attack)) return true;
  return may_choose(f, who);
}

INLINE bool any_weapon_is_due(const fight *f) {
  for (int32_t i = 0; i < field_of(f)->period_count; i++)
    if (is_due_every(f, field_of(f)->periods[i])) return true;
  return false;
}

RULE void next_segment(fight *f) {
  f->at.turn = 0;
  while (++f->field_clock->segment < closing_segment(f) && !any_weapon_is_due(f)) continue;
  for (int32_t i = 0; f->field_clock->segment < closing_segment(f) && i < f->at.turns; i++) {
    if (!acts_in_segment(f, f->order[i].who)) continue;
    int64_t number = (int64_t)(f->at.round - 1) * rule(f, HD_RULE_ROUND_SEGMENTS);
    emit(f,
         (hd_event){HD_SEGMENT_BEGINS, .number = hd_saturated(number + f->field_clock->segment)});
    return;
  }
}

KERNEL bool segments_remain(const fight *f) {
  return with(f, HD_WITH_SEGMENTS) && f->field_clock->segment < closing_segment(f);
}

#endif
