/* What a creature does with its turn, one action at a time, and legendary, lair and opening
 * actions. */
#ifndef HD_COMBAT_TACTICS_CHOICE_H
#define HD_COMBAT_TACTICS_CHOICE_H

#include "combat/effects/actions.h"
#include "combat/field/action_points.h"
#include "combat/tactics/escape.h"

/* With `casting_time`, a spell of level L takes ⌈L / 2⌉ whole turns, and goes off on the next. */
KERNEL int32_t turns_to_cast(const fight *f, const hd_action *action) {
  bool slow = rule(f, HD_RULE_CASTING_TIME) && action->takes == HD_AS_ACTION && !action->instant;
  return slow && action->spell_level > 0 ? (action->spell_level + 1) / 2 : 0;
}

/* One that has moved cannot also start on a spell that takes whole turns. */
KERNEL bool has_time_for(const fight *f, const hd_compiled_action *compiled) {
  return hd_is_taken_in_turn(compiled->action) &&
         !((f->at.used | (f->at.lost ? HD_USED_ACTION : 0)) & compiled->barred) &&
         !(with(f, HD_WITH_FIELD) && f->field_clock->moved && turns_to_cast(f, compiled->action));
}

RULE void take_action(fight *f, int32_t who, option *o) {
  const hd_compiled_action *compiled = o->move.compiled;
  hd_ability_state *state = ability_state_of(f, who);
  int32_t turns = turns_to_cast(f, compiled->action);
  announce(f, who, o,
           turns || would_be_spoiled(f, who, compiled) ? HD_STARTS_TO_CAST : HD_TAKES_AN_ACTION);
  f->at.used |= compiled->time;
  if (with(f, HD_WITH_FIELD) && compiled->takes == HD_AS_ACTION)
    spend_points(f, rule(f, HD_RULE_ATTACK_POINTS));
  if (turns) {
    state->casting = compiled->index + 1;
    state->casting_turns = turns - 1;
    state->casting_slot = o->move.slot;
    f->at.stage = HD_CLOSING;
    return;
  }
  if (would_be_spoiled(f, who, compiled)) {
    emit(f, (hd_event){HD_SPELL_IS_SPOILED, who, .name = &compiled->action->attack.name});
    state->declared = 1;
    return;
  }
  carry_out(f, who, &o->move, HD_NOBODY);
  if (!compiled->action->routine || !kind_of(f, who)->routine_count) return;
  if (compiled->takes == HD_AS_ACTION) f->at.used |= HD_USED_ROUTINE;
  f->at.stage = HD_ATTACKING;
}

RULE void go_on_casting(fight *f, int32_t who) {
  hd_ability_state *state = ability_state_of(f, who);
  const hd_compiled_action *compiled = &kind_of(f, who)->actions[state->casting - 1];
  hd_event_kind how = state->casting_turns ? HD_GOES_ON_CASTING : HD_SPELL_GOES_OFF;
  emit(f, (hd_event){how, who, .name = &compiled->action->attack.name});
  f->at.used |= compiled->time;
  if (with(f, HD_WITH_FIELD)) mark_busy(f, who);
  if (with(f, HD_WITH_FIELD)) spend_points(f, rule(f, HD_RULE_SPELL_POINTS));
  if (state->casting_turns) {
    state->casting_turns--;
    f->at.stage = HD_CLOSING;
    return;
  }
  int32_t slot = state->casting_slot;
  state->casting = state->casting_slot = 0;
  carry_out(f, who, &(hd_move){compiled, slot}, HD_NOBODY);
}

KERNEL bool may_take_now(const fight *f, int32_t who, const hd_compiled_action *compiled,
                         uint32_t flags) {
  if (compiled->takes == HD_AS_ACTION && RARELY(abilities_of(f, who)->opens_with_its_routine) &&
      f->at.epoch <= 1)
    return false;
  if (RARELY(compiled->action->chance > 0) &&
      ability_state_of(f, who)->drawn != compiled->index + 1)
    return false;
  return has_time_for(f, compiled) && !would_be_spoiled(f, who, compiled) &&
         !(flags & HD_HAS_NO_BONUS_ACTION && compiled->takes == HD_AS_BONUS);
}

/* The action that it was told to open with, or that chance has given it, while that is still to be
 * taken; or NULL. */
