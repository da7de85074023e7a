/* Commands that move the fight along. */
#include "table/move.h"

static bool check_someone_stands(hd_move *m) {
  return hd_scene_sides_standing(&m->scene) ||
         HD_FAIL(m->error, m->sentence.words[0]->at, "nobody is standing; use add or load");
}

bool hd_play_start(hd_move *m) {
  if (m->scene.fight)
    return HD_FAIL(m->error, m->sentence.words[0]->at,
                   "the fight has started already; end finishes it");
  return check_someone_stands(m) && hd_move_do(m, (hd_deed){HD_DEED_START});
}

bool hd_play_next(hd_move *m) {
  return check_someone_stands(m) && hd_move_do(m, (hd_deed){HD_DEED_NEXT});
}

bool hd_play_auto(hd_move *m) {
  hd_deed deed = {HD_DEED_AUTO, .target = HD_NOBODY};
  if (m->sentence.word_count > 1) {
    deed.target = hd_move_side(m, m->sentence.words[1]);
    if (deed.target == HD_NOBODY) return false;
    int32_t current = hd_scene_current(&m->scene);
    if (current != HD_NOBODY && hd_scene_status(&m->scene, current) == HD_STANDING &&
        m->scene.creatures[current].side != deed.target)
      return HD_FAIL(m->error, m->sentence.words[1]->at,
                     "it is the turn of %.60s; next passes it on", hd_move_label(m, current));
  }
  return check_someone_stands(m) && hd_move_do(m, deed);
}

/* The same creature's turn, one round later. */
bool hd_play_round(hd_move *m) {
  const hd_scene *scene = &m->scene;
  HD_SAY(m, "A round passes");
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) hd_move_upkeep(m, i);
  for (int32_t i = 0; scene->fight && i < scene->encounter->side_count; i++)
    hd_put_whole(&m->campaign, scene->sides[i].record, "surprised", 0);
  if (scene->fight)
    hd_put_whole(&m->campaign, scene->fight, "round",
                 hd_get_whole(scene->fight, "round", 1, INT32_MAX / 2) + 1);
  return hd_move_recompile(m) && hd_move_do(m, (hd_deed){HD_DEED_ROUND});
}

bool hd_play_surprise(hd_move *m) {
  int32_t side = hd_move_side(m, m->sentence.words[1]);
  if (side == HD_NOBODY) return false;
  if (hd_get_whole(m->scene.fight, "round", 0, INT32_MAX) > 1)
    return HD_FAIL(m->error, m->sentence.words[0]->at, "surprise costs round 1, which is over");
  hd_put_whole(&m->campaign, m->scene.sides[side].record, "surprised", 1);
  HD_SAY(m, "%s: surprised, and losing round 1", m->scene.encounter->sides[side].name.label);
  return hd_move_recompile(m) && (!m->scene.fight || hd_move_do(m, (hd_deed){HD_DEED_SETTLE}));
}
