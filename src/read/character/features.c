/* Finding a character's features by name, and filling them in. */
#include "read/character/gear.h"
#include "read/character/steps.h"

#include "base/text.h"

enum { MOST_FEATURES = 1000, MOST_NAMES_OFFERED = 16 };

/* The next letter or digit, in lower case; 0 at the end. */
static char next_letter(const char **text) {
  for (;; ++*text) {
    while (hd_take_word(text, "’")) continue;
    char c = **text;
    if (c && !hd_is_letter(c) && !hd_is_digit(c) && !(c & 0x80)) continue;
    *text += c != '\0';
    return (char)(hd_is_letter(c) ? c | 0x20 : c);
  }
}

bool hd_same_feature(const char *one, const char *other) {
  for (bool any = false;; any = true) {
    char letter = next_letter(&one);
    if (letter != next_letter(&other)) return false;
    if (!letter) return any;
  }
}

bool hd_is_listed(const hd_node *names, const char *name) {
  for (size_t i = 0; *name && i < hd_list_count(names); i++)
    if (hd_same_feature(name, hd_name_in(hd_list_item(names, i)))) return true;
  return false;
}

/* A file keeps its anchors under `parts`. */
static bool is_a_record(const hd_node *table, size_t at) {
  return !hd_is_key(table->items[at]->text, "parts");
}

int hd_feature_place(const hd_node *table, const char *name) {
  for (size_t at = 0; at < table->count; at += 2)
    if (is_a_record(table, at) && hd_same_feature(name, table->items[at]->text)) return (int)at;
  for (size_t at = 0; at < table->count; at += 2)
    if (hd_is_listed(hd_data_at(table->items[at + 1], "also"), name)) return (int)at;
  return -1;
}

const hd_node *hd_tables_joined(hd_reader *r, const hd_node *first, const hd_node *second) {
  if (!first || !second) return NULL;
  hd_node_list pairs = {r};
  for (size_t at = 0; at < first->count; at++) hd_node_list_add(&pairs, first->items[at]);
  for (size_t at = 0; at < second->count; at++) hd_node_list_add(&pairs, second->items[at]);
  return hd_node_list_close(&pairs, HD_MAPPING, first->at);
}

const hd_node *hd_feature_form(const hd_character *c, const hd_node *record) {
  if (!record) return NULL;
  const hd_node *form = hd_data_at(record, c->revised ? "2024" : "2014");
  const hd_node *shared = hd_omitting(c->r, record, (const char *[]){"2014", "2024", NULL});
  if (form->kind == HD_EMPTY) form = hd_data_at(record, c->revised ? "2014" : "2024");
  return form->kind == HD_MAPPING ? hd_overlay(c->r, form, shared) : shared;
}

bool hd_character_lacks(hd_character *c, const char *what, hd_place at) {
  hd_node_list *all = &c->e->unmodelled;
  for (size_t i = 0; i < all->count; i++)
    if (hd_is_key(all->items[i]->text, what) || hd_same_feature(all->items[i]->text, what))
      return true;
  hd_node_list_add(all, hd_template_word(&(hd_template){c->r, at}, what));
  return !all->failed;
}

bool hd_feature_unknown(hd_character *c, const hd_node *table, const char *what,
                        const hd_node *name) {
  if (name->kind != HD_SCALAR)
    return HD_FAIL(c->r->error, name->at, "expected the name of %s", what);
  if (c->from_a_sheet) return hd_character_lacks(c, name->text, name->at);
  hd_guess guess = {.typed = name->text};
  hd_text names = {0};
  for (size_t at = 0; at < table->count; at += 2) {
    const char *key = table->items[at]->text;
    const hd_node *also = hd_data_at(table->items[at + 1], "also");
    if (!is_a_record(table, at)) continue;
    hd_guess_offer(&guess, key, key);
    for (size_t i = 0; i < hd_list_count(also); i++)
      hd_guess_offer(&guess, hd_list_item(also, i)->text, key);
    hd_text_printf(&names, names.length ? ", %.60s" : "%.60s", key);
  }
  int length = (int)hd_whole_characters(name->text, 60);
  bool few = table->count / 2 <= MOST_NAMES_OFFERED;
  if (hd_guess_is_close(&guess))
    hd_error_set(c->r->error, HD_BAD_INPUT, name->at, "'%.*s' is not %s; did you mean '%.60s'?",
                 length, name->text, what, guess.best);
  else if (!guess.best)
    hd_error_set(c->r->error, HD_BAD_INPUT, name->at, "'%.*s' is not %s", length, name->text, what);
  else
    hd_error_set(c->r->error, HD_BAD_INPUT, name->at, "'%.*s' is not %s; %s %s", length, name->text,
                 what, few ? "choose from" : "to go on, list it under unmodelled. The nearest is",
                 few ? hd_text_string(&names) : guess.best);
  hd_text_free(&names);
  return false;
}

/* Notes the name for `without`, and returns whether that leaves it in. */
static bool is_kept(hd_character *c, const char *name, const hd_node *record) {
  const hd_node *also = hd_data_at(record, "also");
  bool kept = !hd_goes_without(c->e, name);
  if (*name) hd_node_list_add(&c->e->features, hd_template_word(&c->e->t, name));
  for (size_t i = 0; i < hd_list_count(also); i++) {
    hd_node_list_add(&c->e->features, hd_list_item(also, i));
    kept &= !hd_goes_without(c->e, hd_list_item(also, i)->text);
  }
  return kept;
}

