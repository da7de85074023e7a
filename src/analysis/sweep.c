#include "analysis/sweep.h"

#include "analysis/crew.h"
#include "analysis/sweep_notes.h"
#include "base/words.h"

#include <pthread.h>
#include <string.h>

/* Points are kept from checking to fighting while they fit; the rest are read again. */
enum { KEPT_BYTES = 128 << 20, BYTES_BESIDE_ARENAS = 128 << 10 };

/* A point with this many batches for each thread is long, and keeps them all busy by itself. */
enum { LONG_BATCHES = 4 };

typedef struct hd_stage {
  hd_encounter *encounter;
  hd_plan *plan;
  uint64_t trials, batches;
} stage;

typedef struct crew {
  hd_sweep *sweep;
  const hd_run *run;
  hd_shard shard;
  int threads;
  bool (*visit)(struct crew *crew, int point, hd_error *error);
  int tail;             /* the first point of the last few */
  pthread_mutex_t lock; /* guards all that follows */
  int next, failed_at;
  hd_error *error; /* of the earliest point that failed, whichever thread came first */
  bool stopped;
  uint64_t done, planned;
  size_t kept;
  hd_map notes;
} crew;

static void name_point(const hd_sweep *sweep, int point, hd_error *error) {
  if (error->status == HD_NO_MEMORY) return;
  hd_text text = {0};
  size_t line = strcspn(error->message, "\n");
  hd_text_printf(&text, "%.*s (with ", (int)line, error->message);
  hd_add_point_name(&text, sweep, point);
  hd_text_printf(&text, ")%s", error->message + line);
  if (!text.failed) {
    size_t length = hd_whole_characters(hd_text_string(&text), sizeof error->message - 1);
    memcpy(error->message, hd_text_string(&text), length);
    error->message[length] = '\0';
  }
  hd_text_free(&text);
}

static void *work(void *context) {
  crew *c = context;
  hd_error error;
  pthread_mutex_lock(&c->lock);
  while (c->next < c->failed_at && !c->stopped) {
    int point = c->next++;
    pthread_mutex_unlock(&c->lock);
    bool ok = c->visit(c, point, &error);
    pthread_mutex_lock(&c->lock);
    if (ok || point > c->failed_at) continue;
    c->failed_at = point;
    *c->error = error;
  }
  pthread_mutex_unlock(&c->lock);
  return NULL;
}

static bool visit_all(crew *c, int wanted, bool (*visit)(crew *, int, hd_error *)) {
  c->visit = visit;
  c->next = 0;
  c->failed_at = c->sweep->point_count;
  hd_on_threads(wanted, (uint64_t)c->sweep->point_count, work, c);
  if (c->failed_at == c->sweep->point_count) return true;
  name_point(c->sweep, c->failed_at, c->error);
  return false;
}

static bool set_stage(const hd_sweep *sweep, int point, hd_error *error) {
  stage *s = &sweep->stages[point];
  const char *changes[HD_MOST_AXES + 1] = {0};
  if (s->plan) return true;
  for (int axis = 0; axis < sweep->axis_count; axis++)
    changes[axis] = hd_point_value(sweep, point, axis)->change;
  s->encounter = sweep->read(sweep->context, changes, error);
  if (!s->encounter) return false;
  if (sweep->side >= s->encounter->side_count)
    return HD_FAIL(error, HD_NOWHERE, "the side to report on is missing");
  s->plan = hd_plan_make(s->encounter, (hd_departure){0}, error);
  return s->plan != NULL;
}

static void clear_stage(stage *s) {
  hd_plan_free(s->plan);
  hd_encounter_free(s->encounter);
  s->plan = NULL;
  s->encounter = NULL;
}

static bool check_point(crew *c, int point, hd_error *error) {
  stage *s = &c->sweep->stages[point];
  if (!set_stage(c->sweep, point, error)) return false;
  s->trials = hd_planned_trials(s->plan, c->run);
  s->batches = hd_batch_count(s->plan, s->trials);
  size_t size = s->encounter->arena.used + s->plan->arena.used + BYTES_BESIDE_ARENAS;
  pthread_mutex_lock(&c->lock);
  bool ok = hd_notes_gather(&c->notes, s->encounter, point, error);
  bool keeps = hd_shard_has_point(c->shard, point) && c->kept + size <= KEPT_BYTES;
  if (keeps) c->kept += size;
  if (c->run->watcher)
    c->stopped |= c->run->watcher(c->run->context, ++c->done, (uint64_t)c->sweep->point_count);
  pthread_mutex_unlock(&c->lock);
  if (!keeps) clear_stage(s);
  return ok;
}

