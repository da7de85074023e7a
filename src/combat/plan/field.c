/* What creatures can do on a field, who leads whom, and the segments in which their weapons are
 * due. */
#include "combat/field/ground.h"

static int32_t rule_of(const hd_plan *plan, hd_rule rule) {
  return (int32_t)plan->rules[rule].number;
}

static hd_weapons weapons_of(const hd_creature_kind *kind) {
  hd_weapons weapons = {.least_reach = INT32_MAX, .least_range = INT32_MAX};
  for (int32_t i = 0; i < kind->routine_count; i++) {
    weapons.melee_only |= !kind->routine[i].attack->ranges.missile;
    weapons.missile_only |= !kind->routine[i].attack->ranges.melee;
  }
  for (int32_t i = kind->routine_count; i--;) {
    const hd_ranges *ranges = &kind->routine[i].attack->ranges;
    weapons.closes = ranges->melee;
    if (hd_is_usable_as(&weapons, ranges, true)) {
      weapons.melee = true;
      weapons.first_melee = i;
      weapons.least_reach = smaller(weapons.least_reach, ranges->reach);
      weapons.most_reach = greater(weapons.most_reach, ranges->reach);
    }
    if (hd_is_usable_as(&weapons, ranges, false)) {
      weapons.missile = true;
      weapons.least_range = smaller(weapons.least_range, ranges->range);
      weapons.most_range = greater(weapons.most_range, ranges->far);
    }
  }
  hd_moves moves = kind->creature->movement.moves;
  weapons.swaps = weapons.melee && weapons.missile && (weapons.melee_only || weapons.missile_only);
  if (moves == HD_CHARGES) weapons.closes = weapons.melee;
  if (moves == HD_SKIRMISHES || moves == HD_KEEPS_TO_COVER) weapons.closes = !weapons.missile;
  return weapons;
}

/* Turns each side's own figure into the greatest of the others', and at least `floor`. */
static void greatest_of_foes(const hd_plan *plan, int32_t *figures, int32_t floor) {
  int32_t greatest = 0, second = 0, whose = HD_NOBODY;
  for (int32_t side = 0; side < plan->side_count; side++) {
    second = greater(second, smaller(greatest, figures[side]));
    if (figures[side] > greatest) whose = side;
    greatest = greater(greatest, figures[side]);
  }
  for (int32_t side = 0; side < plan->side_count; side++)
    figures[side] = greater(side == whose ? second : greatest, floor);
}

static void find_dangers(hd_plan *plan) {
  hd_field_plan *field = &plan->field;
  for (const hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    int32_t run = 2 * hd_top_speed(&kind->creature->movement) + kind->weapons.most_reach;
    field->pursuit[kind->side] = greater(field->pursuit[kind->side], run);
    field->danger[kind->side] =
        greater(field->danger[kind->side], greater(run, kind->weapons.most_range));
  }
  greatest_of_foes(plan, field->danger, rule_of(plan, HD_RULE_SAFE_DISTANCE));
  greatest_of_foes(plan, field->pursuit, rule_of(plan, HD_RULE_SAFE_DISTANCE));
}

static int32_t *empty_lists(hd_plan *plan, int32_t count, hd_error *error) {
  int32_t *heads = HD_NEW(&plan->arena, int32_t, count, error);
  for (int32_t i = 0; heads && i < count; i++) heads[i] = HD_NOBODY;
  return heads;
}

static void survey_kind(hd_plan *plan, hd_creature_kind *kind) {
  hd_field_plan *field = &plan->field;
  const hd_creature *creature = kind->creature;
  const hd_movement *movement = &creature->movement;
  kind->width = field->board ? hd_body_width(movement->size) : 1;
  kind->footprint = hd_footprint_of(kind->width, movement->fly      ? HD_FLYING
                                                 : movement->burrow ? HD_BURROWING
                                                 : movement->climb  ? HD_CLIMBING
                                                                    : HD_WALKING);
  kind->weapons = weapons_of(kind);
  field->longest_reach = greater(field->longest_reach, kind->weapons.most_reach);
  field->has_frontage |= movement->frontage > 0;
  field->has_reserves |= movement->reserve;
  field->has_leaders |= movement->leader;
  if (!field->board && kind->side) field->high = greater(field->high, movement->at);
  if (!field->board && !kind->side) field->low = smaller(field->low, -movement->at);
  int32_t *head = movement->unit == HD_NO_UNIT ? &field->commanders[kind->side]
                                               : &field->unit_leaders[movement->unit];
  for (int32_t i = creature->count; movement->leader && i--;) {
    field->next_leader[creature->first_member + i] = *head;
    *head = creature->first_member + i;
  }
}

