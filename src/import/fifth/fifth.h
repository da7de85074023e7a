/* Reading the text of a fifth-edition stat block, in the wordings of 2014 and 2024. */
#ifndef HD_IMPORT_FIFTH_FIFTH_H
#define HD_IMPORT_FIFTH_FIFTH_H

#include "import/fifth/stat_block.h"

typedef struct {
  hd_import *import;
  const hd_stat_block *block;
  json_t *stats;
} hd_fifth;

/* A feature's name without its limit: "Charge" of "Charge (Boar Form Only)". */
const char *hd_fifth_title(hd_fifth *f, const hd_feature *feature);

/* Of a score that has been read, such as "dexterity". */
int32_t hd_fifth_modifier(const hd_fifth *f, const char *ability);

/* defences.c */
void hd_fifth_defences(hd_fifth *f);

/* traits.c. It comes after the attacks and actions, which traits may change. */
void hd_fifth_traits(hd_fifth *f);

/* Whether this, of any section, is the casting of spells. Such are left to hd_fifth_spells. */
bool hd_is_spellcasting(const hd_feature *feature);

/* spells.c */
void hd_fifth_spells(hd_fifth *f);

/* Whether the text names mage armor or barkskin, and it has that spell. */
bool hd_fifth_casts_armour(const hd_fifth *f, const char *text);

/* actions.c: every section but the traits. */
void hd_fifth_actions(hd_fifth *f);

/* Whether a feature's name is that, even if misspelt. */
bool hd_is_multiattack(const char *name);

#endif
