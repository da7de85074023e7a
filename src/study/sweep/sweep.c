#include "study/sweep/sweep.h"

#include "base/threads.h"
#include "base/words.h"
#include "drivers/sampled/worker_pool.h"
#include "study/sweep/notes.h"

#include <assert.h>

/* Compiled points are kept from checking to running while they fit; the rest are read again. */
enum { KEPT_BYTES = 128 << 20, BYTES_BESIDE_A_PLAN = 64 << 10 };

/* A point with this many batches for each thread is long, and keeps them all busy by itself. */
enum { LONG_BATCHES = 4 };

typedef struct hd_point_job {
  hd_scenario scenario;
  uint64_t trials, batches;
} point_job;

typedef struct workers {
  hd_sweep *sweep;
  const hd_run *run;
  hd_shard shard;
  int threads;
  bool (*visit)(struct workers *workers, int point, hd_error *error);
  int tail;      /* the first point of the last few */
  hd_mutex lock; /* guards all that follows */
  int next, failed_at;
  hd_error *error; /* of the earliest point that failed, whichever thread came first */
  bool stopped;
  uint64_t done, planned;
  size_t kept;
  hd_map notes;
} workers;

static void name_point(const hd_sweep *sweep, int point, hd_error *error) {
  hd_text text = {0};
  hd_text_add(&text, " (with ");
  hd_add_point_name(&text, sweep, point);
  hd_text_add(&text, ")");
  if (!text.failed) hd_error_append(error, hd_text_string(&text));
  hd_text_free(&text);
}

static void *work(void *context) {
  workers *c = context;
  hd_error error;
  hd_lock(&c->lock);
  while (c->next < c->failed_at && !c->stopped) {
    int point = c->next++;
    hd_unlock(&c->lock);
    bool ok = c->visit(c, point, &error);
    hd_lock(&c->lock);
    if (ok || point > c->failed_at) continue;
    c->failed_at = point;
    *c->error = error;
  }
  hd_unlock(&c->lock);
  return NULL;
}

static bool visit_all(workers *c, int wanted, bool (*visit)(workers *, int, hd_error *)) {
  c->visit = visit;
  c->next = 0;
  c->failed_at = c->sweep->point_count;
  hd_run_on_threads(wanted, (uint64_t)c->sweep->point_count, work, c);
  if (c->failed_at == c->sweep->point_count) return true;
  name_point(c->sweep, c->failed_at, c->error);
  return false;
}

static bool compile_point(const hd_sweep *sweep, int point, hd_error *error) {
  point_job *s = &sweep->jobs[point];
  const char *changes[HD_MOST_AXES + 1] = {0};
  if (s->scenario.encounter) return true;
  for (int axis = 0; axis < sweep->axis_count; axis++)
    changes[axis] = hd_point_value(sweep, point, axis)->change;
  return hd_scenario_make(&s->scenario, hd_file_read(sweep->file, changes, error), error) &&
         (sweep->side < s->scenario.encounter->side_count ||
          HD_FAIL(error, HD_NOWHERE, "the side to report on is missing"));
}

static void free_job(point_job *s) { hd_scenario_free(&s->scenario); }

static bool check_point(workers *c, int point, hd_error *error) {
  point_job *s = &c->sweep->jobs[point];
  const hd_scenario *scenario = &s->scenario;
  if (!compile_point(c->sweep, point, error)) return false;
  s->trials = hd_scenario_trials(scenario, c->run, c->sweep->point_count);
  s->batches = hd_scenario_batches(scenario, s->trials);
  size_t size = hd_encounter_bytes(scenario->encounter) +
                (scenario->plan ? scenario->plan->arena.used + BYTES_BESIDE_A_PLAN : 0);
  hd_lock(&c->lock);
  bool ok = hd_notes_gather(&c->notes, scenario->encounter, point, error);
  bool keeps = hd_shard_has_point(c->shard, point) && c->kept + size <= KEPT_BYTES;
  if (keeps) c->kept += size;
  if (c->run->watcher)
    c->stopped |= c->run->watcher(c->run->context, ++c->done, (uint64_t)c->sweep->point_count);
  hd_unlock(&c->lock);
  if (!keeps) free_job(s);
  return ok;
}

