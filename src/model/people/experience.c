#include "model/people/experience.h"

int64_t hd_starting_experience(const hd_creature *creature) {
  const hd_travel_details *travel = &creature->travel;
  if (travel->experience_given || !travel->level_table) return travel->experience;
  return hd_class_experience(travel->level_table, creature->level);
}

int32_t hd_level_earned(const hd_creature *creature, int64_t experience) {
  const hd_class *level_table = creature->travel.level_table;
  int32_t level = creature->level;
  if (!level || !level_table) return level;
  int64_t highest = level_table->experience_beyond
                        ? hd_creature_fields.fields[HD_CREATURE_LEVEL].high
                        : (int64_t)level_table->listed_levels;
  while (level < highest && hd_class_experience(level_table, level + 1) <= experience) level++;
  return level;
}
