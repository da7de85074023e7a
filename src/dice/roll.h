/* Rolling an expression die by die, with a record of what each die showed. */
#ifndef HD_DICE_ROLL_H
#define HD_DICE_ROLL_H

#include "base/random.h"
#include "dice/dice.h"

typedef enum { HD_KEPT, HD_DROPPED, HD_REROLLED } hd_die_fate;

typedef struct {
  int64_t shown; /* as rolled; the sum, for a die that compounded */
  int64_t value; /* after a floor, a ceiling or a penetrating die's loss */
  hd_die_fate fate;
  bool exploded, counted;
  int term;
  size_t origin; /* the first die of its chain of rerolls and explosions */
  size_t serial;
} hd_die;

/* Zero it once, roll into it any number of times, then free it. */
typedef struct {
  const hd_dice *dice;
  int64_t total;
  hd_die *thrown; /* by term; within one, a die is followed by those that it caused */
  size_t count, capacity;
  int64_t *values; /* of each term */
  size_t value_capacity;
} hd_rolled;

bool hd_dice_roll(const hd_dice *dice, hd_random *random, hd_rolled *out, hd_error *error);
void hd_rolled_free(hd_rolled *roll);

#endif
