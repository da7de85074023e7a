/* Fields of an action that could have no effect, or not the one that was meant. */
#include "read/effects/abilities.h"

bool hd_check_fields(hd_reader *r, const hd_record *own, const hd_field_check *checks,
                     size_t count) {
  for (const hd_field_check *each = checks; each < checks + count; each++) {
    const hd_field *field = &own->table->fields[each->field];
    const hd_value *value = each->wrong ? hd_record_any(own, each->field) : NULL;
    if (value && (field->type != HD_FLAG || value->number))
      return HD_FAIL(r->error, value->at, "%s %s", field->name, each->why);
  }
  return true;
}

static bool check_cost(hd_reader *r, const hd_record *own, const hd_action *action) {
  const hd_value *more = hd_record_get(own, HD_ACTION_UPCAST);
  if (!more) more = hd_record_get(own, HD_ACTION_UPCAST_TARGETS);
  /* A ready-made spell may be cast without slots, and any may be switched off. */
  if (!more) more = hd_record_get(own, HD_ACTION_UPCAST_COUNT);
  bool slotless =
      !action->slot && !action->cast_at && action->uses && more && hd_is_user_written(r, more->at);
  bool grows = action->attack.parts.count || action->heal || action->temp_hp || action->hp_pool ||
               action->hd_pool;
  bool legendary = action->takes == HD_AS_LEGENDARY;
  const char *needs_slot =
      "needs a slot to be spent: give the action a slot, and the creature slots";
  const hd_field_check rules[] = {
      {HD_ACTION_USES, action->recharge && action->uses != 1,
       "cannot go with recharge, which is one use at a time"},
      {HD_ACTION_RECHARGE,
       action->recharge > hd_rule_number(&r->encounter->rules, HD_RULE_RECHARGE_DIE),
       "is more than the die can show (recharge_die sets that)"},
      {HD_ACTION_POOL, legendary, "cannot go with takes: legendary, which spends legendary points"},
      {HD_ACTION_COST, !legendary && action->pool == HD_NO_POOL,
       "needs a pool to spend from, or takes: legendary"},
      {HD_ACTION_UPCAST, slotless, needs_slot},
      {HD_ACTION_UPCAST_TARGETS, slotless, needs_slot},
      {HD_ACTION_UPCAST_COUNT, slotless, needs_slot},
      {HD_ACTION_CAST_AT,
       action->slot || action->spell_level < 1 || action->cast_at < action->spell_level,
       "is for a spell that spends no slot, and at least its spell_level"},
      {HD_ACTION_UPCAST_TO,
       action->upcast_to < action->slot || action->upcast_to < action->spell_level,
       "must be at least the level of its slot"},
      {HD_ACTION_UPCAST, !grows, "adds to damage or healing, and this has neither"},
      {HD_ACTION_INSTANT, action->spell_level == HD_NO_SPELL,
       "is for a spell, so give it a spell_level"},
  };
  return hd_check_fields(r, own, rules, sizeof rules / sizeof *rules);
}

