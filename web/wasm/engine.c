/* The public API as WebAssembly exports and imports. An instance runs one job or holds one session.
 * web/npm/src/engine/instance.ts is the other side. */
#include "hitdice.h"

#include <locale.h>
#include <string.h>

#ifdef __wasi__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else
#define EXPORT(name)
#define IMPORT(name)
#endif

IMPORT("diagnostic")
void host_diagnostic(hd_severity severity, const char *code, const char *option, const char *file,
                     int line, int column, const char *cause, const char *message);
IMPORT("progress") void host_progress(const char *unit, double done, double planned);
IMPORT("preview") void host_preview(const char *json);
IMPORT("option_name") const char *host_option_name(const char *key);
IMPORT("append") void host_append(const char *bytes, size_t size);
IMPORT("ask_for_die") void host_ask_for_die(const char *die, double low, double high);
IMPORT("kind") hd_path_kind host_kind(const char *path);
IMPORT("read") bool host_read(const char *path, hd_buffer *bytes);
IMPORT("list") void host_list(const char *folder, hd_buffer *names);
IMPORT("write") void host_write(const char *path, const char *bytes, size_t size);

/* Progress is sent when it has moved by this share, since each message wakes the caller. */
#define PROGRESS_STEP 0.02

static hd_context *context;
static hd_job *job;
static hd_report *report;
static hd_play *play;
static double progress_sent;

static void send_diagnostic(void *user, const hd_diagnostic *d) {
  (void)user;
  host_diagnostic(d->severity, d->code, d->option, d->file, d->line, d->column, d->cause,
                  d->message);
}

static bool fail_job(void) {
  send_diagnostic(NULL, hd_job_error(job));
  return false;
}

static bool fail(const char *code, int line, const char *message) {
  host_diagnostic(HD_SEVERITY_ERROR, code, NULL, NULL, line, 0, message, message);
  return false;
}

static void send_progress(void *user, const hd_progress *progress) {
  (void)user;
  if (progress->event == HD_STAGE_BEGINS) progress_sent = 0;
  if (progress->event != HD_STAGE_ADVANCES || !progress->planned) return;
  double done = (double)progress->done, planned = (double)progress->planned;
  if (done / planned >= progress_sent && done / planned < progress_sent + PROGRESS_STEP) return;
  progress_sent = done / planned;
  host_progress(progress->unit, done, planned);
}

static void send_preview(void *user, const char *json) {
  (void)user;
  host_preview(json);
}

static const char *option_name(void *user, const char *key) {
  (void)user;
  return host_option_name(key);
}

static bool append(void *user, const char *bytes, size_t size, hd_error *error) {
  (void)user;
  (void)error;
  host_append(bytes, size);
  return true;
}

static hd_path_kind kind_of(void *user, const char *path) {
  (void)user;
  return host_kind(path);
}

static bool read_path(void *user, const char *path, size_t limit, hd_buffer *bytes,
                      hd_error *error) {
  (void)user;
  (void)limit;
  (void)error;
  return host_read(path, bytes);
}

static void list_folder(void *user, const char *folder, hd_buffer *names) {
  (void)user;
  host_list(folder, names);
}

static bool write_path(void *user, const char *path, const char *bytes, size_t size, bool replaces,
                       hd_error *error) {
  (void)user;
  (void)replaces;
  (void)error;
  host_write(path, bytes, size);
  return true;
}

EXPORT("add_to_buffer") void add_to_buffer(hd_buffer *buffer, const void *bytes, size_t size) {
  hd_buffer_add(buffer, bytes, size);
}

EXPORT("start") bool start(void) {
  /* The iconv of wasi-libc writes UTF-8 only under such a locale. */
  setlocale(LC_CTYPE, "C.UTF-8");
  context = hd_context_new(&(hd_host_calls){.read = read_path,
                                            .list = list_folder,
                                            .kind = kind_of,
                                            .write = write_path,
                                            .library = "monsters",
                                            .option_name = option_name});
  job = context ? hd_job_new(context) : NULL;
  hd_job_on_diagnostic(job, send_diagnostic, NULL);
  hd_job_on_progress(job, send_progress, NULL);
  hd_job_on_preview(job, send_preview, NULL);
  return job != NULL;
}

EXPORT("add_file") bool add_file(const char *path, const void *bytes, size_t size) {
  return hd_context_add_file(context, path, bytes, size);
}

static bool find_format(const char *name, hd_format *format) {
  static const char *const names[] = {
      [HD_FORMAT_TEXT] = "text",        [HD_FORMAT_JSON] = "json", [HD_FORMAT_CSV] = "csv",
      [HD_FORMAT_YAML] = "yaml",        [HD_FORMAT_SVG] = "svg",   [HD_FORMAT_HTML] = "html",
      [HD_FORMAT_FRAGMENT] = "fragment"};
  for (*format = 0; *format < sizeof names / sizeof *names; ++*format)
    if (!strcmp(names[*format], name)) return true;
  return fail("bad_input", 0, "there is no such format");
}

EXPORT("expect") bool expect(const char *name) {
  hd_format format;
  if (!find_format(name, &format)) return false;
  hd_job_expect(job, format);
  return true;
}

EXPORT("run") bool run(const char *name, const char *options) {
  const hd_job_info *info = hd_job_info_named(name);
  if (!info || !info->run) return fail("bad_input", 0, "there is no such job");
  report = info->run(job, options);
  return !hd_job_error(job) || fail_job();
}

EXPORT("render") char *render(const char *name, bool chart_data) {
  hd_rendering how = {.chart_data = chart_data};
  if (!find_format(name, &how.format)) return NULL;
  char *text = hd_report_render(report, &how);
  if (!text) fail_job();
  return text;
}

static void send_reply(const hd_play_reply *reply) {
  report = reply->report;
  if (reply->error) send_diagnostic(NULL, reply->error);
  if (reply->die) host_ask_for_die(reply->die, (double)reply->low, (double)reply->high);
}

/* Returns how much of the journal is whole, or -1 on failure. */
EXPORT("open_session") double open_session(const char *options, const char *journal, size_t size) {
  size_t used = 0;
  hd_error error;
  play = hd_job_play(job, options, &(hd_play_setup){.append = append});
  bool ok =
      (play || fail_job()) &&
      (hd_play_load_journal(play, "", journal, size, &used, &error) ||
       fail(error.status == HD_NO_MEMORY ? "no_memory" : "bad_journal", error.line, error.message));
  if (ok) send_reply(hd_play_latest(play));
  return ok ? (double)used : -1;
}

EXPORT("command") void command(const char *line, size_t size) {
  send_reply(hd_play_command(play, line, size));
}

EXPORT("answer") void answer(const char *roll) {
  const hd_play_reply *reply = hd_play_answer(play, roll);
  if (!reply) {
    reply = hd_play_latest(play);
    fail("bad_input", 0, reply->die ? "the die cannot show that" : "no die was asked for");
  }
  send_reply(reply);
}

EXPORT("table") char *table(void) {
  char *text = hd_play_table(play);
  if (!text) fail_job();
  return text;
}

EXPORT("snapshot") char *snapshot(void) {
  char *text = hd_play_snapshot(play);
  if (!text) fail_job();
  return text;
}
