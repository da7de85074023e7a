/* Whether one creature sees another, walls aside; and hiding. */
#ifndef HD_COMBAT_EFFECTS_SENSES_H
#define HD_COMBAT_EFFECTS_SENSES_H

#include "combat/core/ask.h"
#include "combat/effects/modifiers.h"

/* With no field, one torch lights everyone. */
RULE bool is_in_torchlight(const fight *f, int32_t who) {
  if (!f->plan->has_torches || !with(f, HD_WITH_FIELD)) return f->plan->has_torches;
  for (int32_t bearer = 0; bearer < f->plan->size; bearer++)
    if (abilities_of(f, bearer)->torch && is_on_the_field(f, bearer) &&
        is_within_feet(f, bearer, who, HD_TORCH_FEET))
      return true;
  return false;
}

/* `viewer` and `seen` are the modifiers of the two. */
RULE bool sees_with(const fight *f, int32_t who, int32_t other, const hd_modifiers *viewer,
                    const hd_modifiers *seen) {
  bool dark = f->plan->encounter->ground.light == HD_DARK && !is_in_torchlight(f, other);
  bool averted = ability_state_of(f, who)->averted && kind_of(f, other)->gazes;
  if (!dark && !averted && !(viewer->sight | seen->sight)) return true;
  int32_t feet = feet_between(f, who, other);
  return averted ? viewer->blindsight && feet <= viewer->blindsight
                 : hd_can_see(viewer, seen, feet, dark);
}

KERNEL bool shuns_an_old_gaze(const fight *f, int32_t who, int32_t gazer) {
  return ability_state_of(f, who)->averted && kind_of(f, gazer)->has_an_old_gaze;
}

RULE bool sees(fight *f, int32_t who, int32_t other) {
  hd_total_modifiers own, theirs;
  if (!f->plan->sight_matters || who == other) return true;
  sum_modifiers(f, who, other, &own);
  sum_modifiers(f, other, who, &theirs);
  return sees_with(f, who, other, &own.modifiers, &theirs.modifiers);
}

RULE bool has_somewhere_to_hide(const fight *f, int32_t who) {
  hd_light light = f->plan->encounter->ground.light;
  if ((light == HD_DIM || light == HD_DARK) && !is_in_torchlight(f, who)) return true;
  return on_a_map(f) && cover_of(f, place_of(f, who)) && !is_next_to_a_foe(f, who);
}

/* An ability check, reported as the event `made` or `failed`. */
RULE bool makes_check(fight *f, hd_event made, hd_event_kind failed, int32_t bonus) {
  int32_t dropped = 0, needed = made.needed - bonus;
  hd_die_spec die = {rule(f, HD_RULE_SAVE_DIE), 0, needed, needed};
  made.number = bonus + ask_face(f, (question){FOR_A_CHECK, made.who}, die, &dropped);
  if (made.number < made.needed) made.kind = failed;
  emit(f, made);
  return made.number >= made.needed;
}

#endif
