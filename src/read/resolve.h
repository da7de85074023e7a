/* From a draft to the encounter as understood. */
#ifndef HD_READ_RESOLVE_H
#define HD_READ_RESOLVE_H

#include "read/draft.h"

/* Fills in the encounter's rules from the draft, then from `standing`, then from the preset, which
 * is `guess` if neither names one. */
bool hd_resolve_rules(hd_reader *r, const hd_draft *draft, const hd_draft *standing,
                      hd_preset guess);

/* From its creatures, for a draft that names none. */
hd_preset hd_guess_preset(const hd_reader *r, const hd_draft *draft);

/* Notes the switches that were set to no purpose, and those whose numbers are the project's own. */
bool hd_check_rules(hd_reader *r);

/* Notes who can hurt nobody, or not some foe, and sets `disarmed`. */
bool hd_check_harm(hd_reader *r);

/* Whether it has ways to do harm, and none of them works on this foe. */
bool hd_cannot_hurt(const hd_creature *creature, const hd_creature *foe, const hd_rules *rules);

bool hd_resolve_creature(hd_reader *r, const hd_draft_side *side, const hd_draft_creature *draft,
                         hd_creature *creature);

/* Its `edition`; or 5e, kept in `implied`, if it has a challenge rating and no old-school figure;
 * or NULL. */
const hd_value *hd_edition_of(const hd_draft_creature *creature, hd_value *implied);

/* `hit_dice` is NULL for a creature with none. */
bool hd_resolve_attacks(hd_reader *r, const hd_draft_creature *draft, const hd_value *hit_dice,
                        hd_creature *creature);

/* Brings the counts of its attacks to the `count` of this record, if that has one. */
bool hd_share_out_attacks(hd_reader *r, const hd_record *total, hd_creature *creature);

/* Of its attacks that have a count, the one that does most against middling armour; or NULL. */
const hd_attack *hd_best_weapon(const hd_creature *creature);

/* Sets aside the attacks that `either` and `one_weapon` leave unused, once the ground is known. */
bool hd_choose_weapons(hd_reader *r);

/* data/people.yaml, read at the first call. */
const hd_node *hd_people_of(hd_reader *r);

/* Its level too, since a class implies one. */
bool hd_resolve_class(hd_reader *r, const hd_record *own, hd_creature *creature);

/* The dice that its kind, weight and class give; left alone if it has none of them. */
bool hd_resolve_person(hd_reader *r, const hd_record *own, hd_creature *creature,
                       const hd_amount **dice);

/* Whether a kind is given as dice, and not by name. */
bool hd_is_dice(const char *text);

/* These follow its hit points. `kind`, which may be NULL, ranks one whose own are fixed. */
bool hd_resolve_mass(hd_reader *r, hd_creature *creature);
bool hd_resolve_population(hd_reader *r, const hd_amount *kind, hd_creature *creature);
bool hd_resolve_selection(hd_reader *r, const hd_record *own, hd_creature *creature);

hd_hiding hd_resolve_hiding(const hd_reader *r, const hd_draft_side *side, const hd_record *own);

/* Once its hit points are known. */
bool hd_resolve_prior(hd_reader *r, const hd_record *own, hd_creature *creature);

/* Needs every creature's name, so it comes last. */
bool hd_resolve_targets(hd_reader *r, const hd_draft *draft);

/* Reports what a record holds that is not played. `creature` is NULL for a side or the file. */
bool hd_check_support(hd_reader *r, const hd_record *record, hd_creature *creature);

bool hd_add_unmodelled(hd_reader *r, hd_creature *creature, const char *text);
bool hd_list_unmodelled(hd_reader *r, hd_creature *creature, const char *text);

bool hd_resolve_rating(hd_reader *r, const hd_record *own, hd_creature *creature);

typedef enum { HD_A_FIGHT, HD_A_JOURNEY, HD_FIGHT_OR_JOURNEY } hd_wanted;

typedef struct {
  const char *name;
  const char *const *changes;
  /* At the table an encounter is part of a fight: it needs no sides, it may name foes who are not
   * there, and who has hit dice alone is hidden. `rules`, a record or NULL, are those in force. */
  bool at_the_table;
  const hd_node *rules;
  const hd_source *roles;     /* the user's own file of them, or NULL; it must outlive the result */
  const char *const *studied; /* changes that a study makes after those, and names in its errors */
  const hd_source *tables;    /* the user's own file of those of the road, likewise */
  hd_wanted wanted;
  const hd_file_system *file_system; /* or NULL, where no other file can be read */
  /* If not NULL, it is shown each entry of a fight in order, and whether its figures are
   * old-school. */
  void (*note_entry)(void *context, const hd_draft_creature *entry, bool old_school);
  void *context;
  bool affects_now; /* what is under `affected` is being given, and was not there from the start */
  const hd_creature *caster; /* who gives that, if it is known */
  bool preset_was_guessed;   /* the one among `rules` */
  const hd_node *foes;       /* or NULL; see change/foes.h */
} hd_reading;

/* The two halves of resolving a draft, for a reader that has more than one. */
bool hd_resolve_setting(hd_reader *r, const hd_reading *reading, const hd_draft *draft,
                        const hd_draft *standing);
bool hd_resolve_sides(hd_reader *r, const hd_draft *draft);

hd_encounter *hd_encounter_of_bytes(const hd_reading *reading, const void *bytes, size_t size,
                                    hd_error *error);

/* From a tree that was not read from a file. The sources of its places must outlive the result. */
hd_encounter *hd_encounter_of_tree(const hd_reading *reading, const hd_node *root, hd_error *error);

/* An encounter with rules and no sides, for showing a preset. */
hd_encounter *hd_preset_read(const char *preset, const char *const *changes, hd_error *error);

#endif
