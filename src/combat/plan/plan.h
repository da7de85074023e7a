/* An encounter compiled for fighting. It never changes, so threads share it. */
#ifndef HD_COMBAT_PLAN_PLAN_H
#define HD_COMBAT_PLAN_PLAN_H

#include "combat/core/state.h"
#include "combat/plan/field.h"
#include "combat/plan/values.h"
#include "dice/alias_table.h"
#include "model/death.h"

#include <assert.h>

/* What a fight needs beyond the plainest one. A driver that masks some of these off gets a kernel
 * with their code compiled out. */
enum {
  HD_WITH_ROUTINES = 1 << 0, /* someone has other than exactly one attack */
  HD_WITH_UNFOLDED = 1 << 1, /* some attack has no table, and is rolled die by die */
  HD_WITH_TACTICS = 1 << 2,
  HD_WITH_WEAKEST = 1 << 3,
  HD_WITH_DEADLIEST = 1 << 4,
  HD_WITH_COUNT_TREE = 1 << 5,
  HD_WITH_MANY_SIDES = 1 << 6,
  HD_WITH_SURPRISE = 1 << 7,
  HD_WITH_MORALE = 1 << 8,
  HD_WITH_LONE_MORALE = 1 << 9,
  HD_WITH_ROLLED_HP = 1 << 10,
  HD_WITH_SIDE_INITIATIVE = 1 << 11,
  HD_WITH_CROWD = 1 << 12, /* more than one against one */
  HD_WITH_HIDDEN = 1 << 13,
  HD_WITH_A_LATE_START = 1 << 14, /* it starts in the middle of a round */
  HD_WITH_OLD_DAMAGE = 1 << 15,   /* someone may start under full hit points */
  HD_WITH_FALLEN = 1 << 16,       /* 0 hit points need not be death */
  HD_WITH_STUN = 1 << 17,
  HD_WITH_STUN_BY_ATTACK = 1 << 18,
  HD_WITH_WOUNDS = 1 << 19,
  HD_WITH_BODY_UNITS = 1 << 20,
  HD_WITH_BINDING = 1 << 21,
  HD_WITH_FIRST_AID = 1 << 22, /* someone standing may bind wounds */
  HD_WITH_INJURIES = 1 << 23,
  HD_WITH_ABILITIES = 1 << 24, /* actions, effects, death saves and the like */
  HD_WITH_MODIFIERS = 1 << 25, /* more than armour class may affect an attack of a routine */
  HD_WITH_FIELD = 1 << 26,     /* a line or a map */
  HD_WITH_MAP = 1 << 27,
  HD_WITH_SEGMENTS = 1 << 28,
  HD_WITH_ROLLED_NUMBERS = 1 << 29,

  /* Every feature is in exactly one of these four sets. */
  HD_BASIC_FEATURES = HD_WITH_ROUTINES | HD_WITH_UNFOLDED | HD_WITH_TACTICS | HD_WITH_WEAKEST |
                      HD_WITH_DEADLIEST | HD_WITH_COUNT_TREE | HD_WITH_MANY_SIDES |
                      HD_WITH_SURPRISE | HD_WITH_MORALE | HD_WITH_LONE_MORALE | HD_WITH_ROLLED_HP |
                      HD_WITH_SIDE_INITIATIVE | HD_WITH_CROWD | HD_WITH_HIDDEN |
                      HD_WITH_A_LATE_START | HD_WITH_OLD_DAMAGE | HD_WITH_ROLLED_NUMBERS,
  HD_BODY_FEATURES = HD_WITH_FALLEN | HD_WITH_STUN | HD_WITH_STUN_BY_ATTACK | HD_WITH_WOUNDS |
                     HD_WITH_BODY_UNITS | HD_WITH_BINDING | HD_WITH_FIRST_AID | HD_WITH_INJURIES,
  HD_ABILITY_FEATURES = HD_WITH_ABILITIES | HD_WITH_MODIFIERS,
  HD_FIELD_FEATURES = HD_WITH_FIELD | HD_WITH_MAP | HD_WITH_SEGMENTS,

  /* All that most fights with actions have. */
  HD_USUAL_FEATURES = (HD_BASIC_FEATURES & ~(HD_WITH_HIDDEN | HD_WITH_MANY_SIDES |
                                             HD_WITH_A_LATE_START | HD_WITH_ROLLED_NUMBERS)) |
                      HD_WITH_FALLEN | HD_ABILITY_FEATURES,
  HD_WITH_FIELD_CLOCK = HD_WITH_FIELD | HD_WITH_SEGMENTS,
  HD_WITH_BLEEDING = HD_WITH_WOUNDS | HD_WITH_BODY_UNITS,
  HD_WITH_UPKEEP = HD_WITH_STUN | HD_WITH_BLEEDING | HD_WITH_ABILITIES,
  HD_WITH_WOUND_STATE = HD_WITH_FALLEN | HD_WITH_UPKEEP | HD_WITH_INJURIES,
};

