/* Dice as stat lines print them: ranges, hit dice, and averages with the dice in brackets. */
#ifndef HD_READ_SCHEMA_AMOUNTS_H
#define HD_READ_SCHEMA_AMOUNTS_H

#include "read/reader.h"

/* Holds a new distribution to the limits, and counts the work that it took. */
bool hd_check_amount(hd_reader *r, const hd_dist *dist, hd_place at);

/* Of a plain dice expression. */
const hd_amount *hd_amount_of(hd_reader *r, const char *text, hd_place at);

/* `amount` plus or minus another. */
const hd_amount *hd_amount_shifted(hd_reader *r, const hd_amount *amount, int sign,
                                   const hd_value *shift);

/* The same dice, with a distribution in which values under `least` become `least`. */
bool hd_amount_raised(hd_reader *r, const hd_amount *amount, int64_t least, hd_amount *out);

/* Each reads `value->text`. */
bool hd_points_parse(hd_reader *r, const hd_field *field, hd_value *value);
bool hd_hit_dice_parse(hd_reader *r, hd_value *value);

const hd_amount *hd_hit_dice_amount(hd_reader *r, const hd_value *value);

#endif
