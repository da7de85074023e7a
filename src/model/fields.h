/* One table for each kind of record in an encounter file. The tables drive reading, --set, `show`,
 * `rules` and the suggestions for mistyped keys, and a test holds the manual to them. */
#ifndef HD_MODEL_FIELDS_H
#define HD_MODEL_FIELDS_H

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
  HD_WHOLES, /* a number for each of some names */
  HD_NESTED,
} hd_type;

typedef enum {
  HD_PLAYED,
  HD_IDLE,       /* not played, and cannot change a fight that is */
  HD_UNBUILT,    /* not played, so a fight that has it is refused */
  HD_UNREADABLE, /* without it the creatures are not even known */
} hd_support;

typedef enum { HD_NAIVE, HD_CLASSIC, HD_GRITTY, HD_MASS, HD_FIFTH, HD_PRESET_COUNT } hd_preset;

typedef struct {
  const char *name;
  hd_type type;
  hd_support support;
  int64_t low, high;
  const char *const *choices; /* NULL-terminated */
  const char *mistakes;       /* other words for it, parted by commas, for suggestions only */
  /* For a rule: a line of help, and its value in each preset; NULL repeats the one before. */
  const char *help, *presets[HD_PRESET_COUNT];
} hd_field;

typedef struct {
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
  int64_t number;     /* a flag, a whole number, the index of a choice, or how many hit dice */
  union {
    double chance;
    const hd_amount *amount;
    const struct hd_node *nested;
    bool ascending; /* an armour class that gave both scales */
    struct {
      int64_t sides, plus; /* hit dice; no sides stands for the rule's die */
    };
    struct {
      const struct hd_value *items;
      size_t item_count;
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
};

enum {
  HD_SIDE_NAME,
  HD_SIDE_CREATURES,
  HD_SIDE_TARGET,
  HD_SIDE_MORALE,
  HD_SIDE_SURPRISED,
  HD_SIDE_HIDDEN,
  HD_SIDE_BINDS,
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
  HD_CREATURE_STRENGTH, /* the six scores, in the order of hd_ability */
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
};

/* Fields that no code reads by number follow these in each table. */
extern const hd_fields hd_top_fields, hd_side_fields, hd_creature_fields, hd_attack_fields;

/* The field's number, or -1. */
int hd_field_find(const hd_fields *table, const char *name);

#endif
