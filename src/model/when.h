/* A `when`: tests of how a fight stands. docs/reference/tactics.md gives the wording. */
#ifndef HD_MODEL_WHEN_H
#define HD_MODEL_WHEN_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  /* Numbers that lie from `low` to `high`. */
  HD_TEST_ROUND,
  HD_TEST_FOES,   /* that are standing */
  HD_TEST_ALLIES, /* likewise, itself aside */
  HD_TEST_FALLEN, /* allies that are down */
  HD_TEST_POOL,   /* what is left in its pool number `which` */
  HD_TEST_READY,  /* it can pay for an action that answers to the word `which` */
  HD_TEST_FORMULA,
  /* Of this turn, and of the attack being made. */
  HD_TEST_ATTACKED,
  HD_TEST_ADVANTAGE,
  HD_TEST_DISADVANTAGE,
  HD_TEST_CRITICAL,
  HD_TEST_EVEN_ROUND,
  HD_TEST_ALLY_BESIDE,  /* the target, and able to act */
  HD_TEST_FOE_IN_REACH, /* of its routine, after a move */
  HD_TEST_LIGHT,        /* it is in the mask `which` */
  /* Of what set a rule off. */
  HD_TEST_FACT,  /* `which` is one of HD_IS_A_BLOW and the like */
  HD_TEST_MEANS, /* the attack or action answers to the word `which` */
  HD_TEST_TYPE,  /* some of the damage is of the `types` */
  HD_TEST_SAVE,  /* it is of a kind, or against something, in the mask `which` */
  /* Of the creatures that `whom` names. */
  HD_TEST_HP,       /* from `low` to `high` */
  HD_TEST_HP_SHARE, /* at most `share` of full */
  HD_TEST_HD,       /* from `low` to `high` */
  HD_TEST_WORD,     /* it has the tag, condition or effect `which` */
  HD_TEST_IMMUNE,   /* to the condition or effect `which` */
  HD_TEST_SURPRISED,
  HD_TEST_SOURCE, /* it is the source of the rule's effect */
  HD_TEST_STATUS, /* `which` is an hd_combatant_status */
} hd_test_kind;

/* Whether it tests the creatures that `whom` names. */
static inline bool hd_tests_creatures(hd_test_kind kind) {
  return kind == HD_TEST_HP || kind == HD_TEST_HP_SHARE || kind == HD_TEST_HD ||
         kind == HD_TEST_WORD || kind == HD_TEST_SURPRISED || kind == HD_TEST_STATUS ||
         kind == HD_TEST_SOURCE || kind == HD_TEST_IMMUNE;
}

typedef enum {
  HD_OF_SELF,
  HD_OF_TARGET,
  HD_OF_ANY_ALLY, /* another of its side, standing or down */
  HD_OF_ANY_FOE,  /* that is standing */
  HD_OF_NAMED,    /* any of the entries from `first` up to `end`; at the table, perhaps none */
  HD_OF_SOURCE,   /* of a rule's effect */
  HD_OF_ATTACKER,
} hd_whom;

typedef struct {
  hd_test_kind kind;
  hd_whom whom;
  int32_t which, low, high, first, end;
  double share;
  uint64_t types;
  bool opposite; /* for each creature: "foe is not prone" */
  bool negated;  /* for the whole: "no foe is prone" */
  bool or_next;  /* this or the next will do */
  const struct hd_formula *formula;
} hd_test;

/* All must hold. With none, it always does. */
typedef struct {
  const hd_test *tests;
  int32_t count;
  bool of_target;    /* some test is, so it also says who may be chosen */
  const char *label; /* in words, safe for a terminal */
  const char *text;  /* as it can be read again; both are NULL with no tests */
} hd_when;

#endif
