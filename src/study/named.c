#include "study/named.h"

#include "base/words.h"
#include "read/effects/vocabulary.h"

#include <strings.h>

bool hd_type_named(const hd_encounter *encounter, const hd_node *word, int32_t *type,
                   hd_error *error) {
  hd_guess guess = {.typed = word->text};
  for (*type = 1; *type < HD_FIRST_OWN_TYPE || (*type < HD_MOST_TYPES && encounter->types[*type]);
       ++*type) {
    const char *name =
        *type < HD_FIRST_OWN_TYPE ? hd_type_names[*type] : encounter->types[*type]->text;
    if (!strcasecmp(word->text, name)) return true;
    hd_guess_offer(&guess, name, name);
  }
  return HD_FAIL(error, word->at, "'%.60s' is no type of damage here; the nearest is '%.60s'",
                 word->text, guess.best);
}

bool hd_save_named(const hd_node *word, int32_t *kind, hd_error *error) {
  *kind = hd_field_find(&hd_saves_fields, word->text);
  return (*kind >= 0 && *kind < HD_SAVE_KINDS) ||
         HD_FAIL(error, word->at,
                 "'%.60s' is no kind of save. Choose str, dex, con, int, wis or cha with a dc, or "
                 "death, wands, paralysis, breath or spells",
                 word->text);
}
