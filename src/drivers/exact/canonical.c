/* The canonical form of a state.
 *
 * Members of one entry can trade places when no foe's choice depends on their place in the file.
 * Then they are numbered in their order of turns. Those who act one after another are also sorted,
 * if nothing can happen to them in their own turns, as bleeding would. */
#define HD_INLINE_THE_KERNEL
#include "drivers/exact/key.h"

#include "combat/core/branches.h"
#include "combat/core/hit_points.h"
#include "combat/core/order.h"
#include "combat/effects/ability_state.h"

static bool reads_the_file_order(const hd_plan *plan, const hd_creature_kind *kind) {
  /* Of the equally weak the first is chosen, which matters if it is not also the first to act. */
  if (kind->targeting.tactic == HD_WEAKEST || kind->picks == HD_PLAYS_SHARP)
    return plan->initiative == HD_INDIVIDUAL;
  return kind->targeting.tactic != HD_RANDOM;
}

/* Whether its actions choose targets by their place in the file, or leave effects that name it. */
static bool abilities_prevent_merging(const hd_creature_kind *kind) {
  const hd_creature *creature = kind->creature;
  bool several = creature->count > 1, selective = creature->abilities.finishes;
  for (int32_t i = 0; i < creature->attack_count; i++)
    selective |= several && creature->attacks[i].effects.count;
  for (int32_t i = 0; i < kind->action_count; i++) {
    const hd_action *action = kind->actions[i].action;
    selective |= kind->actions[i].pool || kind->actions[i].action->alone_over ||
                 (action->tactic != HD_ITS_OWN_TACTIC && action->tactic != HD_RANDOM) ||
                 action->takes == HD_AS_IT_FALLS || hd_brings_creatures(action) ||
                 (several && (action->attack.effects.count || !hd_is_taken_in_turn(action)));
  }
  return selective;
}

static bool helps_its_side(const hd_plan *plan, int32_t side) {
  for (int32_t i = plan->encounter->sides[side].first; i < plan->encounter->sides[side].end; i++)
    for (int32_t j = 0; j < plan->kinds[i].action_count; j++)
      if (plan->kinds[i].actions[j].action->aim == HD_AT_ALLIES) return true;
  return false;
}

void hd_find_mergeable(hd_codec *codec) {
  const hd_plan *plan = codec->plan;
  int32_t selective = HD_NOBODY;
  /* Who is bound first goes by the file, and so does who moves or strikes first. */
  if (plan->features & (HD_WITH_FIRST_AID | HD_WITH_FIELD_CLOCK)) return;
  /* The first names a foe in an effect. */
  if (plan->effect_flags & HD_SPARES_ITS_TARGET || plan->has_holds || plan->rules_go_by_order)
    return;
  /* Auras, the summoned and those who strike their allies go by the file too. */
  if (plan->aura_count || plan->has_risers || plan->effect_flags & HD_STRIKES_ITS_ALLIES) return;
  for (const hd_creature_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    /* Pairing off goes by the attacker's own place as well. */
    if (abilities_prevent_merging(kind) || kind->targeting.tactic == HD_SPREAD) return;
    if ((!kind->routine_count && !kind->action_count) || !reads_the_file_order(plan, kind))
      continue;
    if (selective != HD_NOBODY && selective != kind->side) return;
    selective = kind->side;
  }
  for (int32_t i = 0; i < plan->kind_count; i++) {
    const hd_creature_kind *kind = &plan->kinds[i];
    codec->kinds[i].mergeable =
        kind->creature->count > 1 && (selective == HD_NOBODY || selective == kind->side) &&
        !(plan->features & HD_WITH_ABILITIES && helps_its_side(plan, kind->side));
    codec->merges |= codec->kinds[i].mergeable;
  }
  codec->sorts = !(plan->features & (HD_WITH_BLEEDING | HD_WITH_ABILITIES));
}

KERNEL bool is_yet_to_come(const fight *f, int32_t who) {
  return is_absent(f, who) && is_summoned(f, who) && f->at.phase != HD_OVER;
}

