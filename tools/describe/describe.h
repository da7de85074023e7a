/* What is installed beside the command, written from its own tables so that it cannot drift. */
#ifndef HD_TOOLS_DESCRIBE_H
#define HD_TOOLS_DESCRIBE_H

#include "cli.h"

#include "base/text.h"

void describe_man(hd_text *out);
void describe_bash(hd_text *out);
void describe_zsh(hd_text *out);
void describe_fish(hd_text *out);
void describe_schema(hd_text *out);

/* The generated parts of docs/reference. */
void describe_fields(hd_text *out);
void describe_switches(hd_text *out);
void describe_commands(hd_text *out);
void describe_play_commands(hd_text *out);

#endif
