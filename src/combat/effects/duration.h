/* How effects end: by time, by a save, by what happens to their bearer, or with the concentration
 * or the life of their source. */
#ifndef HD_COMBAT_EFFECTS_DURATION_H
#define HD_COMBAT_EFFECTS_DURATION_H

#include "combat/attack/saves.h"
#include "combat/effects/swallowing.h"

KERNEL void end_effect(fight *f, int32_t who, int32_t place) {
  if (is_on_the_field(f, who))
    emit(f,
         (hd_event){HD_EFFECT_ENDS, who, .name = &effect_of(f, effects_on(f, who)[place])->name});
  remove_effect(f, who, place);
}

KERNEL void end_effects_until(fight *f, int32_t who, uint32_t until) {
  if (!((uint32_t)ability_state_of(f, who)->ends & until)) return;
  for (int32_t i = ability_state_of(f, who)->effect_count; i--;)
    if (effect_of(f, effects_on(f, who)[i])->until & until) end_effect(f, who, i);
}

KERNEL bool is_a_grapple(const hd_effect *effect) {
  return effect->until & HD_UNTIL_SOURCE_FALLS && effect->modifiers.flags & HD_CANNOT_MOVE;
}

/* All that it has swallowed come out. */
RULE void disgorge(fight *f, int32_t source) {
  static const hd_name name = {"being inside", "being inside"};
  for (int32_t who = 0; who < f->plan->size; who++) {
    hd_active_effect *active = swallowing_effect_on(f, who);
    if (!active || active->source != source) continue;
    *active = (hd_active_effect){active->effect, HD_NOBODY, active->rounds};
    emit(f, (hd_event){HD_EFFECT_ENDS, who, .name = &name});
  }
}

/* For a swallowed creature. As its turn starts, the effect ends if it is out. As its turn ends,
 * the damage that it dealt from inside may get it out. */
RULE void work_free(fight *f, int32_t who, bool starting) {
  static const hd_name name = {"disgorging", "disgorging"};
  for (int32_t i = ability_state_of(f, who)->effect_count; i--;) {
    hd_active_effect *active = &effects_on(f, who)[i];
    const hd_effect *effect = effect_of(f, *active);
    if (!effect->swallows) continue;
    bool may_disgorge = !starting && active->tally && active->tally == effect->disgorged_by;
    active->tally = 0;
    if (active->source == HD_NOBODY && starting)
      end_effect(f, who, i);
    else if (may_disgorge && active->source != HD_NOBODY &&
             !saves_or_resists(f, active->source, effect->disgorge_save, false, &name))
      disgorge(f, active->source);
  }
}

/* Ends the effects that `source` concentrates on and, if it has fallen, those that last while it
 * stands. */
RULE void end_sustained_effects(fight *f, int32_t source, bool fallen) {
  bool sustains = fallen && kind_of(f, source)->sustains_effects;
  if (sustains && anyone_swallows(f)) disgorge(f, source);
  for (int32_t who = 0; (sustains || ability_state_of(f, source)->holding) && who < f->plan->size;
       who++)
    for (int32_t i = ability_state_of(f, who)->effect_count; i--;) {
      hd_active_effect active = effects_on(f, who)[i];
      const hd_effect *effect = effect_of(f, active);
      if (active.source == source &&
          (effect->concentration || (sustains && effect->until & HD_UNTIL_SOURCE_FALLS)))
        end_effect(f, who, i);
    }
}

KERNEL void spoil_spell(fight *f, int32_t who) {
  hd_ability_state *state = ability_state_of(f, who);
  if (!state->casting) return;
  emit(f, (hd_event){HD_SPELL_IS_SPOILED, who,
                     .name = &abilities_of(f, who)->actions[state->casting - 1].attack.name});
  state->casting = state->casting_turns = state->casting_slot = 0;
}

/* Call when it stops standing. */
RULE void after_leaving(fight *f, int32_t who) {
  spoil_spell(f, who);
  end_sustained_effects(f, who, true);
  if (!is_on_the_field(f, who)) remove_all_effects(f, who);
}

/* `who` must be standing or down. Damage to temporary hit points counts here too. */
RULE void after_damage(fight *f, int32_t who, int32_t damage) {
  static const hd_name concentration = {"losing concentration", "losing concentration"};
  end_effects_until(f, who, HD_UNTIL_DAMAGE);
  spoil_spell(f, who);
  int32_t least = rule(f, HD_RULE_CONCENTRATION_DC);
  hd_save save = {true, .has_dc = true, .kind = HD_CONSTITUTION,
                  .dc = damage / 2 > least ? damage / 2 : least};
  if (ability_state_of(f, who)->holding && !makes_save(f, who, save, false, &concentration))
    end_sustained_effects(f, who, false);
}

/* Effects that it gave itself count down as its turn starts, and the others as its turn ends. */
RULE void run_down_effects(fight *f, int32_t who, bool starting) {
  if (RARELY(ability_state_of(f, who)->flags & HD_IS_INSIDE)) work_free(f, who, starting);
  for (int32_t i = ability_state_of(f, who)->effect_count; i--;) {
    hd_active_effect *active = &effects_on(f, who)[i];
    const hd_effect *effect = effect_of(f, *active);
    bool ends = active->rounds && (active->source == who) == starting && !--active->rounds;
    if (starting) ends |= (effect->until & HD_UNTIL_ITS_TURN) != 0;
    if (!starting && !ends && effect->until & HD_UNTIL_SAVE && is_standing(f, who))
      ends = saves_or_resists(f, who, effect->repeat, effect->magical, &effect->name);
    if (ends) end_effect(f, who, i);
  }
}

#endif
