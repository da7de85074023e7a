/* The rule switches and their presets. docs/rules.md says what each does. */
#ifndef HD_MODEL_RULES_H
#define HD_MODEL_RULES_H

#include "model/fields.h"

typedef enum {
  HD_RULE_PRESET,
  HD_RULE_INITIATIVE,
  HD_RULE_NATURALS,
  HD_RULE_CRITICALS,
  HD_RULE_MIN_DAMAGE,
  HD_RULE_ARMOR,
  HD_RULE_HD_BONUS,
  HD_RULE_DEATH,
  HD_RULE_MORALE,
  HD_RULE_HIDDEN,
  HD_RULE_LOSERS,
  HD_RULE_ROUND_SECONDS,
  HD_RULE_MAX_ROUNDS,
  HD_RULE_INITIATIVE_DIE,
  HD_RULE_ATTACK_DIE,
  HD_RULE_CRITICAL_FACES,
  HD_RULE_DEFAULT_AC,
  HD_RULE_ARMOR_BASE,
  HD_RULE_DESCENDING_UP_TO,
  HD_RULE_HIT_DIE,
  HD_RULE_HD_BONUS_SLOWS,
  HD_RULE_HD_BONUS_MAX,
  HD_RULE_MORALE_ROLL,
  HD_RULE_MORALE_LOSSES,
  HD_RULE_MORALE_HURT,
  HD_RULE_EXTRA_CHANCE,
  HD_RULE_EXTRA_ROLL,
  HD_RULE_LEVELLED_DIES_AT,
  HD_RULE_UNLEVELLED_DIES_AT,
  HD_RULE_WAKING_DIE,
  HD_RULE_DEFAULT_SCORE,
  HD_RULE_DEATH_SAVE_DC,
  HD_RULE_DEATH_SAVES,
  HD_RULE_SAVE_DIE,
  HD_RULE_RECHARGE_DIE,
  HD_RULE_CONCENTRATION_DC,
  HD_RULE_ONE_SPELL,
  HD_RULE_STUN,
  HD_RULE_STUN_BY_ATTACK,
  HD_RULE_STUN_PART,
  HD_RULE_STUN_TWO_PART,
  HD_RULE_STUN_THREE_PART,
  HD_RULE_WOUNDS,
  HD_RULE_WOUND_DAMAGE,
  HD_RULE_BINDING,
  HD_RULE_BINDING_ROUNDS,
  HD_RULE_BINDING_FURTHER,
  HD_RULE_BINDING_HOLDS,
  HD_RULE_INJURIES,
  HD_RULE_INJURY_DAMAGE,
  HD_RULE_INJURY_ABOVE,
  HD_RULE_INJURY_HEALING,
  HD_RULE_BODY,
  HD_RULE_DEFAULT_BU,
  HD_RULE_BU_BELOW_ZERO,
  HD_RULE_BODY_WOUND,
  HD_RULE_BODY_BLEEDING,
  HD_RULE_REST_HEALING,
  HD_RULE_BREAK_TAKES,
  HD_RULE_COLD_TAKES,
  HD_RULE_COLD_LIGHT,
  HD_RULE_MENDING_DAYS,
  HD_RULE_FIGHTING_STRENGTH,
  HD_RULE_WRONG_HAND,
  HD_RULE_SHIELD_AC,
  HD_RULE_TRAINING_WEEKS,
  HD_RULE_RECRUIT_NEEDS,
  HD_RULE_RECRUIT_GAINS,
  HD_RULE_RECRUIT_LEAST,
  HD_RULE_RECRUIT_MOST,
  HD_RULE_VETERAN_FIGHTS,
  HD_RULE_DASH,
  HD_RULE_CASTING_TIME,
  HD_RULE_ACTION_POINTS,
  HD_RULE_HEAT,
  HD_RULE_HESITATION,
  HD_RULE_EVACUATION,
  HD_RULE_ROUT,
  HD_RULE_COUNT
} hd_rule;

typedef enum { HD_INDIVIDUAL, HD_BY_SIDE, HD_LISTED, HD_SEGMENTS } hd_initiative;
typedef enum { HD_NO_CRITICALS, HD_DOUBLE_DICE, HD_DOUBLE_DAMAGE } hd_criticals;
typedef enum { HD_ASCENDING, HD_DESCENDING, HD_EITHER_SCALE } hd_armor_scale;
typedef enum { HD_DEATH_AT_ZERO, HD_DEATH_NEGATIVE, HD_DEATH_SAVES } hd_death;

typedef enum { HD_LOSERS_KILLED, HD_LOSERS_LEFT } hd_losers;

typedef struct {
  hd_value values[HD_RULE_COUNT];
  bool given[HD_RULE_COUNT]; /* by the user, and not by the preset or a guess */
} hd_rules;

extern const hd_fields hd_rule_fields;

static inline int32_t hd_rule_number(const hd_rules *rules, hd_rule rule) {
  return (int32_t)rules->values[rule].number;
}

static inline bool hd_can_bleed(const hd_rules *rules) {
  return hd_rule_number(rules, HD_RULE_WOUNDS) || hd_rule_number(rules, HD_RULE_BODY);
}

const char *hd_preset_name(hd_preset preset);

/* A rule's value in a preset, as it would be written. */
const char *hd_preset_text(hd_preset preset, hd_rule rule);

/* Whether a rule, at this value, is one that fights cannot be played under yet. */
bool hd_rule_is_unbuilt(const hd_rules *rules, hd_rule rule);

/* The attack bonus that hit dice give. */
int32_t hd_bonus_for_dice(const hd_rules *rules, int64_t dice, bool plus);

#endif
