/* Commands that name a place. */
#include "table/ground.h"

#include "base/words.h"

#include <string.h>

static bool check_field(hd_move *m) {
  return m->scene.encounter->ground.lie != HD_NO_FIELD ||
         HD_FAIL(m->error, m->sentence.words[0]->at,
                 "there is no field, so everyone is in reach; load a file with a map or a "
                 "distance, or add someone far off with at=60");
}

bool hd_play_map(hd_move *m) { return m->reply->wants_map = check_field(m); }

bool hd_move_place(hd_move *m, const hd_node *word, int32_t *place) {
  const hd_ground *ground = &m->scene.encounter->ground;
  const hd_board *board = &ground->board;
  if (hd_place_named(ground, word->text, place)) return true;
  if (ground->lie != HD_ON_A_MAP)
    return HD_FAIL(m->error, word->at,
                   "'%.60s' is no place on this line; give the feet along it, as in 30, up to %s "
                   "either way",
                   word->text, hd_grouped(HD_END_OF_THE_LINE).text);
  return HD_FAIL(m->error, word->at, "'%.60s' is no cell of this map, which runs from A1 to %s",
                 word->text,
                 hd_cell_name(board, hd_cell_at(board, board->columns - 1, board->rows - 1)).text);
}

/* As a cell or a number would be, so that the error is about what was meant. */
static bool looks_like_a_place(const char *text) {
  hd_take_minus(&text);
  for (int letters = 0; letters < 2 && hd_is_letter(*text); letters++) text++;
  return hd_is_digit(*text);
}

static bool is_a_name(hd_move *m, const hd_node *word) {
  const char *key = hd_move_name_key(m, word->text);
  for (int32_t i = 0; key && i < m->scene.encounter->creature_count; i++) {
    const char *name = hd_move_name_key(m, m->scene.encounter->creatures[i].name.text);
    if (!name || !strcmp(key, name)) return true;
  }
  return !key;
}

static bool read_goal(hd_move *m, const hd_node *word, hd_deed *deed) {
  if (hd_place_named(&m->scene.encounter->ground, word->text, &deed->place)) return true;
  if (looks_like_a_place(word->text) && !is_a_name(m, word))
    return hd_move_place(m, word, &deed->place);
  deed->target = hd_move_creature(m, word);
  if (deed->target == HD_NOBODY) return false;
  if (deed->target == deed->who)
    return HD_FAIL(m->error, word->at, "%.60s cannot go to itself", hd_move_label(m, deed->who));
  bool gone = !m->scene.encounter->creatures[deed->target].count ||
              hd_scene_status(&m->scene, deed->target) == HD_FLED ||
              hd_scene_figure(&m->scene, deed->target).mood == HD_CARRIED;
  return !gone ||
         HD_FAIL(m->error, word->at, "%.60s has left the field", hd_move_label(m, deed->target));
}

bool hd_play_move(hd_move *m) {
  hd_deed deed = {HD_DEED_WALK, .target = HD_NOBODY};
  bool put = false;
  if (!check_field(m) || !hd_move_flag(m, "put", &put) ||
      !hd_move_flag(m, "careful", &deed.careful))
    return false;
  if (put) deed.kind = HD_DEED_PUT;
  deed.who = hd_move_living(m, m->sentence.words[1]);
  if (deed.who == HD_NOBODY) return false;
  if (!put && hd_scene_status(&m->scene, deed.who) == HD_DOWN)
    return HD_FAIL(m->error, m->sentence.words[1]->at,
                   "%.60s is down; if someone drags it, add put=yes", hd_move_label(m, deed.who));
  return read_goal(m, m->sentence.words[2], &deed) && hd_move_do(m, deed);
}

bool hd_move_names_a_cell(hd_move *m, const hd_node *word) {
  return m->scene.encounter->ground.lie == HD_ON_A_MAP && looks_like_a_place(word->text) &&
         !is_a_name(m, word);
}

bool hd_move_barrier(hd_move *m, const hd_node *word, int32_t *cell) {
  const hd_board *board = &m->scene.encounter->ground.board;
  if (!hd_move_place(m, word, cell)) return false;
  const hd_terrain *terrain = hd_terrain_at(board, *cell);
  int32_t barrier = 0;
  if (!terrain->hp)
    return HD_FAIL(m->error, word->at,
                   "%s (%.60s) has no hit points to break; for a creature there, give its name",
                   hd_cell_name(board, *cell).text, terrain->name.label);
  while (board->barriers[barrier] != *cell) barrier++;
  if (m->scene.view.battered[barrier] >= terrain->hp)
    return HD_FAIL(m->error, word->at, "the %.60s at %s is broken already", terrain->name.label,
                   hd_cell_name(board, *cell).text);
  return m->scene.encounter->size ||
         HD_FAIL(m->error, word->at, "nobody is here yet; use add or load");
}
