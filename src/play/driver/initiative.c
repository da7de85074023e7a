/* The order of turns at the table, from totals that are rolled or that the player calls. */
#include "play/driver/live.h"

enum { SIDE_DIE = 6 };

static const hd_side_record *side_record(const fight *f, int32_t side) {
  return f->driver->cmd->scene.sides[side];
}

/* Under side initiative a creature goes by its side's total. */
static bool comes_before(const fight *f, int32_t one, int32_t other) {
  if (has_fixed_places(f) && place_in_round(f, one) != place_in_round(f, other))
    return place_in_round(f, one) == HD_ACTS_FIRST || place_in_round(f, other) == HD_ACTS_LAST;
  if (!with(f, HD_WITH_SIDE_INITIATIVE))
    return record_of(f, one)->initiative > record_of(f, other)->initiative;
  return side_record(f, side_of(f, one))->initiative >
         side_record(f, side_of(f, other))->initiative;
}

/* Those that tie stay as they are. */
static void sort_by_totals(fight *f, int32_t first) {
  for (int32_t i = first + 1; i < f->at.turns; i++) {
    int32_t who = f->order[i].who, at = i;
    for (; at > first && comes_before(f, who, f->order[at - 1].who); at--)
      f->order[at].who = f->order[at - 1].who;
    f->order[at].who = who;
  }
}

void hd_live_roll_totals(fight *f) {
  if (f->at.phase != HD_ROLLING_INITIATIVE) return;
  for (int32_t i = 0; i < f->at.turns; i++) {
    int32_t who = f->order[i].who;
    const hd_creature_record *record = record_of(f, who);
    if (!record->initiative_called) {
      roll_initiative(f, who);
      continue;
    }
    /* A score of its own keeps it out of the draw among those that tie. */
    f->combatants[who].score = -1 - who;
    f->driver->cmd->dice_source.rolled = false;
    emit(f, (hd_event){HD_ROLLS_INITIATIVE, who, .number = record->initiative});
    HD_CLEAR(record, initiative_called);
  }
  sort_by_totals(f, 0);
  f->at.phase = HD_BREAKING_TIES;
}

static int32_t roll_for_side(fight *f, int32_t side, int32_t number, int32_t count) {
  hd_command *cmd = f->driver->cmd;
  const char *what = hd_arena_printf(cmd->arena, cmd->error, "for the initiative of %s",
                                     f->plan->encounter->sides[side].name.label);
  cmd->dice_source.failed |= !what;
  return hd_dice_source_die(&cmd->dice_source, SIDE_DIE,
                            (hd_reason){what ? what : "", false, "initiative",
                                        side_record(f, side)->name, number, count});
}

static bool are_all_called(const fight *f, const int32_t *sides, int32_t count) {
  while (count && side_record(f, sides[count - 1])->initiative_called) count--;
  return !count;
}

/* Ranks the sides in `sides` by a d6 each, highest first. Those that tie roll again, unless the
 * player called them all. */
static void roll_off(fight *f, int32_t *sides, int32_t *rolls, int32_t count, bool again) {
  hd_command *cmd = f->driver->cmd;
  if (count < 2 || (again && are_all_called(f, sides, count))) return;
  for (int32_t i = 0; i < count; i++) {
    const hd_side_record *record = side_record(f, sides[i]);
    int32_t side = sides[i], at = i;
    int32_t roll = record->initiative_called && !again ? record->initiative
                                                       : roll_for_side(f, side, i + 1, count);
    /* A roll that parts only some of the sides says nothing of their place among the rest. */
    if (!again || count == f->at.sides_standing) HD_SET(record, initiative, roll);
    for (; at && rolls[at - 1] < roll; at--) {
      rolls[at] = rolls[at - 1];
      sides[at] = sides[at - 1];
    }
    rolls[at] = roll;
    sides[at] = side;
  }
  HD_SAY(cmd, "Initiative");
  for (int32_t i = 0; i < count; i++)
    HD_SAY_MORE(cmd, "%s %s %d", i ? "," : ":", f->plan->encounter->sides[sides[i]].name.label,
                rolls[i]);
  for (int32_t first = 0, end = 0; first < count; first = end) {
    while (end < count && rolls[end] == rolls[first]) end++;
    roll_off(f, sides + first, rolls + first, end - first, true);
  }
}

/* The kernel shuffles the sides. At the table they roll for it, and the shuffle is answered to
 * match. */
