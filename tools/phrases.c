/* Usage: phrases OUTPUT.h spells.yaml FILE... Turns the lists and tables of data/import/ into the
 * macros of import/phrases.h, so that the library parses none of them. data/import/README.md
 * describes the files. */
#include "import/text/pattern_syntax.h"

#include <ctype.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { LONGEST_LINE = 1000, LONGEST_PATTERN = 4095, CONTINUATION_INDENT = 4, DEEPEST = 20 };

#define ARROW " => "
#define SEPARATOR " ; "

typedef struct {
  json_t *sections; /* by name, each a list of rows with their `text` and `place` */
  FILE *out;
  char pattern[LONGEST_PATTERN + 1]; /* with the lists that it names put in */
  size_t length;
  bool failed;
} generator;

static const char *field(const json_t *row, const char *key) {
  const char *text = json_string_value(json_object_get(row, key));
  return text ? text : "";
}

static void fail(generator *g, const json_t *row, const char *why) {
  fprintf(stderr, "%s: %s: %s\n", field(row, "place"), why, field(row, "text"));
  g->failed = true;
}

/* `rows` is the section that is being read. Returns the one to go on with. */
static json_t *add_line(generator *g, json_t *rows, char *line, json_t *place) {
  size_t indent = strspn(line, " ");
  char *text = line + indent, *colon = strchr(line, ':');
  json_t *row = json_pack("{s:s,s:o}", "text", text, "place", place);
  json_t *last = json_array_get(rows, json_array_size(rows) - 1);
  if (!indent && colon) {
    *colon = '\0';
    if (json_object_get(g->sections, line)) fail(g, row, "this name is already in use");
    json_object_set_new(g->sections, line, rows = json_array());
    text = colon + 1 + strspn(colon + 1, " ");
    json_object_set_new(row, "text", json_string(text));
  }
  if (!rows || (!indent && !colon))
    fail(g, row, "start a section with its name and a colon, and indent its rows");
  else if (indent >= CONTINUATION_INDENT && last)
    json_object_set_new(last, "text", json_sprintf("%s %s", field(last, "text"), text));
  else if (*text)
    json_array_append(rows, row);
  json_decref(row);
  return rows;
}

static void read_file(generator *g, const char *path) {
  FILE *in = fopen(path, "r");
  g->failed |= !in;
  if (!in) {
    perror(path);
    return;
  }
  char line[LONGEST_LINE];
  json_t *rows = NULL;
  for (int number = 1; fgets(line, sizeof line, in); number++) {
    size_t length = strlen(line);
    while (length && isspace((unsigned char)line[length - 1])) line[--length] = '\0';
    const char *text = line + strspn(line, " ");
    if (*text && *line != '#' && strncmp(text, "# ", 2) != 0)
      rows = add_line(g, rows, line, json_sprintf("%s:%d", path, number));
  }
  fclose(in);
}

/* A question mark is escaped, lest it start a trigraph. */
static void write_string(generator *g, const char *text, size_t length) {
  fputc('"', g->out);
  for (const unsigned char *at = (const unsigned char *)text; length--; at++)
    fprintf(g->out, *at < ' ' || *at > '~' ? "\\%03o" : strchr("\"\\?", *at) ? "\\%c" : "%c", *at);
  fputc('"', g->out);
}

static void append(generator *g, const json_t *row, const char *text, size_t length) {
  if (g->length + length > LONGEST_PATTERN) {
    fail(g, row, "the pattern is too long for a C string");
    return;
  }
  memcpy(g->pattern + g->length, text, length);
  g->pattern[g->length += length] = '\0';
}

static bool is_table(const json_t *rows) {
  for (size_t i = 0; i < json_array_size(rows); i++)
    if (strstr(field(json_array_get(rows, i), "text"), ARROW)) return true;
  return false;
}

static void expand_list(generator *g, const json_t *rows, int depth);

/* A placeholder stays, and the name of a list is replaced by its patterns. Returns its length. */
static size_t expand_reference(generator *g, const json_t *row, const char *at, int depth) {
  size_t length = strcspn(at, "}");
  char name[LONGEST_LINE];
  snprintf(name, sizeof name, "%.*s}", (int)length, at);
  const json_t *list = json_object_getn(g->sections, at + 1, length - 1);
  if (at[length] && strstr(HD_PLACEHOLDERS, name)) {
    append(g, row, at, length + 1);
  } else if (!at[length] || !list || is_table(list) || depth == DEEPEST) {
    fail(g, row, "braces must hold a placeholder, or the name of another list");
  } else {
    append(g, row, "(", 1);
    expand_list(g, list, depth + 1);
    append(g, row, ")", 1);
  }
  return length + 1;
}

static void expand_row(generator *g, const json_t *row, int depth) {
  const char *at = field(row, "text"), *arrow = strstr(at, ARROW);
  char closers[DEEPEST];
  int open = 0;
  for (const char *end = arrow ? arrow : at + strlen(at); at < end && !g->failed;) {
    if (*at == '{') {
      at += expand_reference(g, row, at, depth);
      continue;
    }
    if (*at == '\\' && at + 1 < end)
      append(g, row, at++, 1);
    else if (strchr("([", *at) && open < DEEPEST)
      closers[open++] = *at == '(' ? ')' : ']';
    else if (strchr("()[]\\", *at) && (!open || closers[--open] != *at))
      fail(g, row, "a bracket or backslash is out of place");
    append(g, row, at++, 1);
  }
  if (open && !g->failed) fail(g, row, "a bracket is not closed");
}

