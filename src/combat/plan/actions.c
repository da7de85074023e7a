/* The part of a plan that concerns actions and effects: whether a fight has any, and how much room
 * its state needs for them. */
#include "combat/effects/ability_state.h"
#include "combat/field/ground.h"
#include "model/harm.h"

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

/* It can be the source of an effect that ends so. */
static void note_source(hd_creature_kind *kind, uint32_t until) {
  kind->sustains_effects |= (until & HD_UNTIL_SOURCE_FALLS) != 0;
  kind->times_effects |= (until & HD_TIMED_BY_SOURCE) != 0;
}

static void survey_attack(hd_plan *plan, hd_creature_kind *kind, const hd_attack *attack) {
  for (int32_t i = 0; i < attack->effects.count; i++) {
    note_source(kind, attack->effects.effects[i]->until);
    if (attack->effects.effects[i]->holds.count)
      plan->most_effect_tally = greater(plan->most_effect_tally, attack->count);
  }
  plan->reads_shares |= attack->lost_every > 0;
  if (attack->at_zero || attack->lost_every) plan->features |= HD_WITH_MODIFIERS;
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
    survey_attack(plan, kind, &action->attack);
    plan->revives |= action->revives;
    plan->has_harmful_auras |= action->takes == HD_AS_AN_AURA;
    plan->has_gazes |= kind->gazes |= action->gaze && action->takes == HD_AS_AN_AURA;
    kind->has_an_old_gaze |= action->gaze && action->takes == HD_AS_AN_AURA &&
                             action->attack.save.allowed && !action->attack.save.has_dc;
    kind->draws_actions |= action->chance > 0;
    plan->answers_spells |= kind->answers_spells |=
        action->takes == HD_AS_REACTION && action->trigger == HD_WHEN_A_FOE_CASTS;
    kind->makes_lasting_areas |= action->stays;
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
               abilities->finishes || abilities->needs_plus ||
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
    survey_attack(plan, kind, &creature->attacks[i]);
    if (creature->attacks[i].last.rounds) hd_plan_cycle(plan, creature->attacks[i].last.rounds);
  }
  kind->makes_death_saves = hd_makes_death_saves(creature, &plan->encounter->rules);
  if (kind->makes_death_saves || abilities->rises) plan->features |= HD_WITH_FALLEN;
  plan->has_risers |= abilities->rises;
  plan->has_torches |= abilities->torch;
  plan->fallen_can_rise |= kind->makes_death_saves || abilities->rises || abilities->finishes;
  if (modifies_attacks(kind, dealt) || (kind->makes_death_saves && options.live))
    plan->features |= HD_WITH_MODIFIERS;
  if (kind->timings || kind->makes_death_saves || abilities->regenerate || abilities->temp_hp ||
      abilities->retreat_at > 0)
    plan->features |= HD_WITH_ABILITIES;
}

static void survey_effect(hd_plan *plan, const hd_effect *effect, hd_plan_options options) {
  /* A rule's effect may outlast its bearer's present turn by one. */
  int32_t rounds = effect->rounds + (effect->rounds && (effect->of_a_rule || options.resumes));
  if (effect->until & HD_UNTIL_SOURCE_ENDS) rounds = 2;
  hd_plan_when(plan, &effect->when);
  plan->reads_shares |= effect->regenerate > 0;
  plan->has_concentration |= effect->concentration;
  plan->drains |= effect->drains || effect->drains_levels;
  plan->drains_levels |= effect->drains_levels > 0;
  plan->effects_move_morale |= effect->morale != 0;
  plan->dooms |= effect->fatal;
  plan->has_holds |= effect->holds.count > 0;
  if (rounds > plan->most_effect_rounds) plan->most_effect_rounds = rounds;
  if (effect->most_tally > plan->most_effect_tally) plan->most_effect_tally = effect->most_tally;
  hd_plan_when(plan, &effect->only);
  plan->effects_have_tests |= effect->only.count > 0;
  plan->effects_end_with_rounds |= (effect->until & HD_UNTIL_ROUND_ENDS) != 0;
  plan->has_escapes |= effect->escape > 0;
  plan->sight_matters |= effect->modifiers.sight != 0;
  plan->effect_flags |= effect->modifiers.flags;
  plan->features |= HD_WITH_MODIFIERS;
  /* At the table they were rolled as their bearers arrived. */
  plan->rolls_durations |= effect->rolled_rounds && !options.live && !options.resumes;
  if (plan->rolls_durations && !plan->last_epoch) plan->last_epoch = 1;
}

static bool anyone_can_be(const hd_encounter *encounter, int32_t word) {
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_abilities *abilities = &encounter->creatures[i].abilities;
    if (is_listed(abilities->tags, word) || is_listed(abilities->facts, word)) return true;
  }
  for (int32_t i = 0; i < encounter->effects.count; i++)
    if (has_name(encounter->effects.effects[i], word)) return true;
  return false;
}

