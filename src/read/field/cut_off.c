/* Warns of those with no missiles who can never walk to a foe, such as an ogre behind a narrow
 * door. It overlooks corners and cliffs, so it warns only where it is sure. */
#include "read/field/field.h"

enum { NO_SIDE = 0, SEVERAL_SIDES = -1 };

/* The stretches of ground that a body of one width can cross. */
typedef struct {
  const hd_board *board;
  int32_t width;
  int32_t *region; /* of each cell, from 1; 0 where it has no room */
  int32_t *sides;  /* for each region: the side plus 1 that could be struck from it */
} regions;

static void flood(regions *g, int32_t *queue, int32_t number) {
  int32_t row = g->board->stride;
  const int32_t offsets[] = {1, -1, row, -row, row - 1, 1 - row, row + 1, -row - 1};
  g->region[*queue] = number;
  for (int32_t next = 0, count = 1; next < count; next++)
    for (int i = 0; i < 8; i++) {
      int32_t to = queue[next] + offsets[i];
      if (!g->region[to] && hd_has_room(g->board, to, g->width))
        g->region[queue[count++] = to] = number;
    }
}

static void mark_around(regions *g, int32_t cell, const hd_creature *creature) {
  int32_t far = hd_body_width(creature->movement.size);
  for (int32_t y = -g->width; cell != HD_NO_CELL && y <= far; y++)
    for (int32_t x = -g->width; x <= far; x++) {
      int32_t near = cell + y * g->board->stride + x;
      if (near < 0 || near >= g->board->cell_count) continue;
      int32_t *side = &g->sides[g->region[near]];
      *side = *side == NO_SIDE || *side == creature->side + 1 ? creature->side + 1 : SEVERAL_SIDES;
    }
}

static bool find_regions(hd_reader *r, regions *g) {
  const hd_encounter *encounter = r->encounter;
  int32_t cells = g->board->cell_count, count = 0;
  int32_t *queue = HD_NEW(&r->scratch, int32_t, cells, r->error);
  g->region = HD_NEW(&r->scratch, int32_t, cells, r->error);
  g->sides = HD_NEW(&r->scratch, int32_t, cells, r->error);
  if (!queue || !g->region || !g->sides) return false;
  for (int32_t cell = 0; cell < cells; cell++) {
    *queue = cell;
    if (!g->region[cell] && hd_has_room(g->board, cell, g->width)) flood(g, queue, ++count);
  }
  for (const hd_creature *c = encounter->creatures;
       c < encounter->creatures + encounter->creature_count; c++)
    for (int32_t i = 0; i < c->count; i++) mark_around(g, c->movement.cells[i], c);
  return true;
}

static bool must_close(const hd_creature *creature) {
  for (int32_t i = 0; i < creature->attack_count; i++)
    if (creature->attacks[i].ranges.missile) return false;
  return creature->attack_count && creature->count && creature->movement.speed &&
         !creature->summoned && !creature->movement.fly;
}

bool hd_note_the_cut_off(hd_reader *r) {
  const hd_encounter *encounter = r->encounter;
  regions by_width[HD_LARGEST_BODY + 1] = {{0}};
  for (const hd_creature *c = encounter->creatures;
       !r->at_the_table && c < encounter->creatures + encounter->creature_count; c++) {
    int32_t width = hd_body_width(c->movement.size);
    regions *g = &by_width[width];
    if (!must_close(c)) continue;
    if (!g->region) *g = (regions){&encounter->ground.board, width};
    if (!g->region && !find_regions(r, g)) return false;
    if (g->sides[g->region[*c->movement.cells]] != SEVERAL_SIDES &&
        !hd_note_add(r, HD_WARNING, c->at, "These have no way to where any foe starts", "%s%s",
                     c->name.text, width > 1 ? " (it needs a wide one)" : ""))
      return false;
  }
  return true;
}
