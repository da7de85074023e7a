/* Powers that are always on, or on while a test holds. */
#include "import/fifth/traits/parts.h"

#include "import/phrases.h"

#include <string.h>

static void add_field(hd_fifth *f, const char *key, json_t *value) {
  if (!json_is_array(value)) hd_set(f->import, f->stats, key, json_incref(value));
  for (size_t i = 0; i < json_array_size(value); i++)
    hd_append_once(f->import, f->stats, key, json_string_value(json_array_get(value, i)));
}

/* Says how many its engulfing action can hold. */
static bool set_room(const hd_trait *t) {
  const json_t *actions = json_object_get(t->f->stats, "actions");
  const char *spelt = noted(t, "holds");
  int32_t room = 0;
  bool found = false;
  if (!hd_take_number_word(&spelt, &room)) return false;
  for (size_t i = 0; i < json_array_size(actions); i++) {
    json_t *effects = json_object_get(json_array_get(actions, i), "effect");
    for (size_t j = 0; j < (json_is_array(effects) ? json_array_size(effects) : 1); j++) {
      json_t *effect = json_is_array(effects) ? json_array_get(effects, j) : effects;
      if (!json_object_get(effect, "swallows") && !json_object_get(effect, "inside")) continue;
      hd_set_number(t->f->import, effect, "swallows", room);
      found = true;
    }
  }
  return found;
}

/* Allies of a kind that is no type, such as devils, are taken to be all those of its own type. */
static void limit_to_kin(const hd_trait *t, json_t *effect) {
  const char *kind = noted(t, "kind");
  if (!kind || hd_equals(kind, "creature*|ally|allies")) return;
  if (!hd_equals(kind, WORDS_CREATURE_TYPES))
    kind = json_string_value(json_array_get(json_object_get(t->f->stats, "tags"), 0));
  if (kind) hd_append(t->f->import, effect, "when", json_sprintf("self is %s", kind));
}

static void add_trait(const hd_trait *t, json_t *effect) {
  hd_append(t->f->import, t->f->stats, "traits", named(t, hd_trait_free_name(t, "traits"), effect));
}

/* Those in its aura have advantage on their first attack in each turn. */
static void add_first_attack(const hd_trait *t, const json_t *effect) {
  hd_import *import = t->f->import;
  const json_t *kin = json_object_get(effect, "when");
  json_t *rule = json_pack("{s:s,s:b,s:i,s:s}", "trigger", "an ally attacks", "advantage", true,
                           "uses", 1, "per", "turn");
  hd_append(
      import, rule, "when",
      json_sprintf("distance <= %d", (int)json_integer_value(json_object_get(effect, "aura"))));
  for (size_t i = 0; i < json_array_size(kin); i++) {
    const char *test = json_string_value(json_array_get(kin, i));
    if (hd_starts(test, "self is", NULL))
      hd_append(import, rule, "when", json_sprintf("target%s", test + strlen("self")));
  }
  hd_trait_keep_rule(t, rule);
  json_decref(rule);
}

static void add_effect(const hd_trait *t, json_t *effect) {
  static const char *const defences[] = {"resist", "immune", "vulnerable"};
  bool always = !json_object_get(effect, "when") && !json_object_get(effect, "aura");
  for (size_t i = 0; always && i < HD_COUNT_OF(defences); i++) {
    json_t *list = json_object_get(effect, defences[i]);
    if (list) add_field(t->f, defences[i], list);
    json_object_del(effect, defences[i]);
  }
  if (json_object_size(effect) == (json_object_get(effect, "when") != NULL)) return;
  json_t *own = note(t, "itself") ? json_deep_copy(effect) : NULL;
  limit_to_kin(t, effect);
  if (note(t, "first_attack")) add_first_attack(t, effect);
  add_trait(t, effect);
  json_object_del(own, "aura");
  if (own) add_trait(t, own);
  json_decref(own);
}

/* Its blindsight becomes a trait, which deafness stops. */
static void make_blindsight_hearing(const hd_trait *t) {
  json_t *feet = json_object_get(t->f->stats, "blindsight");
  if (!feet) return;
  json_t *effect = json_pack("{s:O,s:s}", "blindsight", feet, "when", "self is not deafened");
  add_trait(t, effect);
  json_decref(effect);
  json_object_del(t->f->stats, "blindsight");
}

static void add_hiding(const hd_trait *t) {
  json_t *action = json_pack("{s:s,s:s,s:s,s:i,s:s}", "name", "Hide", "takes", "bonus", "uses",
                             "at will", "stealth", hd_fifth_stealth(t->f), "effect", "hiding");
  json_t *when = json_object_get(part(t, "effect"), "when");
  t->f->import->failed |= json_object_update(action, part(t, "hiding")) != 0;
  if (when) hd_set(t->f->import, action, "when", json_deep_copy(when));
  hd_append(t->f->import, t->f->stats, "actions", action);
}

static void add_opening(const hd_trait *t) {
  json_t *action = named(t, t->name, part(t, "opening"));
  hd_set_text(t->f->import, action, "takes", "start");
  hd_set_text(t->f->import, action, "targets", "all");
  hd_set(t->f->import, action, "effect", json_incref(part(t, "opened")));
  hd_append(t->f->import, t->f->stats, "actions", action);
}

/* One that radiant damage stops is taken to be burnt by the sun, as a vampire is. */
static void keep_regeneration_to_the_shade(const hd_trait *t) {
  json_t *fields = part(t, "creature");
  if (json_object_size(fields) > 1) return;
  json_t *effect = json_pack("{s:O,s:s}", "regenerate", json_object_get(fields, "regenerate"),
                             "when", "light is not sunlight");
  add_trait(t, effect);
  json_decref(effect);
  json_object_clear(fields);
}

bool hd_trait_add_passive(const hd_trait *t) {
  hd_fifth *f = t->f;
  json_t *effect = part(t, "effect"), *value = NULL;
  const char *key = NULL;
  /* A circumstance can limit only the effect. */
  if ((json_object_get(effect, "when") || json_object_get(effect, "aura")) &&
      (part(t, "creature") || part(t, "affected") || note(t, "ready") || note(t, "magical")))
    return false;
  if (part(t, "save") || part(t, "worse") || note(t, "available") ||
      json_object_get(effect, "rounds") || json_object_get(effect, "until") ||
      (note(t, "holds") && !set_room(t)))
    return false;
  /* Pursuit spends no bonus action, so it would come on top of any other. */
  if (note(t, "pursues") && f->block->features[HD_SECTION_BONUS_ACTIONS]) return false;
  if (note(t, "shade")) keep_regeneration_to_the_shade(t);
  json_object_foreach(part(t, "creature"), key, value) add_field(f, key, value);
  if (note(t, "ready")) hd_append_once(f->import, f->stats, "traits", noted(t, "ready"));
  if (effect) add_effect(t, effect);
  if (part(t, "affected"))
    hd_append(f->import, f->stats, "affected", named(t, t->name, part(t, "affected")));
  if (part(t, "opening")) add_opening(t);
  if (part(t, "hiding")) add_hiding(t);
  if (note(t, "hears")) make_blindsight_hearing(t);
  return true;
}
