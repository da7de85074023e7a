/* Who is here, so that newcomers get ids and names of their own. */
#ifndef HD_PLAY_COMMANDS_NAMES_H
#define HD_PLAY_COMMANDS_NAMES_H

#include "base/map.h"
#include "play/command.h"

typedef struct {
  hd_map sides;   /* from a name to its id */
  hd_map names;   /* every creature's */
  hd_map numbers; /* from a name without its number to the highest number */
  int32_t last_side, last_creature;
} hd_names_here;

bool hd_list_names_here(hd_command *cmd, hd_names_here *here);

/* A record with the id after `*last_id`, which is moved on. */
const void *hd_new_record(hd_command *cmd, hd_record_kind kind, int32_t *last_id);

/* The side with this name, which is made if it is new. */
const hd_side_record *hd_side_record_for(hd_command *cmd, hd_names_here *here, const char *name);

/* A creature added alone keeps its name if that is free. Otherwise a number is added: "Orc 3". */
const char *hd_name_for_newcomer(hd_command *cmd, hd_names_here *here, const char *wanted,
                                 bool several);

/* The latest here whose name, without its number, is this one; or HD_NOBODY. */
int32_t hd_namesake_of(hd_command *cmd, const char *name);

#endif
