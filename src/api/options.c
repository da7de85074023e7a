/* Taking a job's options from text or JSON, and reading their values. */
#include "api/job.h"

#include "base/limits.h"
#include "base/random.h"
#include "base/words.h"
#include "document/numbers.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool fail_unknown(hd_job *job, const char *key) {
  hd_guess guess = {.typed = key};
  for (hd_option which = 0; which < OPTION_COUNT; which++)
    if (!job->kind || hd_kind_takes(job->kind, which))
      hd_guess_offer(&guess, hd_option_key(which), hd_option_key(which));
  return FAIL(job, "there is no option '%.60s'; the nearest is '%s'", key, guess.best);
}

/* A list moves to twice the room whenever its count reaches a power of two. */
bool hd_add_item(hd_job *job, hd_option which, const char *item) {
  size_t count = job->counts[which];
  if (!(count & (count - 1))) {
    const char **larger = NEW(job, const char *, 2 * count + 2);
    if (!larger) return false;
    job->lists[which] = memcpy(larger, job->lists[which], count * sizeof *larger);
  }
  job->lists[which][job->counts[which]++] = item;
  job->options[which] = job->lists[which][0];
  return true;
}

static bool set_option(hd_job *job, const char *key, const char *value) {
  hd_option which = hd_option_named(key);
  if (which == OPTION_COUNT) return fail_unknown(job, key);
  if (!value) return true;
  hd_option_type type = hd_option_info_at(which)->type;
  const char *copy = hd_arena_copy(&job->arena, value, strlen(value), &job->error);
  if (!copy) return false;
  if (type == HD_TAKES_LIST) return hd_add_item(job, which, copy);
  bool off = type == HD_TAKES_FLAG && strcmp(value, "true") != 0;
  job->options[which] = off ? NULL : copy;
  return !off || !strcmp(value, "false") ||
         FAIL(job, "⟦%s⟧ is true or false, not '%.60s'", hd_option_key(which), value);
}

bool hd_job_set(hd_job *job, const char *key, const char *value) {
  return job && !job->failed &&
         hd_settle(job, job->kind ? FAIL(job, "options are set before the run")
                                  : set_option(job, key, value));
}

static bool set_from_json(hd_job *job, const char *key, const json_t *value, bool in_list) {
  const hd_option_info *info = hd_option_info_at(hd_option_named(key));
  if (!info) return fail_unknown(job, key);
  if (json_is_null(value) || json_is_false(value)) return true;
  if (json_is_string(value)) return set_option(job, key, json_string_value(value));
  if (json_is_integer(value))
    return set_option(job, key, hd_whole_number(json_integer_value(value)).text);
  if (json_is_real(value))
    return set_option(job, key, hd_full_precision(json_real_value(value)).text);
  if (json_is_true(value) && info->type == HD_TAKES_FLAG) return set_option(job, key, "true");
  if (!json_is_array(value) || info->type != HD_TAKES_LIST || in_list)
    return FAIL(job, "⟦%s⟧ takes %s", info->key,
                info->type == HD_TAKES_FLAG   ? "true or false"
                : info->type == HD_TAKES_LIST ? "a list of text"
                                              : "a number or text");
  for (size_t i = 0; i < json_array_size(value); i++)
    if (!set_from_json(job, key, json_array_get(value, i), true)) return false;
  return true;
}

bool hd_read_options(hd_job *job, const char *json) {
  if (!json) return true;
  json_error_t fault;
  json_t *object = json_loadb(json, strlen(json), JSON_REJECT_DUPLICATES, &fault);
  if (!object && (!*fault.text || json_error_code(&fault) == json_error_out_of_memory))
    return HD_FAIL_MEMORY(&job->error);
  bool ok = json_is_object(object) || FAIL(job, "the options are not a JSON object%s%s",
                                           object ? "" : ": ", object ? "" : fault.text);
  for (void *at = json_object_iter(object); ok && at; at = json_object_iter_next(object, at))
    ok = set_from_json(job, json_object_iter_key(at), json_object_iter_value(at), false);
  json_decref(object);
  return ok;
}

