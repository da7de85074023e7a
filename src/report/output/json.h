/* Writes JSON as it goes, on one line. Jansson would need the whole tree in memory first, cannot
 * hold a 64-bit seed, and prints 0.1 with 17 digits.
 *
 * `key` is NULL inside an array and at the top. */
#ifndef HD_REPORT_OUTPUT_JSON_H
#define HD_REPORT_OUTPUT_JSON_H

#include "base/text.h"
#include "dice/dist.h"
#include "drivers/result.h"

typedef struct {
  hd_text *text;
  bool follows; /* a value has been written, so the next needs a comma */
} hd_json;

/* `bracket` is "{" or "[", and then "}" or "]". */
void hd_json_open(hd_json *json, const char *key, const char *bracket);
void hd_json_close(hd_json *json, const char *bracket);

/* Opens an object whose first member is "name". */
void hd_json_open_named(hd_json *json, const char *key, const char *name);

/* Opens an object if it is `present`, and otherwise writes null. Returns `present`. */
bool hd_json_open_if(hd_json *json, const char *key, bool present);

/* NULL, and a number that is not finite, are written as null. */
void hd_json_string(hd_json *json, const char *key, const char *string);
void hd_json_number(hd_json *json, const char *key, double number);
void hd_json_whole(hd_json *json, const char *key, int64_t number);
void hd_json_unsigned(hd_json *json, const char *key, uint64_t number);
void hd_json_flag(hd_json *json, const char *key, bool flag);
void hd_json_null(hd_json *json, const char *key);

/* A value that is JSON already. */
void hd_json_raw(hd_json *json, const char *key, const char *value);

void hd_json_numbers(hd_json *json, const char *key, const double *numbers, int32_t count);
void hd_json_words(hd_json *json, const char *key, const hd_string_list *words);

/* As [low, high]. */
void hd_json_interval(hd_json *json, const char *key, hd_interval interval);

/* The members of a distribution, into an object that is open. */
void hd_json_summary(hd_json *json, const hd_dist *dist);
void hd_json_pmf(hd_json *json, const char *key, const hd_dist *dist);

/* A whole distribution, or null. */
void hd_json_dist(hd_json *json, const char *key, const hd_dist *dist);

#endif
