#include "model/effect.h"

const char *const hd_save_names[HD_SAVE_KINDS] = {
    "str", "dex", "con", "int", "wis", "cha", "death", "wands", "paralysis", "breath", "spells"};

const char *const hd_type_names[HD_FIRST_OWN_TYPE] = {
    "",         "acid",     "bludgeoning", "cold",    "fire",    "force",    "lightning",
    "necrotic", "piercing", "poison",      "psychic", "radiant", "slashing", "thunder"};

const char *const hd_cannot_names[] = {"act",  "cast", "heal", "react", "attack its source",
                                       "move", NULL};
const char *const hd_edge_names[] = {"advantage", "disadvantage", NULL};
const char *const hd_hit_names[] = {"critical", "certain", "fatal", NULL};
const char *const hd_outcome_names[] = {"dies", "flees", NULL};
const char *const hd_until_names[] = {"save",     "damage",       "its turn", "it attacks",
                                      "attacked", "source falls", NULL};
