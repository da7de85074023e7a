/* What an action costs, whom it is for, and what it does beside an attack's work. */
#include "read/effects/abilities.h"

#include "base/limits.h"
#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/effects/when.h"
#include "read/field/field.h"
#include "read/schema/members.h"

#include <string.h>

enum { USUAL_LEGENDARY_POINTS = 3 };

typedef struct {
  hd_reader *r;
  hd_creature *creature;
  const hd_record *own;
  hd_action *action;
} resolver;

static const hd_value *given(const resolver *a, int field) { return hd_record_get(a->own, field); }

static bool resolve_level(const resolver *a) {
  hd_action *action = a->action;
  int32_t usual = action->slot && action->takes != HD_ON_A_HIT ? action->slot : HD_NO_SPELL;
  if (!hd_record_number(a->r, a->own, HD_ACTION_SPELL_LEVEL, usual, &action->spell_level))
    return false;
  action->attack.magical = action->spell_level != HD_NO_SPELL;
  return !action->slot || action->slot >= action->spell_level ||
         HD_FAIL(a->r->error, hd_record_any(a->own, HD_ACTION_SLOT)->at,
                 "a spell of level %d cannot be cast from a slot of %d", action->spell_level,
                 action->slot);
}

/* A ready-made spell outlives a change of slots: it is there, and never cast. */
static bool resolve_slot(const resolver *a) {
  hd_action *action = a->action;
  const hd_abilities *abilities = &a->creature->abilities;
  int32_t highest = 0;
  for (int32_t i = 0; i < abilities->pool_count && abilities->pools[i].slot_level; i++)
    highest = abilities->pools[i].slot_level;
  bool paid_for =
      given(a, HD_ACTION_USES) || given(a, HD_ACTION_RECHARGE) || given(a, HD_ACTION_POOL);
  if (!action->slot && highest && !paid_for && action->spell_level > 0)
    action->slot = action->spell_level;
  if (action->slot <= highest) return true;
  const hd_value *cause = hd_record_any(a->own, HD_ACTION_SLOT);
  if (!cause) cause = hd_record_any(a->own, HD_ACTION_SPELL_LEVEL);
  if (hd_is_user_written(a->r, cause->at))
    return HD_FAIL(a->r->error, cause->at,
                   "%.60s has no slot of level %d or higher; give it some, as in slots: {%d: 2}",
                   a->creature->name.text, action->slot, action->slot);
  action->slot = action->uses = 0;
  return hd_note_add(a->r, HD_WARNING, a->creature->at,
                     "With no slot high enough, these are never used", "%s's %s",
                     a->creature->name.text, action->attack.name.text);
}

static bool resolve_pool(const resolver *a) {
  const hd_value *name = given(a, HD_ACTION_POOL);
  const hd_abilities *abilities = &a->creature->abilities;
  a->action->pool = name ? hd_pool_find(a->r, abilities, name->text) : HD_NO_POOL;
  if (!name || a->action->pool != HD_NO_POOL) return true;
  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; i < abilities->pool_count; i++)
    hd_guess_offer(&guess, abilities->pools[i].name.text, abilities->pools[i].name.text);
  if (hd_guess_is_close(&guess))
    return HD_FAIL(a->r->error, name->at, "%.60s has no pool '%.60s'; did you mean '%.60s'?",
                   a->creature->name.text, name->text, guess.best);
  return HD_FAIL(a->r->error, name->at,
                 "%.60s has no pool '%.60s'; give it one, as in pools: {%.60s: 3}",
                 a->creature->name.text, name->text, name->text);
}

static bool resolve_uses(const resolver *a) {
  hd_action *action = a->action;
  action->uses = 1;
  if (!resolve_pool(a) || !resolve_slot(a)) return false;
  if (!action->uses) return true;
  bool at_will = hd_is_at_will_by_default(action);
  const hd_value *written = given(a, HD_ACTION_USES),
                 *shift = hd_record_shift(a->own, HD_ACTION_USES);
  int32_t uses = written ? (int32_t)written->number : at_will && !action->recharge ? HD_AT_WILL : 1;
  if (shift && uses == HD_AT_WILL)
    return HD_FAIL(a->r->error, shift->at, "%.60s has no number of uses to change; set one with =",
                   action->attack.name.text);
  if (!hd_record_number(a->r, a->own, HD_ACTION_USES, uses, &action->uses)) return false;
  /* With no uses it is switched off, and must not come back. */
  if (!action->uses) action->recharge = 0;
  return true;
}

