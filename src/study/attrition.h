/* How long one creature lasts under repeated attacks, and how many of a group of them survive. */
#ifndef HD_STUDY_ATTRITION_H
#define HD_STUDY_ATTRITION_H

#include "combat/plan/plan.h"

/* What one hit does under the rule of stun, and what the next attack then does. */
typedef struct {
  double killed, stunned, unshaken;
  double double_tapped; /* stunned by it, and killed by the next attack before they can answer */
} hd_hit_odds;

enum { HD_STUN_ROWS = 16 };

typedef struct {
  hd_hit_odds cohort;
  int32_t first_hp;
  hd_hit_odds by_hp[HD_STUN_ROWS];
} hd_stun_odds;

/* The plan's first creature attacks its second, by a flat chance. */
bool hd_shocks_of(const hd_plan *plan, hd_stun_odds *out, hd_error *error);

typedef struct {
  int64_t attacks;
  const hd_dist *damage; /* dealt in all, as if it never died */
  double survive, mean_hp_left;
  const double *survive_by_hp; /* for each value of its hit points; NULL if it has none */
  const hd_dist *hp_left;      /* its chances are shares of the whole cohort */
} hd_survival;

/* Zero it, fill it, and free its arena. */
typedef struct {
  hd_arena arena;
  const hd_encounter *encounter;
  const hd_attack *attack;
  const hd_creature *victim;
  const hd_dist *attacks_to_kill; /* NULL if it can never be killed */
  hd_survival *after;
  size_t after_count;
  bool stuns;
  hd_stun_odds stun_odds; /* if it does */
} hd_attrition;

/* In the encounter, the first creature makes one attack a round on the second, which makes none. */
bool hd_attrition_of(const hd_encounter *encounter, const int64_t *attacks, size_t count,
                     hd_attrition *out, hd_error *error);

#endif
