/* What the tests of the public API share. They call the library through hitdice.h alone. */
#ifndef HD_TESTS_API_H
#define HD_TESTS_API_H

#include "hitdice.h"

#include "support/support.h"

#include <stdlib.h>
#include <string.h>

/* A wins two times in three. */
#define COIN                                                                                       \
  "rules: {initiative: listed}\nsides:\n"                                                          \
  "  First: [{name: A, hp: 1, hit: 50%, damage: 1}]\n"                                             \
  "  Second: [{name: B, hp: 1, hit: 50%, damage: 1}]\n"

#define ROAD                                                                                       \
  "party: [{name: Ann, ac: 12, hp: 9, damage: 1d6}]\n"                                             \
  "legs: [{days: 2}, {fight: [{name: Rat, ac: 9, hp: 1, damage: 1}]}]\n"

#define RAT "Rat: AC 7 [12], HD 1/2, Att 1 x bite (1d3), ML 8"

static inline hd_job *job_with(const hd_context *context, const char *text) {
  hd_job *job = hd_job_new(context);
  assert_true(hd_job_set(job, "text", text));
  return job;
}

static inline const char *rendered_as(hd_report *report, hd_rendering how) {
  char *text = hd_report_render(report, &how);
  if (!text) give_up("format %d was not rendered", how.format);
  const char *kept = text_of("%s", text);
  free(text);
  return kept;
}

static inline const char *rendered(hd_report *report, hd_format format) {
  return rendered_as(report, (hd_rendering){format});
}

static inline const hd_diagnostic *error_of(const hd_job *job) {
  const hd_diagnostic *error = hd_job_error(job);
  if (!error) give_up("the job did not fail");
  return error;
}

#endif
