/* The templates of a table of phrases, which are written in YAML's flow style:
 *
 *   fields = key ":" value {"," key ":" value}
 *   value  = "{" fields "}" | "[" value {"," value} "]" | scalar
 *
 * They are never a user's text. What a user wrote enters only inside a scalar, by a $. */
#include "import/fifth/actions/clauses.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_SPEED = 30, SHORTEST_MOVE = 5 };

typedef struct {
  hd_clauses *c;
  const hd_match *found;
  const char *at;
} filler;

static int32_t speed_of(const json_t *stats) {
  json_int_t walks = json_integer_value(json_object_get(stats, "speed")),
             flies = json_integer_value(json_object_get(stats, "fly"));
  json_int_t best = walks > flies ? walks : flies;
  return best >= 2 * (json_int_t)SHORTEST_MOVE ? (int32_t)best : USUAL_SPEED;
}

/* Moves past the name after a $. */
static const char *take_variable(filler *t) {
  hd_parsed_actions *actions = t->c->actions;
  hd_import *import = actions->import;
  if (hd_take_word(&t->at, "dice")) return hd_matched_amount(import, t->found);
  if (hd_take_word(&t->at, "type")) return t->found->type;
  if (hd_take_word(&t->at, "ability")) return t->found->ability;
  if (hd_take_word(&t->at, "name")) return t->c->action->name;
  int32_t number = hd_take_word(&t->at, "stealth") ? hd_fifth_stealth(actions->fifth)
                   : hd_take_word(&t->at, "speed") ? speed_of(actions->stats)
                   : hd_take_word(&t->at, "half")  ? speed_of(actions->stats) / 2
                                                   : t->found->numbers[*t->at++ - '1'];
  return hd_sprintf(import, "%d", number);
}

static json_t *take_scalar(filler *t) {
  hd_import *import = t->c->actions->import;
  const char *text = "";
  bool is_a_name = !strncmp(t->at, "$name", strlen("$name"));
  while (*t->at && !strchr(",]}", *t->at)) {
    int plain = (int)strcspn(t->at, "$,]}");
    text = hd_sprintf(import, "%s%.*s", text, plain, t->at);
    t->at += plain;
    if (hd_take_word(&t->at, "$")) text = hd_sprintf(import, "%s%s", text, take_variable(t));
  }
  if (is_a_name) return json_string(text);
  if (!strcmp(text, "yes")) return json_true();
  return hd_equals(text, "[-]{number}") ? json_integer(strtol(text, NULL, 10)) : json_string(text);
}

static void take_fields(filler *t, json_t *record);

/* A record or a list adds to `before`, and a scalar replaces it. */
static json_t *take_value(filler *t, json_t *before) {
  t->at = hd_skip_space(t->at);
  if (*t->at != '{' && *t->at != '[') return take_scalar(t);
  bool is_a_record = *t->at++ == '{';
  json_t *value = before ? json_incref(before) : is_a_record ? json_object() : json_array();
  if (is_a_record) take_fields(t, value);
  for (bool more = !is_a_record; more; more = hd_take_word(&t->at, ","))
    t->c->actions->import->failed |= json_array_append_new(value, take_value(t, NULL)) != 0;
  assert(*t->at == (is_a_record ? '}' : ']'));
  t->at++;
  return value;
}

static void take_fields(filler *t, json_t *record) {
  hd_import *import = t->c->actions->import;
  do {
    const char *start = hd_skip_space(t->at);
    size_t length = strcspn(start, ":");
    assert(start[length] == ':');
    const char *key = hd_sprintf(import, "%.*s", (int)length, start);
    t->at = start + length + 1;
    hd_set(import, record, key, take_value(t, json_object_get(record, key)));
  } while (hd_take_word(&t->at, ","));
}

/* No distance, bonus or amount of a template may be 0 or less. */
static bool has_usable_figures(hd_import *import, const hd_match *found) {
  for (int i = 0; i < found->number_count; i++)
    if (found->numbers[i] < 1) return false;
  return !found->amount || hd_prose_mean(hd_matched_amount(import, found)) >= 1;
}

bool hd_take_row(hd_clauses *c, const hd_template_row *rows, size_t count, hd_prose *at) {
  for (const hd_template_row *row = rows; row < rows + count; row++) {
    hd_match found;
    if (!hd_prose_at(*at, row->pattern, &found) || found.end == *at ||
        !has_usable_figures(c->actions->import, &found))
      continue;
    if (row->template) take_fields(&(filler){c, &found, row->template}, c->said);
    *at = found.end;
    return true;
  }
  return false;
}
