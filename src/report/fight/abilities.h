/* Actions, effects and defences, in words and as JSON. Both follow the stat block, so that they
 * leave out nothing that it has. All text is safe for a terminal. */
#ifndef HD_REPORT_FIGHT_ABILITIES_H
#define HD_REPORT_FIGHT_ABILITIES_H

#include "model/encounter.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* "breath: recharge 5, 3 targets, 7d6 fire, save dex 12 half" */
void hd_add_action(hd_text *text, const hd_encounter *encounter, const hd_creature *creature,
                   const hd_action *action);

/* Paragraphs under its name; nothing for a creature that has only plain attacks. */
void hd_report_abilities(const hd_printer *out, const hd_encounter *encounter,
                         const hd_creature *creature);

/* Keys for the object that is open: a creature's, which always has "actions", and an attack's. */
void hd_json_abilities(hd_json *json, const hd_encounter *encounter, const hd_creature *creature);
void hd_json_riders(hd_json *json, const hd_encounter *encounter, const hd_attack *attack);

/* An attack's reach, range and weapon speed, each after a comma, where they were given. */
void hd_add_reach(hd_text *text, const hd_encounter *encounter, const hd_attack *attack);

/* `distance`, null off a line; and on a map the keys of hd_ground_stats. Into an open object. */
void hd_json_ground(hd_json *json, const hd_encounter *encounter);

#endif
