/* Commands that hurt and heal. */
#include "play/command.h"

#include "base/words.h"
#include "play/commands/several.h"
#include "play/effects/saves.h"
#include "study/named.h"

#include <string.h>

/* A number, or dice to roll. */
static bool read_amount(hd_command *cmd, const hd_node *word, const char *what, int32_t *amount) {
  const char *d = strpbrk(word->text, "dD");
  if (!d || !(hd_is_digit(d[1]) || d[1] == '%'))
    return hd_command_whole(cmd, word, what, 0, amount);
  const hd_dice *dice = hd_dice_parse(cmd->arena, word->text, word->at, cmd->error);
  const char *reason = hd_arena_printf(cmd->arena, cmd->error, "for the %s", what);
  if (!dice || !reason) return false;
  *amount = hd_command_dice(cmd, dice, (hd_reason){reason, .purpose = what});
  if (*amount < 0) *amount = 0;
  return !cmd->dice_source.failed;
}

/* A barrier has no defences, and is struck with a whole routine. */
static bool check_plain(hd_command *cmd) {
  for (size_t i = 0; i < cmd->sentence.option_count; i += 2) {
    const hd_node *key = cmd->sentence.options[i];
    if (!hd_is_key(key->text, "roll") && !hd_is_key(key->text, "damage"))
      return HD_REFUSE(cmd, key, "%.60s= does not apply to a barrier", key->text);
  }
  return true;
}

static bool damage_barrier(hd_command *cmd) {
  hd_operation operation = {HD_OPERATION_WRECK};
  if (cmd->sentence.word_count > 3)
    return HD_REFUSE(cmd, cmd->sentence.words[3], "a barrier takes one number, or dice");
  return hd_command_barrier(cmd, cmd->sentence.words[1], &operation.place) && check_plain(cmd) &&
         read_amount(cmd, cmd->sentence.words[2], "damage", &operation.amount) &&
         hd_command_do(cmd, operation);
}

static bool attack_barrier(hd_command *cmd, int32_t entry) {
  hd_operation operation = {HD_OPERATION_BATTER, entry, .amount = -1};
  return hd_command_barrier(cmd, cmd->sentence.words[2], &operation.place) && check_plain(cmd) &&
         hd_whole_option(cmd, "damage", 0, &operation.amount) && hd_command_do(cmd, operation);
}

/* The one named, or else the one whose turn it is. That matters to experience and to rules. */
static bool find_dealer(hd_command *cmd, hd_operation *operation) {
  const hd_node *by = hd_option(cmd, "by");
  const hd_scene_creature *pieces = cmd->scene.creatures;
  int32_t dealer = by ? hd_command_living(cmd, by) : hd_scene_current(&cmd->scene);
  if (dealer == HD_NOBODY) return !by;
  for (int32_t i = 0; i < operation->target_count; i++)
    if (pieces[dealer].side != pieces[operation->targets[i]].side &&
        cmd->scene.encounter->creatures[dealer].count)
      operation->target = dealer;
  if (by && (operation->target == HD_NOBODY || pieces[dealer].side != hd_scene_party(&cmd->scene)))
    HD_SAY(cmd, "%s earns nothing by this: only the party does, from its foes",
           hd_command_label(cmd, dealer));
  return true;
}

/* `*amount` is the word after the names. */
static bool read_names(hd_command *cmd, hd_operation *operation, const hd_node **amount) {
  hd_entries whom;
  if (!hd_command_names(cmd, HD_THE_LIVING, 1, &whom, amount)) return false;
  operation->who = operation->target = HD_NOBODY;
  operation->targets = whom.items;
  operation->target_count = whom.count;
  return true;
}

/* Takes the half of `9 half` off the sentence. In `save=dex 15 half`, the DC goes to the save. */
static bool take_half(hd_command *cmd, bool *halved) {
  hd_sentence *s = &cmd->sentence;
  *halved = s->word_count > 3 && hd_is_key(s->words[s->word_count - 1]->text, "half");
  s->word_count -= *halved;
  const hd_node *last = s->words[s->word_count - 1], *save = hd_option(cmd, "save");
  if (!*halved || !save || s->word_count < 4 || last->at.column < save->at.column) return true;
  s->word_count--;
  const char *text = hd_arena_printf(cmd->arena, cmd->error, "%s %s", save->text, last->text);
  const hd_node *whole =
      text ? hd_scalar(cmd->arena, text, strlen(text), save->at, cmd->error) : NULL;
  for (size_t i = 1; whole && i < s->option_count; i += 2)
    if (s->options[i] == save) s->options[i] = whole;
  return whole != NULL;
}

