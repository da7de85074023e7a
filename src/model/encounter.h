/* An encounter as understood: every default filled in, every scale converted. Plain data. */
#ifndef HD_MODEL_ENCOUNTER_H
#define HD_MODEL_ENCOUNTER_H

#include "model/action.h"
#include "model/body.h"
#include "model/field/movement.h"
#include "model/house_rule.h"
#include "model/people/origin.h"
#include "model/road.h"
#include "model/rules.h"
#include "model/status.h"

/* Creatures `first` up to `end`, all of one side; at the table, perhaps none. */
typedef struct {
  int32_t first, end;
  const char *name, *label;
} hd_preference;

typedef struct {
  const hd_preference *preferred;
  int32_t preferred_count;
  hd_tactic tactic; /* once none of the preferred stands */
  bool given;       /* the tactic was written; if not, it is left to how the creature plays */
} hd_targeting;

static inline bool hd_is_written(const hd_targeting *targeting) {
  return targeting->given || targeting->preferred_count;
}

typedef struct hd_string_list {
  const struct hd_string_list *next;
  const char *text;
} hd_string_list;

enum { HD_FEARLESS = INT32_MAX };

/* One entry of the file: `count` creatures that are alike. */
typedef struct hd_creature {
  hd_name name;
  hd_place at;
  int32_t first_member; /* members are numbered from 0 through the whole encounter */
  int32_t side, count, level, initiative;
  hd_amount appearing; /* empty, or the dice for how many of `count` are in each fight */
  int32_t ac;          /* ascending */
  int32_t ac_shift;    /* the part of that from += and -=, which says nothing about its armour */
  int32_t morale;      /* or HD_FEARLESS */
  hd_amount hp, hd;    /* at least 1; `hd` may be empty */
  int32_t hp_now;      /* if it starts hurt, or 0 */
  hd_hiding hiding;
  const hd_prior *prior; /* if it is hidden */
  hd_attack *attacks;
  int32_t attack_count;
  hd_targeting targeting;
  int32_t scores[HD_ABILITY_COUNT]; /* HD_NO_SCORE where none is given */
  const char *sheet;                /* its classes, species and feats, in words; or NULL */
  hd_body_details body;
  hd_origin origin;
  hd_abilities abilities;
  hd_movement movement;
  hd_travel_details travel;
  hd_rating rating;
  bool either;     /* it shoots or strikes, and not both, even with no field */
  bool one_weapon; /* its attacks are weapons that it carries, and it uses the best */
  bool summoned;   /* it is absent until an action brings it, and its loss is no casualty */
  bool disarmed;   /* it should be able to do harm, but no way of doing it is modelled */
  const hd_string_list *unmodelled;
  const char *gear, *assumed;         /* in words, or NULL */
  const struct hd_creature *unharmed; /* its figures before a file's `harm` changed them, or NULL */
} hd_creature;

typedef struct {
  hd_name name;
  int32_t first, end; /* its entries in `creatures` */
  int32_t size;       /* counting each of an entry's `count` */
  int32_t levelled;   /* of those */
  int32_t summoned;   /* likewise */
  double surprised;
  bool surprise_given; /* so that its foes' stealth does not set it */
  int32_t cleared;     /* casualties that were taken off it; or under 0, who took no part */
} hd_side;

/* Whether characters are beside others: retainers, say, or a pet. */
static inline bool hd_has_followers(const hd_side *side) {
  return side->levelled && side->levelled < side->size - side->summoned;
}

/* Something that the user should know. Its text is safe for a terminal. */
typedef struct hd_note {
  struct hd_note *next;
  const char *text;
  hd_place at;
  bool warning; /* probably a mistake, where the others are assumptions */
  bool gap;     /* it lists what is not modelled, which every report must say */
} hd_note;

struct hd_encounter {
  hd_arena arena;
  hd_name name;
  hd_rules rules;
  hd_ground ground;
  hd_side *sides;
  hd_creature *creatures;
  int32_t side_count, creature_count, size;
  hd_effects effects;                  /* all that anyone has, can give or starts under */
  const hd_name *types[HD_MOST_TYPES]; /* of damage; NULL for 0, and for those not in use */
  const hd_name *words;                /* the name of each word */
  int32_t word_count;
  const hd_formula *const *formulas; /* all that its rules and tests have */
  const hd_amount *const *formula_dice;
  const hd_name *rule_names; /* of the rules that can fire, each once */
  int32_t rule_name_count;
  int32_t formula_count, formula_dice_count;
  hd_note *notes;
  hd_place sides_at;
  const struct hd_journey *journey; /* or NULL; with one, this is its party */
  hd_encounter *next_fight;         /* of that journey, which are freed with it */
};

