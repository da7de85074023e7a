/* The other files that a sharded run has read: those included, and the library's. Each shard
 * carries them, so that merge needs none. */
#include "api/studies/shard.h"

#include "base/map.h"
#include "base/threads.h"
#include "document/source.h"

#include <assert.h>
#include <string.h>

typedef struct {
  hd_file_system real;
  hd_mutex lock; /* a sweep reads on many threads */
  hd_arena arena;
  hd_map texts;
} recorder;

static bool read_and_record(const hd_file_system *file_system, const char *path, hd_text *bytes,
                            hd_error *error) {
  recorder *r = file_system->context;
  if (!r->real.read(&r->real, path, bytes, error)) return false;
  hd_lock(&r->lock);
  hd_entry *entry = hd_map_entry(&r->texts, path, strlen(path), error);
  if (entry && !entry->constant)
    entry->constant =
        hd_source_decode(&r->arena, path, hd_text_string(bytes), bytes->length, error);
  bool ok = entry && entry->constant;
  hd_unlock(&r->lock);
  return ok;
}

static void list_real(const hd_file_system *file_system, const char *folder, hd_text *names) {
  const recorder *r = file_system->context;
  r->real.list(&r->real, folder, names);
}

static void release_recorder(void *r) { hd_arena_free(&((recorder *)r)->arena); }

bool hd_record_files(hd_job *job) {
  recorder *r = hd_owned(job, sizeof *r, release_recorder);
  if (!r) return false;
  *r = (recorder){job->file_system, HD_UNLOCKED};
  r->texts.arena = &r->arena;
  job->file_system = (hd_file_system){read_and_record, list_real, r->real.library, r};
  return true;
}

uint64_t hd_write_carried_files(hd_job *job, hd_json *json) {
  const recorder *r = job->file_system.context;
  uint64_t sum = 0;
  assert(job->file_system.read == read_and_record);
  if (!r->texts.count) return 0;
  hd_json_string(json, "library", job->file_system.library);
  hd_json_open(json, "files", "[");
  for (const hd_entry *entry = r->texts.first; entry; entry = entry->next) {
    const hd_source *source = entry->constant;
    sum += hd_hash_text(0, source->text);
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "path", source->name);
    hd_json_string(json, "text", source->text);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  return sum;
}

static const char *field_of(const hd_file_system *file_system, size_t index, const char *key) {
  const char *text =
      json_string_value(json_object_get(json_array_get(file_system->context, index), key));
  return text ? text : "";
}

static bool read_carried(const hd_file_system *file_system, const char *path, hd_text *bytes,
                         hd_error *error) {
  for (size_t i = 0; i < json_array_size(file_system->context); i++) {
    if (strcmp(field_of(file_system, i, "path"), path) != 0) continue;
    hd_text_add(bytes, field_of(file_system, i, "text"));
    return !bytes->failed || HD_FAIL_MEMORY(error);
  }
  return HD_FAIL(error, HD_NOWHERE, "the shards do not carry %.400s", path);
}

static void list_carried(const hd_file_system *file_system, const char *folder, hd_text *names) {
  size_t length = strlen(folder);
  for (size_t i = 0; i < json_array_size(file_system->context); i++) {
    const char *path = field_of(file_system, i, "path");
    if (!strncmp(path, folder, length) && path[length] == '/')
      hd_text_printf(names, "%s\n", path + length + 1);
  }
}

void hd_use_carried_files(hd_job *job, json_t *shard) {
  job->file_system = (hd_file_system){read_carried, list_carried,
                                      json_string_value(json_object_get(shard, "library")),
                                      json_object_get(shard, "files")};
  job->file.reading.file_system = &job->file_system;
}
