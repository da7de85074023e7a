/* What the catalogue makes has the place of the name that called for it, so that errors point
 * somewhere useful. To distinguish it from what the user wrote there, it gets a copy of the source.
 */
#include "read/catalogue/catalogue.h"
#include "read/draft.h"

static bool gather(hd_reader *r, hd_map *written, const hd_node *node) {
  uintptr_t key = (uintptr_t)node;
  if (hd_map_find(written, &key, sizeof key)) return true;
  for (size_t i = 0; i < node->count; i++)
    if (!node->items[i]->made && !gather(r, written, node->items[i])) return false;
  return hd_map_entry(written, &key, sizeof key, r->error) != NULL;
}

static const hd_source *copy_of(hd_reader *r, const hd_source *source) {
  uintptr_t key = (uintptr_t)source;
  hd_entry *entry = hd_map_entry(&r->source_copies, &key, sizeof key, r->error);
  if (!entry || entry->constant) return entry ? entry->constant : NULL;
  hd_source *copy = HD_NEW(r->arena, hd_source, 1, r->error);
  key = (uintptr_t)copy;
  hd_entry *own = copy ? hd_map_entry(&r->source_copies, &key, sizeof key, r->error) : NULL;
  if (!own) return NULL;
  *copy = *source;
  return entry->constant = own->constant = copy;
}

static bool mark(hd_reader *r, const hd_map *written, const hd_node *node) {
  uintptr_t key = (uintptr_t)node;
  if (hd_map_find(written, &key, sizeof key) || hd_map_find(&r->own_words, &key, sizeof key))
    return true;
  for (size_t i = 0; i < node->count; i++)
    if (!mark(r, written, node->items[i])) return false;
  if (!hd_is_user_written(r, node->at)) return true;
  const hd_source *copy = copy_of(r, node->at.source);
  ((hd_node *)node)->at.source = copy;
  return copy != NULL;
}

const hd_node *hd_filled_out(hd_reader *r, const hd_node *creature) {
  const hd_node *plain = hd_expand_creature(r, creature);
  if (!plain || plain == creature) return plain;
  hd_arena arena = {0};
  hd_map written = {.arena = &arena};
  bool ok = gather(r, &written, creature) && mark(r, &written, plain);
  hd_arena_free(&arena);
  return ok ? plain : NULL;
}
