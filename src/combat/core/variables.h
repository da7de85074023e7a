/* The state table: a row for each variable in state.h that does not follow from the others.
 *
 * The exact key, the journal, what a rest resets and what a journey carries from fight to fight are
 * all derived from it, so a new variable is one member in state.h and one row here. A row is
 *
 *   X(member, starting value, lifetime, range, other members of hd_variable...)
 *
 * The range is what the variable can hold in one particular fight, and decides its width in the
 * exact key. It is an expression that variables.c evaluates, with `f` for the fight at its start,
 * `who` for the variable's owner and `start` for its value then. A variable that no rule of this
 * fight can change or read has an empty range, and stays out of the key.
 *
 * The row then says how the journal stores the variable: NUMBER(key, highest), CREATURE(key),
 * UNSAVED, or CODED(key) if play converts it by hand to a word, a place or flags. NEEDS(rule, rule)
 * marks one that only matters while either rule is on.
 *
 * The lists are macros so that a rest, which a journey takes every day, compiles to a few stores.
 */
#ifndef HD_COMBAT_CORE_VARIABLES_H
#define HD_COMBAT_CORE_VARIABLES_H

#include "combat/effects/ability_state.h"

/* When a variable goes back to its starting value. Each is a bit, so that they form sets. */
typedef enum {
  HD_FOR_A_TURN = 1 << 0,
  HD_UNTIL_ITS_NEXT_TURN = 1 << 1,
  HD_FOR_A_FIGHT = 1 << 2,
  HD_UNTIL_ANY_REST = 1 << 3, /* even the breather after a fight */
  HD_UNTIL_A_SHORT_REST = 1 << 4,
  HD_FOR_A_DAY = 1 << 5,
  HD_FOR_GOOD = 1 << 6,        /* only a rule changes it, as healing does */
  HD_FOLLOWS_EFFECTS = 1 << 7, /* it is kept up to date as effects are added and removed */
  HD_FOR_A_ROUND = 1 << 8,
} hd_lifetime;

enum {
  HD_ENDS_WITH_A_FIGHT = HD_FOR_A_TURN | HD_FOR_A_ROUND | HD_UNTIL_ITS_NEXT_TURN | HD_FOR_A_FIGHT,
  HD_OUTLASTS_A_FIGHT = HD_UNTIL_ANY_REST | HD_UNTIL_A_SHORT_REST | HD_FOR_A_DAY | HD_FOR_GOOD,
  HD_ANY_LIFETIME = HD_ENDS_WITH_A_FIGHT | HD_OUTLASTS_A_FIGHT | HD_FOLLOWS_EFFECTS,
};

/* clang-format off */
#define HD_COMBATANT_VARIABLES(X) \
  X(status, HD_STANDING, HD_FOR_GOOD, \
    UP_TO(with(f, HD_WITH_ROLLED_NUMBERS) ? HD_ABSENT : HD_STATUS_COUNT - 1), CODED("status")) \
  X(hp, 0, HD_FOR_GOOD, hit_point_range(f, who), CODED("taken")) \
  X(full, 0, HD_FOR_GOOD, IF(reads_full(f, who), UP_TO(most_hp(f, who))), CODED("hp_over")) \
  X(ceiling, 0, HD_FOR_GOOD, IF(reads_ceiling(f, who), UP_TO(most_hp(f, who))), \
    CODED("hp_at_most")) \
  X(foe, HD_NOBODY, HD_FOR_A_FIGHT, IF(kind_of(f, who)->targeting.tactic == HD_ENGAGED, ANYONE), \
    CREATURE("engaged")) \
  X(score, 0, HD_FOR_A_FIGHT, UP_TO(f->plan->score_count), UNSAVED)

