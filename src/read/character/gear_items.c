/* A character's armour, shield and other items, and the armour class that they give. Naming armour
 * replaces all that its class wears; naming only a shield keeps the class's armour. */
#include "read/character/gear_parts.h"

#include "document/numbers.h"

enum { MOST_ITEMS = 500, MOST_ALIKE = 100, UNARMOURED = 10 };

const char *const hd_item_types[] = {"acid",      "cold",     "fire",   "force",
                                     "lightning", "necrotic", "poison", "psychic",
                                     "radiant",   "thunder",  NULL};

typedef struct {
  int place; /* in items.yaml */
  hd_gear_label label;
  const char *type;
  hd_place at;
} carried;

typedef struct {
  hd_character *c;
  const hd_node *armour, *items, *weapons, *kit;
  carried *all;
  size_t count;
} packing;

static bool is_of_kind(const hd_worn *worn, const char *kind) {
  return worn->record && hd_is_key(hd_data_at(worn->record, "kind")->text, kind);
}

static bool put_on(const packing *p, int place, const hd_node *name, const hd_gear_label *label,
                   bool is_usual) {
  hd_character *c = p->c;
  hd_worn worn = {p->armour->items[place + 1], name->text, *label, is_usual, name->at};
  hd_worn *slot = is_of_kind(&worn, "shield") ? &c->gear->shield : &c->gear->armour;
  if (slot->record)
    return is_usual || c->from_a_sheet ||
           HD_FAIL(c->r->error, name->at, "it cannot use both %.60s and %.60s; keep one",
                   slot->name, name->text);
  if (!worn.label.plus) worn.label.plus = hd_data_whole(hd_data_at(worn.record, "plus"));
  *slot = worn;
  const hd_node *grants = hd_data_at(worn.record, "grants");
  if (grants->count && !hd_feature_add(c, p->armour->items[place]->text, grants, name->at))
    return false;
  if (!label->adamantine || slot != &c->gear->armour) return true;
  const hd_node *metal = hd_gear_word(c, "adamantine armour");
  return metal && hd_feature_take(c, (hd_feature_kind){"items", "an item"}, metal);
}

/* "Ring of fire resistance" is the ring of resistance, with a type. */
static int find_item(const packing *p, const hd_gear_label *label, const char **type) {
  if (label->adamantine && !label->word_count)
    return hd_feature_place(p->items, "adamantine armour");
  int place = hd_gear_find(p->items, label);
  for (size_t i = 0; place < 0 && hd_item_types[i]; i++) {
    hd_gear_label rest = *label;
    *type = hd_item_types[i];
    place = hd_gear_label_take(&rest, *type) ? hd_gear_find(p->items, &rest) : -1;
    if (place >= 0 && !hd_says_yes(hd_data_at(p->items->items[place + 1], "typed"))) place = -1;
  }
  return place;
}

/* Kit may be any of its words together, as "rope, hempen (50 feet)" is; but not a "ring of the
 * ram". */
static bool is_kit(const packing *p, const hd_node *name, hd_gear_label label) {
  if (label.plus || !label.word_count) return false;
  if (hd_gear_find(p->kit, &label) >= 0) return true;
  const hd_node *words = hd_data_at(hd_data_at(p->kit, "kit"), "words");
  for (size_t i = 0; i < words->count; i++) hd_gear_label_take(&label, words->items[i]->text);
  return !label.word_count && !hd_has_the_words(name->text, "of");
}

static bool pack_other(packing *p, const hd_node *name, const hd_gear_label *label) {
  hd_character *c = p->c;
  carried item = {.label = *label, .at = name->at};
  item.place = find_item(p, label, &item.type);
  for (carried *each = p->all; each < p->all + p->count; each++) {
    if (each->place != item.place || each->type != item.type) continue;
    each->label.count += label->count;
    return true;
  }
  if (item.place >= 0) p->all[p->count++] = item;
  if (item.place >= 0 || is_kit(p, name, *label)) return true;
  if (hd_gear_find(p->weapons, label) >= 0)
    return c->from_a_sheet || HD_FAIL(c->r->error, name->at,
                                      "%.60s is a weapon, so list it under weapons", name->text);
  return hd_gear_unknown(c, name, (const char *[]){"armour", "items", "kit", NULL}, "an item",
                         "write what it does under traits or actions, or list it under unmodelled");
}

