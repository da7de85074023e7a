/* Reading a `when`. It may name any creature or effect, so it is parsed once all are known. */
#ifndef HD_READ_EFFECTS_WHEN_H
#define HD_READ_EFFECTS_WHEN_H

#include "read/names.h"
#include "read/schema/record.h"

/* Adds a list of tests, which may be NULL. `knows` says what they may speak of. */
bool hd_when_add(hd_reader *r, const hd_value *list, const hd_creature *owner, uint32_t knows,
                 hd_when *when);
bool hd_finish_whens(hd_reader *r);

/* One test, with no `and` or `or` in it. */
typedef struct {
  hd_reader *r;
  const hd_creature *owner;
  uint32_t knows;
  const bool *used; /* whether anyone has its rule; NULL if that is certain */
  const char *text;
  hd_place at;
  hd_test test;
  const hd_named_entries *entries; /* if it is of someone named; NULL if nobody is here */
} hd_clause;

bool hd_clause_parse(hd_clause *clause);

/* For a test of what set a rule off, such as "melee" or "damage is fire". `*found` is false for
 * any other. */
bool hd_event_clause_parse(hd_clause *clause, const char *text, bool *found);

#endif
