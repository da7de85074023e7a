/* A class at a level: its figures follow from its scores, which the user may give. */
#include "read/catalogue/parts.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/character/old_gear.h"
#include "read/creature/people.h"
#include "read/resolve.h"

#include <string.h>

enum { HIGHEST_SCORE = 30, BASE_DC = 8 };

int32_t hd_proficiency_at(int32_t level) { return 2 + (level - 1) / 4; }

const char *hd_score_key(hd_ability_score ability) {
  static const int fields[HD_ABILITY_COUNT] = {[HD_STRENGTH] = HD_CREATURE_STRENGTH,
                                               [HD_DEXTERITY] = HD_CREATURE_DEXTERITY,
                                               [HD_CONSTITUTION] = HD_CREATURE_CONSTITUTION,
                                               [HD_INTELLIGENCE] = HD_CREATURE_INTELLIGENCE,
                                               [HD_WISDOM] = HD_CREATURE_WISDOM,
                                               [HD_CHARISMA] = HD_CREATURE_CHARISMA};
  return hd_creature_fields.fields[fields[ability]].name;
}

bool hd_score_settle(hd_expansion *e, hd_ability_score ability, int32_t usual, int32_t *score) {
  *score = usual;
  if (!hd_given_number(e, hd_score_key(ability), 1, HIGHEST_SCORE, score)) return false;
  e->t.values[HD_VAR_STR + (int)ability] = *score / 2 - 5;
  return true;
}

/* A monster with no level casts as the least wizard who has its slots, or by its hit dice. */
static int32_t level_of_monster(const hd_expansion *e) {
  int32_t level = hd_data_whole(hd_data_at(e->user, "level"));
  for (hd_spell spell = {.level = HD_HIGHEST_SLOT}; level < 1 && spell.level; spell.level--)
    if (hd_has_slot_for(e, &spell)) level = 2 * spell.level - 1;
  if (level < 1) level = hd_data_whole(hd_data_at(e->user, "hd"));
  return level < 1 ? 1 : level > 20 ? 20 : level;
}

/* With no score given, an armour class that mage armor would better is taken for Dexterity's. */
static int32_t dexterity_of_monster(const hd_expansion *e) {
  enum { UNARMOURED = 10, MAGE_ARMOR = 13 };
  if (hd_gives(e->user, "dexterity"))
    return hd_data_whole(hd_data_at(e->user, "dexterity")) / 2 - 5;
  int32_t ac = hd_data_whole(hd_data_at(e->user, "ac"));
  return ac > 0 && ac < MAGE_ARMOR ? ac - UNARMOURED : 0;
}

bool hd_caster_settle(hd_expansion *e, const hd_node *modifier) {
  int32_t *values = e->t.values;
  if (!e->is_character) {
    values[HD_VAR_LEVEL] = level_of_monster(e);
    values[HD_VAR_DEX] = dexterity_of_monster(e);
    if (!hd_given_number(e, "caster_level", 1, 40, &values[HD_VAR_LEVEL])) return false;
    values[HD_VAR_PROF] = hd_proficiency_at(values[HD_VAR_LEVEL]);
  } else if (hd_gives(e->user, "caster_level")) {
    return HD_FAIL(e->t.r->error, hd_data_at(e->user, "caster_level")->at,
                   "a character casts at its own level; caster_level is for monsters");
  }
  bool has_dc = hd_gives(e->user, "spell_dc"), has_bonus = hd_gives(e->user, "spell_bonus");
  int32_t mod = modifier ? hd_data_whole(modifier) : 0, dc = 0, bonus = 0;
  if (!hd_given_number(e, "spell_mod", -10, 100, &mod) ||
      !hd_given_number(e, "spell_dc", 1, 100, &dc) ||
      !hd_given_number(e, "spell_bonus", -10, 100, &bonus))
    return false;
  /* Any one of the three gives the others. */
  if (!has_bonus) bonus = has_dc ? dc - BASE_DC : values[HD_VAR_PROF] + mod;
  values[HD_VAR_BONUS] = bonus;
  values[HD_VAR_DC] = has_dc ? dc : BASE_DC + bonus;
  values[HD_VAR_MOD] =
      hd_gives(e->user, "spell_mod") ? mod : values[HD_VAR_DC] - BASE_DC - values[HD_VAR_PROF];
  e->t.casts = modifier || has_dc || has_bonus || hd_gives(e->user, "spell_mod");
  return true;
}

