/* Reading the text of a trait. */
#ifndef HD_IMPORT_FIFTH_TRAITS_TRAIT_H
#define HD_IMPORT_FIFTH_TRAITS_TRAIT_H

#include "import/fifth/fifth.h"
#include "import/text/normalise.h"

enum { HD_MOST_TRAITS_READ = 200 }; /* of one section, that are looked at */

/* reading.c. As hd_normalised, and with one spelling for what books write in several.
 */
const char *hd_trait_spelling(hd_import *import, const char *text);

/* The powers of a common trait that is known by its name, and whose text, however it is worded, has
 * no proviso; or NULL. */
json_t *hd_trait_by_name(hd_import *import, const char *name, const char *text);

/* Returns a list of powers, each a record of parts, for as many sentences as it can read whole.
 * `*text` is left at the first that it cannot. It starts from `parts`, and takes them over. */
json_t *hd_trait_read(hd_import *import, json_t *parts, const char **text);

#endif