KERNEL const hd_compiled_action *opener_of(const fight *f, int32_t who, uint32_t flags) {
  const hd_abilities *abilities = abilities_of(f, who);
  int32_t drawn = ability_state_of(f, who)->drawn;
  if (!RARELY(drawn) && (!RARELY(abilities->opener) || f->at.epoch > 1)) return NULL;
  const hd_compiled_action *compiled =
      &kind_of(f, who)->actions[drawn ? drawn - 1 : abilities->opener - abilities->actions];
  return may_take_now(f, who, compiled, flags) && is_ready(f, who, compiled) ? compiled : NULL;
}

/* The best use of its action, which may be its routine; and the best of what needs no action. */
typedef struct {
  option main, other;
  float without; /* the most that its action is worth without spoiling `other` */
} turn_options;

KERNEL bool spoils(const hd_compiled_action *a, const hd_compiled_action *b) {
  return a && b && (a->time & b->barred || (a->action->concentration && b->action->concentration));
}

/* An action that only rules give a meaning to is taken as it would be under `listed`. */
#define ABOVE_ALL 1e6F

/* Makes it `best` if it is worth more. Returns its worth. */
RULE float weigh_in_turn(fight *f, const outlook *s, int32_t who,
                         const hd_compiled_action *compiled, uint32_t flags, float rival,
                         option *best) {
  option o;
  if (RARELY(compiled->values.unknown)) {
    bool anywhere = f->anywhere;
    f->anywhere = s->stride > 0;
    o = (option){{compiled}, is_useful(f, who, compiled, flags, HD_NOBODY) ? ABOVE_ALL : 0};
    f->anywhere = anywhere;
  } else {
    o = weigh_action(f, s, who, compiled, HD_NOBODY, rival);
  }
  /* A slow spell takes several turns, and any blow spoils it. */
  for (int32_t turns = turns_to_cast(f, compiled->action), i = 1; i <= turns; i++)
    o.worth *= 0.85F * (float)i / (float)(i + 1);
  if (o.worth > best->worth) *best = o;
  return o.worth;
}

/* On a field, the span that it can still move before it acts. */
INLINE int32_t stride_of(fight *f, int32_t who) {
  if (!with(f, HD_WITH_FIELD)) return 0;
  int32_t feet = feet_to_close(f, who, rule(f, HD_RULE_ATTACK_POINTS));
  return feet && movement_of(f, who)->moves != HD_HOLDS ? span_of(f, feet) : 0;
}

/* With `moves`, it counts on the feet that it has yet to move. */
RULE turn_options weigh_turn(fight *f, int32_t who, uint32_t flags, bool moves) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_compiled_action *allowed[HD_MOST_ACTIONS];
  turn_options best;
  int32_t count = 0, others = 0;
  bool acted = f->at.used & HD_USED_ACTION;
  int32_t end = acted ? kind->values.other_count : kind->values.in_turn_count;
  /* Healing was weighed before it acted, and only moving brings new patients in reach. */
  bool heals = kind->values.heals && (!acted || with(f, HD_WITH_FIELD)) &&
               anyone_may_want_healing(f, kind->side);
  best.main.move.compiled = best.other.move.compiled = NULL;
  best.main.worth = best.other.worth = best.without = 0;
  for (int32_t i = 0; i < end && count < HD_MOST_ACTIONS; i++) {
    const hd_compiled_action *compiled = &kind->actions[kind->values.in_turn[i]];
    if (!(compiled->barred & f->at.used) && (heals || !compiled->values.only_heals) &&
        may_take_now(f, who, compiled, flags) && is_allowed(f, who, compiled, flags, HD_NOBODY) &&
        (compiled->action->aim == HD_AT_FOES ||
         (compiled->values.only_heals && compiled->action->aim != HD_AT_SELF) ||
         list_the_needy(f, who, compiled, 1))) {
      allowed[count++] = compiled;
      others += i < kind->values.other_count;
    }
  }
  if (!count || !foes_standing(f, who)) return best;
  outlook s;
  size_up_sides(f, who, &s);
  int32_t stride = stride_of(f, who);
  s.stride = moves ? stride : 0;
  for (int32_t i = 0; i < others; i++) {
    if (allowed[i]->action->aim == HD_AT_FOES || allowed[i]->values.has_sequels) weigh_foes(&s);
    weigh_in_turn(f, &s, who, allowed[i], flags, best.other.worth, &best.other);
  }
  bool spoilt = false;
  for (int32_t i = others; best.other.move.compiled && i < count; i++)
    spoilt |= spoils(best.other.move.compiled, allowed[i]);
  /* The action will be weighed after the other has been taken. */
  if (count == others || (best.other.move.compiled && !spoilt && !moves)) return best;
  s.stride = stride;
  weigh_foes(&s);
  best.main.worth = best.without = worth_of_routine(f, &s, who);
  for (;; s.counts_the_cost = false) {
    for (int32_t i = others; i < count; i++) {
      const hd_action *action = allowed[i]->action;
      s.stride = (moves && !turns_to_cast(f, action)) || action->routine ? stride : 0;
      float worth = weigh_in_turn(f, &s, who, allowed[i], flags,
                                  spoilt ? best.without : best.main.worth, &best.main);
      if (!spoils(best.other.move.compiled, allowed[i]))
        best.without = hd_most(best.without, worth);
    }
    /* One that has nothing free to fight with does not count the cost. */
    if (!s.counts_the_cost || best.main.worth > 0 || kind->values.at_will > 0) return best;
  }
}

