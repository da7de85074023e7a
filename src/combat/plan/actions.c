/* The part of a plan that concerns actions and effects: whether a fight has any, and how much room
 * its state needs for them. */
#include "combat/plan/plan.h"

static void survey_when(hd_plan *plan, const hd_when *when) {
  for (const hd_test *test = when->tests; test && test < when->tests + when->count; test++) {
    plan->reads_shares |= test->kind == HD_TEST_HP_SHARE;
    int32_t last = test->high < plan->max_rounds ? test->high + 1 : test->low;
    if (last > plan->max_rounds) last = plan->max_rounds;
    if (test->kind == HD_TEST_ROUND && last > plan->last_epoch) plan->last_epoch = last;
  }
}

static bool is_sustained(const hd_attack *attack) {
  for (int32_t i = 0; i < attack->effects.count; i++)
    if (attack->effects.effects[i]->until & HD_UNTIL_SOURCE_FALLS) return true;
  return false;
}

static void survey_actions(hd_plan *plan, hd_creature_kind *kind) {
  const hd_abilities *abilities = &kind->creature->abilities;
  for (int32_t i = 0; i < abilities->action_count; i++) {
    const hd_action *action = &abilities->actions[i];
    kind->timings |= 1U << action->takes;
    kind->recharges |= action->recharge > 0;
    kind->sustains_effects |= is_sustained(&action->attack);
    plan->fallen_can_rise |= action->heal != NULL;
    plan->reads_shares |= action->heal != NULL;
    plan->gives_temp_hp |= action->temp_hp != NULL;
    survey_when(plan, &action->when);
    if (action->takes == HD_AT_THE_START && !plan->last_epoch) plan->last_epoch = 1;
    if (action->tactic != HD_ITS_OWN_TACTIC)
      plan->features |= hd_tactic_features((hd_tactic)action->tactic);
  }
}

static bool modifies_attacks(const hd_creature_kind *kind) {
  const hd_creature *creature = kind->creature;
  const hd_abilities *abilities = &creature->abilities;
  bool bears =
      abilities->defences.resist || abilities->defences.immune || abilities->defences.vulnerable ||
      abilities->stops_regeneration || abilities->finishes ||
      kind->timings &
          (1U << HD_AS_REACTION | 1U << HD_ON_A_HIT | 1U << HD_WHEN_STRUCK | 1U << HD_AS_IT_FALLS);
  for (int32_t i = 0; i < creature->attack_count; i++)
    bears |= creature->attacks[i].save.allowed || creature->attacks[i].unerring;
  return bears;
}

static void survey_kind(hd_plan *plan, hd_creature_kind *kind, hd_plan_options options) {
  const hd_creature *creature = kind->creature;
  const hd_abilities *abilities = &creature->abilities;
  int32_t counters = hd_counter_count(abilities);
  kind->first_entry = plan->ledger_size;
  plan->ledger_size += counters;
  if (!creature->count) return;
  if (counters > plan->spent_room) plan->spent_room = counters;
  plan->reads_shares |= abilities->absorbs != 0;
  plan->immunities |= abilities->defences.immune;
  survey_actions(plan, kind);
  for (int32_t i = 0; i < creature->attack_count; i++)
    kind->sustains_effects |= is_sustained(&creature->attacks[i]);
  kind->makes_death_saves = hd_makes_death_saves(creature, &plan->encounter->rules);
  if (kind->makes_death_saves) plan->features |= HD_WITH_FALLEN;
  plan->fallen_can_rise |= kind->makes_death_saves || abilities->finishes;
  if (modifies_attacks(kind) || (kind->makes_death_saves && options.live))
    plan->features |= HD_WITH_MODIFIERS;
  if (kind->timings || kind->makes_death_saves || abilities->regenerate || abilities->temp_hp ||
      abilities->retreat_at > 0)
    plan->features |= HD_WITH_ABILITIES;
}

/* A creature has at most one effect of each name, which bounds the room that it needs. */
static bool survey_effects(hd_plan *plan, hd_error *error) {
  const hd_effects *all = &plan->encounter->effects;
  int32_t words = 0;
  for (int32_t i = 0; i < all->count; i++)
    if (all->effects[i]->word >= words) words = all->effects[i]->word + 1;
  bool *seen = HD_NEW(&plan->arena, bool, words, error);
  for (int32_t i = 0; seen && i < all->count; i++) {
    plan->effect_room += !seen[all->effects[i]->word];
    seen[all->effects[i]->word] = true;
    survey_when(plan, &all->effects[i]->when);
    plan->reads_shares |= all->effects[i]->regenerate > 0;
    plan->has_concentration |= all->effects[i]->concentration;
    if (all->effects[i]->rounds > plan->most_effect_rounds)
      plan->most_effect_rounds = all->effects[i]->rounds;
    if (hd_most_effect_count(all->effects[i]) > plan->most_effect_tally)
      plan->most_effect_tally = hd_most_effect_count(all->effects[i]);
    plan->effect_flags |= all->effects[i]->modifiers.flags;
    plan->features |= HD_WITH_MODIFIERS;
  }
  return seen != NULL;
}

bool hd_plan_abilities(hd_plan *plan, hd_plan_options options, hd_error *error) {
  enum { OUT_OF_TURN = 1 << HD_AS_LEGENDARY | 1 << HD_AS_LAIR | 1 << HD_AT_THE_START };
  int32_t *out_of_turn_kinds = HD_NEW(&plan->arena, int32_t, plan->kind_count, error);
  if (!out_of_turn_kinds || !survey_effects(plan, error)) return false;
  plan->out_of_turn_kinds = out_of_turn_kinds;
  plan->ledger_size = plan->kind_count * HD_LEDGER_COLUMNS;
  for (int32_t i = 0; i < plan->kind_count; i++) {
    survey_kind(plan, &plan->kinds[i], options);
    if (plan->kinds[i].timings & OUT_OF_TURN) out_of_turn_kinds[plan->out_of_turn_count++] = i;
  }
  if (options.live || options.with_abilities || plan->features & HD_WITH_MODIFIERS)
    plan->features |= HD_WITH_ABILITIES;
  if (plan->features & HD_WITH_ABILITIES) plan->features |= HD_WITH_CROWD | HD_WITH_ROUTINES;
  double cells = (double)plan->size * (4 * plan->effect_room + plan->spent_room);
  return cells <= HD_MAX_CELLS ||
         HD_FAIL_LIMIT(
             error, plan->encounter->sides_at,
             "so many creatures with so many actions and effects are past the limit of memory");
}
