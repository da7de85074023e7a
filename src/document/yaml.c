/* YAML into nodes, through libyaml's events, so that depth and aliases can be bounded. */
#include "document/node.h"

#include "base/map.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

typedef struct {
  yaml_parser_t parser;
  yaml_event_t event;
  const hd_source *source;
  hd_arena *arena;
  hd_error *error;
  hd_map anchors;
  const hd_node **stack; /* the items of every collection that is still open */
  const char *cursor;    /* at character `passed` of the text */
  size_t passed, stacked, capacity, weight;
} reader;

static hd_place place_of(const reader *r, yaml_mark_t mark) {
  return (hd_place){r->source, r->source->lines_before + (int)mark.line + 1, (int)mark.column + 1};
}

static const char *line_at(const char *text, size_t line) {
  for (; line && strchr(text, '\n'); line--) text = strchr(text, '\n') + 1;
  return text;
}

/* libyaml names what its grammar lacked; this names what the user most likely did. */
static const char *advice(const yaml_parser_t *parser, const char *line) {
  const char *context = parser->context ? parser->context : "";
  if (strspn(line, " \t") > strspn(line, " ")) return "indent with spaces, not with a tab";
  if (strstr(context, "quoted scalar"))
    return "a quotation mark is not closed, or \\ needs doubling";
  if (strstr(context, "flow"))
    return "inside { } or [ ], part items with commas, close the bracket, and put quotes around "
           "a value that has brackets, as in ac: \"5 [14]\"";
  if (strstr(parser->problem, "mapping values"))
    return "check the indentation, and put quotes around text that has a colon in it";
  if (strstr(context, "simple key")) return "a key needs a colon and a space after it";
  if (strstr(context, "block")) return "check that items of one list or record start in one column";
  return "put quotes around a value that starts with a symbol";
}

static bool fail_syntax(const reader *r) {
  const yaml_parser_t *parser = &r->parser;
  const char *text = r->source->text;
  if (parser->error == YAML_MEMORY_ERROR || !parser->problem) return HD_FAIL_MEMORY(r->error);
  if (parser->error == YAML_READER_ERROR)
    return HD_FAIL(r->error,
                   hd_place_after((hd_place){r->source, 1, 1}, text, parser->problem_offset),
                   "%s; delete this one", parser->problem);
  /* What is left open is noticed later, but is better shown where it starts. */
  bool left_open = parser->context && (strstr(parser->context, "simple key") ||
                                       !*line_at(text, parser->problem_mark.line) ||
                                       strstr(parser->problem, "end of stream"));
  yaml_mark_t mark = left_open ? parser->context_mark : parser->problem_mark;
  const char *line = line_at(text, parser->problem_mark.line);
  if (strspn(line, " \t") > strspn(line, " ")) mark = parser->problem_mark;
  return HD_FAIL(r->error, place_of(r, mark), "not valid YAML: %s (%s)", advice(parser, line),
                 parser->problem);
}

static bool advance(reader *r) {
  yaml_event_delete(&r->event);
  return yaml_parser_parse(&r->parser, &r->event) || fail_syntax(r);
}

static bool push(reader *r, const hd_node *node) {
  const hd_node **stack = hd_grow(r->stack, &r->capacity, r->stacked + 1, sizeof(hd_node *));
  if (!stack) return HD_FAIL_MEMORY(r->error);
  r->stack = stack;
  stack[r->stacked++] = node;
  return true;
}

/* A word processor curls the quotation marks around a value, and YAML then takes them for text. */
static bool in_curly_quotes(const char *text, size_t length) {
  if (length < 6) return false;
  const char *end = text + length - 3;
  return (!strncmp(text, "“", 3) && !strcmp(end, "”") && !strstr(text + 3, "“")) ||
         (!strncmp(text, "‘", 3) && !strcmp(end, "’") && !strstr(text + 3, "‘"));
}

/* libyaml gives {stun} and {stun: } the same events. */
static bool follows_a_colon(reader *r) {
  for (; r->passed < r->event.start_mark.index && *r->cursor; r->passed++)
    hd_next_character(&r->cursor);
  const char *at = r->cursor;
  while (at > r->source->text && strchr(" \t\n", at[-1])) at--;
  return at > r->source->text && at[-1] == ':';
}

