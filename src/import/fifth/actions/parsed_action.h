/* A deed is one feature of a stat block, as far as its words were understood. Deeds are read one by
 * one, weighed against each other, and only then written as attacks and actions. */
#ifndef HD_IMPORT_FIFTH_ACTIONS_PARSED_ACTION_H
#define HD_IMPORT_FIFTH_ACTIONS_PARSED_ACTION_H

#include "import/fifth/fifth.h"
#include "import/text/prose.h"

#include <assert.h>

enum { HD_MOST_PARSED_ACTIONS = 64 };
enum { HD_PARSED_FARTHEST_SHOVE = 1000 };
enum { HD_PARSED_EVERYONE = 1000 }; /* as a number of targets */

/* What an effect does. */
enum {
  HD_PARSED_PARALYZED = 1 << 0,
  HD_PARSED_PETRIFIED = 1 << 1,
  HD_PARSED_STUNNED = 1 << 2,
  HD_PARSED_UNCONSCIOUS = 1 << 3,
  HD_PARSED_INCAPACITATED = 1 << 4,
  HD_PARSED_RESTRAINED = 1 << 5,
  HD_PARSED_BLINDED = 1 << 6,
  HD_PARSED_FRIGHTENED = 1 << 7,
  HD_PARSED_POISONED = 1 << 8,
  HD_PARSED_CHARMED = 1 << 9,
  HD_PARSED_GRAPPLED = 1 << 10,
  HD_PARSED_INVISIBLE = 1 << 11,
  HD_PARSED_PRONE = 1 << 12,
  HD_PARSED_NO_HEALING = 1 << 13,
  HD_PARSED_NO_REACTIONS = 1 << 14,
  HD_PARSED_NO_SPELLS = 1 << 15,
  HD_PARSED_NO_MOVING = 1 << 16,
  HD_PARSED_BAD_ATTACKS = 1 << 17,
  HD_PARSED_GOOD_ATTACKS = 1 << 18,
  HD_PARSED_EXPOSED = 1 << 19,
  HD_PARSED_DIES = 1 << 20,
  HD_PARSED_ONE_ATTACK = 1 << 21,
  HD_PARSED_NO_BONUS_ACTION = 1 << 22,
  HD_PARSED_GROWN = 1 << 23,
  HD_PARSED_SWALLOWED = 1 << 24,
  HD_PARSED_DRAINED = 1 << 25,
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
};

/* What befalls the target: anyway, on a failed save, on a second one, on one that fails by
 * much, or on a made one. */
typedef enum {
  HD_IN_ANY_CASE,
  HD_ON_FAILURE,
  HD_ON_SECOND_FAILURE,
  HD_ON_BAD_FAILURE,
  HD_ON_SUCCESS,
  HD_PARSED_STAGES
} hd_parsed_stage;

typedef struct {
  const char *text; /* "2d6+3[slashing]+1d6[fire]", or NULL */
  double mean;
} hd_parsed_damage;

typedef struct {
  hd_parsed_damage damage, ongoing;
  uint32_t does, ends;
  int32_t rounds, ac, escape_dc;
  const char *escape;    /* the ability */
  const char *bad_saves; /* the ability or condition whose saves have disadvantage */
  const char *to_hit, *saves, *more_damage;
  const char *slowed;  /* feet, or "half" */
  const char *drained; /* the type of damage that counts */
  int32_t pushed;      /* feet; below 0 for a pull */
  bool feeds, stacks;
  int32_t room, disgorged_by, disgorge_dc; /* of a swallower; `room` is 0 for no limit */
  const char *disgorge;                    /* the ability */
} hd_parsed_result;

typedef struct {
  const char *name;
  const char *text;      /* kept only if it `refers` */
  hd_prose title, words; /* the name without its brackets, and the text */
  hd_sheet_section section;
  int32_t recharge, uses, cost;
  int family; /* deeds that share one limit have the same number, over 0 */

  bool rolls, magical; /* it rolls to hit */
  bool borrowed;       /* with the figures of another deed */
  int32_t bonus, reach, range, long_range, area, targets, times;
  const char *shape;
  const char *needs; /* a `when` that its target must meet */

  const char *ability; /* of its save, if it has one */
  int32_t dc, bad_dc, bad_margin;
  int32_t grapple_dc; /* to escape a grapple that it may make in place of its damage */
  bool half, staged, immunises, once_a_round;
  bool contested; /* its dc is still to come from the creature's own score */
  bool inures;    /* it is used on no foe that has made its save */
  hd_parsed_result results[HD_PARSED_STAGES];

  hd_parsed_damage thrown, other; /* in place of its first damage: at range, or if `other_when` */
  hd_parsed_damage first;
  const char *other_when, *extra, *extra_when, *advantage_when;

  bool hits_the_held, triples; /* it cannot miss one that it grapples; dice on a critical */
  int32_t lingers;             /* rounds for which its area lasts, or it stays attached */
  const char *drains;          /* damage in each turn while it is attached */

  bool helps, on_allies;
  const char *heal, *temp_hp;
  uint32_t cures;

  hd_prose refers;     /* where it says to make an attack or use another deed */
  const char *trigger; /* of a reaction */
  const char *gap;     /* what was not understood, in a few words; or NULL */
  bool unusable;       /* so much that none of it is used */
  bool placed;         /* among the actions already */
} hd_parsed_action;

