/* The variables of the state table that are plain numbers or creatures are copied by their rows.
 * The rest of this file is for those that the journal keeps in the game's terms, such as damage
 * taken, places and effects, and for bounds that depend on the rules in force. */
#include "play/campaign/transfer.h"

#include "combat/core/indexes.h"
#include "combat/effects/ability_state.h"
#include "combat/field/ground.h"
#include "write/stat_block.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COUNTERS = HD_MOST_ACTIONS + HD_MOST_POOLS + HD_HIGHEST_SLOT };

static const hd_creature_record *record_for(const hd_scene *scene, const fight *f, int32_t who) {
  return scene->creatures[f->combatants[who].kind].record;
}

static int32_t member_with_id(const hd_scene *scene, int32_t id) {
  int32_t entry = id ? hd_scene_find(scene, id) : HD_NOBODY;
  const hd_creature *creature = entry == HD_NOBODY ? NULL : &scene->encounter->creatures[entry];
  return creature && creature->count ? creature->first_member : HD_NOBODY;
}

static int32_t id_of(const hd_scene *scene, const fight *f, int32_t who) {
  return who == HD_NOBODY ? 0 : record_for(scene, f, who)->head.id;
}

static const int32_t *number_at(const void *holder, size_t offset) {
  return (const int32_t *)(const void *)((const char *)holder + offset);
}

static bool is_in(const hd_stored_field *field, hd_state_part part) {
  return field->variable && field->variable->part == part;
}

/* `state` is the kernel's struct for that part. */
static void load_part(const hd_scene *scene, const hd_record_head *record, hd_state_part part,
                      void *state) {
  for (const hd_stored_field *field = record->fields; field->key; field++) {
    if (!is_in(field, part)) continue;
    int32_t value = *number_at(record, field->offset);
    if (value && hd_variable_lapses(field->variable, &scene->encounter->rules)) value = 0;
    *hd_variable_in(state, field->variable) =
        field->is_an_id ? member_with_id(scene, value) : value;
  }
}

static int32_t stored_value(const hd_scene *scene, const fight *f, const hd_stored_field *field,
                            const void *state) {
  int32_t value = *number_at(state, field->variable->offset);
  return field->is_an_id ? id_of(scene, f, value) : value;
}

/* A journal line lists new keys in the order in which they were stored. */
static void store_ids_or_numbers(const hd_scene *scene, const fight *f,
                                 const hd_record_head *record, hd_state_part part,
                                 const void *state, bool ids) {
  for (const hd_stored_field *field = record->fields; field->key; field++) {
    if (!is_in(field, part) || field->is_an_id != ids) continue;
    int32_t value = stored_value(scene, f, field, state);
    if (value || *number_at(record, field->offset))
      hd_stored_set(record, number_at(record, field->offset), &value, sizeof value);
  }
}

static void store_part(const hd_scene *scene, const fight *f, const hd_record_head *record,
                       hd_state_part part, const void *state) {
  store_ids_or_numbers(scene, f, record, part, state, true);
  store_ids_or_numbers(scene, f, record, part, state, false);
}

hd_combatant hd_scene_combatant(const hd_scene *scene, int32_t entry) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  const hd_creature_record *record = scene->creatures[entry].record;
  const hd_prior *prior = creature->prior;
  hd_combatant combatant = {.status = (int32_t)hd_scene_status(scene, entry)};
  load_part(scene, &record->head, HD_IN_COMBATANT, &combatant);
  int32_t most = prior ? prior->max : (int32_t)creature->hp.dist->values[0];
  bool on_its_feet = combatant.status == HD_STANDING || combatant.status == HD_FLED;
  bool above_zero = on_its_feet && !creature->body.acts_at_zero;
  int32_t deepest = combatant.status == HD_DEAD ? 2 * HD_MAX_POINTS : most + HD_DEEPEST_DEATH;
  int32_t taken = hd_within(record->taken, 0, on_its_feet ? most - above_zero : deepest);
  combatant.full = prior ? hd_within(record->hp_over, 0, most) : most;
  combatant.hp = (prior ? 0 : most) - taken;
  if (!prior) return combatant;
  combatant.ceiling = record->hp_at_most ? hd_within(record->hp_at_most, 0, most) : most;
  /* A change of rules can take away all that it was believed to have. */
  if (!hd_belief_is_possible(prior, belief_in(&combatant)) ||
      (above_zero && combatant.ceiling <= taken)) {
    combatant.full = above_zero && !hd_is_paper(creature->hiding) ? taken : 0;
    combatant.ceiling = most;
  }
  return combatant;
}