static bool pack(packing *p, const hd_node *item, bool is_usual) {
  hd_character *c = p->c;
  const hd_node *name = item->kind == HD_MAPPING ? hd_data_at(item, "item") : item;
  const hd_node *rest =
      item->kind == HD_MAPPING
          ? hd_omitting(c->r, item, (const char *[]){"item", "count", "plus", NULL})
          : name;
  if (!rest) return false;
  if (name->kind != HD_SCALAR || rest->count)
    return HD_FAIL(c->r->error, item->at,
                   "an item is a name, or is written as {item: potion of healing, count: 2}");
  hd_gear_label label = hd_gear_label_of(name->text);
  if (!hd_gear_number(c, item, "count", 0, INT16_MAX, &label.count) ||
      !hd_gear_number(c, item, "plus", -HD_HIGHEST_PLUS, HD_HIGHEST_PLUS, &label.plus))
    return false;
  if (label.plus > HD_HIGHEST_PLUS || label.plus < -HD_HIGHEST_PLUS)
    return HD_FAIL(c->r->error, name->at, "an item's plus is at most %d", HD_HIGHEST_PLUS);
  if (!label.count) return true;
  int place = hd_gear_find(p->armour, &label);
  return place >= 0 ? put_on(p, place, name, &label, is_usual) : pack_other(p, name, &label);
}

static bool add_item(const packing *p, const carried *item) {
  hd_character *c = p->c;
  const hd_node *record = p->items->items[item->place + 1];
  const char *name = p->items->items[item->place]->text;
  bool typed = hd_gives(record, "typed"), lacks = false;
  int32_t usual = hd_data_whole(hd_data_at(record, "plus"));
  int32_t plus = item->label.plus ? item->label.plus : usual;
  int32_t count = item->label.count < MOST_ALIKE ? item->label.count : MOST_ALIKE;
  if (plus && !usual && !c->from_a_sheet)
    return HD_FAIL(c->r->error, item->at, "%s takes no plus", name);
  const hd_node *plus_text = hd_gear_word(c, "%d", plus),
                *count_text = hd_gear_word(c, "%d", count);
  if (!plus_text || !count_text) return false;
  const hd_blank blanks[] = {
      {"plus", plus_text->text}, {"count", count_text->text}, {"type", item->type}, {0}};
  record = hd_blanks_filled(c, hd_omitting(c->r, record, (const char *[]){"plus", "typed", NULL}),
                            blanks, &lacks);
  if (!record) return false;
  if (lacks)
    return c->from_a_sheet
               ? hd_character_lacks(c, name, item->at)
               : HD_FAIL(c->r->error, item->at, "say what it resists, as in '%s (fire)'", name);
  const hd_node *stated = usual       ? hd_gear_word(c, "%s %+d", name, plus)
                          : typed     ? hd_gear_word(c, "%s (%s)", name, item->type)
                          : count > 1 ? hd_gear_word(c, "%s x%d", name, count)
                                      : hd_gear_word(c, "%s", name);
  if (!hd_goes_without(c->e, name)) hd_node_list_add(&c->gear->items, stated);
  return stated && !c->gear->items.failed && hd_feature_add(c, name, record, item->at);
}

/* `shield: yes` or `no`, which any creature may have, gives it one or takes it away. */
static bool heed_shield_field(packing *p) {
  hd_gear *gear = p->c->gear;
  bool wanted = false;
  if (!hd_parse_flag(hd_data_at(p->c->user, "shield")->text, &wanted)) return true;
  if (!wanted) gear->shield.record = NULL;
  if (!wanted || gear->shield.record) return true;
  const hd_node *name = hd_gear_word(p->c, "shield");
  return name && pack(p, name, false);
}

