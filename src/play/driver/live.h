/* The live driver: it answers the kernel's questions from the dice source, and writes its events
 * into the reply. */
#ifndef HD_PLAY_DRIVER_LIVE_H
#define HD_PLAY_DRIVER_LIVE_H

#define HD_TELLS_REASONS
#include "combat/core/experience.h"
#include "combat/core/fight.h"
#include "model/journey.h"
#include "play/commands/experience.h"
#include "play/commands/summons.h"
#include "play/driver/prompts.h"

struct driver {
  hd_command *cmd;
  int32_t damage;                      /* given with the command, or -1 */
  const hd_creature_kind *parts_given; /* whose damage that was, in all its parts */
  int32_t percentile;                  /* the latest d100 */
  int32_t rerolled; /* the total of the hit dice that were thrown for the latest check, or 0 */
  int32_t *shuffle; /* answers that give the order which the sides rolled; NULL if there are none */
  int32_t current;
  int32_t sides_before; /* that were standing as the operation began */
  hd_player_choices orders;
  bool refused;        /* the error says why */
  bool strikes_freely; /* the next attack is no part of a routine */
  bool quiet;          /* events are not written */
  int32_t *arrangement;
  int32_t party; /* the side that earns experience */
  bool counted;  /* those who take part in this operation have been counted */
  hd_summons *summons, **end_of_summons; /* those who are to arrive once the operation is over */
  bool paused;                           /* `auto` has stopped for them, and is then to go on */
  bool teleports_by_hand;                /* so the place that tactics choose is not told */
  hd_event allowed;    /* a split that a rule has allowed; its name is NULL for none */
  bool splits_unasked; /* such a split is then made, and not left to the player */
  int32_t countered;   /* whose spell was the latest to be, or HD_NOBODY */
  bool plays_routines; /* by tactics, and not an attack at a time */
  hd_prompts prompts;
};

#define SAY(f, ...) HD_SAY((f)->driver->cmd, __VA_ARGS__)

/* True, with an error that points at the command's third word, or else its last. */
#define REFUSE(f, ...)                                                                             \
  ((f)->driver->refused =                                                                          \
       !HD_REFUSE((f)->driver->cmd, word_at_fault(&(f)->driver->cmd->sentence), __VA_ARGS__))

KERNEL const hd_node *word_at_fault(const hd_sentence *s) {
  return s->words[s->word_count > 2 ? 2 : s->word_count - 1];
}

KERNEL const hd_creature_record *record_of(const fight *f, int32_t who) {
  return hd_command_record(f->driver->cmd, f->combatants[who].kind);
}

KERNEL const char *label_of(const fight *f, int32_t who) {
  return kind_of(f, who)->creature->name.label;
}

/* An entry's one member; HD_NOBODY passes through. */
KERNEL int32_t member_of(const fight *f, int32_t entry) {
  return entry == HD_NOBODY ? HD_NOBODY : f->plan->encounter->creatures[entry].first_member;
}

KERNEL void credit(fight *f, int32_t entry, int32_t amount) {
  (void)f;
  (void)entry;
  (void)amount;
}

KERNEL void credit_to(fight *f, int32_t who, int32_t column, int32_t amount) {
  driver *d = f->driver;
  if (amount <= 0 || d->party == HD_NOBODY || (column != HD_TAKEN && column != HD_DEALT)) return;
  if (!d->counted) hd_command_take_part(d->cmd, d->party);
  d->counted = true;
  if (side_of(f, who) == d->party)
    hd_command_earn(d->cmd, f->combatants[who].kind,
                    column == HD_TAKEN ? points_lost_to(f, who, amount) : 0,
                    column == HD_DEALT ? amount : 0);
}

KERNEL hd_die_use use_of_die(question q) {
  switch (q.why) {
  case FOR_HIT: return HD_ATTACK_DIE;
  case FOR_DAMAGE:
  case FOR_PART:
  case FOR_MORE_DAMAGE: return HD_DAMAGE_DIE;
  case FOR_SAVE: return HD_SAVE_DIE;
  case FOR_INITIATIVE:
  case FOR_SURPRISE: return HD_ORDER_DIE;
  default: return HD_ANY_DIE;
  }
}

