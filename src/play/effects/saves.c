/* The command `save`, and the save that goes with damage. */
#include "play/effects/saves.h"

#include "base/words.h"
#include "document/numbers.h"
#include "play/commands/several.h"
#include "study/named.h"

#include <string.h>

static bool read_part(hd_command *cmd, const hd_node *part, hd_save *save) {
  const char *text = part->text;
  if (hd_is_key(text, "half")) return save->half = true;
  if (!*text || hd_is_key(text, "dc") || hd_is_key(text, "negates")) return true;
  if (*text == '+' || *text == '-')
    return hd_command_whole(cmd, part, "what is added to a save", -100, &save->modifier);
  if (hd_is_digit(*text) || save->allowed) {
    if (save->has_dc) return HD_REFUSE(cmd, part, "a save has one DC, and then perhaps 'half'");
    return save->has_dc = hd_command_whole(cmd, part, "dc", 0, &save->dc);
  }
  return save->allowed = hd_save_named(part, &save->kind, cmd->error);
}

/* "dex 15 half", "DC 13 wis" or "breath -2". */
static bool read_save(hd_command *cmd, const hd_node *word, hd_save *save) {
  for (const char *at = word->text; *at; at += strspn(at, " ,")) {
    size_t length = strcspn(at, " ,");
    const hd_node *part =
        hd_scalar(cmd->arena, at, length,
                  hd_place_after(word->at, word->text, (size_t)(at - word->text)), cmd->error);
    if (!part || !read_part(cmd, part, save)) return false;
    at += length;
  }
  if (!save->allowed) return HD_REFUSE(cmd, word, "say which save it is, as in dex 15, or breath");
  return save->has_dc || save->kind >= HD_ABILITY_COUNT ||
         HD_REFUSE(cmd, word, "this save needs a dc" HD_WORDING(", as in \"%s 13\"", " for %s"),
                   hd_save_names[save->kind], hd_save_names[save->kind]);
}

bool hd_play_save(hd_command *cmd) {
  hd_entries found;
  const hd_node *rest = NULL;
  if (!hd_command_names(cmd, HD_THE_LIVING, 1, &found, &rest)) return false;
  hd_operation operation = {HD_OPERATION_SAVE, HD_NOBODY, HD_NOBODY, .targets = found.items,
                            .target_count = found.count};
  if (!read_save(cmd, rest, &operation.save)) return false;
  if (operation.save.half)
    return HD_REFUSE(cmd, rest,
                     "a save for half goes with its damage" HD_WORDING(
                         ", as in: damage goblins 8d6 save=\"dex 15 half\"", ""));
  return hd_flag_option(cmd, "magical", &operation.magical) &&
         hd_flag_option(cmd, "legendary", &operation.legendary) && hd_command_do(cmd, operation);
}

static bool read_who_made_it(hd_command *cmd, const hd_node *made, hd_operation *operation) {
  enum { A_TARGET = 1, MADE_IT };
  char *marks = HD_NEW(cmd->arena, char, cmd->scene.encounter->creature_count, cmd->error);
  bool *saved = HD_NEW(cmd->arena, bool, operation->target_count, cmd->error);
  bool nobody = hd_is_key(made->text, "none") && hd_find_creature(cmd, made->text) == HD_NOBODY;
  hd_entries found = {0};
  if (!marks || !saved || (!nobody && !hd_command_several(cmd, made, HD_THE_LIVING, &found)))
    return false;
  for (int32_t i = 0; i < operation->target_count; i++) marks[operation->targets[i]] = A_TARGET;
  for (int32_t i = 0; i < found.count; i++) {
    if (!marks[found.items[i]])
      return HD_REFUSE(cmd, made, "%.60s is not among those who take the damage",
                       hd_command_label(cmd, found.items[i]));
    marks[found.items[i]] = MADE_IT;
  }
  for (int32_t i = 0; i < operation->target_count; i++)
    saved[i] = marks[operation->targets[i]] == MADE_IT;
  operation->saved = saved;
  return true;
}

bool hd_command_read_saves(hd_command *cmd, hd_operation *operation) {
  const hd_node *save = hd_option(cmd, "save"), *made = hd_option(cmd, "made"),
                *legendary = hd_option(cmd, "legendary");
  if (!save && !made)
    return !legendary || HD_REFUSE(cmd, legendary, "legendary resistance needs a save to fail");
  if ((save && !read_save(cmd, save, &operation->save)) ||
      (made && !read_who_made_it(cmd, made, operation)))
    return false;
  operation->save.half |= operation->halved || !save;
  operation->save.allowed = operation->no_blow = true;
  operation->halved = false;
  if (operation->type == HD_POISON_TYPE) operation->save.save_tags = HD_AGAINST_POISON;
  return hd_flag_option(cmd, "legendary", &operation->legendary);
}
