/* A spreadsheet's row, by what its columns hold. A cell is marked when it is taken, so that those
 * left over can be named. */
#ifndef HD_IMPORT_FORMATS_CSV_CSV_H
#define HD_IMPORT_FORMATS_CSV_CSV_H

#include "import/formats/builder.h"

/* What a row may mention each attack. ATTACK has a name or a bonus, as the cell shows. */
enum {
  HD_CSV_DAMAGE,
  HD_CSV_BONUS,
  HD_CSV_WEAPON,
  HD_CSV_ATTACK,
  HD_CSV_DAMAGE_TYPE,
  HD_CSV_RANGE,
  HD_CSV_REACH,
  HD_CSV_ATTACK_FIELDS
};

/* Six are numbered, and the last is the one that its headings call ranged. */
enum { HD_CSV_ATTACKS = 7, HD_CSV_RANGED = HD_CSV_ATTACKS - 1 };

/* The first columns are the lines of a stat block. */
enum {
  HD_CSV_UNKNOWN = -1,
  HD_CSV_HIT_DICE = HD_LINE_COUNT,
  HD_CSV_ROUTINE,
  HD_CSV_XP,
  HD_CSV_COUNT,
  HD_CSV_ARMOUR_NOTE,
  HD_CSV_ASCENDING_AC,
  HD_CSV_THAC0,
  HD_CSV_MORALE,
  HD_CSV_SAVE_AS,
  HD_CSV_LEVEL,
  HD_CSV_ACTION_DICE,
  HD_CSV_FLY,
  HD_CSV_REGENERATION,
  HD_CSV_LEGENDARY_RESISTANCE,
  HD_CSV_MAGIC_RESISTANCE,
  HD_CSV_MODIFIER,
  HD_CSV_SAVE = HD_CSV_MODIFIER + 6,
  HD_CSV_SECTION = HD_CSV_SAVE + 6, /* in the order of a stat block's */
  HD_CSV_SPELLS = HD_CSV_SECTION + HD_SECTION_COUNT,
  HD_CSV_SPECIAL,
  HD_CSV_SPECIAL_ATTACKS,
  HD_CSV_SPECIAL_DEFENCES,
  HD_CSV_NOTES,
  HD_CSV_FULL_TEXT,
  HD_CSV_FIRST_ATTACK,
  HD_CSV_COLUMNS = HD_CSV_FIRST_ATTACK + HD_CSV_ATTACKS * HD_CSV_ATTACK_FIELDS
};

static inline int hd_csv_attack_column(int attack, int field) {
  return HD_CSV_FIRST_ATTACK + attack * HD_CSV_ATTACK_FIELDS + field;
}

static inline bool hd_csv_is_damage(int column) {
  return column >= HD_CSV_FIRST_ATTACK &&
         (column - HD_CSV_FIRST_ATTACK) % HD_CSV_ATTACK_FIELDS == HD_CSV_DAMAGE;
}

typedef struct {
  const char *text;
  int column;
  int rank; /* of two for one column, the lower is read */
} hd_csv_heading;

typedef struct {
  const hd_csv_heading *heading; /* NULL if the cell is blank */
  const char *text;
  bool taken;
} hd_csv_cell;

typedef struct {
  hd_import *import;
  hd_place at;
  bool modifiers; /* the table has those under the names of the scores */
  hd_csv_cell cells[HD_CSV_COLUMNS];
} hd_csv_row;

enum { HD_CSV_MOST_COLUMNS = 512 };

typedef struct {
  hd_import *import;
  const char *at;
  char separator;
  hd_place place; /* of the row that is next */
  const hd_node *cells[HD_CSV_MOST_COLUMNS];
  size_t count;
  bool unclosed; /* a quotation mark in the row */
  bool no_more_quotes;
} hd_csv_lines;

/* csv_lines.c: reads a row into `cells`. False at the end, or when out of memory. */
bool hd_csv_next_line(hd_csv_lines *t);

/* csv_headings.c */
hd_csv_heading hd_csv_heading_of(hd_import *import, const char *text);

/* csv_cells.c */

/* Undoes what a spreadsheet did to a cell. Returns why that cannot be done, or NULL. */
const char *hd_csv_restore(hd_csv_row *row, int column);

/* "" for a blank one. */
const char *hd_csv_peek(const hd_csv_row *row, int column);
const char *hd_csv_take(hd_csv_row *row, int column);
bool hd_csv_says_no(const char *text);

/* csv_row.c and csv_old_row.c: each keeps or skips the creature. */
void hd_csv_read_fifth(hd_csv_row *row);
void hd_csv_read_old(hd_csv_row *row);
bool hd_csv_is_old(const hd_csv_row *row);

/* The column for a label of old-school stat lines, or HD_CSV_UNKNOWN. */
int hd_csv_old_column(const char *heading);

#endif
