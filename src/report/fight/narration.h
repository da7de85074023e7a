/* A replay as text: its log, or a summary of each round, between drawings of the field. */
#ifndef HD_REPORT_FIGHT_NARRATION_H
#define HD_REPORT_FIGHT_NARRATION_H

#include "report/fight/story.h"

/* By default, a fight of more creatures on a field is summarised, and drawn less often. */
enum { HD_LARGEST_SKIRMISH = 40, HD_ROUNDS_TO_A_BATTLE_MAP = 5 };

/* Set the first three; finish it after the last event. */
typedef struct {
  hd_story story;
  bool in_summary;
  int32_t every;   /* rounds from one drawing to the next, or 0 for none */
  int32_t *counts; /* of each side's events since the last summary */
  hd_text drawn;   /* the latest drawing */
  bool has_drawn;
} hd_narration;

hd_listener hd_narrate;
void hd_narration_finish(hd_narration *narration);

#endif
