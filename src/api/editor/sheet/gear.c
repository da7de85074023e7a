/* A sheet's weapons, armour and items. */
#include "api/editor/sheet/sheet.h"

#include "base/words.h"
#include "read/character/gear_parts.h"
#include "read/character/old_gear.h"

enum { HIGHEST_PLUS_OFFERED = 3 };

static const hd_node no_keys = {HD_MAPPING, .text = ""};

static const hd_node *table_of(hd_sheet *s, const char *name) {
  const hd_node *all = hd_feature_table(s->r, s->is_old ? "characters" : name);
  return all && s->is_old ? hd_data_at(all, name) : all;
}

/* A weapon that is named is magical only if it says so, so a usual one is written thus. */
static bool add_usual_weapons(hd_sheet *s) {
  hd_character *c = s->e.character;
  bool armed = c && c->gear && c->gear->weapon_count;
  const hd_node *usual = armed ? hd_character_usual(c, "weapons")
                               : hd_data_at(s->e.old_class ? s->e.old_class : &no_keys, "weapons");
  bool magical =
      armed ? hd_weapon_is_magical(c, c->gear->weapons) : hd_old_weapons_are_magical(&s->e);
  for (size_t i = 0; usual && i < hd_items_in(usual); i++) {
    const hd_node *item = hd_list_item(usual, i);
    if (magical && item->kind == HD_SCALAR) item = hd_setting_key(s->r, &no_keys, "weapon", item);
    if (magical) item = hd_setting_key(s->r, item, "magical", hd_template_word(&s->e.t, "yes"));
    if (!item) return false;
    hd_json_open(s->json, NULL, "{");
    hd_json_tree(s->json, "source", item);
    hd_json_close(s->json, "}");
  }
  return usual != NULL;
}

static bool add_weapons(hd_sheet *s) {
  const hd_node *given = hd_data_at(s->user, "weapons");
  const hd_node *kinds = table_of(s, "weapons"), *magic = table_of(s, "magic-weapons");
  if (!kinds || !magic) return false;
  hd_json_open(s->json, "weapons", "{");
  hd_sheet_names(s->json, "choices", kinds);
  hd_sheet_names(s->json, "magic", magic);
  hd_json_open(s->json, "entries", "[");
  for (size_t i = 0; i < hd_items_in(given); i++) {
    hd_json_open(s->json, NULL, "{");
    hd_json_tree(s->json, "source", hd_list_item(given, i));
    hd_json_close(s->json, "}");
  }
  bool ok = given->kind != HD_EMPTY || add_usual_weapons(s);
  hd_json_close(s->json, "]");
  hd_json_close(s->json, "}");
  return ok;
}

static const char *slot_of(const hd_node *armour) {
  return hd_is_key(hd_data_at(armour, "kind")->text, "shield") ? "shield" : "armour";
}

static void add_item(hd_json *json, const hd_node *item, const hd_node *armour) {
  hd_gear_label label = hd_gear_label_of((item->count ? hd_data_at(item, "item") : item)->text);
  int place = hd_gear_find(armour, &label);
  hd_json_open_named(json, NULL, place < 0 ? NULL : armour->items[place]->text);
  hd_json_tree(json, "source", item);
  hd_json_string(json, "worn_as", place < 0 ? NULL : slot_of(armour->items[place + 1]));
  hd_json_whole(json, "count",
                hd_gives(item, "count") ? hd_data_whole(hd_data_at(item, "count")) : label.count);
  hd_json_close(json, "}");
}

/* One with a plus or a type is offered with each. */
static void add_item_choices(hd_json *json, const hd_node *items) {
  hd_text text = {0};
  hd_json_open(json, "choices", "[");
  for (size_t at = 0; at < items->count; at += 2) {
    const char *name = items->items[at]->text;
    bool typed = hd_gives(items->items[at + 1], "typed"),
         plus = hd_gives(items->items[at + 1], "plus");
    if (!typed && !plus) hd_json_string(json, NULL, name);
    for (int i = 0; typed ? hd_item_types[i] != NULL : plus && i < HIGHEST_PLUS_OFFERED; i++) {
      if (typed)
        hd_text_printf(&text, "%s (%s)", name, hd_item_types[i]);
      else
        hd_text_printf(&text, "%s +%d", name, i + 1);
      hd_json_take_text(json, NULL, &text);
    }
  }
  hd_json_close(json, "]");
}

/* What its class has it wear there, unless the user has named something. */
static const char *usually_worn(const hd_sheet *s, bool shield) {
  const hd_gear *gear = s->e.character ? s->e.character->gear : NULL;
  const hd_worn *worn = !gear ? NULL : shield ? &gear->shield : &gear->armour;
  if (worn) return worn->record ? worn->name : NULL;
  const hd_node *usual = hd_data_at(s->e.old_class ? s->e.old_class : &no_keys, "items");
  if (shield) return hd_gives(s->e.ready ? s->e.ready : &no_keys, "shield") ? "shield" : NULL;
  return usual->count ? usual->items[0]->text : NULL;
}

/* The first choice is to have none. */
static void add_worn(const hd_sheet *s, const hd_node *armour, const char *slot) {
  hd_json_open(s->json, slot, "{");
  hd_json_string(s->json, "usual", usually_worn(s, hd_is_key(slot, "shield")));
  hd_json_open(s->json, "choices", "[");
  for (size_t at = 0; at < armour->count; at += 2)
    if (hd_is_key(slot, slot_of(armour->items[at + 1])))
      hd_json_string(s->json, NULL, armour->items[at]->text);
  hd_json_close(s->json, "]");
  hd_json_close(s->json, "}");
}

bool hd_sheet_gear(hd_sheet *s) {
  const hd_node *armour = table_of(s, "armour"), *items = table_of(s, "items");
  const hd_node *given = hd_data_at(s->user, "items");
  if (!armour || !items) return false;
  add_worn(s, armour, "armour");
  add_worn(s, armour, "shield");
  hd_json_open(s->json, "items", "{");
  add_item_choices(s->json, items);
  hd_json_open(s->json, "entries", "[");
  for (size_t i = 0; i < hd_items_in(given); i++) add_item(s->json, hd_list_item(given, i), armour);
  hd_json_close(s->json, "]");
  hd_json_close(s->json, "}");
  return add_weapons(s);
}
