/* What a day on the road costs each traveller, and what would help (journey --explain). */
#include "journey/daily_costs.h"
#include "report/fight/rules.h"
#include "report/journey/journey.h"
#include "report/output/table.h"

#include <math.h>

#define LEAST_SHOWN 0.005
#define LEAST_SAVING 0.05
enum { GROUPS_ACROSS = 4 };

/* The travellers that one table has room for. */
typedef struct {
  const hd_printer *out;
  const hd_journey *journey;
  const hd_traveller_group *groups;
  int32_t count;
  hd_table table;
} sheet;

static void begin_sheet(sheet *s, int32_t first) {
  s->groups = s->journey->groups + first;
  s->count = s->journey->group_count - first < GROUPS_ACROSS ? s->journey->group_count - first
                                                             : GROUPS_ACROSS;
  s->table = (hd_table){"lr", true};
  hd_cell(&s->table, "%s", "");
  for (int32_t i = 0; i < s->count; i++) hd_cell(&s->table, "%s", s->groups[i].name.label);
  hd_end_row(&s->table);
}

static void end_sheet(sheet *s) {
  hd_table_print(&s->table, s->out);
  hd_text_add(s->out->text, "\n");
}

/* The name of the traveller's row in the topic's table. A score has none, since its row is named
 * for the start of a range. */
static const char *row_name(const hd_circumstances *of_traveller, hd_topic topic) {
  if (topic == HD_ARMOUR && of_traveller->packed) return "packed";
  return topic < HD_HABIT_COUNT ? of_traveller->of[topic]->name.label : "";
}

static void add_circumstance(sheet *s, const hd_leg *leg, const hd_daily_strain *costs,
                             hd_topic topic) {
  bool matters = false;
  for (int32_t i = 0; i < s->count; i++) matters |= fabs(costs[i].adds[topic]) >= LEAST_SHOWN;
  if (!matters) return;
  hd_cell(&s->table, "%s", hd_topic_names[topic]);
  for (int32_t i = 0; i < s->count; i++) {
    double adds = costs[i].adds[topic];
    if (fabs(adds) < LEAST_SHOWN)
      hd_cell(&s->table, "%s", "");
    else
      hd_cell(&s->table, "%s %s", row_name(&leg->circumstances[s->groups[i].first], topic),
              hd_signed_text(adds, 2).text);
  }
  hd_end_row(&s->table);
}

typedef enum {
  BASE,
  LIMITED,
  DAMAGE,
  FALLS,
  FROST,
  MILES,
  FORAGE,
  SPRINGS,
  MARKET,
  FIGURE_COUNT
} figure;

static void add_figure(sheet *s, const hd_daily_strain *costs, figure which) {
  static const char *const names[] = {"the day itself",   "the least",       "hp a day",
                                      "a fall, 1 day in", "frost, 1 day in", "miles a day",
                                      "finds food",       "finds water",     "a market, 1 day in"};
  double values[GROUPS_ACROSS] = {0};
  bool any = which == BASE || which == DAMAGE;
  for (int32_t i = 0; i < s->count; i++) {
    const hd_daily_strain *own = &costs[i];
    values[i] = (double[]){own->base,  own->limited, own->damage,  own->falls, own->frost,
                           own->miles, own->forage,  own->springs, own->market}[which];
    any |= values[i] > 0;
  }
  if (!any) return;
  hd_cell(&s->table, "%s", names[which]);
  for (int32_t i = 0; i < s->count; i++)
    hd_cell(&s->table, "%s",
            which == LIMITED                      ? hd_signed_text(values[i], 2).text
            : which == BASE || which == DAMAGE    ? hd_fixed(values[i], 2).text
            : which == MILES                      ? hd_decimal(values[i], 1).text
            : which == FORAGE || which == SPRINGS ? hd_percent(values[i], 0).text
            : values[i] > 0 ? hd_grouped(llround(fmin(1e15, 1 / values[i]))).text
                            : "");
  hd_end_row(&s->table);
}

