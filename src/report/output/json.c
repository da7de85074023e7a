#include "report/output/json.h"

#include "base/words.h"
#include "report/output/format.h"

#include <inttypes.h>
#include <math.h>

static void add_quoted(hd_text *text, const char *string) {
  hd_text_add(text, "\"");
  while (*string) {
    int32_t c = hd_next_character(&string);
    if (c == '"' || c == '\\')
      hd_text_printf(text, "\\%c", (char)c);
    else if (hd_is_control(c))
      hd_text_printf(text, "\\u%04x", (unsigned)c);
    else
      hd_text_add_character(text, c);
  }
  hd_text_add(text, "\"");
}

static void begin_value(hd_json *json, const char *key) {
  if (json->follows) hd_text_add(json->text, ", ");
  json->follows = true;
  if (!key) return;
  add_quoted(json->text, key);
  hd_text_add(json->text, ": ");
}

static void add_literal(hd_json *json, const char *key, const char *literal) {
  begin_value(json, key);
  hd_text_add(json->text, literal);
}

void hd_json_open(hd_json *json, const char *key, const char *bracket) {
  add_literal(json, key, bracket);
  json->follows = false;
}

void hd_json_close(hd_json *json, const char *bracket) {
  hd_text_add(json->text, bracket);
  json->follows = true;
}

void hd_json_string(hd_json *json, const char *key, const char *string) {
  add_literal(json, key, string ? "" : "null");
  if (string) add_quoted(json->text, string);
}

void hd_json_number(hd_json *json, const char *key, double number) {
  add_literal(json, key, isfinite(number) ? hd_full_precision(number).text : "null");
}

void hd_json_whole(hd_json *json, const char *key, int64_t number) {
  add_literal(json, key, hd_whole_number(number).text);
}

void hd_json_unsigned(hd_json *json, const char *key, uint64_t number) {
  begin_value(json, key);
  hd_text_printf(json->text, "%" PRIu64, number);
}

void hd_json_flag(hd_json *json, const char *key, bool flag) {
  add_literal(json, key, flag ? "true" : "false");
}

void hd_json_null(hd_json *json, const char *key) { add_literal(json, key, "null"); }

void hd_json_raw(hd_json *json, const char *key, const char *value) {
  add_literal(json, key, value);
}

void hd_json_open_named(hd_json *json, const char *key, const char *name) {
  hd_json_open(json, key, "{");
  hd_json_string(json, "name", name);
}

bool hd_json_open_if(hd_json *json, const char *key, bool present) {
  add_literal(json, key, present ? "{" : "null");
  json->follows = !present;
  return present;
}

void hd_json_numbers(hd_json *json, const char *key, const double *numbers, int32_t count) {
  hd_json_open(json, key, "[");
  for (int32_t i = 0; i < count; i++) hd_json_number(json, NULL, numbers[i]);
  hd_json_close(json, "]");
}

void hd_json_words(hd_json *json, const char *key, const hd_string_list *words) {
  hd_json_open(json, key, "[");
  for (; words; words = words->next) hd_json_string(json, NULL, words->text);
  hd_json_close(json, "]");
}

void hd_json_interval(hd_json *json, const char *key, hd_interval interval) {
  hd_json_numbers(json, key, (const double[]){interval.low, interval.high}, 2);
}

void hd_json_summary(hd_json *json, const hd_dist *dist) {
  hd_json_number(json, "min", dist->min);
  hd_json_number(json, "max", dist->max);
  hd_json_number(json, "mean", hd_dist_mean(dist));
  hd_json_number(json, "sd", hd_dist_sd(dist));
  hd_json_whole(json, "median", hd_dist_percentile(dist, 0.5));
  if (dist->cut > 0) hd_json_number(json, "cut_off", dist->cut);
}

void hd_json_pmf(hd_json *json, const char *key, const hd_dist *dist) {
  hd_json_open(json, key, "{");
  for (size_t i = 0; i < dist->count; i++) {
    hd_text_add(json->text, i ? ", \"" : "\"");
    hd_text_add(json->text, hd_whole_number(dist->values[i]).text);
    hd_text_add(json->text, "\": ");
    hd_text_add(json->text, hd_fifteen_digits(dist->chances[i]).text);
  }
  hd_json_close(json, "}");
}

void hd_json_dist(hd_json *json, const char *key, const hd_dist *dist) {
  if (!hd_json_open_if(json, key, dist)) return;
  hd_json_summary(json, dist);
  hd_json_pmf(json, "pmf", dist);
  hd_json_close(json, "}");
}
