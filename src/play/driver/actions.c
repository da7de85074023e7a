/* Actions at the table, and damage of a type. */
#include "play/driver/live.h"

#include "play/effects/armour.h"

bool hd_live_cannot_pay(fight *f, int32_t who, const hd_compiled_action *compiled) {
  int32_t slot = f->choices->slot;
  const hd_action *action = compiled->action;
  const char *name = kind_of(f, who)->creature->name.text, *what = action->attack.name.text;
  if (!is_ready(f, who, compiled))
    return REFUSE(f, "%.60s has nothing left to spend on %.60s", name, what);
  if (slot && !action->slot) return REFUSE(f, "%.60s spends no slot", what);
  if (slot && slot < action->slot)
    return REFUSE(f, "%.60s needs a slot of level %d or more", what, action->slot);
  return slot && slot_for(f, who, slot) == HD_NO_POOL &&
         REFUSE(f, "%.60s has no slot of level %d left", name, slot);
}

static bool is_refused(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t slot) {
  const hd_action *action = compiled->action;
  const char *name = kind_of(f, who)->creature->name.text, *what = action->attack.name.text;
  if (!can_act(f, who))
    return REFUSE(
        f,
        "%.60s cannot act" HD_WORDING("; cure ends what holds it", " until what holds it is ended"),
        name);
  if (hd_live_cannot_pay(f, who, compiled)) return true;
  int32_t level =
      action->slot
          ? abilities_of(f, who)->pools[slot_for(f, who, slot ? slot : action->slot)].slot_level
          : 0;
  int64_t most = action->targets + (int64_t)hd_levels_over(action, level) * action->upcast_targets;
  /* A blast's number of targets is only an estimate, so the player may name more. */
  bool blast = action->aim == HD_AT_FOES && action->targets > 1;
  if (most == 1) most = hd_strikes_of(action, level);
  if (f->choices->target_count > most && !blast)
    return REFUSE(f, "%.60s takes at most %d target%s", what, (int)most, hd_plural((double)most));
  bool finds = action->aim == HD_AT_FOES ? some_foe_suits(f, who, compiled)
                                         : some_ally_needs(f, who, action);
  return !finds && !f->choices->target_count && action->aim != HD_AT_SELF &&
         REFUSE(f, "its tactics find no target for %.60s%s; name one", what,
                with(f, HD_WITH_FIELD) ? " in range" : "");
}

/* A spell that lasts, such as a spiritual weapon, goes on through another action. */
static void name_what_follows(fight *f, int32_t who, const hd_compiled_action *compiled) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_effects *effects = &compiled->action->attack.effects;
  for (const hd_compiled_action *next = kind->actions; next < kind->actions + kind->action_count;
       next++) {
    const hd_when *when = &next->action->when;
    if (next != compiled && hd_is_taken_in_turn(next->action) && effects->count &&
        when->count == 1 && !when->of_target && when->tests->kind == HD_TEST_WORD &&
        when->tests->which == effects->effects[0]->word &&
        when_holds(f, when, (situation){who, HD_NOBODY}))
      SAY(f, "While it lasts, use \"%s\" each turn", next->action->attack.name.label);
  }
}

static void name_lost_strikes(fight *f, const hd_action *action) {
  const hd_prompts *prompts = &f->driver->prompts;
  if (prompts->repeated == action && prompts->strike && prompts->strike < prompts->strikes &&
      f->at.phase != HD_OVER)
    SAY(f, "Of its %d strikes, %d had no target left", prompts->strikes,
        prompts->strikes - prompts->strike);
}

static void save_against_dying(fight *f, int32_t who, hd_save save) {
  if (!is_dying(f, who)) {
    REFUSE(f, "%.60s is stable, and makes no more death saves", label_of(f, who));
  } else if (save.has_dc && save.dc != rule(f, HD_RULE_DEATH_SAVE_DC)) {
    REFUSE(f,
           "a death save is against %d" HD_WORDING("; to change that: rules death_save_dc=%d", ""),
           rule(f, HD_RULE_DEATH_SAVE_DC), save.dc);
  } else {
    HD_SET(record_of(f, who), death_save_in, f->at.round);
    save_against_death(f, who);
  }
}

