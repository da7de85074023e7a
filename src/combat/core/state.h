/* The state of one fight: a clock, and one flat block that is copied to start the next fight.
 * Each variable also has a row in variables.h, unless it follows from the others. */
#ifndef HD_COMBAT_CORE_STATE_H
#define HD_COMBAT_CORE_STATE_H

#include "model/status.h"

#include <stddef.h>
#include <stdint.h>

enum { HD_NOBODY = -1 };

typedef struct {
  int32_t hp, full, ceiling; /* for a hidden creature, see hidden.h */
  int32_t status;
  int32_t foe;   /* the foe that it is engaged with */
  int32_t score; /* its initiative, counted down from the best possible */
  /* The rest are copies from the plan and the roster, kept here to share a cache line. */
  int32_t kind, ac_index, slot;
} hd_combatant;

/* Stuns, wounds and injuries. Allocated only if some rule needs it. */
typedef struct {
  int32_t stun;            /* the attacks that it will lose */
  int32_t bleeding;        /* hit points lost in each upkeep */
  int32_t dressing, bound; /* rounds of binding that its wounds need, and have had */
  int32_t held;            /* its wounds were tended since its last upkeep */
  int32_t patient;         /* whom a player told it to bind */
  int32_t owed;            /* healing that its injuries absorb before it gains hit points */
  int32_t unconscious;
  int32_t units; /* its full body units, unless its hit points are fewer */
} hd_wound_state;

/* An effect on a creature. */
typedef struct {
  int32_t effect, source;
  int32_t rounds; /* rounds left; 0 if it does not run out */
  int32_t tally;  /* a counter for its own rules */
} hd_active_effect;

/* A creature's state for actions and effects. Its active effects (sorted by index) and its
 * counters are in arrays of their own; see ability_state.h. */
typedef struct {
  int32_t temp_hp, successes, failures;
  int32_t reacted, legendary, resisted; /* what it has spent of each */
  int32_t scorched;                     /* it misses its next regeneration */
  int32_t drained;                      /* off its maximum hit points */
  int32_t levels_lost, life_lost;      /* to energy drain; and the hit points that went with them */
  int32_t doomed;                      /* it has a fatal effect, or fled with one */
  int32_t drawn;                       /* 1 + the index of the action that chance gave it, or 0 */
  int32_t holding;                     /* effects that it is concentrating on */
  int32_t casting;                     /* 1 + the index of the spell being cast, or 0 */
  int32_t casting_turns, casting_slot; /* the turns that it still needs, and its slot */
  int32_t
      declared; /* for this round: 1 for no spell, or 2 + a spell's index; 0 once it has acted */
  int32_t disturbed; /* it was hit while that stood */
  int32_t last_lair; /* 1 + the index of its last lair action, or 0 */
  int32_t averted;   /* it is looking away from those with a gaze */
  int32_t destroyed; /* it is dead, and past reviving */
  int32_t effect_count;
  int32_t flags, ends; /* the union of its effects' modifier flags, and of their `until` */
} hd_ability_state;

enum {
  HD_HAND_TO_HAND = 1 << 0, /* it has its melee weapons out */
  HD_HAS_CHARGED = 1 << 1,
  HD_HAS_FOUGHT = 1 << 2, /* hand to hand, since its last turn ended */
  HD_IS_BUSY = 1 << 3,    /* it has attacked or acted in its latest turn */
  HD_IS_WAITING = 1 << 4, /* its last turn found nothing to do, and nothing has happened since */
  HD_IS_SHAKEN = 1 << 5,
  HD_IS_CORNERED = 1 << 6,         /* it has withdrawn as far as it can */
  HD_SITS_OUT = 1 << 7,            /* it does not act in this round's segments */
  HD_HAS_ACTED = 1 << 8,           /* under segments, an action has replaced its attacks */
  HD_HAS_WITHDRAWN = 1 << 9,       /* from a melee, in its latest turn */
  HD_UNIT_CHECKED_FIRST = 1 << 10, /* the morale checks that its unit has made */
  HD_UNIT_CHECKED_LOSSES = 1 << 11,
  HD_IS_DODGING = 1 << 12,
  HD_IS_READY = 1 << 13, /* to strike a flier that comes in reach */
  HD_ALL_FIELD_FLAGS = (1 << 14) - 1,
};

enum { HD_TO_ITS_POST = -2, HD_NO_DESTINATION = -1 };

