#include "read/draft.h"

#include "base/limits.h"
#include "base/text.h"
#include "document/numbers.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/template.h"
#include "read/effects/vocabulary.h"
#include "read/field/field.h"
#include "read/schema/fill.h"

#include <string.h>

static bool read_attack(hd_reader *r, const hd_node *node, hd_record *attack) {
  *attack = (hd_record){&hd_attack_fields, node->at};
  if (node->kind == HD_MAPPING) return hd_fill(r, node, &(hd_filling){attack}, NULL);
  return hd_record_put(r, attack, HD_ATTACK_DAMAGE, 0, node);
}

bool hd_draft_attacks(hd_reader *r, const hd_node *node, hd_draft_creature *creature) {
  if (hd_is_a_number(node))
    return hd_record_put(r, hd_attack_total(creature), HD_ATTACK_COUNT, 0, node);
  hd_record_clear(&creature->total, HD_ATTACK_COUNT);
  if (node->kind == HD_SCALAR && !strpbrk(node->text, "dD"))
    return HD_FAIL(r->error, node->at,
                   "attacks must be a whole number, a rate such as 3/2, or a list such as [1d4, "
                   "1d8], not '%.60s'",
                   node->text);
  creature->attack_count = hd_list_count(node);
  creature->attacks = HD_NEW(&r->scratch, hd_record, creature->attack_count, r->error);
  if (!creature->attacks) return false;
  for (size_t i = 0; i < creature->attack_count; i++)
    if (!read_attack(r, hd_list_item(node, i), &creature->attacks[i])) return false;
  return true;
}

bool hd_draft_creature_read(hd_reader *r, hd_draft_creature *creature) {
  const hd_node *node = hd_filled_out(r, creature->node);
  if (!node) return false;
  creature->plain = node;
  creature->ready_made = node != creature->node;
  creature->own = (hd_record){&hd_creature_fields, creature->node->at};
  creature->attack = creature->total = (hd_record){&hd_attack_fields, creature->node->at};
  creature->attack_count = 0;
  hd_filling own = {&creature->own};
  if (!hd_fill(r, node, &own, &(hd_filling){&creature->attack})) return false;
  const hd_node *attacks = own.nodes[HD_CREATURE_ATTACKS];
  if (attacks && !hd_draft_attacks(r, attacks, creature)) return false;
  const hd_node *number = hd_data_at(creature->node, "attacks");
  return !creature->attack_count || !hd_is_a_number(number) ||
         hd_draft_attacks(r, number, creature);
}

enum { MOST_KEPT_APART = 20 };

/* Hit points that are listed, one for each, make an entry of each. In a long list, equal
 * neighbours share one. */
static bool add_each(hd_reader *r, hd_node_list *entries, const hd_node *node,
                     const hd_node *whole) {
  const hd_node *each = hd_data_at(whole, "hp"), *count = hd_data_at(whole, "count");
  if (count->kind != HD_EMPTY && (size_t)hd_data_whole(count) != each->count)
    return HD_FAIL(
        r->error, count->at,
        "hit points are listed for %zu, so that is the count; for more or fewer, give hp too",
        each->count);
  for (size_t i = 0, alike = 1; i < each->count; i += alike) {
    const hd_node *points = each->items[i];
    alike = 1;
    while (each->count > MOST_KEPT_APART && i + alike < each->count && hd_is_a_number(points) &&
           !strcmp(points->text, each->items[i + alike]->text))
      alike++;
    const hd_node *counted = hd_with_count(r, node, (int32_t)alike, each->at);
    hd_node *entry = counted ? (hd_node *)hd_setting_key(r, counted, "hp", points) : NULL;
    if (entry) entry->made = each->count > 1;
    hd_node_list_add(entries, entry);
  }
  return !entries->failed;
}

