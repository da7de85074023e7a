#include "model/effect.h"

#include "base/words.h"

const char *const hd_save_names[HD_SAVE_KINDS] = {
    "str", "dex", "con", "int", "wis", "cha", "death", "wands", "paralysis", "breath", "spells"};

const char *const hd_score_names[] = {
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", NULL};

const char *const hd_type_names[HD_FIRST_OWN_TYPE] = {
    "",         "acid",     "bludgeoning", "cold",    "fire",    "force",    "lightning",
    "necrotic", "piercing", "poison",      "psychic", "radiant", "slashing", "thunder"};

const char *const hd_save_tag_names[] = {
    "poisoned",  "concentration", "blinded", "charmed",     "deafened", "frightened", "paralyzed",
    "prone",     "stunned",       "turned",  "unconscious", "grappled", "petrified",  "exhaustion",
    "polymorph", "restrained",    "fire",    "cold",        NULL};

uint32_t hd_save_tag_of(const char *name) {
  for (int i = 0; hd_save_tag_names[i]; i++)
    if (hd_is_key(name, hd_save_tag_names[i])) return (uint32_t)HD_AGAINST_POISON << i;
  return 0;
}

uint32_t hd_save_tag_of_type(int32_t type) {
  if (type == HD_POISON_TYPE) return HD_AGAINST_POISON;
  return type > 0 && type < HD_FIRST_OWN_TYPE ? hd_save_tag_of(hd_type_names[type]) : 0;
}
