/* Rules as data: on an event, if a test holds, do this. They serve for house rules and for
 * monsters' powers alike. docs/reference/house-rules.md has the syntax. */
#ifndef HD_MODEL_HOUSE_RULE_H
#define HD_MODEL_HOUSE_RULE_H

#include "model/action.h"
#include "model/formula.h"

enum { HD_DEEPEST_RULE = 8, HD_MOST_COUNTERS = 64 };

/* Whom a step is for. */
typedef enum {
  HD_TO_THE_SAME, /* as the step that it is part of */
  HD_TO_SELF,
  HD_TO_TARGET,
  HD_TO_ATTACKER,
  HD_TO_SOURCE,
  HD_TO_A_FOE,
  HD_TO_ANOTHER_FOE,
  HD_TO_AN_ALLY,
  HD_TO_THE_HELD,
  HD_TO_FOES,
  HD_TO_ALLIES,
  HD_TO_EVERYONE,
  HD_TO_BEARERS,
} hd_recipient;

static inline bool hd_is_a_group(hd_recipient on) {
  return on == HD_TO_FOES || on == HD_TO_ALLIES || on == HD_TO_EVERYONE || on == HD_TO_BEARERS;
}

/* Whether the step finds its creatures itself, and calls each `target` from then on. */
static inline bool hd_is_searched_for(hd_recipient on) {
  return hd_is_a_group(on) || on == HD_TO_A_FOE || on == HD_TO_ANOTHER_FOE || on == HD_TO_AN_ALLY ||
         on == HD_TO_THE_HELD;
}

typedef struct {
  const struct hd_step *steps;
  int32_t count;
} hd_steps;

typedef struct {
  const hd_formula *counter; /* one term: a creature's counter, or the tally */
  const hd_formula *by;      /* NULL to go back to 0 */
} hd_count;

enum { HD_NO_WORD = -1, HD_ANY_ATTACK = -2 };

/* Each formula may be NULL. The members are in the order in which they take effect. */
typedef struct hd_step {
  hd_name name;   /* of a row of a table; `text` may be NULL */
  hd_span rolled; /* likewise */
  hd_when when;
  double chance;
  const hd_formula *times;
  hd_recipient on;
  hd_when only;
  int32_t range, targets; /* 0 for no limit */
  hd_save save;
  const hd_formula *dc;
  hd_steps saved;

  uint32_t changes; /* to the event */
  const hd_formula *becomes, *add, *reduce, *leaves;
  const hd_formula *damage, *loses, *drains, *heal, *hp, *temp_hp;
  int32_t type;
  bool magical, ends_its_effect, restores_reaction;
  hd_word_list cures, restores;
  hd_effects effects;
  const hd_count *counts;
  int32_t count_count;
  int32_t attack, action; /* the word that names it, or one of the two above */
  const hd_formula *roll;
  hd_steps table, then, otherwise;
} hd_step;

/* To whom the event must happen. */
typedef enum { HD_TO_ITSELF, HD_TO_ANY_ALLY, HD_TO_ANY_FOE, HD_TO_ANYONE } hd_watched;

typedef struct hd_house_rule {
  hd_name name;
  hd_rule_trigger trigger;
  hd_watched watches;
  bool while_down, takes_reaction, is_off;
  int32_t uses, counter; /* 0 for no limit; the counter of those */
  int32_t pool, cost;    /* the word that names the pool, or HD_NO_WORD */
  int32_t number; /* of its name among the encounter's rule_names, from 1; 0 for a field's power */
  hd_step step;
} hd_house_rule;

typedef void hd_step_visitor(void *context, const hd_step *step);

/* Visits the step and all the steps inside it. */
void hd_visit_steps(const hd_step *step, hd_step_visitor *visit, void *context);

#endif
