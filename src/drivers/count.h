/* Counting how one fight has ended. The sampled driver counts fights and the exact one adds
 * chances, into the same slots, so that both give every figure by the same code. */
#ifndef HD_DRIVERS_COUNT_H
#define HD_DRIVERS_COUNT_H

#include "combat/body/rest_days.h"
#include "combat/core/aftermath.h"
#include "drivers/tally.h"

/* Both are inlined, so that neither is a call. */
typedef struct {
  void (*whole)(void *into, size_t slot, uint64_t amount);
  void (*chance)(void *into, size_t slot, double chance);
  void *into;
} hd_counter;

KERNEL void count_aftermath(const fight *f, int32_t side, hd_counter count) {
  const hd_plan *plan = f->plan;
  const hd_side_state *side_state = &f->side_states[side];
  bool rests = plan->is_party[side] && side_state->standing;
  double any = 0, all = 1;
  int64_t days = 0;
  for (int32_t who = side_state->first; who < side_state->first + side_state->size; who++) {
    const hd_wound_state *wounds = &f->wounds[who];
    double dies = chance_to_die_after(f, who), lives = 1 - dies;
    size_t slots = hd_after_slot(plan, f->combatants[who].kind, 0);
    any += (1 - any) * dies;
    all *= dies;
    count.chance(count.into, slots + HD_AFTER_DIES, dies);
    if (dies >= 1) continue;
    count.chance(count.into, slots + HD_AFTER_BLEEDING, wounds->bleeding ? lives : 0);
    count.chance(count.into, slots + HD_AFTER_INJURED, wounds->owed ? lives : 0);
    count.chance(count.into, slots + HD_AFTER_UNCONSCIOUS, wounds->unconscious ? lives : 0);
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
  if (with(f, HD_WITH_FIELD) && f->field_clock->halt)
    count.whole(count.into, hd_early_draw_slot(plan, f->field_clock->halt), 1);
  for (int32_t who = 0; who < unless_duel(f, plan->size); who++) {
    const hd_combatant *combatant = &f->combatants[who];
    count.whole(count.into, hd_kind_slot(combatant->kind, combatant->status), 1);
    count.whole(count.into, hd_kind_slot(combatant->kind, HD_SLOT_HP_LEFT),
                is_standing(f, who) ? expected_points(f, who) : 0);
  }
  for (int32_t side = 0; side < unless_duel(f, plan->side_count); side++) {
    const hd_side_state *side_state = &f->side_states[side];
    if (with(f, HD_WITH_CROWD) && RARELY(plan->has_followers))
      count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_CHARACTER_DOWN),
                  a_character_has_dropped(f, side));
    if (with(f, HD_WITH_WOUND_STATE)) {
      count_aftermath(f, side, count);
      continue;
    }
    /* To drop is to die here, so one count serves for both. */
    count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_ANY_DEAD), side_state->casualties > 0);
    count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_ALL_DEAD),
                side_state->casualties == side_state->size);
  }
}

#endif
