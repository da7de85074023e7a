/* The kernel's contract with a driver.
 *
 * The rules are the headers under src/combat. They advance a fight, and wherever chance decides
 * they call an ask_ function. A driver is a source file that includes them and defines those
 * functions, so each gets its own copy of the kernel with no call through a pointer.
 *
 * A step is a pure function of the state and the answers, and allocates nothing. */
#ifndef HD_COMBAT_CORE_KERNEL_H
#define HD_COMBAT_CORE_KERNEL_H

#include "combat/plan/plan.h"
#include "model/event.h"

/* A driver that needs speed inlines every KERNEL function into its loop, so that the clock and
 * the random stream stay in registers. That is slow to compile, so HD_QUICK_TO_COMPILE turns it
 * off. */
#if defined(HD_INLINE_THE_KERNEL) && !defined(HD_QUICK_TO_COMPILE)
#define KERNEL static inline __attribute__((always_inline))
#else
#define KERNEL static inline
#endif
/* For larger rules that basic fights never reach. These are ordinary calls. */
#define RULE static __attribute__((unused))
/* For small helpers of those, which the compiler may inline or not. */
#define INLINE static inline

/* A driver may define this as the features that it can meet, and the rest are not compiled. */
#ifndef HD_POSSIBLE
#define HD_POSSIBLE UINT32_MAX
#endif
#define RARELY(condition) __builtin_expect(!!(condition), 0)

typedef struct driver driver;

/* What a player has chosen, where tactics would otherwise. */
typedef struct {
  bool no_reactions, no_costly_riders;
  const hd_action *action; /* an action to add to a hit, or to aim at `targets` */
  const int32_t *targets;
  int32_t target_count, slot; /* the lowest spell slot for an added action */
} hd_player_choices;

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
  int32_t second_side;              /* its first member */
  const hd_player_choices *choices; /* or NULL */
  const hd_move *move;              /* that it has been given to make next, or NULL */
  bool defers_morale;               /* until an action has hit all its targets */
  bool anywhere; /* ranges are ignored, while tactics ask if an action is worth moving for */
  hd_field_state *field_state;
  hd_field_clock *field_clock;
  int32_t *occupants; /* of each cell */
  /* The rest last only while rules are firing, and so are no part of the state. */
  struct firing *firing; /* the innermost, or NULL */
  int32_t depth;         /* how many there are */
  int32_t steps_left;    /* to all of them together */
  int32_t keeps_effects; /* 1 + the one whose effects' rules have yet to hear of its death */
  struct {
    int32_t who, taken; /* `taken` is 0 for none */
    bool falls;
  } early_check; /* one that a rule needed before the damage was taken, for a paper method */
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

KERNEL bool has_rules(const fight *f) {
  return with(f, HD_WITH_MODIFIERS) && RARELY(f->plan->triggers);
}

/* Whether any rule waits for one of these triggers. */
KERNEL bool awaited(const fight *f, uint64_t triggers) {
  return with(f, HD_WITH_MODIFIERS) && RARELY(f->plan->triggers & triggers);
}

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
  return is_ordering_turns(phase) || phase == HD_ROLLING_NUMBERS ||
         phase == HD_ROLLING_HIT_POINTS || phase == HD_ROLLING_SURPRISE;
}

KERNEL const hd_creature_kind *kind_of(const fight *f, int32_t who) {
  return &f->plan->kinds[f->combatants[who].kind];
}

/* With two sides this needs no load from the plan, which shortens each attack's chain of loads. */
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

KERNEL bool is_in_its_turn(const fight *f, int32_t who) {
  return f->at.phase == HD_TAKING_TURNS && f->at.turn < f->at.turns &&
         f->order[f->at.turn].who == who && f->at.stage != HD_TURN_IS_DUE;
}

KERNEL bool is_absent(const fight *f, int32_t who) {
  return with(f, HD_WITH_ROLLED_NUMBERS) && f->combatants[who].status == HD_ABSENT;
}

KERNEL bool is_summoned(const fight *f, int32_t who) {
  return with(f, HD_WITH_ROLLED_NUMBERS) && kind_of(f, who)->creature->summoned;
}

/* How many of a side came to this fight. */
KERNEL int32_t starting_number(const fight *f, const hd_side_state *side_state) {
  return side_state->size - (with(f, HD_WITH_ROLLED_NUMBERS) ? side_state->absent : 0);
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
  FOR_OWN_MORALE,
  FOR_HESITATION,
  FOR_TRUCE,
  FOR_RULE,
  FOR_DURATION,
  FOR_NUMBER_APPEARING,
  FOR_A_CHECK,
  FOR_TURNING,
  FOR_TURNED_DICE,
  PURPOSE_COUNT
} purpose;

/* One die, or the better or worse of two. The exact driver takes faces that lead to the same
 * result together, so the rule says which must be kept distinct: each from `distinct_from` up to
 * `distinct_end`, with those below and those above as two groups. */
typedef struct {
  int32_t sides, advantage;
  int32_t distinct_from, distinct_end;
  int32_t top_faces; /* if not 0: the critical faces, the 1 and the highest face are distinct too */
} hd_die_spec;

KERNEL hd_die_spec with_every_face(hd_die_spec die) {
  return (hd_die_spec){die.sides, die.advantage, 1, die.sides};
}

/* What a roll is for, and whose it is. `who` is a side for surprise, morale and truce. */
typedef struct {
  purpose why;
  int32_t who;
} question;

KERNEL bool is_of_a_side(question q) {
  return q.why == FOR_SURPRISE || q.why == FOR_MORALE || q.why == FOR_TRUCE;
}

#endif
