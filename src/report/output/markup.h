/* Turns a report into HTML. A report makes the same calls as for a terminal. Whatever it puts in
 * `out->text` is only ever text: it is escaped, a paragraph to a line, before the next tag. */
#ifndef HD_REPORT_OUTPUT_MARKUP_H
#define HD_REPORT_OUTPUT_MARKUP_H

#include "report/output/format.h"

/* Adds tags, which must hold nothing that a user wrote. */
HD_PRINTF(2, 3) void hd_tags(const hd_printer *out, const char *format, ...);

/* An element, `name`, around any text. */
void hd_element(const hd_printer *out, const char *name, const char *text);

/* Makes a user's text into the text of an XML or HTML element. */
void hd_add_markup_text(hd_text *text, const char *string);

/* Lines to be copied as they are, which are safe for a terminal. It works without `markup` too. */
void hd_add_code(const hd_printer *out, const char *lines);

/* Escapes text that is safe for a terminal, and turns the report's colour codes into tags. */
void hd_add_styled(hd_text *markup, const char *text, size_t length);

/* An escape code for HTML only: a bar, whose length is in thousandths of the room for it. */
#define HD_BAR_STYLE "\033[%ldw"

#endif
