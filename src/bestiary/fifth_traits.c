/* The parts that were read from a trait, into the fields of a creature. */
#include "bestiary/fifth_trait.h"

#include "base/words.h"
#include "model/action.h"

#include <string.h>

enum { MOST_TRAITS = 20, MOST_LOOKED_AT = 200, ROUNDS_IN_A_MINUTE = 10, MOST_RESISTANCES = 100 };

typedef struct {
  hd_fifth *f;
  const char *name; /* in lower case, without its limit */
  json_t *parts;
} trait;

static json_t *part(const trait *t, const char *name) { return json_object_get(t->parts, name); }

static json_t *note(const trait *t, const char *key) {
  return json_object_get(part(t, "note"), key);
}

static void set_text(const trait *t, json_t *record, const char *key, const char *text) {
  hd_set(t->f->h, record, key, json_string(text));
}

static json_t *named(const trait *t, const char *name, json_t *fields) {
  json_t *record = json_pack("{s:s}", "name", name);
  t->f->h->failed |= fields && json_object_update_missing(record, fields) != 0;
  return record;
}

/* Before the rest, so that it is not passed over for them. */
static void prefer(const trait *t, json_t *action) {
  json_t *list = json_object_get(t->f->stats, "actions");
  if (list)
    t->f->h->failed |= json_array_insert_new(list, 0, action) != 0;
  else
    hd_append(t->f->h, t->f->stats, "actions", action);
}

static void add_fields(const trait *t) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(part(t, "creature"), key, value) {
    if (!json_is_array(value)) hd_set(t->f->h, t->f->stats, key, json_incref(value));
    for (size_t i = 0; i < json_array_size(value); i++)
      hd_append_once(t->f, key, json_string_value(json_array_get(value, i)));
  }
}

static void make_magical(hd_fifth *f, const char *key) {
  const json_t *list = json_object_get(f->stats, key);
  for (size_t i = 0; i < json_array_size(list); i++)
    if (json_object_get(json_array_get(list, i), "bonus"))
      hd_set(f->h, json_array_get(list, i), "magical", json_true());
}

/* "tusk" finds "Tusks", and "claws" finds "Claw". */
static json_t *attack_called(const trait *t, const char *word) {
  const json_t *attacks = json_object_get(t->f->stats, "attacks");
  size_t length = strlen(word) - (word[strlen(word) - 1] == 's');
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    json_t *attack = json_array_get(attacks, i);
    const char *name = json_string_value(json_object_get(attack, "name"));
    if (!strncmp(hd_wording_of(t->f->h, name, false), word, length)) return attack;
  }
  return NULL;
}

static json_int_t count_of(const json_t *attack) {
  const json_t *count = json_object_get(attack, "count");
  return count ? json_integer_value(count) : 1;
}

/* A copy, so that it outlasts a user's change to the attacks. */
static json_t *as_an_action(const trait *t, const char *name, json_t *attack) {
  json_t *copy = json_deep_copy(attack), *action = named(t, name, copy);
  json_decref(copy);
  json_object_del(action, "count");
  json_t *effect = json_object_get(action, "effect");
  if (effect && !json_is_array(effect)) hd_set(t->f->h, action, "effect", json_pack("[O]", effect));
  return action;
}

static json_t *add_sequel(const trait *t, json_t *attack, const char *takes, const char *when) {
  const char *name = json_string_value(json_object_get(attack, "name"));
  json_t *action = as_an_action(t, hd_phrase(t->f->h, "%s after %s", name, t->name), attack);
  set_text(t, action, "takes", takes);
  set_text(t, action, "uses", "at will");
  set_text(t, action, "when", when);
  hd_append(t->f->h, t->f->stats, "actions", action);
  return t->f->h->failed ? NULL : action;
}

/* If the attack is one of its routine, the rest of that follows. Returns whether any does. */
static bool add_rest_of_routine(const trait *t, const json_t *charge, const char *when) {
  const json_t *attacks = json_object_get(t->f->stats, "attacks");
  int added = 0;
  for (size_t i = 0; count_of(charge) && i < json_array_size(attacks) && added < 4; i++) {
    json_t *attack = json_array_get(attacks, i);
    json_int_t count = count_of(attack) - (attack == charge);
    if (count <= 0 || (json_object_get(attack, "range") && !json_object_get(attack, "reach")))
      continue;
    json_t *action = add_sequel(t, attack, "free", when);
    if (count > 1) hd_set(t->f->h, action, "count", json_integer(count));
    added++;
  }
  return added;
}

/* It charges once, with its first attack. A mark on itself lets what follows come in that turn. */
static bool add_charge(const trait *t) {
  hd_harvest *h = t->f->h;
  const char *follows = json_string_value(note(t, "follow")),
             *extra = json_string_value(note(t, "extra"));
  json_t *attack = attack_called(t, json_string_value(note(t, "charge")));
  json_t *sequel = follows ? attack_called(t, follows) : NULL, *effect = part(t, "effect");
  const char *damage = json_string_value(json_object_get(attack, "damage"));
  if (!damage || (follows && !sequel) || !effect != !part(t, "save") || !(effect || extra) ||
      part(t, "action"))
    return false;
  json_t *action = as_an_action(t, t->name, attack);
  hd_set(h, action, "uses", json_integer(1));
  if (extra) set_text(t, action, "damage", hd_phrase(h, "%s+%s", damage, extra));
  if (effect) {
    hd_set(h, effect, "save", json_incref(part(t, "save")));
    hd_append(h, action, "effect", json_incref(effect));
  }
  if (sequel) add_sequel(t, sequel, "bonus", "self is charging, target is prone");
  if (add_rest_of_routine(t, attack, "self is charging") || sequel)
    hd_append(h, action, "effect",
              json_pack("{s:s,s:s,s:s}", "name", "charging", "on", "self", "until", "its turn"));
  prefer(t, action);
  return true;
}

