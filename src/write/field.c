/* The ground of a fight, and how a creature stands and moves on it. */
#include "write/parts.h"

/* Those who start in marked places are left to find them again, so that `count` can be edited. */
static json_t *cells_of(const hd_ground *ground, const hd_creature *creature) {
  const hd_movement *movement = &creature->movement;
  json_t *list = json_array();
  for (int32_t i = 0; movement->cells && i < movement->cells_named && i < creature->count; i++)
    hd_stat(&list, NULL, json_string(hd_cell_name(&ground->board, movement->cells[i]).text));
  return list;
}

json_t *hd_movement_stats(const hd_encounter *encounter, const hd_creature *creature, bool whole) {
  json_t *stats = json_object();
  if (whole) hd_stat_any(&stats, "cell", cells_of(&encounter->ground, creature));
  return hd_with_members(stats, &(hd_subject){encounter, &hd_creature_fields, creature},
                         HD_GROUP_MOVEMENT | HD_GROUP_MASS);
}

static void add_row(hd_text *text, const hd_board *board, int32_t row) {
  if (board->hex && (row + board->first_row_in) % 2) hd_text_add(text, " ");
  for (int32_t column = 0; column < board->columns; column++) {
    if (board->hex && column) hd_text_add(text, " ");
    hd_text_add(text, hd_terrain_at(board, hd_cell_at(board, column, row))->symbol.text);
  }
}

/* Reading trims each item of a list, and only indents tell that the first row is set in. Such a
 * map is therefore one item of many lines. */
static json_t *rows_of(const hd_board *board) {
  json_t *rows = json_array();
  hd_text text = {0};
  for (int32_t row = 0; row < board->rows; row++) {
    add_row(&text, board, row);
    if (board->first_row_in && row + 1 < board->rows) {
      hd_text_add(&text, "\n");
      continue;
    }
    hd_stat(&rows, NULL, text.failed ? NULL : json_string(hd_text_string(&text)));
    hd_text_clear(&text);
  }
  hd_text_free(&text);
  return rows;
}

/* Built on open ground, so that nothing comes from the symbol's usual meaning. */
static json_t *terrain_stats(const hd_board *board, const hd_terrain *terrain) {
  json_t *stats = json_pack("{s:s}", "terrain", "open");
  if (terrain->front != HD_NO_FRONT)
    hd_stat(&stats, "front", json_string(board->fronts[terrain->front].text));
  return hd_with_members(stats, &(hd_subject){NULL, &hd_terrain_fields, terrain}, HD_GROUP_BASICS);
}

json_t *hd_ground_stats(const hd_encounter *encounter) {
  const hd_ground *ground = &encounter->ground;
  const hd_board *board = &ground->board;
  json_t *stats = hd_with_members(json_object(), &(hd_subject){encounter, &hd_top_fields, ground},
                                  HD_GROUP_GROUND);
  if (ground->distance_given) hd_stat(&stats, "distance", json_integer(ground->distance));
  if (ground->kind != HD_ON_A_MAP) return stats;
  json_t *legend = json_object();
  for (int32_t i = 1; i < board->terrain_count; i++)
    hd_stat(&legend, board->terrains[i].symbol.text, terrain_stats(board, &board->terrains[i]));
  hd_stat(&stats, "map", rows_of(board));
  hd_stat(&stats, "grid", json_string(hd_grid_names[board->hex]));
  hd_stat(&stats, "legend", legend);
  return stats;
}
