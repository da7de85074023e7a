/* A sheet's classes and subclasses, and its species, feats, styles and options. */
#include "api/editor/sheet/sheet.h"

#include "base/words.h"
#include "read/character/steps.h"
#include "read/creature/people.h"

static const hd_node no_keys = {HD_MAPPING, .text = ""};

void hd_sheet_names(hd_json *json, const char *key, const hd_node *table) {
  hd_json_open(json, key, "[");
  for (size_t at = 0; at < table->count; at += 2)
    if (!hd_is_key(table->items[at]->text, "parts"))
      hd_json_string(json, NULL, table->items[at]->text);
  hd_json_close(json, "]");
}

static const hd_node *homebrew(const hd_sheet *s, const char *kind) {
  const hd_character *c = s->e.character;
  const hd_node *table = c && c->homebrew ? hd_data_at(c->homebrew, kind) : &no_keys;
  return table->kind == HD_MAPPING ? table : &no_keys;
}

/* The name in the table of what is written; NULL if it has none. */
static const char *name_among(const hd_node *table, const hd_node *written) {
  int place = hd_feature_place(table, written->text);
  return place < 0 || !table->count ? NULL : table->items[place]->text;
}

static void add_subclasses(const hd_sheet *s, const hd_class_taken *class) {
  const hd_node *all = class && class->subclasses ? class->subclasses : &no_keys;
  const hd_node *given = hd_data_at(s->user, "subclass");
  const char *chosen = NULL;
  for (size_t i = 0; !chosen && i < hd_list_count(given); i++)
    chosen = name_among(all, hd_list_item(given, i));
  hd_json_string(s->json, "subclass", chosen);
  bool usual = class && !chosen && class->subclass->kind != HD_EMPTY;
  hd_json_string(s->json, "usual_subclass", usual ? class->subclass_name : NULL);
  hd_sheet_names(s->json, "subclasses", all);
}

/* Those that are written, and are of none of its classes. */
static void add_other_subclasses(const hd_sheet *s) {
  const hd_character *c = s->e.character;
  const hd_node *given = hd_data_at(s->user, "subclass");
  hd_json_open(s->json, "other_subclasses", "[");
  for (size_t i = 0; i < hd_list_count(given); i++) {
    bool known = false;
    for (size_t k = 0; c && k < c->class_count; k++)
      known |=
          c->classes[k].subclasses && name_among(c->classes[k].subclasses, hd_list_item(given, i));
    if (!known) hd_json_string(s->json, NULL, hd_list_item(given, i)->text);
  }
  hd_json_close(s->json, "]");
}

/* With the highest level of each. */
static void add_class_names(hd_sheet *s, const hd_node *old) {
  hd_json_open(s->json, "class_names", "{");
  for (size_t at = 0; s->is_old && at < old->count; at += 2)
    hd_json_whole(s->json, old->items[at]->text, hd_highest_level_of(&s->e, old->items[at]->text));
  const hd_node *own = homebrew(s, "classes");
  for (const hd_data_file *file = hd_data_files; !s->is_old && file->name; file++) {
    const char *name = file->name;
    if (hd_take_word(&name, "classes/") && !hd_gives(own, name))
      hd_json_whole(s->json, name, hd_highest_level_of(&s->e, name));
  }
  for (size_t at = 0; at < own->count; at += 2)
    hd_json_whole(s->json, own->items[at]->text, hd_highest_level_of(&s->e, own->items[at]->text));
  hd_json_close(s->json, "}");
}

bool hd_sheet_classes(hd_sheet *s) {
  const hd_character *c = s->e.character;
  const hd_node *old = hd_feature_table(s->r, "characters");
  if (!old) return false;
  old = hd_data_at(old, hd_catalogue_part(HD_OF_OLD));
  hd_json_open(s->json, "classes", "[");
  for (size_t i = 0; i < s->title.count; i++) {
    const hd_class_taken *class = c && i < c->class_count ? &c->classes[i] : NULL;
    const char *name = class && class->name ? class->name : s->title.classes[i].name;
    int place = s->is_old ? hd_people_find(old, name) : -1;
    hd_json_open_named(s->json, NULL, place < 0 ? name : old->items[place]->text);
    hd_json_whole(s->json, "level", s->title.classes[i].level);
    add_subclasses(s, class);
    hd_json_close(s->json, "}");
  }
  hd_json_close(s->json, "]");
  add_other_subclasses(s);
  add_class_names(s, old);
  return true;
}

static const hd_node *table_of(hd_sheet *s, const char *file) {
  return s->is_old ? &no_keys
                   : hd_tables_joined(s->r, homebrew(s, file), hd_feature_table(s->r, file));
}

static void add_entry(hd_json *json, const hd_node *source, const char *name) {
  hd_json_open_named(json, NULL, name);
  hd_json_tree(json, "source", source);
  hd_json_close(json, "}");
}

/* Those that are written, or else those of the table that its classes have chosen. */
static bool add_list(hd_sheet *s, const char *key, const char *file) {
  const hd_node *table = table_of(s, file), *given = hd_data_at(s->user, key);
  if (!table) return false;
  hd_json_open(s->json, key, "{");
  hd_sheet_names(s->json, "choices", table);
  hd_json_open(s->json, "entries", "[");
  for (size_t i = 0; i < hd_list_count(given); i++)
    add_entry(s->json, hd_list_item(given, i), name_among(table, hd_list_item(given, i)));
  const hd_character *c = given->kind == HD_EMPTY ? s->e.character : NULL;
  for (const hd_feature *each = c ? c->chosen : NULL; each; each = each->next) {
    const hd_node name = {HD_SCALAR, .text = each->name};
    /* A style that is listed under feats is no usual one. */
    if (!each->class && name_among(table, &name) &&
        !hd_is_listed(hd_data_at(s->user, "feats"), each->name))
      add_entry(s->json, &name, each->name);
  }
  hd_json_close(s->json, "]");
  hd_json_close(s->json, "}");
  return true;
}

/* Invocations, metamagic, manoeuvres and the like, that its level allows. */
static void add_options(const hd_sheet *s) {
  hd_character chooser = s->e.character ? *s->e.character : (hd_character){0};
  chooser.user = s->user;
  hd_json_open(s->json, "options", "[");
  for (const hd_feature *each = chooser.chosen ? chooser.features : NULL; each; each = each->next) {
    const hd_node *parts = hd_data_at(each->fields, "parts");
    for (size_t i = 0; i < hd_list_count(parts); i++) {
      const hd_node *part = hd_list_item(parts, i), *option = hd_data_at(part, "option");
      const char *name = hd_data_at(part, "name")->text;
      if (option->kind == HD_EMPTY || !*name) continue;
      hd_json_open_named(s->json, NULL, name);
      hd_json_flag(s->json, "usual", hd_is_key(option->text, "usual") && !chooser.from_a_sheet);
      hd_json_flag(s->json, "chosen",
                   hd_sheet_chooses(&chooser, part) &&
                       !hd_is_listed(hd_data_at(s->user, "without"), name));
      hd_json_close(s->json, "}");
    }
  }
  hd_json_close(s->json, "]");
}

bool hd_sheet_choices(hd_sheet *s) {
  const hd_node *species = table_of(s, "species");
  if (!species) return false;
  hd_json_string(
      s->json, "species",
      name_among(species, hd_data_at(s->user, hd_gives(s->user, "race") ? "race" : "species")));
  hd_sheet_names(s->json, "species_names", species);
  add_options(s);
  return add_list(s, "feats", "feats") && add_list(s, "style", "styles");
}
