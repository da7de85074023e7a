/* How dangerous a fight is for one side, in a word. docs/whatif.md gives the thresholds. */
#ifndef HD_ANALYSIS_VERDICT_H
#define HD_ANALYSIS_VERDICT_H

#include "analysis/result.h"

typedef enum { HD_TRIVIAL, HD_EASY, HD_RISKY, HD_HARD, HD_DEADLY, HD_VERDICT_COUNT } hd_verdict;

extern const char *const hd_verdict_names[HD_VERDICT_COUNT];

/* In a side larger than this someone nearly always dies, so only the chance of losing counts. */
enum { HD_LARGEST_PARTY = 8 };

/* `lose` is the chance that another side wins. */
hd_verdict hd_verdict_of(double lose, double any_dead, int32_t size);
hd_verdict hd_result_verdict(const hd_result *result, int32_t side);

/* The first side with someone levelled, or else the first with anyone. */
int32_t hd_party_of(const hd_encounter *encounter);

#endif
