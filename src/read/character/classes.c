/* A character's classes and subclasses: the ready-made ones, and the user's own. */
#include "read/character/steps.h"

#include "read/catalogue/monsters.h"

#include <string.h>

enum { SUBCLASS_LEVEL_OF_2024 = 3 };

static const hd_node nothing = {HD_EMPTY, .text = ""}, no_keys = {HD_MAPPING, .text = ""};

static bool check_table(hd_reader *r, const hd_node *table, const char *what) {
  const hd_node *wrong = table->kind == HD_MAPPING || table->kind == HD_EMPTY ? NULL : table;
  for (size_t at = 1; !wrong && at < table->count; at += 2)
    if (table->items[at]->kind != HD_MAPPING) wrong = table->items[at - 1];
  return !wrong || HD_FAIL(r->error, wrong->at,
                           "%.60s takes names, each with a colon and its fields below it", what);
}

bool hd_homebrew_read(hd_character *c) {
  static const char *const kinds[] = {"classes", "species", "feats", "styles"};
  hd_reader *r = c->r;
  const hd_node *all = hd_data_at(c->user, "homebrew");
  if (all->kind == HD_SCALAR) {
    const char *path = hd_included_path(r, all);
    hd_entry *kept = path ? hd_map_entry(&r->homebrew, path, strlen(path), r->error) : NULL;
    const hd_source *source = kept && !kept->constant ? hd_included_source(r, all) : NULL;
    if (source) kept->constant = hd_document_read(&r->scratch, source, r->error);
    if (!kept || !kept->constant) return false;
    all = kept->constant;
  }
  c->homebrew = all;
  c->e->t.keeps_places = all->kind != HD_EMPTY;
  const hd_node *wrong = all->kind == HD_MAPPING || all->kind == HD_EMPTY ? NULL : all;
  for (size_t at = 0; !wrong && at < all->count; at += 2) {
    wrong = all->items[at];
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
      if (hd_is_key(all->items[at]->text, kinds[i])) wrong = NULL;
    if (!wrong && !check_table(r, all->items[at + 1], all->items[at]->text)) return false;
  }
  return !wrong || HD_FAIL(r->error, wrong->at,
                           "homebrew has classes, species, feats and styles; a subclass goes "
                           "under its class, as in classes: {fighter: {subclasses: ...}}");
}

/* The names of all classes, as a table with empty records. */
static const hd_node *all_classes(hd_character *c) {
  hd_node_list pairs = {c->r};
  for (const hd_data_file *file = hd_data_files; file->name; file++) {
    const char *name = file->name;
    if (!hd_take_word(&name, "classes/")) continue;
    hd_node_list_add(&pairs, hd_template_word(&c->e->t, name));
    hd_node_list_add(&pairs, &no_keys);
  }
  return hd_tables_joined(c->r, hd_node_list_close(&pairs, HD_MAPPING, c->e->t.at),
                          hd_data_at(c->homebrew, "classes"));
}

/* Beside the forms of a class, `parts` holds only their anchors. */
static const hd_node *class_form(const hd_character *c, const hd_node *record) {
  if (record && (hd_gives(record, "2014") || hd_gives(record, "2024")))
    record = hd_omitting(c->r, record, (const char *[]){"parts", NULL});
  return hd_feature_form(c, record);
}

static const hd_node *ready_made_class(hd_character *c, const char *name) {
  for (const hd_data_file *file = hd_data_files; file->name; file++) {
    const char *own = file->name;
    if (!hd_take_word(&own, "classes/") || !hd_is_key(name, own)) continue;
    return class_form(c, hd_feature_table(c->r, file->name));
  }
  return &no_keys;
}

/* The user's record for a ready-made class adds to its subclasses, and replaces its other keys. */
static bool find_class(hd_character *c, const hd_node *name, hd_class_taken *class) {
  const hd_node *all = all_classes(c);
  if (!all) return false;
  int place = hd_feature_place(all, name->text);
  class->name = place < 0 ? name->text : all->items[place]->text;
  class->record = class->subclasses = &no_keys;
  if (place < 0) return hd_feature_unknown(c, all, "a fifth-edition class", name);
  const hd_node *ready = ready_made_class(c, class->name);
  const hd_node *own = hd_data_at(hd_data_at(c->homebrew, "classes"), class->name);
  own = own->kind == HD_EMPTY ? &no_keys : class_form(c, own);
  if (!ready || !own || !check_table(c->r, hd_data_at(own, "subclasses"), "subclasses"))
    return false;
  class->subclasses =
      hd_tables_joined(c->r, hd_data_at(own, "subclasses"), hd_data_at(ready, "subclasses"));
  class->record =
      hd_omitting(c->r, hd_overlay(c->r, own, ready), (const char *[]){"subclasses", NULL});
  if (!class->subclasses || !class->record) return false;
  int32_t die = hd_data_whole(hd_data_at(class->record, "hit_die"));
  return (die > 1 && die <= 100) ||
         HD_FAIL(c->r->error, own->at, "a class needs a hit_die, as in hit_die: 8");
}

