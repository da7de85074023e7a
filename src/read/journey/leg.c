/* A march or a halt, as understood. */
#include "read/journey/journey.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/catalogue/template.h"
#include "read/effects/abilities.h"
#include "read/schema/amounts.h"
#include "read/schema/members.h"

#include <math.h>

#define USUAL_REST_AT 0.5

bool hd_resolve_camps(hd_reader *r, const hd_record *own, hd_journey *journey) {
  const hd_value *share = hd_record_get(own, HD_JOURNEY_REST_AT),
                 *camp = hd_record_get(own, HD_JOURNEY_CAMP);
  bool flag = true;
  bool long_rests = camp ? camp->number != 0 : hd_is_fifth(hd_preset_of(&r->encounter->rules));
  journey->camp = long_rests ? HD_LONG_REST : HD_DAY_OF_REST;
  journey->turns_back = hd_record_flag(own, HD_JOURNEY_TURN_BACK, true);
  journey->rest_at = USUAL_REST_AT;
  if (share && (hd_is_key(share->text, "never") ||
                (!hd_is_digit(*share->text) && hd_parse_flag(share->text, &flag) && !flag))) {
    journey->rest_at = HD_NEVER_CAMPS;
    return true;
  }
  return !share || (hd_parse_chance(share->text, &journey->rest_at) && journey->rest_at <= 1) ||
         HD_FAIL(r->error, share->at,
                 "rest_at must be a share, such as 50%%, or never; not '%.60s'", share->text);
}

static bool name_leg(hd_reader *r, const hd_record *own, const char *words, hd_leg *leg) {
  const hd_value *name = hd_record_get(own, HD_LEG_NAME);
  return words && hd_name_make(r, name ? name->text : words, &leg->name);
}

/* To the nearest hundredth. */
static const char *counted(hd_reader *r, double count, const char *unit, const char *rest) {
  int64_t hundredths = llround(100 * count);
  char part[] = {'.', (char)('0' + hundredths / 10 % 10), (char)('0' + hundredths % 10), 0};
  part[hundredths % 10 ? 3 : hundredths % 100 ? 2 : 0] = 0;
  return hd_arena_printf(&r->scratch, r->error, "%s%s %s%s%s", hd_grouped(hundredths / 100).text,
                         part, unit, hundredths == 100 ? "" : "s", rest);
}

/* `what` is "" if the note is about the whole leg. */
static bool note_on_leg(hd_reader *r, const hd_leg *leg, hd_place at, const char *topic,
                        const char *what) {
  if (leg->typed) return hd_note_add(r, HD_ASSUMPTION, at, topic, "%s", what);
  return hd_note_add(r, HD_ASSUMPTION, at, topic, "%s%sleg %d", what, *what ? " on " : "",
                     leg->number);
}

static bool note_unused(hd_reader *r, const hd_record *record, const char *why, const hd_leg *leg,
                        bool (*is_unused)(int field)) {
  for (const hd_setting *s = record->settings; s; s = s->next)
    if (is_unused(s->field) &&
        !note_on_leg(r, leg, s->value.at, why, record->table->fields[s->field].name))
      return false;
  return true;
}

static bool is_any(int field) { return field >= 0; }
static bool is_of_the_road(int field) {
  return field != HD_WAY_WANDERING && field != HD_WAY_PACKED;
}

static bool read_rest(hd_reader *r, const hd_value *rest, hd_leg *leg) {
  const char *text = rest->text;
  int64_t days = 1;
  leg->rest_kind = hd_is_key(text, "short")  ? HD_SHORT_REST
                   : hd_is_key(text, "long") ? HD_LONG_REST
                                             : HD_DAY_OF_REST;
  if (leg->rest_kind == HD_DAY_OF_REST &&
      (!hd_take_whole(&text, &days) || days < 0 || days > HD_LONGEST_JOURNEY ||
       (*text && !hd_is_key(text, " day") && !hd_is_key(text, " days"))))
    return HD_FAIL(r->error, rest->at, "rest must be short, long, or days up to %s; not '%.60s'",
                   hd_grouped(HD_LONGEST_JOURNEY).text, rest->text);
  leg->days = leg->rest_kind == HD_SHORT_REST ? 0 : (int32_t)days;
  return true;
}

