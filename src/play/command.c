/* What all commands share: finding creatures and sides by name, and reading numbers and dice. */
#include "play/command.h"

#include "base/words.h"
#include "document/numbers.h"

#include <string.h>

void hd_say_visible(hd_command *cmd, const char *users_text) {
  hd_text_add_visible(cmd->story.out.text, users_text, strlen(users_text));
}

bool hd_command_update(hd_command *cmd) {
  if (!hd_scene_update(&cmd->scene, cmd->campaign, cmd->error)) return false;
  hd_log_free(&cmd->story);
  cmd->story.encounter = cmd->scene.encounter;
  return true;
}

const char *hd_command_name_key(hd_command *cmd, const char *name) {
  char *key = hd_folded(cmd->arena, name, cmd->error), *end = key;
  for (const char *at = key; at && *at; at++)
    if (*at != ' ') *end++ = *at;
  if (end) *end = '\0';
  return key;
}

bool hd_names_match(hd_command *cmd, const char *one, const char *other) {
  one = hd_command_name_key(cmd, one);
  other = hd_command_name_key(cmd, other);
  cmd->campaign->failed |= !one || !other;
  return one && other && !strcmp(one, other);
}

/* Where no side is called so, Party is the party, and Foes the one other side. */
static int32_t side_by_its_part(const hd_scene *scene, const char *name) {
  bool party = hd_is_key(name, "party");
  if (!party && (!hd_is_key(name, "foes") || scene->encounter->side_count != 2)) return HD_NOBODY;
  int32_t side = hd_scene_party(scene);
  return party || side == HD_NOBODY ? side : 1 - side;
}

static int32_t find_name(hd_command *cmd, hd_guess *guess, bool side) {
  const hd_encounter *encounter = cmd->scene.encounter;
  for (int32_t i = 0; i < (side ? encounter->side_count : encounter->creature_count); i++) {
    const char *name = side ? encounter->sides[i].name.text : encounter->creatures[i].name.text;
    if (hd_names_match(cmd, guess->typed, name)) return i;
    hd_guess_offer(guess, name, name);
  }
  return side ? side_by_its_part(&cmd->scene, guess->typed) : HD_NOBODY;
}

int32_t hd_find_creature(hd_command *cmd, const char *name) {
  return find_name(cmd, &(hd_guess){name}, false);
}
int32_t hd_find_side(hd_command *cmd, const char *name) {
  return find_name(cmd, &(hd_guess){name}, true);
}

static int32_t need_name(hd_command *cmd, const hd_node *word, bool side) {
  hd_guess guess = {word->text};
  int32_t found = find_name(cmd, &guess, side);
  if (found != HD_NOBODY) return found;
  if (guess.best)
    hd_error_set(cmd->error, HD_BAD_INPUT, word->at,
                 "no %s is called '%.60s'; the nearest is \"%.60s\"", side ? "side" : "creature",
                 word->text, guess.best);
  else
    hd_error_set(cmd->error, HD_BAD_INPUT, word->at,
                 "nobody is here yet" HD_WORDING("; use add or load", ""));
  return HD_NOBODY;
}

int32_t hd_command_creature(hd_command *cmd, const hd_node *word) {
  return need_name(cmd, word, false);
}
int32_t hd_command_side(hd_command *cmd, const hd_node *word) { return need_name(cmd, word, true); }

static int32_t find_able(hd_command *cmd, const hd_node *word, bool may_be_down) {
  static const char *const states[] = {
      [HD_DOWN] = "is down", [HD_DEAD] = "is dead", [HD_FLED] = "has fled"};
  int32_t entry = hd_command_creature(cmd, word);
  if (entry == HD_NOBODY) return entry;
  hd_combatant_status status = hd_scene_status(&cmd->scene, entry);
  if (status == HD_STANDING || (status == HD_DOWN && may_be_down)) return entry;
  hd_error_set(cmd->error, HD_BAD_INPUT, word->at,
               "%.60s %s" HD_WORDING("; if that was a mistake, undo takes it back", ""),
               hd_command_label(cmd, entry), states[status]);
  return HD_NOBODY;
}

int32_t hd_command_standing(hd_command *cmd, const hd_node *word) {
  return find_able(cmd, word, false);
}
int32_t hd_command_living(hd_command *cmd, const hd_node *word) {
  return find_able(cmd, word, true);
}

bool hd_command_whole(hd_command *cmd, const hd_node *word, const char *what, int32_t least,
                      int32_t *number) {
  if (!word) return true;
  const char *rest = word->text;
  int64_t value = 0;
  if (!hd_take_whole(&rest, &value) || *rest || value < least || value > HD_MAX_POINTS)
    return HD_REFUSE(cmd, word, "%s must be a whole number from %d to %s, not '%.60s'", what, least,
                     hd_grouped(HD_MAX_POINTS).text, word->text);
  *number = (int32_t)value;
  return true;
}

bool hd_whole_option(hd_command *cmd, const char *option, int32_t least, int32_t *number) {
  return hd_command_whole(cmd, hd_option(cmd, option), option, least, number);
}

bool hd_flag_option(hd_command *cmd, const char *option, bool *flag) {
  const hd_node *value = hd_option(cmd, option);
  return !value || hd_parse_flag(value->text, flag) ||
         HD_REFUSE(cmd, value, "%s must be yes or no, not '%.60s'", option, value->text);
}

const char *hd_words_from(hd_command *cmd, size_t first) {
  hd_text text = {0};
  for (size_t i = first; i < cmd->sentence.word_count; i++)
    hd_text_printf(&text, i > first ? " %s" : "%s", cmd->sentence.words[i]->text);
  return hd_text_keep(&text, cmd->arena, cmd->error);
}

hd_node *hd_options_as_fields(hd_command *cmd, const char *key, const hd_node *value,
                              const char *own, const char *other_own) {
  const hd_sentence *s = &cmd->sentence;
  const hd_node **items = HD_NEW(cmd->arena, const hd_node *, s->option_count + 2, cmd->error);
  size_t count = 0;
  if (!items) return NULL;
  if (value) items[count++] = HD_WORD(cmd, key);
  if (value) items[count++] = value;
  for (size_t i = 0; i < s->option_count; i += 2) {
    const char *name = s->options[i]->text;
    if (hd_is_key(name, "roll") || hd_is_key(name, own) ||
        (other_own && hd_is_key(name, other_own)))
      continue;
    items[count++] = s->options[i];
    items[count++] = hd_nested_value(cmd->arena, s->options[i + 1], cmd->error);
  }
  return (hd_node *)hd_collection(cmd->arena, HD_MAPPING, items, count, cmd->error);
}

int32_t hd_command_dice(hd_command *cmd, const hd_dice *dice, hd_reason reason) {
  size_t typed = cmd->dice_source.typed_count;
  int64_t total = hd_dice_source_roll(&cmd->dice_source, dice, reason), count = 0;
  for (const hd_term *term = dice->terms; term < dice->terms + dice->term_count; term++)
    count += term->kind == HD_POOL ? term->pool->count : 0;
  if (cmd->dice_source.typed_count < typed && count > 1)
    HD_SAY(cmd, "Your %s is the total of %d dice", hd_grouped(cmd->dice_source.typed[-1]).text,
           (int)count);
  return hd_saturated(total);
}
