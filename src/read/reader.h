/* What every stage of reading an encounter shares.
 *
 * Reading goes: bytes, text, nodes, a draft of what was written, the changes of --set, and last the
 * encounter as understood. Defaults are filled in only at that last step, so a change to one field
 * reaches all that depends on it. */
#ifndef HD_READ_READER_H
#define HD_READ_READER_H

#include "base/map.h"
#include "read/catalogue/library.h"

typedef struct hd_reader {
  hd_encounter *encounter;
  hd_arena *arena; /* the encounter's */
  hd_arena scratch;
  hd_error *error;
  bool at_the_table, affects_now; /* see hd_reading */
  const hd_creature *caster;      /* the same */
  bool hiding_is_chosen;          /* by the rules, for everyone */
  hd_map amounts, raised, priors, topics, said, populations, picks;
  hd_map roles;                               /* empty until one is needed */
  const hd_source *user_roles;                /* or NULL */
  const struct hd_node *own_roles;            /* the encounter's, or NULL */
  const struct hd_node *people;               /* data/people.yaml, once it is needed */
  const struct hd_node *conditions, *tactics; /* likewise */
  const struct hd_node *weapons;
  hd_map words, ready_made, presets; /* the last two hold those files' records, once read */
  hd_map creature_names, side_names; /* empty until a name is looked for */
  struct hd_listed_effect *effects;  /* these three wait until every creature is known */
  struct hd_mention *mentions;
  struct hd_waiting_when *whens, *last_when;
  struct hd_idle_condition *idle; /* these wait until the ground is known */
  const hd_class *fighter;        /* whose saves serve monsters, once they are needed */
  const hd_class *level_table;    /* for those with no class, likewise */
  bool has_old_saves;

  hd_value house, side_list; /* the house rules as written, and those of the side being read */
  struct hd_written_rule *house_rules, *side_rules;
  struct hd_rule_owner *rule_owners, *last_rule_owner;
  hd_house_rule *rule_now;  /* that is being read, or NULL */
  const bool *rule_is_used; /* will say whether anyone has it; NULL if that is certain */
  hd_counter *counters;
  int32_t counter_count;
  struct hd_listed_formula *formulas, *last_formula;
  struct hd_name_mentioned *names_mentioned;
  hd_map formula_dice, pool_names, rule_names;
  const struct hd_known_word **words_by_number; /* once all are known */
  bool knows_pool_names;

  double effort; /* spent on distributions */

  hd_map catalogue, homebrew, spells; /* the catalogue's files and spells, each once it is needed */
  size_t expanded;                    /* bytes made from that */
  bool old_school; /* the preset that is named or in force is: `fighter 3` follows it */
  bool revised;    /* that preset is 2024, or none is named and a character is of 2024 */
  bool may_revise; /* the 5e that is in force was only a guess, which such a character changes */
  bool has_fifth_character; /* one that is so unless the preset is old-school */
  hd_map source_copies;     /* from a source to the copy that marks what the catalogue made at its
                               places */
  hd_map own_words; /* the scalars filled in from homebrew, which still count as the user's */
  hd_library library;
  bool preset_is_named, seems_old; /* the second by its figures, where the first is not so */
  size_t includes, included_bytes;

  const struct hd_draft *journey; /* all the sides of the journey that this is part of, or NULL */
  struct hd_reader *parent;       /* for one of its fights, the party's reader, which takes notes */
  const hd_source *user_tables;   /* or NULL */
  const struct hd_node *own_tables, *tables; /* a journey's, or NULL; and all of them merged */
  const hd_road *road;                       /* once it is needed */
} hd_reader;

/* Whether this is only part of a fight: there are, or may be, creatures beside those read. */
static inline bool hd_is_partial(const hd_reader *r) { return r->at_the_table || r->journey; }

/* Whether this is a journey's party by itself, of which nothing about fights is to be said. */
static inline bool hd_is_in_camp(const hd_reader *r) { return r->journey && !r->parent; }

void hd_reader_open(hd_reader *r, hd_encounter *encounter, hd_error *error);
void hd_reader_close(hd_reader *r);

/* Whether a user wrote what is here: it is not from a data file, the catalogue, or a stat block
 * that was stored. Those are checked less strictly, since the user could not correct them. */
bool hd_is_user_written(const hd_reader *r, hd_place at);

bool hd_name_make(hd_reader *r, const char *text, hd_name *name);

typedef enum { HD_ASSUMPTION, HD_WARNING, HD_GAP } hd_note_kind;

/* Notes under one topic are gathered into one, "topic: item, item and 3 more." An item that is
 * empty gives the topic alone. */
HD_PRINTF(5, 6)
bool hd_note_add(hd_reader *r, hd_note_kind kind, hd_place at, const char *topic, const char *item,
                 ...);
bool hd_notes_finish(hd_reader *r);

#endif