static bool check_timing(hd_reader *r, const hd_record *own, const hd_action *action) {
  const hd_attack *attack = &action->attack;
  bool reaction = action->takes == HD_AS_REACTION, rider = action->takes == HD_ON_A_HIT;
  bool answers = (reaction || action->takes == HD_WHEN_STRUCK) && action->aim == HD_AT_FOES;
  const char *joins = "cannot go with takes: hit, which joins one blow that has hit already";
  const char *one_foe = "cannot go with a reaction against a foe, which answers that one";
  const hd_field_check rules[] = {
      {HD_ACTION_TAKES, action->takes == HD_AS_IT_FALLS && action->aim != HD_AT_FOES,
       "can be death only for what harms foes"},
      {HD_ACTION_CHANCE, !hd_is_taken_in_turn(action),
       "is for an action of the creature's own turn; for a chance to hit, write hit"},
      {HD_ACTION_CHANCE, action->chance <= 0, "must be over 0; for never, write uses: 0"},
      {HD_ATTACK_LOST_EVERY, true, "is only for an attack of the routine"},
      {HD_ACTION_TRIGGER, !reaction, "needs takes: reaction"},
      {HD_ACTION_COUNTERS, !reaction || action->trigger != HD_WHEN_A_FOE_CASTS,
       "needs takes: reaction, with the trigger spell"},
      {HD_ACTION_TAKES, action->takes == HD_AS_AN_AURA && action->aim != HD_AT_FOES,
       "can be aura only for what harms foes; for allies, give a trait an aura"},
      {HD_ACTION_STAYS, !action->area || (action->takes != HD_AS_AN_AURA && !hd_is_thrown(action)),
       "needs an area with a range, as a radius or a wall"},
      {HD_ACTION_HALVES, !reaction || action->trigger != HD_WHEN_HIT,
       "needs takes: reaction, with the trigger hit"},
      {HD_ACTION_EACH_HIT, !rider, "needs takes: hit"},
      {HD_ACTION_SPENDS_BONUS, !rider, "needs takes: hit"},
      {HD_ACTION_IS_ATTACK, attack->unerring, "needs an attack roll"},
      {HD_ACTION_SPARES_FRIENDS, !action->area, "needs an area"},
      {HD_ATTACK_BONUS, rider, joins},
      {HD_ATTACK_THAC0, rider, joins},
      {HD_ATTACK_HIT, rider, joins},
      {HD_ATTACK_COUNT, rider && attack->count != 1, joins},
      {HD_ACTION_TARGETS, rider && action->targets != 1, joins},
      {HD_ACTION_TARGET, rider, joins},
      {HD_ACTION_ROUTINE, rider, joins},
      {HD_ACTION_HP_POOL, rider, joins},
      {HD_ACTION_HD_POOL, rider, joins},
      {HD_ACTION_ON, rider && action->aim != HD_AT_FOES,
       "cannot go with takes: hit; put on: self inside the effect"},
      {HD_ATTACK_SAVE, rider && (attack->save.half || !attack->effects.count),
       "is only against the effect under takes: hit, and never against the damage"},
      {HD_ACTION_TARGETS, answers && action->targets != 1, one_foe},
      {HD_ACTION_TARGET, answers, one_foe},
  };
  return hd_check_fields(r, own, rules, sizeof rules / sizeof *rules);
}