/* Only the player knows whether the save was against one of these effects. */
static void name_what_a_save_ends(fight *f, int32_t who) {
  const hd_effects *affected = &abilities_of(f, who)->affected;
  for (int32_t i = 0; i < affected->count; i++)
    if (affected->effects[i]->until & HD_UNTIL_SAVE)
      SAY(f, "It is still under %s; if the save was against that, cure ends it",
          affected->effects[i]->name.label);
}

/* The player decides whether legendary resistance is spent. Of several, it is those who have any.
 */
static bool resists_by_legend(fight *f, int32_t who, hd_operation operation) {
  bool can = ability_state_of(f, who)->resisted < abilities_of(f, who)->legendary_resistance;
  if (operation.legendary && !can && operation.target_count == 1)
    REFUSE(f, "%.60s has no legendary resistance left", label_of(f, who));
  if (!operation.legendary && can)
    SAY(f,
        "%s has legendary resistance left; to spend it: undo, and %s with the same roll= and "
        "legendary=yes",
        label_of(f, who), operation.kind == HD_OPERATION_SAVE ? "save" : "damage");
  return operation.legendary && uses_legendary_resistance(f, who);
}

void hd_live_save(fight *f, int32_t who, hd_operation operation) {
  bool of_death = operation.save.kind == HD_FIRST_OLD_SAVE && kind_of(f, who)->makes_death_saves;
  if (of_death && f->combatants[who].status == HD_DOWN) {
    save_against_dying(f, who, operation.save);
    return;
  }
  if (of_death)
    SAY(f, "%s is not dying, so this is the old-school save against death or poison",
        label_of(f, who));
  if (makes_save(f, who, operation.save, operation.magical, NULL))
    name_what_a_save_ends(f, who);
  else
    resists_by_legend(f, who, operation);
}

/* A burst at a distance reaches past its range, by its radius. */
static void note_ranges(fight *f, int32_t who, const hd_action *action) {
  extent e = extent_of_action(f, action);
  if (action->area && action->shape == HD_RADIUS_AREA && !is_around_itself(action))
    e.span += span_of(f, action->area);
  hd_live_note_mood(f, who);
  for (int32_t i = 0; i < f->choices->target_count; i++) {
    int32_t target = f->choices->targets[i], first = 0;
    while (f->choices->targets[first] != target) first++;
    if (first == i) hd_live_note_range(f, who, target, action->attack.name.label, e);
  }
}

void hd_live_note_barred(fight *f, int32_t who, int32_t target, bool needs_sight) {
  if (is_cut_off(f, who, target))
    SAY(f, "By the rules %s cannot get at %s", label_of(f, who), label_of(f, target));
  else if (needs_sight && !sees(f, who, target))
    SAY(f, "By the rules %s must see %s, and does not", label_of(f, who), label_of(f, target));
}

static void note_doubts(fight *f, int32_t who, const hd_action *action) {
  if (with(f, HD_WITH_FIELD)) note_ranges(f, who, action);
  for (int32_t i = 0; i < f->choices->target_count; i++)
    if (!i || f->choices->targets[i] != f->choices->targets[i - 1])
      hd_live_note_barred(f, who, f->choices->targets[i], action->needs_sight || action->gaze);
  if (action->hides && !has_somewhere_to_hide(f, who))
    SAY(f, "By the rules %s needs cover or poor light to hide in", label_of(f, who));
  if (action->counters)
    SAY(f, "This only spends it. With choices auto, a spell is countered as it is cast");
}

