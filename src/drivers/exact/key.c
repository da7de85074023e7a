#include "drivers/exact/key.h"

#include "combat/core/roster.h"
#include "combat/effects/ability_state.h"

/* Where the next field of a key goes. It only counts, until there is room for the fields. */
typedef struct {
  fight *f;
  hd_key_field *fields;
  size_t count, word;
  unsigned used;
} cursor;

/* A field never straddles two words. It is stored less `least`. */
static void code(cursor *c, const int32_t *field, int32_t least, unsigned bits) {
  if (!bits) return;
  if (c->used + bits > 64) {
    c->word++;
    c->used = 0;
  }
  bool in_clock = (uintptr_t)field - (uintptr_t)&c->f->at < sizeof c->f->at;
  size_t offset = (size_t)((const char *)field - (in_clock ? (char *)&c->f->at : c->f->block));
  if (c->fields)
    c->fields[c->count] =
        (hd_key_field){offset, c->word, least, in_clock, (uint8_t)c->used, (uint8_t)bits};
  c->count++;
  c->used += bits;
}

static void code_wounds(const hd_codec *codec, fight *f, cursor *c) {
  code(c, &f->at.stage, 0, 2);
  code(c, &f->at.lost, 0, codec->stun);
  for (int32_t who = 0; who < codec->plan->size; who++) {
    hd_wound_state *wounds = &f->wounds[who];
    const hd_kind_key *kind = &codec->kinds[f->combatants[who].kind];
    code(c, &wounds->stun, 0, codec->stun);
    code(c, &wounds->bleeding, 0, kind->bleeding);
    code(c, &wounds->dressing, 0, kind->dressing);
    code(c, &wounds->bound, 0, kind->dressing);
    code(c, &wounds->held, 0, kind->dressing > 0);
    code(c, &wounds->patient, HD_NOBODY, kind->patient);
    code(c, &wounds->owed, 0, kind->owed);
    code(c, &wounds->unconscious, 0, 1);
    code(c, &wounds->units, 0, kind->units);
  }
}

/* Marks past a creature's count are all 0, which for the source is the first member. */
static void code_abilities(const hd_codec *codec, fight *f, cursor *c) {
  code(c, &f->at.used, 0, codec->used);
  code(c, &f->at.epoch, 0, codec->epoch);
  for (int32_t who = 0; who < codec->plan->size; who++) {
    hd_ability_state *ability_state = ability_state_of(f, who);
    const hd_kind *plan = kind_of(f, who);
    const hd_kind_key *kind = &codec->kinds[f->combatants[who].kind];
    code(c, &ability_state->temp_hp, 0, codec->temporary);
    code(c, &ability_state->successes, 0, plan->makes_death_saves ? 4 : 0);
    code(c, &ability_state->failures, 0, plan->makes_death_saves ? 4 : 0);
    code(c, &ability_state->reacted, 0,
         plan->timings >> HD_AS_REACTION & 1 || with(f, HD_WITH_FIELD));
    code(c, &ability_state->legendary, 0, kind->legendary);
    code(c, &ability_state->resisted, 0, kind->resisted);
    code(c, &ability_state->scorched, 0, abilities_of(f, who)->stops_regeneration != 0);
    code(c, &ability_state->drained, 0, kind->drained);
    code(c, &ability_state->holding, 0, codec->holding);
    code(c, &ability_state->casting, 0, kind->action);
    code(c, &ability_state->casting_turns, 0, kind->action ? 3 : 0);
    code(c, &ability_state->casting_slot, 0, kind->action ? 4 : 0);
    code(c, &ability_state->last_lair, 0, kind->action);
    code(c, &ability_state->effect_count, 0, codec->active_effects);
    for (int32_t i = 0; i < kind->counters; i++) code(c, &spent_by(f, who)[i], 0, kind->spent[i]);
    for (hd_active_effect *active = effects_on(f, who); active < effects_on(f, who + 1); active++) {
      code(c, &active->effect, 0, codec->effect);
      code(c, &active->source, HD_NOBODY, codec->turn);
      code(c, &active->rounds, 0, codec->rounds);
      code(c, &active->tally, 0, codec->tally);
    }
  }
}

