/* The readers of players' characters. */
#ifndef HD_IMPORT_CHARACTERS_CHARACTERS_H
#define HD_IMPORT_CHARACTERS_CHARACTERS_H

#include "import/import.h"

/* A character of D&D Beyond's, or the site's reply that has one or refuses it. False for another.
 */
bool hd_import_beyond(hd_import *import, const hd_node *record);

/* Keeps or skips a dnd5e actor of the type character. */
void hd_import_foundry_character(hd_import *import, const hd_node *actor);

/* Gives a player of Improved Initiative's, read as a stat block, the classes that it names. */
void hd_import_player(hd_import *import, const hd_node *record, json_t *stats);

#endif
