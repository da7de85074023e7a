/* Blocks that change another monster. As in Fantasy Statblocks, a field replaces its base's; traits
 * and actions replace those of the same name, `actions+` adds to them, and `actions-` takes away.
 */
#include "import/formats/obsidian.h"

#include "base/words.h"
#include "document/data.h"
#include "import/formats/formats.h"
#include "import/phrases.h"

#include <string.h>

#define SECTIONS "traits|actions|bonus_actions|reactions|legendary_actions|lair_actions"

enum { MOST_BASES = 16 };

typedef struct {
  hd_import *import;
  const hd_node *block;
  int bases;
  bool native;
} extender;

typedef struct {
  hd_import *import;
  const hd_node **items;
  size_t count;
} node_list;

static node_list new_node_list(hd_import *import, size_t room) {
  node_list p = {import, HD_IMPORT_NEW(import, const hd_node *, room + 1)};
  return p;
}

static void push(node_list *p, const hd_node *node) {
  p->import->failed |= !node;
  if (node && p->items) p->items[p->count++] = node;
}

static void push_pair(node_list *p, const char *key, const hd_node *value) {
  push(p, hd_word(p->import->arena, key, p->import->error));
  push(p, value);
}

/* Empty when out of memory. */
static const hd_node *closed(const node_list *p, hd_node_kind kind, hd_place at) {
  static const hd_node nothing = {HD_EMPTY, .text = ""};
  hd_node *node = p->import->failed ? NULL
                                    : (hd_node *)hd_collection(p->import->arena, kind, p->items,
                                                               p->count, p->import->error);
  p->import->failed |= !node;
  if (node) node->at = at;
  return node ? node : &nothing;
}

static const hd_node *record_of_block(hd_import *import, const hd_stat_block *block) {
  json_t *record = json_object();
  for (hd_block_line line = 0; line < HD_LINE_COUNT; line++) {
    const char *paths = hd_statblock_layout.lines[line], *bar = paths ? strrchr(paths, '|') : NULL;
    if (paths && block->lines[line])
      hd_set_text(import, record, bar ? bar + 1 : paths, block->lines[line]);
  }
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++)
    for (const hd_feature *each = block->features[section]; each; each = each->next)
      hd_append(import, record, hd_statblock_layout.sections[section],
                json_pack("{ssss}", "name", each->name, "desc", each->text));
  const hd_node *node =
      import->failed ? NULL : hd_node_of_json(import->arena, record, HD_NOWHERE, import->error);
  json_decref(record);
  import->failed |= !node;
  return node;
}

static const hd_node *record_of_srd(hd_import *import, const char *json) {
  hd_stat_block block = {0};
  hd_import inner = {import->arena, import->error, .last_block = &block};
  import->failed |= !hd_import_read(&inner, &(hd_source){"", json});
  hd_import_free(&inner);
  return record_of_block(import, &block);
}

static char sign_of(const char *key) {
  return (char)(*key && strchr("+-", key[strlen(key) - 1]) ? key[strlen(key) - 1] : ' ');
}

/* hd_at would take "actions-" for "actions". */
static const hd_node *signed_at(const hd_node *record, const char *key, char sign) {
  for (size_t i = 0; i < record->count; i += 2)
    if (hd_lists(record->items[i], key, strlen(key)) && sign_of(record->items[i]->text) == sign)
      return record->items[i + 1];
  return hd_at(record, "");
}

static size_t length_of(const hd_node *list) {
  return list->kind == HD_LIST ? list->count : *list->text || list->count;
}
static const hd_node *item_of(const hd_node *list, size_t i) {
  return list->kind == HD_LIST ? list->items[i] : list;
}
static const char *name_of(const hd_node *feature) {
  return feature->count ? hd_text_at(feature, "name|0") : feature->text;
}

/* "Fire Breath" is also "Fire Breath (Recharge 5-6)". */
static const hd_node *namesake_in(const hd_node *list, const hd_node *feature) {
  const char *name = name_of(feature);
  for (size_t i = 0; i < length_of(list); i++) {
    const char *other = name_of(item_of(list, i));
    if (hd_same_label(name, strcspn(name, "("), other, strcspn(other, "(")))
      return item_of(list, i);
  }
  return NULL;
}

static const hd_node *section_of(hd_import *import, const hd_node *block, const hd_node *base,
                                 const char *key) {
  const hd_node *old = hd_at(base, key), *given = signed_at(block, key, ' '),
                *added = signed_at(block, key, '+'), *removed = signed_at(block, key, '-');
  if (length_of(old) > HD_MOST_FEATURES) return old;
  if (*given->text) return given;
  node_list all = new_node_list(import, length_of(old) + length_of(given) + length_of(added));
  for (size_t i = 0; i < length_of(old); i++)
    if (!namesake_in(given, item_of(old, i)) && !namesake_in(removed, item_of(old, i)))
      push(&all, item_of(old, i));
  for (size_t i = 0; i < length_of(given); i++) push(&all, item_of(given, i));
  for (size_t i = 0; i < length_of(added); i++) push(&all, item_of(added, i));
  for (size_t i = 0; i < length_of(removed); i++)
    if (!namesake_in(old, item_of(removed, i)))
      hd_import_warn(import, removed->at, "there is no '%.60s' among its %s to take away",
                     name_of(item_of(removed, i)), key);
  return closed(&all, HD_LIST, block->at);
}

