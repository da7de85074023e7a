/* Changes to the stat block of a creature at the table, written as for --set. */
#ifndef HD_PLAY_REFEREE_STAT_CHANGES_H
#define HD_PLAY_REFEREE_STAT_CHANGES_H

#include "play/command.h"

/* One option of the command. */
typedef struct {
  const hd_node *key, *value;
  int field; /* of a creature, or -1 for an attack's or a path */
  int sign;  /* of += or -=, or 0 */
} hd_stat_change;

typedef struct {
  hd_stat_change *items;
  size_t count;
} hd_stat_changes;

/* The change of this field, or NULL. */
const hd_stat_change *hd_change_of(hd_stat_changes changes, int field);

/* Its hurts, effects and what it has spent stay. Leaves the scene up to date. */
bool hd_change_stats(hd_command *cmd, int32_t entry, hd_stat_changes changes);

#endif
