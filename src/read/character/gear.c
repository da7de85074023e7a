/* Arms and armours a character, and says with what. */
#include "read/character/gear_parts.h"

#include "base/text.h"

bool hd_gear_choose(hd_character *c) {
  hd_reader *r = c->r;
  const hd_node *words = hd_data_at(c->user, "gear");
  if (words->kind != HD_EMPTY)
    return HD_FAIL(r->error, words->at, "a character's gear is listed under weapons and items");
  c->gear = HD_NEW(&r->scratch, hd_gear, 1, r->error);
  if (!c->gear) return false;
  *c->gear = (hd_gear){.items = {r}, .actions = {r}, .rules = {r}, .traits = {r}};
  return hd_weapons_choose(c) && hd_items_choose(c);
}

const char *hd_gear_main_weapon(const hd_character *c) { return c->gear->weapons->name; }

static void add_comma(hd_text *text) { hd_text_add(text, text->length ? ", " : ""); }

static void state_weapon(const hd_character *c, const hd_weapon *w, hd_text *text) {
  bool magical =
      c->gear->weapons_are_usual && hd_weapon_is_magical(c, w) && !hd_gives(c->user, "magical");
  if (c->has_own_attacks) {
    hd_text_add(text, magical && w == c->gear->weapons ? "magical weapons" : "");
    return;
  }
  add_comma(text);
  hd_text_printf(text, "%s%s", magical ? "magical " : "", w->name);
  if (w->label.plus && hd_gear_label_of(w->name).plus != w->label.plus)
    hd_text_printf(text, " %+d", w->label.plus);
  if (w == c->gear->off_hand) hd_text_add(text, " in the off hand");
  if (w->hands == 2 && hd_gives(w->kind, "versatile")) hd_text_add(text, " in two hands");
  if (w->mastery_name) hd_text_printf(text, " with %s", w->mastery_name);
}

/* What a class wears says nothing of an armour class that the user gives. */
static void state_worn(const hd_character *c, const hd_worn *worn, hd_text *text) {
  if (!worn->record || (worn->is_usual && hd_gives(c->user, "ac"))) return;
  add_comma(text);
  hd_text_add(text, worn->name);
  if (worn->label.plus && hd_gear_label_of(worn->name).plus != worn->label.plus)
    hd_text_printf(text, " %+d", worn->label.plus);
}

static const hd_node *stated(hd_character *c) {
  const hd_gear *gear = c->gear;
  hd_text text = {0};
  for (const hd_weapon *w = gear->weapons; w < gear->weapons + gear->weapon_count; w++)
    if (w == gear->weapons || w == gear->off_hand ||
        (!hd_weapon_has(w, "unarmed") && !hd_weapon_is_repeated(gear, w)))
      state_weapon(c, w, &text);
  state_worn(c, &gear->armour, &text);
  state_worn(c, &gear->shield, &text);
  for (size_t i = 0; i < gear->items.count; i++) {
    add_comma(&text);
    hd_text_add(&text, gear->items.items[i]->text);
  }
  return hd_template_word(&c->e->t, hd_text_keep(&text, &c->r->scratch, c->r->error));
}

static void add_list(hd_character *c, hd_node_list *pairs, const char *key, hd_node_list *list) {
  if (list->count || list->failed)
    hd_gear_pair(c, pairs, key, hd_node_list_close(list, HD_LIST, c->e->t.at));
}

const hd_node *hd_gear_fields(hd_character *c, int32_t count) {
  hd_gear *gear = c->gear;
  hd_node_list pairs = {c->r};
  if (!hd_hands_settle(c) || !hd_weapons_train(c) || !hd_add_attacks(c, count, &pairs) ||
      !hd_add_armour(c, &pairs))
    return NULL;
  const hd_node *words = stated(c);
  if (!words || *words->text) hd_gear_pair(c, &pairs, "gear", words);
  add_list(c, &pairs, "actions", &gear->actions);
  add_list(c, &pairs, "rules", &gear->rules);
  add_list(c, &pairs, "traits", &gear->traits);
  return hd_node_list_close(&pairs, HD_MAPPING, c->e->t.at);
}
