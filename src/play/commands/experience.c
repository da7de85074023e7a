#include "play/commands/experience.h"

#include "model/people/experience.h"

#define MOST_EXPERIENCE INT64_C(1000000000000000) /* a JSON number holds it exactly */

static int64_t get_points(const json_t *record, const char *field) {
  json_int_t points = json_integer_value(json_object_get(record, field));
  return points < 0 ? 0 : points > MOST_EXPERIENCE ? MOST_EXPERIENCE : points;
}

static void add_points(hd_command *cmd, json_t *record, const char *field, int64_t points) {
  hd_put_whole(&cmd->campaign, record, field, get_points(record, field) + points);
}

static int64_t share_of(const hd_scene *scene, int32_t entry) {
  const json_t *side = scene->sides[scene->creatures[entry].side].record;
  if (!json_object_get(scene->creatures[entry].record, "took_part")) return 0;
  return hd_experience_shared(&scene->encounter->rules, hd_get_whole(side, "lost", 0, INT32_MAX),
                              hd_get_whole(side, "took_part", 0, INT32_MAX));
}

int64_t hd_scene_earned(const hd_scene *scene, int32_t entry) {
  return get_points(scene->creatures[entry].record, "xp") + share_of(scene, entry);
}

static int64_t toward_next_level(const hd_scene *scene, int32_t entry) {
  int64_t left =
      hd_scene_earned(scene, entry) - get_points(scene->creatures[entry].record, "xp_in_levels");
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
    json_t *record = scene->creatures[i].record;
    if (json_object_get(record, "took_part") || hd_scene_status(scene, i) != HD_STANDING) continue;
    hd_put(&cmd->campaign, record, "took_part", json_true());
    add_points(cmd, scene->sides[party].record, "took_part", 1);
  }
}

void hd_command_earn(hd_command *cmd, int32_t entry, int64_t lost, int64_t dealt) {
  const hd_scene *scene = &cmd->scene;
  bool fighting = scene->encounter->side_count > 1;
  add_points(cmd, scene->creatures[entry].record, "xp",
             hd_experience_for(&scene->encounter->rules, lost, fighting ? dealt : 0));
  if (fighting) add_points(cmd, scene->sides[scene->creatures[entry].side].record, "lost", lost);
}

void hd_command_share_out(hd_command *cmd) {
  const hd_scene *scene = &cmd->scene;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    add_points(cmd, scene->creatures[i].record, "xp", share_of(scene, i));
    json_object_del(scene->creatures[i].record, "took_part");
  }
  for (int32_t i = 0; i < scene->encounter->side_count; i++) {
    json_object_del(scene->sides[i].record, "lost");
    json_object_del(scene->sides[i].record, "took_part");
  }
}

/* With no `experience` given, a level stands for the least that it needs. What was earned toward
 * the new one must not then count twice. */
bool hd_command_count_level(hd_command *cmd, int32_t entry) {
  int64_t before = hd_starting_experience(&cmd->scene.encounter->creatures[entry]);
  int64_t earned = toward_next_level(&cmd->scene, entry);
  if (!hd_command_recompile(cmd)) return false;
  int64_t rise = hd_starting_experience(&cmd->scene.encounter->creatures[entry]) - before;
  if (rise > 0)
    add_points(cmd, cmd->scene.creatures[entry].record, "xp_in_levels",
               rise < earned ? rise : earned);
  return true;
}