static const hd_node *merged(hd_import *import, const hd_node *block, const hd_node *base) {
  node_list all =
      new_node_list(import, block->count + base->count + (size_t)2 * HD_SECTION_COUNT + 2);
  for (size_t i = 0; i < block->count; i += 2) {
    const char *key = block->items[i]->text;
    if (hd_is_label(key, SECTIONS "|" HD_BASE_KEYS)) continue;
    if (sign_of(key) != ' ')
      hd_import_warn(import, block->items[i]->at, "'%.60s' is not read: write the whole field",
                     key);
    else
      push_pair(&all, key, block->items[i + 1]);
  }
  for (size_t i = 0; i < base->count; i += 2) {
    const char *key = base->items[i]->text;
    bool outdated = hd_is_label(key, "hp") && hd_has(block, "hit_dice");
    if (!outdated && !hd_is_label(key, SECTIONS) && signed_at(block, key, ' ') == hd_at(block, ""))
      push_pair(&all, key, base->items[i + 1]);
  }
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++) {
    const char *key = hd_statblock_layout.sections[section];
    push_pair(&all, key, section_of(import, block, base, key));
  }
  return closed(&all, HD_MAPPING, block->at);
}

/* A monster of the library is kept as figures and not as prose, so only figures can be changed. */
static const hd_node *with_figures(hd_import *import, const hd_node *block, const hd_node *base) {
  static const char *const figures[][3] = {{"name", "name", "name"},
                                           {"ac", "ac", "ac|dac"},
                                           {"hp", "hp", "hp"},
                                           {"hit_dice", "hd", "hd|hp"},
                                           {"cr", "challenge", "challenge|xp"},
                                           {"morale|moral", "morale", "morale"}};
  node_list all = new_node_list(import, block->count + base->count + 2),
            unmodelled = new_node_list(import, block->count + length_of(hd_at(base, "unmodelled")));
  const char *replaced = "unmodelled";
  bool old = hd_is_key(hd_text_at(base, "edition"), "old-school");
  for (size_t i = 0; i < length_of(hd_at(base, "unmodelled")); i++)
    push(&unmodelled, item_of(hd_at(base, "unmodelled"), i));
  for (size_t i = 0; i < block->count; i += 2) {
    const char *key = block->items[i]->text;
    const hd_node *value = block->items[i + 1];
    size_t row = 0, rows = HD_COUNT_OF(figures);
    while (row < rows && !hd_is_label(key, figures[row][0])) row++;
    if (row < rows) {
      bool descends =
          old && hd_is_key(key, "ac") && !strchr(value->text, '[') && hd_data_whole(value) < 10;
      push_pair(&all, descends ? "dac" : figures[row][1], value);
      replaced = hd_sprintf(import, "%s|%s", replaced, figures[row][2]);
    } else if (!hd_is_label(key, HD_BASE_KEYS "|" WORDS_STATBLOCKS_COSMETIC_KEYS)) {
      push(&unmodelled,
           hd_word(import->arena, hd_sprintf(import, "changed %.60s", key), import->error));
    }
  }
  for (size_t i = 0; i < base->count; i += 2)
    if (!hd_is_label(base->items[i]->text, replaced))
      push_pair(&all, base->items[i]->text, base->items[i + 1]);
  if (unmodelled.count) push_pair(&all, "unmodelled", closed(&unmodelled, HD_LIST, block->at));
  return closed(&all, HD_MAPPING, block->at);
}

static const hd_node *extended(extender *e, hd_vault_note *note, const hd_node *block);

/* In the same note, in a note of that name beside it, or among the monsters that are known. */
static const hd_node *base_named(extender *e, hd_vault_note *note, const hd_node *block,
                                 const char *name) {
  hd_import *import = e->import;
  const char *srd = NULL, *layout = hd_text_at(e->block, "layout");
  const hd_node *base = hd_statblock_named(import, note, name, block);
  if (base) return extended(e, note, base);
  hd_vault_note other = {
      import->sibling && !strchr(name, '/')
          ? import->sibling(import, note->source, hd_sprintf(import, "%s.md", name))
          : NULL};
  if (other.source && strcmp(other.source->text, note->source->text) != 0)
    base = hd_statblock_named(import, &other, name, NULL);
  if (base) return extended(e, &other, base);
  bool old =
      hd_mentions(layout, "bfrpg") || hd_mentions(layout, "osr") || hd_mentions(layout, "ose");
  if (import->find) base = import->find(import, name, old, &srd);
  e->native |= base != NULL;
  if (srd) return record_of_srd(import, srd);
  if (!base)
    hd_import_skip(import, e->block->at, hd_text_at(e->block, "name|monster|creature"),
                   "it builds on '%.60s', which is neither in this note nor known; import that "
                   "monster first, or write the whole block out",
                   name);
  return base;
}

static const hd_node *extended(extender *e, hd_vault_note *note, const hd_node *block) {
  const hd_node *monster = hd_at(block, "monster|creature"), *parents = hd_at(block, "extends"),
                *all = NULL;
  size_t count = length_of(parents) + (*monster->text != '\0');
  for (size_t i = 0; i < count; i++) {
    bool was_own = e->native;
    if (++e->bases > MOST_BASES || (all && was_own)) {
      hd_import_skip(e->import, e->block->at, hd_text_at(e->block, "name"),
                     "it builds on itself, or on too many monsters; write the whole block out");
      return NULL;
    }
    const hd_node *base = base_named(
        e, note, block, i < length_of(parents) ? item_of(parents, i)->text : monster->text);
    if (!base || e->import->failed) return NULL;
    all = all && !e->native ? merged(e->import, base, all) : base;
  }
  return !all        ? block
         : e->native ? with_figures(e->import, block, all)
                     : merged(e->import, block, all);
}

const hd_node *hd_statblock_extended(hd_import *import, hd_vault_note *note, const hd_node *block,
                                     bool *native) {
  extender e = {import, block};
  const hd_node *whole = extended(&e, note, block);
  *native = e.native;
  return import->failed ? NULL : whole;
}
