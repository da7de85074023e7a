/* The shortest way to a fight's odds: no options, and no other files. These objects do not change
 * once made, so threads may share them. */
#ifndef HITDICE_ENCOUNTER_H
#define HITDICE_ENCOUNTER_H

#include "hitdice/base.h"

HD_BEGIN_API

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

HD_END_API

#endif
