/* What monster and import share. */
#ifndef HD_API_MONSTERS_LIST_H
#define HD_API_MONSTERS_LIST_H

#include "api/job.h"

#include "read/catalogue/monster_list.h"
#include "report/fight/monsters.h"

/* An empty list, which the job owns. */
hd_monster_list *hd_begin_monsters(hd_job *job);

/* Whether it ends as the name of such a file does. */
bool hd_may_hold_monsters(const char *name);

/* Adds pasted stat blocks. */
bool hd_gather_text(hd_monster_list *all, const char *text);

/* Adds those of the options `text` and `files`. A folder gives all below it. Unless a file is named
 * alone, one that cannot be read is only skipped. */
bool hd_gather_monsters(hd_job *job, hd_monster_list *all);

/* Gives the warnings, and names those that were skipped. It fails if nothing else is left. */
bool hd_notify_skipped(hd_job *job, const hd_monster_list *all);

/* The keys "creatures", "skipped" and "warnings", into an open object. */
void hd_json_monster_list(hd_json *json, const hd_monster_list *all, const hd_monster *monsters,
                          size_t count);

#endif
