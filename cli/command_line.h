/* Commands for the user to paste into a shell. */
#ifndef HD_CLI_COMMAND_LINE_H
#define HD_CLI_COMMAND_LINE_H

#include "cli.h"

/* A space and then the word, quoted for any POSIX shell. */
void add_shell_word(text_buffer *line, const char *word);

/* How a command differs from the one that is running. */
typedef struct {
  const char *command;  /* NULL for the same; another keeps only the flags that it takes */
  const char *left_out; /* flags, with a space on both sides of each; or NULL */
  const uint64_t *seed; /* or NULL to leave --seed as it was typed */
  const char *more;     /* options of the program's own, each after a space; or NULL */
} command_change;

/* These change how the figures are shown or how soon they come, and never the figures. */
#define PRESENTATION " html svg chart csv table json threads "

void add_command_line(text_buffer *line, const call *c, command_change change);
bool reads_standard_input(const call *c);

/* Adds to the call's advice `lead`, a colon, and the command to the end of the line. */
void suggest(call *c, const char *lead, command_change change);

#endif
