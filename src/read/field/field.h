/* Reading the field: a line or a map, the map's legend, and where and how creatures move. */
#ifndef HD_READ_FIELD_FIELD_H
#define HD_READ_FIELD_FIELD_H

#include "read/draft.h"

/* legend.c. `node` may be NULL. */
bool hd_draft_legend(hd_reader *r, const hd_node *node, hd_draft *draft);
bool hd_legend_entry_read(hd_reader *r, const hd_node *node, hd_record *record);

/* Made empty if the symbol has none. */
hd_record *hd_legend_record(hd_reader *r, hd_draft *draft, int32_t symbol, hd_place at);

/* What reading a map's symbols shares. */
typedef struct {
  hd_reader *r;
  const hd_draft *draft;
  const hd_node *data; /* data/terrain.yaml */
  hd_terrain *terrains;
  hd_name *fronts;
  int32_t symbols[HD_MOST_SYMBOLS + 1]; /* of each terrain */
  hd_place starts_at[HD_MOST_SYMBOLS + 1];
  bool bare_start[HD_MOST_SYMBOLS + 1]; /* who starts there is a bare word, as terrain may be */
} hd_legend;

bool hd_legend_open(hd_legend *legend, hd_reader *r, const hd_draft *draft);

/* The terrain of a symbol, which is added to the board if it is new; 0 if the symbol is unknown,
 * and -1 on failure. */
int hd_legend_terrain(hd_legend *legend, int32_t symbol);

/* Warns of the symbols that the map does not use. */
bool hd_legend_close(const hd_legend *legend);

/* drawing.c */
bool hd_board_read(hd_legend *legend, const hd_node *drawing);

/* placing.c */
bool hd_place_creatures(const hd_legend *legend);

/* resolve_march.c */
bool hd_resolve_movement(hd_reader *r, const hd_record *side, const hd_record *own,
                         hd_creature *creature);

/* `range`, `reach` and `speed` are an attack's fields, each perhaps NULL. */
bool hd_resolve_ranges(hd_reader *r, const hd_record *own, const hd_value *range,
                       const hd_value *reach, hd_ranges *ranges);
bool hd_resolve_weapon_speed(hd_reader *r, const hd_record *own, const hd_value *speed,
                             const hd_creature *creature, hd_attack *attack);
bool hd_resolve_area(hd_reader *r, const hd_record *own, hd_action *action);

/* resolve_ground.c. Once every creature is known. */
bool hd_resolve_ground(hd_reader *r, const hd_draft *draft);

/* ground_notes.c */
bool hd_note_ground(hd_reader *r, const hd_draft *draft);

/* cut_off.c */
bool hd_note_the_cut_off(hd_reader *r);

#endif
