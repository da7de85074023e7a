/* Hit points that nobody knows. Whatever can be seen of them is an answer to "are they at most
 * this?", so a belief is the dice's distribution and two bounds, and holds no secret. */
#ifndef HD_MODEL_BELIEF_H
#define HD_MODEL_BELIEF_H

#include "dice/dist.h"

typedef enum { HD_IN_THE_OPEN, HD_FAIR, HD_BY_RANGE, HD_BY_MAX, HD_BY_REROLL, HD_EXTRA } hd_hiding;

extern const char *const hd_hiding_names[];

/* The methods for paper, which keep no belief. */
static inline bool hd_is_paper(hd_hiding method) {
  return method == HD_BY_RANGE || method == HD_BY_MAX || method == HD_BY_REROLL;
}

#define HD_PAPER_WARNING                                                                           \
  "Only fair is the same game as rolling in secret. The paper methods charge again for damage "    \
  "already survived, so most creatures fall too soon."

/* Sums over the first i values and over the rest. A share is taken from whichever is smaller, so
 * that neither tail loses its digits. */
typedef struct {
  double head, tail;
  double head_points, tail_points; /* of value × chance */
} hd_sums;

/* The builds that can be told apart by looking: the lowest quarter of a kind, the middle half, and
 * the top quarter. */
typedef enum { HD_SLIGHT, HD_ORDINARY, HD_STURDY, HD_BUILD_COUNT } hd_build;

extern const char *const hd_build_names[HD_BUILD_COUNT];

/* The most hit points of the two lower builds. */
typedef struct {
  int32_t slight, ordinary;
} hd_builds;

hd_builds hd_builds_of(const hd_dist *kind);

static inline hd_build hd_build_at(hd_builds builds, int32_t full) {
  return (hd_build)((full > builds.slight) + (full > builds.ordinary));
}

/* What a creature's full hit points may be. */
typedef struct {
  const hd_dist *dist;
  const hd_sums *sums;
  int32_t min, max;
  hd_builds builds; /* of the whole kind that it was picked from */
} hd_prior;

/* Its full hit points are over `over` and at most `at_most`. */
typedef struct {
  int32_t over, at_most;
} hd_belief;

/* It is its own kind, until `builds` is changed. */
hd_prior *hd_prior_make(hd_arena *arena, const hd_dist *dist, hd_error *error);

static inline hd_belief hd_no_belief(const hd_prior *prior) { return (hd_belief){0, prior->max}; }

/* Whether any hit points fit the belief. */
bool hd_belief_is_possible(const hd_prior *prior, hd_belief belief);

double hd_chance_at_most(const hd_prior *prior, hd_belief belief, int64_t points);
double hd_expected_points(const hd_prior *prior, hd_belief belief);

/* The chance that this much damage in all has been enough, before any rounding. */
double hd_fall_chance(const hd_prior *prior, hd_hiding method, hd_belief belief, int64_t damage);

/* Rounded down. */
int hd_whole_percent(double chance);

/* The most hit points that a build has. */
int32_t hd_build_limit(const hd_prior *prior, hd_build build);

#endif
