/* From a side's list as people write it to a record for each entry. */
#include "read/catalogue/monsters.h"

#include "base/limits.h"
#include "base/words.h"
#include "import/import.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/creature_file.h"
#include "read/catalogue/parties.h"
#include "read/catalogue/template.h"

#include <string.h>

enum { MOST_INCLUDES = 200 };

typedef struct {
  hd_reader *r;
  hd_node_list entries;
  int depth;
} lister;

static const hd_node *record_of(hd_reader *r, const char *key, const char *text, hd_place at) {
  const hd_node blank = {HD_MAPPING, .at = at, .text = ""};
  return hd_setting_key(r, &blank, key, hd_scalar(&r->scratch, text, strlen(text), at, r->error));
}

const char *hd_included_path(hd_reader *r, const hd_node *name) {
  const char *from = name->at.source ? name->at.source->name : "", *slash = strrchr(from, '/');
  int folder = slash && *name->text != '/' ? (int)(slash + 1 - from) : 0;
  return hd_arena_printf(r->arena, r->error, "%.*s%s", folder, from,
                         strcmp(name->text, "-") ? name->text : "./-");
}

static bool count_include(hd_reader *r, hd_place at) {
  return ++r->includes <= MOST_INCLUDES ||
         HD_FAIL_LIMIT(r->error, at,
                       "too many files are included: the limit is %d; does one include itself?",
                       MOST_INCLUDES);
}

const hd_source *hd_included_source(hd_reader *r, const hd_node *name) {
  const hd_file_system *file_system = r->library.file_system;
  if (name->kind != HD_SCALAR || !file_system) {
    hd_error_set(r->error, HD_BAD_INPUT, name->at,
                 file_system ? "include takes the name of one file" HD_WORDING(
                                   ", as in include: party.yaml", "")
                             : "no other file can be read here; paste in what it holds");
    return NULL;
  }
  if (!count_include(r, name->at)) return NULL;
  const char *path = hd_included_path(r, name);
  hd_error inner;
  const hd_source *source =
      path ? hd_file_system_source(r->arena, file_system, path, &inner) : NULL;
  if (path && !source && inner.line) *r->error = inner;
  if (path && !source && !inner.line)
    hd_error_set(r->error, inner.status, name->at, "%s", inner.message);
  if (source && (r->included_bytes += strlen(source->text)) > HD_MAX_FILE_BYTES) {
    hd_error_set(r->error, HD_LIMIT, name->at,
                 "the included files are too large: the limit is 32 MiB in all");
    return NULL;
  }
  return source;
}

static const hd_node *included(hd_reader *r, const hd_node *name) {
  const hd_source *source = hd_included_source(r, name);
  const hd_import_warning *warning = NULL;
  const hd_node *root = source ? hd_creature_file_read(&r->library, source, &warning) : NULL;
  for (; root && warning; warning = warning->next)
    if (!hd_note_add(r, HD_WARNING, name->at, "In an included file", "%s", warning->text))
      return NULL;
  if (root && hd_gives(root, "sides")) {
    hd_error_set(r->error, HD_BAD_INPUT, name->at,
                 "%.200s is a whole encounter; a file to include holds just a list of creatures",
                 source->name);
    return NULL;
  }
  if (root && hd_gives(root, "party")) root = hd_data_at(root, "party");
  return root && hd_guess_edition(r, root) ? root : NULL;
}

const hd_node *hd_with_included(hd_reader *r, const hd_node *side) {
  const hd_node *name = hd_data_at(side, "include");
  if (name->kind == HD_EMPTY) return side;
  const hd_node *root = included(r, name);
  const hd_node *own = root ? hd_omitting(r, side, (const char *[]){"include", NULL}) : NULL;
  if (!own) return NULL;
  bool has_options = hd_gives(root, "creatures");
  const hd_node *lists[] = {has_options ? hd_data_at(root, "creatures") : root,
                            hd_data_at(own, "creatures")};
  hd_node_list all = {r};
  for (int i = 0; i < 2; i++)
    for (size_t j = 0; j < hd_list_count(lists[i]); j++)
      hd_node_list_add(&all, hd_list_item(lists[i], j));
  own = hd_setting_key(r, own, "creatures", hd_node_list_close(&all, HD_LIST, name->at));
  return has_options ? hd_overlay(r, own, hd_omitting(r, root, (const char *[]){"name", NULL}))
                     : own;
}

