/* Finding a fifth-edition spell of data/ by any of its names, for import and for the catalogue. */
#ifndef HD_IMPORT_FIFTH_SPELL_NAMES_H
#define HD_IMPORT_FIFTH_SPELL_NAMES_H

#include "document/data_entry.h"

/* Its entry in data/spells.yaml. */
bool hd_spell_named(const char *name, hd_data_entry *entry);

/* Its entry in data/spells-2024.yaml, if it differs there. `title` is as spells.yaml has it. */
bool hd_spell_of_2024(const char *title, hd_data_entry *entry);

/* Whether it is taken not to matter in a fight, or takes too long to cast in one. */
bool hd_spell_is_harmless(const char *name);

/* Moves a cursor on to the entry of that name, in any letter case. */
bool hd_seek_entry(hd_data_entry *entry, const char *name);

#endif
