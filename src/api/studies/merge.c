/* merge: reading shards, making sure that they are the whole of one run, and adding them up. */
#include "api/fights/fights.h"
#include "api/studies/shard.h"

#include "document/source.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_FILE_BYTES = 1 << 30, MOST_NAMED = 10 };

typedef struct {
  json_t *first; /* the "shard" of the first that was read */
  hd_sharded_run sharded;
  uint64_t count;
  const char **files; /* where each came from */
  hd_counts *records;
} shard_set;

/* From 1 to the limit on shards, or else 0. */
static uint64_t small_count(json_t *shard, const char *key) {
  double number = json_number_value(json_object_get(shard, key));
  return number >= 1 && number <= HD_MOST_SHARDS && number == floor(number) ? (uint64_t)number : 0;
}

static bool check_sound(hd_job *job, json_t *json, hd_place at) {
  json_t *shard = json_object_get(json, "shard");
  if (!json_is_object(shard))
    return HD_FAIL(
        &job->error, at,
        "this is %s; merge joins what sim or sweep prints with ⟦shard⟧" HD_WORDING(" I/N", ""),
        json_object_get(json, "seed") ? "a whole run, and no shard" : "no shard");
  const char *version =
      json_string_value(json_object_get(json_object_get(shard, "run"), "version"));
  if (version && strcmp(version, hd_version()) != 0)
    return HD_FAIL(&job->error, at,
                   "this shard is from hitdice %.40s; merge it with that version, and not %s",
                   version, hd_version());
  json_t *checksum = json_incref(json_object_get(json, "checksum"));
  json_object_del(json, "checksum");
  bool sound =
      json_is_string(checksum) && !strcmp(json_string_value(checksum), hd_digest_of(json).text);
  json_decref(checksum);
  uint64_t index = small_count(shard, "index");
  if (!sound || !index || index > small_count(shard, "count"))
    return HD_FAIL(&job->error, at,
                   "this shard was damaged or changed after it was written; run it again");
  return json_is_string(json_object_get(shard, "tallies")) ||
         HD_FAIL(&job->error, at, "shard %" PRIu64 " was interrupted; run it again", index);
}

static bool begin_set(hd_job *job, shard_set *set, json_t *shard, hd_place at) {
  set->first = json_incref(shard);
  set->count = small_count(shard, "count");
  set->files = NEW(job, const char *, set->count);
  set->records = NEW(job, hd_counts, set->count);
  if (!set->files || !set->records) return false;
  return hd_read_sharded_run(job, shard, &set->sharded) ||
         (job->error.status != HD_NO_MEMORY &&
          HD_FAIL(&job->error, at, "this shard does not say what run it is of; run it again"));
}

static bool check_same_run(hd_job *job, const shard_set *set, json_t *shard, hd_place at) {
  static const char *const parts[][2] = {
      {"command", "command"},    {"text", "encounter file"},
      {"travel", "travel.yaml"}, {"files", "included files or library"},
      {"name", "file's name"},   {"changes", "⟦set⟧"},
      {"roles", "roles.yaml"},   {"ranges", "fields or values"},
      {"side", "⟦side⟧"},        {"seed", "⟦seed⟧"},
      {"trials", "⟦trials⟧"},    {"studies", "⟦no_studies⟧"}};
  json_t *own = json_object_get(shard, "run"), *first = json_object_get(set->first, "run");
  const char *differs = small_count(shard, "count") != set->count ? "number of shards" : NULL;
  for (size_t i = 0; !differs && i < sizeof parts / sizeof *parts; i++) {
    json_t *a = json_object_get(own, parts[i][0]), *b = json_object_get(first, parts[i][0]);
    if ((a || b) && !json_equal(a, b)) differs = parts[i][1];
  }
  uint64_t index = small_count(set->first, "index");
  return !differs || HD_FAIL(&job->error, at,
                             "this shard is of another run than shard %" PRIu64 "/%" PRIu64
                             " in %.200s: they differ in the %s",
                             index, set->count, set->files[index - 1], differs);
}

static bool add_shard(hd_job *job, shard_set *set, json_t *json, hd_place at) {
  json_t *shard = json_object_get(json, "shard");
  if (!check_sound(job, json, at) ||
      !(set->first ? check_same_run(job, set, shard, at) : begin_set(job, set, shard, at)))
    return false;
  uint64_t index = small_count(shard, "index") - 1, count = 0;
  if (set->files[index])
    return HD_FAIL(&job->error, at,
                   "shard %" PRIu64 "/%" PRIu64 " is repeated: it is already in %.200s", index + 1,
                   set->count, set->files[index]);
  set->files[index] = at.source->name;
  const char *text = json_string_value(json_object_get(shard, "tallies"));
  for (; hd_take_digits(&text, &count); text += *text == ' ')
    hd_counts_add(&set->records[index], count);
  if (set->records[index].failed) return HD_FAIL_MEMORY(&job->error);
  return !*text || HD_FAIL(&job->error, at, "this shard's tallies are not numbers; run it again");
}