static void add_entry(lister *l, const hd_node *node);

static void add_included(lister *l, const hd_node *node) {
  const hd_node *root = NULL;
  if (node->count > 2)
    hd_error_set(
        l->r->error, HD_BAD_INPUT, node->at,
        "in a list, include stands alone" HD_WORDING("; to change its creatures, use --set", ""));
  else if (hd_check_nesting(++l->depth, node->at, l->r->error))
    root = included(l->r, node->items[1]);
  if (root && hd_gives(root, "creatures") && root->count > 2) {
    hd_error_set(l->r->error, HD_BAD_INPUT, node->at,
                 "that file has options for a side, so include it as one: Party: {include: FILE}");
    root = NULL;
  }
  if (root && hd_gives(root, "creatures")) root = hd_data_at(root, "creatures");
  l->entries.failed |= !root;
  for (size_t i = 0; root && i < hd_list_count(root); i++) add_entry(l, hd_list_item(root, i));
  l->depth--;
}

/* False if no party has that name. */
static bool add_party(lister *l, const char *name, hd_place at) {
  hd_reader *r = l->r;
  const hd_listing *party = NULL;
  l->entries.failed |= !hd_party_find(&r->library, name, &party);
  if (!party) return l->entries.failed;
  const hd_node *members = hd_check_nesting(++l->depth, at, r->error) && count_include(r, at)
                               ? hd_party_open(&r->library, party, r->arena)
                               : NULL;
  l->entries.failed |= !members || !hd_guess_edition(r, members);
  if (members && !r->preset_is_named)
    r->seems_old |=
        hd_is_key(hd_data_at(members->items[0], "edition")->text, hd_edition_names[HD_OF_OLD]);
  for (size_t i = 0; members && i < members->count; i++) add_entry(l, members->items[i]);
  l->depth--;
  return true;
}

static void add_pasted(lister *l, const hd_node *node) {
  const hd_node *all = hd_pasted(l->r, hd_data_at(node, "stats"));
  l->entries.failed |= !all;
  for (size_t i = 0; all && i < all->count; i++)
    hd_node_list_add(&l->entries, hd_setting_key(l->r, node, "stats", all->items[i]));
}

/* "2 fighters 3" or "2 fighter 3". Without a level, a plural is a monster if there is one: mages.
 */
static const char *character_in(hd_reader *r, const char *text) {
  size_t length = hd_without_number(text);
  while (length && text[length - 1] == ' ') length--;
  if (hd_is_character(text)) return text;
  const hd_listing *monster = NULL;
  if (!length || (text[length - 1] | 0x20) != 's' ||
      (!text[length] &&
       (!hd_library_find(&r->library, text, HD_OF_5E, false, &monster) || monster)))
    return NULL;
  bool ves = length > 3 && !strncmp(text + length - 3, "ves", 3);
  text = hd_arena_printf(&r->scratch, r->error, "%.*s%s%s", (int)length - (ves ? 3 : 1), text,
                         ves ? "f" : "", text + length);
  return text && hd_is_character(text) ? text : NULL;
}

/* The length of the dice in "2d4 goblins", or 0. */
static size_t dice_before(const char *text) {
  size_t digits = strspn(text, "0123456789"), length = strspn(text, "0123456789dD+-");
  return (text[digits] | 0x20) == 'd' && hd_is_digit(text[digits + 1]) && text[length] == ' '
             ? length
             : 0;
}

