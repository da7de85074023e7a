/* How the fight stands, for a creature that weighs its options. All worth is measured in one unit:
 * the whole life of a side. */
#ifndef HD_COMBAT_VALUE_OUTLOOK_H
#define HD_COMBAT_VALUE_OUTLOOK_H

#include "combat/tactics/target.h"

/* These were fitted to best play, as were the other weights in this folder. */
#define ORDER_WEIGHT 3.0F /* of the threat that falls sooner, beside that of ending the fight */
#define EARLY_WEIGHT 1.3F /* of felling a foe ahead of its place in the order */
#define OWN_WEIGHT 0.7F   /* of its own side's life, beside its foes' */

typedef struct {
  appraisal members[HD_MOST_WEIGHED];
  int32_t count;
  float scale; /* how many creatures each member stands for */
  float life, threat;
  float per_point;      /* the mean worth of one point of its life */
  float most_per_point; /* of a point of damage, to the one of whom that is most */
  bool changed;         /* the plan's estimates may not hold for all of it */
} side_outlook;

typedef struct {
  side_outlook own, foes;
  /* Of `foes`, and 0 past their count, so that a loop over all needs no branch. */
  float works[HD_MOST_WEIGHED], threats[HD_MOST_WEIGHED], urgencies[HD_MOST_WEIGHED];
  float over_life, over_threat; /* 1 over those of `foes` */
  float rounds;                 /* that the fight has left */
  float danger;   /* the share of its life that the side would lose in felling all its foes */
  float keenness; /* what effects have done to the chooser's own attack rolls, as a factor */
  float thrift;   /* how much it cares for what it could save */
  bool some_foe_acts, counts_the_cost, foes_are_weighed;
  int32_t stride; /* on a field, the span that it can still move before it acts */
} outlook;

KERNEL float work_of(const appraisal *a) { return a->life * a->values->toughness; }
KERNEL float threat_of(const appraisal *a) { return a->values->threat * a->acts; }

KERNEL void add_up(const fight *f, side_outlook *side, const int32_t *list, int32_t standing,
                   float harm_a_round) {
  float life = 0, threat = 0;
  for (int32_t i = 0; i < side->count; i++) {
    side->members[i] = appraise(f, list[i], harm_a_round);
    life += work_of(&side->members[i]);
    threat += threat_of(&side->members[i]);
  }
  side->scale = side->count ? (float)standing / (float)side->count : 1;
  side->life = hd_most(life * side->scale, 1e-3F);
  side->threat = hd_most(threat * side->scale, 1e-6F);
}

/* Of equals, the first in the file is a little more urgent. */
KERNEL float urgency_to_fell(const appraisal *a) {
  return threat_of(a) / work_of(a) * (1 - 1e-6F * (float)(a->who % 1024));
}

/* Foes are best felled in order of threat for their life. Harm to one brings forward its own fall
 * and that of all who come after it. */
KERNEL void weigh_foe(const outlook *s, appraisal *a, float urgency) {
  enum { LANES = 4 };
  const side_outlook *foes = &s->foes;
  float threat = threat_of(a), afters[LANES] = {0}, befores[LANES] = {0};
  for (int32_t first = 0; first < foes->count; first += LANES)
    for (int32_t i = 0; i < LANES; i++) {
      float precedes = (float)(s->urgencies[first + i] > urgency);
      befores[i] += precedes * s->works[first + i];
      afters[i] += (1 - precedes) * s->threats[first + i];
    }
  float after = (afters[0] + afters[1]) + (afters[2] + afters[3]),
        before = (befores[0] + befores[1]) + (befores[2] + befores[3]);
  float share = hd_least(after * foes->scale * s->over_threat, 1);
  a->per_point = a->values->toughness * ((s->some_foe_acts ? a->acts : 1) + ORDER_WEIGHT * share) *
                 s->over_life;
  a->early = EARLY_WEIGHT * threat * s->over_threat * before * foes->scale * s->over_life;
  a->turn = threat * s->own.per_point;
}

/* Nothing is known of the order in which friends will fall. */
KERNEL void weigh_friend(const outlook *s, appraisal *a) {
  float share = a->values->threat / a->values->side_threat;
  a->per_point = a->values->toughness * s->own.per_point * (1 + 0.4F * (hd_least(share, 3) - 1));
  a->turn = threat_of(a) * s->foes.per_point;
}

