/* The steps of building a character, in their order. */
#ifndef HD_READ_CHARACTER_STEPS_H
#define HD_READ_CHARACTER_STEPS_H

#include "read/character/character.h"

/* Sets `c->homebrew`. */
bool hd_homebrew_read(hd_character *c);

/* Finds its classes and subclasses, and adds them as features. */
bool hd_classes_choose(hd_character *c, const hd_title *title);

/* Its scores before any feature raises them; and after, which sets `*changed` if one does. */
bool hd_scores_choose(hd_character *c);
bool hd_scores_raise(hd_character *c, bool *changed);

/* Settles the DC of each class that casts, which filling in its features needs. */
bool hd_casters_choose(hd_character *c);

/* Once the features are filled in: gives each caster its spells, and sets `c->e->casters`. */
bool hd_casters_finish(hd_character *c);

/* Each returns `fields` with more set in it, or NULL, which also passes through. */
const hd_node *hd_with_features(hd_character *c, const hd_node *fields);
const hd_node *hd_with_joined(hd_character *c, const hd_node *fields, const hd_node *more);
const hd_node *hd_with_figures(hd_character *c, const hd_node *fields);
const hd_node *hd_with_slots(hd_character *c, const hd_node *fields);

/* Whether it has this part. One that is an `option` is had only if `features` names it, or if it is
 * a `usual` one and there is no sheet. */
bool hd_sheet_chooses(const hd_character *c, const hd_node *part);

/* Lists as unmodelled those of a sheet's `features` that nothing in `fields` plays. With no sheet,
 * such a name is an error. */
bool hd_sheet_check(hd_character *c, const hd_node *fields);

/* The variables as a class's features see them; with NULL, as any other feature does. */
hd_template hd_template_for(const hd_character *c, const hd_class_taken *class);

/* A key of a subclass, or else of its class, filled in at the class's level. */
const hd_node *hd_class_value(const hd_character *c, const hd_class_taken *class, const char *key);

/* The pairs of both mappings, those of `first` first. Either may be empty. */
const hd_node *hd_tables_joined(hd_reader *r, const hd_node *first, const hd_node *second);

/* Whether an item of the list, or the one item that stands for a list, is called this. */
bool hd_is_listed(const hd_node *names, const char *name);

/* summary.c: sets `sheet`, which then includes the user's own. NULL passes through. */
const hd_node *hd_with_summary(hd_character *c, const hd_node *fields);

#endif
