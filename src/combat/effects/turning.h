/* Turning the undead. One roll serves the whole attempt, and is compared with each foe's cell of
 * the table. Of those for whom it is enough, the action's pool of hit dice takes the weakest first,
 * and always at least one. They are destroyed, or else get the action's effect. */
#ifndef HD_COMBAT_EFFECTS_TURNING_H
#define HD_COMBAT_EFFECTS_TURNING_H

#include "combat/attack/full_attack.h"

RULE double rank_for_turning(fight *f, int32_t who, const hd_action *action, int32_t foe) {
  (void)who;
  return (double)hd_turning_column(action->turning, kind_of(f, foe)->creature) * HD_MAX_POINTS +
         abilities_of(f, foe)->hit_dice;
}

/* Keeps those of `chosen` for whom the roll is enough, and returns the count. It is made only if
 * someone needs it, and is told once for each number that is needed. */
RULE int32_t roll_to_turn(fight *f, int32_t who, const hd_compiled_action *compiled,
                          int32_t count) {
  int32_t roll = 0, kept = 0;
  uint64_t told = 0;
  for (int32_t i = 0; i < count; i++) {
    int32_t foe = chosen(f)[i], needed = turning_cell(f, who, compiled->action, foe);
    if (!suits_foe(f, who, compiled, foe)) {
      emit(f, (hd_event){HD_IS_IMMUNE, foe, .name = &compiled->action->attack.name});
      continue;
    }
    if (needed > 0 && !told)
      roll = ask_dice(f, (question){FOR_TURNING, who}, compiled->turning_roll);
    if (needed > 0 && !(told >> needed % 64 & 1))
      emit(f,
           (hd_event){roll >= needed ? HD_TURNING_SUCCEEDS : HD_TURNING_FAILS, who, .number = roll,
                      .needed = needed, .name = &kind_of(f, foe)->creature->name});
    if (needed > 0) told |= UINT64_C(1) << needed % 64;
    if (roll >= needed) chosen(f)[kept++] = foe;
  }
  return kept;
}

/* On those in `chosen`. */
RULE void turn_undead(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t count) {
  const hd_action *action = compiled->action;
  int32_t reached = 0;
  count = roll_to_turn(f, who, compiled, count);
  if (!count) return;
  int32_t left = ask_dice(f, (question){FOR_TURNED_DICE, who}, compiled->pool);
  emit(f, (hd_event){HD_COVERS_DICE, who, .number = left});
  for (; reached < count; reached++) {
    bring_forward(f, who, action, rank_for_turning, reached, count);
    left -= abilities_of(f, chosen(f)[reached])->hit_dice;
    if (left < 0 && reached) break;
  }
  /* Morale waits, so that nobody flees ahead of its own destruction. */
  bool deferred = f->defers_morale;
  int32_t destroyed = HD_NOBODY;
  shared_attack v = {&compiled->as_attack, compiled};
  f->defers_morale = true;
  for (int32_t i = 0; i < reached; i++) {
    int32_t foe = chosen(f)[i];
    if (!is_on_the_field(f, foe)) continue;
    if (turning_cell(f, who, action, foe) == HD_DESTROYS_SURELY)
      perish(f, foe, (damage_origin){who});
    else
      attack_target(f, who, &v, foe);
    if (is_casualty(f->combatants[foe].status)) destroyed = foe;
  }
  f->defers_morale = deferred;
  if (destroyed != HD_NOBODY && f->at.phase != HD_OVER) morale_after_casualty(f, destroyed);
}

#endif
