/* One table for each kind of record in an encounter file. The tables drive reading, --set, `show`,
 * `rules` and the suggestions for mistyped keys, and a test holds the manual to them. */
#ifndef HD_MODEL_FIELDS_FIELDS_H
#define HD_MODEL_FIELDS_FIELDS_H

#include "model/belief.h"

typedef enum {
  HD_TEXT,
  HD_FLAG,
  HD_WHOLE,
  HD_FEET,
  HD_CHOICE,
  HD_CHANCE,
  HD_POINTS, /* a number, dice, or a range such as 2-8 */
  HD_DAMAGE,
  HD_HIT_DICE,
  HD_ARMOR,
  HD_NAMES,
  HD_PHRASES, /* names that commas may part, too */
  HD_WHOLES,  /* a number for each of some names; a list's names are 1, 2 and so on */
  HD_RECORD,
  HD_RECORDS,
  HD_NESTED,
} hd_type;

typedef enum { HD_NAIVE, HD_CLASSIC, HD_GRITTY, HD_MASS, HD_FIFTH, HD_PRESET_COUNT } hd_preset;

typedef struct {
  const char *name;
  hd_type type;
  int64_t low, high;
  const char *const *choices; /* NULL-terminated */
  const char *mistakes;       /* other words for it, parted by commas, for suggestions only */
  /* For a rule: a line of help, and its value in each preset; NULL repeats the one before. */
  const char *help, *presets[HD_PRESET_COUNT];
  const char *also;           /* another name that is accepted */
  const struct hd_fields *of; /* the table of the records that it holds */
  int64_t boundless;          /* what a whole number's `choices` stand for */
} hd_field;

typedef struct hd_fields {
  const char *what; /* "a creature" */
  const hd_field *fields;
  int count;
} hd_fields;

/* Dice with their distribution. Within an encounter, equal text gives the same object. */
typedef struct {
  const hd_dice *dice;
  const hd_dist *dist;
} hd_amount;

typedef struct hd_value {
  hd_place at;
  const char *text;   /* as written */
  const char *remark; /* words in brackets after it */
  const char *key;    /* of an item of HD_WHOLES */
  int64_t number;     /* a flag, a whole, the index of a choice, or how many hit dice or blows */
  union {
    double chance;
    const hd_amount *amount;
    const struct hd_node *nested;
    bool ascending; /* an armour class that gave both scales */
    struct {
      int64_t sides, plus; /* hit dice; no sides stands for the rule's die */
    };
    struct {
      int64_t close, far; /* a range in bands, or 0 */
    };
    struct {
      const struct hd_value *items;
      size_t item_count;
    };
    struct {
      struct hd_record *records;
      size_t record_count;
    };
  };
} hd_value;

enum {
  HD_TOP_NAME,
  HD_TOP_RULES,
  HD_TOP_SIDES,
  HD_TOP_NOTES,
  HD_TOP_TEMPLATES,
  HD_TOP_HIDDEN,
  HD_TOP_ROLES,
  HD_TOP_DISTANCE,
  HD_TOP_FRONTAGE,
  HD_TOP_MAP,
  HD_TOP_LEGEND,
  HD_TOP_GRID,
};

enum {
  HD_SIDE_NAME,
  HD_SIDE_CREATURES,
  HD_SIDE_TARGET,
  HD_SIDE_MORALE,
  HD_SIDE_SURPRISED,
  HD_SIDE_HIDDEN,
  HD_SIDE_BINDS,
  HD_SIDE_TACTICS,
  HD_SIDE_FINISHES,
  HD_SIDE_RETREAT_AT,
  HD_SIDE_MOVES,
  HD_SIDE_FALL_BACK_AT,
  HD_SIDE_AT,
  HD_SIDE_FRONTAGE,
};