/* What needs no action comes first, so that the action gains by it. */
KERNEL option *first_of(turn_options *best) {
  const hd_compiled_action *other = best->other.move.compiled;
  if (!other) return &best->main;
  if (spoils(other, best->main.move.compiled))
    return best->other.worth + best->without > best->main.worth ? &best->other : &best->main;
  return &best->other;
}

/* A foe that would rise is put down for good with anything that costs nothing. */
RULE bool keeps_a_foe_down(fight *f, int32_t who, uint32_t flags) {
  const hd_creature_kind *kind = kind_of(f, who);
  for (int32_t foe = 0; foe < f->plan->size; foe++)
    for (const hd_compiled_action *each = kind->actions;
         can_finish(f, who, foe) && each < kind->actions + kind->action_count; each++)
      if (keeps_down(f, &each->as_attack, foe) && hd_is_free_to_take(each->action) &&
          !each->action->area && may_take_now(f, who, each, flags) &&
          is_useful(f, who, each, flags, foe)) {
        take_action(f, who,
                    &(option){{each, .count = 1, .targets = {foe}}, .reason = HD_TO_KEEP_DOWN});
        return true;
      }
  return false;
}

/* For one that plays as listed; or NULL. */
RULE const hd_compiled_action *first_useful(fight *f, int32_t who, uint32_t flags) {
  const hd_creature_kind *kind = kind_of(f, who);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++)
    if (may_take_now(f, who, compiled, flags) && is_useful(f, who, compiled, flags, HD_NOBODY))
      return compiled;
  return NULL;
}

/* What it would spend its action on if its turn came now; NULL for its routine. */
RULE const hd_compiled_action *intended_action(fight *f, int32_t who) {
  uint32_t flags = flags_of(f, who);
  const hd_compiled_action *opener = opener_of(f, who, flags);
  if (opener && is_useful(f, who, opener, flags, HD_NOBODY)) return opener;
  if (kind_of(f, who)->plays == HD_PLAYS_LISTED) return first_useful(f, who, flags);
  return weigh_turn(f, who, flags, true).main.move.compiled;
}

/* As a round starts. One that is sure to act before every foe need not say. */
RULE void declare_spells(fight *f) {
  bool exposed =
      f->plan->rerolls_initiative || f->plan->has_fixed_places || with(f, HD_WITH_SEGMENTS);
  int32_t first_side = HD_NOBODY;
  for (int32_t i = 0; i < f->at.turns; i++) {
    int32_t who = f->order[i].who;
    hd_ability_state *state = ability_state_of(f, who);
    state->declared = state->disturbed = 0;
    if (!is_standing(f, who) || is_surprised(f, side_of(f, who))) continue;
    if (first_side == HD_NOBODY) first_side = side_of(f, who);
    exposed |= side_of(f, who) != first_side;
    if (!exposed || !kind_of(f, who)->declares_spells) continue;
    const hd_compiled_action *intended = can_act(f, who) ? intended_action(f, who) : NULL;
    state->declared = intended && intended->is_declared ? intended->index + 2 : 1;
  }
}

/* Returns whether it took one. If not, its routine follows. */
RULE bool take_an_action_in_turn(fight *f, int32_t who, uint32_t flags) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_compiled_action *lost = spell_to_lose(f, who);
  if (lost && has_time_for(f, lost) && is_ready(f, who, lost)) {
    take_action(f, who, &(option){{lost}});
    return true;
  }
  if (RARELY(f->move)) {
    option given = {*f->move};
    if (!given.move.compiled) return false;
    f->move = NULL;
    if (given.move.count || is_useful(f, who, given.move.compiled, flags, HD_NOBODY)) {
      take_action(f, who, &given);
      return true;
    }
  }
  if (RARELY(f->plan->has_escapes) && tries_to_escape(f, who, false)) return true;
  if (!kind->action_count) return false;
  if (RARELY(f->plan->has_risers) && kind->plays != HD_PLAYS_LISTED &&
      keeps_a_foe_down(f, who, flags))
    return true;
  const hd_compiled_action *opener = opener_of(f, who, flags);
  if (opener && is_useful(f, who, opener, flags, HD_NOBODY)) {
    take_action(f, who, &(option){{opener}});
    return true;
  }
  if (kind->plays != HD_PLAYS_LISTED) {
    turn_options best = weigh_turn(f, who, flags, false);
    option *first = first_of(&best);
    if (first->move.compiled) take_action(f, who, first);
    return first->move.compiled;
  }
  const hd_compiled_action *first = first_useful(f, who, flags);
  if (first) take_action(f, who, &(option){{first}});
  return first;
}

