/* The sizes past which input is refused. docs/reference/limits.md lists them for users. */
#ifndef HD_BASE_LIMITS_H
#define HD_BASE_LIMITS_H

#include <stdint.h>

enum {
  HD_MAX_FILE_BYTES = 32 << 20,
  HD_MAX_NESTING = 64,
  HD_MAX_NODES = 4000000, /* values in a file, counting each use of a YAML alias in full */
  HD_MAX_CREATURES = 100000,
  HD_MAX_EXPRESSION = 4096,
  HD_MAX_DICE = 1000000,
  HD_MAX_SIDES_OF_A_DIE = 1000000000,
  HD_MAX_OUTCOMES = 10000000,
  HD_MAX_POINTS = 1000000000, /* hit points, or one hit's damage: a difference fits 32 bits */
  HD_MAX_CELLS = 30000000,    /* numbers kept on actions and effects, over all creatures */
  HD_MAX_MAP_SIDE = 500,
  HD_MAX_ON_A_LINE = 2000, /* creatures, since each one scans every foe */
  HD_MAX_THREADS = 1024,
};

/* Totals up to here are exact in a double, and so in any reader of JSON. */
#define HD_MAX_TOTAL INT64_C(1000000000000000)
#define HD_MAX_TRIALS UINT64_C(1000000000000)

#endif
