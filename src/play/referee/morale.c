/* Commands for whether creatures fight: their reaction, their morale, and flight. */
#include "play/commands/several.h"

/* The table of Old-School Essentials, for 2d6. */
static const struct {
  int32_t most;
  const char *reaction;
} reactions[] = {{2, "they attack"},
                 {5, "hostile, and they may attack"},
                 {8, "unsure what to do"},
                 {11, "indifferent, and they may bargain"},
                 {INT32_MAX, "friendly"}};

static int32_t charisma_modifier(int32_t score) {
  if (score == HD_NO_SCORE) return 0;
  return (score >= 18) + (score >= 13) - (score <= 8) - (score <= 3);
}

bool hd_play_reaction(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  const hd_node *by = hd_option(cmd, "by");
  int32_t modifier = 0, speaker = by ? hd_command_standing(cmd, by) : HD_NOBODY;
  if ((by && speaker == HD_NOBODY) || !hd_command_whole(cmd, s->word_count > 1 ? s->words[1] : NULL,
                                                        "the modifier", -100, &modifier))
    return false;
  const hd_dice *dice = hd_dice_parse(cmd->arena, "2d6", HD_NOWHERE, cmd->error);
  if (!dice) return false;
  int32_t total =
      hd_saturated(hd_dice_source_roll(&cmd->dice_source, dice, (hd_reason){"for the reaction"}));
  HD_SAY(cmd, "Reaction: %d", total);
  if (modifier) HD_SAY_MORE(cmd, " %+d", modifier);
  int32_t charisma =
      by ? charisma_modifier(cmd->scene.encounter->creatures[speaker].scores[HD_CHARISMA]) : 0;
  if (by) HD_SAY_MORE(cmd, " %+d for the Charisma of %s", charisma, hd_command_label(cmd, speaker));
  total += modifier + charisma;
  if (modifier || by) HD_SAY_MORE(cmd, " is %d", total);
  size_t row = 0;
  while (total > reactions[row].most) row++;
  HD_SAY_MORE(cmd, ": %s", reactions[row].reaction);
  return !cmd->dice_source.failed;
}

/* The turn of one that has run passes on. */
static bool do_to(hd_command *cmd, hd_operation_kind kind, hd_entries who, int32_t amount) {
  if (!hd_command_do(cmd, (hd_operation){kind, .amount = amount, .targets = who.items,
                                         .target_count = who.count}))
    return false;
  int32_t current = hd_scene_current(&cmd->scene);
  return current == HD_NOBODY || hd_scene_status(&cmd->scene, current) != HD_FLED ||
         hd_scene_sides_standing(&cmd->scene) < 2 ||
         hd_command_do(cmd, (hd_operation){HD_OPERATION_SETTLE});
}

bool hd_play_morale(hd_command *cmd) {
  const hd_node *names = cmd->sentence.words[1];
  hd_entries who;
  int32_t bonus = 0;
  if (!hd_command_several(cmd, names, HD_THE_STANDING, &who) ||
      !hd_command_whole(cmd, hd_option(cmd, "bonus"), "bonus", -100, &bonus))
    return false;
  for (int32_t i = 0; i < who.count; i++)
    if (cmd->scene.encounter->creatures[who.items[i]].morale != HD_FEARLESS)
      return do_to(cmd, HD_OPERATION_MORALE, who, bonus);
  return HD_REFUSE(
      cmd, names,
      "no morale score is given for %.60s" HD_WORDING("; set gives one, as in morale=7", ""),
      names->text);
}

bool hd_play_flee(hd_command *cmd) {
  hd_entries who;
  if (!hd_command_several(cmd, cmd->sentence.words[1], HD_THE_STANDING, &who)) return false;
  for (int32_t i = 0; i < who.count; i++)
    if (cmd->scene.encounter->creatures[who.items[i]].body.harm.has[HD_LEG])
      HD_SAY(cmd, "%s has a broken leg, so someone must carry it",
             hd_command_label(cmd, who.items[i]));
  return do_to(cmd, HD_OPERATION_FLEE, who, 0);
}
