/* Commands for actions, saves and effects. */
#include "play/command.h"

#include "base/words.h"
#include "document/numbers.h"
#include "study/named.h"

#include <string.h>

bool hd_command_flag(hd_command *cmd, const char *option, bool *flag) {
  const hd_node *value = hd_sentence_option(&cmd->sentence, option);
  return !value || hd_parse_flag(value->text, flag) ||
         HD_FAIL(cmd->error, value->at, "%s must be yes or no, not '%.60s'", option, value->text);
}

static bool is_called(hd_command *cmd, const hd_name *name, const hd_node *typed) {
  const char *key = hd_command_name_key(cmd, typed->text),
             *other = hd_command_name_key(cmd, name->text);
  cmd->campaign->failed |= !key || !other;
  return key && other && !strcmp(key, other);
}

static bool has_the_word(const char *name, const char *word) {
  for (const char *at = name; at; at = strchr(at + 1, ' ')) {
    const char *rest = hd_skip_space(at);
    if (hd_take_word(&rest, word) && !hd_is_letter(*rest)) return true;
  }
  return false;
}

/* A word of its name will do, and means the first that has it. */
const hd_action *hd_command_action(hd_command *cmd, int32_t entry, const hd_node *name) {
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; i < abilities->action_count; i++) {
    const hd_name *own = &abilities->actions[i].attack.name;
    if (is_called(cmd, own, name)) return &abilities->actions[i];
    hd_guess_offer(&guess, own->text, own->text);
  }
  const char *word = hd_folded(cmd->arena, name->text, cmd->error);
  if (!word) return NULL;
  for (int32_t i = 0; *word && i < abilities->action_count; i++)
    if (has_the_word(abilities->actions[i].attack.name.text, word)) return &abilities->actions[i];
  if (guess.best)
    hd_error_set(cmd->error, HD_BAD_INPUT, name->at,
                 "%.60s has no action called '%.60s'; the nearest is \"%.60s\"",
                 hd_command_label(cmd, entry), name->text, guess.best);
  else
    hd_error_set(cmd->error, HD_BAD_INPUT, name->at, "%.60s has no actions",
                 hd_command_label(cmd, entry));
  return NULL;
}

static bool read_targets(hd_command *cmd, hd_operation *operation) {
  const hd_sentence *s = &cmd->sentence;
  int32_t *members = HD_NEW(cmd->arena, int32_t, s->word_count, cmd->error);
  operation->targets = members;
  for (size_t i = 3; members && i < s->word_count; i++) {
    int32_t entry = hd_command_living(cmd, s->words[i]);
    if (entry == HD_NOBODY) return false;
    if (operation->action->aim == HD_AT_SELF && entry != operation->who)
      return HD_FAIL(cmd->error, s->words[i]->at, "%.60s is only for whoever takes it",
                     operation->action->attack.name.text);
    int32_t member = cmd->scene.encounter->creatures[entry].first_member;
    bool one_at_a_time = operation->action->attack.count > 1 && operation->action->targets == 1 &&
                         !operation->action->upcast_targets;
    for (int32_t j = 0; !one_at_a_time && j < operation->target_count; j++)
      if (members[j] == member)
        return HD_FAIL(cmd->error, s->words[i]->at, "this target is named twice");
    members[operation->target_count++] = member;
  }
  return members != NULL;
}

bool hd_play_use(hd_command *cmd) {
  const hd_node *slot = hd_sentence_option(&cmd->sentence, "slot");
  hd_operation operation = {HD_OPERATION_USE, hd_command_standing(cmd, cmd->sentence.words[1])};
  operation.action = operation.who == HD_NOBODY
                         ? NULL
                         : hd_command_action(cmd, operation.who, cmd->sentence.words[2]);
  if (!operation.action) return false;
  if (operation.action->takes == HD_ON_A_HIT)
    return HD_FAIL(cmd->error, cmd->sentence.words[2]->at,
                   "this rides on a hit; give it to attack, after add=");
  return (!slot || hd_command_whole(cmd, slot, "slot", 1, &operation.slot)) &&
         read_targets(cmd, &operation) && hd_command_do(cmd, operation);
}