/* Where a made save gives immunity, it is one save that is repeated until it is made. */
static bool time_effect(const trait *t, json_t *action, json_t *effect) {
  hd_harvest *h = t->f->h;
  if (note(t, "once")) {
    if (!effect || !note(t, "brief") || json_object_get(action, "damage")) return false;
    hd_set(h, action, "uses", json_integer(1));
    hd_set(h, effect, "until", json_pack("[s,s]", "save", "source falls"));
  } else if (note(t, "brief") || note(t, "minute")) {
    hd_set(h, effect, "rounds", json_integer(note(t, "brief") ? 1 : ROUNDS_IN_A_MINUTE));
  }
  if (note(t, "aura") && !note(t, "once")) set_text(t, action, "uses", "at will");
  return true;
}

static bool add_action(const trait *t) {
  hd_harvest *h = t->f->h;
  json_t *fields = part(t, "action"), *save = part(t, "save"), *effect = part(t, "effect");
  const char *takes = json_string_value(json_object_get(fields, "takes"));
  bool harms = json_object_get(fields, "damage"), rides = takes && !strcmp(takes, "hit");
  json_int_t area = json_integer_value(json_object_get(fields, "area"));
  if (!takes || !(harms || effect) || (!harms && json_object_get(save, "half")) ||
      (rides ? save != NULL : !area || area > 1000) || !time_effect(t, fields, effect))
    return false;
  if (save)
    hd_set(h, fields, "save", json_incref(save));
  else if (!rides)
    set_text(t, fields, "hit", "100%");
  if (effect) hd_set(h, fields, "effect", json_incref(effect));
  prefer(t, named(t, t->name, fields));
  return true;
}

static bool add_legendary_resistance(const trait *t, const hd_feature *feature) {
  hd_caught c;
  bool counted =
      hd_wording_has(hd_wording_of(t->f->h, feature->name, false), "#( |)/( |)day", &c) &&
      c.numbers[0] <= MOST_RESISTANCES;
  if (counted) hd_set(t->f->h, t->f->stats, "legendary_resistance", json_integer(c.numbers[0]));
  return counted;
}

/* Whether all of them found a place. */
static bool add_parts(const trait *t, const hd_feature *feature) {
  hd_fifth *f = t->f;
  add_fields(t);
  if (note(t, "ready")) hd_append_once(f, "traits", json_string_value(note(t, "ready")));
  if (part(t, "trait")) hd_append(f->h, f->stats, "traits", named(t, t->name, part(t, "trait")));
  if (part(t, "affected"))
    hd_append(f->h, f->stats, "affected", named(t, t->name, part(t, "affected")));
  if (part(t, "lash")) {
    const char *name = part(t, "action") ? hd_phrase(f->h, "touch of %s", t->name) : t->name;
    json_t *lash = named(t, name, part(t, "lash"));
    set_text(t, lash, "takes", "struck");
    set_text(t, lash, "hit", "100%");
    hd_set(f->h, lash, "reach", json_integer(5));
    hd_append(f->h, f->stats, "actions", lash);
  }
  if (note(t, "legendary")) return add_legendary_resistance(t, feature);
  if (note(t, "charge")) return add_charge(t);
  return (!part(t, "action") && !part(t, "save")) || add_action(t);
}

/* Of "(1/Day)" and the like, which only some kinds of trait have a way to keep. */
static bool ignores_a_limit(const trait *t, const hd_feature *feature) {
  return !note(t, "legendary") && !part(t, "affected") &&
         hd_wording_has(hd_wording_of(t->f->h, feature->name, false), "(#/day|recharge)", NULL);
}

/* Returns whether it makes weapons magical. */
static bool read_trait(hd_fifth *f, const hd_feature *feature, int *room) {
  const char *title = hd_fifth_title(f, feature);
  const char *text = hd_wording_of(f->h, feature->text, false), *rest = text;
  trait t = {f, hd_wording_of(f->h, title, false)};
  if (hd_trait_is_idle(t.name, text)) return false;
  t.parts = *room ? hd_trait_read(f->h, &rest) : NULL;
  bool any = json_object_size(t.parts), magical = note(&t, "magical");
  *room -= any;
  if (!*text || (any ? ignores_a_limit(&t, feature) || !add_parts(&t, feature) : *rest))
    hd_confess(f->h, f->stats, title);
  else if (*rest)
    hd_confess(f->h, f->stats, hd_phrase(f->h, "%s (in part)", title));
  else if (note(&t, "lacks"))
    hd_confess(f->h, f->stats,
               hd_phrase(f->h, "%s: %s", title, json_string_value(note(&t, "lacks"))));
  json_decref(t.parts);
  return magical;
}

void hd_fifth_traits(hd_fifth *f) {
  const hd_feature *each = f->sheet->features[HD_SHEET_TRAITS];
  bool magical = false;
  for (int count = 0, room = MOST_TRAITS; each && count < MOST_LOOKED_AT && !f->h->failed;
       each = each->next, count++)
    if (!hd_is_spellcasting(each)) magical |= read_trait(f, each, &room);
  if (each) hd_confess(f->h, f->stats, "further traits");
  if (magical) make_magical(f, "attacks");
  if (magical) make_magical(f, "actions");
}
