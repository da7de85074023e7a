/* From a journey's draft to its party, its legs and its fights. */
#include "read/journey/journey.h"

#include "base/words.h"
#include "read/catalogue/template.h"
#include "read/change/change.h"
#include "read/field/field.h"

#include <stdlib.h>
#include <string.h>

/* Every old-school class goes so high, and no road earns a level beyond it. */
enum { HIGHEST_LATER_LEVEL = 10 };

typedef struct {
  hd_reader *r;
  const hd_reading *reading;
  hd_draft_journey draft;
  hd_draft_side party; /* with an entry for each traveller, and then those of later levels */
  size_t summoned;     /* further entries after those, which only its fights have */
  hd_journey *journey;
  int32_t fights;
  hd_map meetings; /* those that have been read, by hd_meeting_key */
} builder;

/* A copy of the settings, but for those of two fields. */
static bool copy_record(hd_reader *r, hd_record *record, int without, int and_without) {
  const hd_setting *from = record->settings;
  for (record->settings = NULL; from; from = from->next)
    if (from->field != without && from->field != and_without &&
        !hd_record_add(r, record, from->field, from))
      return false;
  return true;
}

/* Rolling in secret is the same game as hiding them fairly, and a journey needs the numbers. */
static bool make_single(hd_reader *r, const hd_draft_side *side, hd_draft_creature *creature) {
  const hd_value *hidden = hd_record_get(&creature->own, HD_CREATURE_HIDDEN);
  if (!hidden) hidden = hd_record_get(&side->own, HD_SIDE_HIDDEN);
  const hd_node open = {HD_SCALAR, .at = creature->own.at, .text = "none"};
  return copy_record(r, &creature->own, HD_CREATURE_COUNT, HD_CREATURE_HIDDEN) &&
         hd_record_put(r, &creature->own, HD_CREATURE_HIDDEN, 0, &open) &&
         (!hidden || !hidden->number ||
          hd_note_add(r, HD_ASSUMPTION, hidden->at,
                      "A traveller's hit points are rolled as it sets out, and not hidden", "%s",
                      hd_draft_name(side, creature)));
}

static bool is_summoned(const hd_draft_creature *creature) {
  return hd_record_flag(&creature->own, HD_CREATURE_SUMMONED, false);
}

static bool can_bring_levels(const hd_draft_journey *draft) {
  for (const hd_draft_leg *leg = draft->legs; leg < draft->legs + draft->leg_count; leg++)
    if (!leg->is_fight && !hd_record_get(&leg->own, HD_LEG_DAMAGE) &&
        (hd_record_get(&leg->own, HD_LEG_MILES) || hd_record_get(&leg->own, HD_LEG_DAYS) ||
         hd_record_get(&leg->own, HD_LEG_INN)))
      return true;
  return false;
}

static bool has_a_summons(const hd_draft_creature *creature) {
  const hd_value *actions = hd_record_get(&creature->own, HD_CREATURE_ACTIONS);
  for (size_t i = 0; actions && i < actions->record_count; i++)
    if (hd_record_get(&actions->records[i], HD_ACTION_SUMMONS)) return true;
  return false;
}

/* An entry with no members brings nobody to be summoned, so a caster's first summons ends them. */
static bool add_later_levels(builder *b, hd_traveller_group *group) {
  hd_reader *r = b->r;
  const hd_draft_creature *now = &b->party.creatures[group->first];
  const hd_node none = {HD_SCALAR, .at = now->own.at, .text = "0"};
  int32_t level = 0;
  group->later_first = (int32_t)b->party.creature_count;
  if (!hd_gives(now->node, "character") || !hd_record_get(&now->own, HD_CREATURE_CLASS) ||
      !hd_record_get(&now->own, HD_CREATURE_ACTIONS))
    return true;
  if (!hd_record_number(r, &now->own, HD_CREATURE_LEVEL, 1, &level)) return false;
  while (group->later_levels < HD_LATER_LEVELS && ++level <= HIGHEST_LATER_LEVEL) {
    hd_draft_creature *later = &b->party.creatures[b->party.creature_count];
    const hd_node *number = hd_word(&r->scratch, hd_grouped(level).text, r->error);
    *later = *now;
    later->node = number ? hd_setting_key(r, now->node, "level", number) : NULL;
    if (!later->node || !hd_change_afresh(r, later) || !make_single(r, b->draft.all.sides, later) ||
        !hd_record_put(r, &later->own, HD_CREATURE_COUNT, 0, &none))
      return false;
    if (has_a_summons(later) && !has_a_summons(now)) break;
    b->party.creature_count++;
    group->later_levels++;
  }
  return true;
}