hd_wound_state hd_scene_wounds(const hd_scene *scene, int32_t entry) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  const hd_creature_record *record = scene->creatures[entry].record;
  hd_wound_state wounds = {.units = hd_most_units(creature, &scene->encounter->rules)};
  if (creature->level && !creature->body.bu && record->bu) wounds.units = record->bu;
  load_part(scene, &record->head, HD_IN_WOUND_STATE, &wounds);
  return wounds;
}

static void store_health(const hd_scene *scene, const fight *f, int32_t who) {
  const hd_combatant *combatant = &f->combatants[who];
  const hd_prior *prior = kind_of(f, who)->creature->prior;
  const hd_creature_record *record = record_for(scene, f, who);
  HD_SET(record, status, combatant->status);
  HD_SET(record, taken, hd_saturated((prior ? 0 : (int64_t)combatant->full) - combatant->hp));
  store_part(scene, f, &record->head, HD_IN_COMBATANT, combatant);
  store_part(scene, f, &record->head, HD_IN_WOUND_STATE, &f->wounds[who]);
  if (!f->wounds[who].owed) HD_SET(record, injured_arm, HD_NEITHER_ARM);
  if (!prior) return;
  HD_SET(record, hp_over, combatant->full);
  HD_SET(record, hp_at_most, combatant->ceiling < prior->max ? combatant->ceiling : 0);
}

/* A player can make anyone the source of any effect, which the plan does not foresee. */
static void note_source(hd_creature_kind *kind, const hd_effect *effect) {
  kind->sustains_effects |= (effect->until & HD_UNTIL_SOURCE_FALLS) != 0;
  kind->times_effects |= (effect->until & HD_TIMED_BY_SOURCE) != 0;
}

/* Under HD_UNTIL_SOURCE_ENDS they count its source's turns, of which this may be the first. */
static int32_t most_rounds_of(const hd_effect *effect) {
  if (effect->until & HD_UNTIL_SOURCE_ENDS) return 2;
  return effect->rounds ? effect->rounds + 1 : 0;
}

/* The encounter has the record's effects as those that the creature starts under, in order. */
static void load_effects(const hd_scene *scene, hd_plan *plan, fight *f, int32_t who) {
  const hd_effects *affected = &abilities_of(f, who)->affected;
  for (int32_t i = 0; i < affected->count; i++) {
    const hd_stored_effect *item = hd_scene_effect(scene, f->combatants[who].kind, i);
    const hd_effect *effect = affected->effects[i];
    if (item->due) continue;
    int32_t source = member_with_id(scene, item->state.source);
    if (source != HD_NOBODY) note_source(&plan->kinds[f->combatants[source].kind], effect);
    add_effect(f, who, effect, source);
    for (hd_active_effect *active = effects_on(f, who);
         active < effects_on(f, who) + ability_state_of(f, who)->effect_count; active++) {
      if (active->effect != effect->index) continue;
      for (const hd_stored_field *field = scene->campaign->effect_fields; field->key; field++)
        if (field->variable && !field->is_an_id)
          *hd_variable_in(active, field->variable) = *number_at(item, field->offset);
      active->rounds = hd_within(active->rounds, 0, most_rounds_of(effect));
      if (active->rounds > plan->most_effect_rounds) plan->most_effect_rounds = active->rounds;
      /* That of a hold counts its limbs. */
      active->tally = hd_within(active->tally, 0,
                                effect->holds.count ? plan->most_effect_tally : effect->most_tally);
    }
  }
}

/* NULL if there are none, or when out of memory. */
static hd_stored_effect *new_effect_list(const hd_creature_record *record, int32_t count) {
  hd_stored_effect *items = count ? calloc((size_t)count, sizeof *items) : NULL;
  record->head.campaign->failed |= count && !items;
  return items;
}

/* Frees the list and its documents. */
static void store_effect_list(const hd_creature_record *record, hd_stored_effect *items,
                              int32_t count) {
  HD_SET(record, effects, {items, items ? (size_t)count : 0});
  for (int32_t i = 0; items && i < count; i++) json_decref(items[i].effect);
  free(items);
}

