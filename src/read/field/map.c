/* A map's drawing into cells: a block of text or a list of rows, a symbol to a cell. Symbols may
 * have a space between each two, and rows may be set in, as those of hexes are. */
#include "read/field/field.h"

#include "base/limits.h"
#include "base/words.h"
#include "read/schema/fill.h"

#include <string.h>

typedef struct {
  const hd_node *node; /* the scalar that it is in */
  const char *start, *end;
  int32_t indent, symbols;
} row;

static const char *source_at(hd_place at) {
  const char *text = at.source->text;
  for (int line = at.source->lines_before + 1; line < at.line && strchr(text, '\n'); line++)
    text = strchr(text, '\n') + 1;
  for (int column = 1; column < at.column && *text && *text != '\n'; column++)
    hd_next_character(&text);
  return text;
}

/* A scalar has lost its indentation and its escapes, so its symbols are found again in the file. */
static hd_place place_of(const row *line, const char *symbol) {
  hd_place at = line->node->at;
  if (!at.source || !at.line) return at;
  const char *start = source_at(at), *there = start;
  if (start > at.source->text && strchr("|>", start[-1])) there += strcspn(there, "\n");
  for (const char *own = line->node->text; own <= symbol && *there; own++) {
    if (strchr(" \t\n", *own)) continue;
    const char *found = strchr(there, *own);
    there = found ? found + (own < symbol) : there;
  }
  return hd_place_after(at, start, (size_t)(there - start));
}

static const char *past_blanks(const char *at) { return at + strspn(at, " \t"); }

static row row_at(const hd_node *node, const char *text) {
  row line = {node, past_blanks(text), text + strcspn(text, "\n")};
  line.indent = (int32_t)(line.start - text);
  while (line.end > line.start && strchr(" \t", line.end[-1])) line.end--;
  for (const char *at = line.start; at < line.end; at = past_blanks(at), line.symbols++)
    hd_next_character(&at);
  return line;
}

/* That of a row in quotes, which trimming has taken. */
static int32_t indent_in_quotes(const hd_node *node) {
  if (!node->at.source || !node->at.line) return 0;
  const char *at = source_at(node->at);
  if (*at == '"') at++;
  return at > node->at.source->text && strchr("\"'", at[-1]) ? (int32_t)strspn(at, " ") : 0;
}

/* With `rows` NULL it only counts them. Blank lines are none. */
static size_t list_rows(const hd_node *drawing, row *rows) {
  size_t count = 0;
  for (size_t i = 0; i < hd_list_count(drawing); i++) {
    const hd_node *node = hd_list_item(drawing, i);
    for (const char *at = node->text; *at; at += *at == '\n') {
      row line = row_at(node, at);
      if (rows && count && at == node->text) line.indent = indent_in_quotes(node);
      if (rows && line.symbols) rows[count] = line;
      count += line.symbols > 0;
      at += strcspn(at, "\n");
    }
  }
  return count;
}

static bool check_spacing(hd_reader *r, const row *line, int32_t number, bool spaced) {
  for (const char *at = line->start; at < line->end; at = past_blanks(at)) {
    const char *symbol = at;
    hd_next_character(&at);
    if (at < line->end && past_blanks(at) - at != spaced)
      return HD_FAIL(r->error,
                     hd_place_after(place_of(line, symbol), symbol, (size_t)(at - symbol)),
                     "row %d of the map is spaced unevenly; write . for open ground, and start the "
                     "map with map: | and each row on a line of its own",
                     number + 1);
  }
  return true;
}

/* The length that most rows have, so that the odd one out is blamed. */
static int32_t usual_length(const row *rows, int32_t count) {
  int32_t length = 0, lead = 0;
  for (int32_t i = count; i--;) {
    if (!lead) length = rows[i].symbols;
    lead += rows[i].symbols == length ? 1 : -1;
  }
  return lead ? length : rows->symbols;
}

static bool check_length(hd_reader *r, const row *line, int32_t number, int32_t columns) {
  if (line->symbols == columns) return true;
  const char *at = line->start;
  for (int32_t i = 0; i < columns && i + 1 < line->symbols; i++, at = past_blanks(at))
    hd_next_character(&at);
  return HD_FAIL(r->error, place_of(line, at),
                 "the map is ragged: row %d has %d cells, and others have %d; fill short rows out "
                 "with # or .",
                 number + 1, line->symbols, columns);
}

