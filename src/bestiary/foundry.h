/* Actors of Foundry VTT's dnd5e system, whose numbers are formulas over the actor's own fields. */
#ifndef HD_BESTIARY_FOUNDRY_H
#define HD_BESTIARY_FOUNDRY_H

#include "bestiary/draft.h"

typedef struct {
  hd_harvest *h;
  const hd_node *actor, *system, *items;
  /* The item that is being read, its `system`, and the activity that counts. Before version 4 the
   * last two are one. */
  const hd_node *item, *fields, *activity;
  bool unsure; /* a figure of it could not be worked out */
} hd_foundry;

/* foundry_numbers.c */
int64_t hd_foundry_modifier(const hd_foundry *f, const char *ability);
int64_t hd_foundry_proficiency(const hd_foundry *f);
int64_t hd_foundry_number(hd_foundry *f, const char *formula);
int64_t hd_foundry_spell_dc(const hd_foundry *f);
int64_t hd_foundry_dc(hd_foundry *f);
int64_t hd_foundry_bonus(hd_foundry *f);

/* "7 (1d6 + 4)" */
const char *hd_foundry_roll(hd_foundry *f, const char *formula);

/* "7 (1d6 + 4) piercing damage plus 3 (1d6) fire", or "". */
const char *hd_foundry_damage(hd_foundry *f);

/* The item's first activity of one of these types, or NULL. */
const hd_node *hd_foundry_activity(const hd_foundry *f, const char *types);
bool hd_foundry_is_ranged(const hd_foundry *f);

/* foundry_text.c: the item's description, as a block would print it. */
const char *hd_foundry_text(hd_foundry *f);

#endif
