/* Commands that move the fight along. */
#include "play/command.h"

static bool check_someone_stands(hd_command *cmd) {
  return hd_scene_sides_standing(&cmd->scene) ||
         HD_REFUSE(cmd, cmd->sentence.words[0], "nobody is standing; use add or load");
}

bool hd_play_start(hd_command *cmd) {
  if (hd_scene_in_a_fight(&cmd->scene))
    return HD_REFUSE(cmd, cmd->sentence.words[0],
                     "the fight has started already" HD_WORDING("; end finishes it", ""));
  return check_someone_stands(cmd) && hd_command_do(cmd, (hd_operation){HD_OPERATION_START});
}

bool hd_play_next(hd_command *cmd) {
  return check_someone_stands(cmd) && hd_command_do(cmd, (hd_operation){HD_OPERATION_NEXT});
}

bool hd_play_auto(hd_command *cmd) {
  hd_operation operation = {HD_OPERATION_AUTO, .target = HD_NOBODY};
  if (cmd->sentence.word_count > 1) {
    operation.target = hd_command_side(cmd, cmd->sentence.words[1]);
    if (operation.target == HD_NOBODY) return false;
    int32_t current = hd_scene_current(&cmd->scene);
    if (current != HD_NOBODY && hd_scene_status(&cmd->scene, current) == HD_STANDING &&
        cmd->scene.creatures[current].side != operation.target)
      return HD_REFUSE(cmd, cmd->sentence.words[1],
                       "it is the turn of %.60s" HD_WORDING("; next passes it on", ""),
                       hd_command_label(cmd, current));
  }
  return check_someone_stands(cmd) && hd_command_do(cmd, operation);
}

/* The same creature's turn, one round later. */
bool hd_play_round(hd_command *cmd) {
  const hd_scene *scene = &cmd->scene;
  HD_SAY(cmd, "A round passes");
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) hd_command_upkeep(cmd, i);
  if (hd_scene_in_a_fight(scene)) {
    const hd_fight_record *record = cmd->campaign->fight;
    for (int32_t i = 0; i < scene->encounter->side_count; i++) HD_CLEAR(scene->sides[i], surprised);
    HD_SET(record, round, hd_within(record->round, 1, INT32_MAX) + 1);
  }
  return hd_command_update(cmd) && hd_command_do(cmd, (hd_operation){HD_OPERATION_ROUND});
}

bool hd_play_surprise(hd_command *cmd) {
  int32_t side = hd_command_side(cmd, cmd->sentence.words[1]);
  if (side == HD_NOBODY) return false;
  const hd_rules *rules = &cmd->scene.encounter->rules;
  if (hd_rule_number(rules, HD_RULE_SURPRISE) == HD_SLOW_START && hd_scene_in_a_fight(&cmd->scene))
    return HD_REFUSE(cmd, cmd->sentence.words[0],
                     "by these rules surprise costs initiative, which is rolled already; say it "
                     "before the fight starts");
  if (cmd->campaign->fight->round > 1)
    return HD_REFUSE(cmd, cmd->sentence.words[0], "surprise costs round 1, which is over");
  HD_SET_DOCUMENT(cmd->scene.sides[side], surprised, json_integer(1));
  HD_SAY(cmd, "%s: surprised, and %s", cmd->scene.encounter->sides[side].name.label,
         hd_cost_of_surprise(rules));
  return hd_command_update(cmd) && (!hd_scene_in_a_fight(&cmd->scene) ||
                                    hd_command_do(cmd, (hd_operation){HD_OPERATION_SETTLE}));
}
