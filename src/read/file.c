#include "read/file.h"

#include "base/words.h"

#include <string.h>

static size_t length_of(const char *const *list) {
  size_t count = 0;
  while (list && list[count]) count++;
  return count;
}

hd_encounter *hd_file_read(const hd_file *file, const char *const *more, hd_error *error) {
  hd_arena arena = {0};
  hd_reading reading = file->reading;
  size_t own = length_of(reading.changes), added = length_of(more);
  const char **all = HD_NEW(&arena, const char *, own + added + 1, error);
  for (size_t i = 0; all && i < own + added; i++)
    all[i] = i < own ? reading.changes[i] : more[i - own];
  reading.changes = all;
  hd_encounter *encounter =
      all ? hd_encounter_of_bytes(&reading, file->bytes, file->size, error) : NULL;
  hd_arena_free(&arena);
  if (!encounter || hd_can_fight(encounter, error)) return encounter;
  hd_encounter_free(encounter);
  return NULL;
}

const char *const *hd_changes_split(hd_arena *arena, const char *text, hd_error *error) {
  const char **list = HD_NEW(arena, const char *, strlen(text) / 2 + 2, error), *start = text;
  size_t count = 0;
  int depth = 0;
  bool quoted = false;
  for (const char *at = text; list; at++) {
    quoted ^= *at == '"';
    if (!quoted) depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    if (*at && (*at != ';' || quoted || depth > 0)) continue;
    const char *change = hd_trimmed(arena, start, (size_t)(at - start), error);
    if (!change) return NULL;
    if (*change) list[count++] = change;
    if (!*at) break;
    start = at + 1;
  }
  return list;
}

int32_t hd_side_named(const hd_encounter *encounter, const char *name, hd_error *error) {
  hd_arena arena = {0};
  hd_guess guess = {.typed = name};
  const char *key = name ? hd_folded(&arena, name, error) : "";
  int32_t found = -1;
  for (int32_t i = 0; key && found < 0 && i < encounter->side_count; i++) {
    const hd_side *side = &encounter->sides[i];
    const char *own = hd_folded(&arena, side->name.text, error);
    if (!own) key = NULL;
    if (own && (name ? !strcmp(key, own) : side->size > 0)) found = i;
    if (name) hd_guess_offer(&guess, side->name.text, side->name.text);
  }
  if (key && found < 0)
    hd_error_set(error, HD_BAD_INPUT, HD_NOWHERE,
                 "%.200s has no side called '%.60s'; the nearest is '%.60s'", encounter->name.text,
                 name ? name : "", guess.best ? guess.best : "");
  hd_arena_free(&arena);
  return found;
}