/* A dice expression, with its distribution and a table to sample it from. */
typedef struct {
  hd_alias_table alias_table;
  const hd_dist *dist;
  const hd_dice *dice;
  int32_t highest; /* the sum of its dice's highest faces */
  float mean, variance;
} hd_compiled_dice;

/* A folded attack: the distribution of its damage against each armour class, misses included. */
typedef struct {
  const hd_alias_entry *alias_entries; /* `width` for each armour class */
  uint32_t width;
  const hd_dist **dists;
} hd_folded_attack;

static inline hd_alias_table hd_alias_table_against(const hd_folded_attack *folded,
                                                    int32_t ac_index) {
  return (hd_alias_table){folded->alias_entries + (size_t)ac_index * folded->width, folded->width};
}

/* Damage of one type, as it is rolled for a plain hit and for a critical. */
typedef struct hd_damage_dice {
  int32_t type;
  const hd_compiled_dice *plain, *critical;
  const struct hd_damage_dice
      *changed; /* by each mask of HD_OTHER_DICE that rules can give; or NULL */
} hd_damage_dice;

typedef struct {
  const hd_damage_dice *rolls;
  int32_t count;
} hd_damage_parts;

typedef struct {
  hd_folded_attack folded; /* if it has no entries, the attack is rolled die by die */
  int32_t count;
  int32_t stronger; /* how many attacks of the routine are stronger; stuns take those first */
  const hd_attack *attack;
  const hd_compiled_dice *damage, *critical_damage;
  hd_damage_parts parts;
  hd_types types;         /* of its damage */
  float share_of_turns;   /* for the values: 0 for a weapon that it would rather not use */
  hd_estimate *estimates; /* for each column of the values, if there are any */
} hd_compiled_attack;

/* An action, ready to be taken. */
typedef struct {
  const hd_action *action;
  hd_compiled_attack as_attack;
  const hd_compiled_dice *heal, *temp_hp, *pool, *how_many; /* each may be NULL */
  const hd_compiled_dice *turning_roll;                     /* or NULL */
  hd_damage_dice upcast;
  hd_types types;       /* of a spell's damage, if anyone is immune to all of them */
  int32_t index, once;  /* among its creature's actions; its bit in hd_clock.used, or 0 */
  int32_t time, barred; /* the bits of hd_clock.used that it sets, and those that rule it out */
  int32_t parry;        /* what it adds to armour */
  hd_timing takes;      /* the action's, unless the rule `retimed_by` changes it */
  const hd_name *retimed_by;
  int32_t targets;     /* the action's, unless a study changes how many an area catches */
  int32_t most_caught; /* in a crowd, by an area that no map places */
  bool selective;      /* a test, sight or a ward may rule out some foes */
  bool is_declared;    /* a spell that a blow before its turn spoils */
  hd_action_values values;
} hd_compiled_action;

static inline int32_t hd_counter_count(const hd_abilities *abilities) {
  return hd_resource_count(abilities) + abilities->counter_count;
}

/* All the modifiers on a creature, with the least and the most that their dice may add to a
 * roll. */
typedef struct {
  hd_modifiers modifiers;
  hd_span to_hit, saves;
  float damage; /* the mean that they add to a hit */
  bool adds_dice, enchants, attacks_twice;
} hd_total_modifiers;

/* An effect, with its dice compiled. */
typedef struct {
  const hd_effect *effect;
  const hd_compiled_dice *to_hit, *saves, *rounds;
  hd_damage_parts damage, on_critical, ongoing, hurts, holds;
  bool can_be_warded; /* someone is, or can be made, immune to it */
  bool guards;        /* it changes what attacks do to its bearer */
  hd_total_modifiers total;
  const hd_effect_estimate *estimates; /* for each column of the values, if there are any */
} hd_compiled_effect;

static inline void hd_total_modifiers_add(hd_total_modifiers *sum,
                                          const hd_compiled_effect *compiled) {
  const hd_total_modifiers *more = &compiled->total;
  hd_modifiers_add(&sum->modifiers, &more->modifiers);
  sum->to_hit = (hd_span){sum->to_hit.low + more->to_hit.low, sum->to_hit.high + more->to_hit.high};
  sum->saves = (hd_span){sum->saves.low + more->saves.low, sum->saves.high + more->saves.high};
  sum->damage += more->damage;
  sum->adds_dice |= more->adds_dice;
  sum->enchants |= more->enchants;
  sum->attacks_twice |= more->attacks_twice;
}