static void code_field_clock(const hd_codec *codec, fight *f, cursor *c) {
  const hd_plan *plan = codec->plan;
  bool field = with(f, HD_WITH_FIELD);
  hd_field_clock *field_clock = f->field_clock;
  code(c, &field_clock->moved, 0, codec->moved);
  code(c, &field_clock->points, 0, codec->points);
  code(c, &field_clock->done, 0, field ? 3 : 0);
  code(c, &field_clock->segment, 0, codec->segment);
  code(c, &field_clock->cycle, 0, codec->cycle);
  code(c, &field_clock->stirred, 0, field);
  code(c, &field_clock->clashed, 0, field);
  code(c, &field_clock->halt, 0, field ? 2 : 0);
  for (hd_field_state *field_state = f->field_state; field_state < f->field_state + plan->size;
       field_state++) {
    code(c, &field_state->place, plan->field.low, codec->place);
    code(c, &field_state->mood, 0, field ? 3 : 0);
    code(c, &field_state->flags, 0, HD_FIELD_STATE_BITS);
    code(c, &field_state->heat, 0, codec->heat);
    code(c, &field_state->timer, 0, codec->timer);
    code(c, &field_state->tries, 0, codec->tries);
    code(c, &field_state->errand, HD_TO_ITS_POST, codec->errand);
    code(c, &field_state->post, plan->field.low, codec->post);
    code(c, &field_state->contact, HD_NOBODY, codec->contact);
  }
  for (int32_t i = 0; i < plan->encounter->ground.board.barrier_count; i++)
    code(c, &FIGHT_ARRAY(f, int32_t, battered)[i], 0, codec->battered);
}

/* The one list of what a state is. The round is not in it: rules read only the epoch. */
static cursor code_state(const hd_codec *codec, fight *f, hd_key_field *fields) {
  cursor c = {f, fields};
  const hd_plan *plan = codec->plan;
  code(&c, &f->at.phase, 0, 3);
  code(&c, &f->at.turn, 0, codec->turn);
  code(&c, &f->at.turns, 0, codec->turn);
  code(&c, &f->at.tied_from, 0, codec->score ? codec->turn : 0);
  code(&c, &f->at.attack, 0, codec->attack);
  code(&c, &f->at.repeat, 0, codec->repeat);
  for (int32_t side = 0; side < plan->side_count; side++) {
    code(&c, &f->side_states[side].surprised, 0, codec->surprised);
    code(&c, &f->side_states[side].checked, 0, codec->checked);
    code(&c, &f->side_states[side].was_down, 0,
         with(f, HD_WITH_FALLEN) ? 1U + plan->has_followers : 0);
  }
  for (int32_t who = 0; who < plan->size; who++) {
    hd_combatant *combatant = &f->combatants[who];
    const hd_kind_key *kind = &codec->kinds[combatant->kind];
    code(&c, &f->order[who].who, 0, codec->member);
    code(&c, &combatant->status, 0, 2);
    code(&c, &combatant->hp, kind->least_hp, kind->hp);
    code(&c, &combatant->ceiling, 0, kind->ceiling);
    code(&c, &combatant->full, 0, kind->full);
    code(&c, &combatant->foe, HD_NOBODY, kind->foe);
    code(&c, &combatant->score, 0, codec->score);
  }
  if (with(f, HD_WITH_WOUND_STATE)) code_wounds(codec, f, &c);
  if (with(f, HD_WITH_ABILITIES)) code_abilities(codec, f, &c);
  if (with(f, HD_WITH_FIELD_CLOCK)) code_field_clock(codec, f, &c);
  return c;
}

static int32_t *field_in(fight *f, const hd_key_field *field) {
  return (int32_t *)(void *)((field->in_clock ? (char *)&f->at : f->block) + field->offset);
}

bool hd_key_make(const hd_codec *codec, fight *f, uint64_t *key) {
  hd_make_canonical(codec, f);
  const hd_key_field *field = codec->fields;
  uint64_t spilt = 0;
  for (size_t i = 0; i < codec->words; i++) {
    uint64_t word = 0;
    for (; field->word == i; field++) {
      uint64_t value = (uint64_t)((int64_t)*field_in(f, field) - field->least);
      word |= value << field->shift;
      spilt |= value >> field->bits;
    }
    key[i] = word;
  }
  return !spilt;
}

void hd_key_restore(const hd_codec *codec, fight *f, const uint64_t *key) {
  for (const hd_key_field *field = codec->fields; field->bits; field++) {
    uint64_t value = key[field->word] >> field->shift & ((UINT64_C(1) << field->bits) - 1);
    *field_in(f, field) = (int32_t)(field->least + (int64_t)value);
  }
  f->at.gaps = f->at.stage != HD_TURN_IS_DUE;
  for (int32_t who = 0; with(f, HD_WITH_MODIFIERS) && who < f->plan->size; who++)
    sum_effects(f, who);
  roster_rebuild(f);
}

static uint8_t bits_for(int64_t highest) {
  uint8_t bits = 0;
  while (highest >> bits) bits++;
  return bits;
}

static uint8_t widest(uint8_t bits, int64_t highest) {
  return bits_for(highest) > bits ? bits_for(highest) : bits;
}

/* Healing stops at full hit points, and tactics go by shares of them. */
static bool reads_full_by_abilities(const hd_plan *plan, const hd_kind *kind) {
  const hd_abilities *abilities = &kind->creature->abilities;
  return kind->makes_death_saves || abilities->regenerate || abilities->retreat_at > 0 ||
         plan->reads_shares;
}

