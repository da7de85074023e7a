/* Taking the steps of a rule: whether each happens, to whom, and what follows it. */
#ifndef HD_COMBAT_RULES_STEPS_H
#define HD_COMBAT_RULES_STEPS_H

#include "combat/rules/results.h"

/* `who` is the creature that the enclosing step was for. */
RULE void take_step(fight *f, const hd_step *step, const situation *s, int32_t who);

KERNEL void take_steps(fight *f, hd_steps steps, const situation *s, int32_t who) {
  for (int32_t i = 0; i < steps.count; i++) take_step(f, &steps.steps[i], s, who);
}

/* The one that it names; or else the one that set the rule off, or its first. NULL if it has none.
 */
RULE const hd_compiled_attack *attack_for(const fight *f, const hd_step *step, const situation *s) {
  const hd_creature_kind *kind = kind_of(f, s->who);
  bool named = step->attack != HD_ANY_ATTACK;
  for (const hd_compiled_attack *each = kind->routine; each < kind->routine + kind->routine_count;
       each++)
    if (named ? is_listed(each->attack->words, step->attack) : each->attack == s->event->attack)
      return each;
  if (named || !kind->routine_count) return NULL;
  return &kind->routine[with(f, HD_WITH_FIELD) && kind->weapons.melee ? kind->weapons.first_melee
                                                                      : 0];
}

KERNEL extent extent_of_step(const fight *f, const hd_step *step, const situation *s) {
  const hd_compiled_attack *compiled = step->attack == HD_NO_WORD ? NULL : attack_for(f, step, s);
  if (step->range || !compiled) return extent_of(f, step->range ? step->range : HD_FARTHEST, false);
  return extent_of_attack(f, compiled->attack, compiled->attack->ranges.melee);
}

/* By its tactic, among those in range. `except` may be HD_NOBODY. */
RULE int32_t choose_a_foe(fight *f, const hd_step *step, const situation *s, int32_t except) {
  int32_t who = s->who;
  const hd_compiled_attack *attack = step->attack == HD_NO_WORD ? NULL : attack_for(f, step, s);
  if (with(f, HD_WITH_FIELD)) {
    int32_t *list = near_list(f);
    int32_t count = suited_in_range(f, who, NULL, extent_of_step(f, step, s));
    for (int32_t i = 0; i < count; i++)
      if (list[i] == except) list[i] = list[--count];
    if (count && attack && picks_by_worth(f, who))
      return pick_by_worth(f, who, attack, list, count);
    return count ? take_from(f, who, &kind_of(f, who)->targeting, list, count) : HD_NOBODY;
  }
  bool aside = except != HD_NOBODY && is_a_standing_foe(f, who, except);
  if (aside) set_aside(f, except);
  int32_t list[HD_MOST_WEIGHED], count = 0, foe = HD_NOBODY;
  if (attack && picks_by_worth(f, who))
    count = keep_fit(f, who, (aiming){0}, list, list_likely_targets(f, who, list));
  if (count)
    foe = pick_by_worth(f, who, attack, list, count);
  else if (choose_foes(f, who, NULL, attack, 1))
    foe = *chosen(f);
  if (aside) bring_back(f, except);
  return foe;
}

/* At the table, a player who makes the choices is only told. */
RULE bool is_left_to_the_player(fight *f, int32_t who, const hd_name *name) {
  if (!f->choices || !f->choices->no_reactions) return false;
  emit(f, (hd_event){HD_MAY_ACT, who, .name = name});
  return true;
}

/* A step for its owner alone strikes the event's target, or else a foe by its tactic. */
RULE void make_an_attack(fight *f, const hd_step *step, const situation *s, int32_t target) {
  const hd_compiled_attack *compiled = attack_for(f, step, s);
  int32_t who = s->who;
  if (!compiled || !can_act(f, who)) return;
  if (target == who)
    target = s->target != HD_NOBODY && side_of(f, s->target) != side_of(f, who)
                 ? s->target
                 : choose_a_foe(f, step, s, HD_NOBODY);
  if (target == HD_NOBODY || !is_standing(f, target) ||
      (with(f, HD_WITH_FIELD) && !is_in_range(f, who, target, extent_of_step(f, step, s))))
    return;
  begin_rule(f);
  if (!is_left_to_the_player(f, who, &compiled->attack->name))
    make_full_attack(f, who, compiled, target);
}

