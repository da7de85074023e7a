/* Makes a plan from an encounter, and estimates how long its fights take. */
#include "combat/plan/plan.h"

#include <math.h>
#include <stdlib.h>

static void copy_rules(hd_plan *plan, const hd_rules *rules, hd_plan_options options) {
  plan->initiative = (hd_initiative)hd_rule_number(rules, HD_RULE_INITIATIVE);
  if (plan->initiative == HD_SEGMENTS) plan->features |= HD_WITH_SEGMENTS | HD_WITH_ABILITIES;
  if (plan->initiative == HD_SEGMENTS || options.lead) plan->initiative = HD_LISTED;
  if (plan->encounter->ground.kind != HD_NO_FIELD)
    plan->features |= HD_WITH_FIELD | HD_WITH_MODIFIERS;
  if (plan->encounter->ground.kind == HD_ON_A_MAP) plan->features |= HD_WITH_MAP;
  plan->criticals = (hd_criticals)hd_rule_number(rules, HD_RULE_CRITICALS);
  plan->naturals = hd_rule_number(rules, HD_RULE_NATURALS);
  plan->attack_die = hd_rule_number(rules, HD_RULE_ATTACK_DIE);
  plan->critical_faces = hd_rule_number(rules, HD_RULE_CRITICAL_FACES);
  plan->min_damage = hd_rule_number(rules, HD_RULE_MIN_DAMAGE);
  plan->max_rounds = hd_rule_number(rules, HD_RULE_MAX_ROUNDS);
  plan->initiative_die = hd_rule_number(rules, HD_RULE_INITIATIVE_DIE);
  plan->surprise_slows = hd_rule_number(rules, HD_RULE_SURPRISE) == HD_SLOW_START;
  plan->morale_losses = rules->values[HD_RULE_MORALE_LOSSES].chance;
  plan->morale_hurt = rules->values[HD_RULE_MORALE_HURT].chance;
  plan->round_cycle = 1;
  plan->fewer_caught = options.fewer_caught;
  plan->best_sides = options.best_sides;
  plan->is_live = options.live;
  if (options.advises) plan->features |= HD_WITH_TACTICS;
  if (options.best_sides && plan->max_rounds <= HD_FEW_ROUNDS) {
    plan->features |= HD_WITH_ABILITIES;
    plan->last_epoch = plan->max_rounds;
  }
  plan->rerolls_initiative =
      plan->initiative == HD_INDIVIDUAL && hd_rule_number(rules, HD_RULE_REROLL_INITIATIVE);
  if (plan->rerolls_initiative) plan->features |= HD_WITH_ABILITIES;
  if (plan->rerolls_initiative && !plan->last_epoch) plan->last_epoch = 1;
  if (plan->initiative == HD_BY_SIDE) plan->features |= HD_WITH_SIDE_INITIATIVE;
  if (plan->size > 2 || plan->side_count > 2) plan->features |= HD_WITH_CROWD;
  if (options.live) plan->features |= HD_WITH_CROWD | HD_WITH_ROUTINES;
  if (plan->side_count > 2 || options.live)
    plan->features |= HD_WITH_MANY_SIDES | HD_WITH_COUNT_TREE;
}

uint32_t hd_tactic_features(hd_tactic tactic) {
  static const uint32_t indexes[HD_TACTIC_COUNT] = {[HD_FIRST] = HD_WITH_COUNT_TREE,
                                                    [HD_WEAKEST] = HD_WITH_WEAKEST,
                                                    [HD_DEADLIEST] = HD_WITH_DEADLIEST,
                                                    [HD_SPREAD] = HD_WITH_COUNT_TREE};
  return tactic == HD_RANDOM ? 0 : HD_WITH_TACTICS | indexes[tactic];
}

static uint32_t targeting_features(const hd_targeting *targeting) {
  return hd_tactic_features(targeting->tactic) |
         (targeting->preferred_count ? (uint32_t)(HD_WITH_TACTICS | HD_WITH_COUNT_TREE) : 0);
}

