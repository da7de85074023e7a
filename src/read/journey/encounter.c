/* A fight of a journey that is a whole encounter. It keeps its foes, its ground and its rules, and
 * the journey's party takes the place of its own. */
#include "read/journey/journey.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/template.h"
#include "read/effects/vocabulary.h"
#include "read/rules/lists.h"

#include <string.h>

/* Where a creature starts belongs to one encounter, and not to a traveller. */
static const int starting_places[] = {HD_CREATURE_CELL, HD_CREATURE_AT};
enum { PLACE_FIELDS = sizeof starting_places / sizeof *starting_places };

typedef bool field_test(int field);

/* The party carries the results of these from one fight to the next. */
static bool is_lasting_rule(int rule) {
  return hd_rule_fields.fields[rule].group & (HD_GROUP_BODY | HD_GROUP_TRAVEL) ||
         rule == HD_RULE_PRESET || rule == HD_RULE_HOUSE || rule == HD_RULE_DEATH ||
         rule == HD_RULE_HIT_DIE || rule == HD_RULE_MASS_DIE;
}

static bool is_rule_of_one_fight(int rule) { return !is_lasting_rule(rule); }
static bool is_side_rules(int field) { return field == HD_SIDE_RULES; }
static bool is_option_of_one_fight(int field) {
  return field != HD_SIDE_RULES && field != HD_SIDE_FIGHTS_AHEAD;
}
static bool is_roles(int field) { return field == HD_TOP_ROLES; }

/* Makes `record` a copy, with the fields that `over` gives and that pass `takes` in place of its
 * own. Its shifts stay, since they come from --set. */
static bool lay_over(hd_reader *r, hd_record *record, const hd_record *over, field_test *takes) {
  const hd_setting *from = record->settings;
  record->settings = NULL;
  for (const hd_setting *s = over->settings; s; s = s->next)
    if ((!takes || takes(s->field)) && !hd_record_add(r, record, s->field, s)) return false;
  for (; from; from = from->next)
    if ((from->sign || !hd_record_get(record, from->field)) &&
        !hd_record_add(r, record, from->field, from))
      return false;
  return true;
}

static const hd_node *root_of(hd_reader *r, const hd_node *node) {
  if (node->kind == HD_SCALAR) {
    const hd_source *source = hd_included_source(r, node);
    const hd_node *root = source ? hd_document_read(&r->scratch, source, r->error) : NULL;
    if (!root || hd_gives(root, "sides")) return root;
  } else if (hd_gives(node, "sides")) {
    return node;
  }
  hd_error_set(r->error, HD_BAD_INPUT, node->at,
               "encounter takes a whole encounter with its sides, or the name of its file; a list "
               "of foes goes under fight");
  return NULL;
}

/* The side with the name of the journey's party, or else the first that has a character. */
static size_t party_in(hd_reader *r, const hd_draft *encounter, const char *name) {
  for (size_t i = 0; i < encounter->side_count; i++)
    if (hd_same_name(r, name, hd_draft_name(&encounter->sides[i], NULL))) return i;
  for (size_t i = 0; i < encounter->side_count; i++)
    for (size_t j = 0; j < encounter->sides[i].creature_count; j++) {
      const hd_record *own = &encounter->sides[i].creatures[j].own;
      const hd_value *level = hd_record_get(own, HD_CREATURE_LEVEL);
      if (level && level->number) return i;
    }
  return 0;
}

/* Its names mean what they would in its own file, unless only the journey names a preset. */
static bool read_by_its_edition(hd_reader *r, const hd_draft_journey *journey, const hd_node *root,
                                hd_draft *encounter) {
  const hd_reader before = *r;
  bool alone = journey->takes_rules;
  if (alone)
    r->old_school = r->revised = r->has_fifth_character = r->preset_is_named = r->seems_old = false;
  if (!hd_guess_edition(r, root) || !hd_draft_read(r, root, encounter)) return false;
  const hd_node guess = {HD_SCALAR, .at = root->at,
                         .text = hd_preset_names[hd_guess_preset(r, encounter)]};
  r->old_school = before.old_school;
  r->revised = before.revised;
  r->has_fifth_character = before.has_fifth_character;
  r->preset_is_named = before.preset_is_named;
  r->seems_old = before.seems_old;
  return !alone || hd_record_get(&encounter->rules, HD_RULE_PRESET) ||
         hd_record_put(r, &encounter->rules, HD_RULE_PRESET, 0, &guess);
}

