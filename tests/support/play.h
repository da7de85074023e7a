/* Scripts for the tracker. Each step is a command, and what its reply must hold. */
#ifndef HD_TESTS_PLAY_H
#define HD_TESTS_PLAY_H

#include "support/support.h"

/* An expectation is PATH=JSON, or ~TEXT for words that are told; several are parted by semicolons.
 * A path that starts with a digit is into the creatures. A command succeeds unless ok=false is
 * expected. Any other JSON that the program prints can stand for a reply. */
void expect(json_t *reply, const char *command, const char *expectations);
void expect_of(json_t *replies, size_t index, const char *expectations);
void play(const char *const (*steps)[2], size_t count);

#define PLAY(...)                                                                                  \
  do {                                                                                             \
    static const char *const steps[][2] = {__VA_ARGS__};                                           \
    play(steps, sizeof steps / sizeof *steps);                                                     \
  } while (0)

/* With the examples and this f.yaml at hand. The journal is opened afresh for each step. */
void play_with(const char *file, const char *const (*steps)[2], size_t count);

#define PLAY_WITH(file, ...)                                                                       \
  do {                                                                                             \
    static const char *const steps[][2] = {__VA_ARGS__};                                           \
    play_with(file, steps, sizeof steps / sizeof *steps);                                          \
  } while (0)

#endif
