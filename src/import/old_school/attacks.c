/* From blows to attacks. The first routine that does damage is the one that is made. One other may
 * be its missiles, and the rest are spare. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

static int32_t range_of(const hd_old_blow *blow) {
  static const struct {
    const char *words;
    int32_t feet;
  } missiles[] = {ROWS_MISSILES};
  for (size_t i = 0; !blow->range && i < HD_COUNT_OF(missiles); i++)
    if (hd_find(blow->name, missiles[i].words)) return missiles[i].feet;
  return blow->range > 10 ? blow->range : blow->missile ? 60 : 0;
}

static bool is_breath(const hd_old_blow *blow) { return hd_find(blow->name, "breath*"); }

/* The first choice with a blow that does damage, and is a missile or not; -1 if there is none. */
static int first_choice(const hd_old_routine *routine, bool missile) {
  for (const hd_old_blow *blow = routine->blows; blow < routine->blows + routine->count; blow++)
    if (blow->dice && !is_breath(blow) && (range_of(blow) > 0) == missile) return blow->choice;
  return -1;
}

static const char *own_name(hd_old_block *b, const char *wanted) {
  const json_t *attacks = json_object_get(b->stats, "attacks");
  if (!*wanted) wanted = "attack";
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    const char *taken = json_string_value(json_object_get(json_array_get(attacks, i), "name"));
    if (taken && hd_is_key(taken, wanted))
      return hd_phrase(b->h, "%s %zu", wanted, json_array_size(attacks) + 1);
  }
  return wanted;
}

static void add_attack(hd_old_block *b, const hd_old_blow *blow, bool made, json_t *aim) {
  hd_import *h = b->h;
  size_t before = json_array_size(json_object_get(b->stats, "unmodelled"));
  json_t *attack = json_object();
  const char *name = own_name(b, blow->name);
  hd_set_text(h, attack, "name", name);
  if (!made || blow->count != 1) hd_set_number(h, attack, "count", made ? blow->count : 0);
  if (blow->has_bonus)
    hd_set_number(h, attack, "bonus", blow->bonus);
  else
    h->failed |= json_object_update(attack, aim) != 0;
  if (blow->dice) hd_set_text(h, attack, "damage", blow->dice);
  if (range_of(blow)) hd_set_number(h, attack, "range", range_of(blow));
  hd_old_read_riders(b, blow, attack);
  if (blow->dice || json_object_get(attack, "effect")) {
    hd_append(h, b->stats, "attacks", attack);
    if (!made) hd_old_note_unmodelled(b, "%s: never chosen over its routine", name);
    return;
  }
  json_decref(attack);
  if (json_array_size(json_object_get(b->stats, "unmodelled")) > before) return;
  if (hd_find(name, "see|special"))
    hd_old_note_unmodelled(b, "special attack");
  else
    hd_old_note_unmodelled(b, hd_find(name, "spell*|magic|gaze") ? "%s" : "%s: no damage is given",
                           name);
}

void hd_old_read_attacks(hd_old_block *b, json_t *aim) {
  hd_old_routine routine = {0};
  hd_old_read_routine(b, &routine);
  int melee = first_choice(&routine, false), missile = first_choice(&routine, true);
  int usual = melee >= 0 ? melee : missile >= 0 ? missile : 0;
  const hd_old_blow *breath = NULL;
  for (const hd_old_blow *blow = routine.blows; blow < routine.blows + routine.count; blow++) {
    if (is_breath(blow) && !breath)
      breath = blow;
    else
      add_attack(b, blow, blow->choice == usual || (blow->choice == missile && range_of(blow)),
                 aim);
  }
  if (missile >= 0 && missile != usual) hd_set(b->h, b->stats, "either", json_true());
  hd_old_spread_riders(b);
  hd_old_read_breath(b, breath);
}
