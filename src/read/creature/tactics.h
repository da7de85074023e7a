/* The named tactics of data/tactics.yaml, each of which stands for some fields. */
#ifndef HD_READ_CREATURE_TACTICS_H
#define HD_READ_CREATURE_TACTICS_H

#include "read/schema/record.h"

/* A side's or a creature's field, as written or as its `tactics` give it; NULL if neither does. */
bool hd_tactics_get(hd_reader *r, const hd_record *record, int field, const hd_value **value);

#endif
