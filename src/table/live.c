/* The live driver: the kernel's questions go to the cup, and its events into the story. */
#include "table/move.h"

#include "combat/fight.h"

#include <stdlib.h>

enum { SIDE_DIE = 6 };

struct driver {
  hd_move *move;
  int32_t damage;     /* given with the command, or -1 */
  int32_t percentile; /* the latest d100 */
  int32_t *shuffle; /* answers that give the order which the sides rolled; NULL if there are none */
  int32_t current;
  int32_t *arrangement;
};

static hd_reason reason_for(fight *f, question q) {
  static const char *const phrases[FOR_WHAT_IS_SEEN + 1] = {[FOR_INITIATIVE] = "initiative of",
                                                            [FOR_SURPRISE] = "surprise of",
                                                            [FOR_HIT] = "attack by",
                                                            [FOR_DAMAGE] = "damage by",
                                                            [FOR_MORALE] = "morale of",
                                                            [FOR_HIDDEN_CHECK] = "check on"};
  hd_move *m = f->driver->move;
  bool side = q.why == FOR_SURPRISE || q.why == FOR_MORALE;
  const char *name =
      side ? f->plan->encounter->sides[q.who].name.label : kind_of(f, q.who)->creature->name.label;
  const char *what = hd_arena_printf(m->arena, m->error, "for the %s %s",
                                     phrases[q.why] ? phrases[q.why] : "roll of", name);
  m->cup.failed |= !what;
  return (hd_reason){what ? what : "", q.why == FOR_MORALE};
}

KERNEL int32_t ask_below(fight *f, question q, int32_t count) {
  driver *d = f->driver;
  if (q.why == FOR_ORDER && d->shuffle) return d->shuffle[count - 1];
  if (q.why == FOR_ORDER || q.why == FOR_TARGET)
    return (int32_t)hd_random_below(&d->move->cup.random, (uint32_t)count);
  return hd_cup_die(&d->move->cup, count, reason_for(f, q)) - 1;
}

KERNEL bool ask_chance(fight *f, question q, double chance) {
  hd_cup *cup = &f->driver->move->cup;
  if (chance <= 0 || chance >= 1) return chance > 0;
  /* A die for what is seen would tell the player more than can be seen. */
  if (q.why == FOR_WHAT_IS_SEEN) return hd_random_fraction(&cup->random) < chance;
  return hd_cup_chance(cup, chance, reason_for(f, q), &f->driver->percentile);
}

KERNEL int32_t ask_dice(fight *f, question q, const hd_draw *dice) {
  driver *d = f->driver;
  d->move->cup.rolled = false;
  if (q.why == FOR_DAMAGE && d->damage >= 0) return d->damage;
  if (q.why == FOR_DAMAGE) return hd_move_dice(d->move, dice->dice, reason_for(f, q));
  return hd_saturated(hd_cup_dice(&d->move->cup, dice->dice, reason_for(f, q)));
}

KERNEL hd_blow ask_blow(fight *f, question q, const hd_strike *strike, int32_t guard) {
  return roll_blow(f, q.who, strike, guard);
}

static json_t *record_of(const fight *f, int32_t who) {
  return f->driver->move->scene.creatures[f->bodies[who].kind].record;
}

/* A turn's attacks are kept by their places in the creature's list. */
static void count_attack(fight *f, int32_t who, const hd_attack *attack) {
  hd_campaign *campaign = &f->driver->move->campaign;
  const hd_kind *kind = kind_of(f, who);
  json_t *made = json_array(), *before = json_object_get(record_of(f, who), "attacks_made");
  /* Once the whole routine is spent it starts over. */
  if (before && (int64_t)json_array_size(before) < hd_attacks_per_round(kind->creature))
    campaign->failed |= json_array_extend(made, before) != 0;
  campaign->failed |=
      json_array_append_new(
          made, json_integer(kind->strike_count ? attack - kind->creature->attacks : 0)) != 0;
  hd_put(campaign, record_of(f, who), "attacks_made", made);
}

