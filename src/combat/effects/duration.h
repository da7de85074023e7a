/* How effects end: by time, by a save, by what happens to their bearer, or with the concentration
 * or the life of their source. */
#ifndef HD_COMBAT_EFFECTS_DURATION_H
#define HD_COMBAT_EFFECTS_DURATION_H

#include "combat/attack/saves.h"

KERNEL void roll_duration(fight *f, int32_t who, hd_active_effect *active) {
  const hd_compiled_dice *dice = f->plan->compiled_effects[active->effect].rounds;
  if (dice) active->rounds = ask_dice(f, (question){FOR_DURATION, who}, dice);
}

KERNEL bool has_a_fatal_effect(const fight *f, int32_t who) {
  for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++)
    if (effect_of(f, effects_on(f, who)[i])->fatal) return true;
  return false;
}

RULE void end_effect(fight *f, int32_t who, int32_t place) {
  hd_active_effect active = effects_on(f, who)[place];
  const hd_effect *effect = effect_of(f, active);
  remove_effect(f, who, place);
  if (!is_on_the_field(f, who)) return;
  if (RARELY(effect->fatal)) ability_state_of(f, who)->doomed = has_a_fatal_effect(f, who);
  emit(f, (hd_event){HD_EFFECT_ENDS, who, .name = &effect->name});
  if (effect->rules.count)
    tell_effect(f, effect, active.source, (rule_event){HD_ON_EFFECT_ENDS, who});
}

KERNEL void end_effects_until(fight *f, int32_t who, uint32_t until) {
  if (!((uint32_t)ability_state_of(f, who)->ends & until)) return;
  EACH_ACTIVE_EFFECT (i, f, who) {
    if (effect_of(f, effects_on(f, who)[i])->until & until) end_effect(f, who, i);
  }
}

/* Ends the effects that `source` concentrates on and, if it has fallen, those that last while it
 * stands. */
RULE void end_sustained_effects(fight *f, int32_t source, bool fallen) {
  bool sustains = fallen && kind_of(f, source)->sustains_effects;
  for (int32_t who = 0; (sustains || ability_state_of(f, source)->holding) && who < f->plan->size;
       who++)
    EACH_ACTIVE_EFFECT (i, f, who) {
      hd_active_effect active = effects_on(f, who)[i];
      const hd_effect *effect = effect_of(f, active);
      if (active.source == source &&
          (effect->concentration || (sustains && effect->until & HD_UNTIL_SOURCE_FALLS)))
        end_effect(f, who, i);
    }
}

/* Call when it stops standing. */
RULE void after_leaving(fight *f, int32_t who) {
  spoil_spell(f, who);
  end_sustained_effects(f, who, true);
  if (!is_on_the_field(f, who) && f->keeps_effects != who + 1) remove_all_effects(f, who);
}

/* Brackets what may kill a creature, so that the rules of its effects can still hear of that. */
KERNEL int32_t keep_effects(fight *f, int32_t who) {
  int32_t before = f->keeps_effects;
  f->keeps_effects = who + 1;
  return before;
}

KERNEL void let_go_of_effects(fight *f, int32_t who, int32_t before) {
  f->keeps_effects = before;
  if (!is_on_the_field(f, who)) remove_all_effects(f, who);
}

RULE void save_again_when_hurt(fight *f, int32_t who) {
  EACH_ACTIVE_EFFECT (i, f, who) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    if (!(effect->until & HD_UNTIL_SAVE_WHEN_HURT) || !is_standing(f, who) ||
        !saves_or_resists(f, who, effect->repeat, effect))
      continue;
    int32_t place = place_of_effect(f, who, effect);
    if (place >= 0) end_effect(f, who, place);
  }
}

/* `who` must be standing or down. Damage to temporary hit points counts here too. */
RULE void after_damage(fight *f, int32_t who, int32_t damage) {
  static const hd_name concentration = {"losing concentration", "losing concentration"};
  end_effects_until(f, who, HD_UNTIL_DAMAGE);
  if (RARELY(ability_state_of(f, who)->ends & HD_UNTIL_SAVE_WHEN_HURT))
    save_again_when_hurt(f, who);
  spoil_spell(f, who);
  disturb(f, who);
  int32_t least = rule(f, HD_RULE_CONCENTRATION_DC);
  hd_save save = {true, .has_dc = true, .kind = HD_CONSTITUTION,
                  .dc = damage / 2 > least ? damage / 2 : least, .save_tags = HD_FOR_CONCENTRATION};
  if (ability_state_of(f, who)->holding && !makes_save(f, who, save, false, &concentration))
    end_sustained_effects(f, who, false);
}

/* As its turn starts or ends. Under HD_UNTIL_SOURCE_ENDS, `rounds` counts the source's turns. */
RULE void end_effects_timed_by(fight *f, int32_t source, uint32_t until) {
  for (int32_t who = 0; who < f->plan->size; who++) {
    if (!((uint32_t)ability_state_of(f, who)->ends & until)) continue;
    EACH_ACTIVE_EFFECT (i, f, who) {
      hd_active_effect *active = &effects_on(f, who)[i];
      if (active->source == source && effect_of(f, *active)->until & until && --active->rounds <= 0)
        end_effect(f, who, i);
    }
  }
}

RULE void end_effects_of_the_round(fight *f) {
  for (int32_t who = 0; who < f->plan->size; who++) end_effects_until(f, who, HD_UNTIL_ROUND_ENDS);
}

/* Getting up takes half its move, and so cannot be done by one that has none. */
RULE bool gets_up(fight *f, int32_t who) {
  if (!is_standing(f, who) || flags_of(f, who) & (HD_CANNOT_ACT | HD_CANNOT_MOVE)) return false;
  if (with(f, HD_WITH_FIELD)) f->field_clock->moved += hd_top_speed(movement_of(f, who)) / 2;
  return true;
}

/* Effects that it gave itself count down as its turn starts, and the others as its turn ends. */
RULE void run_down_effects(fight *f, int32_t who, bool starting) {
  EACH_ACTIVE_EFFECT (i, f, who) {
    hd_active_effect *active = &effects_on(f, who)[i];
    const hd_effect *effect = effect_of(f, *active);
    bool ends = false;
    if (RARELY(effect->until & HD_TIMED_BY_SOURCE))
      ends = !starting && (active->source == HD_NOBODY || !is_standing(f, active->source));
    else
      ends = active->rounds && (active->source == who) == starting && !--active->rounds;
    if (starting && effect->until & HD_UNTIL_ITS_TURN)
      ends |= !(effect->modifiers.flags & HD_IS_PRONE) || gets_up(f, who);
    if (!starting && !ends && effect->until & HD_UNTIL_SAVE && is_standing(f, who))
      ends = saves_or_resists(f, who, effect->repeat, effect);
    int32_t place = ends ? place_of_effect(f, who, effect) : -1;
    if (place >= 0) end_effect(f, who, place);
  }
}

#endif
