/* Rendering a report: what all formats share, around the job's own renderer. */
#include "api/job.h"

#include <stdlib.h>

const char *const hd_format_keys[] = {
    [HD_FORMAT_TEXT] = "plain",       [HD_FORMAT_JSON] = "json", [HD_FORMAT_CSV] = "csv",
    [HD_FORMAT_YAML] = "yaml",        [HD_FORMAT_SVG] = "svg",   [HD_FORMAT_HTML] = "html",
    [HD_FORMAT_FRAGMENT] = "fragment"};

static bool render(hd_report *report, const hd_rendering *how, hd_text *text) {
  hd_job *job = report->job;
  const char *table = how->table ? how->table : job->options[OPTION_TABLE];
  if (how->format > HD_FORMAT_FRAGMENT) return FAIL(job, "there is no such format");
  if (!(report->formats >> how->format & 1))
    return FAIL(job, "this report does not come as ⟦%s⟧", hd_format_keys[how->format]);
  bool fragment = how->format == HD_FORMAT_FRAGMENT, page = how->format == HD_FORMAT_HTML;
  hd_text unescaped = {0};
  hd_output out = {fragment ? HD_FORMAT_TEXT : how->format, .table_chosen = table != NULL,
                   .text = fragment || page ? &unescaped : text, .json = {text}, .csv = {text}};
  out.page =
      (hd_printer){out.text, how->colour || fragment || page, fragment || page ? text : NULL};
  out.page.command_line = job->context->host.command_hints;
  out.page.chart_data = how->chart_data;
  bool ok = hd_find_table(job, report->tables, table, &out.table) &&
            report->render(job, report->data, &out);
  if (out.json.follows) hd_text_add(text, "\n");
  if (ok && how->format == HD_FORMAT_SVG && !text->length && !text->failed)
    hd_chart_svg(text, &out.chart);
  if (ok && page && !out.complete) hd_html_end(&out.page, how->command, how->piped);
  if (ok && fragment) hd_tags(&out.page, "\n");
  text->failed |= unescaped.failed;
  hd_text_free(&unescaped);
  hd_arena_free(&out.chart.arena);
  return ok;
}

char *hd_report_render(hd_report *report, const hd_rendering *how) {
  if (!report) return NULL;
  hd_job *job = report->job;
  hd_text text = {0};
  bool ok = render(report, how, &text);
  hd_text_add(&text, "");
  if (hd_settle(job, ok && (!text.failed || HD_FAIL_MEMORY(&job->error)))) return text.data;
  hd_text_free(&text);
  return NULL;
}

typedef struct {
  hd_write_callback *write;
  void *user;
  bool refused;
} writer;

static bool drain(void *context, const char *bytes, size_t size) {
  writer *to = context;
  to->refused = !to->write(to->user, bytes, size);
  return !to->refused;
}

bool hd_report_write(hd_report *report, const hd_rendering *how, hd_write_callback *write,
                     void *user) {
  if (!report) return false;
  hd_job *job = report->job;
  writer to = {write, user};
  /* A picture is kept whole, since `render` asks whether any of it has been written. */
  hd_text text = {.drain = how->format == HD_FORMAT_SVG ? NULL : drain, .drain_context = &to};
  bool ok = render(report, how, &text);
  text.drain = drain;
  hd_text_flush(&text);
  if (ok && text.failed)
    ok = to.refused ? hd_fail(&job->error, HD_CANNOT_WRITE, "cannot write the result")
                    : HD_FAIL_MEMORY(&job->error);
  hd_text_free(&text);
  return hd_settle(job, ok);
}

uint64_t hd_report_seed(const hd_report *report) { return report->job->run.seed; }
uint64_t hd_report_stopped_at(const hd_report *report) { return report->stopped_at; }
const hd_result *hd_report_fights(const hd_report *report) { return report->job->result; }