static bool has_a_stat(const char *text) {
  static const char *const stats[] = {"ac", "hd", "hp", "mv", "thac0"};
  for (const char *at = text; *at; at++)
    for (size_t i = 0; (at == text || !hd_is_letter(at[-1])) && i < sizeof stats / sizeof *stats;
         i++) {
      const char *rest = at;
      if (hd_take_word(&rest, stats[i]) && (*rest == ' ' || hd_is_digit(*rest)) &&
          strchr("0123456789-+[", *hd_skip_space(rest)) && *hd_skip_space(rest))
        return true;
    }
  return false;
}

/* In an unquoted stat line, "#AT 1, D 1-6" is a comment, and the attacks would be lost unseen. */
static bool check_for_lost_stats(reader *r, const char *text) {
  if (!has_a_stat(text)) return true;
  for (; r->passed < r->event.end_mark.index && *r->cursor; r->passed++)
    hd_next_character(&r->cursor);
  const char *at = r->cursor + strspn(r->cursor, ", \t\n"), *rest = at;
  bool lost = *at == '#' &&
              (hd_is_letter(at[1]) || hd_take_word(&rest, "# of ") || hd_take_word(&rest, "# at"));
  return !lost ||
         HD_FAIL(
             r->error,
             hd_place_after(place_of(r, r->event.end_mark), r->cursor, (size_t)(at - r->cursor)),
             "to YAML this # starts a comment, and the rest of the stat line would be lost; put "
             "quotes around the whole line");
}

static const hd_node *read_scalar(reader *r, hd_place at) {
  const char *text = (const char *)r->event.data.scalar.value;
  size_t length = r->event.data.scalar.length;
  if (strlen(text) != length) {
    hd_error_set(r->error, HD_BAD_INPUT, at, "text cannot hold the character \\0; delete it");
    return NULL;
  }
  if (r->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE) {
    at.column++;
  } else if (!check_for_lost_stats(r, text)) {
    return NULL;
  } else if (!strcmp(text, "~") || !strcmp(text, "null") || !strcmp(text, "NULL")) {
    length = 0;
  } else if (in_curly_quotes(text, length)) {
    text += 3;
    length -= 6;
    at.column++;
  }
  hd_node *node = hd_scalar(r->arena, text, length, at, r->error);
  if (node && r->event.start_mark.index == r->event.end_mark.index)
    node->bare = !follows_a_colon(r);
  return node;
}

static const hd_node *read_alias(reader *r, hd_place at, int depth) {
  const char *name = (const char *)r->event.data.alias.anchor;
  const hd_entry *entry = hd_map_find(&r->anchors, name, strlen(name));
  const hd_node *node = entry ? entry->constant : NULL;
  if (!node) {
    hd_error_set(r->error, HD_BAD_INPUT, at, "*%.40s needs a finished &%.40s earlier in the file",
                 name, name);
    return NULL;
  }
  r->weight += node->weight;
  return hd_check_nesting(depth + node->height, at, r->error) ? node : NULL;
}

static bool push_merged(reader *r, const hd_node *from) {
  if (from->kind != HD_MAPPING)
    return HD_FAIL(r->error, from->at, "<< takes a record to copy from, as in <<: *orc");
  for (size_t i = 0; i < from->count; i++)
    if (!push(r, from->items[i])) return false;
  return true;
}

/* Stacks a mapping's own pairs, or those that its `<<` keys bring, above its raw items. */
static bool push_pairs(reader *r, size_t first, size_t end, bool merged) {
  for (size_t i = first; i < end; i += 2) {
    const hd_node *key = r->stack[i], *value = r->stack[i + 1];
    if ((strcmp(key->text, "<<") == 0) != merged) continue;
    if (!merged && (!push(r, key) || !push(r, value))) return false;
    bool several = value->kind == HD_LIST;
    for (size_t j = 0; merged && j < (several ? value->count : 1); j++)
      if (!push_merged(r, several ? value->items[j] : value)) return false;
  }
  return true;
}

static const hd_node *read_node(reader *r, int depth);