static bool read_row(hd_legend *legend, const row *line, int32_t number, uint8_t *cells) {
  hd_reader *r = legend->r;
  const hd_board *board = &r->encounter->ground.board;
  int32_t cell = hd_cell_at(board, 0, number);
  for (const char *at = line->start; at < line->end; at = past_blanks(at), cell++) {
    const char *symbol = at;
    int terrain = hd_legend_terrain(legend, hd_next_character(&at));
    int length = (int)(at - symbol);
    if (!terrain)
      return HD_FAIL(r->error, place_of(line, symbol),
                     "'%.*s' at %s is not in the legend; add it there, as in legend: {\"%.*s\": "
                     "difficult}, or with the name of who starts on it",
                     length, symbol, hd_cell_name(board, cell).text, length, symbol);
    if (terrain < 0) return false;
    cells[cell] = (uint8_t)terrain;
  }
  return true;
}

static bool list_barriers(hd_reader *r, hd_board *board) {
  for (int32_t cell = 0; cell < board->cell_count; cell++)
    board->barrier_count += hd_terrain_at(board, cell)->hp > 0;
  int32_t *barriers = HD_NEW(r->arena, int32_t, board->barrier_count, r->error);
  board->barriers = barriers;
  for (int32_t cell = 0; barriers && cell < board->cell_count; cell++)
    if (hd_terrain_at(board, cell)->hp) *barriers++ = cell;
  return barriers != NULL;
}

/* Trimming has taken the first row's indent, so the next two tell which are set in. */
static bool read_grid(hd_legend *legend, const row *rows, hd_board *board) {
  const hd_value *grid = hd_record_get(&legend->draft->own, HD_TOP_GRID);
  bool staggered = board->rows > 1 && rows[1].indent != (board->rows > 2 ? rows[2].indent : 0);
  board->hex = grid ? grid->number : staggered;
  board->first_row_in = board->hex && board->rows > 2 && rows[1].indent < rows[2].indent;
  for (int32_t i = 1; i < board->rows; i++)
    if (rows[i].indent != (!board->hex ? 0 : rows[i % 2 ? 1 : board->first_row_in ? 2 : 0].indent))
      return HD_FAIL(legend->r->error, place_of(&rows[i], rows[i].start),
                     "row %d of the map is out of line with the others; write . for open ground, "
                     "and on a hex map set in every second row",
                     i + 1);
  return grid || !staggered ||
         hd_note_add(legend->r, HD_ASSUMPTION, rows->node->at, "Every second row is set in",
                     "the map is read as hexes");
}

bool hd_board_read(hd_legend *legend, const hd_node *drawing) {
  hd_reader *r = legend->r;
  hd_board *board = &r->encounter->ground.board;
  for (size_t i = 0; i < hd_list_count(drawing); i++)
    if (hd_list_item(drawing, i)->kind != HD_SCALAR)
      return HD_FAIL(r->error, hd_list_item(drawing, i)->at,
                     "a map is rows of symbols: write map: | and the rows below it, indented. Its "
                     "legend and grid stand beside it");
  size_t count = list_rows(drawing, NULL);
  row *rows = HD_NEW(&r->scratch, row, count > HD_MAX_MAP_SIDE ? 0 : count, r->error);
  if (!rows) return false;
  if (!count) return HD_FAIL(r->error, drawing->at, "this map has no rows");
  if (count <= HD_MAX_MAP_SIDE)
    board->columns = usual_length(rows, (int32_t)list_rows(drawing, rows));
  if (count > HD_MAX_MAP_SIDE || board->columns > HD_MAX_MAP_SIDE)
    return HD_FAIL_LIMIT(r->error, drawing->at,
                         "this map is too large: the limit is %d cells each way", HD_MAX_MAP_SIDE);
  board->rows = (int32_t)count;
  const char *second = rows->start;
  hd_next_character(&second);
  for (int32_t i = 0; i < board->rows; i++)
    if (!check_spacing(r, &rows[i], i, second < rows->end && past_blanks(second) > second) ||
        !check_length(r, &rows[i], i, board->columns))
      return false;
  if (!read_grid(legend, rows, board)) return false;
  hd_board_measure(board);
  uint8_t *cells = HD_NEW(r->arena, uint8_t, board->cell_count, r->error);
  board->cells = cells;
  for (int32_t i = 0; cells && i < board->rows; i++)
    if (!read_row(legend, &rows[i], i, cells)) return false;
  return cells && list_barriers(r, board);
}
