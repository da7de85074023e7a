/* Each kind of event is one row, from which a replay writes its JSON, its line of text and its part
 * in the summary of a round. */
#ifndef HD_REPORT_FIGHT_EVENTS_H
#define HD_REPORT_FIGHT_EVENTS_H

#include "model/event.h"

typedef struct {
  const char *name;                                  /* in JSON */
  enum { HD_OF_ALL, HD_OF_ONE, HD_OF_SIDE } subject; /* nobody in particular, `who`, or `side` */
  const char *number;                                /* the JSON key of `number`, if it has one */
  /* Its line, or NULL where code writes that. $w is who, $t the target, $o the target's wounds, $n
   * the number, $s its plural ending, $d what was needed, $a the arm, $e the name, and $p the place
   * that `needed` holds. Leading spaces are the indent. */
  const char *words;
  int rank;            /* its place in a summary, from 1; 0 if summaries do not count it */
  const char *summary; /* the words after its count there */
  enum { HD_ROUTINE_EVENT, HD_NOTABLE, HD_NOTABLE_IN_A_LEADER } notable; /* has a line even there */
} hd_event_info;

extern const hd_event_info hd_event_table[HD_EVENT_COUNT];
extern const char *const hd_edge_words[HD_EDGE_COUNT];

#endif