#define HD_WOUND_VARIABLES(X) \
  X(patient, HD_NOBODY, HD_FOR_A_FIGHT, IF(start != HD_NOBODY, ANYONE), CREATURE("binding")) \
  X(stun, 0, HD_UNTIL_ANY_REST, WITH(HD_WITH_STUN, UP_TO(3)), \
    NUMBER("stun", 3), NEEDS(HD_RULE_STUN, HD_RULE_STUN_BY_ATTACK)) \
  X(bleeding, 0, HD_FOR_GOOD, WITH(HD_WITH_BLEEDING, UP_TO(most_bleeding(f, who) + start)), \
    NUMBER("bleeding", HD_MAX_POINTS), NEEDS(HD_RULE_WOUNDS, HD_RULE_BODY)) \
  X(dressing, 0, HD_FOR_GOOD, WITH(HD_WITH_BINDING, UP_TO(most_dressing(f, who))), \
    NUMBER("dressing", HD_MAX_POINTS), NEEDS(HD_RULE_WOUNDS, HD_RULE_BODY)) \
  X(bound, 0, HD_FOR_GOOD, WITH(HD_WITH_BINDING, UP_TO(most_dressing(f, who))), \
    NUMBER("bound", HD_MAX_POINTS), NEEDS(HD_RULE_WOUNDS, HD_RULE_BODY)) \
  X(held, 0, HD_FOR_GOOD, WITH(HD_WITH_BINDING, UP_TO(1)), \
    NUMBER("held", 1), NEEDS(HD_RULE_WOUNDS, HD_RULE_BODY)) \
  X(owed, 0, HD_FOR_GOOD, \
    WITH(HD_WITH_INJURIES, UP_TO(most_loss(f, who) * rule(f, HD_RULE_INJURY_HEALING) + start)), \
    NUMBER("injury", HD_MAX_POINTS), NEEDS(HD_RULE_INJURIES, HD_RULE_INJURIES)) \
  X(unconscious, 0, HD_FOR_GOOD, UP_TO(1), \
    NUMBER("unconscious", 1), NEEDS(HD_RULE_DEATH, HD_RULE_DEATH)) \
  X(units, 0, HD_FOR_GOOD, IF(rolls_units(f, who), UP_TO(most_units(f, who))), CODED("bu"))

