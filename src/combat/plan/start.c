/* Lays out the block that holds a fight's state, and fills in the state that fights start from. */
#include "combat/core/indexes.h"
#include "combat/effects/ability_state.h"

static size_t take(size_t *end, bool needed, int32_t count, size_t size) {
  size_t start = *end;
  if (needed) *end += (size_t)count * size;
  return start;
}

static hd_layout lay_out(const hd_plan *plan) {
  hd_layout layout;
  size_t end = 0;
  int32_t size = plan->size, buckets = plan->score_count + plan->side_count + 1;
  layout.weakest = take(&end, plan->features & HD_WITH_WEAKEST, 2 * size, sizeof(uint64_t));
  layout.deadliest = take(&end, plan->features & HD_WITH_DEADLIEST, 2 * size, sizeof(uint64_t));
  layout.combatants = take(&end, true, size, sizeof(hd_combatant));
  layout.wounds = take(&end, plan->features & HD_WITH_WOUND_STATE, size, sizeof(hd_wound_state));
  bool abilities = plan->features & HD_WITH_ABILITIES;
  layout.ability_state = take(&end, abilities, size, sizeof(hd_ability_state));
  layout.active_effects =
      take(&end, abilities, size, (size_t)plan->effect_room * sizeof(hd_active_effect));
  layout.spent = take(&end, abilities, size, (size_t)plan->spent_room * sizeof(int32_t));
  layout.side_states = take(&end, true, plan->side_count, sizeof(hd_side_state));
  layout.order = take(&end, true, size, sizeof(hd_turn));
  layout.roster = take(&end, true, size, sizeof(int32_t));
  const hd_field_plan *field = &plan->field;
  bool field_clock = plan->features & HD_WITH_FIELD_CLOCK, map = plan->features & HD_WITH_MAP;
  const hd_board *board = &plan->encounter->ground.board;
  layout.field_clock = take(&end, field_clock, 1, sizeof(hd_field_clock));
  layout.field_state = take(&end, field_clock, size, sizeof(hd_field_state));
  layout.battered = take(&end, map, board->barrier_count, sizeof(int32_t));
  layout.occupants = take(&end, map, board->cell_count, sizeof(int32_t));
  end += map ? -end % sizeof(uint64_t) : 0;
  layout.foe_cells = take(&end, map, plan->side_count + 1, field->words * sizeof(uint64_t));
  layout.side_changes = take(&end, map, plan->side_count, sizeof(uint32_t));
  layout.stamps = take(&end, map, field->distance_map_count, sizeof(hd_stamp));
  layout.count_tree = take(&end, plan->features & HD_WITH_COUNT_TREE, size + 1, sizeof(int32_t));
  layout.copied = end;
  layout.spare =
      take(&end, true, plan->triggers ? size * (HD_DEEPEST_RULE + 1) : size, sizeof(int32_t));
  layout.buckets = take(&end, true, buckets, sizeof(int32_t));
  layout.places = take(&end, true, plan->side_count, sizeof(hd_turn));
  layout.near = take(&end, field_clock, size, sizeof(int32_t));
  layout.friends = take(&end, field_clock, size, sizeof(int32_t));
  layout.front_counts = take(
      &end, field_clock, (2 * plan->side_count + 1) * (board->front_count + 1), sizeof(int32_t));
  layout.path = take(&end, map, board->cell_count, sizeof(int32_t));
  layout.distance_maps = take(&end, map, field->distance_map_count, field->distance_map_size);
  layout.size = end;
  return layout;
}

static hd_phase first_phase(hd_plan *plan, bool rolls) {
  int32_t best = INT32_MIN, worst = INT32_MAX;
  for (const hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    if (kind->creature->count && kind->creature->initiative > best)
      best = kind->creature->initiative;
    if (kind->creature->count && kind->creature->initiative < worst)
      worst = kind->creature->initiative;
  }
  bool slows = plan->surprise_slows && plan->features & HD_WITH_SURPRISE;
  if (plan->initiative == HD_INDIVIDUAL && best == worst && !rolls && !slows)
    return HD_BREAKING_TIES;
  if (plan->initiative == HD_INDIVIDUAL && best >= worst) {
    plan->best_initiative = best + plan->initiative_die;
    plan->score_count = best - worst + plan->initiative_die;
    return slows ? HD_ROLLING_SURPRISE : HD_ROLLING_INITIATIVE;
  }
  if (plan->features & HD_WITH_ROLLED_HP) return HD_ROLLING_HIT_POINTS;
  return plan->features & HD_WITH_SURPRISE ? HD_ROLLING_SURPRISE : HD_BETWEEN_ROUNDS;
}

static void add_combatants(fight *f, int32_t kind) {
  const hd_creature *creature = f->plan->kinds[kind].creature;
  int32_t hp = creature->prior ? 0 : (int32_t)creature->hp.dist->values[0], ac_index = 0;
  while (creature->count && f->plan->armour_classes[ac_index].ac != creature->ac) ac_index++;
  for (int32_t i = 0; i < creature->count; i++)
    f->combatants[creature->first_member + i] =
        (hd_combatant){hd_starting_points(creature, hp),
                       hp,
                       creature->prior ? creature->prior->max : 0,
                       creature->summoned ? HD_ABSENT : HD_STANDING,
                       HD_NOBODY,
                       .kind = kind,
                       .ac_index = ac_index};
  hd_wound_state wounds = {.patient = HD_NOBODY,
                           .units = hd_most_units(creature, &f->plan->encounter->rules)};
  for (int32_t i = 0; with(f, HD_WITH_WOUND_STATE) && i < creature->count; i++)
    f->wounds[creature->first_member + i] = wounds;
}

