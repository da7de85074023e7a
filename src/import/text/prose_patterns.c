#include "import/text/prose.h"

#include <string.h>

enum { LONGEST_GAP = 60 };

/* One choice of a part, such as "b_c". Returns the place after it, or NULL. */
static hd_prose past_choice(hd_prose at, const char *choice) {
  for (; *at; at++, choice++) {
    const char *word = *at;
    for (; *word && *word == *choice; word++) choice++;
    if (*word) return NULL;
    if (*choice != '_') return strchr("|? ", *choice) ? at + 1 : NULL;
  }
  return NULL;
}

static const char *one_of(const char *word, const char *const *words) {
  for (; *words; words++)
    if (!strcmp(word, *words)) return *words;
  return NULL;
}

static bool capture(const char *word, char kind, hd_found *found, int *numbers) {
  static const char *const abilities[] = {
      "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", NULL};
  static const char *const brief[] = {"str", "dex", "con", "int", "wis", "cha", NULL};
  static const char *const types[] = {"acid",      "bludgeoning", "cold",     "fire",   "force",
                                      "lightning", "necrotic",    "piercing", "poison", "psychic",
                                      "radiant",   "slashing",    "thunder",  NULL};
  if (kind == '&') return (found->type = one_of(word, types)) != NULL;
  if (kind == '$') return hd_prose_is_amount(found->amount = word);
  for (int i = 0; kind == '%' && brief[i]; i++)
    if (!strcmp(word, abilities[i]) || !strcmp(word, brief[i])) {
      found->ability = brief[i];
      return true;
    }
  int32_t number = 0;
  if (kind != '#' || !hd_prose_number(word, &number)) return false;
  if (*numbers < 2) found->numbers[(*numbers)++] = number;
  return true;
}

static bool match(hd_prose at, const char *pattern, hd_found *found, int numbers);

static bool match_gap(hd_prose at, const char *gap, const char *rest, hd_found *found,
                      int numbers) {
  static const char *const weighty[] = {"dc",      "restrained", "paralyzed", "stunned",
                                        "blinded", "prone",      NULL};
  int least = *gap == '~', most = least ? 4 : LONGEST_GAP;
  for (int n = 0; n <= most; n++) {
    if (n >= least && match(at + n, rest, found, numbers)) return true;
    const char *word = at[n];
    if (!word || *word == '.') return false;
    if (gap[1] != '*' && (hd_prose_is_dice(word) || one_of(word, weighty))) return false;
    if (least && !strcmp(word, "and")) return false;
  }
  return false;
}

static bool match(hd_prose at, const char *pattern, hd_found *found, int numbers) {
  if (!*pattern) found->end = at;
  if (!*pattern || !*at) return !*pattern;
  const char *end = pattern + strcspn(pattern, " "), *rest = end + (*end == ' ');
  if (*pattern == '.') return **at == '.' && match(at, rest, found, numbers);
  if (*pattern == '~' || *pattern == '*') return match_gap(at, pattern, rest, found, numbers);
  if (*pattern >= '#' && *pattern <= '&') {
    if (capture(*at, *pattern, found, &numbers) && match(at + 1, rest, found, numbers)) return true;
  } else {
    for (const char *choice = pattern; choice < end; choice++) {
      bool starts = *choice == **at && (choice == pattern || choice[-1] == '|');
      hd_prose after = starts ? past_choice(at, choice) : NULL;
      if (after && match(after, rest, found, numbers)) return true;
    }
  }
  return end[-1] == '?' && match(at, rest, found, numbers);
}

bool hd_prose_at(hd_prose at, const char *pattern, hd_found *found) {
  hd_found own = {0};
  if (!match(at, pattern, &own, 0)) return false;
  if (found) *found = own;
  return true;
}

hd_prose hd_prose_find(hd_prose at, hd_prose end, const char *pattern, hd_found *found) {
  for (; *at && (!end || at < end); at++)
    if (hd_prose_at(at, pattern, found)) return at;
  return NULL;
}

hd_prose hd_next_sentence(hd_prose at) {
  while (*at && **at != '.') at++;
  return *at ? at + 1 : at;
}
