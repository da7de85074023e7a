/* Commands for actions, saves and effects. */
#include "table/move.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/named.h"

#include <string.h>

bool hd_move_flag(hd_move *m, const char *option, bool *flag) {
  const hd_node *value = hd_sentence_option(&m->sentence, option);
  return !value || hd_parse_flag(value->text, flag) ||
         HD_FAIL(m->error, value->at, "%s must be yes or no, not '%.60s'", option, value->text);
}

static bool is_called(hd_move *m, const hd_name *name, const hd_node *typed) {
  const char *key = hd_move_name_key(m, typed->text), *other = hd_move_name_key(m, name->text);
  m->campaign.failed |= !key || !other;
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
const hd_action *hd_move_action(hd_move *m, int32_t entry, const hd_node *name) {
  const hd_arts *arts = &m->scene.encounter->creatures[entry].arts;
  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; i < arts->action_count; i++) {
    const hd_name *own = &arts->actions[i].attack.name;
    if (is_called(m, own, name)) return &arts->actions[i];
    hd_guess_offer(&guess, own->text, own->text);
  }
  const char *word = hd_folded(m->arena, name->text, m->error);
  if (!word) return NULL;
  for (int32_t i = 0; *word && i < arts->action_count; i++)
    if (has_the_word(arts->actions[i].attack.name.text, word)) return &arts->actions[i];
  if (guess.best)
    hd_error_set(m->error, HD_BAD_INPUT, name->at,
                 "%.60s has no action called '%.60s'; the nearest is \"%.60s\"",
                 hd_move_label(m, entry), name->text, guess.best);
  else
    hd_error_set(m->error, HD_BAD_INPUT, name->at, "%.60s has no actions", hd_move_label(m, entry));
  return NULL;
}

static bool read_targets(hd_move *m, hd_deed *deed) {
  const hd_sentence *s = &m->sentence;
  int32_t *members = HD_NEW(m->arena, int32_t, s->word_count, m->error);
  deed->targets = members;
  for (size_t i = 3; members && i < s->word_count; i++) {
    int32_t entry = hd_move_living(m, s->words[i]);
    if (entry == HD_NOBODY) return false;
    if (deed->action->aim == HD_AT_SELF && entry != deed->who)
      return HD_FAIL(m->error, s->words[i]->at, "%.60s is only for whoever takes it",
                     deed->action->attack.name.text);
    int32_t member = m->scene.encounter->creatures[entry].first_member;
    bool one_at_a_time = deed->action->attack.count > 1 && deed->action->targets == 1 &&
                         !deed->action->upcast_targets;
    for (int32_t j = 0; !one_at_a_time && j < deed->target_count; j++)
      if (members[j] == member)
        return HD_FAIL(m->error, s->words[i]->at, "this target is named twice");
    members[deed->target_count++] = member;
  }
  return members != NULL;
}

bool hd_play_use(hd_move *m) {
  const hd_node *slot = hd_sentence_option(&m->sentence, "slot");
  hd_deed deed = {HD_DEED_USE, hd_move_standing(m, m->sentence.words[1])};
  deed.action = deed.who == HD_NOBODY ? NULL : hd_move_action(m, deed.who, m->sentence.words[2]);
  if (!deed.action) return false;
  if (deed.action->takes == HD_ON_A_HIT)
    return HD_FAIL(m->error, m->sentence.words[2]->at,
                   "this rides on a hit; give it to attack, after add=");
  return (!slot || hd_move_whole(m, slot, "slot", 1, &deed.slot)) && read_targets(m, &deed) &&
         hd_move_do(m, deed);
}

bool hd_play_save(hd_move *m) {
  const hd_sentence *s = &m->sentence;
  hd_deed deed = {HD_DEED_SAVE, hd_move_living(m, s->words[1]),
                  .save = {true, .has_dc = s->word_count > 3}};
  if (deed.who == HD_NOBODY || !hd_save_named(s->words[2], &deed.save.kind, m->error)) return false;
  if (!deed.save.has_dc && deed.save.kind < HD_FIRST_OLD_SAVE)
    return HD_FAIL(m->error, s->words[2]->at, "this save needs a dc, as in: save Ogre wis 13");
  return (!deed.save.has_dc || hd_move_whole(m, s->words[3], "dc", 0, &deed.save.dc)) &&
         hd_move_flag(m, "magical", &deed.magical) &&
         hd_move_flag(m, "legendary", &deed.legendary) && hd_move_do(m, deed);
}

/* Its options are the effect's fields. With none that names it, the word is a condition. */
static const hd_node *effect_node(hd_move *m) {
  const hd_sentence *s = &m->sentence;
  const hd_node **items = HD_NEW(m->arena, const hd_node *, s->option_count + 2, m->error);
  size_t count = 2;
  bool own = false;
  for (size_t i = 0; items && i < s->option_count; i += 2) {
    const char *key = s->options[i]->text;
    if (hd_is_key(key, "by") || hd_is_key(key, "roll")) continue;
    own |= !hd_is_key(key, "rounds") && !hd_is_key(key, "until") && !hd_is_key(key, "save") &&
           !hd_is_key(key, "concentration");
    items[count++] = s->options[i];
    items[count++] = hd_nested_value(m->arena, s->options[i + 1], m->error);
  }
  if (!items) return NULL;
  items[0] = hd_word(m->arena, own ? "name" : "condition", m->error);
  items[1] = s->words[2];
  return hd_collection(m->arena, HD_MAPPING, items, count, m->error);
}

bool hd_play_affect(hd_move *m) {
  const hd_node *by = hd_sentence_option(&m->sentence, "by");
  hd_deed deed = {HD_DEED_AFFECT, hd_move_living(m, m->sentence.words[1]), HD_NOBODY};
  if (deed.who == HD_NOBODY) return false;
  if (by) deed.target = hd_move_standing(m, by);
  if (by && deed.target == HD_NOBODY) return false;
  json_t *effect = hd_move_read_effect(m, effect_node(m));
  if (!effect) return false;
  json_t *record = m->scene.creatures[deed.who].record, *list = json_array();
  const json_t *before = json_object_get(record, "effects");
  m->campaign.failed |= before && json_array_extend(list, (json_t *)before) != 0;
  m->campaign.failed |=
      json_array_append_new(list, json_pack("{s:o,s:b}", "effect", effect, "due", true)) != 0;
  hd_put(&m->campaign, record, "effects", list);
  return hd_move_recompile(m) && hd_move_do(m, deed);
}

bool hd_play_cure(hd_move *m) {
  const hd_node *name = m->sentence.words[2];
  hd_deed deed = {HD_DEED_CURE, hd_move_living(m, m->sentence.words[1])};
  if (deed.who == HD_NOBODY) return false;
  const hd_effects *affected = &m->scene.encounter->creatures[deed.who].arts.affected;
  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; i < affected->count; i++) {
    const hd_effect *effect = affected->effects[i];
    deed.amount = effect->word;
    if (is_called(m, &effect->name, name)) return hd_move_do(m, deed);
    hd_guess_offer(&guess, effect->name.text, effect->name.text);
  }
  return HD_FAIL(m->error, name->at, "'%.60s' is not on %.60s; %s%.60s", name->text,
                 hd_move_label(m, deed.who), guess.best ? "the nearest is " : "nothing is",
                 guess.best ? guess.best : "");
}
