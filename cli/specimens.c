#include "specimens.h"

#include "base/limits.h"
#include "base/words.h"
#include "document/source.h"

#include <string.h>
#include <sys/stat.h>

enum { DEEPEST_FOLDER = 16, MOST_SKIPPED_NAMED = 100 };

bool begin_monster_list(call *c, hd_monster_list *all) {
  *all = (hd_monster_list){
      &c->arena, {"monster", c->changes, .file_system = file_system_of(c)}, &c->error};
  return all->reading.file_system && load_config(c, "roles", &all->reading.roles) &&
         load_config(c, "travel", &all->reading.tables);
}

static const hd_source *source_of(hd_arena *arena, const char *path, hd_error *error) {
  hd_text bytes = {0};
  const hd_source *source = read_file(path, HD_MAX_FILE_BYTES, &bytes, error)
                                ? hd_source_decode(arena, strcmp(path, "-") ? path : "<stdin>",
                                                   hd_text_string(&bytes), bytes.length, error)
                                : NULL;
  hd_text_free(&bytes);
  return source;
}

static const hd_source *sibling_of(hd_arena *arena, const hd_source *of, const char *name) {
  hd_error ignored;
  const char *slash = strrchr(of->name, '/');
  const char *path = hd_arena_printf(arena, &ignored, "%.*s%s",
                                     slash ? (int)(slash + 1 - of->name) : 0, of->name, name);
  return path ? source_of(arena, path, &ignored) : NULL;
}

static bool may_hold_monsters(const char *name) {
  static const char *const endings[] = {".json", ".yaml", ".yml", ".md", ".markdown",
                                        ".txt",  ".csv",  ".tsv", ".db"};
  const char *dot = strrchr(name, '.');
  for (size_t i = 0; dot && i < sizeof endings / sizeof *endings; i++)
    if (hd_is_key(dot, endings[i])) return true;
  return false;
}

static bool gather_file(call *c, hd_monster_list *all, const char *path, bool alone) {
  const hd_source *source = source_of(&c->arena, path, &c->error);
  if (source && hd_monster_list_import(all, source, sibling_of)) return true;
  hd_error why = c->error;
  return !alone && hd_monster_list_skip(all, "", &why);
}

/* Links to folders are not followed, since they may go round. */
static bool gather_folder(call *c, hd_monster_list *all, const char *folder, int depth) {
  hd_text text = {0};
  c->file_system.list(&c->file_system, folder, &text);
  char *names = hd_text_keep(&text, &c->arena, &c->error);
  if (depth > DEEPEST_FOLDER)
    return HD_FAIL_LIMIT(&c->error, HD_NOWHERE, "%.400s is too deep: the limit is %d folders",
                         folder, DEEPEST_FOLDER);
  for (char *end = NULL; names && (end = strchr(names, '\n')); names = end + 1) {
    *end = '\0';
    bool slashed = folder[strlen(folder) - 1] == '/';
    const char *path =
        hd_arena_printf(&c->arena, &c->error, "%s%s%s", folder, slashed ? "" : "/", names);
    struct stat about;
    if (!path) return false;
    if (!lstat(path, &about) && S_ISDIR(about.st_mode)) {
      if (!gather_folder(c, all, path, depth + 1)) return false;
    } else if (may_hold_monsters(names) && (stat(path, &about) != 0 || S_ISREG(about.st_mode)) &&
               !gather_file(c, all, path, false)) {
      return false;
    }
  }
  return names != NULL;
}

bool gather_monster_list(call *c, hd_monster_list *all, const char *path, bool alone) {
  struct stat about;
  bool folder = !stat(path, &about) && S_ISDIR(about.st_mode);
  return folder ? gather_folder(c, all, path, 0) : gather_file(c, all, path, alone);
}

/* With its place, and safe for a terminal. */
static const char *warning_text(call *c, const hd_import_warning *warning, const char *prefix) {
  const hd_source unquoted = {warning->at.source ? warning->at.source->name : "", ""};
  hd_place at = {*unquoted.name ? &unquoted : NULL, warning->at.line, warning->at.column};
  hd_error placed;
  hd_error_set(&placed, HD_OK, at, "%s%s", prefix, warning->text);
  const char *text = hd_arena_printf(&c->arena, &c->error, "%s", placed.message);
  c->out.failed |= !text || placed.status == HD_NO_MEMORY;
  return text ? text : "";
}

bool tell_skipped(call *c, const hd_monster_list *all) {
  for (const hd_import_warning *each = all->warnings; each; each = each->next)
    say("%s", warning_text(c, each, "warning: "));
  size_t told = 0;
  for (const hd_monster_entry *each = all->first; each; each = each->next) {
    if (each->encounter) continue;
    if (!all->kept && all->skipped == 1) return HD_FAIL(&c->error, HD_NOWHERE, "%s", each->fault);
    if (told++ < MOST_SKIPPED_NAMED) say("skipped %s", each->fault);
  }
  if (told > MOST_SKIPPED_NAMED)
    say("skipped %zu more; --json lists them all", told - MOST_SKIPPED_NAMED);
  return all->kept || HD_FAIL(&c->error, HD_NOWHERE, "no monster could be read");
}

void print_monster_list_json(call *c, const hd_monster_list *all, const hd_monster *monsters,
                             size_t count) {
  hd_json_monsters(&c->json, monsters, count);
  hd_json_open(&c->json, "skipped", "[");
  for (const hd_monster_entry *each = all->first; each; each = each->next) {
    if (each->encounter) continue;
    hd_json_open(&c->json, NULL, "{");
    hd_json_string(&c->json, "name", each->name);
    hd_json_string(&c->json, "error", each->fault);
    hd_json_close(&c->json, "}");
  }
  hd_json_close(&c->json, "]");
  hd_json_open(&c->json, "warnings", "[");
  for (const hd_import_warning *each = all->warnings; each; each = each->next)
    hd_json_string(&c->json, NULL, warning_text(c, each, ""));
  hd_json_close(&c->json, "]");
}
