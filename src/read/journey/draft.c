/* A journey as it was written. */
#include "read/journey/journey.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/catalogue/template.h"

#define A_LEG "{miles: 120, terrain: forest}"

typedef struct {
  hd_reader *r;
  hd_draft_journey *draft;
} drafter;

static bool has_key(const hd_node *node, const char *key) {
  for (size_t i = 0; node->kind == HD_MAPPING && i < node->count; i += 2)
    if (hd_is_key(node->items[i]->text, key)) return true;
  return false;
}

bool hd_is_a_journey(const hd_node *root) {
  return has_key(root, "legs") && !has_key(root, "sides");
}

static bool read_side(hd_reader *r, const char *name, hd_place at, const hd_node *node,
                      hd_draft_side *side) {
  const hd_node key = {HD_SCALAR, .at = at, .text = name};
  bool named = has_key(node, "creatures") && has_key(node, "name");
  return hd_draft_side_read(r, named ? NULL : &key, node, side);
}

static bool fail_too_many(hd_reader *r, hd_place at) {
  return HD_FAIL_LIMIT(r->error, at, "too many fights: the limit is %s",
                       hd_grouped(HD_MOST_MEETINGS).text);
}

/* Its foes join the journey's sides, where --set finds them. */
static bool read_encounter(const drafter *d, const hd_node *node, hd_draft_meeting *meeting) {
  hd_draft *all = &d->draft->all;
  const hd_draft *encounter = meeting->encounter = hd_leg_encounter_read(d->r, d->draft, node);
  if (!encounter) return false;
  all->side_count = meeting->side + encounter->side_count - 1;
  if (all->side_count > 1 + HD_MOST_MEETINGS) return fail_too_many(d->r, node->at);
  for (size_t i = 1; i < encounter->side_count; i++)
    all->sides[meeting->side + i - 1] = encounter->sides[i];
  const hd_value *title = hd_record_get(&encounter->own, HD_TOP_NAME);
  const hd_node name = {HD_SCALAR, .at = node->at,
                        .text = title         ? title->text
                                : *node->text ? node->text
                                              : hd_draft_name(&encounter->sides[1], NULL)};
  return hd_record_get(&meeting->own, HD_MEETING_NAME) ||
         hd_record_put(d->r, &meeting->own, HD_MEETING_NAME, 0, &name);
}

static bool read_meeting(const drafter *d, const hd_node *node, hd_draft_meeting *meeting) {
  hd_reader *r = d->r;
  hd_draft *all = &d->draft->all;
  if (node->kind != HD_MAPPING)
    return HD_FAIL(r->error, node->at,
                   "what wanders is written {chance: 1/6, fight: [creatures]}, or none");
  if (all->side_count > HD_MOST_MEETINGS) return fail_too_many(r, node->at);
  *meeting = (hd_draft_meeting){{&hd_meeting_fields, node->at}, all->side_count++, .node = node};
  hd_filling own = {&meeting->own};
  if (!hd_fill(r, node, &own, NULL)) return false;
  const hd_node *encounter = own.nodes[HD_MEETING_ENCOUNTER];
  if (encounter && own.nodes[HD_MEETING_FIGHT])
    return HD_FAIL(r->error, node->at, "give either fight or encounter, or make two legs");
  if (encounter) return read_encounter(d, encounter, meeting);
  const hd_value *name = hd_record_get(&meeting->own, HD_MEETING_NAME);
  if (!own.nodes[HD_MEETING_FIGHT])
    return HD_FAIL(r->error, node->at,
                   "list the foes under fight, as in fight: [{name: Wolf, hd: 2}]");
  return read_side(r, name ? name->text : "Foes", own.keys[HD_MEETING_FIGHT]->at,
                   own.nodes[HD_MEETING_FIGHT], &all->sides[meeting->side]);
}

static bool read_meetings(const drafter *d, const hd_node *list, hd_draft_leg *leg) {
  bool flag = true;
  if (!list || hd_is_key(list->text, "none") || (hd_parse_flag(list->text, &flag) && !flag))
    return true;
  leg->meeting_count = hd_list_count(list);
  leg->meetings = HD_NEW(&d->r->scratch, hd_draft_meeting, leg->meeting_count, d->r->error);
  for (size_t i = 0; leg->meetings && i < leg->meeting_count; i++)
    if (!read_meeting(d, hd_list_item(list, i), &leg->meetings[i])) return false;
  return leg->meetings != NULL;
}

