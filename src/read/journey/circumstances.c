/* Each traveller's circumstances on a leg: the leg's, or else its own, or else the journey's. */
#include "read/journey/journey.h"

#include <string.h>

typedef struct {
  hd_reader *r;
  const hd_record *usual, *way;
  const hd_leg *leg;
  const hd_creature *creature;
} traveller_on_leg;

/* The heaviest that its armour class has room for. */
static const hd_factor *likely_armour(const traveller_on_leg *f) {
  const hd_factors *table = &f->r->road->tables[HD_ARMOUR];
  int32_t worth =
      hd_ac_of_armour(f->creature) - hd_rule_number(&f->r->encounter->rules, HD_RULE_DEFAULT_AC);
  const hd_factor *best = table->rows;
  for (const hd_factor *row = best; row < table->rows + table->count; row++)
    if (row->ac <= worth && row->ac > best->ac) best = row;
  return best;
}

static bool note_armour(const traveller_on_leg *f, const hd_factor *worn) {
  const hd_creature *c = f->creature;
  bool own = c->travel.habits && c->travel.habits[HD_ARMOUR];
  bool for_all =
      hd_record_topic(f->way, HD_ARMOUR) || (!own && hd_record_topic(f->usual, HD_ARMOUR));
  if (f->leg->damage) return true;
  if (!own && !for_all)
    return !worn->ac || hd_note_add(f->r, HD_ASSUMPTION, c->at,
                                    "With no armour given, it is guessed from the armour class",
                                    "%s %s", c->name.text, worn->name.text);
  return worn == likely_armour(f) || (!for_all && !c->travel.armour_is_user_written) ||
         hd_note_add(f->r, HD_ASSUMPTION, c->at,
                     "Armour only weighs on the road, and these fight at the armour class given",
                     "%s (armour %s, AC %d)", c->name.text, worn->name.text, c->ac);
}

static const hd_factor *habit_of(const traveller_on_leg *f, hd_topic topic) {
  const hd_factors *table = &f->r->road->tables[topic];
  const hd_travel_details *travel = &f->creature->travel;
  const hd_value *given = hd_record_topic(f->way, topic);
  if (!given && travel->habits && travel->habits[topic])
    return hd_factor_need(f->r, topic, travel->habits[topic], f->creature->at);
  if (!given) given = hd_record_topic(f->usual, topic);
  if (given) return hd_factor_need(f->r, topic, given->text, given->at);
  if (topic == HD_ARMOUR) return likely_armour(f);
  const char *class = topic == HD_CALLING ? f->creature->origin.class_name : NULL;
  const hd_factor *calling = class ? hd_factor_named(table, class) : NULL;
  return calling ? calling : table->usual;
}

static bool settle_going(const traveller_on_leg *f, hd_circumstances *of_traveller) {
  const hd_factor *terrain = f->leg->terrain, *way = of_traveller->of[HD_GOING_BY];
  const hd_value *given = hd_record_topic(f->way, HD_GOING_BY);
  if (hd_can_cross(terrain, way)) return true;
  if (given)
    return HD_FAIL(f->r->error, given->at, "nobody crosses %.60s by %.60s; go by %.60s",
                   terrain->name.text, way->name.text, terrain->ways[0]->name.text);
  of_traveller->of[HD_GOING_BY] = terrain->ways[0];
  return hd_note_add(f->r, HD_ASSUMPTION, f->leg->at, "The terrain decides how they go", "%s by %s",
                     terrain->name.text, terrain->ways[0]->name.text);
}

static bool settle_packing(const traveller_on_leg *f, hd_circumstances *of_traveller) {
  const hd_travel_details *travel = &f->creature->travel;
  bool usual =
      travel->packed_given ? travel->packed : hd_record_flag(f->usual, HD_WAY_PACKED, false);
  if (!hd_record_flag(f->way, HD_WAY_PACKED, usual)) return true;
  of_traveller->packed = of_traveller->of[HD_ARMOUR];
  const char *name = of_traveller->packed->name.text;
  of_traveller->of[HD_ARMOUR] = hd_factor_named(&f->r->road->tables[HD_PACKED], name);
  return of_traveller->of[HD_ARMOUR] ||
         HD_FAIL(f->r->error, f->leg->at, "to be packed, %.60s needs a row in the table packed too",
                 name);
}

static bool fit(const traveller_on_leg *f, hd_circumstances *of_traveller) {
  static const struct {
    hd_topic topic;
    hd_ability_score ability;
  } scores[] = {{HD_OF_CONSTITUTION, HD_CONSTITUTION},
                {HD_OF_DEXTERITY, HD_DEXTERITY},
                {HD_OF_INTELLIGENCE, HD_INTELLIGENCE},
                {HD_OF_WISDOM, HD_WISDOM}};
  hd_reader *r = f->r;
  for (hd_topic topic = 0; topic < HD_HABIT_COUNT; topic++) {
    of_traveller->of[topic] = habit_of(f, topic);
    if (!of_traveller->of[topic]) return false;
  }
  for (size_t i = 0; i < sizeof scores / sizeof *scores; i++) {
    int32_t score = f->creature->scores[scores[i].ability];
    if (score == HD_NO_SCORE) score = hd_rule_number(&r->encounter->rules, HD_RULE_DEFAULT_SCORE);
    of_traveller->of[scores[i].topic] = hd_factor_at(&r->road->tables[scores[i].topic], score);
  }
  int32_t load = f->creature->movement.load;
  if ((!f->creature->travel.load_given && !hd_record_number(r, f->usual, HD_WAY_LOAD, 0, &load)) ||
      !hd_record_number(r, f->way, HD_WAY_LOAD, load, &load))
    return false;
  of_traveller->of[HD_OF_LOAD] = hd_factor_at(&r->road->tables[HD_OF_LOAD], load);
  return note_armour(f, of_traveller->of[HD_ARMOUR]) && settle_going(f, of_traveller) &&
         settle_packing(f, of_traveller);
}

static bool check_day(const traveller_on_leg *f, const hd_circumstances *of_traveller) {
  const hd_leg *leg = f->leg;
  HD_FOR_EACH (season, leg->seasons, leg->season_count)
    HD_FOR_EACH (sky, season->weathers, season->weather_count) {
      hd_risks risks = hd_risks_on(f->r->road, leg, sky->weather, of_traveller);
      if (hd_daily_damage(&risks) > HD_WORST_DAY)
        return HD_FAIL_LIMIT(f->r->error, leg->at,
                             "a day here costs too much: the limit is %s hit points on average",
                             hd_grouped(HD_WORST_DAY).text);
    }
  return true;
}

bool hd_resolve_circumstances(hd_reader *r, const hd_record *usual, const hd_record *way,
                              hd_leg *leg) {
  int32_t size = r->encounter->journey->size;
  hd_circumstances *circumstances = HD_NEW(r->arena, hd_circumstances, size, r->error);
  leg->circumstances = circumstances;
  for (int32_t who = 0; circumstances && who < size; who++) {
    traveller_on_leg f = {r, usual, way, leg, hd_traveller(r->encounter, who)};
    if (!fit(&f, &circumstances[who])) return false;
    bool same = who && !memcmp(&circumstances[who], &circumstances[who - 1], sizeof *circumstances);
    if (!same && !check_day(&f, &circumstances[who])) return false;
  }
  return circumstances != NULL;
}
