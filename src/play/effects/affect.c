/* The commands `affect` and `cure`. */
#include "play/effects/effects.h"

#include "base/words.h"
#include "report/output/format.h"

#include <string.h>

/* The options are the effect's fields. If they only say how it ends, the word names a condition. */
static const hd_node *effect_node(hd_command *cmd, const hd_node *name) {
  const hd_sentence *s = &cmd->sentence;
  static const char *const of_a_condition[] = {"by",   "roll",          "rounds", "until",
                                               "save", "concentration", "escape", "repeat"};
  size_t others = s->option_count / 2;
  for (size_t i = 0; i < s->option_count; i += 2)
    for (size_t j = 0; j < sizeof of_a_condition / sizeof *of_a_condition; j++)
      others -= hd_is_key(s->options[i]->text, of_a_condition[j]);
  return hd_options_as_fields(cmd, others ? "name" : "condition", name, "by", NULL);
}

bool hd_command_affect(hd_command *cmd, int32_t entry, json_t *effect, int32_t source) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  /* One that is on it already is renewed, which is how corrosion and drains add up. */
  size_t index = 0;
  while (index < record->effects.count && !json_equal(record->effects.items[index].effect, effect))
    index++;
  if (index == record->effects.count)
    HD_APPEND(record, effects, index, {.effect = effect, .due = true});
  if (!hd_command_update(cmd)) return false;
  const hd_effects *affected = &cmd->scene.encounter->creatures[entry].abilities.affected;
  return hd_command_do(
      cmd, (hd_operation){HD_OPERATION_AFFECT, entry, source, .effect = affected->effects[index]});
}

/* Dice for how long it lasts are rolled once for all. */
static bool roll_rounds(hd_command *cmd, json_t *effect) {
  const char *text = json_string_value(json_object_get(effect, "rounds"));
  if (!text) return true;
  const hd_dice *dice = hd_dice_parse(cmd->arena, text, HD_NOWHERE, cmd->error);
  if (!dice) return false;
  int32_t rounds =
      hd_command_dice(cmd, dice, (hd_reason){"for the duration", .purpose = "duration"});
  hd_put(cmd->campaign, effect, "rounds", json_integer(rounds < 1 ? 1 : rounds));
  return !cmd->dice_source.failed;
}

/* With nobody named, that is the one whose turn it is, or else the first who bears it. */
static int32_t find_who_concentrates(hd_command *cmd, hd_entries whom) {
  int32_t source = hd_scene_current(&cmd->scene);
  if (source == HD_NOBODY || hd_scene_status(&cmd->scene, source) != HD_STANDING)
    source = *whom.items;
  HD_SAY(cmd, "%s concentrates on it; by= names another", hd_command_label(cmd, source));
  return source;
}

static bool affect_all(hd_command *cmd, hd_entries whom, json_t *effect, int32_t source) {
  /* A spell that nobody is said to have cast rests on nobody. */
  if (source == HD_NOBODY && !hd_option(cmd, "concentration"))
    json_object_del(effect, "concentration");
  if (json_is_true(json_object_get(effect, "concentration"))) {
    if (source == HD_NOBODY) source = find_who_concentrates(cmd, whom);
    if (!hd_command_begin_spell(cmd, source, effect)) return false;
  }
  if (whom.count > 1 && !roll_rounds(cmd, effect)) return false;
  for (int32_t i = 0; i < whom.count; i++)
    if (!hd_command_affect(cmd, whom.items[i], effect, source)) return false;
  return true;
}

/* Exhaustion with nothing that ends it is a level that stays. `*level` is then what follows the
 * word, or the option `level`. */
static bool names_exhaustion(hd_command *cmd, const hd_node *name, const hd_node **level) {
  hd_node *after = HD_NEW(cmd->arena, hd_node, 1, cmd->error);
  cmd->campaign->failed |= !after;
  if (!after) return false;
  *after = *name;
  *level = hd_option(cmd, "level");
  int plain = !!*level + !!hd_option(cmd, "by") + !!hd_option(cmd, "roll");
  if (cmd->sentence.option_count > 2 * (size_t)plain ||
      !(hd_take_word(&after->text, "exhaustion") || hd_take_word(&after->text, "exhausted")))
    return false;
  after->text = hd_skip_space(after->text);
  if (*after->text) *level = after;
  return !hd_is_letter(*after->text);
}

