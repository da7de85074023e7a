/* Commands for actions and counters. */
#include "play/command.h"

#include "base/words.h"
#include "document/numbers.h"
#include "play/commands/several.h"

#include <string.h>

/* One word of its name is enough, and finds the first action that has that word. */
const hd_action *hd_command_action(hd_command *cmd, int32_t entry, const hd_node *name) {
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; i < abilities->action_count; i++) {
    const hd_name *own = &abilities->actions[i].attack.name;
    if (hd_names_match(cmd, own->text, name->text)) return &abilities->actions[i];
    hd_guess_offer(&guess, own->text, own->text);
  }
  const char *word = hd_folded(cmd->arena, name->text, cmd->error);
  if (!word) return NULL;
  for (int32_t i = 0; *word && i < abilities->action_count; i++)
    if (hd_has_the_words(abilities->actions[i].attack.name.text, word))
      return &abilities->actions[i];
  if (guess.best)
    hd_error_set(cmd->error, HD_BAD_INPUT, name->at,
                 "%.60s has no action called '%.60s'; the nearest is \"%.60s\"",
                 hd_command_label(cmd, entry), name->text, guess.best);
  else
    hd_error_set(cmd->error, HD_BAD_INPUT, name->at, "%.60s has no actions",
                 hd_command_label(cmd, entry));
  return NULL;
}

static int32_t find_the_dead(hd_command *cmd, const hd_node *word) {
  int32_t entry = hd_command_creature(cmd, word);
  if (entry == HD_NOBODY) return entry;
  bool dead = hd_scene_status(&cmd->scene, entry) == HD_DEAD;
  if (dead && !hd_command_record(cmd, entry)->abilities.destroyed) return entry;
  hd_error_set(cmd->error, HD_BAD_INPUT, word->at,
               dead ? "nothing is left of %.60s to revive" HD_WORDING(
                          "; revive brings it back all the same", "")
                    : "%.60s is not dead",
               hd_command_label(cmd, entry));
  return HD_NOBODY;
}

static bool is_for_the_dead(hd_command *cmd, const hd_action *action, const hd_node *word) {
  int32_t entry = hd_find_creature(cmd, word->text);
  return action->revives &&
         (!action->heal || (entry != HD_NOBODY && hd_scene_status(&cmd->scene, entry) == HD_DEAD));
}

/* One that died in an earlier fight has no member, so the encounter must be read again. */
static bool fetch_the_dead(hd_command *cmd, hd_operation *operation) {
  const hd_sentence *s = &cmd->sentence;
  for (size_t i = 3; i < s->word_count; i++) {
    if (!is_for_the_dead(cmd, operation->action, s->words[i])) continue;
    int32_t entry = find_the_dead(cmd, s->words[i]);
    if (entry == HD_NOBODY) return false;
    HD_CLEAR(hd_command_record(cmd, entry), out);
  }
  operation->action =
      hd_command_update(cmd) ? hd_command_action(cmd, operation->who, s->words[2]) : NULL;
  return operation->action != NULL;
}

static bool read_targets(hd_command *cmd, hd_operation *operation) {
  const hd_sentence *s = &cmd->sentence;
  int32_t *members = HD_NEW(cmd->arena, int32_t, s->word_count, cmd->error);
  operation->targets = members;
  for (size_t i = 3; members && i < s->word_count; i++) {
    int32_t entry = is_for_the_dead(cmd, operation->action, s->words[i])
                        ? find_the_dead(cmd, s->words[i])
                        : hd_command_living(cmd, s->words[i]);
    if (entry == HD_NOBODY) return false;
    if (operation->action->aim == HD_AT_SELF && entry != operation->who)
      return HD_REFUSE(cmd, s->words[i], "%.60s is only for whoever takes it",
                       operation->action->attack.name.text);
    int32_t member = cmd->scene.encounter->creatures[entry].first_member;
    bool one_at_a_time = (operation->action->attack.count > 1 || operation->action->upcast_count) &&
                         operation->action->targets == 1 && !operation->action->upcast_targets;
    for (int32_t j = 0; !one_at_a_time && j < operation->target_count; j++)
      if (members[j] == member) return HD_REFUSE(cmd, s->words[i], "this target is named twice");
    members[operation->target_count++] = member;
  }
  return members != NULL;
}

