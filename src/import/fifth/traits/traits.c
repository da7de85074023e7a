/* Reads each trait into powers, adds those to the creature, and lists what is left. */
#include "import/fifth/traits/parts.h"

#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_POWERS = 24, MOST_RESISTANCES = 100 };

const char *hd_trait_free_name(const hd_trait *t, const char *key) {
  const json_t *list = json_object_get(t->f->stats, key);
  int count = 1;
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *name = json_string_value(json_object_get(json_array_get(list, i), "name"));
    count += name && !strncmp(name, t->name, strlen(t->name));
  }
  return count > 1 ? hd_sprintf(t->f->import, "%s %d", t->name, count) : t->name;
}

static void make_magical(hd_fifth *f, const char *key) {
  const json_t *list = json_object_get(f->stats, key);
  for (size_t i = 0; i < json_array_size(list); i++)
    if (json_object_get(json_array_get(list, i), "bonus"))
      hd_set(f->import, json_array_get(list, i), "magical", json_true());
}

static bool add_legendary_resistance(const hd_trait *t, const hd_feature *feature) {
  hd_match c;
  bool counted = hd_search(hd_normalised(t->f->import, feature->name, false),
                           WORDS_LEGENDARY_RESISTANCES, &c) &&
                 c.numbers[0] <= MOST_RESISTANCES;
  if (counted) hd_set_number(t->f->import, t->f->stats, "legendary_resistance", c.numbers[0]);
  return counted;
}

/* Whether its name has a limit such as "(1/Day)", which only some kinds of power can enforce. */
static bool ignores_a_limit(const hd_trait *t, const hd_feature *feature) {
  const char *name = hd_normalised(t->f->import, feature->name, false);
  hd_match c;
  if (hd_search(name, WORDS_LIMIT_OF_HIT_POINTS, &c)) {
    if (!part(t, "rule")) return true;
    hd_append(t->f->import, part(t, "rule"), "when", json_sprintf("hp <= %d", c.numbers[0]));
  }
  return !note(t, "legendary") && !part(t, "affected") && hd_find(name, WORDS_TRAIT_LIMITS);
}

static bool has_effect(const hd_fifth *f, const char *name) {
  bool has = false;
  for (int i = 0; i < 2; i++) {
    char *all = json_dumps(json_object_get(f->stats, i ? "actions" : "attacks"), JSON_COMPACT);
    has |= all && strstr(all, hd_sprintf(f->import, "\"%s\"", name));
    free(all);
  }
  return has;
}

static bool add_power(const hd_trait *t, const hd_feature *feature) {
  if (ignores_a_limit(t, feature) || (note(t, "needs") && !has_effect(t->f, noted(t, "needs"))))
    return false;
  if (note(t, "rampage")) return hd_trait_add_rampage(t);
  if (note(t, "legendary")) return add_legendary_resistance(t, feature);
  if (note(t, "charge")) return hd_trait_add_charge(t);
  if (note(t, "severs")) return hd_trait_add_heads(t);
  if (part(t, "rule")) return hd_trait_add_rule(t);
  return part(t, "action") ? hd_trait_add_action(t) : hd_trait_add_passive(t);
}

/* The immunity becomes a trait, which the effect called `by` stops. */
static void suspend_immunity(hd_fifth *f, const char *condition, const char *by) {
  json_t *list = json_object_get(f->stats, "immune");
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *each = json_string_value(json_array_get(list, i));
    if (!each || strcmp(each, condition) != 0) continue;
    json_array_remove(list, i);
    hd_append(f->import, f->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", hd_sprintf(f->import, "never %s", condition),
                        "immune", condition, "when", hd_sprintf(f->import, "self is not %s", by)));
    return;
  }
}

typedef struct {
  int room;                    /* for more powers */
  bool magical;                /* one makes its weapons magical */
  const char *loses, *lost_by; /* an immunity, which a later trait may give; and an effect */
} progress;