static void store_effects(const hd_scene *scene, const fight *f, int32_t who) {
  const hd_creature_record *record = record_for(scene, f, who);
  const hd_effects *affected = &abilities_of(f, who)->affected;
  int32_t count = ability_state_of(f, who)->effect_count;
  hd_stored_effect *items = new_effect_list(record, count);
  for (int32_t i = 0; items && i < count; i++) {
    const hd_active_effect *active = &effects_on(f, who)[i];
    items[i].effect = hd_effect_stats(scene->encounter, effect_of(f, *active));
    for (int32_t j = 0; j < affected->count; j++)
      if (affected->effects[j]->index == active->effect)
        items[i].stored = hd_scene_effect(scene, f->combatants[who].kind, j)->stored;
    for (const hd_stored_field *field = scene->campaign->effect_fields; field->key; field++)
      if (field->variable)
        *hd_variable_in(&items[i].state, field->variable) = stored_value(scene, f, field, active);
  }
  store_effect_list(record, items, count);
}

static void store_spent(const hd_creature_record *record, const int32_t *spent, int32_t count) {
  while (count > 0 && !spent[count - 1]) count--;
  HD_SET(record, spent, {count ? spent : NULL, (size_t)count});
}

void hd_store_starting_state(const hd_creature_record *record, const hd_encounter *from,
                             const hd_creature *creature, const int32_t *rounds) {
  const hd_abilities *abilities = &creature->abilities;
  const hd_effects *affected = &abilities->affected;
  int32_t spent[MOST_COUNTERS] = {0};
  for (int32_t i = 0; i < abilities->action_count; i++) spent[i] = abilities->actions[i].spent;
  for (int32_t i = 0; i < abilities->pool_count; i++)
    spent[abilities->action_count + i] = abilities->pools[i].spent;
  store_spent(record, spent, hd_resource_count(abilities));
  HD_SET(record, abilities.temp_hp, abilities->temp_hp);
  hd_stored_effect *items = new_effect_list(record, affected->count);
  for (int32_t i = 0; items && i < affected->count; i++) {
    items[i].effect = hd_effect_stats(from, affected->effects[i]);
    items[i].state.rounds = rounds[i];
  }
  store_effect_list(record, items, affected->count);
}

static int32_t load_used(const hd_creature_record *record, const hd_creature_kind *kind) {
  int32_t used = 0;
  for (size_t i = 0; i < record->used.count; i++) {
    int32_t item = record->used.items[i];
    used |= item < 0 ? -item : item < kind->action_count ? kind->actions[item].once : 0;
  }
  return used || !record->attacks_made.count ? used : HD_USED_ACTION | HD_USED_ROUTINE;
}

static void store_used(const hd_creature_record *record, const hd_creature_kind *kind,
                       int32_t used) {
  int32_t items[HD_MOST_ACTIONS + 32];
  size_t count = 0;
  for (const hd_bit_name *use = hd_uses_of_a_turn; used && use->name; use++)
    if (used & use->bit) items[count++] = -use->bit;
  for (int32_t i = 0; used && i < kind->action_count; i++)
    if (used & kind->actions[i].once) items[count++] = i;
  HD_SET(record, used, {count ? items : NULL, count});
}

static void load_abilities(const hd_scene *scene, hd_plan *plan, fight *f, int32_t current) {
  plan->rolls_durations = false; /* that was done as each creature arrived */
  memset(f->block + plan->layout.active_effects, 0,
         plan->layout.spent - plan->layout.active_effects);
  for (int32_t who = 0; who < plan->size; who++) {
    const hd_abilities *abilities = abilities_of(f, who);
    hd_ability_state *state = ability_state_of(f, who);
    *state = (hd_ability_state){0};
    load_part(scene, &record_for(scene, f, who)->head, HD_IN_ABILITY_STATE, state);
    if (state->casting > abilities->action_count) state->casting = 0;
    if (state->drawn > abilities->action_count) state->drawn = 0;
    for (int32_t i = 0; i < hd_resource_count(abilities); i++)
      spent_by(f, who)[i] = hd_scene_spent(scene, f->combatants[who].kind, i);
    for (int32_t i = 0; i < abilities->counter_count; i++)
      *counter_of(f, who, i) =
          hd_stored_counter(record_for(scene, f, who), &abilities->counters[i]);
  }
  for (int32_t who = 0; who < plan->size; who++) load_effects(scene, plan, f, who);
  f->at.epoch = f->at.round < plan->last_epoch ? f->at.round : plan->last_epoch;
  f->at.remainder = f->at.round % plan->round_cycle;
  if (current != HD_NOBODY)
    f->at.used = load_used(record_for(scene, f, current), kind_of(f, current));
}

