/* What a D&D Beyond character wears and wields. */
#include "import/characters/beyond.h"

#include "base/words.h"

#include <string.h>

enum { LIGHT = 1, MEDIUM, HEAVY, SHIELD };

static int armour_type(const hd_node *item) {
  return item ? hd_sheet_whole(item, "definition.armorTypeId") : 0;
}

/* Its own bonus of this subtype. */
static int plus_of(const hd_node *item, const char *subtype) {
  const hd_node *all = hd_at(item, "definition.grantedModifiers");
  int plus = 0;
  for (size_t i = 0; i < all->count && i < HD_SHEET_MOST_ENTRIES; i++)
    if (hd_is_key(hd_text_at(all->items[i], "type"), "bonus") &&
        hd_is_label(hd_text_at(all->items[i], "subType"), subtype) &&
        hd_beyond_grants(item, all->items[i]))
      plus += hd_sheet_whole(all->items[i], "value");
  return plus;
}

static int worth_of(const hd_beyond *b, const hd_node *item, int medium_limit) {
  int dexterity = hd_sheet_modifier(b->sheet, HD_DEX), type = armour_type(item);
  if (type == MEDIUM && dexterity > medium_limit) dexterity = medium_limit;
  return hd_sheet_whole(item, "definition.armorClass") + (type < HEAVY ? dexterity : 0);
}

void hd_beyond_choose_armour(hd_beyond *b) {
  for (size_t i = 0; i < b->inventory->count; i++) {
    const hd_node *item = b->inventory->items[i];
    const hd_node **best = armour_type(item) == SHIELD ? &b->shield : &b->suit;
    if (armour_type(item) && hd_beyond_uses(item) &&
        (!*best || worth_of(b, item, 2) + plus_of(item, "armor-class") >
                       worth_of(b, *best, 2) + plus_of(*best, "armor-class")))
      *best = item;
  }
  b->sheet->armoured = b->suit;
  b->sheet->shield = b->shield;
}

static int unarmoured(const hd_beyond *b) {
  int dexterity = hd_sheet_modifier(b->sheet, HD_DEX), best = 10 + dexterity;
  if (hd_beyond_has(b, "ignore", "unarmored-dex-ac-bonus")) dexterity = 0;
  int limit = hd_beyond_most(b, "set", "ac-max-dex-modifier");
  if (hd_beyond_has(b, "set", "ac-max-dex-modifier") && dexterity > limit) dexterity = limit;
  for (const hd_beyond_modifier *each = b->modifiers; each; each = each->next) {
    bool of_a_monk = hd_sheet_whole(each->node, "statId") == HD_WIS + 1;
    int base = 10 + dexterity + hd_beyond_value(b, each->node);
    if (hd_beyond_matches(each, "set", "unarmored-armor-class") && !(of_a_monk && b->shield) &&
        base > best)
      best = base;
  }
  int shell = hd_beyond_most(b, "set", "minimum-base-armor");
  return (shell > best ? shell : best) +
         (b->shield ? 0 : hd_beyond_sum(b, "bonus", "unarmored-armor-class"));
}

static int typed_number(const hd_beyond *b, hd_typed kind, const char *id) {
  return hd_sheet_whole(hd_beyond_typed(b, kind, id), "value");
}

static bool is_ticked(const hd_beyond *b, hd_typed kind, const char *id) {
  return hd_is_set(hd_at(hd_beyond_typed(b, kind, id), "value"));
}

static int armour_class(const hd_beyond *b) {
  if (typed_number(b, HD_TYPED_AC, NULL)) return typed_number(b, HD_TYPED_AC, NULL);
  int limit = hd_beyond_most(b, "set", "ac-max-dex-armored-modifier|ac-max-dex-modifier");
  int total = typed_number(b, HD_TYPED_BASE_AC, NULL);
  if (!total) total = b->suit ? worth_of(b, b->suit, limit > 2 ? limit : 2) : unarmoured(b);
  if (b->suit) total += hd_beyond_sum(b, "bonus", "armored-armor-class");
  if (b->shield) total += worth_of(b, b->shield, 0);
  if (!b->shield && is_ticked(b, HD_TYPED_OFF_HAND, NULL))
    total += hd_beyond_sum(b, "bonus", "dual-wield-armor-class");
  return total + hd_beyond_sum(b, "bonus", "armor-class") +
         typed_number(b, HD_TYPED_MAGIC_AC, NULL) + typed_number(b, HD_TYPED_OTHER_AC, NULL);
}

