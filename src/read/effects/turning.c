/* Reads the table of turning, for an action that has `turns`. */
#include "read/effects/abilities.h"

#include "base/words.h"
#include "document/data.h"
#include "model/people/turning.h"
#include "read/resolve.h"
#include "read/schema/amounts.h"

#include <stdlib.h>

static int32_t cell_of(const hd_node *cell) {
  if (hd_is_key(cell->text, "t")) return HD_TURNS_SURELY;
  return hd_is_key(cell->text, "d") ? HD_DESTROYS_SURELY : hd_data_whole(cell);
}

bool hd_resolve_turning(hd_reader *r, hd_place at, hd_action *action) {
  if (!action->turns) return true;
  if (!hd_people_of(r)) return false;
  const hd_node *data = hd_data_at(r->people, "turning");
  const hd_node *columns = hd_data_at(data, "columns"), *rows = hd_data_at(data, "levels");
  hd_turning_table *table = HD_NEW(r->arena, hd_turning_table, 1, r->error);
  int32_t *most = HD_NEW(r->arena, int32_t, columns->count, r->error);
  int32_t *cells = HD_NEW(r->arena, int32_t, columns->count * rows->count, r->error);
  if (!table || !most || !cells) return false;
  for (size_t i = 0; i < columns->count; i++)
    most[i] = (int32_t)strtol(columns->items[i]->text, NULL, 10);
  for (size_t level = 0; level < rows->count; level++)
    for (size_t i = 0; i < rows->items[level]->count; i++)
      cells[level * columns->count + i] = cell_of(rows->items[level]->items[i]);
  *table = (hd_turning_table){hd_amount_of(r, hd_data_at(data, "roll")->text, at),
                              (int32_t)rows->count, (int32_t)columns->count, most, cells};
  action->turning = table;
  return table->roll != NULL;
}
