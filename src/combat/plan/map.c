/* A map made ready for searching: where each width of body can step, and what belongs to a front.
 */
#include "combat/plan/plan.h"

#include <stdlib.h>

enum { HAZARD_WEIGHT = 8, TALLEST_FLOWN_OVER = 50 };

/* Up to 19 creatures, every move is planned on the map as it then stands. */
enum { STALENESS_SCALE = 400, GREAT_BATTLE = 100, GREAT_BATTLE_ROUNDS = 4 };

static hd_gait gait_of(int32_t footprint) {
  return (hd_gait)((footprint - hd_width_of(footprint)) / HD_LARGEST_BODY);
}

/* A flier goes over whatever is low and leaves it room under the roof. */
static hd_cell_entry step_in_the_air(const hd_plan *plan, int32_t cell, int32_t width) {
  const hd_board *board = plan->field.board;
  int32_t ceiling = plan->encounter->ground.ceiling;
  hd_cell_entry step = {1, 1};
  for (int32_t i = 0; i < width * width; i++) {
    int32_t under = cell + i / width * board->stride + i % width;
    if (under >= board->cell_count || !board->cells[under]) return (hd_cell_entry){0};
    const hd_terrain *terrain = hd_terrain_at(board, under);
    bool clears = !terrain->tall ||
                  (terrain->tall <= TALLEST_FLOWN_OVER && (!ceiling || terrain->tall < ceiling));
    if (!clears && !terrain->passable) return (hd_cell_entry){0};
    if (!clears && terrain->hp) step.over |= HD_OVER_A_BARRIER;
  }
  return step;
}

static hd_cell_entry step_on(const hd_plan *plan, int32_t cell, int32_t footprint) {
  const hd_board *board = plan->field.board;
  int32_t width = hd_width_of(footprint);
  const hd_terrain *own = hd_terrain_at(board, cell);
  if (footprint == HD_BY_AIR) {
    bool open = board->cells[cell] && (own->passable || !own->tall);
    return (hd_cell_entry){open, open};
  }
  hd_cell_entry step = {0};
  if (gait_of(footprint) == HD_FLYING) return step_in_the_air(plan, cell, width);
  if (!hd_has_room(board, cell, width)) return step;
  if (gait_of(footprint) == HD_BURROWING) return (hd_cell_entry){1, 1};
  for (int32_t i = 0; i < width * width; i++) {
    const hd_terrain *under = hd_terrain_at(board, cell + i / width * board->stride + i % width);
    if (under->cost > step.cost) step.cost = (uint8_t)under->cost;
    if (under->hp) step.over |= HD_OVER_A_BARRIER;
    if (under->hazard) step.over |= HD_OVER_A_HAZARD;
  }
  step.weight = (uint8_t)(step.cost + (step.over & HD_OVER_A_HAZARD ? HAZARD_WEIGHT : 0));
  return step;
}

static bool is_clear(hd_cell_entry step) { return step.cost && !(step.over & HD_OVER_A_BARRIER); }

/* Nobody cuts a corner, and no walker climbs a cliff. */
static bool can_step(const hd_plan *plan, const hd_cell_entry *steps, int32_t cell, int direction,
                     int32_t footprint) {
  const hd_board *board = plan->field.board;
  int32_t offset = plan->field.offsets[direction], to = cell + offset;
  if (!steps[to].cost) return false;
  int32_t row = offset > 1 ? board->stride : -board->stride;
  if (!board->hex && direction >= 4 && !(is_clear(steps[cell + row]) && is_clear(steps[to - row])))
    return false;
  return footprint == HD_BY_AIR || gait_of(footprint) != HD_WALKING ||
         abs(hd_terrain_at(board, to)->height - hd_terrain_at(board, cell)->height) <=
             plan->rules[HD_RULE_CLIMB].number;
}

static bool plan_footprint(hd_plan *plan, int32_t footprint, hd_error *error) {
  hd_field_plan *field = &plan->field;
  int32_t count = field->board->cell_count;
  if (field->steps_for[footprint]) return true;
  hd_cell_entry *steps = HD_NEW(&plan->arena, hd_cell_entry, count, error);
  field->steps_for[footprint] = steps;
  for (int32_t cell = 0; steps && cell < count; cell++)
    steps[cell] = step_on(plan, cell, footprint);
  for (int32_t cell = 0; steps && cell < count; cell++)
    for (int i = 0; steps[cell].cost && i < field->directions; i++)
      if (can_step(plan, steps, cell, i, footprint)) steps[cell].exits |= (uint8_t)(1 << i);
  return steps != NULL;
}

