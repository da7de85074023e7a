/* How each kind of ground looks. That follows from how it plays, since its name can be anything;
 * only water and woods, which play like other things, are also known by name. */
#include "report/pictures/backdrop.h"

#include "base/words.h"

#include <math.h>
#include <stdio.h>

typedef struct {
  uint32_t colour;
  const char *motif, *style;
} brush;

#define STROKED(colour, width)                                                                     \
  "fill=\"none\" stroke=\"" colour "\" stroke-width=\"" width "\" stroke-linecap=\"round\""

static const brush open = {0xedefdc}, wall = {0x57524b}, chasm = {0x23262e}, front = {0xe4e6cf},
                   barrier = {0x9a6f42, "m-2.5-3v6m2.5-6v6m2.5-6v6", STROKED("#5f4020", ".8")},
                   gate = {0xc79a5b, "m-4-2h8m-8 4h8m-4-6v8", STROKED("#5f4020", ".8")},
                   hazard = {0xf6d3ae, "m0-3.4q4 4 1.4 6.2h-2.8q-2.6-2.2 1.4-6.2",
                             "fill=\"#d9482b\""},
                   water = {0xbcdcec, "m-3 0q1.5-1.8 3 0t3 0", STROKED("#79aecb", ".6")},
                   wood = {0xc9dbb0, "m0-3.6l3 6h-2.5v1.4h-1v-1.4h-2.5z", "fill=\"#6d9a5b\""},
                   thicket = {0x9dbb87, "m0 2.5l-2.5-4m2.5 4v-5m0 5l2.5-4",
                              STROKED("#557d47", ".7")},
                   rock = {0xedefdc, "m-3.4 2.4l1-3.6 2.4-1.4 2.6 1.4.8 3.6z", "fill=\"#a09a8e\""},
                   rough = {0xe2dfc6, "m-2.4-1.6h.1m4.2-.6h.1m-2 4.2h.1", STROKED("#a79d7a", "1")};

static bool mentions(const char *name, const char *const *words) {
  for (; *words; words++)
    for (const char *at = name, *rest = at; *at; rest = ++at)
      if ((at == name || at[-1] == ' ') && hd_take_word(&rest, *words)) return true;
  return false;
}

static const brush *brush_of(const hd_terrain *t) {
  static const char *const waters[] = {"water", "river", "stream", "moat",  "ford",
                                       "lake",  "pond",  "pool",   "marsh", NULL};
  static const char *const woods[] = {"forest", "tree", "wood", NULL};
  if (t->hp) return t->cost > 1 ? &barrier : &gate;
  if (mentions(t->name.text, waters)) return &water;
  if (t->hazard) return &hazard;
  if (!t->passable) return t->tall ? &wall : &chasm;
  if (mentions(t->name.text, woods)) return &wood;
  if (t->tall) return &thicket;
  if (t->cover) return &rock;
  if (t->cost > 1) return &rough;
  return t->front == HD_NO_FRONT ? &open : &front;
}

static uint32_t mixed(uint32_t from, uint32_t to, double share) {
  uint32_t colour = 0;
  for (int shift = 0; shift < 24; shift += 8)
    colour |= (uint32_t)lround((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share)
              << shift;
  return colour;
}

hd_paint hd_paint_of(const hd_board *board, const hd_terrain *terrain) {
  enum { HIGH_GROUND = 0xc9a666, LOW_GROUND = 0x8c9aa0, LEAST_RELIEF = 10 };
  const brush *b = brush_of(terrain);
  double relief = LEAST_RELIEF;
  for (int32_t i = 1; i < board->terrain_count; i++)
    relief = fmax(relief, fabs((double)board->terrains[i].height));
  double tint = terrain->passable && !terrain->hp ? fabs((double)terrain->height) / relief : 0;
  hd_paint paint = {.motif = b->motif, .motif_style = b->style};
  snprintf(paint.fill.text, sizeof paint.fill.text, "#%06x",
           mixed(b->colour, terrain->height > 0 ? HIGH_GROUND : LOW_GROUND,
                 tint > 0 ? 0.1 + 0.5 * tint : 0));
  return paint;
}
