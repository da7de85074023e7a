/* Where a creature's means are kept, and the keeping of its marks. */
#ifndef HD_COMBAT_MEANS_H
#define HD_COMBAT_MEANS_H

#include "combat/kernel.h"

KERNEL hd_means *means_of(const fight *f, int32_t who) {
  return FIGHT_ARRAY(f, hd_means, means) + who;
}

KERNEL hd_mark *marks_on(const fight *f, int32_t who) {
  return FIGHT_ARRAY(f, hd_mark, marks) + (size_t)who * (size_t)f->plan->mark_room;
}

KERNEL int32_t *spent_by(const fight *f, int32_t who) {
  return FIGHT_ARRAY(f, int32_t, spent) + (size_t)who * (size_t)f->plan->spent_room;
}

KERNEL const hd_arts *arts_of(const fight *f, int32_t who) {
  return &kind_of(f, who)->creature->arts;
}

KERNEL const hd_effect *effect_of(const fight *f, hd_mark mark) {
  return f->plan->charms[mark.effect].effect;
}

KERNEL int32_t left_in_pool(const fight *f, int32_t who, int32_t pool) {
  const hd_arts *arts = arts_of(f, who);
  return arts->pools[pool].size - spent_by(f, who)[arts->action_count + pool];
}

KERNEL bool is_listed(hd_word_list list, int32_t word) {
  for (int32_t i = 0; i < list.count; i++)
    if (list.words[i] == word) return true;
  return false;
}

KERNEL bool goes_by(const hd_effect *effect, int32_t word) {
  return effect->word == word || is_listed(effect->conditions, word);
}

KERNEL bool bears(const fight *f, int32_t who, int32_t word) {
  for (int32_t i = 0; i < means_of(f, who)->mark_count; i++)
    if (goes_by(effect_of(f, marks_on(f, who)[i]), word)) return true;
  return false;
}

KERNEL void sum_marks(fight *f, int32_t who) {
  hd_means *means = means_of(f, who);
  means->flags = means->ends = 0;
  for (int32_t i = 0; i < means->mark_count; i++) {
    const hd_effect *effect = effect_of(f, marks_on(f, who)[i]);
    means->flags |= (int32_t)effect->stance.flags;
    means->ends |= (int32_t)effect->until;
  }
}

KERNEL void remove_mark(fight *f, int32_t who, int32_t place) {
  hd_mark *marks = marks_on(f, who);
  int32_t count = --means_of(f, who)->mark_count;
  if (effect_of(f, marks[place])->concentration && marks[place].source != HD_NOBODY)
    means_of(f, marks[place].source)->holding--;
  for (; place < count; place++) marks[place] = marks[place + 1];
  marks[count] = (hd_mark){0};
  sum_marks(f, who);
}

/* It takes the place of any with the same name. */
KERNEL void add_mark(fight *f, int32_t who, const hd_effect *effect, int32_t source) {
  hd_mark *marks = marks_on(f, who);
  for (int32_t i = means_of(f, who)->mark_count; i--;)
    if (effect_of(f, marks[i])->word == effect->word) remove_mark(f, who, i);
  int32_t place = means_of(f, who)->mark_count++;
  for (; place && marks[place - 1].effect > effect->index; place--) marks[place] = marks[place - 1];
  marks[place] = (hd_mark){effect->index, source, effect->rounds};
  if (effect->concentration && source != HD_NOBODY) means_of(f, source)->holding++;
  sum_marks(f, who);
}

#endif
