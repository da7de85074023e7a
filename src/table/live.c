/* Has the kernel do one deed, on the campaign as it stands. */
#include "table/live.h"

/* A stun is spent on the round that passes. One that bleeding gives is left to be seen. */
static void pass_a_round(fight *f) {
  int32_t *was_stunned = FIGHT_ARRAY(f, int32_t, spare);
  for (int32_t who = 0; who < f->plan->size; who++) {
    if (!is_on_the_field(f, who)) continue;
    was_stunned[who] = f->flesh[who].stun;
    f->flesh[who].stun = 0;
    f->at.phase = HD_TAKING_TURNS;
    keep_up(f, who);
    if (is_on_the_field(f, who)) run_down_marks(f, who, false);
    if (is_on_the_field(f, who) && with(f, HD_WITH_FIELD)) hd_live_pass_on_the_field(f, who);
  }
  for (int32_t who = 0; who < f->plan->size; who++)
    if (is_on_the_field(f, who) && !was_stunned[who] && !f->flesh[who].stun)
      spends_its_turn_binding(f, who);
}

static void give_poison(fight *f, int32_t who, int32_t units) {
  HD_SAY(f->driver->move, "%s loses %d body unit%s", kind_of(f, who)->creature->name.label, units,
         hd_plural(units));
  poison(f, who, units);
}

static void affect(fight *f, int32_t who, int32_t source) {
  const hd_effects *affected = &arts_of(f, who)->affected;
  put_on(f, source, who, affected->effects[affected->count - 1]);
}

/* Its id may be given out again. */
static void disown(fight *f, int32_t source) {
  let_go(f, source, true);
  for (int32_t who = 0; who < f->plan->size; who++)
    for (int32_t i = 0; i < means_of(f, who)->mark_count; i++)
      if (marks_on(f, who)[i].source == source) marks_on(f, who)[i].source = HD_NOBODY;
}

static void perform(fight *f, hd_deed deed) {
  const hd_creature *entries = f->plan->encounter->creatures;
  int32_t who = deed.kind < HD_DEED_ROUND ? entries[deed.who].first_member : HD_NOBODY;
  switch (deed.kind) {
  case HD_DEED_DAMAGE: hd_live_damage(f, who, deed); break;
  case HD_DEED_POISON: give_poison(f, who, deed.amount); break;
  case HD_DEED_PERISH: perish(f, who); break;
  case HD_DEED_HEAL: heal(f, who, deed.amount); break;
  case HD_DEED_REVIVE: revive(f, who); break;
  case HD_DEED_ATTACK:
    hd_live_attack(f, who, entries[deed.target].first_member, deed.attack);
    break;
  case HD_DEED_USE: hd_live_use(f, who, deed); break;
  case HD_DEED_SAVE: hd_live_save(f, who, deed); break;
  case HD_DEED_AFFECT:
    affect(f, who, deed.target == HD_NOBODY ? HD_NOBODY : entries[deed.target].first_member);
    break;
  case HD_DEED_CURE: cure(f, who, (hd_word_list){&deed.amount, 1}); break;
  case HD_DEED_TEMPORARY: give_temporary(f, who, deed.amount); break;
  case HD_DEED_LET_GO: disown(f, who); break;
  case HD_DEED_BIND: hd_live_bind(f, who, entries[deed.target].first_member); break;
  case HD_DEED_FLEE: flee(f, who); break;
  case HD_DEED_LOOK: look_at(f, who); break;
  case HD_DEED_REVEAL: *deed.answer = health_full(f, who); break;
  case HD_DEED_WALK: hd_live_walk(f, who, deed); break;
  case HD_DEED_PUT: hd_live_put(f, who, deed); break;
  case HD_DEED_BATTER: hd_live_batter(f, who, deed); break;
  case HD_DEED_WRECK: hd_live_wreck(f, deed); break;
  case HD_DEED_ROUND: pass_a_round(f); break;
  case HD_DEED_REST:
  case HD_DEED_SHORT_REST: hd_live_rest(f, deed); break;
  default: hd_live_turns(f, deed); break;
  }
  for (who = 0; with(f, HD_WITH_UNITS) && who < f->plan->size; who++)
    if (f->bodies[who].status == HD_DOWN) see_condition(f, who);
}

bool hd_move_do(hd_move *m, hd_deed deed) {
  const hd_encounter *encounter = m->scene.encounter;
  if (!encounter->size) return true;
  hd_plan *plan = hd_plan_make(encounter, (hd_departure){.live = true}, m->error);
  int32_t entry = hd_scene_current(&m->scene);
  driver d = {m, deed.kind == HD_DEED_ATTACK ? deed.amount : -1,
              .current = entry == HD_NOBODY || !encounter->creatures[entry].count
                             ? HD_NOBODY
                             : encounter->creatures[entry].first_member,
              .arrangement = HD_NEW(m->arena, int32_t, 3 * encounter->side_count, m->error),
              .party = hd_scene_party(&m->scene)};
  bool ready = plan && d.arrangement && hd_scene_load(&m->scene, plan, m->error);
  if (ready) {
    fight f = fight_in(plan, plan->start, &d);
    int32_t current_before = d.current, round_before = f.at.round, segment_before = segment_of(&f);
    d.sides_before = f.at.sides_standing;
    d.orders = (hd_orders){
        json_object_get(json_object_get(m->campaign.records, "table"), "own_choices") != NULL,
        .action = deed.action, .targets = deed.targets, .target_count = deed.target_count,
        .slot = deed.slot};
    f.orders = &d.orders;
    perform(&f, deed);
    if (d.sides_before > 1 && f.at.sides_standing == 1)
      HD_SAY(m, "Only %s is left standing; end clears the field",
             encounter->sides[winner_of(&f)].name.label);
    else if (d.current != HD_NOBODY && (d.current != current_before || f.at.round != round_before ||
                                        segment_of(&f) != segment_before))
      HD_SAY(m, "Turn: %s%s", label_of(&f, d.current),
             with(&f, HD_WITH_SEGMENTS) && !segment_of(&f) ? ", to move" : "");
    hd_scene_store(&m->scene, &f, d.current, &m->campaign);
    m->scene.fight = json_object_get(m->campaign.records, "fight");
  }
  hd_plan_free(plan);
  /* The scene holds each creature's effects and place, which may have changed. */
  return ready && !m->cup.failed && !d.refused &&
         ((!encounter->effects.count && !m->scene.figures) || hd_move_recompile(m));
}
