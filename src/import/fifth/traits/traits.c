/* Writes the parts that were read from a trait into the creature's fields. */
#include "import/fifth/traits/parts.h"

#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRAITS = 20, ROUNDS_IN_A_MINUTE = 10, MOST_RESISTANCES = 100 };

static void add_fields(const hd_trait *t) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(part(t, "creature"), key, value) {
    if (!json_is_array(value)) hd_set(t->f->import, t->f->stats, key, json_incref(value));
    for (size_t i = 0; i < json_array_size(value); i++)
      hd_append_once(t->f->import, t->f->stats, key, json_string_value(json_array_get(value, i)));
  }
}

static void make_magical(hd_fifth *f, const char *key) {
  const json_t *list = json_object_get(f->stats, key);
  for (size_t i = 0; i < json_array_size(list); i++)
    if (json_object_get(json_array_get(list, i), "bonus"))
      hd_set(f->import, json_array_get(list, i), "magical", json_true());
}

/* Where a made save gives immunity, it is one save that is repeated until it is made. */
static bool time_effect(const hd_trait *t, json_t *action, json_t *effect) {
  hd_import *import = t->f->import;
  if (note(t, "once")) {
    if (!effect || !note(t, "brief") || json_object_get(action, "damage")) return false;
    hd_set_number(import, action, "uses", 1);
    hd_set(import, effect, "until", json_pack("[s,s]", "save", "source falls"));
  } else if (note(t, "brief") || note(t, "minute")) {
    hd_set_number(import, effect, "rounds", note(t, "brief") ? 1 : ROUNDS_IN_A_MINUTE);
  }
  if (note(t, "aura") && !note(t, "once")) hd_set_text(t->f->import, action, "uses", "at will");
  return true;
}