/* Whether its hit points can still change the fight, or what is reported of it. */
KERNEL bool points_matter(const fight *f, int32_t who) {
  if (is_yet_to_come(f, who)) return true;
  if (!with(f, HD_WITH_WOUND_STATE) || f->combatants[who].status == HD_DEAD)
    return is_standing(f, who);
  return has_turns(f, who) || f->plan->is_party[side_of(f, who)];
}

static void forget_wounds(fight *f, const hd_kind_key *key, int32_t who) {
  hd_wound_state *wounds = &f->wounds[who];
  bool counts_days = f->plan->is_party[side_of(f, who)];
  if (f->at.phase == HD_OVER || !is_standing(f, who)) wounds->stun = 0;
  if (!counts_days && !f->plan->fallen_can_rise) wounds->owed = wounds->owed > 0;
  if (f->combatants[who].status == HD_DEAD) wounds->owed = wounds->unconscious = 0;
  if (key->has_units && !points_matter(f, who)) wounds->units = 0;
}

/* Effects are removed first, since each counts toward its source's `holding`. */
static void forget_ability_state(fight *f) {
  bool over = f->at.phase == HD_OVER;
  for (int32_t who = 0; over && who < f->plan->size; who++) remove_all_effects(f, who);
  for (int32_t who = 0; who < f->plan->size; who++) {
    bool gone = !is_on_the_field(f, who) && !is_yet_to_come(f, who);
    if (!over && !gone) continue;
    /* A result reports on the death saves of those who are left, and on who dies later. */
    hd_ability_state *state = ability_state_of(f, who), before = *state;
    reset_ability_state(state, gone ? HD_ANY_LIFETIME : HD_ANY_LIFETIME & ~HD_FOR_GOOD);
    state->destroyed = before.destroyed;
    state->doomed = before.doomed && f->combatants[who].status != HD_DEAD;
    if ((kind_of(f, who)->revival || (f->plan->dooms && kind_of(f, who)->antidote)) &&
        is_standing(f, who))
      continue;
    memset(spent_by(f, who), 0, (size_t)f->plan->spent_room * sizeof(int32_t));
  }
}

/* For the fallen, keeps only whether they were carried off, and their unit's morale checks. */
static void forget_field_clock(fight *f) {
  bool over = f->at.phase == HD_OVER;
  int32_t unread = f->field_clock->had_activity ? HD_IS_WAITING : 0;
  if (!rule(f, HD_RULE_EVACUATION) && !with(f, HD_WITH_SEGMENTS)) unread |= HD_IS_BUSY;
  for (int32_t who = 0; who < f->plan->size; who++) {
    hd_field_state *state = &f->field_state[who];
    state->flags &= ~unread;
    if (!over && (has_turns(f, who) || is_yet_to_come(f, who))) continue;
    hd_mood mood = is_carried_off(f, who) ? HD_CARRIED : HD_STEADY;
    int32_t checks = over ? 0 : state->flags & (HD_UNIT_CHECKED_FIRST | HD_UNIT_CHECKED_LOSSES);
    reset_field_state(state, HD_ANY_LIFETIME);
    state->mood = (int32_t)mood;
    state->flags = checks;
  }
  if (!over) return;
  *f->field_clock = (hd_field_clock){.early_draw = f->field_clock->early_draw};
  memset(FIGHT_ARRAY(f, int32_t, battered), 0,
         f->plan->layout.occupants - f->plan->layout.battered);
}

