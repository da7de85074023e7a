/* What a Foundry character wears and wields. */
#include "import/characters/actor.h"

#include "base/words.h"
#include "import/phrases.h"

#include <string.h>

static const char *base_name(const char *key) {
  static const char *const names[][2] = {ROWS_FOUNDRY_BASE_ITEMS};
  for (size_t i = 0; i < HD_COUNT_OF(names); i++)
    if (hd_is_label(key, names[i][0])) return names[i][1];
  return key;
}

static const char *base_key(const hd_node *item) {
  return hd_text_at(hd_foundry_fields(item), "type.baseItem|baseItem");
}

static bool has_property(hd_actor *a, const hd_node *item, const char *property) {
  return hd_actor_holds(a, item, "properties", property);
}

static bool is_magical(hd_actor *a, const hd_node *item) {
  return has_property(a, item, "mgc") || hd_is_label(hd_actor_word(a, item, "rarity"),
                                                     "uncommon|rare|very rare|legendary|artifact");
}

static int plus_of(hd_actor *a, const hd_node *item, const char *path) {
  return is_magical(a, item) && hd_actor_is_attuned(a, item) ? hd_actor_number(a, item, path) : 0;
}

static void add_powers(hd_actor *a, const hd_node *item) {
  if (is_magical(a, item) && hd_actor_is_attuned(a, item))
    (hd_foundry_is_a(item, "weapon") ? hd_sheet_add_weapon_powers : hd_sheet_add_powers)(
        a->sheet, hd_actor_word(a, item, "name"), base_name(base_key(item)));
}

static const char *armour_type(const hd_node *item) {
  return hd_text_at(hd_foundry_fields(item), "armor.type|type.value");
}

static bool is_armour(const hd_node *item) {
  return hd_foundry_is_a(item, "equipment") &&
         hd_is_label(armour_type(item), "light|medium|heavy|natural|shield");
}

/* Foundry counts the first of each that is equipped. */
static const hd_node *worn(const hd_actor *a, bool shield) {
  for (size_t i = 0; i < a->items->count; i++) {
    const hd_node *item = a->items->items[i];
    if (is_armour(item) && hd_is_set(hd_at(hd_foundry_fields(item), "equipped")) &&
        hd_is_key(armour_type(item), "shield") == shield)
      return item;
  }
  return NULL;
}

static int put_on(hd_actor *a, const hd_node *item) {
  int plus = plus_of(a, item, "armor.magicalBonus");
  const char *base = base_name(base_key(item));
  if (hd_is_key(armour_type(item), "shield")) base = "shield";
  hd_sheet_add_armour(a->sheet, *base ? base : hd_text_at(item, "name"), *base ? plus : 0);
  if (has_property(a, item, "ada"))
    hd_sheet_add_item(a->sheet, "adamantine armor");
  else
    add_powers(a, item);
  return hd_actor_number(a, item, "armor.value") + plus;
}

static const char *formula_named(const char *calculation) {
  static const char *const formulas[][2] = {ROWS_FOUNDRY_ARMOUR_FORMULAS};
  for (size_t i = 0; i < HD_COUNT_OF(formulas); i++)
    if (hd_is_label(calculation, formulas[i][0])) return formulas[i][1];
  return NULL;
}

/* From version 6 it has several calculations, and takes the best that its gear allows. */
static int best_calculation(hd_actor *a) {
  static const char *const unarmoured[] = {"mage", "draconic", "unarmoredBarb", "unarmoredBard",
                                           "unarmoredMonk"};
  int best = a->armour + a->armour_dexterity;
  for (size_t i = 0; !a->sheet->armoured && i < HD_COUNT_OF(unarmoured) - a->sheet->shield; i++) {
    const char *formula = formula_named(unarmoured[i]);
    bool has = hd_actor_holds(a, a->actor, "attributes.ac.calcs|attributes.ac.calc", unarmoured[i]);
    int base = has && formula ? hd_actor_value(a, formula) : 0;
    if (base > best) best = base;
  }
  return best;
}