#define HD_ABILITY_VARIABLES(X) \
  X(temp_hp, 0, HD_FOR_A_DAY, UP_TO(f->plan->gives_temp_hp ? HD_MAX_POINTS : 0), \
    NUMBER("temp_hp", HD_MAX_POINTS)) \
  X(successes, 0, HD_FOR_GOOD, IF(kind_of(f, who)->makes_death_saves, UP_TO(10)), \
    NUMBER("successes", 10)) \
  X(failures, 0, HD_FOR_GOOD, IF(kind_of(f, who)->makes_death_saves, UP_TO(9)), \
    NUMBER("failures", 9)) \
  X(reacted, 0, HD_UNTIL_ITS_NEXT_TURN, IF(can_ever_react(f, who), UP_TO(1)), \
    NUMBER("reacted", 1)) \
  X(legendary, 0, HD_UNTIL_ITS_NEXT_TURN, UP_TO(abilities_of(f, who)->legendary_actions), \
    NUMBER("legendary_spent", HD_MOST_USES)) \
  X(resisted, 0, HD_FOR_A_DAY, UP_TO(abilities_of(f, who)->legendary_resistance), \
    NUMBER("resistance_spent", HD_MOST_USES)) \
  X(scorched, 0, HD_FOR_A_FIGHT, IF(abilities_of(f, who)->stops_regeneration, UP_TO(1)), \
    NUMBER("scorched", 1)) \
  X(drained, 0, HD_FOR_A_DAY, UP_TO(f->plan->drains ? most_loss(f, who) : 0), \
    NUMBER("drained", HD_MAX_POINTS)) \
  X(levels_lost, 0, HD_FOR_GOOD, UP_TO(f->plan->drains_levels ? hd_levels_of(kind_of(f, who)->creature) : 0), \
    NUMBER("levels_lost", HD_MAX_POINTS)) \
  X(life_lost, 0, HD_FOR_GOOD, UP_TO(f->plan->drains_levels ? most_loss(f, who) : 0), \
    NUMBER("life_lost", HD_MAX_POINTS)) \
  X(doomed, 0, HD_FOR_A_FIGHT, UP_TO(f->plan->dooms), NUMBER("doomed", 1)) \
  X(drawn, 0, HD_UNTIL_ITS_NEXT_TURN, IF(kind_of(f, who)->draws_actions, ANY_ACTION), \
    NUMBER("drawn", HD_MOST_ACTIONS)) \
  X(casting, 0, HD_FOR_A_FIGHT, IF(casts_slowly(f, who), ANY_ACTION), \
    NUMBER("casting", HD_MOST_ACTIONS)) \
  X(casting_turns, 0, HD_FOR_A_FIGHT, IF(casts_slowly(f, who), UP_TO(HD_HIGHEST_SLOT / 2)), \
    NUMBER("casting_turns", HD_HIGHEST_SLOT / 2)) \
  X(casting_slot, 0, HD_FOR_A_FIGHT, IF(casts_slowly(f, who), UP_TO(HD_HIGHEST_SLOT)), \
    NUMBER("casting_slot", HD_HIGHEST_SLOT)) \
  X(declared, 0, HD_FOR_A_FIGHT, \
    IF(kind_of(f, who)->declares_spells, UP_TO(kind_of(f, who)->action_count + 1)), \
    NUMBER("declared", HD_MOST_ACTIONS + 1)) \
  X(disturbed, 0, HD_FOR_A_FIGHT, UP_TO(kind_of(f, who)->declares_spells), NUMBER("disturbed", 1)) \
  X(last_lair, 0, HD_FOR_A_FIGHT, IF(kind_of(f, who)->timings & 1U << HD_AS_LAIR, ANY_ACTION), \
    NUMBER("last_lair", HD_MOST_ACTIONS)) \
  X(averted, 0, HD_UNTIL_ITS_NEXT_TURN, UP_TO(f->plan->has_gazes), NUMBER("averted", 1)) \
  X(destroyed, 0, HD_FOR_GOOD, UP_TO(f->plan->revives), NUMBER("destroyed", 1)) \
  X(holding, 0, HD_FOLLOWS_EFFECTS, UP_TO(most_held_effects(f)), UNSAVED) \
  X(effect_count, 0, HD_FOLLOWS_EFFECTS, UP_TO(f->plan->effect_room), UNSAVED)

/* The slots past a creature's `effect_count` are all 0. */
#define HD_EFFECT_VARIABLES(X) \
  X(effect, 0, HD_FOLLOWS_EFFECTS, UP_TO(f->plan->encounter->effects.count), CODED("effect")) \
  X(source, HD_NOBODY, HD_FOLLOWS_EFFECTS, ANYONE, CREATURE("source")) \
  X(rounds, 0, HD_FOLLOWS_EFFECTS, UP_TO(f->plan->most_effect_rounds), NUMBER("rounds", INT32_MAX)) \
  X(tally, 0, HD_FOLLOWS_EFFECTS, UP_TO(f->plan->most_effect_tally), NUMBER("tally", INT32_MAX))

