#include "support/support.h"

#include "base/words.h"
#include "read/resolve.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct kept {
  struct kept *next;
  hd_encounter *encounter;
  hd_result *result;
  json_t *json;
} kept;

static hd_arena arena;
static kept *all_kept;
static hd_error error;

hd_arena *test_arena(void) { return &arena; }

static void keep(kept item) {
  item.next = all_kept;
  all_kept = HD_NEW(&arena, kept, 1, &error);
  *all_kept = item;
}

int tidy_up(void **state) {
  (void)state;
  for (; all_kept; all_kept = all_kept->next) {
    hd_result_free(all_kept->result);
    hd_encounter_free(all_kept->encounter);
    json_decref(all_kept->json);
  }
  hd_arena_free(&arena);
  return 0;
}

const char *text_of(const char *format, ...) {
  hd_text text = {0};
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(&text, format, arguments);
  va_end(arguments);
  return hd_text_keep(&text, &arena, &error);
}

void give_up(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  fail();
  abort();
}

void check_near(double got, double want, double within, const char *what, int line) {
  if (got != want && !(fabs(got - want) <= within))
    give_up("line %d: %s is %.17g, not %.17g within %g", line, what, got, want, within);
}

void assert_contains(const char *text, const char *part) {
  if (!strstr(text, part)) give_up("no \"%s\" in:\n%s", part, text);
}

const hd_dice *dice_of(const char *text) {
  const hd_dice *dice = hd_dice_parse(&arena, text, HD_NOWHERE, &error);
  if (!dice) give_up("%s: %s", text, error.message);
  return dice;
}

const hd_dist *dist_of(const char *text) {
  const hd_dist *dist = hd_dice_dist(&arena, dice_of(text), &error);
  if (!dist) give_up("%s: %s", text, error.message);
  return dist;
}

static hd_encounter *try_reading(hd_wanted wanted, const char *name, const void *bytes, size_t size,
                                 const char *change) {
  const char *changes[32] = {0};
  for (int i = 0; change && *change; i++, change += *change == ';') {
    changes[i] = hd_trimmed(&arena, change, strcspn(change, ";"), &error);
    change += strcspn(change, ";");
  }
  hd_encounter *encounter =
      hd_encounter_of_bytes(&(hd_reading){name, changes, .wanted = wanted}, bytes, size, &error);
  keep((kept){.encounter = encounter});
  return encounter;
}

const hd_encounter *encounter_of(const char *text, const char *change) {
  const hd_encounter *encounter = try_reading(HD_A_FIGHT, "f.yaml", text, strlen(text), change);
  if (!encounter) give_up("%s\n%s", text, error.message);
  return encounter;
}

const hd_encounter *travellers_of(const char *text, const char *change) {
  const hd_encounter *party = try_reading(HD_A_JOURNEY, "f.yaml", text, strlen(text), change);
  if (!party) give_up("%s\n%s", text, error.message);
  return party;
}

const hd_encounter *encounter_of_bytes(const char *name, const void *bytes, size_t size) {
  const hd_encounter *encounter = try_reading(HD_A_FIGHT, name, bytes, size, NULL);
  if (!encounter) give_up("%s", error.message);
  return encounter;
}

const char *refusal_of(const char *text, const char *change) {
  const hd_encounter *encounter = try_reading(HD_A_FIGHT, "f.yaml", text, strlen(text), change);
  hd_result *result = encounter ? hd_simulate(encounter, 1, 1, 1, &error) : NULL;
  keep((kept){.result = result});
  if (result) give_up("not refused: %s", text);
  assert_in_range(error.status, HD_BAD_INPUT, HD_LIMIT);
  return text_of("%s", error.message);
}

const char *notes_of(const hd_encounter *encounter) {
  const char *all = "";
  for (const hd_note *note = encounter->notes; note; note = note->next)
    all = text_of("%s%s%s\n", all, note->warning ? "warning: " : "", note->text);
  return all;
}

const hd_result *keep_result(hd_result *result, const hd_error *cause) {
  if (!result) give_up("%s", cause->message);
  keep((kept){.result = result});
  return result;
}

const hd_result *sampled(const hd_encounter *encounter, uint64_t trials) {
  return keep_result(hd_simulate(encounter, trials, 1, 1, &error), &error);
}

const hd_result *solved(const hd_encounter *encounter) {
  return keep_result(hd_odds(encounter, &error), &error);
}

double sampling_error(double chance, uint64_t trials) {
  if (chance <= 0 || chance >= 1) return 0;
  return 5 * sqrt(chance * (1 - chance) / (double)trials) + 5 / (double)trials;
}

json_t *json_of(const char *text) {
  json_error_t fault;
  json_t *json = json_loads(text, JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &fault);
  if (!json) give_up("%s in: %s", fault.text, text);
  keep((kept){.json = json});
  return json;
}

json_t *json_at(json_t *json, const char *path) {
  for (const char *at = path; *at; at += *at == '.') {
    const char *part = text_of("%.*s", (int)strcspn(at, "."), at);
    json = json_is_array(json) ? json_array_get(json, strtoul(part, NULL, 10))
                               : json_object_get(json, part);
    if (!json) give_up("no %s in the JSON", path);
    at += strlen(part);
  }
  return json;
}

const char *string_at(json_t *json, const char *path) {
  return json_string_value(json_at(json, path));
}

double number_at(json_t *json, const char *path) {
  if (!json_is_number(json_at(json, path))) give_up("%s is not a number", path);
  return json_number_value(json_at(json, path));
}