/* `range` is the most hit points that it can lose and live. A fight may start with some wounds. */
static void measure_wounds(const hd_codec *codec, const hd_kind *kind, int64_t range,
                           hd_kind_key *key) {
  const fight f = fight_in(codec->plan, codec->plan->start, NULL);
  const hd_wound_state *start = &f.wounds[kind->creature->first_member];
  int64_t flow = range * (1 + rule(&f, HD_RULE_BODY_BLEEDING));
  int64_t rounds = rule(&f, HD_RULE_BINDING_ROUNDS) + rule(&f, HD_RULE_BINDING_FURTHER);
  if (with(&f, HD_WITH_BLEEDING)) key->bleeding = bits_for(hd_saturated(flow + start->bleeding));
  if (with(&f, HD_WITH_BINDING))
    key->dressing = bits_for(hd_saturated(flow * rounds + start->dressing));
  if (start->patient != HD_NOBODY) key->patient = codec->turn;
  if (with(&f, HD_WITH_INJURIES))
    key->owed = bits_for(hd_saturated(range * rule(&f, HD_RULE_INJURY_HEALING) + start->owed));
  if (with(&f, HD_WITH_UNITS) && kind->hp && hd_rolls_units(kind->creature))
    key->units = widest(bits_for(start->units), (int64_t)kind->creature->origin.mass->max);
  key->reads_full = with(&f, HD_WITH_UNITS | HD_WITH_INJURIES) ||
                    reads_full_by_abilities(f.plan, kind) || f.plan->is_party[kind->side];
}

static void measure_kind(hd_codec *codec, int32_t index) {
  const hd_plan *plan = codec->plan;
  const hd_kind *kind = &plan->kinds[index];
  const hd_dist *hp = kind->creature->hp.dist;
  hd_kind_key *key = &codec->kinds[index];
  const hd_prior *prior = kind->creature->prior;
  bool alone = plan->has_morale[kind->side] && plan->encounter->sides[kind->side].size == 1;
  int64_t most = prior ? prior->max : hp->values[hp->count - 1], range = most - kind->dies_at;
  bool wounds = plan->features & HD_WITH_WOUND_STATE;
  if (!kind->creature->count) return;
  if (wounds) measure_wounds(codec, kind, range, key);
  key->hp = bits_for(range);
  key->least_hp = prior ? (int32_t)-range : kind->dies_at;
  if (prior || (kind->hp && (alone || key->reads_full))) key->full = bits_for(most);
  if (prior && (alone || wounds)) key->ceiling = bits_for(most);
  if (kind->targeting.tactic == HD_ENGAGED) key->foe = codec->turn;
  for (int32_t i = 0; i < kind->strike_count; i++) {
    codec->attack = widest(codec->attack, i);
    codec->repeat = widest(codec->repeat, kind->strikes[i].count - 1);
  }
}

static bool measure_abilities(hd_arena *arena, hd_codec *codec, int32_t index, hd_error *error) {
  const fight f = fight_in(codec->plan, codec->plan->start, NULL);
  const hd_kind *kind = &codec->plan->kinds[index];
  const hd_abilities *abilities = &kind->creature->abilities;
  hd_kind_key *key = &codec->kinds[index];
  if (!kind->creature->count) return true;
  key->counters = abilities->action_count + abilities->pool_count;
  uint8_t *spent = HD_NEW(arena, uint8_t, key->counters, error);
  if (!spent) return false;
  key->spent = spent;
  key->legendary = bits_for(abilities->legendary_actions);
  /* It is less than its hit points, or it would be dead. */
  key->drained = widest(codec->plan->effects_drain ? key->hp : 0,
                        ability_state_of(&f, kind->creature->first_member)->drained);
  key->resisted = bits_for(abilities->legendary_resistance);
  if (rule(&f, HD_RULE_CASTING_TIME) || kind->timings & 1U << HD_AS_LAIR ||
      ability_state_of(&f, kind->creature->first_member)->casting)
    key->action = bits_for(abilities->action_count);
  codec->temporary =
      widest(codec->temporary, ability_state_of(&f, kind->creature->first_member)->temp_hp);
  for (int32_t i = 0; i < abilities->pool_count; i++)
    spent[abilities->action_count + i] = bits_for(abilities->pools[i].size);
  for (const hd_compiled_action *compiled = kind->actions;
       compiled < kind->actions + kind->action_count; compiled++) {
    spent[compiled->index] =
        compiled->action->uses == HD_AT_WILL ? 0 : bits_for(compiled->action->uses);
    codec->used = widest(codec->used, compiled->once);
    if (compiled->temp_hp) codec->temporary = bits_for(HD_MAX_POINTS);
  }
  return true;
}

