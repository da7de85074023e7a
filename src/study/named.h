/* Looks up a type of damage or a kind of save that a user has typed. */
#ifndef HD_STUDY_NAMED_H
#define HD_STUDY_NAMED_H

#include "document/node.h"
#include "model/encounter.h"

bool hd_type_named(const hd_encounter *encounter, const hd_node *word, int32_t *type,
                   hd_error *error);
bool hd_save_named(const hd_node *word, int32_t *kind, hd_error *error);

#endif
