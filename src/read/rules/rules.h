/* Reading rules as data. Each is checked where it is written, and given to its creatures once all
 * of them are known. docs/reference/house-rules.md has the syntax. */
#ifndef HD_READ_RULES_RULES_H
#define HD_READ_RULES_RULES_H

#include "read/draft.h"

/* One item of a list of rules, with all that its `also`, `traits` and `takes` add. */
typedef struct hd_written_rule {
  struct hd_written_rule *next;
  hd_record whole; /* filled out from the ready-made rule that it names */
  hd_name name;
  hd_place at;
  bool named, is_a_power;
  hd_house_rule *rules;
  int32_t count;
  hd_effects traits;
  hd_new_timing timing; /* its word is HD_NO_WORD if there is none */
  bool used;
} hd_written_rule;

/* What the reader keeps until all creatures are known. */
typedef struct hd_rule_owner {
  struct hd_rule_owner *next;
  hd_creature *creature;
  hd_written_rule *lists[2]; /* its own, and its side's */
} hd_rule_owner;

/* These are called in this order, so that the counters of a journey's party have the same numbers
 * in all its fights. */
bool hd_resolve_house_rules(hd_reader *r);
bool hd_resolve_side_rules(hd_reader *r, const hd_record *side);
bool hd_resolve_creature_rules(hd_reader *r, const hd_record *own, hd_creature *creature);
bool hd_give_out_rules(hd_reader *r); /* after every `when` has been parsed */

/* Its `rules`, and those that its other fields name. */
bool hd_resolve_effect_rules(hd_reader *r, const hd_record *own, const hd_record *of_conditions,
                             hd_creature *owner, hd_effect *effect);

/* The rest is for the files that read rules. */

/* Where a list of rules is written. */
typedef struct {
  hd_creature *owner;
  hd_effect *effect; /* or NULL */
  const char *name;  /* for rules that have none; or NULL */
  bool of_the_house, is_a_power;
} hd_rule_source;

/* Appends to `*list`. `records` may be NULL. */
bool hd_resolve_rule_list(hd_reader *r, const hd_value *records, const hd_rule_source *source,
                          hd_written_rule **list);

/* Appends the rules of data/powers.yaml that the fields of `source->effect` name, or else those of
 * `source->owner`. */
bool hd_resolve_powers(hd_reader *r, const hd_record *own, hd_rule_source source,
                       hd_written_rule **list);

/* Leaves out one that is switched off. */
bool hd_rule_list_add(hd_reader *r, hd_rule_list *list, const hd_written_rule *written,
                      int32_t index);

/* What a step may speak of, and whom it is for. */
typedef struct {
  hd_reader *r;
  const hd_rule_source *source;
  const hd_name *name;
  hd_rule_trigger trigger;
  uint32_t knows;
  bool has_on;     /* it, or a step that it is part of, says whom it is for */
  bool for_others; /* and that is not its owner */
} hd_step_reader;

bool hd_resolve_step(hd_step_reader s, const hd_record *own, hd_step *step);

/* All that a field of a step can do to an event, as in a trigger's `allows`. */
uint32_t hd_possible_changes(int field);

/* Fails for one that does nothing, or whose fields make no sense together or with its trigger. */
bool hd_check_step(const hd_step_reader *s, const hd_record *own, const hd_step *step);

/* Sets its `trigger` and `watches`. */
bool hd_trigger_read(hd_reader *r, const hd_value *value, hd_house_rule *rule);

/* Declares the `counters` of a rule, and the one for its `uses`. `key` names that in the journal.
 */
bool hd_resolve_counters(hd_reader *r, const hd_record *own, hd_effect *effect, const char *key,
                         hd_house_rule *rule);

/* A word by which rules name attacks, actions and pools. */
bool hd_name_word(hd_reader *r, const char *text, int32_t *word);

/* The same, for a name that the user is told of if nothing here has it. */
bool hd_name_mention(hd_reader *r, const hd_value *name, int32_t *word);

/* Gives each of those the words that name it. */
bool hd_mark_named(hd_reader *r);

/* Whether it is one of "characters", "large", "undead", "Ann" and the like. */
bool hd_answers_to(hd_reader *r, const hd_creature *creature, const char *text);

/* Whether that is known from its figures alone, as "large" and "a shield" are. */
bool hd_is_a_fact(const char *text);

/* Fails if the tests can never hold. `rule` is NULL for those of an action or a trait. */
bool hd_check_can_hold(hd_reader *r, const hd_when *when, const hd_house_rule *rule, hd_place at);

#endif
