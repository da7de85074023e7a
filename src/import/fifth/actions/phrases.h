/* What a row of "action phrases" in data/import/actions.txt can say. results.c applies each. */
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
  HD_SAYS_EXTRA_DAMAGE,
  HD_SAYS_ADVANTAGE,
  HD_SAYS_AUTOMATIC_HIT,
  HD_SAYS_TRIPLE,
  HD_SAYS_SAVE,
  HD_SAYS_STAGE,
  HD_SAYS_BAD_FAILURE, /* by so much; or with a `value`, a total of at most so much */
  HD_SAYS_HALF,
  HD_SAYS_SECOND_SAVE,
  HD_SAYS_EFFECT,
  HD_SAYS_ESCAPE,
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

typedef struct {
  const char *pattern;
  hd_phrase_meaning says;
  uint32_t value;
  const char *text;
} hd_clause_phrase;

/* A short name, for the user, of what some unread words are about. */
const char *hd_topic_of(hd_prose at);

#endif