const char *hd_weapon_name(const hd_expansion *e, const char *usual) {
  const hd_node *given = hd_data_at(e->user, "attacks");
  const hd_node *name = hd_data_at(given->count ? hd_list_item(given, 0) : given, "name");
  return name->kind == HD_SCALAR ? name->text : usual;
}

bool hd_old_class_fill(hd_expansion *e, const hd_title *title) {
  const hd_node *all = hd_feature_table(e->t.r, "characters");
  if (!all) return false;
  all = hd_data_at(all, hd_catalogue_part(HD_OF_OLD));
  int found =
      hd_people_need(all, "an old-school class", title->classes[0].name, e->t.at, e->t.r->error);
  if (found < 0) return false;
  int32_t scores[HD_ABILITY_COUNT];
  for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++)
    if (!hd_score_settle(e, ability, 10, &scores[ability])) return false;
  if (!hd_caster_settle(e, NULL)) return false;
  e->old_class = hd_template_fill(&e->t, all->items[found + 1]);
  return e->old_class && hd_old_gear_give(e, scores);
}

static const hd_node *main_weapon(const hd_expansion *e) {
  const hd_node *all = hd_data_at(e->ready, "attacks");
  return all->count ? hd_list_item(all, 0) : all;
}

/* The fields of an attack that stand on the creature go to `moved`, and the rest to `kept`. */
static void part_fields(const hd_node *own, hd_node_list *kept, hd_node_list *moved) {
  for (size_t at = 0; at < own->count; at += 2) {
    const char *key = own->items[at]->text;
    bool of_attack =
        hd_field_find(&hd_creature_fields, key) < 0 && hd_field_find(&hd_attack_fields, key) >= 0;
    if (at >= own->own_count && hd_data_at(own, key) != own->items[at + 1]) continue;
    hd_node_list_add(of_attack ? moved : kept, own->items[at]);
    hd_node_list_add(of_attack ? moved : kept, own->items[at + 1]);
  }
}

static const hd_node *known_weapon(hd_reader *r, const char *name) {
  const hd_node *weapons = hd_feature_table(r, "weapons");
  return weapons ? hd_people_find_within(weapons, name) : NULL;
}

/* A weapon of another name has its own type of damage and range, and not the class's weapon's. */
static const hd_node *model_for(hd_expansion *e, const hd_node *item, const hd_node *weapon) {
  hd_reader *r = e->t.r;
  const hd_node *usual = main_weapon(e), *name = hd_data_at(item, "name");
  if (name->kind != HD_SCALAR || hd_is_key(name->text, hd_data_at(usual, "name")->text))
    return weapon;
  const hd_node *known = known_weapon(r, name->text);
  if (!known) return NULL;
  if (!hd_gives(e->user, "range")) weapon = hd_omitting(r, weapon, (const char *[]){"range", NULL});
  for (const char *const *key = (const char *[]){"type", "range", NULL}; *key; key++)
    if (hd_gives(usual, "type") && hd_gives(known, *key) && !hd_gives(e->user, *key))
      weapon =
          hd_setting_key(r, weapon, *key, hd_template_word(&e->t, hd_data_at(known, *key)->text));
  if (!weapon || !hd_gives(usual, "type") || hd_gives(item, "bonus") || hd_gives(e->user, "bonus"))
    return weapon;
  const hd_node *type = hd_data_at(hd_gives(item, "type") ? item : weapon, "type");
  return hd_note_add(r, known->count ? HD_ASSUMPTION : HD_WARNING, name->at,
                     known->count ? "With no bonus given, these have that of the class's own weapon"
                                  : "These are no known weapons, so they strike as the class's own "
                                    "does (a spell goes under spells)",
                     "%s at %+d, %s", name->text, hd_data_whole(hd_data_at(usual, "bonus")),
                     type->text)
             ? weapon
             : NULL;
}

