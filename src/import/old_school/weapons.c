/* The damage of one attack: its dice, or those of the weapon that it names. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

/* Moves past "long sword" or "bite", which names the attack if nothing else does. */
static bool take_weapon(hd_old_block *b, hd_old_attack *attack, const char **text) {
  const char *at = *text;
  hd_take(&at, WORDS_WEAPON_KINDS);
  if (!hd_take(&at, WORDS_WEAPONS "|" WORDS_NATURAL_WEAPONS)) return false;
  if (!*attack->name) attack->name = hd_old_tidy(b->import, *text, at);
  *text = at;
  return true;
}

/* The dice of "halberd (1d10)" and of "by weapon (halberd, 1d10)". */
static const char *take_weapon_dice(hd_old_block *b, hd_old_attack *attack, const char **text) {
  const char *at = *text;
  hd_old_attack named = *attack;
  int32_t plus = 0;
  bool by_weapon = hd_take(&at, WORDS_BY_WEAPON), open = false;
  if (by_weapon) hd_take(&at, "type");
  if (by_weapon && !hd_is_digit(*at) && hd_old_take_signed(&at, &plus) && *at == 'd') return NULL;
  for (bool more = true; more;) {
    for (; *at && strchr("([:,=- ", *at); at++) open |= *at == '(' || *at == '[';
    more = take_weapon(b, &named, &at) || hd_take(&at, WORDS_BEFORE_WEAPON_DICE);
    /* Within the brackets, a word that is not known is a rarer weapon. */
    const char *word = at;
    if (!more && by_weapon && open &&
        !hd_take(&word, "d|plus|and|or|poison*|venom*|fire|cold|acid|save"))
      for (; hd_is_letter(*at); at++) more = true;
  }
  const char *dice = hd_old_take_dice(b->import, &at), *rest = at;
  if (!dice || !strpbrk(dice, "d-") || hd_take(&rest, "round*|turn*")) return NULL;
  attack->name = named.name;
  const char *close = open ? hd_old_next(at, ")]", "") : "";
  *text = *close ? hd_sprintf(b->import, "%.*s%s", (int)(close - at), at, close + 1) : at;
  return plus && !strchr(dice, '+') ? hd_sprintf(b->import, "%s%+d", dice, plus) : dice;
}

/* "(long sword)" after dice names the attack, and "(1d10+2)" after a range gives its dice. */
static void take_bracketed_note(hd_old_block *b, hd_old_attack *attack, const char **text) {
  const char *at = *text;
  bool bracket = hd_take(&at, "\\(");
  const char *dice =
      bracket && attack->dice && !strchr(attack->dice, 'd') && strchr(attack->dice, '-')
          ? hd_old_take_dice(b->import, &at)
          : NULL;
  if (dice && strchr(dice, 'd') && hd_take(&at, "\\)")) {
    attack->dice = dice;
    *text = at;
  } else if (!dice && take_weapon(b, attack, &at) && (bracket ? hd_take(&at, "\\)") : !*at)) {
    *text = at;
  }
}

void hd_old_read_damage(hd_old_block *b, hd_old_attack *attack, const char *text) {
  const char *at = text, *weapon = hd_find(text, WORDS_BY_WEAPON);
  int32_t number = 0;
  attack->dice = hd_old_take_dice(b->import, &at);
  if (!attack->dice && !hd_is_digit(*at) && *at != '+')
    attack->dice = take_weapon_dice(b, attack, &at);
  const char *beside_name = attack->riders + strspn(attack->riders, " +");
  if (!attack->dice && weapon && !strchr(beside_name, ' ') &&
      (attack->dice = take_weapon_dice(b, attack, &beside_name))) {
    attack->riders = beside_name;
    hd_take(&at, WORDS_BY_WEAPON);
  }
  const char *rest = at;
  if (attack->dice && hd_take(&rest, "hull|level*|/round|round*|turn*"))
    attack->dice = NULL, at = text;
  if (attack->dice && hd_take(&rest, "x") && hd_old_take_number(&rest, &number)) {
    attack->dice = hd_sprintf(b->import, strpbrk(attack->dice, "+-") ? "(%s)*%d" : "%s*%d",
                              attack->dice, number);
    at = rest;
  }
  take_bracketed_note(b, attack, &at);
  rest = at;
  hd_take(&rest, "or|\\(");
  if (weapon && (rest == weapon || !attack->dice)) {
    at = weapon;
    hd_take(&at, WORDS_BY_WEAPON);
    hd_take(&at, "type");
    bool modified = !hd_is_digit(*at) && hd_old_take_signed(&at, &number);
    if (!attack->dice) {
      attack->dice = modified ? hd_sprintf(b->import, "1d6%+d", number) : "1d6";
      hd_old_note_unmodelled(b, "by weapon: %s is assumed", attack->dice);
      take_bracketed_note(b, attack, &at);
    }
  }
  attack->riders = hd_sprintf(b->import, "%s + %s", attack->riders, at);
}