static void store_abilities(const hd_scene *scene, const fight *f, int32_t who, int32_t current) {
  const hd_creature_record *record = record_for(scene, f, who);
  store_part(scene, f, &record->head, HD_IN_ABILITY_STATE, ability_state_of(f, who));
  store_spent(record, spent_by(f, who), hd_resource_count(abilities_of(f, who)));
  for (int32_t i = 0; i < abilities_of(f, who)->counter_count; i++)
    hd_store_counter(record, &abilities_of(f, who)->counters[i], *counter_of(f, who, i));
  store_effects(scene, f, who);
  store_used(record, kind_of(f, who), who == current ? f->at.used : 0);
  if (who == current) store_part(scene, f, &record->head, HD_IN_CLOCK, &f->at);
}

void hd_scene_load_turn(const hd_scene *scene, fight *f, int32_t who) {
  const hd_creature_record *record = record_for(scene, f, who);
  hd_field_clock *clock = f->field_clock;
  load_part(scene, &record->head, HD_IN_CLOCK, &f->at);
  if (!with(f, HD_WITH_FIELD)) return;
  load_part(scene, &record->head, HD_IN_FIELD_CLOCK, clock);
  clock->moved = hd_within(clock->moved, 0, 2 * HD_END_OF_THE_LINE);
  clock->points = hd_within(clock->points, 0, 2 * rule(f, HD_RULE_ROUND_POINTS));
  clock->done = record->field_clock.done;
}

void hd_scene_store_turn(const hd_scene *scene, const fight *f, int32_t who) {
  const hd_creature_record *record = record_for(scene, f, who);
  if (!with(f, HD_WITH_FIELD)) return;
  store_part(scene, f, &record->head, HD_IN_FIELD_CLOCK, f->field_clock);
  HD_SET(record, field_clock.done, f->field_clock->done);
}

static void load_errand(const hd_creature_record *record, const fight *f, int32_t who) {
  const hd_ground *ground = &f->plan->encounter->ground;
  hd_field_state *state = &f->field_state[who];

  int32_t post = 0;
  state->destination = HD_NO_DESTINATION;
  for (int32_t front = 0; front < ground->board.front_count; front++)
    if (!strcmp(record->sent_to, ground->board.fronts[front].text)) state->destination = front;
  if (keeps_a_post(f, who) && hd_place_named(ground, record->post, &post)) {
    state->destination = HD_TO_ITS_POST;
    state->post = post;
  }
}

static void load_field_state(const hd_scene *scene, const fight *f, int32_t who) {
  const hd_creature_record *record = record_for(scene, f, who);
  hd_field_state *state = &f->field_state[who];
  int32_t flags = record->field_state.flags;
  if (kind_of(f, who)->creature->morale == HD_FEARLESS) flags &= ~HD_IS_SHAKEN;
  state->flags |= flags;
  if (!with(f, HD_WITH_FIELD)) return;
  hd_figure figure = scene->figures[who];
  /* One with no mood is new to the field, and keeps the rest of what the plan starts it with. */
  if (record->mood != HD_NOT_STORED) {
    load_part(scene, &record->head, HD_IN_FIELD_STATE, state);
    bool routed = figure.mood == HD_ROUTED;
    int32_t longest = routed                       ? rule(f, HD_RULE_RALLY_ROUNDS)
                      : figure.mood == HD_CARRYING ? rule(f, HD_RULE_EVACUATION_ROUNDS)
                                                   : 0;
    state->flags = flags;
    state->height = hd_within(state->height, 0, kind_of(f, who)->most_height);
    state->timer = hd_within(state->timer, 0, longest);
    state->tries = hd_within(state->tries, 0, routed ? rule(f, HD_RULE_RALLY_TRIES) : 0);
    load_errand(record, f, who);
    if (!hd_place_named(&f->plan->encounter->ground, record->area_at, &state->area_at) ||
        !hd_place_named(&f->plan->encounter->ground, record->area_from, &state->area_from))
      state->area_at = state->area_from = 0;
    if (!field_of(f)->has_frontage || state->contact == HD_NOBODY || state->contact == who ||
        !is_standing(f, who) || !is_standing(f, state->contact))
      state->contact = HD_NOBODY;
  }
  state->place = figure.place;
  state->mood = figure.mood;
  state->heat = figure.heat;
}

