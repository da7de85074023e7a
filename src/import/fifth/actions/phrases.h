/* What a row of "action phrases" in data/import/actions.txt can say. phrases.c applies each. */
#ifndef HD_IMPORT_FIFTH_ACTIONS_PHRASES_H
#define HD_IMPORT_FIFTH_ACTIONS_PHRASES_H

#include "import/fifth/actions/parsed_action.h"

typedef enum {
  HD_SAYS_NOTHING, /* nothing that changes a fight, beyond what the manual says is assumed */
  HD_SAYS_DAMAGE,
  HD_SAYS_ONGOING,
  HD_SAYS_BURNING,
  HD_SAYS_THROWN,
  HD_SAYS_OTHER_DAMAGE, /* when `text` holds */
  HD_SAYS_WEAKER_HIT,   /* likewise, with two kinds of damage in place of them all */
  HD_SAYS_LANDING,      /* damage for each so many feet that it is thrown */
  HD_SAYS_ADVANTAGE,

  /* `text` holds fields, in the order of hd_fields_use; `value` is what else the effect does. */
  HD_SAYS_FIELDS,
  HD_SAYS_DETAIL,
  HD_SAYS_ANOTHER_EFFECT,
  HD_SAYS_ACTION_FIELDS,
  HD_SAYS_RULE,

  HD_SAYS_TEST, /* `text` must hold for what it is said of; `value` is a kind of test, below */
  HD_SAYS_OTHERWISE,
  HD_SAYS_SPARED,  /* what a successful save avoids */
  HD_SAYS_FLAVOUR, /* an aside, so long as it has none of the "words of the rules" */
  HD_SAYS_ATTACHING,
  HD_SAYS_WHILE_ATTACHED, /* with a `value`, it has advantage; or else it drains */
  HD_SAYS_FILL,
  HD_SAYS_HARD_ESCAPE,
  HD_SAYS_LEFT_STABLE,
  HD_SAYS_LATER,  /* all that follows is outside the fight */
  HD_SAYS_TETHER, /* an object that holds the target, by its armour class and hit points */
  HD_SAYS_SAVE,
  HD_SAYS_STAGE,
  HD_SAYS_BAD_FAILURE, /* by so much; or with a `value`, a total of at most so much */
  HD_SAYS_HALF,
  HD_SAYS_SECOND_SAVE,
  HD_SAYS_EFFECT,
  HD_SAYS_ESCAPE,
  HD_SAYS_SEIZING, /* likewise, in place of the hit's damage */
  HD_SAYS_GRAPPLE_INSTEAD,
  HD_SAYS_SLOWED,
  HD_SAYS_PUSHED, /* with a `value`, pulled */
  HD_SAYS_CONTEST,
  HD_SAYS_DRAINED,
  HD_SAYS_FEEDS,
  HD_SAYS_STACKS,
  HD_SAYS_ROOM,
  HD_SAYS_DISGORGING,
  HD_SAYS_BAD_SAVES,
  HD_SAYS_LASTING_FEAR,
  HD_SAYS_AC,
  HD_SAYS_PENALTY,
  HD_SAYS_BLESSING,
  HD_SAYS_ROUNDS, /* `value` of them for each of the number given */
  HD_SAYS_END,
  HD_SAYS_IMMUNE,
  HD_SAYS_ONCE_A_ROUND,
  HD_SAYS_HEAL,
  HD_SAYS_TEMP_HP,
  HD_SAYS_CURES,
  HD_SAYS_UNMODELLED, /* `text` is listed as unmodelled, and `value` ends the effect */
} hd_phrase_meaning;

enum { HD_TEST_OF_THE_ROLL = 1, HD_TEST_OF_BEFORE, HD_TEST_OF_HIT_POINTS };

typedef struct {
  const char *pattern;
  hd_phrase_meaning says;
  uint32_t value;
  const char *text;
} hd_clause_phrase;

typedef struct {
  hd_import *import;
  hd_parsed_action *action;
  hd_save_outcome stage;
  int branch;       /* that is being read, from 1; or 0 for the stage's own result */
  const char *test; /* that governs this sentence, or NULL */
  uint32_t test_kind;
  bool test_is_used; /* something has been said under it */
  bool is_later;     /* the rest is after the fight */
  int32_t most_hp;   /* of the last test of hit points, for an "otherwise" */
} hd_result_reader;

/* False if it makes no sense here. */
bool hd_apply_phrase(hd_result_reader *r, const hd_clause_phrase *phrase, const hd_match *found);

/* Of a phrase such as "4d6 piercing damage plus 4d8 force damage". */
hd_typed_damage hd_all_damage_in(hd_import *import, const hd_match *phrase);

/* The text with its blanks filled in: $1, $d and the like, as actions.txt explains. */
const char *hd_filled_in(hd_import *import, const hd_parsed_action *action, const char *text,
                         size_t length, const hd_match *found);

/* A short name, for the user, of what some unread words are about. */
const char *hd_topic_of(hd_prose at);

#endif
