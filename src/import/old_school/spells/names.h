/* Finding an old-school spell of data/ by any of its names, for import and for the catalogue. */
#ifndef HD_IMPORT_OLD_SCHOOL_SPELLS_NAMES_H
#define HD_IMPORT_OLD_SCHOOL_SPELLS_NAMES_H

#include "base/words.h"
#include "document/data_entry.h"

typedef enum {
  HD_SPELL_IS_PLAYED,
  HD_SPELL_IS_UNMODELLED,
  HD_SPELL_HAS_NO_BEARING,
  HD_SPELL_IS_UNKNOWN
} hd_spell_standing;

/* Sets its entry in data/old-school-spells.yaml, unless it is unknown. */
hd_spell_standing hd_old_spell_named(const char *name, hd_data_entry *entry);

/* Its entry under `list`, which is "cleric" or "magic-user", if it differs on that list. */
bool hd_old_spell_on_list(const char *title, const char *list, hd_data_entry *entry);

/* Offers every title, as a copy in the arena. */
bool hd_offer_old_spells(hd_guess *guess, hd_arena *arena, hd_error *error);

/* "geas: the referee rules on it", for the entry of a spell that is not modelled. */
const char *hd_why_spell_is_unmodelled(const hd_data_entry *entry, hd_arena *arena,
                                       hd_error *error);

#endif