static int32_t times_made(const fight *f, int32_t who, const hd_strike *strike) {
  const json_t *made = json_object_get(record_of(f, who), "attacks_made");
  int32_t count = 0;
  for (size_t i = 0; i < json_array_size(made); i++)
    count += json_integer_value(json_array_get(made, i)) ==
             strike->attack - kind_of(f, who)->creature->attacks;
  return count;
}

static void relate(fight *f, hd_event event) {
  hd_move *m = f->driver->move;
  bool has_dice = event.kind == HD_CHECKS_MORALE || (event.kind == HD_ATTACKS && event.blow.hit);
  if (has_dice && m->cup.rolled) event.dice = &m->cup.roll;
  if (event.chance > 0 && event.chance < 1) {
    m->reply->chance = event.chance;
    m->reply->percentile = event.percentile = f->driver->percentile;
  }
  if (event.kind == HD_ROLLS_INITIATIVE)
    hd_put_whole(&m->campaign, record_of(f, event.who), "initiative", event.number);
  if (event.kind == HD_ATTACKS) count_attack(f, event.who, event.attack);
  hd_story_text(&m->story, &event);
}

KERNEL void tell(fight *f, hd_event event) { relate(f, event); }

/* Ranks the sides in `sides` by a d6 each, highest first; those that tie roll again. */
static void roll_off(fight *f, int32_t *sides, int32_t *rolls, int32_t count) {
  hd_move *m = f->driver->move;
  for (int32_t i = 0; count > 1 && i < count; i++) {
    const char *what = hd_arena_printf(m->arena, m->error, "for the initiative of %s",
                                       f->plan->encounter->sides[sides[i]].name.label);
    m->cup.failed |= !what;
    int32_t side = sides[i], roll = hd_cup_die(&m->cup, SIDE_DIE, (hd_reason){what ? what : ""}),
            at = i;
    for (; at && rolls[at - 1] < roll; at--) {
      rolls[at] = rolls[at - 1];
      sides[at] = sides[at - 1];
    }
    rolls[at] = roll;
    sides[at] = side;
  }
  if (count > 1) HD_SAY(m, "Initiative");
  for (int32_t i = 0; count > 1 && i < count; i++)
    hd_text_printf(m->story.page.text, "%s %s %d", i ? "," : ":",
                   f->plan->encounter->sides[sides[i]].name.label, rolls[i]);
  for (int32_t first = 0, end = 0; count > 1 && first < count; first = end) {
    while (end < count && rolls[end] == rolls[first]) end++;
    roll_off(f, sides + first, rolls + first, end - first);
  }
}

/* The kernel shuffles the sides. At the table they roll for it, and the shuffle is answered to
 * match. */
static void begin_live_round(fight *f) {
  driver *d = f->driver;
  int32_t count = f->plan->side_count, *sides = d->arrangement, *places = sides + count,
          *answers = places + count;
  if (with(f, HD_WITH_SIDE_INITIATIVE)) {
    int32_t rolling = 0, idle = count;
    list_as_in_file(f);
    for (int32_t side = 0; side < count; side++)
      sides[f->bands[side].standing ? rolling++ : --idle] = side;
    roll_off(f, sides, answers, rolling);
    for (int32_t place = 0; place < count; place++) places[sides[place]] = place;
    for (int32_t last = count - 1; last > 0; last--) {
      int32_t at = answers[last] = sides[last];
      sides[places[at] = places[last]] = at;
    }
    d->shuffle = answers;
  }
  begin_round(f);
  d->shuffle = NULL;
}

/* One that gave way to a comrade has had its upkeep already. */
static void begin_turn(fight *f) {
  driver *d = f->driver;
  json_t *record = record_of(f, d->current = f->order[f->at.turn].who);
  if (hd_get_whole(record, "turn_in", 0, INT32_MAX) != f->at.round)
    hd_move_upkeep(d->move, f->bodies[d->current].kind);
  hd_put_whole(&d->move->campaign, record, "turn_in", f->at.round);
}

