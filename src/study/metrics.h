/* The figures that sweep, balance and compare report. Each is one row of hd_metrics, from which
 * their JSON, CSV, tables, charts and shards are written. */
#ifndef HD_STUDY_METRICS_H
#define HD_STUDY_METRICS_H

#include "drivers/paired/paired.h"
#include "drivers/verdict.h"
#include "journey/cost.h"
#include "journey/journeys.h"

/* In the order in which they are reported. To win a journey is that all arrive. */
typedef enum {
  HD_METRIC_WIN,
  HD_METRIC_DRAW,
  HD_METRIC_ANY_DOWN,
  HD_METRIC_ANY_DEAD,
  HD_METRIC_ALL_DEAD,
  HD_METRIC_ROUNDS,
  HD_METRIC_ALL_ARRIVE,
  HD_METRIC_ANY_ARRIVE,
  HD_METRIC_STRANDED,
  HD_METRIC_DAYS,
  HD_METRIC_HP_LOST,
  HD_METRIC_XP,
  HD_METRIC_TURNED_BACK,
  HD_METRIC_COUNT
} hd_metric;

typedef enum { HD_SWEEP_STUDY, HD_BALANCE_STUDY, HD_COMPARE_STUDY, HD_STUDY_COUNT } hd_study;

typedef struct {
  const char *key; /* in JSON and CSV */
  int slot;        /* its place in a shard's record, from 1; 0 if it is not stored */
  /* A cost is a mean for those who arrive, and NAN if nobody does. */
  enum { HD_IS_CHANCE, HD_IS_MEAN, HD_IS_COST } kind;
  enum { HD_FOR_BOTH, HD_FOR_FIGHTS, HD_FOR_JOURNEYS } applies;
  hd_measure_kind measure; /* where compare finds it; or for a cost, `cost` */
  hd_cost cost;
  bool omitted_by[HD_STUDY_COUNT];
  bool trails; /* its column follows the verdict in CSV, and comes last in compare */
  const char *fight_heading, *journey_heading; /* in a table; NULL for no column */
  bool inverted;                               /* a table shows the chance of the opposite */
  const char *title, *unit;                    /* of a cost that has a chart and a sentence */
  const char *sweep_verb, *compare_verb;
} hd_metric_info;

extern const hd_metric_info hd_metrics[HD_METRIC_COUNT];

bool hd_study_reports(hd_study study, const hd_encounter *encounter, hd_metric metric);

/* Whether it is a cost that has a chart of its own. */
static inline bool hd_is_charted_cost(const hd_encounter *encounter, hd_metric metric) {
  return encounter->journey && hd_metrics[metric].title;
}

/* How one side fares over many fights or journeys. */
typedef struct {
  uint64_t trials; /* 0 if it has not been simulated */
  hd_verdict verdict;
  double of[HD_METRIC_COUNT];
} hd_summary;

hd_summary hd_fight_summary(const hd_result *result, int32_t side);
hd_summary hd_journey_summary(const hd_journey_result *result);

#endif
