/* Picks the fastest variant that can play a plan. The one that can play any with no field is
 * compiled here. */
#define HD_INLINE_THE_KERNEL
#define HD_POSSIBLE (HD_BASIC_FEATURES | HD_BODY_FEATURES | HD_ABILITY_FEATURES)
#include "drivers/sampled/sampling.h"

bool hd_sampler_guide(hd_sampler *sampler, hd_arena *arena, hd_error *error) {
  const hd_plan *plan = sampler->plan;
  if (plan->features & HD_UNGUIDED || plan->kind_count > HD_MOST_GUIDED ||
      plan->armour_class_count > HD_MOST_GUIDED)
    return true;
  hd_guide *guides = HD_NEW(arena, hd_guide, plan->kind_count * HD_MOST_GUIDED, error);
  for (int32_t i = 0; guides && i < plan->kind_count; i++)
    for (int32_t ac_index = 0; plan->kinds[i].routine_count && ac_index < plan->armour_class_count;
         ac_index++)
      if (plan->armour_classes[ac_index].side != plan->kinds[i].side)
        hd_guide_fill(&guides[i * HD_MOST_GUIDED + ac_index],
                      hd_alias_table_against(&plan->kinds[i].routine->folded, ac_index));
  return (sampler->guides = guides) != NULL;
}

size_t hd_sample(const hd_sampler *sampler, uint64_t first, size_t count) {
  static const struct {
    uint32_t allowed, certain;
    hd_variant *play;
    bool needs_guides;
  } variants[] = {
      {DUEL, 0, hd_sample_duel, true},
      {PLAIN, 0, hd_sample_plain, true},
      {COMMON, 0, hd_sample_common},
      {HD_BASIC_FEATURES, 0, hd_sample_basic},
      {PLAIN, GRITTY, hd_sample_plain_gritty},
      {COMMON, GRITTY, hd_sample_common_gritty},
#ifndef HD_QUICK_TO_COMPILE
      {HD_USUAL_FEATURES, 0, hd_sample_actions},
#endif
  };
  uint32_t features = sampler->plan->features;
  if (features & HD_WITH_FIELD_CLOCK) return hd_sample_field(sampler, first, count);
  for (size_t i = 0; i < sizeof variants / sizeof *variants; i++)
    if (((features & variants[i].allowed) | variants[i].certain) == features &&
        (sampler->guides || !variants[i].needs_guides))
      return variants[i].play(sampler, first, count);
  return sample(sampler, first, count, features, false);
}
