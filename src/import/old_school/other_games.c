/* Stat lines of games that are not supported, told by figures that only they have. */
#include "import/old_school/block.h"

#include <string.h>

#define NO_ARMOUR_CLASS "ac|aac|armor class|armour class|hd|hit dice"

/* Each of `needs` is words of which one must stand beside a figure; none of `lacks` may. */
static const struct {
  const char *name, *needs[3], *lacks;
} games[] = {
    {"D&D 4e", {"fortitude", "reflex", "speed|bloodied"}, "hd|hit dice|touch|act"},
    {"D&D 3.5 or Pathfinder",
     {"flat-footed|flatfooted|flat footed|cmd|grp|base atk|base attack/grapple"},
     "act"},
    {"D&D 3.5 or Pathfinder", {"fort", "will", "cr|spd|challenge rating"}, "act"},
    {"Pathfinder", {"fort", "will", "perception|speed"}, "act|mv"},
    {"13th Age", {"pd", "md"}},
    {"Troika or Fighting Fantasy", {"skill", "stamina"}},
    {"Savage Worlds", {"parry", "toughness"}},
    {"Call of Cthulhu or RuneQuest", {"siz", "pow"}},
    {"Warhammer", {"ws", "bs"}},
    {"GURPS", {"iq", "ht"}},
    {"Daggerheart", {"difficulty", "thresholds|stress"}},
    {"Dragonbane", {"ferocity", "hp"}},
    {"Cairn, Into the Odd or Mausritter", {"hp|hit protection|gd", "wil|ctrl"}, NO_ARMOUR_CLASS},
    {"Cairn, Into the Odd or Mausritter",
     {"hp|hit protection", "str|dex"},
     NO_ARMOUR_CLASS "|con|thac0"},
    {"Mörk Borg", {"hp", "morale"}, NO_ARMOUR_CLASS "|thac0|#at|att|attacks|dmg|damage"},
    {"Cairn or Dungeon World", {"hp", "armor|armour"}, NO_ARMOUR_CLASS "|thac0|morale"},
};

/* "STR 14", "Fort: +3", "Agility d6", "Morale -" or "14 STR". */
static bool has_figure(const char *text, const char *words) {
  for (const char *at = text; (at = hd_old_find(at, words));) {
    const char *before = at;
    while (before > text && before[-1] == ' ') before--;
    hd_old_take(&at, words);
    const char *after = at + strspn(at, ":*| ");
    if ((before > text && hd_is_digit(before[-1])) || hd_is_digit(after[*after == 'd']) ||
        *after == '+' || *after == '-')
      return true;
  }
  return false;
}

const char *hd_old_other_game(const char *text) {
  if (!strpbrk(text, "0123456789")) return NULL;
  for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
    bool fits = true;
    for (int need = 0; fits && need < 3 && games[i].needs[need]; need++)
      fits = has_figure(text, games[i].needs[need]);
    if (fits && !(games[i].lacks && has_figure(text, games[i].lacks))) return games[i].name;
  }
  return NULL;
}

void hd_old_skip_other_game(hd_import *h, hd_place at, const char *name, const char *game) {
  hd_import_skip(h, at, name,
                 "this looks like %s, a style that is not supported; write its figures as in "
                 "{name: Orc, ac: 13, hp: 7, bonus: 2, damage: 1d8}",
                 game);
}