static bool append(hd_character *c, hd_feature feature) {
  hd_feature **link = &c->features;
  for (size_t count = 0; *link; link = &(*link)->next)
    if (++count == MOST_FEATURES)
      return HD_FAIL_LIMIT(c->r->error, feature.at, "too many features: the limit is %d",
                           MOST_FEATURES);
  *link = HD_NEW(&c->r->scratch, hd_feature, 1, c->r->error);
  feature.next = NULL;
  if (*link) **link = feature;
  return *link != NULL;
}

bool hd_feature_add(hd_character *c, const char *name, const hd_node *record, hd_place at) {
  record = hd_feature_form(c, record);
  if (!record) return false;
  bool kept = is_kept(c, name, record);
  return !c->e->features.failed && (!kept || append(c, (hd_feature){NULL, name, record, .at = at}));
}

bool hd_feature_take(hd_character *c, hd_feature_kind kind, const hd_node *name) {
  const hd_node *table = hd_feature_table(c->r, kind.file);
  if (hd_gives(c->homebrew, kind.file))
    table = hd_tables_joined(c->r, hd_data_at(c->homebrew, kind.file), table);
  if (!table) return false;
  int place = hd_feature_place(table, name->text);
  /* In 2024 a fighting style is a feat. */
  if (place < 0 && hd_is_key(kind.file, "feats")) {
    table = hd_tables_joined(c->r, table, hd_feature_table(c->r, "styles"));
    if (!table) return false;
    place = hd_feature_place(table, name->text);
  }
  if (place < 0) return hd_feature_unknown(c, table, kind.what, name);
  const char *title = table->items[place]->text;
  for (const hd_feature *each = c->features; each; each = each->next)
    if (each->name == title)
      return c->from_a_sheet || !hd_is_user_written(c->r, name->at) ||
             hd_note_add(c->r, HD_WARNING, name->at, "These count only once", "%s", title);
  return hd_feature_add(c, title, table->items[place + 1], name->at);
}

hd_template hd_template_for(const hd_character *c, const hd_class_taken *class) {
  hd_template t = c->e->t;
  if (class) t.values[HD_VAR_LEVEL] = class->level;
  if (class && class->caster) {
    t.values[HD_VAR_DC] = class->caster->dc;
    t.values[HD_VAR_BONUS] = class->caster->bonus;
    t.values[HD_VAR_MOD] = class->caster->mod;
  }
  t.casts = true;
  return t;
}

static bool note_played(hd_character *c, const hd_feature *feature) {
  static const char *const keys[] = {"covers", "harmless"};
  for (size_t k = 0; k < sizeof keys / sizeof *keys; k++) {
    const hd_node *names = hd_data_at(feature->fields, keys[k]);
    for (size_t i = 0; i < hd_list_count(names); i++)
      hd_node_list_add(&c->played, hd_list_item(names, i));
  }
  return !c->played.failed && !c->e->features.failed;
}

/* `feature` is filled in. */
static bool add_with_parts(hd_character *c, hd_feature feature) {
  bool holds = true;
  if (feature.fields->kind == HD_EMPTY) return true;
  if (feature.fields->kind != HD_MAPPING)
    return HD_FAIL(c->r->error, feature.fields->at,
                   "a feature has fields, as in {name: tough hide, adds: {ac: 1}}");
  if (!note_played(c, &feature) || (hd_gives(feature.fields, "if") &&
                                    !hd_gear_holds(c, hd_data_at(feature.fields, "if"), &holds)))
    return false;
  if (!holds) return true;
  if (!append(c, feature)) return false;
  const hd_node *parts = hd_data_at(feature.fields, "parts");
  for (size_t i = 0; i < hd_list_count(parts); i++) {
    const hd_node *part = hd_list_item(parts, i);
    const char *name = hd_data_at(part, "name")->text;
    if (is_kept(c, name, part) && hd_sheet_chooses(c, part) &&
        !add_with_parts(c, (hd_feature){NULL, name, part, feature.class, .at = feature.at}))
      return false;
  }
  return !c->e->features.failed;
}

bool hd_features_fill(hd_character *c) {
  if (!c->chosen) c->chosen = c->features;
  c->features = NULL;
  for (const hd_feature *each = c->chosen; each; each = each->next) {
    hd_template t = hd_template_for(c, each->class);
    hd_feature filled = *each;
    t.at = each->at;
    filled.fields = hd_template_fill(&t, each->fields);
    if (!filled.fields || !add_with_parts(c, filled)) return false;
  }
  return true;
}

/* So that no sum of a user's own figures overflows. */
static int32_t bounded(const hd_node *number) {
  enum { GREATEST = 100000 };
  int32_t value = hd_data_whole(number);
  return value > GREATEST ? GREATEST : value < -GREATEST ? -GREATEST : value;
}

int32_t hd_features_add_up(const hd_character *c, const char *key) {
  int32_t sum = 0;
  for (const hd_feature *each = c->features; each; each = each->next)
    sum += bounded(hd_data_at(hd_data_at(each->fields, "adds"), key));
  return sum;
}

int32_t hd_features_greatest(const hd_character *c, const char *key) {
  int32_t most = 0;
  for (const hd_feature *each = c->features; each; each = each->next) {
    int32_t value = bounded(hd_data_at(each->fields, key));
    if (value > most) most = value;
  }
  return most;
}
