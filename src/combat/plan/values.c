/* Makes the tables of values.h. Threats are found twice: from damage alone, and then with the
 * effects that those first threats give a worth to. */
#include "combat/plan/valuing.h"

#include <string.h>

/* With many kinds, some share a column, so that the tables grow only with the number of kinds. */
enum { MOST_COLUMNS = 32, MOST_ESTIMATES = 200000 };

static bool defends_alike(const hd_creature_kind *a, const hd_creature_kind *b) {
  const hd_abilities *x = &a->creature->abilities, *y = &b->creature->abilities;
  const hd_modifiers *m = &a->fixed_modifiers->modifiers, *n = &b->fixed_modifiers->modifiers;
  return a->side == b->side && a->creature->ac == b->creature->ac && m->resist == n->resist &&
         m->immune == n->immune && m->vulnerable == n->vulnerable && m->flags == n->flags &&
         m->save_advantage == n->save_advantage && x->immune_to.count == y->immune_to.count &&
         x->action_count == y->action_count && m->sight == n->sight &&
         m->darkvision == n->darkvision && m->blindsight == n->blindsight &&
         x->harmed_by == y->harmed_by && x->needs_plus == y->needs_plus &&
         x->magic_resistance == y->magic_resistance && a->threat == b->threat && m->ac == n->ac &&
         (!x->immune_to.count || !memcmp(x->immune_to.words, y->immune_to.words,
                                         (size_t)x->immune_to.count * sizeof(int32_t))) &&
         !memcmp(x->save_bonus, y->save_bonus, sizeof x->save_bonus) &&
         !memcmp(x->save_number, y->save_number, sizeof x->save_number);
}

static void assign_columns(hd_valuing *v) {
  int64_t rows = v->plan->encounter->effects.count + 1;
  EACH_KIND (kind, v->plan) rows += kind->routine_count + kind->action_count;
  EACH_KIND (kind, v->plan) {
    int32_t column = 0;
    while (column < v->column_count && !defends_alike(kind, v->columns[column])) column++;
    kind->values.stands_in = column == MOST_COLUMNS || (column && column == v->column_count &&
                                                        column * rows > MOST_ESTIMATES);
    if (column == v->column_count && !kind->values.stands_in) v->columns[v->column_count++] = kind;
    kind->values.column = column < v->column_count ? column : v->column_count - 1;
    kind->values.hp = (float)hd_dist_mean(kind->creature->hp.dist);
  }
}

static void add_foe(hd_foe_sample *foes, const hd_creature_kind *kind, float share) {
  if (!foes->count || foes->kinds[foes->count - 1] != kind) foes->kinds[foes->count++] = kind;
  foes->shares[foes->count - 1] += share;
}

static void sample_foes(hd_valuing *v, int32_t index) {
  const hd_plan *plan = v->plan;
  const hd_encounter *encounter = plan->encounter;
  const hd_side *side = &encounter->sides[index];
  hd_foe_sample *foes = &v->foes[index];
  int64_t size = encounter->size - side->size;
  foes->size = (float)size;
  if (!size || !side->size) return;
  for (int32_t i = 0; plan->features & HD_WITH_ROLLED_NUMBERS && i < plan->side_count; i++)
    foes->size -= (float)(i == index ? 0 : encounter->sides[i].summoned);
  if (plan->kind_count - (side->end - side->first) <= HD_FOES_SAMPLED) {
    for (int32_t i = side->end % plan->kind_count; i != side->first; i = (i + 1) % plan->kind_count)
      if (encounter->creatures[i].count && !encounter->creatures[i].summoned)
        add_foe(foes, &plan->kinds[i], (float)encounter->creatures[i].count / foes->size);
    return;
  }
  for (int64_t i = 0; i < HD_FOES_SAMPLED; i++) {
    int32_t member = (int32_t)((2 * i + 1) * size / (2LL * HD_FOES_SAMPLED));
    if (member >= encounter->creatures[side->first].first_member) member += side->size;
    add_foe(foes, &plan->kinds[hd_creature_of(encounter, member) - encounter->creatures],
            1.0F / HD_FOES_SAMPLED);
  }
}

