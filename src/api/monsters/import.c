/* import: writing monsters into the user's library. */
#include "api/monsters/list.h"

#include "api/backup/backup.h"
#include "api/monsters/party.h"
#include "base/map.h"
#include "write/yaml.h"

#include <string.h>

enum { MOST_NAMED = 8 };

typedef enum { ADDED, REPLACED, SAME, KEPT, REPEATED, NAMELESS, OUTCOME_COUNT } outcome;

static const struct {
  const char *key, *words;
  bool writes, stored; /* `stored`: the library has it afterwards */
} outcomes[OUTCOME_COUNT] = {
    [ADDED] = {"added", "added", true, true},
    [REPLACED] = {"replaced", "replaced", true, true},
    [SAME] = {"same", "there already, and the same", false, true},
    [KEPT] = {"kept",
              "not imported, since the library has another of that name (⟦force⟧ replaces it)"},
    [REPEATED] = {"repeated", "not imported, since an earlier one here has that name"},
    [NAMELESS] = {"nameless", "not imported, for want of a name"}};

typedef struct kept_party {
  struct kept_party *next;
  const char *name, *outcome;
} kept_party;

typedef struct {
  hd_job *job;
  hd_map paths; /* that this run has met */
  hd_text names[OUTCOME_COUNT];
  size_t counts[OUTCOME_COUNT];
  hd_library library;
  hd_text hiders; /* those that hide a built-in monster that is better understood */
  hd_monster_list *all;
  hd_monster *stored;
  const char **stored_paths;
  size_t stored_count, with_gaps;
  kept_party *parties; /* of backups */
} importer;

/* A library holds kinds, so a pasted line's count and hit points for each are left behind. */
static void write_entry(hd_text *text, const hd_monster_entry *entry) {
  json_t *stats = json_copy(entry->stats);
  json_object_del(stats, "count");
  if (json_is_array(json_object_get(stats, "hp")) && json_object_get(stats, "hd"))
    json_object_del(stats, "hp");
  text->failed |= !stats;
  hd_text_add(
      text,
      "# A monster of hitdice's library. It has the fields of any creature, and may be edited.\n");
  hd_yaml_stats(text, stats);
  json_decref(stats);
}

static bool check_hiding(importer *m, const hd_monster_entry *entry, hd_edition edition) {
  const hd_node *own = hd_node_of_json(&m->job->arena, entry->stats, HD_NOWHERE, &m->job->error);
  bool hides = false;
  if (!own || !hd_library_hides_better(&m->library, entry->name, edition, own, &hides))
    return false;
  if (hides)
    hd_text_printf(&m->hiders, "%s%s", m->hiders.length ? "; " : "",
                   entry->encounter->creatures->name.label);
  return !m->hiders.failed || HD_FAIL_MEMORY(&m->job->error);
}

static bool store(importer *m, const hd_monster_entry *entry, outcome *result) {
  hd_job *job = m->job;
  const hd_host_calls *host = &job->context->host;
  const hd_encounter *encounter = entry->encounter;
  hd_edition edition = encounter->creatures->rating.edition;
  if (!edition)
    edition =
        hd_rule_number(&encounter->rules, HD_RULE_PRESET) == HD_CLASSIC ? HD_OF_OLD : HD_OF_5E;
  const char *slug = hd_monster_slug(&job->arena, entry->name, &job->error);
  const char *path =
      slug ? hd_arena_printf(&job->arena, &job->error, "%s/%s/%s.yaml", job->file_system.library,
                             hd_edition_names[edition], slug)
           : NULL;
  hd_entry *met = path ? hd_map_entry(&m->paths, path, strlen(path), &job->error) : NULL;
  if (!met) return false;
  hd_text text = {0};
  write_entry(&text, entry);
  *result = !*slug                                                                  ? NAMELESS
            : !hd_kind_of_path(job->context, path)                                  ? ADDED
            : hd_path_holds(job->context, path, hd_text_string(&text), text.length) ? SAME
            : met->index                                                            ? REPEATED
            : job->options[OPTION_FORCE]                                            ? REPLACED
                                                                                    : KEPT;
  met->index++;
  m->stored_paths[m->stored_count] = path;
  bool ok = (!text.failed || HD_FAIL_MEMORY(&job->error)) &&
            (!outcomes[*result].writes || host->write(host->user, path, text.data, text.length,
                                                      *result == REPLACED, &job->error)) &&
            (!outcomes[*result].stored || check_hiding(m, entry, edition));
  hd_text_free(&text);
  return ok;
}