/* Files that were joined may each have begun with a byte order mark. */
static size_t gap_at(const char *text) {
  size_t size = strspn(text, " \t\r\n");
  while (!strncmp(text + size, "\xef\xbb\xbf", 3)) size += 3 + strspn(text + size + 3, " \t\r\n");
  return size;
}

static bool add_all(hd_job *job, shard_set *set, const char *name, const char *text, size_t size) {
  hd_source source = {name}; /* with no text, since a shard's line is too long to quote */
  hd_place at = {&source, 1, 1};
  size_t used = gap_at(text);
  if (used == size)
    return HD_FAIL(&job->error, ((hd_place){&source}), "this is empty; did its shard fail?");
  while (used < size) {
    at = hd_place_after(at, text, used);
    text += used;
    size -= used;
    json_error_t fault;
    json_t *json = json_loadb(text, size, SHARD_JSON, &fault);
    used = (size_t)fmin(fault.position, (double)size);
    if (!json)
      return HD_FAIL(&job->error, hd_place_after(at, text, used - (used > 0)),
                     "this is not a shard's JSON, or it is damaged: %s", fault.text);
    bool ok = add_shard(job, set, json, at);
    json_decref(json);
    if (!ok) return false;
    used += gap_at(text + used);
  }
  return true;
}

static bool add_file(hd_job *job, shard_set *set, const char *name) {
  hd_text text = {0};
  hd_arena arena = {0};
  bool ok = hd_read_path(job->context, name, MOST_FILE_BYTES, &text, &job->error) &&
            (text.length <= MOST_FILE_BYTES ||
             FAIL_LIMIT(job, "%.200s is too large: the limit is 1 GiB", name));
  const char *bytes = hd_text_string(&text);
  if (ok && (!strncmp(bytes, "\xff\xfe", 2) || !strncmp(bytes, "\xfe\xff", 2))) {
    /* PowerShell's > writes UTF-16. */
    const hd_source *source = hd_source_decode(&arena, name, bytes, text.length, &job->error);
    ok = source && add_all(job, set, name, source->text, strlen(source->text));
  } else {
    ok = ok && add_all(job, set, name, bytes, text.length);
  }
  hd_arena_free(&arena);
  hd_text_free(&text);
  return ok;
}

static bool check_whole(hd_job *job, const shard_set *set) {
  hd_text text = {0};
  uint64_t missing = 0;
  for (uint64_t i = 0; i < set->count; i++)
    if (!set->files[i] && missing++ < MOST_NAMED)
      hd_text_printf(&text, "%s%" PRIu64, missing > 1 ? ", " : "", i + 1);
  if (missing > MOST_NAMED) hd_text_printf(&text, " and %" PRIu64 " more", missing - MOST_NAMED);
  if (missing)
    hd_error_set(&job->error, HD_BAD_INPUT, HD_NOWHERE, "shard%s %s of %" PRIu64 " %s missing",
                 hd_plural((double)missing), hd_text_string(&text), set->count,
                 missing > 1 ? "are" : "is");
  hd_text_free(&text);
  return !missing;
}

static void release_shards(void *data) {
  shard_set *set = data;
  for (uint64_t i = 0; set->records && i < set->count; i++) hd_counts_free(&set->records[i]);
  json_decref(set->first);
}

static bool merge_sim(hd_job *job, shard_set *set) {
  job->encounter = hd_file_read(&job->file, NULL, &job->error);
  if (!job->encounter) return false;
  hd_notify_notes(job, job->encounter);
  job->result = hd_sim_merge(job->encounter, &job->run, set->sharded.studies, set->records,
                             set->count, &job->error);
  return job->result && hd_give_fights(job, set->sharded.studies);
}

static bool merge_sweep(hd_job *job, shard_set *set) {
  if (job->options[OPTION_TABLE])
    return FAIL(job, "a sweep has only one table; give ⟦csv⟧ and no ⟦table⟧");
  job->report.tables = NULL;
  /* The points are read again for their assumptions and warnings. */
  hd_sweep *sweep = hd_check_sweep(job, set->sharded.ranges, set->sharded.side, (hd_shard){0});
  return sweep && hd_sweep_merge(sweep, set->records, set->count, &job->error) &&
         hd_give_report(job, hd_render_sweep, sweep);
}

static bool run_merge(hd_job *job) {
  const char *text = job->options[OPTION_TEXT];
  shard_set *set = hd_owned(job, sizeof *set, release_shards);
  if (!set ||
      !(text ? add_all(job, set, "", text, strlen(text)) : hd_option_needed(job, OPTION_FILES)))
    return false;
  for (const char **path = job->lists[OPTION_FILES]; *path; path++)
    if (!add_file(job, set, *path)) return false;
  job->run = (hd_run){set->sharded.trials, set->sharded.seed};
  return check_whole(job, set) && (set->sharded.ranges ? merge_sweep : merge_sim)(job, set);
}

DEFINE_JOB(merge, "merge", AS_FIGURES | AS(HTML), hd_fight_tables,
           TAKES(FILES) | TAKES(TEXT) | TAKES(CHART), run_merge)
