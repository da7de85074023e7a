/* One --set on its way through a draft. */
#ifndef HD_READ_CHANGE_CHANGE_H
#define HD_READ_CHANGE_CHANGE_H

#include "base/words.h"
#include "read/draft.h"

typedef struct {
  hd_reader *r;
  hd_place at, field_at;
  const char *owner, *folded_owner, *field;
  const char *path_end; /* in the text of its source */
  int sign;
  const hd_node *value;
  int applied;
  const hd_fields *named; /* the fields of what the owner names, whether or not this one fits */
  bool failed;
} hd_change;

/* The two halves of hd_draft_change. */
bool hd_change_read(hd_reader *r, const char *name, const char *text, hd_change *change);
bool hd_change_make(hd_change *c, hd_draft *draft);

/* If `path` starts with the name, what follows it and its dot; otherwise NULL. */
const char *hd_path_after(hd_change *c, const char *path, const char *name);

/* Names may hold = and ; too. These find the next = from `from` on that follows something like a
 * field, and the one that ends a change's path; or NULL. */
const char *hd_next_equals(const char *text, const char *from);
const char *hd_change_equals(const char *text);

void hd_change_put(hd_change *c, hd_record *record, int field);

/* `rest` is what follows the creature's name in the path, or NULL if it is not named. */
void hd_change_creature(hd_change *c, hd_draft_creature *creature, const char *rest);

/* Reads the creature again, and makes its earlier changes again. */
bool hd_change_afresh(hd_reader *r, hd_draft_creature *creature);

/* Follows `rest` into the records that this one holds. */
void hd_change_within(hd_change *c, hd_record *record, const char *rest);

/* Follows `rest` if it starts with the name of this attack, action or effect. */
void hd_change_part(hd_change *c, hd_record *part, const char *rest);

void hd_offer_parts(hd_guess *guess, const hd_draft_creature *creature);

#endif
