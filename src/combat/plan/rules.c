/* The part of a plan that concerns rules as data: which events anyone waits for, and what of the
 * fight's state those rules can read or change. */
#include "combat/plan/plan.h"

/* The last round in which a part of the formula that depends on the round alone changes, so that
 * min(round, 6) needs only six rounds told apart. */
static int32_t last_change_in(const hd_formula *formula, int32_t max_rounds) {
  bool by_round[HD_MOST_TERMS] = {0}, inside[HD_MOST_TERMS] = {0};
  int64_t values[HD_MOST_TERMS] = {0}, at_the_end[HD_MOST_TERMS] = {0};
  for (int32_t i = 0; i < formula->count; i++) {
    const hd_formula_term *term = &formula->terms[i];
    by_round[i] = hd_is_operator(term->kind)
                      ? by_round[term->left] && by_round[term->right]
                      : term->kind == HD_NUMBER &&
                            (term->quantity == HD_CONSTANT || term->quantity == HD_THE_ROUND);
    if (by_round[i] && hd_is_operator(term->kind)) inside[term->left] = inside[term->right] = true;
  }
  for (int32_t round = max_rounds; round > 0; round--)
    for (int32_t i = 0; i < formula->count; i++) {
      const hd_formula_term *term = &formula->terms[i];
      if (!by_round[i]) continue;
      values[i] = hd_is_operator(term->kind)       ? hd_formula_operation(term, values)
                  : term->quantity == HD_THE_ROUND ? round
                                                   : term->which;
      if (round == max_rounds) at_the_end[i] = values[i];
      if (!inside[i] && values[i] != at_the_end[i]) return round + 1;
    }
  return 1;
}

static void survey_formula(hd_plan *plan, const hd_formula *formula) {
  plan->reads_shares |=
      hd_formula_reads(formula, HD_ITS_MAX_HP) || hd_formula_reads(formula, HD_ITS_HP_LOST);
  if (hd_formula_reads(formula, HD_THE_FEET_MOVED) && plan->last_epoch < 2) plan->last_epoch = 2;
  if (!hd_formula_reads(formula, HD_THE_ROUND) || plan->last_epoch >= plan->max_rounds) return;
  int32_t last = last_change_in(formula, plan->max_rounds);
  if (last > plan->last_epoch) plan->last_epoch = last;
}

static bool reads_the_die(const hd_formula *formula) {
  return hd_formula_reads(formula, HD_THE_ROLL) || hd_formula_reads(formula, HD_THE_TOTAL) ||
         hd_formula_reads(formula, HD_THE_MARGIN);
}

typedef struct {
  hd_plan *plan;
  const hd_house_rule *rule;
  bool of_any_die; /* some formula of the encounter reads one */
} surveyor;

static void survey_step(void *context, const hd_step *step) {
  const surveyor *s = context;
  hd_plan *plan = s->plan;
  const hd_trigger_info *trigger = &hd_trigger_table[s->rule->trigger];
  bool heals = step->heal || step->hp;
  hd_plan_when(plan, &step->when);
  hd_plan_when(plan, &step->only);
  plan->reads_shares |= heals;
  plan->fallen_can_rise |= heals || step->action != HD_NO_WORD || step->on == HD_TO_ALLIES;
  if (heals && trigger->properties & HD_IS_A_FALL) plan->features |= HD_WITH_FALLEN;
  plan->gives_temp_hp |= step->temp_hp != NULL;
  plan->drains |= step->drains != NULL;
  plan->dice_changes |= step->changes & HD_OTHER_DICE;
  plan->rules_go_by_order |= step->effects.count || hd_is_a_group(step->on) ||
                             step->on == HD_TO_THE_HELD || step->action != HD_NO_WORD;
  /* The roll is judged again after these, so it matters by how much it hit or missed. */
  bool tips = step->changes & HD_ADDS_TO_IT || step->effects.count || step->count_count ||
              step->cures.count || step->ends_its_effect || step->action != HD_NO_WORD ||
              step->attack != HD_NO_WORD || heals || step->damage || step->loses || step->drains;
  bool after_the_roll = trigger->allows & HD_REROLLS && tips;
  if (after_the_roll || (s->of_any_die && trigger->knows & HD_KNOWS_ROLL))
    plan->read_rolls |= HD_TRIGGER_BIT(s->rule->trigger);
}

static void survey_list(surveyor s, const hd_rule_list *list) {
  hd_plan *plan = s.plan;
  plan->triggers |= list->triggers;
  for (int32_t i = 0; i < list->count; i++) {
    const hd_house_rule *rule = s.rule = list->rules[i];
    if (rule->watches != HD_TO_ITSELF) plan->watched |= HD_TRIGGER_BIT(rule->trigger);
    plan->rules_take_reactions |= rule->takes_reaction;
    plan->fallen_can_rise |= rule->while_down;
    plan->rules_go_by_order |= rule->watches != HD_TO_ITSELF ||
                               hd_trigger_table[rule->trigger].properties & HD_HAPPENS_TO_ALL;
    hd_visit_steps(&rule->step, survey_step, &s);
  }
}

void hd_plan_rules(hd_plan *plan) {
  const hd_encounter *encounter = plan->encounter;
  surveyor s = {plan};
  plan->first_rule_entry = plan->ledger_size;
  plan->ledger_size += encounter->rule_name_count;
  for (int32_t i = 0; i < encounter->formula_count; i++) {
    survey_formula(plan, encounter->formulas[i]);
    s.of_any_die |= reads_the_die(encounter->formulas[i]);
  }
  for (int32_t i = 0; i < encounter->effects.count; i++) {
    const hd_effect *effect = encounter->effects.effects[i];
    if (effect->unused) continue;
    survey_list(s, &effect->rules);
    plan->effect_triggers |= effect->rules.triggers;
    plan->fallen_can_rise |= effect->rules.count && !effect->is_a_trait;
  }
  for (int32_t i = 0; i < plan->kind_count; i++)
    if (encounter->creatures[i].count) survey_list(s, &encounter->creatures[i].abilities.rules);
  if (!plan->triggers) return;
  plan->features |= HD_WITH_MODIFIERS;
  if (plan->triggers & HD_ON(FIGHT_STARTS) && !plan->last_epoch) plan->last_epoch = 1;
  const hd_abilities *anyone = &encounter->creatures->abilities;
  for (int32_t i = 0; i < anyone->counter_count; i++)
    plan->counter_periods |= 1U << anyone->counters[i].period;
}