static int armour_class(hd_actor *a, int shield) {
  const char *by = hd_actor_word(a, a->actor, "attributes.ac.calc");
  const char *fixed = hd_actor_formula(a, a->actor, "attributes.ac.override");
  if (*fixed) return hd_actor_value(a, fixed);
  if (hd_is_key(by, "flat") || (!*by && hd_has(a->system, "attributes.ac.value")))
    return hd_actor_number(a, a->actor, "attributes.ac.flat|attributes.ac.value");
  const char *formula = hd_is_key(by, "custom")
                            ? hd_actor_word(a, a->actor, "attributes.ac.formula")
                            : formula_named(by);
  if (hd_has(a->system, "attributes.ac.calcs") && !hd_is_key(by, "custom")) formula = NULL;
  int total = hd_is_key(by, "natural") ? hd_actor_number(a, a->actor, "attributes.ac.flat")
              : formula                ? hd_actor_value(a, formula)
                                       : 0;
  if (!total) total = best_calculation(a);
  total += shield + hd_actor_number(a, a->actor, "attributes.ac.bonus");
  int least = hd_actor_number(a, a->actor, "attributes.ac.min");
  return total > least ? total : least;
}

static void read_armour(hd_actor *a) {
  const hd_node *suit = worn(a, false), *shield = worn(a, true);
  a->sheet->armoured = suit && !hd_is_key(armour_type(suit), "natural");
  a->sheet->shield = shield;
  a->armour = suit ? put_on(a, suit) : 10;
  a->armour_dexterity = hd_sheet_modifier(a->sheet, HD_DEX);
  const char *limit = suit ? hd_actor_formula(a, suit, "armor.dex") : "";
  int most = hd_actor_value(a, limit);
  if (*limit && most < a->armour_dexterity) a->armour_dexterity = most;
  if (suit && hd_is_key(armour_type(suit), "heavy")) a->armour_dexterity = 0;
  hd_set_number(a->import, a->sheet->stats, "ac", armour_class(a, shield ? put_on(a, shield) : 0));
}

static const char *weapon_type(const hd_node *item) {
  return hd_text_at(hd_foundry_fields(item), "weaponType|type.value");
}

static bool is_proficient(hd_actor *a, const hd_node *item) {
  const char *own = hd_actor_word(a, item, "proficient"), *type = weapon_type(item);
  if (*own) return !hd_is_label(own, "0|false");
  const char *kind = hd_is_label(type, "simpleM|simpleR")     ? "sim"
                     : hd_is_label(type, "martialM|martialR") ? "mar"
                                                              : NULL;
  if (!kind) return !hd_is_key(type, "improv");
  return hd_actor_holds(a, a->actor, "traits.weaponProf.value", kind) ||
         (*base_key(item) &&
          hd_actor_holds(a, a->actor, "traits.weaponProf.value", base_key(item)));
}

/* A field of the attack, which an enchantment names by the type of its activity. */
static const char *of_attack(hd_actor *a, const hd_foundry *f, const char *path,
                             const char *old_path) {
  const char *own = hd_text_at(f->activity, f->activity == f->fields ? old_path : path);
  return hd_actor_changed(a, f->item,
                          hd_sprintf(a->import, "activities.attack.%s|%s", path, old_path), own);
}

static int modifier_for(hd_actor *a, const hd_foundry *f) {
  const char *ability = of_attack(a, f, "attack.ability", "ability");
  if (hd_is_key(ability, "spellcasting"))
    ability = hd_text_at(a->system, "attributes.spellcasting");
  if (*ability) return hd_sheet_modifier(a->sheet, hd_score_named(ability));
  int strength = hd_sheet_modifier(a->sheet, HD_STR);
  int dexterity = hd_sheet_modifier(a->sheet, HD_DEX);
  if (has_property(a, f->item, "fin")) return strength > dexterity ? strength : dexterity;
  return hd_is_label(weapon_type(f->item), "simpleR|martialR") ? dexterity : strength;
}

