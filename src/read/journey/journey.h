/* Reading a journey. Its party and the foes of all its fights are drafted as the sides of one
 * encounter, so that --set finds anyone by name. Each fight is then resolved from two of them. */
#ifndef HD_READ_JOURNEY_JOURNEY_H
#define HD_READ_JOURNEY_JOURNEY_H

#include "read/journey/road.h"
#include "read/resolve.h"

typedef struct {
  hd_record own;
  size_t side;               /* its foes, or the first side of them */
  const hd_draft *encounter; /* if it is a whole one, whose own party is then its first side */
  const hd_node *node;
} hd_draft_meeting;

typedef struct {
  hd_record own; /* the journey's, or the leg's; for a fight, empty */
  hd_record way;
  hd_draft_meeting *meetings; /* those that wander, or its one fight */
  size_t meeting_count;
  bool is_fight;
} hd_draft_leg;

typedef struct {
  hd_draft all;     /* the party is its first side */
  hd_draft_leg top; /* what the legs share */
  hd_draft_leg *legs;
  size_t leg_count;
  bool takes_rules; /* it has none of its own, but those of its first encounter */
} hd_draft_journey;

bool hd_is_a_journey(const hd_node *root);

/* Makes `r->encounter` the party, with its journey. */
bool hd_journey_read(hd_reader *r, const hd_reading *reading, const hd_node *root);

/* For the table: sends a side of an encounter on one leg, a record with the keys of a leg, and
 * perhaps `rest_at` and `camp`. There `wandering` is a chance alone. Notes replace any that it had.
 */
bool hd_leg_read(hd_encounter *encounter, int32_t side, const hd_node *leg, const hd_source *tables,
                 hd_error *error);

/* journey_draft.c: with its changes made. */
bool hd_journey_draft(hd_reader *r, const hd_reading *reading, const hd_node *root,
                      hd_draft_journey *draft);

/* encounter.c. `node` is an encounter, or the name of its file. */
const hd_draft *hd_leg_encounter_read(hd_reader *r, const hd_draft_journey *journey,
                                      const hd_node *node);

/* For a journey that gives none of its own. */
bool hd_take_rules_of(hd_reader *r, const hd_draft *encounter, hd_draft *all);
bool hd_take_party_of(hd_reader *r, const hd_draft *encounter, hd_draft *all);

/* Gives a fight the ground, rules and starting places of its encounter, and notes what it cannot.
 */
bool hd_leg_encounter_apply(hd_reader *r, const hd_draft_journey *journey,
                            const hd_draft_meeting *meeting, hd_draft *fight);

/* journey_change.c. Changes to the lists and the tables are made to the file before it is drafted,
 * and the rest to the draft. */
const hd_node *hd_journey_rewritten(hd_reader *r, const hd_reading *reading, const hd_node *root);
bool hd_journey_change(hd_reader *r, const hd_reading *reading, hd_draft_journey *draft);

/* meeting_key.c. Two meetings with the same key are the same fight, against the same party. */
void hd_meeting_key(hd_text *key, const hd_journey *journey, const hd_draft_meeting *meeting,
                    const hd_leg *leg);

/* resolve_leg.c. The journey needs its road and its travellers. A leg's fights are left out. */
bool hd_resolve_camps(hd_reader *r, const hd_record *own, hd_journey *journey);
bool hd_resolve_leg(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft, hd_leg *leg);

/* resolve_outfit.c */
bool hd_resolve_circumstances(hd_reader *r, const hd_record *usual, const hd_record *way,
                              hd_leg *leg);

#endif
