/* Draws that come before the last round. One is a standstill: everyone has had a turn and found
 * nothing to do, and nothing is running its course. The other is a truce, which may be called at
 * the end of any round with no melee, once every side is spent. */
#ifndef HD_COMBAT_HALT_H
#define HD_COMBAT_HALT_H

#include "combat/fronts.h"
#include "combat/resources.h"
#include "combat/routes.h"

AID void be_still(fight *f, int32_t who) {
  if (!f->course->stirred) set_flag(f, who, HD_IS_STILL, true);
}

AID bool may_yet_change(const fight *f, int32_t who) {
  const hd_kind *kind = kind_of(f, who);
  if (!is_on_the_field(f, who)) return false;
  if (is_bleeding(f, who) || is_dying(f, who) ||
      (is_standing(f, who) && arts_of(f, who)->regenerate && points_to_regain(f, who)))
    return true;
  for (int32_t i = 0; i < means_of(f, who)->mark_count; i++) {
    const hd_effect *effect = effect_of(f, marks_on(f, who)[i]);
    if (marks_on(f, who)[i].rounds || effect->until & (HD_UNTIL_SAVE | HD_UNTIL_ITS_TURN) ||
        effect->ongoing.count || effect->regenerate || effect->swallows)
      return true;
  }
  for (int32_t i = 0; is_standing(f, who) && i < kind->art_count; i++)
    if (awaits_recharge(f, who, &kind->arts[i])) return true;
  return is_standing(f, who) && !has_flag(f, who, HD_IS_STILL);
}

AID bool could_close(const fight *f, int32_t who) {
  way w;
  return is_standing(f, who) && march_of(f, who)->speed &&
         (!on_a_map(f) || find_way_to_foes(f, who, false, ANY_COST, &w));
}

RULE hd_halt standstill(fight *f) {
  bool stirred = f->course->stirred || f->at.epoch < f->plan->last_epoch;
  f->course->stirred = false;
  for (int32_t i = 0; stirred && i < f->at.turns; i++)
    set_flag(f, f->order[i].who, HD_IS_STILL, false);
  for (int32_t who = 0; who < f->plan->size; who++)
    if (stirred || may_yet_change(f, who)) return HD_NO_HALT;
  if (direct_fronts(f, true)) return HD_NO_HALT;
  for (int32_t who = 0; who < f->plan->size; who++)
    if (could_close(f, who)) return HD_STAND_OFF;
  return HD_OUT_OF_REACH;
}

/* No more than `truce_at` of its starting number are standing. */
AID bool is_spent(const fight *f, int32_t side) {
  const hd_band *band = &f->bands[side];
  return band->standing <= share_rule(f, HD_RULE_TRUCE_AT) * A_HAIR_OVER *
                               (band->size + f->plan->encounter->sides[side].cleared);
}

RULE bool calls_a_truce(fight *f) {
  if (!rule(f, HD_RULE_TRUCE) || f->course->clashed || f->at.sides_standing < 2) return false;
  for (int32_t side = 0; side < f->plan->side_count; side++)
    if (!is_spent(f, side)) return false;
  return ask_chance(f, (question){FOR_TRUCE, 0}, share_rule(f, HD_RULE_TRUCE_CHANCE));
}

/* As a round ends. */
RULE void see_if_it_halts(fight *f) {
  f->course->halt = (int32_t)standstill(f);
  if (!f->course->halt && calls_a_truce(f)) f->course->halt = HD_TRUCE;
  f->course->clashed = false;
  if (f->course->halt) f->at.phase = HD_OVER;
}

#endif