/* The fire of `8d6 fire`, which is taken off the sentence; or else the option, or NULL. */
static const hd_node *take_type(hd_command *cmd) {
  hd_sentence *s = &cmd->sentence;
  const hd_node *type = hd_option(cmd, "type"), *last = s->words[s->word_count - 1];
  if (type || s->word_count < 4 || strpbrk(last->text, "0123456789%") || !hd_is_letter(*last->text))
    return type;
  s->word_count--;
  return last;
}

bool hd_play_damage(hd_command *cmd) {
  if (hd_command_names_a_cell(cmd, cmd->sentence.words[1])) return damage_barrier(cmd);
  hd_operation operation = {HD_OPERATION_DAMAGE};
  if (!take_half(cmd, &operation.halved)) return false;
  const hd_node *type = take_type(cmd), *amount = NULL;
  bool blow = true;
  if (!hd_flag_option(cmd, "blow", &blow)) return false;
  operation.no_blow = !blow;
  return read_names(cmd, &operation, &amount) && find_dealer(cmd, &operation) &&
         (!type || hd_type_named(cmd->scene.encounter, type, &operation.type, cmd->error)) &&
         hd_flag_option(cmd, "magical", &operation.magical) &&
         hd_flag_option(cmd, "half", &operation.halved) &&
         hd_flag_option(cmd, "critical", &operation.critical) &&
         hd_command_read_saves(cmd, &operation) &&
         read_amount(cmd, amount, "damage", &operation.amount) && hd_command_do(cmd, operation);
}

/* Which spell it was matters only to lasting harm. */
static bool check_spell(hd_command *cmd, const hd_node *spell) {
  static const char *const spells[] = {"light", "serious", "critical", "heal"};
  for (size_t i = 0; spell && i < sizeof spells / sizeof *spells; i++)
    if (hd_is_key(spell->text, spells[i])) return true;
  return !spell ||
         HD_REFUSE(cmd, spell, "spell must be light, serious, critical or heal, not '%.60s'",
                   spell->text);
}

bool hd_play_heal(hd_command *cmd) {
  const hd_node *spell = hd_option(cmd, "spell"), *amount = NULL;
  hd_operation operation = {HD_OPERATION_HEAL};
  bool temporary = false;
  if (!read_names(cmd, &operation, &amount) || !check_spell(cmd, spell) ||
      !hd_flag_option(cmd, "temp", &temporary) ||
      !read_amount(cmd, amount, "healing", &operation.amount))
    return false;
  if (temporary) operation.kind = HD_OPERATION_TEMPORARY;
  for (int32_t i = 0; spell && i < operation.target_count; i++)
    if (!hd_command_mend(cmd, operation.targets[i], operation.amount,
                         hd_is_key(spell->text, "light")))
      return false;
  return hd_command_do(cmd, operation);
}

bool hd_play_poison(hd_command *cmd) {
  hd_operation operation = {HD_OPERATION_POISON};
  const hd_node *amount = NULL;
  bool levelled = false;
  if (!read_names(cmd, &operation, &amount)) return false;
  for (int32_t i = 0; i < operation.target_count; i++) {
    const hd_creature *victim = &cmd->scene.encounter->creatures[operation.targets[i]];
    levelled |= victim->level > 0;
    if (victim->level && hd_is_paper(victim->hiding))
      return HD_REFUSE(cmd, cmd->sentence.words[1],
                       "a paper method knows no body units" HD_WORDING(
                           "; use damage instead", ", so give it damage instead"));
  }
  return read_amount(cmd, amount, "body units", &operation.amount) &&
         hd_command_do(cmd, operation) && (!levelled || hd_command_reveal_the_known(cmd));
}

bool hd_play_revive(hd_command *cmd) {
  int32_t entry = hd_command_creature(cmd, cmd->sentence.words[1]);
  if (entry == HD_NOBODY) return false;
  if (hd_scene_status(&cmd->scene, entry) != HD_DEAD)
    return HD_REFUSE(cmd, cmd->sentence.words[1],
                     "%.60s is not dead" HD_WORDING("; heal restores hit points", ""),
                     hd_command_label(cmd, entry));
  HD_CLEAR(hd_command_record(cmd, entry), out);
  HD_CLEAR(hd_command_record(cmd, entry), abilities.destroyed);
  HD_SAY(cmd, "%s lives again", hd_command_label(cmd, entry));
  return hd_command_update(cmd) && hd_command_do(cmd, (hd_operation){HD_OPERATION_REVIVE, entry}) &&
         hd_command_reveal_the_known(cmd);
}