static bool check_aim(hd_reader *r, const hd_record *own, const hd_action *action) {
  const hd_attack *attack = &action->attack;
  bool hostile = action->aim == HD_AT_FOES, alone = action->aim == HD_AT_SELF;
  const char *for_foes = "is for foes, and this action is on itself or its allies";
  const char *for_allies =
      "is for itself or its allies, and this action is on foes; make it two actions";
  const char *no_roll = "needs an attack roll, and this makes none; give it a bonus";
  const char *by_itself = "is done by the creature itself, and this action is on others";
  const char *several = "needs on: allies or on: foes, since this action is on itself";
  const hd_field_check rules[] = {
      {HD_ATTACK_DAMAGE, !hostile, for_foes},
      {HD_ATTACK_SAVE, !hostile, for_foes},
      {HD_ACTION_ATTACK, !hostile, for_foes},
      {HD_ACTION_TARGET, !hostile, for_foes},
      {HD_ACTION_HP_POOL, !hostile, for_foes},
      {HD_ACTION_HD_POOL, !hostile, for_foes},
      {HD_ATTACK_BONUS, !hostile, for_foes},
      {HD_ATTACK_THAC0, !hostile, for_foes},
      {HD_ATTACK_HIT, !hostile, for_foes},
      {HD_ACTION_HEAL, hostile, for_allies},
      {HD_ACTION_TEMP_HP, hostile, for_allies},
      {HD_ACTION_CURES, hostile, for_allies},
      {HD_ACTION_STABILISES, hostile, for_allies},
      {HD_ACTION_REVIVES, hostile, for_allies},
      {HD_ACTION_SUMMONS, !alone, by_itself},
      {HD_ACTION_SPLITS, !alone, by_itself},
      {HD_ACTION_TELEPORTS, !alone, by_itself},
      {HD_ACTION_HIDES, !alone, by_itself},
      {HD_ACTION_HIDES, !attack->effects.count, "needs an effect, such as hiding"},
      {HD_ACTION_SPLITS, action->summons.text, "cannot go with summons; keep one"},
      {HD_ACTION_SUMMONS_NUMBER, !action->summons.text && !hostile,
       "needs summons, or foes to catch"},
      {HD_ACTION_ALONE_OVER, !hostile, for_foes},
      {HD_ACTION_ALONE_MODIFIER, !attack->save.allowed, "is for a save, and this allows none"},
      {HD_ACTION_GAZE, !hostile, for_foes},
      {HD_ATTACK_BONUS, attack->unerring && !attack->flat, no_roll},
      {HD_ATTACK_THAC0, attack->unerring && !attack->flat, no_roll},
      {HD_ATTACK_HIT, attack->unerring && !attack->flat, no_roll},
      {HD_ATTACK_ADVANTAGE, attack->unerring && !attack->flat, no_roll},
      {HD_ATTACK_DISADVANTAGE, attack->unerring && !attack->flat, no_roll},
      {HD_ACTION_TARGETS, alone && action->targets != 1, several},
      {HD_ACTION_UPCAST_TARGETS, alone, several},
      {HD_ACTION_ROUTINE, attack->parts.count || action->heal,
       "is an action by itself, with no damage or healing of its own"},
      {HD_ACTION_TURNS, !action->hd_pool || !attack->effects.count,
       "needs an hd_pool, such as 2d6, and an effect, such as flees"},
      {HD_ATTACK_SLOW, true, "is for the attacks of a routine; a creature can have acts: last"},
      {HD_ACTION_HD_POOL, action->hp_pool, "cannot go with hp_pool; keep one"},
      {HD_ACTION_AT, !action->heal,
       "says when to heal, and this has no heal; for other tests, write a when"},
      {HD_ACTION_CONCENTRATION, !attack->effects.count, "is for an effect, and this has none"},
      {HD_ACTION_ROUNDS, !attack->effects.count, "is for an effect, and this has none"},
  };
  return hd_check_fields(r, own, rules, sizeof rules / sizeof *rules);
}

/* With nothing to show that it is meant for foes, it would cripple its owner. */
static bool check_self_harm(hd_reader *r, const hd_record *own, const hd_action *action) {
  enum {
    BANES = HD_CANNOT_ACT | HD_HAS_DISADVANTAGE | HD_SPARES_ITS_SOURCE | HD_STRIKES_ITS_ALLIES
  };
  if (action->aim != HD_AT_SELF || hd_brings_creatures(action) || hd_record_get(own, HD_ACTION_ON))
    return true;
  for (int32_t i = 0; i < action->attack.effects.count; i++) {
    const hd_effect *effect = action->attack.effects.effects[i];
    bool harms = effect->modifiers.flags & BANES || effect->ongoing.count || effect->outcome ||
                 effect->hurts.count || effect->modifiers.sight & HD_IS_BLIND ||
                 effect->modifiers.ac < 0 || (effect->to_hit && effect->to_hit->dist->max < 0);
    if ((harms || effect->slowed || effect->pushes) && !effect->on_self)
      return HD_FAIL(
          r->error, own->at,
          "%.60s has no save and no attack roll, so say whom it is for: on: foes, or on: self",
          action->attack.name.text);
  }
  return true;
}

bool hd_check_action(hd_reader *r, const hd_record *own, const hd_action *action) {
  const hd_attack *attack = &action->attack;
  if (!attack->parts.count && !attack->effects.count && !action->heal && !action->temp_hp &&
      !action->cures.count && !action->routine && !action->halves && !action->stabilises &&
      !action->revives && !hd_brings_creatures(action) && !action->teleports && !action->counters)
    return HD_FAIL(
        r->error, own->at,
        "%.60s does nothing; give it damage, heal, temp_hp, cures, an effect, or an attack to make",
        attack->name.text);
  return hd_check_delivery(r, own, action) && check_cost(r, own, action) &&
         check_timing(r, own, action) && check_self_harm(r, own, action) &&
         check_aim(r, own, action);
}
