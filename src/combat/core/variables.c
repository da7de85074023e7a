/* The state table as an array, the ranges that its rows refer to, and walks over a fight's state.
 */
#include "combat/core/variables.h"

#include "combat/field/ground.h"

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

/* A fight from the table may start with more than its rules give. */
#define UP_TO(most) BETWEEN(0, hd_saturated(larger(most, start)))
#define BETWEEN(least, most) ((hd_span){least, most})
#define IF(condition, range) ((condition) ? (range) : BETWEEN(0, 0))
#define WITH(features, range) IF(with(f, features), range)
#define ANYONE BETWEEN(HD_NOBODY, f->plan->size - 1)
#define ANY_ACTION UP_TO(abilities_of(f, who)->action_count)
#define ANY_PLACE WITH(HD_WITH_FIELD, BETWEEN(f->plan->field.low, f->plan->field.high))

static int64_t most_hp(const fight *f, int32_t who) {
  const hd_creature *creature = kind_of(f, who)->creature;
  const hd_dist *hp = creature->hp.dist;
  return creature->prior ? creature->prior->max : hp->values[hp->count - 1];
}

/* The most hit points that it can lose and live. */
static int64_t most_loss(const fight *f, int32_t who) {
  return most_hp(f, who) - kind_of(f, who)->dies_at;
}

/* A hidden creature's hit points count down from 0. */
static hd_span hit_point_range(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  return kind->creature->prior ? BETWEEN(-most_loss(f, who), 0)
                               : BETWEEN(kind->dies_at, most_hp(f, who));
}

/* Healing stops at full hit points, and tactics go by shares of them. */
bool hd_reads_full_hp(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_abilities *abilities = abilities_of(f, who);
  return with(f, HD_WITH_WOUND_STATE) &&
         (with(f, HD_WITH_BODY_UNITS | HD_WITH_INJURIES) || kind->makes_death_saves ||
          abilities->regenerate || abilities->retreat_at > 0 || f->plan->reads_shares ||
          f->plan->is_party[kind->side] || f->plan->drains);
}

static bool checks_morale_alone(const fight *f, int32_t who) {
  int32_t side = kind_of(f, who)->side;
  return f->plan->has_morale[side] &&
         (f->side_states[side].size == 1 || with(f, HD_WITH_ROLLED_NUMBERS));
}

static bool reads_full(const fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  return kind->creature->prior ||
         (kind->hp && (checks_morale_alone(f, who) || hd_reads_full_hp(f, who)));
}

static bool reads_ceiling(const fight *f, int32_t who) {
  return kind_of(f, who)->creature->prior &&
         (checks_morale_alone(f, who) || with(f, HD_WITH_WOUND_STATE));
}

static int64_t most_bleeding(const fight *f, int32_t who) {
  return most_loss(f, who) * (1 + rule(f, HD_RULE_BODY_BLEEDING));
}

static int64_t most_dressing(const fight *f, int32_t who) {
  int64_t rounds = rule(f, HD_RULE_BINDING_ROUNDS) + rule(f, HD_RULE_BINDING_FURTHER);
  return most_bleeding(f, who) * rounds + f->wounds[who].dressing;
}

static bool rolls_units(const fight *f, int32_t who) {
  return with(f, HD_WITH_BODY_UNITS) && kind_of(f, who)->hp &&
         hd_rolls_units(kind_of(f, who)->creature);
}

static int64_t most_units(const fight *f, int32_t who) {
  return (int64_t)kind_of(f, who)->creature->origin.mass->max;
}

/* On a field anyone can make an opportunity attack. */
static bool can_ever_react(const fight *f, int32_t who) {
  return kind_of(f, who)->timings & 1U << HD_AS_REACTION || with(f, HD_WITH_FIELD) ||
         f->plan->rules_take_reactions;
}

static bool casts_slowly(const fight *f, int32_t who) {
  return abilities_of(f, who)->action_count &&
         (rule(f, HD_RULE_CASTING_TIME) || ability_state_of(f, who)->casting);
}

static int64_t most_held_effects(const fight *f) {
  return f->plan->has_concentration ? (int64_t)f->plan->size * f->plan->effect_room : 0;
}

static int64_t if_on(const fight *f, hd_rule toggle, hd_rule number) {
  return with(f, HD_WITH_FIELD) && rule(f, toggle) ? rule(f, number) : 0;
}

static int64_t longest_timer(const fight *f) {
  return larger(if_on(f, HD_RULE_EVACUATION, HD_RULE_EVACUATION_ROUNDS),
                if_on(f, HD_RULE_ROUT, HD_RULE_RALLY_ROUNDS));
}

static int64_t most_rallies(const fight *f, int32_t who) {
  const hd_field_state *state = &f->field_state[who];
  return larger(if_on(f, HD_RULE_ROUT, HD_RULE_RALLY_TRIES),
                state->tries + (state->mood == HD_ROUTED));
}

