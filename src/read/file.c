#include "read/file.h"

#include "base/words.h"
#include "read/change/change.h"

#include <string.h>

hd_encounter *hd_file_read(const hd_file *file, const char *const *more, hd_error *error) {
  hd_reading reading = file->reading;
  reading.studied = more;
  hd_encounter *encounter = hd_encounter_of_bytes(&reading, file->bytes, file->size, error);
  if (!encounter || encounter->journey || hd_can_fight(encounter, error)) return encounter;
  hd_encounter_free(encounter);
  return NULL;
}

const char *const *hd_changes_split(hd_arena *arena, const char *text, hd_error *error) {
  const char **list = HD_NEW(arena, const char *, strlen(text) / 2 + 2, error);
  for (size_t count = 0; list && *(text += strspn(text, "; \t\r\n"));) {
    const char *at = hd_next_equals(text, text);
    int depth = 0;
    bool quoted = false;
    for (at = at ? at : text; *at && (*at != ';' || quoted || depth > 0); at++) {
      quoted ^= *at == '"';
      if (!quoted) depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    list[count] = hd_trimmed(arena, text, (size_t)(at - text), error);
    if (!list[count++]) return NULL;
    text = at;
  }
  return list;
}

int32_t hd_side_named(const hd_encounter *encounter, const char *name, hd_error *error) {
  if (!name) return 0;
  hd_arena arena = {0};
  hd_guess guess = {.typed = name};
  const char *key = hd_folded(&arena, name, error);
  int32_t found = -1;
  for (int32_t i = 0; key && found < 0 && i < encounter->side_count; i++) {
    const hd_side *side = &encounter->sides[i];
    const char *own = hd_folded(&arena, side->name.text, error);
    if (!own) key = NULL;
    if (own && !strcmp(key, own)) found = i;
    hd_guess_offer(&guess, side->name.text, side->name.text);
  }
  if (key && found < 0 && encounter->journey)
    hd_error_set(error, HD_BAD_INPUT, HD_NOWHERE,
                 "a journey is judged for its party, and not for '%.60s'" HD_WORDING(
                     "; leave out --side", ""),
                 name);
  else if (key && found < 0)
    hd_error_set(error, HD_BAD_INPUT, HD_NOWHERE,
                 "%.200s has no side called '%.60s'; the nearest is '%.60s'", encounter->name.text,
                 name, guess.best ? guess.best : "");
  if (found < 0) hd_error_about(error, "side");
  hd_arena_free(&arena);
  return found;
}
