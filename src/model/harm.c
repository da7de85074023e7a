#include "model/harm.h"

#include <math.h>

const char *const hd_harm_names[HD_HARM_COUNT] = {"weapon arm", "shield arm", "leg", "cold"};

double hd_harm_share(const hd_rules *rules, hd_harm_kind kind, int32_t hours) {
  if (kind != HD_COLD) return rules->values[HD_RULE_BREAK_TAKES].chance;
  return fmin(1, round(hours * rules->values[HD_RULE_COLD_TAKES].chance * 1e12) / 1e12);
}

static int32_t modifier(const hd_creature *creature, const hd_rules *rules, hd_ability ability) {
  int32_t score = hd_score(creature, rules, ability);
  if (hd_rule_number(rules, HD_RULE_PRESET) == HD_FIFTH) return score / 2 - 5;
  return -3 + (score >= 4) + (score >= 6) + (score >= 9) + (score >= 13) + (score >= 16) +
         (score >= 18);
}

bool hd_is_too_weak(const hd_creature *creature, const hd_rules *rules) {
  return creature->origin.is_fighter &&
         hd_score(creature, rules, HD_STRENGTH) < hd_rule_number(rules, HD_RULE_FIGHTING_STRENGTH);
}

int32_t hd_bonus_when_weak(const hd_creature *creature, const hd_rules *rules) {
  if (!creature->hd.dist) return 0;
  double dice = 2 * hd_dist_mean(creature->hd.dist) / (hd_rule_number(rules, HD_RULE_HIT_DIE) + 1);
  return hd_bonus_for_dice(rules, (int64_t)ceil(dice - 1e-9), false);
}

void hd_hamper(hd_creature *creature, const hd_rules *rules, hd_harm harm) {
  int32_t weaker = modifier(creature, rules, HD_STRENGTH);
  int32_t slower = modifier(creature, rules, HD_DEXTERITY);
  bool was_weak = hd_is_too_weak(creature, rules);
  creature->physique.harm = harm;
  weaker -= modifier(creature, rules, HD_STRENGTH);
  slower -= modifier(creature, rules, HD_DEXTERITY);
  creature->ac -= slower;
  if (harm.has[HD_SHIELD_ARM] && creature->physique.shield)
    creature->ac -= hd_rule_number(rules, HD_RULE_SHIELD_AC);
  /* One that cannot walk cannot run. */
  if (harm.has[HD_LEG]) creature->morale = HD_FEARLESS;
  int32_t worse =
      weaker + (harm.has[HD_WEAPON_ARM] ? hd_rule_number(rules, HD_RULE_WRONG_HAND) : 0);
  int32_t most = hd_is_too_weak(creature, rules) && !was_weak ? hd_bonus_when_weak(creature, rules)
                                                              : INT32_MAX;
  for (hd_attack *attack = creature->attacks; attack < creature->attacks + creature->attack_count;
       attack++) {
    attack->bonus = (attack->bonus < most ? attack->bonus : most) - worse;
    attack->chance =
        fmax(0, attack->chance - (double)worse / hd_rule_number(rules, HD_RULE_ATTACK_DIE));
    attack->weakened = weaker;
    attack->mean_damage = 0;
    const hd_dist *damage = attack->damage->dist;
    for (size_t i = 0; i < damage->count; i++)
      attack->mean_damage += damage->chances[i] * fmax((double)(damage->values[i] - weaker),
                                                       hd_rule_number(rules, HD_RULE_MIN_DAMAGE));
  }
}
