/* What a player does on a field. What the rules would not allow gets a warning, and only the
 * impossible is refused. */
#include "play/driver/live.h"

enum { ANY_FEET = INT32_MAX / 2 };

static hd_short_text name_of_place(const fight *f, int32_t place) {
  return hd_place_name(&f->plan->encounter->ground, place);
}

static bool is_blocked(fight *f, int32_t who, int32_t cell) {
  spot s = {cell, kind_of(f, who)->width};
  bool flies = on_a_map(f) && movement_of(f, who)->fly && kind_of(f, who)->steps[cell].cost &&
               barrier_in_its_way(f, who, cell) == HD_NO_CELL;
  /* A cell with no ground under it may be at the edge, so it is the last that is looked at. */
  for (int32_t i = 0; on_a_map(f) && i < s.width * s.width; i++) {
    int32_t under = cell_under(f, s, i), other = f->occupants[under];
    const hd_terrain *terrain = terrain_of(f, under);
    if (!field_of(f)->board->cells[under])
      return REFUSE(f, "%.60s is too large to stand at %s, by the edge of the map",
                    label_of(f, who), name_of_place(f, cell).text);
    if (!terrain->passable && !flies)
      return REFUSE(f, "nobody can stand in the %.60s at %s", terrain->name.label,
                    name_of_place(f, under).text);
    if (barrier_left(f, under) && !flies)
      return REFUSE(f,
                    "the %.60s at %s is in the way" HD_WORDING("; attack or damage breaks it",
                                                               ", and must be broken first"),
                    terrain->name.label, name_of_place(f, under).text);
    if (other != HD_NOBODY && other != who && is_standing(f, who))
      return REFUSE(f, "%s is taken by %.60s", name_of_place(f, under).text, label_of(f, other));
  }
  return false;
}

/* Unlike tactics, a player will not queue behind a friend. */
static route route_on_the_map(fight *f, int32_t who, int32_t other, int32_t place,
                              bool avoids_barriers) {
  distance_map w = own_distance_map(f, who);
  w.head->avoids_barriers = avoids_barriers;
  if (other == HD_NOBODY)
    add_goal(f, w, place, place, who);
  else
    add_goals_around(f, w, spot_of(f, other), who);
  w.head->late_count = 0;
  if (!leads_from(f, w, place_of(f, who), ANY_COST)) return staying(f, who);
  return route_along(f, who, w, (move_goal){AT_THE_GOAL}, ANY_FEET, false);
}

static route route_by_tactics(fight *f, int32_t who, int32_t other, int32_t place) {
  return other == HD_NOBODY ? route_to_place(f, who, place, ANY_FEET)
                            : route_to(f, who, other, adjacent_extent(f), ANY_FEET, ANY_COST);
}

/* False, with the reason, if there is none. `other` is whom it goes next to, or HD_NOBODY. */
static bool find_route(fight *f, int32_t who, int32_t other, int32_t place, route *r) {
  if (other == HD_NOBODY && is_blocked(f, who, place)) return false;
  *r = on_a_map(f) ? route_on_the_map(f, who, other, place, true)
                   : route_by_tactics(f, who, other, place);
  if (r->arrives) return true;
  int32_t barrier =
      on_a_map(f) ? route_on_the_map(f, who, other, place, false).barrier : HD_NO_CELL;
  if (barrier != HD_NO_CELL) return !is_blocked(f, who, barrier);
  if (other != HD_NOBODY)
    return !REFUSE(f, "%.60s has no way to a free cell next to %.60s", label_of(f, who),
                   label_of(f, other));
  return !REFUSE(
      f,
      "%.60s has no way to %s, for walls, cliffs or foes" HD_WORDING("; put=yes puts it there", ""),
      label_of(f, who), name_of_place(f, place).text);
}

static bool is_there(const fight *f, int32_t who, int32_t other, int32_t place) {
  bool there = other == HD_NOBODY ? place_of(f, who) == place
                                  : is_in_range(f, who, other, adjacent_extent(f));
  if (there)
    SAY(f, "%s is there already, at %s", label_of(f, who), name_of_place(f, place_of(f, who)).text);
  return there;
}

