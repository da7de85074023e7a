/* Which weapons a character of 2024 has mastered: those that it names, or else those that it
 * carries, in order, as far as its class allows. */
#include "read/character/gear_parts.h"

static const hd_node *mastery_name(const hd_weapon *w) {
  return hd_data_at(hd_gives(w->written, "mastery") ? w->written : w->kind, "mastery");
}

static bool can_master(const hd_weapon *w) {
  return w->trained && !w->bars_mastery && *mastery_name(w)->text && !hd_says_no(mastery_name(w));
}

/* Mastery is of a kind, and so of every weapon of that kind. */
static bool master(hd_character *c, const hd_node *table, const hd_weapon *example) {
  for (hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++) {
    const hd_node *name = mastery_name(w);
    if (!hd_is_key(w->kind_name, example->kind_name) || !can_master(w)) continue;
    int place = hd_feature_place(table, name->text);
    if (place < 0 && !hd_feature_unknown(c, table, "a mastery", name)) return false;
    if (place >= 0) w->mastery = table->items[place + 1];
  }
  return true;
}

static bool fail_lacking(hd_character *c, const hd_node *name, const char *why) {
  for (const hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++)
    if (can_master(w))
      return HD_FAIL(c->r->error, name->at,
                     "%s '%.60s'; the nearest that it can have is '%s' (%.20s)", why, name->text,
                     *w->kind_name ? w->kind_name : w->words, mastery_name(w)->text);
  return HD_FAIL(c->r->error, name->at,
                 "%s '%.60s'; give it under weapons one that its class can master", why,
                 name->text);
}

/* An item of `masteries` is a kind of weapon, or the mastery of one that it carries. */
static bool master_named(hd_character *c, const hd_node *table, const hd_node *name) {
  const hd_node *kinds = hd_feature_table(c->r, "weapons");
  if (!kinds) return false;
  hd_gear_label label = hd_gear_label_of(name->text);
  int kind = hd_gear_find(kinds, &label);
  for (const hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++) {
    if (kind >= 0 ? !hd_is_key(w->kind_name, kinds->items[kind]->text)
                  : !*name->text || !hd_is_key(name->text, mastery_name(w)->text))
      continue;
    if (can_master(w)) return master(c, table, w);
    return c->from_a_sheet || fail_lacking(c, name, "its class cannot master");
  }
  if (kind < 0 && hd_feature_place(table, name->text) < 0)
    return hd_gear_unknown(c, name, (const char *[]){"weapons", "masteries", NULL},
                           "a weapon or a mastery", "name a weapon that it carries");
  if (c->from_a_sheet) return true;
  if (kind < 0) return fail_lacking(c, name, "none of its weapons has the mastery");
  return hd_note_add(c->r, HD_WARNING, name->at,
                     "These are mastered but not carried (list them under weapons)", "%s",
                     name->text);
}

static bool check_allowed(hd_character *c, const hd_node *asked, size_t count, size_t allowed) {
  const hd_class_taken *class = c->classes;
  if (count <= allowed || c->from_a_sheet) return true;
  if (!c->revised)
    return HD_FAIL(c->r->error, asked->at,
                   "weapon mastery is a rule of 2024; did you mean 'character: 2024 %s %d'?",
                   class->name, class->level);
  if (!allowed)
    return HD_FAIL(
        c->r->error, asked->at,
        "a %s has no weapon mastery; the nearest is the feat 'weapon master', which gives one",
        class->name);
  return HD_FAIL(c->r->error, asked->at, "this %s can master %zu kinds of weapon, not %zu",
                 class->name, allowed, count);
}

bool hd_masteries_choose(hd_character *c) {
  hd_gear *gear = c->gear;
  const hd_node *given = hd_data_at(c->user, "masteries");
  int32_t sum = hd_features_greatest(c, "masteries") + hd_features_add_up(c, "masteries");
  size_t allowed = sum > 0 ? (size_t)sum : 0;
  if (!check_allowed(c, given, hd_items_in(given), allowed)) return false;
  for (const hd_weapon *w = gear->weapons; w < gear->weapons + gear->weapon_count; w++) {
    const hd_node *asked = hd_data_at(w->written, "mastery");
    if (!check_allowed(c, asked, *asked->text && !hd_says_no(asked), allowed)) return false;
  }
  if ((!allowed && !hd_items_in(given)) || c->has_own_attacks) return true;
  const hd_node *table = hd_feature_table(c->r, "masteries");
  if (!table) return false;
  for (size_t i = 0; i < hd_items_in(given); i++)
    if (!master_named(c, table, hd_list_item(given, i))) return false;
  for (const hd_weapon *w = gear->weapons;
       given->kind == HD_EMPTY && allowed && w < gear->weapons + gear->weapon_count; w++) {
    if (w->mastery || !can_master(w)) continue;
    if (!master(c, table, w)) return false;
    allowed--;
  }
  return true;
}
