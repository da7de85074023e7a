/* Powers that an event sets off: auras, gazes, retaliation, bursts and rules. */
#include "import/fifth/traits/parts.h"

#include <string.h>

enum { WIDEST_AREA = 1000, COST_OF_DISADVANTAGE = 4 };

/* "While its Fire Breath is available". False if it has no such action. */
static bool add_readiness(const hd_trait *t, json_t *fields) {
  hd_import *import = t->f->import;
  const json_t *actions = json_object_get(t->f->stats, "actions");
  if (!note(t, "available")) return true;
  for (size_t i = 0; i < json_array_size(actions); i++) {
    const json_t *action = json_array_get(actions, i);
    const char *name = json_string_value(json_object_get(action, "name"));
    if (!strstr(hd_normalised(import, name, false), noted(t, "available")) ||
        !strcmp(name, t->name))
      continue;
    hd_append(import, fields, "when",
              json_sprintf("%s is %sready", name, note(t, "spent") ? "not " : ""));
    return true;
  }
  return false;
}

/* A foe burns only once, so an attack's effect that burns as much gets the name of this one. */
static void share_burning(const hd_trait *t, json_t *effect) {
  const json_t *attacks = json_object_get(t->f->stats, "attacks");
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    json_t *other = json_array_get(json_object_get(json_array_get(attacks, i), "effect"), 0);
    if (json_equal(json_object_get(other, "ongoing"), json_object_get(effect, "ongoing")))
      hd_set(t->f->import, other, "name", json_incref(json_object_get(effect, "name")));
  }
}

/* Gives the effect its own rule, whose save is that of the power. */
static void complete_effect(const hd_trait *t, json_t *effect) {
  hd_import *import = t->f->import;
  json_t *inner = part(t, "inner"), *escape = json_object_get(effect, "escape");
  if (inner && note(t, "saves_again")) hd_set(import, inner, "save", json_incref(part(t, "save")));
  if (inner && note(t, "saves_again"))
    hd_set(import, inner, "saved", json_pack("{s:s}", "cures", "this"));
  if (inner) hd_append(import, effect, "rules", json_incref(inner));
  if (escape && note(t, "clings"))
    hd_set_number(import, effect, "escape", json_integer_value(escape) + COST_OF_DISADVANTAGE);
  if (json_object_get(effect, "ongoing")) share_burning(t, effect);
  if (!json_object_get(effect, "name") && !json_object_get(effect, "condition"))
    hd_set_text(import, effect, "name", hd_trait_free_name(t, "actions"));
}

/* An aura that gives no time for its effect works afresh in each turn. */
static void last_a_round(const hd_trait *t, json_t *effect) {
  if (!json_object_get(effect, "rounds") && !json_object_get(effect, "until") &&
      !json_object_get(effect, "ongoing") && !note(t, "lasts"))
    hd_append(t->f->import, effect, "until", json_string("its turn"));
}

static void add_effects(const hd_trait *t, json_t *action, bool aura) {
  hd_import *import = t->f->import;
  json_t *effect = part(t, "effect"), *worse = part(t, "worse");
  if (worse && aura) last_a_round(t, worse);
  if (worse)
    hd_append(import, action, "effect",
              named(t, hd_sprintf(import, "overcome by %s", t->name), worse));
  if (effect) complete_effect(t, effect);
  if (effect && aura) last_a_round(t, effect);
  if (effect) hd_append(import, action, "effect", json_incref(effect));
  if (!note(t, "inures")) return;
  const char *name = hd_sprintf(import, "inured to %s", t->name);
  hd_append(import, action, "when", json_sprintf("target is not %s", name));
  hd_append(import, action, "effect", json_pack("{s:s,s:s}", "name", name, "on", "saver"));
  if (note(t, "only_once")) hd_append(import, action, "effect", json_pack("{s:s}", "name", name));
}