/* Several attacks with no count among them are weapons that it carries. */
static bool lists_weapons(const hd_expansion *e) {
  const hd_node *given = hd_data_at(e->user, "attacks");
  bool flag = true;
  hd_parse_flag(hd_data_at(e->user, "one_weapon")->text, &flag);
  for (size_t i = 0; i < hd_list_count(given); i++)
    flag &= !hd_gives(hd_list_item(given, i), "count");
  return flag && hd_list_count(given) > 1;
}

/* Each attack of the user's own list starts from the weapon. In a routine, without its count. */
static const hd_node *listed_attacks(hd_expansion *e, const hd_node *given, const hd_node *weapon) {
  hd_reader *r = e->t.r;
  hd_node_list list = {r};
  size_t count = hd_list_count(given);
  if (count > 1 && !lists_weapons(e))
    weapon = hd_omitting(r, weapon, (const char *[]){"count", NULL});
  for (size_t i = 0; i < count && !list.failed; i++) {
    const hd_node *item = hd_list_item(given, i);
    hd_node blank = {HD_MAPPING, .at = item->at, .text = ""};
    if (item->kind != HD_MAPPING) item = hd_setting_key(r, &blank, "damage", item);
    if (i == 1) weapon = hd_omitting(r, weapon, (const char *[]){"name", NULL});
    hd_node_list_add(&list, hd_overlay(r, item, item ? model_for(e, item, weapon) : NULL));
  }
  return hd_node_list_close(&list, HD_LIST, given->at);
}

/* `first`, and the class's other weapons. Those that are `replaced` go, but not one that is there
 * only for actions to name. */
static const hd_node *with_other_weapons(hd_expansion *e, const hd_node *first, bool replaced) {
  const hd_node *usual = hd_data_at(e->ready, "attacks");
  if (!first || hd_list_count(usual) < 2) return first;
  hd_node_list all = {e->t.r};
  for (size_t i = 0; i < hd_list_count(first); i++) hd_node_list_add(&all, hd_list_item(first, i));
  for (size_t i = 1; i < usual->count; i++)
    if (!replaced || hd_is_key(hd_data_at(usual->items[i], "count")->text, "0"))
      hd_node_list_add(&all, usual->items[i]);
  return hd_node_list_close(&all, HD_LIST, first->at);
}

const hd_node *hd_class_arm(hd_expansion *e, const hd_node *own) {
  hd_reader *r = e->t.r;
  hd_node_list kept = {r}, moved = {r};
  part_fields(own, &kept, &moved);
  const hd_node *given = hd_data_at(e->user, "attacks");
  const hd_node *weapon =
      hd_overlay(r, hd_node_list_close(&moved, HD_MAPPING, own->at), main_weapon(e));
  bool replaced = given->kind != HD_EMPTY && !hd_is_a_number(given);
  if (hd_is_a_number(given))
    weapon = hd_setting_key(r, weapon, "count", given);
  else if (replaced && weapon)
    weapon = listed_attacks(e, given, weapon);
  own = hd_setting_key(r, hd_node_list_close(&kept, HD_MAPPING, own->at), "attacks",
                       with_other_weapons(e, weapon, replaced));
  if (replaced) e->ready = hd_omitting(r, e->ready, (const char *[]){"one_weapon", NULL});
  if (!e->ready) return NULL;
  return lists_weapons(e) ? hd_setting_key(r, own, "one_weapon", hd_template_word(&e->t, "yes"))
                          : own;
}
