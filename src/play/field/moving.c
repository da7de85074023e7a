/* Commands that name a place. */
#include "play/field/ground.h"

#include "base/words.h"

static bool check_field(hd_command *cmd) {
  return cmd->scene.encounter->ground.kind != HD_NO_FIELD ||
         HD_REFUSE(cmd, cmd->sentence.words[0],
                   "there is no field, so everyone is in reach; load a file with a map or a "
                   "distance, or add someone far off with at=60");
}

bool hd_play_map(hd_command *cmd) { return cmd->reply->wants_map = check_field(cmd); }

bool hd_command_place(hd_command *cmd, const hd_node *word, int32_t *place) {
  const hd_ground *ground = &cmd->scene.encounter->ground;
  const hd_board *board = &ground->board;
  if (hd_place_named(ground, word->text, place)) return true;
  if (ground->kind != HD_ON_A_MAP)
    return HD_REFUSE(cmd, word,
                     "'%.60s' is no place on this line; give the feet along it, as in 30, up to %s "
                     "either way",
                     word->text, hd_grouped(HD_END_OF_THE_LINE).text);
  return HD_REFUSE(
      cmd, word, "'%.60s' is no cell of this map, which runs from A1 to %s", word->text,
      hd_cell_name(board, hd_cell_at(board, board->columns - 1, board->rows - 1)).text);
}

/* Whether it is spelt like a cell or a number, so that an error can be about the place. */
static bool looks_like_a_place(const char *text) {
  hd_take_minus(&text);
  for (int letters = 0; letters < 2 && hd_is_letter(*text); letters++) text++;
  return hd_is_digit(*text);
}

bool hd_command_goal(hd_command *cmd, const hd_node *word, hd_operation *operation) {
  operation->has_place = true;
  if (!check_field(cmd)) return false;
  if (hd_place_named(&cmd->scene.encounter->ground, word->text, &operation->place)) return true;
  if (looks_like_a_place(word->text) && hd_find_creature(cmd, word->text) == HD_NOBODY)
    return hd_command_place(cmd, word, &operation->place);
  operation->target = hd_command_creature(cmd, word);
  if (operation->target == HD_NOBODY) return false;
  if (operation->target == operation->who)
    return HD_REFUSE(cmd, word, "%.60s cannot go to itself", hd_command_label(cmd, operation->who));
  bool gone = !cmd->scene.encounter->creatures[operation->target].count ||
              hd_scene_status(&cmd->scene, operation->target) == HD_FLED ||
              hd_scene_figure(&cmd->scene, operation->target).mood == HD_CARRIED;
  return !gone ||
         HD_REFUSE(cmd, word, "%.60s has left the field", hd_command_label(cmd, operation->target));
}

bool hd_play_move(hd_command *cmd) {
  hd_operation operation = {HD_OPERATION_WALK, .target = HD_NOBODY};
  bool put = false;
  if (!check_field(cmd) || !hd_flag_option(cmd, "put", &put) ||
      !hd_flag_option(cmd, "careful", &operation.careful))
    return false;
  operation.has_height = hd_option(cmd, "height") != NULL;
  if (!hd_whole_option(cmd, "height", 0, &operation.height)) return false;
  if (cmd->sentence.word_count < 3 && !operation.has_height)
    return HD_REFUSE(cmd, cmd->sentence.words[0],
                     HD_WORDING("write: move NAME PLACE, or move NAME height=FEET",
                                "say where it moves to, or how high"));
  if (put) operation.kind = HD_OPERATION_PUT;
  operation.who = hd_command_living(cmd, cmd->sentence.words[1]);
  if (operation.who == HD_NOBODY) return false;
  if (!put && hd_scene_status(&cmd->scene, operation.who) == HD_DOWN)
    return HD_REFUSE(cmd, cmd->sentence.words[1],
                     "%.60s is down" HD_WORDING("; if someone drags it, add put=yes",
                                                ", and can only be dragged"),
                     hd_command_label(cmd, operation.who));
  return (cmd->sentence.word_count < 3 ||
          hd_command_goal(cmd, cmd->sentence.words[2], &operation)) &&
         hd_command_do(cmd, operation);
}

bool hd_command_names_a_cell(hd_command *cmd, const hd_node *word) {
  return cmd->scene.encounter->ground.kind == HD_ON_A_MAP && looks_like_a_place(word->text) &&
         hd_find_creature(cmd, word->text) == HD_NOBODY;
}

bool hd_command_barrier(hd_command *cmd, const hd_node *word, int32_t *cell) {
  const hd_board *board = &cmd->scene.encounter->ground.board;
  if (!hd_command_place(cmd, word, cell)) return false;
  const hd_terrain *terrain = hd_terrain_at(board, *cell);
  int32_t barrier = 0;
  if (!terrain->hp)
    return HD_REFUSE(cmd, word,
                     "%s (%.60s) has no hit points to break; for a creature there, give its name",
                     hd_cell_name(board, *cell).text, terrain->name.label);
  while (board->barriers[barrier] != *cell) barrier++;
  if (cmd->scene.view.battered[barrier] >= terrain->hp)
    return HD_REFUSE(cmd, word, "the %.60s at %s is broken already", terrain->name.label,
                     hd_cell_name(board, *cell).text);
  return cmd->scene.encounter->size ||
         HD_REFUSE(cmd, word, "nobody is here yet" HD_WORDING("; use add or load", ""));
}
