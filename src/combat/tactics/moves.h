/* The moves that are open to the creature whose turn it is, for a driver that tries them all. A
 * move is one action or one blow. Reactions, riders, legendary actions and where to stand are left
 * to the creature. Listing asks no question, and changes nothing but scratch. */
#ifndef HD_COMBAT_TACTICS_MOVES_H
#define HD_COMBAT_TACTICS_MOVES_H

#include "combat/core/fight.h"

typedef struct {
  hd_move *moves;
  int32_t room;
  int32_t most_groups; /* of targets for one action; past that, the creature's own choice stands */
  bool any_target;     /* whatever its written tactic says */
  int32_t count;       /* over `room` if some did not fit */
  bool partial;        /* some groups of targets were not listed */
} move_list;

/* The creature that has a choice to make in the next step, or HD_NOBODY. */
RULE int32_t chooser_of(fight *f) {
  if (f->at.phase != HD_TAKING_TURNS || f->at.turn >= f->at.turns) return HD_NOBODY;
  int32_t who = f->order[f->at.turn].who;
  if (!with(f, HD_WITH_ABILITIES)) return can_attack(f, who) ? who : HD_NOBODY;
  if (with(f, HD_WITH_SEGMENTS) && !(f->field_clock->segment && segments_remain(f)))
    return HD_NOBODY;
  bool chooses = f->at.stage == HD_CHOOSING || f->at.stage == HD_ATTACKING;
  return chooses && can_act(f, who) && !must_strike_a_friend(f, who) &&
                 !ability_state_of(f, who)->casting && !spell_to_lose(f, who)
             ? who
             : HD_NOBODY;
}

KERNEL void add_move(move_list *list, hd_move move) {
  if (list->count < list->room) list->moves[list->count] = move;
  list->count += list->count <= list->room;
}

/* On those of the kinds from `first` up to `end`. */
RULE void list_blows_on(fight *f, int32_t who, int32_t first, int32_t end, move_list *list) {
  extent e = extent_of_routine(f, who);
  e.span += stride_of(f, who);
  for (int32_t foe = 0; foe < f->plan->size; foe++)
    if (f->combatants[foe].kind >= first && f->combatants[foe].kind < end &&
        is_a_standing_foe(f, who, foe) &&
        (!with(f, HD_WITH_ABILITIES) || suits_foe(f, who, NULL, foe)) &&
        (!with(f, HD_WITH_FIELD) || is_in_range(f, who, foe, e)))
      add_move(list, (hd_move){.count = 1, .targets = {foe}});
}

/* Names that it prefers leave it the choice among those of one name. */
RULE void list_blows(fight *f, int32_t who, move_list *list) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_targeting *written = &kind->targeting;
  int32_t before = list->count, names = list->any_target ? 0 : written->preferred_count;
  bool free = kind->routine_count &&
              (list->any_target || !(written->given || kind->creature->abilities.finishes));
  for (int32_t i = 0; free && i < names && list->count == before; i++)
    list_blows_on(f, who, written->preferred[i].first, written->preferred[i].end, list);
  if (free && list->count == before) list_blows_on(f, who, 0, f->plan->kind_count, list);
  if (list->count == before) add_move(list, (hd_move){0});
}

/* Whether a die, or hidden hit points of its own side, may decide if it is allowed. */
RULE bool is_allowed_by_chance(const fight *f, const hd_action *action) {
  bool hidden = with(f, HD_WITH_HIDDEN), by_chance = hidden && action->heal && action->at_given;
  for (const hd_test *test = action->when.tests;
       test && test < action->when.tests + action->when.count; test++)
    by_chance |=
        test->kind == HD_TEST_FORMULA ||
        (hidden && (test->kind == HD_TEST_HP || test->kind == HD_TEST_HP_SHARE) &&
         test->whom != HD_OF_ANY_FOE && (test->whom != HD_OF_TARGET || action->aim != HD_AT_FOES));
  return by_chance;
}

/* Lists them in `chosen`. */
RULE int32_t list_possible_targets(fight *f, int32_t who, const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  hd_span allies = allies_in_reach(f, who, action);
  int32_t count = 0;
  for (int32_t other = 0; other < f->plan->size; other++)
    if (action->aim == HD_AT_FOES
            ? is_a_standing_foe(f, who, other) && suits_foe(f, who, compiled, other) &&
                  (!with(f, HD_WITH_FIELD) ||
                   is_in_range(f, who, other, extent_of_action(f, action)))
            : other >= allies.low && other <= allies.high &&
                  need_of(f, who, action, other) == GREAT_NEED)
      chosen(f)[count++] = other;
  return count;
}

