/* Attacks, actions, and all else that a creature has beyond plain attacks.
 * docs/reference/actions.md has the fields.
 */
#ifndef HD_MODEL_ACTION_H
#define HD_MODEL_ACTION_H

#include "base/limits.h"
#include "base/text.h"
#include "model/effect.h"

/* How far an attack goes, in feet. A weapon that can be thrown is both melee and missile. */
typedef struct {
  bool melee, missile;
  bool given; /* and not left to the rules */
  int32_t reach, range;
  int32_t close, far; /* of a range in bands: 0 if it has no short one; and at least `range` */
} hd_ranges;

/* So many times in so many rounds. All zero is every round. */
typedef struct {
  int32_t times, rounds;
} hd_rate;

enum { HD_LONGEST_RATE = 10 };

/* "3/2", for a count of 2 whose last is made once in two rounds. */
hd_short_text hd_rate_text(int32_t count, hd_rate last);

/* What becomes of one that an attack would bring to 0 hit points. */
typedef enum {
  HD_FALLS_AS_USUAL,
  HD_IS_DESTROYED,
  HD_IS_LEFT_STABLE,
  HD_IS_LEFT_AT_ONE
} hd_at_zero;

typedef struct {
  hd_name name;
  int32_t count, bonus;
  int32_t count_aside; /* its count, where `either` or `one_weapon` has set it aside */
  bool flat;           /* hits by `chance`, with no roll */
  bool unerring;       /* there is neither: it is a matter of a save, or of nothing */
  bool magical;
  int advantage; /* 1, 0 or -1 */
  double chance;
  const hd_amount *damage; /* the sum of its parts; the number 0 if it has none */
  hd_damage parts;
  int32_t weakened;   /* taken off the damage by lasting harm */
  double mean_damage; /* of a hit that is not critical */
  hd_save save;
  hd_effects effects;
  int32_t type; /* as written under `type`; `parts` already follow it */
  hd_ranges ranges;
  int32_t weapon_speed;
  bool slow, slow_given; /* its wielder acts last */
  hd_rate last;          /* how often the last of its `count` is made */
  hd_word_list words;    /* by which rules name it */
  hd_at_zero at_zero;
  uint32_t made_of;
  int32_t plus;        /* as written */
  int32_t enchantment; /* of a magic weapon: its `plus`, or the one in its name, or 1; else 0 */
  int32_t lost_every;  /* so much damage takes one off its `count`; or 0 */
} hd_attack;

static inline hd_types hd_types_of(const hd_attack *attack) {
  hd_types types = 0;
  for (int32_t i = 0; i < attack->parts.count; i++)
    types |= hd_type_bit(attack->parts.parts[i].type, attack->magical);
  return types;
}

static inline double hd_mean_count_of(const hd_attack *attack) {
  if (!attack->count || !attack->last.rounds) return attack->count;
  return attack->count - 1 + (double)attack->last.times / attack->last.rounds;
}

typedef enum {
  HD_RANDOM,
  HD_FIRST,
  HD_WEAKEST,
  HD_ENGAGED,
  HD_DEADLIEST,
  HD_SPREAD,
  HD_TACTIC_COUNT
} hd_tactic;

extern const char *const hd_tactic_names[HD_TACTIC_COUNT];

typedef enum {
  HD_AS_ACTION,
  HD_AS_BONUS,
  HD_AS_FREE,
  HD_AS_REACTION,
  HD_ON_A_HIT,
  HD_WHEN_STRUCK,
  HD_AS_LEGENDARY,
  HD_AS_LAIR,
  HD_AT_THE_START,
  HD_AS_IT_FALLS,
  HD_BY_A_RULE,
  HD_AS_AN_ATTACK, /* in place of one of its routine */
  HD_AS_AN_AURA,
  HD_TIMING_COUNT
} hd_timing;

typedef enum { HD_WHEN_HIT, HD_WHEN_HURT, HD_WHEN_MISSED, HD_WHEN_A_FOE_CASTS } hd_trigger;
typedef enum { HD_AT_FOES, HD_AT_SELF, HD_AT_ALLIES /* itself among them */ } hd_aim;

typedef enum { HD_RADIUS_AREA, HD_CONE_AREA, HD_LINE_AREA, HD_WALL_AREA } hd_shape;

/* When what has been spent comes back. */
typedef enum {
  HD_OVERNIGHT,
  HD_AFTER_A_SHORT_REST,
  HD_NEVER_AGAIN,
  HD_ONE_AFTER_A_SHORT_REST
} hd_recovery;

/* What a spell of healing does for lasting harm. */
typedef enum { HD_MENDS_NOTHING, HD_MENDS_LIGHT_COLD, HD_MENDS_ALL } hd_mending;

/* As they are written, each list ending with NULL. */
extern const char *const hd_timing_names[], *const hd_trigger_names[], *const hd_aim_names[];
extern const char *const hd_shape_names[];

