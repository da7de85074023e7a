/* Words for what anyone could see: a creature's build, from its rank in its kind, and its state.
 * For a hidden one they follow from the belief. */
#include "play/command.h"

/* NULL unless all its possible hit points give the same build. */
static const char *believed_build(const hd_prior *prior, hd_belief belief) {
  for (hd_build build = HD_SLIGHT; build < HD_BUILD_COUNT; build++) {
    double chance = hd_chance_at_most(prior, belief, hd_build_limit(prior, build));
    if (chance > 0) return chance >= 1 ? hd_build_names[build] : NULL;
  }
  return NULL;
}

const char *hd_cue(hd_arena *arena, const hd_scene *scene, int32_t entry, hd_error *error) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  const hd_population *kind = creature->origin.population;
  hd_combatant combatant = hd_scene_combatant(scene, entry);
  if (combatant.status != HD_STANDING) return hd_status_names[combatant.status];
  const char *state = NULL, *build = NULL;
  if (creature->prior) {
    hd_belief belief = {combatant.full > -combatant.hp ? combatant.full : -combatant.hp,
                        combatant.ceiling};
    state = hd_state_words(-combatant.hp, hd_expected_points(creature->prior, belief));
    if (creature->hiding == HD_FAIR) build = believed_build(creature->prior, belief);
  } else {
    int32_t rolled =
        hd_saturated((int64_t)combatant.full + hd_stored_harm(scene->creatures[entry].record).lost);
    state = hd_state_words(combatant.full - combatant.hp, combatant.full);
    if (kind) build = hd_build_names[hd_build_at(kind->builds, rolled)];
  }
  return build ? hd_arena_printf(arena, error, "%s, %s", build, state) : state;
}
