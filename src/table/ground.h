/* Bringing ground to the table, and giving those who come their places on it. */
#ifndef HD_TABLE_GROUND_H
#define HD_TABLE_GROUND_H

#include "table/move.h"

/* What a file says of the ground itself. */
typedef struct {
  bool map, distance, frontage;
} hd_brought;

/* ground.c. A file or a command, to be read on the table's ground unless it brings its own. */
const hd_node *hd_move_on_the_ground(hd_move *m, const hd_node *root, hd_brought *brought);
bool hd_move_adopt_ground(hd_move *m, const hd_encounter *read, hd_brought brought);

/* Leaves the scene to be made afresh. */
void hd_move_clear_field(hd_move *m);

/* places.c. The members of `read` have the ids that follow `last`. With `by_options`, each of the
 * command's options is NAME=PLACE. */
typedef struct {
  const hd_encounter *read;
  int64_t last;
  bool by_options;
} hd_newcomers;

bool hd_move_give_places(hd_move *m, hd_newcomers newcomers);

/* moving.c */
bool hd_move_place(hd_move *m, const hd_node *word, int32_t *place);

#endif
