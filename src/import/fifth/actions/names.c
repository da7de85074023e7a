/* Finds which action a Multiattack means by a name, since books shorten and inflect names. */
#include "import/fifth/actions/multiattack.h"

#include "import/phrases.h"

#include "base/words.h"

#include <string.h>

enum { SHORTEST_ENDING = 3 };

static bool is_an_action(const hd_parsed_action *action) {
  return action->section == HD_SECTION_ACTIONS;
}

static size_t word_length(hd_prose word) { return strcspn(word, " "); }

static inline bool ends_with(const char *rest, const char *ending) {
  for (; *ending && *rest == *ending; ending++) rest++;
  return !*ending && *rest == ' ';
}

/* "claw" is "claws", and "hoof" is "hooves". */
static bool same_noun(const char *a, const char *b) {
  static const char *const endings[][2] = {
      {"", ""}, {"", "s"}, {"", "es"}, {"f", "ves"}, {"fe", "ves"}, {"y", "ies"}, {"ooth", "eeth"}};
  for (; *a && *a != ' ' && *a == *b; a++) b++;
  for (size_t i = 0; i < HD_COUNT_OF(endings); i++)
    if ((ends_with(a, endings[i][0]) && ends_with(b, endings[i][1])) ||
        (ends_with(b, endings[i][0]) && ends_with(a, endings[i][1])))
      return true;
  return false;
}

/* Each of these returns the place after the words that match, which is `at` if none do. */

/* A scanner may have cut a word in two, and a book may have "Tail Attack" for its "tail". */
static hd_prose past_whole_title(hd_prose title, hd_prose at) {
  hd_prose rest = title, end = at;
  for (; *rest != '.' && same_noun(rest, end); rest = hd_next_word(rest)) end = hd_next_word(end);
  if (*rest == '.') return end;
  size_t length = word_length(at);
  end = hd_next_word(at);
  bool split = *at != '.' && !strncmp(title, at, length) && same_noun(title + length, end);
  return split ? hd_next_word(end) : at;
}

/* The words must all be in the title. With `loosely`, "sword" is in "Longsword". */
static hd_prose past_part_of_title(hd_prose title, hd_prose at, bool loosely) {
  for (; *title != '.'; title = hd_next_word(title)) {
    const char *word = title;
    while (loosely && word_length(word) > SHORTEST_ENDING && word_length(at) >= SHORTEST_ENDING &&
           !same_noun(word, at))
      word++;
    if (!same_noun(word, at)) continue;
    if (hd_prose_at(at, WORDS_NEVER_IN_A_NAME, NULL)) break;
    at = hd_next_word(at);
  }
  return at;
}

int hd_take_action_name(const hd_parsed_actions *actions, hd_prose *at) {
  int best = -1;
  hd_prose longest = *at;
  for (int way = 0; way < 3 && (way < 2 || best < 0); way++)
    for (int i = 0; i < actions->count; i++) {
      const hd_parsed_action *action = &actions->all[i];
      if (!is_an_action(action) || (way && !action->rolls)) continue;
      hd_prose end = way ? past_part_of_title(action->title, *at, way > 1)
                         : past_whole_title(action->title, *at);
      if (end > longest) best = i;
      if (end > longest) longest = end;
    }
  *at = longest;
  return best;
}

/* Where the part of a name starts that prose would take for grammar or for a count: all of "Attack"
 * and "Attack 2", or the 2 of "Claw 2". NULL if it has none. */
static const char *ambiguous_part(const hd_parsed_action *action) {
  const char *name = action->name, *last = strrchr(name, ' ');
  if (!is_an_action(action)) return NULL;
  if (hd_equals(name, "attack[s][ {number}]")) return name;
  return last && hd_equals(last + 1, "{number}") ? last + 1 : NULL;
}

/* The name, with that part replaced by a word that no text has. */
static const char *alias_of(const hd_parsed_actions *actions, int index) {
  const hd_parsed_action *action = &actions->all[index];
  return hd_sprintf(actions->import, "%.*szq%c%cq", (int)(ambiguous_part(action) - action->name),
                    action->name, 'a' + index / 8, 'a' + index % 8);
}

/* The action whose whole name stands here, if that is ambiguous; or -1. The bare word "attack" is a
 * name only as the block writes it, or in "its attack". */
static int ambiguous_name_at(const hd_parsed_actions *actions, const char *text, const char *at) {
  int best = -1;
  size_t longest = 0;
  for (int i = 0; i < actions->count && (at == text || !hd_is_letter(at[-1])); i++) {
    const char *name = actions->all[i].name;
    size_t length = 0;
    while (name[length] && at[length] && (name[length] | 0x20) == (at[length] | 0x20)) length++;
    if (name[length] || length <= longest || hd_is_letter(at[length]) || hd_is_digit(at[length]) ||
        !ambiguous_part(&actions->all[i]))
      continue;
    bool owned = at - text >= 4 && hd_starts(at - 4, "its ", NULL);
    bool as_written =
        *name < 'a' && !strncmp(at, name, length) && !hd_starts(at + length, " action", NULL);
    if (!strchr(name, ' ') && !owned && !as_written) continue;
    best = i;
    longest = length;
  }
  return best;
}

hd_prose hd_prose_with_names(hd_parsed_actions *actions, const char *text) {
  hd_import *import = actions->import;
  bool any = false;
  for (int i = 0; i < actions->count; i++) {
    if (!ambiguous_part(&actions->all[i])) continue;
    const char *alias = alias_of(actions, i);
    actions->all[i].title = hd_prose_of(import, alias, strlen(alias));
    any = true;
  }
  hd_text renamed = {0};
  for (const char *at = text; any && *at;) {
    int named = ambiguous_name_at(actions, text, at);
    if (named < 0)
      hd_text_add_bytes(&renamed, at, 1);
    else
      hd_text_add(&renamed, alias_of(actions, named));
    at += named < 0 ? 1 : strlen(actions->all[named].name);
  }
  if (any) text = hd_keep_text(import, &renamed);
  return hd_prose_of(import, text, strlen(text));
}

uint64_t hd_plain_attacks(const hd_parsed_actions *actions, bool melee, bool ranged) {
  uint64_t all = 0;
  for (int i = 0; i < actions->count; i++) {
    const hd_parsed_action *action = &actions->all[i];
    if (is_an_action(action) && action->rolls && !action->needs && !action->uses &&
        !action->recharge && ((melee && action->reach) || (ranged && action->range)))
      all |= hd_action_bit(i);
  }
  return all;
}
