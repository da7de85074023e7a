/* Lasting harm, from falls, rivers and weather. It takes a share of present hit points, full hit
 * points and ability scores alike, and the loss rounds down. */
#ifndef HD_MODEL_HARM_H
#define HD_MODEL_HARM_H

#include "model/encounter.h"

extern const char *const hd_harm_names[HD_HARM_COUNT];

/* The share that it takes: of the original for cold, and for a break of what there is. */
double hd_harm_share(const hd_rules *rules, hd_harm_kind kind, int32_t hours);

static inline int32_t hd_share_lost(int32_t number, double share) {
  return number > 0 ? (int32_t)(number * share * (1 + 1e-12)) : 0;
}

/* What a score adds in the old school: from -3 to +3. */
int32_t hd_old_modifier(int32_t score);

/* Less what its harm has taken. */
static inline int32_t hd_score(const hd_creature *creature, const hd_rules *rules,
                               hd_ability_score ability) {
  const hd_harm *harm = &creature->body.harm;
  int32_t score = creature->scores[ability];
  if (score == HD_NO_SCORE) score = hd_rule_number(rules, HD_RULE_DEFAULT_SCORE);
  bool physical = ability == HD_STRENGTH || ability == HD_DEXTERITY || ability == HD_CONSTITUTION;
  return score - hd_share_lost(score, physical ? harm->of_body : harm->of_mind);
}

/* The days of rest until its maximum is whole. */
static inline int64_t hd_days_of_harm(const hd_creature *creature, const hd_rules *rules) {
  const hd_harm *harm = &creature->body.harm;
  if (harm->of_body == 0) return 0;
  int64_t rate = creature->level ? creature->level : 1,
          gains = harm->lost ? (harm->lost + rate - 1) / rate : 1;
  return gains * hd_rule_number(rules, HD_RULE_MENDING_DAYS) - harm->rested;
}

/* Takes its share of present and full hit points. False if that is all of them, which is death. */
bool hd_harm_take(hd_harm *harm, const hd_rules *rules, hd_harm_kind kind, int32_t hours,
                  int32_t *hp, int32_t *full);

bool hd_spell_would_mend(const hd_harm *harm, const hd_rules *rules, hd_mending spell);

/* Each returns what the maximum regains. Scores come back in step with it. */
int32_t hd_harm_mend(hd_harm *harm, const hd_rules *rules, hd_mending spell, int32_t points);
int32_t hd_harm_rest(hd_harm *harm, const hd_rules *rules, int32_t level, int32_t days);

static inline bool hd_is_harmed(const hd_harm *harm) {
  return harm->has[HD_WEAPON_ARM] | harm->has[HD_SHIELD_ARM] | harm->has[HD_LEG] |
         harm->has[HD_COLD];
}

/* Whether it is a fighter too weak to attack by its level; and the bonus that it then has. */
bool hd_is_too_weak(const hd_creature *creature, const hd_rules *rules);
int32_t hd_bonus_when_weak(const hd_creature *creature, const hd_rules *rules);

/* Gives it the harm, and changes its attacks and armour to suit. Its figures are taken to include
 * its whole scores, so they move by what the modifiers have lost. */
void hd_apply_harm(hd_creature *creature, const hd_rules *rules, hd_harm harm);

#endif
