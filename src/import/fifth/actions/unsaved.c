/* Actions that need neither an attack roll nor a save: those on a foe that is held already, and
 * those by which a creature strengthens or veils itself. */
#include "import/fifth/actions/phrases.h"

#include "import/phrases.h"

static bool read_on_the_held(hd_import *import, hd_parsed_action *action, hd_prose words) {
  static const hd_clause_phrase openings[] = {ROWS_ON_THE_HELD};
  hd_match found;
  for (size_t i = 0; i < HD_COUNT_OF(openings); i++) {
    if (!hd_prose_at(words, openings[i].pattern, &found)) continue;
    action->needs = "target is grappled";
    hd_apply_phrase(&(hd_result_reader){import, action, HD_ON_FAILURE}, &openings[i], &found);
    if (hd_prose_find(words, found.end, WORDS_SIZE_LIMIT, &(hd_match){0}))
      action->suits =
          hd_filled_in(import, action, "target size <= $z", sizeof "target size <= $z" - 1, &found);
    hd_read_results(import, action, found.end, HD_ON_FAILURE);
    action->unusable = action->unmodelled && !action->results[HD_ON_FAILURE].ongoing.text;
    return true;
  }
  return false;
}

static bool read_on_itself(hd_import *import, hd_parsed_action *action, hd_prose words) {
  static const hd_clause_phrase openings[] = {ROWS_ON_THE_CREATURE_ITSELF};
  hd_match found;
  for (size_t i = 0; i < HD_COUNT_OF(openings); i++) {
    if (!hd_prose_at(words, openings[i].pattern, &found)) continue;
    hd_parsed_action tried = *action;
    tried.helps = true;
    hd_apply_phrase(&(hd_result_reader){import, &tried, HD_IN_ANY_CASE}, &openings[i], &found);
    hd_read_results(import, &tried, found.end, HD_IN_ANY_CASE);
    if (tried.unmodelled || !hd_does_something(&tried)) return false;
    *action = tried;
    return true;
  }
  return false;
}

bool hd_read_unsaved(hd_import *import, hd_parsed_action *action, hd_prose words) {
  return action->section != HD_SECTION_REACTIONS &&
         (read_on_the_held(import, action, words) || read_on_itself(import, action, words));
}
