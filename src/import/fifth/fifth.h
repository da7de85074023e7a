/* Reading the text of a fifth-edition stat block, in the wordings of 2014 and 2024. */
#ifndef HD_IMPORT_FIFTH_FIFTH_H
#define HD_IMPORT_FIFTH_FIFTH_H

#include "import/fifth/stat_block.h"

typedef struct {
  hd_import *import;
  const hd_stat_block *block;
  json_t *stats;
  struct hd_open_casting *open_castings; /* left by its actions for hd_fifth_castings */
} hd_fifth;

/* A feature's name without its limit: "Charge" of "Charge (Boar Form Only)". */
const char *hd_fifth_title(hd_fifth *f, const hd_feature *feature);

/* Of a score that has been read, such as "dexterity". */
int32_t hd_fifth_modifier(const hd_fifth *f, const char *ability);

/* Normalised; "" where a stat block has only a dash, or says that it has none. */
const char *hd_fifth_line(const hd_fifth *f, hd_block_line line);
void hd_fifth_note_unread(hd_fifth *f, const char *title, const char *text);

/* speeds.c */
void hd_fifth_speeds(hd_fifth *f);

/* senses.c */
void hd_fifth_senses(hd_fifth *f);

/* Its bonus to hide: its Stealth skill, or else its Dexterity modifier. */
int32_t hd_fifth_stealth(const hd_fifth *f);

/* defences.c */
void hd_fifth_defences(hd_fifth *f);

/* Notes the metals that a defence against the nonmagical excepts, as in "that aren't silvered". */
void hd_fifth_harmed_by(hd_fifth *f, const char *proviso);

/* traits.c. It comes after the attacks and actions, which traits may change. */
void hd_fifth_traits(hd_fifth *f);

/* Whether this, of any section, is the casting of spells. Such are left to hd_fifth_spells. */
bool hd_is_spellcasting(const hd_feature *feature);

/* spells.c */
void hd_fifth_spells(hd_fifth *f);

/* castings.c. It comes after the actions and the spells. */
void hd_fifth_castings(hd_fifth *f);

/* Whether the text names mage armor or barkskin, and it has that spell. */
bool hd_fifth_casts_armour(const hd_fifth *f, const char *text);

/* actions.c: every section but the traits. */
void hd_fifth_actions(hd_fifth *f);

/* Whether a feature's name is that, even if misspelt. */
bool hd_is_multiattack(const char *name);

#endif
