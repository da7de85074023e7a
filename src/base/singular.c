#include "base/singular.h"

#include <string.h>

/* In "swarms of rats" the first word is the plural. */
const char *hd_singular(hd_arena *arena, const char *words, size_t form, hd_error *error) {
  static const char *const endings[HD_SINGULAR_FORMS][2] = {
      {"", ""},       {"s", ""},   {"es", ""},  {"ves", "f"},    {"ies", "y"},
      {"men", "man"}, {"i", "us"}, {"ae", "a"}, {"ice", "ouse"}, {"es", "s"}};
  const char *rest = strstr(words, "-of-");
  if (!rest) rest = strstr(words, " of ");
  size_t end = rest ? (size_t)(rest - words) : strlen(words), cut = strlen(endings[form][0]);
  if (end <= cut || strncmp(words + end - cut, endings[form][0], cut) != 0) return "";
  return hd_arena_printf(arena, error, "%.*s%s%s", (int)(end - cut), words, endings[form][1],
                         words + end);
}
