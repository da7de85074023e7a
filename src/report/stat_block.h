/* The model written back as an encounter file would give it, so that reading it gives the same
 * model. Nothing is left to the catalogue, a scale or a rule; conditions go by name. Each result is
 * the caller's, and NULL when out of memory. */
#ifndef HD_REPORT_STAT_BLOCK_H
#define HD_REPORT_STAT_BLOCK_H

#include "model/encounter.h"

#include <jansson.h>

/* What lasts of a creature, with ascending armour: no name, count, hurt, `spent`, `temp_hp` or
 * `affected`. */
json_t *hd_stats_of(const hd_encounter *encounter, const hd_creature *creature);

/* All of it, for a file with these rules; and that file. */
json_t *hd_whole_stats(const hd_encounter *encounter, const hd_creature *creature);
json_t *hd_encounter_stats(const hd_encounter *encounter);

/* As an item of `affected`. */
json_t *hd_effect_stats(const hd_encounter *encounter, const hd_effect *effect);

json_t *hd_attack_stats(const hd_encounter *encounter, const hd_attack *attack);
json_t *hd_action_stats(const hd_encounter *encounter, const hd_creature *creature,
                        const hd_action *action);

/* Only the fields of docs/actions.md and docs/tactics.md; those that pass too, if `whole`. */
json_t *hd_arts_stats(const hd_encounter *encounter, const hd_creature *creature, bool whole);

#endif
