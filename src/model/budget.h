/* What the fifth edition's own guides would call a fight, by experience points. */
#ifndef HD_MODEL_BUDGET_H
#define HD_MODEL_BUDGET_H

#include "model/encounter.h"

enum { HD_HIGHEST_CHALLENGE = 30 };

/* Of 0, 1/8, 1/4, 1/2 or a whole rating; -1 for any other. */
int32_t hd_challenge_xp(double challenge);

/* "1/4" */
hd_short_text hd_challenge_text(double challenge);

typedef struct {
  int64_t xp, adjusted;           /* the foes' sum; and as 2014 multiplies it for their number */
  int64_t of_2014[4], of_2024[3]; /* the party's thresholds from easy, and budgets from low */
  const char *rating_2014, *rating_2024;
} hd_budget;

/* False unless the rules are 5e, all of the side have levels up to 20, and all others are rated. */
bool hd_budget_of(const hd_encounter *encounter, int32_t side, hd_budget *budget);

#endif
