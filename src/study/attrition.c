#include "study/attrition.h"

#include "base/text.h"
#include "dice/algebra.h"
#include "drivers/exact/exact.h"

#include <math.h>

/* More than this of the victims outliving the last round makes the mean meaningless. */
#define OUTLIVING 1e-12

/* With one attack a round, the rounds are the attacks needed. Only a run of misses has no end. */
static bool keep_attacks_to_kill(const hd_result *result, const hd_dist *blow, hd_attrition *out,
                                 hd_error *error) {
  if (result->sides[0].win == 0 && blow->max <= 0) return true;
  if (result->draw > OUTLIVING)
    return HD_FAIL_LIMIT(
        error, HD_NOWHERE,
        "too many victims outlast the limit of %s attacks for the mean to be exact; "
        "try fewer hit points or a better chance to hit",
        hd_grouped(hd_rule_number(&out->encounter->rules, HD_RULE_MAX_ROUNDS)).text);
  hd_work work = {.error = error, .cut = result->rounds->cut, .underflows = true};
  double max =
      blow->min > 0
          ? ceil((out->victim->prior ? out->victim->prior->max : out->victim->hp.dist->max) /
                 blow->min)
          : INFINITY;
  out->attacks_to_kill =
      hd_dist_keep(&out->arena, &work, result->rounds, result->rounds->min,
                   result->rounds->cut > 0 || isinf(max) ? max : result->rounds->max);
  return out->attacks_to_kill != NULL;
}

/* A creature lives while the damage is less than its hit points. */
static bool follow_cohort(hd_work *work, hd_attrition *out, hd_survival *after) {
  const hd_dist *hp = out->victim->hp.dist, *damage = after->damage;
  double *by_hp = HD_NEW(&out->arena, double, hp->count, work->error), less = 0;
  if (!by_hp) return false;
  hd_dist survivable = {0, damage->values, damage->chances};
  for (size_t i = 0; i < hp->count; i++) {
    while (survivable.count < damage->count && damage->values[survivable.count] < hp->values[i])
      less += damage->chances[survivable.count++];
    by_hp[i] = damage->max < (double)hp->values[i] ? 1 : fmin(less, 1);
  }
  after->survive_by_hp = by_hp;
  const hd_modifier alive = {.spans = &(hd_span){1, HD_OPEN}, .span_count = 1};
  const hd_dist *left =
      hd_dist_where(work, hd_dist_combine(work, HD_SUBTRACT, hp, &survivable), &alive, true);
  if (!left || !left->count) return left != NULL;
  double alive_share = hd_dist_mass(left);
  for (size_t i = 0; i < left->count; i++)
    after->mean_hp_left += (double)left->values[i] * (left->chances[i] / alive_share);
  after->hp_left = hd_dist_keep(&out->arena, work, left, (double)left->values[0], hp->max);
  return after->hp_left != NULL;
}

static bool fill_survival(const hd_result *result, const hd_dist *blow, hd_attrition *out,
                          hd_survival *after, hd_error *error) {
  double attacks = (double)after->attacks;
  hd_work work = {.error = error, .cut = blow->cut * attacks};
  after->damage = hd_dist_keep(&out->arena, &work, hd_dist_repeat(&work, blow, after->attacks),
                               blow->min * attacks, attacks > 0 ? blow->max * attacks : 0);
  bool ok = after->damage && ((out->victim->hiding && out->victim->hiding != HD_FAIR) ||
                              follow_cohort(&work, out, after));
  hd_arena_free(&work.arena);
  const hd_dist *rounds = result->rounds;
  after->survive = rounds->cut + (attacks >= rounds->max ? result->draw : 0);
  for (size_t i = rounds->count; i-- && rounds->values[i] > after->attacks;)
    after->survive += rounds->chances[i];
  after->survive = attacks < rounds->min ? 1 : fmin(after->survive, 1);
  return ok;
}

static bool fill(const hd_plan *plan, const int64_t *attacks, hd_attrition *out, hd_error *error) {
  const hd_folded_attack *folded = &plan->kinds[0].routine->folded;
  if (!folded->dists)
    return HD_FAIL_LIMIT(error, HD_NOWHERE,
                         "the damage has too many outcomes for the limit on exact work");
  hd_dist blow = *folded->dists[plan->armour_class_count - 1];
  if (blow.max > 0 && isinf(out->attack->damage->dist->max)) {
    blow.max = INFINITY;
    blow.cut = out->attack->damage->dist->cut;
  }
  hd_exact_run run = {.budget = 1};
  for (size_t i = 0; i < out->after_count; i++) {
    out->after[i].attacks = attacks[i];
    if (attacks[i] > run.min_rounds) run.min_rounds = (int32_t)attacks[i];
  }
  hd_result *result = hd_solve_plan(plan, &run, error);
  bool ok = result && keep_attacks_to_kill(result, &blow, out, error);
  for (size_t i = 0; ok && i < out->after_count; i++)
    ok = fill_survival(result, &blow, out, &out->after[i], error);
  hd_result_free(result);
  return ok;
}

bool hd_attrition_of(const hd_encounter *encounter, const int64_t *attacks, size_t count,
                     hd_attrition *out, hd_error *error) {
  out->encounter = encounter;
  out->attack = encounter->creatures[0].attacks;
  out->victim = &encounter->creatures[1];
  out->after = HD_NEW(&out->arena, hd_survival, count, error);
  out->after_count = count;
  hd_plan *plan = out->after ? hd_plan_make(encounter, (hd_plan_options){0}, error) : NULL;
  out->stuns = hd_rule_number(&encounter->rules, HD_RULE_STUN);
  bool ok = plan && fill(plan, attacks, out, error) &&
            (!out->stuns || hd_shocks_of(plan, &out->stun_odds, error));
  hd_plan_free(plan);
  return ok;
}
