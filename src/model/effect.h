/* Damage by type, saving throws, and effects. A condition is an effect that has a name already.
 *
 * The names of effects and conditions, and creatures' tags, are *words*: numbers that are equal,
 * within an encounter, where the names are. */
#ifndef HD_MODEL_EFFECT_H
#define HD_MODEL_EFFECT_H

#include "model/body.h"
#include "model/fields/fields.h"
#include "model/people/people.h"
#include "model/trigger.h"
#include "model/when.h"

/* `text` is what the user wrote, and `label` is that made safe for a terminal. */
typedef struct {
  const char *text, *label;
} hd_name;

typedef struct {
  const int32_t *words;
  int32_t count;
} hd_word_list;

/* Type 0 is damage of no type. A set has a bit for each type when mundane, and one when magical. */
enum { HD_MOST_TYPES = 32, HD_MOST_PARTS = 8 };
typedef uint64_t hd_types;

static inline hd_types hd_type_bit(int32_t type, bool magical) {
  return UINT64_C(1) << (type + (magical ? HD_MOST_TYPES : 0));
}

/* The usual types are 1 to 13, in the order of their names. A user's own follow. */
enum { HD_BLUDGEONING = 2, HD_PIERCING = 8, HD_POISON_TYPE = 9, HD_RADIANT = 11 };
enum { HD_SLASHING = 12, HD_FIRST_OWN_TYPE = 14 };
enum { HD_WEAPON_TYPES = 1 << HD_BLUDGEONING | 1 << HD_PIERCING | 1 << HD_SLASHING };

extern const char *const hd_type_names[HD_FIRST_OWN_TYPE];

typedef struct {
  const hd_amount *amount;
  int32_t type;
} hd_part;

/* Each part is of a type of its own. With none, there is no damage. */
typedef struct {
  const hd_part *parts;
  int32_t count;
} hd_damage;

/* The six abilities, and then the five old-school saves. */
enum {
  HD_FIRST_OLD_SAVE = HD_ABILITY_COUNT,
  HD_SAVE_KINDS = HD_FIRST_OLD_SAVE + HD_OLD_SAVE_COUNT
};
enum { HD_AGAINST_MAGIC = 1 << HD_SAVE_KINDS, HD_ALL_SAVES = HD_AGAINST_MAGIC - 1 };

extern const char *const hd_save_names[HD_SAVE_KINDS];

/* "strength" and the rest, ending with NULL. */
extern const char *const hd_score_names[];

/* What else a save may be against, each for one bit after another. The first takes in damage by
 * poison, and the second is the save to keep up a spell. */
enum { HD_AGAINST_POISON = HD_AGAINST_MAGIC << 1, HD_FOR_CONCENTRATION = HD_AGAINST_MAGIC << 2 };
extern const char *const hd_save_tag_names[];

/* Its bit, or 0. */
uint32_t hd_save_tag_of(const char *name);
uint32_t hd_save_tag_of_type(int32_t type); /* of damage */

typedef struct {
  bool allowed; /* false for no save at all */
  bool half;
  bool has_dc; /* without one it is old-school, and the target's own number must be reached */
  int32_t kind, dc;
  int32_t modifier; /* added to the roll */
  uint32_t save_tags;
  int32_t margin; /* failing by this much more than 1 may count for more */
} hd_save;

enum {
  HD_CANNOT_ACT = 1 << 0,
  HD_CANNOT_CAST = 1 << 1,
  HD_CANNOT_HEAL = 1 << 2,
  HD_CANNOT_REACT = 1 << 3,
  HD_SPARES_ITS_SOURCE = 1 << 4,
  HD_CANNOT_MOVE = 1 << 5,
  HD_ATTACKS_ONCE = 1 << 6,
  HD_HAS_NO_BONUS_ACTION = 1 << 7,
  HD_SPARES_ITS_TARGET = 1 << 8, /* the foe at which the attack that put it on was aimed */
  HD_HAS_ADVANTAGE = 1 << 9,     /* on its attacks */
  HD_HAS_DISADVANTAGE = 1 << 10,
  HD_GIVES_ADVANTAGE = 1 << 11, /* to attacks on it */
  HD_GIVES_DISADVANTAGE = 1 << 12,
  HD_HITS_ARE_CRITICAL = 1 << 13, /* those on it */
  HD_IS_ALWAYS_HIT = 1 << 14,
  HD_IS_SLAIN_BY_A_HIT = 1 << 15,
  HD_EVADES = 1 << 16, /* a dexterity save for half is for none or half */
  HD_HAS_AN_EXTRA_ATTACK = 1 << 17,
  HD_IS_PRONE = 1 << 18,
  HD_CLOSE_HITS_ARE_CRITICAL = 1 << 19, /* those on it from within 5 feet */
  HD_IS_INSIDE = 1 << 20,
  HD_PURSUES = 1 << 21,
  HD_IS_SLOWED = 1 << 22,
  HD_FEARS_ITS_SOURCE = 1 << 23,
  HD_CANNOT_ATTACK = 1 << 24, /* with its routine */
  HD_IS_CONTROLLED = 1 << 25,
  HD_ATTACKS_ANYONE = 1 << 26,
  HD_IS_AWAY = 1 << 27,
  HD_DISENGAGES = 1 << 28,
  HD_FLIES = 1 << 29,
  HD_WARDS_OFF_SPELLS = 1 << 30,