typedef struct {
  hd_import *h;
  const hd_sheet *sheet;
  json_t *stats;
  hd_parsed_action *all;
  int count;
  int melee[HD_MOST_PARSED_ACTIONS], missile[HD_MOST_PARSED_ACTIONS]; /* times in each routine */
  int beside[HD_MOST_PARSED_ACTIONS];   /* times that it is used along with them */
  int replaces[HD_MOST_PARSED_ACTIONS]; /* attacks of the routine that it may stand in for */
  uint64_t replaceable[HD_MOST_PARSED_ACTIONS]; /* and which they may be */
  int follows, followed; /* an attack that is made when another hits; equal if none is */
  bool half_more;        /* the number of its attacks is rolled, and averages a half over `melee` */
  bool spreads;          /* the attacks of its routine need different targets */
  double routine_worth;
} hd_parsed_actions;

/* Lists a part of the action as unmodelled. */
static inline void hd_note_part(const hd_parsed_actions *parsed_actions,
                                const hd_parsed_action *parsed, const char *what) {
  hd_note_unmodelled(parsed_actions->h, parsed_actions->stats, "%s: %s", parsed->name, what);
}

/* fifth_action_reading.c. Fills in all but `name`, `title`, `section` and the limits. */
void hd_parsed_read(hd_import *h, hd_parsed_action *parsed, hd_prose words);

/* fifth_action_clauses.c: what it does, from here to the end. */
void hd_parsed_read_clauses(hd_import *h, hd_parsed_action *parsed, hd_prose at,
                            hd_parsed_stage stage);

/* names.c. The prose of a text that names other actions. Names such as "Attack 2" are replaced, in
 * it and in the titles, so that they cannot be taken for counts. */
hd_prose hd_prose_with_names(hd_parsed_actions *parsed_actions, const char *text);

/* fifth_action_routine.c. `multiattack` may be NULL. */
void hd_parsed_actions_find_routines(hd_parsed_actions *parsed_actions, hd_prose multiattack);

/* The least of the attacks in a routine that are `among` that set; or -1. */
int hd_weakest_action(const hd_parsed_actions *parsed_actions, const int *times, uint64_t among);

/* The best of the deeds that this one tells the creature to use, and how often; or NULL. */
const hd_parsed_action *hd_parsed_referred_to(hd_parsed_actions *parsed_actions,
                                              hd_parsed_action *parsed, int *times);

/* fifth_action_records.c. The worth is roughly the damage to expect, on each target. */
double hd_parsed_worth(const hd_parsed_action *parsed, double routine_worth);
bool hd_parsed_result_is_empty(const hd_parsed_result *result);
bool hd_parsed_does_something(const hd_parsed_action *parsed);

/* Whether its save decides more than an attack's effect can hold: damage, or several effects. */
bool hd_parsed_needs_a_follow_up(const hd_parsed_action *parsed);
void hd_parsed_add_save(hd_import *h, json_t *record, const hd_parsed_action *parsed);

/* Its damage with `first` in place of the first part. */
const char *hd_parsed_damage_with(hd_import *h, const hd_parsed_action *parsed,
                                  hd_parsed_damage first);
json_t *hd_attack_record(hd_import *h, const hd_parsed_action *parsed, const char *name, bool melee,
                         bool ranged);

/* With no limit or timing. A deed that rolls to hit must be among the attacks. */
json_t *hd_action_record(hd_parsed_actions *parsed_actions, const hd_parsed_action *parsed,
                         const char *name);

/* An effect that does nothing, for a `when` to test. */
json_t *hd_parsed_mark(const char *name, bool on_self);

/* fifth_action_attacks.c */
void hd_parsed_actions_write_attacks(hd_parsed_actions *parsed_actions);

/* fifth_action_sequels.c. Gives deeds that make it grow the dice of its routine. */
void hd_parsed_actions_size_growth(hd_parsed_actions *parsed_actions);

/* Lists the action as one that is free in each turn, and returns the one that starts it off. */
json_t *hd_parsed_linger(hd_parsed_actions *parsed_actions, const hd_parsed_action *parsed,
                         json_t *action);

/* Free actions for these attacks, taken while it bears the mark. */
void hd_parsed_actions_add_rest(hd_parsed_actions *parsed_actions, const int *times,
                                const char *mark);

/* What its attacks do besides hitting once. These come last, since they yield to other actions. */
void hd_parsed_actions_write_sequels(hd_parsed_actions *parsed_actions);

/* fifth_action_timing.c. It also confesses what was not understood. */
void hd_parsed_actions_write_actions(hd_parsed_actions *parsed_actions);

#endif
