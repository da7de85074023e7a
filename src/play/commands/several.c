#include "play/commands/several.h"

#include "base/singular.h"
#include "base/text.h"
#include "base/words.h"

#include <string.h>

typedef struct {
  hd_command *cmd;
  hd_who_may may;
  hd_entries *found;
  bool *listed; /* by entry */
} search;

static bool qualifies(const search *s, int32_t entry) {
  hd_combatant_status status = hd_scene_status(&s->cmd->scene, entry);
  return s->may == HD_ANYONE || status == HD_STANDING ||
         (s->may == HD_THE_LIVING && status == HD_DOWN);
}

static void list(search *s, int32_t entry) {
  if (!s->listed[entry]) s->found->items[s->found->count++] = entry;
  s->listed[entry] = true;
}

/* The names that a group's members may have, without their numbers. */
static bool read_group(hd_command *cmd, const char *word, const char **keys) {
  const char *folded = hd_folded(cmd->arena, word, cmd->error);
  for (size_t i = 0; i < HD_SINGULAR_FORMS; i++) {
    const char *form = folded ? hd_singular(cmd->arena, folded, i, cmd->error) : NULL;
    keys[i] = form ? hd_command_name_key(cmd, form) : NULL;
    if (!keys[i]) return false;
  }
  return true;
}

/* Form 0 is left out: `goblin` among several is more likely a missing number than all of them. */
static bool is_in_group(hd_command *cmd, int32_t entry, const char *const *keys) {
  const char *name = hd_command_record(cmd, entry)->name;
  const char *stem = hd_arena_copy(cmd->arena, name, hd_without_number(name), cmd->error);
  const char *key = stem ? hd_command_name_key(cmd, stem) : NULL;
  cmd->campaign->failed |= !key;
  for (size_t i = 1; key && i < HD_SINGULAR_FORMS; i++)
    if (*keys[i] && !strcmp(key, keys[i])) return true;
  return false;
}

static bool list_one(search *s, const hd_node *name) {
  int32_t entry = s->may == HD_ANYONE       ? hd_command_creature(s->cmd, name)
                  : s->may == HD_THE_LIVING ? hd_command_living(s->cmd, name)
                                            : hd_command_standing(s->cmd, name);
  if (entry != HD_NOBODY) list(s, entry);
  return entry != HD_NOBODY;
}

static bool list_part(search *s, const hd_node *name) {
  hd_command *cmd = s->cmd;
  if (hd_find_creature(cmd, name->text) != HD_NOBODY) return list_one(s, name);
  const char *keys[HD_SINGULAR_FORMS];
  if (!read_group(cmd, name->text, keys)) return false;
  int32_t side = hd_find_side(cmd, name->text), members = 0, able = 0;
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++) {
    if (side == HD_NOBODY ? !is_in_group(cmd, i, keys) : cmd->scene.creatures[i].side != side)
      continue;
    members++;
    able += qualifies(s, i);
    if (qualifies(s, i)) list(s, i);
  }
  if (!members) return list_one(s, name);
  return able || HD_REFUSE(cmd, name, "none of %.60s is %s", name->text,
                           s->may == HD_THE_STANDING ? "standing" : "here and alive");
}

/* A name may hold a comma, so the longest run that is someone's name comes first. */
static const hd_node *next_part(hd_command *cmd, const hd_node *word, const char **at) {
  const char *start = *at;
  size_t first = strcspn(start, ","), length = first;
  for (size_t end = first, tries = 0; start[end] && tries < 3; tries++) {
    end += 1 + strcspn(start + end + 1, ",");
    const char *name = hd_arena_copy(cmd->arena, start, end, cmd->error);
    if (!name) return NULL;
    if (hd_find_creature(cmd, name) != HD_NOBODY || hd_find_side(cmd, name) != HD_NOBODY)
      length = end;
  }
  *at = start + length + (start[length] != '\0');
  return hd_scalar(cmd->arena, start, length,
                   hd_place_after(word->at, word->text, (size_t)(start - word->text)), cmd->error);
}

bool hd_command_several(hd_command *cmd, const hd_node *word, hd_who_may may, hd_entries *found) {
  int32_t count = cmd->scene.encounter->creature_count;
  *found = (hd_entries){HD_NEW(cmd->arena, int32_t, count, cmd->error), 0, HD_NOBODY};
  search s = {cmd, may, found, HD_NEW(cmd->arena, bool, count, cmd->error)};
  if (!found->items || !s.listed) return false;
  if (hd_find_creature(cmd, word->text) != HD_NOBODY) return list_one(&s, word);
  found->side = hd_find_side(cmd, word->text);
  const char *at = word->text;
  do {
    const hd_node *part = next_part(cmd, word, &at);
    if (!part || !list_part(&s, part)) return false;
  } while (*at);
  return true;
}

