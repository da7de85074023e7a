/* Places for those who have none: where the command or their file says, and then the free starting
 * places marked for their name, their unit and their side. The rest go beside their comrades. */
#include "play/field/ground.h"

#include "base/words.h"
#include "model/field/unmarked.h"
#include "model/field/view.h"

#include <string.h>

typedef struct {
  hd_command *cmd;
  const hd_encounter *here;
  hd_room room;
  const hd_node **places, **side_places; /* the place that an option gives each entry and side */
  bool claimed[HD_MOST_SYMBOLS + 1];     /* each terrain that marks places for someone here */
} placer;

/* The dead and the fled may lie anywhere. */
static bool needs_a_place(const placer *p, int32_t entry) {
  return !p->cmd->scene.creatures[entry].placed &&
         hd_is_present((int32_t)hd_scene_status(&p->cmd->scene, entry));
}

static void put(placer *p, int32_t entry, int32_t place) {
  hd_scene_creature *piece = &p->cmd->scene.creatures[entry];
  hd_short_text name = hd_place_name(&p->here->ground, place);
  HD_SET(piece->record, place, name.text);
  piece->placed = true;
  if (!p->cmd->reply->wants_status)
    HD_SAY(p->cmd, "%s is at %s", hd_command_label(p->cmd, entry), name.text);
}

static bool read_options(placer *p) {
  hd_command *cmd = p->cmd;
  const hd_sentence *s = &cmd->sentence;
  for (size_t i = 0; i < s->option_count; i += 2) {
    const char *key = hd_command_name_key(cmd, s->options[i]->text);
    int32_t side = hd_find_side(cmd, s->options[i]->text), place = 0;
    if (!key) return false;
    if (!strcmp(key, "roll") || !strcmp(key, "side") || !strcmp(key, "only") ||
        !strcmp(key, "hidden"))
      continue;
    if (p->here->ground.kind == HD_NO_FIELD)
      return HD_REFUSE(cmd, s->options[i],
                       HD_WORDING("load takes only=, side=, hidden= and roll=, and NAME=PLACE "
                                  "where there is a map or a distance",
                                  "there is no map or distance, so nobody can be given a place"));

    int32_t entry = side != HD_NOBODY ? 0 : hd_command_living(cmd, s->options[i]);
    if (entry == HD_NOBODY || !hd_command_place(cmd, s->options[i + 1], &place)) return false;
    *(side != HD_NOBODY ? &p->side_places[side] : &p->places[entry]) = s->options[i + 1];
    if (side == HD_NOBODY) cmd->scene.creatures[entry].placed = false;
  }
  return true;
}

static bool take_cell(placer *p, int32_t entry, int32_t cell, hd_place at) {
  if (!hd_room_take(&p->room, cell, &p->here->creatures[entry]))
    return HD_FAIL(p->cmd->error, at, "there is no room for %.60s at %s",
                   hd_command_label(p->cmd, entry), hd_cell_name(p->room.board, cell).text);
  put(p, entry, cell);
  return true;
}

static void take_near(placer *p, int32_t entry, int32_t cell) {
  cell = hd_room_take_near(&p->room, cell, &p->here->creatures[entry]);
  if (cell != HD_NO_CELL) put(p, entry, cell);
}

static bool take_named_cells(placer *p, hd_newcomers newcomers) {
  const hd_board *board = p->room.board;
  for (int32_t i = 0; i < p->here->creature_count; i++)
    if (p->places[i] &&
        !take_cell(p, i, hd_cell_named(board, p->places[i]->text), p->places[i]->at))
      return false;
  for (int32_t who = 0; who < newcomers.read->size; who++) {
    const hd_creature *creature = hd_creature_of(newcomers.read, who);
    int32_t entry = hd_scene_find(&p->cmd->scene, newcomers.last + 1 + who);
    if (who - creature->first_member >= creature->movement.cells_named || !needs_a_place(p, entry))
      continue;
    int32_t cell = hd_figure_of(newcomers.read, NULL, who).place;
    if (newcomers.starts)
      take_near(p, entry, cell);
    else if (!take_cell(p, entry, cell, creature->at))
      return false;
  }
  for (int32_t i = 0; i < p->here->creature_count; i++) {
    const hd_node *near = p->side_places[p->here->creatures[i].side];
    if (!near || !needs_a_place(p, i)) continue;
    int32_t cell =
        hd_room_take_near(&p->room, hd_cell_named(board, near->text), &p->here->creatures[i]);
    if (cell == HD_NO_CELL)
      return HD_REFUSE(p->cmd, near, "there is no room for %.60s around %.60s",
                       hd_command_label(p->cmd, i), near->text);
    put(p, i, cell);
  }
  return true;
}

static void take_marked_cell(placer *p, int32_t entry, const char *name) {
  const hd_board *board = p->room.board;
  if (!name) return;
  bool marked[HD_MOST_SYMBOLS + 1] = {0}, any = false;
  for (int32_t i = 1; i < board->terrain_count; i++) {
    any |= marked[i] = board->terrains[i].start.text &&
                       hd_names_match(p->cmd, name, board->terrains[i].start.text);
    p->claimed[i] |= marked[i];
  }
  if (!needs_a_place(p, entry)) return;
  for (int32_t cell = 0; any && cell < board->cell_count; cell++)
    if (marked[board->cells[cell]] && hd_room_take(&p->room, cell, &p->here->creatures[entry])) {
      put(p, entry, cell);
      return;
    }
}