bool hd_play_save(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  hd_operation operation = {HD_OPERATION_SAVE, hd_command_living(cmd, s->words[1]),
                            .save = {true, .has_dc = s->word_count > 3}};
  if (operation.who == HD_NOBODY || !hd_save_named(s->words[2], &operation.save.kind, cmd->error))
    return false;
  if (!operation.save.has_dc && operation.save.kind < HD_FIRST_OLD_SAVE)
    return HD_FAIL(cmd->error, s->words[2]->at, "this save needs a dc, as in: save Ogre wis 13");
  return (!operation.save.has_dc ||
          hd_command_whole(cmd, s->words[3], "dc", 0, &operation.save.dc)) &&
         hd_command_flag(cmd, "magical", &operation.magical) &&
         hd_command_flag(cmd, "legendary", &operation.legendary) && hd_command_do(cmd, operation);
}

/* Its options are the effect's fields. With none that names it, the word is a condition. */
static const hd_node *effect_node(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  const hd_node **items = HD_NEW(cmd->arena, const hd_node *, s->option_count + 2, cmd->error);
  size_t count = 2;
  bool own = false;
  for (size_t i = 0; items && i < s->option_count; i += 2) {
    const char *key = s->options[i]->text;
    if (hd_is_key(key, "by") || hd_is_key(key, "roll")) continue;
    own |= !hd_is_key(key, "rounds") && !hd_is_key(key, "until") && !hd_is_key(key, "save") &&
           !hd_is_key(key, "concentration");
    items[count++] = s->options[i];
    items[count++] = hd_nested_value(cmd->arena, s->options[i + 1], cmd->error);
  }
  if (!items) return NULL;
  items[0] = hd_word(cmd->arena, own ? "name" : "condition", cmd->error);
  items[1] = s->words[2];
  return hd_collection(cmd->arena, HD_MAPPING, items, count, cmd->error);
}

bool hd_play_affect(hd_command *cmd) {
  const hd_node *by = hd_sentence_option(&cmd->sentence, "by");
  hd_operation operation = {HD_OPERATION_AFFECT, hd_command_living(cmd, cmd->sentence.words[1]),
                            HD_NOBODY};
  if (operation.who == HD_NOBODY) return false;
  if (by) operation.target = hd_command_standing(cmd, by);
  if (by && operation.target == HD_NOBODY) return false;
  json_t *effect = hd_command_read_effect(cmd, effect_node(cmd));
  if (!effect) return false;
  const hd_creature_record *record = hd_command_record(cmd, operation.who);
  HD_APPEND(record, effects, record->effects.count, {.effect = effect, .due = true});
  json_decref(effect);
  return hd_command_recompile(cmd) && hd_command_do(cmd, operation);
}

bool hd_play_cure(hd_command *cmd) {
  const hd_node *name = cmd->sentence.words[2];
  hd_operation operation = {HD_OPERATION_CURE, hd_command_living(cmd, cmd->sentence.words[1])};
  if (operation.who == HD_NOBODY) return false;
  const hd_effects *affected = &cmd->scene.encounter->creatures[operation.who].abilities.affected;
  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; i < affected->count; i++) {
    const hd_effect *effect = affected->effects[i];
    operation.amount = effect->word;
    if (is_called(cmd, &effect->name, name)) return hd_command_do(cmd, operation);
    hd_guess_offer(&guess, effect->name.text, effect->name.text);
  }
  return HD_FAIL(cmd->error, name->at, "'%.60s' is not on %.60s; %s%.60s", name->text,
                 hd_command_label(cmd, operation.who),
                 guess.best ? "the nearest is " : "nothing is", guess.best ? guess.best : "");
}