bool hd_sweep_check(hd_sweep *sweep, const hd_run *run, hd_shard shard, hd_error *error) {
  sweep->seed = run->seed;
  sweep->points = HD_NEW(&sweep->arena, hd_summary, sweep->point_count, error);
  sweep->jobs = HD_NEW(&sweep->arena, point_job, sweep->point_count, error);
  if (!sweep->points || !sweep->jobs) return false;
  workers c = {sweep, run, shard, .lock = HD_UNLOCKED, .error = error, .notes = {&sweep->arena}};
  bool ok = visit_all(&c, hd_thread_count(run), check_point);
  hd_mutex_free(&c.lock);
  if (ok && c.stopped)
    hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped before any %s",
                 hd_trial_name(sweep->encounter));
  ok = ok && !c.stopped && hd_notes_settle(&c.notes, sweep, error);
  for (int i = 0; ok && i < sweep->axis_count; i++)
    ok = hd_axis_check_scale(&sweep->axes[i].range, sweep->encounter, error);
  return ok;
}

typedef struct {
  workers *workers;
  uint64_t reported;
} point_progress;

static bool watch_point(void *context, uint64_t done, uint64_t planned) {
  (void)planned;
  point_progress *own = context;
  workers *c = own->workers;
  hd_lock(&c->lock);
  c->done += done - own->reported;
  own->reported = done;
  if (!c->stopped && c->run->watcher)
    c->stopped = c->run->watcher(c->run->context, c->done, c->planned);
  bool stop = c->stopped;
  hd_unlock(&c->lock);
  return stop;
}

static bool run_point(workers *c, int point, int threads, hd_error *error) {
  hd_sweep *sweep = c->sweep;
  point_job *s = &sweep->jobs[point];
  if (!compile_point(sweep, point, error)) return false;
  point_progress own = {c};
  hd_run run = {s->trials, sweep->seed, threads, .watcher = watch_point, .context = &own};
  bool tried = hd_scenario_run(&s->scenario, sweep->side, &run, &sweep->points[point], error);
  if (tried) watch_point(&own, sweep->points[point].trials, s->trials);
  free_job(s);
  return tried || error->status == HD_STOPPED;
}

/* A long point near the end would leave one thread working and the others idle. */
static bool needs_all_threads(const workers *c, int point) {
  return point >= c->tail && c->sweep->jobs[point].batches >= (uint64_t)c->threads * LONG_BATCHES;
}

static bool run_on_one_thread(workers *c, int point, hd_error *error) {
  return !hd_shard_has_point(c->shard, point) || needs_all_threads(c, point) ||
         run_point(c, point, 1, error);
}

static bool run_on_all_threads(workers *c, int point, hd_error *error) {
  return !hd_shard_has_point(c->shard, point) || !needs_all_threads(c, point) ||
         run_point(c, point, c->threads, error);
}

bool hd_sweep_run(hd_sweep *sweep, const hd_run *run, hd_shard shard, hd_error *error) {
  assert(sweep->jobs && "hd_sweep_check comes first");
  workers c = {sweep, run, shard, hd_thread_count(run), .lock = HD_UNLOCKED, .error = error};
  for (int point = sweep->point_count - 1, own = 0; point >= 0; point--) {
    if (!hd_shard_has_point(shard, point)) continue;
    c.planned += sweep->jobs[point].trials;
    if (++own <= c.threads * LONG_BATCHES) c.tail = point;
  }
  bool ok = visit_all(&c, c.threads, run_on_one_thread) && visit_all(&c, 1, run_on_all_threads);
  hd_mutex_free(&c.lock);
  sweep->interrupted = c.done < c.planned;
  if (!ok || c.done || !c.planned) return ok;
  hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped before any %s had ended",
               hd_trial_name(sweep->encounter));
  return false;
}

void hd_sweep_free(hd_sweep *sweep) {
  for (int i = 0; sweep->jobs && i < sweep->point_count; i++) free_job(&sweep->jobs[i]);
  hd_encounter_free(sweep->encounter);
  hd_arena_free(&sweep->arena);
}
