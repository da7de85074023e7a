/* All that is on a creature at a moment: its defences, the traits that apply, and its marks. */
#ifndef HD_COMBAT_STANCE_H
#define HD_COMBAT_STANCE_H

#include "combat/when.h"

/* Walks them: start `*place` at 0, and go on until this is NULL. `other` is whom it is facing. */
KERNEL const hd_charm *next_charm(fight *f, int32_t who, int32_t other, int32_t *place) {
  const hd_effects *traits = &arts_of(f, who)->traits;
  while (*place < traits->count) {
    const hd_effect *trait = traits->effects[(*place)++];
    if (!trait->when.count || holds(f, &trait->when, (situation){who, other}))
      return &f->plan->charms[trait->index];
  }
  int32_t mark = (*place)++ - traits->count;
  return mark < means_of(f, who)->mark_count ? &f->plan->charms[marks_on(f, who)[mark].effect]
                                             : NULL;
}

#define EACH_CHARM(charm, f, who, other)                                                           \
  for (int32_t place_ = 0; ((charm) = next_charm(f, who, other, &place_));)

RULE void find_bearing(fight *f, int32_t who, int32_t other, hd_bearing *sum) {
  static const hd_stance dying = {HD_GIVES_ADVANTAGE | HD_HITS_ARE_CRITICAL,
                                  .save_fails = 1 << HD_STRENGTH | 1 << HD_DEXTERITY};
  const hd_kind *kind = kind_of(f, who);
  const hd_effects *traits = &kind->creature->arts.traits;
  *sum = *kind->bearing;
  for (int32_t i = 0; kind->has_fickle_traits && i < traits->count; i++) {
    const hd_effect *trait = traits->effects[i];
    if (trait->when.count && holds(f, &trait->when, (situation){who, other}))
      hd_bearing_add(sum, &f->plan->charms[trait->index]);
  }
  for (int32_t i = 0; i < means_of(f, who)->mark_count; i++)
    hd_bearing_add(sum, &f->plan->charms[marks_on(f, who)[i].effect]);
  if (!is_standing(f, who) && kind->makes_death_saves) hd_stance_add(&sum->stance, &dying);
}

KERNEL uint32_t flags_of(fight *f, int32_t who) {
  if (!with(f, HD_WITH_STANCES)) return 0;
  const hd_kind *kind = kind_of(f, who);
  if (!RARELY(kind->has_fickle_traits))
    return kind->bearing->stance.flags | (uint32_t)means_of(f, who)->flags;
  hd_bearing all;
  find_bearing(f, who, HD_NOBODY, &all);
  return all.stance.flags;
}

KERNEL bool can_act(fight *f, int32_t who) {
  return is_standing(f, who) && !(flags_of(f, who) & HD_CANNOT_ACT);
}

/* Any advantage and any disadvantage cancel. */
KERNEL int32_t edge_of(bool advantage, bool disadvantage) { return advantage - disadvantage; }

/* What its effects add to an attack roll, or else to a save. */
RULE int32_t roll_modifiers(fight *f, int32_t who, int32_t other, bool to_hit) {
  int64_t sum = 0;
  const hd_charm *charm = NULL;
  EACH_CHARM(charm, f, who, other) {
    const hd_draw *dice = to_hit ? charm->to_hit : charm->saves;
    if (dice) sum += ask_dice(f, (question){FOR_MODIFIER, who}, dice);
  }
  return hd_saturated(sum);
}

#endif
