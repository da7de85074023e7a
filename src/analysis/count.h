/* Counting how one fight has ended. The sampled driver counts fights and the exact one adds
 * chances, into the same slots, so that both give every figure by the same code. */
#ifndef HD_ANALYSIS_COUNT_H
#define HD_ANALYSIS_COUNT_H

#include "analysis/tally.h"
#include "combat/aftermath.h"
#include "combat/rest.h"

/* Both are inlined, so that neither is a call. */
typedef struct {
  void (*whole)(void *into, size_t slot, uint64_t amount);
  void (*chance)(void *into, size_t slot, double chance);
  void *into;
} hd_counter;

KERNEL void count_aftermath(const fight *f, int32_t side, hd_counter count) {
  const hd_plan *plan = f->plan;
  const hd_band *band = &f->bands[side];
  bool rests = plan->is_party[side] && band->standing;
  double any = 0, all = 1;
  int64_t days = 0;
  for (int32_t who = band->first; who < band->first + band->size; who++) {
    const hd_flesh *flesh = &f->flesh[who];
    double dies = chance_to_die_after(f, who), lives = 1 - dies;
    size_t slots = hd_after_slot(plan, f->bodies[who].kind, 0);
    any += (1 - any) * dies;
    all *= dies;
    count.chance(count.into, slots + HD_AFTER_DIES, dies);
    if (dies >= 1) continue;
    count.chance(count.into, slots + HD_AFTER_BLEEDING, flesh->bleeding ? lives : 0);
    count.chance(count.into, slots + HD_AFTER_INJURED, flesh->owed ? lives : 0);
    count.chance(count.into, slots + HD_AFTER_UNCONSCIOUS, flesh->unconscious ? lives : 0);
    int64_t own_days = rests ? days_to_mend(f, who) : 0;
    days = own_days > days ? own_days : days;
  }
  size_t slots = hd_after_slot(plan, plan->kind_count + side, 0);
  count.chance(count.into, slots + HD_AFTER_ANY_DIES, any);
  count.chance(count.into, slots + HD_AFTER_ALL_DIE, all);
  if (plan->has_followers)
    count.chance(count.into, slots + HD_AFTER_CHARACTER_DIES,
                 chance_that_a_character_dies(f, side));
  count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_ANY_DOWN), anyone_has_dropped(f, side));
  count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_STANDS), rests);
  count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_DAYS), (uint64_t)days);
}

KERNEL void count_outcome(const fight *f, hd_counter count) {
  const hd_plan *plan = f->plan;
  if (with(f, HD_WITH_FIELD) && f->course->halt)
    count.whole(count.into, hd_halt_slot(plan, f->course->halt), 1);
  for (int32_t who = 0; who < unless_duel(f, plan->size); who++) {
    const hd_body *body = &f->bodies[who];
    count.whole(count.into, hd_kind_slot(body->kind, body->status), 1);
    count.whole(count.into, hd_kind_slot(body->kind, HD_SLOT_HP_LEFT),
                is_standing(f, who) ? expected_points(f, who) : 0);
  }
  for (int32_t side = 0; side < unless_duel(f, plan->side_count); side++) {
    const hd_band *band = &f->bands[side];
    if (with(f, HD_WITH_CROWD) && RARELY(plan->has_followers))
      count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_CHARACTER_DOWN),
                  a_character_has_dropped(f, side));
    if (with(f, HD_WITH_FLESH)) {
      count_aftermath(f, side, count);
      continue;
    }
    /* To drop is to die here, so one count serves for both. */
    count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_ANY_DEAD), band->casualties > 0);
    count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_ALL_DEAD),
                band->casualties == band->size);
  }
}

#endif
