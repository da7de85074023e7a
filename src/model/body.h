/* What a creature's body can stand, and the arithmetic of body units and rest. */
#ifndef HD_MODEL_BODY_H
#define HD_MODEL_BODY_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  HD_STRENGTH,
  HD_DEXTERITY,
  HD_CONSTITUTION,
  HD_INTELLIGENCE,
  HD_WISDOM,
  HD_CHARISMA,
  HD_ABILITY_COUNT
} hd_ability_score;

enum { HD_NO_SCORE = -1, HD_DEEPEST_DEATH = 1000000 };

/* Whose wounds it gives up its turns to bind. */
typedef enum { HD_BINDS_IF_FREE, HD_BINDS_FALLEN, HD_BINDS_ANYONE, HD_BINDS_NEVER } hd_binding;

extern const char *const hd_binding_names[];

typedef enum { HD_WEAPON_ARM, HD_SHIELD_ARM, HD_LEG, HD_COLD, HD_HARM_COUNT } hd_harm_kind;

/* Lasting harm. */
typedef struct {
  bool has[HD_HARM_COUNT];
  int32_t lost, rested;           /* from its maximum; days toward the next gain */
  int32_t lost_to[HD_HARM_COUNT]; /* that loss by kind, where it came by hd_harm_take */
  int32_t hours;                  /* of cold */
  double of_body, of_mind;        /* the shares of its scores that are lost */
} hd_harm;

enum { HD_DIES_BY_THE_RULES = 1 };

typedef struct {
  int32_t bu;      /* as given, or 0 */
  int32_t dies_at; /* as given, or HD_DIES_BY_THE_RULES */
  bool bloodless, acts_at_zero, shield;
  hd_binding binds;
  hd_harm harm;
} hd_body_details;

/* The ratio of one creature's hit points to its body units. */
typedef struct {
  int32_t full, units; /* its full hit points and body units */
  int32_t below_zero;  /* hit points to a unit there */
} hd_unit_scale;

static inline int32_t hd_units_at(hd_unit_scale scale, int64_t hp) {
  if (hp <= 0) return (int32_t) - ((scale.below_zero - 1 - hp) / scale.below_zero);
  if (scale.units == scale.full) return (int32_t)hp;
  int64_t units = (2 * hp * scale.units + scale.full) / (2 * (int64_t)scale.full);
  return units < 1 ? 1 : (int32_t)units;
}

/* The hit points that are in proportion to so many units. */
int64_t hd_points_at(hd_unit_scale scale, int64_t units);

/* A word for the condition of a living creature with so many body units. */
const char *hd_condition_at(int32_t units);
enum { HD_WORST_CONDITION = -3 };

/* One that is resting. With body units, `daily` counts those; otherwise `scale` is one to one. */
typedef struct {
  hd_unit_scale scale;
  int32_t daily, hp, owed;
} hd_patient;

/* The healing that its next day of rest gives. */
int32_t hd_days_healing(hd_patient patient);
int64_t hd_days_to_mend(hd_patient patient);

/* Injuries swallow healing: the first hit point regained costs all that is owed. Returns the hit
 * points that are left of the healing. */
static inline int32_t hd_pay_for_injury(int32_t *owed, int32_t healing) {
  int32_t paid = healing < *owed ? healing : *owed;
  *owed -= paid;
  return healing - paid + (paid && !*owed);
}

#endif
