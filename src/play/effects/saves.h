/* Saving throws as a player writes them. */
#ifndef HD_PLAY_EFFECTS_SAVES_H
#define HD_PLAY_EFFECTS_SAVES_H

#include "play/command.h"

/* Reads `save=`, `made=` and `legendary=` into an operation of damage that has its targets. */
bool hd_command_read_saves(hd_command *cmd, hd_operation *operation);

#endif
