/* Morale. A side checks on its first casualty, and when half its starting number are casualties;
 * one casualty that is both gives one check, and neither comes twice. A side of one checks when it
 * is first at half hit points or less. One roll serves the side: every standing member whose score
 * is lower flees.
 *
 * A unit checks by itself as a side would, and also when a leader of its falls. */
#ifndef HD_COMBAT_CORE_MORALE_H
#define HD_COMBAT_CORE_MORALE_H

#include "combat/mass/panic.h"

KERNEL void check_morale(fight *f, int32_t side) {
  int32_t roll = ask_dice(f, (question){FOR_MORALE, side}, f->plan->morale_roll);
  emit(f, (hd_event){HD_CHECKS_MORALE, .side = side, .number = roll});
  const hd_side_state *side_state = &f->side_states[side];
  for (int32_t who = side_state->first; who < side_state->first + side_state->size; who++)
    if (!with(f, HD_WITH_FIELD) || movement_of(f, who)->unit == HD_NO_UNIT)
      apply_morale_roll(f, who, roll);
}

/* Makes one check if any of the `due` checks has not been made yet. */
KERNEL void check_morale_once(fight *f, int32_t side, int32_t due) {
  hd_side_state *side_state = &f->side_states[side];
  if (!(due & ~side_state->checked)) return;
  side_state->checked |= due;
  check_morale(f, side);
}

#define EACH_IN_UNIT(who, f, unit)                                                                 \
  for (int32_t entry_ = (f)->plan->encounter->ground.units[unit]; entry_ != HD_NO_UNIT;            \
       entry_ = (f)->plan->kinds[entry_].creature->movement.next_in_unit)                          \
    for (int32_t who = (f)->plan->kinds[entry_].creature->first_member,                            \
                 end_ = (who) + (f)->plan->kinds[entry_].creature->count;                          \
         (who) < end_; (who)++)

RULE void unit_after_casualty(fight *f, int32_t fallen) {
  const hd_movement *movement = movement_of(f, fallen);
  int32_t size = 0, casualties = 0, can_break = 0, checked = 0;
  EACH_IN_UNIT(who, f, movement->unit) {
    size += !is_absent(f, who);
    casualties += is_casualty(f->combatants[who].status);
    can_break += is_standing(f, who) && can_be_shaken(f, who);
    checked |= f->field_state[who].flags;
  }
  bool heavy = casualties * A_HAIR_OVER >= f->plan->morale_losses * size;
  int32_t due = HD_UNIT_CHECKED_FIRST | (heavy ? HD_UNIT_CHECKED_LOSSES : 0),
          side = side_of(f, fallen);
  if (!(due & ~checked) && !movement->leader) return;
  EACH_IN_UNIT(who, f, movement->unit) set_flag(f, who, due, true);
  if (!can_break) return;
  int32_t roll = ask_dice(f, (question){FOR_MORALE, side}, f->plan->morale_roll);
  emit(f, (hd_event){HD_UNIT_CHECKS_MORALE, .side = side, .number = roll,
                     .name = &movement->unit_name});
  EACH_IN_UNIT(who, f, movement->unit) apply_morale_roll(f, who, roll);
}

KERNEL void morale_after_casualty(fight *f, int32_t fallen) {
  int32_t side = side_of(f, fallen);
  const hd_side_state *side_state = &f->side_states[side];
  if (!with(f, HD_WITH_MORALE) || !f->plan->has_morale[side] || !side_state->standing) return;
  if ((with(f, HD_WITH_ABILITIES) && f->defers_morale) || is_summoned(f, fallen)) return;
  if (routs(f)) shake_neighbours(f, fallen);
  if (with(f, HD_WITH_FIELD) && movement_of(f, fallen)->unit != HD_NO_UNIT) {
    unit_after_casualty(f, fallen);
    return;
  }
  int32_t cleared = f->plan->encounter->sides[side].cleared;
  bool heavy = (side_state->casualties + cleared) * A_HAIR_OVER >=
               f->plan->morale_losses * (starting_number(f, side_state) + cleared);
  check_morale_once(f, side, HD_CHECKED_FIRST | (heavy ? HD_CHECKED_LOSSES : 0));
}

KERNEL void morale_after_hurt(fight *f, int32_t who, int32_t damage) {
  if (!with(f, HD_WITH_LONE_MORALE)) return;
  int32_t side = side_of(f, who);
  const hd_side_state *side_state = &f->side_states[side];
  if (starting_number(f, side_state) == 1 && f->plan->has_morale[side] && !side_state->checked &&
      damage && is_standing(f, who) && !f->plan->encounter->sides[side].cleared &&
      health_at_most_share(f, who, 0, f->plan->morale_hurt))
    check_morale_once(f, side, HD_CHECKED_FIRST);
}

/* Flees in its own turn, if its `retreat_at` has been reached. */
RULE bool retreats(fight *f, int32_t who) {
  double share = abilities_of(f, who)->retreat_at;
  if (share == 0) return false;
  const hd_side_state *side_state = &f->side_states[side_of(f, who)];
  int32_t size =
      starting_number(f, side_state) + f->plan->encounter->sides[side_of(f, who)].cleared;
  bool beaten = size == 1 ? health_at_most_share(f, who, 0, share)
                          : side_state->standing <= share * size * A_HAIR_OVER;
  if (beaten) flee(f, who);
  return beaten;
}

#endif
