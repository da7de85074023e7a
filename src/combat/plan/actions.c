/* The part of a plan that concerns actions and effects: whether a fight has any, and how much room
 * its state needs for them. */
#include "combat/plan/plan.h"

void hd_plan_cycle(hd_plan *plan, int32_t rounds) {
  int32_t cycle = plan->round_cycle;
  while (plan->round_cycle % rounds) plan->round_cycle += cycle;
  if (!plan->last_epoch) plan->last_epoch = 1;
  plan->features |= HD_WITH_ABILITIES;
}

void hd_plan_when(hd_plan *plan, const hd_when *when) {
  for (const hd_test *test = when->tests; test && test < when->tests + when->count; test++) {
    plan->reads_shares |= test->kind == HD_TEST_HP_SHARE;
    if (test->kind == HD_TEST_EVEN_ROUND) hd_plan_cycle(plan, 2);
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
  if ((abilities->opener || abilities->opens_with_its_routine) && abilities->action_count &&
      plan->last_epoch < 2)
    plan->last_epoch = 2;
  for (int32_t i = 0; i < abilities->action_count; i++) {
    const hd_action *action = &abilities->actions[i];
    kind->timings |= 1U << action->takes;
    kind->recharges |= action->recharge > 0;
    kind->sustains_effects |= is_sustained(&action->attack);
    plan->fallen_can_rise |= action->heal != NULL;
    plan->reads_shares |= action->heal != NULL;
    plan->gives_temp_hp |= action->temp_hp != NULL;
    hd_plan_when(plan, &action->when);
    if (action->takes == HD_AT_THE_START && !plan->last_epoch) plan->last_epoch = 1;
    if (action->tactic != HD_ITS_OWN_TACTIC)
      plan->features |= hd_tactic_features((hd_tactic)action->tactic);
  }
}

static hd_types types_of_routine(const hd_creature *creature) {
  hd_types types = 0;
  for (const hd_attack *attack = creature->attacks;
       creature->count && attack < creature->attacks + creature->attack_count; attack++)
    if (attack->count) types |= hd_types_of(attack);
  return types;
}

/* A defence counts only if some foe's routine deals its type, since actions are never folded. */
static bool modifies_attacks(const hd_creature_kind *kind, hd_types dealt) {
  const hd_creature *creature = kind->creature;
  const hd_abilities *abilities = &creature->abilities;
  bool bears = dealt & (abilities->defences.resist | abilities->defences.immune |
                        abilities->defences.vulnerable | abilities->stops_regeneration) ||
               abilities->finishes ||
               kind->timings & (1U << HD_AS_REACTION | 1U << HD_ON_A_HIT | 1U << HD_WHEN_STRUCK |
                                1U << HD_AS_IT_FALLS);
  for (int32_t i = 0; i < creature->attack_count; i++)
    bears |= creature->attacks[i].save.allowed || creature->attacks[i].unerring;
  return bears;
}

static void survey_kind(hd_plan *plan, hd_creature_kind *kind, hd_types dealt,
                        hd_plan_options options) {
  const hd_creature *creature = kind->creature;
  const hd_abilities *abilities = &creature->abilities;
  int32_t counters = hd_counter_count(abilities);
  kind->first_entry = plan->ledger_size;
  plan->ledger_size += hd_resource_count(abilities);
  if (!creature->count) return;
  if (counters > plan->spent_room) plan->spent_room = counters;
  plan->immunities |= abilities->defences.immune;
  survey_actions(plan, kind);
  for (int32_t i = 0; i < creature->attack_count; i++) {
    kind->sustains_effects |= is_sustained(&creature->attacks[i]);
    if (creature->attacks[i].last.rounds) hd_plan_cycle(plan, creature->attacks[i].last.rounds);
  }
  kind->makes_death_saves = hd_makes_death_saves(creature, &plan->encounter->rules);
  if (kind->makes_death_saves) plan->features |= HD_WITH_FALLEN;
  plan->fallen_can_rise |= kind->makes_death_saves || abilities->finishes;
  if (modifies_attacks(kind, dealt) || (kind->makes_death_saves && options.live))
    plan->features |= HD_WITH_MODIFIERS;
  if (kind->timings || kind->makes_death_saves || abilities->regenerate || abilities->temp_hp ||
      abilities->retreat_at > 0)
    plan->features |= HD_WITH_ABILITIES;
}

static void survey_effect(hd_plan *plan, const hd_effect *effect, hd_plan_options options) {
  /* A rule's effect may outlast its bearer's present turn by one. */
  int32_t rounds = effect->rounds + (effect->rounds && (effect->of_a_rule || options.resumes));
  hd_plan_when(plan, &effect->when);
  plan->reads_shares |= effect->regenerate > 0;
  plan->has_concentration |= effect->concentration;
  plan->drains |= effect->drains != 0;
  if (rounds > plan->most_effect_rounds) plan->most_effect_rounds = rounds;
  if (effect->most_tally > plan->most_effect_tally) plan->most_effect_tally = effect->most_tally;
  plan->effect_flags |= effect->modifiers.flags;
  plan->features |= HD_WITH_MODIFIERS;
  /* At the table they were rolled as their bearers arrived. */
  plan->rolls_durations |= effect->rolled_rounds && !options.live && !options.resumes;
  if (plan->rolls_durations && !plan->last_epoch) plan->last_epoch = 1;
}

/* A creature has at most one effect of each name, which bounds the room that it needs. */
static bool survey_effects(hd_plan *plan, hd_plan_options options, hd_error *error) {
  const hd_effects *all = &plan->encounter->effects;
  bool *seen = HD_NEW(&plan->arena, bool, plan->encounter->word_count, error), anyones = false;
  for (int32_t i = 0; seen && i < all->count; i++) {
    const hd_effect *effect = all->effects[i];
    if (effect->unused) continue;
    plan->effect_room += !seen[effect->word];
    seen[effect->word] = true;
    survey_effect(plan, effect, options);
    anyones |= effect->until & HD_UNTIL_SOURCE_FALLS &&
               (effect->of_a_rule || options.live || options.resumes);
  }
  for (int32_t i = 0; anyones && i < plan->kind_count; i++) plan->kinds[i].sustains_effects = true;
  return seen != NULL;
}

bool hd_plan_abilities(hd_plan *plan, hd_plan_options options, hd_error *error) {
  enum { OUT_OF_TURN = 1 << HD_AS_LEGENDARY | 1 << HD_AS_LAIR | 1 << HD_AT_THE_START };
  int32_t sides = plan->side_count;
  int32_t *out_of_turn_kinds = HD_NEW(&plan->arena, int32_t, plan->kind_count, error);
  hd_types *by_side = HD_NEW(&plan->arena, hd_types, sides, error), all = 0;
  if (!out_of_turn_kinds || !by_side || !survey_effects(plan, options, error)) return false;
  for (int32_t i = 0; i < plan->kind_count; i++)
    all |= by_side[plan->kinds[i].side] |= types_of_routine(plan->kinds[i].creature);
  plan->out_of_turn_kinds = out_of_turn_kinds;
  plan->ledger_size = plan->kind_count * HD_LEDGER_COLUMNS;
  for (int32_t i = 0; i < plan->kind_count; i++) {
    int32_t side = plan->kinds[i].side;
    /* At the table anyone may strike anyone. */
    survey_kind(plan, &plan->kinds[i],
                options.live ? UINT64_MAX
                : sides == 2 ? by_side[1 - side]
                             : all,
                options);
    if (plan->kinds[i].timings & OUT_OF_TURN) out_of_turn_kinds[plan->out_of_turn_count++] = i;
  }
  hd_plan_rules(plan);
  if (options.live || options.with_abilities || plan->features & HD_WITH_MODIFIERS)
    plan->features |= HD_WITH_ABILITIES;
  if (plan->features & HD_WITH_ABILITIES) plan->features |= HD_WITH_CROWD | HD_WITH_ROUTINES;
  double cells = (double)plan->size * (4 * plan->effect_room + plan->spent_room);
  return cells <= HD_MAX_CELLS ||
         HD_FAIL_LIMIT(
             error, plan->encounter->sides_at,
             "so many creatures with so many actions and effects are past the limit of memory");
}
