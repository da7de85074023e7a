/* The thin readers. Each returns whether it knew the record, and then sets the harvest's `format`.
 */
#ifndef HD_BESTIARY_FORMATS_H
#define HD_BESTIARY_FORMATS_H

#include "bestiary/draft.h"

bool hd_harvest_bits(hd_harvest *h, const hd_node *record);
bool hd_harvest_open5e(hd_harvest *h, const hd_node *record);
bool hd_harvest_open5e_table(hd_harvest *h, const hd_node *table);

#endif
