/* What the editor's jobs share. */
#ifndef HD_API_EDITOR_EDITOR_H
#define HD_API_EDITOR_EDITOR_H

#include "api/job.h"
#include "document/node.h"

#define TAKES_DOCUMENT (TAKES(FILE) | TAKES(TEXT))

/* The job's input as text, with its encoding and line ends normalised. NULL on failure. */
const hd_source *hd_input_source(hd_job *job);

/* A writer whose text the job owns. NULL if memory has run out. */
hd_json *hd_new_json(hd_job *job);

/* Makes such a writer's text the job's report, unless memory ran out while writing it. */
bool hd_give_json(hd_job *job, hd_json *json);

/* False, with the job's error set, if memory ran out while writing. */
bool hd_json_is_whole(hd_job *job, const hd_json *json);

/* Writes `text` as a string, and frees it. */
void hd_json_take_text(hd_json *json, const char *key, hd_text *text);

/* Writes at most `count` names, stopping at a NULL. */
void hd_json_names(hd_json *json, const char *key, const char *const *names, int count);

/* Writes a document's node, with each scalar as a string. */
void hd_json_tree(hd_json *json, const char *key, const hd_node *node);

/* names.c: opens a reader in which names mean what they do in this document. */
void hd_open_for_names(hd_job *job, hd_reader *r, hd_encounter *encounter, const hd_node *root,
                       hd_error *skipped);

/* field_tables.c: writes "tables" and "triggers". */
void hd_json_field_tables(hd_json *json);

#endif
