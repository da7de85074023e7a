/* What a sweep of a journey could vary, in plain words, with values worth trying for each. */
#include "api/editor/editor.h"

#include "base/words.h"
#include "document/data.h"
#include "model/journey.h"

#include <math.h>
#include <string.h>

typedef struct {
  hd_json *json;
  const hd_encounter *party;
  const hd_journey *journey;
  const hd_node *climates;
  const hd_leg *wilds;   /* the first march that goes by the tables, or NULL */
  bool marches, wanders; /* on some leg */
} lister;

/* `owner` is what comes before the key in a path. It is empty for the journey itself. */
static void open_subject(const lister *l, const char *group, const char *name, const char *owner) {
  hd_json_open_named(l->json, NULL, name);
  hd_json_string(l->json, "group", group);
  hd_json_string(l->json, "owner", owner);
  hd_json_open(l->json, "fields", "[");
}

static void close_list(const lister *l) {
  hd_json_close(l->json, "]");
  hd_json_close(l->json, "}");
}

/* If it is `named`, its values are names to choose among, and not points on a scale. */
static void open_field(const lister *l, const hd_field *field, const char *label, bool named) {
  hd_json_open(l->json, NULL, "{");
  hd_json_string(l->json, "key", field->name);
  hd_json_string(l->json, "label", label ? label : field->name);
  hd_json_string(l->json, "help", field->help);
  hd_json_flag(l->json, "named", named);
  hd_json_open(l->json, "values", "[");
}

#define OF_JOURNEY(name) (&hd_journey_fields.fields[HD_JOURNEY_##name])
#define OF_WAY(name) (&hd_way_fields.fields[HD_WAY_##name])
#define OF_LEG(name) (&hd_leg_fields.fields[HD_LEG_##name])
#define OF_MEETING(name) (&hd_meeting_fields.fields[HD_MEETING_##name])
#define OF_CREATURE(name) (&hd_creature_fields.fields[HD_CREATURE_##name])

static void add_values(const lister *l, const hd_field *field, const char *label,
                       const char *const *values) {
  open_field(l, field, label, !hd_is_digit(**values));
  for (; *values; values++) hd_json_string(l->json, NULL, *values);
  close_list(l);
}

static void add_number(const lister *l, double number) {
  hd_text text = {0};
  hd_text_printf(&text, "%lld", llround(number));
  hd_json_take_text(l->json, NULL, &text);
}

/* From a half of what it is now to twice that; or for a small number, from 1 upward. */
static void add_around(const lister *l, const hd_field *field, const char *label, double now) {
  static const double shares[] = {0.5, 0.75, 1, 1.5, 2};
  open_field(l, field, label, false);
  for (int i = 0; i < 5; i++) add_number(l, now < 5 ? i + 1 : now * shares[i]);
  close_list(l);
}

static void add_steps(const lister *l, const hd_field *field, const char *label, int32_t first,
                      int32_t step) {
  open_field(l, field, label, false);
  for (int32_t i = 0; i < 5; i++) add_number(l, first + i * step);
  close_list(l);
}

static void add_keys(const lister *l, const hd_field *field, const hd_node *mapping) {
  open_field(l, field, NULL, true);
  for (size_t i = 0; i < mapping->count; i += 2)
    hd_json_string(l->json, NULL, mapping->items[i]->text);
  close_list(l);
}

/* Land that would take a leg four times as long, or that needs another way of going, is left out.
 */
static bool could_replace(const hd_factor *terrain, const hd_leg *leg) {
  return 4 * terrain->miles >= leg->terrain->miles &&
         hd_can_cross(terrain, leg->circumstances->of[HD_GOING_BY]);
}

/* The rows of a field's table of travel costs. Give `leg` for its terrain. */
static void add_rows(const lister *l, const hd_field *field, const hd_leg *leg) {
  const hd_factors *table = &l->journey->road->tables[field->topic];
  open_field(l, field, field->topic == HD_GOING_BY ? "way of travelling" : NULL, true);
  HD_FOR_EACH (row, table->rows, table->count)
    if (!leg || could_replace(row, leg)) hd_json_string(l->json, NULL, row->name.text);
  close_list(l);
}

static void add_circumstances(const lister *l) {
  HD_FOR_EACH (field, hd_way_fields.fields, hd_way_fields.count)
    if (field->group == HD_GROUP_TRAVEL && field->properties & HD_HAS_TOPIC)
      add_rows(l, field, NULL);
  add_values(l, OF_WAY(PACKED), "armour packed", WORDS("no", "yes"));
  add_values(l, OF_WAY(LOAD), NULL, WORDS("light", "laden", "heavy", "crushing"));
}

