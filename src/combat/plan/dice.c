/* Compiles dice, and the actions, traits and effects that roll them. */
#include "combat/plan/dice.h"

#include "base/words.h"
#include "combat/effects/ability_state.h"
#include "model/people/turning.h"

const hd_compiled_dice *hd_compile_dice(hd_compiler *c, const hd_dice *dice, const hd_dist *dist) {
  uintptr_t key = (uintptr_t)dist;
  hd_entry *entry = dist ? hd_map_entry(&c->draws, &key, sizeof key, c->error) : NULL;
  if (!entry) return NULL;
  if (entry->constant) return entry->constant;
  hd_compiled_dice *draw = HD_NEW(&c->plan->arena, hd_compiled_dice, 1, c->error);
  hd_alias_entry *alias_entries = HD_NEW(&c->plan->arena, hd_alias_entry, dist->count, c->error);
  if (!draw || !alias_entries || !hd_alias_table_fill(alias_entries, dist->count, dist, c->error))
    return NULL;
  *draw = (hd_compiled_dice){{alias_entries, (uint32_t)dist->count}, dist, dice};
  double deviation = hd_dist_sd(dist);
  draw->mean = (float)hd_dist_mean(dist);
  draw->variance = (float)(deviation * deviation);
  for (const hd_term *term = dice->terms; term < dice->terms + dice->term_count; term++)
    if (term->kind == HD_POOL)
      draw->highest = hd_saturated(draw->highest + term->pool->count * term->pool->faces.high);
  return entry->constant = draw;
}

/* For dice that a plan has made out of a file's. `made` is NULL if that failed. */
static const hd_compiled_dice *compile_made_dice(hd_compiler *c, const hd_dice *made,
                                                 const char *how) {
  const hd_dist *dist = made ? hd_dice_dist(&c->plan->arena, made, c->error) : NULL;
  c->effort += dist ? dist->effort : 0;
  if (made && c->effort > 1) {
    hd_error_set(c->error, HD_LIMIT, made->at,
                 "%s, the dice of this file are past the limit of exact work", how);
    return NULL;
  }
  return dist ? hd_compile_dice(c, made, dist) : NULL;
}

const hd_compiled_dice *hd_compile_doubled(hd_compiler *c, const hd_dice *dice) {
  uintptr_t key = (uintptr_t)dice;
  hd_entry *entry = hd_map_entry(&c->doubled, &key, sizeof key, c->error);
  if (!entry) return NULL;
  if (entry->constant) return entry->constant;
  const hd_dice *twice = hd_dice_doubled(&c->plan->arena, dice, c->error);
  return entry->constant = compile_made_dice(c, twice, "doubled for criticals");
}

/* Leaves `*draw` NULL for no amount. */
static bool compile_amount(hd_compiler *c, const hd_amount *amount, const hd_compiled_dice **draw) {
  *draw = amount ? hd_compile_dice(c, amount->dice, amount->dist) : NULL;
  return !amount || *draw;
}

static const hd_compiled_dice *compile_changed(hd_compiler *c, const hd_dice *dice,
                                               uint32_t changes) {
  const uintptr_t key[] = {(uintptr_t)dice, changes};
  hd_entry *entry = hd_map_entry(&c->changed, key, sizeof key, c->error);
  if (!entry || entry->constant) return entry ? entry->constant : NULL;
  int rerolled = changes & HD_DICE_REROLL_TWOS ? 2 : changes & HD_DICE_REROLL_ONES ? 1 : 0;
  const hd_dice *made =
      hd_dice_changed(&c->plan->arena, dice, rerolled, changes & HD_DICE_AT_LEAST_THREE ? 3 : 0,
                      changes & HD_DICE_EXPLODE, c->error);
  return entry->constant = compile_made_dice(c, made, "changed by a rule");
}

static bool compile_critical(hd_compiler *c, bool doubles, hd_damage_dice *roll) {
  roll->critical = doubles ? hd_compile_doubled(c, roll->plain->dice) : roll->plain;
  return roll->critical != NULL;
}

