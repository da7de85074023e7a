/* Picks the fastest variant that can play a plan. The one that can play any is compiled here. */
#include "analysis/sampling.h"

static size_t play_batch(const hd_sampler *sampler, uint64_t first, size_t count) {
  static const struct {
    uint32_t allowed, certain;
    hd_variant *play;
  } variants[] = {{DUEL, 0, hd_sample_duel},
                  {PLAIN, 0, hd_sample_plain},
                  {COMMON, 0, hd_sample_common},
                  {BLOWS_ONLY, 0, hd_sample_blows},
                  {PLAIN, GRITTY, hd_sample_plain_gritty},
                  {COMMON, GRITTY, hd_sample_common_gritty}};
  uint32_t features = sampler->plan->features;
  for (size_t i = 0; i < sizeof variants / sizeof *variants; i++)
    if (((features & variants[i].allowed) | variants[i].certain) == features)
      return variants[i].play(sampler, first, count);
  return sample(sampler, first, count, features);
}

size_t hd_sample(const hd_sampler *sampler, uint64_t first, size_t count) {
  const hd_plan *plan = sampler->plan;
  const fight start = fight_in(plan, plan->start, NULL);
  size_t finished = play_batch(sampler, first, count);
  for (int32_t who = 0; !with(&start, HD_WITH_CROWD) && who < 2; who++)
    sampler->accounts[who].columns[HD_TAKEN] = sampler->accounts[1 - who].columns[HD_DEALT];
  for (int32_t who = 0; who < plan->size; who++) {
    uint64_t *sums =
        sampler->slots + hd_ledger_slot(plan, start.bodies[who].kind * HD_LEDGER_COLUMNS);
    for (int column = 0; column < HD_LEDGER_COLUMNS; column++)
      sums[column] += sampler->accounts[who].columns[column];
    sampler->accounts[who] = (hd_account){{0}};
  }
  return finished;
}