static bool split_party(builder *b) {
  hd_reader *r = b->r;
  const hd_draft_side *side = b->draft.all.sides;
  hd_journey *journey = b->journey;
  hd_traveller_group *groups = HD_NEW(r->arena, hd_traveller_group, side->creature_count, r->error);
  b->party = (hd_draft_side){
      side->own,
      HD_NEW(&r->scratch, hd_draft_creature,
             HD_MOST_TRAVELLERS + side->creature_count * (1 + HD_LATER_LEVELS), r->error)};
  if (!groups || !b->party.creatures) return false;
  journey->groups = groups;
  for (size_t i = 0; i < side->creature_count; i++) {
    hd_draft_creature creature = side->creatures[i];
    if (is_summoned(&creature)) continue;
    hd_traveller_group group = {.first = journey->size};
    if (!hd_record_number(r, &creature.own, HD_CREATURE_COUNT, 1, &group.count) ||
        !make_single(r, side, &creature) ||
        !hd_name_make(r, hd_draft_name(side, &creature), &group.name))
      return false;
    if (journey->size + group.count > HD_MOST_TRAVELLERS)
      return HD_FAIL_LIMIT(r->error, creature.own.at, "too many travellers: the limit is %d",
                           HD_MOST_TRAVELLERS);
    for (int32_t j = 0; j < group.count; j++) b->party.creatures[journey->size++] = creature;
    if (group.count) groups[journey->group_count++] = group;
  }
  b->party.creature_count = (size_t)journey->size;
  for (int32_t i = 0; i < journey->group_count && can_bring_levels(&b->draft); i++)
    if (!add_later_levels(b, &groups[i])) return false;
  for (size_t i = 0; i < side->creature_count; i++)
    if (is_summoned(&side->creatures[i]))
      b->party.creatures[b->party.creature_count + b->summoned++] = side->creatures[i];
  return journey->size || HD_FAIL(r->error, side->own.at, "the party has nobody in it");
}

static bool number_travellers(hd_reader *r, const hd_journey *journey) {
  for (const hd_traveller_group *g = journey->groups; g < journey->groups + journey->group_count;
       g++)
    for (int32_t i = 0; g->count > 1 && i < g->count; i++) {
      hd_name *name = &r->encounter->creatures[g->first + i].name;
      name->label = hd_arena_printf(r->arena, r->error, "%s %d", name->label, i + 1);
      if (!name->label) return false;
    }
  return true;
}

static bool resolve_draft(const builder *b, hd_reader *r, const hd_draft *draft) {
  const hd_draft standing = hd_draft_empty(HD_NOWHERE);
  return hd_resolve_setting(r, b->reading, draft, &standing) && hd_resolve_sides(r, draft);
}

/* The fields that a fight shares with an encounter. */
static bool copy_ground_fields(hd_reader *r, const hd_record *own, hd_draft *draft) {
  const hd_value *legend = hd_record_get(own, HD_MEETING_LEGEND);
  if (!copy_record(r, &draft->own, -1, -1)) return false;
  for (const hd_setting *s = own->settings; s; s = s->next) {
    const hd_field *field = &own->table->fields[s->field];
    if (field->group != HD_GROUP_GROUND) continue;
    int shared = hd_field_find(&hd_top_fields, field->name);
    if (!s->sign) hd_record_clear(&draft->own, shared);
    if (!hd_record_add(r, &draft->own, shared, s)) return false;
  }
  draft->own.at = own->at;
  return !legend || hd_draft_legend(r, legend->nested, draft);
}

