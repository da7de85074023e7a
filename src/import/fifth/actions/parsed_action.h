/* A parsed action is one action, reaction or the like of a stat block, as far as its text was
 * understood. All are parsed first, then compared with each other, and only then written as the
 * attacks and actions of an encounter file. */
#ifndef HD_IMPORT_FIFTH_ACTIONS_PARSED_ACTION_H
#define HD_IMPORT_FIFTH_ACTIONS_PARSED_ACTION_H

#include "import/fifth/fifth.h"
#include "import/text/prose.h"

#include <assert.h>

enum { HD_MOST_PARSED_ACTIONS = 64 };
enum { HD_FARTHEST_SHOVE = 1000 };
enum { HD_NEVER_DETACHED = 1000 }; /* as a DC */
enum { HD_ALL_TARGETS = 1000 };    /* as a number of targets */

/* What an effect does. */
enum {
  HD_RESULT_PARALYZED = 1 << 0,
  HD_RESULT_PETRIFIED = 1 << 1,
  HD_RESULT_STUNNED = 1 << 2,
  HD_RESULT_UNCONSCIOUS = 1 << 3,
  HD_RESULT_INCAPACITATED = 1 << 4,
  HD_RESULT_RESTRAINED = 1 << 5,
  HD_RESULT_BLINDED = 1 << 6,
  HD_RESULT_FRIGHTENED = 1 << 7,
  HD_RESULT_POISONED = 1 << 8,
  HD_RESULT_CHARMED = 1 << 9,
  HD_RESULT_GRAPPLED = 1 << 10,
  HD_RESULT_INVISIBLE = 1 << 11,
  HD_RESULT_PRONE = 1 << 12,
  HD_RESULT_NO_HEALING = 1 << 13,
  HD_RESULT_NO_REACTIONS = 1 << 14,
  HD_RESULT_NO_SPELLS = 1 << 15,
  HD_RESULT_NO_MOVING = 1 << 16,
  HD_RESULT_DISADVANTAGE = 1 << 17,
  HD_RESULT_ADVANTAGE = 1 << 18,
  HD_RESULT_EXPOSED = 1 << 19,
  HD_RESULT_DIES = 1 << 20,
  HD_RESULT_ONE_ATTACK = 1 << 21,
  HD_RESULT_NO_BONUS_ACTION = 1 << 22,
  HD_RESULT_GROWN = 1 << 23,
  HD_RESULT_SWALLOWED = 1 << 24,
  HD_RESULT_DRAINED = 1 << 25,
  HD_RESULT_DROPS = 1 << 26,
  HD_RESULT_CONTROLLED = 1 << 27,
  HD_RESULT_ATTACHED = 1 << 28,
  HD_RESULT_BURNING = 1 << 29,
};

/* How it ends. */
enum {
  HD_ENDS_BY_SAVE = 1 << 0,
  HD_ENDS_BY_DAMAGE = 1 << 1,
  HD_ENDS_AT_ITS_TURN = 1 << 2,
  HD_ENDS_BY_ATTACKING = 1 << 3,
  HD_ENDS_WHEN_ATTACKED = 1 << 4,
  HD_ENDS_WITH_SOURCE = 1 << 5,
  HD_ENDS_BY_HEALING = 1 << 6,
  HD_ENDS_BY_SAVE_WHEN_HURT = 1 << 7,
  HD_ENDS_AS_SOURCE_STARTS = 1 << 8,
  HD_ENDS_AS_SOURCE_ENDS = 1 << 9,
};

/* When a result applies: always, on a failed save, on a second failed save, on a save that fails by
 * a wide margin, or on a successful one. */
typedef enum {
  HD_IN_ANY_CASE,
  HD_ON_FAILURE,
  HD_ON_SECOND_FAILURE,
  HD_ON_BAD_FAILURE,
  HD_ON_SUCCESS,
  HD_SAVE_OUTCOMES
} hd_save_outcome;

typedef struct {
  const char *text; /* "2d6+3[slashing]+1d6[fire]", or NULL */
  double mean;
} hd_typed_damage;

/* Where the fields of a phrase go. A detail is for the effect, but does not make one by itself. */
typedef enum {
  HD_TO_THE_EFFECT,
  HD_AS_A_DETAIL,
  HD_AS_ANOTHER_EFFECT,
  HD_TO_THE_ACTION,
  HD_AS_A_RULE
} hd_fields_use;

/* Fields of an encounter file, as a row of actions.txt writes them, and what fills their blanks. */
typedef struct hd_phrase_fields {
  const struct hd_phrase_fields *earlier;
  hd_fields_use use;
  const char *text;
  hd_match found;
  const char *when; /* for a rule */
} hd_phrase_fields;

