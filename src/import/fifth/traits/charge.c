/* Charges, pounces and rampages. */
#include "import/fifth/traits/parts.h"

#include "import/phrases.h"

#include <string.h>

/* Rounded down; 0 for NULL. */
static int32_t mean_damage(const char *damage) {
  int32_t twice = 0;
  hd_match c;
  for (const char *at = damage; at && twice < 10000 && hd_search(at, "{number}[d{number}]", &c);
       at = c.end) {
    int64_t term = (int64_t)c.numbers[0] * (c.number_count > 1 ? c.numbers[1] + 1 : 2);
    twice +=
        (int32_t)(term < 10000 ? term : 10000) * (c.start > damage && c.start[-1] == '-' ? -1 : 1);
  }
  return twice / 2;
}

/* "tusk" finds "Tusks", and "claws" finds "Claw". */
static json_t *attack_called(const hd_trait *t, const char *word) {
  const json_t *attacks = json_object_get(t->f->stats, "attacks");
  size_t length = strlen(word) - (word[strlen(word) - 1] == 's');
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    json_t *attack = json_array_get(attacks, i);
    const char *name = json_string_value(json_object_get(attack, "name"));
    if (!strncmp(hd_normalised(t->f->import, name, false), word, length)) return attack;
  }
  return NULL;
}

static json_int_t count_of(const json_t *attack) {
  const json_t *count = json_object_get(attack, "count");
  return count ? json_integer_value(count) : 1;
}

/* A copy, so that it outlasts a user's change to the attacks. */
static json_t *as_an_action(const hd_trait *t, const char *name, json_t *attack) {
  json_t *copy = json_deep_copy(attack), *action = named(t, name, copy);
  json_decref(copy);
  json_object_del(action, "count");
  json_t *effect = json_object_get(action, "effect");
  if (effect && !json_is_array(effect))
    hd_set(t->f->import, action, "effect", json_pack("[O]", effect));
  return action;
}

static json_t *add_follow_up(const hd_trait *t, json_t *attack, const char *takes,
                             const char *when) {
  const char *name = json_string_value(json_object_get(attack, "name"));
  json_t *action = as_an_action(t, hd_sprintf(t->f->import, "%s after %s", name, t->name), attack);
  hd_set_text(t->f->import, action, "takes", takes);
  hd_set_text(t->f->import, action, "uses", "at will");
  hd_set_text(t->f->import, action, "when", when);
  hd_append(t->f->import, t->f->stats, "actions", action);
  return t->f->import->failed ? NULL : action;
}

/* If the attack is one of its routine, the rest of that follows. Returns whether any does. */
static bool add_rest_of_routine(const hd_trait *t, const json_t *charge, const char *when) {
  const json_t *attacks = json_object_get(t->f->stats, "attacks");
  int added = 0;
  for (size_t i = 0; count_of(charge) && i < json_array_size(attacks) && added < 4; i++) {
    json_t *attack = json_array_get(attacks, i);
    json_int_t count = count_of(attack) - (attack == charge);
    if (count <= 0 || (json_object_get(attack, "range") && !json_object_get(attack, "reach")))
      continue;
    json_t *action = add_follow_up(t, attack, "free", when);
    if (count > 1) hd_set_number(t->f->import, action, "count", count);
    added++;
  }
  return added;
}

/* It charges once, with its first attack. A marker effect on itself lets what follows come in that
 * turn. */
