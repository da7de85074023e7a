#include "document/excerpt.h"

#include "base/text.h"
#include "document/data.h"

#include <string.h>

enum { STEP = 2 }; /* of indents */

static const char *next_line(const char *line) {
  const char *end = strchr(line, '\n');
  return end ? end + 1 : line + strlen(line);
}

/* The first line from here that is indented no deeper, blank lines and comments aside. */
static const char *line_within(const char *line, int indent) {
  for (; *line; line = next_line(line)) {
    int spaces = 0;
    while (spaces <= indent && line[spaces] == ' ') spaces++;
    if (spaces <= indent && line[spaces] != '\n' && line[spaces] != '#') break;
  }
  return line;
}

hd_excerpt hd_excerpts_of(const char *name) {
  for (const hd_data_file *file = hd_data_files; file->name; file++)
    if (!strcmp(file->name, name)) return (hd_excerpt){&file->source, .end = file->source.text};
  return (hd_excerpt){.end = ""};
}

hd_excerpt hd_excerpts_under(const char *name, const char *key) {
  hd_excerpt part = hd_excerpts_of(name);
  while (hd_excerpt_next(&part))
    if (!strcmp(part.name, key))
      return (hd_excerpt){part.file, .end = next_line(part.start), .indent = STEP};
  return (hd_excerpt){.end = ""};
}

bool hd_excerpt_next(hd_excerpt *excerpt) {
  const char *start = line_within(excerpt->end, excerpt->indent);
  if (!*start || (excerpt->indent && *start != ' ')) return false;
  excerpt->start = start;
  excerpt->end = line_within(next_line(start), excerpt->indent);
  const char *name = start + excerpt->indent;
  if (*name == '-') name += strcspn(name, ":\n");
  name += strspn(name, ": ");
  size_t length = strcspn(name, ":,}\n");
  if (length >= sizeof excerpt->name) length = sizeof excerpt->name - 1;
  memcpy(excerpt->name, name, length);
  excerpt->name[length] = '\0';
  return true;
}

/* Copies the anchors that the entry uses ahead of it, as entries of their own. */
static void add_anchors(hd_text *text, const hd_excerpt *excerpt) {
  for (const char *at = excerpt->start; (at = memchr(at, '*', (size_t)(excerpt->end - at)));) {
    size_t length = strspn(++at, "abcdefghijklmnopqrstuvwxyz_");
    const char *anchor = excerpt->file->text;
    while ((anchor = strchr(anchor, '&')) &&
           (strncmp(anchor + 1, at, length) != 0 || anchor[1 + length] != ' '))
      anchor++;
    if (length && anchor)
      hd_text_printf(text, "%*sanchor: %.*s", excerpt->indent, "",
                     (int)(next_line(anchor) - anchor), anchor);
  }
}

const hd_node *hd_excerpt_read(hd_arena *arena, const hd_excerpt *excerpt, hd_error *error) {
  hd_text text = {0};
  add_anchors(&text, excerpt);
  hd_text_add_bytes(&text, excerpt->start, (size_t)(excerpt->end - excerpt->start));
  const hd_source source = {excerpt->file->name, hd_text_keep(&text, arena, error)};
  const hd_node *all = source.text ? hd_yaml_read(arena, &source, error) : NULL;
  return all ? hd_node_placed(arena, all->items[all->count - 1], (hd_place){excerpt->file}, error)
             : NULL;
}