RULE void take_an_action(fight *f, const hd_step *step, int32_t who, int32_t target) {
  const hd_creature_kind *kind = kind_of(f, who);
  int32_t foe = is_a_standing_foe(f, who, target) ? target : HD_NOBODY;
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count && can_act(f, who); compiled++) {
    if (!is_listed(compiled->action->attack.words, step->action) ||
        !is_useful(f, who, compiled, flags_of(f, who), foe))
      continue;
    begin_rule(f);
    if (!is_left_to_the_player(f, who, &compiled->action->attack.name))
      take_at_once(f, who, &(option){{compiled}}, foe);
    return;
  }
}

RULE void roll_on_table(fight *f, const hd_step *step, const situation *s, int32_t who) {
  begin_rule(f);
  int32_t roll = value_of(f, step->roll, s);
  const hd_step *row = step->table.steps, *end = row + step->table.count;
  while (row < end && (roll < row->rolled.low || roll > row->rolled.high)) row++;
  emit(f, (hd_event){HD_ROLLS_ON_A_TABLE, s->who, .number = roll,
                     .name = row < end && row->name.text ? &row->name : NULL});
  if (row < end) take_step(f, row, s, who);
}

/* Legendary resistance is not spent on damage alone, or to earn something. */
RULE bool saves_against(fight *f, const hd_step *step, const situation *s, int32_t who) {
  hd_save save = step->save;
  const hd_name *name = &f->firing->rule->name;
  begin_rule(f);
  if (step->dc) save.dc = value_of(f, step->dc, s);
  bool worth_resisting = step->effects.count || (!step->damage && !step->saved.count);
  return makes_save(f, who, save, step->magical, name) ||
         (worth_resisting && uses_legendary_resistance(f, who));
}

RULE void take_step_for(fight *f, const hd_step *step, const situation *s, int32_t who) {
  if (f->steps_left <= 0) {
    if (!f->steps_left--)
      emit(f, (hd_event){HD_RULES_STOP, s->who, .name = &f->firing->rule->name});
    return;
  }
  f->steps_left--;
  if (step->save.allowed && (!is_on_the_field(f, who) || saves_against(f, step, s, who))) {
    if (step->save.half && is_on_the_field(f, who)) deal_damage(f, step, s, who, 1);
    take_steps(f, step->saved, s, who);
    return;
  }
  if (step->changes) change_event(f, step, s);
  harm_by_rule(f, step, s, who);
  change_hit_points(f, step, s, who);
  if (step->cures.count || step->ends_its_effect) end_effects(f, step, s, who);
  if (is_on_the_field(f, who)) restore(f, step, who);
  put_on_effects(f, step, s, who);
  for (int32_t i = 0; i < step->count_count; i++) change_counter(f, &step->counts[i], s);
  /* A fall that seemed to end the fight may have been undone. */
  if (f->at.phase == HD_OVER && f->at.sides_standing > 1) f->at.phase = HD_TAKING_TURNS;
  if (step->attack != HD_NO_WORD && f->at.phase != HD_OVER) make_an_attack(f, step, s, who);
  if (step->action != HD_NO_WORD && f->at.phase != HD_OVER) take_an_action(f, step, s->who, who);
  if (step->roll) roll_on_table(f, step, s, who);
  take_steps(f, step->then, s, who);
}

RULE bool is_held_by(const fight *f, int32_t who, int32_t source) {
  for (int32_t i = 0; who != source && i < ability_state_of(f, who)->effect_count; i++)
    if (effects_on(f, who)[i].source == source && is_a_grapple(effect_of(f, effects_on(f, who)[i])))
      return true;
  return false;
}

