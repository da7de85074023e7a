#include "model/harm.h"

#include "dice/alias_table.h"

#include <math.h>

const char *const hd_harm_names[HD_HARM_COUNT] = {"weapon arm", "shield arm", "leg", "cold"};

double hd_harm_share(const hd_rules *rules, hd_harm_kind kind, int32_t hours) {
  if (kind != HD_COLD) return rules->values[HD_RULE_BREAK_TAKES].chance;
  return fmin(1, round(hours * rules->values[HD_RULE_COLD_TAKES].chance * 1e12) / 1e12);
}

bool hd_harm_take(hd_harm *harm, const hd_rules *rules, hd_harm_kind kind, int32_t hours,
                  int32_t *hp, int32_t *full) {
  int32_t whole = hd_saturated((int64_t)*full + harm->lost);
  double share = hd_harm_share(rules, kind, hours);
  int32_t loss = hd_share_lost(*full, share);
  hd_harm after = *harm;
  if (kind == HD_COLD) {
    /* Hour by hour comes to the same as all at once. */
    double before = hd_harm_share(rules, kind, harm->hours);
    after.hours = hd_saturated((int64_t)harm->hours + hours);
    double more = hd_harm_share(rules, kind, after.hours) - before;
    loss = hd_share_lost(whole, fmin(1, before + share)) - hd_share_lost(whole, before);
    after.of_mind = fmin(1, harm->of_mind + more);
    after.of_body = fmin(1, harm->of_body + more);
    share = fmin(1, share * whole / *full);
  } else {
    after.of_body += (1 - harm->of_body) * share;
  }
  if (loss >= *full) return false;
  *full -= loss;
  int32_t left = *hp - hd_share_lost(*hp, share);
  *hp = left > *full ? *full : left < 1 && *hp > 0 ? 1 : left;
  after.lost += loss;
  after.lost_to[kind] += loss;
  after.has[kind] = true;
  *harm = after;
  return true;
}

/* From the kinds from `first` on, cold before the rest. */
static int32_t restore(hd_harm *harm, int64_t points, hd_harm_kind first) {
  int32_t gain = 0, cold = harm->lost_to[HD_COLD];
  for (int kind = HD_COLD; kind >= (int)first; kind--) {
    int32_t *lost = &harm->lost_to[kind];
    int32_t part = points - gain < *lost ? (int32_t)(points - gain) : *lost;
    *lost -= part;
    gain += part;
    harm->has[kind] = *lost > 0;
  }
  harm->of_body *= harm->lost ? (double)(harm->lost - gain) / harm->lost : 1;
  harm->of_mind *= cold ? (double)harm->lost_to[HD_COLD] / cold : 0;
  harm->hours = cold ? (int32_t)((int64_t)harm->hours * harm->lost_to[HD_COLD] / cold) : 0;
  harm->lost -= gain;
  if (!hd_is_harmed(harm)) *harm = (hd_harm){0};
  return gain;
}

bool hd_spell_would_mend(const hd_harm *harm, const hd_rules *rules, hd_mending spell) {
  if (spell == HD_MENDS_ALL) return hd_is_harmed(harm);
  return spell == HD_MENDS_LIGHT_COLD && harm->has[HD_COLD] &&
         harm->of_mind < rules->values[HD_RULE_COLD_LIGHT].chance - 1e-9;
}

int32_t hd_harm_mend(hd_harm *harm, const hd_rules *rules, hd_mending spell, int32_t points) {
  if (!hd_spell_would_mend(harm, rules, spell)) return 0;
  return restore(harm, points, spell == HD_MENDS_ALL ? 0 : HD_COLD);
}

int32_t hd_harm_rest(hd_harm *harm, const hd_rules *rules, int32_t level, int32_t days) {
  if (!hd_is_harmed(harm)) return 0;
  int64_t period = hd_rule_number(rules, HD_RULE_MENDING_DAYS);
  int64_t rested = (harm->rested < period ? harm->rested : period - 1) + (int64_t)days;
  harm->rested = (int32_t)(rested % period);
  return rested < period ? 0 : restore(harm, rested / period * (level ? level : 1), 0);
}

static int32_t modifier(const hd_creature *creature, const hd_rules *rules,
                        hd_ability_score ability) {
  int32_t score = hd_score(creature, rules, ability);
  return hd_is_fifth(hd_preset_of(rules)) ? score / 2 - 5 : hd_old_modifier(score);
}

int32_t hd_old_modifier(int32_t score) {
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

void hd_apply_harm(hd_creature *creature, const hd_rules *rules, hd_harm harm) {
  int32_t strong = modifier(creature, rules, HD_STRENGTH), weaker = strong;
  int32_t slower = modifier(creature, rules, HD_DEXTERITY);
  bool was_weak = hd_is_too_weak(creature, rules);
  creature->body.harm = harm;
  weaker -= modifier(creature, rules, HD_STRENGTH);
  slower -= modifier(creature, rules, HD_DEXTERITY);
  creature->ac -= slower;
  if (harm.has[HD_SHIELD_ARM] && creature->body.shield)
    creature->ac -= hd_rule_number(rules, HD_RULE_SHIELD_AC);
  /* One that cannot walk cannot run. */
  if (harm.has[HD_LEG]) creature->morale = HD_FEARLESS;
  int32_t worse =
      weaker + (harm.has[HD_WEAPON_ARM] ? hd_rule_number(rules, HD_RULE_WRONG_HAND) : 0);
  /* It loses what its level gives over its hit dice: no more than a bonus holds beside strength. */
  int32_t by_dice = hd_bonus_when_weak(creature, rules);
  int32_t by_level =
      hd_is_too_weak(creature, rules) && !was_weak ? creature->origin.bonus : by_dice;
  for (hd_attack *attack = creature->attacks; attack < creature->attacks + creature->attack_count;
       attack++) {
    int32_t skill = attack->bonus - strong < by_level ? attack->bonus - strong : by_level;
    attack->bonus -= worse + (skill > by_dice ? skill - by_dice : 0);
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