/* Of those who fail, about as many fail by 5 as would fail the same save again. */
static void add_petrifying(const hd_trait *t, json_t *action) {
  hd_import *import = t->f->import;
  hd_set(import, action, "effect", json_pack("[O]", part(t, "effect")));
  for (int i = 0; i < (note(t, "instant") ? 2 : 1); i++)
    hd_append(import, action, "effect",
              json_pack("{s:s,s:s,s:O}", "name", i ? "petrified at once" : "petrified", "condition",
                        "petrified", "save", part(t, "save")));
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

static void add_opening(const hd_trait *t) {
  json_t *action = named(t, t->name, part(t, "opening"));
  hd_set_text(t->f->import, action, "takes", "start");
  hd_set_text(t->f->import, action, "targets", "all");
  hd_set(t->f->import, action, "effect", json_incref(part(t, "opened")));
  hd_append(t->f->import, t->f->stats, "actions", action);
}

static bool add_action(const hd_trait *t) {
  hd_import *import = t->f->import;
  json_t *fields = part(t, "action"), *save = part(t, "save"), *effect = part(t, "effect");
  const char *takes = json_string_value(json_object_get(fields, "takes"));
  bool harms = json_object_get(fields, "damage"), rides = takes && !strcmp(takes, "hit");
  json_int_t area = json_integer_value(json_object_get(fields, "area"));
  if (!takes || !(harms || effect) || (!harms && json_object_get(save, "half")) ||
      (rides ? save != NULL : (!area && !note(t, "touches")) || area > 1000) ||
      !time_effect(t, fields, effect))
    return false;
  if (save)
    hd_set(import, fields, "save", json_incref(save));
  else if (!rides)
    hd_set_text(t->f->import, fields, "hit", "100%");
  if (effect) hd_set(import, fields, "effect", json_incref(effect));
  if (note(t, "touches")) share_burning(t, effect);
  if (note(t, "petrifies")) add_petrifying(t, fields);
  prefer(t, named(t, t->name, fields));
  return true;
}

static bool add_legendary_resistance(const hd_trait *t, const hd_feature *feature) {
  hd_match c;
  bool counted = hd_search(hd_normalised(t->f->import, feature->name, false),
                           WORDS_LEGENDARY_RESISTANCES, &c) &&
                 c.numbers[0] <= MOST_RESISTANCES;
  if (counted) hd_set_number(t->f->import, t->f->stats, "legendary_resistance", c.numbers[0]);
  return counted;
}

static bool can_grapple(const hd_fifth *f) {
  char *attacks = json_dumps(json_object_get(f->stats, "attacks"), JSON_COMPACT);
  bool can = attacks && strstr(attacks, "\"grappled\"");
  free(attacks);
  return can;
}

/* Returns whether all of them could be used. */
static bool add_parts(const hd_trait *t, const hd_feature *feature) {
  hd_fifth *f = t->f;
  if (note(t, "grapples") && !can_grapple(f)) return false;
  /* Pursuit spends no bonus action, so it would come on top of any other. */
  if (json_object_get(part(t, "trait"), "pursues") && f->block->features[HD_SECTION_BONUS_ACTIONS])
    return false;
  add_fields(t);
  if (note(t, "ready"))
    hd_append_once(f->import, f->stats, "traits", json_string_value(note(t, "ready")));
  if (part(t, "trait"))
    hd_append(f->import, f->stats, "traits", named(t, t->name, part(t, "trait")));
  if (part(t, "affected"))
    hd_append(f->import, f->stats, "affected", named(t, t->name, part(t, "affected")));
  if (part(t, "retaliation")) {
    const char *name = part(t, "action") ? hd_sprintf(f->import, "touch of %s", t->name) : t->name;
    json_t *retaliation = named(t, name, part(t, "retaliation"));
    hd_set_text(t->f->import, retaliation, "takes", "struck");
    hd_set_text(t->f->import, retaliation, "hit", "100%");
    hd_set_number(f->import, retaliation, "reach", 5);
    hd_append(f->import, f->stats, "actions", retaliation);
  }
  if (part(t, "opening")) add_opening(t);
  if (note(t, "ambush"))
    hd_append(f->import, f->stats, "traits",
              json_pack("{s:s,s:i,s:s}", "name", "ambush", "critical_faces", 20, "when",
                        "target is surprised"));
  if (note(t, "rampage")) return hd_trait_add_rampage(t);
  if (note(t, "legendary")) return add_legendary_resistance(t, feature);
  if (note(t, "charge")) return hd_trait_add_charge(t);
  return (!part(t, "action") && !part(t, "save")) || add_action(t);
}

/* Whether its name has a limit such as "(1/Day)", which only some kinds of trait can enforce. */
static bool ignores_a_limit(const hd_trait *t, const hd_feature *feature) {
  return !note(t, "legendary") && !part(t, "affected") &&
         hd_find(hd_normalised(t->f->import, feature->name, false), WORDS_TRAIT_LIMITS);
}

/* A block named for one form may give that form's defences only in its trait for changing shape. */
static void note_form(hd_fifth *f, const char *title, const char *text) {
  hd_match form, here, next, defence;
  if (!hd_search(hd_normalised(f->import, f->block->lines[HD_LINE_NAME], false), "{word} form*",
                 &form) ||
      !hd_search(text, hd_sprintf(f->import, "while in %s form*", hd_matched_word(&form).text),
                 &here) ||
      !hd_search(here.end, "advantage*|immune*|resistan*", &defence))
    return;
  if (!hd_search(here.end, "while in {word} form*", &next) || defence.start < next.start)
    hd_note_unmodelled(f->import, f->stats, "%s: the defences of its %s form", title,
                       hd_matched_word(&form).text);
}

/* Returns whether it makes weapons magical. */
static bool read_trait(hd_fifth *f, const hd_feature *feature, int *room) {
  const char *title = hd_fifth_title(f, feature);
  const char *text = hd_trait_spelling(f->import, feature->text), *rest = text;
  hd_trait t = {f, hd_normalised(f->import, title, false)};
  if (hd_equals(t.name, WORDS_TRAITS_OUT_OF_PLAY) ||
      (hd_equals(t.name, WORDS_HARMLESS_TRAITS) && !hd_find(text, WORDS_HARMFUL_TRAIT_WORDS))) {
    note_form(f, title, text);
    return false;
  }
  t.parts = *room ? hd_trait_read(f->import, json_object(), &rest) : NULL;
  json_t *usual = *room && rest == text ? hd_trait_by_name(f->import, t.name, text) : NULL;
  if (usual) {
    json_decref(t.parts);
    t.parts = usual;
    rest = "";
  }
  bool any = json_object_size(t.parts), magical = note(&t, "magical");
  *room -= any;
  if (rest == text || (any && (ignores_a_limit(&t, feature) || !add_parts(&t, feature))) ||
      (!any && *rest))
    hd_note_unmodelled(f->import, f->stats, "%s", title);
  else if (*rest)
    hd_note_unmodelled(f->import, f->stats, "%s (in part)", title);
  else if (note(&t, "lacks"))
    hd_note_unmodelled(f->import, f->stats, "%s: %s", title, json_string_value(note(&t, "lacks")));
  json_decref(t.parts);
  return magical;
}

void hd_fifth_traits(hd_fifth *f) {
  const hd_feature *each = f->block->features[HD_SECTION_TRAITS];
  bool magical = false;
  for (int count = 0, room = MOST_TRAITS; each && count < HD_MOST_TRAITS_READ && !f->import->failed;
       each = each->next, count++)
    if (!hd_is_spellcasting(each)) magical |= read_trait(f, each, &room);
  if (each) hd_note_unmodelled(f->import, f->stats, "further traits");
  hd_trait_find_charge(f);
  if (magical) make_magical(f, "attacks");
  if (magical) make_magical(f, "actions");
}
