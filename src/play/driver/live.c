/* Has the kernel do one operation, on the campaign as it stands. */
#include "play/driver/live.h"

/* A stun is used up by the round that passes. One that this round's bleeding causes stays. */
static void pass_a_round(fight *f) {
  int32_t *was_stunned = FIGHT_ARRAY(f, int32_t, spare);
  if (has_rules(f)) rules_as_a_round_starts(f, false);
  for (int32_t who = 0; who < f->plan->size; who++) {
    if (!is_on_the_field(f, who)) continue;
    was_stunned[who] = f->wounds[who].stun;
    f->wounds[who].stun = 0;
    f->at.phase = HD_TAKING_TURNS;
    do_upkeep(f, who);
    if (is_on_the_field(f, who)) wind_up_turn(f, who);
    if (is_on_the_field(f, who) && with(f, HD_WITH_FIELD)) hd_live_pass_on_the_field(f, who);
  }
  for (int32_t who = 0; who < f->plan->size; who++)
    if (is_on_the_field(f, who) && !was_stunned[who] && !f->wounds[who].stun)
      spends_its_turn_binding(f, who);
  end_effects_of_the_round(f);
  if (has_rules(f)) fire_for_all(f, HD_ON_ROUND_ENDS);
}

static void give_poison(fight *f, int32_t who, int32_t units) {
  SAY(f, "%s loses %d body unit%s", label_of(f, who), units, hd_plural(units));
  poison(f, who, units);
}

static void do_to_each(fight *f, hd_operation operation) {
  for (int32_t i = 0; i < operation.target_count; i++) {
    int32_t who = member_of(f, operation.targets[i]);
    if (!is_on_the_field(f, who)) continue;
    switch (operation.kind) {
    case HD_OPERATION_POISON: give_poison(f, who, operation.amount); break;
    case HD_OPERATION_HEAL: heal_by(f, HD_NOBODY, who, operation.amount); break;
    case HD_OPERATION_TEMPORARY: give_temp_hp(f, who, operation.amount); break;
    case HD_OPERATION_SAVE: hd_live_save(f, who, operation); break;
    default:
      if (is_standing(f, who)) flee(f, who);
    }
  }
}

/* As in a simulated fight, they act next. */
static void arrive(fight *f, int32_t summoner, hd_operation operation) {
  for (int32_t i = operation.target_count; f->at.round && i--;) {
    int32_t who = member_of(f, operation.targets[i]);
    join_the_order(f, who);
    if (f->driver->current != HD_NOBODY)
      HD_SET(record_of(f, who), initiative, record_of(f, f->driver->current)->initiative);
  }
  for (int32_t i = 0; i < operation.target_count; i++) {
    int32_t who = member_of(f, operation.targets[i]);
    if (with(f, HD_WITH_FIELD)) f->field_state[who].height = 0;
    if (!operation.action->splits)
      apply_effects(f, summoner, who, &operation.action->attack, false);
  }
}

/* Ends what it sustains, and removes it as a source of effects, since its id may be reused. */
static void release_effects(fight *f, int32_t source) {
  end_sustained_effects(f, source, true);
  for (int32_t who = 0; who < f->plan->size; who++)
    for (int32_t i = 0; i < ability_state_of(f, who)->effect_count; i++)
      if (effects_on(f, who)[i].source == source) effects_on(f, who)[i].source = HD_NOBODY;
}

