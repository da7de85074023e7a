/* The field as text. With no field these add nothing. A NULL view is the start of the fight. */
#ifndef HD_REPORT_PICTURES_MAP_H
#define HD_REPORT_PICTURES_MAP_H

#include "report/output/format.h"
#include "report/pictures/symbols.h"

/* A map with its key, or for a line a list of who is where. */
void hd_add_map(const hd_printer *out, const hd_encounter *encounter, const hd_view *view);

/* For a reader who has seen the key. */
void hd_add_map_again(const hd_printer *out, const hd_encounter *encounter, const hd_view *view);

/* The rest is for the files that draw. */
void hd_add_line(const hd_printer *out, const hd_symbols *symbols, const hd_view *view);

/* What covers a cell. With no `sign` the ground shows. */
typedef struct {
  char sign, mark; /* the mark follows the sign, if the grid has room */
  bool bold;
  int32_t side; /* or HD_NO_OWNER */
} hd_map_cell;

bool hd_grid_has_marks(const hd_board *board);
void hd_add_grid(const hd_printer *out, const hd_symbols *symbols, const hd_map_cell *spots);

/* Entries of a key, as many to a line as fit. Write one into `entry`, and then place it. */
typedef struct {
  const hd_printer *out;
  hd_text entry;
  int column;
} hd_key;

/* `sign` may be 0 for none. */
void hd_key_place(hd_key *key, int32_t sign, int32_t side);
void hd_key_end_line(hd_key *key);
void hd_key_terrains(hd_key *key, const hd_symbols *symbols);

#endif
