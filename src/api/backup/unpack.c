/* unpack: listing a backup's files, or writing them to a folder. */
#include "api/backup/backup.h"

#include "report/output/table.h"

#include <string.h>

typedef enum { LISTED, WRITTEN, REPLACED, SAME, KEPT, OUTCOME_COUNT } outcome;

static const struct {
  const char *key, *words;
} outcomes[OUTCOME_COUNT] = {[LISTED] = {"listed"},
                             [WRITTEN] = {"written", "written"},
                             [REPLACED] = {"replaced", "replaced"},
                             [SAME] = {"same", "there already, and the same"},
                             [KEPT] = {"kept", "not written, since another file is there"}};

typedef struct {
  const hd_backup *backup;
  const char *folder;
  outcome *results; /* of each file */
} unpacking;

/* A link to a folder could lead out of the target. */
static bool check_for_links(hd_job *job, const char *path, size_t from) {
  for (const char *slash = path + from; (slash = strchr(slash + 1, '/'));) {
    const char *folder = hd_arena_copy(&job->arena, path, (size_t)(slash - path), &job->error);
    if (!folder) return false;
    if (hd_kind_of_path(job->context, folder) == HD_PATH_FOLDER_LINK)
      return FAIL(job, "%.400s is a link to another folder; unpack into a new one", folder);
  }
  return true;
}

static bool write_file(hd_job *job, const char *folder, const hd_backup_file *file,
                       outcome *result) {
  const hd_host_calls *host = &job->context->host;
  const char *path = hd_arena_printf(&job->arena, &job->error, "%s/%s", folder, file->path);
  if (!path || !check_for_links(job, path, strlen(folder))) return false;
  size_t size = strlen(file->text);
  hd_path_kind kind = hd_kind_of_path(job->context, path);
  *result = !kind                                                 ? WRITTEN
            : kind != HD_PATH_FILE                                ? KEPT
            : hd_path_holds(job->context, path, file->text, size) ? SAME
            : job->options[OPTION_FORCE]                          ? REPLACED
                                                                  : KEPT;
  if (*result == KEPT)
    hd_notify(job, "skipped", "%.400s is left as it is, since it differs (⟦force⟧ replaces it).",
              path);
  return *result > REPLACED ||
         host->write(host->user, path, file->text, size, *result == REPLACED, &job->error);
}

static void add_json(const unpacking *u, hd_json *json) {
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "folder", u->folder);
  hd_json_open(json, "files", "[");
  for (size_t i = 0; i < u->backup->count; i++) {
    const hd_backup_file *file = &u->backup->files[i];
    hd_json_open_named(json, NULL, file->name);
    hd_json_string(json, "kind", file->kind);
    hd_json_string(json, "path", file->path);
    hd_json_flag(json, "binned", file->binned);
    hd_json_string(json, "outcome", outcomes[u->results[i]].key);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_close(json, "}");
}

static void add_label(hd_table *table, const char *words, const char *after) {
  hd_text cell = {0};
  hd_text_add_label(&cell, words);
  hd_text_add(&cell, after);
  hd_flush_cell(table, &cell);
}

/* A bestiary would bury the rest, so monsters are only counted. */
static void add_listing(const hd_backup *backup, hd_output *out) {
  hd_table table = hd_headed_table("l", "kind|name|path");
  int64_t monsters = 0;
  for (const hd_backup_file *file = backup->files; file < backup->files + backup->count; file++) {
    if (!strcmp(file->kind, "monster")) {
      monsters += !file->binned;
      continue;
    }
    add_label(&table, file->kind, file->binned ? ", in the bin" : "");
    add_label(&table, file->name, "");
    add_label(&table, file->path, "");
    hd_end_row(&table);
  }
  hd_table_print(&table, &out->page);
  if (monsters)
    hd_text_printf(out->text, "  and %s monster%s%s\n", hd_grouped(monsters).text,
                   monsters == 1 ? "" : "s",
                   out->page.command_line ? ", which hitdice monster BACKUP lists" : "");
}

static void add_outcomes(const unpacking *u, hd_text *text) {
  for (outcome result = WRITTEN; result < OUTCOME_COUNT; result++) {
    int64_t count = 0;
    for (size_t i = 0; i < u->backup->count; i++) count += u->results[i] == result;
    if (count) hd_text_printf(text, "%s %s.\n", hd_grouped(count).text, outcomes[result].words);
  }
  hd_text_add(text, "They are in ");
  hd_text_add_label(text, u->folder);
  hd_text_add(text, "\n");
}

static bool render_unpacking(hd_job *job, void *data, hd_output *out) {
  const unpacking *u = data;
  (void)job;
  if (out->format == HD_FORMAT_JSON) {
    add_json(u, &out->json);
    return true;
  }
  add_listing(u->backup, out);
  hd_text_add(out->text, "\n");
  if (u->folder) add_outcomes(u, out->text);
  if (!out->page.command_line) return true;
  hd_text_add(out->text,
              u->folder ? "To play a campaign:            hitdice play FOLDER/PATH\n"
                        : "To run one:                    hitdice sim BACKUP/PATH (or journey)\n"
                          "To get them as files, to play: hitdice unpack BACKUP FOLDER\n");
  hd_text_add(out->text, "To use its monsters by name:   hitdice import BACKUP\n");
  return true;
}

static bool run_unpack(hd_job *job) {
  const char *folder = job->options[OPTION_FOLDER];
  if (!hd_option_needed(job, OPTION_FILE)) return false;
  if (!folder && job->options[OPTION_FORCE]) return FAIL(job, "name a folder to write to");
  if (folder && (!*folder || !job->context->host.write))
    return FAIL(job, "there is nowhere to write the files");
  const hd_source *source = hd_load_source_or_backup(job, job->options[OPTION_FILE]);
  const hd_backup *backup = source ? hd_backup_read(&job->arena, source, &job->error) : NULL;
  unpacking *u = backup ? NEW(job, unpacking, 1) : NULL;
  if (!u) return false;
  *u = (unpacking){backup, folder, NEW(job, outcome, backup->count)};
  if (!u->results) return false;
  for (size_t i = 0; folder && i < backup->count; i++)
    if (!write_file(job, folder, &backup->files[i], &u->results[i])) return false;
  return hd_give_report(job, render_unpacking, u);
}

DEFINE_JOB(unpack, "unpack", AS_TEXT_OR_JSON, NULL, TAKES(FILE) | TAKES(FOLDER) | TAKES(FORCE),
           run_unpack)
