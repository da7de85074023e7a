/* What the catalogue's own files share. */
#ifndef HD_READ_CATALOGUE_PARTS_H
#define HD_READ_CATALOGUE_PARTS_H

#include "import/old_school/spells/names.h"
#include "read/catalogue/template.h"

enum { HD_MOST_CLASSES = 12 };

/* A class that casts, or another feature that gives spells. */
typedef struct hd_caster {
  struct hd_caster *next;
  const char *class; /* NULL for a feat or the like */
  int32_t dc, bonus, mod;
  int32_t highest;       /* the level of spell that its own level allows */
  const hd_node *spells; /* a class's usual ones; a feat's are had in any case */
} hd_caster;

/* One creature on its way to being plain. */
typedef struct {
  hd_template t;
  const hd_node *user;  /* as written */
  const hd_node *ready; /* its class at its level; with no class, an empty mapping */
  hd_edition edition;
  bool is_character, has_spells;
  const char *casts_as; /* the old-school class whose spells a monster has; or NULL */

  const hd_node *old_class; /* its record at its level, before it is given its gear; or NULL */

  /* Of a fifth-edition character. */
  struct hd_character *character; /* as far as it has been built */
  bool revised, from_a_sheet;
  const hd_caster *casters; /* the best first */
  hd_node_list features;    /* the names of all that it has, or has gone without */
  hd_node_list unmodelled;
} hd_expansion;

/* A character's line, as in "2024 paladin 6 / sorcerer 4". */
typedef struct {
  hd_edition edition;
  int32_t year; /* 2014, 2024, or 0 if it names neither */
  struct {
    char name[64];
    int32_t level;
  } classes[HD_MOST_CLASSES];
  size_t count;
} hd_title;

/* As hd_expand_creature, for a record that needs it. `e` keeps what was found, even on an error. */
const hd_node *hd_expand_record(hd_reader *r, const hd_node *creature, hd_expansion *e);

/* Sets the edition and the whole level. */
bool hd_title_read(hd_expansion *e, const hd_node *character, hd_title *title);

/* data/FILE.yaml, which is parsed once for a reader. A file that is not there is empty. */
const hd_node *hd_feature_table(hd_reader *r, const char *file);

int32_t hd_proficiency_at(int32_t level);

/* The key of an edition's part of characters.yaml. */
const char *hd_catalogue_part(hd_edition edition);

/* Leaves `*number` alone if the user did not give it. */
bool hd_given_number(const hd_expansion *e, const char *key, int32_t least, int32_t most,
                     int32_t *number);

/* The highest level that a class of `e`'s edition has; 0 on an error. */
int32_t hd_highest_level_of(const hd_expansion *e, const char *class);

/* Sets `e->ready` to an old-school class at its level. */
bool hd_old_class_fill(hd_expansion *e, const hd_title *title);

/* A score that the user gives, or else `usual`. It sets the modifier's variable too. */
bool hd_score_settle(hd_expansion *e, hd_ability_score ability, int32_t usual, int32_t *score);
const char *hd_score_key(hd_ability_score ability);

/* The name of the first attack that the user lists, or else `usual`. */
const char *hd_weapon_name(const hd_expansion *e, const char *usual);

/* Sets the variables of spells from what the user gave, or else from the class's modifier. */
bool hd_caster_settle(hd_expansion *e, const hd_node *modifier);

/* The user's mapping, with its attacks made from the class's weapon. */
const hd_node *hd_class_arm(hd_expansion *e, const hd_node *own);

typedef struct {
  const hd_node *name, *record;
  hd_edition edition;
  size_t rank; /* the catalogue is in order of preference */
  int32_t level;
  bool is_common;    /* no spell, but one of the actions that anyone may take */
  const char *title; /* as the catalogue spells it */
  hd_spell_standing standing;
  bool has_a_cost;     /* that the user gives it */
  int32_t times, most; /* that it is listed; and that its slots can cast it, or 0 for any number */
} hd_spell;

bool hd_spell_find(hd_expansion *e, const hd_node *name, hd_spell *spell);
bool hd_spell_is_known(const char *name);
bool hd_gives_a_cost(const hd_node *changes);
int32_t hd_slots_at(const hd_expansion *e, int32_t level);
bool hd_has_slot_for(const hd_expansion *e, const hd_spell *spell);

/* A list of actions, of which the first casts it. `changes` is the user's mapping, or has none. */
const hd_node *hd_spell_actions(hd_expansion *e, const hd_spell *spell, const hd_node *changes);

/* The same for any such list, or one action. */
const hd_node *hd_group_changed(hd_reader *r, const hd_node *group, const hd_node *changes);

/* The items of `spells` that its classes would give it, as a list. */
const hd_node *hd_usual_spells(hd_expansion *e);

/* The names of the fifth edition's spells that are not played, in a list for each level. */
const hd_node *hd_unplayed_spells(hd_reader *r);

/* Adds a group of actions for each spell that the creature knows. */
bool hd_add_known_spells(hd_expansion *e, hd_node_list *groups);

/* The actions of an item of `spells` or `actions` that names a spell, as its best caster has it. */
const hd_node *hd_named_spell_actions(hd_expansion *e, const hd_node *item);

bool hd_check_length(const hd_expansion *e, const hd_node *list);

/* The creature's whole list of actions. */
const hd_node *hd_actions_gather(hd_expansion *e);

/* Whether `without` names this action, trait or spell. */
bool hd_goes_without(const hd_expansion *e, const char *name);

/* Fails for an item of `without` that the `what` does not have. `guess` has seen all that it has.
 */
bool hd_fail_without(hd_reader *r, const hd_node *item, const hd_guess *guess, const char *what,
                     const char *advice);

const char *hd_name_in(const hd_node *item);

#endif