const hd_draft *hd_leg_encounter_read(hd_reader *r, const hd_draft_journey *journey,
                                      const hd_node *node) {
  const hd_node *root = root_of(r, node);
  hd_draft *encounter = root ? HD_NEW(&r->scratch, hd_draft, 1, r->error) : NULL;
  if (!encounter || !read_by_its_edition(r, journey, root, encounter)) return NULL;
  if (encounter->side_count < 2) {
    hd_error_set(r->error, HD_BAD_INPUT, encounter->own.at, "an encounter needs two sides or more");
    return NULL;
  }
  const hd_draft *all = &journey->all;
  size_t party =
      party_in(r, encounter, all->side_count ? hd_draft_name(all->sides, NULL) : "Party");
  hd_draft_side own = encounter->sides[party];
  memmove(encounter->sides + 1, encounter->sides, party * sizeof own);
  *encounter->sides = own;
  return encounter;
}

bool hd_take_rules_of(hd_reader *r, const hd_draft *encounter, hd_draft *all) {
  return lay_over(r, &all->rules, &encounter->rules, is_lasting_rule);
}

bool hd_take_party_of(hd_reader *r, const hd_draft *encounter, hd_draft *all) {
  const hd_node name = {HD_SCALAR, .at = encounter->sides->own.at,
                        .text = hd_draft_name(encounter->sides, NULL)};
  hd_draft_side *party = all->sides;
  *party = *encounter->sides;
  party->own.settings = NULL;
  for (size_t i = 0; i < party->creature_count; i++)
    for (int j = 0; j < PLACE_FIELDS; j++)
      hd_record_clear(&party->creatures[i].own, starting_places[j]);
  return hd_record_put(r, &party->own, HD_SIDE_NAME, 0, &name) &&
         lay_over(r, &party->own, &encounter->sides->own, is_side_rules) &&
         lay_over(r, &all->own, &encounter->own, is_roles);
}

static bool is_starting_place(const char *key) {
  int field = hd_field_find(&hd_creature_fields, key);
  return field == HD_CREATURE_CELL || field == HD_CREATURE_AT;
}

/* Whether they are written alike, wherever they start. */
static bool is_alike(const hd_node *a, const hd_node *b) {
  if (a->kind != b->kind || strcmp(a->text, b->text) != 0) return false;
  size_t i = 0, j = 0;
  for (;; i++, j++) {
    bool keys = a->kind == HD_MAPPING && i % 2 == 0;
    while (keys && i < a->count && is_starting_place(a->items[i]->text)) i += 2;
    while (keys && j < b->count && is_starting_place(b->items[j]->text)) j += 2;
    if (i == a->count || j == b->count || !is_alike(a->items[i], b->items[j])) break;
  }
  return i == a->count && j == b->count;
}

static bool is_same_party(const hd_draft_side *a, const hd_draft_side *b) {
  bool same = a->creature_count == b->creature_count;
  for (size_t i = 0; same && i < a->creature_count; i++)
    same = is_alike(a->creatures[i].node, b->creatures[i].node);
  return same;
}

/* Compares the lists of house rules in one field of two records. */
static bool compare_lists(hd_reader *r, const hd_record *a, const hd_record *b, int field,
                          bool *same) {
  const hd_record *records[] = {a, b};
  const char *json[2] = {NULL, NULL};
  for (int i = 0; i < 2; i++) {
    const hd_value *list = hd_record_get(records[i], field);
    if (list && !hd_rules_as_json(r, list, &json[i])) return false;
  }
  *same = json[0] && json[1] ? !strcmp(json[0], json[1]) : json[0] == json[1];
  return true;
}

static bool is_same_switch(const hd_record *a, const hd_record *b, hd_preset preset, hd_rule rule) {
  const hd_value *values[] = {hd_record_get(a, (int)rule), hd_record_get(b, (int)rule)};
  const char *texts[2];
  bool flags[2];
  for (int i = 0; i < 2; i++) texts[i] = values[i] ? values[i]->text : hd_preset_text(preset, rule);
  return hd_is_key(texts[0], texts[1]) ||
         (hd_parse_flag(texts[0], &flags[0]) && hd_parse_flag(texts[1], &flags[1]) &&
          flags[0] == flags[1] && hd_rule_fields.fields[rule].type == HD_FLAG);
}

static bool note_rule(hd_reader *r, const hd_draft_meeting *meeting, const char *rule) {
  return hd_note_add(r, HD_WARNING, meeting->own.at,
                     "These rules stay the same from fight to fight, so an encounter's own are "
                     "left out",
                     "%s of %s", rule, hd_record_get(&meeting->own, HD_MEETING_NAME)->text);
}