static bool affect_with(hd_command *cmd, hd_entries whom, const hd_node *name) {
  const hd_node *by = hd_option(cmd, "by"), *level = NULL;
  if (names_exhaustion(cmd, name, &level)) return hd_command_exhaust(cmd, whom, level);
  int32_t source = by ? hd_command_standing(cmd, by) : HD_NOBODY;
  if (by && source == HD_NOBODY) return false;
  json_t *effect = hd_command_read_effect(cmd, effect_node(cmd, name), *whom.items, source);
  bool ok = effect && affect_all(cmd, whom, effect, source);
  json_decref(effect);
  return ok;
}

/* Conditions that share a save, an escape or a spell are one effect. Others end one by one. */
static bool keeps_them_apart(hd_command *cmd) {
  size_t timing = 0;
  for (const char *const *key = (const char *const[]){"by", "roll", "rounds", "until", NULL}; *key;
       key++)
    timing += hd_option(cmd, *key) != NULL;
  return cmd->sentence.option_count == 2 * timing;
}

bool hd_play_affect(hd_command *cmd) {
  const hd_node *name = NULL;
  hd_entries whom;
  if (!hd_command_names(cmd, HD_THE_LIVING, 1, &whom, &name)) return false;
  if (hd_option(cmd, "hurts"))
    return HD_REFUSE(cmd, hd_option(cmd, "hurts"),
                     HD_WORDING("affect deals no damage; use damage for that",
                                "a condition deals no damage as it is put on"));
  if (!keeps_them_apart(cmd)) return affect_with(cmd, whom, name);
  const char *at = name->text;
  do {
    size_t length = strcspn(at, ",");
    const hd_node *one =
        hd_scalar(cmd->arena, at, length,
                  hd_place_after(name->at, name->text, (size_t)(at - name->text)), cmd->error);
    if (!one || !affect_with(cmd, whom, one)) return false;
    at += length + strspn(at + length, ", ");
  } while (*at);
  return true;
}

/* The word by which one of its effects has this name, as its own or as a condition in it; or -1. */
static int32_t word_on(hd_command *cmd, int32_t entry, hd_guess *guess) {
  const hd_encounter *encounter = cmd->scene.encounter;
  const hd_effects *affected = &encounter->creatures[entry].abilities.affected;
  for (int32_t i = 0; i < affected->count; i++) {
    const hd_effect *effect = affected->effects[i];
    if (hd_names_match(cmd, effect->name.text, guess->typed)) return effect->word;
    for (int32_t j = 0; j < effect->conditions.count; j++)
      if (hd_names_match(cmd, encounter->words[effect->conditions.words[j]].text, guess->typed))
        return effect->conditions.words[j];
    hd_guess_offer(guess, effect->name.text, effect->name.text);
  }
  return -1;
}

/* Those who do not bear it are passed over, so long as someone does. */
bool hd_play_cure(hd_command *cmd) {
  const hd_node *name = NULL;
  hd_entries whom;
  if (!hd_command_names(cmd, HD_THE_LIVING, 1, &whom, &name)) return false;
  if (whom.count == 1 && hd_names_its_spell(cmd, *whom.items, name->text))
    return hd_command_drop(cmd, *whom.items);
  hd_guess guess = {.typed = name->text};
  int32_t cured = 0;
  for (int32_t i = 0; i < whom.count; i++) {
    hd_operation operation = {HD_OPERATION_CURE, whom.items[i], HD_NOBODY,
                              word_on(cmd, whom.items[i], &guess)};
    if (operation.amount < 0) continue;
    /* A cure reads the encounter again, and the guess points into the old one. */
    guess = (hd_guess){.typed = name->text};
    if (!hd_command_do(cmd, operation)) return false;
    cured++;
  }
  return cured ||
         HD_REFUSE(cmd, name, "'%.60s' is not on %.60s; %s%.60s", name->text,
                   whom.count > 1 ? "any of them" : hd_command_label(cmd, *whom.items),
                   guess.best ? "the nearest is " : "nothing is", guess.best ? guess.best : "");
}
