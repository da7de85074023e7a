/* How each kind of event is named in JSON, and for the simple ones, told in words. */
#ifndef HD_REPORT_FIGHT_EVENT_NAMES_H
#define HD_REPORT_FIGHT_EVENT_NAMES_H

#include "model/event.h"

/* In `words`, $w is who, $t the target, $o its wounds, $n the number, $s its plural ending, $d what
 * was needed, $a the arm, $e the name, and $p the place that `needed` holds. Leading spaces set how
 * far the line is indented. */
typedef struct {
  const char *name, *subject, *number, *words;
} hd_happening;

extern const hd_happening hd_happenings[HD_EVENT_COUNT];
extern const char *const hd_edge_words[HD_EDGE_COUNT];

#endif
