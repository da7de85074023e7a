/* What a bestiary says of a creature beside its figures. */
#include "read/resolve.h"

#include "base/words.h"
#include "document/numbers.h"
#include "model/budget.h"

#include <string.h>

static bool resolve_challenge(hd_reader *r, const hd_value *value, hd_rating *rating) {
  const char *rest = value->text;
  if (!hd_take_number(&rest, &rating->challenge) || *rest)
    if (!hd_parse_chance(value->text, &rating->challenge)) rating->challenge = -1;
  rating->xp = hd_challenge_xp(rating->challenge);
  rating->has_challenge = rating->has_xp = true;
  return rating->xp >= 0 ||
         HD_FAIL(r->error, value->at,
                 "challenge must be 0, 1/8, 1/4, 1/2 or a whole number up to %d, not '%.60s'",
                 HD_HIGHEST_CHALLENGE, value->text);
}

/* One item of the note holds all of a creature's, so that a long list hides nobody else's. */
static bool resolve_unmodelled(hd_reader *r, const hd_value *list, hd_creature *creature) {
  const char *name = creature->name.text;
  /* At the table Goblin 1 to 6 are entries of their own. */
  int length = (int)(r->at_the_table ? hd_without_number(name) : strlen(name));
  while (length && name[length - 1] == ' ') length--;
  hd_text all = {0};
  bool ok = true;
  for (size_t i = 0; ok && i < list->item_count; i++) {
    ok = hd_list_unmodelled(r, creature, list->items[i].text);
    hd_text_printf(&all, "%s%s", i ? "; " : "", list->items[i].text);
  }
  bool possessive = list->item_count == 1 && length && name[length - 1] != 's' &&
                    !strchr(hd_text_string(&all), ':');
  ok = ok && (!all.failed || HD_FAIL_MEMORY(r->error)) &&
       (!all.length || !creature->count ||
        hd_note_add(r, HD_GAP, creature->at, "Not modelled", possessive ? "%.*s's %s" : "%.*s (%s)",
                    length, name, hd_text_string(&all)));
  hd_text_free(&all);
  return ok;
}

/* Words that change nothing, and that reports list under `topic`. */
static bool resolve_words(hd_reader *r, const hd_value *value, const hd_creature *creature,
                          const char *topic, const char **words) {
  if (!value) return true;
  *words = hd_arena_copy(r->arena, value->text, strlen(value->text), r->error);
  return *words && (!creature->count || hd_note_add(r, HD_ASSUMPTION, creature->at, topic,
                                                    "%s (%s)", creature->name.text, *words));
}

bool hd_resolve_rating(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_value *challenge = hd_record_get(own, HD_CREATURE_CHALLENGE),
                 *xp = hd_record_any(own, HD_CREATURE_XP),
                 *gear = hd_record_get(own, HD_CREATURE_GEAR),
                 *unmodelled = hd_record_get(own, HD_CREATURE_UNMODELLED);
  hd_rating *rating = &creature->rating;
  if (challenge && !resolve_challenge(r, challenge, rating)) return false;
  rating->has_xp |= xp != NULL;
  const hd_value *sheet = hd_record_get(own, HD_CREATURE_SHEET);
  if (sheet &&
      !(creature->sheet = hd_arena_copy(r->arena, sheet->text, strlen(sheet->text), r->error)))
    return false;
  if (xp && creature->level && hd_is_user_written(r, xp->at) &&
      !hd_note_add(r, HD_WARNING, xp->at,
                   "xp is what a foe is worth; for what a character has earned, write experience",
                   "%s", creature->name.text))
    return false;
  return hd_record_number(r, own, HD_CREATURE_XP, rating->xp, &rating->xp) &&
         resolve_words(r, gear, creature, "Gear", &creature->gear) &&
         resolve_words(r, hd_record_get(own, HD_CREATURE_ASSUMED), creature, "Taken to be so",
                       &creature->assumed) &&
         (!unmodelled || resolve_unmodelled(r, unmodelled, creature));
}
