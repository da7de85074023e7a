/* Before any work: whether --svg and --html can be written, and would destroy nothing. */
#include "cli.h"

#include "base/words.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __wasi__ /* whose files are in memory, and last for one command */
bool check_outputs(call *c) { return c != NULL; }
bool check_not_an_output(const call *c, const char *path, hd_error *error) {
  return c && path && error;
}
#else
typedef struct {
  option which;
  const char *noun, *start, *endings[2]; /* of its text, and of its name */
} output_kind;

static const output_kind kinds[] = {{OPTION_SVG, "picture", "<svg ", {".svg", ".svg"}},
                                    {OPTION_HTML, "page", "<!doctype html>", {".html", ".htm"}}};

enum { KIND_COUNT = sizeof kinds / sizeof *kinds };

static bool is_same_entry(const char *one, const char *other, mode_t type) {
  struct stat a, b;
  return one && other && !stat(one, &a) && !stat(other, &b) && (a.st_mode & S_IFMT) == type &&
         a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool check_not_an_output(const call *c, const char *path, hd_error *error) {
  for (const output_kind *kind = kinds; kind < kinds + KIND_COUNT; kind++)
    if (is_same_entry(c->options[kind->which], path, S_IFREG))
      return HD_FAIL(error, HD_NOWHERE,
                     "%.400s is being read, and would be written over; give --%s another name",
                     c->options[kind->which], option_name(kind->which));
  return true;
}

/* A forgotten name makes the next word the output, as in `compare --html a.yaml b.yaml c.yaml`. */
static bool check_is_replaceable(call *c, const output_kind *kind) {
  const char *path = c->options[kind->which];
  struct stat old;
  if (stat(path, &old) != 0 || !S_ISREG(old.st_mode) || !old.st_size || is_own_output(path))
    return true;
  const char *target = link_target(&c->arena, path, &c->error);
  if (!target) return false;
  const char *ending = strrchr(target, '.');
  if (ending && (hd_is_key(ending, kind->endings[0]) || hd_is_key(ending, kind->endings[1])))
    return true;
  hd_text text = {0};
  bool ok = read_file(path, strlen(kind->start), &text, &c->error);
  bool alike = !strncmp(hd_text_string(&text), kind->start, strlen(kind->start));
  hd_text_free(&text);
  return ok && (alike || HD_FAIL(&c->error, HD_NOWHERE,
                                 "%.400s is not a %s, and would be written over; after --%s, name "
                                 "the file to write",
                                 path, kind->noun, option_name(kind->which)));
}

/* Neither need exist yet. */
static bool check_apart(call *c, const char *svg, const char *html) {
  const char *paths[] = {svg, html}, *folders[2], *names[2];
  for (int i = 0; i < 2; i++) {
    const char *path = link_target(&c->arena, paths[i], &c->error);
    folders[i] = path ? folder_of(&c->arena, path, &c->error) : NULL;
    if (!folders[i]) return false;
    names[i] = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
  }
  bool same = is_same_entry(svg, html, S_IFREG) ||
              (!strcmp(names[0], names[1]) && is_same_entry(folders[0], folders[1], S_IFDIR));
  return !same || HD_FAIL(&c->error, HD_NOWHERE, "give --svg and --html a file each");
}

bool check_outputs(call *c) {
  const char *svg = c->options[OPTION_SVG], *html = c->options[OPTION_HTML];
  if (svg && html && !check_apart(c, svg, html)) return false;
  for (const char **each = c->operands; *each; each++)
    if (!check_not_an_output(c, strcmp(*each, "-") ? *each : "/dev/stdin", &c->error)) return false;
  for (const output_kind *kind = kinds; kind < kinds + KIND_COUNT; kind++) {
    const char *path = c->options[kind->which];
    if (path && !(check_writable(c, path) && check_is_replaceable(c, kind))) return false;
  }
  return true;
}
#endif