/* An action's name needs no quotes: the most words that make one are joined. */
static bool join_name_of_action(hd_command *cmd, int32_t entry) {
  enum { FIRST = 2, LONGEST_NAME = 8 };
  hd_sentence *s = &cmd->sentence;
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  for (size_t end = FIRST + LONGEST_NAME; end > FIRST + 1; end--) {
    if (end > s->word_count) continue;
    const hd_node *name = hd_words_joined(cmd, FIRST, end);
    if (!name) return false;
    for (int32_t i = 0; i < abilities->action_count; i++) {
      if (!hd_names_match(cmd, abilities->actions[i].attack.name.text, name->text)) continue;
      s->words[FIRST] = name;
      for (size_t j = end; j < s->word_count; j++) s->words[FIRST + 1 + j - end] = s->words[j];
      s->word_count -= end - FIRST - 1;
      return true;
    }
  }
  return true;
}

bool hd_play_use(hd_command *cmd) {
  hd_operation operation = {HD_OPERATION_USE, hd_command_standing(cmd, cmd->sentence.words[1]),
                            HD_NOBODY};
  const hd_node *to = hd_option(cmd, "to");
  operation.action = operation.who == HD_NOBODY || !join_name_of_action(cmd, operation.who)
                         ? NULL
                         : hd_command_action(cmd, operation.who, cmd->sentence.words[2]);
  if (!operation.action) return false;
  if (operation.action->takes == HD_ON_A_HIT)
    return HD_REFUSE(cmd, cmd->sentence.words[2],
                     "this rides on a hit" HD_WORDING("; give it to attack, after add=",
                                                      ", so it is added to an attack"));
  if (to && !operation.action->teleports)
    return HD_REFUSE(cmd, to,
                     HD_WORDING("to= is for an action that teleports",
                                "only an action that teleports takes a place to go to"));
  return hd_whole_option(cmd, "slot", 1, &operation.slot) && hd_command_spell_out(cmd, 3) &&
         (!to || hd_command_goal(cmd, to, &operation)) &&
         (!operation.action->revives || fetch_the_dead(cmd, &operation)) &&
         read_targets(cmd, &operation) && hd_command_do(cmd, operation);
}

bool hd_play_escape(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  hd_operation operation = {HD_OPERATION_ESCAPE, hd_command_standing(cmd, s->words[1]), HD_NOBODY,
                            .has_amount = hd_option(cmd, "bonus") != NULL};
  if (operation.who == HD_NOBODY || !hd_whole_option(cmd, "bonus", -100, &operation.amount))
    return false;
  const hd_effects *affected = &cmd->scene.encounter->creatures[operation.who].abilities.affected;
  for (int32_t i = 0; i < affected->count; i++) {
    operation.effect = affected->effects[i];
    if (operation.effect->escape &&
        (s->word_count < 3 || hd_names_match(cmd, operation.effect->name.text, s->words[2]->text)))
      return hd_command_do(cmd, operation);
  }
  return HD_REFUSE(
      cmd, s->words[s->word_count - 1],
      "%.60s is under no %seffect with a DC to escape" HD_WORDING("; cure ends any effect", ""),
      hd_command_label(cmd, operation.who), s->word_count < 3 ? "" : "such ");
}

bool hd_play_counter(hd_command *cmd) {
  const hd_node *name = cmd->sentence.words[2], *value = cmd->sentence.words[3];
  int32_t entry = hd_command_living(cmd, cmd->sentence.words[1]);
  if (entry == HD_NOBODY) return false;
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  hd_guess guess = {.typed = name->text};
  const hd_counter *found = NULL;
  for (const hd_counter *each = abilities->counters;
       each < abilities->counters + abilities->counter_count; each++) {
    hd_guess_offer(&guess, each->name.text, each->name.text);
    if (hd_names_match(cmd, each->name.text, name->text) && (!found || found->of_uses))
      found = each;
  }
  if (!found)
    return HD_REFUSE(cmd, name, "no rule here counts '%.60s'%s%.60s", name->text,
                     guess.best ? "; the nearest is " : "", guess.best ? guess.best : "");
  const char *rest = value->text;
  int64_t number = 0;
  if (!hd_take_whole(&rest, &number) || *rest || number < 0 || number > found->most)
    return HD_REFUSE(cmd, value, "%.60s goes from 0 to %d", found->name.text, found->most);
  hd_store_counter(hd_command_record(cmd, entry), found, (int32_t)number);
  HD_SAY(cmd, "%s has %s%s at %d", hd_command_label(cmd, entry), found->of_uses ? "uses of " : "",
         found->name.label, (int)number);
  return true;
}
