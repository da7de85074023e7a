#include "model/effect.h"

const char *const hd_save_names[HD_SAVE_KINDS] = {
    "str", "dex", "con", "int", "wis", "cha", "death", "wands", "paralysis", "breath", "spells"};
