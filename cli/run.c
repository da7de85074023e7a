/* Running a command's job, and printing or saving its report. */
#include "command_line.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void show_diagnostic(void *user, const hd_diagnostic *diagnostic) {
  call *c = user;
  if (!strcmp(diagnostic->code, "summary")) {
    c->summarised = true;
    return;
  }
  /* Other reports list what is not modelled themselves. */
  bool listed = !given(c, "csv") && !given(c, "replay") && !given(c, "view");
  if (!listed || strcmp(diagnostic->code, "unmodelled") != 0) say("%s", diagnostic->message);
}

static hd_format printed_format(const call *c) {
  for (const given_flag *each = c->given; each->flag; each++)
    if (each->flag->format && !each->flag->value) return each->flag->format;
  return HD_FORMAT_TEXT;
}

bool begin_job(call *c) {
  hd_host_calls host = host_of(c);
  c->context = hd_context_new(&host);
  c->job = c->context ? hd_job_new(c->context) : NULL;
  if (!c->job) return fail_memory(&c->error);
  hd_job_on_diagnostic(c->job, show_diagnostic, c);
  /* Exact odds have nothing to show until they are done, so Ctrl-C simply ends them. */
  if (strcmp(c->command->name, "odds") != 0) hd_job_on_progress(c->job, show_progress, c->job);
  hd_job_expect(c->job, printed_format(c));
  for (const given_flag *each = c->given; each->flag; each++)
    if (each->flag->key)
      hd_job_set(c->job, each->flag->key, each->flag->value ? each->value : "true");
    else if (each->flag->format)
      hd_job_expect(c->job, each->flag->format);
  return pass_operands(c) && check_outputs(c);
}

bool fail_job(call *c) {
  const hd_diagnostic *error = hd_job_error(c->job);
  const char *code = error->code;
  bool incomplete = !strcmp(code, "missing_option");
  c->error = (hd_error){error->status, error->line, error->column};
  snprintf(c->error.message, sizeof c->error.message, "%s%s%s", error->message,
           incomplete ? ", as in: " : "", incomplete ? c->command->example : "");
  if (!strcmp(code, "is_journey")) suggest(c, "Run it with", (command_change){"journey"});
  if (!strcmp(code, "is_fight")) suggest(c, "Run it with", (command_change){"sim"});
  if (!strcmp(code, "too_large")) suggest(c, "Sample it instead", (command_change){"sim"});
  return false;
}

bool print_report(call *c, hd_report *report, const char *table) {
  hd_rendering how = {printed_format(c), has_colour(), table};
  if (hd_report_write(report, &how, write_output, NULL)) return true;
  /* close_output explains a failure to write. */
  return hd_job_error(c->job)->status != HD_CANNOT_WRITE && fail_job(c);
}

static bool save_report(call *c, hd_report *report, const char *path, hd_rendering how) {
  char *bytes = hd_report_render(report, &how);
  bool ok = bytes ? write_file(path, bytes, strlen(bytes), &c->error) : fail_job(c);
  free(bytes);
  return ok;
}

/* The page ends with the command that repeats it. */
static bool save_page(call *c, hd_report *report, const char *path) {
  uint64_t seed = hd_report_seed(report), stopped_at = hd_report_stopped_at(report);
  char trials[40] = "";
  if (stopped_at) snprintf(trials, sizeof trials, " --trials %" PRIu64, stopped_at);
  const char *left_out = stopped_at ? PRESENTATION "trials precision " : PRESENTATION;
  text_buffer line = {0};
  add_command_line(&line, c, (command_change){NULL, left_out, &seed, trials});
  hd_rendering how = {HD_FORMAT_HTML, .command = line.data, .piped = reads_standard_input(c)};
  bool ok = line.failed ? fail_memory(&c->error) : save_report(c, report, path, how);
  clear_text(&line);
  return ok;
}

bool run_job(call *c) {
  const char *page = given(c, "html"), *picture = given(c, "svg");
  hd_report *report = hd_job_info_named(c->command->name)->run(c->job, NULL);
  if (!report) return fail_job(c);
  /* Tables for paper are too long to want on the screen as well. */
  bool for_paper = page && !strcmp(c->command->name, "table");
  if ((!for_paper || printed_format(c)) && !print_report(c, report, NULL)) return false;
  uint64_t seed = hd_report_seed(report);
  if (c->summarised && !given(c, "seed"))
    suggest(c, "For every blow of this fight",
            (command_change){NULL, PRESENTATION, &seed, " --tell blows"});
  if (page && !save_page(c, report, page)) return false;
  if (picture && !save_report(c, report, picture, (hd_rendering){HD_FORMAT_SVG})) return false;
  if (for_paper) say("Wrote %s; open it in a browser to print it.", page);
  return !hd_job_error(c->job) || fail_job(c);
}
