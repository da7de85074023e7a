/* Telling formats apart by their content. */
#include "import/formats/formats.h"

#include "base/words.h"
#include "import/characters/characters.h"
#include "import/old_school/old_school.h"
#include "import/phrases.h"

#include <string.h>

static const char no_creature[] =
    "this is no creature that hitdice knows; one needs a name, armour class and hit points or dice";

static bool import_record(hd_import *import, const hd_node *record) {
  return record->kind == HD_MAPPING &&
         (hd_import_native(import, record, true) || hd_import_foundry(import, record) ||
          hd_import_improved_initiative(import, record) || hd_import_open5e(import, record) ||
          hd_import_srd_api(import, record) || hd_import_5etools(import, record) ||
          hd_import_statblock(import, record) || hd_import_old_record(import, record) ||
          hd_import_native(import, record, false));
}

static bool read_printed(hd_import *import, const hd_source *source) {
  return hd_import_blocks(import, source) || hd_import_old_text(import, source);
}

/* A stat line among records. Unquoted, YAML makes a mapping of its name and the rest. */
static bool read_quoted(hd_import *import, const hd_node *node) {
  const char *text = node->text;
  if (node->kind == HD_MAPPING && node->count == 2 && !hd_has(node, "stats"))
    text = hd_sprintf(import, "%s: %s", node->items[0]->text, node->items[1]->text);
  if (!hd_looks_like_stats(text)) return false;
  hd_source *part = HD_IMPORT_NEW(import, hd_source, 1);
  if (!part) return true;
  *part = (hd_source){node->at.source->name, text, node->at.line - 1};
  return read_printed(import, part);
}

static bool read_tree(hd_import *import, const hd_node *node);

static void read_list(hd_import *import, const hd_node *list) {
  for (size_t i = 0; i < list->count && !import->failed; i++) {
    const hd_node *item = list->items[i];
    if (!read_tree(import, item) && !read_quoted(import, item))
      hd_import_skip(import, item->at, item->count ? hd_text_at(item, "name") : item->text, "%s",
                     no_creature);
  }
}

/* Improved Initiative's backups keep each creature as JSON within a string. */
static bool read_member(hd_import *import, const hd_node *key, const hd_node *value) {
  if (*value->text != '{') return read_tree(import, value);
  if (!strstr(key->text, "Creatures.") && !strstr(key->text, "StatBlocks.")) return false;
  const hd_node *inner =
      hd_read_part(import, value->at.source, value->text, value->at.line - 1, "");
  if (inner && !import_record(import, inner))
    hd_import_skip(import, value->at, hd_text_at(inner, "name"), "%s", no_creature);
  return true;
}

static bool is_wrapper(const hd_node *key, const hd_node *value) {
  return value->count && hd_is_label(key->text, WORDS_CREATURE_LIST_KEYS);
}

/* Of a mapping that has creatures under some keys, a member that gave none. */
static void name_member(hd_import *import, const hd_node *key, const hd_node *value, bool wraps) {
  if (hd_has(value, "ac|hp|hd|armor_class|hit_points|hit_dice") && !wraps)
    hd_import_skip(import, key->at, key->text, "%s", no_creature);
  else if (wraps ? is_wrapper(key, value)
                 : hd_has(value, "include|creatures|monster|0.name|0.monster") ||
                       (value->kind == HD_LIST && strchr(hd_text_at(value, "0"), ' ')))
    hd_import_warn(import, key->at, "no creature can be read under '%.*s'",
                   (int)hd_whole_characters(key->text, 60), key->text);
}

/* A record, a list, or a mapping that holds any of these, under whatever keys. False, having
 * gathered nothing, if no creature is in it. */
static bool read_tree(hd_import *import, const hd_node *node) {
  if (node->kind == HD_LIST) {
    if (hd_import_open5e_table(import, node)) return true;
    hd_imported *before = import->last;
    const char *format = import->format;
    import->format = NULL;
    read_list(import, node);
    if (import->format) return true;
    import->format = format;
    hd_import dropped = {.first = before ? before->next : import->first};
    hd_import_free(&dropped);
    *(before ? &before->next : &import->first) = NULL;
    import->last = before;
    return false;
  }
  if (node->kind != HD_MAPPING) return false;
  if (hd_import_beyond(import, node)) return true;
  bool wraps = false, found = false;
  for (size_t i = 0; i < node->count; i += 2)
    wraps |= is_wrapper(node->items[i], node->items[i + 1]);
  if (!wraps && import_record(import, node)) return true;
  if (!wraps && hd_has(node, "name") && !hd_has(node, "data|entries|statblock")) return false;
  bool *gave = HD_IMPORT_NEW(import, bool, node->count / 2);
  for (size_t i = 0; i < node->count && !import->failed; i += 2) {
    const hd_imported *before = import->last;
    const hd_node *key = node->items[i];
    if (wraps && !is_wrapper(key, node->items[i + 1])) continue;
    found |= gave[i / 2] = read_member(import, key, node->items[i + 1]);
    if (!wraps && import->last != before && import->last->stats && !*import->last->name) {
      import->last->name = key->text;
      hd_set_text(import, import->last->stats, "name", key->text);
    }
  }
  for (size_t i = 0; found && i < node->count && !import->failed; i += 2)
    if (!gave[i / 2]) name_member(import, node->items[i], node->items[i + 1], wraps);
  return found;
}