bool hd_find_table(hd_job *job, const char *const *tables, const char *name, int *table) {
  if (!name) return true;
  if (!tables) return FAIL(job, "this has only one table, so leave ⟦table⟧ out");
  for (*table = 0; tables[*table]; ++*table)
    if (hd_is_key(name, tables[*table])) return true;
  const char *names = *tables;
  while (names && *++tables)
    names = hd_arena_printf(&job->arena, &job->error, "%s, %s", names, *tables);
  return names && (FAIL(job, "there is no table '%.60s'; the tables are %s", name, names) ||
                   hd_error_about(&job->error, "table"));
}

bool hd_option_needed(hd_job *job, hd_option which) {
  return job->options[which] || FAIL_AS(job, "missing_option", "%s needs ⟦%s⟧",
                                        job->kind->info.name, hd_option_key(which));
}

bool hd_check_conflicts(hd_job *job, hd_option which, const hd_conflict *conflicts) {
  for (; conflicts->key; conflicts++)
    if (conflicts->given)
      return FAIL(job, "⟦%s⟧ cannot go with ⟦%s⟧: %s", hd_option_key(which), conflicts->key,
                  conflicts->why);
  return true;
}

const char *hd_joined_option(hd_job *job, hd_option which) {
  hd_text text = {0};
  for (size_t i = 0; i < job->counts[which]; i++)
    hd_text_printf(&text, i ? " %s" : "%s", job->lists[which][i]);
  return hd_text_keep(&text, &job->arena, &job->error);
}

bool hd_option_number(hd_job *job, hd_option which, uint64_t least, uint64_t most,
                      uint64_t *number) {
  const char *text = job->options[which], *rest = text, *key = hd_option_key(which);
  int64_t value = 0;
  if (!text) return true;
  if (!hd_take_whole(&rest, &value) || *rest || value < (int64_t)least)
    return FAIL(job, "⟦%s⟧ takes a whole number from %" PRIu64 ", not '%.60s'", key, least, text);
  *number = (uint64_t)value;
  return *number <= most ||
         FAIL_LIMIT(job, "⟦%s⟧ is too large: the limit is %s", key, hd_grouped((int64_t)most).text);
}

bool hd_option_chance(hd_job *job, hd_option which, double *chance) {
  const char *text = job->options[which];
  return !text || (hd_parse_chance(text, chance) && *chance <= 1) ||
         FAIL(job, "⟦%s⟧ takes a chance such as 35%%, 0.35 or 7/20, not '%.60s'",
              hd_option_key(which), text);
}

/* Short enough to retype. The job's address tells apart those that start at the same moment. */
static uint64_t fresh_seed(const hd_job *job) {
  struct timespec now = {0};
  timespec_get(&now, TIME_UTC);
  uint64_t moment = (uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec;
  return hd_mix(hd_mix(moment) ^ (uintptr_t)job) % 1000000000;
}

bool hd_option_sampling(hd_job *job) {
  uint64_t threads = 0;
  if (!hd_option_number(job, OPTION_TRIALS, 1, HD_MAX_TRIALS, &job->run.trials) ||
      !hd_option_number(job, OPTION_THREADS, 1, HD_MAX_THREADS, &threads))
    return false;
  job->run.threads = (int)threads;
  const char *seed = job->options[OPTION_SEED];
  char *end = NULL;
  errno = 0;
  job->run.seed = seed ? strtoull(seed, &end, 10) : fresh_seed(job);
  return !seed || (hd_is_digit(*seed) && !*end && !errno) ||
         FAIL(job, "⟦seed⟧ takes a whole number from 0 to %" PRIu64 ", not '%.60s'", UINT64_MAX,
              seed);
}

const hd_node *hd_named_node(hd_job *job, const char *name, const char *text) {
  hd_source *source = name ? NEW(job, hd_source, 1) : NULL;
  if (!source) return NULL;
  *source = (hd_source){name, text};
  return hd_scalar(&job->arena, text, strlen(text), (hd_place){source, 1, 1}, &job->error);
}

const hd_node *hd_option_node(hd_job *job, hd_option which) {
  return hd_named_node(job, hd_arena_printf(&job->arena, &job->error, "--%s", hd_option_key(which)),
                       job->options[which] ? job->options[which] : "");
}
