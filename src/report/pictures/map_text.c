/* Creatures on a map in characters, and the key to them. */
#include "report/pictures/map.h"

#include "base/words.h"

/* The key gives each creature's cell, in fights of up to this many. */
enum { MOST_TO_PLACE = 24 };

static const char marks[HD_LOOK_COUNT] = {[HD_LOOKS_SPENT] = '\'', [HD_LOOKS_ROUTED] = '>'};

/* "7 standing (2 routed), 3 dead" */
static void add_strength(hd_text *text, hd_strength strength) {
  int listed = 0;
  hd_text_printf(text, "%s standing", hd_grouped(strength.standing).text);
  for (hd_look look = 0; look < HD_LOOK_COUNT; look++)
    if (strength.looks[look] && look != HD_LOOKS_STEADY && hd_is_upright(look))
      hd_text_printf(text, "%s%s %s", listed++ ? ", " : " (", hd_grouped(strength.looks[look]).text,
                     hd_look_names[look]);
  if (listed) hd_text_add(text, ")");
  for (hd_look look = 0; look < HD_LOOK_COUNT; look++)
    if (strength.looks[look] && !hd_is_upright(look) && look != HD_LOOKS_ABSENT)
      hd_text_printf(text, ", %s %s", hd_grouped(strength.looks[look]).text, hd_look_names[look]);
}

/* Capitals tell two sides apart. Any further one bears its number. */
static char side_mark(int32_t side) { return (char)(side >= 2 && side < 9 ? '1' + side : 0); }

static void put_figure(const hd_symbols *symbols, hd_map_cell *spots, int32_t member,
                       hd_figure figure) {
  const hd_board *board = &symbols->encounter->ground.board;
  const hd_symbol_group *group = &symbols->groups[symbols->group_of[member]];
  hd_look look = hd_look_of(figure);
  if (hd_lies_there(look) && !spots[figure.place].bold)
    spots[figure.place] = (hd_map_cell){
        (char)(look == HD_LOOKS_DEAD ? symbols->dead : symbols->down), .side = group->side};
  if (!hd_is_upright(look)) return;
  int32_t width = hd_body_width(hd_creature_of(symbols->encounter, member)->movement.size);
  for (int32_t i = 0; i < width * width; i++) {
    int32_t cell = figure.place + i / width * board->stride + i % width;
    if (cell < board->cell_count)
      spots[cell] =
          (hd_map_cell){group->letter, (char)(marks[look] ? marks[look] : side_mark(group->side)),
                        true, group->side};
  }
}

static void add_cells(const hd_printer *out, hd_symbols *symbols, const hd_view *view) {
  const hd_encounter *encounter = symbols->encounter;
  const hd_board *board = &encounter->ground.board;
  hd_error error;
  hd_map_cell *spots = HD_NEW(&symbols->arena, hd_map_cell, board->cell_count, &error);
  out->text->failed |= !spots;
  if (!spots) return;
  for (int32_t i = 0; i < board->barrier_count; i++)
    if (hd_is_broken(board, view, i))
      spots[board->barriers[i]] = (hd_map_cell){symbols->broken, .side = HD_NO_OWNER};
  for (int32_t member = 0; member < encounter->size; member++) {
    hd_figure figure = hd_figure_of(encounter, view, member);
    if (hd_is_placed(&encounter->ground, figure)) put_figure(symbols, spots, member, figure);
  }
  hd_add_grid(out, symbols, spots);
}

/* "Goblin 1 at C4, 2 at D4", since they all have the one letter. */
static void add_places(hd_key *key, const hd_symbols *symbols, const hd_view *view, int32_t index) {
  const hd_encounter *encounter = symbols->encounter;
  const hd_symbol_group *group = &symbols->groups[index];
  char letter = group->letter;
  for (int32_t member = 0; member < encounter->size; member++) {
    hd_figure figure = hd_figure_of(encounter, view, member);
    if (symbols->group_of[member] != index || !hd_is_upright(hd_look_of(figure)) ||
        figure.place == HD_NO_CELL)
      continue;
    if (key->entry.length) {
      hd_text_add(&key->entry, ",");
      hd_key_place(key, letter, group->side);
      letter = 0;
    }
    const hd_creature *c = hd_creature_of(encounter, member);
    const char *name = c->name.label, *number = name + hd_without_number(name);
    if (!letter && (*number || c->count > 1)) name = number + (*number == ' ');
    hd_text_add(&key->entry, name);
    if (c->count > 1)
      hd_text_printf(&key->entry, "%s%d", *name ? " " : "", member - c->first_member + 1);
    hd_text_printf(&key->entry, " at %s",
                   hd_cell_name(&encounter->ground.board, figure.place).text);
    if (figure.height) hd_text_printf(&key->entry, " (%d ft up)", figure.height);
  }
  if (key->entry.length) hd_key_place(key, letter, group->side);
}

