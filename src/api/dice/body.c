/* body: one creature's body units against its hit points. */
#include "api/job.h"

#include "report/dice/body_units.h"

enum { MOST_POINTS = 10000 };

static bool render_body(hd_job *job, void *encounter, hd_output *out) {
  (void)job;
  if (out->format == HD_FORMAT_TEXT) hd_report_units(&out->page, encounter);
  if (out->format == HD_FORMAT_JSON) hd_json_units(&out->json, encounter);
  if (out->format == HD_FORMAT_CSV) hd_csv_units(&out->csv, encounter);
  if (out->format == HD_FORMAT_SVG) hd_units_chart(&out->chart, encounter, HD_SVG_POINTS);
  return true;
}

static bool run_body(hd_job *job) {
  uint64_t points = 0, units = 0;
  if (!hd_option_number(job, OPTION_HP, 1, MOST_POINTS, &points) ||
      !hd_option_number(job, OPTION_BU, 1, MOST_POINTS, &units))
    return false;
  if (!hd_option_needed(job, OPTION_HP)) return false;
  if (units > points) return FAIL(job, "⟦bu⟧ cannot be more than ⟦hp⟧");
  const hd_node *level =
      job->options[OPTION_LEVEL] ? hd_option_node(job, OPTION_LEVEL) : WORD(job, "1");
  const hd_node *creature =
      MAPPING(job, WORD(job, "hp"), hd_option_node(job, OPTION_HP), WORD(job, "bu"),
              hd_option_node(job, OPTION_BU), WORD(job, "level"), level);
  const hd_node *root = MAPPING(job, WORD(job, "rules"), WORD(job, "gritty"), WORD(job, "sides"),
                                MAPPING(job, WORD(job, "it"), creature));
  job->encounter = hd_encounter_of_tree(&(hd_reading){"body"}, root, &job->error);
  return job->encounter && hd_give_report(job, render_body, job->encounter);
}

DEFINE_JOB(body, "body", AS_FIGURES, NULL, TAKES(HP) | TAKES(BU) | TAKES(LEVEL), run_body)
