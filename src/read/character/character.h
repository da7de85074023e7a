/* A fifth-edition character on its way to being a plain creature.
 *
 * All that it has comes from *features*: the records of its classes, subclasses, species, feats,
 * styles, items and masteries. They are first chosen, then filled in once the scores are known, and
 * last joined. docs/classes/your-own.md says what a feature may hold. */
#ifndef HD_READ_CHARACTER_CHARACTER_H
#define HD_READ_CHARACTER_CHARACTER_H

#include "read/catalogue/parts.h"

typedef struct {
  const char *name;
  const hd_node *record, *subclass; /* not filled in; the second is empty if there is none */
  int32_t level;
  const hd_node *subclasses; /* all that there are for it */
  const char *subclass_name;
  hd_caster *caster; /* or NULL */
} hd_class_taken;

typedef struct hd_feature {
  struct hd_feature *next;
  const char *name;
  const hd_node *fields;       /* its record; from hd_features_fill on, filled in */
  const hd_class_taken *class; /* of a class or a subclass; or else NULL */
  bool is_class;
  hd_place at;
} hd_feature;

typedef struct hd_character {
  hd_reader *r;
  hd_expansion *e;     /* e->t has the total level, the proficiency and the modifiers */
  const hd_node *user; /* as written */
  bool revised;        /* by the rules of 2024 */
  bool from_a_sheet, race_is_for_travel;
  bool has_own_attacks; /* the user lists attacks, which take the place of its weapons */
  hd_class_taken classes[HD_MOST_CLASSES];
  size_t class_count;
  int32_t scores[HD_ABILITY_COUNT];
  hd_feature *features;
  hd_feature *chosen;      /* the same, as they were before they were filled in */
  const hd_node *homebrew; /* the user's own records, by kind; or empty */
  hd_node_list played;     /* the names that its features answer to on a sheet */
  struct hd_gear *gear;
} hd_character;

/* A kind of feature: its file of data/, and what an error calls one, as in {"feats", "a feat"}. */
typedef struct {
  const char *file, *what;
} hd_feature_kind;

/* Whether two names have the same letters and digits, in any case. */
bool hd_same_feature(const char *one, const char *other);

/* The place in a table of the key that is `name`, or whose record has it under `also`; or -1. */
int hd_feature_place(const hd_node *table, const char *name);

/* The record with its `2014` or `2024` form laid over it. With only the other form, that. */
const hd_node *hd_feature_form(const hd_character *c, const hd_node *record);

/* For a name that is not in the table: an error that suggests the nearest, or for a character from
 * a sheet a line under unmodelled, and true. */
bool hd_feature_unknown(hd_character *c, const hd_node *table, const char *what,
                        const hd_node *name);

/* Adds a record, in its edition's form, unless `without` names it. Before hd_features_fill only. */
bool hd_feature_add(hd_character *c, const char *name, const hd_node *record, hd_place at);

/* The three above in one: finds it, and adds it or calls it unknown. */
bool hd_feature_take(hd_character *c, hd_feature_kind kind, const hd_node *name);

/* Fills in each feature, puts its `parts` after it, and drops those whose `if` does not hold. */
bool hd_features_fill(hd_character *c);

/* Once they are filled in: the sum of `adds: {KEY: N}`, and the greatest `KEY: N`, or 0. */
int32_t hd_features_add_up(const hd_character *c, const char *key);
int32_t hd_features_greatest(const hd_character *c, const char *key);

/* The first class's own `weapons`, `items` or the like, at the total level; of a character from a
 * sheet, an empty node. It may be asked before the scores are known. */
const hd_node *hd_character_usual(hd_character *c, const char *key);

/* Lists it under unmodelled, once. */
bool hd_character_lacks(hd_character *c, const char *what, hd_place at);

/* Sets `e->ready`. Returns `own`, the user's fields, less those that it has used up. */
const hd_node *hd_character_build(hd_expansion *e, const hd_title *title, const hd_node *own);

#endif