static void add_damage(hd_actor *a, hd_sheet_weapon *weapon, const char *formula,
                       const char *type) {
  if (strstr(formula, "@mod")) weapon->flat_damage = false;
  if (!hd_sheet_add_damage(a->sheet, weapon, hd_actor_filled(a, formula), type))
    hd_note_unmodelled(a->import, a->sheet->stats, "%s (part of its damage)", weapon->name);
}

static void add_parts(hd_actor *a, hd_sheet_weapon *weapon, const hd_node *holder) {
  const hd_node *parts = hd_at(holder, "damage.parts");
  for (size_t i = 0; i < parts->count && i < HD_FOUNDRY_MOST_PARTS; i++)
    add_damage(a, weapon, hd_foundry_formula(a->import, parts->items[i]),
               hd_text_at(parts->items[i], "types.0|1"));
}

/* Of the types that a weapon may choose from, its own is the physical one. */
static const char *base_type(hd_actor *a, const hd_node *item) {
  static const char *const physical[] = {"bludgeoning", "piercing", "slashing"};
  for (size_t i = 0; i < HD_COUNT_OF(physical); i++)
    if (hd_actor_holds(a, item, "damage.base.types", physical[i])) return physical[i];
  return hd_text_at(hd_foundry_fields(item), "damage.base.types.0");
}

static void add_base_damage(hd_actor *a, const hd_node *item, hd_sheet_weapon *weapon) {
  const char *type = base_type(a, item);
  int faces = hd_actor_number(a, item, "damage.base.denomination");
  int number = hd_actor_number(a, item, "damage.base.number");
  if (hd_is_key(hd_actor_word(a, item, "damage.base.custom.enabled"), "true"))
    add_damage(a, weapon, hd_actor_formula(a, item, "damage.base.custom.formula"), type);
  else if (faces)
    add_damage(a, weapon, hd_sprintf(a->import, "%dd%d", number ? number : 1, faces), type);
  add_damage(a, weapon, hd_actor_formula(a, item, "damage.base.bonus|damage.bonus"), type);
  if (*weapon->dice) weapon->flat_damage = false;
}

/* An enchantment adds a part as JSON. */
static void add_enchanted_parts(hd_actor *a, const hd_node *item, hd_sheet_weapon *weapon) {
  for (const hd_actor_change *each = a->changes; each; each = each->next) {
    if (each->document != item ||
        !hd_is_label(each->key, "damage.parts|activities.attack.damage.parts"))
      continue;
    hd_error why = {0};
    const hd_node *part = hd_json_read(a->import->arena, &(hd_source){"", each->value}, &why);
    a->import->failed |= why.status == HD_NO_MEMORY;
    if (part && hd_at(part, "0")->count) part = hd_at(part, "0");
    add_damage(a, weapon, part ? hd_foundry_formula(a->import, part) : "?",
               part ? hd_text_at(part, "types.0|1") : "");
  }
}

static void read_figures(hd_actor *a, const hd_foundry *f, hd_sheet_weapon *weapon) {
  const char *kind = weapon->ranged ? "rwak" : "mwak";
  weapon->modifier = modifier_for(a, f);
  weapon->plus = plus_of(a, f->item, "magicalBonus");
  weapon->flat_bonus = hd_is_set(hd_at(f->activity, "attack.flat"));
  weapon->bonus = hd_actor_value(a, of_attack(a, f, "attack.bonus", "attackBonus"));
  if (!weapon->flat_bonus)
    weapon->bonus +=
        weapon->plus + (is_proficient(a, f->item) ? hd_sheet_proficiency(a->sheet) : 0) +
        hd_actor_number(
            a, a->actor,
            hd_sprintf(a->import, "bonuses.%s.attack|rolls.attack.%s.bonus", kind, kind));
  weapon->flat_damage = true;
  if (!hd_is_key(hd_text_at(f->activity, "damage.includeBase"), "false"))
    add_base_damage(a, f->item, weapon);
  add_parts(a, weapon, f->activity);
  if (!*weapon->dice && !weapon->damage) return;
  add_enchanted_parts(a, f->item, weapon);
  const char *paths = hd_sprintf(a->import, "bonuses.%s.damage|rolls.damage.%s.bonus", kind, kind);
  add_damage(a, weapon, hd_actor_formula(a, a->actor, paths), "");
  weapon->damage += weapon->plus;
}

