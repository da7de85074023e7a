/* Turns at the table: who is next, and what is left of its routine. */
#include "play/driver/live.h"

#include "report/replay/ending.h"

enum { MOST_IDLE_ROUNDS = 100 };

static int32_t times_made(const fight *f, int32_t who, const hd_compiled_attack *strike) {
  hd_whole_list made = record_of(f, who)->attacks_made;
  int32_t count = 0;
  for (size_t i = 0; i < made.count; i++)
    count += made.items[i] == strike->attack - kind_of(f, who)->creature->attacks;
  return count;
}

/* Made this turn, or lost to a stun. */
static int32_t times_spent(const fight *f, int32_t who, const hd_compiled_attack *strike) {
  int32_t lost = 0;
  while (who == f->driver->current && lost < strike->count && is_lost_to_stun(f, strike, lost))
    lost++;
  return lost + times_made(f, who, strike);
}

static void begin_live_round(fight *f) {
  driver *d = f->driver;
  hd_live_order_round(f);
  if (with(f, HD_WITH_FIELD)) f->field_clock->early_draw = HD_NO_EARLY_DRAW;
  HD_CLEAR(d->cmd->campaign->fight, halt);
  /* In play, rounds go on when only one side is left, so that wounds can be bound. */
  f->at.phase = HD_BETWEEN_ROUNDS;
  begin_round(f);
  d->shuffle = NULL;
  hd_live_roll_totals(f);
  order_turns(f);
}

/* A death save made by hand in this round counts as its turn's, so upkeep treats it as stable. */
static bool open_live_turn(fight *f, int32_t who) {
  if (!is_dying(f, who) || record_of(f, who)->death_save_in != f->at.round)
    return open_turn(f, who);
  int32_t *successes = &ability_state_of(f, who)->successes, made = *successes;
  *successes = rule(f, HD_RULE_DEATH_SAVES);
  bool acts = open_turn(f, who);
  if (*successes == rule(f, HD_RULE_DEATH_SAVES)) *successes = made;
  return acts;
}

/* A turn that was put off and never taken ends as the next begins. Whether it is still there. */
static bool stop_waiting(fight *f, int32_t who) {
  const hd_creature_record *record = record_of(f, who);
  if (record->readied) SAY(f, "The readied action of %s lapses", label_of(f, who));
  if (!record->delaying) return true;
  SAY(f, "The delayed turn of %s lapses", label_of(f, who));
  HD_CLEAR(record, delaying);
  wind_up_turn(f, who);
  return is_on_the_field(f, who) && f->at.phase != HD_OVER;
}

/* Whether it goes on to act. One that gave way to a comrade has had its upkeep already. */
static bool begin_turn(fight *f) {
  hd_command *cmd = f->driver->cmd;
  int32_t who = f->order[f->at.turn].who;
  const hd_creature_record *record = record_of(f, who);
  if (record->turn_in != f->at.round) {
    HD_SET(record, turn_in, f->at.round);
    if (!stop_waiting(f, who)) return false;
    hd_command_upkeep(cmd, f->combatants[who].kind);
    f->at.lost = f->at.used = 0;
    hd_scene_load_turn(&cmd->scene, f, who);
    bool acts = open_live_turn(f, who);
    HD_SET(record, attacks_lost, acts ? f->at.lost : 0);
    if (!acts) return false;
  } else {
    HD_CLEAR(record, delaying);
    hd_scene_load_turn(&cmd->scene, f, who);
  }
  f->at.stage = HD_CHOOSING;
  f->at.lost = record->attacks_lost;
  f->driver->current = who;
  int32_t casting = ability_state_of(f, who)->casting;
  if (casting)
    HD_SAY(cmd, "%s is casting %s; use or auto goes on with it", label_of(f, who),
           abilities_of(f, who)->actions[casting - 1].attack.name.label);
  return is_standing(f, who);
}

/* Ends the turn that is open, with nothing more done in it. */
static void pass_turn(fight *f, int32_t who) {
  if (!with(f, HD_WITH_SEGMENTS)) {
    if (is_surprised(f, side_of(f, who)))
      end_turn(f);
    else
      close_turn(f, who);
  } else if (!f->field_clock->segment) {
    set_flag(f, who, HD_SITS_OUT, !takes_a_turn(f, who) || f->at.used & HD_USED_ACTION);
    end_turn(f);
  } else if (segments_remain(f)) {
    close_segment_turn(f, who);
  } else {
    end_turn(f);
  }
}

/* Whether the next in the order is left to act. Otherwise its turn is over. */
static bool stops_for_turn(fight *f) {
  int32_t who = f->order[f->at.turn].who;
  bool has_a_turn = is_on_the_field(f, who) && !is_surprised(f, side_of(f, who));
  if (has_a_turn && begin_turn(f)) return true;
  f->driver->current = who;
  if (has_a_turn && f->at.phase != HD_OVER)
    close_turn(f, who);
  else
    end_turn(f);
  return false;
}

