#include "model/effect.h"

#include "base/words.h"

const char *const hd_save_names[HD_SAVE_KINDS] = {
    "str", "dex", "con", "int", "wis", "cha", "death", "wands", "paralysis", "breath", "spells"};

const char *const hd_type_names[HD_FIRST_OWN_TYPE] = {
    "",         "acid",     "bludgeoning", "cold",    "fire",    "force",    "lightning",
    "necrotic", "piercing", "poison",      "psychic", "radiant", "slashing", "thunder"};

const char *const hd_save_tag_names[] = {"poisoned",   "blinded",     "charmed", "deafened",
                                         "frightened", "paralyzed",   "prone",   "stunned",
                                         "turned",     "unconscious", NULL};

uint32_t hd_save_tag_of(const char *name) {
  for (int i = 0; hd_save_tag_names[i]; i++)
    if (hd_is_key(name, hd_save_tag_names[i])) return (uint32_t)HD_AGAINST_POISON << i;
  return 0;
}

const char *const hd_cannot_names[] = {"act",
                                       "cast",
                                       "heal",
                                       "react",
                                       "attack its source",
                                       "move",
                                       "multiattack",
                                       "take a bonus action",
                                       "attack its target again",
                                       NULL};
const char *const hd_edge_names[] = {"advantage", "disadvantage", NULL};
const char *const hd_hit_names[] = {"critical", "certain", "fatal", NULL};
const char *const hd_outcome_names[] = {"dies", "flees", NULL};
const char *const hd_until_names[] = {"save",     "damage",       "its turn", "it attacks",
                                      "attacked", "source falls", "healed",   NULL};