enum { HD_AT_WILL = -1, HD_NO_POOL = -1, HD_NO_SPELL = -1, HD_ITS_OWN_TACTIC = -1 };
enum { HD_NO_ENTRY = -1 };
enum { HD_HIGHEST_SLOT = 9, HD_MOST_ACTIONS = 200, HD_MOST_POOLS = 32, HD_MOST_USES = 1000000 };
enum { HD_MOST_FIGHTS_AHEAD = 100 };
enum { HD_MOST_ONCE_A_TURN = 24 }; /* of a creature's actions that are free or on a hit */

typedef struct {
  hd_attack attack; /* its name, and what it does to foes; its effects go to allies too */
  hd_name model;    /* of the attack whose fields it takes, and to whose name it answers; or none */
  hd_timing takes;
  hd_trigger trigger;
  hd_aim aim;
  int32_t tactic; /* an hd_tactic, or HD_ITS_OWN_TACTIC */
  int32_t targets, upcast_targets, upcast_count;
  bool simultaneous;    /* its repeats are all aimed before any strikes */
  bool targets_by_area; /* they were not written, and so grow with the crowd */
  bool needs_sight, gaze, stays, spares_friends;
  bool is_attack;              /* so riders can join it */
  bool each_hit, spends_bonus; /* of a rider */
  int32_t area;                /* feet, or 0 */
  hd_shape shape;
  int32_t uses, spent; /* with `recharge`, `uses` is 1 */
  int32_t recharge;    /* or 0 */
  double chance;       /* that it is taken in a turn; 0 leaves that to the creature */
  int32_t pool, cost;  /* a legendary action costs legendary points, and has no pool */
  int32_t spell_level; /* 0 for a cantrip */
  int32_t slot;        /* the least that it spends, and at least `spell_level`; 0 for none */
  int32_t upcast_to;   /* the highest slot that adds anything; or 0 */
  int32_t cast_at;     /* the level that it counts as with no slot; or 0 */
  const hd_amount *heal, *temp_hp, *upcast, *hp_pool, *hd_pool; /* each may be NULL */
  double at;
  bool at_given;
  hd_word_list cures;
  bool instant, routine, halves, stabilises, revives, splits;
  bool hides, counters;
  int32_t stealth, counter_bonus; /* for the checks of those two */
  int32_t teleports;              /* feet */
  hd_name summons;                /* its `text` is NULL for nobody */
  const hd_amount *how_many;      /* that it summons, or of its foes that it catches; or NULL */
  int32_t alone_over;             /* hit dice; or 0 */
  int32_t alone_modifier;         /* to the save of a lone target */
  int32_t summoned;               /* the entry that it names, or HD_NO_ENTRY */
  bool concentration;             /* some effect of it needs that */
  int32_t turns;                  /* the level of cleric that it turns the undead as; or 0 */
  const struct hd_turning_table *turning;
  hd_when when;
  hd_recovery returns;
  hd_mending mends;
} hd_action;

/* With none written, and no area to go by. */
static inline int32_t hd_usual_targets(const hd_action *action) {
  if (action->hp_pool || action->hd_pool) return HD_MAX_CREATURES;
  if (!action->how_many || action->aim != HD_AT_FOES || action->area) return 1;
  double most = (double)action->how_many->dist->max;
  return most < 1 ? 1 : most < HD_MAX_CREATURES ? (int32_t)most : HD_MAX_CREATURES;
}

/* Whether a creature chooses it in its own turn. */
static inline bool hd_is_taken_in_turn(const hd_action *action) {
  return action->takes == HD_AS_ACTION || action->takes == HD_AS_BONUS ||
         action->takes == HD_AS_FREE || action->takes == HD_AS_AN_ATTACK;
}

/* Whether its area lies around a place that is aimed at, and not around or from its maker. */
static inline bool hd_is_thrown(const hd_action *action) {
  return action->area && (action->shape == HD_WALL_AREA ||
                          (action->shape == HD_RADIUS_AREA && action->attack.ranges.given));
}

static inline bool hd_brings_creatures(const hd_action *action) {
  return action->summons.text || action->splits;
}

static inline bool hd_is_free_to_take(const hd_action *action) {
  return action->uses == HD_AT_WILL && action->pool == HD_NO_POOL && !action->slot;
}

/* Whether what is spent of it comes back by the next fight. */
static inline bool hd_returns_each_fight(const hd_action *action) {
  return action->recharge || action->turns;
}

/* Whether its number of targets stands for an area, and so is a guess where there is no map. */
static inline bool hd_catches_a_guess(const hd_action *action) {
  return action->aim == HD_AT_FOES && action->targets > 1 && action->targets < HD_MAX_CREATURES &&
         (action->area || action->attack.save.half) && !action->upcast_targets;
}

/* How far a slot of this level, or 0 for none, is above what the action needs. */
static inline int32_t hd_levels_over(const hd_action *action, int32_t slot) {
  if (!slot) return action->cast_at ? action->cast_at - action->spell_level : 0;
  if (action->upcast_to && slot > action->upcast_to) slot = action->upcast_to;
  return slot - (action->spell_level > 0 ? action->spell_level : action->slot);
}

/* Its darts, rays or other repeats, with a slot of this level. */
static inline int32_t hd_strikes_of(const hd_action *action, int32_t slot) {
  return action->attack.count + hd_levels_over(action, slot) * action->upcast_count;
}