/* The same under segments, where it stops for each strike, and on a field for each move. */
static bool stops_for_segment(fight *f) {
  if (f->at.turn == f->at.turns || !segments_remain(f)) {
    segment_step(f);
    return false;
  }
  int32_t who = f->driver->current = f->order[f->at.turn].who;
  if (f->field_clock->segment) {
    hd_stored_expire(&record_of(f, who)->head, HD_AFTER_A_TURN);
    if (open_segment_turn(f, who)) return true;
    close_segment_turn(f, who);
    return false;
  }
  bool acts = is_on_the_field(f, who) && !is_surprised(f, side_of(f, who)) && begin_turn(f);
  if (acts && with(f, HD_WITH_FIELD)) return true;
  set_flag(f, who, HD_SITS_OUT, !acts);
  end_turn(f);
  return false;
}

/* The fight waits between two rounds, since the player may know better than the tactics. */
static void halt(fight *f) {
  hd_command *cmd = f->driver->cmd;
  f->driver->current = HD_NOBODY;
  HD_SET(cmd->campaign->fight, halt, (int32_t)early_draw_of(f));
  HD_SAY(cmd, "A draw: %s", hd_early_draws[early_draw_of(f)].why);
  HD_SAY(cmd, "end clears the field; next goes on with another round");
}

/* Moves on to the next who can act, from the present place in the order. A fight that upkeep has
 * ended stops there; with one side left, turns can still be passed, to bind wounds. */
static void seek_turn(fight *f) {
  if (f->at.phase == HD_BETWEEN_ROUNDS) begin_live_round(f);
  for (int32_t idle = 0; f->at.sides_standing;) {
    if (f->at.sides_standing == 1 && f->driver->sides_before > 1) return;
    f->at.phase = HD_TAKING_TURNS;
    if (turns_remain(f)) {
      if (with(f, HD_WITH_SEGMENTS) ? stops_for_segment(f) : stops_for_turn(f)) return;
      continue;
    }
    if (++idle > MOST_IDLE_ROUNDS) {
      SAY(f, "Nobody can act");
      f->at.phase = HD_OVER;
      return;
    }
    end_round(f);
    if (f->at.sides_standing < 2 && f->driver->sides_before > 1) return;
    if (early_draw_of(f) && f->at.sides_standing > 1) {
      halt(f);
      return;
    }
    begin_live_round(f);
  }
}

bool hd_live_has_acted(const fight *f) {
  return f->at.used || record_of(f, f->driver->current)->attacks_made.count;
}

/* The one whose turn it is has finished if it has acted, and otherwise goes next. */
static bool cut_in(fight *f, int32_t who, int32_t place) {
  driver *d = f->driver;
  hd_scene_store_turn(&d->cmd->scene, f, d->current);
  if (hd_live_has_acted(f) || !is_standing(f, d->current)) close_turn(f, d->current);
  if (f->at.phase == HD_OVER) return false;
  f->at.turn -= place < f->at.turn;
  hd_live_move_in_order(f, place, f->at.turn);
  if (begin_turn(f)) return true;
  close_turn(f, who);
  seek_turn(f);
  return false;
}

/* It keeps its new place in later rounds. */
static bool resume(fight *f, int32_t who, int32_t place) {
  const hd_creature_record *record = record_of(f, who);
  SAY(f, "%s stops delaying", label_of(f, who));
  HD_SET(record, initiative, record_of(f, f->driver->current)->initiative);
  /* In the next round, this is its turn for that round. */
  if (record->turn_in != f->at.round) {
    HD_CLEAR(record, delaying);
    wind_up_turn(f, who);
  }
  return is_on_the_field(f, who) && cut_in(f, who, place);
}

static void note_out_of_turn(fight *f, int32_t who, const char *operation) {
  const hd_creature_record *record = record_of(f, who);
  if (!record->readied) {
    SAY(f, "Out of turn, so this is a free %s", operation);
    return;
  }
  SAY(f, "%s takes its readied action", label_of(f, who));
  if (ability_state_of(f, who)->reacted) SAY(f, "By the rules it has no reaction left for that");
  ability_state_of(f, who)->reacted = true;
  HD_CLEAR(record, readied);
  HD_CLEAR(record, trigger);
}

/* Under side initiative its members may act in any order: one that acts early takes its turn
 * now. So does one that is delaying. Anything else done out of turn is readied, or free. */
