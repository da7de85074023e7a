/* What an action says that is neither an attack nor a save: moves, blessings, castings, and the two
 * halves of a reaction. Each phrase of data/import/clauses.txt and reactions.txt has a template,
 * and the templates of those that fit are merged into one record. */
#ifndef HD_IMPORT_FIFTH_ACTIONS_CLAUSES_H
#define HD_IMPORT_FIFTH_ACTIONS_CLAUSES_H

#include "import/fifth/actions/multiattack.h"

typedef struct {
  const char *pattern, *template;
} hd_template_row;

typedef struct {
  hd_parsed_actions *actions;
  const hd_parsed_action *action;
  json_t *said;                 /* clauses.txt explains its keys; the reader's owner frees it */
  const hd_parsed_action *used; /* another of its actions that it takes, or NULL */
  int times;
  hd_parsed_action save; /* what it does by a save, if `has_save` */
  bool has_save;
} hd_clauses;

/* templates.c. Merges the template of the first row that fits here into `c->said`, and moves past
 * its words. */
bool hd_take_row(hd_clauses *c, const hd_template_row *rows, size_t count, hd_prose *at);

/* clauses.c. The prose of a text, with "self" where it names the creature. */
hd_prose hd_prose_of_self(hd_parsed_actions *actions, const char *text);

/* Reads to the end of the text. Where a word that may be a rule belongs to no phrase, the rest is
 * read as a save, or else listed as unmodelled. False if that leaves too little. */
bool hd_read_clauses(hd_clauses *c, hd_prose at);

/* "makes one Bite attack", "uses Engulf". */
bool hd_take_use(hd_clauses *c, hd_prose *at);

/* Whether the name can stand in a `when`. */
bool hd_is_testable_name(const hd_parsed_action *action);

/* clause_records.c. The action that was read, with no timing or limit; NULL if it needs none. Any
 * traits, rules and further actions are written at once. */
json_t *hd_clause_record(hd_clauses *c);

/* Whether there is anything for hd_clause_record to write. */
bool hd_clauses_do_something(const hd_clauses *c);

/* The step of a rule that does what was read, to the foe that `on` names. It takes over `record`,
 * from hd_clause_record, and writes it as an action that is kept for that rule. */
json_t *hd_step_taking(hd_clauses *c, json_t *record, const char *on, int32_t range);

/* reactions.c. False, with nothing written, unless both trigger and response are understood. */
bool hd_write_reaction(hd_parsed_actions *actions, const hd_parsed_action *action);

/* combined_hits.c: "If both attacks hit one creature, ..." */
void hd_write_combined_hits(hd_parsed_actions *actions);

/* castings.c. Reads "cast Shatter (level 3 version)" into a record that has `spell`; or NULL. */
json_t *hd_take_spell(hd_import *import, hd_prose *at);

/* The spells that a Multiattack names from here to `end`, or else any that it has, are cast in
 * place of so many attacks. */
void hd_cast_within_routine(hd_parsed_actions *actions, hd_prose at, hd_prose end, int replaced);

/* A legendary action that casts any of its spells, or any cantrip. It takes over `timing`. */
void hd_cast_out_of_turn(hd_parsed_actions *actions, const char *name, json_t *timing,
                         bool cantrips);

/* timing.c. Puts the weakest attack among these first in the routine, which is the one that
 * `takes: attack` replaces. False if the routine has too few of them. */
bool hd_make_room_in_routine(hd_parsed_actions *actions, uint64_t among, int replaced);

/* An effect for oneself that gives up the attack after the one that is replaced, or a later one. */
json_t *hd_attack_given_up(hd_import *import, int number);

#endif
