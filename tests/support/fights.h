/* Small fifth-edition fights in the order of the file, solved exactly. */
#ifndef HD_TESTS_FIGHTS_H
#define HD_TESTS_FIGHTS_H

#include "support/support.h"

/* `top` is further lines of the file, such as its ground. */
static inline const char *file_of(const char *top, int rounds, const char *a, const char *b) {
  return text_of("rules: {preset: 5e, initiative: listed, naturals: no, max_rounds: %d}\n"
                 "%s\nsides:\n  A: [%s]\n  B: [%s]\n",
                 rounds, top, a, b);
}

static inline const hd_result *fight(const char *top, int rounds, const char *a, const char *b) {
  return solved(encounter_of(file_of(top, rounds, a, b), NULL));
}

/* By an entry, counting through both sides. */
static inline double dealt(const char *top, int rounds, const char *a, const char *b, int by) {
  return fight(top, rounds, a, b)->creatures[by].dealt;
}

static inline const char *replay_of(const char *top, int rounds, const char *a, const char *b) {
  return output_of("hitdice sim - --replay 1 --seed 1", file_of(top, rounds, a, b));
}

/* The first hits the second on an 11, for 1. */
#define STRIKER(more) "{name: Striker, hp: 90, bonus: 0, damage: 1" more "}"
#define POST(more) "{name: Post, hp: 90, ac: 11, speed: 0" more "}"

#endif
