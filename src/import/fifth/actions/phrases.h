/* The phrases of which the results of an attack or a save are made. */
#ifndef HD_IMPORT_FIFTH_ACTIONS_PHRASES_H
#define HD_IMPORT_FIFTH_ACTIONS_PHRASES_H

#include "import/fifth/actions/parsed_action.h"

typedef enum {
  HD_SAYS_NOTHING, /* that bears on a fight, or that the manual does not say is assumed */
  HD_SAYS_DAMAGE,
  HD_SAYS_ONGOING,
  HD_SAYS_BURNING,
  HD_SAYS_THROWN,
  HD_SAYS_OTHER_DAMAGE, /* when `text` holds */
  HD_SAYS_EXTRA_DAMAGE,
  HD_SAYS_ADVANTAGE,
  HD_SAYS_SURE_HIT,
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
  HD_SAYS_TOO_MUCH, /* the engine lacks it: `text` is confessed, and `value` ends the effect */
} hd_saying;

typedef struct {
  const char *pattern;
  hd_saying says;
  uint32_t value;
  const char *text;
} hd_clause_phrase;

/* What words that were not understood are about, for a user. */
const char *hd_topic_of(hd_prose at);

#endif