/* For one that has just closed in, and so has more in reach than when it chose. */
RULE void replace_an_attack(fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  uint32_t flags = flags_of(f, who);
  option best = {0};
  outlook s;
  if (!can_act(f, who) || !foes_standing(f, who)) return;
  if (kind->plays != HD_PLAYS_LISTED) size_up(f, who, &s);
  for (const hd_compiled_action *each = kind->actions; each < kind->actions + kind->action_count;
       each++) {
    if (each->takes != HD_AS_AN_ATTACK || !may_take_now(f, who, each, flags) ||
        !is_useful(f, who, each, flags, HD_NOBODY))
      continue;
    if (kind->plays != HD_PLAYS_LISTED)
      weigh_in_turn(f, &s, who, each, flags, best.worth, &best);
    else if (!best.move.compiled)
      best = (option){{each}};
  }
  if (best.move.compiled) take_action(f, who, &best);
}

/* The points that one legendary action uses up: its cost, or its share of those that there will be
 * no other turn to spend. */
KERNEL float points_used_by(const fight *f, int32_t who, const hd_action *action) {
  int32_t left = abilities_of(f, who)->legendary_actions - ability_state_of(f, who)->legendary;
  int32_t others = foes_standing(f, who) + standing_allies(f, who);
  return hd_most(hd_most((float)action->cost, 0.5F), (float)left / (float)(others ? others : 1));
}

/* One action of this timing, or at the start all of them. */
RULE void act_out_of_turn(fight *f, int32_t who, hd_timing timing) {
  const hd_creature_kind *kind = kind_of(f, who);
  hd_ability_state *state = ability_state_of(f, who);
  int32_t choices = 0;
  for (int32_t i = 0; timing == HD_AS_LAIR && i < kind->action_count; i++)
    choices += kind->actions[i].action->takes == timing;
  int32_t barred = choices > 1 ? state->last_lair : 0;
  if (timing == HD_AS_LAIR) state->last_lair = 0;
  bool weighs = kind->plays != HD_PLAYS_LISTED && timing != HD_AT_THE_START, sized_up = false;
  option best = {0};
  outlook s;
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count && f->at.phase != HD_OVER; compiled++) {
    if (compiled->action->takes != timing || compiled->index + 1 == barred || !can_act(f, who) ||
        !(weighs ? is_allowed : is_useful)(f, who, compiled, flags_of(f, who), HD_NOBODY))
      continue;
    option o = {{compiled}};
    if (timing == HD_AT_THE_START) {
      take_at_once(f, who, &o, HD_NOBODY);
      continue;
    }
    if (weighs && !sized_up) size_up(f, who, &s);
    sized_up = true;
    o.worth = weighs ? 0 : 1;
    if (weighs) weigh_in_turn(f, &s, who, compiled, flags_of(f, who), 0, &o);
    if (weighs && timing == HD_AS_LEGENDARY) o.worth /= points_used_by(f, who, compiled->action);
    if (o.worth > best.worth) best = o;
    if (!weighs) break;
  }
  if (!best.move.compiled) return;
  if (choices > 1) state->last_lair = best.move.compiled->index + 1;
  take_at_once(f, who, &best, HD_NOBODY);
}

/* For every creature with actions of this timing, except `busy`. */
RULE void take_legendary_actions(fight *f, hd_timing timing, int32_t busy) {
  if (timing != HD_AT_THE_START && f->choices && f->choices->no_reactions) return;
  EACH_OUT_OF_TURN(who, f,
                   kind_->timings & 1U << timing &&
                       (timing == HD_AT_THE_START || !is_surprised(f, kind_->side))) {
    if (who != busy && !(flags_of(f, who) & HD_STRIKES_ITS_ALLIES)) act_out_of_turn(f, who, timing);
  }
}

#endif