/* Moves on to the next who takes a turn, from the present place in the order. */
static void seek_turn(fight *f) {
  while (f->at.sides_standing && !(turns_remain(f) && takes_a_turn(f, f->order[f->at.turn].who))) {
    if (turns_remain(f)) {
      f->at.turn++;
      continue;
    }
    end_round(f);
    begin_live_round(f);
  }
  if (f->at.sides_standing) begin_turn(f);
}

/* Under side initiative its members may act in any order: one that strikes early takes its turn
 * now. Any other attack out of turn is a free one. */
static void take_the_turn(fight *f, int32_t who) {
  driver *d = f->driver;
  int32_t place = f->at.turn;
  if (d->current == HD_NOBODY || d->current == who) return;
  while (place < f->at.turns && f->order[place].who != who) place++;
  if (place == f->at.turns || !with(f, HD_WITH_SIDE_INITIATIVE) ||
      side_of(f, who) != side_of(f, d->current)) {
    HD_SAY(d->move, "Out of turn, so this is a free attack");
    return;
  }
  f->at.turn += json_object_get(record_of(f, d->current), "attacks_made") != NULL;
  memmove(f->order + f->at.turn + 1, f->order + f->at.turn,
          (size_t)(place - f->at.turn) * sizeof *f->order);
  f->order[f->at.turn].who = who;
  begin_turn(f);
}

static void start(fight *f) {
  prepare(f);
  begin_live_round(f);
  seek_turn(f);
}

static void play_turn(fight *f) {
  driver *d = f->driver;
  int32_t who = d->current, turn = f->at.turn;
  if (!can_attack(f, who) || f->at.sides_standing < 2) {
    HD_SAY(d->move, "%s makes no attack", kind_of(f, who)->creature->name.label);
    f->at.turn++;
  }
  while (turns_remain(f) && f->at.turn == turn) {
    if (f->at.repeat < times_made(f, who, &kind_of(f, who)->strikes[f->at.attack]))
      pass_attacks(f, 1);
    else
      turn_step(f);
  }
  if (f->at.phase != HD_OVER) seek_turn(f);
}

/* For a side, plays on while the turn is that side's, but no further than the round. */
static void play_turns(fight *f, int32_t side) {
  driver *d = f->driver;
  if (side != HD_NOBODY && side_of(f, d->current) != side) {
    HD_SAY(d->move, "It is not yet the turn of %s", f->plan->encounter->sides[side].name.label);
    return;
  }
  int32_t round = f->at.round;
  do play_turn(f);
  while (f->at.phase != HD_OVER && f->at.round == round && side_of(f, d->current) == side);
}

/* A latecomer goes by its initiative, or else behind those listed before it on its side. */
static int32_t place_for(fight *f, int32_t who) {
  bool rolls = f->plan->initiative == HD_INDIVIDUAL;
  if (rolls) roll_initiative(f, who);
  int32_t total = hd_get_whole(record_of(f, who), "initiative", INT32_MIN, INT32_MAX),
          place = f->at.turns;
  for (; place; place--) {
    int32_t other = f->order[place - 1].who;
    if (rolls ? hd_get_whole(record_of(f, other), "initiative", INT32_MIN, INT32_MAX) >= total
        : f->plan->initiative == HD_LISTED ? other < who
                                           : side_of(f, other) == side_of(f, who))
      return place;
  }
  return f->plan->initiative == HD_BY_SIDE ? f->at.turns : 0;
}

static void admit_latecomers(fight *f) {
  int32_t *placed =
      memset(FIGHT_ARRAY(f, int32_t, spare), 0, (size_t)f->plan->size * sizeof *placed);
  for (int32_t i = 0; i < f->at.turns; i++) placed[f->order[i].who] = true;
  for (int32_t who = 0; who < f->plan->size; who++) {
    if (placed[who] || !is_standing(f, who)) continue;
    int32_t place = place_for(f, who);
    memmove(f->order + place + 1, f->order + place,
            (size_t)(f->at.turns++ - place) * sizeof *f->order);
    f->order[place].who = who;
    f->at.turn += place <= f->at.turn && f->driver->current != HD_NOBODY;
  }
  for (int32_t side = 0; f->at.round == 1 && side < f->plan->side_count; side++)
    if (!f->bands[side].surprised) roll_surprise(f, side);
}

