/* The model written back as an encounter file would give it, so that reading it gives the same
 * model. Nothing is left to the catalogue, a scale or a rule; conditions go by name. Each result is
 * the caller's, and NULL when out of memory. */
#ifndef HD_WRITE_STAT_BLOCK_H
#define HD_WRITE_STAT_BLOCK_H

#include "model/encounter.h"

#include <jansson.h>

/* What lasts of a creature, with ascending armour: no name, count, hurt, `spent`, `temp_hp`,
 * `affected` or `cell`. */
json_t *hd_stats_of(const hd_encounter *encounter, const hd_creature *creature);

/* Whether these rules would take this number, written as `ac`, for a descending one. */
bool hd_is_read_as_descending(const hd_rules *rules, int32_t ac);

/* All of it, for a file with these rules; and that file. */
json_t *hd_whole_stats(const hd_encounter *encounter, const hd_creature *creature);
json_t *hd_encounter_stats(const hd_encounter *encounter);

/* The top-level keys for its ground: `distance`; or `map`, `grid` and `legend`; or none. `map` is a
 * list of rows, but of hexes whose first row is set in, a list of one text with a line to a row. */
json_t *hd_ground_stats(const hd_encounter *encounter);

/* Only a creature's fields of docs/reference/battlefield.md; `cell` too, if `whole`. */
json_t *hd_movement_stats(const hd_encounter *encounter, const hd_creature *creature, bool whole);

/* As an item of `affected`. */
json_t *hd_effect_stats(const hd_encounter *encounter, const hd_effect *effect);

json_t *hd_attack_stats(const hd_encounter *encounter, const hd_attack *attack);
json_t *hd_action_stats(const hd_encounter *encounter, const hd_creature *creature,
                        const hd_action *action);

/* Only the fields of docs/reference/actions.md and docs/reference/tactics.md; those that pass too,
 * if `whole`. */
json_t *hd_abilities_stats(const hd_encounter *encounter, const hd_creature *creature, bool whole);

#endif