static bool estimate_attack(hd_valuing *v, const hd_creature_kind *kind,
                            hd_compiled_attack *compiled, const hd_damage_dice *upcast) {
  compiled->estimates = HD_NEW(&v->plan->arena, hd_estimate, v->column_count, v->error);
  for (int32_t i = 0; compiled->estimates && i < v->column_count; i++) {
    const hd_creature *target = v->columns[i]->creature;
    hd_estimate *estimate = &compiled->estimates[i];
    hd_estimate_damage(v->plan, compiled, upcast, kind->fixed_modifiers, target,
                       v->columns[i]->fixed_modifiers, estimate);
    if (estimate->mean > 0 && compiled->types & target->abilities.stops_regeneration)
      estimate->halts =
          (float)target->abilities.regenerate / (float)hd_mean_count_of(compiled->attack);
  }
  return compiled->estimates != NULL;
}

static void add_effects(const hd_valuing *v, const hd_creature_kind *kind,
                        const hd_compiled_attack *compiled) {
  float marked = compiled->attack->effects.count ? hd_gain_from_marking(kind, compiled->attack) : 0;
  for (int32_t i = 0; i < v->column_count; i++) {
    hd_estimate *estimate = &compiled->estimates[i];
    hd_creature_kind *target = &v->plan->kinds[v->columns[i] - v->plan->kinds];
    if (compiled->attack->effects.count)
      estimate->effect = hd_sum_effects(v, compiled->attack, false, target);
    if (target->side != kind->side && estimate->effect.rounds > 0)
      estimate->effect.ongoing += marked;
    if (target->side != kind->side && compiled->attack->save.allowed)
      target->values.worst_save =
          hd_most(target->values.worst_save,
                  estimate->mean * (compiled->attack->save.half ? 0.5F : 1) +
                      hd_effect_worth(&estimate->effect, &target->values, target->values.hp));
  }
}

static bool fill_tables(hd_valuing *v) {
  hd_plan *plan = v->plan;
  assign_columns(v);
  for (int32_t side = 0; side < plan->side_count; side++) sample_foes(v, side);
  EACH_KIND (kind, plan) {
    for (hd_compiled_attack *each = kind->routine; each < kind->routine + kind->routine_count;
         each++) {
      const hd_weapons *weapons = &kind->weapons;
      bool unused = plan->features & HD_WITH_FIELD &&
                    !hd_is_usable_as(weapons, &each->attack->ranges, weapons->closes);
      each->share_of_turns = unused ? 0 : 1;
      if (!estimate_attack(v, kind, each, NULL)) return false;
    }
    for (hd_compiled_action *each = kind->actions; each < kind->actions + kind->action_count;
         each++)
      if (!estimate_attack(v, kind, &each->as_attack, each->pool ? NULL : &each->upcast))
        return false;
  }
  hd_find_threats(v);
  if (!(plan->features & HD_WITH_ABILITIES)) return true;
  if (!hd_estimate_effects(v)) return false;
  EACH_KIND (kind, plan) {
    for (int32_t i = 0; i < kind->routine_count; i++) add_effects(v, kind, &kind->routine[i]);
    for (hd_compiled_action *each = kind->actions; each < kind->actions + kind->action_count;
         each++) {
      add_effects(v, kind, &each->as_attack);
      each->values.on_self = hd_sum_effects(v, &each->action->attack, true, kind);
    }
  }
  hd_find_threats(v);
  EACH_KIND (kind, plan) {
    kind->values.worst_save = v->columns[kind->values.column]->values.worst_save;
    if (!hd_value_actions(v, kind)) return false;
  }
  return true;
}

bool hd_plan_values(hd_plan *plan, hd_plan_options options, hd_error *error) {
  bool needed = options.advises || (plan->features & HD_WITH_FIELD &&
                                    hd_rule_number(&plan->encounter->rules, HD_RULE_TRUCE));
  EACH_KIND (kind, plan)
    needed |= kind->picks == HD_PLAYS_SHARP ||
              (kind->plays != HD_PLAYS_LISTED &&
               (kind->action_count || kind->creature->abilities.legendary_resistance ||
                plan->has_escapes || plan->has_gazes));
  if (!needed) return true;
  hd_valuing v = {plan, error};
  v.columns = HD_NEW(&v.scratch, const hd_creature_kind *, MOST_COLUMNS, error);
  v.foes = HD_NEW(&v.scratch, hd_foe_sample, plan->side_count, error);
  v.usual = HD_NEW(&v.scratch, hd_usual_attacks, plan->kind_count, error);
  bool ok = v.columns && v.foes && v.usual && fill_tables(&v);
  hd_arena_free(&v.scratch);
  return ok;
}