KERNEL void forget(const hd_codec *codec, fight *f) {
  bool over = f->at.phase == HD_OVER;
  const hd_combatant *start =
      (const void *)((const char *)f->plan->start + f->plan->layout.combatants);
  for (int32_t who = 0; who < f->plan->size; who++) {
    hd_combatant *combatant = &f->combatants[who];
    const hd_kind_key *key = &codec->kinds[combatant->kind];
    bool matters = points_matter(f, who);
    bool read_by_morale = !over && !f->side_states[side_of(f, who)].checked;
    if (!matters) combatant->hp = 0;
    if (key->has_full && !(matters && (read_by_morale || key->reads_full || is_hidden(f, who))))
      combatant->full = 0;
    /* What is not in the key must stay as it started. */
    if (!matters) combatant->ceiling = key->has_ceiling ? 0 : start[who].ceiling;
    if (with(f, HD_WITH_WOUND_STATE)) forget_wounds(f, key, who);
    if (combatant->foe != HD_NOBODY &&
        (!is_standing(f, who) || over || !is_standing(f, combatant->foe)))
      combatant->foe = HD_NOBODY;
    if (!is_ordering_turns(f->at.phase)) combatant->score = 0;
  }
  for (hd_side_state *side_state = f->side_states;
       side_state < f->side_states + f->plan->side_count; side_state++) {
    if (over || (!side_state->standing && !with(f, HD_WITH_WOUND_STATE)))
      side_state->checked = side_state->surprised = 0;
    /* A casualty implies this flag, and sets it again if it rises. */
    if (with(f, HD_WITH_FALLEN) && side_state->casualties)
      side_state->was_down &= ~HD_SOMEONE_WAS_DOWN;
  }
}

/* Once the order is sorted, scores say only who is tied. */
static void rank_scores(fight *f) {
  for (int32_t i = 0, rank = -1, before = -1; i < f->at.turns; i++) {
    hd_combatant *combatant = &f->combatants[f->order[i].who];
    rank += combatant->score != before;
    before = combatant->score;
    combatant->score = rank;
  }
}

static bool comes_before(const hd_combatant *a, const hd_combatant *b) {
  if (a->score != b->score) return a->score < b->score;
  return a->hp < b->hp;
}

/* Whether those at two neighbouring places in the order can swap their states. */
KERNEL bool can_trade(const hd_codec *codec, const fight *f, int32_t later) {
  int32_t kind = f->combatants[f->order[later].who].kind;
  if (!codec->kinds[kind].mergeable || f->combatants[f->order[later - 1].who].kind != kind)
    return false;
  /* A stun is spent in its own turn, so who has had that turn matters. */
  if (f->at.phase == HD_TAKING_TURNS && with(f, HD_WITH_STUN))
    return later != f->at.turn && (f->at.stage == HD_TURN_IS_DUE || later != f->at.turn + 1);
  bool goes_one_by_one = is_ordering_turns(f->at.phase) || f->at.phase == HD_ROLLING_HIT_POINTS;
  return !goes_one_by_one || later != f->at.turn;
}

KERNEL void copy_member(fight *f, int32_t to, const fight *source, int32_t from) {
  f->combatants[to] = source->combatants[from];
  if (with(f, HD_WITH_WOUND_STATE)) f->wounds[to] = source->wounds[from];
  if (!with(f, HD_WITH_ABILITIES)) return;
  *ability_state_of(f, to) = *ability_state_of(source, from);
  memcpy(effects_on(f, to), effects_on(source, from),
         (size_t)f->plan->effect_room * sizeof(hd_active_effect));
  memcpy(spent_by(f, to), spent_by(source, from), (size_t)f->plan->spent_room * sizeof(int32_t));
}

/* Two who are engaged with different foes do not act alike, so they stay as they are. */
KERNEL void sort_neighbours(const hd_codec *codec, fight *f, fight *spare) {
  for (int32_t i = 1; i < f->at.turns; i++)
    for (int32_t j = i; j > 0 && can_trade(codec, f, j); j--) {
      int32_t later = f->order[j].who, earlier = f->order[j - 1].who;
      const hd_combatant *a = &f->combatants[later], *b = &f->combatants[earlier];
      if (a->foe != b->foe || !comes_before(a, b)) break;
      copy_member(spare, later, f, later);
      copy_member(f, later, f, earlier);
      copy_member(f, earlier, spare, later);
    }
}

/* Gives a member the next place of its kind. True if that is not where it is. */
KERNEL bool moves(const hd_codec *codec, const fight *f, int32_t who) {
  int32_t kind = f->combatants[who].kind;
  codec->places[who] = codec->kinds[kind].mergeable ? codec->next_member[kind]++ : who;
  return codec->places[who] != who;
}