static const hd_value *given(const hd_draft_leg *top, const hd_draft_leg *draft, int field) {
  const hd_value *value = hd_record_get(&draft->way, field);
  return value ? value : hd_record_get(&top->way, field);
}

static const hd_factor *factor_of(hd_reader *r, hd_topic topic, const hd_value *value) {
  return value ? hd_factor_need(r, topic, value->text, value->at) : r->road->tables[topic].usual;
}

/* A leg's own climate or season comes before the journey's weather. */
static bool resolve_weather(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft,
                            hd_leg *leg) {
  const hd_value *weather = hd_record_get(&draft->way, HD_WAY_WEATHER);
  const hd_value *climate = given(top, draft, HD_WAY_CLIMATE),
                 *season = given(top, draft, HD_WAY_SEASON);
  bool own =
      hd_record_get(&draft->way, HD_WAY_CLIMATE) || hd_record_get(&draft->way, HD_WAY_SEASON);
  if (!weather && !own) weather = hd_record_get(&top->way, HD_WAY_WEATHER);
  if ((climate || season) && !hd_weathers_read(r, climate, season, leg)) return false;
  leg->own_season = hd_record_get(&draft->way, HD_WAY_SEASON);
  if (!weather && leg->seasons)
    return (climate && season) || leg->damage ||
           hd_note_add(r, HD_ASSUMPTION, leg->at,
                       "Only one of climate and season is given, so the weather is drawn for", "%s",
                       leg->seasons->climate);
  bool overruled = leg->seasons && (own || weather == hd_record_get(&top->way, HD_WAY_WEATHER));
  hd_weather_chance *chance_of_weather = HD_NEW(r->arena, hd_weather_chance, 1, r->error);
  hd_season *always = HD_NEW(r->arena, hd_season, 1, r->error);
  if (!chance_of_weather || !always) return false;
  *chance_of_weather = (hd_weather_chance){factor_of(r, HD_WEATHER, weather), 1};
  *always = (hd_season){.weathers = chance_of_weather, .weather_count = 1};
  leg->seasons = always;
  leg->season_count = 1;
  const char *topic = overruled ? "The weather is given, so climate and season are unused"
                      : !weather && !leg->damage
                          ? "With no weather, climate or season given, it is always fair"
                          : NULL;
  return chance_of_weather->weather && (!topic || note_on_leg(r, leg, leg->at, topic, ""));
}

static bool resolve_land(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft,
                         hd_leg *leg) {
  const hd_value *terrain = given(top, draft, HD_WAY_TERRAIN);
  if (terrain && !hd_factor_named(&r->road->tables[HD_LAND], terrain->text) &&
      hd_factor_named(&r->road->tables[HD_ROUTE], terrain->text))
    return HD_FAIL(r->error, terrain->at,
                   "that is a route through some terrain, as in {terrain: plains, route: %.60s}",
                   terrain->text);
  leg->terrain = factor_of(r, HD_LAND, terrain);
  leg->route = leg->terrain ? factor_of(r, HD_ROUTE, given(top, draft, HD_WAY_ROUTE)) : NULL;
  if (!leg->route) return false;
  const hd_factor *none = r->road->tables[HD_ROUTE].usual;
  bool afloat = leg->terrain->ways[0]->carries && !leg->terrain->ways[1];
  if (afloat && leg->route != none &&
      !note_on_leg(r, leg, leg->at, "A route is of no use afloat", ""))
    return false;
  if (afloat) leg->route = none;
  if (leg->damage && leg->miles == 0)
    return note_unused(r, &draft->way, "A leg's own damage replaces all else, so these are unused",
                       leg, is_of_the_road);
  return terrain || note_on_leg(r, leg, leg->at, "With no terrain given, this is taken",
                                leg->terrain->name.text);
}

