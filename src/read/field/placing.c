/* Where creatures start on a map: in the cells that they name, and then in the places marked for
 * their own name, their unit's and their side's, in the order of reading. The rest go
 * beside their comrades. */
#include "read/field/field.h"

#include "base/words.h"
#include "model/field/unmarked.h"
#include "read/creature/people.h"

#include <string.h>

/* The places that bear one name. */
typedef struct {
  bool has[HD_MOST_SYMBOLS + 1];     /* each terrain */
  int32_t next[HD_LARGEST_BODY + 1]; /* the cell to look at, for each width */
  bool wanted;
} places;

typedef struct {
  hd_reader *r;
  const hd_legend *legend;
  const hd_board *board;
  hd_map names;
  hd_room room;
  int32_t *cells;  /* of every member */
  int32_t *placed; /* how many of each entry */
} placer;

static hd_entry *entry_for(placer *p, const char *name) {
  const char *key = hd_folded(&p->r->scratch, name, p->r->error);
  return key ? hd_map_entry(&p->names, key, strlen(key), p->r->error) : NULL;
}

static bool list_places(placer *p) {
  for (int32_t i = 1; i < p->board->terrain_count; i++) {
    if (!p->board->terrains[i].start.text) continue;
    hd_entry *entry = entry_for(p, p->board->terrains[i].start.text);
    if (entry && !entry->pointer) entry->pointer = HD_NEW(&p->r->scratch, places, 1, p->r->error);
    if (!entry || !entry->pointer) return false;
    ((places *)entry->pointer)->has[i] = true;
  }
  return true;
}

/* Takes the cells under it, if they are all free. */
static bool place(placer *p, int32_t entry, int32_t cell) {
  const hd_creature *creature = &p->r->encounter->creatures[entry];
  if (!hd_room_take(&p->room, cell, creature)) return false;
  p->cells[creature->first_member + p->placed[entry]++] = cell;
  return true;
}

static bool place_by_cells(placer *p, int32_t entry, const hd_value *names) {
  const hd_board *board = p->board;
  const hd_creature *creature = &p->r->encounter->creatures[entry];
  for (size_t i = 0; names && i < names->item_count && p->placed[entry] < creature->count; i++) {
    const hd_value *name = &names->items[i];
    int32_t cell = hd_cell_named(board, name->text);
    if (cell == HD_NO_CELL)
      return HD_FAIL(
          p->r->error, name->at, "'%.60s' is no cell of this map, which runs from A1 to %s",
          name->text,
          hd_cell_name(board, hd_cell_at(board, board->columns - 1, board->rows - 1)).text);
    if (!place(p, entry, cell))
      return HD_FAIL(p->r->error, name->at, "there is no room for %.60s at %s", creature->name.text,
                     hd_cell_name(board, cell).text);
  }
  return true;
}

static bool place_by_name(placer *p, int32_t entry, const char *name) {
  const hd_creature *creature = &p->r->encounter->creatures[entry];
  hd_entry *found = name ? entry_for(p, name) : NULL;
  places *marked = found ? found->pointer : NULL;
  if (!marked) return found || !name;
  marked->wanted = true;
  for (int32_t *cell = &marked->next[hd_body_width(creature->movement.size)];
       *cell < p->board->cell_count && p->placed[entry] < creature->count; ++*cell)
    if (marked->has[p->board->cells[*cell]]) place(p, entry, *cell);
  return true;
}

/* A mark may outlive its creature, so a name that nobody has is an error only if it seems to be
 * meant for terrain: it is a bare word that is nearly a kind, or in lower case with no side to take
 * it. */
static bool note_unclaimed(placer *p, int32_t terrain, bool taken_over) {
  const hd_encounter *encounter = p->r->encounter;
  const hd_node *kinds = hd_data_at(p->legend->data, "kinds");
  const char *name = p->board->terrains[terrain].start.text;
  hd_place at = p->legend->starts_at[terrain];
  hd_guess kind = {.typed = name}, who = {.typed = name};
  for (size_t i = 0; i < kinds->count; i += 2)
    hd_guess_offer(&kind, kinds->items[i]->text, kinds->items[i]->text);
  HD_FOR_EACH (c, encounter->creatures, encounter->creature_count) {
    hd_guess_offer(&who, c->name.text, c->name.text);
    hd_guess_offer(&who, encounter->sides[c->side].name.text, encounter->sides[c->side].name.text);
  }
  bool lower_case = *name >= 'a' && *name <= 'z';
  if (p->legend->bare_start[terrain] && !taken_over &&
      (lower_case || (hd_guess_is_close(&kind) && kind.distance == 1)))
    return HD_FAIL(p->r->error, at,
                   "'%.60s' is no creature, unit, side or kind of terrain; the nearest is '%.60s'. "
                   "Terrain of your own is written {name: rocks, cover: 2}",
                   name, who.best && who.distance < kind.distance ? who.best : kind.best);
  if (hd_guess_is_close(&who))
    return hd_note_add(p->r, HD_WARNING, at, "The map has places for a name that nobody has",
                       "%s (the nearest is %s)", name, who.best);
  return hd_note_add(p->r, p->legend->bare_start[terrain] ? HD_WARNING : HD_ASSUMPTION, at,
                     "The map has places for those who are not in the fight", "%s", name);
}