/* The same for all of one status who have no more turns, counting them off `*left`. */
KERNEL bool number_those_out(const hd_codec *codec, const fight *f, int32_t status, int32_t *left) {
  bool moved = false;
  for (int32_t who = 0; who < f->plan->size; who++) {
    if (f->combatants[who].status != status || has_turns(f, who)) continue;
    moved |= moves(codec, f, who);
    --*left;
  }
  return moved;
}

KERNEL void renumber(const hd_codec *codec, fight *f, fight *spare) {
  const hd_plan *plan = f->plan;
  bool moved = false;
  for (int32_t kind = 0; kind < plan->kind_count; kind++)
    codec->next_member[kind] = plan->kinds[kind].creature->first_member;
  for (int32_t i = 0; i < f->at.turns; i++) moved |= moves(codec, f, f->order[i].who);
  int32_t left = plan->size - f->at.turns;
  if (left && with(f, HD_WITH_FALLEN)) moved |= number_those_out(codec, f, HD_DOWN, &left);
  if (left) moved |= number_those_out(codec, f, HD_DEAD, &left);
  if (left) moved |= number_those_out(codec, f, HD_FLED, &left);
  if (left) moved |= number_those_out(codec, f, HD_ABSENT, &left);
  if (!moved) return;
  memcpy(spare->combatants, f->combatants, plan->layout.side_states - plan->layout.combatants);
  for (int32_t who = 0; who < plan->size; who++) copy_member(f, codec->places[who], spare, who);
  for (int32_t i = 0; i < f->at.turns; i++) f->order[i].who = codec->places[f->order[i].who];
}

KERNEL void make_canonical(const hd_codec *codec, fight *f) {
  forget(codec, f);
  if (with(f, HD_WITH_ABILITIES)) forget_ability_state(f);
  if (with(f, HD_WITH_FIELD_CLOCK)) forget_field_clock(f);
  /* One that has left the fight in its own turn stays until that is closed. */
  if (f->at.gaps && (f->at.stage == HD_TURN_IS_DUE || f->at.phase == HD_OVER ||
                     has_turns(f, f->order[f->at.turn].who)))
    close_gaps(f);
  bool whole = !f->at.gaps;
  if (f->at.phase == HD_BREAKING_TIES && f->plan->score_count) rank_scores(f);
  if (f->at.phase == HD_OVER) {
    reset_clock(&f->at, HD_FOR_A_TURN);
    f->at.turn = f->at.epoch = f->at.remainder = 0;
  }
  bool reorders = with(f, HD_WITH_SIDE_INITIATIVE) || (f->at.epoch && f->plan->rerolls_initiative);
  if (f->at.phase == HD_OVER || (f->at.phase == HD_BETWEEN_ROUNDS && reorders)) list_as_in_file(f);
  if (codec->merges && whole) {
    fight spare; /* only what copy_member reads is set, which saves much time */
    spare.plan = f->plan;
    spare.features = f->features;
    spare.block = codec->spare;
    spare.combatants = FIGHT_ARRAY(&spare, hd_combatant, combatants);
    spare.wounds = FIGHT_ARRAY(&spare, hd_wound_state, wounds);
    if (codec->sorts) sort_neighbours(codec, f, &spare);
    renumber(codec, f, &spare);
  }
  for (int32_t i = f->at.turns; i < f->plan->size; i++) f->order[i].who = 0;
}

/* Most large fights use only basic features, so those get a copy with the other rules compiled
 * out. */
void hd_make_canonical(const hd_codec *codec, fight *f) {
  if (f->features & ~(uint32_t)HD_BASIC_FEATURES) {
    make_canonical(codec, f);
    return;
  }
  /* The field's state is never read, but clang-tidy cannot tell that from the mask. */
  fight plain = {f->plan,
                 f->features & HD_BASIC_FEATURES,
                 NULL,
                 f->at,
                 f->combatants,
                 f->wounds,
                 f->side_states,
                 f->order,
                 .block = f->block,
                 .field_state = f->field_state,
                 .field_clock = f->field_clock,
                 .second_side = f->second_side};
  make_canonical(codec, &plain);
  f->at = plain.at;
}
