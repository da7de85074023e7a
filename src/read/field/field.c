/* Whether a fight has a line, a map or neither; and its units and fronts. */
#include "read/field/field.h"

#include "base/limits.h"
#include "base/words.h"
#include "read/effects/vocabulary.h"
#include "read/resolve.h"
#include "read/schema/members.h"

#include <string.h>

/* Members share what any one of them says of the unit's front, and of being in reserve. */
static bool join_unit(hd_reader *r, int32_t first, int32_t entry) {
  hd_creature *creatures = r->encounter->creatures;
  hd_movement *head = &creatures[first].movement, *movement = &creatures[entry].movement;
  movement->unit = head->unit;
  movement->next_in_unit = head->next_in_unit;
  head->next_in_unit = entry;
  head->reserve |= movement->reserve;
  if (!head->front_name.text) head->front_name = movement->front_name;
  return !movement->front_name.text ||
         hd_same_name(r, head->front_name.text, movement->front_name.text) ||
         HD_FAIL(r->error, creatures[entry].at, "the unit %.60s is at the front %.60s already",
                 movement->unit_name.text, head->front_name.text);
}

static bool resolve_units(hd_reader *r) {
  hd_encounter *encounter = r->encounter;
  int32_t *units = HD_NEW(r->arena, int32_t, encounter->creature_count, r->error);
  hd_map names = {.arena = &r->scratch};
  encounter->ground.units = units;
  for (int32_t i = 0; units && i < encounter->creature_count; i++) {
    hd_creature *c = &encounter->creatures[i];
    if (!c->movement.unit_name.text) continue;
    const char *key = hd_folded(&r->scratch, c->movement.unit_name.text, r->error);
    key = key ? hd_arena_printf(&r->scratch, r->error, "%d %s", c->side, key) : NULL;
    hd_entry *entry = key ? hd_map_entry(&names, key, strlen(key), r->error) : NULL;
    if (!entry || (entry->index && !join_unit(r, (int32_t)entry->index - 1, i))) return false;
    if (entry->index) continue;
    entry->index = (size_t)i + 1;
    units[c->movement.unit = encounter->ground.unit_count++] = i;
  }
  for (int32_t i = 0; units && i < encounter->creature_count; i++) {
    hd_movement *movement = &encounter->creatures[i].movement;
    if (movement->unit == HD_NO_UNIT) continue;
    movement->reserve = encounter->creatures[units[movement->unit]].movement.reserve;
    movement->front_name = encounter->creatures[units[movement->unit]].movement.front_name;
  }
  return units != NULL;
}

static bool resolve_front(hd_reader *r, hd_creature *creature) {
  const hd_board *board = &r->encounter->ground.board;
  hd_guess guess = {.typed = creature->movement.front_name.text};
  if (!guess.typed || r->encounter->ground.kind != HD_ON_A_MAP) return true;
  for (int32_t i = 0; i < board->front_count; i++) {
    if (hd_same_name(r, guess.typed, board->fronts[i].text)) creature->movement.front = i;
    hd_guess_offer(&guess, board->fronts[i].text, board->fronts[i].text);
  }
  return creature->movement.front != HD_NO_FRONT || r->at_the_table ||
         HD_FAIL(r->error, creature->at, "the map has no front '%.60s'; %s%.60s%s", guess.typed,
                 guess.best ? "the nearest is '" : "mark it in the legend, as in N: {front: ",
                 guess.best ? guess.best : guess.typed, guess.best ? "'" : "}");
}

static bool needs_a_line(const hd_encounter *encounter) {
  bool needs = encounter->ground.distance_given;
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    const hd_field *field = &hd_rule_fields.fields[rule];
    needs |= field->group == HD_GROUP_MASS && field->type == HD_FLAG &&
             hd_rule_number(&encounter->rules, rule);
  }
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_movement *movement = &encounter->creatures[i].movement;
    needs |= movement->at || movement->frontage || movement->reserve || movement->leader ||
             movement->unit != HD_NO_UNIT;
  }
  return needs;
}

static bool resolve_line(hd_reader *r, const hd_draft *draft) {
  hd_encounter *encounter = r->encounter;
  hd_ground *ground = &encounter->ground;
  const hd_value *distance = hd_record_any(&draft->own, HD_TOP_DISTANCE);
  hd_place at = distance ? distance->at : encounter->sides_at;
  ground->distance_given = distance != NULL;
  if (!hd_record_number(r, &draft->own, HD_TOP_DISTANCE, 0, &ground->distance)) return false;
  if (!needs_a_line(encounter)) return true;
  ground->kind = HD_ON_A_LINE;
  if (encounter->size > HD_MAX_ON_A_LINE)
    return HD_FAIL_LIMIT(r->error, at, "too many creatures for a line: the limit is %s; draw a map",
                         hd_grouped(HD_MAX_ON_A_LINE).text);
  if (!distance)
    return hd_note_add(r, HD_ASSUMPTION, at, "No distance is given",
                       "the sides' fronts start in reach of each other, on a line");
  return encounter->side_count < 3 || !ground->distance ||
         hd_note_add(r, HD_ASSUMPTION, at, "A line has two ends, and all the others start facing",
                     "%s", encounter->sides->name.text);
}

static bool resolve_board(hd_reader *r, const hd_draft *draft, const hd_node *drawing) {
  hd_legend legend;
  r->encounter->ground.kind = HD_ON_A_MAP;
  return hd_legend_open(&legend, r, draft) && hd_board_read(&legend, drawing) &&
         hd_legend_close(&legend) && hd_place_creatures(&legend);
}

bool hd_resolve_ground(hd_reader *r, const hd_draft *draft) {
  const hd_value *map = hd_record_get(&draft->own, HD_TOP_MAP);
  if (!hd_read_members(r, &(hd_members){&draft->own, &r->encounter->ground}, HD_GROUP_GROUND) ||
      !resolve_units(r) || !(map ? resolve_board(r, draft, map->nested) : resolve_line(r, draft)))
    return false;
  for (int32_t i = 0; i < r->encounter->creature_count; i++)
    if (!resolve_front(r, &r->encounter->creatures[i])) return false;
  return hd_choose_weapons(r) && hd_note_ground(r, draft);
}
