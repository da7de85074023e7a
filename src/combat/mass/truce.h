/* How a battle ends short of the last man. A side is spent once it has few left standing. As a
 * round ends, a spent side that is hopelessly weaker than a foe gives up. If all are spent and of
 * comparable strength, they may call a truce after any round with no melee. */
#ifndef HD_COMBAT_MASS_TRUCE_H
#define HD_COMBAT_MASS_TRUCE_H

#include "combat/mass/panic.h"
#include "combat/value/appraisal.h"

/* No more than `truce_at` of its starting number are standing. */
INLINE bool is_spent(const fight *f, int32_t side) {
  const hd_side_state *side_state = &f->side_states[side];
  return side_state->standing &&
         side_state->standing <=
             share_rule(f, HD_RULE_TRUCE_AT) * A_HAIR_OVER *
                 (starting_number(f, side_state) + f->plan->encounter->sides[side].cleared);
}

/* What it can deal times what it can take, as in Lanchester's square law. The root makes that
 * proportional to numbers. The routed do not count. */
RULE double strength_of(const fight *f, int32_t side) {
  const hd_side_state *side_state = &f->side_states[side];
  double threat = 0, life = 0;
  for (int32_t who = side_state->first; who < side_state->first + side_state->size; who++) {
    if (!is_standing(f, who) || f->field_state[who].mood == HD_ROUTED) continue;
    appraisal a = appraise(f, who, 1);
    threat += a.values->threat;
    life += a.life * a.values->toughness;
  }
  return sqrt(threat * life);
}

/* It has less than that share of the strongest side's strength. */
RULE bool is_weaker_than(const fight *f, int32_t side, double share) {
  double own = strength_of(f, side) * A_HAIR_OVER;
  for (int32_t other = 0; other < f->plan->side_count; other++)
    if (other != side && own < share * strength_of(f, other)) return true;
  return false;
}

/* Player characters decide for themselves, and those whom no roll can break never yield. */
INLINE bool would_give_up(const fight *f, int32_t who) {
  const hd_creature *creature = kind_of(f, who)->creature;
  if (creature->morale == HD_FEARLESS) return !creature->level || movement_of(f, who)->leader;
  return creature->morale < f->plan->encounter->rules.values[HD_RULE_MORALE_ROLL].amount->dist->max;
}

RULE void run_or_yield(fight *f, int32_t side) {
  const hd_side_state *side_state = &f->side_states[side];
  bool told = false;
  for (int32_t who = side_state->first; who < side_state->first + side_state->size; who++) {
    if (!is_standing(f, who) || !would_give_up(f, who)) continue;
    if (!told)
      emit(f, (hd_event){HD_GIVES_UP, .side = side, .number = side_state->standing,
                         .name = &f->plan->encounter->sides[side].name});
    told = true;
    flee(f, who);
  }
}

RULE void hopeless_sides_give_up(fight *f) {
  for (int32_t side = 0; side < f->plan->side_count && rule(f, HD_RULE_TRUCE); side++)
    if (f->at.sides_standing > 1 && is_spent(f, side) &&
        is_weaker_than(f, side, share_rule(f, HD_RULE_HOPELESS_STRENGTH)))
      run_or_yield(f, side);
}

RULE bool calls_a_truce(fight *f) {
  if (!rule(f, HD_RULE_TRUCE) || f->field_clock->had_melee || f->at.sides_standing < 2)
    return false;
  for (int32_t side = 0; side < f->plan->side_count; side++)
    if (f->side_states[side].standing &&
        (!is_spent(f, side) || is_weaker_than(f, side, share_rule(f, HD_RULE_TRUCE_STRENGTH))))
      return false;
  return ask_chance(f, (question){FOR_TRUCE, 0}, share_rule(f, HD_RULE_TRUCE_CHANCE));
}

#endif
