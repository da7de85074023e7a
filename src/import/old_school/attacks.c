/* Writes the attacks of a stat line. The first routine that does damage is the one that is made.
 * One other may be its missiles, and the rest get a count of 0, and may become actions. */
#include "import/old_school/block.h"

#include "import/phrases.h"
#include "import/text/prose.h"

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

static void add_attack(hd_old_block *b, hd_old_attack *attack, json_t *to_hit) {
  hd_import *import = b->import;
  json_t *record = json_object();
  hd_set_text(import, record, "name", own_name(b, attack->name));
  if (!attack->made || attack->count != 1)
    hd_set_number(import, record, "count", attack->made ? attack->count : 0);
  if (attack->made) hd_set_text(import, record, "count", attack->rate);
  if (attack->has_bonus)
    hd_set_number(import, record, "bonus", attack->bonus);
  else
    import->failed |= json_object_update(record, to_hit) != 0;
  if (attack->dice) hd_set_text(import, record, "damage", attack->dice);
  if (range_of(attack)) hd_set_number(import, record, "range", range_of(attack));
  hd_append(import, b->stats, "attacks", record);
  if (!import->failed) attack->record = record;
}

void hd_old_read_attacks(hd_old_block *b, json_t *to_hit) {
  hd_old_routine *routine = &b->routine;
  hd_old_read_routine(b, routine);
  int melee = first_choice(routine, false), missile = first_choice(routine, true);
  int usual = melee >= 0 ? melee : missile >= 0 ? missile : 0;
  const hd_old_attack *breath = NULL;
  for (int i = 0; i < routine->count; i++) {
    hd_old_attack *attack = &routine->attacks[i];
    if (is_breath(attack) && !breath && !b->shadowdark) {
      breath = attack;
      continue;
    }
    attack->made = attack->choice == usual || (attack->choice == missile && range_of(attack));
    add_attack(b, attack, to_hit);
    hd_old_add_riders(b, i);
  }
  if (missile >= 0 && missile != usual) hd_set(b->import, b->stats, "either", json_true());
  hd_old_read_breath(b, breath);
}

static const char *name_in_stats(const hd_old_attack *attack) {
  const char *name = json_string_value(json_object_get(attack->record, "name"));
  return name ? name : "";
}

static bool stays(const hd_old_attack *attack) {
  return attack->record && !attack->replaced &&
         (attack->dice || json_object_get(attack->record, "effect"));
}

static double mean_of(const char *dice) {
  int32_t least = 0, most = 0;
  const char *at = dice;
  if (hd_old_take_number(&at, &least) && hd_take(&at, "-") && hd_old_take_number(&at, &most))
    return (least + most) / 2.0 + hd_prose_mean(at);
  return hd_prose_mean(dice);
}

/* An alternative that does no more than the routine is never worth taking. Any other becomes an
 * action, for the creature to weigh, unless it has several kinds of attack. */
static void offer_alternative(hd_old_block *b, const hd_old_attack *attack) {
  double gain = 0;
  int kinds = 0;
  for (int i = 0; i < b->routine.count; i++) {
    const hd_old_attack *each = &b->routine.attacks[i];
    if (!stays(each)) continue;
    double damage = each->dice ? each->count * mean_of(each->dice) : 0;
    kinds += each->choice == attack->choice;
    gain += each->choice == attack->choice ? damage : each->made && !range_of(each) ? -damage : 0;
  }
  const char *name = name_in_stats(attack);
  if (hd_old_item_called(json_object_get(b->stats, "actions"), name)) return;
  if (b->dcc || kinds > 1) {
    if (b->dcc || gain > 0 || json_object_get(attack->record, "effect"))
      hd_old_note_unmodelled(b, "%s: never chosen over its routine", name);
  } else if (gain > 0 || json_object_get(attack->record, "effect")) {
    json_t *action = json_pack("{ssssss}", "name", name, "attack", name, "uses", "at will");
    if (attack->count > 1) hd_set_number(b->import, action, "count", attack->count);
    hd_append(b->import, b->stats, "actions", action);
  }
}

/* An attack that does nothing may be the name of a power: "gaze". */
static void explain_idle_attack(hd_old_block *b, const hd_old_attack *attack) {
  const char *name = name_in_stats(attack);
  uint32_t own = 1U << (attack - b->routine.attacks);
  if ((hd_find(name, "spell*|magic") && json_object_get(b->stats, "spells")) ||
      (!b->shadowdark && hd_old_read_named_power(&(hd_old_sentence){b, "", name, "", own})))
    return;
  /* In "1d2 claw or bite", both names are for one attack. */
  const char *damage = b->lines[HD_OLD_DAMAGE] ? b->lines[HD_OLD_DAMAGE] : "";
  if ((hd_equals(name, "see below") && b->given) ||
      (hd_equals(name, WORDS_NATURAL_WEAPONS) &&
       hd_find(damage, "or (" WORDS_NATURAL_WEAPONS "){end}")))
    return;
  if (hd_find(name, "see|special"))
    hd_old_note_unmodelled(b, "special attack");
  else
    hd_old_note_unmodelled(b, hd_find(name, "spell*|magic|gaze") ? "%s" : "%s: no damage is given",
                           name);
}

/* Basic Fantasy's "2 claws, 1 bite or breath, 1 tail" keeps the claws and the tail. Returns the
 * name of that bite, or NULL. */
static const char *breathe_in_place_of_the_bite(hd_old_block *b) {
  json_t *breath = hd_old_item_called(json_object_get(b->stats, "actions"), "breath");
  for (int i = 2; breath && b->basic_fantasy && i < b->routine.count; i++) {
    const hd_old_attack *attack = &b->routine.attacks[i], *bite = attack - 1;
    if (!is_breath(attack) || !attack->choice || !stays(bite) || !hd_find(bite->name, "bite"))
      continue;
    hd_set_text(b->import, breath, "takes", "attack");
    return hd_sprintf(b->import, "%s", name_in_stats(bite));
  }
  return NULL;
}

void hd_old_finish_attacks(hd_old_block *b) {
  const char *bite = breathe_in_place_of_the_bite(b);
  json_t *kept = json_array();
  for (int i = 0; i < b->routine.count; i++) {
    const hd_old_attack *attack = &b->routine.attacks[i];
    if (attack->record && !stays(attack) && !attack->played) explain_idle_attack(b, attack);
    if (!stays(attack)) continue;
    if (!attack->made) offer_alternative(b, attack);
    b->import->failed |= json_array_append(kept, attack->record) != 0;
  }
  b->import->failed |= !kept;
  if (json_array_size(kept))
    hd_set(b->import, b->stats, "attacks", json_incref(kept));
  else
    json_object_del(b->stats, "attacks");
  json_decref(kept);
  if (bite) hd_put_attack_first(b->import, b->stats, bite);
}
