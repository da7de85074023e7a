/* A player's character sheet while the reader of its format fills it in. It becomes a character
 * line with final scores and totals, so that what hitdice does not know by name still counts. */
#ifndef HD_IMPORT_CHARACTERS_SHEET_H
#define HD_IMPORT_CHARACTERS_SHEET_H

#include "import/formats/builder.h"

enum { HD_STR, HD_DEX, HD_CON, HD_INT, HD_WIS, HD_CHA };

enum {
  HD_SHEET_MOST_CLASSES = 13,
  HD_SHEET_MOST_WEAPONS = 16,
  HD_SHEET_MOST_ENTRIES = 2000, /* of any list in the file */
  HD_SHEET_LARGEST = 10000,     /* of any figure, so that no sum overflows */
};

typedef enum {
  HD_NO_SLOTS,
  HD_FULL_SLOTS,
  HD_HALF_SLOTS,
  HD_HALF_SLOTS_UP, /* from level 1, and rounded up beside another class */
  HD_THIRD_SLOTS,
  HD_PACT_SLOTS,
} hd_progression;

typedef struct {
  const char *name, *subclass;
  int level;
  hd_progression slots;
} hd_sheet_class;

/* Each text is "" if there is none. */
typedef struct {
  const char *name, *base, *type, *range;
  const char *dice, *other_damage; /* "1d8", and "+1d6[fire]" */
  int modifier;                    /* of its ability; `bonus` and `damage` are without it */
  int bonus, damage, plus, reach;
  bool flat_bonus, flat_damage; /* the modifier is not added */
  bool equipped, off_hand, magical, ranged, simple, light, heavy, two_handed, versatile;
  const char *made_of;
} hd_sheet_weapon;

typedef struct {
  hd_import *import;
  hd_place at;
  const char *name, *species;
  json_t *stats;
  bool revised; /* of 2024 */
  bool armoured, shield;
  int level, scores[6], slots[9];
  hd_sheet_class classes[HD_SHEET_MOST_CLASSES];
  hd_sheet_weapon weapons[HD_SHEET_MOST_WEAPONS];
  int class_count, weapon_count;
  const char *defences[4]; /* as a stat block prints them, in the order of hd_defence_lines */
  const char *spell_feats, *peaceful_spells; /* lists that are only shown, or NULL */
  const char *fault;                         /* why it cannot be kept, or NULL */
} hd_sheet;

/* sheet.c */
hd_sheet *hd_sheet_open(hd_import *import, const hd_node *record, const char *format);

/* Keeps or skips the character. */
void hd_sheet_close(hd_sheet *sheet);

/* A list of the file; an empty one, and a fault, if it is too long. */
const hd_node *hd_sheet_list(hd_sheet *sheet, const hd_node *record, const char *paths);
int hd_sheet_whole(const hd_node *record, const char *paths);
int hd_sheet_modifier(const hd_sheet *sheet, int ability);
int hd_sheet_proficiency(const hd_sheet *sheet);
int hd_sheet_level_in(const hd_sheet *sheet, const char *class_name);
void hd_sheet_add_class(hd_sheet *sheet, hd_sheet_class taken);
void hd_sheet_set_hit_points(hd_sheet *sheet, int most, int now);
void hd_sheet_set_saves(hd_sheet *sheet, const int saves[6]);
void hd_sheet_add_defence(hd_sheet *sheet, int line, const char *against);

/* names.c. A name on one line, with "Elf, High" as "High Elf". */
const char *hd_sheet_name(hd_import *import, const char *text);
const char *hd_sheet_turned(hd_import *import, const char *text);
bool hd_sheet_has(const hd_sheet *sheet, const char *key, const char *pattern);

void hd_sheet_only_show(hd_sheet *sheet, const char **list, const char *name);
void hd_sheet_set_species(hd_sheet *sheet, const char *name);

/* Makes a dragonborn red, or an elf a drow, if this trait or choice of its species says so. */
void hd_sheet_note_lineage(hd_sheet *sheet, const char *trait);

/* `key` is "features" or "feats". A fighting style is told by its name. */
void hd_sheet_add_feature(hd_sheet *sheet, const char *key, const char *name);
void hd_sheet_add_item(hd_sheet *sheet, const char *name);
void hd_sheet_add_supply(hd_sheet *sheet, const char *name, int count);
void hd_sheet_add_armour(hd_sheet *sheet, const char *base, int plus);

/* Lists a magical weapon or armour among the items, if its name says more than "BASE +1". */
void hd_sheet_add_powers(hd_sheet *sheet, const char *name, const char *base);

/* The same, but for a weapon that is played by its name. */
void hd_sheet_add_weapon_powers(hd_sheet *sheet, const char *name, const char *base);

/* spells.c. The slots come first. */
enum { HD_WITH_SLOTS = 0, HD_WITHOUT_LIMIT = -1 };
void hd_sheet_work_out_slots(hd_sheet *sheet);
void hd_sheet_add_spell(hd_sheet *sheet, const char *name, int level, int uses);
void hd_sheet_set_casting(hd_sheet *sheet, int ability, int to_dc, int to_attack);

/* weapons.c */
hd_sheet_weapon hd_sheet_weapon_named(hd_import *import, const char *name, const char *base);

/* False if the formula has dice, or cannot be read. */
bool hd_sheet_constant(hd_import *import, const char *formula, int *value);

/* Adds a formula such as "1d6[fire] + 2", whose other terms are of `type`; false if it cannot. */
bool hd_sheet_add_damage(hd_sheet *sheet, hd_sheet_weapon *weapon, const char *formula,
                         const char *type);
void hd_sheet_add_weapon(hd_sheet *sheet, const hd_sheet_weapon *weapon);
void hd_sheet_write_weapons(hd_sheet *sheet);

#endif
