/* The rule switches and their presets. docs/reference/rules.md says what each does. */
#ifndef HD_MODEL_RULES_H
#define HD_MODEL_RULES_H

#include "model/fields/fields.h"

typedef enum {
#define FIELD(id, ...) id,
#include "model/fields/rule_rows.h"
#undef FIELD
  HD_RULE_COUNT
} hd_rule;

typedef enum { HD_INDIVIDUAL, HD_BY_SIDE, HD_LISTED, HD_SEGMENTS } hd_initiative;
typedef enum { HD_NO_CRITICALS, HD_DOUBLE_DICE, HD_DOUBLE_DAMAGE } hd_criticals;
typedef enum { HD_ASCENDING, HD_DESCENDING, HD_EITHER_SCALE } hd_armor_scale;
typedef enum { HD_DEATH_AT_ZERO, HD_DEATH_NEGATIVE, HD_DEATH_SAVES } hd_death;

/* How a creature makes its choices. */
typedef enum { HD_PLAYS_AUTO, HD_PLAYS_LISTED, HD_PLAYS_SENSIBLE, HD_PLAYS_SHARP } hd_plays;

extern const char *const hd_plays_names[]; /* ends with NULL */

typedef enum { HD_LOSERS_KILLED, HD_LOSERS_LEFT } hd_losers;

typedef enum { HD_LOST_TURN, HD_SLOW_START } hd_surprise;
typedef enum { HD_CONDITIONS_2014, HD_CONDITIONS_2024 } hd_conditions;

typedef struct {
  hd_value values[HD_RULE_COUNT];
  bool given[HD_RULE_COUNT]; /* by the user, and not by the preset or a guess */
  bool by_a_house_rule[HD_RULE_COUNT];
  const char *house, *house_names; /* the house rules as JSON, and their names for a terminal */
} hd_rules;

extern const hd_fields hd_rule_fields;

static inline int32_t hd_rule_number(const hd_rules *rules, hd_rule rule) {
  return (int32_t)rules->values[rule].number;
}

static inline bool hd_can_bleed(const hd_rules *rules) {
  return hd_rule_number(rules, HD_RULE_WOUNDS) || hd_rule_number(rules, HD_RULE_BODY);
}

/* The fifth edition, of 2014 or as revised in 2024. */
static inline bool hd_is_fifth(hd_preset preset) {
  return preset == HD_FIFTH || preset == HD_REVISED;
}

static inline hd_preset hd_preset_of(const hd_rules *rules) {
  return (hd_preset)hd_rule_number(rules, HD_RULE_PRESET);
}

/* As a report says it: "losing round 1". */
const char *hd_cost_of_surprise(const hd_rules *rules);

extern const char *const hd_preset_names[]; /* ends with NULL */

const char *hd_preset_name(hd_preset preset);

/* A rule's value in a preset, as it would be written. */
const char *hd_preset_text(hd_preset preset, hd_rule rule);

/* The attack bonus that hit dice give. */
int32_t hd_bonus_for_dice(const hd_rules *rules, int64_t dice, bool plus);

#endif