KERNEL hd_reason reason_for(fight *f, question q) {
  static const char *const phrases[PURPOSE_COUNT] = {[FOR_WAKING] = "consciousness of",
                                                     [FOR_PART] = "damage by",
                                                     [FOR_SAVE] = "save of",
                                                     [FOR_DEATH_SAVE] = "death save of",
                                                     [FOR_RECHARGE] = "recharge of",
                                                     [FOR_MODIFIER] = "modifier of",
                                                     [FOR_MORE_DAMAGE] = "further damage by",
                                                     [FOR_HEALING] = "healing by",
                                                     [FOR_POOL] = "spell of",
                                                     [FOR_TURNING] = "turning by",
                                                     [FOR_TURNED_DICE] = "hit dice turned by",
                                                     [FOR_INITIATIVE] = "initiative of",
                                                     [FOR_SURPRISE] = "surprise of",
                                                     [FOR_HIT] = "attack by",
                                                     [FOR_DAMAGE] = "damage by",
                                                     [FOR_MORALE] = "morale of",
                                                     [FOR_OWN_MORALE] = "morale of",
                                                     [FOR_HESITATION] = "hesitation of",
                                                     [FOR_TRUCE] = "truce with",
                                                     [FOR_RULE] = "house rule of",
                                                     [FOR_DURATION] = "duration of the effect on",
                                                     [FOR_A_CHECK] = "check by",
                                                     [FOR_NUMBER_APPEARING] = "number summoned by",
                                                     [FOR_HIDDEN_CHECK] = "check on"};
  hd_command *cmd = f->driver->cmd;
  const hd_name *name =
      is_of_a_side(q) ? &f->plan->encounter->sides[q.who].name : &kind_of(f, q.who)->creature->name;
  const char *phrase = phrases[q.why] ? phrases[q.why] : "roll of";
  const char *what = hd_arena_printf(cmd->arena, cmd->error, "for the %s %s", phrase, name->label);
  cmd->dice_source.failed |= !what;
  return (hd_reason){
      what ? what : "", q.why == FOR_MORALE || q.why == FOR_OWN_MORALE || q.why == FOR_WAKING,
      .asked = hd_prompts_note_die(&f->driver->prompts, cmd,
                                   (hd_asked){.use = use_of_die(q), q.who, name, phrase})};
}

KERNEL int32_t ask_below(fight *f, question q, int32_t count) {
  driver *d = f->driver;
  if (q.why == FOR_ORDER && d->shuffle) return d->shuffle[count - 1];
  if (q.why == FOR_ORDER || q.why == FOR_TARGET)
    return (int32_t)hd_random_below(&d->cmd->dice_source.random, (uint32_t)count);
  return hd_dice_source_die(&d->cmd->dice_source, count, reason_for(f, q)) - 1;
}

/* The method `reroll`. Dice cannot give the hit points of one who was selected, so it has a d100.
 */
KERNEL bool throws_hit_dice(const fight *f, question q) {
  if (q.why != FOR_HIDDEN_CHECK) return false;
  const hd_creature *creature = kind_of(f, q.who)->creature;
  return creature->hiding == HD_BY_REROLL && !creature->origin.selection;
}

KERNEL bool falls_by_hit_dice(fight *f, question q, double chance) {
  driver *d = f->driver;
  hd_dice_source *dice_source = &d->cmd->dice_source;
  int64_t total =
      hd_dice_source_roll(dice_source, kind_of(f, q.who)->creature->hp.dice, reason_for(f, q));
  d->rerolled = total < 1 ? 1 : hd_saturated(total);
  d->cmd->reply->chance = chance;
  d->cmd->reply->check_roll = hd_saturated(dice_source->shown);
  return d->rerolled < -f->combatants[q.who].hp;
}

KERNEL bool ask_chance(fight *f, question q, double chance) {
  hd_dice_source *dice_source = &f->driver->cmd->dice_source;
  if (chance <= 0 || chance >= 1) return chance > 0;
  /* A die for what is seen would tell the player more than can be seen. */
  if (q.why == FOR_WHAT_IS_SEEN) return hd_random_fraction(&dice_source->random) < chance;
  if (throws_hit_dice(f, q)) return falls_by_hit_dice(f, q, chance);
  return hd_dice_source_chance(dice_source, chance, reason_for(f, q), &f->driver->percentile);
}

