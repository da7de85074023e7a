/* The result of a job, in any of its formats and as often as is wanted. */
#ifndef HITDICE_REPORT_H
#define HITDICE_REPORT_H

#include "hitdice/encounter.h"
#include "hitdice/job.h"

HD_BEGIN_API

/* Zero what you do not set. */
typedef struct {
  hd_format format;
  bool colour;         /* text: use colours and block characters, and not plain ASCII */
  const char *table;   /* CSV: which, in place of the job's option `table` or else the first */
  const char *command; /* HTML: what the page's foot tells the reader to run to get it again */
  bool piped;          /* that command reads standard input */
  bool chart_data; /* fragment: each chart is JSON in a <figure class="chart">, for you to draw */
} hd_rendering;

/* Release it with free(). On failure, see hd_job_error. */
char *hd_report_render(hd_report *report, const hd_rendering *how);

/* The same in pieces, so that long output needs little memory. `write` returns false to give up. */
typedef bool hd_write_callback(void *user, const char *bytes, size_t size);
bool hd_report_write(hd_report *report, const hd_rendering *how, hd_write_callback *write,
                     void *user);

/* The seed that was given or chosen. */
uint64_t hd_report_seed(const hd_report *report);

/* If the run was cancelled and a run of so many trials would give the same report, that number.
 * Otherwise 0. */
uint64_t hd_report_stopped_at(const hd_report *report);

/* The figures of a whole sim or odds, for hd_result_win; otherwise NULL. The job owns them. */
const hd_result *hd_report_fights(const hd_report *report);

HD_END_API

#endif
