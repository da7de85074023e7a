/* Which deed a Multiattack means by a name, since books are loose with those. */
#include "import/fifth/actions/plans.h"

#include <string.h>

enum { SHORTEST_ENDING = 3 };

static bool is_an_action(const hd_parsed_action *parsed) {
  return parsed->section == HD_SHEET_ACTIONS;
}

/* "claw" is "claws", and "hoof" is "hooves". */
static bool same_noun(const char *a, const char *b) {
  static const char *const endings[][2] = {
      {"", ""}, {"", "s"}, {"", "es"}, {"f", "ves"}, {"fe", "ves"}, {"y", "ies"}, {"ooth", "eeth"}};
  for (; *a && *a == *b; a++) b++;
  for (size_t i = 0; i < HD_COUNT_OF(endings); i++)
    if ((!strcmp(a, endings[i][0]) && !strcmp(b, endings[i][1])) ||
        (!strcmp(b, endings[i][0]) && !strcmp(a, endings[i][1])))
      return true;
  return false;
}

/* The words that it takes here, or 0. A scanner may have cut a word in two, and a book may have
 * "Tail Attack" for its "tail". */
static int whole_title_at(hd_prose title, hd_prose at) {
  int n = 0;
  while (*title[n] != '.' && same_noun(title[n], at[n])) n++;
  if (*title[n] == '.') return n;
  size_t length = strlen(*at);
  return **at != '.' && !strncmp(*title, *at, length) && same_noun(*title + length, at[1]) ? 2 : 0;
}

/* The words here that are all in the title. With `loosely`, "sword" is in "Longsword". */
static int part_of_title_at(hd_prose title, hd_prose at, bool loosely) {
  int n = 0;
  for (; *title[0] != '.'; title++) {
    if (hd_prose_at(at + n, "attack|attacks|of|with|and|or|melee|ranged|in|to|its|weapon", NULL))
      break;
    const char *word = *title;
    while (loosely && strlen(word) > SHORTEST_ENDING && strlen(at[n]) >= SHORTEST_ENDING &&
           !same_noun(word, at[n]))
      word++;
    n += same_noun(word, at[n]);
  }
  return n;
}

int hd_parsed_named_at(const hd_parsed_actions *parsed_actions, hd_prose *at) {
  int best = -1, longest = 0;
  for (int way = 0; way < 3 && (way < 2 || best < 0); way++)
    for (int i = 0; i < parsed_actions->count; i++) {
      const hd_parsed_action *parsed = &parsed_actions->all[i];
      if (!is_an_action(parsed) || (way && !parsed->rolls)) continue;
      int n =
          way ? part_of_title_at(parsed->title, *at, way > 1) : whole_title_at(parsed->title, *at);
      if (n > longest) best = i;
      if (n > longest) longest = n;
    }
  *at += longest;
  return best;
}

uint64_t hd_plain_attacks(const hd_parsed_actions *parsed_actions, bool melee, bool ranged) {
  uint64_t all = 0;
  for (int i = 0; i < parsed_actions->count; i++) {
    const hd_parsed_action *parsed = &parsed_actions->all[i];
    if (is_an_action(parsed) && parsed->rolls && !parsed->needs && !parsed->uses &&
        !parsed->recharge && ((melee && parsed->reach) || (ranged && parsed->range)))
      all |= hd_parsed_bit(i);
  }
  return all;
}