static bool is_awake(const hd_node *item) {
  return hd_is_set(hd_at(item, "definition.magic")) &&
         (!hd_is_set(hd_at(item, "definition.canAttune")) || hd_is_set(hd_at(item, "isAttuned")));
}

static void put_on(const hd_beyond *b, const hd_node *item) {
  if (!item) return;
  const char *base = hd_text_at(item, "definition.baseArmorName|definition.name");
  const char *name = hd_text_at(item, "definition.name");
  hd_sheet_add_armour(b->sheet, base, plus_of(item, "armor-class"));
  if (hd_mentions(name, "adamantine"))
    hd_sheet_add_item(b->sheet, "adamantine armor");
  else if (is_awake(item))
    hd_sheet_add_powers(b->sheet, name, base);
}

static bool has_property(const hd_node *definition, const char *name) {
  const hd_node *all = hd_at(definition, "properties");
  for (size_t i = 0; i < all->count; i++)
    if (hd_is_label(hd_text_at(all->items[i], "name"), name)) return true;
  return false;
}

/* Whether a modifier of this type is about that weapon, as "crossbow-light" or "sap-longsword". */
static bool names_weapon(const hd_beyond *b, const char *type, const char *weapon, bool mastery) {
  for (const hd_beyond_modifier *each = b->modifiers; *weapon && each; each = each->next) {
    const char *about = each->subtype + (mastery ? strcspn(each->subtype, "-") : 0);
    if (hd_is_label(each->type, type) &&
        hd_same_label(about, strlen(about), weapon, strlen(weapon)))
      return true;
  }
  return false;
}

static int modifier_for(const hd_beyond *b, const hd_node *item, const hd_sheet_weapon *weapon) {
  const char *id = hd_text_at(item, "id");
  int modifier = hd_sheet_modifier(b->sheet, weapon->ranged ? HD_DEX : HD_STR);
  bool finesse = has_property(hd_at(item, "definition"), "finesse");
  bool bound = is_ticked(b, HD_TYPED_HEX_WEAPON, id) ||
               (is_ticked(b, HD_TYPED_PACT_WEAPON, id) &&
                (b->sheet->revised || hd_sheet_has(b->sheet, "features", "hex warrior")));
  bool ready = weapon->magical && hd_sheet_has(b->sheet, "features", "battle ready");
  const bool allowed[6] = {finesse, finesse, false, ready, false, bound};
  for (int i = 0; i < 6; i++)
    if (allowed[i] && hd_sheet_modifier(b->sheet, i) > modifier)
      modifier = hd_sheet_modifier(b->sheet, i);
  return modifier;
}

static void add_own_damage(const hd_beyond *b, const hd_node *item, hd_sheet_weapon *weapon) {
  const hd_node *all = hd_at(item, "definition.grantedModifiers");
  for (size_t i = 0; i < all->count && i < HD_SHEET_MOST_ENTRIES; i++) {
    const hd_node *modifier = all->items[i];
    if (hd_is_key(hd_text_at(modifier, "type"), "damage") && hd_beyond_grants(item, modifier) &&
        !hd_has(modifier, "restriction") &&
        !hd_sheet_add_damage(b->sheet, weapon,
                             hd_text_at(modifier, "dice.diceString|die.diceString|value"),
                             hd_text_at(modifier, "subType")))
      hd_note_unmodelled(b->import, b->sheet->stats, "%s (part of its damage)", weapon->name);
  }
}

static void read_figures(const hd_beyond *b, const hd_node *item, hd_sheet_weapon *weapon) {
  const char *id = hd_text_at(item, "id"), *way = weapon->ranged ? "ranged" : "melee";
  const char *attacks =
      hd_sprintf(b->import, "weapon-attacks|%s-attacks|%s-weapon-attacks|%s-handed-%s-attacks", way,
                 way, weapon->two_handed ? "two" : "one", way);
  bool proficient =
      hd_beyond_has(b, "proficiency", weapon->simple ? "simple-weapons" : "martial-weapons") ||
      names_weapon(b, "proficiency", hd_text_at(item, "definition.type"), false) ||
      is_ticked(b, HD_TYPED_PACT_WEAPON, id) ||
      (!weapon->ranged && weapon->light && b->sheet->revised &&
       hd_sheet_level_in(b->sheet, "monk"));
  weapon->plus = plus_of(item, "magic");
  weapon->modifier = modifier_for(b, item, weapon);
  weapon->flat_bonus = hd_beyond_typed(b, HD_TYPED_HIT, id)->count;
  weapon->bonus = weapon->flat_bonus
                      ? typed_number(b, HD_TYPED_HIT, id)
                      : weapon->plus + (proficient ? hd_sheet_proficiency(b->sheet) : 0) +
                            hd_beyond_sum(b, "bonus", attacks) +
                            typed_number(b, HD_TYPED_HIT_BONUS, id);
  add_own_damage(b, item, weapon);
  weapon->damage += weapon->plus + hd_beyond_sum(b, "damage", attacks) +
                    typed_number(b, HD_TYPED_DAMAGE_BONUS, id);
}

