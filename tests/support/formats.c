#include "support/formats.h"

#include "import/import.h"

#include <stdlib.h>
#include <string.h>

const char *quoted(const char *text) {
  char *copy = (char *)text_of("%s", text);
  for (char *at = strchr(copy, '\''); at; at = strchr(at, '\'')) *at = '"';
  return copy;
}

const char *read_beside(const hd_source *(*sibling)(hd_import *, const hd_source *, const char *),
                        const char *text) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error, sibling};
  const hd_source source = {"f", text};
  const char *all = hd_import_read(&import, &source) ? "" : text_of("refused: %s", error.message);
  for (const hd_imported *each = import.first; each; each = each->next) {
    char *dump = each->stats ? json_dumps(each->stats, JSON_COMPACT | JSON_SORT_KEYS) : NULL;
    char *out = dump;
    for (const char *in = dump; dump && (in == dump || in[-1]); in++)
      if (*in != '"') *out++ = *in;
    all = dump ? text_of("%s%s\n", all, dump)
               : text_of("%sskipped %s at %d: %s\n", all, each->name, each->at.line, each->fault);
    free(dump);
  }
  for (const hd_import_warning *each = import.warnings; each; each = each->next)
    all = text_of("%swarning at %d: %s\n", all, each->at.line, each->text);
  hd_import_free(&import);
  return all;
}

const char *read_as(const char *text) { return read_beside(NULL, text); }
const char *read_json(const char *text) { return read_as(quoted(text)); }

void assert_lacks(const char *text, const char *part) {
  if (strstr(text, part)) give_up("\"%s\" is in:\n%s", part, text);
}