/* Takes over `powers`. `whole` tells that all of the text was read. */
static void add_powers(hd_fifth *f, const hd_feature *feature, json_t *powers, bool whole,
                       progress *p) {
  const char *title = hd_fifth_title(f, feature);
  hd_trait t = {f, hd_normalised(f->import, title, false)};
  bool any = false;
  for (size_t i = 0; i < json_array_size(powers); i++) {
    t.parts = json_array_get(powers, i);
    if (!json_object_size(t.parts)) continue;
    bool added = p->room-- > 0 && add_power(&t, feature);
    any |= added;
    whole &= added;
    p->magical |= added && note(&t, "magical");
    if (added && note(&t, "loses")) {
      p->loses = hd_sprintf(f->import, "%s", noted(&t, "loses"));
      p->lost_by = hd_sprintf(f->import, "%s",
                              json_string_value(json_object_get(part(&t, "effect"), "name")));
    }
    if (added && note(&t, "lacks"))
      hd_note_unmodelled(f->import, f->stats, "%s: %s", title, noted(&t, "lacks"));
  }
  if (!whole) hd_note_unmodelled(f->import, f->stats, any ? "%s (in part)" : "%s", title);
  json_decref(powers);
}

/* A block named for one form may give that form's defences only in its trait for changing shape. */
static void read_form(hd_fifth *f, const hd_feature *feature, const char *text, progress *p) {
  hd_match form, here, next, defence;
  if (!hd_search(hd_normalised(f->import, f->block->lines[HD_LINE_NAME], false), "{word} form*",
                 &form) ||
      !hd_search(text, hd_sprintf(f->import, "while in %s form*", hd_matched_word(&form).text),
                 &here) ||
      !hd_search(here.end, "advantage*|immune*|resistan*", &defence) ||
      (hd_search(here.end, "while in {word} form*", &next) && next.start < defence.start))
    return;
  const char *rest = defence.start;
  while (rest > here.start && rest[-1] != '.') rest--;
  rest += *rest == ' ';
  json_t *powers = hd_trait_read(f->import, json_object(), &rest);
  if (*rest)
    hd_note_unmodelled(f->import, f->stats, "%s: the defences of its %s form",
                       hd_fifth_title(f, feature), hd_matched_word(&form).text);
  add_powers(f, feature, powers, true, p);
}

static bool may_be_dropped(const char *name, const char *text) {
  return hd_equals(name, WORDS_TRAITS_OUT_OF_PLAY) ||
         (hd_equals(name, WORDS_HARMLESS_TRAITS) && !hd_find(text, WORDS_HARMFUL_TRAIT_WORDS));
}

static void read_trait(hd_fifth *f, const hd_feature *feature, progress *p) {
  const char *name = hd_normalised(f->import, hd_fifth_title(f, feature), false);
  const char *text = hd_trait_spelling(f->import, feature->text), *rest = text;
  json_t *powers = hd_trait_read(f->import, json_object(), &rest);
  bool whole = *text && !*rest;
  if (!whole && may_be_dropped(name, text)) {
    json_decref(powers);
    read_form(f, feature, text, p);
    return;
  }
  json_t *usual = rest == text ? hd_trait_by_name(f->import, name, text) : NULL;
  if (usual) json_decref(powers);
  add_powers(f, feature, usual ? usual : powers, whole || usual, p);
}

void hd_fifth_traits(hd_fifth *f) {
  const hd_feature *each = f->block->features[HD_SECTION_TRAITS];
  progress p = {MOST_POWERS};
  for (int count = 0; each && count < HD_MOST_TRAITS_READ && !f->import->failed;
       each = each->next, count++)
    if (!hd_is_spellcasting(each)) read_trait(f, each, &p);
  if (each) hd_note_unmodelled(f->import, f->stats, "further traits");
  if (p.loses) suspend_immunity(f, p.loses, p.lost_by);
  if (p.magical) make_magical(f, "attacks");
  if (p.magical) make_magical(f, "actions");
}
