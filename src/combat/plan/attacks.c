/* Compiles attacks. Each is folded, against each armour class, into a table of the damage that it
 * deals, by running the rule in attack.h under every answer. Past a budget, attacks stay unfolded,
 * which is slower and gives the same odds. */
#include "combat/attack/attack.h"
#include "combat/core/branches.h"
#include "combat/plan/dice.h"
#include "dice/algebra.h"

#include <math.h>
#include <stdlib.h>

#define FOLDING_BUDGET 4e6     /* runs of the rule */
enum { RUNS_OF_FACES = 5 };    /* the most groups of faces that lead to different results */
enum { RUNS_TO_A_TABLE = 40 }; /* a table's fixed cost, in runs */

static double runs_of(const hd_plan *plan, const hd_compiled_attack *compiled) {
  double faces = compiled->attack->flat ? 2 : plan->attack_die;
  size_t outcomes = compiled->damage->dist->count + compiled->critical_damage->dist->count;
  return fmin(faces, RUNS_OF_FACES) * (double)outcomes;
}

static const hd_dist *damage_against(hd_compiler *c, const hd_compiled_attack *compiled,
                                     int32_t ac_index) {
  hd_work work = {.error = c->error};
  hd_outcome *outcomes = hd_work_take(&work, runs_of(c->plan, compiled), sizeof *outcomes);
  size_t count = 0;
  branch answers[QUESTIONS_IN_A_STEP];
  driver d = {answers, QUESTIONS_IN_A_STEP};
  fight f = {c->plan, .driver = &d};
  branches_start(&d);
  for (bool more = outcomes != NULL; more; more = branches_next(&d)) {
    int32_t damage = roll_attack(&f, HD_NOBODY, compiled, ac_index).damage;
    outcomes[count++] = (hd_outcome){damage, d.chance};
  }
  const hd_dist *dist = hd_dist_gather(&work, outcomes, count);
  dist = hd_dist_keep(&c->plan->arena, &work, dist, 0, HD_MAX_POINTS);
  hd_arena_free(&work.arena);
  return dist;
}

static const hd_folded_attack *make_folded(hd_compiler *c, const hd_compiled_attack *compiled) {
  hd_plan *plan = c->plan;
  hd_folded_attack *folded = HD_NEW(&c->scratch, hd_folded_attack, 1, c->error);
  const hd_dist **dists = HD_NEW(&plan->arena, const hd_dist *, plan->armour_class_count, c->error);
  if (!folded || !dists) return NULL;
  size_t width = 0;
  for (int32_t ac_index = 0; ac_index < plan->armour_class_count; ac_index++) {
    dists[ac_index] = damage_against(c, compiled, ac_index);
    if (!dists[ac_index]) return NULL;
    if (dists[ac_index]->count > width) width = dists[ac_index]->count;
  }
  hd_alias_entry *alias_entries =
      HD_NEW(&plan->arena, hd_alias_entry, width * (size_t)plan->armour_class_count, c->error);
  for (int32_t ac_index = 0; alias_entries && ac_index < plan->armour_class_count; ac_index++)
    if (!hd_alias_table_fill(alias_entries + width * (size_t)ac_index, width, dists[ac_index],
                             c->error))
      return NULL;
  *folded = (hd_folded_attack){alias_entries, (uint32_t)width, dists};
  return alias_entries ? folded : NULL;
}

static bool fold(hd_compiler *c, hd_compiled_attack *compiled) {
  hd_plan *plan = c->plan;
  const hd_attack *attack = compiled->attack;
  const double key[] = {(double)(uintptr_t)compiled->damage, attack->bonus, attack->advantage,
                        attack->weakened, attack->flat ? attack->chance : -1};
  hd_entry *entry = hd_map_entry(&c->tables, key, sizeof key, c->error);
  if (!entry) return false;
  double runs = (runs_of(plan, compiled) + RUNS_TO_A_TABLE) * plan->armour_class_count;
  if (!entry->constant && c->runs + runs <= FOLDING_BUDGET) {
    c->runs += runs;
    entry->constant = make_folded(c, compiled);
    if (!entry->constant) return false;
  }
  if (entry->constant)
    compiled->folded = *(const hd_folded_attack *)entry->constant;
  else
    plan->features |= HD_WITH_UNFOLDED;
  return true;
}

