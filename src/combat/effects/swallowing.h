/* A swallowed creature is inside its effect's source. It can reach only that creature, and
 * nobody can reach it. Once it is out, the effect has no source and lasts until its turn, as if
 * it lay prone. duration.h has the ways out. */
#ifndef HD_COMBAT_EFFECTS_SWALLOWING_H
#define HD_COMBAT_EFFECTS_SWALLOWING_H

#include "combat/effects/ability_state.h"

KERNEL bool anyone_swallows(const fight *f) {
  return with(f, HD_WITH_MODIFIERS) && RARELY(f->plan->effect_flags & HD_IS_INSIDE);
}

/* NULL if it is inside nobody. */
KERNEL hd_active_effect *swallowing_effect_on(const fight *f, int32_t who) {
  const hd_ability_state *state = ability_state_of(f, who);
  for (int32_t i = 0; state->flags & HD_IS_INSIDE && i < state->effect_count; i++) {
    hd_active_effect *active = &effects_on(f, who)[i];
    if (effect_of(f, *active)->swallows && active->source != HD_NOBODY) return active;
  }
  return NULL;
}

KERNEL int32_t swallower_of(const fight *f, int32_t who) {
  const hd_active_effect *active = anyone_swallows(f) ? swallowing_effect_on(f, who) : NULL;
  return active ? active->source : HD_NOBODY;
}

KERNEL bool is_cut_off(const fight *f, int32_t who, int32_t other) {
  if (!anyone_swallows(f) || other == who) return false;
  int32_t around = swallower_of(f, who);
  return around != HD_NOBODY ? other != around : swallower_of(f, other) != HD_NOBODY;
}

RULE bool can_swallow(const fight *f, int32_t source, int32_t who, const hd_effect *effect) {
  if (source == HD_NOBODY) return true;
  int32_t held = 0;
  for (int32_t other = 0; other < f->plan->size; other++) held += swallower_of(f, other) == source;
  return source != who && is_standing(f, source) && held < effect->swallows;
}

/* Counts damage dealt from inside, which may force the swallower to disgorge as this turn ends. */
RULE void count_from_inside(fight *f, int32_t who, int32_t victim, int32_t damage) {
  hd_active_effect *active = swallowing_effect_on(f, who);
  if (!active || active->source != victim) return;
  int32_t lacking = effect_of(f, *active)->disgorged_by - active->tally;
  active->tally += damage < lacking ? damage : lacking;
}

#endif