static bool is_aloft(const hd_symbols *symbols, const hd_view *view, int32_t group) {
  for (int32_t member = 0; view && member < symbols->encounter->size; member++)
    if (symbols->group_of[member] == group && hd_height_of(view->figures[member])) return true;
  return false;
}

/* A drawing shows no heights, and the first key has none of the summoned, so those are given
 * each time. */
static void add_sides(hd_key *key, const hd_symbols *symbols, const hd_view *view,
                      bool with_groups) {
  const hd_encounter *encounter = symbols->encounter;
  for (int32_t i = 0; i < symbols->group_count; i++) {
    const hd_symbol_group *group = &symbols->groups[i];
    if (!i || group[-1].side != group->side) {
      hd_key_end_line(key);
      hd_text_add(&key->entry, encounter->sides[group->side].name.label);
      if (side_mark(group->side) && hd_grid_has_marks(&encounter->ground.board))
        hd_text_printf(&key->entry, " (marked %c)", side_mark(group->side));
      hd_text_add(&key->entry, ": ");
      add_strength(&key->entry, hd_strength_of(encounter, view, group->side));
      hd_key_place(key, 0, group->side);
    }
    bool is_listed =
        with_groups || encounter->creatures[group->first].summoned || is_aloft(symbols, view, i);
    if (is_listed && encounter->size <= MOST_TO_PLACE) {
      add_places(key, symbols, view, i);
    } else if (with_groups) {
      hd_text_add(&key->entry, group->name);
      hd_key_place(key, group->letter, group->side);
    }
  }
  hd_key_end_line(key);
}

static void add_sign(hd_key *key, char sign, const char *meaning) {
  hd_text_add(&key->entry, meaning);
  hd_key_place(key, sign, HD_NO_OWNER);
}

/* Only those that are on the map now. */
static void add_signs(hd_key *key, const hd_symbols *symbols, const hd_view *view) {
  const hd_encounter *encounter = symbols->encounter;
  const hd_board *board = &encounter->ground.board;
  bool seen[HD_LOOK_COUNT] = {0}, broken = false;
  for (int32_t i = 0; view && i < encounter->size; i++) seen[hd_look_of(view->figures[i])] = true;
  for (int32_t i = 0; i < board->barrier_count; i++) broken |= hd_is_broken(board, view, i);
  for (hd_look look = 0; look < HD_LOOK_COUNT; look++)
    if (seen[look] && marks[look] && hd_grid_has_marks(board))
      add_sign(key, marks[look], hd_look_names[look]);
  if (seen[HD_LOOKS_DOWN]) add_sign(key, symbols->down, "down");
  if (seen[HD_LOOKS_DEAD]) add_sign(key, symbols->dead, "dead");
  if (broken) add_sign(key, symbols->broken, "broken");
}

static void add_field(const hd_printer *out, const hd_encounter *encounter, const hd_view *view,
                      bool with_key) {
  if (encounter->ground.kind == HD_NO_FIELD) return;
  hd_symbols symbols;
  hd_key key = {out};
  if (!hd_symbols_open(&symbols, encounter)) {
    out->text->failed = true;
  } else if (encounter->ground.kind == HD_ON_A_LINE) {
    hd_add_line(out, &symbols, view);
  } else {
    add_cells(out, &symbols, view);
    add_sides(&key, &symbols, view, with_key);
    if (with_key) hd_key_terrains(&key, &symbols);
    add_signs(&key, &symbols, view);
    hd_key_end_line(&key);
  }
  hd_arena_free(&symbols.arena);
}

void hd_add_map(const hd_printer *out, const hd_encounter *encounter, const hd_view *view) {
  add_field(out, encounter, view, true);
}

void hd_add_map_again(const hd_printer *out, const hd_encounter *encounter, const hd_view *view) {
  add_field(out, encounter, view, false);
}
