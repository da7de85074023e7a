/* Multiattack, and other sentences that say which deeds to use. They are read as plans, of which
 * the creature follows one; a plan is a row of slots, each filled by the best of its deeds. */
#ifndef HD_IMPORT_FIFTH_ACTIONS_PLANS_H
#define HD_IMPORT_FIFTH_ACTIONS_PLANS_H

#include "import/fifth/actions/parsed_action.h"

enum { HD_MOST_PLAN_SLOTS = 24, HD_MOST_BLOWS = 100 };

typedef struct {
  int plan, times;
  uint64_t choices;
  int total;     /* of the "three attacks:" that it is listed under, or 0 */
  bool counted;  /* its number is written */
  bool distinct; /* each choice at most once */
  bool melee;    /* it says so, though the weapon could be thrown */
  bool doubtful; /* it names something that the creature lacks, or has a proviso */
} hd_plan_slot;

typedef struct {
  hd_parsed_actions *parsed_actions;
  hd_plan_slot slots[HD_MOST_PLAN_SLOTS];
  int count, plan;
  uint64_t once;      /* deeds that it may use only once */
  const char *gap;    /* what was not understood, and may cost it attacks */
  const char *rolled; /* the dice for a number of attacks */
  bool open;          /* the last slot names no deed, and may be the heading of a list */
  bool forms;         /* its plans are for different forms, whose attacks may be in other blocks */
  bool casts;         /* it may cast a spell as well, or instead */
} hd_plans;

_Static_assert(HD_MOST_PARSED_ACTIONS <= 64, "a set of actions is one word");

static inline uint64_t hd_parsed_bit(int parsed) {
  assert(parsed >= 0 && parsed < HD_MOST_PARSED_ACTIONS);
  return (uint64_t)1 << parsed;
}

/* fifth_action_names.c. Moves past the longest name of a deed that stands here, or a word of one.
 * -1 if there is none. */
int hd_parsed_named_at(const hd_parsed_actions *parsed_actions, hd_prose *at);

/* The attacks that can be made in any turn, on any foe. */
uint64_t hd_plain_attacks(const hd_parsed_actions *parsed_actions, bool melee, bool ranged);

/* -1 if there are no choices. */
int hd_best_action(const hd_parsed_actions *parsed_actions, uint64_t choices);

/* fifth_action_plans.c. From a verb to `end`, or with NULL to the end of its sentence. */
void hd_plans_read_clause(hd_plans *r, hd_prose at, hd_prose end);

/* fifth_action_multiattack.c. All of it but what may replace an attack. */
void hd_plans_read_multiattack(hd_plans *r, hd_prose at);

/* The word by which this sentence says that one deed may stand in for another; or NULL. `clause`
 * gets the start of the part that says so. */
hd_prose hd_replacement_in(hd_prose at, hd_prose *clause);

#endif
