/* A fifth-edition stat block as it is printed. The reader of each format fills one in, and the one
 * reader of prose makes a creature of it. */
#ifndef HD_IMPORT_FIFTH_SHEET_H
#define HD_IMPORT_FIFTH_SHEET_H

#include "import/import.h"

typedef enum {
  HD_SHEET_NAME,
  HD_SHEET_SIZE,       /* "Large" */
  HD_SHEET_TYPE,       /* "humanoid (goblinoid)" */
  HD_SHEET_AC,         /* "15 (natural armor)" */
  HD_SHEET_HP,         /* "84 (8d10 + 40)", "84", or "84 (8d10)" with Constitution left out */
  HD_SHEET_SPEED,      /* "30 ft., fly 60 ft." */
  HD_SHEET_INITIATIVE, /* "+4"; in 2024 */
  HD_SHEET_STRENGTH,   /* "18", and the other five in their usual order */
  HD_SHEET_SAVES = HD_SHEET_STRENGTH + 6, /* "Dex +4, Con +9" */
  HD_SHEET_VULNERABLE,
  HD_SHEET_RESIST, /* "cold; bludgeoning, piercing, and slashing from nonmagical attacks" */
  HD_SHEET_IMMUNE, /* in 2024, conditions too */
  HD_SHEET_CONDITIONS,
  HD_SHEET_SENSES,
  HD_SHEET_CHALLENGE, /* "1/4", "0.25" or "5 (1,800 XP)" */
  HD_SHEET_LEGENDARY, /* how many such actions in a round: "3", or the sentence that says so */
  HD_SHEET_LINES
} hd_sheet_line;

/* Sets of lines, for hd_is_in_set. */
enum {
  HD_FIGURE_LINES =
      1 << HD_SHEET_AC | 1 << HD_SHEET_HP | 1 << HD_SHEET_SPEED | 1 << HD_SHEET_INITIATIVE,
  HD_DAMAGE_LINES = 1 << HD_SHEET_VULNERABLE | 1 << HD_SHEET_RESIST | 1 << HD_SHEET_IMMUNE,
  HD_DEFENCE_LINES = HD_DAMAGE_LINES | 1 << HD_SHEET_CONDITIONS,
  HD_LIST_LINES = HD_DEFENCE_LINES | 1 << HD_SHEET_SAVES | 1 << HD_SHEET_SENSES,
};
_Static_assert(HD_SHEET_LINES < 32, "a set of lines is one word");

typedef enum {
  HD_SHEET_TRAITS,
  HD_SHEET_ACTIONS,
  HD_SHEET_BONUS_ACTIONS,
  HD_SHEET_REACTIONS,
  HD_SHEET_LEGENDARY_ACTIONS,
  HD_SHEET_LAIR_ACTIONS,
  HD_SHEET_SECTIONS
} hd_sheet_section;

/* Plain text, with no markup. A list in it, such as of spells, has a line to an item. */
typedef struct hd_feature {
  struct hd_feature *next;
  const char
      *name; /* with its limit: "Fire Breath (Recharge 5-6)", "Wing Attack (Costs 2 Actions)" */
  const char *text;
} hd_feature;

/* Zero it first. A line is NULL or "" where the block has none. */
typedef struct hd_sheet {
  hd_place at;
  const char *lines[HD_SHEET_LINES];
  hd_feature *features[HD_SHEET_SECTIONS];
} hd_sheet;

/* To the end of its section. The texts must last as long as the arena. */
void hd_sheet_add(hd_import *h, hd_sheet *sheet, hd_sheet_section section, const char *name,
                  const char *text);

/* Keeps the creature, or skips it with the reason. */
void hd_import_sheet(hd_import *h, const hd_sheet *sheet);

#endif
