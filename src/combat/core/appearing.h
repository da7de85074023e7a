/* The number appearing. An entry has room for the most that its dice give, and those over the roll
 * are absent from this fight. The summoned start so too. */
#ifndef HD_COMBAT_CORE_APPEARING_H
#define HD_COMBAT_CORE_APPEARING_H

#include "combat/core/indexes.h"
#include "combat/core/order.h"

KERNEL void roll_numbers(fight *f) {
  for (const hd_creature_kind *kind = f->plan->kinds; kind < f->plan->kinds + f->plan->kind_count;
       kind++) {
    if (!kind->appearing) continue;
    int32_t first = kind->creature->first_member;
    int32_t number = ask_dice(f, (question){FOR_NUMBER_APPEARING, first}, kind->appearing);
    emit(f, (hd_event){HD_APPEAR, first, .number = number});
    for (; number < kind->creature->count; number++)
      f->combatants[first + number].status = HD_ABSENT;
  }
  rebuild_indexes(f);
  close_gaps(f);
}

#endif
