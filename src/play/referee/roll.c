/* `roll`: any dice, for any purpose. */
#include "play/command.h"

#include "base/words.h"
#include "document/source.h"

#include <string.h>

/* Dice may hold spaces and =, so they are the rest of the line as it was typed. */
bool hd_play_roll(hd_command *cmd) {
  const hd_node *verb = cmd->sentence.words[0];
  const char *line = verb->at.source->text, *rest = hd_skip_space(line);
  rest = hd_skip_space(rest + strcspn(rest, " \t\n"));
  hd_place at =
      hd_place_after((hd_place){verb->at.source, verb->at.line, 1}, line, (size_t)(rest - line));
  bool is_one_word = cmd->sentence.word_count == 2 && !cmd->sentence.option_count;
  const char *text = is_one_word ? cmd->sentence.words[1]->text
                                 : hd_trimmed(cmd->arena, rest, strlen(rest), cmd->error);
  if (text && (!*text || hd_option(cmd, "roll")))
    return HD_REFUSE(cmd, verb, "give only the dice, as in" HD_WORDING(": roll 2d6+1", " 2d6+1"));
  const hd_dice *dice = text ? hd_dice_parse(cmd->arena, text, at, cmd->error) : NULL;
  hd_rolled *roll = &cmd->dice_source.roll;
  if (!dice || !hd_dice_roll(dice, &cmd->dice_source.random, roll, cmd->error)) return false;
  HD_SAY(cmd, "Rolled %s", hd_grouped(roll->total).text);
  hd_add_dice_rolled(cmd->story.out.text, roll);
  return true;
}
