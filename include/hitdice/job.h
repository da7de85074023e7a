/* A job is one run: give it options, call one of the functions in fights.h, studies.h, dice.h or
 * monsters.h, and render the report. It runs once, and belongs to one thread at a time.
 *
 * Each of those functions takes more options as a JSON object, or NULL. A number may also be text
 * as a user would type it ("10,000", "35%"), as a seed past 2^53 should be, and a list may be one
 * value. null and false are the same as leaving an option out. An option that the function does not
 * take is an error.
 *
 * Each returns a report that lasts as long as the job, or NULL. A run that was cut short may give
 * both a report of what it did and an error. */
#ifndef HITDICE_JOB_H
#define HITDICE_JOB_H

#include "hitdice/context.h"

HD_BEGIN_API

typedef struct hd_job hd_job;
typedef struct hd_report hd_report;

/* With a NULL context it reads no files. If memory has run out this returns NULL, which every
 * function on jobs takes as a job that has failed. */
hd_job *hd_job_new(const hd_context *context);
void hd_job_free(hd_job *job);

/* Sets an option from text, which is copied; a flag is "true" or "false". For a list it adds one
 * item. A failure is kept and ends the run, so the result need not be checked. */
bool hd_job_set(hd_job *job, const char *key, const char *value);

/* Every report has JSON. catalogue.h tells which other formats it may have. */
typedef enum {
  HD_FORMAT_TEXT,
  HD_FORMAT_JSON,
  HD_FORMAT_CSV,
  HD_FORMAT_YAML,
  HD_FORMAT_SVG,
  HD_FORMAT_HTML,    /* a page that stands alone */
  HD_FORMAT_FRAGMENT /* the text as HTML, to go inside a page */
} hd_format;

/* Optional: names a format that will be rendered. The job then fails before any work if its report
 * would lack that, and skips work that none of the formats named would show. */
void hd_job_expect(hd_job *job, hd_format format);

/* Why the job or a rendering of its report failed; or NULL. */
const hd_diagnostic *hd_job_error(const hd_job *job);

/* Warnings and notices, as they arise. Each lasts for the call. */
typedef void hd_diagnostic_callback(void *user, const hd_diagnostic *diagnostic);
void hd_job_on_diagnostic(hd_job *job, hd_diagnostic_callback *callback, void *user);

/* A run has one or more stages, each of which begins, advances and ends. */
typedef enum { HD_STAGE_BEGINS, HD_STAGE_ADVANCES, HD_STAGE_ENDS } hd_stage_event;

typedef struct {
  hd_stage_event event;
  const char *unit;       /* what is counted: "fights", "journeys of each", "points checked" */
  uint64_t done, planned; /* when it advances */
} hd_progress;

/* Called often, from any thread of the run but never from two at once. It may cancel the job. */
typedef void hd_progress_callback(void *user, const hd_progress *progress);
void hd_job_on_progress(hd_job *job, hd_progress_callback *callback, void *user);

/* Safe from any thread, and from a signal handler. The run soon returns, with the error HD_STOPPED
 * and, if it has finished any fights, a report of those. */
void hd_job_cancel(hd_job *job);

HD_END_API

#endif
