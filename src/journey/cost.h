/* What a journey takes and gives, for those who arrive. */
#ifndef HD_JOURNEY_COST_H
#define HD_JOURNEY_COST_H

/* Days are a mean over the journeys in which anyone arrives, and the others over the travellers who
 * do. With none it is NAN. */
typedef enum { HD_DAYS_TAKEN, HD_HP_LOST, HD_XP_EARNED, HD_COST_COUNT } hd_cost;

#endif