static bool compile_roll(hd_compiler *c, hd_part part, bool can_be_critical, hd_damage_dice *roll) {
  uint32_t possible = c->plan->dice_changes;
  bool doubles = can_be_critical && c->plan->criticals == HD_DOUBLE_DICE;
  roll->type = part.type;
  if (!part.amount) return true;
  if (!compile_amount(c, part.amount, &roll->plain) || !compile_critical(c, doubles, roll))
    return false;
  if (!possible) return true;
  hd_damage_dice *changed = HD_NEW(&c->plan->arena, hd_damage_dice, HD_OTHER_DICE + 1, c->error);
  for (uint32_t mask = 0; changed && mask <= HD_OTHER_DICE; mask++) {
    changed[mask] = *roll;
    if (!mask || mask & ~possible) continue;
    changed[mask].plain = compile_changed(c, part.amount->dice, mask);
    if (!changed[mask].plain || !compile_critical(c, doubles, &changed[mask])) return false;
  }
  return (roll->changed = changed) != NULL;
}

bool hd_compile_damage(hd_compiler *c, hd_damage damage, bool can_be_critical,
                       hd_damage_parts *rolls) {
  hd_damage_dice *each = HD_NEW(&c->plan->arena, hd_damage_dice, damage.count, c->error);
  *rolls = (hd_damage_parts){each, damage.count};
  for (int32_t i = 0; each && i < damage.count; i++)
    if (!compile_roll(c, damage.parts[i], can_be_critical, &each[i])) return false;
  return each != NULL;
}

/* Two thirds of the 5-foot squares that it covers. */
static int32_t most_caught_by(const hd_action *action) {
  double across = action->area / 5.0;
  double squares = action->shape == HD_RADIUS_AREA ? 3 * across * across
                   : action->shape == HD_CONE_AREA ? across * across / 2
                                                   : across;
  if (!action->targets_by_area) return 0;
  return squares < HD_MAX_CREATURES ? (int32_t)(squares * 2 / 3) : HD_MAX_CREATURES;
}

static bool compile_action(hd_compiler *c, const hd_action *action, hd_compiled_action *compiled) {
  const hd_attack *attack = &action->attack;
  bool can_be_critical = action->takes == HD_ON_A_HIT || !(attack->flat || attack->unerring);
  compiled->action = action;
  compiled->as_attack =
      (hd_compiled_attack){.count = attack->count, .attack = attack, .types = hd_types_of(attack)};
  compiled->targets = action->targets;
  if (hd_catches_a_guess(action) && !(c->plan->features & HD_WITH_MAP && action->area))
    compiled->targets -= c->plan->fewer_caught;
  for (int32_t i = 0; i < attack->effects.count; i++)
    if (action->aim != HD_AT_FOES || attack->effects.effects[i]->on_self)
      compiled->parry += attack->effects.effects[i]->modifiers.ac;
  if (action->spell_level != HD_NO_SPELL) compiled->types = compiled->as_attack.types;
  if (compiled->types & ~c->plan->immunities) compiled->types = 0;
  compiled->most_caught = most_caught_by(action);
  compiled->selective =
      action->when.of_target || (c->plan->sight_matters && (action->needs_sight || action->gaze)) ||
      (action->spell_level != HD_NO_SPELL && c->plan->effect_flags & HD_WARDS_OFF_SPELLS);
  hd_part upcast = {action->upcast, attack->parts.count ? attack->parts.parts->type : 0};
  return hd_compile_damage(c, attack->parts, can_be_critical, &compiled->as_attack.parts) &&
         compile_roll(c, upcast, can_be_critical, &compiled->upcast) &&
         compile_amount(c, action->heal, &compiled->heal) &&
         compile_amount(c, action->how_many, &compiled->how_many) &&
         compile_amount(c, action->turns ? action->turning->roll : NULL, &compiled->turning_roll) &&
         compile_amount(c, action->temp_hp, &compiled->temp_hp) &&
         compile_amount(c, action->hp_pool ? action->hp_pool : action->hd_pool, &compiled->pool);
}

/* With `one_spell`, a bonus spell and another that is no cantrip leave no time for each other.
 * With `one_slot`, no two spells that spend a slot do. */
