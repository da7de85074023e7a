/* The driver that tries every outcome. A step is run again and again, and the list of answers
 * advances like an odometer:
 *
 * branches_start(&d);
 * do { restore the state; run the step; use d.chance; } while (branches_next(&d)); */
#ifndef HD_COMBAT_CORE_BRANCHES_H
#define HD_COMBAT_CORE_BRANCHES_H

#include "combat/core/ask.h"

typedef struct {
  size_t taken, count;
} branch;

/* A step may ask this many questions, and one more for each side. */
enum { QUESTIONS_IN_A_STEP = 256 };

typedef struct {
  int32_t entry, amount;
} ledger_credit;

struct driver {
  branch *answers;
  int32_t room, asked, known;
  ledger_credit *credits; /* ledger entries made in this run, up to `room`; or NULL */
  int32_t credit_count;
  double chance;  /* of the answers given so far in this run */
  bool overasked; /* the step asked more than `room` questions, and its result is void */
};

KERNEL void branches_start(driver *d) {
  *d = (driver){d->answers, d->room, .credits = d->credits, .chance = 1};
}

KERNEL bool branches_next(driver *d) {
  int32_t known = d->asked;
  while (known && ++d->answers[known - 1].taken == d->answers[known - 1].count) known--;
  *d = (driver){d->answers, d->room, .known = known, .credits = d->credits, .chance = 1};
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

KERNEL int32_t ask_dice(fight *f, question q, const hd_compiled_dice *dice) {
  (void)q;
  return next_value(f->driver, dice->dist);
}

KERNEL bool starts_a_run(hd_die_spec die, int32_t face) {
  if (face == 1 || (face >= die.distinct_from && face <= die.distinct_end)) return true;
  return die.top_faces && (face == 2 || face == die.sides || face == die.sides - die.top_faces + 1);
}

/* Of the `sides` squared ways to throw two dice, those that keep a face under this one. */
KERNEL int32_t ways_under(hd_die_spec die, int32_t face) {
  int32_t under = face - 1, over = die.sides - under;
  if (!die.advantage) return under * die.sides;
  return die.advantage > 0 ? under * under : die.sides * die.sides - over * over;
}

/* One answer for each run of faces that lead to the same result. */
KERNEL int32_t ask_face(fight *f, question q, hd_die_spec die, int32_t *dropped) {
  (void)q;
  *dropped = 0;
  size_t runs = 0;
  for (int32_t face = 1; face <= die.sides; face++) runs += starts_a_run(die, face);
  int32_t first = 0, end = 1;
  for (size_t skipped = next_answer(f->driver, runs) + 1; skipped; skipped--)
    for (first = end++; end <= die.sides && !starts_a_run(die, end);) end++;
  f->driver->chance *=
      (double)(ways_under(die, end) - ways_under(die, first)) / (die.sides * die.sides);
  return first;
}

KERNEL void credit(fight *f, int32_t entry, int32_t amount) {
  driver *d = f->driver;
  if (!d || !d->credits || !amount) return;
  d->overasked |= d->credit_count == d->room;
  if (!d->overasked) d->credits[d->credit_count++] = (ledger_credit){entry, amount};
}

KERNEL void credit_to(fight *f, int32_t who, int32_t column, int32_t amount) {
  credit(f, f->combatants[who].kind * HD_LEDGER_COLUMNS + column, amount);
}

KERNEL hd_attack_roll ask_attack(fight *f, question q, const hd_compiled_attack *compiled,
                                 int32_t ac_index) {
  (void)q;
  return (hd_attack_roll){.damage = next_value(f->driver, compiled->folded.dists[ac_index])};
}

KERNEL void emit(fight *f, hd_event event) {
  (void)f;
  (void)event;
}

#endif
