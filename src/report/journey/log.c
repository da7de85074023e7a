/* The log of a journey as a diary. */
#include "report/journey/log.h"

#include "base/words.h"
#include "model/harm.h"
#include "report/output/markup.h"

#include <string.h>

enum { INDENT = 2, DEEP_INDENT = 6 };

/* A leg of no more than the first is told day by day; in a longer one, a line holds the second. */
enum { SHORT_LEG_DAYS = 7, DAYS_A_LINE = 10 };

static const char *label_of(const hd_journey_log *log, int32_t who) {
  return hd_traveller(log->party, who)->name.label;
}

static void add_hp(hd_text *text, hd_traveller_status status) {
  if (status.full)
    hd_text_printf(text, "%d/%d", status.hp, status.full);
  else
    hd_text_printf(text, "%d taken", -status.hp);
}

/* The worst that ails it. */
static const char *ailment_of(const hd_journey_log *log, const hd_journey_event *event,
                              int32_t who) {
  const hd_hardship *hardship = &event->hardships[who];
  double weariness =
      hd_weariness(log->party->journey->road, &event->traveller_statuses[who], hardship);
  if (hardship->thirst) return " thirsty";
  if (hardship->fatigue && weariness >= 1) return " spent";
  if (hardship->sick) return " sick";
  if (hardship->hunger > 1) return " hungry";
  return hardship->fatigue && weariness >= 0.5 ? " weary" : "";
}

/* Markup takes a deeply indented line for the rest of the one before, so there it is an element. */
static void print_line(const hd_journey_log *log, hd_text *line) {
  const char *words = hd_text_string(line);
  if (log->out.markup && strspn(words, " ") == DEEP_INDENT)
    hd_element(&log->out, "div", words + DEEP_INDENT);
  else
    hd_text_printf(log->out.text, "%s\n", words);
  hd_text_free_for(line, log->out.text);
}

static void add_item(const hd_journey_log *log, hd_text *line, const char *item) {
  if (!log->out.markup && hd_width(hd_text_string(line)) + hd_width(item) + 2 > HD_LINE_WIDTH) {
    hd_text_printf(log->out.text, "%s\n", hd_text_string(line));
    hd_text_clear(line);
    hd_text_repeat(line, " ", DEEP_INDENT - 1);
  }
  hd_text_printf(line, " %s", item);
}

/* Water is told only where it is scarce. */
static void add_supplies(const hd_journey_log *log, hd_text *line, const hd_journey_event *event) {
  const double *days = event->supplies->days;
  hd_text item = {0};
  if (days[HD_RATIONS] < 0.5)
    hd_text_add(&item, "no food");
  else
    hd_text_printf(&item, "food for %s", hd_decimal(days[HD_RATIONS], 0).text);
  if (days[HD_RATIONS] >= 0.5) hd_text_add(&item, days[HD_RATIONS] < 1.5 ? " day" : " days");
  if (days[HD_DRINK] < 0.5)
    hd_text_add(&item, ", no water");
  else if (event->kind == HD_LEG_BEGINS || event->leg->terrain->adds[HD_FINDS_WATER] < 0.5)
    hd_text_printf(&item, ", water for %s", hd_decimal(days[HD_DRINK], 0).text);
  hd_text_add(line, ";");
  add_item(log, line, hd_text_string(&item));
  hd_text_free_for(&item, line);
}

/* A line breaks only between two travellers. With `damage`, those who took none are left out. */
static void add_party(hd_journey_log *log, hd_text *line, const hd_journey_event *event) {
  hd_text item = {0};
  int printed = 0;
  for (int32_t who = 0; who < log->party->journey->size; who++) {
    hd_traveller_status status = event->traveller_statuses[who];
    if (log->dead[who] || (event->damage && !event->damage[who])) continue;
    hd_text_clear(&item);
    hd_text_printf(&item, "%s ", label_of(log, who));
    if (event->damage)
      hd_text_printf(&item, "-%d%s", event->damage[who], status.dead ? "" : " to ");
    if (!status.dead) add_hp(&item, status);
    if (!status.dead) hd_text_add(&item, ailment_of(log, event, who));
    if (status.dead && !event->damage) hd_text_add(&item, "dead");
    hd_text_add(line, printed++ ? "," : ":");
    add_item(log, line, hd_text_string(&item));
  }
  if (!printed && event->damage) hd_text_add(line, ": no hurt");
  hd_text_free_for(&item, line);
}

