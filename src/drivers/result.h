/* What is known of a fight's outcome, whether sampled or exact. Plain data. */
#ifndef HD_DRIVERS_RESULT_H
#define HD_DRIVERS_RESULT_H

#include "model/encounter.h"

typedef struct {
  double low, high;
} hd_interval;

enum { HD_MOST_NAMED_TARGETS = 12 };

typedef struct {
  const hd_action *action; /* or NULL */
  bool attacks;            /* with its routine; with neither, it ends its turn */
  int32_t slot, target_count, targets[HD_MOST_NAMED_TARGETS];
  double win, any_dead;
  double cost; /* of a drop to 0 and of the fight's length, as a chance of a death; or 0 */
  hd_interval win_ci;
} hd_rated_move;

/* The moves that are open to `who`, best first. */
typedef struct {
  int32_t who;
  hd_rated_move *moves;
  int32_t count;
  double chance;   /* that a fight comes to this choice */
  uint64_t trials; /* behind the best move; 0 if exact */
} hd_advice;

typedef struct {
  double win, any_dead, all_dead;
  double any_down;                       /* someone drops to 0 or dies, at any moment */
  double any_dead_after_revival;         /* NAN if nobody of it can revive */
  double character_down, character_dead; /* of those with a level, if it has followers */
  double days_to_mend; /* the mean, when it has someone standing; NAN if not counted */
  hd_interval win_ci;
  const double *won_by; /* by the end of each round, from 1, up to its last win */
  size_t won_by_count;
  bool plays_best;
  hd_advice opening; /* if it does */
} hd_side_result;

/* Averaged over the entry's members. */
typedef struct {
  double number; /* of its members that are in a fight, on average */
  double standing, down, dead, fled, dies;
  double bleeding, injured, unconscious; /* it lives, and is left so */
  double dealt, taken, healed;           /* in a fight */
  double levels_lost;                    /* likewise */
  const double *spent; /* how often it takes each action, and then what it draws from each pool */
  double hp_left;      /* the mean of those still standing */
} hd_creature_result;

/* The least and most that a side wins, over ways of fighting that the encounter leaves open. */
typedef struct {
  bool known, too_large;
  hd_interval win;
  uint64_t trials; /* behind each end; 0 if exact */
} hd_spread;

/* Chances for one side. `lose` is that another side wins, and `draw` that none does. */
typedef struct {
  double lose, any_dead, any_down, draw;
  double character_dead, character_down; /* of those with a level, on a side with followers */
} hd_dangers;

/* What a result rests on. Each is tried the other way. */
typedef enum {
  HD_IF_FOES_ARE_SHARP,
  HD_IF_PARTY_IS_NOT,
  HD_IF_AREAS_CATCH_FEWER,
  HD_IF_IN_THE_OPEN_AIR,
  HD_PREMISE_COUNT
} hd_premise;

/* For the party. */
typedef struct {
  bool known;
  double win;
  hd_dangers dangers;
  uint64_t trials; /* 0 if exact */
} hd_other_result;

struct hd_result {
  hd_arena arena;
  const hd_encounter *encounter;
  bool exact, interrupted;
  uint64_t trials, seed;
  double draw;
  double early_draws[HD_EARLY_DRAW_COUNT]; /* the parts of `draw` that end early, by their reason */
  hd_dist *rounds;
  hd_side_result *sides;
  hd_creature_result *creatures;
  double *rules_fired; /* the mean times in a fight, for each of the encounter's rule_names */
  int32_t subject;     /* the side that the studies below are about: the first with anyone in it */
  hd_spread targeting;
  hd_other_result rests_on[HD_PREMISE_COUNT];
  hd_spread first_strike; /* `low` if it acts last in every round, and `high` if first */
};

/* The name of the action or pool behind an entry of `spent`. */
static inline const hd_name *hd_counter_name(const hd_abilities *abilities, int32_t index) {
  return index < abilities->action_count ? &abilities->actions[index].attack.name
                                         : &abilities->pools[index - abilities->action_count].name;
}

static inline int32_t hd_counter_size(const hd_abilities *abilities, int32_t index) {
  return index < abilities->action_count ? abilities->actions[index].uses
                                         : abilities->pools[index - abilities->action_count].size;
}

double hd_won_by(const hd_side_result *side, int64_t round);

#define HD_Z95 1.959963984540054

/* The 95% Wilson interval. */
hd_interval hd_wilson(double share, uint64_t trials);

#endif
