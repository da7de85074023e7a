/* Actors of Foundry VTT. In its dnd5e system, numbers are formulas over the actor's own fields. */
#ifndef HD_IMPORT_FORMATS_FOUNDRY_FOUNDRY_H
#define HD_IMPORT_FORMATS_FOUNDRY_FOUNDRY_H

#include "import/formats/builder.h"

typedef struct {
  hd_import *import;
  const hd_node *actor, *system, *items;
  /* The item that is being read, its `system`, and the activity that counts. Before version 4 the
   * last two are one. */
  const hd_node *item, *fields, *activity;
  bool unsure;      /* a figure of it could not be worked out */
  bool in_dc_bonus; /* whose formula may name a DC in turn */
  bool stale;       /* its description has figures that its fields do not */
  /* Its description takes the damage from its fields: of its attack, and of anything else. */
  bool shows_hit, shows_other;
  bool rolls_in_text; /* its description has dice of its own to roll */
} hd_foundry;

enum { HD_FOUNDRY_MOST_PARTS = 12 };

typedef struct {
  struct {
    const char *roll, *type; /* "7 (1d6 + 4)", "piercing" */
  } at[HD_FOUNDRY_MOST_PARTS];
  int count;
} hd_foundry_parts;

/* foundry.c */
const hd_node *hd_foundry_fields(const hd_node *document);
bool hd_foundry_is_a(const hd_node *document, const char *types);

/* foundry_fifth.c and foundry_old.c: each keeps or skips the creature. */
void hd_foundry_read_fifth(hd_import *import, const hd_node *actor);
void hd_foundry_read_old(hd_import *import, const hd_node *actor);

/* foundry_head.c */
void hd_foundry_fill_head(hd_foundry *f, hd_builder *builder);

/* foundry_numbers.c */
int64_t hd_foundry_modifier(const hd_foundry *f, const char *ability);
int64_t hd_foundry_proficiency(const hd_foundry *f);
int64_t hd_foundry_number(hd_foundry *f, const char *formula);

/* The same, of a formula among the actor's fields, such as "bonuses.spell.dc". */
int64_t hd_foundry_number_at(hd_foundry *f, const char *path);
int64_t hd_foundry_ability_dc(hd_foundry *f, const char *ability);
int64_t hd_foundry_spell_attack(hd_foundry *f, const char *ability);
int64_t hd_foundry_dc(hd_foundry *f);
int64_t hd_foundry_bonus(hd_foundry *f);

/* "7 (1d6 + 4)" */
const char *hd_foundry_roll(hd_foundry *f, const char *formula);

/* foundry_items.c */

/* The item's first activity of one of these types, or NULL. */
const hd_node *hd_foundry_activity(const hd_foundry *f, const char *types);
bool hd_foundry_is_ranged(const hd_foundry *f);

/* "mwak", "rwak", "msak" or "rsak"; "" if the activity is no attack. */
const char *hd_foundry_attack_kind(const hd_foundry *f);
bool hd_foundry_has_property(const hd_node *fields, const char *property);

/* The item's formula at `path`, if Foundry would add it; otherwise "". */
const char *hd_foundry_magical_bonus(hd_import *import, const hd_node *item, const char *path);

/* A distance in the `units` of its holder, in feet; "" if there is none. */
const char *hd_foundry_feet(hd_import *import, const hd_node *holder, const char *key);

/* "10", and "80/320"; each "" if the fields have none. */
const char *hd_foundry_reach(const hd_foundry *f);
const char *hd_foundry_range(const hd_foundry *f);

/* foundry_damage.c */
const char *hd_foundry_formula(hd_import *import, const hd_node *part);
hd_foundry_parts hd_foundry_damage_parts(hd_foundry *f);

/* Those of a save. An attack's own damage is not among them. */
hd_foundry_parts hd_foundry_save_parts(hd_foundry *f);

/* The roll in two hands, or "". */
const char *hd_foundry_versatile(hd_foundry *f);

/* "7 (1d6 + 4) piercing damage plus 3 (1d6) fire", or "". */
const char *hd_foundry_damage_words(hd_import *import, const hd_foundry_parts *parts);

/* foundry_text.c: the item's description, as a block would print it. */
const char *hd_foundry_text(hd_foundry *f);

/* foundry_figures.c: each puts the figures of the fields in place of those that a text has. */
const char *hd_foundry_with_attack(hd_foundry *f, const char *text);
const char *hd_foundry_with_saves(hd_foundry *f, const char *text);
const char *hd_foundry_with_others(hd_foundry *f, const char *text);

/* foundry_rolls.c: the same for the damage between two offsets. For a hit, that which is always
 * dealt comes at once. */
const char *hd_foundry_with_damage(hd_foundry *f, const char *text, size_t from, size_t to,
                                   hd_foundry_parts parts, bool hit);

#endif
