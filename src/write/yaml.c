/* A field to a line, down to attacks and actions, each of which is a record in braces. */
#include "write/yaml.h"

#include "base/words.h"
#include "report/output/format.h"
#include "report/output/json.h"
#include "write/stat_block.h"

#include <string.h>

enum { LINE_WIDTH = 100 };

/* Bare if that is safe, and otherwise quoted as in JSON, which YAML reads too. */
static void add_string(hd_text *text, const char *value) {
  bool bare = (hd_is_letter(*value) || hd_is_digit(*value)) && !hd_is_key(value, "null");
  for (const char *at = value; *at; at++)
    bare &= hd_is_letter(*at) || hd_is_digit(*at) || strchr(" +-/_.%<>=", *at);
  if (bare)
    hd_text_add(text, value);
  else
    hd_json_string(&(hd_json){text}, NULL, value);
}

static void add_flow(hd_text *text, json_t *value);

/* With an indent, a long record goes on in further lines. */
static void add_record(hd_text *text, json_t *record, int indent) {
  const char *key = NULL;
  json_t *item = NULL;
  hd_text pair = {0};
  size_t column = (size_t)indent;
  bool first = true;
  hd_text_add(text, "{");
  json_object_foreach(record, key, item) {
    add_string(&pair, key);
    hd_text_add(&pair, ": ");
    add_flow(&pair, item);
    bool breaks = indent && !first && column + pair.length + 3 > LINE_WIDTH;
    if (breaks) column = (size_t)indent;
    hd_text_printf(text, "%s%*s%s",
                   first    ? ""
                   : breaks ? ",\n"
                            : ", ",
                   breaks ? indent : 0, "", hd_text_string(&pair));
    column += pair.length + 2;
    text->failed |= pair.failed;
    hd_text_clear(&pair);
    first = false;
  }
  hd_text_add(text, "}");
  hd_text_free(&pair);
}

static void add_flow(hd_text *text, json_t *value) {
  if (json_is_object(value)) {
    add_record(text, value, 0);
  } else if (json_is_array(value)) {
    hd_text_add(text, "[");
    for (size_t i = 0; i < json_array_size(value); i++) {
      hd_text_add(text, i ? ", " : "");
      add_flow(text, json_array_get(value, i));
    }
    hd_text_add(text, "]");
  } else if (json_is_string(value)) {
    add_string(text, json_string_value(value));
  } else if (json_is_number(value)) {
    hd_text_add(text, hd_full_precision(json_number_value(value)).text);
  } else {
    hd_text_add(text, json_is_true(value) ? "yes" : "no");
  }
}

static bool lists_records(const json_t *list) {
  for (size_t i = 0; i < json_array_size(list); i++)
    if (json_is_object(json_array_get(list, i))) return true;
  return false;
}

static void add_creature(hd_text *text, json_t *stats, int indent) {
  const char *key = NULL, *lead = "- ";
  json_t *value = NULL;
  json_object_foreach(stats, key, value) {
    hd_text_printf(text, "%*s%s%s:", indent, "", lead, key);
    lead = "  ";
    bool block = lists_records(value);
    for (size_t i = 0; i < (block ? json_array_size(value) : 1); i++) {
      json_t *item = block ? json_array_get(value, i) : value;
      hd_text_printf(text, "%s%*s", block ? "\n" : "", block ? indent + 6 : 1, block ? "- " : "");
      if (block && json_is_object(item))
        add_record(text, item, indent + 7);
      else
        add_flow(text, item);
    }
    hd_text_add(text, "\n");
  }
}

void hd_yaml_stats(hd_text *text, json_t *stats) { add_creature(text, stats, 0); }

void hd_yaml_creature(hd_text *text, const hd_encounter *encounter, const hd_creature *creature) {
  json_t *stats = hd_whole_stats(encounter, creature);
  text->failed |= !stats;
  hd_text_printf(text, "# For %s rules.\n",
                 hd_preset_name((hd_preset)hd_rule_number(&encounter->rules, HD_RULE_PRESET)));
  add_creature(text, stats, 0);
  json_decref(stats);
}

/* A block has no escapes, so it cannot hold what YAML takes for a line's end or refuses. */
static bool fits_a_block(const hd_board *board) {
  for (int32_t i = 1; i < board->terrain_count; i++) {
    const char *text = board->terrains[i].symbol.text;
    int32_t symbol = hd_next_character(&text);
    if (hd_is_control(symbol) || symbol == 0x2028 || symbol == 0x2029 || symbol == 0xfeff ||
        symbol == 0xfffe || symbol == 0xffff)
      return false;
  }
  return true;
}

static void add_drawing(hd_text *text, const hd_board *board, json_t *rows) {
  if (!fits_a_block(board)) {
    add_flow(text, rows);
    return;
  }
  /* YAML would take the block's indent from its first row. */
  hd_text_add(text, board->first_row_in ? "|2" : "|");
  for (size_t i = 0; i < json_array_size(rows); i++)
    for (const char *at = json_string_value(json_array_get(rows, i)); *at; at += *at == '\n') {
      int length = (int)strcspn(at, "\n");
      hd_text_printf(text, "\n  %.*s", length, at);
      at += length;
    }
}

static void add_legend(hd_text *text, json_t *legend) {
  const char *symbol = NULL;
  json_t *terrain = NULL;
  json_object_foreach(legend, symbol, terrain) {
    hd_text_add(text, "\n  ");
    add_string(text, symbol);
    hd_text_add(text, ": ");
    add_flow(text, terrain);
  }
}

/* All that stands above the sides. */
static void add_head(hd_text *text, const hd_board *board, json_t *stats) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(stats, key, value) {
    if (!strcmp(key, "sides")) continue;
    bool legend = !strcmp(key, "legend");
    hd_text_printf(text, "%s:%s", key, legend ? "" : " ");
    if (legend)
      add_legend(text, value);
    else if (!strcmp(key, "map"))
      add_drawing(text, board, value);
    else
      add_flow(text, value);
    hd_text_add(text, "\n");
  }
}

void hd_yaml_encounter(hd_text *text, const hd_encounter *encounter) {
  json_t *stats = hd_encounter_stats(encounter), *side = NULL;
  text->failed |= !stats;
  add_head(text, &encounter->ground.board, stats);
  hd_text_add(text, "sides:\n");
  const char *name = NULL;
  json_object_foreach(json_object_get(stats, "sides"), name, side) {
    hd_text_add(text, "  ");
    add_string(text, name);
    hd_text_add(text, ":\n");
    json_t *list = json_is_array(side) ? side : json_object_get(side, "creatures");
    if (list != side)
      hd_text_printf(text, "    surprised: %s\n    creatures:\n",
                     hd_full_precision(json_number_value(json_object_get(side, "surprised"))).text);
    for (size_t i = 0; i < json_array_size(list); i++)
      add_creature(text, json_array_get(list, i), list == side ? 4 : 6);
  }
  json_decref(stats);
}
