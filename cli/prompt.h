/* Lines from standard input: edited, remembered and completed at a terminal, and plain otherwise.
 */
#ifndef HD_CLI_PROMPT_H
#define HD_CLI_PROMPT_H

#include "cli.h"

void open_prompt(bool at_terminal);

/* `shown` gives the names to complete, and may be NULL for a line that is not worth remembering.
 * Returns false at the end of input. Ctrl-C at a terminal gives an empty line, with `*cancelled`.
 */
bool read_prompt(const char *prompt, const hd_play *shown, text_buffer *line, bool *cancelled);

#endif