static void add_journey(const lister *l) {
  if (!l->marches) return;
  open_subject(l, "journey", "The whole journey", "");
  add_values(l, OF_JOURNEY(REST_AT), "when to camp", WORDS("25%", "50%", "75%", "90%"));
  if (l->wilds) {
    add_keys(l, OF_WAY(SEASON), l->climates->items[1]);
    add_keys(l, OF_WAY(CLIMATE), l->climates);
    add_values(l, OF_WAY(FOOD_DAYS), "days of food", WORDS("0", "7", "14", "21", "28"));
    add_values(l, OF_WAY(WATER_DAYS), "days of water", WORDS("0", "2", "4", "6", "8"));
    add_circumstances(l);
    add_values(l, OF_JOURNEY(TURN_BACK), "turning back", WORDS("yes", "no"));
  }
  close_list(l);
  if (l->wilds) {
    open_subject(l, "journey", "Every leg", "legs");
    add_rows(l, OF_WAY(ROUTE), NULL);
    add_rows(l, OF_WAY(WEATHER), NULL);
    close_list(l);
  }
  if (!l->wanders) return;
  open_subject(l, "journey", "Wandering foes", "wandering");
  add_values(l, OF_MEETING(CHANCE), "chance each day",
             WORDS("1/100", "1/40", "1/20", "1/10", "1/6"));
  add_values(l, OF_MEETING(SURPRISED), "chance of being surprised",
             WORDS("0%", "25%", "50%", "75%", "100%"));
  close_list(l);
}

static void add_leg_fields(const lister *l, const hd_leg *leg) {
  const char *const *shares = WORDS("0%", "25%", "50%", "75%", "100%");
  if (leg->kind == HD_FIGHT) {
    add_values(l, OF_MEETING(CHANCE), "chance that it happens", shares);
    add_values(l, OF_MEETING(SURPRISED), "chance of being surprised", shares);
    add_values(l, OF_MEETING(SURPRISES), "chance of surprising them", shares);
  } else if (leg->kind == HD_MARCH) {
    add_around(l, leg->miles > 0 ? OF_LEG(MILES) : OF_LEG(DAYS), NULL,
               leg->miles > 0 ? leg->miles : leg->days);
  } else if (leg->rest_kind == HD_DAY_AT_AN_INN) {
    add_around(l, OF_LEG(INN), "days", leg->days);
  } else if (leg->rest_kind == HD_DAY_OF_REST) {
    add_around(l, OF_LEG(REST), "days", leg->days);
  } else {
    add_values(l, OF_LEG(REST), "kind of rest", WORDS("short", "long"));
  }
  if (leg->kind == HD_MARCH && hd_is_in_the_wilds(leg)) {
    add_rows(l, OF_WAY(TERRAIN), leg);
    add_rows(l, OF_WAY(ROUTE), NULL);
    add_rows(l, OF_WAY(WEATHER), NULL);
  }
  if (l->journey->leg_count > 1) add_values(l, OF_LEG(SKIP), "leaving it out", WORDS("no", "yes"));
}

static bool add_leg(hd_job *job, const lister *l, const hd_leg *leg) {
  const char *name =
      hd_arena_printf(&job->arena, &job->error, "%d. %s", leg->number, leg->name.text);
  const char *owner = hd_arena_printf(&job->arena, &job->error, "legs.%d", leg->number);
  if (!name || !owner) return false;
  open_subject(l, "leg", name, owner);
  add_leg_fields(l, leg);
  close_list(l);
  return true;
}

static void add_figures(const lister *l, const hd_creature *c, int32_t count) {
  add_around(l, OF_CREATURE(COUNT), "how many", count);
  add_around(l, OF_CREATURE(HP), "hit points", hd_dist_mean(c->hp.dist));
  add_steps(l, OF_CREATURE(AC), "armour class", c->ac - 4, 2);
}

/* With a `count` of 0, it is for the whole party, and `c` is one of them. */
static void add_traveller(const lister *l, const char *name, const char *owner,
                          const hd_creature *c, int32_t count) {
  open_subject(l, "traveller", name, owner);
  if (c->level) add_steps(l, OF_CREATURE(LEVEL), NULL, c->level > 3 ? c->level - 3 : 1, 1);
  if (count) add_figures(l, c, count);
  for (const char *const *score = hd_score_names; *score; score++)
    add_steps(l, &hd_creature_fields.fields[hd_field_find(&hd_creature_fields, *score)], NULL, 6,
              3);
  if (count && l->wilds) add_circumstances(l);
  close_list(l);
}