static void store_field_state(const hd_scene *scene, const fight *f, int32_t who) {
  const hd_creature_record *record = record_for(scene, f, who);
  const hd_ground *ground = &scene->encounter->ground;
  int32_t flags = with(f, HD_WITH_FIELD_CLOCK) ? f->field_state[who].flags : 0;
  if (with(f, HD_WITH_FIELD)) {
    const hd_field_state *state = &f->field_state[who];
    hd_short_text place = hd_place_name(ground, state->place), post = {""};
    if (state->destination == HD_TO_ITS_POST) post = hd_place_name(ground, state->post);
    HD_SET(record, place, place.text);
    HD_SET(record, mood, state->mood);
    store_ids_or_numbers(scene, f, &record->head, HD_IN_FIELD_STATE, state, false);
    HD_SET(record, sent_to,
           state->destination >= 0 ? ground->board.fronts[state->destination].text : "");
    HD_SET(record, post, post.text);
    bool has_area = kind_of(f, who)->makes_lasting_areas && (state->area_at || !on_a_map(f));
    HD_SET(record, area_at, has_area ? hd_place_name(ground, state->area_at).text : "");
    HD_SET(record, area_from, has_area ? hd_place_name(ground, state->area_from).text : "");
    store_ids_or_numbers(scene, f, &record->head, HD_IN_FIELD_STATE, state, true);
  } else {
    hd_stored_expire(&record->head, HD_OFF_THE_FIELD);
    flags &= HD_SITS_OUT | HD_HAS_ACTED;
  }
  HD_SET(record, field_state.flags, flags);
}

static bool load_field(const hd_scene *scene, hd_plan *plan, fight *f, hd_error *error) {
  const hd_fight_record *record = scene->campaign->fight;
  for (int32_t who = 0; who < plan->size; who++) {
    const hd_field_state *state = &f->field_state[who];
    load_field_state(scene, f, who);
    /* A player may have gone past the room that the line was planned with. */
    if (with(f, HD_WITH_FIELD) && !on_a_map(f)) {
      const int32_t places[] = {state->place, state->post, state->area_at, state->area_from};
      for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        plan->field.low = smaller(plan->field.low, places[i]);
        plan->field.high = greater(plan->field.high, places[i]);
      }
    }
    plan->field.greatest_height = greater(plan->field.greatest_height, state->height);
    if (on_a_map(f) && state->place == HD_NO_CELL)
      return HD_FAIL(error, HD_NOWHERE,
                     "the map has no room for %.60s" HD_WORDING("; end clears the field",
                                                                "; end the fight to clear it"),
                     kind_of(f, who)->creature->name.text);
  }
  for (int32_t i = 0; on_a_map(f) && i < plan->field.board->barrier_count; i++)
    FIGHT_ARRAY(f, int32_t, battered)[i] = scene->view.battered[i];
  if (!hd_scene_in_a_fight(scene)) return true;
  load_part(scene, &record->head, HD_IN_FIELD_CLOCK, f->field_clock);
  f->field_clock->had_activity = with(f, HD_WITH_FIELD) && record->stirred;
  f->field_clock->had_melee = with(f, HD_WITH_FIELD) && record->clashed;
  f->field_clock->segment = hd_scene_segment(scene);
  if (with(f, HD_WITH_SEGMENTS))
    f->field_clock->cycle = (f->at.round - !record->halt) % plan->field.cycle;
  return true;
}

static void store_barriers(const hd_scene *scene, const fight *f) {
  const hd_board *board = field_of(f)->board;
  json_t *battered = json_object();
  for (int32_t i = 0; i < board->barrier_count; i++)
    hd_put(scene->campaign, battered, hd_cell_name(board, board->barriers[i]).text,
           json_integer(*damage_to_barrier(f, board->barriers[i])));
  HD_SET_DOCUMENT(scene->campaign->field, battered,
                  json_object_size(battered) ? json_incref(battered) : json_null());
  json_decref(battered);
}

static void load_order(const hd_scene *scene, fight *f, int32_t current) {
  const hd_fight_record *record = scene->campaign->fight;
  int32_t *seen = memset(FIGHT_ARRAY(f, int32_t, spare), 0, (size_t)f->plan->size * sizeof *seen);
  f->at = (hd_clock){HD_TAKING_TURNS, greater(record->round, 1)};
  load_part(scene, &record->head, HD_IN_CLOCK, &f->at);
  if (current != HD_NOBODY && with(f, HD_WITH_UPKEEP)) {
    f->at.stage = with(f, HD_WITH_ABILITIES) ? HD_CHOOSING : HD_ATTACKING;
    f->at.lost = record_for(scene, f, current)->attacks_lost;
  }
  for (size_t i = 0; i < record->order.count; i++) {
    int32_t who = member_with_id(scene, record->order.items[i]);
    if (who == HD_NOBODY || seen[who]++) continue;
    if (who == current) f->at.turn = f->at.turns;
    f->order[f->at.turns++].who = who;
  }
}

