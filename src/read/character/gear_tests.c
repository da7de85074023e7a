/* The `if` of a feature, or of a change to weapons. Each item of the list must hold:
 *
 *   item = term {" or " term};   term = ["not " | "no "] word */
#include "read/character/gear_parts.h"

#include <string.h>

typedef struct {
  const char *word;
  bool holds;
} fact;

static bool look_up(const fact *facts, const char *word, bool *holds) {
  for (; facts->word; facts++) {
    if (!hd_is_key(word, facts->word)) continue;
    *holds = facts->holds;
    return true;
  }
  return false;
}

static bool is_of_character(hd_character *c, const char *word, bool *holds) {
  hd_gear *gear = c->gear;
  bool worn = gear->armour.record;
  const char *kind = worn ? hd_data_at(gear->armour.record, "kind")->text : "";
  gear->armour_is_needed |= hd_is_key(word, "armoured");
  return look_up((const fact[]){{"armoured", worn},
                                {"armour", worn},
                                {"unarmoured", !worn},
                                {"light armour", hd_is_key(kind, "light")},
                                {"medium armour", hd_is_key(kind, "medium")},
                                {"heavy armour", hd_is_key(kind, "heavy")},
                                {"shield", gear->shield.record != NULL},
                                {"two weapons", gear->off_hand != NULL},
                                {0}},
                 word, holds);
}

static bool is_a_monks(const hd_character *c, const hd_weapon *w) {
  if (hd_weapon_is_ranged(w)) return false;
  if (c->revised) return hd_weapon_has(w, "simple") || hd_weapon_has(w, "light");
  return hd_is_key(w->kind_name, "shortsword") ||
         (hd_weapon_has(w, "simple") && !hd_weapon_has(w, "two-handed"));
}

static bool is_a_property(const char *word) {
  static const char *const properties[] = {"simple",  "martial",    "heavy",   "light",
                                           "finesse", "two-handed", "polearm", "unarmed",
                                           "loading", "crossbow"};
  for (size_t i = 0; i < sizeof properties / sizeof *properties; i++)
    if (hd_is_key(word, properties[i])) return true;
  return false;
}

/* False for a word that says nothing of any weapon. */
static bool is_of_weapon(const hd_character *c, const hd_node *kinds, const hd_weapon *w,
                         const char *word, bool *holds) {
  const hd_gear *gear = c->gear;
  const char *type = hd_data_at(hd_gives(w->written, "type") ? w->written : w->kind, "type")->text;
  bool ranged = hd_weapon_is_ranged(w), fists = hd_weapon_has(w, "unarmed");
  const fact facts[] = {{"melee", !ranged},
                        {"ranged", ranged},
                        {"thrown", hd_gives(w->kind, "thrown") || hd_weapon_has(w, "thrown")},
                        {"reach", hd_gives(w->kind, "reach")},
                        {"versatile", hd_gives(w->kind, "versatile")},
                        {"monk", is_a_monks(c, w)},
                        {"strength", w->ability == HD_STRENGTH},
                        {"dexterity", w->ability == HD_DEXTERITY},
                        {"one-handed", w->hands < 2},
                        {"in one hand", w->hands < 2 && !gear->off_hand && !fists},
                        {"in two hands", w->hands == 2},
                        {"main", w == gear->weapons},
                        {"off hand", w == gear->off_hand},
                        {"bludgeoning", hd_is_key(type, "bludgeoning")},
                        {"piercing", hd_is_key(type, "piercing")},
                        {"slashing", hd_is_key(type, "slashing")},
                        {0}};
  if (look_up(facts, word, holds)) return true;
  *holds = hd_weapon_has(w, word);
  if (is_a_property(word)) return true;
  int place = hd_feature_place(kinds, word);
  if (place >= 0) {
    *holds = hd_is_key(w->kind_name, kinds->items[place]->text);
    return true;
  }
  /* "Martial light" is both. */
  char first[HD_LONGEST_LABEL_WORD] = "";
  size_t length = strcspn(word, " ");
  bool rest = false;
  if (!word[length] || length >= sizeof first) return false;
  memcpy(first, word, length);
  bool known = is_of_weapon(c, kinds, w, first, holds) &&
               is_of_weapon(c, kinds, w, word + length + 1, &rest);
  *holds &= rest;
  return known;
}

static bool test_term(hd_character *c, const hd_weapon *weapon, const char *word, hd_place at,
                      bool *holds) {
  enum { LONGEST = 80 };
  const hd_gear *gear = c->gear;
  const hd_node *kinds = hd_feature_table(c->r, "weapons");
  if (!word || !kinds) return false;
  bool negated = hd_take_word(&word, "not ") || hd_take_word(&word, "no ");
  *holds = false;
  if (!is_of_character(c, word, holds))
    for (const hd_weapon *w = gear->weapons; w < gear->weapons + gear->weapon_count; w++) {
      bool fits = false;
      if (weapon ? w != weapon : w->is_implied) continue;
      if (strlen(word) > LONGEST || !is_of_weapon(c, kinds, w, word, &fits))
        return HD_FAIL(c->r->error, at,
                       "'%.60s' is no test of gear; write a weapon, a property such as finesse, or "
                       "armoured, unarmoured or shield",
                       word);
      *holds |= fits;
    }
  *holds ^= negated;
  return true;
}

bool hd_gear_test(hd_character *c, const hd_weapon *weapon, const hd_node *tests, bool *holds) {
  *holds = true;
  for (size_t i = 0; i < hd_items_in(tests); i++) {
    const hd_node *item = hd_list_item(tests, i);
    bool any = false;
    for (const char *text = item->text; text;) {
      const char *next = strstr(text, " or ");
      const char *word = hd_trimmed(&c->r->scratch, text,
                                    next ? (size_t)(next - text) : strlen(text), c->r->error);
      bool one = false;
      if (!test_term(c, weapon, word, item->at, &one)) return false;
      any |= one;
      text = next ? next + strlen(" or ") : NULL;
    }
    *holds &= any;
  }
  return true;
}

bool hd_gear_holds(hd_character *c, const hd_node *condition, bool *holds) {
  return hd_hands_settle(c) && hd_gear_test(c, NULL, condition, holds);
}