static bool draft_fight(builder *b, const hd_draft_meeting *meeting, hd_draft *draft) {
  size_t count = meeting->encounter ? meeting->encounter->side_count : 2;
  hd_draft_side *sides = HD_NEW(&b->r->scratch, hd_draft_side, count, b->r->error);
  if (!sides) return false;
  *sides = b->party;
  sides->creature_count += b->summoned;
  memcpy(sides + 1, &b->draft.all.sides[meeting->side], (count - 1) * sizeof *sides);
  *draft = (hd_draft){b->draft.all.own, b->draft.all.rules, sides, count};
  return (!meeting->encounter || hd_leg_encounter_apply(b->r, &b->draft, meeting, draft)) &&
         copy_ground_fields(b->r, &meeting->own, draft);
}

/* Its encounter is the party's to free, even if this fails. */
static hd_encounter *read_fight(builder *b, const hd_draft_meeting *meeting) {
  hd_reader r, *parent = b->r;
  if (++b->fights > HD_MOST_MEETINGS) {
    hd_error_set(parent->error, HD_LIMIT, meeting->own.at,
                 "too many different fights: the limit is %s", hd_grouped(HD_MOST_MEETINGS).text);
    return NULL;
  }
  hd_encounter *encounter = calloc(1, sizeof *encounter);
  if (!encounter) {
    hd_error_memory(parent->error);
    return NULL;
  }
  encounter->next_fight = parent->encounter->next_fight;
  parent->encounter->next_fight = encounter;
  hd_draft draft;
  hd_reader_open(&r, encounter, parent->error);
  r.parent = parent;
  r.journey = parent->journey;
  r.library.file_system = parent->library.file_system;
  r.user_roles = parent->user_roles;
  r.old_school = parent->old_school;
  r.revised = parent->revised;
  r.has_fifth_character = parent->has_fifth_character;
  r.source_copies = parent->source_copies;
  bool ok = draft_fight(b, meeting, &draft) && resolve_draft(b, &r, &draft);
  hd_reader_close(&r);
  return ok ? encounter : NULL;
}

static bool chance_of(hd_reader *r, const hd_record *own, int field, double *chance) {
  const hd_value *given = hd_record_get(own, field);
  hd_value value = given ? *given : (hd_value){.chance = *chance};
  if (!hd_record_apply(r, own, field, &value)) return false;
  *chance = value.chance;
  return true;
}

/* What wanders finds them as they travel: perhaps out of armour, or with nobody on watch. */
static void catch_on_the_road(const hd_road *road, const hd_leg *leg, hd_encounter *fight) {
  int32_t travellers = fight->sides->size - fight->sides->summoned;
  for (int32_t who = 0; who < travellers; who++) {
    const hd_circumstances *of_traveller = &leg->circumstances[who];
    fight->creatures[who].ac -=
        hd_ac_packed_away(of_traveller, fight->creatures[who].ac, &fight->rules);
  }
  double unwatched = hd_unwatched(road, leg, travellers);
  if (fight->sides->surprised < unwatched) fight->sides->surprised = unwatched;
}

static bool name_meeting(hd_reader *r, const hd_record *own, hd_meeting *meeting) {
  const hd_value *name = hd_record_get(own, HD_MEETING_NAME);
  const hd_encounter *fight = meeting->encounter;
  hd_text text = {0};
  for (int32_t i = fight->sides[1].first, told = 0; !name && i < fight->creature_count; i++) {
    const hd_creature *foe = &fight->creatures[i];
    if (!foe->count || foe->summoned || told++ > 2) continue;
    hd_text_printf(&text, "%s%s", told > 1 ? ", " : "", told > 2 ? "and more" : foe->name.text);
    if (told <= 2 && foe->count > 1) hd_text_printf(&text, " x%s", hd_grouped(foe->count).text);
  }
  const char *words = hd_text_keep(&text, &r->scratch, r->error);
  return words && hd_name_make(r, name ? name->text : *words ? words : "nobody", &meeting->name);
}

