/* Reading a bestiary's text, for the tests of its formats. */
#ifndef HD_TESTS_FORMATS_H
#define HD_TESTS_FORMATS_H

#include "support/support.h"

#include "import/import.h"

/* Fixtures have ' for the quotation marks of JSON. */
const char *quoted(const char *text);

/* A line for each entry: its record with no quotation marks, or why it was skipped. Then a line
 * for each warning. */
const char *read_as(const char *text);
const char *read_json(const char *text);
const char *read_beside(const hd_source *(*sibling)(hd_import *, const hd_source *, const char *),
                        const char *text);

void assert_lacks(const char *text, const char *part);

#endif