static bool read_leg(const drafter *d, const hd_node *node, hd_draft_leg *leg) {
  if (node->kind != HD_MAPPING)
    return HD_FAIL(d->r->error, node->at,
                   "expected a leg, as in " A_LEG ", {fight: [creatures]} or {rest: 2}");
  *leg = (hd_draft_leg){{&hd_leg_fields, node->at},
                        {&hd_way_fields, node->at},
                        .is_fight = has_key(node, "fight") || has_key(node, "encounter")};
  for (int field = 0; leg->is_fight && field < hd_leg_fields.count; field++)
    if ((field == HD_LEG_DAMAGE || hd_field_is(&hd_leg_fields, field, HD_MEASURES_A_LEG)) &&
        has_key(node, hd_leg_fields.fields[field].name))
      return HD_FAIL(d->r->error, node->at,
                     "a fight is a leg by itself; make two legs, or put the foes under wandering");
  if (leg->is_fight) return read_meetings(d, node, leg);
  hd_filling way = {&leg->way};
  if (!hd_fill(d->r, node, &(hd_filling){&leg->own}, &way)) return false;
  const hd_node *wandering = way.nodes[HD_WAY_WANDERING];
  /* An empty list, too, takes the place of the journey's. */
  if (way.keys[HD_WAY_WANDERING] && (!wandering || !hd_list_count(wandering)))
    wandering = hd_word(&d->r->scratch, "none", d->r->error);
  return !way.keys[HD_WAY_WANDERING] ||
         (wandering && hd_record_put(d->r, &leg->way, HD_WAY_WANDERING, 0, wandering) &&
          read_meetings(d, wandering, leg));
}

static bool read_legs(const drafter *d, const hd_node *list) {
  hd_draft_journey *draft = d->draft;
  if (hd_list_count(list) > HD_MOST_LEGS)
    return HD_FAIL_LIMIT(d->r->error, list->at, "too many legs: the limit is %d", HD_MOST_LEGS);
  draft->legs = HD_NEW(&d->r->scratch, hd_draft_leg, hd_list_count(list), d->r->error);
  for (size_t i = 0; draft->legs && i < hd_list_count(list); i++) {
    const hd_node *node = hd_list_item(list, i);
    if (node->kind != HD_EMPTY && !read_leg(d, node, &draft->legs[draft->leg_count++]))
      return false;
  }
  return draft->legs != NULL;
}

static const hd_node *first_encounter(const hd_node *legs) {
  for (size_t i = 0; legs && i < hd_list_count(legs); i++)
    if (hd_gives(hd_list_item(legs, i), "encounter"))
      return hd_data_at(hd_list_item(legs, i), "encounter");
  return NULL;
}

/* Whichever of them the journey lacks comes from its first encounter. */
static bool read_rules_and_party(const drafter *d, const hd_filling *own, const hd_node *first) {
  hd_reader *r = d->r;
  hd_draft *all = &d->draft->all;
  const hd_node *rules = own->nodes[HD_JOURNEY_RULES], *party = own->nodes[HD_JOURNEY_PARTY];
  d->draft->takes_rules = first && !rules;
  if (rules && !hd_draft_rules(r, rules, all)) return false;
  hd_draft_settle_edition(r, all);
  const hd_draft *encounter = NULL;
  if (first && (!rules || !party)) {
    encounter = hd_leg_encounter_read(r, d->draft, first);
    if (!encounter || (!rules && !hd_take_rules_of(r, encounter, all))) return false;
    hd_draft_settle_edition(r, all);
  }
  all->own.at = own->keys[party ? HD_JOURNEY_PARTY : HD_JOURNEY_LEGS]->at;
  all->side_count = 1;
  return party ? read_side(r, "Party", all->own.at, party, all->sides)
               : hd_take_party_of(r, encounter, all);
}

static bool read_top(const drafter *d, const hd_node *root) {
  hd_reader *r = d->r;
  hd_draft_journey *draft = d->draft;
  hd_filling own = {&draft->top.own}, way = {&draft->top.way};
  if (!hd_fill(r, root, &own, &way)) return false;
  const hd_node *party = own.nodes[HD_JOURNEY_PARTY], *legs = own.nodes[HD_JOURNEY_LEGS];
  const hd_node *first = first_encounter(legs);
  if (!party && !first)
    return HD_FAIL(r->error, root->at, "a journey needs party:, with its creatures");
  if (!legs || !hd_list_count(legs))
    return HD_FAIL(r->error, root->at, "a journey needs legs:, such as - " A_LEG);
  r->own_tables = own.nodes[HD_JOURNEY_TABLES];
  draft->all.sides = HD_NEW(&r->scratch, hd_draft_side, 1 + HD_MOST_MEETINGS, r->error);
  const hd_node *roles = own.nodes[HD_JOURNEY_ROLES];
  return draft->all.sides && read_rules_and_party(d, &own, first) &&
         (!roles || hd_record_put(r, &draft->all.own, HD_TOP_ROLES, 0, roles)) &&
         read_meetings(d, way.nodes[HD_WAY_WANDERING], &draft->top) && read_legs(d, legs);
}

bool hd_journey_draft(hd_reader *r, const hd_reading *reading, const hd_node *root,
                      hd_draft_journey *draft) {
  if (reading->wanted == HD_A_FIGHT)
    return HD_FAIL(r->error, root->at, "this is a journey, and not a fight");
  if (has_key(root, "sides") && !has_key(root, "legs"))
    return HD_FAIL(r->error, root->at, "this is an encounter, and not a journey");
  if (root->kind != HD_MAPPING)
    return HD_FAIL(r->error, root->at, "%s; a journey has party: and legs:",
                   root->kind == HD_EMPTY ? "the file is empty" : "this is not a journey");
  *draft = (hd_draft_journey){hd_draft_empty(root->at),
                              {{&hd_journey_fields, root->at}, {&hd_way_fields, root->at}}};
  root = hd_journey_rewritten(r, reading, root);
  return root && read_top(&(drafter){r, draft}, root) && hd_journey_change(r, reading, draft);
}