static void add_ability_state(fight *f, int32_t who) {
  const hd_abilities *abilities = &kind_of(f, who)->creature->abilities;
  int32_t *spent = spent_by(f, who);
  ability_state_of(f, who)->temp_hp = abilities->temp_hp;
  for (int32_t i = 0; i < abilities->action_count; i++) spent[i] = abilities->actions[i].spent;
  for (int32_t i = 0; i < abilities->pool_count; i++)
    spent[abilities->action_count + i] = abilities->pools[i].spent;
  for (int32_t i = 0; i < abilities->affected.count; i++)
    add_effect(f, who, abilities->affected.effects[i], HD_NOBODY);
}

static void add_field_state(fight *f, int32_t who) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_movement *movement = &kind->creature->movement;
  int32_t place = kind->side ? f->plan->encounter->ground.distance + movement->at : -movement->at;
  bool closes = with(f, HD_WITH_FIELD) && kind->weapons.closes;
  f->field_state[who] = (hd_field_state){
      on_a_map(f) ? movement->cells[who - kind->creature->first_member] : place,
      movement->fly && !kind->creature->summoned ? kind->safe_height : 0,
      movement->reserve ? HD_IN_RESERVE : HD_STEADY,
      /* Nobody is idle before it has had a turn. */
      HD_IS_BUSY | (closes ? HD_HAND_TO_HAND : 0),
      .destination = movement->reserve ? HD_NO_DESTINATION : movement->front, .contact = HD_NOBODY};
  /* Live play places its creatures itself. */
  if (on_a_map(f) && f->field_state[who].place == HD_NO_CELL) f->field_state[who].place = 0;
}

/* As listed, but for a side that the study moves to the front or the back. */
static void list_order(fight *f, hd_plan_options options) {
  int32_t count = 0;
  for (int place = 1; place >= -1; place--)
    for (int32_t who = 0; who < f->plan->size; who++)
      if ((kind_of(f, who)->side == options.side ? options.lead : 0) == place)
        f->order[count++].who = who;
}

/* On a field, of the weapons that it would rather use. */
static bool has_a_slow_weapon(const hd_plan *plan, const hd_creature_kind *kind) {
  bool melee = kind->weapons.closes || !kind->weapons.missile;
  for (int32_t i = 0; i < kind->routine_count; i++) {
    const hd_attack *attack = kind->routine[i].attack;
    if (attack->slow && (!(plan->features & HD_WITH_FIELD) ||
                         (melee ? attack->ranges.melee : attack->ranges.missile)))
      return true;
  }
  return false;
}

/* A spell with a casting time is begun in its caster's turn, and is at risk from then on. */
static bool is_declared(const hd_plan *plan, const hd_compiled_action *compiled) {
  return plan->rules[HD_RULE_SPOILED_SPELLS].number && !plan->rules[HD_RULE_CASTING_TIME].number &&
         compiled->action->spell_level != HD_NO_SPELL && compiled->takes == HD_AS_ACTION &&
         !compiled->action->instant;
}

/* Who acts first or last, and who must declare spells. */
static void plan_rounds(hd_plan *plan) {
  for (hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    if (!kind->creature->count) continue;
    for (int32_t i = 0; i < kind->action_count; i++)
      kind->declares_spells |= kind->actions[i].is_declared = is_declared(plan, &kind->actions[i]);
    plan->declares_spells |= kind->declares_spells;
    if (plan->features & HD_WITH_SEGMENTS) continue;
    kind->has_a_slow_weapon = has_a_slow_weapon(plan, kind);
    plan->has_fixed_places |= kind->has_a_slow_weapon || kind->creature->abilities.acts;
  }
  /* So that the fastest samplers need not look. */
  if (plan->has_fixed_places) plan->features |= HD_WITH_ROUTINES;
}

bool hd_plan_start(hd_plan *plan, hd_plan_options options, hd_error *error) {
  const hd_encounter *encounter = plan->encounter;
  plan_rounds(plan);
  plan->phase_after_numbers = first_phase(plan, options.live || options.in_step);
  hd_phase first =
      plan->features & HD_WITH_ROLLED_NUMBERS ? HD_ROLLING_NUMBERS : plan->phase_after_numbers;
  plan->clock = (hd_clock){.phase = (int32_t)first, .turns = plan->size};
  plan->layout = lay_out(plan);
  plan->start = hd_arena_take(&plan->arena, plan->layout.size, 1, error);
  if (!plan->start) return false;
  fight f = fight_in(plan, plan->start, NULL);
  for (int32_t kind = 0; kind < plan->kind_count; kind++) add_combatants(&f, kind);
  for (int32_t side = 0; side < plan->side_count; side++)
    f.side_states[side] =
        (hd_side_state){.first = encounter->creatures[encounter->sides[side].first].first_member,
                        .size = encounter->sides[side].size};
  for (int32_t who = 0; with(&f, HD_WITH_ABILITIES) && who < plan->size; who++)
    add_ability_state(&f, who);
  for (int32_t who = 0; with(&f, HD_WITH_FIELD_CLOCK) && who < plan->size; who++)
    add_field_state(&f, who);
  list_order(&f, options);
  rebuild_indexes(&f);
  plan->clock = f.at;
  return true;
}