/* While initiative or surprise is rolled, `turn` counts sides. */
static int64_t most_turns(const fight *f) { return larger(f->plan->size, f->plan->side_count); }

static int64_t longest_routine(const fight *f) {
  int64_t most = 0;
  for (int32_t who = 0; who < f->plan->size; who++)
    most = larger(most, kind_of(f, who)->routine_count);
  return most;
}

static int64_t most_repeats(const fight *f) {
  int64_t most = 0;
  for (const hd_creature_kind *kind = f->plan->kinds; kind < f->plan->kinds + f->plan->kind_count;
       kind++)
    for (int32_t i = 0; kind->creature->count && i < kind->routine_count; i++)
      most = larger(most, kind->routine[i].count);
  return most;
}

static int64_t all_uses_of_a_turn(const fight *f) {
  int64_t all = HD_USED_ONCE - 1;
  for (const hd_creature_kind *kind = f->plan->kinds; kind < f->plan->kinds + f->plan->kind_count;
       kind++)
    for (int32_t i = 0; i < kind->action_count; i++) all |= kind->actions[i].once;
  return all;
}

static int64_t longest_move(const fight *f) {
  int64_t speed = 0;
  for (int32_t who = 0; who < f->plan->size; who++)
    speed = larger(speed, hd_top_speed(movement_of(f, who)));
  for (int32_t i = 0; i < f->plan->encounter->effects.count; i++)
    speed = larger(speed, f->plan->encounter->effects.effects[i]->fly);
  return speed * (3 + rule(f, HD_RULE_ROUND_POINTS));
}

static hd_span barrier_range(const fight *f, int32_t barrier, int64_t start) {
  const hd_board *board = f->plan->field.board;
  int64_t most = 0;
  (void)barrier;
  for (int32_t i = 0; i < board->terrain_count; i++) most = larger(most, board->terrains[i].hp);
  return UP_TO(most);
}

/* Each list is expanded twice: into a function for each range, and into the rows. */
#define RANGE(member, first, lifetime, expression, ...)                                            \
  static hd_span range_of_##member(const fight *f, int32_t who, int64_t start) {                   \
    (void)f, (void)who, (void)start;                                                               \
    return expression;                                                                             \
  }
HD_COMBATANT_VARIABLES(RANGE)
HD_WOUND_VARIABLES(RANGE)
HD_ABILITY_VARIABLES(RANGE)
HD_EFFECT_VARIABLES(RANGE)
HD_FIELD_VARIABLES(RANGE)
HD_SIDE_VARIABLES(RANGE)
HD_CLOCK_VARIABLES(RANGE)
HD_FIELD_CLOCK_VARIABLES(RANGE)

#define NUMBER(key, highest) .name = (key), .type = HD_HOLDS_A_NUMBER, .most = (highest)
#define CREATURE(key) .name = (key), .type = HD_HOLDS_A_CREATURE
#define CODED(key) .name = (key), .type = HD_HOLDS_A_CODE
#define UNSAVED .name = NULL
#define NEEDS(one, other) .needs_a_rule = true, .rules = {one, other}

#define ROW(in, holder, member, first, lasts, expression, ...)                                     \
  {.part = (in),                                                                                   \
   .offset = offsetof(holder, member),                                                             \
   .start = (first),                                                                               \
   .lifetime = (lasts),                                                                            \
   .range = range_of_##member,                                                                     \
   __VA_ARGS__},
#define COMBATANT_ROW(...) ROW(HD_IN_COMBATANT, hd_combatant, __VA_ARGS__)
#define WOUND_ROW(...) ROW(HD_IN_WOUND_STATE, hd_wound_state, __VA_ARGS__)
#define ABILITY_ROW(...) ROW(HD_IN_ABILITY_STATE, hd_ability_state, __VA_ARGS__)
#define EFFECT_ROW(...) ROW(HD_IN_ACTIVE_EFFECT, hd_active_effect, __VA_ARGS__)
#define FIELD_ROW(...) ROW(HD_IN_FIELD_STATE, hd_field_state, __VA_ARGS__)
#define SIDE_ROW(...) ROW(HD_IN_SIDE_STATE, hd_side_state, __VA_ARGS__)
#define CLOCK_ROW(...) ROW(HD_IN_CLOCK, hd_clock, __VA_ARGS__)
#define FIELD_CLOCK_ROW(...) ROW(HD_IN_FIELD_CLOCK, hd_field_clock, __VA_ARGS__)

