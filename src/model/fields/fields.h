/* Every field of an encounter or journey file is described once, by a row in one of the *_rows.h
 * files beside this one:
 *
 *     FIELD(its number, its group, "its key", its type, further columns of hd_field...)
 *
 * This header makes an enum of each table's rows, and fields.c the table itself. Reading, writing,
 * --set, the JSON schema, the manual's reference and the suggestions for mistyped keys all come
 * from the tables. A row that names its member of the model is read by read/schema/members.c and
 * written by write/members.c, and needs no other code. */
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
  HD_PHRASES, /* names, which may also be separated by commas */
  HD_WHOLES,  /* a number for each of some names; a list's names are 1, 2 and so on */
  HD_RECORD,
  HD_RECORDS,
  HD_NESTED,
} hd_type;

typedef enum {
  HD_NAIVE,
  HD_CLASSIC,
  HD_GRITTY,
  HD_MASS,
  HD_FIFTH,
  HD_REVISED,
  HD_PRESET_COUNT
} hd_preset;

/* Fields that are read, written and documented together. A set of groups is a mask. */
typedef enum {
  HD_GROUP_BASICS = 1 << 0,
  HD_GROUP_SCORES = 1 << 1,
  HD_GROUP_BODY = 1 << 2,
  HD_GROUP_PEOPLE = 1 << 3,
  HD_GROUP_TACTICS = 1 << 4,
  HD_GROUP_ABILITIES = 1 << 5,
  HD_GROUP_START = 1 << 6,
  HD_GROUP_MOVEMENT = 1 << 7,
  HD_GROUP_MASS = 1 << 8,
  HD_GROUP_RATING = 1 << 9,
  HD_GROUP_TRAVEL = 1 << 10,
  HD_GROUP_READY_MADE = 1 << 11,
  HD_GROUP_GROUND = 1 << 12,
  HD_GROUP_ATTACK = 1 << 13,
  HD_GROUP_COST = 1 << 14,
  HD_GROUP_AIM = 1 << 15,
  HD_GROUP_RESULT = 1 << 16,
  HD_GROUP_DELIVERY = 1 << 17,
  HD_GROUP_CHANGES = 1 << 18,
  HD_GROUP_END = 1 << 19,
  HD_GROUP_STRAINS = 1 << 20,
  HD_GROUP_TESTS = 1 << 21,
  HD_GROUP_EVENT = 1 << 22,
} hd_field_group;

/* What code may ask of a field, in place of knowing it by its number. */
enum {
  HD_OWN_READER = 1 << 0,        /* its member is set by code of its own */
  HD_OWN_WRITER = 1 << 1,        /* its member is written by code of its own */
  HD_NEGATED = 1 << 2,           /* its member is true where the field is no */
  HD_ONE_IS_BARE = 1 << 3,       /* a list of one is written as its item */
  HD_FROM_SIDE = 1 << 4,         /* tactics, or the side's field of that name, give its default */
  HD_NO_DEFAULT = 1 << 5,        /* += needs a written value to add to */
  HD_GIVES_HP = 1 << 6,          /* it is enough to give a creature hit points */
  HD_FOR_THE_CATALOGUE = 1 << 7, /* the catalogue reads it, so --set makes the creature afresh */
  HD_REMAKES = 1 << 8,           /* the same, but only for a ready-made creature */
  HD_HOW_TO_HIT = 1 << 9,        /* it says how an attack hits */
  HD_NEEDS_GROUND = 1 << 10,     /* it is unused with no distance or map */
  HD_NEEDS_A_MAP = 1 << 11,      /* it is unused with no map */
  HD_NOT_ON_A_MAP = 1 << 12,     /* it is unused on a map */
  HD_NOT_OF_A_TRAIT = 1 << 13,   /* it makes no sense in an effect that is always on */
  HD_AC_FLOOR = 1 << 14,         /* it sets a least armour class */
  HD_ACTS_AT_ONCE = 1 << 15,     /* it hurts, pushes or pulls */
  HD_GOES_BY_DAMAGE = 1 << 16,   /* it acts at once, by the damage that was dealt */
  HD_MEASURES_A_LEG = 1 << 17,   /* a leg has just one such field */
  HD_HAS_TOPIC = 1 << 18,        /* it names a row of the travel table `topic` */
  HD_OWN_NUMBERS = 1 << 19,      /* a rule whose numbers are from no published game */
  HD_NAMES_A_RULE = 1 << 20,     /* data/powers.yaml has what it does, under its key */
};

/* How a value meets one that is there already: a creature's meets its class's, and a condition's
 * meets its effect's. */
typedef enum {
  HD_REPLACES,
  HD_JOINS,
  HD_ADDS,
  HD_GREATEST,
  HD_REREAD /* the catalogue has a rule of its own for it */
} hd_merge;