#define HD_FIELD_VARIABLES(X) \
  X(place, 0, HD_FOR_A_FIGHT, ANY_PLACE, CODED("place")) \
  X(height, 0, HD_FOR_A_FIGHT, UP_TO(f->plan->field.greatest_height), NUMBER("height", HD_FARTHEST)) \
  X(area_at, 0, HD_FOR_A_FIGHT, IF(kind_of(f, who)->makes_lasting_areas, ANY_PLACE), \
    CODED("area_at")) \
  X(area_from, 0, HD_FOR_A_FIGHT, IF(kind_of(f, who)->makes_lasting_areas, ANY_PLACE), \
    CODED("area_from")) \
  X(mood, HD_STEADY, HD_FOR_A_FIGHT, WITH(HD_WITH_FIELD, UP_TO(HD_MOOD_COUNT - 1)), CODED("mood")) \
  X(flags, 0, HD_FOR_A_FIGHT, UP_TO(HD_ALL_FIELD_FLAGS), CODED("flags")) \
  X(heat, 0, HD_FOR_A_FIGHT, UP_TO(if_on(f, HD_RULE_HEAT, HD_RULE_HEAT_LIMIT)), \
    NUMBER("heat", INT32_MAX)) \
  X(timer, 0, HD_FOR_A_FIGHT, UP_TO(longest_timer(f)), NUMBER("timer", INT32_MAX)) \
  X(tries, 0, HD_FOR_A_FIGHT, UP_TO(most_rallies(f, who)), NUMBER("rallies_failed", INT32_MAX)) \
  X(destination, HD_NO_DESTINATION, HD_FOR_A_FIGHT, \
    WITH(HD_WITH_FIELD, BETWEEN(HD_TO_ITS_POST, f->plan->encounter->ground.board.front_count)), \
    CODED("sent_to")) \
  X(post, 0, HD_FOR_A_FIGHT, IF(keeps_a_post(f, who), ANY_PLACE), CODED("post")) \
  X(contact, HD_NOBODY, HD_FOR_A_FIGHT, IF(f->plan->field.has_frontage, ANYONE), \
    CREATURE("contact"))

#define HD_SIDE_VARIABLES(X) \
  X(surprised, 0, HD_FOR_A_FIGHT, WITH(HD_WITH_SURPRISE, UP_TO(1)), NUMBER("surprised", 1)) \
  X(checked, 0, HD_FOR_A_FIGHT, \
    WITH(HD_WITH_MORALE | HD_WITH_LONE_MORALE, UP_TO(HD_CHECKED_FIRST | HD_CHECKED_LOSSES)), \
    CODED("checked")) \
  X(was_down, 0, HD_FOR_A_FIGHT, WITH(HD_WITH_FALLEN, UP_TO(f->plan->has_followers ? 3 : 1)), \
    UNSAVED)

/* The round is left out: rules read only the epoch, and the exact driver counts rounds itself. */
#define HD_CLOCK_VARIABLES(X) \
  X(phase, 0, HD_FOR_A_FIGHT, UP_TO(HD_PHASE_COUNT - 1), UNSAVED) \
  X(turn, 0, HD_FOR_A_FIGHT, UP_TO(most_turns(f)), CODED("turn")) \
  X(turns, 0, HD_FOR_A_FIGHT, UP_TO(most_turns(f)), UNSAVED) \
  X(tied_from, 0, HD_FOR_A_FIGHT, IF(f->plan->score_count, UP_TO(most_turns(f))), UNSAVED) \
  X(epoch, 0, HD_FOR_A_FIGHT, WITH(HD_WITH_ABILITIES, UP_TO(f->plan->last_epoch)), UNSAVED) \
  X(remainder, 0, HD_FOR_A_FIGHT, UP_TO(f->plan->round_cycle - 1), UNSAVED) \
  X(attack, 0, HD_FOR_A_TURN, UP_TO(longest_routine(f) - 1), UNSAVED) \
  X(repeat, 0, HD_FOR_A_TURN, UP_TO(most_repeats(f) - 1), UNSAVED) \
  X(stage, HD_TURN_IS_DUE, HD_FOR_A_TURN, WITH(HD_WITH_WOUND_STATE, UP_TO(HD_STAGE_COUNT - 1)), \
    UNSAVED) \
  X(lost, 0, HD_FOR_A_TURN, WITH(HD_WITH_STUN, UP_TO(3)), NUMBER("attacks_lost", 3)) \
  X(used, 0, HD_FOR_A_TURN, WITH(HD_WITH_ABILITIES, UP_TO(all_uses_of_a_turn(f))), CODED("used"))

