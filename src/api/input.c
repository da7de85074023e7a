/* A job's encounter: from text, a file or two sides, and with the user's settings. */
#include "api/job.h"

#include "base/limits.h"
#include "document/source.h"
#include "read/catalogue/template.h"
#include "read/journey/journey.h"

#include <string.h>

const hd_source *hd_load_source(hd_job *job, const char *path, hd_error *error) {
  hd_file_system unrecorded = hd_file_system_of(job->context); /* a shard has its own copy */
  return hd_file_system_source(&job->arena, &unrecorded, path, error);
}

bool hd_load_setting(hd_job *job, const char *name, const hd_source **source) {
  const char *folder = job->context->host.settings;
  if (!folder) return true;
  const char *path = hd_arena_printf(&job->arena, &job->error, "%s/%s.yaml", folder, name);
  if (!path || !hd_kind_of_path(job->context, path)) return path != NULL;
  *source = hd_load_source(job, path, &job->error);
  return *source != NULL;
}

bool hd_begin_reading(hd_job *job, const char *name, hd_reading *reading) {
  *reading = (hd_reading){name, job->lists[OPTION_SET], .wanted = job->kind->reads,
                          .file_system = &job->file_system};
  return hd_load_setting(job, "roles", &reading->roles) &&
         hd_load_setting(job, "travel", &reading->tables);
}

static bool keep_bytes(hd_job *job, hd_text *text, hd_file *file) {
  file->size = text->length;
  file->bytes = hd_text_keep(text, &job->arena, &job->error);
  return file->bytes != NULL;
}

bool hd_load_file(hd_job *job, const char *path, hd_file *file) {
  hd_text text = {0};
  if (hd_begin_reading(job, path, &file->reading) &&
      hd_read_path(job->context, path, HD_MAX_FILE_BYTES, &text, &job->error))
    return keep_bytes(job, &text, file);
  hd_text_free(&text);
  return false;
}

/* A side is a file to include, or creatures. Each has a line, which an error can quote. */
static void add_side(const hd_job *job, hd_text *text, const char *name, const char *side) {
  hd_path_kind kind = hd_kind_of_path(job->context, side);
  bool file = kind == HD_PATH_FILE || kind == HD_PATH_OTHER;
  for (const char *const *ending = WORDS(".yaml", ".yml", ".json", ".txt", ".md", ".csv"); *ending;
       ending++)
    file |= strstr(side, *ending) != NULL;
  hd_text_printf(text, "  %s: %s", name, file ? "{include: " : "");
  hd_json_string(&(hd_json){text}, NULL, side);
  hd_text_add(text, file ? "}\n" : "\n");
}

static bool write_two_sides(hd_job *job) {
  if (!hd_option_needed(job, OPTION_PARTY) || !hd_option_needed(job, OPTION_FOES)) return false;
  const char *party = job->options[OPTION_PARTY], *foes = job->options[OPTION_FOES];
  const char *title = job->options[OPTION_TITLE];
  if (!title) title = hd_arena_printf(&job->arena, &job->error, "%s vs %s", party, foes);
  if (!title) return false;
  hd_text text = {0};
  hd_text_add(&text, "name: ");
  hd_json_string(&(hd_json){&text}, NULL, strlen(title) > HD_LINE_WIDTH ? "Party vs Foes" : title);
  hd_text_add(&text, "\nsides:\n");
  add_side(job, &text, "Party", party);
  add_side(job, &text, "Foes", foes);
  return keep_bytes(job, &text, &job->file);
}

bool hd_load_input(hd_job *job) {
  const char *const *given = job->options, *path = given[OPTION_FILE], *text = given[OPTION_TEXT];
  bool sides = given[OPTION_PARTY] || given[OPTION_FOES] || given[OPTION_TITLE];
  if (sides == (path || text))
    return FAIL_AS(job, sides ? NULL : "missing_option", "%s needs either ⟦text⟧ or ⟦file⟧%s",
                   job->kind->info.name,
                   hd_kind_takes(job->kind, OPTION_FOES) ? ", or else ⟦party⟧ and ⟦foes⟧" : "");
  if (path && !text) return hd_load_file(job, path, &job->file);
  job->file = (hd_file){.bytes = text, .size = text ? strlen(text) : 0};
  return hd_begin_reading(job, path ? path : "", &job->file.reading) &&
         (text || write_two_sides(job));
}

const hd_node *hd_input_tree(hd_job *job) {
  hd_error ignored;
  const hd_file *file = &job->file;
  const hd_source *source =
      hd_source_decode(&job->arena, file->reading.name, file->bytes, file->size, &ignored);
  return source ? hd_document_read(&job->arena, source, &ignored) : NULL;
}

/* The code for a journey that was given as a fight, or the other way round; or NULL. */
static const char *mistaken_kind(hd_job *job) {
  const hd_node *root = hd_input_tree(job);
  if (root && job->kind->reads == HD_A_FIGHT && hd_is_a_journey(root)) return "is_journey";
  bool fight = root && hd_gives(root, "sides") && !hd_gives(root, "legs");
  return fight && job->kind->reads == HD_A_JOURNEY ? "is_fight" : NULL;
}

bool hd_load_encounter(hd_job *job) {
  const hd_file *file = &job->file;
  if (!hd_load_input(job)) return false;
  job->encounter = hd_encounter_of_bytes(&file->reading, file->bytes, file->size, &job->error);
  if (job->encounter)
    hd_notify_notes(job, job->encounter);
  else if (job->error.status == HD_BAD_INPUT)
    job->code = mistaken_kind(job);
  return job->encounter != NULL;
}

bool hd_build_encounter(hd_job *job, hd_reading reading, const hd_node *root) {
  reading.changes = job->lists[OPTION_SET];
  job->encounter = hd_encounter_of_tree(&reading, root, &job->error);
  if (job->encounter) hd_notify_warnings(job, job->encounter);
  return job->encounter != NULL;
}
