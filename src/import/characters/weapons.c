/* A sheet's weapons: their totals, and which is the main one. */
#include "import/characters/sheet.h"

#include "base/words.h"
#include "dice/dice.h"
#include "model/effect.h"

#include <string.h>

enum { LONGEST_DAMAGE = 200 };

hd_sheet_weapon hd_sheet_weapon_named(hd_import *import, const char *name, const char *base) {
  name = hd_sheet_name(import, name);
  base = hd_sheet_turned(import, base);
  if (!*name) name = *base ? base : "weapon";
  return (hd_sheet_weapon){name, *base ? base : name, "", "", "", ""};
}

static const hd_term *parsed(hd_import *import, const char *formula) {
  hd_error why = {0};
  const hd_dice *dice = hd_dice_parse(import->arena, formula, HD_NOWHERE, &why);
  import->failed |= why.status == HD_NO_MEMORY;
  const hd_term *root = dice ? hd_dice_root(dice) : NULL;
  return root && root->min >= -HD_SHEET_LARGEST && root->max <= HD_SHEET_LARGEST ? root : NULL;
}

bool hd_sheet_constant(hd_import *import, const char *formula, int *value) {
  formula += strspn(formula, "+ ");
  const hd_term *root = parsed(import, *formula ? formula : "0");
  bool constant = root && root->min >= root->max;
  *value = constant ? (int)root->min : 0;
  return constant;
}

static double mean_of(hd_import *import, const char *dice) {
  const hd_term *root = *dice ? parsed(import, dice) : NULL;
  return root ? (root->min + root->max) / 2 : 0;
}

/* The engine's name for a type of damage, or "". */
static const char *type_named(const char *text) {
  for (int type = 1; type < HD_FIRST_OWN_TYPE; type++)
    if (hd_same_label(text, strlen(text), hd_type_names[type], strlen(hd_type_names[type])))
      return hd_type_names[type];
  return "";
}

static bool add_term(hd_import *import, hd_sheet_weapon *weapon, const char *term,
                     const char *type) {
  size_t length = strcspn(term, "[");
  const char *amount = hd_slice(import, term, length);
  if (term[length] && *type_named(term + length + 1)) type = type_named(term + length + 1);
  int flat = 0;
  bool constant = hd_sheet_constant(import, amount, &flat);
  if (!constant && (*amount == '-' || !parsed(import, amount))) return false;
  if (strlen(weapon->dice) + strlen(weapon->other_damage) + length > LONGEST_DAMAGE) return false;
  if (*type && strcmp(type, weapon->type) != 0 && (!constant || flat > 0))
    weapon->other_damage = hd_sprintf(import, "%s+%s[%s]", weapon->other_damage, amount, type);
  else if (constant)
    weapon->damage += flat;
  else
    weapon->dice = hd_sprintf(import, "%s%s%s", weapon->dice, *weapon->dice ? "+" : "", amount);
  return weapon->damage > -HD_SHEET_LARGEST && weapon->damage < HD_SHEET_LARGEST;
}

bool hd_sheet_add_damage(hd_sheet *sheet, hd_sheet_weapon *weapon, const char *formula,
                         const char *type) {
  type = type_named(type);
  if (!*weapon->type) weapon->type = type;
  while (*(formula += strspn(formula, "+ "))) {
    size_t length = 0;
    for (int depth = 0; formula[length] && (depth || !length || !strchr("+-", formula[length]));
         length++)
      depth += !!strchr("([", formula[length]) - !!strchr(")]", formula[length]);
    if (!add_term(sheet->import, weapon, hd_slice(sheet->import, formula, length), type))
      return false;
    formula += length;
  }
  return true;
}

void hd_sheet_add_weapon(hd_sheet *sheet, const hd_sheet_weapon *weapon) {
  for (int i = 0; i < sheet->weapon_count; i++) {
    hd_sheet_weapon *other = &sheet->weapons[i];
    if (other->off_hand != weapon->off_hand ||
        !hd_same_label(other->name, strlen(other->name), weapon->name, strlen(weapon->name)))
      continue;
    bool equipped = other->equipped || weapon->equipped;
    if (weapon->bonus > other->bonus) *other = *weapon;
    other->equipped = equipped;
    return;
  }
  if (sheet->weapon_count < HD_SHEET_MOST_WEAPONS)
    sheet->weapons[sheet->weapon_count++] = *weapon;
  else
    hd_note_unmodelled(sheet->import, sheet->stats, "weapons after the first %d",
                       HD_SHEET_MOST_WEAPONS);
}

static bool is_unarmed(const hd_sheet_weapon *weapon) {
  return hd_mentions(weapon->base, "unarmed strike");
}

static bool is_for_monks(const hd_sheet *sheet, const hd_sheet_weapon *weapon) {
  if (weapon->ranged) return false;
  if (sheet->revised) return weapon->simple || weapon->light;
  return (weapon->simple && !weapon->two_handed && !weapon->heavy) ||
         hd_is_label(weapon->base, "shortsword");
}