/* A change goes to everyone of a name, so each name is listed once. */
static bool add_creatures(hd_job *job, const lister *l) {
  hd_map seen = {.arena = &job->arena};
  add_traveller(l, "The whole party", l->party->sides->name.text, l->party->creatures, 0);
  HD_FOR_EACH (group, l->journey->groups, l->journey->group_count) {
    const char *name = group->name.text;
    hd_entry *entry = hd_map_entry(&seen, name, strlen(name), &job->error);
    if (!entry) return false;
    if (!entry->constant)
      add_traveller(l, name, name, &l->party->creatures[group->first], group->count);
    entry->constant = group;
  }
  HD_FOR_EACH (leg, l->journey->legs, l->journey->leg_count)
    HD_FOR_EACH (meeting, leg->meetings, leg->meeting_count) {
      const hd_encounter *fight = meeting->encounter;
      for (int32_t i = fight->sides[1].first; i < fight->creature_count; i++) {
        const hd_creature *foe = &fight->creatures[i];
        hd_entry *entry = hd_map_entry(&seen, foe->name.text, strlen(foe->name.text), &job->error);
        if (!entry) return false;
        if (entry->constant || foe->summoned) continue;
        entry->constant = foe;
        open_subject(l, "foe", foe->name.text, foe->name.text);
        add_figures(l, foe, foe->count);
        if (foe->morale != HD_FEARLESS) add_steps(l, OF_CREATURE(MORALE), NULL, 4, 2);
        close_list(l);
      }
    }
  return true;
}

/* What was taken for whatever the file leaves unsaid, for a form to show. */
static void add_understood(const hd_job *job, const lister *l, const hd_traveller_group *group) {
  const hd_creature *c = &l->party->creatures[group->first];
  hd_json_open_named(l->json, NULL, group->name.text);
  bool included = c->at.source && strcmp(c->at.source->name, job->file.reading.name) != 0;
  hd_json_string(l->json, "file", included ? c->at.source->name : NULL);
  hd_json_whole(l->json, "line", c->at.line);
  hd_json_whole(l->json, "column", c->at.column);
  hd_json_whole(l->json, "level", c->level);
  hd_json_whole(l->json, "ac", c->ac);
  hd_json_string(l->json, "hp", c->hp.dice->text);
  hd_json_open(l->json, "has", "{");
  for (int i = 0; i < HD_ABILITY_COUNT; i++)
    hd_json_whole(l->json, hd_score_names[i],
                  c->scores[i] == HD_NO_SCORE
                      ? hd_rule_number(&l->party->rules, HD_RULE_DEFAULT_SCORE)
                      : c->scores[i]);
  for (hd_topic topic = 0; l->wilds && topic < HD_HABIT_COUNT; topic++) {
    const hd_circumstances *own = &l->wilds->circumstances[group->first];
    const hd_factor *row = topic == HD_ARMOUR && own->packed ? own->packed : own->of[topic];
    hd_json_string(l->json, hd_topic_names[topic], row->name.text);
  }
  hd_json_close(l->json, "}}");
}

static bool list_subjects(hd_job *job) {
  const hd_node *travel =
      hd_load_encounter(job) ? hd_data_read(&job->arena, "travel", &job->error) : NULL;
  hd_json *json = travel ? hd_new_json(job) : NULL;
  if (!json) return false;
  lister l = {json, job->encounter, job->encounter->journey, hd_data_at(travel, "climates")};
  HD_FOR_EACH (leg, l.journey->legs, l.journey->leg_count) {
    l.marches |= leg->kind == HD_MARCH;
    if (!l.wilds && leg->kind == HD_MARCH && hd_is_in_the_wilds(leg)) l.wilds = leg;
    l.wanders |= leg->kind != HD_FIGHT && leg->meeting_count;
  }
  hd_json_open(json, NULL, "{");
  hd_json_open(json, "travellers", "[");
  HD_FOR_EACH (group, l.journey->groups, l.journey->group_count) add_understood(job, &l, group);
  hd_json_close(json, "]");
  hd_json_open(json, "subjects", "[");
  add_journey(&l);
  if (!add_creatures(job, &l)) return false;
  HD_FOR_EACH (leg, l.journey->legs, l.journey->leg_count)
    if (!add_leg(job, &l, leg)) return false;
  close_list(&l);
  return hd_give_json(job, json);
}

DEFINE_JOB(what_if, "what_if", AS(JSON), NULL, TAKES_DOCUMENT, list_subjects, HD_A_JOURNEY)
