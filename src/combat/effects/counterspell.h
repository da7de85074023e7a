/* Reactions to a foe's spell. A counter stops one of its own level or lower; a higher one on a
 * check against 10 + that level; or, if it has a save, one whose caster fails that. */
#ifndef HD_COMBAT_EFFECTS_COUNTERSPELL_H
#define HD_COMBAT_EFFECTS_COUNTERSPELL_H

#include "combat/effects/actions.h"

KERNEL int32_t level_cast(const hd_move *move) {
  return move->compiled->action->spell_level + hd_levels_over(move->compiled->action, move->slot);
}

RULE bool is_worth_countering(fight *f, int32_t who, const hd_compiled_action *counter,
                              int32_t pool, const hd_move *spell) {
  const hd_creature_kind *kind = kind_of(f, who);
  outlook s;
  if (kind->plays == HD_PLAYS_LISTED || spell->compiled->action->counters) return true;
  size_up_sides(f, who, &s);
  float worth = hd_most(spell->compiled->values.worth, spell->compiled->values.gain);
  return worth > kind->values.at_will / 2 &&
         worth * s.own.per_point > price_of(f, &s, who, counter, pool);
}

/* Returns whether the spell is stopped. */
RULE bool counter(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t caster,
                  const hd_move *spell) {
  const hd_action *action = compiled->action;
  int32_t level = level_cast(spell), pool = first_slot_for(f, who, action);
  if (action->slot && !action->attack.save.allowed && level > action->slot &&
      slot_for(f, who, level) != HD_NO_POOL)
    pool = slot_for(f, who, level);
  if (!is_worth_countering(f, who, compiled, pool, spell)) return false;
  option o = {{compiled, level_of_pool(f, who, pool)}};
  announce(f, who, &o, HD_TAKES_AN_ACTION);
  if (is_countered(f, who, &o.move)) return false;
  hd_event lost = {HD_LOSES_ITS_SPELL, caster, .needed = 10 + level,
                   .name = &spell->compiled->action->attack.name};
  if (!action->attack.save.allowed && level > level_cast(&o.move)) {
    int32_t dropped = 0, needed = lost.needed - action->counter_bonus;
    hd_die_spec die = {rule(f, HD_RULE_SAVE_DIE), 0, needed, needed};
    if (ask_face(f, (question){FOR_A_CHECK, who}, die, &dropped) < needed)
      lost.kind = HD_KEEPS_ITS_SPELL;
  } else if (action->attack.save.allowed &&
             makes_save(f, caster, action->attack.save, true, &action->attack.name)) {
    lost.kind = HD_KEEPS_ITS_SPELL;
  }
  emit(f, lost);
  return lost.kind == HD_LOSES_ITS_SPELL;
}

/* Nobody spends a counter on a cantrip, or on a reaction other than a counter. */
RULE bool is_countered(fight *f, int32_t who, const hd_move *move) {
  const hd_action *spell = move->compiled->action;
  if (spell->spell_level == HD_NO_SPELL || spell->takes == HD_AT_THE_START ||
      spell->takes == HD_AS_AN_AURA || (spell->takes == HD_AS_REACTION && !spell->counters))
    return false;
  EACH_OUT_OF_TURN(foe, f, kind_->answers_spells && kind_->side != side_of(f, who)) {
    for (const hd_compiled_action *each = kind_->actions;
         each < kind_->actions + kind_->action_count; each++)
      if (each->action->counters && spell->spell_level && can_react(f, foe, who) &&
          is_useful(f, foe, each, flags_of(f, foe), who) && counter(f, foe, each, who, move))
        return true;
    react(f, foe, who, HD_WHEN_A_FOE_CASTS, INT32_MAX, NULL);
  }
  return !can_act(f, who) || f->at.phase == HD_OVER;
}

#endif
