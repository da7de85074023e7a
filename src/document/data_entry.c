#include "document/data_entry.h"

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

hd_data_entry hd_data_entries(const char *name) {
  for (const hd_data_file *file = hd_data_files; file->name; file++)
    if (!strcmp(file->name, name)) return (hd_data_entry){&file->source, .end = file->source.text};
  return (hd_data_entry){.end = ""};
}

hd_data_entry hd_data_entries_under(const char *name, const char *key) {
  hd_data_entry part = hd_data_entries(name);
  while (hd_data_entry_next(&part))
    if (!strcmp(part.name, key))
      return (hd_data_entry){part.file, .end = next_line(part.start), .indent = STEP};
  return (hd_data_entry){.end = ""};
}

bool hd_data_entry_next(hd_data_entry *entry) {
  const char *start = line_within(entry->end, entry->indent);
  if (!*start || (entry->indent && *start != ' ')) return false;
  entry->start = start;
  entry->end = line_within(next_line(start), entry->indent);
  const char *name = start + entry->indent;
  if (*name == '-') name += strcspn(name, ":\n");
  name += strspn(name, ": ");
  size_t length = strcspn(name, ":,}\n");
  if (length >= sizeof entry->name) length = sizeof entry->name - 1;
  memcpy(entry->name, name, length);
  entry->name[length] = '\0';
  return true;
}

/* Copies the anchors that the entry uses ahead of it, as entries of their own. */
static void add_anchors(hd_text *text, const hd_data_entry *entry) {
  for (const char *at = entry->start; (at = memchr(at, '*', (size_t)(entry->end - at)));) {
    size_t length = strspn(++at, "abcdefghijklmnopqrstuvwxyz_");
    const char *anchor = entry->file->text;
    while ((anchor = strchr(anchor, '&')) &&
           (strncmp(anchor + 1, at, length) != 0 || anchor[1 + length] != ' '))
      anchor++;
    if (length && anchor)
      hd_text_printf(text, "%*sanchor: %.*s", entry->indent, "", (int)(next_line(anchor) - anchor),
                     anchor);
  }
}

const hd_node *hd_data_entry_read(hd_arena *arena, const hd_data_entry *entry, hd_error *error) {
  hd_text text = {0};
  add_anchors(&text, entry);
  hd_text_add_bytes(&text, entry->start, (size_t)(entry->end - entry->start));
  const hd_source source = {entry->file->name, hd_text_keep(&text, arena, error)};
  const hd_node *all = source.text ? hd_yaml_read(arena, &source, error) : NULL;
  return all ? hd_node_placed(arena, all->items[all->count - 1], (hd_place){entry->file}, error)
             : NULL;
}