static void add_armour_class(hd_plan *plan, const hd_creature *creature) {
  hd_armour_class *found = plan->armour_classes, *end = found + plan->armour_class_count;
  while (found < end && found->ac != creature->ac) found++;
  if (found == end)
    plan->armour_classes[plan->armour_class_count++] =
        (hd_armour_class){creature->ac, creature->side};
  if (found->side != creature->side) found->side = HD_NOBODY;
}

static void set_tactics(hd_plan *plan, hd_creature_kind *kind, hd_plan_options options) {
  const hd_encounter *encounter = plan->encounter;
  const hd_abilities *abilities = &kind->creature->abilities;
  bool own = kind->side == options.side;
  hd_targeting_override fire = own ? options.own_fire : options.others_fire;
  int32_t foes = encounter->size - encounter->sides[kind->side].size;
  kind->plays = own ? options.own_play : options.others_play;
  if (hd_plays_best(plan, kind->side)) kind->plays = HD_PLAYS_SHARP;
  if (kind->plays == HD_PLAYS_AUTO) kind->plays = hd_plays_of(kind->creature, &encounter->rules);
  kind->fights_ahead =
      own && !abilities->fights_ahead_given ? options.fights_ahead : abilities->fights_ahead;
  if (fire != HD_AS_WRITTEN)
    kind->targeting =
        (hd_targeting){.tactic = fire == HD_FOCUSES ? HD_WEAKEST : HD_RANDOM, .given = true};
  /* With one foe there is nothing to choose. */
  if (foes == 1) kind->targeting = (hd_targeting){.given = true};
  kind->picks = kind->targeting.given ? HD_PLAYS_LISTED : kind->plays;
  plan->features |= targeting_features(&kind->targeting);
  if (kind->picks == HD_PLAYS_SHARP) plan->features |= HD_WITH_TACTICS;
  /* In a crowd it weighs only a few, which these indexes find. */
  if (kind->picks == HD_PLAYS_SHARP && foes > HD_MOST_WEIGHED)
    plan->features |= HD_WITH_WEAKEST | HD_WITH_DEADLIEST;
  if (kind->plays != HD_PLAYS_LISTED && abilities->action_count &&
      (foes > HD_MOST_WEIGHED || encounter->size - foes > HD_MOST_WEIGHED))
    plan->features |= HD_WITH_COUNT_TREE;
}

static void add_kind(hd_plan *plan, int32_t index, hd_plan_options options) {
  const hd_encounter *encounter = plan->encounter;
  const hd_creature *creature = &encounter->creatures[index];
  const hd_side *side = &encounter->sides[creature->side];
  hd_creature_kind *kind = &plan->kinds[index];
  *kind = (hd_creature_kind){
      .side = creature->side, .targeting = creature->targeting, .creature = creature};
  if (!creature->count) return;
  set_tactics(plan, kind, options);
  if (side->surprised > 0) plan->features |= HD_WITH_SURPRISE;
  if (creature->morale != HD_FEARLESS && hd_rule_number(&encounter->rules, HD_RULE_MORALE)) {
    plan->has_morale[creature->side] = true;
    plan->features |= side->size == 1 ? HD_WITH_LONE_MORALE : HD_WITH_MORALE;
    if (creature->appearing.dist || side->summoned) plan->features |= HD_WITH_LONE_MORALE;
  }
  if (creature->appearing.dist || creature->summoned)
    plan->features |= HD_WITH_ROLLED_NUMBERS | HD_WITH_CROWD;
  add_armour_class(plan, creature);
}

static int by_threat(const void *left, const void *right) {
  const hd_creature_kind *a = *(hd_creature_kind *const *)left,
                         *b = *(hd_creature_kind *const *)right;
  /* In single precision, so that threats which differ only by rounding go as listed. */
  if ((float)a->threat != (float)b->threat) return a->threat > b->threat ? -1 : 1;
  return (a > b) - (a < b);
}

static bool rank_kinds(hd_plan *plan, hd_error *error) {
  hd_creature_kind **sorted = HD_NEW(&plan->arena, hd_creature_kind *, plan->kind_count, error);
  if (!sorted) return false;
  for (int32_t i = 0; i < plan->kind_count; i++) sorted[i] = &plan->kinds[i];
  qsort(sorted, (size_t)plan->kind_count, sizeof(hd_creature_kind *), by_threat);
  for (int32_t i = 0; i < plan->kind_count; i++) sorted[i]->rank = (uint32_t)i;
  return true;
}

