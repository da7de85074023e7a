#include "combat/compiler.h"

const hd_draw *hd_draw_of(hd_compiler *c, const hd_dice *dice, const hd_dist *dist) {
  uintptr_t key = (uintptr_t)dist;
  hd_entry *entry = dist ? hd_map_entry(&c->draws, &key, sizeof key, c->error) : NULL;
  if (!entry) return NULL;
  if (entry->constant) return entry->constant;
  hd_draw *draw = HD_NEW(&c->plan->arena, hd_draw, 1, c->error);
  hd_ticket *tickets = HD_NEW(&c->plan->arena, hd_ticket, dist->count, c->error);
  if (!draw || !tickets || !hd_lottery_fill(tickets, dist->count, dist, c->error)) return NULL;
  *draw = (hd_draw){{tickets, (uint32_t)dist->count}, dist, dice};
  return entry->constant = draw;
}

const hd_draw *hd_doubled_draw(hd_compiler *c, const hd_dice *dice) {
  uintptr_t key = (uintptr_t)dice;
  hd_entry *entry = hd_map_entry(&c->doubled, &key, sizeof key, c->error);
  if (!entry) return NULL;
  if (entry->constant) return entry->constant;
  const hd_dice *twice = hd_dice_doubled(&c->plan->arena, dice, c->error);
  const hd_dist *dist = twice ? hd_dice_dist(&c->plan->arena, twice, c->error) : NULL;
  c->effort += dist ? dist->effort : 0;
  if (c->effort > 1) {
    hd_error_set(c->error, HD_LIMIT, dice->at,
                 "doubled for criticals, the dice of this file are past the limit of exact work");
    return NULL;
  }
  return entry->constant = hd_draw_of(c, twice, dist);
}

/* Leaves `*draw` NULL for no amount. */
static bool compile_amount(hd_compiler *c, const hd_amount *amount, const hd_draw **draw) {
  *draw = amount ? hd_draw_of(c, amount->dice, amount->dist) : NULL;
  return !amount || *draw;
}

static bool compile_roll(hd_compiler *c, hd_part part, bool can_be_critical, hd_typed_draw *roll) {
  roll->type = part.type;
  if (!compile_amount(c, part.amount, &roll->plain)) return false;
  bool doubles = part.amount && can_be_critical && c->plan->criticals == HD_DOUBLE_DICE;
  roll->critical = doubles ? hd_doubled_draw(c, part.amount->dice) : roll->plain;
  return !doubles || roll->critical;
}

bool hd_compile_damage(hd_compiler *c, hd_damage damage, bool can_be_critical,
                       hd_typed_draws *rolls) {
  hd_typed_draw *each = HD_NEW(&c->plan->arena, hd_typed_draw, damage.count, c->error);
  *rolls = (hd_typed_draws){each, damage.count};
  for (int32_t i = 0; each && i < damage.count; i++)
    if (!compile_roll(c, damage.parts[i], can_be_critical, &each[i])) return false;
  return each != NULL;
}

static bool compile_art(hd_compiler *c, const hd_action *action, hd_art *art) {
  const hd_attack *attack = &action->attack;
  bool can_be_critical = action->takes == HD_ON_A_HIT || !(attack->flat || attack->unerring);
  art->action = action;
  art->strike = (hd_strike){.count = attack->count, .attack = attack};
  for (int32_t i = 0; i < attack->effects.count; i++)
    if (action->aim != HD_AT_FOES || attack->effects.effects[i]->on_self)
      art->parry += attack->effects.effects[i]->stance.ac;
  for (int32_t i = 0; action->spell_level != HD_NO_SPELL && i < attack->parts.count; i++)
    art->types |= hd_type_bit(attack->parts.parts[i].type, attack->magical);
  if (art->types & ~c->plan->immunities) art->types = 0;
  hd_part upcast = {action->upcast, attack->parts.count ? attack->parts.parts->type : 0};
  return hd_compile_damage(c, attack->parts, can_be_critical, &art->strike.parts) &&
         compile_roll(c, upcast, can_be_critical, &art->upcast) &&
         compile_amount(c, action->heal, &art->heal) &&
         compile_amount(c, action->temp_hp, &art->temp_hp) &&
         compile_amount(c, action->hp_pool ? action->hp_pool : action->hd_pool, &art->pool);
}

/* With `one_spell`, a bonus spell and another that is no cantrip leave no time for each other. */
static void find_time(const hd_plan *plan, hd_art *art) {
  const hd_action *action = art->action;
  art->time = action->takes == HD_AS_ACTION  ? HD_USED_ACTION
              : action->takes == HD_AS_BONUS ? HD_USED_BONUS
                                             : art->once;
  art->barred = art->time;
  if (!plan->rules[HD_RULE_ONE_SPELL].number || action->spell_level == HD_NO_SPELL ||
      action->takes > HD_AS_FREE)
    return;
  bool bonus = action->takes == HD_AS_BONUS;
  if (!bonus && !action->spell_level) return;
  art->time |= bonus ? HD_USED_BONUS_SPELL : HD_USED_SPELL;
  art->barred |= bonus ? HD_USED_SPELL : HD_USED_BONUS_SPELL;
}

static bool compile_traits(hd_compiler *c, hd_kind *kind) {
  const hd_arts *arts = &kind->creature->arts;
  hd_bearing *sum = HD_NEW(&c->plan->arena, hd_bearing, 1, c->error);
  if (!sum) return false;
  kind->bearing = sum;
  sum->stance = arts->defences;
  for (int32_t i = 0; i < arts->traits.count; i++) {
    const hd_effect *trait = arts->traits.effects[i];
    kind->has_fickle_traits |= trait->when.count > 0;
    if (!trait->when.count) hd_bearing_add(sum, &c->plan->charms[trait->index]);
  }
  return true;
}

bool hd_compile_arts(hd_compiler *c, hd_kind *kind) {
  const hd_arts *own = &kind->creature->arts;
  hd_art *arts = HD_NEW(&c->plan->arena, hd_art, own->action_count, c->error);
  kind->arts = arts;
  kind->art_count = own->action_count;
  for (int32_t i = 0, once = 0; arts && i < own->action_count; i++) {
    hd_timing takes = own->actions[i].takes;
    if (!compile_art(c, &own->actions[i], &arts[i])) return false;
    arts[i].index = i;
    if (takes == HD_AS_FREE || takes == HD_ON_A_HIT)
      arts[i].once = HD_USED_ONCE << once++ % HD_MOST_ONCE_A_TURN;
    find_time(c->plan, &arts[i]);
    if (takes == HD_AS_REACTION && arts[i].parry > kind->parry) kind->parry = arts[i].parry;
  }
  return arts && compile_traits(c, kind);
}

bool hd_compile_charms(hd_compiler *c) {
  const hd_effects *all = &c->plan->encounter->effects;
  hd_charm *charms = HD_NEW(&c->plan->arena, hd_charm, all->count, c->error);
  c->plan->charms = charms;
  for (int32_t i = 0; charms && i < all->count; i++) {
    const hd_effect *effect = charms[i].effect = all->effects[i];
    c->plan->effects_regenerate |= effect->regenerate > 0;
    if (!compile_amount(c, effect->to_hit, &charms[i].to_hit) ||
        !compile_amount(c, effect->saves, &charms[i].saves) ||
        !hd_compile_damage(c, effect->damage, true, &charms[i].damage) ||
        !hd_compile_damage(c, effect->on_critical, false, &charms[i].on_critical) ||
        !hd_compile_damage(c, effect->ongoing, false, &charms[i].ongoing))
      return false;
  }
  return charms != NULL;
}
