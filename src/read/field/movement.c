/* How far a creature moves, how far its attacks go, and how often they come. */
#include "read/field/field.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/creature/people.h"
#include "read/resolve.h"
#include "read/schema/members.h"

#include <string.h>

enum { LONGEST_REACH = 10 }; /* of a `range` that is taken for melee */

static int32_t rule_of(const hd_reader *r, hd_rule rule) {
  return hd_rule_number(&r->encounter->rules, rule);
}

/* "fly 60 ft. (hover), swim 30 ft.", after a speed. */
static bool read_other_speeds(hd_reader *r, const char *rest, hd_creature *creature) {
  hd_movement *movement = &creature->movement;
  for (size_t length = 0; rest && *(rest = hd_skip_space(rest));
       rest += length + (rest[length] == ',')) {
    const char *part = hd_trimmed(&r->scratch, rest, length = strcspn(rest, ","), r->error),
               *at = part;
    if (!part) return false;
    int32_t *speed = hd_take_word(&at, "fly ")      ? &movement->fly
                     : hd_take_word(&at, "climb ")  ? &movement->climb
                     : hd_take_word(&at, "burrow ") ? &movement->burrow
                                                    : NULL;
    int64_t feet = 0;
    if (speed && hd_take_whole(&at, &feet) && feet >= 0 && feet <= HD_FARTHEST) {
      *speed = (int32_t)feet;
      movement->hover |= strstr(at, "hover") != NULL;
    } else if (*part && !((part = hd_arena_printf(&r->scratch, r->error, "speed %s", part)) &&
                          hd_add_unmodelled(r, creature, part))) {
      return false;
    }
  }
  return true;
}

bool hd_resolve_movement(hd_reader *r, const hd_record *side, const hd_record *own,
                         hd_creature *creature) {
  const hd_value *cells = hd_record_get(own, HD_CREATURE_CELL);
  creature->movement = (hd_movement){.cells_named = cells ? (int32_t)cells->item_count : 0,
                                     .unit = HD_NO_UNIT,
                                     .front = HD_NO_FRONT,
                                     .next_in_unit = HD_NO_UNIT};
  const hd_value *speed = hd_record_get(own, HD_CREATURE_SPEED);
  return read_other_speeds(r, speed ? speed->remark : NULL, creature) &&
         hd_read_members(r, &(hd_members){own, creature, creature, side},
                         HD_GROUP_MOVEMENT | HD_GROUP_MASS);
}

bool hd_resolve_ranges(hd_reader *r, const hd_record *own, const hd_value *range,
                       const hd_value *reach, hd_ranges *ranges) {
  int32_t usual = rule_of(r, HD_RULE_DEFAULT_RANGE);
  bool has_reach = reach || hd_record_shift(own, HD_ATTACK_REACH),
       has_range = range || hd_record_shift(own, HD_ATTACK_RANGE);
  if (!hd_record_number(r, own, HD_ATTACK_RANGE, range ? (int32_t)range->number : usual,
                        &ranges->range) ||
      !hd_record_number(r, own, HD_ATTACK_REACH, reach ? (int32_t)reach->number : usual,
                        &ranges->reach))
    return false;
  ranges->given = has_reach || has_range;
  ranges->close = range ? (int32_t)range->close : 0;
  ranges->far = range && range->far > ranges->range ? (int32_t)range->far : ranges->range;
  ranges->missile = has_range && ranges->far > (has_reach ? ranges->reach : LONGEST_REACH);
  ranges->melee = has_reach || !ranges->missile;
  if (!has_reach && ranges->melee) ranges->reach = ranges->far;
  if (!ranges->missile) ranges->range = ranges->far = ranges->reach;
  return true;
}

bool hd_resolve_weapon_speed(hd_reader *r, const hd_record *own, const hd_value *speed,
                             const hd_creature *creature, hd_attack *attack) {
  bool counts = rule_of(r, HD_RULE_INITIATIVE) == HD_SEGMENTS;
  int32_t usual = speed ? (int32_t)speed->number : 0;
  if (speed && !counts && hd_is_user_written(r, speed->at) &&
      !hd_note_add(r, HD_ASSUMPTION, speed->at,
                   "weapon_speed counts only under initiative: segments, so it is unused", "%s",
                   creature->name.text))
    return false;
  if (!speed && counts) {
    if (!r->weapons && !(r->weapons = hd_data_read(&r->scratch, "weapons", r->error))) return false;
    int found = hd_people_find(r->weapons, attack->name.text);
    if (found >= 0) usual = hd_data_whole(hd_data_at(r->weapons->items[found + 1], "speed"));
    if (own->table == &hd_attack_fields &&
        !hd_note_add(r, HD_ASSUMPTION, own->at, "No weapon_speed is given, so it is taken to be",
                     "%d for %s's %s", usual, creature->name.text, attack->name.text))
      return false;
  }
  return hd_record_number(r, own, HD_ATTACK_WEAPON_SPEED, usual, &attack->weapon_speed);
}

/* Off a map, an area catches one of a few foes for so many feet of it. */
static int32_t targets_in(const hd_action *action) {
  static const int32_t feet[] = {
      [HD_RADIUS_AREA] = 5, [HD_CONE_AREA] = 10, [HD_LINE_AREA] = 30, [HD_WALL_AREA] = 20};
  return (action->area + feet[action->shape] - 1) / feet[action->shape];
}

bool hd_resolve_area(hd_reader *r, const hd_record *own, hd_action *action) {
  const hd_value *shape = hd_record_get(own, HD_ACTION_SHAPE);
  hd_ranges *ranges = &action->attack.ranges;
  if (shape && !hd_record_any(own, HD_ACTION_AREA))
    return HD_FAIL(r->error, shape->at, "a shape needs its size in feet, as in area: 30");
  if (action->area && action->aim != HD_AT_FOES)
    return HD_FAIL(r->error, hd_record_any(own, HD_ACTION_AREA)->at,
                   "an area is for what strikes foes; for allies, give range and targets");
  action->targets_by_area =
      action->area && !hd_record_any(own, HD_ACTION_TARGETS) && action->targets == 1;
  if (action->targets_by_area) action->targets = targets_in(action);
  if (shape && action->shape == HD_WALL_AREA && !ranges->given && action->takes != HD_AS_AN_AURA)
    return HD_FAIL(r->error, shape->at,
                   "a wall needs the range at which it is made, as in range: 120");
  bool from_itself = action->area && !hd_is_thrown(action);
  if (from_itself && ranges->given && ranges->far != action->area &&
      hd_record_any(own, HD_ATTACK_RANGE))
    return HD_FAIL(r->error, hd_record_any(own, HD_ATTACK_RANGE)->at,
                   "a cone or a line starts at whoever makes it, so its area is its range");
  bool anywhere =
      !ranges->given && (action->takes == HD_AS_LAIR || action->takes == HD_AT_THE_START);
  int32_t feet = anywhere && !action->area ? HD_FARTHEST : action->area;
  if (from_itself || anywhere) *ranges = (hd_ranges){.missile = true, .range = feet, .far = feet};
  return true;
}