static bool resolve_meeting(builder *b, const hd_draft_meeting *draft, const hd_leg *leg,
                            hd_meeting *meeting) {
  hd_reader *r = b->r;
  const hd_record *own = &draft->own;
  if (leg->terrain && !hd_record_get(own, HD_MEETING_CHANCE))
    return HD_FAIL(r->error, own->at, "give the chance of meeting it in a day, as in chance: 1/6");
  hd_encounter *fight = read_fight(b, draft);
  *meeting = (hd_meeting){.chance = 1, .encounter = fight};
  if (!fight || !chance_of(r, own, HD_MEETING_CHANCE, &meeting->chance) ||
      !chance_of(r, own, HD_MEETING_SURPRISED, &fight->sides[0].surprised) ||
      !chance_of(r, own, HD_MEETING_SURPRISES, &fight->sides[1].surprised))
    return false;
  if (leg->terrain) catch_on_the_road(r->road, leg, fight);
  if (fight->size == fight->sides->size) meeting->chance = 0;
  return name_meeting(r, own, meeting);
}

/* Each fight holds the whole party, so one that comes again is read only once. */
static bool find_meeting(builder *b, const hd_draft_meeting *draft, const hd_leg *leg,
                         hd_meeting *meeting) {
  hd_reader *r = b->r;
  hd_text key = {0};
  hd_meeting_key(&key, b->journey, draft, leg);
  hd_entry *entry = key.failed ? NULL : hd_map_entry(&b->meetings, key.data, key.length, r->error);
  if (key.failed) hd_error_memory(r->error);
  hd_text_free(&key);
  if (!entry) return false;
  if (!entry->pointer) return resolve_meeting(b, draft, leg, entry->pointer = meeting);
  *meeting = *(const hd_meeting *)entry->pointer;
  return true;
}

static bool resolve_meetings(builder *b, const hd_draft_leg *from, hd_leg *leg) {
  hd_meeting *meetings = HD_NEW(b->r->arena, hd_meeting, from->meeting_count, b->r->error);
  leg->meetings = meetings;
  for (size_t i = 0; meetings && i < from->meeting_count; i++)
    if (!hd_record_flag(&from->meetings[i].own, HD_MEETING_SKIP, false) &&
        !find_meeting(b, &from->meetings[i], leg, &meetings[leg->meeting_count++]))
      return false;
  return meetings != NULL;
}

static bool resolve_leg(builder *b, const hd_draft_leg *draft, hd_leg *leg) {
  if (draft->is_fight) {
    leg->kind = HD_FIGHT;
    leg->at = draft->own.at;
    if (!resolve_meetings(b, draft, leg)) return false;
    leg->name = leg->meetings->name;
    return true;
  }
  bool own = hd_record_get(&draft->way, HD_WAY_WANDERING);
  return hd_resolve_leg(b->r, &b->draft.top, draft, leg) &&
         (!leg->terrain || resolve_meetings(b, own ? draft : &b->draft.top, leg));
}

/* Days of rest after a march in the wilds are a camp where that march ended. */
static void place_rest(const hd_leg *legs, hd_leg *rest) {
  if (rest->kind != HD_HALT || rest->terrain || !rest->days || rest->rest_kind == HD_DAY_AT_AN_INN)
    return;
  const hd_leg *last = rest;
  while (last > legs && !last->terrain && last->rest_kind != HD_DAY_AT_AN_INN) last--;
  if (!hd_is_in_the_wilds(last) || last->terrain->nonstop) return;
  hd_leg own = *rest;
  *rest = *last;
  rest->kind = own.kind;
  rest->name = own.name;
  rest->number = own.number;
  rest->at = own.at;
  rest->miles = 0;
  rest->days = own.days;
  rest->rest_kind = own.rest_kind;
  rest->restocks[HD_RATIONS] = rest->restocks[HD_DRINK] = rest->road_follows = false;
}

static bool resolve_legs(builder *b) {
  hd_reader *r = b->r;
  hd_journey *journey = b->journey;
  hd_leg *legs = HD_NEW(r->arena, hd_leg, b->draft.leg_count, r->error);
  double days = 0;
  journey->legs = legs;
  for (size_t i = 0; legs && i < b->draft.leg_count; i++) {
    const hd_draft_leg *draft = &b->draft.legs[i];
    if (draft->is_fight ? hd_record_flag(&draft->meetings->own, HD_MEETING_SKIP, false)
                        : hd_record_flag(&draft->own, HD_LEG_SKIP, false))
      continue;
    hd_leg *leg = &legs[journey->leg_count++];
    leg->number = (int32_t)i + 1;
    if (!resolve_leg(b, draft, leg)) return false;
    place_rest(legs, leg);
    days += leg->miles > 0 ? leg->miles / leg->terrain->miles : leg->days;
    if (days > HD_LONGEST_JOURNEY)
      return HD_FAIL_LIMIT(r->error, leg->at, "this journey is too long: the limit is %s days",
                           hd_grouped(HD_LONGEST_JOURNEY).text);
    for (hd_leg *earlier = legs;
         leg->kind == HD_MARCH && leg->miles + leg->days > 0 && earlier < leg;)
      earlier++->road_follows = true;
  }
  return legs && (journey->leg_count ||
                  HD_FAIL(r->error, b->draft.legs->own.at, "every leg is skipped; keep one"));
}

