/* What happens in a fight, one thing at a time, for replays and live play. */
#ifndef HD_MODEL_EVENT_H
#define HD_MODEL_EVENT_H

#include "dice/roll.h"
#include "model/encounter.h"

/* One attack as it was rolled. */
typedef struct {
  int32_t natural, other_die; /* 0 where no such die was thrown */
  int32_t bonus, extra, ac;   /* `extra` is from effects; for a save, `ac` is what is needed */
  bool hit, critical;
  bool in_parts;          /* its damage is given by later events */
  uint8_t dice;           /* what rules do to its damage dice: HD_DICE_EXPLODE and the like */
  uint16_t edges;         /* a bit for each hd_edge */
  int32_t rolled, damage; /* the dice's total, and what the rules make of it */
} hd_attack_roll;

/* What of the field, or of sight, bears on an attack. */
typedef enum {
  HD_FLANKING,
  HD_FROM_ABOVE,
  HD_INTO_COVER,
  HD_CHARGING,
  HD_AT_A_CHARGER,
  HD_AT_SHORT_RANGE,
  HD_AT_LONG_RANGE,
  HD_WITH_HEAT,
  HD_BESIDE_A_FOE,
  HD_AT_A_DODGER,
  HD_AT_THE_UNSEEN,
  HD_WHILE_UNSEEN,
  HD_EDGE_COUNT
} hd_edge;

typedef enum {
  HD_ROLLS_INITIATIVE, /* `who` gets `number` */
  HD_TAKES_PLACE,      /* `who` is number `number`, from 0, in the order of turns */
  HD_ROLLS_HIT_POINTS, /* `who` has `number` */
  HD_IS_SURPRISED,     /* `side` */
  HD_ROUND_BEGINS,     /* `number` */
  HD_SIDE_TAKES_PLACE, /* `side` is number `number`, from 0, this round */
  HD_ATTACKS,          /* `who` makes `attack` on `target`, and `blow` is how it went */
  HD_IS_HURT,          /* `who` has `number` left, which below 0 counts if it `happens` */
  HD_CHECKS_DAMAGE,    /* hidden `who` has taken `number`, and falls by `chance` if it `happens` */
  HD_CHECKS_FOR_EXTRA, /* the same, but it has more hit points if it `happens` */
  HD_DIES,             /* `who` */
  HD_CHECKS_MORALE,    /* `side` rolls `number` */
  HD_FLEES,            /* `who` */
  HD_FIGHT_ENDS,       /* `side` wins in round `number`; or -1, for the hd_early_draw `needed` */
  HD_SAVES,            /* `who` makes the save `number` against `name`, if `blow` hits */
  HD_ROLLS_DAMAGE,     /* `number`, of the type `needed`; added by `name`, unless that is NULL.
                        * If it `happens`, it is not simply the latest roll. */
  HD_SUFFERS,          /* `who` takes `number`; if it `happens`, that is not what was rolled */
  HD_PICKS_A_TARGET,   /* `who` is about to attack `target`, for `reason` */
  HD_TAKES_AN_ACTION,  /* `who` takes `action`, as the hd_timing `needed`, with a slot of level
                          `number` or none; perhaps for a `reason` about `target` */
  HD_STARTS_TO_CAST,   /* likewise */
  HD_IS_WEAKENED,      /* `number` comes off the damage that `who` has just rolled */
  HD_AIMS,             /* `who` aims `attack` at `target`, with no roll to hit */
  HD_RULE_FIRES,       /* `name`, for `who`; if it `happens`, it belongs with what follows */
  HD_RULE_CHANGES,     /* `name` does `detail`, which ends with `number` if it `happens` */
  HD_ROLLS_ON_A_TABLE, /* `number`, which gives the row `name`, or NULL */
  HD_APPEAR,           /* `number` of the entry of `who` */
  /* report/replay/events.c says what the rest hold. */
  HD_FALLS,
  HD_RISES,
  HD_STAYS_CONSCIOUS,
  HD_PASSES_OUT,
  HD_IS_STUNNED,
  HD_WILL_LOSE_ATTACKS,
  HD_LOSES_ITS_TURN,
  HD_LOSES_ATTACKS,
  HD_IS_WOUNDED,
  HD_BLEEDS,
  HD_BINDS,
  HD_HAS_BOUND,
  HD_WOUNDS_CLOSE,
  HD_IS_INJURED, /* in the left arm if it `happens`; only a driver that reports events draws that */
  HD_STILL_OWES,
  HD_INJURY_MENDS,
  HD_REGAINS,
  HD_CANNOT_BE_HEALED,
  HD_DOES_NOT_REGENERATE,
  HD_GAINS_TEMPORARY,
  HD_LOSES_TEMPORARY,
  HD_IS_AFFECTED,
  HD_IS_IMMUNE,
  HD_EFFECT_ENDS,
  HD_IS_HELD,
  HD_SUFFERS_ONGOING,
  HD_RESISTS_BY_LEGEND,
  HD_IS_TURNED_ASIDE,
  HD_COVERS_POINTS,
  HD_COVERS_DICE,
  HD_TURNING_SUCCEEDS,
  HD_TURNING_FAILS,
  HD_THE_QUICK_GO_FIRST,
  HD_THE_SLOW_GO_LAST,
  HD_IS_DISTURBED,
  HD_COVERS_CREATURES,
  HD_RECHARGES,
  HD_FAILS_TO_RECHARGE,
  HD_GOES_ON_CASTING,
  HD_SPELL_GOES_OFF,
  HD_SPELL_IS_SPOILED,
  HD_MAKES_A_DEATH_SAVE,
  HD_FAILS_A_DEATH_SAVE,
  HD_SAVES_AND_RISES,
  HD_FAILS_BY_DAMAGE,
  HD_IS_STABLE,
  HD_IS_TENDED,
  HD_IS_KILLED,
  HD_DIES_ALONE,
  HD_LIVES_ALONE,
  HD_SEGMENT_BEGINS,
  HD_MOVES,
  HD_DASHES,
  HD_GIVES_WAY,
  HD_CHARGES_IN,
  HD_WAITS_ITS_TURN,
  HD_STRIKES_FREELY,
  HD_MEETS_A_HAZARD,
  HD_BATTERS,
  HD_BREAKS_THROUGH,
  HD_DRAWS,
  HD_HESITATES,
  HD_OVERHEATS,
  HD_IS_RESTED,
  HD_CARRIES_OFF,
  HD_COMES_BACK,
  HD_UNIT_CHECKS_MORALE,
  HD_HOLDS_ITS_NERVE,
  HD_LOSES_ITS_NERVE,
  HD_IS_ROUTED,
  HD_RALLIES,
  HD_FAILS_TO_RALLY,
  HD_IS_SENT,
  HD_IS_CALLED_UP,
  HD_GIVES_UP,
  HD_COUNTS,
  HD_GETS_BACK,
  HD_IS_DRAINED,
  HD_MAY_ACT,
  HD_RULES_STOP,
  HD_CLIMBS,
  HD_DIVES,
  HD_FALLS_FROM_THE_AIR,
  HD_TELEPORTS,
  HD_DODGES,
  HD_READIES_A_BLOW,
  HD_STRIKES_AS_READIED,
  HD_ESCAPES,
  HD_FAILS_TO_ESCAPE,
  HD_HIDES,
  HD_FAILS_TO_HIDE,
  HD_AVERTS_ITS_EYES,
  HD_LOSES_ITS_SPELL,
  HD_KEEPS_ITS_SPELL,
  HD_SUMMONS,
  HD_ARRIVES,
  HD_TURNS_ON,
  HD_IS_TAKEN,
  HD_IS_LEFT_AS_DUST,
  HD_LOSES_LEVELS,
  HD_LOSES_ITS_LAST_LEVEL,
  HD_TAKES_HOLD,
  HD_KEEPS_HOLD,
  HD_RESISTS_MAGIC,
  HD_DIES_LATER,
  HD_IS_CURED_IN_TIME,
  HD_EVENT_COUNT
} hd_event_kind;