/* Those of an hd_rule_trigger's facts that say what kind of spell it is. */
static inline uint32_t hd_spell_facts(const hd_action *action) {
  if (action->spell_level == HD_NO_SPELL) return 0;
  return HD_IS_A_SPELL | (action->spell_level ? 0U : HD_IS_A_CANTRIP);
}

/* With no `uses` written, it is at will if it is a cantrip or something else limits it. */
static inline bool hd_is_at_will_by_default(const hd_action *action) {
  bool once = hd_is_taken_in_turn(action) || action->takes == HD_AT_THE_START ||
              action->takes == HD_AS_IT_FALLS;
  return action->slot || action->pool != HD_NO_POOL || !action->spell_level || !once;
}

typedef struct {
  hd_name name;
  int32_t size, spent;
  int32_t slot_level; /* or 0 */
  hd_recovery returns;
  hd_word_list words; /* by which rules name it */
} hd_resource_pool;

/* When a counter goes back to 0. */
typedef enum {
  HD_PER_FIGHT,
  HD_PER_TURN,
  HD_PER_ROUND,
  HD_PER_SHORT_REST,
  HD_PER_NIGHT,
  HD_PER_LIFE
} hd_period;

/* A number that rules keep for each creature, from 0 to `most`. */
typedef struct {
  hd_name name;
  int32_t most;
  hd_period period;
  bool of_uses;    /* it counts those of the rule of that name */
  const char *key; /* in the journal */
} hd_counter;

/* The actions that answer to `word` take another part of the turn. */
typedef struct hd_new_timing {
  const struct hd_new_timing *next;
  hd_name rule;
  int32_t word;
  hd_timing takes;
} hd_new_timing;

/* Its place in a round, whatever its initiative. */
typedef enum { HD_ACTS_IN_ORDER, HD_ACTS_FIRST, HD_ACTS_LAST } hd_acts;

/* All zero is a creature that has only plain attacks. */
typedef struct {
  const hd_action *actions;
  int32_t action_count;
  const hd_resource_pool *pools; /* those of slots in ascending order */
  int32_t pool_count;
  int32_t save_bonus[HD_SAVE_KINDS];      /* for a save with a dc */
  int32_t save_number[HD_OLD_SAVE_COUNT]; /* for one without */
  hd_modifiers defences;
  hd_word_list tags, immune_to; /* the conditions and effects that it is immune to */
  hd_effects traits;            /* always on, or while their `when` holds */
  int32_t lent_traits;          /* the last so many of those come from its rules */
  hd_word_list facts;           /* what else it is, of all that some `when` asks: large, say */
  hd_rule_list rules; /* all that can fire in this fight, its side's and the house's too */
  const hd_new_timing *new_timings;
  const hd_counter *counters; /* the encounter's, since a rule may count on anyone */
  int32_t counter_count;
  hd_effects affected; /* on it as the fight starts */
  int32_t regenerate, temp_hp, legendary_actions, legendary_resistance;
  hd_types stops_regeneration;
  bool rises; /* it is down at 0 hit points, until its regeneration is stopped */
  bool torch;
  bool perception_given;
  int32_t perception; /* passive */
  uint32_t harmed_by; /* weapons made of these get past its defences against the nonmagical */
  int32_t pack_morale;
  int32_t needs_plus;             /* the least enchantment that does so */
  hd_types only_harmed_by;        /* or 0; `defences` already follow it */
  double magic_resistance;        /* the chance that a spell does nothing to it */
  double surprises, surprised_on; /* its foes; and the most that it is */
  hd_types absorbs;               /* it is immune to these, and they name a ready-made rule */
  int32_t hit_dice;               /* as a `when` and `hd_pool` count them: at least 1 */
  int32_t dice_plus;              /* the 1 of 4+1 */
  int32_t plays; /* an hd_plays, if `plays_given`; hd_plays_of has the one in force */
  int32_t fights_ahead;
  int32_t acts;            /* an hd_acts */
  int32_t asterisks;       /* after its hit dice */
  const hd_action *opener; /* or NULL */
  bool opens_with_its_routine;
  bool plays_given, fights_ahead_given, finishes;
  double retreat_at;    /* 0 for never */
  uint32_t saves_given; /* a bit for each kind that is not left to its scores, class or hit dice */
  bool under_one_die;   /* it saves as an ordinary human */
  bool dice_given;      /* `hit_dice` is not from its level or its hit points */
} hd_abilities;

static inline bool hd_is_too_weak_for(const hd_attack *attack, const hd_abilities *target) {
  return attack->enchantment && attack->enchantment < target->needs_plus;
}

/* Whether it gets past the target's defences against the nonmagical. */
static inline bool hd_counts_as_magical(const hd_attack *attack, const hd_abilities *target) {
  return (attack->magical && !hd_is_too_weak_for(attack, target)) ||
         attack->made_of & target->harmed_by;
}

/* A creature's counters hold what it has spent of each action and then of each pool, which are its
 * resources, and last what its rules count. */
static inline int32_t hd_resource_count(const hd_abilities *abilities) {
  return abilities->action_count + abilities->pool_count;
}

#endif
