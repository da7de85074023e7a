/* A character of Foundry's dnd5e. Its file has almost no totals: they come from its fields, its
 * items, and the active effects that change either. */
#ifndef HD_IMPORT_CHARACTERS_ACTOR_H
#define HD_IMPORT_CHARACTERS_ACTOR_H

#include "import/characters/sheet.h"
#include "import/formats/foundry/foundry.h"

/* In Foundry's numbering. */
typedef enum { HD_CUSTOM, HD_TIMES, HD_PLUS, HD_DOWNGRADE, HD_UPGRADE, HD_OVERRIDE } hd_change_mode;

typedef struct hd_actor_change {
  struct hd_actor_change *next; /* in the order in which they apply */
  const hd_node *document;      /* the actor, or the item that is enchanted */
  const char *key, *value;
  const char *unlisted; /* the effect's name, if no feature or item stands for it */
  hd_change_mode mode;
  int priority;
  bool read;
} hd_actor_change;

typedef struct {
  hd_import *import;
  hd_sheet *sheet;
  const hd_node *actor, *system, *items;
  hd_actor_change *changes;
  int change_count;
  int armour, armour_dexterity; /* for the formula of its armour class */
} hd_actor;

/* actor_effects.c. `paths` are those that a field has had in the versions of dnd5e. */
void hd_actor_gather_effects(hd_actor *a);
void hd_actor_list_unread_effects(hd_actor *a);

/* Whether it is equipped, and attuned if it must be. */
bool hd_actor_uses(hd_actor *a, const hd_node *item);
bool hd_actor_is_attuned(hd_actor *a, const hd_node *item);

/* A field of the actor or of an item, after the effects: as a formula that starts from `own`; as a
 * formula; as a word; and whether a set has a member. */
const char *hd_actor_changed(hd_actor *a, const hd_node *document, const char *paths,
                             const char *own);
const char *hd_actor_formula(hd_actor *a, const hd_node *document, const char *paths);
const char *hd_actor_word(hd_actor *a, const hd_node *document, const char *paths);
bool hd_actor_holds(hd_actor *a, const hd_node *document, const char *paths, const char *member);

/* actor_formulas.c. A formula with figures in place of its @ references; @mod is 0. */
const char *hd_actor_filled(hd_actor *a, const char *formula);

/* What has dice, or cannot be read, is 0 and is listed as unmodelled. */
int hd_actor_value(hd_actor *a, const char *formula);
int hd_actor_number(hd_actor *a, const hd_node *document, const char *paths);
const char *hd_actor_identifier(const hd_node *item);

/* actor_gear.c: armour and the armour class, weapons, and other items. */
void hd_actor_read_gear(hd_actor *a);

#endif