static const hd_node *read_collection(reader *r, hd_place at, hd_node_kind kind, int depth) {
  hd_node *node = HD_NEW(r->arena, hd_node, 1, r->error);
  if (!node || !hd_check_nesting(depth + 1, at, r->error)) return NULL;
  *node = (hd_node){.kind = kind, .height = 1, .at = at, .text = "", .weight = 1};
  size_t base = r->stacked, first = base;
  for (;;) {
    if (!advance(r)) return NULL;
    if (r->event.type == YAML_SEQUENCE_END_EVENT || r->event.type == YAML_MAPPING_END_EVENT) break;
    const hd_node *item = read_node(r, depth + 1);
    if (!item || !push(r, item)) return NULL;
    node->weight += item->weight;
    if (item->height >= node->height) node->height = item->height + 1;
  }
  if (kind == HD_MAPPING) {
    first = r->stacked;
    if (!push_pairs(r, base, first, false)) return NULL;
    node->own_count = r->stacked - first;
    if (!push_pairs(r, base, first, true)) return NULL;
  }
  node->count = r->stacked - first;
  node->items = HD_NEW(r->arena, const hd_node *, node->count, r->error);
  if (!node->items) return NULL;
  for (size_t i = 0; i < node->count; i++) node->items[i] = r->stack[first + i];
  r->stacked = base;
  return node;
}

static const yaml_char_t *anchor_of(const yaml_event_t *event) {
  switch (event->type) {
  case YAML_SCALAR_EVENT: return event->data.scalar.anchor;
  case YAML_SEQUENCE_START_EVENT: return event->data.sequence_start.anchor;
  case YAML_MAPPING_START_EVENT: return event->data.mapping_start.anchor;
  default: return NULL;
  }
}

static const hd_node *read_node(reader *r, int depth) {
  hd_place at = place_of(r, r->event.start_mark);
  const char *name = (const char *)anchor_of(&r->event);
  hd_entry *anchor = name ? hd_map_entry(&r->anchors, name, strlen(name), r->error) : NULL;
  if (name && !anchor) return NULL;
  const hd_node *node = NULL;
  r->weight++;
  switch (r->event.type) {
  case YAML_ALIAS_EVENT: node = read_alias(r, at, depth); break;
  case YAML_SCALAR_EVENT: node = read_scalar(r, at); break;
  case YAML_SEQUENCE_START_EVENT: node = read_collection(r, at, HD_LIST, depth); break;
  default: node = read_collection(r, at, HD_MAPPING, depth); break;
  }
  if (anchor) anchor->constant = node;
  return node && hd_check_weight(r->weight, at, r->error) ? node : NULL;
}

/* The one document that is not empty. */
static const hd_node *read_stream(reader *r) {
  const hd_node *root = hd_scalar(r->arena, "", 0, (hd_place){r->source, 1, 1}, r->error);
  while (root && advance(r)) {
    if (r->event.type == YAML_STREAM_END_EVENT) return root;
    if (r->event.type != YAML_DOCUMENT_START_EVENT) continue;
    const hd_node *document = advance(r) ? read_node(r, 0) : NULL;
    if (document && document->kind != HD_EMPTY && root->kind != HD_EMPTY) {
      hd_error_set(r->error, HD_BAD_INPUT, document->at,
                   "a second document starts here; remove the --- above it, or give it a file of "
                   "its own");
      return NULL;
    }
    if (!document || document->kind != HD_EMPTY) root = document;
  }
  return NULL;
}

const hd_node *hd_yaml_read(hd_arena *arena, const hd_source *source, hd_error *error) {
  reader r = {.source = source,
              .arena = arena,
              .error = error,
              .anchors = {.arena = arena},
              .cursor = source->text};
  if (!yaml_parser_initialize(&r.parser)) {
    hd_error_memory(error);
    return NULL;
  }
  yaml_parser_set_input_string(&r.parser, (const yaml_char_t *)source->text, strlen(source->text));
  const hd_node *root = read_stream(&r);
  yaml_event_delete(&r.event);
  yaml_parser_delete(&r.parser);
  free(r.stack);
  return root;
}