static void note(importer *m, outcome result, const hd_monster_entry *entry) {
  size_t before = m->counts[result]++;
  if (before < MOST_NAMED && result != NAMELESS)
    hd_text_printf(&m->names[result], "%s%s", before ? "; " : ": ",
                   entry->encounter->creatures->name.label);
}

/* "3 added: Orc; Ogre; Rat." NULL if memory has run out. */
static const char *summary_of(importer *m, outcome result) {
  int64_t count = (int64_t)m->counts[result];
  hd_text line = {.failed = m->names[result].failed};
  hd_text_printf(&line, "%s %s%s", hd_grouped(count).text, outcomes[result].words,
                 hd_text_string(&m->names[result]));
  if (count > MOST_NAMED && result != NAMELESS)
    hd_text_printf(&line, "; and %s more", hd_grouped(count - MOST_NAMED).text);
  hd_text_add(&line, ".");
  return hd_text_keep(&line, &m->job->arena, &m->job->error);
}

static void add_parties(const kept_party *parties, hd_output *out) {
  if (out->format == HD_FORMAT_JSON) {
    hd_json_open(&out->json, "parties", "[");
    for (const kept_party *each = parties; each; each = each->next) {
      hd_json_open_named(&out->json, NULL, each->name);
      hd_json_string(&out->json, "outcome", each->outcome);
      hd_json_close(&out->json, "}");
    }
    hd_json_close(&out->json, "]");
    return;
  }
  for (const kept_party *each = parties; each; each = each->next) {
    hd_text line = {0};
    hd_text_add(&line, "The party ");
    hd_text_add_label(&line, each->name);
    bool same = !strcmp(each->outcome, outcomes[SAME].key);
    hd_text_printf(&line, " is %s.", same ? outcomes[SAME].words : each->outcome);
    hd_flush_paragraph(&out->page, 0, &line);
  }
  hd_add_paragraph(&out->page, 0,
                   "Only a backup's monsters and parties go in the library" HD_WORDING(
                       "; hitdice unpack lists the rest", "") ".");
}

static bool render_import(hd_job *job, void *data, hd_output *out) {
  importer *m = data;
  const char *library = job->file_system.library;
  if (out->format == HD_FORMAT_JSON) {
    hd_json_open(&out->json, NULL, "{");
    hd_json_monster_list(&out->json, m->all, m->stored, m->stored_count);
    hd_json_open(&out->json, "paths", "[");
    for (size_t i = 0; i < m->stored_count; i++)
      for (int32_t k = 0; k < hd_monster_entries(m->stored[i].encounter); k++)
        hd_json_string(&out->json, NULL, m->stored_paths[i]);
    hd_json_close(&out->json, "]");
    for (outcome result = 0; result < OUTCOME_COUNT; result++)
      hd_json_unsigned(&out->json, outcomes[result].key, m->counts[result]);
    if (m->all->backups) add_parties(m->parties, out);
    hd_json_string(&out->json, "library", library);
    hd_json_close(&out->json, "}");
    return true;
  }
  for (outcome result = 0; result < OUTCOME_COUNT; result++) {
    if (!m->counts[result] || !outcomes[result].stored) continue;
    const char *summary = summary_of(m, result);
    if (!summary) return false;
    hd_add_paragraph(&out->page, 0, summary);
  }
  if (m->with_gaps)
    hd_text_printf(out->text, "Something is not modelled in %s of them%s.\n",
                   hd_grouped((int64_t)m->with_gaps).text,
                   out->page.command_line ? "; hitdice monster NAME says what" : "");
  if (m->all->backups) add_parties(m->parties, out);
  hd_text_add(out->text, "Your library is ");
  hd_text_add_visible(out->text, library, strlen(library));
  hd_text_add(out->text, "\n");
  return true;
}

static bool warn_of_hiders(importer *m) {
  hd_job *job = m->job;
  if (!m->hiders.length) return true;
  hd_import_warning *warning = NEW(job, hd_import_warning, 1);
  if (!warning) return false;
  warning->text = hd_arena_printf(&job->arena, &job->error,
                                  "these hide a built-in monster that is better understood; to use "
                                  "that, delete their files from your library: %s.",
                                  hd_text_string(&m->hiders));
  if (!warning->text) return false;
  hd_notify(job, "warning", "%s", warning->text);
  hd_monster_list_warn(m->all, warning);
  return true;
}