/* Only an upcast may have a label, and that must be the type that it adds to. */
static bool resolve_dice(const resolver *a, int field, const hd_amount **amount) {
  const hd_value *any = hd_record_any(a->own, field);
  const char *name = hd_action_fields.fields[field].name;
  if (any && !given(a, field))
    return HD_FAIL(a->r->error, any->at, "%.60s has no %s to change", a->action->attack.name.text,
                   name);
  if (!hd_resolve_amount(a->r, a->own, field, amount)) return false;
  if (!any || !strchr((*amount)->dice->text, '[')) return true;
  const hd_damage *damage = &a->action->attack.parts;
  hd_damage more;
  if (field != HD_ACTION_UPCAST || !damage->count)
    return HD_FAIL(a->r->error, any->at, "%s takes dice with no type", name);
  return hd_damage_split(a->r, &(hd_value){any->at, .amount = *amount}, 0, &more) &&
         ((more.count == 1 && more.parts->type == damage->parts->type) ||
          HD_FAIL(a->r->error, any->at,
                  "upcast adds to the first type of the damage, so put that type first"));
}

static bool resolve_help(const resolver *a) {
  hd_action *action = a->action;
  const hd_value *cures = given(a, HD_ACTION_CURES);
  for (size_t i = 0; cures && i < cures->item_count; i++)
    if (!hd_word_mention(a->r, &cures->items[i], true, &action->cures)) return false;
  action->summoned = HD_NO_ENTRY;
  return resolve_dice(a, HD_ACTION_HEAL, &action->heal) &&
         resolve_dice(a, HD_ACTION_TEMP_HP, &action->temp_hp);
}

static hd_aim usual_aim(const hd_action *action) {
  const hd_attack *attack = &action->attack;
  bool hostile = attack->parts.count || attack->save.allowed || !attack->unerring || attack->flat ||
                 action->hp_pool || action->hd_pool || action->takes == HD_ON_A_HIT ||
                 action->counters || action->takes == HD_AS_AN_AURA;
  for (int32_t i = 0; i < attack->effects.count; i++)
    hostile |= attack->effects.effects[i]->save.allowed && !attack->effects.effects[i]->on_self;
  bool helps = action->heal || action->cures.count || action->stabilises || action->revives;
  return hostile ? HD_AT_FOES : helps ? HD_AT_ALLIES : HD_AT_SELF;
}

static bool resolve_tactic(const resolver *a) {
  const hd_value *name = given(a, HD_ACTION_TARGET);
  a->action->tactic = HD_ITS_OWN_TACTIC;
  for (int32_t i = 0; name && i < HD_TACTIC_COUNT; i++)
    if (hd_is_key(name->text, hd_tactic_names[i])) a->action->tactic = i;
  return !name || a->action->tactic != HD_ITS_OWN_TACTIC ||
         HD_FAIL(a->r->error, name->at,
                 "an action's target is random, first, weakest, engaged, deadliest or spread, not "
                 "'%.60s'; how many it strikes is targets, and whom it is for is on",
                 name->text);
}

static bool resolve_targets(const resolver *a) {
  hd_action *action = a->action;
  if (!resolve_dice(a, HD_ACTION_HP_POOL, &action->hp_pool) ||
      !resolve_dice(a, HD_ACTION_HD_POOL, &action->hd_pool))
    return false;
  action->at_given = hd_record_any(a->own, HD_ACTION_AT);
  action->aim = given(a, HD_ACTION_ON) ? (hd_aim)given(a, HD_ACTION_ON)->number : usual_aim(action);
  return hd_record_number(a->r, a->own, HD_ACTION_TARGETS, hd_usual_targets(action),
                          &action->targets) &&
         resolve_tactic(a) && hd_resolve_area(a->r, a->own, action);
}

static bool resolve_action(const resolver *a, const hd_draft_creature *draft,
                           const hd_value *hit_dice) {
  hd_action *action = a->action;
  if (!hd_read_members(a->r, &(hd_members){a->own, action, a->creature},
                       HD_GROUP_COST | HD_GROUP_AIM | HD_GROUP_RESULT) ||
      !resolve_level(a) ||
      !hd_resolve_action_attack(a->r, draft, a->own, hit_dice, a->creature, action) ||
      !resolve_uses(a) || !resolve_help(a) || !resolve_targets(a) ||
      !resolve_dice(a, HD_ACTION_UPCAST, &action->upcast) || !hd_check_action(a->r, a->own, action))
    return false;
  for (int32_t i = 0; i < action->attack.effects.count; i++)
    action->concentration |= action->attack.effects.effects[i]->concentration;
  if (!hd_resolve_turning(a->r, a->own->at, action)) return false;
  action->attack.slow = action->attack.slow_given = false; /* of the attack that it names */
  if (given(a, HD_ACTION_ATTACK) && !given(a, HD_ACTION_IS_ATTACK)) action->is_attack = true;
  if (!action->slot && !action->cast_at) {
    action->upcast = NULL;
    action->upcast_targets = action->upcast_count = 0;
  }
  if ((action->routine || action->takes == HD_AS_AN_ATTACK) && !a->creature->attack_count)
    return HD_FAIL(a->r->error, given(a, action->routine ? HD_ACTION_ROUTINE : HD_ACTION_TAKES)->at,
                   "%.60s has no attacks, so it has no routine to make", a->creature->name.text);
  return hd_when_add(a->r, given(a, HD_ACTION_WHEN), a->creature,
                     action->takes == HD_ON_A_HIT ? HD_OF_AN_ATTACK | HD_KNOWS_MEANS
                                                  : HD_OF_AN_ACTION,
                     &action->when) &&
         (action->spell_level == HD_NO_SPELL ||
          hd_word_add(a->r, HD_CASTER, &a->creature->abilities.tags));
}