static bool name_march(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft,
                       hd_leg *leg) {
  hd_text words = {0};
  if (leg->damage && !given(top, draft, HD_WAY_TERRAIN))
    hd_text_printf(&words, " at %s a day", leg->damage->dice->text);
  else
    hd_text_printf(&words, " of %s", leg->terrain->name.text);
  if (leg->route != r->road->tables[HD_ROUTE].usual)
    hd_text_printf(&words, " by %s", leg->route->name.text);
  const char *rest = hd_text_keep(&words, &r->scratch, r->error);
  bool by_miles = hd_record_get(&draft->own, HD_LEG_MILES);
  return rest &&
         name_leg(r, &draft->own,
                  counted(r, by_miles ? leg->miles : leg->days, by_miles ? "mile" : "day", rest),
                  leg);
}

static bool resolve_supplies(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft,
                             hd_leg *leg) {
  static const int fields[HD_SUPPLY_COUNT] = {HD_WAY_FOOD_DAYS, HD_WAY_WATER_DAYS};
  for (int supply = 0; supply < HD_SUPPLY_COUNT; supply++) {
    int field = fields[supply];
    const hd_value *shift = hd_record_shift(&draft->way, field);
    if (!shift) shift = hd_record_shift(&top->way, field);
    if (shift && !given(top, draft, field))
      return HD_FAIL(r->error, shift->at,
                     "there is no %s to change; set it with =", hd_way_fields.fields[field].name);
    int32_t *days = &leg->takes[supply];
    leg->restocks[supply] = hd_record_get(&draft->way, field);
    if (!hd_record_number(r, &top->way, field, HD_AS_NEEDED, days) ||
        !hd_record_number(r, &draft->way, field, *days, days))
      return false;
  }
  return true;
}

static bool resolve_wilds(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft,
                          hd_leg *leg) {
  return resolve_land(r, top, draft, leg) && resolve_weather(r, top, draft, leg) &&
         resolve_supplies(r, top, draft, leg) &&
         hd_resolve_circumstances(r, &top->way, &draft->way, leg);
}

static bool resolve_march(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft,
                          hd_leg *leg) {
  const hd_value *written = hd_record_get(&draft->own, HD_LEG_MILES);
  hd_value miles = written ? *written : (hd_value){0};
  if (!hd_record_apply(r, &draft->own, HD_LEG_MILES, &miles)) return false;
  leg->miles = (double)miles.number + miles.fraction;
  return hd_read_members(r, &(hd_members){&draft->own, leg}, HD_GROUP_BASICS) &&
         resolve_wilds(r, top, draft, leg) && name_march(r, top, draft, leg);
}

static bool resolve_halt(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft,
                         hd_leg *leg) {
  const hd_value *rest = hd_record_get(&draft->own, HD_LEG_REST),
                 *damage = hd_record_any(&draft->own, HD_LEG_DAMAGE);
  leg->kind = HD_HALT;
  leg->rest_kind = HD_DAY_AT_AN_INN;
  if (damage) return HD_FAIL(r->error, damage->at, "a rest does no damage; for that, write days");
  if (rest ? !read_rest(r, rest, leg)
           : !hd_record_number(r, &draft->own, HD_LEG_INN, 0, &leg->days))
    return false;
  const char *words = leg->rest_kind == HD_SHORT_REST ? "a short rest"
                      : leg->rest_kind == HD_LONG_REST
                          ? "a long rest"
                          : counted(r, leg->days, "day", rest ? " of rest" : " at an inn");
  if (!name_leg(r, &draft->own, words, leg)) return false;
  if (rest && leg->days && hd_record_get(&draft->way, HD_WAY_TERRAIN))
    return resolve_wilds(r, top, draft, leg);
  return note_unused(r, &draft->way,
                     "An inn, or a rest with no terrain, has no conditions of its own, so these "
                     "are unused",
                     leg, is_any);
}