static bool read_creatures(hd_reader *r, const hd_node *written, hd_draft_side *side) {
  const hd_node *list = hd_creature_list(r, written);
  hd_node_list entries = {r};
  for (size_t i = 0; list && i < list->count; i++) {
    const hd_node *node = list->items[i];
    const hd_node *whole = hd_gives(node, "stats") ? hd_with_monster(r, node) : node;
    const hd_node *points = whole ? hd_data_at(whole, "hp") : NULL;
    bool listed = points && points->kind == HD_LIST && points->count;
    if (!whole || (listed && !add_each(r, &entries, node, whole))) return false;
    if (!listed) hd_node_list_add(&entries, node);
  }
  side->creatures = list && !entries.failed
                        ? HD_NEW(&r->scratch, hd_draft_creature, entries.count, r->error)
                        : NULL;
  for (size_t i = 0; side->creatures && i < entries.count; i++) {
    hd_draft_creature *creature = &side->creatures[side->creature_count++];
    creature->node = entries.items[i];
    creature->one_of_several = creature->node->made;
    if (!hd_draft_creature_read(r, creature)) return false;
  }
  return side->creatures != NULL;
}

/* A record with a creature's hit points in it, and no list, is a side of that one entry. */
static bool is_one_creature(const hd_node *node) {
  bool has_points = false;
  for (size_t at = 0; node->kind == HD_MAPPING && at < node->count; at += 2) {
    const char *key = node->items[at]->text;
    if (hd_field_find(&hd_side_fields, key) == HD_SIDE_CREATURES) return false;
    has_points |=
        hd_field_is(&hd_creature_fields, hd_field_find(&hd_creature_fields, key), HD_GIVES_HP);
  }
  return has_points;
}

bool hd_draft_side_read(hd_reader *r, const hd_node *key, const hd_node *node,
                        hd_draft_side *side) {
  side->own = (hd_record){&hd_side_fields, key ? key->at : node->at};
  hd_filling own = {&side->own};
  node = hd_with_included(r, node);
  if (!node) return false;
  if (node->kind != HD_MAPPING || is_one_creature(node))
    own.nodes[HD_SIDE_CREATURES] = node;
  else if (!hd_fill(r, node, &own, NULL))
    return false;
  if (key && own.nodes[HD_SIDE_NAME])
    return HD_FAIL(r->error, own.keys[HD_SIDE_NAME]->at,
                   "this side is named '%.60s' already; a creature goes in its list, after a dash, "
                   "and needs hp or hd",
                   key->text);
  if (key && !hd_record_put(r, &side->own, HD_SIDE_NAME, 0, key)) return false;
  if (!hd_record_get(&side->own, HD_SIDE_NAME))
    return HD_FAIL(r->error, side->own.at,
                   "a side needs a name: under sides, write Party: with no dash before it, and its "
                   "creatures below");
  if (own.nodes[HD_SIDE_CREATURES] && !read_creatures(r, own.nodes[HD_SIDE_CREATURES], side))
    return false;
  return side->creature_count ||
         HD_FAIL(r->error, side->own.at,
                 "this side has no creatures; list them below it, as in - {name: Orc, hp: 7}");
}

static bool read_sides(hd_reader *r, const hd_node *node, hd_draft *draft) {
  if (node->kind == HD_SCALAR)
    return HD_FAIL(r->error, node->at, "sides takes a name for each side, with its creatures");
  bool keyed = node->kind == HD_MAPPING;
  draft->side_count = node->count >> keyed;
  draft->sides = HD_NEW(&r->scratch, hd_draft_side, draft->side_count, r->error);
  if (!draft->sides) return false;
  for (size_t i = 0; i < draft->side_count; i++) {
    const hd_node *item = node->items[keyed ? 2 * i + 1 : i];
    const hd_node *key = keyed ? node->items[2 * i] : NULL;
    /* "- Party: [...]" is a named side with a needless dash. */
    if (!keyed && item->kind == HD_MAPPING && item->count == 2 &&
        hd_field_find(&hd_side_fields, item->items[0]->text) < 0) {
      key = item->items[0];
      item = item->items[1];
    }
    if (!hd_draft_side_read(r, key, item, &draft->sides[i])) return false;
  }
  return true;
}

