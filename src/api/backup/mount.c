/* Reading a backup as if it were a folder, as in backup.json/ambush.yaml. */
#include "api/backup/backup.h"

#include "base/limits.h"
#include "base/words.h"
#include "document/source.h"

#include <string.h>

enum { MOST_BACKUP_BYTES = 512 << 20 };

const hd_source *hd_load_source_or_backup(hd_job *job, const char *path) {
  hd_text bytes = {0};
  bool ok = hd_read_path(job->context, path, HD_MAX_FILE_BYTES, &bytes, &job->error);
  bool large = ok && bytes.length > HD_MAX_FILE_BYTES && hd_is_backup(hd_text_string(&bytes));
  if (large) {
    hd_text_clear(&bytes);
    ok = hd_read_path(job->context, path, MOST_BACKUP_BYTES, &bytes, &job->error) &&
         (bytes.length <= MOST_BACKUP_BYTES ||
          FAIL_LIMIT(job, "%.400s is too large: the limit for a backup is 512 MiB", path));
  }
  hd_source *source = !ok     ? NULL
                      : large ? NEW(job, hd_source, 1)
                              : hd_source_decode(&job->arena, path, hd_text_string(&bytes),
                                                 bytes.length, &job->error);
  if (source && large) *source = (hd_source){path, hd_text_keep(&bytes, &job->arena, &job->error)};
  hd_text_free(&bytes);
  return source && source->text ? source : NULL;
}

static const char *path_in(hd_job *job, const hd_backup *backup, const hd_backup_file *file) {
  return hd_arena_printf(&job->arena, &job->error, "%s/%s", backup->name, file->path);
}

const hd_source *hd_source_in_backup(hd_job *job, const hd_backup *backup,
                                     const hd_backup_file *file) {
  const char *path = path_in(job, backup, file);
  return path ? hd_source_decode(&job->arena, path, file->text, strlen(file->text), &job->error)
              : NULL;
}

static void release_context(void *context) { hd_context_free(*(hd_context **)context); }

bool hd_mount_backup(hd_job *job, const hd_backup *backup, bool as_library) {
  hd_host_calls host = job->context->host;
  if (as_library)
    host.library = hd_arena_printf(&job->arena, &job->error, "%s/monsters", backup->name);
  hd_context **inner =
      host.library || !as_library ? hd_owned(job, sizeof(hd_context *), release_context) : NULL;
  if (!inner) return false;
  *inner = hd_context_new(&host);
  if (!*inner) return HD_FAIL_MEMORY(&job->error);
  for (const hd_backup_file *file = backup->files; file < backup->files + backup->count; file++) {
    const char *path = path_in(job, backup, file);
    if (!path || !hd_context_add_file(*inner, path, file->text, strlen(file->text)))
      return HD_FAIL_MEMORY(&job->error);
  }
  job->context = *inner;
  job->file_system = hd_file_system_of(*inner);
  return true;
}

/* By its path, or else by its name if only one has that. */
static const hd_backup_file *find_file(hd_job *job, const hd_backup *backup, const char *wanted) {
  const hd_backup_file *named = NULL;
  size_t namesakes = 0;
  hd_guess guess = {.typed = wanted};
  for (const hd_backup_file *file = backup->files; file < backup->files + backup->count; file++) {
    if (!strcmp(file->path, wanted)) return file;
    if (file->binned || hd_backup_file_is(file, "monster")) continue;
    hd_guess_offer(&guess, file->path, file->path);
    hd_guess_offer(&guess, file->name, file->path);
    if (hd_is_key(file->name, wanted) && !namesakes++) named = file;
  }
  if (namesakes == 1) return named;
  const char *example = named ? named->path : guess.best;
  hd_error_set(&job->error, HD_BAD_INPUT, HD_NOWHERE,
               "%.200s has %s called '%.80s'%s%.200s" HD_WORDING("; hitdice unpack lists them", ""),
               backup->name, named ? "several things" : "nothing", wanted,
               !example ? ""
               : named  ? ", such as "
                        : "; the nearest is ",
               example ? example : "");
  return NULL;
}

bool hd_enter_backup(hd_job *job) {
  const char *path = job->options[OPTION_FILE];
  if (!path || job->options[OPTION_TEXT] || hd_kind_of_path(job->context, path)) return true;
  for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    const char *outer = hd_arena_copy(&job->arena, path, (size_t)(slash - path), &job->error);
    if (!outer) return false;
    if (hd_kind_of_path(job->context, outer) != HD_PATH_FILE) continue;
    const hd_source *source = hd_load_source_or_backup(job, outer);
    if (source && !hd_is_backup(source->text)) break;
    const hd_backup *backup = source ? hd_backup_read(&job->arena, source, &job->error) : NULL;
    const hd_backup_file *file = backup ? find_file(job, backup, slash + 1) : NULL;
    job->options[OPTION_FILE] = file ? path_in(job, backup, file) : NULL;
    return job->options[OPTION_FILE] && hd_mount_backup(job, backup, true);
  }
  return true;
}

bool hd_explain_backup(hd_job *job) {
  const hd_file *file = &job->file;
  if (job->error.status == HD_NO_MEMORY || !file->bytes || !hd_is_backup(file->bytes)) return false;
  const char *path = job->options[OPTION_TEXT] ? NULL : job->options[OPTION_FILE];
  if (!path || hd_kind_of_path(job->context, path) != HD_PATH_FILE)
    return FAIL(job, "this is a backup of a whole library" HD_WORDING("; give it as a file", ""));
  const hd_source *source = hd_load_source_or_backup(job, path);
  const hd_backup *backup = source ? hd_backup_read(&job->arena, source, &job->error) : NULL;
  if (!backup) return false;
  const char *kind = job->kind->reads == HD_A_JOURNEY ? "journey" : "encounter";
  for (const hd_backup_file *each = backup->files; each < backup->files + backup->count; each++)
    if (hd_backup_file_is(each, kind))
      return FAIL(
          job,
          "this is a backup of a whole library; name one %s in it, as in %.200s/%.200s" HD_WORDING(
              " (hitdice unpack lists them all)", ""),
          kind, path, each->path);
  return FAIL(job,
              "this is a backup of a library that has no %s" HD_WORDING(
                  "; hitdice unpack lists what it holds", ""),
              kind);
}