static void add_named(lister *l, const char *text, hd_place at) {
  hd_reader *r = l->r;
  if (add_party(l, text, at)) return;
  size_t dice = dice_before(text);
  const hd_node *number = dice ? hd_scalar(&r->scratch, text, dice, at, r->error) : NULL;
  const char *rest = text = hd_skip_space(text + dice);
  int32_t count = hd_year_of(rest) && hd_is_character(rest) ? -1 : hd_take_count(&rest);
  const char *character = !r->old_school && hd_means_the_mage(text) ? NULL : character_in(r, rest);
  const hd_node *node =
      record_of(r, character ? "character" : "monster", character ? character : text, at);
  if (dice) node = hd_setting_key(r, node, "count", number);
  hd_node_list_add(&l->entries, character && !dice ? hd_with_count(r, node, count, at) : node);
}

static bool is_one_name(hd_reader *r, const char *text) {
  const hd_listing *found = NULL;
  if (hd_party_find(&r->library, text, &found) && found) return true;
  hd_take_count(&text);
  return hd_library_find(&r->library, text, HD_OF_5E, false, &found) && found;
}

/* A line is split into names, unless the whole is one: "Rat, Giant". */
static void add_line(lister *l, const hd_node *line) {
  const char *text = line->text;
  bool whole = !strpbrk(text + dice_before(text), ",;+") && !strstr(text, " and ");
  if (whole || is_one_name(l->r, text)) {
    add_named(l, text, line->at);
    return;
  }
  for (const char *at = text; *at && !l->entries.failed;) {
    size_t length = hd_next_name(&at), dice = dice_before(at);
    if (dice > length) length = dice + hd_next_name(&(const char *){at + dice}) + 1;
    const char *part = hd_trimmed(&l->r->scratch, at, length, l->r->error);
    l->entries.failed |= !part;
    if (part && *part) add_named(l, part, hd_place_after(line->at, text, (size_t)(at - text)));
    at += length + (at[length] != '\0');
  }
}

/* Empty if it is none. To YAML, an unquoted "Ogre: AC 5, HD 4+1" is a record with one key. */
static const char *stat_line_in(hd_reader *r, const hd_node *node) {
  if (node->kind == HD_SCALAR) return hd_looks_like_stats(node->text) ? node->text : "";
  if (node->kind != HD_MAPPING || node->count != 2 ||
      hd_field_find(&hd_creature_fields, node->items[0]->text) >= 0 ||
      !hd_looks_like_stats(node->items[1]->text))
    return "";
  return hd_arena_printf(&r->scratch, r->error, "%s: %s", node->items[0]->text,
                         node->items[1]->text);
}

static void add_entry(lister *l, const hd_node *node) {
  if (node->kind == HD_EMPTY || l->entries.failed) return;
  const char *line = stat_line_in(l->r, node);
  if (!line || *line) node = line ? record_of(l->r, "stats", line, node->at) : NULL;
  if (node && node->kind == HD_LIST)
    hd_error_set(l->r->error, HD_BAD_INPUT, node->at,
                 "expected a creature, as in {name: Orc, ac: 13, hp: 7, damage: 1d8}; if this is "
                 "no side, check the indentation");
  if (!node || node->kind == HD_LIST)
    l->entries.failed = true;
  else if (node->kind == HD_SCALAR)
    add_line(l, node);
  else if (hd_gives(node, "include"))
    add_included(l, node);
  else if (hd_gives(node, "stats") && !hd_data_at(node, "stats")->made &&
           !hd_gives(node, "monster"))
    add_pasted(l, node);
  else
    hd_node_list_add(&l->entries, node);
}

const hd_node *hd_creature_list(hd_reader *r, const hd_node *list) {
  lister l = {r, {r}};
  for (size_t i = 0; i < hd_list_count(list); i++) add_entry(&l, hd_list_item(list, i));
  return hd_node_list_close(&l.entries, HD_LIST, list->at);
}
