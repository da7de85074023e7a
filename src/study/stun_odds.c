/* The chances that one hit kills or stuns. */
#include "study/attrition.h"

#include "combat/body/stun.h"
#include "combat/core/branches.h"

#include <math.h>

#define MOST_PAIRS 1e9 /* of hit points and damage */

/* So that a certainty is exactly 1. */
static hd_hit_odds normalised(hd_hit_odds odds) {
  double sum = odds.killed + odds.stunned + odds.unshaken;
  return (hd_hit_odds){odds.killed / sum, odds.stunned / sum, odds.unshaken / sum,
                       odds.double_tapped / sum};
}

static hd_hit_odds odds_at(const hd_plan *plan, const hd_dist *damage, double hit, int64_t hp) {
  enum { VICTIM = 0 };
  hd_combatant combatant = {0};
  hd_wound_state wounds = {0};
  fight f = {plan, HD_WITH_STUN, .combatants = &combatant, .wounds = &wounds};
  hd_hit_odds odds = {0};
  double enough = 0; /* the chance of damage of at least what is left */
  for (size_t i = 0, least = damage->count; i < damage->count; i++) {
    int32_t dealt = (int32_t)fmax(0, (double)damage->values[i]);
    combatant.hp = (int32_t)hp;
    wounds.stun = 0;
    if (health_lose(&f, VICTIM, dealt)) {
      odds.killed += damage->chances[i];
      continue;
    }
    stun(&f, VICTIM, dealt);
    *(wounds.stun ? &odds.stunned : &odds.unshaken) += damage->chances[i];
    while (least && damage->values[least - 1] >= combatant.hp) enough += damage->chances[--least];
    if (wounds.stun) odds.double_tapped += damage->chances[i] * hit * enough;
  }
  return normalised(odds);
}

bool hd_shocks_of(const hd_plan *plan, hd_stun_odds *out, hd_error *error) {
  const hd_attack *attack = plan->kinds[0].creature->attacks;
  const hd_creature *victim = plan->kinds[1].creature;
  const hd_dist *damage = attack->damage->dist,
                *hp = victim->prior ? victim->prior->dist : victim->hp.dist;
  if ((double)damage->count * (double)hp->count > MOST_PAIRS)
    return HD_FAIL_LIMIT(error, HD_NOWHERE,
                         "these dice have too many outcomes for the limit on exact work");
  *out = (hd_stun_odds){0};
  for (size_t i = 0; i < hp->count; i++) {
    hd_hit_odds one = odds_at(plan, damage, attack->chance, hp->values[i]);
    out->cohort.killed += hp->chances[i] * one.killed;
    out->cohort.stunned += hp->chances[i] * one.stunned;
    out->cohort.unshaken += hp->chances[i] * one.unshaken;
    out->cohort.double_tapped += hp->chances[i] * one.double_tapped;
  }
  out->cohort = normalised(out->cohort);
  int64_t middle = hd_dist_percentile(hp, 0.5);
  out->first_hp = middle < HD_STUN_ROWS ? 1 : (int32_t)middle - HD_STUN_ROWS / 2;
  for (int i = 0; i < HD_STUN_ROWS; i++)
    out->by_hp[i] = odds_at(plan, damage, attack->chance, (int64_t)out->first_hp + i);
  return true;
}