/* Each cell within `front_depth` of a front's marker on the map belongs to the nearest front. */
static bool plan_fronts(hd_plan *plan, hd_error *error) {
  hd_field_plan *field = &plan->field;
  const hd_board *board = field->board;
  int8_t *front_of = HD_NEW(&plan->arena, int8_t, board->cell_count, error);
  int32_t *queue = HD_NEW(&plan->arena, int32_t, board->cell_count, error), count = 0, next = 0;
  field->front_of = front_of;
  if (!front_of || !queue) return false;
  for (int32_t cell = 0; cell < board->cell_count; cell++) {
    front_of[cell] = (int8_t)hd_terrain_at(board, cell)->front;
    if (front_of[cell] != HD_NO_FRONT) queue[count++] = cell;
  }
  for (int64_t depth = plan->rules[HD_RULE_FRONT_DEPTH].number / field->touch;
       depth && next < count; depth--)
    for (int32_t end = count; next < end; next++)
      for (int i = 0; i < field->directions; i++) {
        int32_t to = queue[next] + field->offsets[i];
        if (!board->cells[to] || front_of[to] != HD_NO_FRONT) continue;
        front_of[to] = front_of[queue[next]];
        queue[count++] = to;
      }
  return true;
}

static bool plan_cells(hd_plan *plan, hd_error *error) {
  hd_field_plan *field = &plan->field;
  const hd_board *board = field->board;
  hd_xy *xy = HD_NEW(&plan->arena, hd_xy, board->cell_count, error);
  int32_t *barrier_of = HD_NEW(&plan->arena, int32_t, board->cell_count, error);
  field->xy = xy;
  field->barrier_of = barrier_of;
  if (!xy || !barrier_of) return false;
  for (int32_t cell = 0, barriers = 0; cell < board->cell_count; cell++) {
    const hd_terrain *terrain = hd_terrain_at(board, cell);
    xy[cell] = (hd_xy){(int16_t)(cell % board->stride), (int16_t)(cell / board->stride)};
    barrier_of[cell] = terrain->hp ? barriers++ : -1;
    field->has_heights |= terrain->height != 0;
    field->has_screens |= terrain->height || terrain->tall;
  }
  return true;
}

static bool check_room(const hd_plan *plan, double numbers, hd_error *error) {
  return numbers <= HD_MAX_CELLS ||
         HD_FAIL_LIMIT(error, plan->encounter->sides_at,
                       "so large a map, with so many sides, sizes and fronts, is past the limit "
                       "of memory");
}

/* A distance map for each side and footprint to its foes, and on foot to each front. */
static bool plan_distance_maps(hd_plan *plan, hd_error *error) {
  hd_field_plan *field = &plan->field;
  int32_t goals = 1 + field->board->front_count, cells = field->board->cell_count;
  field->distance_map_of = HD_NEW(&plan->arena, int32_t, plan->side_count * HD_FOOTPRINTS, error);
  if (!field->distance_map_of || !plan_footprint(plan, HD_BY_AIR, error)) return false;
  for (int32_t side = 0; side < plan->side_count; side++)
    field->distance_map_of[side * HD_FOOTPRINTS + HD_BY_AIR] = field->distance_map_count++;
  for (hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    int32_t *first = &field->distance_map_of[kind->side * HD_FOOTPRINTS + kind->footprint];
    if (!plan_footprint(plan, kind->width, error) || !plan_footprint(plan, kind->footprint, error))
      return false;
    kind->steps = field->steps_for[kind->footprint];
    if (*first) continue;
    *first = field->distance_map_count;
    field->distance_map_count += goals;
  }
  field->distance_map_count++;
  field->distance_map_size =
      (sizeof(hd_search) + (size_t)cells * (sizeof(hd_distance) + sizeof(int32_t) + 1) + 7) / 8 * 8;
  return check_room(
      plan, field->distance_map_count * (double)field->distance_map_size / sizeof(int32_t), error);
}

bool hd_plan_board(hd_plan *plan, hd_error *error) {
  hd_field_plan *field = &plan->field;
  const hd_board *board = field->board;
  int32_t row = board->stride;
  const int32_t offsets[] = {1, -1, row, -row, row - 1, 1 - row, row + 1, -row - 1};
  field->directions = board->hex ? 6 : 8;
  for (int i = 0; i < field->directions; i++) field->offsets[i] = offsets[i];
  field->high = board->cell_count - 1;
  field->stale_after = 1 + (int32_t)((int64_t)plan->size * plan->size / STALENESS_SCALE);
  field->stale_rounds = plan->size < GREAT_BATTLE ? 1 : GREAT_BATTLE_ROUNDS;
  field->words = (size_t)board->cell_count / 64 + 2;
  return plan_cells(plan, error) && plan_fronts(plan, error) && plan_distance_maps(plan, error);
}
