/* The table by which clerics turn the undead. The figures are in data/people.yaml. */
#ifndef HD_MODEL_PEOPLE_TURNING_H
#define HD_MODEL_PEOPLE_TURNING_H

#include "model/encounter.h"

/* The cells that are not a roll to reach. */
enum { HD_CANNOT_TURN = 0, HD_TURNS_SURELY = -1, HD_DESTROYS_SURELY = -2 };

typedef struct hd_turning_table {
  const hd_amount *roll;
  int32_t levels, columns;
  const int32_t
      *most_dice;       /* of each column; one that repeats is for those with a special ability */
  const int32_t *cells; /* a row for each level; the last serves for all above */
} hd_turning_table;

/* `columns` for one that is past the table. */
int32_t hd_turning_column(const hd_turning_table *table, const hd_creature *undead);

int32_t hd_turning_cell(const hd_turning_table *table, int32_t level, const hd_creature *undead);

#endif