static void store_fight(const hd_scene *scene, const fight *f, int32_t current) {
  const hd_fight_record *record = scene->campaign->fight;
  hd_field_clock clock = with(f, HD_WITH_FIELD_CLOCK) ? *f->field_clock : (hd_field_clock){0};
  int32_t *order = FIGHT_ARRAY(f, int32_t, spare);
  for (int32_t i = 0; i < f->at.turns; i++) order[i] = id_of(scene, f, f->order[i].who);
  hd_stored_edit(&record->head);
  store_part(scene, f, &record->head, HD_IN_CLOCK, &f->at);
  store_part(scene, f, &record->head, HD_IN_FIELD_CLOCK, &clock);
  HD_SET(record, stirred, with(f, HD_WITH_FIELD) && clock.had_activity);
  HD_SET(record, clashed, with(f, HD_WITH_FIELD) && clock.had_melee);
  HD_SET(record, round, f->at.round);
  HD_SET(record, order, {order, (size_t)f->at.turns});
  HD_SET(record, turn, id_of(scene, f, current));
}

bool hd_scene_load(const hd_scene *scene, hd_plan *plan, hd_error *error) {
  const hd_fight_record *record = scene->campaign->fight;
  int32_t current = member_with_id(scene, record->turn);
  plan->features |= HD_WITH_OLD_DAMAGE;
  fight f = fight_in(plan, plan->start, NULL);
  f.at.turns = 0;
  for (int32_t who = 0; who < plan->size; who++) {
    hd_combatant *combatant = &f.combatants[who],
                 known = hd_scene_combatant(scene, combatant->kind);
    known.kind = combatant->kind;
    known.ac_index = combatant->ac_index;
    *combatant = known;
    if (with(&f, HD_WITH_WOUND_STATE)) f.wounds[who] = hd_scene_wounds(scene, combatant->kind);
    if (hd_is_present(combatant->status)) f.order[f.at.turns++].who = who;
  }
  if (hd_scene_in_a_fight(scene)) load_order(scene, &f, current);
  f.at.gaps = true;
  if (with(&f, HD_WITH_ABILITIES)) load_abilities(scene, plan, &f, current);
  for (int32_t i = 0; i < plan->side_count; i++) {
    const hd_side_record *side = scene->sides[i];
    load_part(scene, &side->head, HD_IN_SIDE_STATE, &f.side_states[i]);
    f.side_states[i].surprised = f.at.round == 1 && scene->encounter->sides[i].surprised >= 1;
    f.side_states[i].checked = (side->checked_first ? HD_CHECKED_FIRST : 0) |
                               (side->checked_losses ? HD_CHECKED_LOSSES : 0);
  }
  if (with(&f, HD_WITH_FIELD_CLOCK) && !load_field(scene, plan, &f, error)) return false;
  if (record->halt)
    f.at = (hd_clock){HD_BETWEEN_ROUNDS,           f.at.round,
                      .turns = f.at.turns,         .epoch = f.at.epoch,
                      .remainder = f.at.remainder, .gaps = true};
  else if (current != HD_NOBODY)
    hd_scene_load_turn(scene, &f, current);
  rebuild_indexes(&f);
  if (with(&f, HD_WITH_FIELD)) f.field_clock->rounds += (uint32_t)f.at.round;
  plan->clock = f.at;
  return true;
}

void hd_scene_store(const hd_scene *scene, const fight *f, int32_t current) {
  for (int32_t who = 0; who < f->plan->size; who++) {
    store_health(scene, f, who);
    store_abilities(scene, f, who, current);
    store_field_state(scene, f, who);
    if (who == current) hd_scene_store_turn(scene, f, who);
  }
  if (on_a_map(f)) store_barriers(scene, f);
  for (int32_t i = 0; i < f->plan->side_count; i++) {
    const hd_side_state *state = &f->side_states[i];
    const hd_side_record *side = scene->sides[i];
    store_part(scene, f, &side->head, HD_IN_SIDE_STATE, state);
    HD_SET(side, checked_first, state->checked & HD_CHECKED_FIRST);
    HD_SET(side, checked_losses, state->checked & HD_CHECKED_LOSSES);
    if (f->at.round) HD_SET_DOCUMENT(side, surprised, json_integer(state->surprised));
  }
  if (f->at.round) store_fight(scene, f, current);
}
