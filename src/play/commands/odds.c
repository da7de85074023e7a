/* The odds and advice from this moment, from what the player knows: hidden hit points exist only as
 * beliefs.
 */
#include "play/commands/summons.h"

#include "combat/core/branches.h"
#include "combat/core/turn.h"
#include "drivers/advice/advice.h"
#include "drivers/exact/exact.h"
#include "drivers/sampled/simulate.h"
#include "play/effects/armour.h"

#include <assert.h>

/* With the sampling that may follow, well under a second. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define EXACT_BUDGET 1e-4
#define ADVICE_EFFORT 1e-4
enum { TRIALS = 2 };
#else
#define EXACT_BUDGET 0.03
#define ADVICE_EFFORT 1
enum { TRIALS = 0 }; /* as many as fit a short time */
#endif
#define EXACT_MEMORY 0.25

static void pass_attacks(fight *f, size_t made) {
  int32_t turn = f->at.turn;
  if (!made || turn >= f->at.turns || !can_attack(f, f->order[turn].who)) return;
  if (with(f, HD_WITH_UPKEEP)) f->at.stage = HD_ATTACKING;
  for (int32_t who = f->order[turn].who;
       made && f->at.turn == turn && f->at.stage != HD_CHOOSING;) {
    assert(kind_of(f, who)->routine);
    const hd_compiled_attack *strike = next_attack(f, who);
    made -= strike && (!with(f, HD_WITH_FIELD) || is_in_hand(f, who, strike->attack));
  }
}

/* The present round counts as the first, and attacks that have been made are not made again. */
static void start_from_here(const hd_scene *scene, hd_plan *plan) {
  bool halted = scene->campaign->fight->halt != HD_NO_EARLY_DRAW;
  if (halted) plan->clock.round = 0;
  if (!hd_scene_in_a_fight(scene) || halted) return;
  plan->features |= HD_WITH_A_LATE_START;
  fight f = fight_in(plan, plan->start, NULL);
  f.at.round = 1;
  int32_t current = hd_scene_current(scene);
  if (hd_scene_segment(scene) && f.at.stage == HD_CHOOSING && f.at.turn < f.at.turns &&
      !may_choose(&f, f.order[f.at.turn].who) && can_attack(&f, f.order[f.at.turn].who))
    f.at.stage = HD_ATTACKING;
  if (current != HD_NOBODY) pass_attacks(&f, scene->creatures[current].record->attacks_made.count);
  plan->clock = f.at;
}

static hd_plan *plan_from_here(hd_command *cmd, hd_plan_options plan_options) {
  plan_options.resumes = true;
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++) {
    plan_options.with_fallen |= hd_scene_status(&cmd->scene, i) == HD_DOWN;
    plan_options.with_abilities |= hd_command_record(cmd, i)->abilities.temp_hp > 0;
  }
  hd_plan *plan = hd_plan_make(cmd->scene.encounter, plan_options, cmd->error);
  if (!plan || !hd_scene_load(&cmd->scene, plan, cmd->error)) {
    hd_plan_free(plan);
    return NULL;
  }
  start_from_here(&cmd->scene, plan);
  hd_command_note_summons_left_out(cmd);
  return plan;
}

static uint64_t fresh_seed(hd_command *cmd) {
  return hd_random_below(&cmd->dice_source.random, 1000000000);
}

static bool advise(hd_command *cmd) {
  int32_t who = hd_scene_in_a_fight(&cmd->scene) ? hd_scene_current(&cmd->scene) : HD_NOBODY;
  if (hd_scene_sides_standing(&cmd->scene) < 2)
    return HD_REFUSE(cmd, cmd->sentence.words[0], "advice needs two sides with someone standing");
  if (who == HD_NOBODY)
    return HD_REFUSE(cmd, cmd->sentence.words[0],
                     "advice is for the one whose turn it is" HD_WORDING(
                         "; start begins the turns", ", so roll initiative first"));
  const hd_creature *creature = &cmd->scene.encounter->creatures[who];
  hd_plan *plan = plan_from_here(
      cmd, (hd_plan_options){creature->side, .own_play = HD_PLAYS_SHARP, .advises = true,
                             .with_abilities = creature->abilities.action_count > 0});
  hd_advice *advice = &cmd->reply->advice;
  bool ok = plan && hd_advise(plan, (hd_advice_run){fresh_seed(cmd), ADVICE_EFFORT}, cmd->arena,
                              advice, cmd->error);
  hd_plan_free(plan);
  if (ok && advice->who != creature->first_member) advice->count = 0;
  if (ok && !advice->count)
    HD_SAY(cmd, "%s has nothing to choose now; next or auto goes on", creature->name.label);
  return ok;
}

static bool work_out_odds(hd_command *cmd) {
  if (hd_scene_sides_standing(&cmd->scene) < 2)
    return HD_REFUSE(cmd, cmd->sentence.words[0], "odds need two sides with someone standing");
  hd_plan *plan = plan_from_here(cmd, (hd_plan_options){0});
  if (!plan) return false;
  hd_result *odds = hd_solve_plan(plan, &(hd_exact_run){EXACT_BUDGET, EXACT_MEMORY}, cmd->error);
  if (!odds && cmd->error->status == HD_LIMIT)
    odds = hd_run_plan(plan, &(hd_run){TRIALS, fresh_seed(cmd), .hurry = true}, cmd->error);
  hd_plan_free(plan);
  cmd->reply->odds = odds;
  return odds != NULL;
}

bool hd_play_advise(hd_command *cmd) { return hd_command_with_guessed_ac(cmd, advise); }
bool hd_play_odds(hd_command *cmd) { return hd_command_with_guessed_ac(cmd, work_out_odds); }
