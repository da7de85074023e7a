/* A party is written whole or not at all, and one that is there changes only when asked to. */
#include "api/monsters/party.h"

#include "api/monsters/list.h"
#include "base/limits.h"
#include "base/words.h"
#include "document/data.h"
#include "document/source.h"
#include "import/import.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/parties.h"
#include "write/yaml.h"

#include <string.h>

typedef struct {
  hd_job *job;
  const char *name, *path;
  const hd_listing *there; /* or NULL */
  json_t *members, *given; /* as party.h describes them */
  hd_text text, before;    /* of its file */
  hd_text changes;         /* in words */
  const char *outcome, *backup;
} saver;

static void release_saver(void *data) {
  saver *s = data;
  json_decref(s->members);
  json_decref(s->given);
  hd_text_free(&s->text);
  hd_text_free(&s->before);
  hd_text_free(&s->changes);
}

/* Its name must not hide what a side's list means by those words already. */
static bool find_place(saver *s, hd_library *library) {
  hd_job *job = s->job;
  const char *slug = hd_monster_slug(&job->arena, s->name, &job->error), *plain = s->name;
  const hd_listing *monster = NULL;
  if (!slug || !hd_party_find(library, s->name, &s->there)) return false;
  if (s->there) {
    s->path = s->there->path;
    return true;
  }
  hd_take_count(&plain);
  hd_take_edition(&plain);
  if (!*slug || hd_may_hold_monsters(s->name) || strstr(s->name, " vs ") || strchr(s->name, '=') ||
      hd_looks_like_stats(s->name))
    return FAIL(job, "%s a name, such as \"Tuesday group\", and not '%.60s'",
                job->options[OPTION_PARTY] ? "⟦party⟧ takes" : "a party needs", s->name);
  if (!hd_library_find(library, plain, HD_OF_5E, false, &monster) ||
      (!monster && !hd_library_find(library, s->name, HD_OF_5E, false, &monster)))
    return false;
  if (monster || hd_is_character(plain) || hd_is_character(s->name))
    return FAIL(job, "'%.60s' means a %s already; give the party another name", s->name,
                monster ? "monster" : "character");
  s->path = hd_arena_printf(&job->arena, &job->error, "%s/" HD_PARTY_FOLDER "/%s.yaml",
                            job->file_system.library, slug);
  return s->path != NULL;
}

static const char *name_of(const json_t *member) {
  return json_string_value(json_object_get(member, "name"));
}

static void tell(saver *s, const char *name, const char *what) {
  hd_text_add(&s->changes, s->changes.length ? " " : "");
  hd_text_add_label(&s->changes, name);
  hd_text_printf(&s->changes, " %s.", what);
}

/* The first from `*place` on with that name; the length of the list if there is none. */
static bool seek(saver *s, const char *name, size_t *place) {
  hd_job *job = s->job;
  const char *wanted = hd_folded(&job->arena, name, &job->error);
  for (; wanted && *place < json_array_size(s->members); ++*place) {
    const char *its =
        hd_folded(&job->arena, name_of(json_array_get(s->members, *place)), &job->error);
    if (!its) return false;
    if (!strcmp(its, wanted)) break;
  }
  return wanted != NULL;
}

static bool drop(saver *s, const char *name) {
  size_t place = 0;
  if (!seek(s, name, &place)) return false;
  if (place < json_array_size(s->members)) {
    tell(s, name_of(json_array_get(s->members, place)), "has left");
    json_array_remove(s->members, place);
    return true;
  }
  hd_guess guess = {.typed = name};
  for (size_t i = 0; i < place; i++) {
    const char *its = name_of(json_array_get(s->members, i));
    hd_guess_offer(&guess, its, its);
  }
  return guess.best
             ? FAIL(s->job, "no member is called '%.60s'; the nearest is '%.60s'", name, guess.best)
             : FAIL(s->job, "no member is called '%.60s'", name);
}

/* Each newcomer takes the place of one who was there and has its name, or else joins. */
static bool merge(saver *s) {
  for (size_t i = 0; i < json_array_size(s->given); i++) {
    json_t *member = json_array_get(s->given, i);
    size_t place = 0;
    for (;; place++) {
      if (!seek(s, name_of(member), &place)) return false;
      if (!json_object_get(json_array_get(s->members, place), "new")) break;
    }
    bool joins = place == json_array_size(s->members);
    tell(s, name_of(member), joins ? "has joined" : "is replaced");
    if (json_object_set(member, "new", json_true()) ||
        (joins ? json_array_append(s->members, member) : json_array_set(s->members, place, member)))
      return HD_FAIL_MEMORY(&s->job->error);
  }
  return true;
}

static bool update(saver *s, hd_library *library) {
  hd_job *job = s->job;
  if (!s->there) {
    hd_guess guess = {.typed = hd_monster_slug(&job->arena, s->name, &job->error)};
    if (!guess.typed) return false;
    for (const hd_listing *each = library->parties; each; each = each->next)
      hd_guess_offer(&guess, each->name, each->name);
    return FAIL(job, "no party is called '%.60s'%s%.60s%s", s->name,
                guess.best ? "; the nearest is '" : "", guess.best ? guess.best : "",
                guess.best ? "'" : "");
  }
  const hd_node *side = hd_party_open(library, s->there, &job->arena);
  if (!side || !hd_add_members(job, side, s->members)) return false;
  for (const char **name = job->lists[OPTION_DROP]; *name; name++)
    if (!drop(s, *name)) return false;
  return merge(s);
}