/* The free cell next to the other that is nearest to where it is. */
static int32_t cell_beside(fight *f, int32_t who, int32_t other) {
  int32_t best = HD_NO_CELL, from = place_of(f, who);
  for (int32_t cell = 0; cell < field_of(f)->board->cell_count; cell++)
    if (has_room_at(f, who, cell) &&
        reaches(f, (spot){cell, kind_of(f, who)->width}, spot_of(f, other), adjacent_extent(f)) &&
        (best == HD_NO_CELL || straight_distance(f, from, cell) < straight_distance(f, from, best)))
      best = cell;
  return best;
}

bool hd_live_find_place(fight *f, int32_t who, hd_operation operation, int32_t *place) {
  int32_t other = member_of(f, operation.target);
  *place = other == HD_NOBODY ? operation.place
           : on_a_map(f)      ? cell_beside(f, who, other)
                              : route_by_tactics(f, who, other, 0).end;
  if (on_a_map(f) && *place == HD_NO_CELL)
    return !REFUSE(f, "there is no free cell next to %.60s", label_of(f, other));
  return !is_blocked(f, who, *place);
}

void hd_live_teleport(fight *f, int32_t who, int32_t from, int32_t to, int32_t feet) {
  int32_t went =
      gap_on_the_ground(f, (spot){from, 1}, (spot){to, 1}) * (on_a_map(f) ? field_of(f)->touch : 1);
  if (went > feet)
    SAY(f, "By the rules that is too far: it is %d feet, and it goes %d", went, feet);
  put_at(f, who, to);
  note_activity(f);
  emit(f, (hd_event){HD_TELEPORTS, who, .number = went, .needed = to});
}

static void put_by_hand(fight *f, int32_t who, hd_operation operation) {
  int32_t place = 0;
  if (is_there(f, who, member_of(f, operation.target), operation.place) ||
      !hd_live_find_place(f, who, operation, &place))
    return;
  put_at(f, who, place);
  note_activity(f);
  SAY(f, "%s is put at %s", label_of(f, who), name_of_place(f, place).text);
}

/* Warns before a creature moves too far in its own turn. A dash takes the place of its action. */
static void judge_distance(fight *f, int32_t who, int32_t feet, bool careful) {
  hd_command *cmd = f->driver->cmd;
  bool acted = f->at.used & HD_USED_ACTION,
       dashed = acted && f->field_clock->done & HD_KEEPS_ITS_DISTANCE;
  int32_t walk = feet_to_close(f, who, acted ? 0 : rule(f, HD_RULE_ATTACK_POINTS));
  int32_t run = careful || (acted && !dashed) ? walk : feet_to_close(f, who, AT_A_RUN);
  if (f->field_clock->segment)
    HD_SAY(cmd, "By the rules all move as the round starts, and not between strikes");
  else if (feet > run)
    HD_SAY(cmd, "By the rules that is too far: it is %d feet, and %s can go %d more in this turn",
           feet, label_of(f, who), run);
  else if (feet > walk && !dashed)
    HD_SAY(cmd, "That is a dash, in place of attacking: it is %d feet, and %s has %d at a walk",
           feet, label_of(f, who), walk);
  bool breaks_off = careful && is_next_to_a_foe(f, who);
  if (breaks_off)
    HD_SAY(cmd,
           acted ? "By the rules %s has no time left to break off with care"
                 : "%s breaks off with care, in place of attacking",
           label_of(f, who));
  if (acted || f->field_clock->segment || (feet <= walk && !breaks_off)) return;
  f->at.used |= HD_USED_ACTION;
  f->field_clock->done |= HD_MOVED_FOR_ROUTINE | (breaks_off ? 0 : HD_KEEPS_ITS_DISTANCE);
}

/* The player has moved it, so it waits for no orders, and goes back to no post. */
static void drop_orders(fight *f, int32_t who) {
  hd_field_state *field_state = &f->field_state[who];
  if (field_state->mood == HD_IN_RESERVE) field_state->mood = HD_STEADY;
  field_state->destination = HD_NO_DESTINATION;
  field_state->post = 0;
  set_flag(f, who, HD_IS_CORNERED, false);
}