static void read_weapon(const hd_beyond *b, const hd_node *item) {
  const hd_node *definition = hd_at(item, "definition");
  const char *id = hd_text_at(item, "id"), *title = hd_text_at(definition, "name");
  const char *own = hd_text_at(hd_beyond_typed(b, HD_TYPED_NAME, id), "value");
  const char *type = hd_text_at(definition, "type");
  hd_sheet_weapon weapon = hd_sheet_weapon_named(b->import, *own ? own : title, type);
  weapon.equipped = hd_is_set(hd_at(item, "equipped"));
  weapon.off_hand = weapon.equipped && !b->shield && is_ticked(b, HD_TYPED_OFF_HAND, id) &&
                    !strcmp(hd_text_at(hd_beyond_typed(b, HD_TYPED_OFF_HAND, NULL), "valueId"), id);
  weapon.magical = hd_is_set(hd_at(definition, "magic"));
  weapon.ranged = hd_sheet_whole(definition, "attackType") == 2;
  weapon.simple = hd_sheet_whole(definition, "categoryId") == 1;
  weapon.light = has_property(definition, "light");
  weapon.heavy = has_property(definition, "heavy");
  weapon.two_handed = has_property(definition, "two-handed");
  weapon.versatile = has_property(definition, "versatile");
  weapon.reach = has_property(definition, "reach") ? 10 : 0;
  weapon.made_of = is_ticked(b, HD_TYPED_ADAMANTINE, id) ? "adamantine"
                   : is_ticked(b, HD_TYPED_SILVER, id)   ? "silver"
                                                         : NULL;
  int near = hd_sheet_whole(definition, "range"), far = hd_sheet_whole(definition, "longRange");
  if (near > 0 && far > near) weapon.range = hd_sprintf(b->import, "%d/%d", near, far);
  if (!hd_sheet_add_damage(b->sheet, &weapon,
                           hd_text_at(definition, "damage.diceString|fixedDamage"),
                           hd_text_at(definition, "damageType")) ||
      (!*weapon.dice && !weapon.damage)) {
    if (weapon.equipped) hd_note_unmodelled(b->import, b->sheet->stats, "%s", weapon.name);
    return;
  }
  read_figures(b, item, &weapon);
  hd_sheet_add_weapon(b->sheet, &weapon);
  if (is_awake(item)) hd_sheet_add_weapon_powers(b->sheet, title, type);
  if (names_weapon(b, "weapon-mastery", type, true) ||
      names_weapon(b, "weapon-mastery", weapon.base, true))
    hd_append_once(b->import, b->sheet->stats, "masteries", weapon.base);
}

void hd_beyond_read_gear(hd_beyond *b) {
  hd_set_number(b->import, b->sheet->stats, "ac", armour_class(b));
  put_on(b, b->suit);
  put_on(b, b->shield);
  for (size_t i = 0; i < b->inventory->count; i++) {
    const hd_node *item = b->inventory->items[i];
    const char *kind = hd_text_at(item, "definition.filterType");
    if (!strcmp(hd_text_at(item, "quantity"), "0") || armour_type(item)) continue;
    if (hd_is_key(kind, "weapon"))
      read_weapon(b, item);
    else if (hd_is_label(kind, "potion|scroll"))
      hd_sheet_add_supply(b->sheet, hd_text_at(item, "definition.name"),
                          hd_sheet_whole(item, "quantity"));
    else if (hd_beyond_uses(item) && is_awake(item))
      hd_sheet_add_item(b->sheet, hd_text_at(item, "definition.name"));
  }
}
