/* Where a creature's hit points come from: its kind, its class, and how it was picked. */
#ifndef HD_MODEL_PEOPLE_ORIGIN_H
#define HD_MODEL_PEOPLE_ORIGIN_H

#include "base/random.h"
#include "model/fields/fields.h"
#include "model/people/people.h"
#include "model/people/selection.h"

/* The hit points of a whole kind, before any are picked. */
typedef struct {
  hd_amount hp;
  hd_builds builds;
} hd_population;

typedef struct {
  const char *class_name; /* or NULL */
  bool is_fighter;        /* of a class that fights by strength */
  /* NULL unless its hit points are a mass die and more: each part, independent of the other. A
   * selection sees only their sum, so it leaves alone how a given sum is split. */
  const hd_dist *mass, *beyond_mass;
  const hd_dice *mass_dice, *class_dice; /* of those two */
  const hd_class *class;                 /* or NULL */
  const hd_population *population;       /* NULL if there is none to rank it in */
  const hd_selection *selection;         /* or NULL */
  bool gives_bonus, trained;             /* by its class or kind */
  int32_t bonus;
  bool with_mass_die;   /* its levels add class dice, and not the hit dice of its book */
  int32_t bonus_to_die; /* of each level, from Constitution */
  double hurt_to;       /* the share of rolled hit points that it starts with, or 0 */
} hd_origin;

typedef enum { HD_EITHER_EDITION, HD_OF_5E, HD_OF_OLD, HD_EDITION_COUNT } hd_edition;

/* Ends with NULL. */
extern const char *const hd_edition_names[];

/* What a bestiary says of it. */
typedef struct {
  hd_edition edition;
  bool has_challenge, has_xp;
  double challenge;
  int32_t xp; /* that it is worth */
} hd_rating;

/* What the levels of its class after `from`, up to `to`, add to its hit points. */
static inline hd_level_dice hd_dice_of_levels(const hd_origin *origin, int32_t from, int32_t to) {
  return hd_class_dice(origin->class, origin->with_mass_die, origin->bonus_to_die, from, to);
}

/* Draws what the mass die showed, given the full hit points. */
int32_t hd_draw_mass(const hd_origin *origin, int32_t full, hd_random *random);

/* To the nearest, and at least 1. */
int32_t hd_share_of_points(double share, int32_t full);

/* Words for present against full hit points. */
const char *hd_state_words(double taken, double full);

#endif