static void perform(fight *f, hd_operation operation) {
  int32_t who = member_of(f, operation.who),
          target = operation.kind == HD_OPERATION_AUTO ? HD_NOBODY : member_of(f, operation.target);
  switch (operation.kind) {
  case HD_OPERATION_DAMAGE: hd_live_damage(f, operation); break;
  case HD_OPERATION_POISON:
  case HD_OPERATION_HEAL:
  case HD_OPERATION_TEMPORARY:
  case HD_OPERATION_SAVE:
  case HD_OPERATION_FLEE: do_to_each(f, operation); break;
  case HD_OPERATION_DROP: end_sustained_effects(f, who, false); break;
  case HD_OPERATION_PERISH: perish(f, who, (damage_origin){HD_NOBODY, BY_BLEEDING}); break;
  case HD_OPERATION_REVIVE: revive(f, who); break;
  case HD_OPERATION_ATTACK: hd_live_attack(f, who, target, operation.attack); break;
  case HD_OPERATION_USE: hd_live_use(f, who, operation); break;
  case HD_OPERATION_AFFECT: apply_effect(f, target, who, operation.effect); break;
  case HD_OPERATION_CURE: cure(f, who, (hd_word_list){&operation.amount, 1}); break;
  case HD_OPERATION_LET_GO: release_effects(f, who); break;
  case HD_OPERATION_BIND: hd_live_bind(f, who, target); break;
  case HD_OPERATION_ESCAPE: hd_live_escape(f, who, operation); break;
  case HD_OPERATION_ARRIVE: arrive(f, who, operation); break;
  case HD_OPERATION_NOTHING: break;
  case HD_OPERATION_MORALE: hd_live_morale(f, operation); break;
  case HD_OPERATION_DELAY:
  case HD_OPERATION_RESUME:
  case HD_OPERATION_READY: hd_live_wait(f, who, operation); break;
  case HD_OPERATION_LOOK: look_at(f, who); break;
  case HD_OPERATION_REVEAL: *operation.answer = health_full(f, who); break;
  case HD_OPERATION_WALK:
  case HD_OPERATION_PUT: hd_live_move(f, who, operation); break;
  case HD_OPERATION_BATTER: hd_live_batter(f, who, operation); break;
  case HD_OPERATION_WRECK: hd_live_wreck(f, operation); break;
  case HD_OPERATION_ROUND: pass_a_round(f); break;
  case HD_OPERATION_REST:
  case HD_OPERATION_RENEW_EXHAUSTION:
  case HD_OPERATION_SHORT_REST: hd_live_rest(f, operation); break;
  default: hd_live_turns(f, operation); break;
  }
  for (who = 0; with(f, HD_WITH_BODY_UNITS) && who < f->plan->size; who++)
    if (f->combatants[who].status == HD_DOWN) see_condition(f, who);
}

/* `*goes_on` says that it has stopped for the summoned, and is to be done again. */
static bool do_once(hd_command *cmd, hd_operation operation, bool *goes_on) {
  const hd_encounter *encounter = cmd->scene.encounter;
  hd_plan *plan = hd_plan_make(encounter, (hd_plan_options){.live = true}, cmd->error);
  int32_t entry = hd_scene_current(&cmd->scene);
  driver d = {cmd,
              operation.kind == HD_OPERATION_ATTACK ? operation.amount : -1,
              .current = entry == HD_NOBODY || !encounter->creatures[entry].count
                             ? HD_NOBODY
                             : encounter->creatures[entry].first_member,
              .arrangement = HD_NEW(cmd->arena, int32_t, 3 * encounter->side_count, cmd->error),
              .party = hd_scene_party(&cmd->scene),
              .countered = HD_NOBODY,
              .plays_routines = operation.kind == HD_OPERATION_AUTO};
  d.end_of_summons = &d.summons;
  bool ready = plan && d.arrangement && hd_scene_load(&cmd->scene, plan, cmd->error);
  if (ready) {
    fight f = fight_in(plan, plan->start, &d);
    int32_t current_before = d.current, round_before = f.at.round, segment_before = segment_of(&f);
    d.sides_before = f.at.sides_standing;
    d.orders = (hd_player_choices){cmd->campaign->table->own_choices, .action = operation.action,
                                   .targets = operation.targets,
                                   .target_count = operation.target_count, .slot = operation.slot};
    f.choices = &d.orders;
    perform(&f, operation);
    hd_prompts_finish(&d.prompts, cmd);
    if (d.sides_before > 1 && f.at.sides_standing == 1 && !d.summons)
      HD_SAY(cmd, "Only %s is left standing; end clears the field",
             encounter->sides[winner_of(&f)].name.label);
    else if (d.current != HD_NOBODY && (d.current != current_before || f.at.round != round_before ||
                                        segment_of(&f) != segment_before))
      HD_SAY(cmd, "Turn: %s%s", label_of(&f, d.current),
             with(&f, HD_WITH_SEGMENTS) && !segment_of(&f) ? ", to move" : "");
    hd_scene_store(&cmd->scene, &f, d.current);
  }
  hd_plan_free(plan);
  /* The scene holds each creature's effects and place, which may have changed. */
  *goes_on = d.paused;
  return ready && !cmd->dice_source.failed && !d.refused &&
         ((!encounter->effects.count && !cmd->scene.figures) || hd_command_update(cmd)) &&
         hd_command_summon(cmd, d.summons);
}

bool hd_command_do(hd_command *cmd, hd_operation operation) {
  for (bool goes_on = cmd->scene.encounter->size > 0; goes_on;)
    if (!do_once(cmd, operation, &goes_on)) return false;
  return true;
}