/* Every way to take `size` of the `count` in `chosen`. */
RULE void list_groups(const fight *f, move_list *list, hd_move move, int32_t size, int32_t count) {
  int32_t places[HD_MOST_WEIGHED] = {0};
  move.count = size;
  for (int32_t i = 0; i < size; i++) places[i] = i;
  for (int32_t last = size - 1; last >= 0 && list->count <= list->room;) {
    for (int32_t i = 0; i < size; i++) move.targets[i] = chosen(f)[places[i]];
    add_move(list, move);
    for (last = size - 1; last >= 0 && places[last] == count - size + last;) last--;
    if (last >= 0) places[last]++;
    for (int32_t i = last + 1; last >= 0 && i < size; i++) places[i] = places[i - 1] + 1;
  }
}

RULE void list_uses(fight *f, int32_t who, hd_move move, move_list *list) {
  const hd_compiled_action *compiled = move.compiled;
  const hd_action *action = compiled->action;
  int32_t wanted = targets_of_action(f, who, compiled, hd_levels_over(action, move.slot));
  int32_t count = list_possible_targets(f, who, compiled);
  if (!count && with(f, HD_WITH_FIELD) && !(f->field_clock->done & HD_MOVED_FOR_ACTIONS)) {
    outlook s;
    size_up(f, who, &s);
    s.stride = stride_of(f, who);
    if (weigh_action(f, &s, who, compiled, HD_NOBODY, -INFINITY).move.compiled)
      add_move(list, move);
  }
  if (!count) return;
  const hd_targeting *written = &kind_of(f, who)->targeting;
  bool obeys = !list->any_target && action->aim == HD_AT_FOES;
  int32_t named = obeys ? keep_preferred(f, written, chosen(f), count) : 0;
  bool bound = obeys && (action->tactic != HD_ITS_OWN_TACTIC || written->given ||
                         (named && named < smaller(wanted, count)));
  if (named) count = named;
  if (bound || (wanted > 1 && compiled->pool) || (with(f, HD_WITH_FIELD) && action->area)) {
    add_move(list, move);
    return;
  }
  int32_t size = smaller(wanted, count);
  double groups = 1;
  for (int32_t i = 0; i < size && i < count - size; i++) groups *= (double)(count - i) / (i + 1);
  bool all = size <= HD_MOST_WEIGHED && (size == 1 || groups <= list->most_groups);
  list->partial |= !all && groups > 1;
  if (all) list_groups(f, list, move, size, count);
  if (size == 1 || size > HD_MOST_WEIGHED) {
    if (!all) add_move(list, move);
    return;
  }
  /* Its own choice may be fewer, to leave sleepers be. */
  hd_move own = aim_afresh(f, who, compiled, move.slot);
  if (!all || (own.count && own.count < size && action->aim == HD_AT_FOES)) add_move(list, own);
}

/* `who` is the chooser, and must play sharply. */
RULE void list_moves(fight *f, int32_t who, move_list *list) {
  const hd_creature_kind *kind = kind_of(f, who);
  bool acts = with(f, HD_WITH_ABILITIES) && f->at.stage == HD_CHOOSING;
  const hd_compiled_action *opener =
      acts && !list->any_target ? opener_of(f, who, flags_of(f, who)) : NULL;
  list->count = 0;
  if (opener) {
    add_move(list, (hd_move){opener});
    return;
  }
  if (acts && f->at.used & HD_USED_ACTION)
    add_move(list, (hd_move){0});
  else
    list_blows(f, who, list);
  for (const hd_compiled_action *compiled = kind->actions;
       acts && compiled < kind->actions + kind->action_count; compiled++) {
    const hd_action *action = compiled->action;
    bool by_chance = is_allowed_by_chance(f, action);
    if (!may_take_now(f, who, compiled, flags_of(f, who)) ||
        !(by_chance ? is_ready(f, who, compiled)
                    : is_allowed(f, who, compiled, flags_of(f, who), HD_NOBODY)))
      continue;
    int32_t pool = first_slot_for(f, who, action);
    do {
      hd_move move = {compiled, level_of_pool(f, who, pool)};
      if (by_chance)
        add_move(list, move);
      else
        list_uses(f, who, move, list);
      pool = next_slot_for(f, who, compiled, move.slot);
    } while (pool != HD_NO_POOL);
  }
}

/* Takes steps until the move has been made, or has proved impossible. */
RULE void make_move(fight *f, const hd_move *move) {
  int32_t turn = f->at.turn;
  bool attacks = false;
  f->move = move;
  do {
    attacks |= f->at.stage == HD_ATTACKING;
    turn_step(f);
  } while (f->move && turns_remain(f) && f->at.turn == turn &&
           (f->at.stage == HD_ATTACKING || (f->at.stage == HD_CHOOSING && !attacks)));
  f->move = NULL;
}

#endif
