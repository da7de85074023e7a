/* Numbers, flags and chances as people write them, in files and on the command line. */
#ifndef HD_DOCUMENT_NUMBERS_H
#define HD_DOCUMENT_NUMBERS_H

#include "base/error.h"

/* Moves past a number such as 12, +2, −1.5, 1,000, 0,35 or 1e6, in any locale. */
bool hd_take_number(const char **text, double *number);

/* The same, if it is whole. One too large to hold comes out as ±10^18. */
bool hd_take_whole(const char **text, int64_t *number);

/* What a die showed. Percentile dice show 100 as 00. */
bool hd_parse_die(const char *text, int64_t *face);

bool hd_parse_flag(const char *text, bool *flag);

/* 35%, 0.35, 7/20 or 2 in 6. It may come out over 1, for the caller to refuse. */
bool hd_parse_chance(const char *text, double *chance);

#endif
