/* Text in lower case, and lists cut into items. */
#include "import/text/normalise.h"

#include "base/words.h"

#include <string.h>

static char plain_character(const char **text, bool lines) {
  if (hd_is_letter(**text)) return (char)(*(*text)++ | 0x20);
  const char *after = hd_skip_space(*text);
  if (after != *text) {
    bool breaks = lines && memchr(*text, '\n', (size_t)(after - *text));
    *text = after;
    return breaks ? '\n' : ' ';
  }
  if (hd_take_minus(text)) return '-';
  if (hd_take_word(text, "’")) return '\'';
  return *(*text)++;
}

const char *hd_normalised(hd_import *import, const char *text, bool lines) {
  text = hd_skip_space(text ? text : "");
  /* " ft" grows the most, from three bytes to five. */
  char *plain = HD_IMPORT_NEW(import, char, strlen(text) * 2 + 1), *end = plain;
  if (!plain) return "";
  while (*text) {
    *end++ = plain_character(&text, lines);
    if (end - plain < 3 || memcmp(end - 3, " ft", 3) != 0 || hd_is_letter(*text)) continue;
    memcpy(end - 1, "eet", sizeof "eet");
    end += 2;
    /* The full stop may end a sentence too. */
    text += *text == '.' && !(text[1] == ' ' && text[2] >= 'A' && text[2] <= 'Z');
  }
  if (end > plain && (end[-1] == ' ' || end[-1] == '\n')) end--;
  *end = '\0';
  return plain;
}

const char *hd_take_item(hd_import *import, const char **text, const char *stops) {
  const char *start = *text, *end = start;
  for (int depth = 0; *end && (depth || !strchr(stops, *end)); end++)
    depth += (*end == '(') - (depth && *end == ')');
  *text = end + (*end != '\0');
  const char *item = hd_trimmed(import->arena, start, (size_t)(end - start), import->error);
  import->failed |= !item;
  return item ? item : "";
}
