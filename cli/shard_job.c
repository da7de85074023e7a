/* All that another machine needs to rebuild a shard's encounter, written and read back. */
#include "shard.h"

#include "base/limits.h"
#include "document/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* As a string, since many readers of JSON round past 2^53. */
static void write_count(hd_json *json, const char *key, uint64_t count) {
  hd_short digits;
  snprintf(digits.text, sizeof digits.text, "%" PRIu64, count);
  hd_json_string(json, key, digits.text);
}

static void write_list(hd_json *json, const char *key, const char *const *list) {
  hd_json_open(json, key, "[");
  for (; list && *list; list++) hd_json_string(json, NULL, *list);
  hd_json_close(json, "]");
}

bool write_job(call *c, hd_json *json, const shard_job *job) {
  const hd_reading *reading = &c->file.reading;
  const hd_source *source =
      hd_source_decode(&c->arena, reading->name, c->file.bytes, c->file.size, &c->error);
  if (!source) return false;
  /* Outside the run, since the path may differ between machines. */
  hd_json_string(json, "file", reading->name);
  uint64_t others = write_files(c, json);
  hd_json_open(json, "run", "{");
  if (others) write_count(json, "files", others);
  hd_json_string(json, "version", hd_version());
  hd_json_string(json, "command", c->command->name);
  write_count(json, "seed", job->seed);
  write_count(json, "trials", job->trials);
  hd_json_flag(json, "studies", job->studies);
  hd_json_string(json, "name", job->name);
  hd_json_string(json, "text", source->text);
  write_list(json, "changes", reading->changes);
  hd_json_string(json, "roles", reading->roles ? reading->roles->text : NULL);
  if (job->journey) hd_json_string(json, "travel", reading->tables ? reading->tables->text : NULL);
  write_list(json, "ranges", job->ranges);
  hd_json_string(json, "side", job->side);
  hd_json_close(json, "}");
  return true;
}

static const char *string_at(json_t *json, const char *key) {
  return json_string_value(json_object_get(json, key));
}

static bool read_count(json_t *run, const char *key, uint64_t *count) {
  const char *text = string_at(run, key);
  return text && take_count(&text, count) && !*text;
}

static const char *const *read_list(call *c, json_t *run, const char *key) {
  json_t *array = json_object_get(run, key);
  const char **list = HD_NEW(&c->arena, const char *, json_array_size(array) + 1, &c->error);
  for (size_t i = 0; list && i < json_array_size(array); i++) {
    list[i] = json_string_value(json_array_get(array, i));
    if (!list[i]) return NULL;
  }
  return json_is_array(array) ? list : NULL;
}

/* The user's file of this name, if the run had one. */
static bool read_config(call *c, const char *text, const char *name, const hd_source **source) {
  if (text) *source = hd_source_decode(&c->arena, name, text, strlen(text), &c->error);
  return !text || *source;
}

bool read_job(call *c, json_t *shard, shard_job *job) {
  json_t *run = json_object_get(shard, "run");
  const char *kind = string_at(run, "command");
  *job = (shard_job){.name = string_at(run, "name"),
                     .studies = json_is_true(json_object_get(run, "studies")),
                     .side = string_at(run, "side")};
  c->file =
      (hd_file){{string_at(shard, "file"), read_list(c, run, "changes")}, string_at(run, "text")};
  if (!kind || !c->file.bytes || !c->file.reading.name || !c->file.reading.changes ||
      !read_count(run, "seed", &job->seed) || !read_count(run, "trials", &job->trials) ||
      job->trials > HD_MAX_TRIALS)
    return false;
  c->file.reading.file_system = carried_files(c, shard);
  c->file.size = strlen(c->file.bytes);
  if (!read_config(c, string_at(run, "roles"), "roles.yaml", &c->file.reading.roles) ||
      !read_config(c, string_at(run, "travel"), "travel.yaml", &c->file.reading.tables))
    return false;
  if (!strcmp(kind, sim_command.name)) return job->trials > 0;
  c->file.reading.wanted = sweep_command.reads;
  job->ranges = read_list(c, run, "ranges");
  return !strcmp(kind, sweep_command.name) && job->ranges && *job->ranges;
}