static void expand_list(generator *g, const json_t *rows, int depth) {
  for (size_t i = 0; i < json_array_size(rows); i++) {
    if (i) append(g, json_array_get(rows, i), "|", 1);
    expand_row(g, json_array_get(rows, i), depth);
  }
}

/* A dash for nothing, a number, a sum of constants, or text. */
static void write_cell(generator *g, const char *cell, size_t length) {
  if (length == 1 && *cell == '-') {
    fputc('0', g->out);
  } else if (strspn(cell, "0123456789") >= length) {
    fprintf(g->out, "%.*s", (int)length, cell);
  } else if (strspn(cell, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+ ") >= length &&
             memchr(cell, '_', length)) {
    for (size_t i = 0; i < length; i++)
      fprintf(g->out, "%s%c", isupper(cell[i]) && (!i || cell[i - 1] == ' ') ? "HD_" : "", cell[i]);
  } else {
    size_t quote = length > 1 && *cell == '"' && cell[length - 1] == '"';
    write_string(g, cell + quote, length - 2 * quote);
  }
}

static void write_row(generator *g, const json_t *row) {
  fputs(" \\\n  {", g->out);
  write_string(g, g->pattern, g->length);
  const char *at = strstr(field(row, "text"), ARROW);
  for (size_t skip = strlen(ARROW); at; skip = strlen(SEPARATOR)) {
    const char *cell = at + skip;
    at = strstr(cell, SEPARATOR);
    fputs(", ", g->out);
    write_cell(g, cell, at ? (size_t)(at - cell) : strlen(cell));
  }
  fputs("},", g->out);
}

static void define(generator *g, const char *prefix, const char *name) {
  fprintf(g->out, "\n#define %s", prefix);
  for (; *name; name++) fputc(isalnum((unsigned char)*name) ? toupper(*name) : '_', g->out);
  fputc(' ', g->out);
}

static void write_list(generator *g, const char *name, const json_t *rows) {
  g->pattern[g->length = 0] = '\0';
  expand_list(g, rows, 0);
  define(g, "WORDS_", name);
  write_string(g, g->pattern, g->length);
  define(g, "FIRST_LETTERS_", name);
  if (!g->failed) fprintf(g->out, "%luU", (unsigned long)hd_first_letters(g->pattern));
}

static void write_table(generator *g, const char *name, const json_t *rows) {
  for (int pass = 0; pass < 2; pass++) {
    define(g, pass ? "FIRST_LETTERS_" : "ROWS_", name);
    for (size_t i = 0; i < json_array_size(rows) && !g->failed; i++) {
      g->pattern[g->length = 0] = '\0';
      expand_row(g, json_array_get(rows, i), 0);
      if (pass)
        fprintf(g->out, "%luU, ", (unsigned long)hd_first_letters(g->pattern));
      else
        write_row(g, json_array_get(rows, i));
    }
  }
}

static const char *scalar(const yaml_node_t *node) {
  return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

/* Of a mapping, or of the first item of a list; NULL if it has none. */
static yaml_node_t *value_at(yaml_document_t *document, yaml_node_t *node, const char *key) {
  if (node && node->type == YAML_SEQUENCE_NODE)
    node = yaml_document_get_node(document, *node->data.sequence.items.start);
  if (!node || node->type != YAML_MAPPING_NODE) return NULL;
  for (yaml_node_pair_t *p = node->data.mapping.pairs.start; p < node->data.mapping.pairs.top; p++)
    if (!strcmp(scalar(yaml_document_get_node(document, p->key)), key))
      return yaml_document_get_node(document, p->value);
  return NULL;
}

/* Adds the table "spell levels", with a row for each fifth-edition spell of the catalogue. */
static bool read_spells(generator *g, const char *path) {
  yaml_parser_t parser;
  yaml_document_t document;
  FILE *in = fopen(path, "r");
  if (!in) return false;
  bool parsed = yaml_parser_initialize(&parser);
  if (parsed) yaml_parser_set_input_file(&parser, in);
  parsed = parsed && yaml_parser_load(&parser, &document);
  yaml_parser_delete(&parser);
  fclose(in);
  if (!parsed) return false;
  json_t *rows = json_array();
  yaml_node_t *all = value_at(&document, yaml_document_get_root_node(&document), "5e");
  for (yaml_node_pair_t *p = all ? all->data.mapping.pairs.start : NULL;
       all && p < all->data.mapping.pairs.top; p++) {
    yaml_node_t *spell = yaml_document_get_node(&document, p->value);
    json_t *text = json_sprintf("%s" ARROW "%s", scalar(yaml_document_get_node(&document, p->key)),
                                scalar(value_at(&document, spell, "spell_level")));
    json_array_append_new(rows, json_pack("{s:o,s:s}", "text", text, "place", path));
  }
  yaml_document_delete(&document);
  return !json_object_set_new(g->sections, "spell levels", rows) && all;
}

int main(int argc, char **argv) {
  generator g = {json_object()};
  g.failed = argc < 3 || !read_spells(&g, argv[2]);
  for (int i = 3; i < argc; i++) read_file(&g, argv[i]);
  g.out = g.failed ? NULL : fopen(argv[1], "w");
  if (g.out) {
    const char *name = NULL;
    json_t *rows = NULL;
    fputs("/* Generated from data/import/ by tools/phrases.c. */\n", g.out);
    json_object_foreach(g.sections, name, rows) {
      (is_table(rows) ? write_table : write_list)(&g, name, rows);
    }
    fputc('\n', g.out);
    g.failed |= fclose(g.out) != 0;
    if (g.failed) remove(argv[1]);
  }
  if (g.failed || !g.out) fputs("phrases: cannot write the header\n", stderr);
  json_decref(g.sections);
  return g.failed || !g.out;
}
