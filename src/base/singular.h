/* Reading an English plural, as of a kind of creature. */
#ifndef HD_BASE_SINGULAR_H
#define HD_BASE_SINGULAR_H

#include "base/arena.h"

enum { HD_SINGULAR_FORMS = 10 };

/* The `form`th reading of lower-case words as a singular; "" if there is none, and NULL when out of
 * memory. Form 0 is the words themselves. */
const char *hd_singular(hd_arena *arena, const char *words, size_t form, hd_error *error);

#endif
