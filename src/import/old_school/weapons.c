/* The damage of one blow: its dice, or those of the weapon that it names. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

/* Moves past "long sword" or "bite", which names the blow if nothing else does. */
static bool take_weapon(hd_old_block *b, hd_old_blow *blow, const char **text) {
  const char *at = *text;
  hd_take(&at, WORDS_WEAPON_KINDS);
  if (!hd_take(&at, WORDS_WEAPONS "|" WORDS_NATURAL_WEAPONS)) return false;
  if (!*blow->name) blow->name = hd_old_tidy(b->h, *text, at);
  *text = at;
  return true;
}

/* The dice of "halberd (1d10)" and of "by weapon (halberd, 1d10)". */
static const char *take_weapon_dice(hd_old_block *b, hd_old_blow *blow, const char **text) {
  const char *at = *text;
  hd_old_blow named = *blow;
  int32_t plus = 0;
  bool by_weapon = hd_take(&at, WORDS_BY_WEAPON), open = false;
  if (by_weapon) hd_take(&at, "type");
  if (by_weapon && !hd_is_digit(*at) && hd_old_take_signed(&at, &plus) && *at == 'd') return NULL;
  for (bool more = true; more;) {
    for (; *at && strchr("([:,=- ", *at); at++) open |= *at == '(' || *at == '[';
    more = take_weapon(b, &named, &at) || hd_take(&at, "usually|typically|normally|dmg|damage|for");
    /* Within the brackets, a word that is not known is a rarer weapon. */
    const char *word = at;
    if (!more && by_weapon && open &&
        !hd_take(&word, "d|plus|and|or|poison*|venom*|fire|cold|acid|save"))
      for (; hd_is_letter(*at); at++) more = true;
  }
  const char *dice = hd_old_take_dice(b->h, &at), *rest = at;
  if (!dice || !strpbrk(dice, "d-") || hd_take(&rest, "round*|turn*")) return NULL;
  blow->name = named.name;
  const char *close = open ? hd_old_next(at, ")]", "") : "";
  *text = *close ? hd_phrase(b->h, "%.*s%s", (int)(close - at), at, close + 1) : at;
  return plus && !strchr(dice, '+') ? hd_phrase(b->h, "%s%+d", dice, plus) : dice;
}

/* "(long sword)" after dice names the blow, and "(1d10+2)" after a range gives its dice. */
static void take_gloss(hd_old_block *b, hd_old_blow *blow, const char **text) {
  const char *at = *text;
  bool bracket = hd_take(&at, "\\(");
  const char *dice = bracket && blow->dice && !strchr(blow->dice, 'd') && strchr(blow->dice, '-')
                         ? hd_old_take_dice(b->h, &at)
                         : NULL;
  if (dice && strchr(dice, 'd') && hd_take(&at, "\\)")) {
    blow->dice = dice;
    *text = at;
  } else if (!dice && take_weapon(b, blow, &at) && (bracket ? hd_take(&at, "\\)") : !*at)) {
    *text = at;
  }
}

void hd_old_read_damage(hd_old_block *b, hd_old_blow *blow, const char *text) {
  const char *at = text, *weapon = hd_find(text, WORDS_BY_WEAPON);
  int32_t number = 0;
  blow->dice = hd_old_take_dice(b->h, &at);
  if (!blow->dice && !hd_is_digit(*at) && *at != '+') blow->dice = take_weapon_dice(b, blow, &at);
  const char *beside_name = blow->riders + strspn(blow->riders, " +");
  if (!blow->dice && weapon && !strchr(beside_name, ' ') &&
      (blow->dice = take_weapon_dice(b, blow, &beside_name))) {
    blow->riders = beside_name;
    hd_take(&at, WORDS_BY_WEAPON);
  }
  const char *rest = at;
  if (blow->dice && hd_take(&rest, "hull|level*|/round|round*|turn*")) blow->dice = NULL, at = text;
  if (blow->dice && hd_take(&rest, "x") && hd_old_take_number(&rest, &number)) {
    blow->dice =
        hd_phrase(b->h, strpbrk(blow->dice, "+-") ? "(%s)*%d" : "%s*%d", blow->dice, number);
    at = rest;
  }
  take_gloss(b, blow, &at);
  rest = at;
  hd_take(&rest, "or|\\(");
  if (weapon && (rest == weapon || !blow->dice)) {
    at = weapon;
    hd_take(&at, WORDS_BY_WEAPON);
    hd_take(&at, "type");
    bool modified = !hd_is_digit(*at) && hd_old_take_signed(&at, &number);
    if (!blow->dice) {
      blow->dice = modified ? hd_phrase(b->h, "1d6%+d", number) : "1d6";
      hd_old_note_unmodelled(b, "by weapon: %s is assumed", blow->dice);
      take_gloss(b, blow, &at);
    }
  }
  blow->riders = hd_phrase(b->h, "%s + %s", blow->riders, at);
}