/* What is accepted beside the plain form of a field's type, as stat blocks print it. */
typedef enum {
  HD_PLAIN_NOTATION,
  HD_OR_A_SHARE,    /* 50% */
  HD_OR_A_FRACTION, /* 12.5, for which the number is 12 */
  HD_OR_A_LIST,     /* [4, 3, 2] for {1: 4, 2: 3, 3: 2} */
  HD_PER_DAY,       /* 3/day */
  HD_UP_TO_SIX,     /* 5-6 */
  HD_THAC0,         /* 15 [+4] */
  HD_BANDS,         /* 80/320 */
  HD_SPEEDS,        /* 120' (40'), or 30 ft., fly 60 ft. */
  HD_LOAD_WORDS,    /* laden */
  HD_TIMING_WORDS,  /* bonus action */
  HD_OR_DICE,       /* 1d4 for a number, which is then the most that they give */
  HD_OR_A_RATE,     /* 3/2, for which the number is 2 */
  HD_A_FORMULA,     /* text that += and -= can change */
  HD_BY_ROLL,       /* {1-3: ..., 4: ...} for a list of steps */
} hd_notation;

/* The C type of a field's member, which the compiler works out. */
typedef enum {
  HD_NO_MEMBER,
  HD_BOOL_MEMBER,
  HD_INT16_MEMBER,
  HD_INT32_MEMBER, /* signed, unsigned or an enum */
  HD_DOUBLE_MEMBER,
  HD_NAME_MEMBER,
  HD_DICE_MEMBER,
  HD_DAMAGE_MEMBER,
  HD_TYPES_MEMBER,
  HD_WORDS_MEMBER,
  HD_SAVE_MEMBER,
} hd_member_type;

typedef struct {
  const char *name;
  hd_type type;
  int64_t low, high;
  const char *const *choices; /* ends with NULL */
  int64_t boundless; /* the number that a whole number's one choice, such as "all", stands for */
  const struct hd_fields *of; /* the table of the records that it holds */
  hd_notation notation;
  const char *also;     /* another name that is accepted */
  const char *mistakes; /* other words for it, separated by commas, for suggestions only */
  const char *help, *default_text;
  hd_field_group group;
  uint32_t properties;

  /* Its place in the struct that its record becomes. */
  hd_member_type member;
  size_t offset;
  const uint32_t *bits; /* if the member is a mask: a flag's bit, or each choice's; ends with 0 */
  size_t given_offset;  /* of a bool that says whether it was written; or 0 */
  double fallback;      /* the member's value if the field is absent */
  int default_rule;     /* or the hd_rule that gives that value; 0 for none */

  hd_merge merge;
  /* Keys that give way to it, each list ending with NULL: those of a monster, class or spell that
   * it is laid over, and those of its own record when --set gives it. */
  const char *const *hides, *const *clears;

  int topic;                            /* an hd_topic, under HD_HAS_TOPIC */
  const char *presets[HD_PRESET_COUNT]; /* a rule's value in each; NULL repeats the one before */
  int needs[2]; /* a rule does nothing unless one of these rules is on; 0 for none */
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
  int64_t
      number; /* a flag, a whole number, the index of a choice, or how many hit dice or attacks */
  union {
    double chance;
    double fraction; /* what HD_OR_A_FRACTION has beyond the number */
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
      int64_t times, rounds; /* of a rate: how often the last of the number is made; or 0 */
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

#define BEGIN(table) enum {
#define FIELD(id, ...) id,
#define END                                                                                        \
  }                                                                                                \
  ;
#include "model/fields/action_rows.h"
#include "model/fields/creature_rows.h"
#include "model/fields/effect_rows.h"
#include "model/fields/encounter_rows.h"
#include "model/fields/house_rule_rows.h"
#include "model/fields/journey_rows.h"
#undef BEGIN
#undef FIELD
#undef END

extern const hd_fields hd_top_fields, hd_side_fields, hd_creature_fields, hd_attack_fields;
extern const hd_fields hd_action_fields, hd_effect_fields, hd_throw_fields, hd_saves_fields;
extern const hd_fields hd_terrain_fields, hd_journey_fields, hd_leg_fields, hd_way_fields;
extern const hd_fields hd_meeting_fields, hd_factor_fields, hd_road_number_fields;
extern const hd_fields hd_house_rule_fields, hd_step_fields;

/* All of those and the rules' table. Ends with NULL. */
extern const hd_fields *const hd_field_tables[];

enum { HD_FARTHEST = 1000000 }; /* feet */

/* The field's number, or -1. */
int hd_field_find(const hd_fields *table, const char *name);

/* Whether it has any of these properties. False for the -1 of an unknown key. */
static inline bool hd_field_is(const hd_fields *table, int field, uint32_t properties) {
  return field >= 0 && table->fields[field].properties & properties;
}

/* Whether its member is a bool, an integer, an enum or a double; and that member of a struct. */
bool hd_is_a_number_member(const hd_field *field);
double hd_member_number(const hd_field *field, const void *object);

/* The bits of its mask that a flag, a choice or a list of choices stands for. */
uint32_t hd_bits_of(const hd_field *field, const hd_value *value);

/* In words, or NULL where its absence means nothing. A rule's depends on the preset. */
const char *hd_field_default(const hd_field *field);

const char *hd_group_title(hd_field_group group);

#endif
