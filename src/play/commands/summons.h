/* Summoning and splitting at the table. The kernel only says who is called, and they arrive once
 * its operation is over.
 *
 * A file's `summoned` entries wait in the table's record, as a list of {side, stats}, where `stats`
 * is the entry as a file would give it. */
#ifndef HD_PLAY_COMMANDS_SUMMONS_H
#define HD_PLAY_COMMANDS_SUMMONS_H

#include "play/command.h"

typedef struct hd_summons {
  const hd_creature_record *by;
  int32_t action; /* an index into its actions */
  int32_t count;
  int32_t hp; /* of a piece that splits off */
  struct hd_summons *next;
} hd_summons;

/* `first` may be NULL. Leaves the scene up to date, if it is not. */
bool hd_command_summon(hd_command *cmd, const hd_summons *first);

/* In place of any that has its name and side. */
void hd_command_keep_summonable(hd_command *cmd, const char *side, const hd_encounter *from,
                                const hd_creature *creature);

/* Forgets those of every side but this one, which may be NULL. */
void hd_command_forget_summonable(hd_command *cmd, const char *side);

/* For odds and advice, whose fights have nobody to bring. */
void hd_command_note_summons_left_out(hd_command *cmd);

#endif