/* No program keeps Martial Arts or Dueling in a weapon's figures, and a total must have them. */
static void complete(const hd_sheet *sheet, hd_sheet_weapon *weapon) {
  int monk = sheet->armoured || sheet->shield ? 0 : hd_sheet_level_in(sheet, "monk");
  if (monk && is_for_monks(sheet, weapon)) {
    int sides = (sheet->revised ? 6 : 4) + 2 * ((monk + 1) / 6);
    int dexterity = hd_sheet_modifier(sheet, HD_DEX);
    if (dexterity > weapon->modifier) weapon->modifier = dexterity;
    if (*weapon->dice && 2 * mean_of(sheet->import, weapon->dice) < sides + 1)
      weapon->dice = hd_sprintf(sheet->import, "1d%d", sides);
  }
  bool two_weapons = false;
  for (int i = 0; i < sheet->weapon_count; i++) two_weapons |= sheet->weapons[i].off_hand;
  if (!weapon->ranged && !weapon->two_handed && !two_weapons && !is_unarmed(weapon) &&
      hd_sheet_has(sheet, "style", "dueling"))
    weapon->damage += 2;
  if (!weapon->flat_bonus) weapon->bonus += weapon->modifier;
  if (!weapon->flat_damage) weapon->damage += weapon->modifier;
}

/* What is in hand comes first, then what a shield allows, then what hurts most. */
static double rank_of(const hd_sheet *sheet, const hd_sheet_weapon *weapon) {
  double hurt = mean_of(sheet->import, weapon->dice) + weapon->damage +
                mean_of(sheet->import, weapon->other_damage + !!*weapon->other_damage);
  return 1e6 * weapon->equipped - 5e5 * weapon->off_hand +
         1e5 * !(sheet->shield && weapon->two_handed) + hurt * (weapon->bonus + 8) -
         0.1 * weapon->ranged;
}

static const char *damage_of(hd_import *import, const hd_sheet_weapon *weapon) {
  hd_text text = {0};
  hd_text_add(&text, weapon->dice);
  if (!*weapon->dice)
    hd_text_printf(&text, "%d", weapon->damage > 0 ? weapon->damage : 0);
  else if (weapon->damage)
    hd_text_printf(&text, "%+d", weapon->damage);
  if (*weapon->other_damage && *weapon->type) hd_text_printf(&text, "[%s]", weapon->type);
  hd_text_add(&text, weapon->other_damage);
  return hd_keep_text(import, &text);
}

static void write_weapon(hd_sheet *sheet, const hd_sheet_weapon *weapon) {
  hd_import *import = sheet->import;
  json_t *record = json_object();
  hd_set_text(import, record, "weapon", is_unarmed(weapon) ? "unarmed strike" : weapon->base);
  hd_set_text(import, record, "name", weapon->name);
  hd_append(import, sheet->stats, "weapons", json_incref(record));
  /* A monk's class knows its fists better than the sheet does. */
  if (!is_unarmed(weapon) || !hd_sheet_level_in(sheet, "monk")) {
    hd_set_number(import, record, "bonus", weapon->bonus);
    hd_set_text(import, record, "damage", damage_of(import, weapon));
  }
  if (weapon->plus > 0 && weapon->plus <= 3) hd_set_number(import, record, "plus", weapon->plus);
  if (*weapon->type) hd_set_text(import, record, "type", weapon->type);
  if (weapon->off_hand && json_array_size(json_object_get(sheet->stats, "weapons")) > 1)
    hd_set(import, record, "off_hand", json_true());
  if (weapon->versatile) hd_set_number(import, record, "hands", 1);
  if (weapon->ranged && *weapon->range) hd_set_text(import, record, "range", weapon->range);
  if (!weapon->ranged && weapon->reach > 5) hd_set_number(import, record, "reach", weapon->reach);
  if (weapon->magical) hd_set(import, record, "magical", json_true());
  hd_set_text(import, record, "made_of", weapon->made_of);
  json_decref(record);
}

void hd_sheet_write_weapons(hd_sheet *sheet) {
  double ranks[HD_SHEET_MOST_WEAPONS] = {0};
  bool written[HD_SHEET_MOST_WEAPONS] = {0};
  for (int i = 0; i < sheet->weapon_count; i++) {
    complete(sheet, &sheet->weapons[i]);
    ranks[i] = rank_of(sheet, &sheet->weapons[i]);
  }
  for (int place = 0; place < sheet->weapon_count; place++) {
    int best = -1;
    for (int i = 0; i < sheet->weapon_count; i++)
      if (!written[i] && (best < 0 || ranks[i] > ranks[best])) best = i;
    if (best < 0) break;
    written[best] = true;
    const hd_sheet_weapon *weapon = &sheet->weapons[best];
    /* It would be swung with the shield still in the armour class. */
    if (place && sheet->shield && weapon->two_handed && !weapon->ranged && !weapon->equipped)
      hd_note_unmodelled(sheet->import, sheet->stats, "%s (it holds a shield)", weapon->name);
    else
      write_weapon(sheet, weapon);
  }
  if (!sheet->weapon_count)
    hd_append_once(sheet->import, sheet->stats, "weapons", "unarmed strike");
}
