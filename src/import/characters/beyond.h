/* A character of D&D Beyond's. Its file has no totals, but a list of modifiers for its species,
 * classes, feats and items: each a type such as "bonus", and a subtype such as "armor-class". */
#ifndef HD_IMPORT_CHARACTERS_BEYOND_H
#define HD_IMPORT_CHARACTERS_BEYOND_H

#include "import/characters/sheet.h"

typedef struct hd_beyond_modifier {
  struct hd_beyond_modifier *next;
  const hd_node *node;
  const char *type, *subtype;
  int levels;   /* of the class that gives it, or else of the character */
  bool limited; /* to some occasions */
} hd_beyond_modifier;

typedef struct {
  hd_import *import;
  hd_sheet *sheet;
  const hd_node *record, *classes, *inventory;
  const hd_node *suit, *shield;  /* the best that are equipped, or NULL */
  hd_beyond_modifier *modifiers; /* those that are in force */
  int modifier_count;
} hd_beyond;

/* What a player has typed over the sheet, in the site's numbering. */
typedef enum {
  HD_TYPED_AC = 1,
  HD_TYPED_MAGIC_AC,
  HD_TYPED_OTHER_AC,
  HD_TYPED_BASE_AC,
  HD_TYPED_PERCEPTION,
  HD_TYPED_NAME = 8,
  HD_TYPED_DAMAGE_BONUS = 10,
  HD_TYPED_HIT_BONUS = 12,
  HD_TYPED_HIT,
  HD_TYPED_OFF_HAND = 18,
  HD_TYPED_SILVER = 20,
  HD_TYPED_ADAMANTINE,
  HD_TYPED_PACT_WEAPON = 28,
  HD_TYPED_HEX_WEAPON,
  HD_TYPED_SAVE = 38,
  HD_TYPED_OTHER_SAVE,
  HD_TYPED_MAGIC_SAVE,
  HD_TYPED_SAVE_TRAINING,
} hd_typed;

/* beyond_modifiers.c. Each `subtypes` is a pattern. */
void hd_beyond_gather_modifiers(hd_beyond *b);
bool hd_beyond_uses(const hd_node *item);
bool hd_beyond_grants(const hd_node *item, const hd_node *modifier);
bool hd_beyond_is_reached(const hd_beyond *b, const hd_node *taken, const hd_node *feature);
bool hd_beyond_matches(const hd_beyond_modifier *modifier, const char *type, const char *subtypes);
int hd_beyond_value(const hd_beyond *b, const hd_node *modifier);
bool hd_beyond_has(const hd_beyond *b, const char *type, const char *subtypes);
int hd_beyond_sum(const hd_beyond *b, const char *type, const char *subtypes);
int hd_beyond_most(const hd_beyond *b, const char *type, const char *subtypes);

/* The record with the `value` that was typed for the thing of this id, or with NULL for any. It is
 * empty if there is none. */
const hd_node *hd_beyond_typed(const hd_beyond *b, hd_typed kind, const char *id);

/* beyond_gear.c. Armour is chosen before the modifiers are gathered. */
void hd_beyond_choose_armour(hd_beyond *b);
void hd_beyond_read_gear(hd_beyond *b);

#endif