static void add_changes(hd_journey_log *log, const hd_journey_event *event) {
  static const char *const deaths[HD_CAUSE_COUNT] = {"dies",
                                                     "is killed",
                                                     "dies on the road",
                                                     "dies in a fall",
                                                     "freezes to death",
                                                     "dies of thirst",
                                                     "starves to death",
                                                     "dies of the sickness",
                                                     "dies of exhaustion"};
  for (int32_t who = 0; who < log->party->journey->size; who++) {
    hd_traveller_status status = event->traveller_statuses[who];
    bool changed = status.dead ? !log->dead[who] : status.down && !log->down[who];
    if (changed && log->has_begun) {
      hd_text line = {0};
      hd_text_printf(&line, "%*s%s%s %s%s", DEEP_INDENT, "", HD_BOLD(&log->out), label_of(log, who),
                     status.dead ? deaths[event->hardships[who].died_of] : "is down",
                     HD_PLAIN(&log->out));
      print_line(log, &line);
    }
    log->dead[who] = status.dead;
    log->down[who] = status.down;
  }
  log->has_begun = true;
}

static void add_miles(hd_text *line, double miles) {
  hd_short_text number = hd_decimal(miles, miles < 3);
  if (miles > 0)
    hd_text_printf(line, ", %s mile%s", number.text, strcmp(number.text, "1") ? "s" : "");
}

static const char *reason_to_turn_back(const hd_journey_event *event) {
  if (event->need == HD_FOR_HUNGER && event->supplies->days[HD_RATIONS] >= 1)
    return "the food will not last";
  return event->need == HD_FOR_LOSSES ? "their losses" : hd_need_names[event->need];
}

static void add_day(hd_text *line, const hd_journey_event *event) {
  hd_text_printf(line, "Day %d", event->day);
  if (event->weather && event->leg->seasons->climate)
    hd_text_printf(line, ", %s", event->weather->name.label);
  add_miles(line, event->miles);
}

static void add_harm(const hd_journey_log *log, hd_text *line, const hd_journey_event *event) {
  hd_text_printf(line, "%s%s ", HD_BOLD(&log->out), label_of(log, event->who));
  if (event->harm == HD_COLD)
    hd_text_printf(line, "suffers %d hour%s of cold", event->number, hd_plural(event->number));
  else
    hd_text_printf(line, "falls, and breaks %s %s", event->harm == HD_LEG ? "a" : "the",
                   hd_harm_names[event->harm]);
  hd_text_add(line, HD_PLAIN(&log->out));
  if (event->traveller_statuses[event->who].dead) return;
  hd_text_add(line, ": ");
  add_hp(line, event->traveller_statuses[event->who]);
}

static void add_healing(const hd_journey_log *log, hd_text *line, const hd_journey_event *event) {
  if (event->remedy)
    hd_text_printf(line, "%s's %s gives %s %d", label_of(log, event->healer), event->remedy->label,
                   label_of(log, event->who), event->number);
  else
    hd_text_printf(line, "A hit die gives %s %d", label_of(log, event->who), event->number);
  if (event->mended) hd_text_printf(line, ", and mends %d of lasting harm", event->mended);
}

static void add_rest(hd_text *line, const hd_journey_event *event) {
  if (event->number > 1)
    hd_text_printf(line, "Days %d to %d", event->day - event->number + 1, event->day);
  else
    hd_text_printf(line, event->number ? "Day %d" : "They pause", event->day);
  if (event->rest_kind != HD_SHORT_REST)
    hd_text_add(line, event->camped                          ? ", in camp"
                      : event->rest_kind == HD_DAY_AT_AN_INN ? ", at the inn"
                                                             : ", at rest");
}

