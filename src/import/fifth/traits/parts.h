/* A trait that has been read into parts, and helpers for writing it into a creature. */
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

/* Puts it first among the actions, so that it is preferred. */
static inline void prefer(const hd_trait *t, json_t *action) {
  json_t *list = json_object_get(t->f->stats, "actions");
  if (list)
    t->f->import->failed |= json_array_insert_new(list, 0, action) != 0;
  else
    hd_append(t->f->import, t->f->stats, "actions", action);
}

/* charge.c. False, with nothing added, if its parts make no charge. */
bool hd_trait_add_charge(const hd_trait *t);

/* False if it lacks the attack that its parts name. */
bool hd_trait_add_rampage(const hd_trait *t);

/* 2024 words a charge as part of an attack. */
void hd_trait_find_charge(hd_fifth *f);

#endif
