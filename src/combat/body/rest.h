/* Between fights. Those who stand tend the fallen and bind all wounds. Healers use up whatever this
 * rest will bring back, and anything else only on those at or under its `at`. Then come hit dice in
 * a short rest, or a day's healing and mending. */
#ifndef HD_COMBAT_BODY_REST_H
#define HD_COMBAT_BODY_REST_H

#include "combat/body/rest_days.h"
#include "combat/core/aftermath.h"
#include "combat/effects/actions.h"

enum { MOST_CASTINGS = 100 }; /* of one action, which may be at will */

typedef struct {
  hd_rest_kind rest_kind;
  int32_t side, inn_days;
  hd_traveller_state *own; /* for each member of the side; hidden creatures have no harm */
  hd_journey_listener
      *teller; /* or NULL; hears of each healing, with travellers numbered within their side */
  void *context;
  bool by_hand; /* players direct the healers, and say who comes back */
} care;

KERNEL hd_traveller_state *own_of(const fight *f, const care *c, int32_t who) {
  return &c->own[who - f->side_states[c->side].first];
}

#define EACH_OF_THE_PARTY(who, f, c)                                                               \
  for (int32_t who = (f)->side_states[(c)->side].first,                                            \
               end_ = (who) + (f)->side_states[(c)->side].size;                                    \
       (who) < end_; (who)++)

/* With nobody standing, the fallen get no help. Failed death saves are kept until healing comes. */
KERNEL void tend_the_fallen(fight *f, const care *c, int32_t who) {
  if (f->combatants[who].status == HD_DOWN && !f->side_states[c->side].standing &&
      ask_chance(f, (question){FOR_DEATH_SAVE, who}, chance_to_die_alone(f, who)))
    fall(f, who, HD_DEAD);
  if (is_dying(f, who)) ability_state_of(f, who)->successes = rule(f, HD_RULE_DEATH_SAVES);
  close_wounds(f, who);
  if (abilities_of(f, who)->regenerate && is_standing(f, who)) heal(f, who, HD_MAX_POINTS);
}

INLINE void give_healing(fight *f, const care *c, int32_t healer, const hd_action *action,
                         int32_t who, int32_t points) {
  int32_t first = f->side_states[c->side].first;
  int32_t mended = action ? hd_harm_mend(&own_of(f, c, who)->harm, &f->plan->encounter->rules,
                                         action->mends, points)
                          : 0;
  f->combatants[who].full += mended;
  int32_t gain = heal(f, who, points);
  if (c->teller)
    c->teller(c->context, &(hd_journey_event){HD_HEALER_HEALS, who - first, healer - first, gain,
                                              mended, action ? &action->attack.name : NULL});
}

KERNEL bool can_be_spared(const fight *f, const care *c, int32_t who, const hd_action *action) {
  const hd_resource_pool *pools = abilities_of(f, who)->pools;
  return (action->uses == HD_AT_WILL || action->recharge ||
          comes_back(action->returns, c->rest_kind)) &&
         (action->pool == HD_NO_POOL || comes_back(pools[action->pool].returns, c->rest_kind)) &&
         (!action->slot || comes_back(pools[slot_for(f, who, action->slot)].returns, c->rest_kind));
}

/* Those at or under `at` come first, then those that it would mend; 0 if it has no need. */
KERNEL int urgency_of(fight *f, const care *c, const hd_action *action, bool spared, int32_t who) {
  if (f->combatants[who].status == HD_DEAD) return 0;
  bool hurt = needs_rest(f, who) && !(flags_of(f, who) & HD_CANNOT_HEAL);
  if (hurt && health_at_most_share(f, who, 0, action->at)) return 3;
  if (!spared) return 0;
  return hd_spell_would_mend(&own_of(f, c, who)->harm, &f->plan->encounter->rules, action->mends)
             ? 2
             : hurt;
}

/* Ties go to the fewest hit points. The first `passed` creatures in `chosen` are skipped. */
INLINE int32_t neediest(fight *f, const care *c, int32_t healer, const hd_action *action,
                        int32_t passed) {
  bool spared = can_be_spared(f, c, healer, action);
  int32_t best = HD_NOBODY;
  int greatest = 0;
  double fewest = 0;
  EACH_OF_THE_PARTY(who, f, c) {
    bool open = action->aim != HD_AT_SELF || who == healer;
    for (int32_t i = 0; i < passed; i++) open &= chosen(f)[i] != who;
    int urgency = open ? urgency_of(f, c, action, spared, who) : 0;
    double hp = urgency ? expected_hp(f, who) : 0;
    if (urgency < greatest || !urgency || (urgency == greatest && hp >= fewest)) continue;
    best = who;
    greatest = urgency;
    fewest = hp;
  }
  return best;
}

