/* attrition: how many attacks a kill takes, and who survives. */
#include "api/job.h"

#include "base/words.h"
#include "report/study/attrition.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COUNTS = 60, MOST_ATTACKS = 1000000 };

/* Commas part the numbers here, so none of them can be a thousands separator. */
static bool read_counts(hd_job *job, int64_t *counts, size_t *count) {
  const char *text = job->options[OPTION_ATTACKS];
  for (const char *at = text; at;) {
    char *end = NULL;
    at = hd_skip_space(at);
    long long number = strtoll(at, &end, 10);
    end += strspn(end, " ");
    if (!hd_is_digit(*at) || (*at == '0' && hd_is_digit(at[1])) || (*end && *end != ','))
      return FAIL(job, "⟦attacks⟧ takes whole numbers such as 5,20,1000, not '%.60s'", text);
    if (number > MOST_ATTACKS || *count == MOST_COUNTS)
      return FAIL_LIMIT(job, "⟦attacks⟧ has a limit of %d numbers, each up to %s", MOST_COUNTS,
                        hd_grouped(MOST_ATTACKS).text);
    counts[(*count)++] = number;
    at = *end ? end + 1 : NULL;
  }
  return true;
}

#define FIELD(job, option) WORD(job, hd_option_key(option)), hd_option_node(job, option)

/* Attrition is a fight in which only one side strikes, once a round. */
static bool make_encounter(hd_job *job) {
  const hd_node *rules = MAPPING(
      job, WORD(job, "preset"), WORD(job, "naive"), WORD(job, "initiative"), WORD(job, "listed"),
      WORD(job, "stun"), WORD(job, job->options[OPTION_STUN] ? "yes" : "no"),
      WORD(job, "max_rounds"), WORD(job, hd_whole_number(MOST_ATTACKS).text));
  const hd_node *attacker = MAPPING(job, WORD(job, "hp"), WORD(job, "1"), FIELD(job, OPTION_HIT),
                                    FIELD(job, OPTION_DAMAGE));
  const hd_node *victim =
      MAPPING(job, FIELD(job, OPTION_HP), FIELD(job, OPTION_HD), FIELD(job, OPTION_HIDDEN));
  const hd_node *sides =
      MAPPING(job, WORD(job, "the attacker"), attacker, WORD(job, "the victim"), victim);
  const hd_node *root = MAPPING(job, WORD(job, "rules"), rules, WORD(job, "sides"), sides);
  return hd_build_encounter(job, (hd_reading){"attrition"}, root);
}

static bool render_attrition(hd_job *job, void *data, hd_output *out) {
  const hd_attrition *attrition = data;
  hd_attrition_table table =
      out->table_chosen || attrition->after_count ? (hd_attrition_table)out->table : HD_TABLE_KILL;
  bool by_points = table == HD_TABLE_BEGAN || table == HD_TABLE_LEFT;
  if (table == HD_TABLE_STUN && !attrition->stuns) return FAIL(job, "that table needs ⟦stun⟧");
  if (table != HD_TABLE_KILL && table != HD_TABLE_STUN && !attrition->after_count)
    return FAIL(job, "that table needs ⟦attacks⟧");
  if (by_points && !attrition->after->survive_by_hp)
    return FAIL(job, "that method keeps no hit points, so it has no table by them");
  if (out->format == HD_FORMAT_TEXT) hd_report_attrition(&out->page, attrition);
  if (out->format == HD_FORMAT_JSON) hd_json_attrition(&out->json, attrition);
  if (out->format == HD_FORMAT_CSV) hd_csv_attrition(&out->csv, attrition, table);
  if (out->format == HD_FORMAT_SVG) hd_attrition_chart(&out->chart, attrition, HD_SVG_POINTS);
  return true;
}

static void release_attrition(void *data) { hd_arena_free(&((hd_attrition *)data)->arena); }

static bool has(const hd_job *job, hd_option which) {
  return job->options[which] && *hd_skip_space(job->options[which]);
}

static bool run_attrition(hd_job *job) {
  if (!has(job, OPTION_HIT) || !has(job, OPTION_DAMAGE) ||
      has(job, OPTION_HP) == has(job, OPTION_HD))
    return FAIL_AS(job, "missing_option",
                   "attrition needs ⟦hit⟧, ⟦damage⟧, and either ⟦hp⟧ or ⟦hd⟧");
  int64_t counts[MOST_COUNTS];
  size_t count = 0;
  hd_attrition *attrition = hd_owned(job, sizeof *attrition, release_attrition);
  return attrition && read_counts(job, counts, &count) && make_encounter(job) &&
         hd_attrition_of(job->encounter, counts, count, attrition, &job->error) &&
         hd_give_report(job, render_attrition, attrition);
}

DEFINE_JOB(attrition, "attrition", AS_FIGURES, hd_attrition_tables,
           TAKES(HIT) | TAKES(DAMAGE) | TAKES(HP) | TAKES(HD) | TAKES(HIDDEN) | TAKES(ATTACKS) |
               TAKES(STUN),
           run_attrition)
