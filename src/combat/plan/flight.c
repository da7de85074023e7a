/* How each flier fights: whichever of landing, swooping and staying aloft does the most harm for
 * the harm that it takes. */
#include "combat/field/ground.h"
#include "combat/plan/estimate.h"

enum { MOST_FOES_COMPARED = 16, CLEARANCE = 10 };

/* Waiting is not free, even against foes who cannot shoot. A round of it costs a share of what they
 * could do, or else of its hit points. */
#define LEAST_SHARE_TAKEN 0.05F
#define LEAST_SHARE_OF_HP 0.02F

/* The harm that a creature can do in a round. */
typedef struct {
  float melee, ranged;
  float blow;   /* of one attack in melee */
  float breath; /* of a ranged action that recharges, over the rounds that that takes */
} harm;

static float harm_by(const hd_plan *plan, const hd_creature_kind *kind,
                     const hd_compiled_attack *attack, const hd_creature_kind *target) {
  hd_estimate estimate;
  hd_estimate_damage(plan, attack, NULL, kind->fixed_modifiers, target->creature,
                     target->fixed_modifiers, &estimate);
  return hd_expected_damage(&estimate);
}

static harm harm_to(const hd_plan *plan, const hd_creature_kind *kind,
                    const hd_creature_kind *target, int32_t height) {
  harm h = {0};
  for (const hd_compiled_attack *each = kind->routine; each < kind->routine + kind->routine_count;
       each++) {
    const hd_ranges *ranges = &each->attack->ranges;
    float one = harm_by(plan, kind, each, target);
    if (hd_is_usable_as(&kind->weapons, ranges, true)) {
      h.melee += one * (float)each->count;
      h.blow = hd_most(h.blow, one);
    }
    if (hd_is_usable_as(&kind->weapons, ranges, false) && ranges->far >= height)
      h.ranged += one * (float)each->count;
  }
  float foes = (float)plan->encounter->sides[target->side].size;
  for (const hd_compiled_action *each = kind->actions; each < kind->actions + kind->action_count;
       each++) {
    const hd_action *action = each->action;
    if (action->takes != HD_AS_ACTION || !action->attack.ranges.missile ||
        action->attack.ranges.far < height)
      continue;
    float all = harm_by(plan, kind, &each->as_attack, target) * (float)action->attack.count *
                hd_least((float)each->targets, foes);
    if (action->recharge) h.breath = hd_most(h.breath, all * (float)(7 - action->recharge) / 6);
    /* Slots do not last for ever. */
    float share = hd_is_free_to_take(action) ? 1 : action->slot ? 0.7F : 0;
    if (!action->when.count) h.ranged = hd_most(h.ranged, share * all);
  }
  return h;
}

static bool is_a_foe(const hd_creature_kind *kind, const hd_creature_kind *other) {
  return other->side != kind->side && other->creature->count && !other->creature->summoned;
}

static hd_flight best_flight(const hd_plan *plan, const hd_creature_kind *kind) {
  harm own = {0};
  float standing = 0, swooping = 0, aloft = 0, foes = 0;
  int32_t compared = 0;
  for (const hd_creature_kind *foe = plan->kinds;
       foe < plan->kinds + plan->kind_count && compared < MOST_FOES_COMPARED; foe++) {
    if (!is_a_foe(kind, foe)) continue;
    harm given = harm_to(plan, kind, foe, kind->safe_height),
         taken = harm_to(plan, foe, kind, kind->safe_height);
    float count = (float)foe->creature->count, best = hd_most(taken.melee, taken.ranged);
    bool outreached = kind->weapons.least_reach > foe->weapons.most_reach,
         follows = foe->creature->movement.fly > 0;
    bool parting = !outreached && !(kind->fixed_modifiers->modifiers.flags & HD_DISENGAGES) &&
                   plan->rules[HD_RULE_FREE_ATTACKS].number;
    /* Only those in whose reach it comes get a blow at it, with the one reaction. */
    float blows = outreached ? 0 : taken.blow * (parting ? 1 : 0.7F);
    standing += count * best;
    swooping += count * (follows ? best + (parting ? taken.blow : 0)
                                 : hd_most(taken.ranged, blows) +
                                       (parting && taken.ranged > 0 ? blows : 0));
    aloft += count * (follows ? best : taken.ranged);
    own.melee += count * given.melee;
    own.ranged += count * given.ranged;
    own.breath += count * given.breath;
    foes += count;
    compared++;
  }
  if (foes == 0 || standing <= 0) return HD_LANDS;
  float least = hd_most(LEAST_SHARE_TAKEN * standing,
                        LEAST_SHARE_OF_HP * (float)hd_dist_mean(kind->creature->hp.dist)),
        near = hd_most(own.melee, own.ranged);
  /* Its breath comes in one round of three, wherever it is. */
  float close = hd_most(near, own.breath + near * 2 / 3),
        far = hd_most(own.ranged, own.breath + own.ranged * 2 / 3);
  float lands = 1.05F * close / (standing + least), swoops = close / (swooping + least),
        stays = far / (aloft + least);
  return stays > hd_most(lands, swoops * 0.999F) ? HD_STAYS_ALOFT
         : swoops > lands                        ? HD_SWOOPS
                                                 : HD_LANDS;
}

static void plan_kind(hd_plan *plan, hd_creature_kind *kind) {
  const hd_movement *movement = &kind->creature->movement;
  int32_t ceiling = plan->encounter->ground.ceiling, reach = HD_CLOSE_FEET;
  for (int32_t i = 0, compared = 0; i < plan->kind_count && compared < MOST_FOES_COMPARED; i++)
    if (is_a_foe(kind, &plan->kinds[i]) && ++compared && !plan->kinds[i].creature->movement.fly)
      reach = greater(reach, plan->kinds[i].weapons.most_reach);
  kind->most_height =
      ceiling ? greater(0, ceiling - HD_CLOSE_FEET * hd_body_width(movement->size)) : HD_FARTHEST;
  kind->safe_height = smaller(reach + greater(CLEARANCE, plan->field.touch), kind->most_height);
  if (kind->safe_height >= reach + plan->field.touch && movement->moves != HD_CHARGES)
    kind->flight = best_flight(plan, kind);
  if (kind->flight == HD_LANDS) kind->safe_height = 0;
  if (kind->flight == HD_STAYS_ALOFT && movement->fly && kind->weapons.missile)
    kind->weapons.closes = false;
  plan->field.greatest_height = greater(plan->field.greatest_height, kind->safe_height);
  plan->field.has_fliers = true;
}

void hd_plan_flight(hd_plan *plan) {
  for (hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++)
    if (kind->creature->count && (kind->creature->movement.fly || plan->effect_flags & HD_FLIES))
      plan_kind(plan, kind);
}