/* Enough to weigh help to its own side. */
RULE void size_up_sides(const fight *f, int32_t who, outlook *s) {
  int32_t list[HD_MOST_WEIGHED];
  s->foes.count = list_some_foes(f, who, list);
  add_up(f, &s->foes, list, foes_standing(f, who), harm_of_side(f, who));
  s->own.count = list_some_friends(f, who, list);
  add_up(f, &s->own, list, f->side_states[side_of(f, who)].standing, s->foes.threat);
  float to_win = s->foes.life / s->own.threat, to_lose = s->own.life / s->foes.threat;
  s->rounds = hd_clamped(1.3F * hd_least(to_win, to_lose), 1, 12);
  s->danger = to_win / to_lose;
  /* Choices count most in the fights that luck makes close, so the sides are weighed halfway to
   * even. */
  float mean = 1 + 0.6F * ORDER_WEIGHT;
  s->foes.per_point = mean / s->foes.life;
  s->own.per_point = mean / s->own.life / sqrtf(hd_clamped(s->danger, 0.1F, 4)) * OWN_WEIGHT;
  s->some_foe_acts = false;
  s->stride = 0;
  for (int32_t i = 0; i < s->foes.count; i++) s->some_foe_acts |= s->foes.members[i].acts > 0.1F;
  s->counts_the_cost = true;
  /* What is saved counts for much in an easy fight, and for nothing in one that may be the last. */
  s->thrift = hd_clamped(0.25F / s->danger - 0.25F, 0.02F, 30);
  s->keenness = 1;
  /* What bars some of its options leaves the rest as good as they were. */
  for (int32_t i = 0; with(f, HD_WITH_MODIFIERS) && i < ability_state_of(f, who)->effect_count; i++)
    if (!(effect_of(f, effects_on(f, who)[i])->modifiers.flags &
          (HD_CANNOT_CAST | HD_CANNOT_ATTACK)))
      s->keenness *= 1 - estimate_of_effect(f, who, effects_on(f, who)[i].effect)->stops;
  s->foes_are_weighed = false;
}

RULE void weigh_foes(outlook *s) {
  if (s->foes_are_weighed) return;
  s->foes_are_weighed = true;
  s->over_life = 1 / s->foes.life;
  s->over_threat = 1 / s->foes.threat;
  for (int32_t i = 0; i < HD_MOST_WEIGHED; i++) s->works[i] = s->threats[i] = s->urgencies[i] = 0;
  for (int32_t i = 0; i < s->foes.count; i++) {
    s->works[i] = work_of(&s->foes.members[i]);
    s->threats[i] = threat_of(&s->foes.members[i]);
    s->urgencies[i] = urgency_to_fell(&s->foes.members[i]);
  }
  s->foes.most_per_point = 0;
  s->foes.changed = s->foes.scale > 1;
  for (appraisal *a = s->foes.members; a < s->foes.members + s->foes.count; a++) {
    weigh_foe(s, a, s->urgencies[a - s->foes.members]);
    s->foes.most_per_point =
        hd_most(s->foes.most_per_point, (a->per_point * a->life + a->early) / a->hp);
    s->foes.changed |= a->changed;
  }
}

KERNEL void size_up(const fight *f, int32_t who, outlook *s) {
  size_up_sides(f, who, s);
  weigh_foes(s);
}

KERNEL appraisal appraise_foe(const fight *f, const outlook *s, int32_t foe) {
  for (int32_t i = 0; i < s->foes.count; i++)
    if (s->foes.members[i].who == foe) return s->foes.members[i];
  appraisal a = appraise(f, foe, s->own.threat);
  weigh_foe(s, &a, urgency_to_fell(&a));
  return a;
}

KERNEL appraisal appraise_friend(const fight *f, const outlook *s, int32_t ally) {
  const appraisal *member = s->own.members, *end = member + s->own.count;
  while (member < end && member->who != ally) member++;
  appraisal a = member < end ? *member : appraise(f, ally, s->foes.threat);
  weigh_friend(s, &a);
  return a;
}

KERNEL float worth_of_felling(const appraisal *a) { return a->per_point * a->life + a->early; }

KERNEL float worth_of_loss(const appraisal *a, life_lost lost) {
  float share = lost.life / a->life;
  return a->per_point * lost.life + a->early * hd_most(share * share, lost.fells);
}

/* The harm that one of this side takes in a round. */
KERNEL float harm_to_each(const side_outlook *side, const side_outlook *others) {
  return others->threat / hd_most((float)side->count * side->scale, 1);
}

/* How much the effects hurt their bearer over so many rounds; under 0 if they help it. */
KERNEL float worth_of_effect(const hd_effect_estimate *effect, const appraisal *a, float rounds,
                             float incoming) {
  float each = effect->stops * a->turn +
               (effect->exposes * incoming / a->values->toughness + effect->ongoing) * a->per_point;
  return hd_least(effect->rounds, rounds) * each;
}

#endif