/* What the members of one entry of the encounter share, such as all 12 goblins. It has the
 * entry's index. */
typedef struct {
  hd_compiled_attack *routine;
  int32_t side, routine_count;
  hd_targeting targeting;
  hd_plays plays;
  hd_plays picks; /* its targets; HD_PLAYS_LISTED if a written tactic does that */
  int32_t fights_ahead;
  hd_kind_values values;
  const hd_creature *creature;
  const hd_compiled_dice *hp, *appearing; /* NULL when they are fixed */
  double threat; /* expected damage in a round against its foes' average armour */
  uint32_t rank; /* by threat, from 0 for the deadliest */
  bool leads;    /* a character: it has a level, and some of its side have none */
  bool harmless, levelled, makes_death_saves;
  int32_t dies_at;
  hd_binding binds;
  const hd_total_modifiers *fixed_modifiers; /* of its defences, and the traits that always hold */
  bool has_conditional_traits;
  hd_compiled_action *actions;
  int32_t action_count, reaction_count;
  uint32_t timings;                 /* a bit for each hd_timing that one of its actions has */
  int32_t parry;                    /* the most that a reaction adds to its armour */
  int32_t first_entry;              /* in the ledger, of its actions and then its pools */
  bool recharges, sustains_effects; /* it has an effect that lasts only while it stands */
  int32_t width;                    /* in cells */
  int32_t footprint;
  const hd_cell_entry *steps; /* those of its footprint */
  hd_weapons weapons;
  hd_flight flight;
  int32_t safe_height, most_height;   /* feet */
  int32_t keenest_foe;                /* by passive Perception */
  const hd_compiled_action *revival;  /* or NULL */
  const hd_compiled_action *antidote; /* it cures poison; or NULL */
  bool draws_actions;                 /* it has one that goes by chance */
  bool has_an_old_gaze;               /* one with an old-school save */
  bool times_effects;                 /* it has an effect that ends by its own turn */
  bool declares_spells;               /* before initiative, so that a blow can spoil them */
  bool has_a_slow_weapon;
  bool gazes, answers_spells, makes_lasting_areas;
} hd_creature_kind;

/* A trait that covers its owner's allies. */
typedef struct {
  const hd_effect *effect;
  const hd_creature_kind *owner;
} hd_aura;

/* All that an attack needs to know of its target. Kinds that are alike in this share a table. */
typedef struct {
  int32_t ac;
  int32_t side; /* the one side that has it, or HD_NOBODY */
} hd_armour_class;

typedef struct {
  const hd_encounter *encounter;
  const hd_value *rules;
  uint32_t features;
  int32_t size, side_count, kind_count, armour_class_count;
  int32_t fewer_caught;
  uint32_t best_sides;
  hd_creature_kind *kinds;
  hd_armour_class *armour_classes;
  bool *has_morale; /* for each side */
  bool *is_party;   /* for each side: whether its days of rest are counted */
  bool fallen_can_rise, has_followers;
  bool effects_regenerate, has_concentration, gives_temp_hp, drains, rolls_durations;
  int32_t most_effect_rounds, most_effect_tally;
  uint32_t effect_flags; /* the union of all effects' modifier flags */
  bool effects_end_with_rounds;
  bool effects_have_tests, has_escapes, has_gazes, has_torches, has_risers, revives;
  bool answers_spells, has_harmful_auras;
  bool drains_levels, dooms, has_holds, effects_move_morale;
  bool sight_matters;
  bool dark;    /* and nobody has a torch */
  bool is_live; /* at the table, where the summoned are added between commands */
  hd_aura *auras;
  int32_t aura_count;
  bool reads_shares; /* some action or effect heals, or tests a share of hit points */

  /* Of the rules that are data. Each of the first four is a set of triggers. */
  uint64_t triggers, effect_triggers;
  uint64_t watched;    /* by others than the creature that they happen to */
  uint64_t read_rolls; /* whose rules tell apart faces of the die that nothing else does */
  uint32_t dice_changes, counter_periods;
  bool rules_take_reactions;
  bool rules_go_by_order; /* of the file, or name creatures in effects */
  const hd_compiled_dice *const *formula_dice;

  hd_initiative initiative;
  bool rerolls_initiative;
  bool has_fixed_places; /* someone acts first or last */
  bool declares_spells;
  bool surprise_slows; /* it costs initiative, and no turn */
  hd_phase phase_after_numbers;
  int32_t round_cycle; /* every rate of attacks, and odd and even, repeats after so many rounds */
  hd_criticals criticals;
  bool naturals;
  int32_t attack_die, critical_faces, min_damage, max_rounds;
  int32_t initiative_die, best_initiative, score_count;
  const hd_compiled_dice *morale_roll;
  double morale_losses, morale_hurt;

  hd_types immunities; /* of anyone */
  hd_compiled_effect *compiled_effects;
  const int32_t *out_of_turn_kinds; /* the kinds that act outside their turns */
  int32_t out_of_turn_count, effect_room, spent_room, last_epoch, ledger_size;
  int32_t first_rule_entry; /* in the ledger, of how often each of the encounter's rules fires */

  hd_field_plan field;
  const hd_damage_parts *hazards; /* for each terrain */

  hd_layout layout;
  hd_clock clock; /* with `start`, the state in which every fight begins */
  void *start;
  hd_arena arena;
} hd_plan;

