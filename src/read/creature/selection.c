/* The kind that a creature is ranked in, and how it was picked from it. */
#include "read/resolve.h"

#include "base/words.h"
#include "read/creature/select.h"
#include "read/schema/amounts.h"

#include <string.h>

bool hd_resolve_population(hd_reader *r, const hd_amount *kind, hd_creature *creature) {
  hd_amount hp = creature->hp;
  if (hp.dist->count == 1 && kind && !hd_amount_raised(r, kind, 1, &hp)) return false;
  if (hp.dist->count == 1) return true;
  const uintptr_t key = (uintptr_t)hp.dist;
  hd_entry *entry = hd_map_entry(&r->populations, &key, sizeof key, r->error);
  if (!entry) return false;
  if (!entry->constant) {
    hd_population *population = HD_NEW(r->arena, hd_population, 1, r->error);
    if (!population) return false;
    *population = (hd_population){hp, hd_builds_of(hp.dist)};
    entry->constant = population;
  }
  creature->origin.population = entry->constant;
  return true;
}

/* Equal picks share a distribution, so that exact odds can see that they are alike. */
static const hd_dist *picked_from(hd_reader *r, const hd_dist *kind, const hd_selection *selection,
                                  hd_place at) {
  const char *key =
      hd_arena_printf(&r->scratch, r->error, "%p %s", (const void *)kind, selection->rule);
  hd_entry *entry = key ? hd_map_entry(&r->picks, key, strlen(key), r->error) : NULL;
  if (!entry) return NULL;
  if (entry->constant) return entry->constant;
  const hd_dist *picked = hd_select(r->arena, kind, selection, at, r->error);
  if (picked && hd_check_amount(r, picked, at)) entry->constant = picked;
  return entry->constant;
}

bool hd_resolve_selection(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_value *written = hd_record_get(own, HD_CREATURE_SELECT);
  if (!written || hd_is_key(written->text, "none")) return true;
  const hd_selection *selection = hd_selection_read(r, written->text, written->at);
  if (!selection) return false;
  if (creature->hp.dist->count == 1)
    return hd_note_add(r, HD_WARNING, written->at,
                       "Fixed hit points leave nothing to pick from, so select is unused", "%s",
                       creature->name.text);
  creature->origin.selection = selection;
  creature->hp.dist = picked_from(r, creature->hp.dist, selection, written->at);
  return creature->hp.dist &&
         (r->at_the_table || hd_note_add(r, HD_ASSUMPTION, written->at, "Picked from their kind",
                                         "%s (%s)", creature->name.text, selection->rule));
}
