#include "specimens.h"

#include "base/map.h"
#include "write/yaml.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NAMED = 8 };

typedef enum { ADDED, REPLACED, SAME, KEPT, REPEATED, NAMELESS, OUTCOME_COUNT } outcome;

typedef struct {
  call *c;
  hd_map paths; /* that this run has met */
  hd_text names[OUTCOME_COUNT];
  size_t counts[OUTCOME_COUNT];
  hd_library library;
  hd_text hiders; /* those that hide a built-in monster that is better understood */
} importer;

/* A library holds kinds, so a pasted line's count and hit points for each are left behind. */
static void write_entry(hd_text *text, const hd_monster_entry *monster_entry) {
  json_t *stats = json_copy(monster_entry->stats);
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

static bool is_as_it_is(const char *path, const hd_text *text) {
  hd_text there = {0};
  hd_error ignored;
  bool same = read_file(path, text->length, &there, &ignored) && there.length == text->length &&
              !memcmp(hd_text_string(&there), hd_text_string(text), text->length);
  hd_text_free(&there);
  return same;
}

static bool check_hiding(importer *m, const hd_monster_entry *monster_entry, hd_edition edition) {
  const hd_node *own =
      hd_node_of_json(&m->c->arena, monster_entry->stats, HD_NOWHERE, &m->c->error);
  bool hides = false;
  if (!own || !hd_library_hides_better(&m->library, monster_entry->name, edition, own, &hides))
    return false;
  if (hides)
    hd_text_printf(&m->hiders, "%s%s", m->hiders.length ? "; " : "",
                   monster_entry->encounter->creatures->name.label);
  return !m->hiders.failed || HD_FAIL_MEMORY(&m->c->error);
}

static bool store(importer *m, const hd_monster_entry *monster_entry, outcome *result) {
  call *c = m->c;
  const hd_encounter *encounter = monster_entry->encounter;
  hd_edition edition = encounter->creatures->rating.edition;
  if (!edition)
    edition =
        hd_rule_number(&encounter->rules, HD_RULE_PRESET) == HD_CLASSIC ? HD_OF_OLD : HD_OF_5E;
  const char *slug = hd_monster_slug(&c->arena, monster_entry->name, &c->error);
  const char *path = slug ? hd_arena_printf(&c->arena, &c->error, "%s/%s/%s.yaml",
                                            c->file_system.library, hd_edition_names[edition], slug)
                          : NULL;
  hd_entry *met = path ? hd_map_entry(&m->paths, path, strlen(path), &c->error) : NULL;
  if (!met) return false;
  hd_text text = {0};
  write_entry(&text, monster_entry);
  *result = !*slug                     ? NAMELESS
            : access(path, F_OK) != 0  ? ADDED
            : is_as_it_is(path, &text) ? SAME
            : met->index               ? REPEATED
            : c->options[OPTION_FORCE] ? REPLACED
                                       : KEPT;
  met->index++;
  bool ok = (!text.failed || HD_FAIL_MEMORY(&c->error)) &&
            (*result > REPLACED || put_in_place(c, path, &text, *result == REPLACED)) &&
            (*result > SAME || check_hiding(m, monster_entry, edition));
  hd_text_free(&text);
  return ok;
}

static void note(importer *m, outcome result, const hd_monster_entry *monster_entry) {
  size_t before = m->counts[result]++;
  if (before < MOST_NAMED && result != NAMELESS)
    hd_text_printf(&m->names[result], "%s%s", before ? "; " : ": ",
                   monster_entry->encounter->creatures->name.label);
}

static void tell(importer *m, size_t with_gaps) {
  static const char *const words[OUTCOME_COUNT] = {
      "added",
      "replaced",
      "there already, and the same",
      "not imported, since the library has another of that name (--force replaces it)",
      "not imported, since an earlier one here has that name",
      "not imported, for want of a name"};
  call *c = m->c;
  hd_text line = {0};
  for (outcome result = 0; result < OUTCOME_COUNT; result++) {
    if (!m->counts[result]) continue;
    hd_text_printf(&line, "%s %s%s", hd_grouped((int64_t)m->counts[result]).text, words[result],
                   hd_text_string(&m->names[result]));
    if (m->counts[result] > MOST_NAMED && result != NAMELESS)
      hd_text_printf(&line, "; and %s more",
                     hd_grouped((int64_t)m->counts[result] - MOST_NAMED).text);
    hd_text_add(&line, ".");
    c->out.failed |= line.failed || m->names[result].failed;
    if (result >= KEPT) say("%s", hd_text_string(&line));
    if (result < KEPT && !c->options[OPTION_JSON]) hd_flush_paragraph(&c->page, 0, &line);
    hd_text_free(&line);
  }
  if (c->options[OPTION_JSON]) return;
  if (with_gaps)
    hd_text_printf(&c->out,
                   "Something is not modelled in %s of them; hitdice monster NAME says what.\n",
                   hd_grouped((int64_t)with_gaps).text);
  hd_text_add(&c->out, "Your library is ");
  hd_text_add_visible(&c->out, c->file_system.library, strlen(c->file_system.library));
  hd_text_add(&c->out, "\n");
}

static bool warn_of_hiders(importer *m, hd_monster_list *all) {
  call *c = m->c;
  if (!m->hiders.length) return true;
  hd_import_warning *warning = HD_NEW(&c->arena, hd_import_warning, 1, &c->error);
  if (!warning) return false;
  warning->text = hd_arena_printf(&c->arena, &c->error,
                                  "these hide a built-in monster that is better understood; to use "
                                  "that, delete their files from your library: %s.",
                                  hd_text_string(&m->hiders));
  if (!warning->text) return false;
  say("warning: %s", warning->text);
  hd_monster_list_warn(all, warning);
  return true;
}

static bool store_all(importer *m, hd_monster_list *all) {
  static const char *const keys[OUTCOME_COUNT] = {"added", "replaced", "same",
                                                  "kept",  "repeated", "nameless"};
  call *c = m->c;
  hd_monster *stored = HD_NEW(&c->arena, hd_monster, all->kept, &c->error);
  size_t count = 0, with_gaps = 0;
  bool ok = stored != NULL;
  for (const hd_monster_entry *each = all->first; ok && each; each = each->next) {
    outcome result = ADDED;
    if (!each->encounter || !(ok = store(m, each, &result))) continue;
    note(m, result, each);
    if (result <= SAME) stored[count++] = (hd_monster){each->encounter, "library"};
    with_gaps += result <= SAME && each->encounter->creatures->unmodelled;
  }
  tell(m, with_gaps);
  ok = ok && warn_of_hiders(m, all);
  if (ok && m->counts[NAMELESS] == all->kept)
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "a monster needs a name to be imported; put one before its stat line");
  if (!ok || !c->options[OPTION_JSON]) return ok;
  hd_json_open(&c->json, NULL, "{");
  print_monster_list_json(c, all, stored, count);
  for (outcome result = 0; result < OUTCOME_COUNT; result++)
    hd_json_unsigned(&c->json, keys[result], m->counts[result]);
  hd_json_string(&c->json, "library", c->file_system.library);
  hd_json_close(&c->json, "}");
  return true;
}

