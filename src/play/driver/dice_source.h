/* Where a command's dice come from: first those typed with it, and then either the player, who is
 * asked for each, or hitdice's own rolls.
 *
 * A die that the player has yet to give makes the source `pending`. The command runs on with rolled
 * dice and is thrown away; it is then run again, from the same stream, with one more answer. */
#ifndef HD_PLAY_DRIVER_DICE_SOURCE_H
#define HD_PLAY_DRIVER_DICE_SOURCE_H

#include "base/text.h"
#include "dice/roll.h"
#include "play/reply.h"

/* The answer that leaves a die to hitdice. */
#define HD_ROLL_IT INT64_MIN

/* `what` follows the die's name. A typed number that does not fit is an error, unless the roll is
 * `incidental`: one that the player may not have expected. */
typedef struct {
  const char *what;
  bool incidental;
  const char *purpose, *who;    /* as in hd_request */
  int32_t number, count;        /* 0 for a die on its own */
  const struct hd_asked *asked; /* see prompts.h */
} hd_reason;

typedef struct {
  hd_random random;
  const int64_t *typed, *answers;
  size_t typed_count, answer_count; /* that are left */
  hd_place typed_at;
  bool asks, pending, failed;
  hd_request request;
  const struct hd_asked *asked; /* of its reason */
  hd_rolled roll;
  bool rolled;   /* the latest total is `roll`'s */
  int64_t shown; /* by its dice, without constants */
  hd_error *error;
} hd_dice_source;

/* Writes its `text`, with `more` after what the die is for. */
void hd_word_request(hd_request *request, const char *more);

int32_t hd_dice_source_die(hd_dice_source *dice_source, int32_t sides, hd_reason reason);

/* The player gives what the dice show, and the expression's constants are added to that. */
int64_t hd_dice_source_roll(hd_dice_source *dice_source, const hd_dice *dice, hd_reason reason);

/* From a distribution that no dice give, so the player is not asked; but a typed value counts. */
int64_t hd_dice_source_draw(hd_dice_source *dice_source, const hd_dist *dist, hd_reason reason);

/* By a d100. One that is just over the whole percent is settled by a roll for the fraction. */
bool hd_dice_source_chance(hd_dice_source *dice_source, double chance, hd_reason reason,
                           int32_t *percentile);

#endif