KERNEL int32_t ask_dice(fight *f, question q, const hd_compiled_dice *dice) {
  driver *d = f->driver;
  d->cmd->dice_source.rolled = false;
  /* What was typed is for the attack that was typed, and not for one that a rule adds. */
  if (f->depth)
    return hd_saturated(hd_dice_source_roll(&d->cmd->dice_source, dice->dice, reason_for(f, q)));
  if (q.why == FOR_DAMAGE && d->damage >= 0) {
    int32_t typed = d->damage;
    d->damage = -1;
    d->parts_given = kind_of(f, q.who);
    return typed;
  }
  if (q.why == FOR_PART && d->parts_given == kind_of(f, q.who)) return 0;
  if (q.why == FOR_DAMAGE || q.why == FOR_PART)
    return hd_command_dice(d->cmd, dice->dice, reason_for(f, q));
  return hd_saturated(hd_dice_source_roll(&d->cmd->dice_source, dice->dice, reason_for(f, q)));
}

KERNEL int32_t ask_face(fight *f, question q, hd_die_spec die, int32_t *dropped) {
  return throw_die(f, q, die, dropped);
}

KERNEL hd_attack_roll ask_attack(fight *f, question q, const hd_compiled_attack *strike,
                                 int32_t ac_index) {
  return roll_attack(f, q.who, strike, ac_index);
}

KERNEL int32_t segment_of(const fight *f) {
  return with(f, HD_WITH_SEGMENTS) ? f->field_clock->segment : 0;
}

/* A turn's attacks are stored as indexes into the creature's list. */
KERNEL void count_attack(fight *f, int32_t who, const hd_attack *attack) {
  const hd_creature_kind *kind = kind_of(f, who);
  const hd_creature_record *record = record_of(f, who);
  size_t made = record->attacks_made.count;
  /* Once the whole routine is spent it starts over. */
  if ((int64_t)made >= hd_attacks_per_round(kind->creature)) made = 0;
  HD_APPEND(record, attacks_made, made,
            kind->routine_count ? (int32_t)(attack - kind->creature->attacks) : 0);
}

/* The action that the event allows, if that splits its owner. */
KERNEL const hd_compiled_action *split_named(const fight *f, hd_event event) {
  const hd_creature_kind *kind = kind_of(f, event.who);
  for (int32_t i = 0; i < kind->action_count; i++)
    if (kind->actions[i].action->splits && event.name == &kind->actions[i].action->attack.name)
      return &kind->actions[i];
  return NULL;
}

KERNEL void note_summons(fight *f, const hd_event *event) {
  driver *d = f->driver;
  hd_summons *summons = HD_NEW(d->cmd->arena, hd_summons, 1, d->cmd->error);
  d->cmd->campaign->failed |= !summons;
  if (!summons) return;
  *summons = (hd_summons){record_of(f, event->who),
                          (int32_t)(event->action - abilities_of(f, event->who)->actions),
                          event->number, event->needed};
  *d->end_of_summons = summons;
  d->end_of_summons = &summons->next;
}

/* actions.c. Narrows a hidden armour class by this attack. Gives it in words, or NULL if it is
 * known. */
const char *hd_live_learn_ac(fight *f, const hd_event *event);

