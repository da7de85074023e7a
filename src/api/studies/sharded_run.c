/* All that another machine needs to rebuild a shard's encounter, written and read back. */
#include "api/studies/shard.h"

#include "base/limits.h"
#include "document/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* As a string, since many readers of JSON round past 2^53. */
static void write_count(hd_json *json, const char *key, uint64_t count) {
  hd_short_text digits;
  snprintf(digits.text, sizeof digits.text, "%" PRIu64, count);
  hd_json_string(json, key, digits.text);
}

static void write_list(hd_json *json, const char *key, const char *const *list) {
  hd_json_open(json, key, "[");
  for (; list && *list; list++) hd_json_string(json, NULL, *list);
  hd_json_close(json, "]");
}

bool hd_write_sharded_run(hd_job *job, hd_json *json, const hd_sharded_run *sharded) {
  const hd_reading *reading = &job->file.reading;
  const hd_source *source =
      hd_source_decode(&job->arena, reading->name, job->file.bytes, job->file.size, &job->error);
  if (!source) return false;
  /* Outside the run, since the path may differ between machines. */
  hd_json_string(json, "file", reading->name);
  uint64_t others = hd_write_carried_files(job, json);
  hd_json_open(json, "run", "{");
  if (others) write_count(json, "files", others);
  hd_json_string(json, "version", hd_version());
  hd_json_string(json, "command", job->kind->info.name);
  write_count(json, "seed", sharded->seed);
  write_count(json, "trials", sharded->trials);
  hd_json_flag(json, "studies", sharded->studies);
  hd_json_string(json, "name", sharded->name);
  hd_json_string(json, "text", source->text);
  write_list(json, "changes", reading->changes);
  hd_json_string(json, "roles", reading->roles ? reading->roles->text : NULL);
  if (sharded->journey)
    hd_json_string(json, "travel", reading->tables ? reading->tables->text : NULL);
  write_list(json, "ranges", sharded->ranges);
  hd_json_string(json, "side", sharded->side);
  hd_json_close(json, "}");
  return true;
}

static const char *string_at(json_t *json, const char *key) {
  return json_string_value(json_object_get(json, key));
}

static bool read_count(json_t *run, const char *key, uint64_t *count) {
  const char *text = string_at(run, key);
  return text && hd_take_digits(&text, count) && !*text;
}

static const char *const *read_list(hd_job *job, json_t *run, const char *key) {
  json_t *array = json_object_get(run, key);
  const char **list = NEW(job, const char *, json_array_size(array) + 1);
  for (size_t i = 0; list && i < json_array_size(array); i++) {
    list[i] = json_string_value(json_array_get(array, i));
    if (!list[i]) return NULL;
  }
  return json_is_array(array) ? list : NULL;
}

/* The user's file of this name, if the run had one. */
static bool read_config(hd_job *job, const char *text, const char *name, const hd_source **source) {
  if (text) *source = hd_source_decode(&job->arena, name, text, strlen(text), &job->error);
  return !text || *source;
}

bool hd_read_sharded_run(hd_job *job, json_t *shard, hd_sharded_run *sharded) {
  json_t *run = json_object_get(shard, "run");
  const char *kind = string_at(run, "command");
  *sharded = (hd_sharded_run){.name = string_at(run, "name"),
                              .studies = json_is_true(json_object_get(run, "studies")),
                              .side = string_at(run, "side")};
  job->file =
      (hd_file){{string_at(shard, "file"), read_list(job, run, "changes")}, string_at(run, "text")};
  if (!kind || !job->file.bytes || !job->file.reading.name || !job->file.reading.changes ||
      !read_count(run, "seed", &sharded->seed) || !read_count(run, "trials", &sharded->trials) ||
      sharded->trials > HD_MAX_TRIALS)
    return false;
  hd_use_carried_files(job, shard);
  job->file.size = strlen(job->file.bytes);
  if (!read_config(job, string_at(run, "roles"), "roles.yaml", &job->file.reading.roles) ||
      !read_config(job, string_at(run, "travel"), "travel.yaml", &job->file.reading.tables))
    return false;
  if (!strcmp(kind, "sim")) return sharded->trials > 0;
  job->file.reading.wanted = HD_FIGHT_OR_JOURNEY;
  sharded->ranges = read_list(job, run, "ranges");
  return !strcmp(kind, "sweep") && sharded->ranges && *sharded->ranges;
}
