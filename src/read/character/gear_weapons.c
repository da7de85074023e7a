/* Reads the weapons that a character carries, and decides what it holds in each hand. */
#include "read/character/gear_parts.h"

#include "document/numbers.h"

#include <string.h>

enum { MOST_WEAPONS = 60 };

static const hd_node nothing = {HD_MAPPING, .text = ""};

bool hd_weapon_has(const hd_weapon *weapon, const char *property) {
  const hd_node *lists[] = {hd_data_at(weapon->kind, "is"), hd_data_at(weapon->magic, "is")};
  for (size_t k = 0; k < sizeof lists / sizeof(const hd_node *); k++)
    for (size_t i = 0; i < lists[k]->count; i++)
      if (hd_is_key(property, lists[k]->items[i]->text)) return true;
  return false;
}

bool hd_weapon_is_ranged(const hd_weapon *weapon) {
  return hd_gives(weapon->kind->count ? weapon->kind : weapon->written, "range");
}

static bool is_plain(char c) { return hd_is_letter(c) || c & 0x80; }

/* A `when` has words and signs of its own, so it gets the longest run of the name without them. */
static const char *plain_words(hd_reader *r, const char *name) {
  static const char *const reserved[] = {"or", "and", "not", "no", "is", "has", "a", "an"};
  const char *best = name, *start = NULL;
  size_t longest = 0;
  for (const char *at = name; *at;) {
    const char *end = at;
    while (is_plain(*end)) end++;
    bool plain = end > at;
    for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++) {
      const char *rest = at;
      plain &= !hd_take_word(&rest, reserved[i]) || rest != end;
    }
    start = !plain ? NULL : start ? start : at;
    if (start && (size_t)(end - start) > longest) longest = (size_t)(end - (best = start));
    at = end + (*end == ' ' || end == at);
  }
  return hd_trimmed(&r->scratch, best, longest, r->error);
}

/* Sets its magic, its kind, or both. What is left in the label was not understood. */
static bool identify(hd_character *c, hd_weapon *w, hd_gear_label *label) {
  const hd_node *kinds = hd_feature_table(c->r, "weapons");
  if (!kinds) return false;
  hd_gear_label whole = *label;
  int kind = hd_gear_find_within(kinds, label);
  if (label->word_count) {
    const hd_node *magic = hd_feature_table(c->r, "magic-weapons");
    if (!magic) return false;
    int found = hd_gear_find_within(magic, &whole);
    if (found >= 0) {
      if (!(w->magic = hd_feature_form(c, magic->items[found + 1]))) return false;
      *label = whole;
      kind = hd_gear_find_within(kinds, label);
      hd_gear_label_take(label, "sword");
      if (kind < 0 && !w->kind->count)
        kind = hd_feature_place(kinds, hd_data_at(w->magic, "usually")->text);
      const hd_node *grants = hd_data_at(w->magic, "grants");
      if (grants->count && !hd_feature_add(c, magic->items[found]->text, grants, w->at))
        return false;
    }
  }
  if (kind < 0 || w->kind->count) return true;
  w->kind_name = kinds->items[kind]->text;
  return (w->kind = hd_feature_form(c, kinds->items[kind + 1])) != NULL;
}

static bool fail_unknown(hd_character *c, const hd_node *name, const hd_gear_label *label) {
  const hd_node *armour = hd_feature_table(c->r, "armour");
  if (!armour) return false;
  if (!c->from_a_sheet && hd_gear_find(armour, label) >= 0)
    return HD_FAIL(c->r->error, name->at, "%.60s is armour, so list it under items", name->text);
  return hd_gear_unknown(
      c, name, (const char *[]){"weapons", "magic-weapons", NULL}, "a weapon",
      "write it as {weapon: longsword, name: Dawn} or {name: claw, damage: 1d6+3}");
}

static bool read_name(hd_character *c, hd_weapon *w, const hd_node *kind) {
  const hd_node *name = hd_data_at(w->written, "name");
  hd_gear_label rest = w->label = hd_gear_label_of(kind->text);
  if (!identify(c, w, &rest)) return false;
  bool is_own = name == kind && hd_gives(w->written, "damage") && !c->from_a_sheet;
  if ((rest.word_count || !w->kind->count) && !is_own && !fail_unknown(c, kind, &w->label))
    return false;
  w->name = name->kind == HD_SCALAR ? name->text : kind->text;
  /* A sheet names a magic weapon, and gives the plain kind beside that. */
  rest = hd_gear_label_of(w->name);
  if (c->from_a_sheet && !w->magic->count && !identify(c, w, &rest)) return false;
  if (w->label.count > 1 && name->kind != HD_SCALAR && !w->magic->count && w->kind->count)
    w->name = w->kind_name;
  if (!(w->words = plain_words(c->r, w->name))) return false;
  if (*w->words) return true;
  w->words = *w->kind_name ? w->kind_name : "weapon";
  return (w->name = hd_arena_printf(&c->r->scratch, c->r->error, "%s (%s)", w->name, w->words)) !=
         NULL;
}