static int32_t subclass_level(const hd_character *c, const hd_class_taken *class) {
  if (hd_gives(class->record, "subclass_level"))
    return hd_data_whole(hd_data_at(class->record, "subclass_level"));
  return c->revised ? SUBCLASS_LEVEL_OF_2024 : 1;
}

static bool take_subclass(hd_character *c, hd_class_taken *class, int place) {
  class->subclass_name = class->subclasses->items[place]->text;
  if (class->level < subclass_level(c, class)) return true;
  class->subclass = hd_feature_form(c, class->subclasses->items[place + 1]);
  return class->subclass != NULL;
}

static bool take_named_subclass(hd_character *c, const hd_node *name) {
  const hd_node *all = &no_keys;
  for (hd_class_taken *class = c->classes; class < c->classes + c->class_count; class ++) {
    int place = hd_feature_place(class->subclasses, name->text);
    if (place >= 0 && class->subclass_name && !c->from_a_sheet)
      return HD_FAIL(c->r->error, name->at, "a %.60s has only one subclass", class->name);
    if (place >= 0)
      return take_subclass(c, class, place) &&
             (class->subclass->kind != HD_EMPTY ||
              hd_note_add(c->r, HD_WARNING, name->at, "These subclasses start at a later level",
                          "%s at %d", class->subclass_name, subclass_level(c, class)));
    all = hd_tables_joined(c->r, all, class->subclasses);
    if (!all) return false;
  }
  return hd_feature_unknown(c, all, "a subclass that this character can have", name);
}

static bool choose_subclasses(hd_character *c) {
  const hd_node *given = hd_data_at(c->user, "subclass");
  bool usual = !c->from_a_sheet;
  if (!hd_check_length(c->e, given)) return false;
  for (size_t i = 0; i < hd_list_count(given); i++) {
    const hd_node *name = hd_list_item(given, i);
    if (hd_is_key(name->text, "none"))
      usual = false;
    else if (!take_named_subclass(c, name))
      return false;
  }
  for (hd_class_taken *class = c->classes; usual && class < c->classes + c->class_count; class ++) {
    if (class->subclass_name) continue;
    const hd_node *name = hd_class_value(c, class, "subclass");
    if (!name) return false;
    if (name->kind == HD_EMPTY) continue;
    int place = hd_feature_place(class->subclasses, name->text);
    if (place < 0) return hd_feature_unknown(c, class->subclasses, "a subclass of it", name);
    if (!take_subclass(c, class, place)) return false;
  }
  return true;
}

static bool add_features_of(hd_character *c, hd_class_taken *class) {
  hd_feature **link = &c->features;
  while (*link) link = &(*link)->next;
  *link = HD_NEW(&c->r->scratch, hd_feature, 1, c->r->error);
  if (!*link) return false;
  hd_feature *first = *link;
  *first = (hd_feature){NULL, class->name, class->record, class, true, c->e->t.at};
  if (class->subclass->kind == HD_EMPTY) return true;
  if (!hd_feature_add(c, class->subclass_name, class->subclass, c->e->t.at)) return false;
  if (first->next)
    first->next->class = class;
  else
    class->subclass = &nothing;
  return true;
}

bool hd_classes_choose(hd_character *c, const hd_title *title) {
  for (size_t i = 0; i < title->count; i++) {
    hd_class_taken *class = &c->classes[c->class_count++];
    *class = (hd_class_taken){.subclass = &nothing, .level = title->classes[i].level};
    const hd_node *name = hd_template_word(&c->e->t, title->classes[i].name);
    if (!name || !find_class(c, name, class)) return false;
    for (const hd_class_taken *earlier = c->classes; earlier < class; earlier++)
      if (hd_is_key(earlier->name, class->name))
        return HD_FAIL(c->r->error, name->at, "%.60s is there twice; add up its levels",
                       class->name);
  }
  if (!choose_subclasses(c)) return false;
  for (size_t i = 0; i < c->class_count; i++)
    if (!add_features_of(c, &c->classes[i])) return false;
  return true;
}

const hd_node *hd_class_value(const hd_character *c, const hd_class_taken *class, const char *key) {
  hd_template t = hd_template_for(c, class);
  const hd_node *value = hd_template_fill(&t, hd_data_at(class->subclass, key));
  return value && value->kind == HD_EMPTY ? hd_template_fill(&t, hd_data_at(class->record, key))
                                          : value;
}

const hd_node *hd_character_usual(hd_character *c, const char *key) {
  hd_class_taken first = c->classes[0];
  first.level = c->e->t.values[HD_VAR_TOTAL];
  return c->from_a_sheet ? &nothing : hd_class_value(c, &first, key);
}
