/* What the tests share. Every random test has a fixed seed. */
#ifndef HD_TESTS_SUPPORT_H
#define HD_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "hitdice.h"

#include "base/random.h"
#include "base/text.h"
#include "drivers/result.h"

#include <jansson.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN_TESTS(...)                                                                             \
  int main(void) {                                                                                 \
    const struct CMUnitTest tests[] = {__VA_ARGS__};                                               \
    return cmocka_run_group_tests(tests, NULL, NULL);                                              \
  }
#define T(name) cmocka_unit_test_teardown(name, tidy_up)

/* Frees all that the helpers below have returned. */
int tidy_up(void **state);
hd_arena *test_arena(void);
HD_PRINTF(1, 2) const char *text_of(const char *format, ...);

/* Ends the test. Unlike cmocka's own, the analyser knows that. */
HD_PRINTF(1, 2) _Noreturn void give_up(const char *format, ...);

void check_near(double got, double want, double within, const char *what, int line);
#define assert_near(got, want, within) check_near(got, want, within, #got, __LINE__)
#define assert_close(got, want) assert_near(got, want, 1e-11 * __builtin_fabs((double)(want)))
void assert_contains(const char *text, const char *part);

const hd_dice *dice_of(const char *text);
const hd_dist *dist_of(const char *text);

/* The file is called f.yaml. `change` may be NULL, or several joined by semicolons. */
const hd_encounter *encounter_of(const char *text, const char *change);
const hd_encounter *travellers_of(const char *journey, const char *change);
const hd_encounter *encounter_of_bytes(const char *name, const void *bytes, size_t size);

/* The message with which reading or fighting is refused. */
const char *refusal_of(const char *text, const char *change);

/* The assumptions and warnings, joined. */
const char *notes_of(const hd_encounter *encounter);

const hd_result *keep_result(hd_result *result, const hd_error *error);
const hd_result *sampled(const hd_encounter *encounter, uint64_t trials);

const hd_result *solved(const hd_encounter *encounter);

/* NULL for the larger encounters, which would make the tests slow. */
const hd_result *solved_if_quick(const hd_encounter *encounter);

/* Samples the same encounter, and compares every figure. `text` is for the message. */
void assert_sim_agrees(const hd_result *exact, uint64_t trials, const char *text);

/* Five standard errors of a share. */
double sampling_error(double chance, uint64_t trials);

/* One of some choices that | separates; and one from each of several such groups, joined. */
const char *pick(hd_random *random, const char *choices);
const char *picks(hd_random *random, const char *const *groups);
#define PICKS(random, ...) picks(random, (const char *const[]){__VA_ARGS__, NULL})

/* Changes that give the encounter of that seed rules as data, and perhaps a rate. */
const char *random_rules(uint64_t seed);

/* A small encounter with random creatures and switches. `mirrored` lists its sides backwards. */
const char *random_encounter(uint64_t seed, bool mirrored);

/* Changes that put the encounter of that seed on a field, or under segments. */
const char *random_field(uint64_t seed);

typedef struct {
  int status;
  const char *out, *err;
} outcome;

/* Runs a shell command in which `hitdice` is the program under test and $T an empty folder. One
 * that is only hitdice and its arguments runs in this process. */
outcome shell(const char *command, const char *input);

/* What a command prints, which must succeed; and that as JSON. */
const char *output_of(const char *command, const char *input);
json_t *json_of(const char *text);

/* By a path such as "sides.0.win". */
json_t *json_at(json_t *json, const char *path);
double number_at(json_t *json, const char *path);
const char *string_at(json_t *json, const char *path);

/* The lines of JSON that a command prints, as one list. */
json_t *replies_of(const char *command, const char *script);

const char *file_text(const char *path);

#endif