static bool gives_its_own(const hd_travel_details *travel, int field) {
  const hd_field *row = &hd_way_fields.fields[field];
  if (row->group == HD_GROUP_TRAVEL && row->properties & HD_HAS_TOPIC)
    return travel->habits && travel->habits[row->topic];
  return field == HD_WAY_PACKED ? travel->packed_given : field == HD_WAY_LOAD && travel->load_given;
}

static bool is_taken(const builder *b, int field) {
  bool by_a_leg = false, by_someone = false;
  for (const hd_leg *leg = b->journey->legs; leg < b->journey->legs + b->journey->leg_count; leg++)
    by_a_leg |= leg->kind == HD_MARCH && !hd_record_get(&b->draft.legs[leg->number - 1].way, field);
  for (int32_t who = 0; who < b->journey->size; who++)
    by_someone |= !gives_its_own(&b->r->encounter->creatures[who].travel, field);
  return by_a_leg && by_someone;
}

/* What the journey says for all its legs is checked even if no leg takes it. */
static bool check_top(builder *b) {
  for (const hd_setting *s = b->draft.top.way.settings; s; s = s->next) {
    const hd_field *row = &hd_way_fields.fields[s->field];
    if (row->properties & HD_HAS_TOPIC &&
        !hd_factor_need(b->r, (hd_topic)row->topic, s->value.text, s->value.at))
      return false;
    if (!is_taken(b, s->field) &&
        !hd_note_add(
            b->r, HD_WARNING, s->value.at,
            "These are for legs on the road and travellers that give none of their own, and "
            "there are none such (legs.KEY and Party.KEY reach them all)",
            "%s", row->name))
      return false;
  }
  return true;
}

static bool note_healing(hd_reader *r) {
  const hd_encounter *party = r->encounter;
  for (const hd_creature *c = party->creatures; c < party->creatures + party->creature_count; c++)
    for (const hd_action *a = c->abilities.actions;
         a && a < c->abilities.actions + c->abilities.action_count; a++)
      if (a->heal && a->uses != HD_AT_WILL && a->returns == HD_OVERNIGHT &&
          a->spell_level == HD_NO_SPELL &&
          !hd_note_add(r, HD_ASSUMPTION, c->at,
                       "These heal again each day, unless they are listed under used_up", "%s's %s",
                       c->name.text, a->attack.name.text))
        return false;
  return true;
}

static bool build(builder *b) {
  hd_reader *r = b->r;
  hd_draft camp = {b->draft.all.own, b->draft.all.rules, &b->party, 1};
  const hd_value *name = hd_record_get(&b->draft.top.own, HD_JOURNEY_NAME);
  b->journey->road = hd_road_of(r);
  if (!b->journey->road || !split_party(b) || !resolve_draft(b, r, &camp)) return false;
  r->encounter->creature_count = r->encounter->sides->end = b->journey->size;
  return (!name || hd_name_make(r, name->text, &r->encounter->name)) &&
         hd_resolve_camps(r, &b->draft.top.own, b->journey) && resolve_legs(b) && check_top(b) &&
         note_healing(r) && number_travellers(r, b->journey);
}

bool hd_journey_read(hd_reader *r, const hd_reading *reading, const hd_node *root) {
  builder b = {r, reading, .journey = HD_NEW(r->arena, hd_journey, 1, r->error),
               .meetings.arena = &r->scratch};
  r->encounter->journey = b.journey;
  r->journey = &b.draft.all;
  bool ok = b.journey && hd_journey_draft(r, reading, root, &b.draft) && build(&b);
  r->journey = NULL;
  return ok;
}
