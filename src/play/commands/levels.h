#ifndef HD_PLAY_COMMANDS_LEVELS_H
#define HD_PLAY_COMMANDS_LEVELS_H

#include "play/command.h"

/* After a command, takes what energy drain has cost out of characters' own stats and experience. */
bool hd_command_settle_drains(hd_command *cmd);

#endif