/* Why a creature that weighs its options chose as it did. */
typedef enum {
  HD_NO_REASON,
  /* For an action. */
  HD_TO_FINISH,
  HD_TO_HARM,
  HD_TO_CATCH_SEVERAL,
  HD_TO_STOP,
  HD_TO_WEAKEN,
  HD_TO_RAISE,
  HD_TO_KEEP_STANDING,
  HD_TO_CURE,
  HD_TO_STRENGTHEN,
  HD_TO_PROTECT,
  HD_TO_ATTACK_AGAIN,
  HD_TO_BRING_HELP,
  HD_TO_CHANGE_PLACE,
  HD_TO_KEEP_DOWN,
  /* For a target. */
  HD_IS_NEARLY_DOWN,
  HD_IS_EASY_TO_HIT,
  HD_IS_CONCENTRATING,
  HD_IS_HURT_ALREADY,
  HD_IS_THE_GREATEST_THREAT,
  HD_IS_QUICK_TO_FELL,
  HD_REASON_COUNT
} hd_reason_to_choose;

typedef struct {
  hd_event_kind kind;
  int32_t who, target, side, number, needed;
  const hd_attack *attack;
  const hd_action *action;
  const hd_name *name;
  const char *detail;
  hd_reason_to_choose reason;
  hd_attack_roll blow;
  double chance;
  bool happens;
  int32_t percentile;    /* the d100 behind that, where there was one */
  const hd_rolled *dice; /* behind `number` or the blow's damage, where they are known */
  const hd_view *view;   /* in a replay, as a round begins and as the fight ends */
  int32_t depth;         /* of the rules that are firing; a driver sets this */
} hd_event;

/* Whether a driver should give it the `dice` that were last rolled. */
static inline bool hd_is_of_the_latest_roll(const hd_event *event) {
  return event->kind == HD_CHECKS_MORALE || (event->kind == HD_ROLLS_DAMAGE && !event->happens) ||
         (event->kind == HD_ATTACKS && event->blow.hit && !event->blow.in_parts);
}

typedef void hd_listener(void *context, const hd_event *event);

#endif