/* So that a goblin's traits cost nothing in a fight with no sun and no leader. */
static bool can_never_hold(const hd_encounter *encounter, const hd_when *when) {
  if (when->count != 1 || when->tests->opposite || when->tests->negated) return false;
  if (when->tests->kind == HD_TEST_WORD) return !anyone_can_be(encounter, when->tests->which);
  return when->tests->kind == HD_TEST_LIGHT && !(when->tests->which >> encounter->ground.light & 1);
}

/* A creature has at most one effect of each name, which bounds the room that it needs. */
static bool survey_effects(hd_plan *plan, hd_plan_options options, hd_error *error) {
  const hd_effects *all = &plan->encounter->effects;
  bool *seen = HD_NEW(&plan->arena, bool, plan->encounter->word_count, error);
  uint32_t anyones = 0;
  for (int32_t i = 0; seen && i < all->count; i++) {
    const hd_effect *effect = all->effects[i];
    if (effect->unused || can_never_hold(plan->encounter, &effect->when)) continue;
    plan->effect_room += !seen[effect->word];
    seen[effect->word] = true;
    survey_effect(plan, effect, options);
    if (effect->of_a_rule || effect->holds.count || options.live || options.resumes)
      anyones |= effect->until;
  }
  for (int32_t i = 0; anyones && i < plan->kind_count; i++) note_source(&plan->kinds[i], anyones);
  return seen != NULL;
}

static int32_t perception_of(const hd_creature *creature, const hd_rules *rules) {
  return creature->abilities.perception_given ? creature->abilities.perception
                                              : hd_score(creature, rules, HD_WISDOM) / 2 + 5;
}

static bool survey_sight(hd_plan *plan, hd_error *error) {
  const hd_encounter *encounter = plan->encounter;
  int32_t *keenest = HD_NEW(&plan->arena, int32_t, plan->side_count, error), best = 0, second = 0;
  bool dark = encounter->ground.light == HD_DARK;
  plan->dark = dark && !plan->has_torches;
  plan->sight_matters |= plan->has_gazes || plan->dark || (dark && plan->features & HD_WITH_FIELD);
  if (plan->sight_matters) plan->features |= HD_WITH_MODIFIERS;
  for (int32_t i = 0; keenest && plan->sight_matters && i < plan->kind_count; i++) {
    const hd_creature *creature = &encounter->creatures[i];
    int32_t perception =
        creature->count && !creature->summoned ? perception_of(creature, &encounter->rules) : 0;
    keenest[creature->side] = greater(keenest[creature->side], perception);
  }
  for (int32_t side = 0; keenest && side < plan->side_count; side++) {
    second = greater(second, smaller(best, keenest[side]));
    best = greater(best, keenest[side]);
  }
  for (int32_t i = 0; keenest && i < plan->kind_count; i++)
    plan->kinds[i].keenest_foe = keenest[plan->kinds[i].side] == best ? second : best;
  return keenest != NULL;
}

static bool list_auras(hd_plan *plan, hd_error *error) {
  for (int pass = 0; pass < 2; pass++) {
    if (pass && !(plan->auras = HD_NEW(&plan->arena, hd_aura, plan->aura_count, error)))
      return false;
    plan->aura_count = 0;
    for (const hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count;
         kind++) {
      const hd_effects *traits = &kind->creature->abilities.traits;
      for (int32_t i = 0; kind->creature->count && i < traits->count; i++) {
        if (pass && traits->effects[i]->aura)
          plan->auras[plan->aura_count] = (hd_aura){traits->effects[i], kind};
        plan->aura_count += traits->effects[i]->aura > 0;
      }
    }
  }
  return true;
}

bool hd_plan_abilities(hd_plan *plan, hd_plan_options options, hd_error *error) {
  enum {
    OUT_OF_TURN = 1 << HD_AS_LEGENDARY | 1 << HD_AS_LAIR | 1 << HD_AT_THE_START | 1 << HD_AS_AN_AURA
  };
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
    if (plan->kinds[i].timings & OUT_OF_TURN || plan->kinds[i].answers_spells)
      out_of_turn_kinds[plan->out_of_turn_count++] = i;
  }
  if (!survey_sight(plan, error) || !list_auras(plan, error)) return false;
  hd_plan_rules(plan);
  if (options.with_drained) plan->features |= HD_WITH_MODIFIERS;
  if (options.live || options.with_abilities || plan->features & HD_WITH_MODIFIERS)
    plan->features |= HD_WITH_ABILITIES;
  if (plan->features & HD_WITH_ABILITIES) plan->features |= HD_WITH_CROWD | HD_WITH_ROUTINES;
  double cells = (double)plan->size * (4 * plan->effect_room + plan->spent_room);
  return cells <= HD_MAX_CELLS ||
         HD_FAIL_LIMIT(
             error, plan->encounter->sides_at,
             "so many creatures with so many actions and effects are past the limit of memory");
}
