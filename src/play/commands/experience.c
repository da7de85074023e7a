/* Counts the experience that the party earns. */
#include "play/commands/experience.h"

#include "model/people/experience.h"

static int64_t share_of(const hd_scene *scene, int32_t entry) {
  const hd_side_record *side = scene->sides[scene->creatures[entry].side];
  if (!scene->creatures[entry].record->took_part) return 0;
  return hd_experience_shared(&scene->encounter->rules, hd_within(side->lost, 0, INT32_MAX),
                              side->took_part);
}

int64_t hd_scene_earned(const hd_scene *scene, int32_t entry) {
  return scene->creatures[entry].record->xp + share_of(scene, entry);
}

static int64_t toward_next_level(const hd_scene *scene, int32_t entry) {
  int64_t left = hd_scene_earned(scene, entry) - scene->creatures[entry].record->xp_in_levels;
  return left > 0 ? left : 0;
}

int64_t hd_scene_experience(const hd_scene *scene, int32_t entry) {
  return hd_starting_experience(&scene->encounter->creatures[entry]) +
         toward_next_level(scene, entry);
}

void hd_command_take_part(hd_command *cmd, int32_t party) {
  const hd_scene *scene = &cmd->scene;
  const hd_side *side = &scene->encounter->sides[party];
  for (int32_t i = side->first; scene->encounter->side_count > 1 && i < side->end; i++) {
    const hd_creature_record *record = hd_command_record(cmd, i);
    if (record->took_part || record->summoned || hd_scene_status(scene, i) != HD_STANDING) continue;
    HD_SET(record, took_part, true);
    HD_SET(scene->sides[party], took_part, scene->sides[party]->took_part + 1);
  }
}

void hd_command_earn(hd_command *cmd, int32_t entry, int64_t lost, int64_t dealt) {
  const hd_scene *scene = &cmd->scene;
  bool fighting = scene->encounter->side_count > 1;
  const hd_creature_record *record = hd_command_record(cmd, entry);
  const hd_side_record *side = scene->sides[scene->creatures[entry].side];
  HD_SET(record, xp,
         record->xp + hd_experience_for(&scene->encounter->rules, lost, fighting ? dealt : 0));
  if (fighting) HD_SET(side, lost, side->lost + lost);
}

void hd_command_share_out(hd_command *cmd) {
  const hd_scene *scene = &cmd->scene;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    HD_SET(hd_command_record(cmd, i), xp, hd_scene_earned(scene, i));
    HD_CLEAR(hd_command_record(cmd, i), took_part);
  }
  for (int32_t i = 0; i < scene->encounter->side_count; i++) {
    HD_CLEAR(scene->sides[i], lost);
    HD_CLEAR(scene->sides[i], took_part);
  }
}

/* With no `experience` given, a level stands for the least that it needs. What was earned toward
 * the new one must not then count twice. */
bool hd_command_count_level(hd_command *cmd, int32_t entry) {
  int64_t before = hd_starting_experience(&cmd->scene.encounter->creatures[entry]);
  int64_t earned = toward_next_level(&cmd->scene, entry);
  if (!hd_command_update(cmd)) return false;
  int64_t rise = hd_starting_experience(&cmd->scene.encounter->creatures[entry]) - before;
  const hd_creature_record *record = hd_command_record(cmd, entry);
  if (rise > 0)
    HD_SET(record, xp_in_levels, record->xp_in_levels + (rise < earned ? rise : earned));
  return true;
}