static void add_leg_heading(const sheet *s, const hd_leg *leg, const hd_season *season) {
  hd_text text = {0};
  double days = ceil(hd_days_of(s->journey, leg, season) - 1e-9);
  hd_text_printf(&text, "Leg %d, %s", leg->number, leg->name.label);
  if (leg->damage)
    hd_text_printf(&text, ": its own damage, %s hp a day on average",
                   hd_fixed(hd_strain_on(s->journey, leg, season, 0).damage, 2).text);
  else
    hd_text_printf(&text, ": %s, %s", leg->terrain->name.label,
                   season->climate ? season->climate : season->weathers->weather->name.label);
  for (int32_t i = 0; !leg->damage && season->climate && i < season->weather_count; i++)
    hd_text_printf(&text, "%s%s %s%s", i ? ", " : " (", season->weathers[i].weather->name.label,
                   hd_percent(season->weathers[i].chance, 0).text,
                   i + 1 < season->weather_count ? "" : ")");
  if (leg->miles > 0)
    hd_text_printf(&text, ". About %s day%s on the road, if nobody is lame",
                   hd_decimal(days, 0).text, hd_plural(days));
  hd_text_add(&text, ".");
  hd_flush_paragraph(s->out, 2, &text);
  hd_text_add(s->out->text, "\n");
}

static void add_leg(sheet *s, const hd_leg *leg) {
  const hd_season *season = hd_season_of(s->journey, leg);
  add_leg_heading(s, leg, season);
  for (int32_t first = 0; !leg->damage && first < s->journey->group_count; first += GROUPS_ACROSS) {
    hd_daily_strain costs[GROUPS_ACROSS] = {0};
    begin_sheet(s, first);
    for (int32_t i = 0; i < s->count; i++)
      costs[i] = hd_strain_on(s->journey, leg, season, s->groups[i].first);
    add_figure(s, costs, BASE);
    for (hd_topic topic = 0; topic < HD_CIRCUMSTANCE_COUNT; topic++)
      add_circumstance(s, leg, costs, topic);
    for (figure which = 0; which < FIGURE_COUNT; which++)
      if (which != BASE) add_figure(s, costs, which);
    end_sheet(s);
  }
}

/* A cursor over everything that could be chosen, such as "footwear", "boots". */
typedef struct {
  int choosable, index;
  hd_topic topic;
  const hd_factor *row;
} choice;

static bool next_choice(const hd_road *road, choice *c) {
  for (; c->choosable < HD_CHOOSABLE_COUNT; c->choosable++, c->index = 0) {
    c->topic = hd_choosable[c->choosable];
    const hd_factors *table = &road->tables[c->topic];
    if (c->index == (c->topic == HD_PACKED ? 1 : table->count)) continue;
    c->row = c->topic == HD_PACKED ? NULL : &table->rows[c->index];
    c->index++;
    return true;
  }
  return false;
}

static void add_savings(sheet *s) {
  bool any = false;
  for (choice c = {0}; next_choice(s->journey->road, &c);) {
    double savings[GROUPS_ACROSS] = {0}, most = 0;
    for (int32_t i = 0; i < s->count; i++)
      most = fmax(most, savings[i] = hd_saving_by(s->journey, s->groups[i].first, c.topic, c.row));
    if (most < LEAST_SAVING) continue;
    any = true;
    hd_cell(&s->table, "%s: %s", hd_topic_names[c.topic], c.row ? c.row->name.label : "yes");
    for (int32_t i = 0; i < s->count; i++)
      hd_cell(&s->table, "%s", savings[i] < LEAST_SAVING ? "" : hd_decimal(savings[i], 1).text);
    hd_end_row(&s->table);
  }
  if (!any) hd_row(&s->table, "nothing");
}

void hd_report_daily_costs(const hd_printer *out, const hd_encounter *party) {
  const hd_journey *journey = party->journey;
  sheet s = {out, journey};
  bool marches = false, by_tables = false;
  hd_add_title(out, party);
  hd_text_printf(out->text, "%swhat a day costs\n\n", HD_DOT(out));
  HD_FOR_EACH (leg, journey->legs, journey->leg_count) {
    if (leg->kind == HD_MARCH) add_leg(&s, leg);
    marches |= leg->kind == HD_MARCH;
    by_tables |= leg->kind == HD_MARCH && !leg->damage;
  }
  if (!marches) hd_add_paragraph(out, 2, "No leg is on the road, so no day costs anything.");
  if (by_tables) {
    hd_add_paragraph(
        out, 2,
        "What would help: the hit points that each change, where it can be had, would save over "
        "the whole road. For what that does to the odds, and for a change of pace, " HD_WORDING(
            "use compare.", "compare variants of the journey."));
    hd_text_add(out->text, "\n");
  }
  for (int32_t first = 0; by_tables && first < journey->group_count; first += GROUPS_ACROSS) {
    begin_sheet(&s, first);
    add_savings(&s);
    end_sheet(&s);
  }
  hd_add_assumptions(out, party);
}