static void read_weapon(hd_actor *a, const hd_node *item) {
  hd_foundry f = {a->import, a->actor, a->system, a->items, item, hd_foundry_fields(item)};
  f.activity = hd_foundry_activity(&f, "attack");
  if (!f.activity) f.activity = f.fields;
  const char *type = weapon_type(item);
  hd_sheet_weapon weapon =
      hd_sheet_weapon_named(a->import, hd_text_at(item, "name"), base_name(base_key(item)));
  weapon.equipped = hd_is_set(hd_at(f.fields, "equipped"));
  weapon.magical = is_magical(a, item);
  weapon.ranged = !hd_is_label(type, "simpleM|martialM") &&
                  (hd_is_label(type, "simpleR|martialR") || hd_foundry_is_ranged(&f));
  weapon.simple = hd_is_label(type, "simpleM|simpleR");
  weapon.light = has_property(a, item, "lgt");
  weapon.heavy = has_property(a, item, "hvy");
  weapon.two_handed = has_property(a, item, "two");
  weapon.versatile = has_property(a, item, "ver");
  weapon.reach = has_property(a, item, "rch") ? 10 : 0;
  weapon.made_of = has_property(a, item, "ada")   ? "adamantine"
                   : has_property(a, item, "sil") ? "silver"
                                                  : NULL;
  if (hd_is_digit(*hd_foundry_range(&f))) weapon.range = hd_foundry_range(&f);
  read_figures(a, &f, &weapon);
  if (!*weapon.dice && !weapon.damage) {
    if (weapon.equipped) hd_note_unmodelled(a->import, a->sheet->stats, "%s", weapon.name);
    return;
  }
  hd_sheet_add_weapon(a->sheet, &weapon);
  add_powers(a, item);
  if (*base_key(item) &&
      hd_actor_holds(a, a->actor, "traits.weaponProf.mastery.value", base_key(item)))
    hd_append_once(a->import, a->sheet->stats, "masteries", weapon.base);
}

static void read_other(hd_actor *a, const hd_node *item) {
  const char *name = hd_actor_word(a, item, "name");
  if (!hd_foundry_is_a(item, "consumable")) {
    if (hd_actor_uses(a, item) && (is_magical(a, item) || hd_has(item, "effects")))
      hd_sheet_add_item(a->sheet, name);
  } else if (hd_mentions(name, "potion") || (is_magical(a, item) && hd_actor_is_attuned(a, item))) {
    hd_sheet_add_supply(a->sheet, name, hd_sheet_whole(hd_foundry_fields(item), "quantity"));
  }
}

void hd_actor_read_gear(hd_actor *a) {
  read_armour(a);
  if (a->sheet->revised) hd_set(a->import, a->sheet->stats, "masteries", json_array());
  for (size_t i = 0; i < a->items->count; i++) {
    const hd_node *item = a->items->items[i];
    if (!strcmp(hd_text_at(hd_foundry_fields(item), "quantity"), "0")) continue;
    if (hd_foundry_is_a(item, "weapon"))
      read_weapon(a, item);
    else if (hd_foundry_is_a(item, "equipment|consumable") && !is_armour(item))
      read_other(a, item);
  }
}
