/* Putting the lines and traits of a stat block into the form that their patterns expect. */
#ifndef HD_IMPORT_TEXT_NORMALISE_H
#define HD_IMPORT_TEXT_NORMALISE_H

#include "import/text/pattern.h"

/* A copy in lower case, with plain dashes and apostrophes, single spaces, and "feet" for "ft.".
 * Line ends are kept only if `lines`. NULL reads as "". */
const char *hd_normalised(hd_import *import, const char *text, bool lines);

/* A trimmed copy of the text up to any of `stops`, and moves past that. Brackets hide stops. */
const char *hd_take_item(hd_import *import, const char **text, const char *stops);

#endif
