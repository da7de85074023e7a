/* The kernel's contract with a driver.
 *
 * The rules are the headers of this folder. They advance a fight, and wherever chance decides they
 * call an ask_ function. A driver is a source file that includes them and defines those functions,
 * so each gets its own copy of the kernel with no call through a pointer.
 *
 * A step is a pure function of the state and the answers, and allocates nothing. */
#ifndef HD_COMBAT_KERNEL_H
#define HD_COMBAT_KERNEL_H

#include "combat/plan.h"
#include "model/event.h"

/* All is inlined into the driver's loop, so that the clock and the stream stay in registers. */
#define KERNEL static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

typedef struct driver driver;

typedef struct {
  const hd_plan *plan;
  uint32_t features;
  driver *driver;
  hd_clock at;
  hd_body *bodies;
  hd_band *bands;
  hd_turn *order;
  int32_t *roster;
  char *block;
  int32_t second_side; /* its first member */
} fight;

#define FIGHT_ARRAY(f, type, name) ((type *)(void *)((f)->block + (f)->plan->layout.name))

KERNEL fight fight_in(const hd_plan *plan, void *block, driver *d) {
  fight f = {plan, plan->features, d, plan->clock, .block = block};
  f.bodies = FIGHT_ARRAY(&f, hd_body, bodies);
  f.bands = FIGHT_ARRAY(&f, hd_band, bands);
  f.order = FIGHT_ARRAY(&f, hd_turn, order);
  f.roster = FIGHT_ARRAY(&f, int32_t, roster);
  f.second_side = plan->encounter->sides[0].size;
  return f;
}

KERNEL bool with(const fight *f, uint32_t feature) { return (f->features & feature) != 0; }

/* A constant where it can be, so that the loops of a duel unroll. */
KERNEL int32_t unless_duel(const fight *f, int32_t count) {
  return with(f, HD_WITH_CROWD) ? count : 2;
}

KERNEL const hd_kind *kind_of(const fight *f, int32_t who) {
  return &f->plan->kinds[f->bodies[who].kind];
}

/* An attack waits on a chain of loads, and with two sides this takes some links out of it. */
KERNEL int32_t side_of(const fight *f, int32_t who) {
  return with(f, HD_WITH_MANY_SIDES) ? kind_of(f, who)->side : who >= f->second_side;
}

KERNEL bool is_standing(const fight *f, int32_t who) {
  return f->bodies[who].status == HD_STANDING;
}

typedef enum {
  FOR_INITIATIVE,
  FOR_ORDER,
  FOR_HIT_POINTS,
  FOR_SURPRISE,
  FOR_TARGET,
  FOR_HIT,
  FOR_DAMAGE,
  FOR_MORALE,
  FOR_HIDDEN_CHECK,
  FOR_WHAT_IS_SEEN,
} purpose;

/* Who asks and why. `who` is a side for surprise and morale. */
typedef struct {
  purpose why;
  int32_t who;
} question;

#endif
