#include "model/people/turning.h"

/* Many stat lines print no asterisks, so a touch that does more than damage counts as one. */
static bool has_a_special_ability(const hd_creature *creature) {
  for (int32_t i = 0; i < creature->attack_count; i++)
    if (creature->attacks[i].effects.count) return true;
  return creature->abilities.asterisks > 0;
}

int32_t hd_turning_column(const hd_turning_table *table, const hd_creature *undead) {
  int32_t column = 0, dice = undead->abilities.hit_dice;
  while (column < table->columns && table->most_dice[column] < dice) column++;
  bool repeats = column + 1 < table->columns && table->most_dice[column + 1] == dice;
  return column + (repeats && has_a_special_ability(undead));
}

int32_t hd_turning_cell(const hd_turning_table *table, int32_t level, const hd_creature *undead) {
  int32_t column = hd_turning_column(table, undead);
  if (level < 1 || column == table->columns) return HD_CANNOT_TURN;
  return table
      ->cells[((level < table->levels ? level : table->levels) - 1) * table->columns + column];
}
