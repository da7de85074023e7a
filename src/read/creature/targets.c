/* `target:` is a tactic, or names to prefer, which a tactic may follow. */
#include "read/resolve.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "read/creature/tactics.h"
#include "read/effects/vocabulary.h"
#include "read/names.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  hd_reader *r;
  hd_preference *found;
  size_t found_count, capacity, total;
} resolver;

static bool fail_unknown(const resolver *t, const hd_value *item, int32_t side) {
  const hd_encounter *encounter = t->r->encounter;
  hd_guess guess = {.typed = item->text};
  hd_guess_offer(&guess, "casters", "casters");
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
                 "weakest, engaged, deadliest, spread, or a list such as [Mage, casters]",
                 item->text, guess.best);
}

static bool add_preference(resolver *t, const hd_named_entries *b, const hd_value *item) {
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

static bool find_casters(resolver *t, const hd_value *item, int32_t side) {
  const hd_encounter *encounter = t->r->encounter;
  const hd_known_word *caster = hd_word_of(t->r, HD_CASTER);
  if (!caster) return false;
  size_t before = t->found_count;
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature *foe = &encounter->creatures[i];
    if (foe->side != side && hd_word_list_has(foe->abilities.tags, caster->number) &&
        !add_preference(t, &(hd_named_entries){NULL, i, i + 1}, item))
      return false;
  }
  /* An empty preference keeps the word, for when a caster comes. */
  return t->found_count > before ||
         (add_preference(t, &(hd_named_entries){0}, item) &&
          (hd_is_partial(t->r) ||
           hd_note_add(t->r, HD_ASSUMPTION, item->at,
                       "No foe has spells, so there are no casters to go for", "%s",
                       encounter->sides[side].name.text)));
}

/* A creature's name comes before a side's, and both before "casters". */
static bool find_foes(resolver *t, const hd_value *item, int32_t side) {
  size_t before = t->found_count;
  for (int pass = 0; pass < 2 && t->found_count == before; pass++) {
    const hd_named_entries *b = NULL;
    if (!hd_entries_named(t->r, item->text, pass, &b)) return false;
    for (; b; b = b->next)
      if (t->r->encounter->creatures[b->first].side != side && !add_preference(t, b, item))
        return false;
  }
  if (t->found_count > before) return true;
  if (hd_is_key(item->text, "casters")) return find_casters(t, item, side);
  return t->r->at_the_table || hd_draft_has(t->r, t->r->journey, item->text)
             ? add_preference(t, &(hd_named_entries){0}, item)
             : fail_unknown(t, item, side);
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
    out->given = tactic < HD_TACTIC_COUNT;
    if (out->given)
      out->tactic = (hd_tactic)tactic;
    else if (!find_foes(t, item, side))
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
  const hd_value *own = NULL;
  if (!hd_tactics_get(t->r, &draft->own, HD_SIDE_TARGET, &own) ||
      !resolve_targeting(t, own, side, &usual))
    return false;
  for (size_t i = 0; i < draft->creature_count; i++) {
    if (!hd_tactics_get(t->r, &draft->creatures[i].own, HD_CREATURE_TARGET, &own)) return false;
    creatures[i].targeting = usual;
    if (own && !resolve_targeting(t, own, side, &creatures[i].targeting)) return false;
  }
  return true;
}

bool hd_resolve_targets(hd_reader *r, const hd_draft *draft) {
  resolver t = {.r = r};
  bool ok = true;
  for (size_t i = 0; ok && i < draft->side_count; i++)
    ok = resolve_side(&t, &draft->sides[i], (int32_t)i);
  free(t.found);
  return ok;
}