bool hd_live_take_the_turn(fight *f, int32_t who, const char *operation) {
  driver *d = f->driver;
  int32_t place = 0;
  if (d->current == HD_NOBODY || d->current == who) return true;
  while (place < f->at.turns && f->order[place].who != who) place++;
  if (place < f->at.turns && record_of(f, who)->delaying) return resume(f, who, place);
  if (place < f->at.turns && place > f->at.turn && with(f, HD_WITH_SIDE_INITIATIVE) &&
      side_of(f, who) == side_of(f, d->current))
    return cut_in(f, who, place);
  note_out_of_turn(f, who, operation);
  return true;
}

/* Its turn stays open, so what ends with that turn has not ended. */
static void delay(fight *f, int32_t who) {
  SAY(f, "%s delays; resume brings it back in", label_of(f, who));
  HD_SET(record_of(f, who), delaying, true);
  hd_scene_store_turn(&f->driver->cmd->scene, f, who);
  end_turn(f);
}

static void ready(fight *f, int32_t who, const char *trigger) {
  SAY(f, "%s readies an action%s", label_of(f, who), *trigger ? ": " : "");
  hd_say_visible(f->driver->cmd, trigger);
  HD_SET(record_of(f, who), readied, true);
  HD_SET(record_of(f, who), trigger, trigger);
  close_turn(f, who);
}

void hd_live_wait(fight *f, int32_t who, hd_operation operation) {
  if (!hd_live_take_the_turn(f, who, "action") || operation.kind == HD_OPERATION_RESUME) return;
  bool delays = operation.kind == HD_OPERATION_DELAY;
  if (who != f->driver->current || (delays ? hd_live_has_acted(f) : f->at.used & HD_USED_ACTION)) {
    (void)REFUSE(f, "%.60s has acted in this round already", label_of(f, who));
    return;
  }
  if (delays)
    delay(f, who);
  else
    ready(f, who, operation.trigger);
  if (f->at.phase != HD_OVER) seek_turn(f);
}

static void start(fight *f) {
  while (surprise_comes_first(f) && f->at.phase == HD_ROLLING_SURPRISE)
    prepare_step(f, HD_ROLLING_SURPRISE);
  hd_live_roll_totals(f);
  prepare(f);
  begin_live_round(f);
  seek_turn(f);
}

/* Whether the turn can be taken up again from what the campaign stores of it. */
static bool can_pause(fight *f, int32_t who) {
  return turns_remain(f) && !with(f, HD_WITH_SEGMENTS) && f->at.stage != HD_CLOSING &&
         can_act(f, who);
}

/* A routine that was begun by hand goes on with the attacks that are left. */
static void play_turn(fight *f, bool alone) {
  int32_t who = f->driver->current, turn = f->at.turn;
  const hd_creature_kind *kind = kind_of(f, who);
  bool resumes = f->at.used & HD_USED_ROUTINE && kind->routine_count;
  if (resumes || (segment_of(f) && !may_choose(f, who))) f->at.stage = HD_ATTACKING;
  if (!kind->routine_count) f->at.stage = HD_CHOOSING;
  if (!(kind->routine_count || kind->action_count) || f->at.sides_standing < 2)
    SAY(f, "%s makes no attack", label_of(f, who));
  const hd_text *told = f->driver->cmd->story.out.text;
  size_t length = told->length;
  alone &=
      with(f, HD_WITH_FIELD) && !f->at.used && !f->field_clock->moved && f->at.sides_standing > 1;
  while (turns_remain(f) && f->at.turn == turn) {
    resumes &= f->at.stage == HD_ATTACKING;
    if (resumes && f->at.repeat < times_spent(f, who, &kind->routine[f->at.attack]))
      next_attack(f, who);
    else
      turn_step(f);
    f->driver->paused = f->driver->summons && f->at.turn == turn && can_pause(f, who);
    if (f->driver->paused) return;
  }
  if (alone && told->length == length)
    SAY(f, segment_of(f) ? "%s has nobody in range" : "%s stays where it is", label_of(f, who));
  if (f->at.phase != HD_OVER) seek_turn(f);
}

/* For a side, plays on while the turn is that side's, but no further than the round. */
static void play_turns(fight *f, int32_t side) {
  driver *d = f->driver;
  if (side != HD_NOBODY && side_of(f, d->current) != side) {
    SAY(f, "It is not yet the turn of %s", f->plan->encounter->sides[side].name.label);
    return;
  }
  int32_t round = f->at.round;
  for (bool more = true; more && !d->paused;) {
    play_turn(f, side == HD_NOBODY);
    more = f->at.phase != HD_OVER && f->at.round == round && d->current != HD_NOBODY &&
           side_of(f, d->current) == side;
    d->paused |= more && d->summons;
  }
}