static void walk_by_hand(fight *f, int32_t who, hd_operation operation) {
  driver *d = f->driver;
  int32_t other = member_of(f, operation.target);
  route r;
  /* Its turn may open with blows that change the field, so the route is then found afresh. */
  if (is_there(f, who, other, operation.place) || !find_route(f, who, other, operation.place, &r) ||
      !hd_live_take_the_turn(f, who, "move") || !find_route(f, who, other, operation.place, &r))
    return;
  int32_t moved = f->field_clock->moved;
  if (who == d->current) judge_distance(f, who, r.feet, operation.careful);
  hd_live_note_mood(f, who);
  drop_orders(f, who);
  walk(f, who, r, operation.careful ? UNOPPOSED : EXPOSED,
       operation.careful ? HD_GIVES_WAY : HD_MOVES);
  if (who != d->current) f->field_clock->moved = moved;
}

static void fly_by_hand(fight *f, int32_t who, hd_operation operation) {
  if (operation.kind == HD_OPERATION_PUT || operation.height == f->field_state[who].height) {
    f->field_state[who].height = operation.height;
    SAY(f, "%s is at a height of %d feet", label_of(f, who), operation.height);
    return;
  }
  if (!hd_live_take_the_turn(f, who, "move")) return;
  int32_t moved = f->field_clock->moved, rise = operation.height - f->field_state[who].height;
  if (who == f->driver->current && rise > 0) judge_distance(f, who, rise, false);
  fly_to_height(f, who, operation.height);
  if (who != f->driver->current) f->field_clock->moved = moved;
}

static bool cannot_move(fight *f, int32_t who, hd_operation operation) {
  if (operation.height && !can_fly(f, who)) return REFUSE(f, "%.60s cannot fly", label_of(f, who));
  if (operation.height > kind_of(f, who)->most_height)
    return REFUSE(f, "%.60s has room to go no higher than %d feet", label_of(f, who),
                  kind_of(f, who)->most_height);
  return operation.kind != HD_OPERATION_PUT && !can_walk_on(f, who) &&
         REFUSE(f,
                "%.60s cannot move" HD_WORDING(
                    "; cure ends what holds it, and put=yes moves it all the same",
                    " until what holds it is ended"),
                label_of(f, who));
}

/* It takes its height first, since that decides whom it is next to. */
void hd_live_move(fight *f, int32_t who, hd_operation operation) {
  if (cannot_move(f, who, operation)) return;
  if (operation.has_height) fly_by_hand(f, who, operation);
  if (!operation.has_place) return;
  if (operation.kind == HD_OPERATION_PUT)
    put_by_hand(f, who, operation);
  else if (can_walk_on(f, who))
    walk_by_hand(f, who, operation);
}

void hd_live_note_mood(fight *f, int32_t who) {
  if (with(f, HD_WITH_FIELD) && is_standing(f, who) && !is_fit(f, who))
    SAY(f, "%s is %s, and by the rules would only get away from its foes", label_of(f, who),
        hd_mood_names[f->field_state[who].mood]);
}

/* Warns if it is out of range or sight, and returns whether it reaches. */
static bool note_gap(fight *f, int32_t who, spot there, const char *whom, const char *what,
                     extent e) {
  int32_t gap = gap_between(f, spot_of(f, who), there), feet = on_a_map(f) ? field_of(f)->touch : 1;
  if (gap > e.span)
    SAY(f, "By the rules %s is out of %s: it is %d feet off, and the %s goes %d", whom,
        e.melee ? "reach" : "range", gap * feet, what, e.span * feet);
  else if (!is_clear_between(f, spot_of(f, who), there, false))
    SAY(f, "By the rules %s is out of the sight of %s", whom, label_of(f, who));
  else if (!is_clear_between(f, spot_of(f, who), there, e.melee))
    SAY(f, "By the rules %s is too far up or down for the %s", whom, what);
  return reaches(f, spot_of(f, who), there, e);
}

bool hd_live_note_range(fight *f, int32_t who, int32_t other, const char *what, extent e) {
  if (!with(f, HD_WITH_FIELD) || other == who) return true;
  if (!is_carried_off(f, other))
    return note_gap(f, who, spot_of(f, other), label_of(f, other), what, e);
  SAY(f, "By the rules %s is out of reach, since it was carried off", label_of(f, other));
  return false;
}