static void add_retaliation(const hd_trait *t) {
  hd_import *import = t->f->import;
  json_t *action = named(
      t,
      part(t, "save") || note(t, "touches") ? hd_sprintf(import, "touch of %s", t->name) : t->name,
      part(t, "retaliation"));
  hd_set_text(import, action, "takes", "struck");
  hd_set_text(import, action, "hit", "100%");
  hd_set_number(import, action, "reach", 5);
  hd_append(import, t->f->stats, "actions", action);
}

bool hd_trait_add_action(const hd_trait *t) {
  hd_import *import = t->f->import;
  json_t *fields = part(t, "action"), *save = part(t, "save"), *effect = part(t, "effect");
  const char *takes = json_string_value(json_object_get(fields, "takes"));
  if (!takes || json_object_get(effect, "when")) return false;
  bool harms = json_object_get(fields, "damage"), rides = !strcmp(takes, "hit");
  bool close = !strcmp(takes, "struck") || note(t, "touches"), aura = !strcmp(takes, "aura");
  json_t *area = json_object_get(note(t, "there") ? part(t, "kept") : fields, "area");
  if (part(t, "retaliation") && !effect && !save) {
    if (json_object_get(fields, "when") || note(t, "available")) return false;
    add_retaliation(t);
    return true;
  }
  if (!(harms || effect) || (!harms && json_object_get(save, "half")) ||
      (rides ? save != NULL : !area && !close) || json_integer_value(area) > WIDEST_AREA ||
      (json_object_get(fields, "slot") && !json_object_get(t->f->stats, "slots")) ||
      ((part(t, "worse") || note(t, "inures")) && !save) || !add_readiness(t, fields))
    return false;
  if (part(t, "retaliation")) add_retaliation(t);
  if (area) hd_set(import, fields, "area", json_incref(area));
  if (aura) hd_set_text(import, fields, "uses", "at will");
  if (save)
    hd_set(import, fields, "save", json_incref(save));
  else if (!rides && (harms || !aura))
    hd_set_text(import, fields, "hit", "100%");
  else if (aura)
    hd_set_text(import, fields, "on", "foes");
  add_effects(t, fields, aura);
  prefer(t, named(t, hd_trait_free_name(t, "actions"), fields));
  return true;
}

bool hd_trait_add_rule(const hd_trait *t) {
  static const char *const deeds[] = {"damage",    "effect", "counts_as", "cancel",
                                      "advantage", "heal",   "temp_hp",   "becomes"};
  hd_import *import = t->f->import;
  json_t *rule = part(t, "rule"), *effect = part(t, "effect");
  if (!json_object_get(rule, "trigger") || part(t, "action") || part(t, "worse") ||
      json_object_get(effect, "when") || !add_readiness(t, rule))
    return false;
  if (effect) complete_effect(t, effect);
  if (note(t, "loses") && !json_object_get(effect, "name")) return false;
  if (effect) hd_set(import, rule, "effect", json_incref(effect));
  if (part(t, "save"))
    hd_set(import, note(t, "saves_later") ? part(t, "inner") : rule, "save",
           json_incref(part(t, "save")));
  if (json_object_get(rule, "dc")) json_object_del(part(t, "save"), "dc");
  if (part(t, "then")) hd_set(import, rule, "then", json_incref(part(t, "then")));
  for (size_t i = 0; i < HD_COUNT_OF(deeds); i++)
    if (json_object_get(rule, deeds[i])) {
      hd_trait_keep_rule(t, rule);
      return true;
    }
  return false;
}

/* Those of one trait are parts of one rule, since a rule replaces another of its name. */
void hd_trait_keep_rule(const hd_trait *t, json_t *rule) {
  const json_t *rules = json_object_get(t->f->stats, "rules");
  json_t *last = json_array_get(rules, json_array_size(rules) - 1);
  const char *name = json_string_value(json_object_get(last, "name"));
  if (name && !strcmp(name, t->name))
    hd_append(t->f->import, last, "also", json_incref(rule));
  else
    hd_append(t->f->import, t->f->stats, "rules", named(t, t->name, rule));
}
