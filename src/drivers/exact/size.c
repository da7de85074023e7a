/* Estimates the size of the graph. It counts only states that a fight is almost sure to reach,
 * so that a hopeless fight is refused at once, and one that might fit is tried. */
#include "drivers/exact/graph.h"

#include "combat/core/hit_points.h"

#include <math.h>

/* Hit points can come in any mix only if there is time to wear them down. */
enum { ROUNDS_TO_MIX = 20 };
enum { FEW_ON_A_FIELD = 5 };

/* The ways to give `count` creatures one of `values` each, in order or not. */
static double ways(double values, int32_t count, bool ordered) {
  double product = 1;
  for (int32_t i = 0; i < count && product < 1e30; i++)
    product *= ordered ? values : (values + i) / (i + 1);
  return product;
}

/* How many different totals of this attack's damage a creature can survive. Past the first 64,
 * they are taken to be as dense as in the last 32 of those. */
static double values_under(const hd_dist *damage, double hp) {
  enum { COUNTED = 64 };
  uint64_t totals = 1;
  for (int total = 0; total < COUNTED; total++)
    for (size_t i = 0; totals >> total & 1 && i < damage->count && damage->values[i] < COUNTED; i++)
      totals |= UINT64_C(1) << total << damage->values[i];
  if (hp < COUNTED) return __builtin_popcountll(totals & ((UINT64_C(1) << (int)ceil(hp)) - 1));
  return __builtin_popcountll(totals) +
         floor((hp - COUNTED) * __builtin_popcountll(totals >> 32) / 32);
}

/* The most hit point values that any foe with random targets can leave it at. A few foes are
 * enough to try. */
static double values_of(const hd_plan *plan, const hd_creature_kind *kind, int32_t ac_index,
                        double hp) {
  enum { FOES_ASKED = 8 };
  const hd_side *own = &plan->encounter->sides[kind->side];
  double most = 1;
  for (int32_t i = 0; i < FOES_ASKED && i < plan->kind_count - (own->end - own->first); i++) {
    const hd_creature_kind *foe = &plan->kinds[(own->end + i) % plan->kind_count];
    if (foe->routine_count && foe->routine->folded.dists && foe->targeting.tactic == HD_RANDOM &&
        foe->picks != HD_PLAYS_SHARP)
      most = fmax(most, values_under(foe->routine->folded.dists[ac_index], hp));
  }
  return most;
}

static double states_between_rounds(const hd_codec *codec) {
  const hd_plan *plan = codec->plan;
  const fight f = fight_in(plan, plan->start, NULL);
  double states = 1, placed = 0;
  for (int32_t i = 0; i < plan->kind_count && states < 1e30; i++) {
    const hd_creature_kind *kind = &plan->kinds[i];
    int32_t count = kind->creature->count;
    int32_t first = kind->creature->first_member;
    if (!count || !is_standing(&f, first)) continue;
    double hp = (double)expected_points(&f, first) / (1 << HD_POINT_BITS);
    double values = kind->hp && !kind->creature->hp_now && kind->creature->origin.hurt_to == 0
                        ? (double)kind->hp->dist->count
                        : 1;
    if (plan->max_rounds >= ROUNDS_TO_MIX)
      values = fmax(values, values_of(plan, kind, f.combatants[first].ac_index, hp));
    states *= ways(values, count, !codec->kinds[i].mergeable);
    for (int32_t j = 1; is_ordering_turns(plan->clock.phase) && j <= count && states < 1e30; j++)
      states *= ++placed / (codec->kinds[i].mergeable ? j : 1);
  }
  return states;
}

/* For one kind: its attacks, by the foes that it may pick, by the outcomes of each. */
static double runs_in_a_round(const hd_plan *plan, const hd_creature_kind *kind) {
  bool random = kind->targeting.tactic == HD_RANDOM && !kind->targeting.preferred_count &&
                kind->picks != HD_PLAYS_SHARP;
  double foes = random ? plan->size - plan->encounter->sides[kind->side].size : 1, runs = 0;
  for (int32_t i = 0; i < kind->routine_count; i++)
    runs += kind->routine[i].count * foes * fmax(1, kind->routine[i].folded.width);
  return runs * kind->creature->count;
}

double hd_runs_at_least(const hd_codec *codec) {
  const hd_plan *plan = codec->plan;
  double runs = 0;
  /* In a crowd a move depends on what was searched before, which no key holds. */
  if (plan->field.stale_after > 1) return INFINITY;
  /* On a field there may be no attack at all. */
  if (plan->features & HD_WITH_FIELD && plan->size <= FEW_ON_A_FIELD) return 1;
  for (int32_t i = 0; i < plan->kind_count; i++) runs += runs_in_a_round(plan, &plan->kinds[i]);
  return states_between_rounds(codec) * fmax(runs, 1) * (plan->initiative == HD_BY_SIDE ? 2 : 1);
}
