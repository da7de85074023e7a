/* Access to a creature's ability state, counters and active effects, and adding and removing
 * effects. */
#ifndef HD_COMBAT_EFFECTS_ABILITY_STATE_H
#define HD_COMBAT_EFFECTS_ABILITY_STATE_H

#include "combat/core/kernel.h"
#include "combat/effects/costs.h"

KERNEL hd_ability_state *ability_state_of(const fight *f, int32_t who) {
  return FIGHT_ARRAY(f, hd_ability_state, ability_state) + who;
}

KERNEL hd_active_effect *effects_on(const fight *f, int32_t who) {
  return FIGHT_ARRAY(f, hd_active_effect, active_effects) +
         (size_t)who * (size_t)f->plan->effect_room;
}

KERNEL int32_t *spent_by(const fight *f, int32_t who) {
  return FIGHT_ARRAY(f, int32_t, spent) + (size_t)who * (size_t)f->plan->spent_room;
}

KERNEL const hd_abilities *abilities_of(const fight *f, int32_t who) {
  return &kind_of(f, who)->creature->abilities;
}

KERNEL const hd_effect *effect_of(const fight *f, hd_active_effect active) {
  return f->plan->compiled_effects[active.effect].effect;
}

KERNEL int32_t left_in_pool(const fight *f, int32_t who, int32_t pool) {
  return hd_left_in_pool(abilities_of(f, who), spent_by(f, who), pool);
}

/* One of the encounter's counters, as this creature has it. */
KERNEL int32_t *counter_of(const fight *f, int32_t who, int32_t counter) {
  return &spent_by(f, who)[hd_resource_count(abilities_of(f, who)) + counter];
}

/* The place of its last effect with an index under `*bound`, which becomes that index; or -1. */
KERNEL int32_t effect_under(const fight *f, int32_t who, int32_t *bound) {
  int32_t place = ability_state_of(f, who)->effect_count - 1;
  while (place >= 0 && effects_on(f, who)[place].effect >= *bound) place--;
  if (place >= 0) *bound = effects_on(f, who)[place].effect;
  return place;
}

/* From last to first, even if a rule adds or removes effects meanwhile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its first argument */
#define EACH_ACTIVE_EFFECT(place, f, who)                                                          \
  for (int32_t bound_ = INT32_MAX, place = 0; ((place) = effect_under(f, who, &bound_)) >= 0;)
/* NOLINTEND(bugprone-macro-parentheses) */

/* -1 if it is not on that creature. */
KERNEL int32_t place_of_effect(const fight *f, int32_t who, const hd_effect *effect) {
  int32_t bound = effect->index + 1, place = effect_under(f, who, &bound);
  return bound == effect->index ? place : -1;
}

KERNEL bool is_listed(hd_word_list list, int32_t word) {
  for (int32_t i = 0; i < list.count; i++)
    if (list.words[i] == word) return true;
  return false;
}

KERNEL bool has_name(const hd_effect *effect, int32_t word) {
  return effect->word == word || is_listed(effect->conditions, word);
}

KERNEL bool is_warded_by(hd_word_list immune_to, const hd_effect *effect) {
  for (int32_t i = 0; i < immune_to.count; i++)
    if (has_name(effect, immune_to.words[i])) return true;
  return false;
}

KERNEL bool is_poison_to_the_immune(const hd_modifiers *defences, const hd_effect *effect) {
  return effect->is_poison && defences->immune & hd_type_bit(HD_POISON_TYPE, true);
}

KERNEL bool has_effect(const fight *f, int32_t who, int32_t word) {
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++)
    if (has_name(effect_of(f, effects_on(f, who)[i]), word)) return true;
  return false;
}

KERNEL void sum_effects(fight *f, int32_t who) {
  hd_ability_state *state = ability_state_of(f, who);
  state->flags = state->ends = 0;
  for (int32_t i = 0; i < state->effect_count; i++) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    state->flags |= (int32_t)effect->modifiers.flags;
    state->ends |= (int32_t)effect->until;
  }
}

KERNEL void remove_effect(fight *f, int32_t who, int32_t place) {
  hd_active_effect *effects = effects_on(f, who);
  assert(place >= 0 && place < ability_state_of(f, who)->effect_count);
  int32_t count = --ability_state_of(f, who)->effect_count;
  if (effect_of(f, effects[place])->concentration && effects[place].source != HD_NOBODY)
    ability_state_of(f, effects[place].source)->holding--;
  for (; place < count; place++) effects[place] = effects[place + 1];
  effects[count] = (hd_active_effect){0};
  sum_effects(f, who);
}

KERNEL void remove_all_effects(fight *f, int32_t who) {
  while (ability_state_of(f, who)->effect_count) remove_effect(f, who, 0);
}

/* Replaces any effect with the same name. */
KERNEL void add_effect(fight *f, int32_t who, const hd_effect *effect, int32_t source) {
  hd_active_effect *effects = effects_on(f, who);
  for (int32_t i = ability_state_of(f, who)->effect_count; i--;)
    if (effect_of(f, effects[i])->word == effect->word) remove_effect(f, who, i);
  int32_t place = ability_state_of(f, who)->effect_count++;
  assert(place < f->plan->effect_room);
  for (; place && effects[place - 1].effect > effect->index; place--)
    effects[place] = effects[place - 1];
  effects[place] = (hd_active_effect){effect->index, source, effect->rounds};
  if (effect->concentration && source != HD_NOBODY) ability_state_of(f, source)->holding++;
  sum_effects(f, who);
}

#endif