static bool compile(hd_plan *plan, hd_plan_options options, hd_error *error) {
  plan->kinds = HD_NEW(&plan->arena, hd_creature_kind, plan->kind_count, error);
  plan->armour_classes = HD_NEW(&plan->arena, hd_armour_class, plan->kind_count, error);
  plan->has_morale = HD_NEW(&plan->arena, bool, plan->side_count, error);
  if (!plan->kinds || !plan->armour_classes || !plan->has_morale) return false;
  copy_rules(plan, &plan->encounter->rules, options);
  for (int32_t i = 0; i < plan->kind_count; i++) add_kind(plan, i, options);
  return hd_plan_wounds(plan, options, error) && hd_plan_abilities(plan, options, error) &&
         hd_plan_attacks(plan, !options.live, error) && rank_kinds(plan, error) &&
         hd_plan_field(plan, options, error) && hd_plan_values(plan, options, error) &&
         hd_plan_start(plan, options, error);
}

hd_plan *hd_plan_make(const hd_encounter *encounter, hd_plan_options options, hd_error *error) {
  if (!options.live && !hd_can_fight(encounter, error)) return NULL;
  hd_plan *plan = calloc(1, sizeof *plan);
  if (!plan) {
    hd_error_memory(error);
    return NULL;
  }
  *plan = (hd_plan){encounter, encounter->rules.values, .size = encounter->size,
                    .side_count = encounter->side_count, .kind_count = encounter->creature_count};
  if (!compile(plan, options, error)) {
    hd_plan_free(plan);
    return NULL;
  }
  assert(!(plan->features & ~(uint32_t)(HD_BASIC_FEATURES | HD_BODY_FEATURES | HD_ABILITY_FEATURES |
                                        HD_FIELD_FEATURES)));
  assert(!(plan->features & HD_WITH_MODIFIERS) || plan->features & HD_WITH_ABILITIES);
  return plan;
}

void hd_plan_free(hd_plan *plan) {
  if (!plan) return;
  hd_arena_free(&plan->arena);
  free(plan);
}

/* Costs, in steps of a basic fight. */
enum { SEGMENT_STEPS = 10, FIELD_STEPS = 15 };

/* On a field few are in reach at a time, and each rule of mass battle lengthens the fight. */
static double length_on_the_field(const hd_plan *plan, double steps, double rounds) {
  const hd_field_plan *field = &plan->field;
  double searches = field->board ? 2 + (double)plan->size / field->stale_after / 4 : 0;
  double round = FIELD_STEPS * steps + (field->board ? searches * field->board->cell_count
                                                     : (double)plan->size * plan->size / 4);
  if (field->board) rounds = rounds * (1 + sqrt(plan->size) / 4) + field->board->columns / 12.0;
  rounds += plan->encounter->ground.distance / 60.0;
  static const hd_rule slowing[] = {HD_RULE_HEAT, HD_RULE_HESITATION, HD_RULE_EVACUATION,
                                    HD_RULE_ROUT};
  for (size_t i = 0; i < sizeof slowing / sizeof *slowing; i++)
    if (plan->rules[slowing[i]].number) rounds *= 1.4;
  return round * fmax(1, fmin(plan->max_rounds, rounds));
}

double hd_plan_length(const hd_plan *plan) {
  double hp = 0, threat = 0, steps = 0;
  for (const hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    const hd_creature *creature = kind->creature;
    const hd_dist *points = creature->hp.dist;
    size_t middle = points->count / 2;
    if (creature->summoned) continue;
    hp += creature->count * (double)points->values[middle];
    threat += creature->count * kind->threat;
    steps += creature->count * fmax(1, (double)hd_attacks_per_round(creature));
  }
  double rounds = threat > 0 ? hp / threat : INFINITY;
  if (plan->features & HD_WITH_SEGMENTS) steps *= SEGMENT_STEPS;
  if (plan->features & HD_WITH_FIELD) return length_on_the_field(plan, steps, rounds);
  return steps * fmax(1, fmin(plan->max_rounds, rounds));
}