/* With no attack named, the next of its routine. One that has none swings at +0. */
static void attack(fight *f, int32_t who, int32_t target, const hd_attack *named) {
  const hd_kind *kind = kind_of(f, who);
  const hd_attack bare = {{"attack", "attack"}, 1};
  hd_strike strike = {.attack = &bare};
  take_the_turn(f, who);
  if (kind->strike_count) strike = kind->strikes[0];
  for (int32_t i = kind->strike_count; i--;)
    if (named ? kind->strikes[i].attack == named
              : times_made(f, who, &kind->strikes[i]) < kind->strikes[i].count)
      strike = kind->strikes[i];
  make_attack(f, who, &strike, target);
}

static void take_turns(fight *f, hd_deed deed) {
  int32_t current = f->driver->current;
  if (!f->at.round) {
    start(f);
  } else {
    admit_latecomers(f);
    f->at.turn += deed.kind == HD_DEED_NEXT && current != HD_NOBODY;
    if (deed.kind == HD_DEED_NEXT || current == HD_NOBODY || !takes_a_turn(f, current))
      seek_turn(f);
  }
  if (deed.kind == HD_DEED_AUTO) play_turns(f, deed.target);
}

static void perform(fight *f, hd_deed deed) {
  const hd_creature *entries = f->plan->encounter->creatures;
  int32_t who = deed.kind < HD_DEED_START ? entries[deed.who].first_member : HD_NOBODY;
  switch (deed.kind) {
  case HD_DEED_DAMAGE: take_damage(f, who, deed.amount); break;
  case HD_DEED_HEAL:
    HD_SAY(f->driver->move, "%s regains %d", entries[deed.who].name.label,
           health_restore(f, who, deed.amount));
    break;
  case HD_DEED_ATTACK: attack(f, who, entries[deed.target].first_member, deed.attack); break;
  case HD_DEED_FLEE: flee(f, who); break;
  case HD_DEED_LOOK: look_at(f, who); break;
  default: take_turns(f, deed); break;
  }
}

bool hd_move_do(hd_move *m, hd_deed deed) {
  const hd_encounter *encounter = m->scene.encounter;
  if (!encounter->size) return true;
  hd_plan *plan = hd_plan_make(encounter, (hd_departure){.live = true}, m->error);
  int32_t entry = hd_scene_current(&m->scene);
  driver d = {m, deed.kind == HD_DEED_ATTACK ? deed.amount : -1,
              .current = entry == HD_NOBODY || !encounter->creatures[entry].count
                             ? HD_NOBODY
                             : encounter->creatures[entry].first_member,
              .arrangement = HD_NEW(m->arena, int32_t, 3 * encounter->side_count, m->error)};
  if (plan && d.arrangement) {
    hd_scene_load(&m->scene, plan);
    fight f = fight_in(plan, plan->start, &d);
    int32_t sides_before = f.at.sides_standing, current_before = d.current,
            round_before = f.at.round;
    perform(&f, deed);
    if (sides_before > 1 && f.at.sides_standing == 1)
      HD_SAY(m, "Only %s is left standing; end clears the field",
             encounter->sides[winner_of(&f)].name.label);
    else if (d.current != HD_NOBODY && (d.current != current_before || f.at.round != round_before))
      HD_SAY(m, "Turn: %s", kind_of(&f, d.current)->creature->name.label);
    hd_scene_store(&m->scene, &f, d.current, &m->campaign);
    m->scene.fight = json_object_get(m->campaign.records, "fight");
  }
  hd_plan_free(plan);
  return plan && d.arrangement && !m->cup.failed;
}