/* Tactics choose a place as the action is taken, and the player's then replaces that. */
static void take_by_hand(fight *f, int32_t who, option *o, hd_operation operation) {
  driver *d = f->driver;
  int32_t from = operation.has_place ? place_of(f, who) : 0, to = 0;
  if (operation.has_place && !hd_live_find_place(f, who, operation, &to)) return;
  d->teleports_by_hand = operation.has_place;
  take_action(f, who, o);
  d->teleports_by_hand = false;
  if (operation.has_place && d->countered != who && is_standing(f, who))
    hd_live_teleport(f, who, from, to, operation.action->teleports);
}

void hd_live_use(fight *f, int32_t who, hd_operation operation) {
  driver *d = f->driver;
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_compiled_action *compiled =
      &kind->actions[operation.action - kind->creature->abilities.actions];
  bool in_turn = hd_is_taken_in_turn(operation.action),
       goes_on = ability_state_of(f, who)->casting == compiled->index + 1;
  if ((!goes_on && is_refused(f, who, compiled, operation.slot)) ||
      (in_turn && !hd_live_take_the_turn(f, who, "action")))
    return;
  int32_t used = f->at.used;
  bool own_turn = in_turn && who == d->current;
  bool field = with(f, HD_WITH_FIELD);
  int32_t points = field ? f->field_clock->points : 0;
  note_doubts(f, who, operation.action);
  if (own_turn && !has_time_for(f, compiled))
    SAY(f, "By the rules %s has no time for this in this turn", label_of(f, who));
  if (goes_on) {
    go_on_casting(f, who);
  } else {
    spoil_spell(f, who);
    take_by_hand(f, who, &(option){{compiled, operation.slot}}, operation);
    name_lost_strikes(f, operation.action);
    name_what_follows(f, who, compiled);
  }
  if (operation.action->routine) HD_CLEAR(record_of(f, who), attacks_made);
  if (!own_turn) f->at.used = used;
  if (!own_turn && field) f->field_clock->points = points;
}

void hd_live_escape(fight *f, int32_t who, hd_operation operation) {
  const hd_effect *effect = operation.effect;
  if (!can_act(f, who)) {
    REFUSE(
        f,
        "%.60s cannot act" HD_WORDING("; cure ends what holds it", " until what holds it is ended"),
        label_of(f, who));
    return;
  }
  if (!hd_live_take_the_turn(f, who, "try")) return;
  if (who == f->driver->current && f->at.used & HD_USED_ACTION)
    SAY(f, "By the rules %s has no time for this in this turn", label_of(f, who));
  if (who == f->driver->current) f->at.used |= HD_USED_ACTION;
  if (with(f, HD_WITH_FIELD)) note_activity(f);
  hd_event escapes = {HD_ESCAPES, who, .needed = effect->escape, .name = &effect->name};
  int32_t bonus = operation.has_amount ? operation.amount : bonus_to_escape(f, who);
  if (makes_check(f, escapes, HD_FAILS_TO_ESCAPE, bonus) && place_of_effect(f, who, effect) >= 0)
    end_effect(f, who, place_of_effect(f, who, effect));
}

/* `place` is its place among the operation's targets. */
static bool saves_against_damage(fight *f, int32_t who, int32_t place, hd_operation operation) {
  if (!operation.save.allowed) return false;
  bool made = operation.saved ? operation.saved[place]
                              : makes_save(f, who, operation.save, operation.magical, NULL);
  if (operation.saved) SAY(f, "  %s %s the save", label_of(f, who), made ? "makes" : "fails");
  return made || resists_by_legend(f, who, operation);
}

/* The player has made the attack, so an attack that a rule then allows is the player's to make too.
 * A split needs no choice, and is made. */
