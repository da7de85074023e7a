/* The kernel's contract with a driver.
 *
 * The rules are the headers of this folder. They advance a fight, and wherever chance decides they
 * call an ask_ function. A driver is a source file that includes them and defines those functions,
 * so each gets its own copy of the kernel with no call through a pointer.
 *
 * A step is a pure function of the state and the answers, and allocates nothing. */
#ifndef HD_COMBAT_CORE_KERNEL_H
#define HD_COMBAT_CORE_KERNEL_H

#include "combat/plan/plan.h"
#include "model/event.h"

/* A driver that needs speed has all inlined into its loop, so that the clock and the stream stay in
 * registers. Some builds would take minutes to compile such a loop, and ask to do without. */
#if defined(HD_INLINE_THE_KERNEL) && !defined(HD_QUICK_TO_COMPILE)
#define KERNEL static inline __attribute__((always_inline))
#else
#define KERNEL static inline
#endif
/* For the larger rules, which fights of plain blows never reach. */
#define RULE static __attribute__((unused))
/* For the small parts of those, where forcing would only lengthen the build. */
#define AID static inline

/* A driver may define this as the features that it can meet, and the rest are not compiled. */
#ifndef HD_POSSIBLE
#define HD_POSSIBLE UINT32_MAX
#endif
#define RARELY(condition) __builtin_expect(!!(condition), 0)

typedef struct driver driver;

/* What a player has chosen, where tactics would otherwise. */
typedef struct {
  bool no_reactions, no_costly_riders;
  const hd_action *action; /* to be added to a hit, or aimed at these */
  const int32_t *targets;
  int32_t target_count, slot; /* the least slot for one that is added */
} hd_orders;

typedef struct {
  const hd_plan *plan;
  uint32_t features;
  driver *driver;
  hd_clock at;
  hd_combatant *combatants;
  hd_wound_state *wounds;
  hd_side_state *side_states;
  hd_turn *order;
  int32_t *roster;
  char *block;
  int32_t second_side;     /* its first member */
  const hd_orders *orders; /* or NULL */
  bool defers_morale;      /* until all the targets of one action have been struck */
  bool anywhere;           /* while it asks what an action would be good for, range aside */
  hd_field_state *field_state;
  hd_field_clock *field_clock;
  int32_t *occupants; /* of each cell */
} fight;

#define FIGHT_ARRAY(f, type, name) ((type *)(void *)((f)->block + (f)->plan->layout.name))

KERNEL fight fight_in(const hd_plan *plan, void *block, driver *d) {
  fight f = {plan, plan->features, d, plan->clock, .block = block};
  f.combatants = FIGHT_ARRAY(&f, hd_combatant, combatants);
  f.wounds = FIGHT_ARRAY(&f, hd_wound_state, wounds);
  f.side_states = FIGHT_ARRAY(&f, hd_side_state, side_states);
  f.order = FIGHT_ARRAY(&f, hd_turn, order);
  f.roster = FIGHT_ARRAY(&f, int32_t, roster);
  f.field_state = FIGHT_ARRAY(&f, hd_field_state, field_state);
  f.field_clock = FIGHT_ARRAY(&f, hd_field_clock, field_clock);
  f.occupants = FIGHT_ARRAY(&f, int32_t, occupants);
  f.second_side = plan->encounter->sides[0].size;
  return f;
}

KERNEL bool with(const fight *f, uint32_t feature) {
  return (HD_POSSIBLE & feature) && (f->features & feature);
}

KERNEL int32_t rule(const fight *f, hd_rule which) { return (int32_t)f->plan->rules[which].number; }
KERNEL double share_rule(const fight *f, hd_rule which) { return f->plan->rules[which].chance; }

/* So that a share such as a third is not missed by a rounding error. */
#define A_HAIR_OVER (1 + 1e-12)

/* A constant where it can be, so that the loops of a duel unroll. */
KERNEL int32_t unless_duel(const fight *f, int32_t count) {
  return with(f, HD_WITH_CROWD) ? count : 2;
}

/* The order of turns is not yet settled. */
KERNEL bool is_ordering_turns(int32_t phase) {
  return phase == HD_ROLLING_INITIATIVE || phase == HD_BREAKING_TIES;
}

KERNEL bool is_preparing(int32_t phase) {
  return is_ordering_turns(phase) || phase == HD_ROLLING_HIT_POINTS || phase == HD_ROLLING_SURPRISE;
}

KERNEL const hd_kind *kind_of(const fight *f, int32_t who) {
  return &f->plan->kinds[f->combatants[who].kind];
}

/* An attack waits on a chain of loads, and with two sides this takes some links out of it. */
KERNEL int32_t side_of(const fight *f, int32_t who) {
  return with(f, HD_WITH_MANY_SIDES) ? kind_of(f, who)->side : who >= f->second_side;
}

KERNEL bool is_standing(const fight *f, int32_t who) {
  return f->combatants[who].status == HD_STANDING;
}

/* Standing or down. */
KERNEL bool is_on_the_field(const fight *f, int32_t who) {
  return f->combatants[who].status == HD_STANDING || f->combatants[who].status == HD_DOWN;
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
  FOR_WAKING,
  FOR_SAVE,
  FOR_DEATH_SAVE,
  FOR_RECHARGE,
  FOR_MODIFIER,
  FOR_PART, /* of an attack's own damage, after the first */
  FOR_MORE_DAMAGE,
  FOR_HEALING,
  FOR_POOL,
  FOR_BODY_UNITS,
  FOR_WHAT_IS_SEEN,
  FOR_NERVE,
  FOR_HESITATION,
  FOR_TRUCE,
  PURPOSE_COUNT
} purpose;

/* One die, or the better or worse of two. Faces count alike but for those from `doubt_from` up to
 * `doubt_end`, which stand apart from each other and from those on either side. */
typedef struct {
  int32_t sides, advantage;
  int32_t doubt_from, doubt_end;
  int32_t top_faces; /* if not 0: these stand apart too, and so do the lowest and the highest */
} hd_throw_of_a_die;

/* Who asks and why. `who` is a side for surprise, morale and truce. */
typedef struct {
  purpose why;
  int32_t who;
} question;

KERNEL bool is_of_a_side(question q) {
  return q.why == FOR_SURPRISE || q.why == FOR_MORALE || q.why == FOR_TRUCE;
}

#endif