static void measure_effects(hd_codec *codec) {
  const hd_plan *plan = codec->plan;
  const hd_effects *all = &plan->encounter->effects;
  codec->used = bits_for(HD_USED_ONCE - 1);
  codec->epoch = bits_for(plan->last_epoch);
  codec->effect = bits_for(all->count);
  codec->active_effects = bits_for(plan->effect_room);
  for (int32_t i = 0; i < all->count; i++) {
    codec->rounds = widest(codec->rounds, all->effects[i]->rounds);
    codec->tally = widest(codec->tally, hd_most_tally(all->effects[i]));
    if (all->effects[i]->concentration)
      codec->holding = bits_for((int64_t)plan->size * plan->effect_room);
  }
}

/* A fight from the table may start with what its rules no longer give. */
static void measure_field_clock(hd_codec *codec) {
  const hd_plan *plan = codec->plan;
  const fight f = fight_in(plan, plan->start, NULL);
  const hd_board *board = &plan->encounter->ground.board;
  if (with(&f, HD_WITH_SEGMENTS)) {
    codec->segment = bits_for(rule(&f, HD_RULE_ROUND_SEGMENTS) + 1);
    codec->cycle = bits_for(plan->field.cycle - 1);
  }
  if (!with(&f, HD_WITH_FIELD)) return;
  codec->place = bits_for((int64_t)plan->field.high - plan->field.low);
  codec->points = bits_for(4 * (int64_t)rule(&f, HD_RULE_ROUND_POINTS));
  codec->moved = bits_for(f.field_clock->moved);
  codec->errand = bits_for(board->front_count - HD_TO_ITS_POST);
  codec->contact = plan->field.has_frontage ? codec->turn : 0;
  if (rule(&f, HD_RULE_HEAT)) codec->heat = bits_for(rule(&f, HD_RULE_HEAT_LIMIT));
  if (rule(&f, HD_RULE_EVACUATION)) codec->timer = bits_for(rule(&f, HD_RULE_EVACUATION_ROUNDS));
  if (rule(&f, HD_RULE_ROUT)) codec->timer = widest(codec->timer, rule(&f, HD_RULE_RALLY_ROUNDS));
  if (rule(&f, HD_RULE_ROUT)) codec->tries = bits_for(rule(&f, HD_RULE_RALLY_TRIES));
  for (int32_t who = 0; who < plan->size; who++) {
    const hd_movement *movement = movement_of(&f, who);
    codec->moved =
        widest(codec->moved, (int64_t)movement->speed * (2 + rule(&f, HD_RULE_ROUND_POINTS)));
    codec->heat = widest(codec->heat, f.field_state[who].heat);
    codec->timer = widest(codec->timer, f.field_state[who].timer);
    codec->tries =
        widest(codec->tries, f.field_state[who].tries + (f.field_state[who].mood == HD_ROUTED));
    if (movement->moves == HD_HOLDS || movement->moves == HD_GUARDS) codec->post = codec->place;
  }
  for (int32_t i = 0; i < board->terrain_count; i++)
    codec->battered = widest(codec->battered, board->terrains[i].hp);
}

bool hd_codec_make(hd_arena *arena, const hd_plan *plan, hd_codec *codec, hd_error *error) {
  *codec = (hd_codec){.plan = plan,
                      .kinds = HD_NEW(arena, hd_kind_key, plan->kind_count, error),
                      .member = bits_for(plan->size - 1),
                      .turn = widest(bits_for(plan->size), plan->side_count),
                      .score = bits_for(plan->score_count),
                      .surprised = (plan->features & HD_WITH_SURPRISE) != 0,
                      .checked = plan->features & (HD_WITH_MORALE | HD_WITH_LONE_MORALE) ? 2 : 0,
                      .stun = plan->features & HD_WITH_STUN ? 2 : 0,
                      .spare = hd_arena_take(arena, plan->layout.size, 1, error),
                      .next_member = HD_NEW(arena, int32_t, plan->kind_count, error),
                      .places = HD_NEW(arena, int32_t, plan->size, error)};
  if (!codec->kinds || !codec->spare || !codec->next_member || !codec->places) return false;
  for (int32_t i = 0; i < plan->kind_count; i++) measure_kind(codec, i);
  measure_effects(codec);
  measure_field_clock(codec);
  for (int32_t i = 0; plan->features & HD_WITH_ABILITIES && i < plan->kind_count; i++)
    if (!measure_abilities(arena, codec, i, error)) return false;
  hd_find_mergeable(codec);
  fight f = fight_in(plan, plan->start, NULL);
  cursor end = code_state(codec, &f, NULL);
  hd_key_field *fields = HD_NEW(arena, hd_key_field, end.count + 1, error);
  if (!fields) return false;
  code_state(codec, &f, fields);
  codec->fields = fields;
  fields[end.count].word = codec->words = end.word + 1;
  return true;
}