static void damage_one(fight *f, int32_t who, int32_t place, hd_operation operation) {
  typed_damage p = {1, {operation.type}, {operation.amount}};
  hd_total_modifiers own;
  bool made = saves_against_damage(f, who, place, operation);
  sum_modifiers(f, who, HD_NOBODY, &own);
  int32_t halvings = operation.halved + halvings_by_save(operation.save, made, own.modifiers.flags);
  if (halvings == NO_DAMAGE_AT_ALL) {
    SAY(f, "  %s takes no damage", label_of(f, who));
    return;
  }
  uint32_t facts = (operation.halved || made ? HD_WAS_SAVED_AGAINST
                    : operation.no_blow      ? 0
                                             : HD_IS_A_BLOW | HD_IS_MELEE) |
                   (operation.magical ? HD_IS_MAGICAL : 0U) |
                   (operation.critical ? HD_IS_CRITICAL : 0U);
  driver *d = f->driver;
  int32_t dealer = member_of(f, operation.target);
  if (dealer != HD_NOBODY && side_of(f, dealer) == side_of(f, who)) dealer = HD_NOBODY;
  d->allowed.name = NULL;
  inflict(f, who, &p, halvings, &own.modifiers,
          (damage_origin){dealer, operation.critical ? BY_A_CRITICAL : BY_A_HIT, facts});
  const hd_compiled_action *split = d->allowed.name ? split_named(f, d->allowed) : NULL;
  if (split && is_standing(f, d->allowed.who))
    take_at_once(f, d->allowed.who, &(option){{split}}, HD_NOBODY);
}

/* As after a blast, morale waits until all have been hit. */
void hd_live_damage(fight *f, hd_operation operation) {
  driver *d = f->driver;
  d->splits_unasked = !d->orders.no_reactions;
  d->orders.no_reactions = true;
  f->defers_morale = operation.target_count > 1;
  if (operation.target_count > 1 || operation.save.allowed) SAY(f, "Damage: %d", operation.amount);
  for (int32_t i = 0; i < operation.target_count; i++) {
    int32_t who = member_of(f, operation.targets[i]);
    if (is_on_the_field(f, who)) damage_one(f, who, i, operation);
  }
  f->defers_morale = false;
  for (int32_t i = 0; operation.target_count > 1 && i < operation.target_count; i++) {
    int32_t who = member_of(f, operation.targets[i]);
    if (f->at.phase != HD_OVER && is_casualty(f->combatants[who].status))
      morale_after_casualty(f, who);
  }
}

/* A natural 1 or 20, a sure hit and armour under a spell's floor say nothing of the armour itself.
 */
const char *hd_live_learn_ac(fight *f, const hd_event *event) {
  hd_command *cmd = f->driver->cmd;
  int32_t entry = f->combatants[event->target].kind;
  hd_ac_range range = hd_scene_ac(&cmd->scene, entry);
  if (range.low == range.high || event->attack->flat) return NULL;
  const hd_attack_roll *blow = &event->blow;
  hd_total_modifiers theirs;
  sum_modifiers(f, event->target, event->who, &theirs);
  if (theirs.modifiers.base_ac || theirs.modifiers.min_ac) return "?";
  int32_t bonus = blow->ac - kind_of(f, event->target)->creature->ac;
  int32_t total = hd_saturated((int64_t)blow->natural + blow->bonus + blow->extra);
  bool sure = theirs.modifiers.flags & HD_IS_ALWAYS_HIT ||
              (f->plan->naturals && (blow->natural == 1 || blow->natural == f->plan->attack_die));
  if (!sure && blow->hit == (total >= blow->ac))
    hd_command_narrow_ac(cmd, entry,
                         blow->hit ? (hd_ac_range){HD_NO_LOWEST_AC, total - bonus}
                                   : (hd_ac_range){total - bonus + 1, HD_NO_HIGHEST_AC});
  const char *text = hd_arena_printf(cmd->arena, cmd->error, "%s",
                                     hd_ac_text(hd_scene_ac(&cmd->scene, entry), bonus).text);
  cmd->campaign->failed |= !text;
  return text ? text : "?";
}