typedef struct {
  hd_typed_damage damage, ongoing;
  const char *only; /* tests that must hold for it, or NULL */
  bool of_the_roll; /* they are of the attack roll, so only a rule can make them */
  const hd_phrase_fields *fields;
  uint32_t does, ends;
  int32_t rounds, ac, escape_dc;
  const char *save_disadvantage; /* the ability or condition whose saves have disadvantage */
  const char *to_hit, *saves, *more_damage;
  const char *slowed;  /* feet, or "half" */
  const char *drained; /* the type of damage that counts */
  int32_t pushed;      /* feet; below 0 for a pull */
  bool feeds, stacks;
  int32_t room, disgorged_by, disgorge_dc; /* for swallowing; `room` is 0 for no limit */
  const char *disgorge;                    /* the ability */
} hd_action_result;

/* A further result of one outcome, under tests of its own. */
typedef struct {
  hd_action_result result;
  hd_save_outcome stage;
  bool first; /* its tests are of how things stood before the rest */
} hd_branch;

enum { HD_MOST_BRANCHES = 2 };

typedef struct {
  const char *name;
  const char *text;      /* as it is written */
  hd_prose owner;        /* the creature's name; NULL for a part of another feature */
  hd_prose title, words; /* the name without its brackets, and the text */
  hd_section section;
  int32_t recharge, uses, cost;
  int family; /* actions that share one limit have the same number, over 0 */

  bool rolls, magical; /* `rolls`: it has an attack roll */
  bool borrowed;       /* it takes the figures of another action */
  int32_t bonus, reach, range, long_range, area, targets, times;
  const char *shape;
  const char *needs; /* a `when` that its target must meet */
  const char *suits; /* another, of its size or kind */
  bool by_area;      /* `targets` is only an estimate from its area */
  bool needs_sight, gaze;
  bool tramples; /* it moves through its targets */
  bool stays;    /* its area lasts while the creature concentrates */

  const char *ability; /* of its save, if it has one */
  int32_t dc, bad_dc, bad_margin;
  int32_t grapple_dc; /* to escape a grapple that it may make in place of its damage */
  bool half, staged, gives_immunity, once_a_round;
  bool contested;    /* its dc is still to come from the creature's own score */
  bool skips_immune; /* it is not used on a foe that has made its save */
  hd_action_result results[HD_SAVE_OUTCOMES];
  hd_branch branches[HD_MOST_BRANCHES];
  int branch_count;
  const hd_phrase_fields *fields; /* for the action's own record, and rules for the creature */
  const char *summons, *how_many;

  hd_typed_damage thrown, other; /* in place of its first damage: at range, or if `other_when` */
  hd_typed_damage first;
  const char *other_when, *advantage_when;

  int32_t duration;   /* rounds for which its area lasts */
  const char *drains; /* damage in each turn while it is attached */
  int32_t fill;       /* it lets go when it has drained so much */
  int32_t detach_dc;  /* over 0 if it attaches */
  bool clings;        /* it has advantage while it is attached */

  bool helps, on_allies;
  const char *heal, *temp_hp;
  uint32_t cures;

  hd_prose refers;        /* where it says to make an attack or use another action */
  const char *trigger;    /* of a reaction */
  const char *unmodelled; /* what was not understood, in a few words; or NULL */
  bool unusable;          /* too little was understood to use it */
  bool placed;            /* it has been written as an action */
} hd_parsed_action;

typedef struct {
  hd_import *import;
  const hd_stat_block *block;
  json_t *stats;
  hd_parsed_action *all;
  int count;
  int melee[HD_MOST_PARSED_ACTIONS], missile[HD_MOST_PARSED_ACTIONS]; /* times in each routine */
  int beside[HD_MOST_PARSED_ACTIONS];   /* times that it is used along with them */
  int replaces[HD_MOST_PARSED_ACTIONS]; /* attacks of the routine that it may stand in for */
  uint64_t replaceable[HD_MOST_PARSED_ACTIONS]; /* and which they may be */
  int follows, followed; /* an attack that is made when another hits; equal if none is */
  bool half_more;        /* its rolled number of attacks averages a half more than `melee` */
  bool spreads;          /* the attacks of its routine need different targets */
  double routine_worth;
  hd_fifth *fifth;
  const char *multiattack;           /* as it is written, or NULL */
  bool combines_hits;                /* it says what follows when several of its attacks hit */
  const hd_parsed_action *hastening; /* a bonus action that adds an attack to it; or NULL */
  hd_prose casting;                  /* the sentence by which it casts a spell; or NULL */
  bool casts_or_acts;                /* that spell is in place of an action beside the routine */
  int casting_replaces;              /* the attacks that it gives up for that */
} hd_parsed_actions;

