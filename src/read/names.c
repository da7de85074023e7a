#include "read/names.h"

#include "base/words.h"

#include <string.h>

static bool add_entries(hd_reader *r, hd_map *map, const char *name, int32_t first, int32_t end) {
  const char *key = name ? hd_folded(&r->scratch, name, r->error) : NULL;
  hd_entry *entry = key ? hd_map_entry(map, key, strlen(key), r->error) : NULL;
  if (!entry) return false;
  hd_named_entries *next = entry->pointer;
  const hd_creature *creatures = r->encounter->creatures;
  if (next && next->first == end && creatures[first].side == creatures[end].side) {
    next->first = first;
    return true;
  }
  hd_named_entries *fresh = entry->pointer = HD_NEW(&r->scratch, hd_named_entries, 1, r->error);
  if (fresh) *fresh = (hd_named_entries){next, first, end};
  return fresh != NULL;
}

/* Backwards, so that each list ends up in the order of the file. */
static bool index_names(hd_reader *r) {
  const hd_encounter *encounter = r->encounter;
  for (int32_t i = encounter->creature_count; i--;) {
    const char *name = encounter->creatures[i].name.text;
    if (!add_entries(r, &r->creature_names, name, i, i + 1)) return false;
    /* At the table, Goblin 3 is an entry of its own, and still a Goblin. */
    size_t stem = hd_without_number(name);
    if (r->at_the_table && name[stem] &&
        !add_entries(r, &r->creature_names, hd_arena_copy(&r->scratch, name, stem, r->error), i,
                     i + 1))
      return false;
  }
  for (int32_t i = encounter->side_count; i--;) {
    const hd_side *side = &encounter->sides[i];
    if (!add_entries(r, &r->side_names, side->name.text, side->first, side->end)) return false;
  }
  return true;
}

bool hd_entries_named(hd_reader *r, const char *name, bool side, const hd_named_entries **entries) {
  const char *key = hd_folded(&r->scratch, name, r->error);
  if (!key || (!r->side_names.count && !index_names(r))) return false;
  const hd_entry *entry = hd_map_find(side ? &r->side_names : &r->creature_names, key, strlen(key));
  *entries = entry ? entry->pointer : NULL;
  return true;
}
