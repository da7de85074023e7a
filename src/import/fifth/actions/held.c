/* Actions on a foe that is held already, which need neither an attack roll nor a save. */
#include "import/fifth/actions/phrases.h"

#include "import/phrases.h"

bool hd_read_on_the_held(hd_import *import, hd_parsed_action *action, hd_prose words) {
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
