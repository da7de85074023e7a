/* Between a campaign's records and the kernel's state. */
#include "play/campaign/scene.h"

#include "combat/core/roster.h"

int32_t hd_scene_member(const hd_scene *scene, int64_t id) {
  int32_t entry = hd_scene_find(scene, id);
  const hd_creature *creature = entry == HD_NOBODY ? NULL : &scene->encounter->creatures[entry];
  return creature && creature->count ? creature->first_member : HD_NOBODY;
}

int64_t hd_scene_id(const hd_scene *scene, const fight *f, int32_t who) {
  return who == HD_NOBODY ? 0 : scene->creatures[f->combatants[who].kind].id;
}

hd_combatant hd_scene_combatant(const hd_scene *scene, int32_t entry) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  const json_t *record = scene->creatures[entry].record;
  const hd_prior *prior = creature->prior;
  hd_combatant combatant = {
      .status = (int32_t)hd_scene_status(scene, entry),
      .foe = hd_scene_member(scene, hd_get_whole(record, "engaged", 0, INT32_MAX))};
  int32_t most = prior ? prior->max : (int32_t)creature->hp.dist->values[0];
  bool on_its_feet = combatant.status == HD_STANDING || combatant.status == HD_FLED;
  bool above_zero = on_its_feet && !creature->physique.acts_at_zero;
  int32_t deepest = combatant.status == HD_DEAD ? 2 * HD_MAX_POINTS : most + HD_DEEPEST_DEATH;
  int32_t taken = hd_get_whole(record, "taken", 0, on_its_feet ? most - above_zero : deepest);
  combatant.full = prior ? hd_get_whole(record, "hp_over", 0, most) : most;
  combatant.hp = (prior ? 0 : most) - taken;
  if (!prior) return combatant;
  combatant.ceiling =
      json_object_get(record, "hp_at_most") ? hd_get_whole(record, "hp_at_most", 0, most) : most;
  /* A change of rules can take away all that it was believed to have. */
  if (!hd_belief_is_possible(prior, belief_in(&combatant)) ||
      (above_zero && combatant.ceiling <= taken)) {
    combatant.full = above_zero && !hd_is_paper(creature->hiding) ? taken : 0;
    combatant.ceiling = most;
  }
  return combatant;
}

/* The fields of a record that are numbers in hd_wound_state, with the rule without which each
 * lapses. */
static const struct {
  const char *name;
  size_t offset;
  hd_rule rule, other_rule;
  int32_t most;
} active_effects[] = {
    {"stun", offsetof(hd_wound_state, stun), HD_RULE_STUN, HD_RULE_STUN_BY_ATTACK, 3},
    {"bleeding", offsetof(hd_wound_state, bleeding), HD_RULE_WOUNDS, HD_RULE_BODY, HD_MAX_POINTS},
    {"dressing", offsetof(hd_wound_state, dressing), HD_RULE_WOUNDS, HD_RULE_BODY, HD_MAX_POINTS},
    {"bound", offsetof(hd_wound_state, bound), HD_RULE_WOUNDS, HD_RULE_BODY, HD_MAX_POINTS},
    {"held", offsetof(hd_wound_state, held), HD_RULE_WOUNDS, HD_RULE_BODY, 1},
    {"injury", offsetof(hd_wound_state, owed), HD_RULE_INJURIES, HD_RULE_INJURIES, HD_MAX_POINTS},
    {"unconscious", offsetof(hd_wound_state, unconscious), HD_RULE_DEATH, HD_RULE_DEATH, 1},
};

static int32_t *mark_in(hd_wound_state *wounds, size_t active) {
  return (int32_t *)(void *)((char *)wounds + active_effects[active].offset);
}

hd_wound_state hd_scene_wounds(const hd_scene *scene, int32_t entry) {
  const hd_rules *rules = &scene->encounter->rules;
  const hd_creature *creature = &scene->encounter->creatures[entry];
  const json_t *record = scene->creatures[entry].record;
  hd_wound_state wounds = {
      .patient = hd_scene_member(scene, hd_get_whole(record, "binding", 0, INT32_MAX)),
      .units = hd_most_units(creature, rules)};
  if (creature->level && !creature->physique.bu && json_object_get(record, "bu"))
    wounds.units = hd_get_whole(record, "bu", 1, HD_MAX_POINTS);
  for (size_t i = 0; i < sizeof active_effects / sizeof *active_effects; i++)
    if (hd_rule_number(rules, active_effects[i].rule) ||
        hd_rule_number(rules, active_effects[i].other_rule))
      *mark_in(&wounds, i) =
          hd_get_whole(record, active_effects[i].name, 0, active_effects[i].most);
  return wounds;
}

