/* What keeps the catalogue's data short, and the few ways of making one node from others.
 *
 * A mapping whose keys are `level N` stands for its value at the highest level reached; where there
 * is none, its key or item is left out. In a scalar, `$name` is a variable, and `$(...)` is a sum
 * that is worked out. All is made in the reader's scratch arena, and is NULL on an error. */
#ifndef HD_READ_CATALOGUE_TEMPLATE_H
#define HD_READ_CATALOGUE_TEMPLATE_H

#include "document/data.h"
#include "read/schema/fill.h"

typedef enum {
  HD_VAR_STR, /* and the other five modifiers, in their usual order */
  HD_VAR_DEX = HD_VAR_STR + HD_DEXTERITY,
  HD_VAR_LEVEL = HD_VAR_STR + HD_ABILITY_COUNT,
  HD_VAR_TOTAL, /* the level in all classes */
  HD_VAR_PROF,
  HD_VAR_DC, /* of spells, like the next two */
  HD_VAR_BONUS,
  HD_VAR_MOD,
  HD_VAR_COUNT
} hd_template_variable;

typedef struct {
  hd_reader *r;
  hd_place at;        /* the user's, which all that is made takes */
  const char *weapon; /* for $weapon */
  int32_t values[HD_VAR_COUNT];
  bool casts;        /* the three variables of spells are known */
  bool keeps_places; /* what a user wrote stays at its own place */
} hd_template;

const hd_node *hd_template_fill(hd_template *t, const hd_node *node);
const hd_node *hd_template_word(const hd_template *t, const char *text);

/* Nodes being gathered. Failure is sticky, and adding NULL is one. */
typedef struct {
  hd_reader *r;
  const hd_node **items;
  size_t count, capacity;
  bool failed;
} hd_node_list;

void hd_node_list_add(hd_node_list *nodes, const hd_node *node);
hd_node *hd_node_list_close(hd_node_list *nodes, hd_node_kind kind, hd_place at);

/* A whole number, at the template's place. */
const hd_node *hd_template_number(const hd_template *t, int64_t number);

/* Whether the mapping gives this key a value. */
bool hd_gives(const hd_node *mapping, const char *key);

/* The pairs of `top`, and behind them those of `base` that it gives in no way: dac hides ac. */
const hd_node *hd_overlay(hd_reader *r, const hd_node *top, const hd_node *base);

/* The mapping without these keys, which end with NULL. One that is bare or doubled is an error. */
const hd_node *hd_omitting(hd_reader *r, const hd_node *mapping, const char *const *keys);

/* The mapping with this value for the key, in place of any that it had. */
const hd_node *hd_setting_key(hd_reader *r, const hd_node *mapping, const char *key,
                              const hd_node *value);

#endif
