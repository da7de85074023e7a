/* What the engine says to the page that runs it. web/src/engine/messages.ts is the other end. */
#ifndef HD_WEB_HOST_H
#define HD_WEB_HOST_H

#include "cli.h"

/* Sends `text`, and empties it. A text that has failed is not sent, and makes the call fail. */
void post(call *c, const char *channel, hd_text *text);

/* The page's own commands, which no terminal has. */
extern const command fields_command, open_command, outline_command, story_command, weigh_command;

#endif