static void load_order(const hd_scene *scene, fight *f) {
  const json_t *order = json_object_get(scene->fight, "order");
  int32_t current = hd_scene_member(scene, hd_get_whole(scene->fight, "turn", 0, INT32_MAX));
  int32_t *seen = memset(FIGHT_ARRAY(f, int32_t, spare), 0, (size_t)f->plan->size * sizeof *seen);
  f->at = (hd_clock){HD_TAKING_TURNS, hd_get_whole(scene->fight, "round", 1, INT32_MAX / 2),
                     .gaps = true};
  if (current != HD_NOBODY && with(f, HD_WITH_UPKEEP)) {
    f->at.stage = with(f, HD_WITH_ABILITIES) ? HD_CHOOSING : HD_ATTACKING;
    f->at.lost =
        hd_get_whole(scene->creatures[f->combatants[current].kind].record, "attacks_lost", 0, 3);
  }
  for (size_t i = 0; i < json_array_size(order); i++) {
    int32_t who = hd_scene_member(scene, json_integer_value(json_array_get(order, i)));
    if (who == HD_NOBODY || seen[who]++) continue;
    if (who == current) f->at.turn = f->at.turns;
    f->order[f->at.turns++].who = who;
  }
}

bool hd_scene_load(const hd_scene *scene, hd_plan *plan, hd_error *error) {
  plan->features |= HD_WITH_OLD_HURTS;
  fight f = fight_in(plan, plan->start, NULL);
  f.at.turns = 0;
  for (int32_t who = 0; who < plan->size; who++) {
    hd_combatant *combatant = &f.combatants[who],
                 known = hd_scene_combatant(scene, combatant->kind);
    known.kind = combatant->kind;
    known.ac_index = combatant->ac_index;
    *combatant = known;
    if (with(&f, HD_WITH_WOUND_STATE)) f.wounds[who] = hd_scene_wounds(scene, combatant->kind);
    if (combatant->status <= HD_DOWN) f.order[f.at.turns++].who = who;
  }
  if (scene->fight) load_order(scene, &f);
  f.at.gaps = true;
  if (with(&f, HD_WITH_ABILITIES))
    hd_scene_load_abilities(
        scene, &f, hd_scene_member(scene, hd_get_whole(scene->fight, "turn", 0, INT32_MAX)));
  for (int32_t side = 0; side < plan->side_count; side++) {
    const json_t *record = scene->sides[side].record;
    f.side_states[side].surprised = f.at.round == 1 && scene->encounter->sides[side].surprised >= 1;
    f.side_states[side].checked =
        (json_object_get(record, "checked_first") ? HD_CHECKED_FIRST : 0) |
        (json_object_get(record, "checked_losses") ? HD_CHECKED_LOSSES : 0);
  }
  if (with(&f, HD_WITH_FIELD_CLOCK) && !hd_scene_load_field(scene, plan, &f, error)) return false;
  if (hd_scene_early_draw(scene))
    f.at = (hd_clock){HD_BETWEEN_ROUNDS, f.at.round, .turns = f.at.turns, .epoch = f.at.epoch,
                      .gaps = true};
  roster_rebuild(&f);
  if (with(&f, HD_WITH_FIELD)) f.field_clock->rounds += (uint32_t)f.at.round;
  plan->clock = f.at;
  return true;
}

static void store_combatant(const hd_scene *scene, const fight *f, int32_t who,
                            hd_campaign *campaign) {
  const hd_combatant *combatant = &f->combatants[who];
  const hd_prior *prior = kind_of(f, who)->creature->prior;
  json_t *record = scene->creatures[combatant->kind].record;
  hd_put(campaign, record, "status", json_string(hd_status_names[combatant->status]));
  hd_put_whole(campaign, record, "taken", (prior ? 0 : (int64_t)combatant->full) - combatant->hp);
  hd_put_whole(campaign, record, "engaged", hd_scene_id(scene, f, combatant->foe));
  hd_put_whole(campaign, record, "binding", hd_scene_id(scene, f, f->wounds[who].patient));
  for (size_t i = 0; i < sizeof active_effects / sizeof *active_effects; i++)
    hd_put_whole(campaign, record, active_effects[i].name, *mark_in(&f->wounds[who], i));
  if (!f->wounds[who].owed) json_object_del(record, "injured_arm");
  if (!prior) return;
  hd_put_whole(campaign, record, "hp_over", combatant->full);
  hd_put_whole(campaign, record, "hp_at_most",
               combatant->ceiling < prior->max ? combatant->ceiling : 0);
}

void hd_scene_store(const hd_scene *scene, const fight *f, int32_t current, hd_campaign *campaign) {
  for (int32_t who = 0; who < f->plan->size; who++) store_combatant(scene, f, who, campaign);
  hd_scene_store_abilities(scene, f, current, campaign);
  hd_scene_store_field(scene, f, current, campaign);
  for (int32_t side = 0; side < f->plan->side_count; side++) {
    const hd_side_state *side_state = &f->side_states[side];
    json_t *record = scene->sides[side].record;
    hd_put(campaign, record, "checked_first", json_boolean(side_state->checked & HD_CHECKED_FIRST));
    hd_put(campaign, record, "checked_losses",
           json_boolean(side_state->checked & HD_CHECKED_LOSSES));
    if (f->at.round) hd_put_whole(campaign, record, "surprised", side_state->surprised);
  }
  if (!f->at.round) return;
  json_t *record = hd_record_of(campaign, "fight"), *order = json_array();
  for (int32_t i = 0; i < f->at.turns; i++)
    campaign->failed |=
        json_array_append_new(order, json_integer(hd_scene_id(scene, f, f->order[i].who))) != 0;
  hd_put_whole(campaign, record, "round", f->at.round);
  hd_put(campaign, record, "order", order);
  hd_put_whole(campaign, record, "turn", hd_scene_id(scene, f, current));
}
