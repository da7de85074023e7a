/* Counting how one fight has ended. The sampled driver counts fights and the exact one adds
 * chances, into the same slots, so that both give every figure by the same code. */
#ifndef HD_DRIVERS_COUNT_H
#define HD_DRIVERS_COUNT_H

#include "combat/body/rest_days.h"
#include "combat/core/aftermath.h"
#include "drivers/tally.h"

/* Where counts go. The functions are constants at each use, so they are inlined. */
typedef struct {
  void (*whole)(void *into, size_t slot, uint64_t amount);
  void (*chance)(void *into, size_t slot, double chance);
  void *into;
} hd_accumulator;

typedef struct {
  hd_accumulator count;
  bool rests;
  int64_t days; /* the most that anyone needs to mend */
} survivors;

KERNEL void count_fate(const fight *f, int32_t who, double dies, void *context) {
  survivors *s = context;
  hd_accumulator count = s->count;
  const hd_wound_state *wounds = &f->wounds[who];
  size_t slots = hd_after_slot(f->plan, f->combatants[who].kind, 0);
  double lives = 1 - dies;
  count.chance(count.into, slots + HD_AFTER_DIES, dies);
  if (dies >= 1) return;
  count.chance(count.into, slots + HD_AFTER_BLEEDING, wounds->bleeding ? lives : 0);
  count.chance(count.into, slots + HD_AFTER_INJURED, wounds->owed ? lives : 0);
  count.chance(count.into, slots + HD_AFTER_UNCONSCIOUS, wounds->unconscious ? lives : 0);
  int64_t days = s->rests ? days_to_mend(f, who) : 0;
  s->days = days > s->days ? days : s->days;
}

KERNEL void count_aftermath(const fight *f, int32_t side, hd_accumulator count) {
  const hd_plan *plan = f->plan;
  survivors s = {count, plan->is_party[side] && f->side_states[side].standing};
  death_chances deaths = deaths_on_side(f, side, count_fate, &s);
  size_t slots = hd_after_slot(plan, plan->kind_count + side, 0);
  count.chance(count.into, slots + HD_AFTER_ANY_DIES, deaths.any);
  if (with(f, HD_WITH_ABILITIES) && RARELY(plan->revives))
    count.chance(count.into, slots + HD_AFTER_ANY_STAYS_DEAD,
                 f->side_states[side].standing ? anyone_stays_dead(f, side) : deaths.any);
  count.chance(count.into, slots + HD_AFTER_ALL_DIE, deaths.all);
  count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_ANY_DOWN), anyone_has_dropped(f, side));
  count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_STANDS), s.rests);
  count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_DAYS), (uint64_t)s.days);
}

/* Only for a plan in which some side has followers. */
KERNEL void count_characters(const fight *f, hd_accumulator count) {
  const hd_plan *plan = f->plan;
  for (int32_t side = 0; side < plan->side_count; side++) {
    count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_CHARACTER_DOWN),
                a_character_has_dropped(f, side));
    if (with(f, HD_WITH_WOUND_STATE))
      count.chance(count.into,
                   hd_after_slot(plan, plan->kind_count + side, HD_AFTER_CHARACTER_DIES),
                   chance_that_a_character_dies(f, side));
  }
}

KERNEL void count_outcome(const fight *f, hd_accumulator count) {
  const hd_plan *plan = f->plan;
  if (with(f, HD_WITH_CROWD) && RARELY(plan->has_followers)) count_characters(f, count);
  if (with(f, HD_WITH_FIELD) && f->field_clock->early_draw)
    count.whole(count.into, hd_early_draw_slot(plan, f->field_clock->early_draw), 1);
  for (int32_t who = 0; who < unless_duel(f, plan->size); who++) {
    const hd_combatant *combatant = &f->combatants[who];
    if (is_absent(f, who)) continue;
    count.whole(count.into, hd_kind_slot(combatant->kind, combatant->status), 1);
    count.whole(count.into, hd_kind_slot(combatant->kind, HD_SLOT_HP_LEFT),
                is_standing(f, who) ? expected_points(f, who) : 0);
  }
  for (int32_t side = 0; side < unless_duel(f, plan->side_count); side++) {
    if (with(f, HD_WITH_WOUND_STATE)) {
      count_aftermath(f, side, count);
      continue;
    }
    /* To drop is to die here, so one count serves for both. */
    death_chances deaths = deaths_on_side(f, side, NULL, NULL);
    count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_ANY_DEAD), deaths.any > 0);
    count.whole(count.into, hd_side_slot(plan, side, HD_SLOT_ALL_DEAD), deaths.all > 0);
  }
}

#endif