#define HD_FIELD_CLOCK_VARIABLES(X) \
  X(moved, 0, HD_FOR_A_TURN, WITH(HD_WITH_FIELD, UP_TO(longest_move(f))), \
    NUMBER("moved", INT32_MAX)) \
  X(points, 0, HD_FOR_A_TURN, WITH(HD_WITH_FIELD, UP_TO(4LL * rule(f, HD_RULE_ROUND_POINTS))), \
    NUMBER("points", INT32_MAX)) \
  X(done, 0, HD_FOR_A_TURN, WITH(HD_WITH_FIELD, UP_TO(HD_ALL_TURN_FLAGS)), CODED("done")) \
  X(segment, 0, HD_FOR_A_FIGHT, \
    WITH(HD_WITH_SEGMENTS, UP_TO(rule(f, HD_RULE_ROUND_SEGMENTS) + 1)), \
    NUMBER("segment", INT32_MAX)) \
  X(cycle, 0, HD_FOR_A_FIGHT, WITH(HD_WITH_SEGMENTS, UP_TO(f->plan->field.cycle - 1)), UNSAVED) \
  X(had_activity, 0, HD_FOR_A_FIGHT, WITH(HD_WITH_FIELD, UP_TO(1)), CODED("stirred")) \
  X(had_melee, 0, HD_FOR_A_FIGHT, WITH(HD_WITH_FIELD, UP_TO(1)), CODED("clashed")) \
  X(early_draw, 0, HD_FOR_A_FIGHT, WITH(HD_WITH_FIELD, UP_TO(HD_EARLY_DRAW_COUNT - 1)), CODED("halt"))
/* clang-format on */

/* The struct of state.h, or the array, that holds a variable. */
typedef enum {
  HD_IN_COMBATANT,
  HD_IN_WOUND_STATE,
  HD_IN_ABILITY_STATE,
  HD_IN_COUNTERS,
  HD_IN_ACTIVE_EFFECT,
  HD_IN_FIELD_STATE,
  HD_IN_SIDE_STATE,
  HD_IN_CLOCK,
  HD_IN_FIELD_CLOCK,
  HD_IN_ORDER,
  HD_IN_BARRIERS,
} hd_state_part;

typedef enum {
  HD_HOLDS_A_NUMBER,   /* from 0 to `most` */
  HD_HOLDS_A_CREATURE, /* or HD_NOBODY */
  HD_HOLDS_A_CODE,     /* which the journal spells in a way of its own: a word, a place, flags */
} hd_variable_type;

typedef struct {
  const char *name; /* its key in the journal, or NULL */
  hd_state_part part;
  size_t offset; /* of its int32_t, in that part */
  hd_variable_type type;
  int32_t start, most;
  hd_lifetime lifetime;
  bool needs_a_rule; /* it lapses when both of `rules` are off */
  hd_rule rules[2];
  hd_span (*range)(const fight *f, int32_t who, int64_t start); /* NULL for 0 to `most` */
} hd_variable;

/* All the rows above. */
extern const hd_variable hd_variables[];
extern const size_t hd_variable_count;

/* `part` points to a struct of the type that holds the variable. */
static inline int32_t *hd_variable_in(void *part, const hd_variable *variable) {
  return (int32_t *)(void *)((char *)part + variable->offset);
}

bool hd_variable_lapses(const hd_variable *variable, const hd_rules *rules);

static inline hd_lifetime hd_lifetime_until(hd_recovery returns) {
  if (returns == HD_NEVER_AGAIN) return HD_FOR_GOOD;
  return returns == HD_AFTER_A_SHORT_REST ? HD_UNTIL_A_SHORT_REST : HD_FOR_A_DAY;
}

static inline hd_lifetime hd_lifetime_per(hd_period period) {
  static const hd_lifetime lifetimes[] = {
      [HD_PER_FIGHT] = HD_FOR_A_FIGHT, [HD_PER_TURN] = HD_FOR_A_TURN,
      [HD_PER_ROUND] = HD_FOR_A_ROUND, [HD_PER_SHORT_REST] = HD_UNTIL_A_SHORT_REST,
      [HD_PER_NIGHT] = HD_FOR_A_DAY,   [HD_PER_LIFE] = HD_FOR_GOOD};
  return lifetimes[period];
}