const hd_node *hd_read_part(hd_import *import, const hd_source *whole, const char *text,
                            int lines_before, const char *name) {
  hd_error why = {0};
  hd_source *part = HD_NEW(import->arena, hd_source, 1, &why);
  if (part) *part = (hd_source){whole->name, text, whole->lines_before + lines_before};
  const hd_node *root = part ? hd_document_read(import->arena, part, &why) : NULL;
  if (root) return root;
  import->failed |= why.status == HD_NO_MEMORY;
  if (!name) return NULL;
  /* The message starts with its own place, which is the better one. */
  hd_import_skip(import, HD_NOWHERE, name, "%.*s", (int)strcspn(why.message, "\n"), why.message);
  return NULL;
}

void hd_set_in_attack(hd_import *import, const char *name, const char *key, json_t *value) {
  const json_t *attacks = json_object_get(import->last ? import->last->stats : NULL, "attacks");
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    json_t *attack = json_array_get(attacks, i);
    const char *own = json_string_value(json_object_get(attack, "name"));
    if (own && hd_same_label(own, strcspn(own, "("), name, strcspn(name, "(")))
      hd_set(import, attack, key, json_incref(value));
  }
  json_decref(value);
}

/* Foundry's packs, and other files with a record to a line. */
static bool read_lines(hd_import *import, const hd_source *source) {
  const char *text = hd_skip_space(source->text), *end = strchr(text, '\n');
  if (*text != '{' || !end || end[-1] != '}' || *hd_skip_space(end) != '{') return false;
  int number = 0;
  for (text = source->text; *text && !import->failed; number++) {
    size_t length = strcspn(text, "\n");
    const char *line = hd_slice(import, text, length);
    const hd_node *record = *line ? hd_read_part(import, source, line, number, "") : NULL;
    if (record && !hd_has(record, "$$deleted") && !read_tree(import, record))
      hd_import_skip(import, record->at, hd_text_at(record, "name"), "%s", no_creature);
    text += length + (text[length] == '\n');
  }
  return true;
}

static const char *past_comments(const char *text) {
  for (text = hd_skip_space(text); *text == '#' || *text == '%' || !strncmp(text, "---", 3);)
    text = hd_skip_space(text + strcspn(text, "\n"));
  return text;
}

typedef enum { PRINTED, PERHAPS_DATA, DATA } look;

/* Much that is printed is valid YAML too, but only data starts with a key in lower case. */
static look look_of(const char *text) {
  text = past_comments(text);
  if (*text == '{') return text[1] == '{' ? PRINTED : DATA;
  if (*text == '[') return strchr("{]\"", *hd_skip_space(text + 1)) ? DATA : PERHAPS_DATA;
  if (*text == '-') text = hd_skip_space(text + 1);
  if (*text == '{') return DATA;
  const char *colon = text + strcspn(text, ":\n");
  if (*colon != ':') return PRINTED;
  bool one_word = text + strspn(text, "abcdefghijklmnopqrstuvwxyz_\"'") == colon;
  const char *rest = colon + 1 + strspn(colon + 1, " ");
  bool stat_line = (hd_take_word(&rest, "ac") || hd_take_word(&rest, "hd")) && !hd_is_letter(*rest);
  return one_word && !stat_line ? DATA : PERHAPS_DATA;
}

static bool is_flat(const hd_node *node) {
  for (size_t i = 0; i < node->count; i++)
    if (node->items[i]->kind == HD_MAPPING || hd_at(node->items[i], "0")->count) return false;
  return node->kind == HD_MAPPING;
}

/* False only with the error. */
static bool read_any(hd_import *import, const hd_source *source) {
  if (read_lines(import, source)) return true;
  const char *start = hd_skip_space(source->text);
  look seems = look_of(start);
  bool json = seems == DATA && (*start == '{' || *start == '[');
  if (!json && (hd_import_obsidian(import, source) || hd_import_csv(import, source))) return true;
  hd_error why = {0};
  const hd_node *root = NULL;
  if (json && *start == '[' && *hd_skip_space(start + 1) == '{' &&
      *hd_skip_space(hd_skip_space(start + 1) + 1) == '"')
    root = hd_json_read(import->arena, source, &why);
  else if (seems != PRINTED)
    root = hd_document_read(import->arena, source, &why);
  bool front_matter = !strncmp(start, "---", 3) && strstr(start, "\n---");
  if (!root && seems != PRINTED &&
      (why.status == HD_NO_MEMORY || (seems == DATA && !front_matter))) {
    *import->error = why;
    return false;
  }
  bool printed_first = !root || (seems != DATA && is_flat(root));
  if (printed_first && read_printed(import, source)) return true;
  if (root && !read_tree(import, root) && !printed_first && !json) read_printed(import, source);
  return true;
}

bool hd_import_read(hd_import *import, const hd_source *source) {
  if (!read_any(import, source)) return false;
  if (import->failed) return HD_FAIL_MEMORY(import->error);
  return import->first ||
         HD_FAIL(import->error, ((hd_place){source, 1, 1}),
                 "no creature can be read here; give a stat block with its armour class and hit "
                 "points or dice, a spreadsheet with such headings, or another program's export");
}
