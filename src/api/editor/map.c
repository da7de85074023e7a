/* A fight's map for an editor: its symbols, what each stands for, and who starts where. */
#include "api/editor/editor.h"

#include "base/words.h"
#include "document/data.h"
#include "model/field/room.h"
#include "report/pictures/backdrop.h"
#include "write/parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  hd_job *job;
  hd_json *json;
  hd_encounter *fight; /* NULL if its creatures cannot be read */
} mapping;

/* As at the table, where names need not be known and there need be no sides. NULL if even so it
 * cannot be read. */
static hd_encounter *read_loosely(mapping *m, const hd_node *root) {
  hd_reading reading = m->job->file.reading;
  reading.at_the_table = true;
  hd_error error = {.status = HD_NO_MEMORY};
  hd_encounter *read = root ? hd_encounter_of_tree(&reading, root, &error) : NULL;
  m->json->text->failed |= !read && error.status == HD_NO_MEMORY;
  return read;
}

static hd_encounter *read_ground(mapping *m, const hd_node *drawing, const hd_node *legend,
                                 const hd_node *grid) {
  hd_arena *arena = &m->job->arena;
  hd_error *error = &m->job->error;
  const hd_node *items[] = {hd_word(arena, "map", error),    drawing,
                            hd_word(arena, "legend", error), legend,
                            hd_word(arena, "grid", error),   grid};
  return read_loosely(m, hd_collection(arena, HD_MAPPING, items, grid ? 6 : legend ? 4 : 2, error));
}

/* A map of one row, with every usual symbol and every symbol of the legend, which may be NULL. */
static hd_encounter *read_palette(mapping *m, const hd_node *usual, const hd_node *legend) {
  hd_text row = {0};
  for (size_t i = 0; i < usual->count; i += 2) hd_text_add(&row, usual->items[i]->text);
  for (size_t i = 0; legend && legend->kind == HD_MAPPING && i < legend->count; i += 2)
    hd_text_add(&row, legend->items[i]->text);
  const char *text = hd_text_keep(&row, &m->job->arena, &m->job->error);
  return read_ground(m, text ? hd_word(&m->job->arena, text, &m->job->error) : NULL, legend, NULL);
}

static hd_entry *entry_for(mapping *m, hd_map *names, const char *name) {
  const char *key = name ? hd_folded(&m->job->arena, name, &m->job->error) : NULL;
  hd_entry *entry = key ? hd_map_entry(names, key, strlen(key), &m->job->error) : NULL;
  m->json->text->failed |= name && !entry;
  return entry;
}

/* From a name in any spelling to the one that its side, unit or creature has. */
static hd_map list_names(mapping *m) {
  hd_map names = {.arena = &m->job->arena};
  for (int32_t i = 0; m->fight && i < m->fight->creature_count; i++) {
    const hd_creature *c = &m->fight->creatures[i];
    const char *own[] = {m->fight->sides[c->side].name.text, c->movement.unit_name.text,
                         c->name.text};
    for (int j = 0; j < 3; j++) {
      hd_entry *entry = entry_for(m, &names, own[j]);
      if (entry && !entry->constant) entry->constant = own[j];
    }
  }
  return names;
}

static void add_name(mapping *m, hd_map *names, const char *key, const char *name) {
  const hd_entry *entry = entry_for(m, names, name);
  if (entry) hd_json_string(m->json, key, entry->constant ? entry->constant : name);
}

static void add_terrain(mapping *m, hd_map *names, const hd_board *board, const hd_terrain *terrain,
                        json_t *fields) {
  hd_json *json = m->json;
  hd_paint paint = hd_paint_of(board, terrain);
  hd_text about = {0};
  hd_add_terrain(&about, terrain);
  json_object_del(fields, "start");
  char *ground = json_dumps(fields, 0);
  json->text->failed |= !ground;
  hd_json_open_named(json, NULL, terrain->name.text);
  hd_json_string(json, "symbol", terrain->symbol.text);
  hd_json_take_text(json, "about", &about);
  hd_json_raw(json, "ground", ground ? ground : "{}");
  add_name(m, names, "start", terrain->start.text);
  add_name(m, names, "owner", terrain->owner_name.text);
  hd_json_flag(json, "stands", terrain->passable && !terrain->hp);
  hd_json_string(json, "fill", paint.fill.text);
  hd_json_string(json, "motif", paint.motif);
  hd_json_string(json, "motif_style", paint.motif_style);
  hd_json_close(json, "}");
  free(ground);
}

static void add_terrains(mapping *m, const char *key, const hd_encounter *from) {
  hd_map names = list_names(m);
  json_t *stats = from ? hd_ground_stats(from) : NULL;
  hd_json_open(m->json, key, "[");
  for (int32_t i = 1; from && i < from->ground.board.terrain_count; i++) {
    const hd_terrain *terrain = &from->ground.board.terrains[i];
    add_terrain(m, &names, &from->ground.board, terrain,
                json_object_get(json_object_get(stats, "legend"), terrain->symbol.text));
  }
  hd_json_close(m->json, "]");
  json_decref(stats);
}

