/* Multiattack, and other sentences that say which actions to use. They are read as options, of
 * which the creature takes one. An option is a list of slots, and each slot is filled by the best
 * of its choices. */
#ifndef HD_IMPORT_FIFTH_ACTIONS_MULTIATTACK_H
#define HD_IMPORT_FIFTH_ACTIONS_MULTIATTACK_H

#include "import/fifth/actions/parsed_action.h"

enum { HD_MOST_ATTACK_SLOTS = 24, HD_MOST_PARSED_ATTACKS = 100 };

typedef struct {
  int option, times;
  uint64_t choices;
  int total;      /* of the "three attacks:" that it is listed under, or 0 */
  bool counted;   /* its number is written */
  bool distinct;  /* each choice at most once */
  bool melee;     /* the text says melee, though the weapon could be thrown */
  bool uncertain; /* it names something that the creature lacks, or has a proviso */
} hd_attack_slot;

typedef struct {
  hd_parsed_actions *actions;
  hd_attack_slot slots[HD_MOST_ATTACK_SLOTS];
  int count, option;
  uint64_t once;          /* actions that it may use only once */
  const char *unmodelled; /* what was not understood, and may mean that attacks are missing */
  const char *rolled;     /* the dice for a number of attacks */
  bool open;              /* the last slot names no action, and may be the heading of a list */
  bool forms; /* its options are for different forms, whose attacks may be in other blocks */
  bool casts; /* it may cast a spell as well, or instead */
  int casting_option;
} hd_multiattack;

_Static_assert(HD_MOST_PARSED_ACTIONS <= 64, "a set of actions is one word");

static inline uint64_t hd_action_bit(int index) {
  assert(index >= 0 && index < HD_MOST_PARSED_ACTIONS);
  return (uint64_t)1 << index;
}

/* names.c. Moves past the longest name of an action that stands here, or a word of one.
 * -1 if there is none. */
int hd_take_action_name(const hd_parsed_actions *actions, hd_prose *at);

/* The attacks that can be made in any turn, on any foe. */
uint64_t hd_plain_attacks(const hd_parsed_actions *actions, bool melee, bool ranged);

/* routine.c. A copy up to `end`, as a text of its own. */
hd_prose hd_part_of_prose(hd_import *import, hd_prose at, hd_prose end);

/* -1 if there are no choices. */
int hd_best_action(const hd_parsed_actions *actions, uint64_t choices);

/* attack_list.c. From a verb to `end`, or with NULL to the end of its sentence. */
void hd_read_attack_list(hd_multiattack *r, hd_prose at, hd_prose end);

/* multiattack.c. Reads all but the sentences about replacing an attack. */
void hd_read_multiattack(hd_multiattack *r, hd_prose at);

/* The word, such as "replace", by which this sentence lets one action replace another; or NULL.
 * `clause` gets the start of the part that says so. */
hd_prose hd_replacement_in(hd_prose at, hd_prose *clause);

#endif
