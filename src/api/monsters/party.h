/* import with `party`: keeping a party in the user's library. */
#ifndef HD_API_MONSTERS_PARTY_H
#define HD_API_MONSTERS_PARTY_H

#include "api/job.h"

#include <jansson.h>

/* party.c */
bool hd_import_party(hd_job *job);

/* Keeps the party of a file, and says how: "added", "replaced" or "same". NULL on an error. */
const char *hd_import_party_file(hd_job *job, const char *name, const hd_source *source);

/* members.c. Each adds {"name": NAME, "fields": {...}} to the list for each member, with the fields
 * as they were written. The first reads the options `text` and `files`, and fails if any one of
 * them cannot be read. */
bool hd_gather_members(hd_job *job, json_t *members);
bool hd_add_members_of_file(hd_job *job, const hd_source *source, json_t *members);
bool hd_add_members(hd_job *job, const hd_node *side, json_t *members);

/* A party by itself, as an encounter that the caller frees. */
hd_encounter *hd_read_party(hd_job *job, const hd_node *side);

#endif
