/* The events that can set off a rule: what each lets a rule know, and what it lets one change. */
#ifndef HD_MODEL_TRIGGER_H
#define HD_MODEL_TRIGGER_H

#include <stdint.h>

typedef enum {
  HD_ON_FIGHT_STARTS,
  HD_ON_ROUND_STARTS,
  HD_ON_ROUND_ENDS,
  HD_ON_TURN_STARTS,
  HD_ON_TURN_ENDS,
  HD_ON_ACTS,
  HD_ON_MOVES,
  HD_ON_ATTACKS,
  HD_ON_IS_ATTACKED,
  HD_ON_WOULD_HIT,
  HD_ON_WOULD_BE_HIT,
  HD_ON_WOULD_MISS,
  HD_ON_HITS,
  HD_ON_IS_HIT,
  HD_ON_MISSES,
  HD_ON_IS_MISSED,
  HD_ON_WOULD_ROLL_DAMAGE,
  HD_ON_ROLLS_DAMAGE,
  HD_ON_WOULD_TAKE_DAMAGE,
  HD_ON_WOULD_FALL,
  HD_ON_TAKES_DAMAGE,
  HD_ON_DEALS_DAMAGE,
  HD_ON_RESISTS_DAMAGE,
  HD_ON_FALLS,
  HD_ON_DIES,
  HD_ON_FELLS,
  HD_ON_WOULD_BE_HEALED,
  HD_ON_IS_HEALED,
  HD_ON_RISES,
  HD_ON_ROLLS_A_SAVE,
  HD_ON_WOULD_FAIL_A_SAVE,
  HD_ON_MAKES_A_SAVE,
  HD_ON_FAILS_A_SAVE,
  HD_ON_ROLLS_A_DEATH_SAVE,
  HD_ON_FAILS_A_DEATH_SAVE,
  HD_ON_EFFECT_WOULD_START,
  HD_ON_EFFECT_STARTS,
  HD_ON_EFFECT_IS_RENEWED,
  HD_ON_EFFECT_WOULD_HURT,
  HD_ON_EFFECT_ENDS,
  HD_RULE_TRIGGER_COUNT
} hd_rule_trigger;

/* A set of triggers is a mask. */
#define HD_TRIGGER_BIT(trigger) (UINT64_C(1) << (trigger))
#define HD_ON(name) HD_TRIGGER_BIT(HD_ON_##name)
#define HD_SAVE_TRIGGERS                                                                           \
  (HD_ON(ROLLS_A_SAVE) | HD_ON(WOULD_FAIL_A_SAVE) | HD_ON(MAKES_A_SAVE) | HD_ON(FAILS_A_SAVE))

/* What a `when` or a formula may speak of. */
enum {
  HD_KNOWS_TARGET = 1 << 0,
  HD_KNOWS_ATTACKER = 1 << 1,
  HD_KNOWS_ADVANTAGE = 1 << 2,
  HD_KNOWS_CRITICAL = 1 << 3,
  HD_KNOWS_MEANS = 1 << 4, /* which attack or action it is, and of what kind */
  HD_KNOWS_ROLL = 1 << 5,
  HD_KNOWS_DAMAGE = 1 << 6,
  HD_KNOWS_HIGHEST = 1 << 7,
  HD_KNOWS_HEALING = 1 << 8,
  HD_KNOWS_SAVE = 1 << 9,
  HD_KNOWS_FEET = 1 << 10,
  HD_KNOWS_EFFECT = 1 << 11, /* its source and its tally */
  HD_KNOWS_TYPES = 1 << 12,  /* how much of the damage is of each */
  HD_IN_A_RULE = 1 << 13,
  HD_OF_AN_ACTION = HD_KNOWS_TARGET,
  HD_OF_AN_ATTACK = HD_KNOWS_TARGET | HD_KNOWS_ADVANTAGE | HD_KNOWS_CRITICAL,
};

/* What can be true of an attack, an action or damage. */
enum {
  HD_IS_A_BLOW = 1 << 0, /* it has a roll to hit */
  HD_IS_MELEE = 1 << 1,
  HD_IS_A_MISSILE = 1 << 2,
  HD_IS_A_SPELL = 1 << 3,
  HD_IS_MAGICAL = 1 << 4,
  HD_IS_CRITICAL = 1 << 5,
  HD_WAS_SAVED_AGAINST = 1 << 6,
  HD_IS_A_CANTRIP = 1 << 7,
};

/* What a step can do to the event that set its rule off. */
enum {
  HD_DICE_EXPLODE = 1 << 0,
  HD_DICE_REROLL_ONES = 1 << 1,
  HD_DICE_REROLL_TWOS = 1 << 2, /* and ones */
  HD_DICE_AT_LEAST_THREE = 1 << 3,
  HD_DICE_HIGHEST = 1 << 4,
  HD_DICE_LOWEST = 1 << 5,
  HD_DICE_ONCE = 1 << 6,
  HD_DICE_BEST_OF_TWO = 1 << 7,
  HD_CANCELS = 1 << 8,
  HD_REROLLS = 1 << 9,
  HD_ROLLS_WITH_ADVANTAGE = 1 << 10,
  HD_ROLLS_WITH_DISADVANTAGE = 1 << 11,
  HD_COUNTS_AS_A_HIT = 1 << 12,
  HD_COUNTS_AS_A_MISS = 1 << 13,
  HD_COUNTS_AS_CRITICAL = 1 << 14,
  HD_COUNTS_AS_A_SUCCESS = 1 << 15,
  HD_ADDS_TO_IT = 1 << 16,
  HD_REPLACES_IT = 1 << 17,
  HD_LEAVES_POINTS = 1 << 18,

  /* These four make other dice, which a plan keeps in a table that they index. */
  HD_OTHER_DICE =
      HD_DICE_EXPLODE | HD_DICE_REROLL_ONES | HD_DICE_REROLL_TWOS | HD_DICE_AT_LEAST_THREE,
  HD_CHANGES_DICE =
      HD_OTHER_DICE | HD_DICE_HIGHEST | HD_DICE_LOWEST | HD_DICE_ONCE | HD_DICE_BEST_OF_TWO,
};

enum {
  HD_HAPPENS_TO_ALL = 1 << 0,      /* so that nobody else's can be watched */
  HD_NEEDS_IT_STANDING = 1 << 1,   /* unless the rule says otherwise */
  HD_HAPPENS_TO_EFFECTS = 1 << 2,  /* and only the effect's own rules hear of it */
  HD_COMES_BEFORE_A_LINE = 1 << 3, /* in a replay, it belongs with the line that follows */
  HD_IS_A_FALL = 1 << 4,
};

typedef struct {
  const char *name;
  uint32_t knows, allows, properties;
  const char *also; /* another name, or NULL */
} hd_trigger_info;

extern const hd_trigger_info hd_trigger_table[HD_RULE_TRIGGER_COUNT];

#endif
