/* Which edition a file is of, guessed before it is read, since that decides what its names mean. */
#include "read/catalogue/monsters.h"

#include "base/words.h"
#include "import/import.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/creature_file.h"
#include "read/catalogue/template.h"

#include <string.h>

typedef struct {
  hd_reader *r;
  bool old_figures; /* such as thac0, which people also set against 5e characters */
  bool old_by_name; /* a stat line, or "classic fighter 3" */
  bool character;   /* one that is 5e unless the preset is old-school */
  bool fifth, revised;
  int files;
  bool out_of_memory;
} signs;

enum { MOST_FILES = 8 };

int hd_year_of(const char *title) {
  title = hd_skip_space(title);
  if (hd_take_word(&title, "2024 ")) return 2024;
  return hd_take_word(&title, "2014 ") || hd_take_word(&title, "5e ") ? 2014 : 0;
}

void hd_heed_character(hd_reader *r, const hd_node *creature) {
  r->has_fifth_character |= hd_is_fifth_edition(creature);
  r->revised |= (!r->preset_is_named || r->may_revise) &&
                hd_year_of(hd_data_at(creature, "character")->text) == 2024;
}

static void look_at_name(const char *text, signs *seen) {
  if (hd_means_the_mage(text)) return;
  if (!hd_year_of(text)) hd_take_count(&text);
  seen->revised |= hd_year_of(text) == 2024 && hd_is_character(text);
  hd_edition named = hd_edition_of_title(text);
  seen->old_by_name |= named == HD_OF_OLD;
  seen->fifth |= named == HD_OF_5E;
  seen->character |= !named && hd_is_character(text);
}

static void look_at_line(const char *line, signs *seen) {
  if (strstr(line, "to hit") || strstr(line, "Attack Roll")) {
    seen->fifth = true;
    return;
  }
  if (hd_looks_like_stats(line)) {
    seen->old_by_name = true;
    return;
  }
  while (*line) {
    char part[80] = {0};
    size_t length = hd_next_name(&line);
    memcpy(part, line, length < sizeof part ? length : sizeof part - 1);
    line += length + (line[length] != '\0');
    look_at_name(part, seen);
  }
}

static bool holds_creatures(const char *key) {
  static const char *const keys[] = {"sides", "creatures", "party", "fight", "character", "stats"};
  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
    if (hd_is_key(key, keys[i])) return true;
  return false;
}

/* The stat blocks of a file count as pasted ones do, for the creatures before it too. A file that
 * cannot be read is reported when its turn comes. */
static void look_at_file(const hd_node *name, signs *seen) {
  hd_reader *r = seen->r;
  if (name->kind != HD_SCALAR || !r->library.file_system || hd_is_named_as_yaml(name->text) ||
      ++seen->files > MOST_FILES)
    return;
  hd_arena arena = {0};
  hd_error why = {0};
  hd_library library = {&arena, r->library.file_system, &why};
  const char *path = hd_included_path(r, name);
  const hd_source *source =
      path ? hd_file_system_source(&arena, library.file_system, path, &why) : NULL;
  const hd_node *list = source ? hd_creature_file_read(&library, source, NULL) : NULL;
  for (size_t i = 0; list && list->kind == HD_LIST && i < list->count; i++) {
    const hd_node *stats = hd_data_at(list->items[i], "stats");
    bool old = hd_is_key(hd_data_at(stats, "edition")->text, hd_edition_names[HD_OF_OLD]);
    seen->old_by_name |= stats->made && old;
    seen->fifth |= stats->made && !old;
  }
  seen->out_of_memory |= !path || (!list && why.status == HD_NO_MEMORY);
  hd_arena_free(&arena);
}

static void look_at_fields(const hd_node *node, signs *seen) {
  const char *dice = hd_data_at(node, "hd")->text;
  bool old = hd_gives(node, "thac0") || hd_gives(node, "dac") || hd_gives(node, "class") ||
             (*dice && !strpbrk(dice, "dD"));
  if (!hd_gives(node, "monster")) seen->old_figures |= old;
  seen->fifth |= (hd_gives(node, "cr") || hd_gives(node, "challenge")) && !old &&
                 !hd_is_key(hd_data_at(node, "edition")->text, hd_edition_names[HD_OF_OLD]);
  look_at_file(hd_data_at(node, "include"), seen);
  const char *monster = hd_data_at(node, "monster")->text;
  seen->old_by_name |= hd_take_edition(&monster) == HD_OF_OLD;
}

/* Text counts only where a creature belongs: elsewhere "Fighter" is just a name. */
static void look_at(const hd_node *node, const char *key, signs *seen) {
  if (node->kind == HD_SCALAR && holds_creatures(key)) look_at_line(node->text, seen);
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++)
    look_at(node->items[i], key, seen);
  if (node->kind != HD_MAPPING) return;
  look_at_fields(node, seen);
  /* To YAML, an unquoted "Ogre: AC 5, HD 4+1" is a record with one key. */
  bool of_lines =
      hd_is_key(key, "sides") || (holds_creatures(key) && node->count == 2 &&
                                  hd_field_find(&hd_creature_fields, node->items[0]->text) < 0);
  for (size_t i = 0; i < node->count; i += 2)
    look_at(node->items[i + 1], of_lines ? "creatures" : node->items[i]->text, seen);
}

bool hd_guess_edition(hd_reader *r, const hd_node *root) {
  signs seen = {r};
  if (r->preset_is_named) return true;
  look_at(root, root->kind == HD_LIST ? "creatures" : "", &seen);
  r->revised |= seen.revised;
  r->old_school |= seen.old_by_name && !seen.fifth;
  r->seems_old |= seen.old_figures && !seen.character && !seen.fifth;
  return !seen.out_of_memory || HD_FAIL_MEMORY(r->error);
}
