/* What the catalogue's own files share. */
#ifndef HD_READ_CATALOGUE_PARTS_H
#define HD_READ_CATALOGUE_PARTS_H

#include "base/words.h"
#include "read/catalogue/template.h"

enum { HD_MOST_CLASSES = 12 };

/* One creature on its way to being plain. */
typedef struct {
  hd_template t;
  const hd_node *user;  /* as written */
  const hd_node *ready; /* its class at its level; with no class, an empty mapping */
  hd_edition edition;
  bool is_character, has_spells;
} hd_expansion;

/* The key of an edition's part of characters.yaml or spells.yaml. */
const char *hd_catalogue_part(hd_edition edition);

/* Leaves `*number` alone if the user did not give it. */
bool hd_given_number(const hd_expansion *e, const char *key, int32_t least, int32_t most,
                     int32_t *number);

/* The class's record, not yet filled in. Sets the edition and the level. */
const hd_node *hd_class_find(hd_expansion *e, const hd_node *character);
bool hd_class_fill(hd_expansion *e, const hd_node *class);

/* Sets the variables of spells from what the user gave, or else from the class's modifier. */
bool hd_caster_settle(hd_expansion *e, const hd_node *modifier);

/* The user's mapping, with its attacks made from the class's weapon. */
const hd_node *hd_class_arm(hd_expansion *e, const hd_node *own);

typedef struct {
  const hd_node *name, *record;
  hd_edition edition;
  size_t rank; /* the catalogue is in order of preference */
  int32_t level;
  bool is_common;    /* no spell, but one of the actions that anyone may take */
  const char *title; /* as the catalogue spells it */
} hd_spell;

bool hd_spell_find(hd_expansion *e, const hd_node *name, hd_spell *spell);
bool hd_has_slot_for(const hd_expansion *e, const hd_spell *spell);

/* A list of actions, of which the first casts it. `changes` is the user's mapping, or has none. */
const hd_node *hd_spell_actions(hd_expansion *e, const hd_spell *spell, const hd_node *changes);

/* The same for any such list, or one action. */
const hd_node *hd_group_changed(hd_reader *r, const hd_node *group, const hd_node *changes);

/* The creature's whole list of actions. */
const hd_node *hd_actions_gather(hd_expansion *e);

/* Whether `without` names this action, trait or spell. */
bool hd_goes_without(const hd_expansion *e, const char *name);

/* Fails for an item of `without` that the `what` does not have. `guess` has seen all that it has.
 */
bool hd_fail_without(hd_reader *r, const hd_node *item, const hd_guess *guess, const char *what,
                     const char *advice);

const char *hd_name_in(const hd_node *item);

#endif