static void ready_weapon(fight *f, int32_t who, bool melee) {
  bool goes_on = f->at.used & HD_USED_ROUTINE, spent = f->at.used & HD_USED_ACTION;
  if (who != f->driver->current || goes_on)
    set_flag(f, who, HD_HAND_TO_HAND, melee);
  else if (!wield(f, who, melee) || (spent && f->field_clock->moved))
    SAY(f, "By the rules %s has no time left to attack in this turn", label_of(f, who));
}

bool hd_live_would_close(fight *f, int32_t who, int32_t target, const hd_attack *named) {
  const hd_weapons *arms = &kind_of(f, who)->weapons;
  if (named ? !named->ranges.missile : !arms->missile) return true;
  return (named ? named->ranges.melee : arms->melee) &&
         is_in_range(f, who, target,
                     extent_of(f, named ? named->ranges.reach : arms->most_reach, true));
}

void hd_live_aim(fight *f, int32_t who, int32_t target, const hd_attack *attack, bool melee) {
  hd_live_note_mood(f, who);
  ready_weapon(f, who, melee);
  if (hd_live_note_range(f, who, target, attack->name.label, extent_of_attack(f, attack, melee)) &&
      melee && is_standing(f, target) && !can_get_at(f, who, target))
    SAY(f, "By the rules the frontage leaves %s no room to get at %s", label_of(f, who),
        label_of(f, target));
}

static void say_what_is_left(fight *f, int32_t cell) {
  if (barrier_left(f, cell))
    SAY(f, "  It has %d of %d hit points left", barrier_left(f, cell), terrain_of(f, cell)->hp);
}

void hd_live_batter(fight *f, int32_t who, hd_operation operation) {
  const hd_weapons *arms = &kind_of(f, who)->weapons;
  const char *name = terrain_of(f, operation.place)->name.label;
  bool melee = arms->melee || !arms->missile;
  if (!hd_live_take_the_turn(f, who, "attack")) return;
  int32_t feet = melee ? greater(arms->most_reach, field_of(f)->touch) : arms->most_range;
  note_gap(f, who, (spot){operation.place, 1}, name_of_place(f, operation.place).text, "attack",
           extent_of(f, feet, melee));
  ready_weapon(f, who, melee);
  if (who == f->driver->current) f->at.used |= HD_USED_ACTION;
  if (operation.amount >= 0) {
    break_down(f, who, operation.place, operation.amount);
    mark_busy(f, who);
  } else if (!batter(f, who, operation.place)) {
    REFUSE(f,
           terrain_of(f, operation.place)->owner == side_of(f, who)
               ? "%.60s will not break the %.60s of its own side" HD_WORDING(
                     ", unless you give damage=N", "")
               : "%.60s has no attack that would harm the %.60s" HD_WORDING(
                     "; say what it does with damage=N", ""),
           label_of(f, who), name);
  }
  say_what_is_left(f, operation.place);
}

void hd_live_wreck(fight *f, hd_operation operation) {
  f->driver->quiet = true;
  break_down(f, 0, operation.place, operation.amount);
  f->driver->quiet = false;
  note_activity(f);
  SAY(f, "The %s at %s takes %d%s", terrain_of(f, operation.place)->name.label,
      name_of_place(f, operation.place).text, operation.amount,
      barrier_left(f, operation.place) ? "" : ", and gives way");
  say_what_is_left(f, operation.place);
}

/* In a round with no turns, only those move who have no choice. */
void hd_live_pass_on_the_field(fight *f, int32_t who) {
  hd_field_clock turn = *f->field_clock;
  f->field_clock->moved = f->field_clock->points = f->field_clock->segment = 0;
  set_flag(f, who, HD_HAS_CHARGED | HD_IS_BUSY, false);
  if (!is_standing(f, who))
    is_evacuated(f, who);
  else if (can_act(f, who) && (!is_fit(f, who) || has_flag(f, who, HD_IS_SHAKEN)))
    field_takes_its_turn(f, who);
  if (is_standing(f, who)) update_heat(f, who);
  f->field_clock->segment = turn.segment;
  f->field_clock->moved = f->field_clock->points = f->field_clock->done = 0;
}
