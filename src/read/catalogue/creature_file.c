#include "read/catalogue/creature_file.h"

#include "base/words.h"
#include "document/data.h"
#include "model/fields/fields.h"

#include <string.h>

static const hd_node *find(hd_import *h, const char *name, bool old_school, const char **srd) {
  hd_library *library = h->library;
  const hd_listing *found = NULL;
  h->failed |= !hd_library_find(library, name, old_school ? HD_OF_OLD : HD_OF_5E, false, &found);
  *srd = found ? found->json : NULL;
  if (!found || *srd) return NULL;
  const hd_node *stats = hd_library_open(library, found, HD_NOWHERE, h->arena);
  h->failed |= !stats && library->error->status == HD_NO_MEMORY;
  return stats;
}

void hd_library_serve(hd_library *library, hd_import *h) {
  h->library = library;
  h->find = find;
}

/* Whether it needs no other reader: all its records have only fields of hitdice's. */
static bool is_own(const hd_node *node) {
  /* A character of D&D Beyond has a list of creatures too: its familiars and mounts. */
  if (hd_data_at(node, "classes")->kind == HD_LIST && hd_data_at(node, "stats")->kind == HD_LIST)
    return false;
  if (node->kind == HD_MAPPING && hd_data_at(node, "creatures")->kind != HD_EMPTY)
    return is_own(hd_data_at(node, "creatures"));
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++)
    if (!is_own(node->items[i])) return false;
  bool all = true;
  for (size_t i = 0; node->kind == HD_MAPPING && i < node->count; i += 2) {
    const char *key = node->items[i]->text;
    if (hd_is_key(key, "sides") || hd_is_key(key, "party") || hd_is_key(key, "include"))
      return true;
    all &=
        hd_field_find(&hd_creature_fields, key) >= 0 || hd_field_find(&hd_attack_fields, key) >= 0;
  }
  return all;
}

static bool lists_stat_lines(const hd_node *root) {
  for (size_t i = 0; root->kind == HD_LIST && i < root->count; i++) {
    const hd_node *item = root->items[i];
    if (item->kind == HD_SCALAR || (item->kind == HD_MAPPING && item->count == 2)) return true;
  }
  return false;
}

static const hd_node *entries_of(hd_import *h, const hd_source *source) {
  size_t count = 0;
  for (const hd_imported *each = h->first; each; each = each->next) count++;
  const hd_node **entries = HD_NEW(h->arena, const hd_node *, count, h->error);
  count = 0;
  for (const hd_imported *each = h->first; entries && each; each = each->next) {
    /* The place of a part of the file would not outlast the importer's arena. */
    hd_place at = {each->at.source ? source : NULL, each->at.line, each->at.column};
    if (!each->stats) {
      hd_error_set(h->error, HD_BAD_INPUT, at, "%.60s%s%s", each->name, *each->name ? ": " : "",
                   each->fault);
      return NULL;
    }
    hd_node *stats = (hd_node *)hd_node_of_json(h->arena, each->stats, at, h->error);
    hd_node *entry =
        (hd_node *)HD_MAPPING_OF(h->arena, h->error, hd_word(h->arena, "stats", h->error), stats);
    if (!entry) return NULL;
    stats->made = true;
    entry->at = at;
    entries[count++] = entry;
  }
  return entries ? hd_collection(h->arena, HD_LIST, entries, count, h->error) : NULL;
}

bool hd_is_named_as_yaml(const char *path) {
  const char *dot = strrchr(path, '.');
  return dot && (hd_is_key(dot, ".yaml") || hd_is_key(dot, ".yml"));
}

static const hd_source *sibling_of(hd_import *h, const hd_source *of, const char *name) {
  const hd_library *library = h->library;
  hd_error ignored;
  const char *slash = strrchr(of->name, '/');
  const char *path = hd_arena_printf(h->arena, &ignored, "%.*s%s",
                                     slash ? (int)(slash + 1 - of->name) : 0, of->name, name);
  if (!path || !library->file_system) return NULL;
  return hd_file_system_source(h->arena, library->file_system, path, &ignored);
}

const hd_node *hd_creature_file_read(hd_library *library, const hd_source *source,
                                     const hd_import_warning **warnings) {
  hd_error *error = library->error;
  const hd_node *root = hd_document_read(library->arena, source, error);
  if (!root && (hd_is_named_as_yaml(source->name) || error->status != HD_BAD_INPUT)) return NULL;
  if (root && root->kind != HD_SCALAR && (is_own(root) || lists_stat_lines(root))) return root;
  hd_import h = {library->arena, error, sibling_of};
  hd_library_serve(library, &h);
  bool read = hd_import_read(&h, source);
  /* Of names, and of a mistake in a field, hitdice's own reader knows more. */
  bool own =
      root && (read ? !h.format || !strcmp(h.format, "hitdice") : error->status == HD_BAD_INPUT);
  if (!own) root = read ? entries_of(&h, source) : NULL;
  if (!own && warnings) *warnings = h.warnings;
  hd_import_free(&h);
  return root;
}
