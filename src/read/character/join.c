/* Joining the creature's fields that a character's features hold. */
#include "read/character/steps.h"

static bool is_among(const char *key, const char *const *keys) {
  for (; *keys; keys++)
    if (hd_is_key(key, *keys)) return true;
  return false;
}

/* These tell how to build the character, and are read elsewhere. */
static bool is_for_building(const char *key) {
  static const char *const keys[] = {
      "name",       "notes",     "also",     "covers",         "harmless",  "if",
      "parts",      "adds",      "at_least", "trained",        "attacks",   "weapon",
      "wields",     "wears",     "option",   "masteries",      "weapons",   "items",
      "style",      "feats",     "hit_die",  "caster",         "spell_mod", "spells",
      "unarmoured", "no_shield", "subclass", "subclass_level", NULL};
  for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++)
    if (hd_is_key(key, hd_score_key(ability))) return true;
  return is_among(key, keys);
}

/* A later item of the same name is laid over the earlier, in its place. */
static const hd_node *lists_joined(hd_reader *r, const hd_node *had, const hd_node *more) {
  hd_node_list all = {r};
  size_t earlier = hd_list_count(had);
  for (size_t i = 0; i < earlier; i++) hd_node_list_add(&all, hd_list_item(had, i));
  for (size_t i = 0; !all.failed && i < hd_list_count(more); i++) {
    const hd_node *item = hd_list_item(more, i);
    const char *name = hd_name_in(item);
    size_t at = *name ? 0 : earlier;
    while (at < earlier && !hd_is_key(name, hd_name_in(all.items[at]))) at++;
    if (at == earlier) {
      hd_node_list_add(&all, item);
      continue;
    }
    bool both = item->kind == HD_MAPPING && all.items[at]->kind == HD_MAPPING;
    all.items[at] = both ? hd_overlay(r, item, all.items[at]) : item;
    all.failed = !all.items[at];
  }
  return hd_node_list_close(&all, HD_LIST, more->at);
}

static const hd_node *greater(const hd_node *had, const hd_node *more) {
  return had->kind == HD_SCALAR && hd_data_whole(had) > hd_data_whole(more) ? had : more;
}

/* Of two pools the greater counts, and two changes to a spell both do. */
static const hd_node *mappings_joined(hd_reader *r, const hd_node *had, const hd_node *more) {
  for (size_t at = 0; had && at < more->count; at += 2) {
    const char *key = more->items[at]->text;
    const hd_node *before = hd_data_at(had, key), *value = more->items[at + 1];
    bool both = before->kind == HD_MAPPING && value->kind == HD_MAPPING;
    had = hd_setting_key(r, had, key, both ? hd_overlay(r, value, before) : greater(before, value));
  }
  return had;
}

static const hd_node *joined(hd_reader *r, const char *key, const hd_node *had,
                             const hd_node *more) {
  static const char *const lists[] = {"traits",  "actions",    "rules",          "resist",
                                      "immune",  "vulnerable", "tags",           "affected",
                                      "used_up", "short_rest", "short_rest_one", NULL};
  static const char *const distances[] = {"speed",      "fly",        "climb",     "burrow",
                                          "darkvision", "blindsight", "truesight", NULL};
  if (is_among(key, lists)) return lists_joined(r, had, more);
  if (is_among(key, distances)) return greater(had, more);
  return had->kind == HD_MAPPING && more->kind == HD_MAPPING ? mappings_joined(r, had, more) : more;
}

static const hd_node *with_field(hd_character *c, const hd_node *fields, const char *key,
                                 const hd_node *value) {
  /* A class names what a rest brings back even at levels that lack it, so this is not checked. */
  if (hd_take_word(&(const char *){key}, "short_rest"))
    value = hd_node_placed(&c->r->scratch, value, c->e->t.at, c->r->error);
  if (!value) return NULL;
  if (!hd_is_key(key, "unmodelled"))
    return hd_setting_key(c->r, fields, key, joined(c->r, key, hd_data_at(fields, key), value));
  for (size_t i = 0; i < hd_list_count(value); i++)
    if (!hd_character_lacks(c, hd_list_item(value, i)->text, value->at)) return NULL;
  return fields;
}

const hd_node *hd_with_joined(hd_character *c, const hd_node *fields, const hd_node *more) {
  if (!more) return NULL;
  for (size_t at = 0; fields && at < more->count; at += 2)
    fields = with_field(c, fields, more->items[at]->text, more->items[at + 1]);
  return fields;
}

const hd_node *hd_with_features(hd_character *c, const hd_node *fields) {
  for (const hd_feature *each = c->features; each; each = each->next)
    for (size_t at = 0; fields && at < each->fields->count; at += 2) {
      const char *key = each->fields->items[at]->text;
      if (!is_for_building(key)) fields = with_field(c, fields, key, each->fields->items[at + 1]);
    }
  return fields;
}
