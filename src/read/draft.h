/* An encounter as it was written: checked field by field, with nothing yet filled in. */
#ifndef HD_READ_DRAFT_H
#define HD_READ_DRAFT_H

#include "read/schema/record.h"

typedef struct {
  hd_record own;
  hd_record attack; /* attack fields on the creature: its one attack, or defaults for its list */
  hd_record *attacks;
  size_t attack_count;
  hd_record total; /* its `count` is that of all the listed attacks together, if one was given */
  const hd_node *node;                          /* as written, before the catalogue filled it out */
  const hd_node *plain;                         /* and after */
  bool ready_made;                              /* the catalogue did */
  bool one_of_several;                          /* whose hit points were listed together */
  struct hd_past_change *changes, *last_change; /* to be made again if it is read again */
} hd_draft_creature;

typedef struct {
  hd_record own;
  hd_draft_creature *creatures;
  size_t creature_count;
} hd_draft_side;

typedef struct hd_draft_symbol {
  struct hd_draft_symbol *next;
  int32_t symbol;
  hd_record own;
} hd_draft_symbol;

typedef struct hd_draft {
  hd_record own, rules;
  hd_draft_side *sides;
  size_t side_count;
  hd_draft_symbol *legend;
} hd_draft;

/* At the table a file may be a bare list of creatures. Their side then has this name. */
#define HD_NO_SIDE "*"

hd_draft hd_draft_empty(hd_place at);
bool hd_draft_read(hd_reader *r, const hd_node *root, hd_draft *draft);

/* A list of creatures, or a record with one. `key` names it, or is NULL if the record does. */
bool hd_draft_side_read(hd_reader *r, const hd_node *key, const hd_node *node, hd_draft_side *side);

/* Whether some side or creature of the draft, which may be NULL, is called so. */
bool hd_draft_has(hd_reader *r, const hd_draft *draft, const char *name);

/* `rules:` is a preset's name, or a record of switches. */
bool hd_draft_rules(hd_reader *r, const hd_node *node, hd_draft *draft);
bool hd_draft_attacks(hd_reader *r, const hd_node *node, hd_draft_creature *creature);

/* The record whose `count` is the creature's number of attacks. */
static inline hd_record *hd_attack_total(hd_draft_creature *creature) {
  return creature->attack_count ? &creature->total : &creature->attack;
}

/* Reads `creature->node`, in place of any fields that it had. */
bool hd_draft_creature_read(hd_reader *r, hd_draft_creature *creature);

/* The plain creature that the catalogue makes of one, with what it added marked as no user's. */
const hd_node *hd_filled_out(hd_reader *r, const hd_node *creature);

/* Sets `r->old_school` and `r->revised` by any preset that the draft names; true if they change. */
bool hd_draft_settle_edition(hd_reader *r, const hd_draft *draft);

/* Applies one PATH=VALUE, PATH+=VALUE or PATH-=VALUE. `name` is that of its source, for errors. */
bool hd_draft_change(hd_reader *r, hd_draft *draft, const char *name, const char *change);

/* A creature without a name goes by its side's. */
const char *hd_draft_name(const hd_draft_side *side, const hd_draft_creature *creature);

#endif
