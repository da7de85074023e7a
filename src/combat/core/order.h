/* Who acts when.
 *
 * `individual`: each rolls a die plus its bonus once a fight, and ties fall at random. When all
 * bonuses are equal every order is as likely as any other, so the plan starts at the tie-break.
 * `side`: the sides take a random order each round, and members act as listed.
 * `listed`: the order that the plan starts with stands. For `segments`, see segments.h.
 * Under the first three, those with `acts` or a slow weapon then go to the front or the back. */
#ifndef HD_COMBAT_CORE_ORDER_H
#define HD_COMBAT_CORE_ORDER_H

#include "combat/core/surprise.h"
#include "combat/effects/ability_state.h"
#include "combat/field/ground.h"

#include <string.h>

KERNEL void roll_initiative(fight *f, int32_t who) {
  const hd_plan *plan = f->plan;
  int32_t roll = ask_die(f, (question){FOR_INITIATIVE, who}, plan->initiative_die);
  if (starts_slowly(f, side_of(f, who)))
    roll = smaller(roll, ask_die(f, (question){FOR_INITIATIVE, who}, plan->initiative_die));
  int32_t total = roll + kind_of(f, who)->creature->initiative;
  f->combatants[who].score = plan->best_initiative - total;
  emit(f, (hd_event){HD_ROLLS_INITIATIVE, who, .number = total});
}

/* A stable counting sort by score, or by the place that `places` gives each side. */
KERNEL void sort_order(fight *f, const hd_turn *places, int32_t bucket_count) {
  int32_t *buckets = FIGHT_ARRAY(f, int32_t, buckets), *spare = FIGHT_ARRAY(f, int32_t, spare);
  int32_t turns = f->at.turns;
  for (int32_t i = 0; i <= bucket_count; i++) buckets[i] = 0;
  for (int32_t i = 0; i < turns; i++) {
    int32_t who = spare[i] = f->order[i].who;
    buckets[1 + (places ? places[side_of(f, who)].who : f->combatants[who].score)]++;
  }
  for (int32_t i = 1; i < bucket_count; i++) buckets[i] += buckets[i - 1];
  for (int32_t i = 0; i < turns; i++) {
    int32_t who = spare[i];
    f->order[buckets[places ? places[side_of(f, who)].who : f->combatants[who].score]++].who = who;
  }
}

/* One step of a shuffle: the item at `last` takes a random place from `first` to its own. */
KERNEL void shuffle_in(fight *f, hd_turn *items, int32_t first, int32_t last) {
  if (first == last) return;
  hd_turn item = items[last];
  int32_t place = first + ask_below(f, (question){FOR_ORDER, HD_NOBODY}, last - first + 1);
  items[last] = items[place];
  items[place] = item;
}

KERNEL void break_tie(fight *f) {
  int32_t turn = f->at.turn;
  if (f->combatants[f->order[turn].who].score != f->combatants[f->order[f->at.tied_from].who].score)
    f->at.tied_from = turn;
  shuffle_in(f, f->order, f->at.tied_from, turn);
}

KERNEL void order_sides(fight *f) {
  int32_t count = f->plan->side_count;
  hd_turn *places = FIGHT_ARRAY(f, hd_turn, places);
  for (int32_t side = 0; side < count; side++) {
    places[side].who = side;
    shuffle_in(f, places, 0, side);
  }
  for (int32_t side = 0; side < count; side++)
    if (f->side_states[side].standing)
      emit(f, (hd_event){HD_SIDE_TAKES_PLACE, .side = side, .number = places[side].who});
  sort_order(f, places, count);
}

/* A caster that has declared a spell is not slowed by its weapon, where the order is made afresh.
 */
KERNEL hd_acts place_in_round(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  if (kind->creature->abilities.acts) return (hd_acts)kind->creature->abilities.acts;
  bool casts = kind->declares_spells && with(f, HD_WITH_SIDE_INITIATIVE) &&
               ability_state_of(f, who)->declared > 1;
  return kind->has_a_slow_weapon && !casts ? HD_ACTS_LAST : HD_ACTS_IN_ORDER;
}

KERNEL bool has_fixed_places(const fight *f) {
  return with(f, HD_WITH_ROUTINES) && RARELY(f->plan->has_fixed_places);
}

/* The quick go to the front and the slow to the back, each keeping their order. */
KERNEL void take_fixed_places(fight *f) {
  const hd_acts places[] = {HD_ACTS_FIRST, HD_ACTS_IN_ORDER, HD_ACTS_LAST};
  int32_t *before = FIGHT_ARRAY(f, int32_t, spare), count = 0;
  for (int32_t i = 0; i < f->at.turns; i++) before[i] = f->order[i].who;
  for (int place = 0; place < 3; place++)
    for (int32_t i = 0, first = count; i < f->at.turns; i++) {
      if (place_in_round(f, before[i]) != places[place]) continue;
      if (count == first && i != count && places[place] && with(f, HD_WITH_SIDE_INITIATIVE))
        emit(f, (hd_event){place ? HD_THE_SLOW_GO_LAST : HD_THE_QUICK_GO_FIRST, before[i]});
      f->order[count++].who = before[i];
    }
}

/* One that is down has nothing more to do, unless it bleeds or may be healed. */
KERNEL bool has_turns(const fight *f, int32_t who) {
  if (!with(f, HD_WITH_FALLEN)) return is_standing(f, who);
  if (is_carried_off(f, who)) return false;
  bool lingers = f->plan->fallen_can_rise | (f->wounds[who].bleeding > 0);
  /* A set of statuses, since a branch here would often be mispredicted. */
  uint32_t statuses = 1U << HD_STANDING | (uint32_t)lingers << HD_DOWN;
  return statuses >> f->combatants[who].status & 1;
}

KERNEL void list_as_in_file(fight *f) {
  f->at.turns = 0;
  for (int32_t who = 0; who < f->plan->size; who++)
    if (has_turns(f, who)) f->order[f->at.turns++].who = who;
}

/* Its turn comes next, unless it has a place already. */
RULE void join_the_order(fight *f, int32_t who) {
  for (int32_t i = 0; i < f->at.turns; i++)
    if (f->order[i].who == who) return;
  int32_t place = f->at.turns++;
  for (; place > f->at.turn + 1; place--) f->order[place] = f->order[place - 1];
  f->order[place].who = who;
}

/* Drops from the order those who will never have another turn. */
KERNEL void close_gaps(fight *f) {
  int32_t kept = 0, before = 0;
  for (int32_t i = 0; i < f->at.turns; i++) {
    int32_t who = f->order[kept].who = f->order[i].who;
    kept += has_turns(f, who);
    if (i < f->at.turn) before = kept;
  }
  f->at.turn = before;
  f->at.turns = kept;
  f->at.gaps = false;
}

#endif