static int64_t common_factor(int64_t a, int64_t b) {
  return b ? common_factor(b, a % b) : a > 1 ? a : 1;
}

static void add_period(hd_plan *plan, const hd_attack *attack, int64_t longest) {
  hd_field_plan *field = &plan->field;
  int32_t segments = rule_of(plan, HD_RULE_ROUND_SEGMENTS);
  int32_t period = segments + (attack ? attack->weapon_speed : 0);
  for (int32_t i = 0; i < field->period_count; i++)
    if (field->periods[i] == period) return;
  field->periods[field->period_count++] = period;
  int64_t rounds = period / common_factor(period, segments);
  int64_t cycle = field->cycle / common_factor(field->cycle, rounds) * rounds;
  field->cycle = (int32_t)(cycle < longest && field->cycle < longest ? cycle : longest);
}

/* The pattern of due weapons repeats after `cycle` rounds, or else never within the fight. */
static bool plan_segments(hd_plan *plan, hd_plan_options options, hd_error *error) {
  int64_t longest = options.live || options.resumes ? 1 << 24 : plan->max_rounds;
  int64_t speeds = hd_attack_fields.fields[HD_ATTACK_WEAPON_SPEED].high + 1;
  plan->field.cycle = 1;
  plan->field.periods = HD_NEW(&plan->arena, int32_t, speeds, error);
  if (!plan->field.periods) return false;
  for (const hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    for (int32_t i = 0; i < kind->routine_count; i++)
      add_period(plan, kind->routine[i].attack, longest);
    if (!kind->routine_count && kind->action_count)
      add_period(plan, kind->actions->as_attack.attack, longest);
  }
  return true;
}

bool hd_plan_field(hd_plan *plan, hd_plan_options options, hd_error *error) {
  const hd_ground *ground = &plan->encounter->ground;
  hd_field_plan *field = &plan->field;
  if (plan->features & HD_WITH_SEGMENTS && !plan_segments(plan, options, error)) return false;
  if (!(plan->features & HD_WITH_FIELD)) return true;
  field->board = ground->kind == HD_ON_A_MAP ? &ground->board : NULL;
  field->touch = rule_of(plan, field->board ? HD_RULE_CELL_FEET : HD_RULE_DEFAULT_RANGE);
  field->stale_after = 1;
  field->danger = HD_NEW(&plan->arena, int32_t, plan->side_count, error);
  field->pursuit = HD_NEW(&plan->arena, int32_t, plan->side_count, error);
  field->unit_leaders = empty_lists(plan, ground->unit_count, error);
  field->commanders = empty_lists(plan, plan->side_count, error);
  field->next_leader = empty_lists(plan, plan->size, error);
  if (!field->danger || !field->pursuit || !field->unit_leaders || !field->commanders ||
      !field->next_leader)
    return false;
  for (int32_t i = plan->kind_count; i--;) survey_kind(plan, &plan->kinds[i]);
  find_dangers(plan);
  hd_plan_flight(plan);
  plan->fallen_can_rise |= rule_of(plan, HD_RULE_EVACUATION) != 0;
  for (int32_t i = 0; i < plan->kind_count; i++)
    plan->reads_shares |= plan->kinds[i].creature->movement.fall_back_at > 0;
  if (field->board) return hd_plan_board(plan, error);
  field->low -= rule_of(plan, HD_RULE_ROOM);
  field->high += ground->distance + rule_of(plan, HD_RULE_ROOM);
  return true;
}