static void arrange_sides(fight *f) {
  driver *d = f->driver;
  int32_t count = f->plan->side_count, *sides = d->arrangement, *places = sides + count,
          *answers = places + count, rolling = 0, idle = count;
  list_as_in_file(f);
  for (int32_t side = 0; side < count; side++) {
    sides[f->side_states[side].standing ? rolling++ : --idle] = side;
    if (!side_record(f, side)->initiative_called) HD_CLEAR(side_record(f, side), initiative);
  }
  roll_off(f, sides, answers, rolling, false);
  for (int32_t place = 0; place < count; place++) {
    places[sides[place]] = place;
    HD_CLEAR(side_record(f, place), initiative_called);
  }
  for (int32_t last = count - 1; last > 0; last--) {
    int32_t at = answers[last] = sides[last];
    sides[places[at] = places[last]] = at;
  }
  d->shuffle = answers;
}

void hd_live_order_round(fight *f) {
  const hd_fight_record *record = f->driver->cmd->campaign->fight;
  if (with(f, HD_WITH_SIDE_INITIATIVE)) arrange_sides(f);
  if (with(f, HD_WITH_SEGMENTS)) list_as_in_file(f);
  if (record->unsorted && f->plan->initiative == HD_INDIVIDUAL) sort_by_totals(f, 0);
  HD_CLEAR(record, unsorted);
}

static bool nobody_has_acted(const fight *f) {
  for (int32_t i = 0; i < f->at.turn; i++)
    if (record_of(f, f->order[i].who)->turn_in == f->at.round) return false;
  return f->driver->current != HD_NOBODY && !hd_live_has_acted(f);
}

/* One that came too late for the total that it rolled has a turn if its new one is still to come.
 */
static void admit_the_passed_over(fight *f) {
  for (int32_t place = f->at.turn; f->driver->current != HD_NOBODY && place--;) {
    int32_t who = f->order[place].who;
    if (!record_of(f, who)->turn_in && comes_before(f, f->driver->current, who) &&
        record_of(f, who)->initiative_called)
      hd_live_move_in_order(f, place, f->at.turn--);
  }
}

/* Totals that are called straight after they were rolled replace the rolls. Later, those who have
 * had their turn and the one whose turn it is keep their places until the round is over. */
bool hd_live_reorder(fight *f) {
  hd_command *cmd = f->driver->cmd;
  bool by_side = with(f, HD_WITH_SIDE_INITIATIVE);
  bool afresh = (f->at.round == 1 || by_side || f->plan->rerolls_initiative) && nobody_has_acted(f);
  if (by_side && !afresh) {
    HD_SAY(cmd, "This round is under way, so that is for the next");
    return false;
  }
  for (int32_t side = 0; side < f->plan->side_count; side++)
    HD_CLEAR(side_record(f, side), initiative_called);
  if (!afresh) admit_the_passed_over(f);
  for (int32_t who = 0; who < f->plan->size; who++) HD_CLEAR(record_of(f, who), initiative_called);
  sort_by_totals(f, afresh ? 0 : f->at.turn + 1);
  if (afresh) f->at.turn = 0;
  HD_SET(cmd->campaign->fight, unsorted, !afresh);
  return afresh;
}

/* A latecomer goes by its initiative, or else behind those listed before it on its side. */
static int32_t place_for(fight *f, int32_t who) {
  bool rolls = f->plan->initiative == HD_INDIVIDUAL;
  if (rolls) roll_initiative(f, who);
  int32_t total = record_of(f, who)->initiative, place = f->at.turns;
  for (; place; place--) {
    int32_t other = f->order[place - 1].who;
    if (rolls                              ? record_of(f, other)->initiative >= total
        : f->plan->initiative == HD_LISTED ? other < who
                                           : side_of(f, other) == side_of(f, who))
      return place;
  }
  return f->plan->initiative == HD_BY_SIDE ? f->at.turns : 0;
}

void hd_live_admit_latecomers(fight *f) {
  /* A chance that follows from the foes' stealth is not stored, and was rolled at the start. */
  for (int32_t side = 0; f->at.round == 1 && side < f->plan->side_count; side++)
    if (!f->side_states[side].surprised && side_record(f, side)->surprised) roll_surprise(f, side);
  int32_t *placed =
      memset(FIGHT_ARRAY(f, int32_t, spare), 0, (size_t)f->plan->size * sizeof *placed);
  for (int32_t i = 0; i < f->at.turns; i++) placed[f->order[i].who] = true;
  for (int32_t who = 0; who < f->plan->size; who++) {
    if (placed[who] || !is_on_the_field(f, who) || is_carried_off(f, who)) continue;
    int32_t place = place_for(f, who);
    memmove(f->order + place + 1, f->order + place,
            (size_t)(f->at.turns++ - place) * sizeof *f->order);
    f->order[place].who = who;
    f->at.turn += place <= f->at.turn && f->driver->current != HD_NOBODY;
  }
}

void hd_live_move_in_order(fight *f, int32_t from, int32_t to) {
  int32_t who = f->order[from].who;
  for (; from < to; from++) f->order[from].who = f->order[from + 1].who;
  for (; from > to; from--) f->order[from].who = f->order[from - 1].who;
  f->order[to].who = who;
}
