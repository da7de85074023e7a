#include "table/move.h"

#include "base/words.h"
#include "document/numbers.h"

#include <string.h>

bool hd_move_recompile(hd_move *m) {
  hd_scene_free(&m->scene);
  if (!hd_scene_make(&m->scene, &m->campaign, m->error)) return false;
  hd_story_free(&m->story);
  m->story.encounter = m->scene.encounter;
  return true;
}

const char *hd_move_name_key(hd_move *m, const char *name) {
  char *key = hd_folded(m->arena, name, m->error), *end = key;
  for (const char *at = key; at && *at; at++)
    if (*at != ' ') *end++ = *at;
  if (end) *end = '\0';
  return key;
}

static int32_t find_name(hd_move *m, const hd_node *word, bool side) {
  const hd_encounter *encounter = m->scene.encounter;
  const char *key = hd_move_name_key(m, word->text);
  hd_guess guess = {.typed = word->text};
  for (int32_t i = 0; key && i < (side ? encounter->side_count : encounter->creature_count); i++) {
    const char *name = side ? encounter->sides[i].name.text : encounter->creatures[i].name.text;
    const char *other = hd_move_name_key(m, name);
    if (!other) return HD_NOBODY;
    if (!strcmp(key, other)) return i;
    hd_guess_offer(&guess, name, name);
  }
  if (key && !guess.best)
    hd_error_set(m->error, HD_BAD_INPUT, word->at, "nobody is here yet; use add or load");
  if (key && guess.best)
    hd_error_set(m->error, HD_BAD_INPUT, word->at,
                 "no %s is called '%.60s'; the nearest is \"%.60s\"", side ? "side" : "creature",
                 word->text, guess.best);
  return HD_NOBODY;
}

int32_t hd_move_creature(hd_move *m, const hd_node *word) { return find_name(m, word, false); }
int32_t hd_move_side(hd_move *m, const hd_node *word) { return find_name(m, word, true); }

static int32_t find_able(hd_move *m, const hd_node *word, hd_status_of_body worst) {
  static const char *const states[] = {
      [HD_DOWN] = "is down", [HD_DEAD] = "is dead", [HD_FLED] = "has fled"};
  int32_t entry = hd_move_creature(m, word);
  if (entry == HD_NOBODY || hd_scene_status(&m->scene, entry) <= worst) return entry;
  hd_error_set(m->error, HD_BAD_INPUT, word->at,
               "%.60s %s; if that was a mistake, undo takes it back", hd_move_label(m, entry),
               states[hd_scene_status(&m->scene, entry)]);
  return HD_NOBODY;
}

int32_t hd_move_standing(hd_move *m, const hd_node *word) {
  return find_able(m, word, HD_STANDING);
}
int32_t hd_move_living(hd_move *m, const hd_node *word) { return find_able(m, word, HD_DOWN); }

bool hd_move_whole(hd_move *m, const hd_node *word, const char *what, int32_t least,
                   int32_t *number) {
  const char *rest = word->text;
  int64_t value = 0;
  if (!hd_take_whole(&rest, &value) || *rest || value < least || value > HD_MAX_POINTS)
    return HD_FAIL(m->error, word->at, "%s must be a whole number from %d to %s, not '%.60s'", what,
                   least, hd_grouped(HD_MAX_POINTS).text, word->text);
  *number = (int32_t)value;
  return true;
}

int32_t hd_move_dice(hd_move *m, const hd_dice *dice, hd_reason reason) {
  size_t typed = m->cup.typed_count;
  int64_t total = hd_cup_dice(&m->cup, dice, reason), count = 0;
  for (const hd_term *term = dice->terms; term < dice->terms + dice->term_count; term++)
    count += term->kind == HD_POOL ? term->pool->count : 0;
  if (m->cup.typed_count < typed && count > 1)
    HD_SAY(m, "Your %s is the total of %d dice", hd_grouped(m->cup.typed[-1]).text, (int)count);
  return hd_saturated(total);
}
