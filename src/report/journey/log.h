/* The log of a journey, day by day. Both listeners take an hd_journey_log as their context. */
#ifndef HD_REPORT_JOURNEY_LOG_H
#define HD_REPORT_JOURNEY_LOG_H

#include "model/journey.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* Set `party`, and `out` or `json`, and zero the rest. */
typedef struct {
  const hd_encounter *party;
  hd_printer out;
  hd_json json;
  bool has_begun;
  bool dead[HD_MOST_TRAVELLERS], down[HD_MOST_TRAVELLERS]; /* as last printed */
} hd_journey_log;

hd_journey_listener hd_journey_log_text, hd_journey_log_json;

#endif
