/* A formula: dice, in which figures of the fight may stand for numbers, as in 1d6 + level.
 * docs/reference/house-rules.md lists the figures. */
#ifndef HD_MODEL_FORMULA_H
#define HD_MODEL_FORMULA_H

#include "base/limits.h"
#include "model/fields/fields.h"
#include "model/when.h"

typedef enum {
  HD_CONSTANT,
  /* Of the creature that `whom` names. */
  HD_ITS_HP,
  HD_ITS_MAX_HP,
  HD_ITS_HP_LOST,
  HD_ITS_TEMP_HP,
  HD_ITS_LEVEL,
  HD_ITS_HIT_DICE,
  HD_ITS_DICE_PLUS,
  HD_ITS_CHALLENGE,
  HD_ITS_AC,
  HD_ITS_SIZE,
  HD_ITS_SCORE, /* this and the next are of the ability `which` */
  HD_ITS_MODIFIER,
  HD_ITS_COUNTER, /* number `which` of the encounter's */
  HD_ITS_POOL,    /* what is left in the one that the word `which` names */
  /* Of the fight. */
  HD_THE_ROUND,
  HD_THE_FOES,
  HD_THE_ALLIES,
  HD_THE_FALLEN,
  HD_THE_DEAD,
  HD_THE_SIDE_SIZE,
  HD_THE_DISTANCE,
  HD_THE_FEET_MOVED, /* in this turn */
  /* Of what set the rule off. */
  HD_THE_DAMAGE, /* of the `types` */
  HD_THE_HEALING,
  HD_THE_ROLL,
  HD_THE_TOTAL,
  HD_THE_MARGIN,
  HD_THE_HIGHEST,
  HD_THE_FEET,
  /* Of the effect that the rule belongs to. */
  HD_THE_TALLY,
  HD_THE_BEARERS,
} hd_quantity;

enum { HD_MOST_TERMS = 64, HD_MOST_REPEATS = 100 };

/* As in hd_dice, operands come before their operator. */
typedef struct {
  hd_term_kind kind;
  int32_t left, right;
  hd_quantity quantity; /* of an HD_NUMBER */
  hd_whom whom;
  int32_t which; /* a constant's value; for an HD_POOL, its index in the encounter's formula_dice */
  uint64_t types;
  /* The dice of "level d6" are rolled as often as the term `left` says. Their product is then
   * just that roll. */
  bool repeats;
} hd_formula_term;

typedef struct hd_formula {
  const hd_formula_term *terms;
  int32_t count;
  int32_t type;                  /* of damage, or 0 */
  const struct hd_formula *next; /* damage of another type, or NULL */
  const char *text;
} hd_formula;

/* What an operator makes of earlier values. Division by 0 gives 0. */
static inline int64_t hd_formula_operation(const hd_formula_term *term, const int64_t *values) {
  if (term->repeats) return values[term->right];
  if (hd_is_division(term->kind) && !values[term->right]) return 0;
  int64_t value = hd_dice_operation(term->kind, values[term->left], values[term->right]);
  return value > HD_MAX_POINTS ? HD_MAX_POINTS : value < -HD_MAX_POINTS ? -HD_MAX_POINTS : value;
}

/* `formula` may be NULL. */
static inline bool hd_formula_reads(const hd_formula *formula, hd_quantity quantity) {
  for (int32_t i = 0; formula && i < formula->count; i++)
    if (formula->terms[i].kind == HD_NUMBER && formula->terms[i].quantity == quantity) return true;
  return false;
}

#endif