/* False, with the reason, for an encounter that can be shown but not fought. */
bool hd_can_fight(const hd_encounter *encounter, hd_error *error);

/* The first side with someone levelled, or else the first with anyone. */
int32_t hd_party_of(const hd_encounter *encounter);

/* The entry that a member belongs to. */
const hd_creature *hd_creature_of(const hd_encounter *encounter, int32_t member);

static inline int32_t hd_starting_points(const hd_creature *creature, int32_t full) {
  if (creature->origin.hurt_to > 0) return hd_share_of_points(creature->origin.hurt_to, full);
  return creature->hp_now && creature->hp_now < full ? creature->hp_now : full;
}

/* The first with anyone in it. */
static inline int32_t hd_first_side_of(const hd_encounter *encounter) {
  int32_t side = 0;
  while (!encounter->sides[side].size) side++;
  return side;
}

/* Never HD_PLAYS_AUTO. */
static inline hd_plays hd_plays_of(const hd_creature *creature, const hd_rules *rules) {
  int32_t plays = creature->abilities.plays_given ? creature->abilities.plays
                                                  : hd_rule_number(rules, HD_RULE_PLAYS);
  if (plays != HD_PLAYS_AUTO) return (hd_plays)plays;
  return creature->level ? HD_PLAYS_SHARP : HD_PLAYS_SENSIBLE;
}

/* The types of its damage, as they meet this creature's defences. */
static inline hd_types hd_types_against(hd_types types, const hd_attack *attack,
                                        const hd_creature *target) {
  if (attack->magical == hd_counts_as_magical(attack, &target->abilities)) return types;
  return attack->magical ? types >> HD_MOST_TYPES : types << HD_MOST_TYPES;
}

/* What energy drain can take: its levels, or else its hit dice. */
static inline int32_t hd_levels_of(const hd_creature *creature) {
  return creature->level ? creature->level : creature->abilities.hit_dice;
}

/* The armour class from which to guess what it wears. */
static inline int32_t hd_ac_of_armour(const hd_creature *creature) {
  return creature->ac - creature->ac_shift;
}

/* The hit points at which it is dead. */
int32_t hd_dies_at(const hd_creature *creature, const hd_rules *rules);

/* Its full body units, unless it rolls them or its hit points are fewer. */
int32_t hd_most_units(const hd_creature *creature, const hd_rules *rules);

/* With these full hit points, and no more units than `units`. */
static inline hd_unit_scale hd_unit_scale_of(const hd_creature *creature, const hd_rules *rules,
                                             int32_t full, int32_t units) {
  return (hd_unit_scale){full, units < full ? units : full,
                         creature->level ? hd_rule_number(rules, HD_RULE_BU_BELOW_ZERO) : 1};
}

/* A day's rest heals 1 hit point a level, and at least 1; with body units, one of those instead. */
static inline hd_patient hd_patient_of(const hd_creature *creature, const hd_rules *rules,
                                       hd_unit_scale scale, int32_t hp, int32_t owed) {
  hd_patient patient = {scale, hd_rule_number(rules, HD_RULE_REST_HEALING), hp, owed};
  if (hd_rule_number(rules, HD_RULE_BODY)) return patient;
  patient.scale = (hd_unit_scale){scale.full, scale.full, 1};
  patient.daily *= creature->level ? creature->level : 1;
  return patient;
}

/* For a short rest: a die a level, that of its class or else the one that its hit points suggest.
 */
hd_level_dice hd_rest_dice(const hd_creature *creature, const hd_rules *rules);

static inline bool hd_rolls_units(const hd_creature *creature) {
  return creature->origin.mass && creature->level && !creature->body.bu && !creature->hiding;
}

static inline double hd_mean_number(const hd_creature *creature) {
  if (creature->summoned) return 0;
  return creature->appearing.dist ? hd_dist_mean(creature->appearing.dist) : creature->count;
}

/* In a round in which it makes them all. */
int64_t hd_attacks_per_round(const hd_creature *creature);
double hd_mean_attacks_per_round(const hd_creature *creature);

/* The mean if every attack hits. */
double hd_damage_per_round(const hd_creature *creature);

#endif
