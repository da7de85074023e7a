/* A feature that only points to another creature's: "As the wyrmling, except it is a 60-foot cone,
 * and the save DC is 18." */
#include "import/formats/open5e_references.h"

#include "import/phrases.h"
#include "import/text/normalise.h"

#include <string.h>

static const char *pointer_of(hd_import *import, const char *text) {
  return hd_normalised(import, hd_plain(import, text), false);
}

const char *hd_open5e_referred_key(hd_import *import, const char *key, const char *text) {
  if (strncmp(text, "As the ", strlen("As the ")) != 0) return NULL;
  const char *name = pointer_of(import, text);
  if (!hd_take(&name, "as the")) return NULL;
  const char *other =
      hd_sprintf(import, "%.*s_%.*s", (int)strcspn(key, "_"), key, (int)strcspn(name, ",."), name);
  for (char *at = strchr(other, ' '); at; at = strchr(at, ' ')) *at = '-';
  return other;
}

/* NULL if the text has no such figure. */
static const char *with_figure(hd_import *import, const char *text, const char *pattern,
                               int32_t figure) {
  hd_match c;
  hd_text out = {0};
  if (!hd_find(text, pattern)) return NULL;
  while (hd_search(text, pattern, &c)) {
    const char *digits = c.start + strcspn(c.start, "0123456789");
    hd_text_printf(&out, "%.*s%d", (int)(digits - text), text, figure);
    text = digits + strspn(digits, "0123456789");
  }
  hd_text_add(&out, text);
  return hd_keep_text(import, &out);
}

const char *hd_open5e_adapted(hd_import *import, const char *text, const char *original) {
  static const char *const changes[][2] = {ROWS_CHANGES_TO_A_FEATURE};
  const char *rest = pointer_of(import, text);
  rest += strcspn(rest, ",.");
  for (size_t tried = 0; original && tried < HD_COUNT_OF(changes); tried++) {
    hd_match c;
    hd_take(&rest, "[,][ ][except that|except|and]");
    if (!hd_starts(rest, changes[tried][0], &c)) continue;
    original = with_figure(import, original, changes[tried][1], c.numbers[0]);
    rest = c.end;
  }
  return original && !strcmp(rest, ".") ? original : text;
}