/* Counters are the variables that a file declares, so their rows are made on demand. */
static inline hd_variable hd_counter_row(const hd_abilities *abilities, int32_t index) {
  assert(index >= 0 && index < hd_counter_count(abilities));
  hd_variable row = {.part = HD_IN_COUNTERS, .offset = (size_t)index * sizeof(int32_t)};
  if (index < abilities->action_count) {
    const hd_action *action = &abilities->actions[index];
    row.most = action->uses == HD_AT_WILL ? 0 : action->uses;
    row.lifetime =
        hd_returns_each_fight(action) ? HD_UNTIL_ANY_REST : hd_lifetime_until(action->returns);
  } else if (index >= hd_resource_count(abilities)) {
    const hd_counter *counter = &abilities->counters[index - hd_resource_count(abilities)];
    row.most = counter->most;
    row.lifetime = hd_lifetime_per(counter->period);
  } else {
    const hd_resource_pool *pool = &abilities->pools[index - abilities->action_count];
    row.most = pool->size;
    row.lifetime = hd_lifetime_until(pool->returns);
  }
  return row;
}

/* Gives their starting values to the variables whose lifetimes are in the set `ended`. */
#define RESET_VARIABLE(member, start, lifetime, ...)                                               \
  if (ended & (lifetime)) to->member = (start);

/* clang-format off */
KERNEL void reset_wound_state(hd_wound_state *to, uint32_t ended) {
  HD_WOUND_VARIABLES(RESET_VARIABLE)
}
KERNEL void reset_ability_state(hd_ability_state *to, uint32_t ended) {
  HD_ABILITY_VARIABLES(RESET_VARIABLE)
}
KERNEL void reset_field_state(hd_field_state *to, uint32_t ended) {
  HD_FIELD_VARIABLES(RESET_VARIABLE)
}
KERNEL void reset_clock(hd_clock *to, uint32_t ended) { HD_CLOCK_VARIABLES(RESET_VARIABLE) }
KERNEL void reset_field_clock(hd_field_clock *to, uint32_t ended) {
  HD_FIELD_CLOCK_VARIABLES(RESET_VARIABLE)
}

KERNEL void reset_counters(const fight *f, int32_t who, uint32_t ended) {
  const hd_abilities *abilities = abilities_of(f, who);
  for (int32_t i = 0, count = hd_counter_count(abilities); i < count; i++)
    if (hd_counter_row(abilities, i).lifetime & ended) spent_by(f, who)[i] = 0;
}

/* Copies the variables that outlast a fight, and leaves the others as they are. */
#define CARRY_VARIABLE(member, start, lifetime, ...)                                               \
  if (HD_OUTLASTS_A_FIGHT & (lifetime)) to->member = from->member;

KERNEL void carry_combatant(hd_combatant *to, const hd_combatant *from) {
  HD_COMBATANT_VARIABLES(CARRY_VARIABLE)
}
KERNEL void carry_wound_state(hd_wound_state *to, const hd_wound_state *from) {
  HD_WOUND_VARIABLES(CARRY_VARIABLE)
}
KERNEL void carry_ability_state(hd_ability_state *to, const hd_ability_state *from) {
  HD_ABILITY_VARIABLES(CARRY_VARIABLE)
}
/* clang-format on */

/* `owner` is the creature, the side or the place in an array. `variable` is valid for the call. */
typedef void hd_variable_visitor(void *context, const hd_variable *variable, int32_t owner,
                                 int32_t *value);

/* Visits every variable and counter that this fight has. */
void hd_visit_state(fight *f, hd_variable_visitor *visit, void *context);

/* `f` is the fight at its start. */
hd_span hd_variable_range(const fight *f, const hd_variable *variable, int32_t owner,
                          int32_t start);

/* Whether more than a morale check reads its full hit points. */
bool hd_reads_full_hp(const fight *f, int32_t who);

#endif