/* No more creatures of a side than this are weighed for one choice. */
enum { HD_MOST_WEIGHED = 12 };

/* One thing to do next in a turn: an action, or with none a blow of the routine or nothing. */
typedef struct {
  const hd_compiled_action *compiled;
  int32_t slot;  /* its level, or 0 */
  int32_t count; /* of `targets`, best first; 0 leaves them to the creature */
  int32_t targets[HD_MOST_WEIGHED];
} hd_move;

/* The ledger sums what is done over a whole fight. It starts with these for each kind. */
enum { HD_DEALT, HD_TAKEN, HD_HEALED, HD_LEVELS_LOST, HD_LEDGER_COLUMNS };

/* Ways in which a study or live play changes the plan. All zero is none. */
typedef enum { HD_AS_WRITTEN, HD_SCATTERS, HD_FOCUSES } hd_targeting_override;

typedef struct {
  int32_t side;
  hd_targeting_override own_fire, others_fire;
  hd_plays own_play, others_play; /* in place of each creature's own, unless HD_PLAYS_AUTO */
  int32_t fights_ahead;           /* for those of `side` that have none written */
  uint32_t best_sides;            /* a bit for each side whose every move the exact driver tries */
  bool advises;                   /* the driver gives a move to someone of `side` */
  int32_t fewer_caught;           /* by each area, where no map decides that */
  int lead;     /* 1: `side` takes its turns before all others in every round; -1: after them */
  bool live;    /* for the table: any number of sides, and every die is thrown */
  bool in_step; /* for paired runs: every creature rolls initiative */
  bool resumes; /* a fight from the table */
  bool with_abilities; /* some have temporary hit points */
  bool with_drained;   /* some have lost levels */
  bool with_fallen;    /* some are down already, whatever the rules */
} hd_plan_options;

enum { HD_MOST_BEST_SIDES = 8 };

/* With no more rounds than this, best play depends on the round. */
enum { HD_FEW_ROUNDS = 50 };

static inline bool hd_plays_best(const hd_plan *plan, int32_t side) {
  return side < HD_MOST_BEST_SIDES && plan->best_sides >> side & 1;
}

hd_plan *hd_plan_make(const hd_encounter *encounter, hd_plan_options options, hd_error *error);
void hd_plan_free(hd_plan *plan);

/* Roughly how many turns and attacks one fight takes. */
double hd_plan_length(const hd_plan *plan);

uint32_t hd_tactic_features(hd_tactic tactic);

/* Notes what a test needs kept of the round and of hit points. */
void hd_plan_when(hd_plan *plan, const hd_when *when);
void hd_plan_cycle(hd_plan *plan, int32_t rounds);

/* The stages of making a plan. */
bool hd_plan_wounds(hd_plan *plan, hd_plan_options options, hd_error *error);
bool hd_plan_abilities(hd_plan *plan, hd_plan_options options, hd_error *error);
void hd_plan_rules(hd_plan *plan);
bool hd_plan_attacks(hd_plan *plan, bool folds, hd_error *error);
bool hd_plan_values(hd_plan *plan, hd_plan_options options, hd_error *error);
bool hd_plan_field(hd_plan *plan, hd_plan_options options, hd_error *error);
void hd_plan_flight(hd_plan *plan);
bool hd_plan_board(hd_plan *plan, hd_error *error);
bool hd_plan_start(hd_plan *plan, hd_plan_options options, hd_error *error);

#endif
