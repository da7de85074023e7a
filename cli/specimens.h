/* What monster and import share. */
#ifndef HD_CLI_SPECIMENS_H
#define HD_CLI_SPECIMENS_H

#include "cli.h"

#include "read/catalogue/monster_list.h"
#include "report/fight/monsters.h"

bool begin_monster_list(call *c, hd_monster_list *all);

/* A file, standard input, or a folder and all below it. In a folder, or if it is not `alone`, a
 * file that cannot be read is only skipped. */
bool gather_monster_list(call *c, hd_monster_list *all, const char *path, bool alone);

/* Gives the warnings and names the skipped on standard error. It fails if nothing else is left. */
bool tell_skipped(call *c, const hd_monster_list *all);

/* The keys "creatures", "skipped" and "warnings", into an open object. */
void print_monster_list_json(call *c, const hd_monster_list *all, const hd_monster *monsters,
                             size_t count);

#endif