/* clang-format off */
const hd_variable hd_variables[] = {
  HD_COMBATANT_VARIABLES(COMBATANT_ROW)
  HD_WOUND_VARIABLES(WOUND_ROW)
  HD_ABILITY_VARIABLES(ABILITY_ROW)
  HD_EFFECT_VARIABLES(EFFECT_ROW)
  HD_FIELD_VARIABLES(FIELD_ROW)
  HD_SIDE_VARIABLES(SIDE_ROW)
  HD_CLOCK_VARIABLES(CLOCK_ROW)
  HD_FIELD_CLOCK_VARIABLES(FIELD_CLOCK_ROW)
};
/* clang-format on */
const size_t hd_variable_count = sizeof hd_variables / sizeof *hd_variables;

/* A member with no row must follow from those that have one. These counts are of such members. */
#define ONE(...) 1 + /* NOLINT(bugprone-macro-parentheses): a term of a sum */
#define HAS_ROWS(holder, list, derived)                                                            \
  _Static_assert(sizeof(holder) == (list(ONE)(derived)) * sizeof(int32_t),                         \
                 #holder " has a member with no row")
HAS_ROWS(hd_combatant, HD_COMBATANT_VARIABLES, 3);
HAS_ROWS(hd_wound_state, HD_WOUND_VARIABLES, 0);
HAS_ROWS(hd_ability_state, HD_ABILITY_VARIABLES, 2);
HAS_ROWS(hd_active_effect, HD_EFFECT_VARIABLES, 0);
HAS_ROWS(hd_field_state, HD_FIELD_VARIABLES, 2);
HAS_ROWS(hd_side_state, HD_SIDE_VARIABLES, 5);
HAS_ROWS(hd_clock, HD_CLOCK_VARIABLES, 3);
HAS_ROWS(hd_field_clock, HD_FIELD_CLOCK_VARIABLES, 2);

bool hd_variable_lapses(const hd_variable *variable, const hd_rules *rules) {
  return variable->needs_a_rule && !hd_rule_number(rules, variable->rules[0]) &&
         !hd_rule_number(rules, variable->rules[1]);
}

hd_span hd_variable_range(const fight *f, const hd_variable *variable, int32_t owner,
                          int32_t start) {
  hd_span range = variable->range ? variable->range(f, owner, start) : BETWEEN(0, variable->most);
  assert(range.low <= range.high);
  return range;
}

typedef struct {
  const fight *f;
  hd_variable_visitor *visit;
  void *context;
} walker;

static void visit_part(const walker *w, hd_state_part part, void *holder, int32_t owner) {
  for (const hd_variable *row = hd_variables; row < hd_variables + hd_variable_count; row++)
    if (row->part == part) w->visit(w->context, row, owner, hd_variable_in(holder, row));
}

static void visit_abilities(const walker *w, int32_t who) {
  const hd_abilities *abilities = abilities_of(w->f, who);
  visit_part(w, HD_IN_ABILITY_STATE, ability_state_of(w->f, who), who);
  for (int32_t i = 0; i < hd_counter_count(abilities); i++) {
    hd_variable counter = hd_counter_row(abilities, i);
    w->visit(w->context, &counter, who, &spent_by(w->f, who)[i]);
  }
}

/* Array by array, so that a key is read from memory in order. */
void hd_visit_state(fight *f, hd_variable_visitor *visit, void *context) {
  const walker w = {f, visit, context};
  int32_t size = f->plan->size;
  const hd_variable turn = {.part = HD_IN_ORDER, .most = size - 1};
  const hd_variable barrier = {.part = HD_IN_BARRIERS, .range = barrier_range};
  visit_part(&w, HD_IN_CLOCK, &f->at, 0);
  for (int32_t side = 0; side < f->plan->side_count; side++)
    visit_part(&w, HD_IN_SIDE_STATE, &f->side_states[side], side);
  for (int32_t who = 0; who < size; who++) {
    visit(context, &turn, who, &f->order[who].who);
    visit_part(&w, HD_IN_COMBATANT, &f->combatants[who], who);
  }
  for (int32_t who = 0; with(f, HD_WITH_WOUND_STATE) && who < size; who++)
    visit_part(&w, HD_IN_WOUND_STATE, &f->wounds[who], who);
  for (int32_t who = 0; with(f, HD_WITH_ABILITIES) && who < size; who++) {
    visit_abilities(&w, who);
    for (int32_t i = 0; i < f->plan->effect_room; i++)
      visit_part(&w, HD_IN_ACTIVE_EFFECT, &effects_on(f, who)[i], who);
  }
  if (!with(f, HD_WITH_FIELD_CLOCK)) return;
  visit_part(&w, HD_IN_FIELD_CLOCK, f->field_clock, 0);
  for (int32_t who = 0; who < size; who++)
    visit_part(&w, HD_IN_FIELD_STATE, &f->field_state[who], who);
  for (int32_t i = 0; on_a_map(f) && i < f->plan->field.board->barrier_count; i++)
    visit(context, &barrier, i, &FIGHT_ARRAY(f, int32_t, battered)[i]);
}