/* After the monsters, which may be among their members. One that is refused spoils no other. */
static bool store_parties(importer *m, const hd_backup *backup) {
  hd_job *job = m->job;
  if (!hd_mount_backup(job, backup, false)) return false;
  for (const hd_backup_file *file = backup->files; file < backup->files + backup->count; file++) {
    if (!hd_backup_file_is(file, "party")) continue;
    const char *how = hd_import_party_file(job, file->name, hd_source_in_backup(job, backup, file));
    hd_error why = job->error;
    if (!how && why.status != HD_BAD_INPUT && why.status != HD_LIMIT) return false;
    const char *label = hd_label_of(&job->arena, file->name, &job->error);
    kept_party *kept = label ? NEW(job, kept_party, 1) : NULL;
    if (!kept) return false;
    *kept = (kept_party){m->parties, file->name, how};
    if (how)
      m->parties = kept;
    else
      hd_notify(job, "skipped", "skipped the party %.80s: %.*s", label,
                (int)strcspn(why.message, "\n"), why.message);
  }
  return true;
}

/* The text tells what was done even if a later one could not be written. */
static bool store_all(importer *m) {
  hd_job *job = m->job;
  m->stored = NEW(job, hd_monster, m->all->kept);
  m->stored_paths = NEW(job, const char *, m->all->kept);
  bool ok = m->stored && m->stored_paths;
  for (const hd_monster_entry *each = m->all->first; ok && each; each = each->next) {
    outcome result = ADDED;
    if (!each->encounter || !(ok = store(m, each, &result))) continue;
    note(m, result, each);
    if (!outcomes[result].stored) continue;
    m->stored[m->stored_count++] = (hd_monster){each->encounter, "library"};
    m->with_gaps += each->encounter->creatures->unmodelled != NULL;
  }
  for (outcome result = 0; result < OUTCOME_COUNT; result++) {
    if (!m->counts[result] || outcomes[result].stored) continue;
    const char *summary = summary_of(m, result);
    if (!summary) return false;
    hd_notify(job, "skipped", "%s", summary);
  }
  for (const hd_backup *each = m->all->backups; ok && each; each = each->next)
    ok = store_parties(m, each);
  ok = ok && warn_of_hiders(m) &&
       (m->counts[NAMELESS] < m->all->kept || m->all->backups ||
        FAIL(job, "a monster needs a name to be imported; put one before its stat line"));
  if (ok || !EXPECTS(job, JSON)) hd_give_report(job, render_import, m);
  return ok;
}

static void release_importer(void *data) {
  importer *m = data;
  for (outcome result = 0; result < OUTCOME_COUNT; result++) hd_text_free(&m->names[result]);
  hd_text_free(&m->hiders);
}

static bool run_import(hd_job *job) {
  const char *const *given = job->options;
  if (!given[OPTION_PARTY] && (given[OPTION_UPDATE] || given[OPTION_DROP] || given[OPTION_SIDE]))
    return FAIL(job, "⟦update⟧, ⟦drop⟧ and ⟦side⟧ are for a party; name it with ⟦party⟧");
  if (!given[OPTION_TEXT] && !given[OPTION_DROP] && !given[OPTION_FILES])
    return job->context->host.command_hints
               ? FAIL(job, "import needs FILE..., as in: hitdice import examples/monsters.txt")
               : hd_option_needed(job, OPTION_FILES);
  if (!job->file_system.library || !job->context->host.write)
    return FAIL(job,
                "there is nowhere for a library" HD_WORDING("; set HOME or XDG_DATA_HOME", ""));
  if (given[OPTION_PARTY]) return hd_import_party(job);
  importer *m = hd_owned(job, sizeof *m, release_importer);
  if (!m) return false;
  *m = (importer){job,
                  {&job->arena},
                  .library = {&job->arena, NULL, &job->error},
                  .all = hd_begin_monsters(job)};
  return m->all && hd_gather_monsters(job, m->all) && hd_notify_skipped(job, m->all) &&
         store_all(m);
}

DEFINE_JOB(import, "import", AS_TEXT_OR_JSON, NULL,
           TAKES(FILES) | TAKES(TEXT) | TAKES(FORCE) | TAKES(PARTY) | TAKES(SIDE) | TAKES(UPDATE) |
               TAKES(DROP),
           run_import)