static bool note_rules(hd_reader *r, const hd_draft_journey *journey,
                       const hd_draft_meeting *meeting) {
  const hd_record *own = &meeting->encounter->rules, *usual = &journey->all.rules;
  hd_preset preset = hd_preset_of(&r->encounter->rules);
  const hd_value *named = hd_record_get(own, HD_RULE_PRESET);
  if (named && named->number != preset && !note_rule(r, meeting, "the preset")) return false;
  for (int rule = 0; rule < HD_RULE_COUNT; rule++) {
    if (rule == HD_RULE_PRESET || !is_lasting_rule(rule) ||
        (!journey->takes_rules && !hd_record_get(own, rule)))
      continue;
    bool house = rule == HD_RULE_HOUSE;
    bool same = house || is_same_switch(own, usual, preset, (hd_rule)rule);
    if ((house && !compare_lists(r, own, usual, rule, &same)) ||
        (!same &&
         !note_rule(r, meeting, house ? "the house rules" : hd_rule_fields.fields[rule].name)))
      return false;
  }
  return true;
}

static bool note_party(hd_reader *r, const hd_draft_journey *journey,
                       const hd_draft_meeting *meeting) {
  const hd_draft_side *own = meeting->encounter->sides, *party = journey->all.sides;
  const char *name = hd_record_get(&meeting->own, HD_MEETING_NAME)->text;
  bool same_rules = true;
  return compare_lists(r, &own->own, &party->own, HD_SIDE_RULES, &same_rules) &&
         (same_rules || note_rule(r, meeting, "the rules for the party")) &&
         (!hd_record_get(&own->own, HD_SIDE_FIGHTS_AHEAD) ||
          hd_note_add(r, HD_ASSUMPTION, meeting->own.at,
                      "The fights to come are counted from the legs, and not as given in", "%s",
                      name)) &&
         (is_same_party(own, party) ||
          hd_note_add(r, HD_WARNING, meeting->own.at,
                      "One party fights them all, so these encounters' own parties are left out",
                      "%s", name));
}

/* Travellers take the places of the encounter's own members with their names, one cell each. */
static bool take_places(hd_reader *r, const hd_draft_side *own, const hd_draft_creature *member,
                        hd_draft_side *party, bool *found) {
  size_t next = 0;
  for (size_t i = 0; i < party->creature_count; i++) {
    hd_draft_creature *traveller = &party->creatures[i];
    if (!hd_same_name(r, hd_draft_name(own, member), hd_draft_name(party, traveller))) continue;
    *found = true;
    for (int j = 0; j < PLACE_FIELDS; j++) {
      const hd_value *given = hd_record_get(&member->own, starting_places[j]);
      if (!given || hd_record_get(&traveller->own, starting_places[j])) continue;
      hd_setting place = {.value = *given};
      if (starting_places[j] == HD_CREATURE_CELL) {
        if (next == given->item_count) continue;
        place.value.items += next++;
        place.value.item_count = 1;
      }
      if (!hd_record_add(r, &traveller->own, starting_places[j], &place)) return false;
    }
  }
  return true;
}

/* Those who are not on the journey stay as entries with no members, since a map may name them. */
static bool place_party(hd_reader *r, const hd_draft_side *own, hd_draft_side *party) {
  const hd_node none = {HD_SCALAR, .at = own->own.at, .text = "0"};
  const hd_record nothing = {&hd_creature_fields};
  hd_draft_creature *all =
      HD_NEW(&r->scratch, hd_draft_creature, party->creature_count + own->creature_count, r->error);
  if (!all) return false;
  for (size_t i = 0; i < party->creature_count; i++) {
    all[i] = party->creatures[i];
    if (!lay_over(r, &all[i].own, &nothing, NULL)) return false;
    for (int j = 0; j < PLACE_FIELDS; j++) hd_record_clear(&all[i].own, starting_places[j]);
  }
  party->creatures = all;
  for (size_t i = 0; i < own->creature_count; i++) {
    bool found = false;
    if (!take_places(r, own, &own->creatures[i], party, &found)) return false;
    if (found) continue;
    hd_draft_creature *absent = &all[party->creature_count++];
    *absent = own->creatures[i];
    if (!lay_over(r, &absent->own, &nothing, NULL) ||
        !hd_record_put(r, &absent->own, HD_CREATURE_COUNT, 0, &none))
      return false;
  }
  return true;
}

bool hd_leg_encounter_apply(hd_reader *r, const hd_draft_journey *journey,
                            const hd_draft_meeting *meeting, hd_draft *fight) {
  const hd_draft *encounter = meeting->encounter;
  fight->legend = encounter->legend;
  return note_rules(r, journey, meeting) && note_party(r, journey, meeting) &&
         lay_over(r, &fight->own, &encounter->own, NULL) &&
         lay_over(r, &fight->rules, &encounter->rules, is_rule_of_one_fight) &&
         lay_over(r, &fight->sides->own, &encounter->sides->own, is_option_of_one_fight) &&
         place_party(r, encounter->sides, fight->sides);
}