enum {
  HD_CREATURE_NAME,
  HD_CREATURE_COUNT,
  HD_CREATURE_LEVEL,
  HD_CREATURE_AC,
  HD_CREATURE_DAC,
  HD_CREATURE_HP,
  HD_CREATURE_HD,
  HD_CREATURE_INITIATIVE,
  HD_CREATURE_MORALE,
  HD_CREATURE_TARGET,
  HD_CREATURE_ATTACKS,
  HD_CREATURE_HIDDEN,
  HD_CREATURE_HP_NOW,
  HD_CREATURE_STRENGTH, /* the six scores, in the order of hd_ability_score */
  HD_CREATURE_DEXTERITY,
  HD_CREATURE_CONSTITUTION,
  HD_CREATURE_INTELLIGENCE,
  HD_CREATURE_WISDOM,
  HD_CREATURE_CHARISMA,
  HD_CREATURE_BU,
  HD_CREATURE_BLEEDS,
  HD_CREATURE_DIES_AT,
  HD_CREATURE_ACTS_AT_ZERO,
  HD_CREATURE_BINDS,
  HD_CREATURE_SHIELD,
  HD_CREATURE_HARM,
  HD_CREATURE_SELECT,
  HD_CREATURE_CLASS,
  HD_CREATURE_WEIGHT,
  HD_CREATURE_KIND,
  HD_CREATURE_HARDSHIP,
  HD_CREATURE_TACTICS,
  HD_CREATURE_FINISHES,
  HD_CREATURE_RETREAT_AT,
  HD_CREATURE_SLOTS,
  HD_CREATURE_POOLS,
  HD_CREATURE_SPENT,
  HD_CREATURE_SAVES,
  HD_CREATURE_RESIST,
  HD_CREATURE_IMMUNE,
  HD_CREATURE_VULNERABLE,
  HD_CREATURE_REGENERATE,
  HD_CREATURE_REGENERATION_STOPS,
  HD_CREATURE_ABSORBS,
  HD_CREATURE_TEMP_HP,
  HD_CREATURE_LEGENDARY_ACTIONS,
  HD_CREATURE_LEGENDARY_RESISTANCE,
  HD_CREATURE_TRAITS,
  HD_CREATURE_AFFECTED,
  HD_CREATURE_TAGS,
  HD_CREATURE_HD_COUNT,
  HD_CREATURE_SPEED,
  HD_CREATURE_SIZE,
  HD_CREATURE_MOVES,
  HD_CREATURE_FALL_BACK_AT,
  HD_CREATURE_LOAD,
  HD_CREATURE_AT,
  HD_CREATURE_CELL,
  HD_CREATURE_FRONTAGE,
  HD_CREATURE_UNIT,
  HD_CREATURE_LEADER,
  HD_CREATURE_RESERVE,
  HD_CREATURE_FRONT,
  HD_CREATURE_EITHER,
  HD_CREATURE_ONE_WEAPON,
  HD_CREATURE_EDITION,
  HD_CREATURE_CHALLENGE,
  HD_CREATURE_XP,
  HD_CREATURE_UNMODELLED,
  HD_CREATURE_SHORT_REST,
  HD_CREATURE_USED_UP,
  HD_CREATURE_EXPERIENCE,
  HD_CREATURE_HABITS, /* in the order of hd_topic */
  HD_CREATURE_PACKED = HD_CREATURE_HABITS + 12,
  HD_CREATURE_ACTIONS, /* from here to the last, the catalogue reads them first */
  HD_CREATURE_CHARACTER,
  HD_CREATURE_SPELLS,
  HD_CREATURE_SPELL_DC,
  HD_CREATURE_SPELL_BONUS,
  HD_CREATURE_SPELL_MOD,
  HD_CREATURE_CASTER_LEVEL,
  HD_CREATURE_MONSTER,
  HD_CREATURE_STATS,
  HD_CREATURE_WITHOUT,
};

enum {
  HD_ATTACK_NAME,
  HD_ATTACK_COUNT,
  HD_ATTACK_DAMAGE,
  HD_ATTACK_BONUS,
  HD_ATTACK_THAC0,
  HD_ATTACK_HIT,
  HD_ATTACK_ADVANTAGE,
  HD_ATTACK_DISADVANTAGE,
  HD_ATTACK_TYPE,
  HD_ATTACK_MAGICAL,
  HD_ATTACK_SAVE,
  HD_ATTACK_EFFECT,
  HD_ATTACK_RANGE,
  HD_ATTACK_REACH,
  HD_ATTACK_WEAPON_SPEED,
  /* An action has those fields and these. */
  HD_ACTION_TAKES,
  HD_ACTION_USES,
  HD_ACTION_RECHARGE,
  HD_ACTION_POOL,
  HD_ACTION_COST,
  HD_ACTION_SPELL_LEVEL,
  HD_ACTION_SLOT,
  HD_ACTION_UPCAST,
  HD_ACTION_UPCAST_TARGETS,
  HD_ACTION_ON,
  HD_ACTION_TARGETS,
  HD_ACTION_AREA,
  HD_ACTION_SHAPE,
  HD_ACTION_TARGET,
  HD_ACTION_ATTACK,
  HD_ACTION_HEAL,
  HD_ACTION_AT,
  HD_ACTION_TEMP_HP,
  HD_ACTION_CURES,
  HD_ACTION_HP_POOL,
  HD_ACTION_HD_POOL,
  HD_ACTION_ROUTINE,
  HD_ACTION_TRIGGER,
  HD_ACTION_HALVES,
  HD_ACTION_INSTANT,
  HD_ACTION_WHEN,
  HD_ACTION_CONCENTRATION,
  HD_ACTION_ROUNDS,
};

