/* Merges the templates of the phrases that fit into one record. They are written as the fields of
 * actions.txt are, with some more blanks for the creature's own figures. */
#include "import/fifth/actions/clauses.h"

#include "base/words.h"

enum { USUAL_SPEED = 30, FEET_TO_A_DIE = 10 }; /* of a fall */

static int32_t speed_of(const json_t *stats) {
  json_int_t walks = json_integer_value(json_object_get(stats, "speed")),
             flies = json_integer_value(json_object_get(stats, "fly"));
  json_int_t best = walks > flies ? walks : flies;
  return best >= 2 * (json_int_t)FEET_TO_A_DIE ? (int32_t)best : USUAL_SPEED;
}

static const char *with_own_figures(hd_parsed_actions *actions, const char *template) {
  int32_t speed = speed_of(actions->stats);
  hd_text out = {0};
  hd_text_add(&out, "{");
  for (const char *at = template; *at;)
    if (hd_take_word(&at, "$stealth"))
      hd_text_printf(&out, "%d", hd_fifth_stealth(actions->fifth));
    else if (hd_take_word(&at, "$speed"))
      hd_text_printf(&out, "%d", speed);
    else if (hd_take_word(&at, "$half"))
      hd_text_printf(&out, "%d", speed / 2);
    else if (hd_take_word(&at, "$fall"))
      hd_text_printf(&out, "%dd6", speed / 2 / FEET_TO_A_DIE);
    else
      hd_text_add_bytes(&out, at++, 1);
  hd_text_add(&out, "}");
  return hd_keep_text(actions->import, &out);
}

/* Records and lists add to what is there, and anything else replaces it. */
static void merge(hd_import *import, json_t *record, json_t *more) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(more, key, value) {
    json_t *before = json_object_get(record, key);
    if (json_is_object(before))
      merge(import, before, value);
    else if (json_is_array(before))
      import->failed |= json_array_extend(before, value) != 0;
    else
      hd_set(import, record, key, json_incref(value));
  }
}

/* No distance, bonus or amount of a template may be 0 or less. */
static bool has_usable_figures(hd_import *import, const hd_match *found) {
  for (int i = 0; i < found->number_count; i++)
    if (found->numbers[i] < 1) return false;
  return !found->amount || hd_prose_mean(hd_matched_amount(import, found)) >= 1;
}

bool hd_take_row(hd_clauses *c, const hd_template_row *rows, size_t count, hd_prose *at) {
  hd_import *import = c->actions->import;
  for (const hd_template_row *row = rows; row < rows + count; row++) {
    hd_phrase_fields fields = {0};
    if (!hd_prose_at(*at, row->pattern, &fields.found) || fields.found.end == *at ||
        !has_usable_figures(import, &fields.found))
      continue;
    *at = fields.found.end;
    fields.text = row->template ? with_own_figures(c->actions, row->template) : "";
    json_t *more = *fields.text ? hd_fields_record(import, c->action, &fields) : NULL;
    merge(import, c->said, more);
    json_decref(more);
    return true;
  }
  return false;
}
