/* The fight draws from its stream exactly as it did in the run, where an attack was one draw from a
 * table. The dice behind each draw are then found by rolling, from a second stream, until they give
 * that outcome. So they are as likely as they would have been at the table. */
#define HD_TELLS_REASONS
#include "drivers/replay/replay.h"

#include "combat/core/aftermath.h"
#include "combat/core/fight.h"
#include "combat/core/no_ledger.h"
#include "combat/core/view.h"
#include "model/field/view.h"

#include <string.h>

/* Dice thrown in search of one total. Past this, the total is reported without them. */
enum { SEARCH_DICE = 1000000 };

struct driver {
  hd_random own, spare, *random;
  hd_listener *listener;
  void *context;
  const hd_compiled_dice *drawn; /* the latest dice asked for, and their total */
  int32_t total;
  hd_rolled dice;
  hd_figure *figures;
  hd_error *error;
  bool finds_dice, failed;
};

KERNEL int32_t ask_below(fight *f, question q, int32_t count) {
  (void)q;
  return (int32_t)hd_random_below(f->driver->random, (uint32_t)count);
}

KERNEL bool ask_chance(fight *f, question q, double chance) {
  (void)q;
  return hd_random_fraction(f->driver->random) < chance;
}

KERNEL int32_t ask_dice(fight *f, question q, const hd_compiled_dice *dice) {
  (void)q;
  f->driver->drawn = dice;
  return f->driver->total = hd_alias_table_draw(dice->alias_table, f->driver->random);
}

KERNEL int32_t ask_face(fight *f, question q, hd_die_spec die, int32_t *dropped) {
  return throw_die(f, q, die, dropped);
}

KERNEL hd_attack_roll ask_attack(fight *f, question q, const hd_compiled_attack *compiled,
                                 int32_t ac_index) {
  driver *d = f->driver;
  int32_t damage =
      hd_alias_table_draw(hd_alias_table_against(&compiled->folded, ac_index), d->random);
  if (!d->finds_dice) return (hd_attack_roll){.damage = damage};
  hd_attack_roll blow;
  d->random = &d->spare;
  /* On average this takes as many tries as the table has outcomes. */
  do blow = roll_attack(f, q.who, compiled, ac_index);
  while (blow.damage != damage);
  d->random = &d->own;
  return blow;
}

/* `least` is what the total was raised to, if it was under. */
static const hd_rolled *find_dice(driver *d, int64_t least) {
  if (!d->finds_dice) return NULL;
  for (size_t thrown = 0; thrown < SEARCH_DICE && !d->failed; thrown += d->dice.count + 1) {
    d->failed = !hd_dice_roll(d->drawn->dice, &d->spare, &d->dice, d->error);
    if (!d->failed && (d->dice.total < least ? least : d->dice.total) == d->total) return &d->dice;
  }
  return NULL;
}

/* If so, its hit points are not simply the total of its dice. */
static bool is_altered(const hd_creature *creature) {
  return creature->origin.selection || creature->body.harm.of_body > 0;
}

static int32_t find_percentile(driver *d, const hd_event *check) {
  double from = check->happens ? 0 : check->chance, to = check->happens ? check->chance : 1;
  return 1 + (int32_t)(100 * (from + (to - from) * hd_random_fraction(&d->spare)));
}

KERNEL void emit(fight *f, hd_event event) {
  driver *d = f->driver;
  if (event.kind == HD_ROLLS_HIT_POINTS && !is_altered(kind_of(f, event.who)->creature))
    event.dice = find_dice(d, 1);
  event.depth = f->depth;
  if (event.kind == HD_APPEAR) event.dice = find_dice(d, 1);
  if (hd_is_of_the_latest_roll(&event)) event.dice = find_dice(d, INT64_MIN);
  if (event.kind == HD_IS_INJURED) event.happens = hd_random_below(&d->spare, 2);
  if (event.chance > 0 && event.chance < 1) event.percentile = find_percentile(d, &event);
  hd_view view;
  if (event.kind == HD_ROUND_BEGINS || event.kind == HD_FIGHT_ENDS) {
    view = view_of(f, d->figures);
    event.view = &view;
  }
  d->listener(d->context, &event);
}

static void emit_aftermath(fight *f) {
  for (int32_t who = 0; who < f->plan->size; who++) {
    bool doomed = is_doomed(f, who), cured = doomed && gets_a_cure(f, who);
    if (doomed) emit(f, (hd_event){cured ? HD_IS_CURED_IN_TIME : HD_DIES_LATER, who});
    if (f->combatants[who].status != HD_DOWN || (doomed && !cured)) continue;
    bool dies = ask_chance(f, (question){FOR_WHAT_IS_SEEN, who}, chance_to_die_after(f, who));
    hd_event_kind fate = dies ? HD_DIES_ALONE : HD_LIVES_ALONE;
    if (rule(f, HD_RULE_LOSERS) == HD_LOSERS_KILLED) fate = HD_IS_KILLED;
    emit(f, (hd_event){f->side_states[side_of(f, who)].standing || is_carried_off(f, who)
                           ? HD_IS_TENDED
                           : fate,
                       who});
  }
}

static void play(const hd_plan *plan, void *block, driver *d) {
  fight f = fight_in(plan, block, d);
  prepare(&f);
  while (f.at.phase != HD_OVER && has_time(plan, f.at.round) && !d->failed) {
    play_round(&f);
    if (f.at.phase != HD_OVER && is_stalemate(&f)) f.at.round = plan->max_rounds;
  }
  emit(&f, (hd_event){HD_FIGHT_ENDS, .side = winner_of(&f), .number = f.at.round,
                      .needed = (int32_t)early_draw_of(&f)});
  emit_aftermath(&f);
}

static bool watch(const hd_plan *plan, uint64_t seed, uint64_t number, driver *d) {
  hd_arena arena = {0};
  void *block = hd_arena_take(&arena, plan->layout.size, 1, d->error);
  d->figures = HD_NEW(&arena, hd_figure, plan->size, d->error);
  d->own = hd_random_stream(seed, number);
  d->spare = hd_random_stream(~seed, number);
  d->random = &d->own;
  d->failed = !block || !d->figures;
  if (!d->failed) play(plan, memcpy(block, plan->start, plan->layout.copied), d);
  hd_rolled_free(&d->dice);
  hd_arena_free(&arena);
  return !d->failed;
}

bool hd_watch_fight(const hd_plan *plan, uint64_t seed, uint64_t number, hd_listener *listener,
                    void *context, hd_error *error) {
  return watch(plan, seed, number,
               &(driver){.listener = listener, .context = context, .error = error});
}

bool hd_replay(const hd_encounter *encounter, uint64_t seed, uint64_t number, hd_listener *listener,
               void *context, hd_error *error) {
  hd_plan *plan = hd_plan_make(encounter, (hd_plan_options){0}, error);
  driver d = {.listener = listener, .context = context, .error = error, .finds_dice = true};
  bool ok = plan && watch(plan, seed, number, &d);
  hd_plan_free(plan);
  return ok;
}