  HD_STRIKES_ITS_ALLIES = HD_IS_CONTROLLED | HD_ATTACKS_ANYONE,
};

/* A flag too, though no int can hold it: no attack on it has advantage. */
#define HD_DENIES_ADVANTAGE (UINT32_C(1) << 31)

/* What bears on seeing and being seen. sight.h puts them together. */
enum {
  HD_IS_BLIND = 1 << 0,
  HD_IS_INVISIBLE = 1 << 1,
  HD_IS_HIDING = 1 << 2,
  HD_IS_OUTLINED = 1 << 3,
  HD_IS_IN_FOG = 1 << 4,
  HD_IS_IN_MAGICAL_DARKNESS = 1 << 5,
  HD_SEES_THE_INVISIBLE = 1 << 6,
  HD_SEES_IN_MAGICAL_DARKNESS = 1 << 7,
};

/* What an effect may do at once, in place of lasting. */
enum { HD_SLAYS = 1 << 0, HD_PUTS_TO_FLIGHT = 1 << 1, HD_DROPS_TO_ZERO = 1 << 2 };

/* What a weapon is made of. */
enum { HD_SILVER = 1 << 0, HD_ADAMANTINE = 1 << 1 };

/* What can be summed over all that is on a creature. */
typedef struct {
  uint32_t flags;
  int32_t ac;
  int16_t base_ac, min_ac; /* floors under its own armour class, and under the sum; or 0 */
  int32_t critical_faces;  /* the most counts; 0 for the rule's */
  uint32_t save_advantage, save_disadvantage, save_fails; /* a bit for each kind of save */
  uint32_t sight;
  hd_types resist, immune, vulnerable;
  int16_t darkvision, blindsight, truesight; /* feet; here and below the most counts */
  int16_t immune_to_spells;                  /* up to this level, under HD_WARDS_OFF_SPELLS */
} hd_modifiers;

/* How they meet a weapon that gets past defences against the nonmagical. */
static inline void hd_meet_as_magical(hd_modifiers *modifiers) {
  modifiers->resist &= modifiers->resist >> HD_MOST_TYPES | (hd_types)UINT32_MAX << HD_MOST_TYPES;
  modifiers->immune &= modifiers->immune >> HD_MOST_TYPES | (hd_types)UINT32_MAX << HD_MOST_TYPES;
}

/* And a magic weapon that does not. */
static inline void hd_meet_as_mundane(hd_modifiers *modifiers) {
  modifiers->resist |= modifiers->resist << HD_MOST_TYPES;
  modifiers->immune |= modifiers->immune << HD_MOST_TYPES;
}

static inline void hd_modifiers_add(hd_modifiers *sum, const hd_modifiers *more) {
  sum->flags |= more->flags;
  sum->ac += more->ac;
  if (more->base_ac > sum->base_ac) sum->base_ac = more->base_ac;
  if (more->min_ac > sum->min_ac) sum->min_ac = more->min_ac;
  if (more->critical_faces > sum->critical_faces) sum->critical_faces = more->critical_faces;
  sum->save_advantage |= more->save_advantage;
  sum->save_disadvantage |= more->save_disadvantage;
  sum->save_fails |= more->save_fails;
  sum->sight |= more->sight;
  if (more->darkvision > sum->darkvision) sum->darkvision = more->darkvision;
  if (more->blindsight > sum->blindsight) sum->blindsight = more->blindsight;
  if (more->truesight > sum->truesight) sum->truesight = more->truesight;
  if (more->immune_to_spells > sum->immune_to_spells)
    sum->immune_to_spells = more->immune_to_spells;
  sum->resist |= more->resist;
  sum->immune |= more->immune;
  sum->vulnerable |= more->vulnerable;
}

/* Before `min_ac`. */
static inline int32_t hd_summed_ac(const hd_modifiers *modifiers, int32_t own) {
  return (modifiers->base_ac && modifiers->base_ac > own ? modifiers->base_ac : own) +
         modifiers->ac;
}

static inline int32_t hd_ac_under(const hd_modifiers *modifiers, int32_t own) {
  int32_t sum = hd_summed_ac(modifiers, own);
  return modifiers->min_ac && modifiers->min_ac > sum ? modifiers->min_ac : sum;
}

