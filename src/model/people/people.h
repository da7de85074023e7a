/* Classes: their dice, attacks, saves and experience. The figures are in data/people.yaml, and
 * read/creature/people.h finds them by name. */
#ifndef HD_MODEL_PEOPLE_PEOPLE_H
#define HD_MODEL_PEOPLE_PEOPLE_H

#include "base/text.h"
#include "dice/dice.h"

typedef enum {
  HD_SAVE_DEATH,
  HD_SAVE_WANDS,
  HD_SAVE_PARALYSIS,
  HD_SAVE_BREATH,
  HD_SAVE_SPELLS,
  HD_OLD_SAVE_COUNT
} hd_old_save;

/* What holds from a level upward. A save is made on a d20 of that much or more. */
typedef struct {
  int32_t level, bonus, saves[HD_OLD_SAVE_COUNT];
} hd_class_band;

typedef struct {
  const char *name;
  int32_t die; /* that goes with a mass die */
  bool by_strength;
  const hd_class_band *bands;
  const int32_t *experience; /* for each level from 1 */
  size_t band_count, listed_levels;
  int32_t experience_beyond; /* for each level past those */
  /* With no mass die: the die, how many levels add it, and what each later one adds. */
  int32_t hit_die, most_hit_dice, fixed_points;
} hd_class;

/* INT32_MAX for a class with no limit. */
int32_t hd_highest_level(const hd_class *class);

const hd_class_band *hd_class_at(const hd_class *class, int32_t level);

/* What a level needs, from level 1. */
int64_t hd_class_experience(const hd_class *class, int32_t level);

/* The dice that levels give. `bonus` is for each die, and a penalty leaves each at least 1. */
typedef struct {
  int32_t levels, sides, bonus, plus;
} hd_level_dice;

/* For the levels after `from`, up to `to`. */
hd_level_dice hd_class_dice(const hd_class *class, bool with_mass_die, int32_t bonus, int32_t from,
                            int32_t to);

hd_short_text hd_level_dice_text(hd_level_dice dice);

/* If `whole` is something plus these dice, the length of that something's text; otherwise 0. */
size_t hd_before_level_dice(const hd_dice *whole, hd_level_dice dice);

#endif
