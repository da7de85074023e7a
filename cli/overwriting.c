/* Before any work: whether --svg and --html can be written, and would destroy nothing. */
#include "cli.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  const char *flag_name, *noun, *start, *endings[2]; /* of its text, and of its name */
} output_kind;

static const output_kind kinds[] = {{"svg", "picture", "<svg ", {".svg", ".svg"}},
                                    {"html", "page", "<!doctype html>", {".html", ".htm"}}};

enum { KIND_COUNT = sizeof kinds / sizeof *kinds };

static bool is_same_entry(const char *one, const char *other, mode_t type) {
  struct stat a, b;
  return one && other && !stat(one, &a) && !stat(other, &b) && (a.st_mode & S_IFMT) == type &&
         a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool check_not_an_output(const call *c, const char *path, hd_error *error) {
  for (const output_kind *kind = kinds; kind < kinds + KIND_COUNT; kind++)
    if (is_same_entry(given(c, kind->flag_name), path, S_IFREG))
      return hd_fail(error, HD_BAD_INPUT,
                     "%.400s is being read, and would be written over; give --%s another name",
                     given(c, kind->flag_name), kind->flag_name);
  return true;
}

/* A forgotten name makes the next word the output, as in `compare --html a.yaml b.yaml c.yaml`. */
static bool check_is_replaceable(call *c, const output_kind *kind) {
  const char *path = given(c, kind->flag_name);
  struct stat old;
  if (stat(path, &old) != 0 || !S_ISREG(old.st_mode) || !old.st_size || is_own_output(path))
    return true;
  path_name target = link_target(path);
  const char *ending = strrchr(target.text, '.');
  if (ending && (hd_is_word(ending, kind->endings[0]) || hd_is_word(ending, kind->endings[1])))
    return true;
  text_buffer text = {0};
  bool ok = read_start(path, strlen(kind->start), &text, &c->error);
  bool alike = !strncmp(string_of(&text), kind->start, strlen(kind->start));
  clear_text(&text);
  return ok && (alike || FAIL(c,
                              "%.400s is not a %s, and would be written over; after --%s, name "
                              "the file to write",
                              path, kind->noun, kind->flag_name));
}

static const char *base_name(const char *path) {
  return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* Neither need exist yet. */
static bool check_apart(call *c, const char *svg, const char *html) {
  path_name a = link_target(svg), b = link_target(html);
  bool same = is_same_entry(svg, html, S_IFREG) ||
              (!strcmp(base_name(a.text), base_name(b.text)) &&
               is_same_entry(folder_of(a.text).text, folder_of(b.text).text, S_IFDIR));
  return !same || FAIL(c, "give --svg and --html a file each");
}

bool check_outputs(call *c) {
  const char *svg = given(c, "svg"), *html = given(c, "html");
  if (svg && html && !check_apart(c, svg, html)) return false;
  for (const char **each = c->operands + c->side_words; *each; each++)
    if (!check_not_an_output(c, strcmp(*each, "-") ? *each : "/dev/stdin", &c->error)) return false;
  for (const output_kind *kind = kinds; kind < kinds + KIND_COUNT; kind++) {
    const char *path = given(c, kind->flag_name);
    if (path && !(check_writable(path, &c->error) && check_is_replaceable(c, kind))) return false;
  }
  return true;
}
