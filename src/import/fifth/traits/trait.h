/* What the readers of traits and of spells share. */
#ifndef HD_IMPORT_FIFTH_TRAITS_TRAIT_H
#define HD_IMPORT_FIFTH_TRAITS_TRAIT_H

#include "import/fifth/fifth.h"
#include "import/fifth/wording.h"

enum { HD_MOST_FEATURES = 200 }; /* of one section, that are looked at */

/* A clause of a trait, and what it says, as settings parted by semicolons:
 *   part.key=value   sets it, and fails if it is set to something else
 *   part.key+value   adds to a list          part.key&value   adds to a text
 *   part.key>value   sets it, whatever it was
 *   part.key?        fails unless it is set; with a value, unless it is set to that
 * In a value #0, @0 and %0 are the first number, amount and word that the pattern caught. */
typedef struct {
  const char *pattern, *settings;
} hd_trait_clause;

/* fifth_trait_clauses.c. The first that fits is taken; the last has no pattern. */
extern const hd_trait_clause hd_trait_clauses[];

/* fifth_trait_reading.c. As hd_wording_of, and with one spelling for what books write in several.
 */
const char *hd_trait_spelling(hd_import *h, const char *text);

/* The parts of a common trait that is known by its name, and whose text, however it is worded, has
 * no proviso; or NULL. */
json_t *hd_trait_by_name(hd_import *h, const char *name, const char *text);

/* Returns a record of parts, for as many sentences as it can read whole.
 * `*text` is left at the first that it cannot. It starts from `parts`, and takes them over. */
json_t *hd_trait_read(hd_import *h, json_t *parts, const char **text);

/* fifth_trait_idle.c. Whether it has no bearing on a fight as that is played. */
bool hd_trait_is_idle(const char *name, const char *text);

/* fifth_spells.c. Rounded down; 0 for NULL. */
int32_t hd_mean_damage(const char *damage);

/* A spell of the catalogue. `worth` is about the damage of a routine that would do as well, for
 * each die of a cantrip; 0 for one that takes no action, or that its `when` keeps for need. */
typedef struct {
  const char *name;
  int8_t level;
  int16_t worth;
} hd_known_spell;

/* fifth_spell_names.c. The last has no name. */
extern const hd_known_spell hd_known_spells[];
bool hd_spell_is_idle(const char *name);

#endif
