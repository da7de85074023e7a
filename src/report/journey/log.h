/* The log of a journey, day by day. Both listeners take an hd_journey_log as their context. */
#ifndef HD_REPORT_JOURNEY_LOG_H
#define HD_REPORT_JOURNEY_LOG_H

#include "model/journey.h"
#include "report/output/format.h"
#include "report/output/json.h"

enum { HD_WEATHERS_COUNTED = 16 };

/* Days in the wilds in which nothing happened, which the text tells in one line. */
typedef struct {
  int32_t days, camped;
  double miles;
  uint32_t needs; /* a bit for each hd_need that made them camp */
  int32_t weathers[HD_WEATHERS_COUNTED];
  hd_journey_event last; /* its pointers are to the copies below */
  hd_traveller_status statuses[HD_MOST_TRAVELLERS];
  hd_hardship hardships[HD_MOST_TRAVELLERS];
  hd_supplies supplies;
} hd_quiet_days;

/* Set `party`, and `out` or `json`, and zero the rest. */
typedef struct {
  const hd_encounter *party;
  hd_printer out;
  hd_json json;
  bool has_begun;
  bool after_a_fight;
  hd_quiet_days quiet;
  bool dead[HD_MOST_TRAVELLERS], down[HD_MOST_TRAVELLERS]; /* as last printed */
} hd_journey_log;

/* Prints the days that the text has held back. HD_JOURNEY_ENDS does so too. */
void hd_journey_log_flush(hd_journey_log *log);

hd_journey_listener hd_journey_log_text, hd_journey_log_json;

#endif
