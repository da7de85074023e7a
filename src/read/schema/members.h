/* Reads the regular fields of a record into the members of the model that their rows name. */
#ifndef HD_READ_SCHEMA_MEMBERS_H
#define HD_READ_SCHEMA_MEMBERS_H

#include "read/schema/record.h"

typedef struct {
  const hd_record *own;
  void *into;                   /* the struct that the rows of `own` describe */
  hd_creature *creature;        /* whom errors and notes name; NULL if no row needs that */
  const hd_record *side;        /* for rows that are HD_FROM_SIDE */
  const hd_record *defaults[2]; /* asked in turn for what `own` lacks; either may be NULL */
} hd_members;

/* Reads the rows of these groups, with their += and -=. If a field is absent and its row has no
 * default, the member keeps the value that it came with. */
bool hd_read_members(hd_reader *r, const hd_members *members, uint32_t groups);

#endif