KERNEL void emit(fight *f, hd_event event) {
  hd_command *cmd = f->driver->cmd;
  if (event.kind == HD_SUMMONS && event.number) note_summons(f, &event);
  if (event.kind == HD_MAY_ACT && f->driver->splits_unasked && split_named(f, event)) {
    f->driver->allowed = event;
    return;
  }
  if (event.kind == HD_LOSES_ITS_SPELL) f->driver->countered = event.who;
  if (event.kind == HD_SUMMONS && event.action->splits) return;
  if (event.kind == HD_TELEPORTS && f->driver->teleports_by_hand) return;
  event.depth = f->depth;
  if (hd_is_of_the_latest_roll(&event) && cmd->dice_source.rolled)
    event.dice = &cmd->dice_source.roll;
  if (event.kind == HD_CHECKS_DAMAGE && f->driver->rerolled) {
    event.needed = f->driver->rerolled;
    f->driver->rerolled = 0;
  } else if (event.chance > 0 && event.chance < 1 && f->driver->percentile) {
    cmd->reply->chance = event.chance;
    cmd->reply->check_roll = event.percentile = f->driver->percentile;
  }
  if (event.kind == HD_ROLLS_INITIATIVE) HD_SET(record_of(f, event.who), initiative, event.number);
  int32_t made = 0;
  if ((event.kind == HD_ATTACKS || event.kind == HD_AIMS) && !event.action && !f->depth) {
    if (!f->driver->strikes_freely) count_attack(f, event.who, event.attack);
    if (!f->driver->strikes_freely && f->driver->plays_routines)
      made = (int32_t)record_of(f, event.who)->attacks_made.count;
    f->driver->strikes_freely = false;
  }
  hd_prompts_note_event(&f->driver->prompts, cmd, &event, made);
  if (event.kind == HD_ATTACKS) event.detail = hd_live_learn_ac(f, &event);
  if (event.reason == HD_IS_EASY_TO_HIT && cmd->campaign->table->hides_ac)
    event.reason = HD_NO_REASON;
  f->driver->strikes_freely |= event.kind == HD_STRIKES_FREELY;
  if (event.kind == HD_IS_INJURED) {
    event.happens = hd_random_below(&cmd->dice_source.random, 2);
    HD_SET(record_of(f, event.who), injured_arm, event.happens ? HD_LEFT_ARM : HD_RIGHT_ARM);
  }
  bool empty = event.kind == HD_ROLLS_DAMAGE && !event.number && f->driver->parts_given;
  if (!f->driver->quiet && !empty) hd_log_text(&cmd->story, &event);
}

/* turns.c */
void hd_live_turns(fight *f, hd_operation operation);
void hd_live_attack(fight *f, int32_t who, int32_t target, const hd_attack *named);
bool hd_live_take_the_turn(fight *f, int32_t who, const char *operation); /* whether it goes on */
void hd_live_bind(fight *f, int32_t who, int32_t patient);
void hd_live_wait(fight *f, int32_t who, hd_operation operation); /* to delay, resume or ready */
bool hd_live_has_acted(const fight *f);                           /* the one whose turn it is */

/* initiative.c */
void hd_live_order_round(fight *f); /* before the kernel begins it */
void hd_live_roll_totals(fight *f); /* if that is the phase; the kernel then breaks the ties */
bool hd_live_reorder(fight *f);     /* true if the round starts again from its first turn */
void hd_live_admit_latecomers(fight *f);
void hd_live_move_in_order(fight *f, int32_t from, int32_t to);

/* morale.c */
void hd_live_morale(fight *f, hd_operation operation);

/* field.c */
void hd_live_move(fight *f, int32_t who, hd_operation operation);
void hd_live_batter(fight *f, int32_t who, hd_operation operation);
void hd_live_wreck(fight *f, hd_operation operation);
void hd_live_pass_on_the_field(fight *f, int32_t who);

/* Where the operation's goal is, for one that does not walk there. False if it is refused. */
bool hd_live_find_place(fight *f, int32_t who, hd_operation operation, int32_t *place);
void hd_live_teleport(fight *f, int32_t who, int32_t from, int32_t to, int32_t feet);

/* Whether an attack would be made hand to hand; `named` may be NULL. */
bool hd_live_would_close(fight *f, int32_t who, int32_t target, const hd_attack *named);

/* These warn of what the rules would not allow. The first also readies the weapon. */
void hd_live_aim(fight *f, int32_t who, int32_t target, const hd_attack *attack, bool melee);
void hd_live_note_mood(fight *f, int32_t who);
bool hd_live_note_range(fight *f, int32_t who, int32_t other, const char *what, extent e);

/* rest.c. Each member's lasting harm and spent hit dice; NULL when out of memory. Storing it may
 * change their full hit points, so the scene must then be updated. */
hd_traveller_state *hd_live_travellers(fight *f);
void hd_live_store_travellers(fight *f, const hd_traveller_state *own);
void hd_live_rest(fight *f, hd_operation operation);

/* actions.c */
bool hd_live_cannot_pay(fight *f, int32_t who,
                        const hd_compiled_action *compiled); /* and says why */
void hd_live_save(fight *f, int32_t who, hd_operation operation);
void hd_live_use(fight *f, int32_t who, hd_operation operation);
void hd_live_escape(fight *f, int32_t who, hd_operation operation);
void hd_live_note_barred(fight *f, int32_t who, int32_t target, bool needs_sight);
void hd_live_damage(fight *f, hd_operation operation);

#endif