static void add_end(const hd_journey_log *log, hd_text *line, const hd_journey_event *event) {
  hd_text_printf(line, "%s%s", HD_BOLD(&log->out),
                 event->end == HD_ARRIVED       ? "They arrive"
                 : event->end == HD_ALL_DEAD    ? "All are dead"
                 : event->end == HD_STRANDED    ? "They are stranded"
                 : event->end == HD_TURNED_BACK ? "They are back where they came from"
                                                : "They stop");
  if (event->day) hd_text_printf(line, " after %d day%s", event->day, hd_plural(event->day));
  hd_text_add(line, HD_PLAIN(&log->out));
}

/* Returns whether the party's hit points follow. */
static bool add_words(const hd_journey_log *log, hd_text *line, const hd_journey_event *event) {
  bool further = event->kind == HD_FIGHT_IS_OVER
                     ? event->leg->kind != HD_FIGHT
                     : event->kind != HD_LEG_BEGINS && event->kind != HD_DAY_PASSES &&
                           event->kind != HD_PARTY_RESTS && event->kind != HD_JOURNEY_ENDS;
  hd_text_repeat(line, " ", further ? DEEP_INDENT : INDENT);
  switch (event->kind) {
  case HD_DAY_PASSES: add_day(line, event); return true;
  case HD_HARM_BEFALLS: add_harm(log, line, event); return false;
  case HD_HEALER_HEALS: add_healing(log, line, event); return false;
  case HD_FOES_APPEAR:
    hd_text_printf(line, "They meet %s", event->meeting->name.label);
    return false;
  case HD_FIGHT_IS_OVER:
    hd_text_printf(line, "%s after %d round%s",
                   event->who < 0              ? "A draw"
                   : event->who && event->fled ? "They flee"
                   : event->who                ? "They are beaten"
                                               : "They win",
                   event->number, hd_plural(event->number));
    return true;
  case HD_SICKNESS_STRIKES:
    hd_text_printf(line, "%s falls sick", label_of(log, event->who));
    return false;
  case HD_THEY_BUY: hd_text_printf(line, "They buy food for %d days", event->number); return false;
  case HD_SEASON_TURNS: hd_text_printf(line, "The season turns to %s", event->season); return false;
  case HD_LEVEL_IS_GAINED:
    hd_text_printf(line, "%s reaches level %d: ", label_of(log, event->who), event->number);
    add_hp(line, event->traveller_statuses[event->who]);
    return false;
  case HD_THEY_TURN_BACK:
    hd_text_printf(line, "%sThey turn back, for %s%s", HD_BOLD(&log->out),
                   reason_to_turn_back(event), HD_PLAIN(&log->out));
    return false;
  case HD_PARTY_RESTS: add_rest(line, event); return true;
  case HD_JOURNEY_ENDS: add_end(log, line, event); return event->end != HD_ALL_DEAD;
  default: hd_text_add(line, "They set out"); return true;
  }
}

static void add_quiet_days(const hd_journey_log *log, hd_text *line) {
  const hd_quiet_days *quiet = &log->quiet;
  const hd_factors *skies = &log->party->journey->road->tables[HD_WEATHER];
  int32_t last = quiet->last.day, usual = 0, told = 0;
  hd_text_printf(line, quiet->days > 1 ? "%*sDays %d to %d" : "%*sDay %d", INDENT, "",
                 last - quiet->days + 1, last);
  for (int32_t sky = 0; sky < HD_WEATHERS_COUNTED; sky++)
    if (quiet->weathers[sky] > quiet->weathers[usual]) usual = sky;
  if (quiet->days == 1)
    hd_text_printf(line, ", %s", quiet->last.weather->name.label);
  else if (quiet->last.leg->seasons->climate && 2 * quiet->weathers[usual] > quiet->days)
    hd_text_printf(line, ", %s%s", quiet->weathers[usual] == quiet->days ? "" : "mostly ",
                   skies->rows[usual].name.label);
  add_miles(line, quiet->miles);
  if (quiet->camped == quiet->days) hd_text_add(line, ", in camp");
  if (quiet->camped && quiet->camped < quiet->days)
    hd_text_printf(line, ", %d day%s in camp", quiet->camped, hd_plural(quiet->camped));
  for (int need = HD_FOR_THE_SICK; need < HD_NEED_COUNT; need++)
    if (quiet->needs >> need & 1)
      hd_text_printf(line, " %s %s", told++ ? "and" : "for", hd_need_names[need]);
}