static void find_time(const hd_plan *plan, hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  compiled->time = compiled->takes == HD_AS_ACTION      ? HD_USED_ACTION
                   : compiled->takes == HD_AS_BONUS     ? HD_USED_BONUS
                   : compiled->takes == HD_AS_AN_ATTACK ? HD_USED_ONE_ATTACK
                                                        : compiled->once;
  compiled->barred = compiled->time;
  if (compiled->time & (HD_USED_ACTION | HD_USED_ONE_ATTACK))
    compiled->barred = HD_USED_ACTION | HD_USED_ONE_ATTACK;
  if (action->spell_level == HD_NO_SPELL) return;
  if (plan->rules[HD_RULE_ONE_SLOT].number && action->slot &&
      (hd_is_taken_in_turn(action) || action->takes == HD_ON_A_HIT)) {
    compiled->time |= HD_USED_SPELL;
    compiled->barred |= HD_USED_SPELL;
  }
  if (!plan->rules[HD_RULE_ONE_SPELL].number || !hd_is_taken_in_turn(action)) return;
  bool bonus = compiled->takes == HD_AS_BONUS;
  if (!bonus && !action->spell_level) return;
  compiled->time |= bonus ? HD_USED_BONUS_SPELL : HD_USED_SPELL;
  compiled->barred |= bonus ? HD_USED_SPELL : HD_USED_BONUS_SPELL;
}

static bool is_a_potion(const hd_action *action) {
  for (const char *at = action->attack.name.text; *at; at++)
    if (hd_take_word(&(const char *){at}, "potion")) return true;
  return false;
}

/* A rule can move an action only within its creature's turn. */
static void find_timing(const hd_plan *plan, const hd_abilities *own,
                        hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  compiled->takes = action->takes;
  if (plan->rules[HD_RULE_QUICK_POTIONS].number && action->takes == HD_AS_ACTION &&
      is_a_potion(action))
    compiled->takes = HD_AS_BONUS;
  for (const hd_new_timing *each = own->new_timings; each; each = each->next)
    if (hd_is_taken_in_turn(action) && each->takes != action->takes &&
        is_listed(action->attack.words, each->word)) {
      compiled->takes = each->takes;
      compiled->retimed_by = &each->rule;
    }
}

static bool compile_traits(hd_compiler *c, hd_creature_kind *kind) {
  const hd_abilities *abilities = &kind->creature->abilities;
  hd_total_modifiers *sum = HD_NEW(&c->plan->arena, hd_total_modifiers, 1, c->error);
  if (!sum) return false;
  kind->fixed_modifiers = sum;
  sum->modifiers = abilities->defences;
  for (int32_t i = 0; i < abilities->traits.count; i++) {
    const hd_effect *trait = abilities->traits.effects[i];
    if (trait->aura) continue;
    kind->has_conditional_traits |= trait->when.count > 0;
    if (!trait->when.count) hd_total_modifiers_add(sum, &c->plan->compiled_effects[trait->index]);
  }
  for (const hd_aura *aura = c->plan->auras; aura < c->plan->auras + c->plan->aura_count; aura++)
    kind->has_conditional_traits |=
        aura->owner->side == kind->side && aura->effect->modifiers.flags;
  return true;
}

static bool cures_poison(const hd_plan *plan, const hd_action *action) {
  for (int32_t i = 0; i < action->cures.count; i++)
    if (hd_is_key(plan->encounter->words[action->cures.words[i]].text, "poison")) return true;
  return false;
}

bool hd_compile_abilities(hd_compiler *c, hd_creature_kind *kind) {
  const hd_abilities *own = &kind->creature->abilities;
  hd_compiled_action *actions =
      HD_NEW(&c->plan->arena, hd_compiled_action, own->action_count, c->error);
  kind->actions = actions;
  kind->action_count = own->action_count;
  for (int32_t i = 0, once = 0; actions && i < own->action_count; i++) {
    if (!compile_action(c, &own->actions[i], &actions[i])) return false;
    find_timing(c->plan, own, &actions[i]);
    hd_timing takes = actions[i].takes;
    actions[i].index = i;
    if (takes == HD_AS_FREE || takes == HD_ON_A_HIT)
      actions[i].once = HD_USED_ONCE << once++ % HD_MOST_ONCE_A_TURN;
    find_time(c->plan, &actions[i]);
    if (own->actions[i].revives && !kind->revival) kind->revival = &actions[i];
    if (!kind->antidote && cures_poison(c->plan, &own->actions[i])) kind->antidote = &actions[i];
    kind->reaction_count += takes == HD_AS_REACTION;
    if (takes == HD_AS_REACTION && actions[i].parry > kind->parry) kind->parry = actions[i].parry;
  }
  return actions && compile_traits(c, kind);
}

