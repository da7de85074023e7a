/* How dangerous a fight is for one side, in a word. docs/reference/reports.md gives the
 * thresholds. */
#ifndef HD_DRIVERS_VERDICT_H
#define HD_DRIVERS_VERDICT_H

#include "drivers/result.h"

typedef enum { HD_TRIVIAL, HD_EASY, HD_RISKY, HD_HARD, HD_DEADLY, HD_GRADE_COUNT } hd_grade;

typedef enum {
  HD_CERTAIN,
  HD_ROUGHLY,  /* something of the side's own is not modelled */
  HD_OR_WORSE, /* something else is not */
  HD_UNKNOWN,  /* its grade is then HD_TRIVIAL, and means nothing */
} hd_certainty;

typedef struct {
  hd_grade grade;
  hd_certainty certainty;
} hd_verdict;

/* Verdicts are numbered from the mildest, with `unknown` last. */
enum { HD_VERDICT_COUNT = HD_GRADE_COUNT * 3 + 1 };
int hd_verdict_index(hd_verdict verdict);
hd_verdict hd_verdict_at(int index);

/* "hard" or "unknown", for programs; and "at least hard", for people. */
const char *hd_verdict_name(hd_verdict verdict);
const char *hd_verdict_text(hd_verdict verdict);

/* In a side larger than this someone nearly always dies, so that makes it no worse than easy. */
enum { HD_LARGEST_PARTY = 8 };

hd_grade hd_grade_of(hd_dangers dangers, int32_t size);

/* The encounter may be the party of a journey. */
hd_verdict hd_verdict_of(const hd_encounter *encounter, int32_t side, hd_dangers dangers);
hd_dangers hd_dangers_of(const hd_result *result, int32_t side);
hd_verdict hd_result_verdict(const hd_result *result, int32_t side);

/* So many draws that a fight with no other danger is not known to be trivial. */
static inline bool hd_is_undecided(double draw) { return draw >= 0.5; }

#endif
