/* What the files that arm and armour a character share. docs/classes/gear.md has the rules. */
#ifndef HD_READ_CHARACTER_GEAR_PARTS_H
#define HD_READ_CHARACTER_GEAR_PARTS_H

#include "read/character/gear.h"

/* A name of a piece of gear, taken apart: "2 silvered daggers, +1". Its words are lower case, and
 * without plurals, possessives, and words such as "of" and "armour". */
enum { HD_MOST_LABEL_WORDS = 12, HD_LONGEST_LABEL_WORD = 24, HD_HIGHEST_PLUS = 10 };
typedef struct {
  char words[HD_MOST_LABEL_WORDS][HD_LONGEST_LABEL_WORD];
  int word_count;
  int32_t count, plus;
  bool magical, silver, adamantine, mithral;
} hd_gear_label;

hd_gear_label hd_gear_label_of(const char *text);

/* Removes the words of `name`, if the label has them all. */
bool hd_gear_label_take(hd_gear_label *label, const char *name);

/* The place in a table of the record with just this name, in any order of words; or -1. */
int hd_gear_find(const hd_node *table, const hd_gear_label *label);

/* The same for the longest name that is among the label's words, which are then removed. */
int hd_gear_find_within(const hd_node *table, hd_gear_label *label);

/* An error that suggests the nearest name in the files, which end with NULL. For a character from
 * a sheet, a line under unmodelled, and true. */
bool hd_gear_unknown(hd_character *c, const hd_node *name, const char *const *files,
                     const char *what, const char *advice);

/* The types of damage that a `typed` item can be of. It ends with NULL. */
extern const char *const hd_item_types[];

/* In data, <key> stands for a value that is known only once a weapon or an item is. */
typedef struct {
  const char *key, *value;
} hd_blank;

/* `blanks` ends with one that has no key. If a value that is needed is NULL, `*lacks` is set. */
const hd_node *hd_blanks_filled(hd_character *c, const hd_node *node, const hd_blank *blanks,
                                bool *lacks);

typedef struct {
  /* As it was given. */
  const hd_node *written;      /* a mapping */
  const hd_node *kind, *magic; /* its records in weapons.yaml and magic-weapons.yaml, or empty */
  const char *name, *kind_name;
  const char *words; /* by which a `when` can name it */
  hd_gear_label label;
  int32_t hands; /* 0 until it is settled */
  hd_place at;
  bool is_implied; /* fists that nobody has listed, and no feature has asked for */

  /* As its bearer's features make it. */
  const hd_node *mastery, *fields; /* the first may be NULL */
  hd_node_list effects;
  const char *mastery_name; /* of one that it uses, or NULL */
  const char *dice, *more_damage;
  hd_ability_score ability;
  int32_t to_hit, damage;
  bool is_spare; /* it is no part of its routine */
  bool trained, loads_freely, shoots_far, full_damage, is_quick, bars_mastery;
} hd_weapon;

typedef struct {
  const hd_node *record; /* or NULL */
  const char *name;
  hd_gear_label label;
  bool is_usual; /* its class's, and not the user's */
  hd_place at;
} hd_worn;

typedef struct hd_gear {
  hd_weapon *weapons, *off_hand; /* the first is its main one; the second may be NULL */
  size_t weapon_count;
  bool weapons_are_usual, is_a_routine;
  bool hands_are_settled;
  bool armour_is_needed; /* by some feature */
  hd_worn armour, shield;
  hd_node_list items; /* the names of those that bear on a fight */
  hd_node_list actions, rules, traits;
  bool leads_with_main; /* an action follows from attacking with its main weapon */
  int32_t ac;           /* that its weapons add */
} hd_gear;

bool hd_weapons_choose(hd_character *c);
bool hd_items_choose(hd_character *c);

/* Decides what it holds in each hand, the first time that it is called. */
bool hd_hands_settle(hd_character *c);

bool hd_weapon_has(const hd_weapon *weapon, const char *property);
bool hd_weapon_is_ranged(const hd_weapon *weapon);
bool hd_weapon_is_repeated(const hd_gear *gear, const hd_weapon *weapon);
bool hd_weapon_is_magical(const hd_character *c, const hd_weapon *weapon);

/* Whether an `if` holds for a weapon; or with NULL, for the character. */
bool hd_gear_test(hd_character *c, const hd_weapon *weapon, const hd_node *tests, bool *holds);

/* Applies its features, its magic and its masteries to each weapon. */
bool hd_weapons_train(hd_character *c);
bool hd_masteries_choose(hd_character *c);

/* The weapon's fields as an attack, without a name or a count. */
const hd_node *hd_weapon_attack(hd_character *c, const hd_weapon *weapon, bool in_off_hand);

/* The same for an action that is one blow of it. */
const hd_node *hd_weapon_blow(hd_character *c, const hd_weapon *weapon, bool in_off_hand);

/* All that is added to the weapon's dice. */
int32_t hd_weapon_plus(const hd_character *c, const hd_weapon *weapon);

/* Adds `attacks`, and what says how they are used, to the pairs. */
bool hd_add_attacks(hd_character *c, int32_t count, hd_node_list *pairs);

/* Adds `ac`, `armour` and `shield`. */
bool hd_add_armour(hd_character *c, hd_node_list *pairs);

int32_t hd_shield_worth(const hd_gear *gear);

HD_PRINTF(2, 3) const hd_node *hd_gear_word(hd_character *c, const char *format, ...);
void hd_gear_pair(hd_character *c, hd_node_list *pairs, const char *key, const hd_node *value);

/* Whether a value of the data says yes; and whether it says no. */
static inline bool hd_says_yes(const hd_node *node) { return hd_is_key(node->text, "yes"); }
static inline bool hd_says_no(const hd_node *node) { return hd_is_key(node->text, "no"); }

/* The number of items in a value that may be missing. */
static inline size_t hd_items_in(const hd_node *node) {
  return node->kind == HD_EMPTY ? 0 : hd_list_count(node);
}

/* Leaves `*number` alone if the mapping lacks the key. */
bool hd_gear_number(hd_character *c, const hd_node *mapping, const char *key, int32_t least,
                    int32_t most, int32_t *number);

#endif
