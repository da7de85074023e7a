/* A line has no breadth, so in a picture each creature is given a lane of its own. The first side
 * stands just left of its place and the others just right, so that those in melee face each other.
 */
#include "report/pictures/backdrop.h"

#include "base/words.h"

#include <math.h>

enum { MOST_LANES = 32, MOST_RANKS = 6, RANK_UNITS = 5, SHORTEST_LINE = 30, KEY_LINE = 23 };

static double x_of_feet(const hd_backdrop *s, double feet) {
  double margin = HD_CELL_UNITS + RANK_UNITS * s->ranks;
  return margin + (s->width - 2 * margin) * (feet - s->low) / ((double)s->high - s->low);
}

hd_dot hd_member_point(const hd_backdrop *s, int32_t member, int32_t place) {
  const hd_encounter *encounter = s->symbols->encounter;
  const hd_board *board = &encounter->ground.board;
  if (encounter->ground.kind == HD_ON_A_MAP) {
    int32_t more = hd_body_width(hd_creature_of(encounter, member)->movement.size) - 1;
    hd_dot first = hd_cell_point(board, place),
           last = hd_cell_point(board, place + more * (board->stride + 1));
    return (hd_dot){(first.x + last.x) / 2, (first.y + last.y) / 2};
  }
  int32_t own = encounter->sides->size, index = member < own ? member : member - own,
          size = member < own ? own : encounter->size - own, rank = index / s->lanes % MOST_RANKS;
  double lane = index % s->lanes + (size < s->lanes ? (s->lanes - size) / 2.0 : 0),
         aside = RANK_UNITS * (1 + rank);
  return (hd_dot){x_of_feet(s, place) + (member < own ? -aside : aside),
                  HD_CELL_UNITS * (lane + 1)};
}

static void add_ruler(const hd_backdrop *s) {
  hd_ticks ticks = hd_value_ticks(
      &(hd_chart){.first = s->low, .step = 1, .point_count = s->high - s->low + 1}, 12);
  hd_text_add(s->text, "<g font-size=\"11\" fill=\"" HD_FAINT_INK "\" text-anchor=\"middle\">\n");
  for (int i = 0; i < ticks.count; i++) {
    double feet = ticks.first + i * ticks.step, x = s->left + s->scale * x_of_feet(s, feet);
    hd_svg_line(s->text, x, s->top, x, s->top + s->scale * s->height, "stroke=\"#d9dbc4\"");
    hd_svg_label(s->text, x, s->bottom - 2, "",
                 hd_place_name(&s->symbols->encounter->ground, (int32_t)feet).text, 16);
  }
  hd_text_add(s->text, "</g>\n");
}

static void add_line(hd_backdrop *s, double top) {
  const hd_encounter *encounter = s->symbols->encounter;
  int32_t own = encounter->sides->size,
          most = own > encounter->size - own ? own : encounter->size - own;
  s->lanes = most < MOST_LANES ? most : MOST_LANES;
  s->ranks = (int32_t)fmin(ceil((double)most / s->lanes), MOST_RANKS);
  int32_t spare = (SHORTEST_LINE - (s->high - s->low)) / 2;
  if (spare > 0) s->low -= spare;
  if (spare > 0) s->high += spare;
  s->scale = fmax(1.2, fmin(30.0 / s->lanes, 3));
  s->width = (HD_SVG_WIDTH - 2 * HD_SCENE_MARGIN) / s->scale;
  s->height = HD_CELL_UNITS * (s->lanes + 1);
  s->left = HD_SCENE_MARGIN;
  s->top = top + 6;
  s->bottom = s->top + s->scale * s->height + 18;
  hd_text_printf(s->text,
                 "<rect x=\"%d\" y=\"%s\" width=\"%d\" height=\"%s\" rx=\"6\" "
                 "fill=\"" HD_OPEN_GROUND "\"/>\n",
                 HD_SCENE_MARGIN, hd_pixels(s->top).text, HD_SVG_WIDTH - 2 * HD_SCENE_MARGIN,
                 hd_pixels(s->scale * s->height).text);
  add_ruler(s);
  hd_text_printf(s->text, "<g transform=\"translate(%d %s) scale(%s)\">\n", HD_SCENE_MARGIN,
                 hd_pixels(s->top).text, hd_decimal(s->scale, 4).text);
}

void hd_backdrop_begin(hd_backdrop *backdrop, double top) {
  (backdrop->symbols->encounter->ground.kind == HD_ON_A_MAP ? hd_add_board : add_line)(backdrop,
                                                                                       top);
}

void hd_svg_key_end_line(hd_svg_key *key) {
  if (key->x > HD_SCENE_MARGIN) key->y += KEY_LINE;
  key->x = HD_SCENE_MARGIN;
}

void hd_svg_key_entry(hd_svg_key *key, const char *label) {
  enum { LONGEST = 48 };
  double width = 38 + 6.4 * fmin(hd_width(label), LONGEST);
  if (key->x < HD_SCENE_MARGIN || key->x + width > HD_SVG_WIDTH - 10) hd_svg_key_end_line(key);
  hd_svg_label(key->text, key->x + 22, key->y + 4, "font-size=\"12\"", label, LONGEST);
  hd_text_printf(key->text, "<g transform=\"translate(%s %s) scale(1.7)\">",
                 hd_pixels(key->x + 8).text, hd_pixels(key->y).text);
  key->x += width;
}
