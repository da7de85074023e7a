/* The log of a journey, day by day. Both listeners take an hd_diary as their context. */
#ifndef HD_REPORT_JOURNEY_DIARY_H
#define HD_REPORT_JOURNEY_DIARY_H

#include "model/journey.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* Set `party`, and `page` or `json`, and zero the rest. */
typedef struct {
  const hd_encounter *party;
  hd_page page;
  hd_json json;
  bool has_begun;
  bool dead[HD_MOST_TRAVELLERS], down[HD_MOST_TRAVELLERS]; /* as last printed */
} hd_diary;

hd_journey_listener hd_diary_text, hd_diary_json;

#endif
