/* The driver for comparisons. Each creature draws from streams of its own, found by its name, and
 * every die is thrown. So in fight k of two encounters that are nearly alike, the fighter's fifth
 * attack is the same d20 and the same damage, and most of the noise cancels from their difference.
 */
#ifndef HD_DRIVERS_PAIRED_PAIRED_H
#define HD_DRIVERS_PAIRED_PAIRED_H

#include "combat/plan/plan.h"

typedef enum {
  HD_WINS,
  HD_LOSES,
  HD_ANY_DROPS,
  HD_ANY_DIES,
  HD_ALL_DIE,
  HD_CHARACTER_DROPS, /* this and the next only on a side with followers */
  HD_CHARACTER_DIES,
  HD_ROUNDS,
  HD_ANY_ARRIVES, /* this and the rest are of a journey, which is won if all arrive */
  HD_ENDS_STRANDED,
  HD_TURNS_BACK,
  HD_MEASURE_COUNT
} hd_measure_kind;

/* How one fight or journey went for one side. A chance of 1 is HD_MEASURE_UNIT. */
enum { HD_MEASURE_UNIT = 1 << 20 };
typedef struct {
  int32_t of[HD_MEASURE_COUNT];
} hd_measures;

typedef struct {
  hd_plan *plan;
  int32_t side;
  const uint64_t *names; /* of each creature, and then of each side */
} hd_paired_plan;

/* Free its plan even if this fails. */
bool hd_paired_plan_make(hd_arena *arena, const hd_encounter *encounter, int32_t side,
                         hd_paired_plan *out, hd_error *error);

/* Gives `names` to one that has its plan already. */
bool hd_name_streams(hd_arena *arena, hd_paired_plan *paired, hd_error *error);

/* The bytes that a thread needs to play it. */
size_t hd_paired_plan_room(const hd_paired_plan *paired);

typedef struct {
  uint64_t seed, first;
  size_t count;
  void *room;
  bool (*gives_up)(void *context);
  void *context;
  const hd_move *move; /* to start each fight with, or NULL */
} hd_batch;

/* False if it was given up. */
bool hd_play_paired(const hd_paired_plan *paired, const hd_batch *batch, hd_measures *out);

#endif