/* Lists a part of the action as unmodelled. */
static inline void hd_note_part(const hd_parsed_actions *actions, const hd_parsed_action *action,
                                const char *what) {
  hd_note_unmodelled(actions->import, actions->stats, "%s: %s", action->name, what);
}

/* reading.c. Fills in all but `name`, `title`, `section` and the limits. */
void hd_read_action(hd_import *import, hd_parsed_action *action, hd_prose words);

/* results.c: what it does, from here to the end. */
void hd_read_results(hd_import *import, hd_parsed_action *action, hd_prose at,
                     hd_save_outcome stage);

/* held.c */
bool hd_read_on_the_held(hd_import *import, hd_parsed_action *action, hd_prose words);

/* summons.c */
bool hd_read_summons(hd_import *import, hd_parsed_action *action, hd_prose words);

/* fields.c */
void hd_keep_fields(hd_import *import, const hd_phrase_fields **list, hd_phrase_fields fields);
bool hd_has_fields(const hd_phrase_fields *list, hd_fields_use use);
json_t *hd_fields_record(hd_import *import, const hd_parsed_action *action,
                         const hd_phrase_fields *fields);

/* Puts those of the list that have this use into the record, adding to its lists. */
void hd_merge_fields(hd_import *import, json_t *record, const hd_parsed_action *action,
                     const hd_phrase_fields *list, hd_fields_use use);

/* The test by which a rule knows the action: "attack is Bite". */
const char *hd_attack_test(hd_import *import, const hd_parsed_action *action);

/* effects.c */
bool hd_has_an_effect(const hd_action_result *result);
json_t *hd_save_text(hd_import *import, const char *ability, int32_t dc, bool half);

/* Whether the save comes after a hit that does something by itself. */
bool hd_has_a_rider(const hd_parsed_action *action);

/* Whether the result is left to a rule of the creature, and so is not among the action's effects.
 */
bool hd_needs_a_rule(const hd_parsed_action *action, const hd_action_result *result,
                     hd_save_outcome stage);

/* The effects of one result, as a list. With `own_save` the first of them has the action's save. */
json_t *hd_effects_of(hd_import *import, const hd_parsed_action *action,
                      const hd_action_result *result, hd_save_outcome stage, bool own_save);

/* Adds the effects of every outcome, and the save that decides among them. */
void hd_add_outcomes(hd_import *import, json_t *record, const hd_parsed_action *action);

/* attack_rules.c. Writes what depends on the moment as rules of the creature. */
void hd_write_attack_rules(hd_parsed_actions *actions, const hd_parsed_action *action);

/* names.c. The prose of a text that names other actions. Names such as "Attack 2" are replaced, in
 * it and in the titles, so that they cannot be taken for counts. */
hd_prose hd_prose_with_names(hd_parsed_actions *actions, const char *text);

/* routine.c. `multiattack` may be NULL. */
void hd_find_routines(hd_parsed_actions *actions, hd_prose multiattack);

/* The weakest attack of a routine that is in the set `among`; or -1. */
int hd_weakest_action(const hd_parsed_actions *actions, const int *times, uint64_t among);

/* For an action that says to use another: the best of those that it names, and how many times; or
 * NULL. */
const hd_parsed_action *hd_action_referred_to(hd_parsed_actions *actions, hd_parsed_action *action,
                                              int *times);

/* records.c. The worth is roughly the expected damage to each target. */
double hd_action_worth(const hd_parsed_action *action, double routine_worth);
bool hd_is_empty_result(const hd_action_result *result);
bool hd_does_something(const hd_parsed_action *action);

/* Its damage with `first` in place of the first part. */
const char *hd_damage_text(hd_import *import, const hd_parsed_action *action,
                           hd_typed_damage first);
json_t *hd_attack_record(hd_import *import, const hd_parsed_action *action, const char *name,
                         bool melee, bool ranged);

/* The record has no limit or timing yet. An action with an attack roll must already be among the
 * attacks. */
json_t *hd_action_record(hd_parsed_actions *actions, const hd_parsed_action *action,
                         const char *name);

/* attacks.c */
void hd_write_parsed_attacks(hd_parsed_actions *actions);

/* extra_actions.c. Gives an action that enlarges the creature the dice of its weakest attack, as
 * extra damage. */
void hd_set_growth_damage(hd_parsed_actions *actions);

/* Adds `record` as an aura, and returns the record of the action that starts it. */
json_t *hd_write_lasting_area(hd_parsed_actions *actions, const hd_parsed_action *action,
                              json_t *record);

/* What attacks do besides hitting once. These are written last, so that other actions are
 * preferred. */
void hd_write_extra_actions(hd_parsed_actions *actions);

/* timing.c. It also lists what was not understood as unmodelled. */
void hd_write_parsed_actions(hd_parsed_actions *actions);

#endif