void hd_journey_log_flush(hd_journey_log *log) {
  hd_quiet_days *quiet = &log->quiet;
  hd_text line = {0};
  if (!quiet->days) return;
  add_quiet_days(log, &line);
  add_party(log, &line, &quiet->last);
  add_supplies(log, &line, &quiet->last);
  print_line(log, &line);
  add_changes(log, &quiet->last);
  quiet->days = quiet->camped = 0;
  quiet->miles = 0;
  quiet->needs = 0;
  memset(quiet->weathers, 0, sizeof quiet->weathers);
}

static void hold_day(hd_journey_log *log, const hd_journey_event *event) {
  const hd_journey *journey = log->party->journey;
  const hd_leg *leg = event->leg;
  hd_quiet_days *quiet = &log->quiet;
  bool camped = event->kind == HD_PARTY_RESTS, same_camp = camped && quiet->camped == quiet->days;
  bool is_short = leg->days + leg->miles / leg->terrain->miles <= SHORT_LEG_DAYS;
  if (!same_camp && (is_short || quiet->days >= DAYS_A_LINE)) hd_journey_log_flush(log);
  ptrdiff_t sky = event->weather - journey->road->tables[HD_WEATHER].rows;
  if (sky < HD_WEATHERS_COUNTED) quiet->weathers[sky]++;
  quiet->days++;
  quiet->camped += camped;
  quiet->miles += event->miles;
  quiet->needs |= 1U << event->need;
  quiet->supplies = *event->supplies;
  quiet->last = *event;
  quiet->last.damage = NULL;
  quiet->last.supplies = &quiet->supplies;
  quiet->last.traveller_statuses = memcpy(quiet->statuses, event->traveller_statuses,
                                          (size_t)journey->size * sizeof *quiet->statuses);
  quiet->last.hardships =
      memcpy(quiet->hardships, event->hardships, (size_t)journey->size * sizeof *quiet->hardships);
}

/* In the wilds, healers are at work every night, and roads pass a market on most days. */
static bool is_routine(const hd_journey_log *log, const hd_journey_event *event) {
  if (!hd_is_in_the_wilds(event->leg)) return false;
  if (event->kind == HD_THEY_BUY) return event->number < DAYS_A_LINE;
  return event->kind == HD_HEALER_HEALS && !log->after_a_fight && !event->mended;
}

static void tell(hd_journey_log *log, const hd_journey_event *event) {
  hd_text *text = log->out.text, line = {0};
  bool begins = event->kind == HD_LEG_BEGINS, first = !log->has_begun;
  if (first) add_changes(log, event);
  if (!first && (begins || event->kind == HD_JOURNEY_ENDS)) {
    add_changes(log, event);
    hd_text_add(text, "\n");
  }
  if (begins && log->party->journey->leg_count > 1)
    hd_text_printf(text, "%sLeg %d: %s%s\n", HD_BOLD(&log->out), event->leg->number,
                   event->leg->name.label, HD_PLAIN(&log->out));
  else if (begins)
    hd_text_printf(text, "%s%s%s\n", HD_BOLD(&log->out), event->leg->name.label,
                   HD_PLAIN(&log->out));
  if ((begins && !first) || (event->kind == HD_FOES_APPEAR && event->leg->kind == HD_FIGHT)) return;
  if (add_words(log, &line, event)) add_party(log, &line, event);
  if (begins && hd_is_in_the_wilds(event->leg)) add_supplies(log, &line, event);
  print_line(log, &line);
  if (event->kind != HD_HEALER_HEALS) add_changes(log, event);
}

void hd_journey_log_text(void *context, const hd_journey_event *event) {
  hd_journey_log *log = context;
  if (is_routine(log, event)) return;
  if (event->kind != HD_HEALER_HEALS) log->after_a_fight = event->kind == HD_FIGHT_IS_OVER;
  if (event->weather && hd_is_in_the_wilds(event->leg)) {
    hold_day(log, event);
    return;
  }
  hd_journey_log_flush(log);
  if (event->kind == HD_THE_ROAD_KILLS)
    add_changes(log, event);
  else
    tell(log, event);
}
