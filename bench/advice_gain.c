/* What the first side gains over sharp play by following the advice at every choice.
 * Usage: advice_gain ENCOUNTER FIGHTS EFFORT, with the encounter as text.
 *
 * Counting wins would need thousands of advised fights. Instead it adds up, along a few of them,
 * what each advised move gains over the sharp one if the rest is played sharply, which has the same
 * mean. Each gain is measured on other dice than those that chose the move. */
#include "combat/core/no_ledger.h"
#include "combat/tactics/moves.h"
#include "drivers/advice/advice.h"
#include "drivers/paired/paired.h"

#include <stdio.h>
#include <stdlib.h>

enum { CHECKS = 1000, CHECKS_TO_TELL = 30 };

struct driver {
  hd_random random;
};

#include "drivers/sampled/random_answers.h"

KERNEL int32_t guided_damage(const fight *f, int32_t who, int32_t ac_index, uint32_t bits) {
  (void)f, (void)who, (void)ac_index, (void)bits;
  return -1;
}

static hd_move move_of(const fight *f, const hd_advice *advice) {
  const hd_rated_move *best = advice->moves;
  const hd_creature_kind *kind = kind_of(f, advice->who);
  hd_move move = {best->action ? &kind->actions[best->action - kind->creature->abilities.actions]
                               : NULL,
                  best->slot, best->target_count};
  memcpy(move.targets, best->targets, sizeof move.targets);
  return move;
}

/* Stops early if the move proves to be the sharp one. */
static double gain_of(const hd_paired_plan *paired, hd_batch batch, const hd_move *move) {
  double sum = 0;
  bool differs = false;
  for (; batch.first < (differs ? CHECKS : CHECKS_TO_TELL); batch.first++) {
    hd_measures advised, sharp;
    batch.move = move;
    hd_play_paired(paired, &batch, &advised);
    batch.move = NULL;
    hd_play_paired(paired, &batch, &sharp);
    differs |= memcmp(&advised, &sharp, sizeof sharp) != 0;
    sum += (double)(advised.of[HD_WINS] - sharp.of[HD_WINS]) / HD_MEASURE_UNIT;
  }
  return sum / CHECKS;
}

static double play(fight *f, const hd_paired_plan *paired, void *room, double effort) {
  hd_plan *plan = paired->plan;
  double gain = 0;
  while (f->at.phase != HD_OVER && has_time(plan, f->at.round - 1)) {
    int32_t who = chooser_of(f);
    if (who == HD_NOBODY || side_of(f, who) ||
        (with(f, HD_WITH_ABILITIES) && next_step_is_idle(f))) {
      if (f->at.phase == HD_BETWEEN_ROUNDS && with(f, HD_WITH_SIDE_INITIATIVE)) list_as_in_file(f);
      fight_step(f);
      continue;
    }
    memcpy(plan->start, f->block, plan->layout.copied);
    plan->clock = f->at;
    hd_arena arena = {0};
    hd_advice advice;
    hd_error error;
    if (!hd_advise(plan, (hd_advice_run){hd_random_bits(&f->driver->random), effort}, &arena,
                   &advice, &error))
      exit(1);
    hd_move move = move_of(f, &advice);
    double more =
        gain_of(paired, (hd_batch){hd_random_bits(&f->driver->random), 0, 1, room}, &move);
    gain += more;
    hd_arena_free(&arena);
    make_move(f, &move);
  }
  return gain;
}

int main(int count, char **words) {
  hd_error error;
  hd_arena arena = {0};
  hd_encounter *encounter =
      count == 4 ? hd_encounter_read("fight", words[1], strlen(words[1]), NULL, &error) : NULL;
  hd_plan_options options = {.own_play = HD_PLAYS_SHARP, .advises = true};
  hd_paired_plan paired = {encounter ? hd_plan_make(encounter, options, &error) : NULL};
  if (!paired.plan || !hd_name_streams(&arena, &paired, &error)) return 1;
  hd_plan *plan = paired.plan;
  size_t size = plan->layout.size;
  void *start = hd_arena_take(&arena, size, 1, &error),
       *block = hd_arena_take(&arena, size, 1, &error),
       *room = hd_arena_take(&arena, hd_paired_plan_room(&paired), 1, &error);
  if (!start || !block || !room) return 1;
  memcpy(start, plan->start, size);
  hd_clock clock = plan->clock;
  plan->features |= HD_WITH_A_LATE_START | HD_WITH_OLD_DAMAGE;
  for (uint64_t i = 0; i < strtoull(words[2], NULL, 10); i++) {
    driver d = {hd_random_stream(1, i)};
    fight f = fight_in(plan, memcpy(block, start, size), &d);
    f.at = clock;
    printf("%f\n", play(&f, &paired, room, strtod(words[3], NULL)));
  }
  return 0;
}
