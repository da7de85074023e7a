/* Charges, pounces and rampages. */
#include "import/fifth/traits/parts.h"

#include <string.h>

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

static json_int_t melee_attacks(const hd_trait *t) {
  const json_t *attacks = json_object_get(t->f->stats, "attacks");
  json_int_t count = 0;
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    const json_t *attack = json_array_get(attacks, i);
    if (!json_object_get(attack, "range") || json_object_get(attack, "reach"))
      count += count_of(attack);
  }
  return count;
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

static void add_follow_up(const hd_trait *t, json_t *attack, const char *run) {
  hd_import *import = t->f->import;
  const char *name = json_string_value(json_object_get(attack, "name"));
  json_t *action = as_an_action(t, hd_sprintf(import, "%s after %s", name, t->name), attack);
  hd_set_text(import, action, "takes", "bonus");
  hd_set_text(import, action, "uses", "at will");
  hd_set(import, action, "when", json_pack("[s,s]", run, "target is prone"));
  hd_append(import, t->f->stats, "actions", action);
}

/* If the attack is one of its routine, the rest of that follows. */
bool hd_trait_add_charge(const hd_trait *t) {
  hd_import *import = t->f->import;
  const char *follows = noted(t, "follow"), *extra = noted(t, "extra");
  json_t *attack = attack_called(t, noted(t, "charge"));
  json_t *follow_up = follows ? attack_called(t, follows) : NULL, *effect = part(t, "effect");
  const char *damage = json_string_value(json_object_get(attack, "damage"));
  if (!damage || (follows && !follow_up) || (!effect && part(t, "save")) || !(effect || extra) ||
      part(t, "action"))
    return false;
  json_int_t feet = json_integer_value(note(t, "run")),
             reach = json_integer_value(json_object_get(attack, "reach"));
  const char *run = hd_sprintf(import, "feet moved >= %d", (int)feet);
  json_t *action = as_an_action(t, t->name, attack);
  if (count_of(attack) && melee_attacks(t) > 1) {
    hd_set_text(import, action, "takes", "attack");
    hd_put_attack_first(import, t->f->stats, json_string_value(json_object_get(attack, "name")));
  }
  hd_set_text(import, action, "uses", "at will");
  /* It chooses before it moves. */
  hd_set(import, action, "when",
         json_sprintf("%s or distance >= %d", run, (int)(feet + (reach ? reach : 5))));
  if (extra) hd_set_text(import, action, "damage", hd_sprintf(import, "%s+%s", damage, extra));
  if (part(t, "save")) hd_set(import, effect, "save", json_incref(part(t, "save")));
  if (effect) hd_append(import, action, "effect", json_incref(effect));
  if (follow_up) add_follow_up(t, follow_up, run);
  prefer(t, action);
  return true;
}

bool hd_trait_add_rampage(const hd_trait *t) {
  json_t *attack = attack_called(t, noted(t, "rampage"));
  if (!attack) return false;
  json_t *action = as_an_action(t, t->name, attack);
  hd_set_text(t->f->import, action, "takes", "rule");
  hd_set_text(t->f->import, action, "uses", "at will");
  hd_append(t->f->import, t->f->stats, "actions", action);
  json_t *rule = json_pack("{s:s,s:s,s:i,s:s,s:s,s:s}", "trigger", "fells", "when", "melee", "uses",
                           1, "per", "round", "on", "self", "action", t->name);
  hd_trait_keep_rule(t, rule);
  json_decref(rule);
  return true;
}
