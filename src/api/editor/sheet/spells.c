/* A sheet's spells: those that it lists, and all that it could. */
#include "api/editor/sheet/sheet.h"

#include "base/words.h"
#include "import/fifth/spell_names.h"
#include "read/catalogue/memorised.h"
#include "read/character/steps.h"

typedef struct {
  hd_sheet *s;
  const hd_node *usual;
  const hd_node *lists[HD_MOST_CLASSES]; /* of those of its classes that have one */
  size_t list_count;
} offer;

static const char *const standings[] = {[HD_SPELL_IS_PLAYED] = "played",
                                        [HD_SPELL_IS_UNMODELLED] = "not modelled",
                                        [HD_SPELL_HAS_NO_BEARING] = "no bearing"};

static const char *file_of(const hd_sheet *s) { return s->is_old ? "old-school-spells" : "spells"; }

/* A class that casts from another's list has that one's name in its place. */
static bool take_list(offer *o, const char *class) {
  hd_data_entry entry = hd_data_entries_under(file_of(o->s), "lists");
  if (!class || !hd_seek_entry(&entry, class)) return true;
  const hd_node *list = hd_data_entry_read(&o->s->r->scratch, &entry, o->s->r->error);
  if (list && list->kind == HD_SCALAR) return take_list(o, list->text);
  o->lists[o->list_count++] = list;
  return list != NULL;
}

static void add_choice(const offer *o, const hd_spell *spell) {
  hd_json *json = o->s->json;
  const hd_caster *caster = o->s->e.casters;
  bool of_its_class =
      !o->list_count && caster && caster->class; /* a user's own class has no list */
  for (size_t i = 0; i < o->list_count; i++)
    of_its_class |= hd_is_listed(o->lists[i], spell->title);
  hd_json_open_named(json, NULL, spell->title);
  hd_json_whole(json, "level", spell->level);
  hd_json_string(json, "standing", standings[spell->standing]);
  hd_json_flag(json, "usual", hd_is_listed(o->usual, spell->title));
  hd_json_flag(json, "of_its_class", of_its_class);
  hd_json_flag(json, "has_a_slot", o->s->e.ready && hd_has_slot_for(&o->s->e, spell));
  hd_json_close(json, "}");
}

static bool add_choices_under(const offer *o, const char *key, hd_spell_standing standing) {
  hd_sheet *s = o->s;
  const char *list = s->is_old && s->e.ready ? hd_old_list_of(&s->e) : NULL;
  for (hd_data_entry each = hd_data_entries_under(file_of(s), key), form;
       hd_data_entry_next(&each);) {
    bool differs = list && hd_old_spell_on_list(each.name, list, &form);
    const hd_node *record =
        hd_data_entry_read(&s->r->scratch, differs ? &form : &each, s->r->error);
    if (!record) return false;
    add_choice(
        o, &(hd_spell){.edition = s->e.edition,
                       .title = each.name,
                       .standing = standing,
                       .level = hd_data_whole(hd_data_at(hd_list_item(record, 0), "spell_level"))});
  }
  return true;
}

static bool add_choices(const offer *o) {
  if (o->s->is_old)
    return add_choices_under(o, "spells", HD_SPELL_IS_PLAYED) &&
           add_choices_under(o, "not modelled", HD_SPELL_IS_UNMODELLED) &&
           add_choices_under(o, "no bearing", HD_SPELL_HAS_NO_BEARING);
  const hd_node *others = hd_unplayed_spells(o->s->r);
  for (size_t at = 0; others && at < others->count; at += 2)
    for (size_t i = 0; i < others->items[at + 1]->count; i++) {
      const char *title = others->items[at + 1]->items[i]->text;
      add_choice(o, &(hd_spell){.edition = HD_OF_5E,
                                .title = title,
                                .level = hd_data_whole(others->items[at]),
                                .standing = hd_spell_is_harmless(title) ? HD_SPELL_HAS_NO_BEARING
                                                                        : HD_SPELL_IS_UNMODELLED});
    }
  return others && add_choices_under(o, "5e", HD_SPELL_IS_PLAYED);
}

/* Under the catalogue's name for it, if it has one. */
static void add_entry(const hd_sheet *s, const hd_node *item) {
  const char *name = (item->count ? hd_data_at(item, "spell") : item)->text;
  hd_data_entry found;
  bool known = s->is_old ? hd_old_spell_named(name, &found) != HD_SPELL_IS_UNKNOWN
                         : hd_spell_named(name, &found);
  hd_json_open_named(s->json, NULL, known ? found.name : name);
  hd_json_tree(s->json, "source", item);
  hd_json_close(s->json, "}");
}

bool hd_sheet_spells(hd_sheet *s) {
  static const hd_node none = {HD_LIST, .text = ""};
  offer o = {s, s->e.ready ? hd_usual_spells(&s->e) : NULL};
  if (!o.usual) o.usual = &none;
  if (s->is_old && s->e.ready && !take_list(&o, hd_old_list_of(&s->e))) return false;
  for (const hd_caster *each = s->e.casters; each; each = each->next)
    if (!take_list(&o, each->class)) return false;
  const hd_node *list = hd_data_at(s->user, "spells");
  bool usual = hd_is_key(list->text, "class") || (list->kind == HD_EMPTY && !s->e.from_a_sheet);
  if (usual) list = o.usual;
  hd_json_open(s->json, "spells", "{");
  hd_json_open(s->json, "entries", "[");
  for (size_t i = 0; i < hd_list_count(list); i++)
    if (!usual || !hd_goes_without(&s->e, hd_name_in(hd_list_item(list, i))))
      add_entry(s, hd_list_item(list, i));
  hd_json_close(s->json, "]");
  hd_json_open(s->json, "choices", "[");
  bool ok = add_choices(&o);
  hd_json_close(s->json, "]");
  hd_json_close(s->json, "}");
  return ok;
}