static bool can_harm(const hd_plan *plan, const hd_compiled_attack *compiled, int32_t side) {
  for (int32_t ac_index = 0; compiled->folded.dists && ac_index < plan->armour_class_count;
       ac_index++) {
    const hd_dist *dist = compiled->folded.dists[ac_index];
    if (plan->armour_classes[ac_index].side != side && dist->values[dist->count - 1] > 0)
      return true;
  }
  return !compiled->folded.dists;
}

static double chance_to_hit(const hd_plan *plan, const hd_attack *attack, int32_t ac) {
  branch answers[QUESTIONS_IN_A_STEP];
  driver d = {answers, QUESTIONS_IN_A_STEP};
  fight f = {plan, .driver = &d};
  double chance = 0;
  if (attack->unerring) return 1;
  branches_start(&d);
  do {
    if (roll_to_hit(&f, HD_NOBODY, attack, ac).hit) chance += d.chance;
  } while (branches_next(&d));
  return chance;
}

static bool compile_attack(hd_compiler *c, const hd_attack *attack, hd_compiled_attack *compiled) {
  *compiled =
      (hd_compiled_attack){.count = attack->count, .attack = attack, .types = hd_types_of(attack)};
  compiled->critical_damage = compiled->damage =
      hd_compile_dice(c, attack->damage->dice, attack->damage->dist);
  if (compiled->damage && c->plan->criticals == HD_DOUBLE_DICE && !attack->flat)
    compiled->critical_damage = hd_compile_doubled(c, attack->damage->dice);
  return compiled->critical_damage && fold(c, compiled) &&
         hd_compile_damage(c, attack->parts, !attack->flat && c->plan->features & HD_WITH_MODIFIERS,
                           &compiled->parts);
}

/* The mean damage of its best action on one foe. A save is taken to be made half the time. */
static double threat_of_actions(const hd_plan *plan, const hd_creature *creature, int32_t foes_ac) {
  double most = 0;
  for (int32_t i = 0; i < creature->abilities.action_count; i++) {
    const hd_action *action = &creature->abilities.actions[i];
    const hd_attack *attack = &action->attack;
    double share = !attack->save.allowed ? 1 : attack->save.half ? 0.75 : 0.5;
    if (action->takes == HD_AS_ACTION && attack->parts.count && action->uses)
      most = fmax(most, attack->count * attack->mean_damage * share *
                            chance_to_hit(plan, attack, foes_ac));
  }
  return most;
}

static int by_strength(const void *left, const void *right) {
  const hd_compiled_attack *a = *(hd_compiled_attack *const *)left,
                           *b = *(hd_compiled_attack *const *)right;
  double gap = a->attack->mean_damage - b->attack->mean_damage;
  return fabs(gap) > 1e-9 ? (gap < 0) - (gap > 0) : (a > b) - (a < b);
}

static bool rank_attacks(hd_compiler *c, hd_compiled_attack *routine, int32_t count) {
  hd_compiled_attack **sorted = HD_NEW(&c->scratch, hd_compiled_attack *, count, c->error);
  if (!sorted) return false;
  for (int32_t i = 0; i < count; i++) sorted[i] = &routine[i];
  qsort(sorted, (size_t)count, sizeof(hd_compiled_attack *), by_strength);
  for (int32_t i = 1; i < count; i++)
    sorted[i]->stronger = hd_saturated((int64_t)sorted[i - 1]->stronger + sorted[i - 1]->count);
  return true;
}

