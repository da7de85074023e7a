/* Gathering monsters from text, files and folders. */
#include "api/monsters/list.h"

#include "api/backup/backup.h"
#include "base/words.h"
#include "document/source.h"

#include <stdio.h>
#include <string.h>

enum { DEEPEST_FOLDER = 16, MOST_SKIPPED_NAMED = 100 };

static void release_monsters(void *all) { hd_monster_list_free(all); }

hd_monster_list *hd_begin_monsters(hd_job *job) {
  hd_monster_list *all = hd_owned(job, sizeof *all, release_monsters);
  if (!all) return NULL;
  *all = (hd_monster_list){&job->arena, .error = &job->error,
                           .command_line = job->context->host.command_hints};
  return hd_begin_reading(job, "monster", &all->reading) ? all : NULL;
}

bool hd_gather_text(hd_monster_list *all, const char *text) {
  const hd_source *source = hd_source_decode(all->arena, "", text, strlen(text), all->error);
  return source && hd_monster_list_import(all, source, NULL);
}

/* The list's arena is the job's. */
static const hd_source *sibling_of(hd_import *import, const hd_source *of, const char *name) {
  hd_arena *arena = import->arena;
  _Static_assert(offsetof(hd_job, arena) == 0, "a job is found from its arena");
  hd_error ignored;
  const char *slash = strrchr(of->name, '/');
  const char *path = hd_arena_printf(arena, &ignored, "%.*s%s",
                                     slash ? (int)(slash + 1 - of->name) : 0, of->name, name);
  return path ? hd_load_source((hd_job *)arena, path, &ignored) : NULL;
}

bool hd_may_hold_monsters(const char *name) {
  static const char *const endings[] = {".json", ".yaml", ".yml", ".md", ".markdown",
                                        ".txt",  ".csv",  ".tsv", ".db"};
  const char *dot = strrchr(name, '.');
  for (size_t i = 0; dot && i < sizeof endings / sizeof *endings; i++)
    if (hd_is_key(dot, endings[i])) return true;
  return false;
}

static bool gather_backup(hd_job *job, hd_monster_list *all, const hd_source *whole) {
  hd_backup *backup = hd_backup_read(&job->arena, whole, &job->error);
  if (!backup) return false;
  backup->next = all->backups;
  all->backups = backup;
  for (const hd_backup_file *file = backup->files; file < backup->files + backup->count; file++) {
    if (!hd_backup_file_is(file, "monster")) continue;
    const hd_source *source = hd_source_in_backup(job, backup, file);
    if (source && hd_monster_list_import(all, source, NULL)) continue;
    hd_error why = job->error;
    if (!hd_monster_list_skip(all, file->name, &why)) return false;
  }
  return true;
}

/* Open5e's actions and traits are read with the creatures beside them, so they are not skipped. */
static bool is_read_with_another(const hd_job *job, const char *path) {
  const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
  if (strcmp(name, "CreatureAction.json") != 0 && strcmp(name, "CreatureTrait.json") != 0)
    return false;
  char creatures[4096];
  snprintf(creatures, sizeof creatures, "%.*sCreature.json", (int)(name - path), path);
  return hd_kind_of_path(job->context, creatures) == HD_PATH_FILE;
}

static bool gather_file(hd_job *job, hd_monster_list *all, const char *path, bool alone) {
  if (!alone && is_read_with_another(job, path)) return true;
  const hd_source *source = hd_load_source_or_backup(job, path);
  if (source && (hd_is_backup(source->text) ? gather_backup(job, all, source)
                                            : hd_monster_list_import(all, source, sibling_of)))
    return true;
  hd_error why = job->error;
  return !alone && hd_monster_list_skip(all, all->command_line ? "" : path, &why);
}

/* Links to folders are not followed, since they may go round. */
static bool gather_folder(hd_job *job, hd_monster_list *all, const char *folder, int depth) {
  hd_text text = {0};
  job->file_system.list(&job->file_system, folder, &text);
  char *names = hd_text_keep(&text, &job->arena, &job->error);
  if (depth > DEEPEST_FOLDER)
    return FAIL_LIMIT(job, "%.400s is too deep: the limit is %d folders", folder, DEEPEST_FOLDER);
  for (char *end = NULL; names && (end = strchr(names, '\n')); names = end + 1) {
    *end = '\0';
    bool slashed = folder[strlen(folder) - 1] == '/';
    const char *path =
        hd_arena_printf(&job->arena, &job->error, "%s%s%s", folder, slashed ? "" : "/", names);
    if (!path) return false;
    hd_path_kind kind = hd_kind_of_path(job->context, path);
    if (kind == HD_PATH_FOLDER && !gather_folder(job, all, path, depth + 1)) return false;
    /* A broken link is read too, so that it is named among the skipped. */
    bool file = (kind == HD_PATH_FILE || kind == HD_PATH_NONE) && hd_may_hold_monsters(names);
    if (file && !gather_file(job, all, path, false)) return false;
  }
  return names != NULL;
}

bool hd_gather_monsters(hd_job *job, hd_monster_list *all) {
  const char *text = job->options[OPTION_TEXT];
  bool ok = !text || hd_gather_text(all, text), alone = !text && job->counts[OPTION_FILES] == 1;
  for (const char **path = job->lists[OPTION_FILES]; ok && *path; path++) {
    hd_path_kind kind = hd_kind_of_path(job->context, *path);
    bool folder = **path && (kind == HD_PATH_FOLDER || kind == HD_PATH_FOLDER_LINK);
    ok = folder ? gather_folder(job, all, *path, 0) : gather_file(job, all, *path, alone);
  }
  return ok;
}

bool hd_notify_skipped(hd_job *job, const hd_monster_list *all) {
  for (const hd_import_warning *each = all->warnings; each; each = each->next)
    hd_warn(job, each->at, each->text);
  size_t told = 0;
  for (const hd_monster_entry *each = all->first; each; each = each->next) {
    if (each->encounter) continue;
    if (!all->kept && all->skipped == 1 && !all->backups) return FAIL(job, "%s", each->fault);
    if (told++ < MOST_SKIPPED_NAMED) hd_notify(job, "skipped", "skipped %s", each->fault);
  }
  if (told > MOST_SKIPPED_NAMED)
    hd_notify(job, "skipped", "skipped %zu more" HD_WORDING("; --json lists them all", ""),
              told - MOST_SKIPPED_NAMED);
  return all->kept || all->backups || FAIL(job, "no monster could be read");
}

void hd_json_monster_list(hd_json *json, const hd_monster_list *all, const hd_monster *monsters,
                          size_t count) {
  hd_json_monsters(json, monsters, count);
  hd_json_open(json, "skipped", "[");
  for (const hd_monster_entry *each = all->first; each; each = each->next) {
    if (each->encounter) continue;
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", each->name);
    hd_json_string(json, "error", each->fault);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "warnings", "[");
  for (const hd_import_warning *each = all->warnings; each; each = each->next) {
    hd_error placed = hd_placed(each->at, "", each->text);
    json->text->failed |= placed.status == HD_NO_MEMORY;
    hd_json_string(json, NULL, placed.message);
  }
  hd_json_close(json, "]");
}
