/* libhitdice: dice, and the odds of fights in tabletop role-playing games.
 *
 * The library never prints, exits or keeps mutable globals. Its objects do not change once made, so
 * threads may share them. A function that can fail returns NULL or false and fills in `error`.
 * Every hd_*_free accepts NULL. All text is UTF-8. */
#ifndef HITDICE_H
#define HITDICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library is built with all else hidden. */
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

const char *hd_version(void);

typedef enum {
  HD_OK,
  HD_BAD_INPUT, /* the text is wrong, or asks for a rule that this version lacks */
  HD_LIMIT,     /* well formed, but too large */
  HD_NO_MEMORY,
  HD_STOPPED, /* the caller asked to stop before there was a result */
  HD_CANNOT_WRITE
} hd_status;

typedef struct {
  hd_status status;
  int line, column;   /* from 1; 0 when the error has no place */
  char message[1024]; /* "file:line:column: cause"; further lines may quote the place */
} hd_error;

/* Rolls an expression such as "4d6kh3+2". The same seed gives the same total. */
bool hd_roll(const char *dice, uint64_t seed, int64_t *total, hd_error *error);

typedef struct hd_encounter hd_encounter;

/* Reads the YAML or JSON in `bytes`; errors call it `name`. `changes` is NULL, or a NULL-terminated
 * list such as {"Goblin.count=8", NULL}. */
hd_encounter *hd_encounter_read(const char *name, const void *bytes, size_t size,
                                const char *const *changes, hd_error *error);
void hd_encounter_free(hd_encounter *encounter);

/* A result refers to its encounter: free the result first. */
typedef struct hd_result hd_result;

/* Plays `trials` fights (0: the default for their size) on `threads` threads (0: one for each
 * core). The result depends on the seed, and not on the threads. */
hd_result *hd_simulate(const hd_encounter *encounter, uint64_t trials, uint64_t seed, int threads,
                       hd_error *error);

/* The exact result. A fight that needs more than 1 GiB or about 10 seconds fails with HD_LIMIT. */
hd_result *hd_odds(const hd_encounter *encounter, hd_error *error);

/* The chance that a side wins, counting sides from 0 as listed; -1 if there is no such side. */
double hd_result_win(const hd_result *result, int side);

/* The whole result, with the keys of `hitdice sim --json`. Release it with free(). */
char *hd_result_json(const hd_result *result, hd_error *error);
void hd_result_free(hd_result *result);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