static void json_day(hd_json *json, const hd_journey *journey, const hd_leg *leg,
                     const hd_season *season, const hd_traveller_group *group) {
  hd_daily_strain cost = hd_strain_on(journey, leg, season, group->first);
  hd_json_open_named(json, NULL, group->name.text);
  hd_json_number(json, "damage", cost.damage);
  hd_json_number(json, "base", cost.base);
  hd_json_open(json, "circumstances", "{");
  for (hd_topic topic = 0; topic < HD_CIRCUMSTANCE_COUNT; topic++) {
    hd_json_open(json, hd_topic_names[topic], "{");
    hd_json_string(json, "is", leg->circumstances[group->first].of[topic]->name.text);
    hd_json_number(json, "adds", cost.adds[topic]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "}");
  hd_json_flag(json, "packed", leg->circumstances[group->first].packed);
  hd_json_number(json, "least", cost.limited);
  hd_json_number(json, "falls", cost.falls);
  hd_json_number(json, "frost", cost.frost);
  hd_json_number(json, "miles", cost.miles);
  hd_json_number(json, "forage", cost.forage);
  hd_json_number(json, "springs", cost.springs);
  hd_json_number(json, "market", cost.market);
  hd_json_close(json, "}");
}

static void json_savings(hd_json *json, const hd_journey *journey,
                         const hd_traveller_group *group) {
  hd_json_open_named(json, NULL, group->name.text);
  hd_json_open(json, "savings", "[");
  for (choice c = {0}; next_choice(journey->road, &c);) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "field", hd_topic_names[c.topic]);
    hd_json_string(json, "value", c.row ? c.row->name.text : "yes");
    hd_json_number(json, "saves", hd_saving_by(journey, group->first, c.topic, c.row));
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]}");
}

void hd_json_daily_costs(hd_json *json, const hd_encounter *party) {
  const hd_journey *journey = party->journey;
  hd_json_open_named(json, NULL, party->name.text);
  hd_json_open(json, "legs", "[");
  HD_FOR_EACH (leg, journey->legs, journey->leg_count) {
    if (leg->kind != HD_MARCH) continue;
    hd_json_open(json, NULL, "{");
    hd_json_whole(json, "number", leg->number);
    hd_json_string(json, "name", leg->name.text);
    const hd_season *season = hd_season_of(journey, leg);
    hd_json_number(json, "days", hd_days_of(journey, leg, season));
    hd_json_open(json, "creatures", "[");
    for (int32_t i = 0; i < journey->group_count; i++)
      json_day(json, journey, leg, season, &journey->groups[i]);
    hd_json_close(json, "]}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; i < journey->group_count; i++)
    json_savings(json, journey, &journey->groups[i]);
  hd_json_close(json, "]");
  hd_json_notes(json, party);
  hd_json_close(json, "}");
}

void hd_csv_daily_costs(hd_csv *csv, const hd_encounter *party) {
  const hd_journey *journey = party->journey;
  hd_csv_plain(csv, "leg,name,damage,falls,frost,miles,base,least");
  for (hd_topic topic = 0; topic < HD_CIRCUMSTANCE_COUNT; topic++)
    hd_csv_row(csv, hd_topic_names[topic]);
  HD_FOR_EACH (leg, journey->legs, journey->leg_count) {
    const hd_season *season = leg->kind == HD_MARCH ? hd_season_of(journey, leg) : NULL;
    for (int32_t i = 0; season && i < journey->group_count; i++) {
      hd_daily_strain own = hd_strain_on(journey, leg, season, journey->groups[i].first);
      const double numbers[] = {own.damage, own.falls, own.frost, own.miles, own.base, own.limited};
      hd_csv_number(csv, leg->number);
      hd_csv_text(csv, "%s", journey->groups[i].name.text);
      for (size_t j = 0; j < sizeof numbers / sizeof *numbers; j++) hd_csv_number(csv, numbers[j]);
      for (hd_topic topic = 0; topic < HD_CIRCUMSTANCE_COUNT; topic++)
        hd_csv_number(csv, own.adds[topic]);
      hd_csv_end_row(csv);
    }
  }
}
