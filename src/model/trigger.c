#include "model/trigger.h"

#include <stddef.h>

enum {
  OF_TWO = HD_KNOWS_TARGET | HD_KNOWS_ATTACKER | HD_KNOWS_MEANS,
  OF_A_ROLL = OF_TWO | HD_KNOWS_ROLL | HD_KNOWS_ADVANTAGE | HD_KNOWS_CRITICAL,
  OF_DAMAGE = OF_TWO | HD_KNOWS_CRITICAL | HD_KNOWS_DAMAGE | HD_KNOWS_TYPES,
  OF_A_SAVE = HD_KNOWS_SAVE | HD_KNOWS_ROLL,

  BEFORE_A_ROLL = HD_ADDS_TO_IT | HD_ROLLS_WITH_ADVANTAGE | HD_ROLLS_WITH_DISADVANTAGE,
  AFTER_A_ROLL = HD_ADDS_TO_IT | HD_REROLLS | HD_COUNTS_AS_A_HIT | HD_COUNTS_AS_CRITICAL,
  AFTER_A_HIT = AFTER_A_ROLL | HD_COUNTS_AS_A_MISS | HD_CANCELS,
  AN_AMOUNT = HD_ADDS_TO_IT | HD_REPLACES_IT | HD_CANCELS,

  FIRST = HD_COMES_BEFORE_A_LINE,
  TIME = FIRST | HD_NEEDS_IT_STANDING,
};

_Static_assert(HD_RULE_TRIGGER_COUNT <= 64, "a set of triggers fits a mask");

/* clang-format off */
const hd_trigger_info hd_trigger_table[HD_RULE_TRIGGER_COUNT] = {
  [HD_ON_FIGHT_STARTS] = {"fight starts", 0, 0, TIME | HD_HAPPENS_TO_ALL},
  [HD_ON_ROUND_STARTS] = {"round starts", 0, 0, TIME | HD_HAPPENS_TO_ALL},
  [HD_ON_ROUND_ENDS] = {"round ends", 0, 0, TIME | HD_HAPPENS_TO_ALL},
  [HD_ON_TURN_STARTS] = {"turn starts", 0, 0, TIME},
  [HD_ON_TURN_ENDS] = {"turn ends", 0, 0, TIME},
  [HD_ON_ACTS] = {"acts", HD_KNOWS_MEANS, HD_CANCELS},
  [HD_ON_MOVES] = {"moves", HD_KNOWS_FEET},
  [HD_ON_ATTACKS] = {"attacks", OF_TWO, BEFORE_A_ROLL | HD_CANCELS, FIRST, "rolls to hit"},
  [HD_ON_IS_ATTACKED] = {"is attacked", OF_TWO, BEFORE_A_ROLL | HD_CANCELS, FIRST},
  [HD_ON_WOULD_HIT] = {"would hit", OF_A_ROLL, AFTER_A_HIT, FIRST},
  [HD_ON_WOULD_BE_HIT] = {"would be hit", OF_A_ROLL, AFTER_A_HIT, FIRST},
  [HD_ON_WOULD_MISS] = {"would miss", OF_A_ROLL, AFTER_A_ROLL, FIRST},
  [HD_ON_HITS] = {"hits", OF_A_ROLL | HD_KNOWS_DAMAGE},
  [HD_ON_IS_HIT] = {"is hit", OF_A_ROLL | HD_KNOWS_DAMAGE, .also = "hit"},
  [HD_ON_MISSES] = {"misses", OF_A_ROLL},
  [HD_ON_IS_MISSED] = {"is missed", OF_A_ROLL, .also = "missed"},
  [HD_ON_WOULD_ROLL_DAMAGE] = {"would roll damage", OF_A_ROLL, HD_CHANGES_DICE},
  [HD_ON_ROLLS_DAMAGE] = {"rolls damage",
    OF_A_ROLL | HD_KNOWS_DAMAGE | HD_KNOWS_TYPES | HD_KNOWS_HIGHEST, AN_AMOUNT},
  [HD_ON_WOULD_TAKE_DAMAGE] = {"would take damage", OF_DAMAGE, AN_AMOUNT},
  [HD_ON_WOULD_FALL] = {"would fall", OF_DAMAGE, AN_AMOUNT | HD_LEAVES_POINTS,
    .also = "would drop"},
  [HD_ON_TAKES_DAMAGE] = {"takes damage", OF_DAMAGE, .also = "hurt"},
  [HD_ON_DEALS_DAMAGE] = {"deals damage", OF_DAMAGE},
  [HD_ON_RESISTS_DAMAGE] = {"resists damage", OF_DAMAGE},
  [HD_ON_FALLS] = {"falls", OF_DAMAGE, 0, HD_IS_A_FALL, "drops"},
  [HD_ON_DIES] = {"dies", OF_DAMAGE, 0, HD_IS_A_FALL},
  [HD_ON_FELLS] = {"fells", OF_DAMAGE, 0, HD_IS_A_FALL},
  [HD_ON_WOULD_BE_HEALED] = {"would be healed", HD_KNOWS_HEALING, AN_AMOUNT},
  [HD_ON_IS_HEALED] = {"is healed", HD_KNOWS_HEALING},
  [HD_ON_RISES] = {"rises"},
  [HD_ON_ROLLS_A_SAVE] = {"rolls a save", HD_KNOWS_SAVE, BEFORE_A_ROLL},
  [HD_ON_WOULD_FAIL_A_SAVE] = {"would fail a save", OF_A_SAVE,
    HD_ADDS_TO_IT | HD_REROLLS | HD_COUNTS_AS_A_SUCCESS},
  [HD_ON_MAKES_A_SAVE] = {"makes a save", OF_A_SAVE},
  [HD_ON_FAILS_A_SAVE] = {"fails a save", OF_A_SAVE},
  [HD_ON_ROLLS_A_DEATH_SAVE] = {"rolls a death save", 0, BEFORE_A_ROLL, FIRST},
  [HD_ON_FAILS_A_DEATH_SAVE] = {"fails a death save"},
  [HD_ON_EFFECT_WOULD_START] = {"effect would start", 0, HD_CANCELS, HD_HAPPENS_TO_EFFECTS},
  [HD_ON_EFFECT_STARTS] = {"effect starts", HD_KNOWS_DAMAGE, 0, HD_HAPPENS_TO_EFFECTS},
  [HD_ON_EFFECT_IS_RENEWED] = {"effect is renewed", 0, HD_CANCELS, HD_HAPPENS_TO_EFFECTS},
  [HD_ON_EFFECT_WOULD_HURT] = {"effect would hurt", HD_KNOWS_DAMAGE | HD_KNOWS_TYPES, AN_AMOUNT,
    HD_HAPPENS_TO_EFFECTS},
  [HD_ON_EFFECT_ENDS] = {"effect ends", 0, 0, HD_HAPPENS_TO_EFFECTS},
};
/* clang-format on */