static bool take_marked_cells(placer *p) {
  for (int tier = 0; tier < 4; tier++)
    for (int32_t i = 0; i < p->here->creature_count; i++) {
      const hd_creature *c = &p->here->creatures[i];
      const char *names[] = {c->name.text,
                             hd_arena_copy(p->cmd->arena, c->name.text,
                                           hd_without_number(c->name.text), p->cmd->error),
                             c->movement.unit_name.text, p->here->sides[c->side].name.text};
      if (!names[1]) return false;
      take_marked_cell(p, i, names[tier]);
    }
  return true;
}

static void take_start(placer *p, int32_t entry, const hd_starts *starts) {
  const char *side = p->here->sides[p->here->creatures[entry].side].name.text;
  if (!starts->side || !starts->count || !hd_names_match(p->cmd, side, starts->side)) return;
  for (int32_t i = 0; i < starts->count && needs_a_place(p, entry); i++)
    if (hd_room_take(&p->room, starts->cells[i], &p->here->creatures[entry]))
      put(p, entry, starts->cells[i]);
  if (needs_a_place(p, entry)) take_near(p, entry, *starts->cells);
}

/* Here each entry is one member. */
static bool take_unmarked_cells(placer *p) {
  hd_command *cmd = p->cmd;
  int32_t *cells = HD_NEW(cmd->arena, int32_t, p->here->size, cmd->error);
  if (!cells) return false;
  for (int32_t i = 0; i < p->here->size; i++)
    cells[i] = needs_a_place(p, i) ? HD_WANTS_A_CELL
               : hd_is_present((int32_t)hd_scene_status(&cmd->scene, i))
                   ? hd_cell_named(p->room.board, hd_command_record(cmd, i)->place)
                   : HD_NO_CELL;
  if (!hd_place_unmarked(&p->room, p->here, cells, p->claimed, cmd->arena, cmd->error))
    return false;
  for (int32_t i = 0; i < p->here->size; i++)
    if (needs_a_place(p, i) && cells[i] >= 0) put(p, i, cells[i]);
  return true;
}

static bool check_all_placed(placer *p, bool by_options) {
  hd_command *cmd = p->cmd;
  for (int32_t i = 0; i < p->here->creature_count; i++) {
    const char *name = hd_command_label(cmd, i);
    if (!needs_a_place(p, i)) continue;
    if (!by_options)
      return HD_REFUSE(
          cmd, cmd->sentence.words[1],
          "the map has no free starting place for %.60s" HD_WORDING(
              "; say where, as in cell=C4, or for several cell=[C4,C5]", "; give it a cell"),
          name);
    return HD_REFUSE(cmd, cmd->sentence.words[1],
                     "the map has no free starting place for %.60s" HD_WORDING(
                         "; say where after the file's name, as in \"%.60s\"=C4, or for all its "
                         "side \"%.60s\"=C4",
                         "; give it a cell in the encounter"),
                     name, name, p->here->sides[p->here->creatures[i].side].name.label);
  }
  return true;
}

static bool place_on_the_map(placer *p, hd_newcomers newcomers) {
  const hd_scene *scene = &p->cmd->scene;
  if (!hd_room_open(&p->room, p->cmd->arena, &p->here->ground, &scene->view, p->cmd->error))
    return false;
  for (int32_t i = 0; i < p->here->creature_count; i++)
    if (scene->creatures[i].placed && hd_scene_status(scene, i) == HD_STANDING)
      hd_room_take(&p->room, hd_scene_figure(scene, i).place, &p->here->creatures[i]);
  if (!take_named_cells(p, newcomers) || !take_marked_cells(p)) return false;
  for (int32_t i = 0; newcomers.starts && i < p->here->creature_count; i++)
    for (int j = 0; j < 2 && needs_a_place(p, i); j++) take_start(p, i, &newcomers.starts[j]);
  return take_unmarked_cells(p) && check_all_placed(p, newcomers.by_options);
}

/* The table's first side has the near end. If the file has two others, they face each other. */
static void place_on_the_line(placer *p, hd_newcomers newcomers) {
  const hd_scene *scene = &p->cmd->scene;
  bool as_in_its_file = newcomers.read->side_count > 1;
  for (int32_t i = 0; i < p->here->creature_count; i++)
    as_in_its_file &=
        scene->creatures[i].record->head.id <= newcomers.last || scene->creatures[i].side;
  for (int32_t i = 0; i < p->here->creature_count; i++) {
    const hd_node *place_word =
        p->places[i] ? p->places[i] : p->side_places[scene->creatures[i].side];
    int32_t who = scene->creatures[i].record->head.id - newcomers.last - 1;
    int32_t place = hd_scene_figure(scene, i).place;
    if (!needs_a_place(p, i)) continue;
    if (as_in_its_file && who >= 0) place = hd_figure_of(newcomers.read, NULL, who).place;
    if (place_word) hd_place_named(&p->here->ground, place_word->text, &place);
    put(p, i, place);
  }
}

bool hd_command_give_places(hd_command *cmd, hd_newcomers newcomers) {
  const hd_encounter *here = cmd->scene.encounter;
  placer p = {cmd, here,
              .places = HD_NEW(cmd->arena, const hd_node *, here->creature_count, cmd->error),
              HD_NEW(cmd->arena, const hd_node *, here->side_count, cmd->error)};
  if (!p.places || !p.side_places || (newcomers.by_options && !read_options(&p))) return false;
  if (here->ground.kind == HD_NO_FIELD) return true;
  if (here->ground.kind == HD_ON_A_LINE) place_on_the_line(&p, newcomers);
  return (here->ground.kind == HD_ON_A_LINE || place_on_the_map(&p, newcomers)) &&
         hd_command_update(cmd);
}
