/* import with `party`: keeping a party in the user's library. */
#ifndef HD_API_MONSTERS_PARTY_H
#define HD_API_MONSTERS_PARTY_H

#include "api/job.h"

#include <jansson.h>

/* party.c */
bool hd_import_party(hd_job *job);

/* members.c. Both add {"name": NAME, "fields": {...}} to the list for each member, with the fields
 * as they were written. The first reads the options `text` and `files`, and fails if any one of
 * them cannot be read. */
bool hd_gather_members(hd_job *job, json_t *members);
bool hd_add_members(hd_job *job, const hd_node *side, json_t *members);

/* A party by itself, as an encounter that the caller frees. */
hd_encounter *hd_read_party(hd_job *job, const hd_node *side);

#endif
