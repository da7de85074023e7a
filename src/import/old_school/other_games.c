/* Stat lines of games that are not supported, told by figures that only they have. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

enum { HAS, NAME, LACKS, ALSO_HAS, COLUMNS = ALSO_HAS + 2 };
static const char *const games[][COLUMNS] = {ROWS_OTHER_GAMES};

/* "STR 14", "Fort: +3", "Agility d6", "Morale -" or "14 STR". */
static bool has_figure(const char *text, const char *words) {
  for (const char *at = text; (at = hd_find(at, words));) {
    const char *before = at;
    while (before > text && before[-1] == ' ') before--;
    hd_take(&at, words);
    const char *after = at + strspn(at, ":*| ");
    if ((before > text && hd_is_digit(before[-1])) || hd_is_digit(after[*after == 'd']) ||
        *after == '+' || *after == '-')
      return true;
  }
  return false;
}

const char *hd_old_other_game(const char *text) {
  if (!strpbrk(text, "0123456789")) return NULL;
  for (size_t i = 0; i < HD_COUNT_OF(games); i++) {
    bool fits = has_figure(text, games[i][HAS]);
    for (int n = ALSO_HAS; fits && n < COLUMNS && games[i][n]; n++)
      fits = has_figure(text, games[i][n]);
    if (fits && !(games[i][LACKS] && has_figure(text, games[i][LACKS]))) return games[i][NAME];
  }
  return NULL;
}

void hd_old_skip_other_game(hd_import *import, hd_place at, const char *name, const char *game) {
  hd_import_skip(import, at, name,
                 "this looks like %s, a style that is not supported; write its figures as in "
                 "{name: Orc, ac: 13, hp: 7, bonus: 2, damage: 1d8}",
                 game);
}
