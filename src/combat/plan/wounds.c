/* The part of a plan that concerns the body: which of its rules are in force, and for whom. */
#include "combat/plan/plan.h"

static uint32_t features_of(const hd_rules *rules) {
  static const struct {
    hd_rule rule;
    uint32_t features;
  } switches[] = {
      {HD_RULE_STUN, HD_WITH_STUN},
      {HD_RULE_STUN_BY_ATTACK, HD_WITH_STUN | HD_WITH_STUN_BY_ATTACK | HD_WITH_ROUTINES},
      {HD_RULE_WOUNDS, HD_WITH_WOUNDS},
      {HD_RULE_BODY, HD_WITH_BODY_UNITS},
      {HD_RULE_INJURIES, HD_WITH_INJURIES}};
  uint32_t features = 0;
  for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
    if (hd_rule_number(rules, switches[i].rule)) features |= switches[i].features;
  if (features & HD_WITH_BLEEDING && hd_rule_number(rules, HD_RULE_BINDING))
    features |= HD_WITH_BINDING;
  return features;
}

/* The party is every side in which someone has a level, or failing that the first side with
 * members. */
static void find_parties(hd_plan *plan) {
  const hd_creature_kind *end = plan->kinds + plan->kind_count;
  bool found = false;
  for (const hd_creature_kind *kind = plan->kinds; kind < end; kind++)
    if (kind->levelled && kind->creature->count) found = plan->is_party[kind->side] = true;
  for (const hd_creature_kind *kind = plan->kinds; !found && kind < end; kind++)
    if (kind->creature->count) found = plan->is_party[kind->side] = true;
}

bool hd_plan_wounds(hd_plan *plan, hd_plan_options options, hd_error *error) {
  const hd_rules *rules = &plan->encounter->rules;
  plan->is_party = HD_NEW(&plan->arena, bool, plan->side_count, error);
  if (!plan->is_party) return false;
  plan->features |= features_of(rules);
  plan->fallen_can_rise = options.live;
  if (options.live || options.with_fallen ||
      hd_rule_number(rules, HD_RULE_DEATH) == HD_DEATH_NEGATIVE)
    plan->features |= HD_WITH_FALLEN;
  /* At the table anyone can be told to bind a wound. */
  if ((options.live || options.resumes) && plan->features & HD_WITH_BLEEDING)
    plan->features |= HD_WITH_BINDING | HD_WITH_FIRST_AID;
  for (hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    const hd_creature *creature = kind->creature;
    kind->levelled = creature->level > 0;
    kind->leads = kind->levelled && hd_has_followers(&plan->encounter->sides[kind->side]);
    plan->has_followers |= kind->leads;
    kind->dies_at = hd_dies_at(creature, rules);
    kind->binds = creature->body.binds;
    if (kind->binds == HD_BINDS_IF_FREE && !hd_attacks_per_round(creature) &&
        !creature->abilities.action_count)
      kind->binds = HD_BINDS_ANYONE;
    if (!hd_rule_number(rules, HD_RULE_BINDING)) kind->binds = HD_BINDS_NEVER;
    if (plan->features & HD_WITH_BINDING && kind->binds != HD_BINDS_IF_FREE &&
        kind->binds != HD_BINDS_NEVER)
      plan->features |= HD_WITH_FIRST_AID;
  }
  if (plan->features & HD_WITH_WOUND_STATE) plan->features |= HD_WITH_CROWD;
  if (features_of(rules) || hd_rule_number(rules, HD_RULE_DEATH) == HD_DEATH_NEGATIVE)
    find_parties(plan);
  return true;
}