static bool mark_warded(hd_compiler *c) {
  const hd_encounter *encounter = c->plan->encounter;
  const hd_effects *all = &encounter->effects;
  bool *warded = HD_NEW(&c->scratch, bool, encounter->word_count, c->error);
  for (int32_t i = 0; warded && i < all->count + encounter->creature_count; i++) {
    hd_word_list list = i < all->count ? all->effects[i]->immune_to
                                       : encounter->creatures[i - all->count].abilities.immune_to;
    for (int32_t j = 0; j < list.count; j++) warded[list.words[j]] = true;
  }
  for (int32_t i = 0; warded && i < all->count; i++) {
    const hd_effect *effect = all->effects[i];
    bool *marked = &c->plan->compiled_effects[i].can_be_warded;
    *marked = warded[effect->word];
    for (int32_t j = 0; j < effect->conditions.count; j++)
      *marked |= warded[effect->conditions.words[j]];
  }
  return warded != NULL;
}

static hd_span span_of_dice(const hd_compiled_dice *dice) {
  return dice ? (hd_span){dice->dist->values[0], dice->dist->values[dice->dist->count - 1]}
              : (hd_span){0};
}

static hd_total_modifiers total_of(const hd_compiled_effect *compiled) {
  hd_total_modifiers total = {compiled->effect->modifiers, span_of_dice(compiled->to_hit),
                              span_of_dice(compiled->saves)};
  for (int32_t i = 0; i < compiled->damage.count; i++)
    total.damage += compiled->damage.rolls[i].plain->mean;
  total.adds_dice =
      compiled->to_hit || compiled->saves || compiled->damage.count || compiled->on_critical.count;
  total.enchants = compiled->effect->enchants;
  total.attacks_twice = compiled->effect->attacks_twice;
  return total;
}

bool hd_compile_effects(hd_compiler *c) {
  const hd_effects *all = &c->plan->encounter->effects;
  hd_compiled_effect *compiled_effects =
      HD_NEW(&c->plan->arena, hd_compiled_effect, all->count, c->error);
  c->plan->compiled_effects = compiled_effects;
  for (int32_t i = 0; compiled_effects && i < all->count; i++) {
    const hd_effect *effect = compiled_effects[i].effect = all->effects[i];
    if (effect->unused) continue;
    c->plan->effects_regenerate |= effect->regenerate > 0;
    if (!compile_amount(c, effect->rolled_rounds, &compiled_effects[i].rounds) ||
        !compile_amount(c, effect->to_hit, &compiled_effects[i].to_hit) ||
        !compile_amount(c, effect->saves, &compiled_effects[i].saves) ||
        !hd_compile_damage(c, effect->damage, true, &compiled_effects[i].damage) ||
        !hd_compile_damage(c, effect->on_critical, false, &compiled_effects[i].on_critical) ||
        !hd_compile_damage(c, effect->hurts, false, &compiled_effects[i].hurts) ||
        !hd_compile_damage(c, effect->holds, false, &compiled_effects[i].holds) ||
        !hd_compile_damage(c, effect->ongoing, false, &compiled_effects[i].ongoing))
      return false;
    compiled_effects[i].total = total_of(&compiled_effects[i]);
  }
  return compiled_effects && mark_warded(c);
}

bool hd_compile_formulas(hd_compiler *c) {
  const hd_encounter *encounter = c->plan->encounter;
  const hd_compiled_dice **dice =
      HD_NEW(&c->plan->arena, const hd_compiled_dice *, encounter->formula_dice_count, c->error);
  c->plan->formula_dice = dice;
  for (int32_t i = 0; dice && i < encounter->formula_dice_count; i++)
    if (!compile_amount(c, encounter->formula_dice[i], &dice[i])) return false;
  return dice != NULL;
}
