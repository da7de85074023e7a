/* Where creatures start on a map: in the cells that they name, and then in the places marked for
 * their own name, their unit's and their side's, in the order of reading. */
#include "read/field/field.h"

#include "base/words.h"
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
  bool *taken;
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
  int32_t width = hd_body_width(creature->movement.size);
  if (!hd_has_room(p->board, cell, width)) return false;
  for (int pass = 0; pass < 2; pass++)
    for (int32_t i = 0; i < width * width; i++) {
      int32_t under = cell + i / width * p->board->stride + i % width;
      if (!pass && (p->taken[under] || hd_terrain_at(p->board, under)->hp)) return false;
      p->taken[under] |= pass;
    }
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

static bool check_names(placer *p) {
  const hd_encounter *encounter = p->r->encounter;
  const hd_node *kinds = hd_data_at(p->legend->data, "kinds");
  for (int32_t i = 1; i < p->board->terrain_count && !p->r->at_the_table; i++) {
    hd_guess guess = {.typed = p->board->terrains[i].start.text};
    const hd_entry *entry = guess.typed ? entry_for(p, guess.typed) : NULL;
    if (guess.typed && !entry) return false;
    if (!entry || ((const places *)entry->pointer)->wanted) continue;
    for (size_t j = 0; j < kinds->count; j += 2)
      hd_guess_offer(&guess, kinds->items[j]->text, kinds->items[j]->text);
    for (const hd_creature *c = encounter->creatures;
         c < encounter->creatures + encounter->creature_count; c++) {
      hd_guess_offer(&guess, c->name.text, c->name.text);
      hd_guess_offer(&guess, encounter->sides[c->side].name.text,
                     encounter->sides[c->side].name.text);
    }
    return HD_FAIL(p->r->error, p->legend->starts_at[i],
                   "'%.60s' is no creature, unit, side or kind of terrain; the nearest is '%.60s'. "
                   "Terrain of your own is written {name: rocks, cover: 2}",
                   guess.typed, guess.best);
  }
  return true;
}

static bool check_all_placed(placer *p) {
  const hd_encounter *encounter = p->r->encounter;
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature *creature = &encounter->creatures[i];
    int32_t width = hd_body_width(creature->movement.size);
    if (p->placed[i] == creature->count || creature->summoned) continue;
    return HD_FAIL(p->r->error, creature->at,
                   "more creatures than starting places: the map has room for %d of %d of %.60s%s; "
                   "draw %s, and give their symbol in the legend, as in x: %.60s",
                   p->placed[i], creature->count, creature->name.text,
                   width > 1 ? ", each of which needs free cells to its right and below" : "",
                   p->placed[i] ? "more" : "some", creature->name.text);
  }
  return true;
}

bool hd_place_creatures(const hd_legend *legend) {
  hd_reader *r = legend->r;
  hd_encounter *encounter = r->encounter;
  placer p = {r,
              legend,
              &encounter->ground.board,
              {.arena = &r->scratch},
              HD_NEW(&r->scratch, bool, encounter->ground.board.cell_count, r->error),
              HD_NEW(r->arena, int32_t, encounter->size, r->error),
              HD_NEW(&r->scratch, int32_t, encounter->creature_count, r->error)};
  if (!p.taken || !p.cells || !p.placed || !list_places(&p)) return false;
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
  return check_names(&p) && (r->at_the_table || check_all_placed(&p));
}
