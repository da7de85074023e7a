/* Rests at the table. Healers cast only when they are told to, by `use`. */
#include "play/driver/live.h"

#include "combat/body/rest.h"

hd_traveller_state *hd_live_travellers(fight *f) {
  hd_command *cmd = f->driver->cmd;
  hd_traveller_state *own = HD_NEW(cmd->arena, hd_traveller_state, f->plan->size, cmd->error);
  for (int32_t who = 0; own && who < f->plan->size; who++) {
    if (!is_hidden(f, who)) own[who].harm = hd_stored_harm(record_of(f, who));
    own[who].dice_spent = record_of(f, who)->dice_spent;
  }
  return own;
}

void hd_live_store_travellers(fight *f, const hd_traveller_state *own) {

  for (int32_t who = 0; who < f->plan->size; who++) {
    if (!is_hidden(f, who))
      hd_stored_put_harm(record_of(f, who), &own[who].harm, f->combatants[who].full);
    HD_SET(record_of(f, who), dice_spent, own[who].dice_spent);
  }
}

/* The rest is cut into spans, each ending when its maximum hit points are due to rise. */
static void rest_for_days(fight *f, int32_t who, hd_traveller_state *own, hd_operation operation) {
  int32_t period = rule(f, HD_RULE_MENDING_DAYS);
  refresh(f, who, HD_DAY_OF_REST);
  regain_hit_dice(f, who, own, operation.amount);
  if (with(f, HD_WITH_FIELD)) f->field_state[who].heat = 0;
  for (int32_t left = operation.amount; left > 0;) {
    int32_t due = own->harm.rested < period ? period - own->harm.rested : 1;
    int32_t span = hd_is_harmed(&own->harm) && due < left ? due : left;
    if (operation.to_full) heal(f, who, HD_MAX_POINTS);
    rest(f, who, span);
    mend_by_rest(f, who, &own->harm, span);
    left -= span;
  }
}

typedef struct {
  fight *f;
  int32_t first;
} resting_side;

static void say_hit_die(void *context, const hd_journey_event *journey_event) {
  const resting_side *side = context;
  SAY(side->f, "A hit die gives %s %d", label_of(side->f, side->first + journey_event->who),
      journey_event->number);
}

/* A rest heals past the limit that exhaustion may set, so that is set again. It earns nothing. */
static void renew_exhaustion(fight *f, int32_t who) {
  f->driver->party = HD_NOBODY;
  EACH_ACTIVE_EFFECT (i, f, who) {
    const hd_effect *effect = effect_of(f, effects_on(f, who)[i]);
    if (effect->rules.count && hd_lasting_exhaustion_of(f->plan->encounter, effect))
      tell_effect(f, effect, HD_NOBODY, (rule_event){HD_ON_EFFECT_STARTS, who});
  }
}

void hd_live_rest(fight *f, hd_operation operation) {
  hd_traveller_state *own = hd_live_travellers(f);
  f->driver->refused = !own;
  if (!own) return;
  f->driver->quiet = true;
  for (int32_t who = 0; operation.kind == HD_OPERATION_REST && who < f->plan->size; who++)
    if (f->combatants[who].status != HD_DEAD) rest_for_days(f, who, &own[who], operation);
  for (int32_t i = 0; operation.kind == HD_OPERATION_SHORT_REST && i < f->plan->side_count; i++) {
    resting_side side = {f, f->side_states[i].first};
    take_rest(
        f, &(care){HD_SHORT_REST, i, .own = own + side.first, say_hit_die, &side, .by_hand = true});
  }
  for (int32_t who = 0; who < f->plan->size; who++) renew_exhaustion(f, who);
  f->driver->quiet = false;
  hd_live_store_travellers(f, own);
}
