/* Picks the fastest variant that can play a plan. The one that can play any with no field is
 * compiled here. */
#define HD_INLINE_THE_KERNEL
#define HD_POSSIBLE (HD_WITH_FIELD - 1U)
#include "analysis/sampling.h"

size_t hd_sample(const hd_sampler *sampler, uint64_t first, size_t count) {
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
  if (features & HD_WITH_A_COURSE) return hd_sample_field(sampler, first, count);
  for (size_t i = 0; i < sizeof variants / sizeof *variants; i++)
    if (((features & variants[i].allowed) | variants[i].certain) == features)
      return variants[i].play(sampler, first, count);
  return sample(sampler, first, count, features);
}