enum {
  HD_EFFECT_NAME,
  HD_EFFECT_CONDITION,
  HD_EFFECT_SAVE,
  HD_EFFECT_REPEAT,
  HD_EFFECT_ON,
  HD_EFFECT_FAILED_BY,
  HD_EFFECT_TO_HIT,
  HD_EFFECT_SAVES,
  HD_EFFECT_AC,
  HD_EFFECT_BASE_AC,
  HD_EFFECT_MIN_AC,
  HD_EFFECT_DAMAGE,
  HD_EFFECT_ON_CRITICAL,
  HD_EFFECT_CRITICAL_FACES,
  HD_EFFECT_ADVANTAGE,
  HD_EFFECT_DISADVANTAGE,
  HD_EFFECT_ATTACKED_WITH,
  HD_EFFECT_FAILS,
  HD_EFFECT_CANNOT,
  HD_EFFECT_HITS_ON_IT,
  HD_EFFECT_EVASION,
  HD_EFFECT_EXTRA_ATTACK,
  HD_EFFECT_FORTITUDE,
  HD_EFFECT_ENDURES,
  HD_EFFECT_RESIST,
  HD_EFFECT_IMMUNE,
  HD_EFFECT_VULNERABLE,
  HD_EFFECT_REGENERATE,
  HD_EFFECT_ONGOING,
  HD_EFFECT_STACKS,
  HD_EFFECT_SLOWED,
  HD_EFFECT_REACTIVE,
  HD_EFFECT_PURSUES,
  HD_EFFECT_SHARES_DAMAGE,
  HD_EFFECT_SWALLOWS,
  HD_EFFECT_DISGORGED_BY,
  HD_EFFECT_DISGORGE_SAVE,
  HD_EFFECT_PUSHES,
  HD_EFFECT_PULLS,
  HD_EFFECT_DRAINS,
  HD_EFFECT_FEEDS,
  HD_EFFECT_OUTCOME,
  HD_EFFECT_ROUNDS,
  HD_EFFECT_UNTIL,
  HD_EFFECT_CONCENTRATION,
  HD_EFFECT_MAGICAL,
  HD_EFFECT_WHEN,
};

enum {
  HD_TERRAIN_NAME,
  HD_TERRAIN_TERRAIN,
  HD_TERRAIN_START,
  HD_TERRAIN_FRONT,
  HD_TERRAIN_PASSABLE,
  HD_TERRAIN_COST,
  HD_TERRAIN_COVER,
  HD_TERRAIN_HEIGHT,
  HD_TERRAIN_TALL,
  HD_TERRAIN_HP,
  HD_TERRAIN_OWNER,
  HD_TERRAIN_HAZARD,
};

enum { HD_THROW_ABILITY, HD_THROW_DC, HD_THROW_HALF, HD_THROW_MODIFIER };

/* Fields that no code reads by number follow these in each table. */
extern const hd_fields hd_top_fields, hd_side_fields, hd_creature_fields, hd_attack_fields;
extern const hd_fields hd_action_fields, hd_effect_fields, hd_throw_fields, hd_terrain_fields;

/* A creature's `saves`: a field for each kind, and then `as`. */
extern const hd_fields hd_saves_fields;

#define HD_FIELD_TABLE(what, fields)                                                               \
  { what, fields, (int)(sizeof(fields) / sizeof *(fields)) }

enum { HD_FARTHEST = 1000000 }; /* feet */

/* The field's number, or -1. */
int hd_field_find(const hd_fields *table, const char *name);

#endif