const hd_node *hd_words_joined(hd_command *cmd, size_t first, size_t end) {
  const hd_node **words = cmd->sentence.words;
  if (end == first + 1) return words[first];
  hd_text text = {0};
  for (size_t i = first; i < end; i++)
    hd_text_printf(&text, i > first ? " %s" : "%s", words[i]->text);
  const char *all = hd_text_keep(&text, cmd->arena, cmd->error);
  return all ? hd_scalar(cmd->arena, all, strlen(all), words[first]->at, cmd->error) : NULL;
}

/* Where the names end: after the most words that are names, or else where the error reads best. */
static size_t end_of_names(hd_command *cmd, size_t limit) {
  enum { LONGEST_NAME = 8 }; /* in words */
  const hd_node **words = cmd->sentence.words;
  size_t least = 2;
  for (size_t i = least; i < limit; i++)
    if (strchr(words[i]->text, ',')) least = i + 1;
  for (size_t end = limit < least + LONGEST_NAME ? limit : least + LONGEST_NAME;
       limit > least && end >= least; end--) {
    const hd_node *names = hd_words_joined(cmd, 1, end);
    if (names && hd_command_several(cmd, names, HD_ANYONE, &(hd_entries){0})) return end;
    cmd->campaign->failed |= cmd->error->status == HD_NO_MEMORY;
  }
  return least + (least < limit && hd_is_digit(*words[least]->text));
}

bool hd_command_names(hd_command *cmd, hd_who_may may, size_t after, hd_entries *found,
                      const hd_node **rest) {
  size_t count = cmd->sentence.word_count, end = end_of_names(cmd, count - after);
  const hd_node *names = hd_words_joined(cmd, 1, end);
  if (!names || !hd_command_several(cmd, names, may, found)) return false;
  if (end + after < count && hd_find_creature(cmd, cmd->sentence.words[end]->text) != HD_NOBODY)
    return HD_REFUSE(cmd, cmd->sentence.words[end], "put commas between the names");
  *rest = end < count ? hd_words_joined(cmd, end, count) : NULL;
  return *rest || end == count;
}

typedef struct {
  const hd_node **words;
  size_t count, room;
} word_list;

static bool spell_out_part(hd_command *cmd, const hd_node *part, word_list *out) {
  hd_entries found;
  bool alone = hd_find_creature(cmd, part->text) != HD_NOBODY;
  if (!hd_command_several(cmd, part, alone ? HD_ANYONE : HD_THE_LIVING, &found)) return false;
  for (int32_t i = 0; i < found.count; i++) {
    const char *name = hd_command_record(cmd, found.items[i])->name;
    if (out->count == out->room) return HD_REFUSE(cmd, part, "these are too many targets");
    out->words[out->count] = hd_scalar(cmd->arena, name, strlen(name), part->at, cmd->error);
    if (!out->words[out->count++]) return false;
  }
  return true;
}

bool hd_command_spell_out(hd_command *cmd, size_t first) {
  enum { MOST_REPEATS = 1000 };
  hd_sentence *s = &cmd->sentence;
  size_t room = first + (size_t)cmd->scene.encounter->creature_count + MOST_REPEATS;
  word_list out = {HD_NEW(cmd->arena, const hd_node *, room, cmd->error), first, room};
  if (!out.words) return false;
  for (size_t i = 0; i < first; i++) out.words[i] = s->words[i];
  for (size_t i = first, end = i; i < s->word_count; i = end) {
    /* A number is the end of the name before it, as in Goblin 2. */
    for (end++; end < s->word_count && hd_is_digit(*s->words[end]->text) &&
                hd_find_creature(cmd, s->words[end]->text) == HD_NOBODY;)
      end++;
    const hd_node *word = hd_words_joined(cmd, i, end);
    if (!word) return false;
    const char *at = word->text;
    do {
      const hd_node *part = next_part(cmd, word, &at);
      if (!part || !spell_out_part(cmd, part, &out)) return false;
    } while (*at);
  }
  s->words = out.words;
  s->word_count = out.count;
  return true;
}

bool hd_command_for_each(hd_command *cmd, const hd_node *word, hd_who_may may,
                         hd_work_on_one *work) {
  hd_entries who;
  if (!hd_command_several(cmd, word, may, &who)) return false;
  int32_t *ids = who.items;
  for (int32_t i = 0; i < who.count; i++) ids[i] = hd_command_record(cmd, who.items[i])->head.id;
  for (int32_t i = 0; i < who.count; i++) {
    if (!hd_command_update(cmd)) return false;
    int32_t entry = hd_scene_find(&cmd->scene, ids[i]);
    if (entry != HD_NOBODY && !work(cmd, entry)) return false;
  }
  return true;
}