bool hd_sweep_check(hd_sweep *sweep, const hd_run *run, hd_shard shard, hd_error *error) {
  sweep->seed = run->seed;
  sweep->points = HD_NEW(&sweep->arena, hd_point, sweep->point_count, error);
  sweep->stages = HD_NEW(&sweep->arena, stage, sweep->point_count, error);
  if (!sweep->points || !sweep->stages) return false;
  crew c = {sweep,          run,
            shard,          .lock = PTHREAD_MUTEX_INITIALIZER,
            .error = error, .notes = {&sweep->arena}};
  bool ok = visit_all(&c, hd_thread_count(run), check_point);
  pthread_mutex_destroy(&c.lock);
  if (ok && c.stopped) hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped before any fight");
  return ok && !c.stopped && hd_notes_settle(&c.notes, sweep, error);
}

typedef struct {
  crew *crew;
  uint64_t told;
} lookout;

static bool watch_point(void *context, uint64_t done, uint64_t planned) {
  (void)planned;
  lookout *own = context;
  crew *c = own->crew;
  pthread_mutex_lock(&c->lock);
  c->done += done - own->told;
  own->told = done;
  if (!c->stopped && c->run->watcher)
    c->stopped = c->run->watcher(c->run->context, c->done, c->planned);
  bool stop = c->stopped;
  pthread_mutex_unlock(&c->lock);
  return stop;
}

static bool fight_point(crew *c, int point, int threads, hd_error *error) {
  hd_sweep *sweep = c->sweep;
  stage *s = &sweep->stages[point];
  if (!set_stage(sweep, point, error)) return false;
  lookout own = {c};
  hd_run run = {s->trials, sweep->seed, threads, .watcher = watch_point, .context = &own};
  hd_result *result = hd_run_plan(s->plan, &run, error);
  bool ok = result || error->status == HD_STOPPED;
  if (result) {
    const hd_side_result *side = &result->sides[sweep->side];
    sweep->points[point] = (hd_point){result->trials,
                                      side->win,
                                      side->any_dead,
                                      side->all_dead,
                                      result->draw,
                                      hd_dist_mean(result->rounds),
                                      hd_result_verdict(result, sweep->side)};
    watch_point(&own, result->trials, s->trials);
  }
  hd_result_free(result);
  clear_stage(s);
  return ok;
}

/* A long point near the end would leave one thread working and the others idle. */
static bool needs_all_threads(const crew *c, int point) {
  return point >= c->tail && c->sweep->stages[point].batches >= (uint64_t)c->threads * LONG_BATCHES;
}

static bool fight_alone(crew *c, int point, hd_error *error) {
  return !hd_shard_has_point(c->shard, point) || needs_all_threads(c, point) ||
         fight_point(c, point, 1, error);
}

static bool fight_together(crew *c, int point, hd_error *error) {
  return !hd_shard_has_point(c->shard, point) || !needs_all_threads(c, point) ||
         fight_point(c, point, c->threads, error);
}

bool hd_sweep_fight(hd_sweep *sweep, const hd_run *run, hd_shard shard, hd_error *error) {
  crew c = {sweep,         run, shard, hd_thread_count(run), .lock = PTHREAD_MUTEX_INITIALIZER,
            .error = error};
  for (int point = sweep->point_count - 1, own = 0; point >= 0; point--) {
    if (!hd_shard_has_point(shard, point)) continue;
    c.planned += sweep->stages[point].trials;
    if (++own <= c.threads * LONG_BATCHES) c.tail = point;
  }
  bool ok = visit_all(&c, c.threads, fight_alone) && visit_all(&c, 1, fight_together);
  pthread_mutex_destroy(&c.lock);
  sweep->interrupted = c.done < c.planned;
  if (!ok || c.done || !c.planned) return ok;
  hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped before any fight had ended");
  return false;
}

void hd_sweep_free(hd_sweep *sweep) {
  for (int i = 0; sweep->stages && i < sweep->point_count; i++) clear_stage(&sweep->stages[i]);
  hd_encounter_free(sweep->encounter);
  hd_arena_free(&sweep->arena);
}