static bool read_weapon(hd_character *c, const hd_node *item, hd_weapon *w) {
  hd_error *error = c->r->error;
  bool keyed = item->kind == HD_MAPPING, flag = false;
  *w = (hd_weapon){keyed ? item : &nothing, &nothing, &nothing, "", "", .at = item->at};
  const hd_node *kind =
      !keyed ? item : hd_data_at(item, hd_gives(item, "weapon") ? "weapon" : "name");
  const hd_node *off_hand = hd_data_at(item, "off_hand");
  if (kind->kind != HD_SCALAR)
    return HD_FAIL(error, item->at,
                   "a weapon is a name, or is written as {weapon: longsword, plus: 1}");
  if (!read_name(c, w, kind)) return false;
  if (!w->label.plus) w->label.plus = hd_data_whole(hd_data_at(w->magic, "plus"));
  if (!hd_gear_number(c, item, "plus", -HD_HIGHEST_PLUS, HD_HIGHEST_PLUS, &w->label.plus) ||
      !hd_gear_number(c, item, "hands", 1, 2, &w->hands))
    return false;
  if (w->label.plus > HD_HIGHEST_PLUS || w->label.plus < -HD_HIGHEST_PLUS)
    return HD_FAIL(error, item->at, "a weapon's plus is at most %d", HD_HIGHEST_PLUS);
  if (off_hand->kind != HD_EMPTY && !hd_parse_flag(off_hand->text, &flag))
    return HD_FAIL(error, off_hand->at, "off_hand is yes or no");
  if (hd_weapon_has(w, "two-handed") && !w->hands) w->hands = 2;
  return true;
}

static bool add_weapon(hd_character *c, const hd_node *item) {
  hd_gear *gear = c->gear;
  hd_weapon *w = &gear->weapons[gear->weapon_count];
  if (!item || !read_weapon(c, item, w)) return false;
  if (!w->kind->count && !hd_gives(w->written, "damage")) return true;
  gear->is_a_routine |= hd_gives(w->written, "count");
  gear->weapon_count++;
  if (w->label.count > 1) gear->weapons[gear->weapon_count++] = *w;
  return true;
}

bool hd_weapons_choose(hd_character *c) {
  hd_gear *gear = c->gear;
  gear->weapons_are_usual = !hd_gives(c->user, "weapons");
  const hd_node *list =
      gear->weapons_are_usual ? hd_character_usual(c, "weapons") : hd_data_at(c->user, "weapons");
  if (!list) return false;
  if (hd_items_in(list) > MOST_WEAPONS)
    return HD_FAIL_LIMIT(c->r->error, list->at, "too many weapons: the limit is %d", MOST_WEAPONS);
  /* Any may be a pair, and there is room for its fists. */
  gear->weapons = HD_NEW(&c->r->scratch, hd_weapon, 2 * hd_items_in(list) + 1, c->r->error);
  if (!gear->weapons) return false;
  for (size_t i = 0; i < hd_items_in(list); i++)
    if (!add_weapon(c, hd_list_item(list, i))) return false;
  for (size_t i = 0; i < gear->weapon_count; i++)
    if (hd_weapon_has(&gear->weapons[i], "unarmed")) return true;
  if (!add_weapon(c, hd_gear_word(c, "unarmed strike"))) return false;
  gear->weapons[gear->weapon_count - 1].is_implied = gear->weapon_count > 1;
  return true;
}

/* Features may not yet be filled in, but `paired` needs no filling. */
static bool pairs_any_weapon(const hd_character *c) {
  for (const hd_feature *each = c->features; each; each = each->next) {
    const hd_node *changes = hd_data_at(each->fields, "weapon");
    for (size_t i = 0; i < hd_items_in(changes); i++)
      if (hd_says_yes(hd_data_at(hd_list_item(changes, i), "paired"))) return true;
  }
  return false;
}

static bool can_pair(const hd_character *c, const hd_weapon *main, const hd_weapon *other) {
  if (main->hands == 2 || other->hands == 2 || hd_weapon_has(main, "unarmed") ||
      hd_weapon_has(other, "unarmed") || hd_weapon_is_ranged(main) != hd_weapon_is_ranged(other) ||
      (hd_weapon_is_ranged(main) && !c->revised))
    return false;
  bool any = pairs_any_weapon(c) && !hd_weapon_is_ranged(main);
  return (hd_weapon_has(main, "light") || (any && !c->revised)) &&
         (hd_weapon_has(other, "light") || any);
}

static bool choose_off_hand(hd_character *c) {
  hd_gear *gear = c->gear;
  hd_weapon *main = gear->weapons;
  bool is_free =
      (!gear->shield.record || gear->shield.is_usual) && !gear->is_a_routine && !c->has_own_attacks;
  for (hd_weapon *w = main + gear->weapon_count - 1; w >= main; w--) {
    const hd_node *said = hd_data_at(w->written, "off_hand");
    bool wanted = true, possible = w > main && is_free && can_pair(c, main, w);
    bool is_said = hd_parse_flag(said->text, &wanted);
    if (wanted && possible) gear->off_hand = w;
    if (is_said && wanted && possible) break;
    if (is_said && wanted && !c->from_a_sheet)
      return HD_FAIL(
          c->r->error, said->at,
          "a weapon in the off hand comes after the main one, and needs both to be light "
          "(or the feat dual wielder), and no shield");
  }
  return true;
}

bool hd_hands_settle(hd_character *c) {
  hd_gear *gear = c->gear;
  if (gear->hands_are_settled) return true;
  gear->hands_are_settled = true;
  if (!choose_off_hand(c)) return false;
  const hd_worn shield = gear->shield;
  if (!shield.record || (gear->weapons->hands < 2 && !gear->off_hand)) return true;
  gear->shield.record = NULL;
  return shield.is_usual || c->from_a_sheet ||
         hd_note_add(c->r, HD_WARNING, shield.at,
                     "A shield is not used by one whose first weapon needs both hands", "%s",
                     gear->weapons->name);
}