static bool run_import(call *c) {
  hd_monster_list all = {0};
  importer m = {c, {&c->arena}, .library = {&c->arena, NULL, &c->error}};
  bool ok =
      begin_monster_list(c, &all) &&
      (c->file_system.library ||
       HD_FAIL(&c->error, HD_NOWHERE, "there is nowhere for a library; set HOME or XDG_DATA_HOME"));
  for (int i = 0; ok && i < c->operand_count; i++)
    ok = gather_monster_list(c, &all, c->operands[i], c->operand_count == 1);
  ok = ok && tell_skipped(c, &all) && store_all(&m, &all);
  for (outcome result = 0; result < OUTCOME_COUNT; result++) hd_text_free(&m.names[result]);
  hd_text_free(&m.hiders);
  hd_monster_list_free(&all);
  return ok;
}

const command import_command = {
    .name = "import",
    .operands = "FILE...",
    .summary = "add monsters to your own library",
    .details =
        "Reads the monsters in each FILE or folder, whatever its format, and keeps each as a "
        "YAML file in your library, where {monster: NAME} finds it first. An entry that "
        "cannot be read is named and skipped. Nothing is replaced without --force.",
    .example = "hitdice import examples/monsters.txt",
    .options = TAKES(FORCE),
    .fewest_operands = 1,
    .most_operands = INT32_MAX,
    .run = run_import,
};