bool hd_items_choose(hd_character *c) {
  hd_gear *gear = c->gear;
  const hd_node *given = hd_data_at(c->user, "items"), *usual = hd_character_usual(c, "items");
  if (hd_items_in(given) > MOST_ITEMS)
    return HD_FAIL_LIMIT(c->r->error, given->at, "too many items: the limit is %d", MOST_ITEMS);
  packing p = {c};
  if (!usual || !(p.armour = hd_feature_table(c->r, "armour")) ||
      !(p.items = hd_feature_table(c->r, "items")) || !(p.kit = hd_feature_table(c->r, "kit")) ||
      !(p.weapons = hd_feature_table(c->r, "weapons")) ||
      !(p.all = HD_NEW(&c->r->scratch, carried, hd_items_in(given) + hd_items_in(usual) + 1,
                       c->r->error)))
    return false;
  for (size_t i = 0; i < hd_items_in(given); i++)
    if (!pack(&p, hd_list_item(given, i), false)) return false;
  bool replaced = gear->armour.record || (given->kind == HD_LIST && !given->count);
  for (size_t i = 0; !replaced && i < hd_items_in(usual); i++)
    if (!pack(&p, hd_list_item(usual, i), true)) return false;
  if (is_of_kind(&gear->armour, "none")) gear->armour.record = NULL;
  if (gear->shield.record && !hd_gives(gear->shield.record, "ac")) gear->shield.record = NULL;
  for (size_t i = 0; i < p.count; i++)
    if (!add_item(&p, &p.all[i])) return false;
  return heed_shield_field(&p);
}

int32_t hd_shield_worth(const hd_gear *gear) {
  const hd_worn *shield = &gear->shield;
  return shield->record ? hd_data_whole(hd_data_at(shield->record, "ac")) + shield->label.plus : 0;
}

/* The greatest that any feature has under `wears`; yes is 1. */
static int32_t wears(const hd_character *c, const char *key) {
  int32_t most = 0;
  for (const hd_feature *each = c->features; each; each = each->next) {
    const hd_node *value = hd_data_at(hd_data_at(each->fields, "wears"), key);
    int32_t number = hd_says_yes(value) ? 1 : hd_data_whole(value);
    if (number > most) most = number;
  }
  return most;
}

static int32_t class_in_armour(const hd_character *c) {
  const hd_worn *armour = &c->gear->armour;
  int32_t dex = c->e->t.values[HD_VAR_DEX], most = wears(c, "most_dex");
  if (most < 2) most = 2;
  if (is_of_kind(armour, "medium") && dex > most) dex = most;
  if (is_of_kind(armour, "heavy")) dex = 0;
  return hd_data_whole(hd_data_at(armour->record, "ac")) + armour->label.plus + dex;
}

static int32_t class_unarmoured(const hd_character *c) {
  int32_t best = UNARMOURED + c->e->t.values[HD_VAR_DEX];
  for (const hd_feature *each = c->features; each; each = each->next) {
    int32_t own = hd_data_whole(hd_data_at(each->fields, "unarmoured"));
    if (c->gear->shield.record && hd_says_yes(hd_data_at(each->fields, "no_shield"))) continue;
    if (own > best) best = own;
  }
  return best;
}

/* A class's own armour is taken to be such as it can bear. */
static void slow_the_weak(hd_character *c) {
  const hd_worn *armour = &c->gear->armour;
  if (!armour->record || armour->is_usual || armour->label.mithral || wears(c, "any_weight") ||
      hd_gives(c->user, "speed") ||
      c->scores[HD_STRENGTH] >= hd_data_whole(hd_data_at(armour->record, "strength")))
    return;
  hd_node_list trait = {c->r};
  hd_gear_pair(c, &trait, "name", hd_gear_word(c, "too weak for its armour"));
  hd_gear_pair(c, &trait, "slowed", hd_gear_word(c, "10"));
  hd_node_list_add(&c->gear->traits, hd_node_list_close(&trait, HD_MAPPING, c->e->t.at));
}

bool hd_add_armour(hd_character *c, hd_node_list *pairs) {
  hd_gear *gear = c->gear;
  hd_worn *armour = &gear->armour;
  int32_t bare = class_unarmoured(c);
  if (armour->record && armour->is_usual && !gear->armour_is_needed && bare > class_in_armour(c))
    armour->record = NULL;
  int32_t ac = (armour->record ? class_in_armour(c) : bare) + hd_shield_worth(gear) + gear->ac +
               hd_features_add_up(c, "ac");
  slow_the_weak(c);
  hd_gear_pair(c, pairs, "ac", hd_gear_word(c, "%d", ac));
  hd_gear_pair(
      c, pairs, "armour",
      hd_gear_word(c, "%s", armour->record ? hd_data_at(armour->record, "kind")->text : "none"));
  if (gear->shield.record) hd_gear_pair(c, pairs, "shield", hd_gear_word(c, "yes"));
  return !pairs->failed;
}
