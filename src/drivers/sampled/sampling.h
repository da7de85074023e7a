/* The sampled driver itself. It is compiled several times, each knowing that some features are off
 * and some on, so that a rule that is off costs nothing. */
#ifndef HD_DRIVERS_SAMPLED_SAMPLING_H
#define HD_DRIVERS_SAMPLED_SAMPLING_H

#include "drivers/count.h"
#include "drivers/play_out.h"
#include "drivers/sampled/sampler.h"

struct driver {
  hd_random random;
  uint64_t *ledger;
  const hd_guide *guides;
  bool guided;
};

#include "drivers/sampled/random_answers.h"

KERNEL int32_t guided_damage(const fight *f, int32_t who, int32_t ac_index, uint32_t bits) {
  if (!f->driver->guided) return -1;
  size_t index = (uint32_t)(f->combatants[who].kind * HD_MOST_GUIDED + ac_index);
  return f->driver->guides[index].values[bits >> (32 - HD_GUIDE_BITS)];
}

KERNEL void credit(fight *f, int32_t entry, int32_t amount) {
  f->driver->ledger[entry] += (uint32_t)amount;
}

/* If hit points start full and only fall, the damage taken can be read off at the end; and in a
 * duel, so can the damage dealt. */
KERNEL bool is_entered_at_the_end(const fight *f, int32_t column) {
  return !with(f, HD_WITH_OLD_DAMAGE | HD_WITH_HIDDEN | HD_WITH_WOUND_STATE) &&
         (column == HD_TAKEN || !with(f, HD_WITH_CROWD));
}

KERNEL void enter(fight *f, int32_t who, int32_t column, int32_t amount) {
  credit(f, f->combatants[who].kind * HD_LEDGER_COLUMNS + column, amount);
}

KERNEL void credit_to(fight *f, int32_t who, int32_t column, int32_t amount) {
  if (!is_entered_at_the_end(f, column)) enter(f, who, column, amount);
}

KERNEL void close_ledger(fight *f) {
  if (!is_entered_at_the_end(f, HD_TAKEN)) return;
  for (int32_t who = 0; who < unless_duel(f, f->plan->size); who++) {
    int32_t lost = f->combatants[who].full - f->combatants[who].hp;
    enter(f, who, HD_TAKEN, lost);
    if (is_entered_at_the_end(f, HD_DEALT)) enter(f, 1 - who, HD_DEALT, lost);
  }
}

KERNEL void add_count(void *into, size_t slot, uint64_t amount) {
  ((uint64_t *)into)[slot] += amount;
}

KERNEL void add_chance(void *into, size_t slot, double chance) {
  add_count(into, slot, (uint64_t)(int64_t)(chance * (1 << HD_CHANCE_BITS) + 0.5));
}

KERNEL size_t sample(const hd_sampler *sampler, uint64_t first, size_t count, uint32_t features,
                     bool guided) {
  const hd_plan *plan = sampler->plan;
  uint64_t seed = sampler->seed;
  size_t i = 0;
  driver d = {.ledger = sampler->slots + hd_ledger_slot(plan, 0), sampler->guides, guided};
  fight f = fight_in(plan, sampler->block, &d);
  assert(features == (plan->features | (features & HD_WITH_CROWD)));
  f.features = features;
  for (; i < count; i++) {
    d.random = hd_random_stream(seed, first + i);
    memcpy(f.block, plan->start, plan->layout.copied);
    f.at = plan->clock;
    if (!play_fight(&f, sampler->gives_up, sampler->context)) break;
    sampler->endings[i] = (hd_ending){winner_of(&f), f.at.round};
    count_outcome(&f, (hd_accumulator){add_count, add_chance, sampler->slots});
    close_ledger(&f);
  }
  return i;
}

enum {
  DUEL = HD_WITH_ROLLED_HP,
  PLAIN = DUEL | HD_WITH_CROWD,
  COMMON = PLAIN | HD_WITH_ROUTINES | HD_WITH_SURPRISE | HD_WITH_MORALE | HD_WITH_LONE_MORALE |
           HD_WITH_SIDE_INITIATIVE,
  GRITTY = (HD_WITH_WOUND_STATE & ~HD_WITH_ABILITIES) | HD_WITH_BINDING | HD_WITH_CROWD,
};

typedef size_t hd_variant(const hd_sampler *sampler, uint64_t first, size_t count);
hd_variant hd_sample_duel, hd_sample_plain, hd_sample_common, hd_sample_basic;
hd_variant hd_sample_plain_gritty, hd_sample_common_gritty, hd_sample_actions, hd_sample_field;

#define VARIANT(name, allowed, certain, guided)                                                    \
  size_t name(const hd_sampler *sampler, uint64_t first, size_t count) {                           \
    return sample(sampler, first, count, (sampler->plan->features & (allowed)) | (certain),        \
                  guided);                                                                         \
  }

#endif