/* A character of 2024 in another file comes to light late, and changes those read before it. */
static bool read_sides_by_one_edition(hd_reader *r, const hd_node *node, hd_draft *draft) {
  bool revised = r->revised;
  size_t includes = r->includes, bytes = r->included_bytes;
  if (!read_sides(r, node, draft)) return false;
  if (r->revised == revised) return true;
  r->includes = includes;
  r->included_bytes = bytes;
  return read_sides(r, node, draft);
}

bool hd_draft_rules(hd_reader *r, const hd_node *node, hd_draft *draft) {
  if (node->kind == HD_MAPPING) return hd_fill(r, node, &(hd_filling){&draft->rules}, NULL);
  return hd_record_put(r, &draft->rules, HD_RULE_PRESET, 0, node);
}

bool hd_draft_settle_edition(hd_reader *r, const hd_draft *draft) {
  const hd_value *preset = hd_record_get(&draft->rules, HD_RULE_PRESET);
  bool before = r->old_school, was_revised = r->revised;
  bool guessed = r->seems_old;
  if (!preset) return false;
  r->old_school = preset->number != HD_NAIVE && !hd_is_fifth((hd_preset)preset->number);
  r->revised = preset->number == HD_REVISED;
  r->preset_is_named = true;
  r->may_revise = false;
  r->seems_old = false;
  return r->old_school != before || r->revised != was_revised || (guessed && !r->old_school);
}

hd_draft hd_draft_empty(hd_place at) {
  return (hd_draft){{&hd_top_fields, at}, {&hd_rule_fields, at}};
}

bool hd_draft_read(hd_reader *r, const hd_node *root, hd_draft *draft) {
  *draft = hd_draft_empty(root->at);
  if (root->kind == HD_LIST && r->at_the_table) {
    const hd_node *sides =
        HD_MAPPING_OF(&r->scratch, r->error, hd_word(&r->scratch, HD_NO_SIDE, r->error), root);
    return sides && read_sides_by_one_edition(r, sides, draft);
  }
  if (root->kind != HD_MAPPING)
    return HD_FAIL(r->error, root->at, "%s; an encounter has sides:, each with its creatures",
                   root->kind == HD_EMPTY ? "the file is empty" : "this is not an encounter");
  hd_filling own = {&draft->own};
  if (!hd_fill(r, root, &own, NULL)) return false;
  if (own.nodes[HD_TOP_RULES] && !hd_draft_rules(r, own.nodes[HD_TOP_RULES], draft)) return false;
  hd_draft_settle_edition(r, draft);
  if (own.keys[HD_TOP_MAP] && !own.nodes[HD_TOP_MAP] &&
      !hd_note_add(r, HD_WARNING, own.keys[HD_TOP_MAP]->at, "The map is empty",
                   "write map: | with the bar, or else a row that starts with # is a comment"))
    return false;
  if (!hd_draft_legend(r, own.nodes[HD_TOP_LEGEND], draft)) return false;
  if (!own.nodes[HD_TOP_SIDES])
    return r->at_the_table ||
           HD_FAIL(r->error, root->at, "an encounter needs sides:, each with its creatures");
  draft->own.at = own.keys[HD_TOP_SIDES]->at;
  return read_sides_by_one_edition(r, own.nodes[HD_TOP_SIDES], draft);
}

const char *hd_draft_name(const hd_draft_side *side, const hd_draft_creature *creature) {
  const hd_value *name = creature ? hd_record_get(&creature->own, HD_CREATURE_NAME) : NULL;
  return (name ? name : hd_record_get(&side->own, HD_SIDE_NAME))->text;
}

bool hd_draft_has(hd_reader *r, const hd_draft *draft, const char *name) {
  for (size_t i = 0; draft && i < draft->side_count; i++) {
    const hd_draft_side *side = &draft->sides[i];
    if (hd_same_name(r, name, hd_draft_name(side, NULL))) return true;
    for (size_t j = 0; j < side->creature_count; j++)
      if (hd_same_name(r, name, hd_draft_name(side, &side->creatures[j]))) return true;
  }
  return false;
}