/* The next of its routine, from among those that suit the range and the segment. */
static const hd_compiled_attack *strike_to_make(fight *f, int32_t who, const hd_attack *named,
                                                bool melee) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_compiled_attack *best = kind->routine;
  int most = 0;
  for (const hd_compiled_attack *s = kind->routine; s < kind->routine + kind->routine_count; s++) {
    const hd_ranges *ranges = &s->attack->ranges;
    bool suits = !with(f, HD_WITH_FIELD) || (melee ? ranges->melee : ranges->missile);
    int merit = 8 * (s->attack == named) + 4 * suits + 2 * (segment_of(f) && is_due(f, s->attack)) +
                (times_spent(f, who, s) < s->count);
    if (merit > most) best = s;
    if (merit > most) most = merit;
  }
  return best;
}

/* One that has no attack swings at +0. */
void hd_live_attack(fight *f, int32_t who, int32_t target, const hd_attack *named) {
  const hd_creature_kind *kind = kind_of(f, who);
  int32_t reach = rule(f, HD_RULE_DEFAULT_RANGE);
  const hd_attack bare = {{"attack", "attack"},
                          1,
                          .ranges = {.melee = true, .reach = reach, .range = reach, .far = reach}};
  hd_compiled_attack strike = {.attack = &bare};
  const hd_action *rider = f->choices->action;
  if (rider && hd_live_cannot_pay(f, who, &kind->actions[rider - abilities_of(f, who)->actions]))
    return;
  if (!can_act(f, who)) SAY(f, "By the rules %s cannot act", label_of(f, who));
  f->wounds[who].patient = HD_NOBODY;
  if (!hd_live_take_the_turn(f, who, "attack")) return;
  if (f->wounds[who].stun && who != f->driver->current)
    SAY(f, "%s is stunned, and by the rules would not strike so", label_of(f, who));
  hd_live_note_barred(f, who, target, false);
  bool melee = with(f, HD_WITH_FIELD) && hd_live_would_close(f, who, target, named);
  if (kind->routine_count) strike = *strike_to_make(f, who, named, melee);
  if (who == f->driver->current && with(f, HD_WITH_SEGMENTS) &&
      !(segment_of(f) && is_due(f, strike.attack)))
    SAY(f, "By the rules the %s of %s is not due in this segment", strike.attack->name.label,
        label_of(f, who));
  if (with(f, HD_WITH_FIELD)) hd_live_aim(f, who, target, strike.attack, melee);
  /* Damage that is typed is all that the hit does. */
  if (f->driver->damage >= 0) f->driver->damage += strike.attack->weakened;
  const hd_damage_dice typed = {0};
  if (!kind->routine_count) strike.parts = (hd_damage_parts){&typed, 1};
  /* `used` belongs to the creature whose turn it is. */
  int32_t used = f->at.used;
  f->at.used =
      who == f->driver->current ? used | HD_USED_ACTION | HD_USED_ROUTINE : HD_USED_ROUTINE;
  f->driver->orders.no_costly_riders = true;
  make_attack(f, who, &strike, target);
  if (who != f->driver->current) f->at.used = used;
}

/* In its own turn the work starts at once, and takes that turn. */
void hd_live_bind(fight *f, int32_t who, int32_t patient) {
  hd_command *cmd = f->driver->cmd;
  f->wounds[who].patient = patient;
  f->wounds[patient].held |= !f->wounds[who].stun;
  int32_t left = f->wounds[patient].dressing - f->wounds[patient].bound;
  if (with(f, HD_WITH_FIELD)) hd_live_note_range(f, who, patient, "hand", adjacent_extent(f));
  if (who != f->driver->current || segment_of(f) || record_of(f, who)->attacks_made.count) {
    HD_SAY(cmd, "%s starts to bind %s%s: it takes %d round%s, and an attack gives it up",
           label_of(f, who), who == patient ? "its own wounds" : "the wounds of ",
           who == patient ? "" : label_of(f, patient), left, hd_plural(left));
    return;
  }
  bind_wounds(f, who, patient);
  f->at.used |= HD_USED_ACTION;
  pass_turn(f, who);
  seek_turn(f);
}

void hd_live_turns(fight *f, hd_operation operation) {
  int32_t current = f->driver->current;
  if (!f->at.round) {
    start(f);
  } else {
    hd_live_admit_latecomers(f);
    if (operation.kind == HD_OPERATION_REORDER) {
      if (hd_live_reorder(f)) seek_turn(f);
      return;
    }
    bool passes_on =
        operation.kind == HD_OPERATION_NEXT || (current != HD_NOBODY && !takes_a_turn(f, current));
    if (operation.kind == HD_OPERATION_SETTLE && f->at.phase == HD_BETWEEN_ROUNDS) return;
    if (passes_on && current != HD_NOBODY && f->at.turn < f->at.turns) pass_turn(f, current);
    if (passes_on || current == HD_NOBODY) seek_turn(f);
  }
  if (operation.kind == HD_OPERATION_AUTO && f->at.phase != HD_OVER)
    play_turns(f, operation.target);
}