bool hd_trait_add_charge(const hd_trait *t) {
  hd_import *import = t->f->import;
  const char *follows = json_string_value(note(t, "follow")),
             *extra = json_string_value(note(t, "extra"));
  json_t *attack = attack_called(t, json_string_value(note(t, "charge")));
  json_t *follow_up = follows ? attack_called(t, follows) : NULL, *effect = part(t, "effect");
  const char *damage = json_string_value(json_object_get(attack, "damage"));
  if (!damage || (follows && !follow_up) || (!effect && part(t, "save")) || !(effect || extra) ||
      part(t, "action"))
    return false;
  json_t *action = as_an_action(t, t->name, attack);
  hd_set_number(import, action, "uses", 1);
  if (extra)
    hd_set_text(t->f->import, action, "damage", hd_sprintf(import, "%s+%s", damage, extra));
  if (part(t, "save")) hd_set(import, effect, "save", json_incref(part(t, "save")));
  if (effect) hd_append(import, action, "effect", json_incref(effect));
  if (follow_up) add_follow_up(t, follow_up, "bonus", "self is charging, target is prone");
  if (add_rest_of_routine(t, attack, "self is charging") || follow_up)
    hd_append(import, action, "effect",
              json_pack("{s:s,s:s,s:s}", "name", "charging", "on", "self", "until", "its turn"));
  prefer(t, action);
  return true;
}

/* No `when` can test for a kill, so a hit on a target with at most the average damage left counts
 * as one. */
bool hd_trait_add_rampage(const hd_trait *t) {
  hd_import *import = t->f->import;
  json_t *follow_up = attack_called(t, json_string_value(note(t, "rampage")));
  const json_t *attacks = json_object_get(t->f->stats, "attacks");
  int32_t mean_hit = 0;
  for (size_t i = 0; !mean_hit && i < json_array_size(attacks); i++) {
    const json_t *attack = json_array_get(attacks, i);
    if (count_of(attack) && (!json_object_get(attack, "range") || json_object_get(attack, "reach")))
      mean_hit = mean_damage(json_string_value(json_object_get(attack, "damage")));
  }
  if (!follow_up || mean_hit < 1) return false;
  json_t *rider = json_pack("{s:s,s:s,s:s}", "name", t->name, "takes", "hit", "when",
                            hd_sprintf(import, "target hp <= %d, target is not savaged", mean_hit));
  hd_append(import, rider, "effect",
            json_pack("{s:s,s:s}", "name", "savaged", "until", "attacked"));
  hd_append(import, rider, "effect",
            json_pack("{s:s,s:s,s:s}", "name", "rampaging", "on", "self", "until", "its turn"));
  hd_append(import, t->f->stats, "actions", rider);
  add_follow_up(t, follow_up, "bonus", "self is rampaging");
  return true;
}

/* The place of that entry in the creature's list, or the list's length. */
static size_t place_of(const json_t *list, const char *entry) {
  size_t i = 0;
  while (i < json_array_size(list) &&
         strcmp(json_string_value(json_array_get(list, i)), entry) != 0)
    i++;
  return i;
}

/* The reader of actions lists such a charge as unmodelled. If it can be read here, that entry is
 * removed. */
void hd_trait_find_charge(hd_fifth *f) {
  json_t *list = json_object_get(f->stats, "unmodelled");
  const hd_feature *each = f->block->features[HD_SECTION_ACTIONS];
  for (int count = 0; list && each && count < HD_MOST_TRAITS_READ; each = each->next, count++) {
    const char *title = hd_fifth_title(f, each);
    size_t place = place_of(list, hd_sprintf(f->import, "%s: the charge", title));
    hd_match c;
    if (place == json_array_size(list) ||
        !hd_search(hd_trait_spelling(f->import, each->text), WORDS_CHARGE_IN_AN_ATTACK, &c))
      continue;
    json_t *parts =
        json_pack("{s:{s:s}}", "note", "charge", hd_normalised(f->import, title, false));
    const char *rest = c.end + strspn(c.end, " ");
    hd_trait t = {f, "charge", hd_trait_read(f->import, parts, &rest)};
    bool added = t.parts && !*rest && hd_trait_add_charge(&t);
    json_decref(t.parts);
    if (!added) continue;
    json_array_remove(list, place);
    if (!json_array_size(list)) json_object_del(f->stats, "unmodelled");
    return;
  }
}