static bool check_costs(hd_reader *r, const hd_record *own, const hd_creature *creature,
                        bool legendary) {
  const hd_abilities *abilities = &creature->abilities;
  for (const hd_action *action = abilities->actions;
       action < abilities->actions + abilities->action_count; action++) {
    int32_t most = action->takes == HD_AS_LEGENDARY ? abilities->legendary_actions
                   : action->pool == HD_NO_POOL     ? action->cost
                                                    : abilities->pools[action->pool].size;
    if (action->cost > most &&
        !hd_note_add(r, HD_WARNING, creature->at,
                     "These cost more than there is to spend, so they are never used", "%s's %s",
                     creature->name.text, action->attack.name.text))
      return false;
  }
  return legendary || !abilities->legendary_actions ||
         hd_note_add(r, HD_WARNING, hd_record_any(own, HD_CREATURE_LEGENDARY_ACTIONS)->at,
                     "No action has takes: legendary, so legendary_actions is unused", "%s",
                     creature->name.text);
}

static bool resolve_opener(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_value *name = hd_record_get(own, HD_CREATURE_OPENS_WITH);
  hd_abilities *abilities = &creature->abilities;
  if (!name) return true;
  hd_guess guess = {.typed = name->text};
  hd_guess_offer(&guess, "attack", "attack");
  for (int32_t i = 0; i < abilities->action_count; i++) {
    const hd_action *action = &abilities->actions[i];
    if (!hd_is_taken_in_turn(action)) continue;
    hd_guess_offer(&guess, action->attack.name.text, action->attack.name.text);
    if (!abilities->opener && hd_is_key(name->text, action->attack.name.text))
      abilities->opener = action;
  }
  abilities->opens_with_its_routine = !abilities->opener && hd_is_key(name->text, "attack");
  return abilities->opener || abilities->opens_with_its_routine ||
         HD_FAIL(r->error, name->at,
                 "%.60s has no action '%.60s' to take in its turn; the nearest is '%.60s'",
                 creature->name.text, name->text, guess.best);
}

bool hd_resolve_actions(hd_reader *r, const hd_draft_creature *draft, const hd_value *hit_dice,
                        hd_creature *creature) {
  const hd_value *list = hd_record_get(&draft->own, HD_CREATURE_ACTIONS);
  hd_abilities *abilities = &creature->abilities;
  abilities->action_count = list ? (int32_t)list->record_count : 0;
  hd_action *actions = HD_NEW(r->arena, hd_action, abilities->action_count, r->error);
  if (!actions) return false;
  abilities->actions = actions;
  bool legendary = false;
  for (int32_t i = 0, once_a_turn = 0; i < abilities->action_count; i++) {
    if (!resolve_action(&(resolver){r, creature, &list->records[i], &actions[i]}, draft, hit_dice))
      return false;
    legendary |= actions[i].takes == HD_AS_LEGENDARY;
    once_a_turn += actions[i].takes == HD_AS_FREE || actions[i].takes == HD_ON_A_HIT;
    if (once_a_turn > HD_MOST_ONCE_A_TURN)
      return HD_FAIL_LIMIT(r->error, list->records[i].at,
                           "too many actions that are free or on a hit: the limit is %d",
                           HD_MOST_ONCE_A_TURN);
  }
  return hd_record_number(r, &draft->own, HD_CREATURE_LEGENDARY_ACTIONS,
                          legendary ? USUAL_LEGENDARY_POINTS : 0, &abilities->legendary_actions) &&
         check_costs(r, &draft->own, creature, legendary) &&
         resolve_opener(r, &draft->own, creature) &&
         hd_resolve_spent(r, &draft->own, creature, actions) &&
         hd_resolve_recovery(r, &draft->own, creature, actions);
}
