/* The commands of the table: their words, their help, and what carries each out. */
#ifndef HD_PLAY_VERBS_H
#define HD_PLAY_VERBS_H

#include "play/command.h"

/* Checks the sentence against its command, and carries it out. `*changes` says whether that is one
 * for the journal. */
bool hd_verb_run(hd_command *cmd, bool *changes);

#endif
