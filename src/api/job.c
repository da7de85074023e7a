/* A job's life: its making, its one run, its progress and its failure. */
#include "api/job.h"

#include "api/backup/backup.h"
#include "base/words.h"

#include <assert.h>
#include <stdlib.h>

typedef struct hd_cleanup {
  struct hd_cleanup *next;
  void (*release)(void *);
  void *data;
} hd_cleanup;

hd_job *hd_job_new(const hd_context *context) {
  static const char *const no_items[] = {NULL};
  hd_job *job = calloc(1, sizeof *job);
  if (!job) return NULL;
  job->context = context ? context : &hd_no_context;
  job->file_system = hd_file_system_of(job->context);
  for (hd_option which = 0; which < OPTION_COUNT; which++)
    job->lists[which] = (const char **)no_items;
  return job;
}

void hd_job_free(hd_job *job) {
  if (!job) return;
  hd_result_free(job->result);
  for (const hd_cleanup *each = job->cleanups; each; each = each->next) each->release(each->data);
  hd_encounter_free(job->encounter);
  hd_arena_free(&job->arena);
  free(job);
}

void *hd_owned(hd_job *job, size_t size, void (*release)(void *)) {
  hd_cleanup *cleanup = NEW(job, hd_cleanup, 1);
  void *data = cleanup ? hd_arena_take(&job->arena, 1, size, &job->error) : NULL;
  if (!data) return NULL;
  *cleanup = (hd_cleanup){job->cleanups, release, data};
  job->cleanups = cleanup;
  return data;
}

void hd_job_expect(hd_job *job, hd_format format) {
  if (job) job->expected |= 1U << format;
}

void hd_job_on_diagnostic(hd_job *job, hd_diagnostic_callback *callback, void *user) {
  if (!job) return;
  job->on_diagnostic = callback;
  job->diagnostic_user = user;
}

void hd_job_on_progress(hd_job *job, hd_progress_callback *callback, void *user) {
  if (!job) return;
  job->on_progress = callback;
  job->progress_user = user;
}

void hd_job_cancel(hd_job *job) {
  if (job) job->cancelled = true;
}

const hd_diagnostic *hd_job_error(const hd_job *job) {
  static const hd_diagnostic no_job = {HD_SEVERITY_ERROR, HD_NO_MEMORY, "no_memory",
                                       .cause = "out of memory", .message = "out of memory"};
  return !job ? &no_job : job->failed ? &job->failure.parts : NULL;
}

bool hd_settle(hd_job *job, bool ok) {
  if (job->starved) ok = HD_FAIL_MEMORY(&job->error);
  if (ok) return true;
  hd_diagnostic *parts = &job->failure.parts;
  hd_word_error(&job->context->host, &job->error, &job->failure);
  if (job->code && job->error.status != HD_NO_MEMORY) parts->code = job->code;
  /* A job that reads no file names a place after its subject, as in "dice:1:3". */
  hd_option subject = parts->file ? hd_option_named(parts->file) : OPTION_COUNT;
  if (job->kind && hd_kind_takes(job->kind, subject) && !hd_kind_takes(job->kind, OPTION_TEXT)) {
    parts->option = hd_option_key(subject);
    parts->file = NULL;
  }
  job->code = NULL;
  job->starved = false;
  job->failed = true;
  return false;
}

static bool check_request(hd_job *job) {
  const hd_job_info *info = &job->kind->info;
  for (hd_option which = 0; which < OPTION_COUNT; which++)
    if (job->options[which] && !hd_kind_takes(job->kind, which))
      return FAIL(job, "%s has no option ⟦%s⟧", info->name, hd_option_key(which));
  unsigned lacking = job->expected & ~info->formats;
  if (lacking)
    return FAIL(job, "%s does not come as ⟦%s⟧", info->name,
                hd_format_keys[__builtin_ctz(lacking)]);
  int table = 0;
  return hd_find_table(job, info->tables, job->options[OPTION_TABLE], &table) &&
         (!job->cancelled || FAIL_STOPPED(job, "stopped before it began"));
}

hd_report *hd_run_job(hd_job *job, const hd_job_kind *kind, const char *options) {
  if (!job || job->failed) return NULL;
  if (job->kind) {
    hd_settle(job, FAIL(job, "a job runs only once"));
    return NULL;
  }
  job->kind = kind;
  job->report = (hd_report){job, .formats = kind->info.formats, .tables = kind->info.tables};
  bool ok = hd_settle(job, hd_read_options(job, options) && check_request(job) &&
                               hd_enter_backup(job) && (kind->work(job) || hd_explain_backup(job)));
  assert(!ok || job->report.render);
  return job->report.render && (ok || job->error.status != HD_NO_MEMORY) ? &job->report : NULL;
}

bool hd_give_report(hd_job *job, hd_renderer *render, void *data) {
  job->report.render = render;
  job->report.data = data;
  return true;
}

static void tell_progress(const hd_job *job, hd_stage_event event, uint64_t done,
                          uint64_t planned) {
  if (job->on_progress)
    job->on_progress(job->progress_user, &(hd_progress){event, job->unit, done, planned});
}

static bool watch(void *context, uint64_t done, uint64_t planned) {
  hd_job *job = context;
  tell_progress(job, HD_STAGE_ADVANCES, done, planned);
  return job->cancelled;
}

void hd_begin_stage(hd_job *job, const char *unit) {
  job->run.watcher = watch;
  job->run.context = job;
  job->unit = unit;
  tell_progress(job, HD_STAGE_BEGINS, 0, 0);
}

bool hd_end_stage(hd_job *job, bool ok) {
  tell_progress(job, HD_STAGE_ENDS, 0, 0);
  return ok;
}

bool hd_fail_stopped(hd_job *job, uint64_t trials, const char *trial) {
  return FAIL_STOPPED(job, "stopped after %s %ss", hd_grouped((int64_t)trials).text, trial);
}
