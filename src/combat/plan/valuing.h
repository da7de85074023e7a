/* What the files that make the tables of values.h share. */
#ifndef HD_COMBAT_PLAN_VALUING_H
#define HD_COMBAT_PLAN_VALUING_H

#include "combat/plan/estimate.h"

enum { HD_FOES_SAMPLED = 8 };

/* A few kinds that stand for all the foes of a side. */
typedef struct {
  const hd_creature_kind *kinds[HD_FOES_SAMPLED];
  float shares[HD_FOES_SAMPLED];
  int32_t count;
  float size; /* of all those foes */
} hd_foe_sample;

/* What a kind does in most of its turns: its routine, or else its best action. */
typedef struct {
  const hd_compiled_attack *attacks;
  int32_t count;
  const hd_compiled_action *best; /* its best action with a limit, or NULL */
  float share;                    /* of its turns that that takes */
  float casting;                  /* the share of its threat that is from spells */
} hd_usual_attacks;

typedef struct {
  hd_plan *plan;
  hd_error *error;
  hd_arena scratch;
  const hd_creature_kind **columns; /* the kind that each was made for */
  int32_t column_count;
  hd_foe_sample *foes;     /* of each side */
  hd_usual_attacks *usual; /* of each kind */
} hd_valuing;

#define EACH_KIND(kind, plan)                                                                      \
  for (hd_creature_kind * (kind) = (plan)->kinds; (kind) < (plan)->kinds + (plan)->kind_count;     \
       (kind)++)                                                                                   \
    if ((kind)->creature->count)

/* The mean damage of a turn's usual attacks, under these modifiers. */
float hd_usual_damage(const hd_valuing *v, const hd_creature_kind *kind,
                      const hd_total_modifiers *own, const hd_creature_kind *target,
                      const hd_total_modifiers *theirs);

/* In hit points, with a slot so many levels higher. With `capped`, what these foes cannot take is
 * lost. */
float hd_action_worth_to(const hd_valuing *v, const hd_creature_kind *kind,
                         const hd_compiled_action *compiled, int32_t levels, bool capped);

/* Sets each kind's threat and toughness, from the estimates as they stand. */
void hd_find_threats(hd_valuing *v);

/* What a creature's turns gain while a target has the effects of this attack, from the actions that
 * need such a target: a vampire's bite, once it has seized someone. */
float hd_gain_from_marking(const hd_creature_kind *kind, const hd_attack *attack);

/* Fills in the rest of the values of a kind's actions and pools. */
bool hd_value_actions(hd_valuing *v, hd_creature_kind *kind);

/* Gives every effect its estimate for each column. */
bool hd_estimate_effects(hd_valuing *v);

/* Sums the effects that an attack puts on its target or, with `own`, on whoever makes it. */
hd_effect_estimate hd_sum_effects(const hd_valuing *v, const hd_attack *attack, bool own,
                                  const hd_creature_kind *bearer);

#endif
