/* A replay as text: its log, or a summary of each round, between drawings of the field. */
#ifndef HD_REPORT_FIGHT_REPLAY_H
#define HD_REPORT_FIGHT_REPLAY_H

#include "report/replay/log.h"

/* By default, a fight of more creatures on a field is summarised, and drawn less often. */
enum { HD_LARGEST_SKIRMISH = 40, HD_ROUNDS_TO_A_BATTLE_MAP = 5 };

/* Set the first three; finish it after the last event. */
typedef struct {
  hd_fight_log log;
  bool in_summary;
  int32_t every;   /* rounds from one drawing to the next, or 0 for none */
  int32_t *counts; /* of each side's events since the last summary */
  hd_text drawn;   /* the latest drawing */
  bool has_drawn;
} hd_replay_log;

hd_listener hd_replay_log_event;
void hd_replay_log_finish(hd_replay_log *narration);

#endif
