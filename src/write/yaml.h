/* An encounter in full, as a file to edit. It reads back to the same odds. */
#ifndef HD_WRITE_YAML_H
#define HD_WRITE_YAML_H

#include "base/text.h"
#include "model/encounter.h"

#include <jansson.h>

void hd_yaml_encounter(hd_text *text, const hd_encounter *encounter);

/* As an item of a side's list. */
void hd_yaml_creature(hd_text *text, const hd_encounter *encounter, const hd_creature *creature);

/* The same from its fields, which are left as they are. */
void hd_yaml_stats(hd_text *text, json_t *stats);

#endif