/* A creature on the field. */
typedef struct {
  int32_t place;  /* feet along a line, or its first cell */
  int32_t height; /* feet over the ground */
  int32_t mood, flags, heat;
  int32_t area_at, area_from; /* the middle of its lasting area, and where it stood to make that */
  int32_t timer, tries;       /* rounds left carrying, or spent in safety; failed rallies */
  int32_t destination, post;  /* a front or one of the above; the place that it left */
  int32_t contact;            /* under a frontage, the foe that it last attacked */
  int32_t contacts;           /* how many foes it is in contact with, by its attacks or theirs */
  int32_t came_from;          /* in a crowd, the cell that it last left */
} hd_field_state;

enum {
  HD_MOVED_FOR_ACTIONS = 1,
  HD_MOVED_FOR_ROUTINE = 2,
  HD_KEEPS_ITS_DISTANCE = 4,
  HD_ALL_TURN_FLAGS = 7
};

/* The clock of a fight with a field or with segments. */
typedef struct {
  int32_t moved, points, done; /* this turn: feet moved, other action points spent, flags above */
  int32_t segment, cycle;      /* 0 for upkeep; the round, modulo the weapons' cycle */
  int32_t had_activity;        /* something has happened in this round */
  int32_t had_melee;           /* there was melee in this round, which rules out a truce */
  int32_t early_draw;
  uint32_t changes, rounds; /* counters that show when a distance map is stale */
} hd_field_clock;

/* When a distance map was computed; all 0 for never. */
typedef struct {
  uint32_t changes, rounds;
  uint32_t own_changes; /* the changes made by its own side */
} hd_stamp;

/* A type of its own, so that the compiler knows that damage does not change the order of turns. */
typedef struct {
  int32_t who;
} hd_turn;

/* The second is kept only on a side with followers. */
enum { HD_SOMEONE_WAS_DOWN = 1, HD_A_CHARACTER_WAS_DOWN = 2 };

enum { HD_CHECKED_FIRST = 1, HD_CHECKED_LOSSES = 2 };

typedef struct {
  int32_t surprised, checked; /* the morale checks that it has made */
  int32_t standing, casualties, absent;
  int32_t was_down;    /* flags above: someone fell to 0 or less, and stood again */
  int32_t first, size; /* its members */
} hd_side_state;

typedef enum {
  HD_ROLLING_NUMBERS, /* appearing */
  HD_ROLLING_INITIATIVE,
  HD_BREAKING_TIES,
  HD_ROLLING_HIT_POINTS,
  HD_ROLLING_SURPRISE,
  HD_BETWEEN_ROUNDS,
  HD_TAKING_TURNS,
  HD_OVER,
  HD_PHASE_COUNT
} hd_phase;

typedef enum {
  HD_TURN_IS_DUE,
  HD_ATTACKING,
  HD_CHOOSING,
  HD_CLOSING,
  HD_STAGE_COUNT
} hd_turn_stage;

/* What has been done in a turn. Each action that comes once a turn has a bit from HD_USED_ONCE. */
enum {
  HD_USED_ACTION = 1 << 0,
  HD_USED_BONUS = 1 << 1,
  HD_USED_ROUTINE = 1 << 2,
  HD_USED_EXTRA_ATTACK = 1 << 3,
  HD_USED_SPELL = 1 << 4, /* of level 1 or more */
  HD_USED_BONUS_SPELL = 1 << 5,
  HD_USED_ONE_ATTACK = 1 << 6, /* an action has replaced the next attack of its routine */
  HD_USED_ONCE = 1 << 7,
};

typedef struct {
  int32_t phase, round;
  int32_t turn, turns;    /* the place in `order`, and its length */
  int32_t attack, repeat; /* the place in a creature's routine */
  int32_t stage, lost;    /* an hd_turn_stage; the attacks lost to a stun in this turn */
  int32_t used;
  int32_t epoch;     /* the round, capped at the last that any `when` tests */
  int32_t remainder; /* of the round, divided by the plan's `round_cycle` */
  int32_t tied_from; /* the first in `order` with the same initiative as `turn` */
  int32_t sides_standing;
  int32_t gaps; /* `order` holds some who have left the fight */
} hd_clock;

/* Where each array lies in the block, in bytes. An index that no tactic needs takes no room. */
typedef struct {
  size_t weakest, deadliest, combatants, wounds, ability_state, active_effects, spent, side_states,
      order, roster;
  size_t field_clock, field_state, battered, occupants, foe_cells, side_changes, stamps, count_tree;
  size_t copied; /* what follows is scratch */
  size_t spare, buckets, places, near, friends, front_counts, path, distance_maps, size;
} hd_layout;

#endif
