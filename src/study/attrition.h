/* One creature under a steady rain of attacks, and a cohort of such creatures. */
#ifndef HD_STUDY_ATTRITION_H
#define HD_STUDY_ATTRITION_H

#include "study/stun_odds.h"

typedef struct {
  int64_t attacks;
  const hd_dist *damage; /* dealt in all, deaths aside */
  double survive, mean_hp_left;
  const double
      *survive_by_hp;     /* for each value of its hit points; NULL if the method has no such */
  const hd_dist *hp_left; /* its chances are shares of the whole cohort */
} hd_aftermath;

/* Zero it, fill it, and free its arena. */
typedef struct {
  hd_arena arena;
  const hd_encounter *encounter;
  const hd_attack *attack;
  const hd_creature *victim;
  const hd_dist *attacks_to_kill; /* NULL if it can never be killed */
  hd_aftermath *after;
  size_t after_count;
  bool stuns;
  hd_shocks shocks; /* if it does */
} hd_attrition;

/* In the encounter, the first creature makes one attack a round on the second, which makes none. */
bool hd_attrition_of(const hd_encounter *encounter, const int64_t *attacks, size_t count,
                     hd_attrition *out, hd_error *error);

#endif
