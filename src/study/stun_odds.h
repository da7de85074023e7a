/* What one hit does under the rule of stun, and what the next attack then does. */
#ifndef HD_STUDY_STUN_ODDS_H
#define HD_STUDY_STUN_ODDS_H

#include "combat/plan/plan.h"

typedef struct {
  double killed, stunned, unshaken;
  double double_tapped; /* stunned by it, and killed by the next attack before they can answer */
} hd_shock;

enum { HD_SHOCK_ROWS = 16 };

typedef struct {
  hd_shock cohort;
  int32_t first_hp;
  hd_shock by_hp[HD_SHOCK_ROWS];
} hd_shocks;

/* The plan's first creature attacks its second, by a flat chance. */
bool hd_shocks_of(const hd_plan *plan, hd_shocks *out, hd_error *error);

#endif
