/* A job's encounter: from text, a file or two sides, and with the user's settings. */
#include "api/job.h"

#include "base/limits.h"
#include "base/words.h"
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

/* A side is a file to include, or creatures. */
static bool names_a_file(const hd_job *job, const char *side) {
  hd_path_kind kind = hd_kind_of_path(job->context, side);
  bool file = kind == HD_PATH_FILE || kind == HD_PATH_OTHER;
  for (const char *const *ending = WORDS(".yaml", ".yml", ".json", ".txt", ".md", ".csv"); *ending;
       ending++)
    file |= strstr(side, *ending) != NULL;
  return file;
}

/* Each has a line, which an error can quote. */
static void add_side(const hd_job *job, hd_text *text, const char *name, const char *side) {
  bool file = names_a_file(job, side);
  hd_text_printf(text, "  %s: %s", name, file ? "{include: " : "");
  hd_json_string(&(hd_json){text}, NULL, side);
  hd_text_add(text, file ? "}\n" : "\n");
}

/* `foes` may be NULL. */
static bool write_sides(hd_job *job, const char *party, const char *foes) {
  const char *title = foes ? job->options[OPTION_TITLE] : party;
  if (!title) title = hd_arena_printf(&job->arena, &job->error, "%s vs %s", party, foes);
  if (!title || !hd_begin_reading(job, "", &job->file.reading)) return false;
  hd_text text = {0};
  hd_text_add(&text, "name: ");
  hd_json_string(&(hd_json){&text}, NULL, strlen(title) > HD_LINE_WIDTH ? "Party vs Foes" : title);
  hd_text_add(&text, "\nsides:\n");
  add_side(job, &text, "Party", party);
  if (foes) add_side(job, &text, "Foes", foes);
  return keep_bytes(job, &text, &job->file);
}

static bool load_text_or_file(hd_job *job, const char *path) {
  const char *text = job->options[OPTION_TEXT];
  if (!text) return hd_load_file(job, path, &job->file);
  job->file = (hd_file){.bytes = text, .size = strlen(text)};
  return hd_begin_reading(job, path ? path : "", &job->file.reading);
}

/* Whether the file has more than creatures, so that it cannot simply be included as a side. */
static bool has_a_setting(hd_job *job, const char *path, bool *has) {
  hd_error why = {0};
  const hd_source *source = hd_load_source(job, path, &why);
  const hd_node *root = source ? hd_document_read(&job->arena, source, &why) : NULL;
  *has = root && (hd_gives(root, "sides") || (hd_gives(root, "party") && hd_gives(root, "rules")));
  return root || why.status != HD_NO_MEMORY || HD_FAIL_MEMORY(&job->error);
}

bool hd_load_party(hd_job *job) {
  const char *const *given = job->options, *foes = given[OPTION_FOES];
  const char *party = given[OPTION_PARTY] ? given[OPTION_PARTY] : given[OPTION_FILE];
  if (!given[OPTION_PARTY] == !(given[OPTION_FILE] || given[OPTION_TEXT]))
    return FAIL_AS(job, party ? NULL : "missing_option", "%s needs either ⟦party⟧ or %s",
                   job->kind->info.name, HD_WORDING("a file", "⟦text⟧ or ⟦file⟧"));
  bool whole = !given[OPTION_PARTY];
  if (!given[OPTION_TEXT] && hd_kind_of_path(job->context, party) == HD_PATH_FILE &&
      !has_a_setting(job, party, &whole))
    return false;
  if (!whole) return write_sides(job, party, foes);
  if (!load_text_or_file(job, party)) return false;
  if (!foes) return true;
  if (given[OPTION_SHARD]) return FAIL(job, "for ⟦shard⟧, write the foes into the file");
  if (!*hd_skip_space(foes)) return FAIL(job, "⟦foes⟧ takes creatures, such as 2 ogres");
  const hd_node *side = hd_named_node(job, "", foes);
  job->file.reading.foes =
      names_a_file(job, foes) ? MAPPING(job, WORD(job, "include"), side) : side;
  return job->file.reading.foes != NULL;
}

bool hd_load_input(hd_job *job) {
  const char *const *given = job->options;
  bool sides = given[OPTION_PARTY] || given[OPTION_TITLE];
  bool source = given[OPTION_FILE] || given[OPTION_TEXT];
  if (source ? sides : !sides && !given[OPTION_FOES])
    return FAIL_AS(job, sides ? NULL : "missing_option", "%s needs either ⟦text⟧ or ⟦file⟧%s",
                   job->kind->info.name,
                   hd_kind_takes(job->kind, OPTION_FOES) ? ", or else ⟦party⟧ and ⟦foes⟧" : "");
  if (source && !given[OPTION_FOES]) return load_text_or_file(job, given[OPTION_FILE]);
  return (source || hd_option_needed(job, OPTION_PARTY)) && hd_option_needed(job, OPTION_FOES) &&
         hd_load_party(job);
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