bool hd_resolve_leg(hd_reader *r, const hd_draft_leg *top, const hd_draft_leg *draft, hd_leg *leg) {
  int measure = -1;
  leg->at = draft->own.at;
  for (int field = 0; field < hd_leg_fields.count; field++) {
    const hd_value *value = hd_field_is(&hd_leg_fields, field, HD_MEASURES_A_LEG)
                                ? hd_record_any(&draft->own, field)
                                : NULL;
    if (value && measure >= 0)
      return HD_FAIL(r->error, value->at, "this leg has %s already; keep one, or make two legs",
                     hd_leg_fields.fields[measure].name);
    if (value) measure = field;
  }
  if (measure < 0) return HD_FAIL(r->error, leg->at, "a leg needs miles, days, fight, rest or inn");
  return hd_check_support(r, &draft->own, NULL) && hd_check_support(r, &draft->way, NULL) &&
         (measure == HD_LEG_MILES || measure == HD_LEG_DAYS ? resolve_march(r, top, draft, leg)
                                                            : resolve_halt(r, top, draft, leg));
}

static bool wander_at_the_table(hd_reader *r, const hd_value *given_chance, hd_leg *leg) {
  hd_value chance;
  hd_meeting *meeting = HD_NEW(r->arena, hd_meeting, 1, r->error);
  if (!meeting ||
      !hd_value_read(r, &(hd_field){"wandering", HD_CHANCE}, given_chance->nested, &chance))
    return false;
  *meeting = (hd_meeting){{"something", "something"}, chance.chance};
  leg->meetings = meeting;
  leg->meeting_count = leg->terrain != NULL;
  return true;
}

static bool read_alone(hd_reader *r, const hd_node *node, hd_journey *journey, hd_leg *leg) {
  static const char *const of_a_journey[] = {"rest_at", "camp", NULL};
  hd_draft_leg top = {{&hd_journey_fields, node->at}, {&hd_way_fields, node->at}};
  hd_draft_leg draft = {{&hd_leg_fields, node->at}, {&hd_way_fields, node->at}};
  const hd_node *own = hd_omitting(r, node, of_a_journey);
  for (int i = 0; own && i < 2; i++)
    if (!hd_record_put(r, &top.own, hd_field_find(&hd_journey_fields, of_a_journey[i]), 0,
                       hd_data_at(node, of_a_journey[i])))
      return false;
  if (!own || !hd_fill(r, own, &(hd_filling){&draft.own}, &(hd_filling){&draft.way})) return false;
  if (hd_gives(own, "fight") || hd_gives(own, "encounter") || hd_gives(own, "skip"))
    return HD_FAIL(r->error, node->at, "fight and skip are for a journey's file");
  const hd_value *wandering = hd_record_get(&draft.way, HD_WAY_WANDERING);
  journey->road = hd_road_of(r);
  if (!journey->road || !hd_resolve_camps(r, &top.own, journey)) return false;
  journey->turns_back = false; /* that is for the players to say */
  return hd_resolve_leg(r, &top, &draft, leg) &&
         (!wandering || wander_at_the_table(r, wandering, leg)) && hd_notes_finish(r);
}

bool hd_leg_read(hd_encounter *encounter, int32_t side, const hd_node *leg, const hd_source *tables,
                 hd_error *error) {
  hd_journey *journey = HD_NEW(&encounter->arena, hd_journey, 1, error);
  hd_leg *only = HD_NEW(&encounter->arena, hd_leg, 1, error);
  if (!journey || !only) return false;
  if (encounter->sides[side].size > HD_MOST_TRAVELLERS)
    return HD_FAIL_LIMIT(error, leg->at, "too many travellers: the limit is %d",
                         HD_MOST_TRAVELLERS);
  *journey =
      (hd_journey){.side = side, .size = encounter->sides[side].size, .legs = only, .leg_count = 1};
  only->number = 1;
  only->typed = true;
  encounter->journey = journey;
  encounter->notes = NULL;
  hd_reader r;
  hd_reader_open(&r, encounter, error);
  r.user_tables = tables;
  bool ok = read_alone(&r, leg, journey, only);
  hd_reader_close(&r);
  if (!ok) encounter->journey = NULL;
  return ok;
}
