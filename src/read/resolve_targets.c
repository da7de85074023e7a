/* `target:` is a tactic, or names to prefer, which a tactic may follow. */
#include "read/resolve.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

/* A run of entries of one side that answer to a name. */
typedef struct bearer {
  struct bearer *next;
  int32_t first, end;
} bearer;

typedef struct {
  hd_reader *r;
  hd_map creatures, sides; /* from a folded name to its bearers */
  hd_preference *found;
  size_t found_count, capacity, total;
} resolver;

static bool add_bearer(resolver *t, hd_map *map, const char *name, int32_t first, int32_t end) {
  hd_reader *r = t->r;
  const char *key = name ? hd_folded(&r->scratch, name, r->error) : NULL;
  hd_entry *entry = key ? hd_map_entry(map, key, strlen(key), r->error) : NULL;
  if (!entry) return false;
  bearer *next = entry->pointer;
  const hd_creature *creatures = r->encounter->creatures;
  if (next && next->first == end && creatures[first].side == creatures[end].side) {
    next->first = first;
    return true;
  }
  bearer *fresh = entry->pointer = HD_NEW(&r->scratch, bearer, 1, r->error);
  if (fresh) *fresh = (bearer){next, first, end};
  return fresh != NULL;
}

/* Backwards, so that each list ends up in the order of the file. */
static bool index_names(resolver *t) {
  const hd_encounter *encounter = t->r->encounter;
  for (int32_t i = encounter->creature_count; i--;) {
    const char *name = encounter->creatures[i].name.text;
    if (!add_bearer(t, &t->creatures, name, i, i + 1)) return false;
    /* At the table, Goblin 3 is an entry of its own, and still a Goblin. */
    size_t stem = hd_without_number(name);
    if (t->r->at_the_table && name[stem] &&
        !add_bearer(t, &t->creatures, hd_arena_copy(&t->r->scratch, name, stem, t->r->error), i,
                    i + 1))
      return false;
  }
  for (int32_t i = encounter->side_count; i--;) {
    const hd_side *side = &encounter->sides[i];
    if (!add_bearer(t, &t->sides, side->name.text, side->first, side->end)) return false;
  }
  return true;
}

static bool fail_unknown(const resolver *t, const hd_value *item, int32_t side) {
  const hd_encounter *encounter = t->r->encounter;
  hd_guess guess = {.typed = item->text};
  for (int i = 0; i < HD_TACTIC_COUNT; i++)
    hd_guess_offer(&guess, hd_tactic_names[i], hd_tactic_names[i]);
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature *foe = &encounter->creatures[i];
    const char *side_name = encounter->sides[foe->side].name.text;
    if (foe->side == side) continue;
    hd_guess_offer(&guess, foe->name.text, foe->name.text);
    hd_guess_offer(&guess, side_name, side_name);
  }
  return HD_FAIL(t->r->error, item->at,
                 "target '%.60s' is no foe's name; the nearest is '%.60s'. Choose random, first, "
                 "weakest, engaged, deadliest, or a list such as [Mage, Cleric]",
                 item->text, guess.best);
}

static bool add_preference(resolver *t, const bearer *b, const hd_value *item) {
  hd_place at = item->at;
  hd_name name;
  if (!hd_name_make(t->r, item->text, &name)) return false;
  if (++t->total > HD_MAX_NODES)
    return HD_FAIL_LIMIT(t->r->error, at, "too many preferred targets: the limit is %s",
                         hd_grouped(HD_MAX_NODES).text);
  hd_preference *found = hd_grow(t->found, &t->capacity, t->found_count + 1, sizeof *found);
  if (!found) return HD_FAIL_MEMORY(t->r->error);
  t->found = found;
  found[t->found_count++] = (hd_preference){b->first, b->end, name.text, name.label};
  return true;
}

/* A creature's name comes before a side's. */
static bool find_foes(resolver *t, const hd_value *item, int32_t side) {
  const char *key = hd_folded(&t->r->scratch, item->text, t->r->error);
  if (!key) return false;
  size_t before = t->found_count;
  for (int pass = 0; pass < 2 && t->found_count == before; pass++) {
    const hd_entry *entry = hd_map_find(pass ? &t->sides : &t->creatures, key, strlen(key));
    for (const bearer *b = entry ? entry->pointer : NULL; b; b = b->next)
      if (t->r->encounter->creatures[b->first].side != side && !add_preference(t, b, item))
        return false;
  }
  if (t->found_count > before) return true;
  return t->r->at_the_table ? add_preference(t, &(bearer){0}, item) : fail_unknown(t, item, side);
}

static bool resolve_targeting(resolver *t, const hd_value *value, int32_t side, hd_targeting *out) {
  *out = (hd_targeting){0};
  t->found_count = 0;
  for (size_t i = 0; value && i < value->item_count; i++) {
    const hd_value *item = &value->items[i];
    int tactic = 0;
    while (tactic < HD_TACTIC_COUNT && !hd_is_key(item->text, hd_tactic_names[tactic])) tactic++;
    if (tactic < HD_TACTIC_COUNT && i + 1 < value->item_count)
      return HD_FAIL(t->r->error, item->at, "%s always finds a target, so it must come last",
                     hd_tactic_names[tactic]);
    if (tactic < HD_TACTIC_COUNT)
      out->tactic = (hd_tactic)tactic;
    else if ((!t->sides.count && !index_names(t)) || !find_foes(t, item, side))
      return false;
  }
  if (!t->found_count) return true;
  hd_preference *kept = HD_NEW(t->r->arena, hd_preference, t->found_count, t->r->error);
  if (!kept) return false;
  out->preferred = memcpy(kept, t->found, t->found_count * sizeof *kept);
  out->preferred_count = (int32_t)t->found_count;
  return true;
}

static bool resolve_side(resolver *t, const hd_draft_side *draft, int32_t side) {
  hd_creature *creatures = t->r->encounter->creatures + t->r->encounter->sides[side].first;
  hd_targeting usual;
  if (!resolve_targeting(t, hd_record_get(&draft->own, HD_SIDE_TARGET), side, &usual)) return false;
  for (size_t i = 0; i < draft->creature_count; i++) {
    const hd_value *own = hd_record_get(&draft->creatures[i].own, HD_CREATURE_TARGET);
    creatures[i].targeting = usual;
    if (own && !resolve_targeting(t, own, side, &creatures[i].targeting)) return false;
  }
  return true;
}

bool hd_resolve_targets(hd_reader *r, const hd_draft *draft) {
  resolver t = {.r = r, .creatures = {.arena = &r->scratch}, .sides = {.arena = &r->scratch}};
  bool ok = true;
  for (size_t i = 0; ok && i < draft->side_count; i++)
    ok = resolve_side(&t, &draft->sides[i], (int32_t)i);
  free(t.found);
  return ok;
}
