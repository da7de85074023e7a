#include "model/people/experience.h"

int64_t hd_starting_experience(const hd_creature *creature) {
  const hd_kit *kit = &creature->kit;
  if (kit->experience_given || !kit->ladder) return kit->experience;
  return hd_class_experience(kit->ladder, creature->level);
}

int32_t hd_level_earned(const hd_creature *creature, int64_t experience) {
  const hd_class *ladder = creature->kit.ladder;
  int32_t level = creature->level;
  if (!level || !ladder) return level;
  int64_t highest = ladder->experience_beyond ? hd_creature_fields.fields[HD_CREATURE_LEVEL].high
                                              : (int64_t)ladder->listed_levels;
  while (level < highest && hd_class_experience(ladder, level + 1) <= experience) level++;
  return level;
}
