/* Writes the attacks of a stat line. The first routine that does damage is the one that is made.
 * One other may be its missiles, and the rest get a count of 0. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

static int32_t range_of(const hd_old_attack *attack) {
  static const struct {
    const char *words;
    int32_t feet;
  } missiles[] = {ROWS_MISSILES};
  for (size_t i = 0; !attack->range && i < HD_COUNT_OF(missiles); i++)
    if (hd_find(attack->name, missiles[i].words)) return missiles[i].feet;
  return attack->range > 10 ? attack->range : attack->missile ? 60 : 0;
}

static bool is_breath(const hd_old_attack *attack) { return hd_find(attack->name, "breath*"); }

/* The first choice with an attack that does damage, and is a missile or not; -1 if there is none.
 */
static int first_choice(const hd_old_routine *routine, bool missile) {
  for (const hd_old_attack *attack = routine->attacks; attack < routine->attacks + routine->count;
       attack++)
    if (attack->dice && !is_breath(attack) && (range_of(attack) > 0) == missile)
      return attack->choice;
  return -1;
}

static const char *own_name(hd_old_block *b, const char *wanted) {
  const json_t *attacks = json_object_get(b->stats, "attacks");
  if (!*wanted) wanted = "attack";
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    const char *taken = json_string_value(json_object_get(json_array_get(attacks, i), "name"));
    if (taken && hd_is_key(taken, wanted))
      return hd_sprintf(b->import, "%s %zu", wanted, json_array_size(attacks) + 1);
  }
  return wanted;
}

static void add_attack(hd_old_block *b, const hd_old_attack *attack, bool made, json_t *to_hit) {
  hd_import *import = b->import;
  size_t before = json_array_size(json_object_get(b->stats, "unmodelled"));
  json_t *record = json_object();
  const char *name = own_name(b, attack->name);
  hd_set_text(import, record, "name", name);
  if (!made || attack->count != 1) hd_set_number(import, record, "count", made ? attack->count : 0);
  if (made) hd_set_text(import, record, "count", attack->rate);
  if (attack->has_bonus)
    hd_set_number(import, record, "bonus", attack->bonus);
  else
    import->failed |= json_object_update(record, to_hit) != 0;
  if (attack->dice) hd_set_text(import, record, "damage", attack->dice);
  if (range_of(attack)) hd_set_number(import, record, "range", range_of(attack));
  hd_old_read_riders(b, attack, record);
  if (attack->dice || json_object_get(record, "effect")) {
    hd_append(import, b->stats, "attacks", record);
    if (!made) hd_old_note_unmodelled(b, "%s: never chosen over its routine", name);
    return;
  }
  json_decref(record);
  if (json_array_size(json_object_get(b->stats, "unmodelled")) > before) return;
  if (hd_find(name, "see|special"))
    hd_old_note_unmodelled(b, "special attack");
  else
    hd_old_note_unmodelled(b, hd_find(name, "spell*|magic|gaze") ? "%s" : "%s: no damage is given",
                           name);
}

void hd_old_read_attacks(hd_old_block *b, json_t *to_hit) {
  hd_old_routine routine = {0};
  hd_old_read_routine(b, &routine);
  int melee = first_choice(&routine, false), missile = first_choice(&routine, true);
  int usual = melee >= 0 ? melee : missile >= 0 ? missile : 0;
  const hd_old_attack *breath = NULL;
  for (const hd_old_attack *attack = routine.attacks; attack < routine.attacks + routine.count;
       attack++) {
    if (is_breath(attack) && !breath)
      breath = attack;
    else
      add_attack(b, attack,
                 attack->choice == usual || (attack->choice == missile && range_of(attack)),
                 to_hit);
  }
  if (missile >= 0 && missile != usual) hd_set(b->import, b->stats, "either", json_true());
  hd_old_spread_riders(b);
  hd_old_read_breath(b, breath);
}