static bool note_unmarked(placer *p, int32_t entry) {
  const hd_creature *creature = &p->r->encounter->creatures[entry];
  int32_t placed = p->placed[entry];
  if (placed == creature->count || creature->summoned) return true;
  while (placed < creature->count && creature->movement.cells[placed] >= 0) placed++;
  if (placed < creature->count)
    return HD_FAIL(p->r->error, creature->at,
                   "the map has room for %d of %d of %.60s%s; make it larger, or clear some ground",
                   placed, creature->count, creature->name.text,
                   hd_body_width(creature->movement.size) > 1
                       ? ", each of which needs free cells to its right and below"
                       : "");
  int32_t more = creature->count - p->placed[entry] - 1;
  return hd_note_add(p->r, HD_ASSUMPTION, creature->at,
                     "With no place marked on the map, these start in free cells", "%s at %s%s",
                     creature->name.text,
                     hd_cell_name(p->board, creature->movement.cells[p->placed[entry]]).text,
                     more ? " and nearby" : "");
}

static bool place_the_rest(placer *p) {
  const hd_encounter *encounter = p->r->encounter;
  bool named[HD_MOST_SYMBOLS + 1] = {0}, claimed[HD_MOST_SYMBOLS + 1];
  for (int32_t i = 1; i < p->board->terrain_count; i++) {
    const char *name = p->board->terrains[i].start.text;
    const hd_entry *entry = name ? entry_for(p, name) : NULL;
    if (name && !entry) return false;
    named[i] = !entry || ((const places *)entry->pointer)->wanted;
  }
  memcpy(claimed, named, sizeof claimed);
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature *c = &encounter->creatures[i];
    for (int32_t j = p->placed[i]; j < c->count && !c->summoned; j++)
      p->cells[c->first_member + j] = HD_WANTS_A_CELL;
  }
  bool ok = hd_place_unmarked(&p->room, encounter, p->cells, claimed, &p->r->scratch, p->r->error);
  for (int32_t i = 1; ok && i < p->board->terrain_count; i++)
    ok = named[i] || note_unclaimed(p, i, claimed[i]);
  for (int32_t i = 0; ok && i < encounter->creature_count; i++) ok = note_unmarked(p, i);
  return ok;
}

bool hd_place_creatures(const hd_legend *legend) {
  hd_reader *r = legend->r;
  hd_encounter *encounter = r->encounter;
  placer p = {r,
              legend,
              &encounter->ground.board,
              {.arena = &r->scratch},
              .cells = HD_NEW(r->arena, int32_t, encounter->size, r->error),
              HD_NEW(&r->scratch, int32_t, encounter->creature_count, r->error)};
  if (!p.cells || !p.placed || !list_places(&p) ||
      !hd_room_open(&p.room, &r->scratch, &encounter->ground, NULL, r->error))
    return false;
  p.room.on_foot = true;
  for (int32_t who = 0; who < encounter->size; who++) p.cells[who] = HD_NO_CELL;
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    hd_creature *c = &encounter->creatures[i];
    const hd_record *own =
        &legend->draft->sides[c->side].creatures[i - encounter->sides[c->side].first].own;
    c->movement.cells = p.cells + c->first_member;
    if (!place_by_cells(&p, i, hd_record_get(own, HD_CREATURE_CELL))) return false;
  }
  for (int tier = 0; tier < 3; tier++)
    for (int32_t i = 0; i < encounter->creature_count; i++) {
      const hd_creature *c = &encounter->creatures[i];
      const char *names[] = {c->name.text, c->movement.unit_name.text,
                             encounter->sides[c->side].name.text};
      if (!c->summoned && !place_by_name(&p, i, names[tier])) return false;
    }
  return r->at_the_table || place_the_rest(&p);
}