enum {
  HD_UNTIL_SAVE = 1 << 0,
  HD_UNTIL_DAMAGE = 1 << 1,
  HD_UNTIL_ITS_TURN = 1 << 2,
  HD_UNTIL_IT_ATTACKS = 1 << 3,
  HD_UNTIL_ATTACKED = 1 << 4,
  HD_UNTIL_SOURCE_FALLS = 1 << 5,
  HD_UNTIL_HEALED = 1 << 6,
  HD_UNTIL_SAVE_WHEN_HURT = 1 << 7,
  HD_UNTIL_SOURCE_STARTS = 1 << 8, /* its next turn, like the next */
  HD_UNTIL_SOURCE_ENDS = 1 << 9,
  HD_UNTIL_ROUND_ENDS = 1 << 10,

  HD_TIMED_BY_SOURCE = HD_UNTIL_SOURCE_STARTS | HD_UNTIL_SOURCE_ENDS,
};

enum { HD_LONGEST_EFFECT = 1000000, HD_BY_HALF = -1 };

/* The rules of house_rule.h that a creature or an effect has, in the order in which they fire. */
typedef struct {
  const struct hd_house_rule *const *rules;
  int32_t count;
  uint64_t triggers;
  const char *written; /* as JSON, without house rules and those that fields name; or NULL */
} hd_rule_list;

/* The fields of an effect that name ready-made rules, in data/powers.yaml. They are kept only to
 * be written out again. */
typedef struct {
  bool fortitude, stacks, feeds, reactive, shares_damage;
  int32_t endures, swallows, disgorged_by;
  hd_save disgorge_save;
  int32_t drains_score; /* an hd_ability_score */
  const hd_amount *drains_by;
} hd_powers;

/* Its conditions are already summed into the rest. */
typedef struct hd_effect {
  hd_name name;
  int32_t index;                      /* in the encounter's list of them all */
  int32_t word;                       /* of its name: a creature bears only one effect of a name */
  hd_word_list conditions, immune_to; /* its own, and those that it makes its bearer immune to */
  hd_modifiers modifiers;
  const hd_amount *to_hit, *saves; /* added to its bearer's rolls; either may be NULL */
  hd_damage damage, on_critical;   /* added to its bearer's hits; type 0 takes the attack's type */
  hd_damage ongoing;
  int32_t regenerate, morale;
  bool enchants;      /* its bearer's first attack, which alone has its `damage` */
  bool attacks_twice; /* its extra attack is its whole routine */
  int32_t slowed;     /* feet off its bearer's speed, or HD_BY_HALF */
  int32_t pushes;     /* feet; below 0 for a pull */
  int32_t fly, aura;  /* feet */
  int32_t escape;     /* the DC, or 0 */
  uint32_t outcome;
  hd_damage hurts;   /* as it is put on */
  bool is_instant;   /* it only hurts or pushes, so nothing stays on the target */
  bool only_sets_ac; /* it does nothing but put a floor under armour class */
  hd_types drains;
  int32_t drains_levels;
  hd_damage holds; /* it then goes on the attacker, with the victim as its source */
  int32_t limbs;   /* how many can hold: the count of its attack */
  bool fatal, is_poison;
  double chance; /* that it is put on at all */
  hd_rule_list rules;
  hd_powers powers;
  int32_t most_tally; /* of the counter that its rules keep with it */
  bool is_a_trait;
  bool of_a_rule, unused; /* the second if nobody in this fight has that rule */
  int32_t failed_by;      /* the least by which its giver's save must fail; 0 for any */
  bool on_a_saver;        /* it goes to a target that makes its giver's save */
  bool own_delivery;      /* an attack puts it on by a rule of its own, and not with the rest */
  uint32_t save_tags;     /* that a save against it is against */
  int32_t rounds;         /* 0 if it has no such end */
  const hd_amount *rolled_rounds; /* or NULL; `rounds` is then the most that they give */
  uint32_t until;
  bool concentration, magical;
  bool on_self;   /* it goes to whoever acts, and not to the target */
  hd_save save;   /* its own, to avoid it */
  hd_save repeat; /* under HD_UNTIL_SAVE */
  hd_when when;   /* for a trait */
  hd_when only;   /* tests of its target */
  /* For writing it out: the conditions that it names, and what it does beside them. */
  hd_word_list named;
  const struct hd_effect *bare;
} hd_effect;

static inline bool hd_is_wasted_on_ac(const hd_effect *effect, int32_t ac) {
  return effect->only_sets_ac && hd_ac_under(&effect->modifiers, ac) <= ac;
}

typedef struct {
  const hd_effect *const *effects;
  int32_t count;
} hd_effects;

#endif
