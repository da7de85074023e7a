/* A fifth-edition stat block as it is printed. The reader of each format fills one in, and
 * hd_import_stat_block makes a creature of it. */
#ifndef HD_IMPORT_FIFTH_STAT_BLOCK_H
#define HD_IMPORT_FIFTH_STAT_BLOCK_H

#include "import/import.h"

typedef enum {
  HD_LINE_NAME,
  HD_LINE_SIZE,       /* "Large" */
  HD_LINE_TYPE,       /* "humanoid (goblinoid)" */
  HD_LINE_AC,         /* "15 (natural armor)" */
  HD_LINE_HP,         /* "84 (8d10 + 40)", "84", or "84 (8d10)" with Constitution left out */
  HD_LINE_SPEED,      /* "30 ft., fly 60 ft." */
  HD_LINE_INITIATIVE, /* "+4"; in 2024 */
  HD_LINE_STRENGTH,   /* "18", and the other five in their usual order */
  HD_LINE_SAVES = HD_LINE_STRENGTH + 6, /* "Dex +4, Con +9" */
  HD_LINE_VULNERABLE,
  HD_LINE_RESIST, /* "cold; bludgeoning, piercing, and slashing from nonmagical attacks" */
  HD_LINE_IMMUNE, /* in 2024, conditions too */
  HD_LINE_CONDITIONS,
  HD_LINE_SENSES,     /* "darkvision 60 ft., passive Perception 12" */
  HD_LINE_SKILLS,     /* "Perception +2, Stealth +6" */
  HD_LINE_PERCEPTION, /* "12": the passive score, where it stands by itself */
  HD_LINE_STEALTH,    /* likewise */
  HD_LINE_CHALLENGE,  /* "1/4", "0.25" or "5 (1,800 XP)" */
  HD_LINE_LEGENDARY,  /* how many such actions in a round: "3", or the sentence that says so */
  HD_LINE_COUNT
} hd_block_line;

/* Sets of lines, for hd_is_in_set. */
enum {
  HD_FIGURE_LINES =
      1 << HD_LINE_AC | 1 << HD_LINE_HP | 1 << HD_LINE_SPEED | 1 << HD_LINE_INITIATIVE,
  HD_DAMAGE_LINES = 1 << HD_LINE_VULNERABLE | 1 << HD_LINE_RESIST | 1 << HD_LINE_IMMUNE,
  HD_DEFENCE_LINES = HD_DAMAGE_LINES | 1 << HD_LINE_CONDITIONS,
  HD_SENSE_LINES =
      1 << HD_LINE_SENSES | 1 << HD_LINE_SKILLS | 1 << HD_LINE_PERCEPTION | 1 << HD_LINE_STEALTH,
  HD_LIST_LINES = HD_DEFENCE_LINES | 1 << HD_LINE_SAVES | HD_SENSE_LINES,
};
_Static_assert(HD_LINE_COUNT < 32, "a set of lines is one word");

typedef enum {
  HD_SECTION_TRAITS,
  HD_SECTION_ACTIONS,
  HD_SECTION_BONUS_ACTIONS,
  HD_SECTION_REACTIONS,
  HD_SECTION_LEGENDARY_ACTIONS,
  HD_SECTION_LAIR_ACTIONS,
  HD_SECTION_COUNT
} hd_section;

/* Plain text, with no markup. A list in it, such as of spells, has a line to an item. */
typedef struct hd_feature {
  struct hd_feature *next;
  const char
      *name; /* with its limit: "Fire Breath (Recharge 5-6)", "Wing Attack (Costs 2 Actions)" */
  const char *text;
} hd_feature;

/* Zero it first. A line is NULL or "" where the block has none. */
typedef struct hd_stat_block {
  hd_place at;
  const char *lines[HD_LINE_COUNT];
  hd_feature *features[HD_SECTION_COUNT];
} hd_stat_block;

/* Adds to the end of the section. The texts must last as long as the arena. */
void hd_add_feature(hd_import *import, hd_stat_block *block, hd_section section, const char *name,
                    const char *text);

/* Keeps the creature, or skips it with the reason. */
void hd_import_stat_block(hd_import *import, const hd_stat_block *block);

#endif
