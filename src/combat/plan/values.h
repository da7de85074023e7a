/* The tables from which creatures weigh their options. They are rough, and only rank choices: no
 * figure of a report comes from them. docs/internals/choosing.md has the model. */
#ifndef HD_COMBAT_PLAN_VALUES_H
#define HD_COMBAT_PLAN_VALUES_H

#include <stdbool.h>
#include <stdint.h>

/* What effects do to their bearer in each round. The first three are negative where they help. */
typedef struct {
  float stops;   /* the share of its harm that it no longer does */
  float exposes; /* the share by which the harm that it takes grows */
  float ongoing; /* the hit points that it loses */
  float rounds;  /* how long they are likely to last */
  float removes; /* the chance that it dies or flees at once */
  bool wakes;    /* damage ends them */
} hd_effect_estimate;

/* What one attack does to one target. Its damage is taken to be even over `width`. */
typedef struct {
  float full, half; /* the chances of all its damage, and of half */
  float mean, width;
  float upcast; /* more damage for each level of slot */
  float lands;  /* the chance that its effects are put on */
  float halts;  /* the regeneration that its damage stops */
  hd_effect_estimate effect;
} hd_estimate;

/* What one slot, or one point of a pool, adds to a turn at best, in hit points. */
typedef struct {
  float gain;     /* against foes who can take it all */
  float gain_now; /* as an action against these foes */
} hd_pool_values;

/* Of a kind of creature. Amounts are in hit points. */
typedef struct {
  int32_t column;    /* in the tables of estimates */
  bool heals;        /* some action of its `only_heals` */
  bool stands_in;    /* that column was made for a kind with other defences */
  float hp;          /* its mean full hit points */
  float threat;      /* the harm that it does in a round */
  float side_threat; /* the mean of that over its side */
  float routine;     /* the harm that its routine does, with all that follows from it for free */
  float extra;       /* the part of that which follows */
  float rider;       /* the damage that is added for free to its one blow */
  float at_will;     /* the most that its action does without spending anything */
  bool keeps_away;   /* that is by damage from afar, and not by its routine */
  float toughness;   /* how much harder it is to hurt than most of its side */
  float blow;        /* the mean damage of a hit on it */
  float incoming;    /* the harm that it takes in a round, if its foes spread theirs */
  float worst_save;  /* the most that it can lose by one failed save */
  const hd_pool_values *pools;
  /* The indexes of the actions that it takes in its turn: first those that need no action. */
  const int32_t *in_turn;
  int32_t in_turn_count, other_count;
} hd_kind_values;

/* Of an action. Amounts are in hit points. */
typedef struct {
  float worth;                /* of one use on ordinary foes */
  float targets;              /* the most that that counts */
  float gain;                 /* what one use adds to a turn, against foes who can take it all */
  hd_effect_estimate on_self; /* of its effects on whoever takes it */
  const int32_t *enables;     /* the actions whose `when` waits for those effects */
  int32_t enables_count;
  float most_damage, most_upcast; /* that it is expected to do to any one foe */
  float growth;                   /* about the most that a level of slot multiplies its worth by */
  bool is_kept_back;              /* it is limited healing, and no `at` says when to use it */
  bool only_harms, only_heals, only_affects; /* healing counts only if it is kept back */
  bool has_sequels;                          /* it does more than act on its targets */
  bool unknown; /* what it does is up to rules, and cannot be estimated */
} hd_action_values;

/* The rounds that a fight is taken to last, before it has begun. */
#define HD_USUAL_ROUNDS 3.0F

static inline float hd_least(float a, float b) { return a < b ? a : b; }
static inline float hd_most(float a, float b) { return a > b ? a : b; }
static inline float hd_clamped(float value, float low, float high) {
  return hd_least(hd_most(value, low), high);
}

#endif