RULE bool is_reached(fight *f, const hd_step *step, const situation *s, int32_t other) {
  int32_t who = s->who;
  bool ally = side_of(f, other) == side_of(f, who), fits = is_on_the_field(f, other);
  switch (step->on) {
  case HD_TO_THE_HELD: return fits && is_held_by(f, other, who);
  case HD_TO_BEARERS: fits = fits && is_a_bearer(f, s, other); break;
  case HD_TO_ALLIES: fits &= ally && !is_carried_off(f, other); break;
  default:
    fits = is_standing(f, other) && other != who &&
           (step->on == HD_TO_EVERYONE || ally == (step->on == HD_TO_AN_ALLY));
    break;
  }
  if (!fits || (step->on != HD_TO_BEARERS && is_cut_off(f, who, other)) ||
      (step->range && with(f, HD_WITH_FIELD) && feet_between(f, who, other) > step->range))
    return false;
  situation each = *s;
  each.target = other;
  return when_holds(f, &step->only, each);
}

/* For a step that is for one creature. It may be HD_NOBODY. */
RULE int32_t recipient_of(fight *f, const hd_step *step, const situation *s, int32_t same) {
  int32_t count = 0;
  switch (step->on) {
  case HD_TO_THE_SAME: return same;
  case HD_TO_SELF: return s->who;
  case HD_TO_TARGET: return s->target;
  case HD_TO_ATTACKER: return s->event->attacker;
  case HD_TO_SOURCE: return s->source;
  case HD_TO_A_FOE: return choose_a_foe(f, step, s, HD_NOBODY);
  case HD_TO_ANOTHER_FOE: return choose_a_foe(f, step, s, s->target);
  default:
    for (int32_t other = 0; other < f->plan->size; other++)
      if (is_reached(f, step, s, other)) chosen(f)[count++] = other;
    if (!count) return HD_NOBODY;
    return chosen(f)[step->on == HD_TO_AN_ALLY ? ask_which(f, s->who, count) : 0];
  }
}

/* Morale checks wait until a whole group has been reached, as they do for a blast. */
RULE void take_step_for_a_group(fight *f, const hd_step *step, const situation *s) {
  situation each = *s;
  bool deferred = f->defers_morale;
  int32_t left = step->targets ? step->targets : f->plan->size;
  f->defers_morale = true;
  for (each.target = 0; left && each.target < f->plan->size; each.target++) {
    if (!is_reached(f, step, s, each.target)) continue;
    left--;
    take_step_for(f, step, &each, each.target);
  }
  f->defers_morale = deferred;
  for (int32_t who = 0; who < f->plan->size && f->at.phase != HD_OVER; who++)
    if (is_casualty(f->combatants[who].status)) morale_after_casualty(f, who);
}

RULE void take_step_that_holds(fight *f, const hd_step *step, const situation *s, int32_t who) {
  if (step->chance < 1 && !ask_chance(f, (question){FOR_RULE, s->who}, step->chance)) {
    take_steps(f, step->otherwise, s, who);
    return;
  }
  int32_t times = step->times ? smaller(value_of(f, step->times, s), HD_MOST_REPEATS) : 1;
  for (; times > 0 && f->steps_left >= 0; times--) {
    if (hd_is_a_group(step->on)) {
      take_step_for_a_group(f, step, s);
      continue;
    }
    situation own = *s;
    int32_t recipient = recipient_of(f, step, s, who);
    if (hd_is_searched_for(step->on)) own.target = recipient;
    if (recipient != HD_NOBODY) take_step_for(f, step, &own, recipient);
  }
}

RULE void take_step(fight *f, const hd_step *step, const situation *s, int32_t who) {
  if (when_holds(f, &step->when, *s))
    take_step_that_holds(f, step, s, who);
  else
    take_steps(f, step->otherwise, s, who);
}

#endif
