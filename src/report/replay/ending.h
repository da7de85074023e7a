/* How a fight ended, and how long it took. */
#ifndef HD_REPORT_FIGHT_ENDING_H
#define HD_REPORT_FIGHT_ENDING_H

#include "model/event.h"
#include "report/output/format.h"

/* An early draw: its key in JSON, its row in a table, and its reason as a clause. */
typedef struct {
  const char *key, *row, *why;
} hd_early_draw_words;

_Static_assert(HD_NO_EARLY_DRAW == 0, "loops over the reasons start at 1");
extern const hd_early_draw_words hd_early_draws[HD_EARLY_DRAW_COUNT];

/* Of an HD_FIGHT_ENDS, with no full stop. */
void hd_add_ending(hd_text *text, const hd_encounter *encounter, const hd_event *end);

static inline int64_t hd_seconds_of(const hd_encounter *encounter, int64_t rounds) {
  return rounds * hd_rule_number(&encounter->rules, HD_RULE_ROUND_SECONDS);
}

/* "48 s", "5 min 48 s", "2 h 5 min" */
hd_short_text hd_elapsed(int64_t seconds);

#endif