static bool compile_kind(hd_compiler *c, hd_creature_kind *kind, int32_t foes_ac) {
  const hd_creature *creature = kind->creature;
  hd_compiled_attack *routine =
      HD_NEW(&c->plan->arena, hd_compiled_attack, creature->attack_count, c->error);
  if (!routine) return false;
  kind->routine = routine;
  kind->harmless = true;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    const hd_attack *attack = &creature->attacks[i];
    if (!attack->count) continue;
    hd_compiled_attack *compiled = &routine[kind->routine_count++];
    if (!compile_attack(c, attack, compiled)) return false;
    kind->harmless &=
        !can_harm(c->plan, compiled, kind->side) && !(c->plan->features & HD_WITH_MODIFIERS);
    kind->threat +=
        hd_mean_count_of(attack) * attack->mean_damage * chance_to_hit(c->plan, attack, foes_ac);
  }
  if (!rank_attacks(c, routine, kind->routine_count) || !hd_compile_abilities(c, kind))
    return false;
  kind->harmless &= !kind->action_count && creature->abilities.retreat_at == 0;
  kind->threat = fmax(kind->threat, threat_of_actions(c->plan, creature, foes_ac));
  if (hd_attacks_per_round(creature) != 1) c->plan->features |= HD_WITH_ROUTINES;
  if (creature->hp_now || creature->origin.hurt_to > 0) c->plan->features |= HD_WITH_OLD_DAMAGE;
  if (creature->hiding) c->plan->features |= HD_WITH_HIDDEN;
  if (creature->appearing.dist &&
      !(kind->appearing = hd_compile_dice(c, creature->appearing.dice, creature->appearing.dist)))
    return false;
  if (creature->hiding || creature->hp.dist->count == 1) return true;
  c->plan->features |= HD_WITH_ROLLED_HP;
  kind->hp = hd_compile_dice(c, creature->hp.dice, creature->hp.dist);
  return kind->hp != NULL;
}

static double armor_of(const hd_encounter *encounter, int32_t first, int32_t end) {
  double sum = 0;
  for (int32_t i = first; i < end; i++)
    sum += (double)encounter->creatures[i].ac * encounter->creatures[i].count;
  return sum;
}

static bool compile_sides(hd_compiler *c) {
  const hd_encounter *encounter = c->plan->encounter;
  double armor = armor_of(encounter, 0, encounter->creature_count);
  for (const hd_side *side = encounter->sides; side < encounter->sides + encounter->side_count;
       side++) {
    double foes_ac = (armor - armor_of(encounter, side->first, side->end)) /
                     fmax(1, encounter->size - side->size);
    for (int32_t i = side->first; i < side->end; i++)
      if (encounter->creatures[i].count &&
          !compile_kind(c, &c->plan->kinds[i], (int32_t)lround(foes_ac)))
        return false;
  }
  const hd_amount *morale = encounter->rules.values[HD_RULE_MORALE_ROLL].amount;
  c->plan->morale_roll = hd_compile_dice(c, morale->dice, morale->dist);
  return c->plan->morale_roll != NULL;
}

static bool compile_hazards(hd_compiler *c) {
  const hd_board *board = &c->plan->encounter->ground.board;
  hd_damage_parts *hazards =
      HD_NEW(&c->plan->arena, hd_damage_parts, board->terrain_count, c->error);
  c->plan->hazards = hazards;
  for (int32_t i = 0; hazards && i < board->terrain_count; i++)
    if (!hd_compile_damage(c, board->terrains[i].hazard_parts, false, &hazards[i])) return false;
  return hazards != NULL;
}

bool hd_plan_attacks(hd_plan *plan, bool folds, hd_error *error) {
  hd_compiler c = {.plan = plan, .error = error, .runs = folds ? 0 : FOLDING_BUDGET};
  c.draws.arena = c.changed.arena = c.doubled.arena = c.tables.arena = &c.scratch;
  bool ok =
      hd_compile_effects(&c) && hd_compile_formulas(&c) && compile_hazards(&c) && compile_sides(&c);
  hd_arena_free(&c.scratch);
  return ok;
}