/* It is read back, so that nothing is kept that would not open. */
static bool compose(saver *s) {
  hd_job *job = s->job;
  if (!json_array_size(s->members))
    return FAIL(job, "that would leave nobody; to be rid of the party, delete %.400s", s->path);
  hd_text_add(&s->text, "# A party of hitdice's library. Its members have the fields of any "
                        "creature, and may be edited.\nname: ");
  hd_json_string(&(hd_json){&s->text}, NULL, s->name);
  hd_text_add(&s->text, "\ncreatures:\n");
  for (size_t i = 0; i < json_array_size(s->members); i++)
    hd_yaml_stats(&s->text, json_object_get(json_array_get(s->members, i), "fields"));
  if (s->text.failed || s->changes.failed) return HD_FAIL_MEMORY(&job->error);
  const hd_source *source =
      hd_source_decode(&job->arena, s->path, s->text.data, s->text.length, &job->error);
  const hd_node *root = source ? hd_document_read(&job->arena, source, &job->error) : NULL;
  job->encounter = root ? hd_read_party(job, hd_data_at(root, "creatures")) : NULL;
  return job->encounter != NULL;
}

static bool store(saver *s, bool may_change) {
  hd_job *job = s->job;
  const hd_host_calls *host = &job->context->host;
  s->outcome = "added";
  if (s->there) {
    if (!hd_read_path(job->context, s->path, HD_MAX_FILE_BYTES, &s->before, &job->error))
      return false;
    s->outcome = "same";
    if (s->before.length == s->text.length && !memcmp(s->before.data, s->text.data, s->text.length))
      return true;
    if (!may_change && !job->options[OPTION_PARTY])
      return FAIL(job, "your library has another of that name (⟦force⟧ replaces it)");
    if (!may_change)
      return FAIL(job,
                  "your library has a party called '%.60s' already; ⟦update⟧ adds these to it, in "
                  "place of any of the same name, and ⟦force⟧ replaces it whole",
                  s->name);
    s->outcome = job->options[OPTION_FORCE] ? "replaced" : "updated";
    s->backup = hd_arena_printf(&job->arena, &job->error, "%s.old", s->path);
    if (!s->backup || !host->write(host->user, s->backup, hd_text_string(&s->before),
                                   s->before.length, true, &job->error))
      return false;
  }
  return host->write(host->user, s->path, s->text.data, s->text.length, s->there != NULL,
                     &job->error);
}

static void add_path(hd_text *text, const char *words, const char *path) {
  hd_text_add(text, words);
  hd_text_add_visible(text, path, strlen(path));
  hd_text_add(text, "\n");
}

static bool render_party(hd_job *job, void *data, hd_output *out) {
  const saver *s = data;
  hd_monster party = {job->encounter, "library"};
  if (out->format == HD_FORMAT_JSON) {
    hd_json_open(&out->json, NULL, "{");
    hd_json_string(&out->json, "party", s->name);
    hd_json_string(&out->json, "outcome", s->outcome);
    hd_json_monsters(&out->json, &party, 1);
    hd_json_string(&out->json, "path", s->path);
    hd_json_string(&out->json, "library", job->file_system.library);
    hd_json_close(&out->json, "}");
    return true;
  }
  hd_text line = {0};
  bool same = s->there && !s->backup;
  hd_text_add_label(&line, s->name);
  hd_text_printf(&line, " is %s. %s", same ? "there already, and the same" : s->outcome,
                 same ? "" : hd_text_string(&s->changes));
  hd_flush_paragraph(&out->page, 0, &line);
  hd_text_add(out->text, "\n");
  hd_report_party(&out->page, job->encounter);
  add_path(out->text, "\nIts file is ", s->path);
  if (s->backup) add_path(out->text, "What it was before is in ", s->backup);
  return true;
}

static saver *new_saver(hd_job *job, const char *name) {
  saver *s = hd_owned(job, sizeof *s, release_saver);
  if (!s) return NULL;
  *s = (saver){job, name, .members = json_array(), .given = json_array()};
  return (s->members && s->given) || HD_FAIL_MEMORY(&job->error) ? s : NULL;
}

const char *hd_import_party_file(hd_job *job, const char *name, const hd_source *source) {
  saver *s = source ? new_saver(job, name) : NULL;
  hd_library library = {&job->arena, &job->file_system, &job->error};
  bool ok = s && find_place(s, &library) && hd_add_members_of_file(job, source, s->members) &&
            (json_array_size(s->members) || FAIL(job, "it has no members")) && compose(s) &&
            store(s, job->options[OPTION_FORCE]);
  hd_encounter_free(job->encounter);
  job->encounter = NULL;
  return ok ? s->outcome : NULL;
}

bool hd_import_party(hd_job *job) {
  saver *s = new_saver(job, job->options[OPTION_PARTY]);
  if (!s) return false;
  hd_library library = {&job->arena, &job->file_system, &job->error};
  bool updates = job->options[OPTION_UPDATE] || job->options[OPTION_DROP];
  if (updates && job->options[OPTION_FORCE])
    return FAIL(job, "⟦force⟧ replaces the whole party, so it cannot go with ⟦update⟧ or ⟦drop⟧");
  return find_place(s, &library) && hd_gather_members(job, updates ? s->given : s->members) &&
         (!updates || update(s, &library)) && compose(s) &&
         store(s, updates || job->options[OPTION_FORCE]) && hd_give_report(job, render_party, s);
}
