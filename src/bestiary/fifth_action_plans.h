/* Multiattack, and other sentences that say which deeds to use. They are read as plans, of which
 * the creature follows one; a plan is a row of slots, each filled by the best of its deeds. */
#ifndef HD_BESTIARY_FIFTH_ACTION_PLANS_H
#define HD_BESTIARY_FIFTH_ACTION_PLANS_H

#include "bestiary/fifth_action_deed.h"

enum { HD_MOST_PLAN_SLOTS = 24, HD_MOST_BLOWS = 100 };

typedef struct {
  int plan, times;
  uint64_t choices;
  bool open;     /* "two attacks": the names may be yet to come */
  bool distinct; /* each choice at most once */
  bool melee;    /* it says so, though the weapon could be thrown */
  bool unknown;  /* it names something that the creature lacks */
} hd_plan_slot;

typedef struct {
  hd_deeds *deeds;
  hd_plan_slot slots[HD_MOST_PLAN_SLOTS];
  int count, plan;
  int number;          /* read, and waiting for its name */
  bool listing, anded; /* a name here joins the last slot; the last word was "and" */
  uint64_t once;       /* deeds that it may use only once */
  const char *gap;
  const char *rolled; /* the dice for a number of attacks */
} hd_plans;

static inline uint64_t hd_deed_bit(int deed) { return (uint64_t)1 << deed; }

/* Moves past the longest name of a deed that stands here, or a word of one. -1 if there is none. */
int hd_deed_named_at(const hd_deeds *deeds, hd_prose *at);

/* The attacks that can be made in any turn, on any foe. */
uint64_t hd_plain_attacks(const hd_deeds *deeds, bool melee, bool ranged);

/* -1 if there are no choices. */
int hd_best_deed(const hd_deeds *deeds, uint64_t choices);

/* From a verb to the end of its sentence. */
void hd_plans_read_clause(hd_plans *r, hd_prose at);
void hd_plans_read_sentence(hd_plans *r, hd_prose at);

/* Where this sentence says that one deed may stand in for another; or NULL. */
hd_prose hd_replacement_in(hd_prose at);

#endif