static void add_drawing(hd_json *json, const hd_board *board) {
  hd_json_flag(json, "hex", board->hex);
  hd_json_flag(json, "first_row_in", board->first_row_in);
  hd_json_open(json, "rows", "[");
  for (int32_t row = 0; row < board->rows; row++) {
    hd_text symbols = {0};
    for (int32_t column = 0; column < board->columns; column++)
      hd_text_add(&symbols, hd_terrain_at(board, hd_cell_at(board, column, row))->symbol.text);
    hd_json_take_text(json, NULL, &symbols);
  }
  hd_json_close(json, "]");
}

static void add_body(hd_json *json, const hd_board *board, int32_t first, int32_t width) {
  hd_json_open(json, NULL, "[");
  for (int32_t i = 0; i < width * width; i++) {
    int32_t cell = hd_cell_under(board, first, width, i);
    hd_json_open(json, NULL, "{");
    hd_json_whole(json, "column", hd_cell_column(board, cell));
    hd_json_whole(json, "row", hd_cell_row(board, cell));
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static void add_creature(hd_json *json, const hd_symbols *symbols, const hd_creature *creature) {
  const hd_board *board = &symbols->encounter->ground.board;
  const int32_t *cells = creature->movement.cells;
  char letter = symbols->groups[symbols->group_of[creature->first_member]].letter;
  hd_json_open_named(json, NULL, creature->name.text);
  hd_json_whole(json, "side", creature->side);
  hd_json_string(json, "unit", creature->movement.unit_name.text);
  hd_json_string(json, "letter", (char[]){letter, 0});
  hd_json_flag(json, "cells_named", creature->movement.cells_named > 0);
  hd_json_open(json, "bodies", "[");
  for (int32_t i = 0; cells && i < creature->count && cells[i] != HD_NO_CELL; i++)
    add_body(json, board, cells[i], hd_body_width(creature->movement.size));
  hd_json_close(json, "]");
  hd_json_close(json, "}");
}

static void add_creatures(hd_json *json, const hd_encounter *fight) {
  hd_symbols symbols = {0};
  bool known = fight && fight->size && hd_symbols_open(&symbols, fight);
  json->text->failed |= fight && fight->size && !known;
  hd_json_whole(json, "party", known ? hd_party_of(fight) : 0);
  hd_json_open(json, "sides", "[");
  for (int32_t i = 0; known && i < fight->side_count; i++)
    hd_json_string(json, NULL, fight->sides[i].name.text);
  hd_json_close(json, "]");
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; known && i < fight->creature_count; i++)
    if (fight->creatures[i].count && !fight->creatures[i].summoned)
      add_creature(json, &symbols, &fight->creatures[i]);
  hd_json_close(json, "]");
  hd_arena_free(&symbols.arena);
}

static void add_map(mapping *m, const hd_node *root, const hd_node *usual) {
  const hd_node *drawing = hd_data_at(root, "map"), *legend = hd_data_at(root, "legend"),
                *grid = hd_data_at(root, "grid");
  bool drawn = drawing->kind != HD_EMPTY;
  hd_encounter *alone = drawn && !m->fight
                            ? read_ground(m, drawing, legend, grid->kind == HD_EMPTY ? NULL : grid)
                            : NULL;
  hd_encounter *kinds = read_palette(m, usual, NULL), *palette = read_palette(m, usual, legend);
  const hd_encounter *map = m->fight ? m->fight : alone;
  add_terrains(m, "kinds", kinds);
  add_terrains(m, "terrains", palette ? palette : map);
  add_drawing(m->json, map ? &map->ground.board : &(hd_board){0});
  hd_encounter_free(alone);
  hd_encounter_free(kinds);
  hd_encounter_free(palette);
}

static bool describe_map(hd_job *job) {
  const hd_source *source = hd_input_source(job);
  const hd_node *root = source ? hd_document_read(&job->arena, source, &job->error) : NULL;
  const hd_node *data = root ? hd_data_read(&job->arena, "terrain", &job->error) : NULL;
  mapping m = {job, data ? hd_new_json(job) : NULL};
  if (!m.json) return false;
  hd_error problem = {0};
  m.fight = hd_encounter_of_tree(&job->file.reading, root, &problem);
  m.json->text->failed |= !m.fight && problem.status == HD_NO_MEMORY;
  hd_json_open(m.json, NULL, "{");
  if (!m.fight) hd_json_string(m.json, "problem", hd_error_split(&problem).cause);
  if (!m.fight) m.fight = read_loosely(&m, root);
  add_creatures(m.json, m.fight);
  add_map(&m, root, hd_data_at(data, "symbols"));
  hd_json_close(m.json, "}");
  hd_encounter_free(m.fight);
  return hd_give_json(job, m.json);
}

DEFINE_JOB(map, "map", AS(JSON), NULL, TAKES_DOCUMENT, describe_map, HD_A_FIGHT)
