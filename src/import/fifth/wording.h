/* Putting the lines and traits of a stat block into the form that their patterns expect. */
#ifndef HD_IMPORT_FIFTH_WORDING_H
#define HD_IMPORT_FIFTH_WORDING_H

#include "import/text/pattern.h"

/* A copy in lower case, with plain dashes and apostrophes, single spaces, and "feet" for "ft.".
 * Line ends are kept only if `lines`. NULL reads as "". */
const char *hd_wording_of(hd_import *h, const char *text, bool lines);

/* A trimmed copy of the text up to any of `stops`, and moves past that. Brackets hide stops. */
const char *hd_wording_item(hd_import *h, const char **text, const char *stops);

#endif
