/* The driver that takes every answer. A step is run again and again, and the list of answers
 * advances like an odometer:
 *
 *   branches_start(&d);
 *   do { restore the state; run the step; use d.chance; } while (branches_next(&d)); */
#ifndef HD_COMBAT_BRANCHES_H
#define HD_COMBAT_BRANCHES_H

#include "combat/ask.h"

typedef struct {
  size_t taken, count;
} branch;

/* A step may ask this many questions, and one more for each side. */
enum { QUESTIONS_IN_A_STEP = 256 };

struct driver {
  branch *answers;
  int32_t room, asked, known;
  double chance;  /* of the answers given so far in this run */
  bool overasked; /* so the answers are worthless */
};

KERNEL void branches_start(driver *d) { *d = (driver){d->answers, d->room, .chance = 1}; }

KERNEL bool branches_next(driver *d) {
  int32_t known = d->asked;
  while (known && ++d->answers[known - 1].taken == d->answers[known - 1].count) known--;
  *d = (driver){d->answers, d->room, .known = known, .chance = 1};
  return known > 0;
}

KERNEL size_t next_answer(driver *d, size_t count) {
  if (RARELY(d->asked == d->room)) {
    d->overasked = true;
    return 0;
  }
  if (d->asked >= d->known) d->answers[d->asked] = (branch){0, count};
  return d->answers[d->asked++].taken;
}

KERNEL int32_t ask_below(fight *f, question q, int32_t count) {
  (void)q;
  f->driver->chance /= count;
  return (int32_t)next_answer(f->driver, (size_t)count);
}

KERNEL bool ask_chance(fight *f, question q, double chance) {
  (void)q;
  if (chance <= 0 || chance >= 1) return chance > 0;
  bool happens = next_answer(f->driver, 2) != 0;
  f->driver->chance *= happens ? chance : 1 - chance;
  return happens;
}

KERNEL int32_t next_value(driver *d, const hd_dist *dist) {
  size_t taken = next_answer(d, dist->count);
  d->chance *= dist->chances[taken];
  return hd_saturated(dist->values[taken]);
}

KERNEL int32_t ask_dice(fight *f, question q, const hd_draw *dice) {
  (void)q;
  return next_value(f->driver, dice->dist);
}

KERNEL hd_blow ask_blow(fight *f, question q, const hd_strike *strike, int32_t guard) {
  (void)q;
  return (hd_blow){.damage = next_value(f->driver, strike->folded.dists[guard])};
}

KERNEL void tell(fight *f, hd_event event) {
  (void)f;
  (void)event;
}

#endif
