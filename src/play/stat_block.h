/* A creature's stat block at the table. It holds only what the player may know. */
#ifndef HD_PLAY_STAT_BLOCK_H
#define HD_PLAY_STAT_BLOCK_H

#include "play/reply.h"

/* Lines, each of which starts with two spaces. */
void hd_add_stat_block(hd_text *text, const hd_encounter *encounter,
                       const hd_creature_status *shown);

/* For a tracker: its `block`, and the `fields` and `weapons` that `set` takes back. */
void hd_json_stat_block(hd_json *json, const hd_encounter *encounter,
                        const hd_creature_status *shown);

#endif
