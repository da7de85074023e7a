/* One power of a trait, read into parts, and helpers for writing it into a creature. */
#ifndef HD_IMPORT_FIFTH_TRAITS_PARTS_H
#define HD_IMPORT_FIFTH_TRAITS_PARTS_H

#include "import/fifth/traits/trait.h"

typedef struct {
  hd_fifth *f;
  const char *name; /* in lower case, without its limit */
  json_t *parts;
} hd_trait;

static inline json_t *part(const hd_trait *t, const char *name) {
  return json_object_get(t->parts, name);
}

static inline json_t *note(const hd_trait *t, const char *key) {
  return json_object_get(part(t, "note"), key);
}

static inline json_t *named(const hd_trait *t, const char *name, json_t *fields) {
  json_t *record = json_pack("{s:s}", "name", name);
  t->f->import->failed |= fields && json_object_update_missing(record, fields) != 0;
  return record;
}

static inline const char *noted(const hd_trait *t, const char *key) {
  return json_string_value(note(t, key));
}

/* Puts it first among the actions, so that it is preferred. */
static inline void prefer(const hd_trait *t, json_t *action) {
  json_t *list = json_object_get(t->f->stats, "actions");
  if (list)
    t->f->import->failed |= json_array_insert_new(list, 0, action) != 0;
  else
    hd_append(t->f->import, t->f->stats, "actions", action);
}

/* The trait's name, with a number if the creature's "traits" or "actions" have it already. */
const char *hd_trait_free_name(const hd_trait *t, const char *key);

/* Each hd_trait_add_ returns false, with nothing added, if the parts make no such thing. */

/* passive.c: fields of the creature, and effects that are always on. */
bool hd_trait_add_passive(const hd_trait *t);

/* triggered.c: an action that it takes unasked, such as an aura; and a rule. */
bool hd_trait_add_action(const hd_trait *t);
bool hd_trait_add_rule(const hd_trait *t);
void hd_trait_keep_rule(const hd_trait *t, json_t *rule);

/* heads.c */
bool hd_trait_add_heads(const hd_trait *t);

/* charge.c */
bool hd_trait_add_charge(const hd_trait *t);

bool hd_trait_add_rampage(const hd_trait *t);

#endif