/* False if nobody needs it. */
INLINE bool cast_healing(fight *f, const care *c, int32_t healer,
                         const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  int32_t count = 0, level = level_of_pool(f, healer, first_slot_for(f, healer, action));
  int32_t upcast = hd_levels_over(action, level);
  while (count < action->targets + upcast * action->upcast_targets) {
    int32_t patient = neediest(f, c, healer, action, count);
    if (patient == HD_NOBODY) break;
    chosen(f)[count++] = patient;
  }
  if (!count) return false;
  pay_for(f, healer, compiled, 0);
  int32_t points =
      roll_with_upcast(f, (question){FOR_HEALING, healer}, compiled->heal, compiled, upcast);
  for (int32_t i = 0; i < count; i++) give_healing(f, c, healer, action, chosen(f)[i], points);
  return true;
}

/* A `when` applies only in fights, so it is ignored here. */
INLINE void use_healing_actions(fight *f, const care *c, int32_t healer) {
  const hd_creature_kind *kind = kind_of(f, healer);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled && compiled < kind->actions + kind->action_count; compiled++) {
    const hd_action *action = compiled->action;
    if (!compiled->heal || action->aim == HD_AT_FOES || !hd_is_taken_in_turn(action)) continue;
    for (int casts = 0; casts < MOST_CASTINGS; casts++)
      if (!is_ready(f, healer, compiled) || !can_act(f, healer) ||
          !cast_healing(f, c, healer, compiled))
        break;
  }
}

/* Spends them while it is down, or while an average roll would not be wasted. */
INLINE void spend_hit_dice(fight *f, const care *c, int32_t who) {
  const hd_creature *creature = kind_of(f, who)->creature;
  hd_level_dice dice = hd_rest_dice(creature, &f->plan->encounter->rules);
  int32_t *spent = &own_of(f, c, who)->dice_spent, mean = dice.sides / 2 + 1 + dice.bonus;
  while (*spent < dice.levels && needs_rest(f, who) &&
         (points_to_regain(f, who) >= mean || !is_standing(f, who))) {
    int32_t points = ask_die(f, (question){FOR_HEALING, who}, dice.sides) + dice.bonus;
    ++*spent;
    give_healing(f, c, who, NULL, who, points > 0 ? points : 0);
  }
}

/* Each night gives back half its hit dice. */
KERNEL void regain_hit_dice(const fight *f, int32_t who, hd_traveller_state *own, int32_t nights) {
  if (!own->dice_spent) return;
  int32_t level = kind_of(f, who)->creature->level;
  int64_t back = (int64_t)nights * (level > 1 ? level / 2 : 1);
  own->dice_spent = own->dice_spent > back ? (int32_t)(own->dice_spent - back) : 0;
}

/* Lasting harm mends. Hit points rise with the maximum, unless it is down or injured. */
KERNEL void mend_by_rest(fight *f, int32_t who, hd_harm *harm, int32_t days) {
  if (!hd_is_harmed(harm)) return;
  int32_t gain =
      hd_harm_rest(harm, &f->plan->encounter->rules, kind_of(f, who)->creature->level, days);
  f->combatants[who].full += gain;
  if (f->combatants[who].status != HD_DOWN && !f->wounds[who].owed) health_restore(f, who, gain);
}

KERNEL void sleep_through(fight *f, const care *c, int32_t who) {
  hd_traveller_state *own = own_of(f, c, who);
  regain_hit_dice(f, who, own, 1);
  if (c->rest_kind == HD_NIGHT) return;
  if (c->rest_kind == HD_LONG_REST) heal(f, who, HD_MAX_POINTS);
  int32_t days = c->rest_kind == HD_DAY_AT_AN_INN ? c->inn_days : 1;
  rest(f, who, days);
  mend_by_rest(f, who, &own->harm, days);
}

/* Those who had fled rejoin the party first. */
KERNEL void take_rest(fight *f, const care *c) {
  EACH_OF_THE_PARTY(who, f, c) {
    if (RARELY(f->combatants[who].status == HD_FLED) && !c->by_hand) {
      f->side_states[c->side].casualties++;
      rejoin_fight(f, who);
    }
  }
  EACH_OF_THE_PARTY(who, f, c) {
    if (f->combatants[who].status != HD_DEAD) tend_the_fallen(f, c, who);
  }
  /* A healer who is raised by a later one has its turn too. */
  for (int32_t standing = -1;
       f->plan->spent_room && !c->by_hand && standing != f->side_states[c->side].standing;) {
    standing = f->side_states[c->side].standing;
    EACH_OF_THE_PARTY(who, f, c) use_healing_actions(f, c, who);
  }
  EACH_OF_THE_PARTY(who, f, c) {
    if (f->combatants[who].status == HD_DEAD) continue;
    if (c->rest_kind == HD_SHORT_REST && rule(f, HD_RULE_REST_DICE)) spend_hit_dice(f, c, who);
    refresh(f, who, c->rest_kind);
    if (hd_includes_a_night(c->rest_kind)) sleep_through(f, c, who);
  }
}

#endif