/* With one name, it binds its own. */
bool hd_play_bind(hd_command *cmd) {
  const hd_node *patient = cmd->sentence.words[cmd->sentence.word_count - 1];
  hd_operation operation = {HD_OPERATION_BIND, hd_command_living(cmd, cmd->sentence.words[1])};
  operation.target = operation.who == HD_NOBODY ? HD_NOBODY : hd_command_living(cmd, patient);
  if (operation.target == HD_NOBODY) return false;
  if (!hd_scene_wounds(&cmd->scene, operation.target).bleeding)
    return HD_REFUSE(cmd, patient, "%.60s is not bleeding",
                     hd_command_label(cmd, operation.target));
  if (hd_scene_wounds(&cmd->scene, operation.who).unconscious)
    return HD_REFUSE(cmd, cmd->sentence.words[1], "%.60s is unconscious",
                     hd_command_label(cmd, operation.who));
  return (operation.who == operation.target ||
          hd_command_standing(cmd, cmd->sentence.words[1]) != HD_NOBODY) &&
         hd_command_do(cmd, operation);
}

static bool find_attack(hd_command *cmd, const hd_creature *creature, const hd_node *name,
                        hd_operation *operation) {

  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; i < creature->attack_count; i++) {
    const hd_attack *attack = &creature->attacks[i];

    if (!attack->count) continue;
    if (hd_names_match(cmd, name->text, attack->name.text)) operation->attack = attack;
    hd_guess_offer(&guess, attack->name.text, attack->name.text);
  }
  return operation->attack ||
         HD_REFUSE(cmd, name, "%.60s has no attack called '%.60s'; it has %.60s",
                   creature->name.text, name->text, guess.best ? guess.best : "none");
}

bool hd_play_attack(hd_command *cmd) {
  const hd_node *damage = hd_option(cmd, "damage"), *named = hd_option(cmd, "with");
  hd_operation operation = {HD_OPERATION_ATTACK, hd_command_standing(cmd, cmd->sentence.words[1]),
                            .amount = -1};
  if (operation.who == HD_NOBODY) return false;
  if (hd_command_names_a_cell(cmd, cmd->sentence.words[2]))
    return attack_barrier(cmd, operation.who);
  operation.target = hd_command_living(cmd, cmd->sentence.words[2]);
  if (operation.target == HD_NOBODY) return false;
  const hd_creature *attacker = &cmd->scene.encounter->creatures[operation.who];
  if (operation.target == operation.who)
    return HD_REFUSE(cmd, cmd->sentence.words[2], "%.60s cannot attack itself",
                     attacker->name.text);
  if (!damage && !hd_attacks_per_round(attacker))
    return HD_REFUSE(cmd, cmd->sentence.words[1],
                     "%.60s has no attack" HD_WORDING("; say what a hit does with damage=N", ""),
                     attacker->name.text);
  const hd_node *rider = hd_option(cmd, "add");
  operation.action = rider ? hd_command_action(cmd, operation.who, rider) : NULL;
  if (rider && !operation.action) return false;
  if (rider && operation.action->takes != HD_ON_A_HIT)
    return HD_REFUSE(
        cmd, rider,
        "%.60s is not added to a hit" HD_WORDING("; use takes it", ", but taken by itself"),
        operation.action->attack.name.text);
  const hd_node *slot = hd_option(cmd, "slot");
  if (slot && !rider)
    return HD_REFUSE(cmd, slot,
                     HD_WORDING("slot= goes with add=",
                                "a slot is spent only on something that is added to the hit"));
  return hd_whole_option(cmd, "damage", 0, &operation.amount) &&
         hd_whole_option(cmd, "slot", 1, &operation.slot) &&
         (!named || find_attack(cmd, attacker, named, &operation)) && hd_command_do(cmd, operation);
}

bool hd_play_look(hd_command *cmd) {
  hd_operation operation = {HD_OPERATION_LOOK, hd_command_standing(cmd, cmd->sentence.words[1])};
  if (operation.who == HD_NOBODY) return false;
  hd_hiding method = cmd->scene.encounter->creatures[operation.who].hiding;
  if (method == HD_FAIR && !hd_command_do(cmd, operation)) return false;
  const char *cue = hd_cue(cmd->arena, &cmd->scene, operation.who, cmd->error);
  if (cue) HD_SAY(cmd, "%s looks %s", hd_command_label(cmd, operation.who), cue);
  if (method != HD_IN_THE_OPEN && method != HD_FAIR)
    HD_SAY(cmd, "Only under fair can its build be seen");
  return cue != NULL;
}
