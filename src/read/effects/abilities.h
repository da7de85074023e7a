/* Resolving all that a creature has beyond plain attacks: docs/reference/actions.md and
 * docs/reference/tactics.md. */
#ifndef HD_READ_EFFECTS_ABILITIES_H
#define HD_READ_EFFECTS_ABILITIES_H

#include "read/resolve.h"

/* Follows its attacks. `hit_dice` is NULL for a creature with none. */
bool hd_resolve_abilities(hd_reader *r, const hd_draft_side *side, const hd_draft_creature *draft,
                          const hd_value *hit_dice, hd_creature *creature);

/* What needs every creature, effect and type of damage to be known. */
bool hd_finish_abilities(hd_reader *r);

/* `slots` and `pools`, with what `spent` says of them. */
bool hd_resolve_pools(hd_reader *r, const hd_record *own, hd_creature *creature);

/* Its number, or HD_NO_POOL. */
int32_t hd_pool_find(hd_reader *r, const hd_abilities *abilities, const char *name);

/* The rest of `spent`, once the actions are known. */
bool hd_resolve_spent(hd_reader *r, const hd_record *own, const hd_creature *creature,
                      hd_action *actions);

/* What a short rest brings back and what nothing does, and which spells mend lasting harm. */
bool hd_resolve_recovery(hd_reader *r, const hd_record *own, const hd_creature *creature,
                         hd_action *actions);

bool hd_resolve_actions(hd_reader *r, const hd_draft_creature *draft, const hd_value *hit_dice,
                        hd_creature *creature);

/* The fields that an action shares with attacks. `attack->magical` comes in as its default. */
bool hd_resolve_action_attack(hd_reader *r, const hd_draft_creature *draft, const hd_record *own,
                              const hd_value *hit_dice, hd_creature *creature, hd_action *action);

/* A field that must not be given if `wrong` holds. */
typedef struct {
  int field;
  bool wrong;
  const char *why; /* follows the field's name in the error */
} hd_field_check;

bool hd_check_fields(hd_reader *r, const hd_record *own, const hd_field_check *checks,
                     size_t count);

/* Fails for one that does nothing, or whose fields make no sense together. */
bool hd_check_action(hd_reader *r, const hd_record *own, const hd_action *action);

/* A field's dice after its shifts; NULL if it has neither. */
bool hd_resolve_amount(hd_reader *r, const hd_record *record, int field, const hd_amount **amount);

/* `value` is NULL for no save. */
bool hd_resolve_save(hd_reader *r, const hd_value *value, hd_creature *creature, hd_save *save);

/* A creature's own `saves`; and the old-school numbers that those leave open. */
bool hd_resolve_saves(hd_reader *r, const hd_record *own, hd_creature *creature);
bool hd_fill_old_saves(hd_reader *r, hd_creature *creature);

/* Where an effect is written, and what it takes from there. */
typedef struct {
  enum { HD_GIVEN, HD_TRAIT, HD_AFFECTING } role;
  hd_creature *creature;
  const char *name;
  hd_save save;
  bool magical, concentration;
  int32_t rounds;
  bool harms; /* it does damage */
  bool of_a_rule;
  const hd_amount *rolled_rounds;
  const hd_value *actions; /* whose effects it may name; or NULL */
} hd_effect_source;

/* `list` may be NULL. */
bool hd_resolve_effects(hd_reader *r, const hd_value *list, const hd_effect_source *source,
                        hd_effects *effects);

/* If the effect names a spell, or one of these actions, it is filled out with the effect of that.
 */
bool hd_effect_filled_out(hd_reader *r, const hd_record *own, const hd_value *actions,
                          hd_record *whole);

/* Adds to an effect what a record says that it does, its conditions and its end aside. */
bool hd_add_effect_changes(hd_reader *r, const hd_record *record, hd_creature *owner,
                           hd_effect *effect);

/* Fails if an action has effects that only an attack on a foe can deliver, and is not one. */
bool hd_check_delivery(hd_reader *r, const hd_record *own, const hd_action *action);

/* To whom and by what rule it is put on, once the rest of it is known. */
bool hd_resolve_delivery(hd_reader *r, const hd_record *own, const hd_effect_source *source,
                         hd_effect *effect);

typedef struct hd_listed_effect {
  struct hd_listed_effect *next;
  hd_effect *effect;
  hd_place at;
  const bool *used;  /* whether anyone has its rule; NULL if that is certain */
  bool only_a_label; /* a user's, which is of use only if some `when` tests it */
} hd_listed_effect;

/* Once the ground is known: the conditions given that change nothing on it. */
bool hd_note_idle_conditions(hd_reader *r);

/* turning.c */
bool hd_resolve_turning(hd_reader *r, hd_place at, hd_action *action);

#endif
