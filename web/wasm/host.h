/* What the engine says to the page that runs it. web/src/engine/messages.ts is the other end. */
#ifndef HD_WEB_HOST_H
#define HD_WEB_HOST_H

#include "cli.h"

#include "document/node.h"

/* Sends `text`, and empties it. A text that has failed is not sent, and makes the call fail. */
void post(call *c, const char *channel, hd_text *text);

/* The file that is the first operand, as text and as nodes. NULL on an error. */
const hd_source *load_text(call *c);
const hd_node *load_tree(call *c);

/* The page's own commands, which no terminal has. */
extern const command fields_command, named_command, open_command, outline_command, story_command,
    weigh_command;

#endif
