#include "report/journey/log.h"

#include "base/words.h"
#include "model/harm.h"

enum { INDENT = 2, DEEP_INDENT = 6 };

static const char *label_of(const hd_journey_log *log, int32_t who) {
  return hd_traveller(log->party, who)->name.label;
}

static void add_hp(hd_text *text, hd_traveller_status status) {
  if (status.full)
    hd_text_printf(text, "%d/%d", status.hp, status.full);
  else
    hd_text_printf(text, "%d taken", -status.hp);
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
    if (status.dead && !event->damage) hd_text_add(&item, "dead");
    hd_text_add(line, printed++ ? "," : ":");
    if (hd_width(hd_text_string(line)) + hd_width(hd_text_string(&item)) + 2 > HD_LINE_WIDTH) {
      hd_text_printf(log->out.text, "%s\n", hd_text_string(line));
      hd_text_clear(line);
      hd_text_repeat(line, " ", DEEP_INDENT - 1);
    }
    hd_text_printf(line, " %s", hd_text_string(&item));
  }
  if (!printed && event->damage) hd_text_add(line, ": no hurt");
  hd_text_free_for(&item, line);
}

static void add_changes(hd_journey_log *log, const hd_journey_event *event) {
  for (int32_t who = 0; who < log->party->journey->size; who++) {
    hd_traveller_status status = event->traveller_statuses[who];
    bool changed = status.dead ? !log->dead[who] : status.down && !log->down[who];
    if (changed && log->has_begun)
      hd_text_printf(log->out.text, "%*s%s%s %s%s\n", DEEP_INDENT, "", HD_BOLD(&log->out),
                     label_of(log, who), status.dead ? "dies" : "is down", HD_PLAIN(&log->out));
    log->dead[who] = status.dead;
    log->down[who] = status.down;
  }
  log->has_begun = true;
}

static void add_day(hd_text *line, const hd_journey_event *event) {
  hd_text_printf(line, "Day %d", event->day);
  if (!event->leg->damage || event->leg->climate)
    hd_text_printf(line, ", %s", event->weather->name.label);
  if (event->miles > 0)
    hd_text_printf(line, ", %s mile%s", hd_decimal(event->miles, event->miles < 3).text,
                   hd_plural(event->miles));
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
                 event->end == HD_ARRIVED    ? "They arrive"
                 : event->end == HD_ALL_DEAD ? "All are dead"
                 : event->end == HD_STRANDED ? "They are stranded"
                                             : "They stop");
  if (event->day) hd_text_printf(line, " after %d day%s", event->day, hd_plural(event->day));
  hd_text_add(line, HD_PLAIN(&log->out));
}

/* Returns whether the party's hit points follow. */
static bool add_words(const hd_journey_log *log, hd_text *line, const hd_journey_event *event) {
  bool further = event->kind == HD_HARM_BEFALLS || event->kind == HD_HEALER_HEALS ||
                 event->kind == HD_FOES_APPEAR ||
                 (event->kind == HD_FIGHT_IS_OVER && event->leg->kind != HD_FIGHT);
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
  case HD_PARTY_RESTS: add_rest(line, event); return true;
  case HD_JOURNEY_ENDS: add_end(log, line, event); return event->end != HD_ALL_DEAD;
  default: hd_text_add(line, "They set out"); return true;
  }
}

void hd_journey_log_text(void *context, const hd_journey_event *event) {
  hd_journey_log *log = context;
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
  hd_text_printf(text, "%s\n", hd_text_string(&line));
  if (event->kind != HD_HEALER_HEALS) add_changes(log, event);
  hd_text_free_for(&line, text);
}

static void json_details(hd_journey_log *log, const hd_journey_event *event) {
  static const char *const ends[] = {[HD_UNDER_WAY] = "",
                                     [HD_ARRIVED] = "arrived",
                                     [HD_ALL_DEAD] = "all dead",
                                     [HD_STRANDED] = "stranded",
                                     [HD_BROKEN_OFF] = "broken off"};
  static const char *const rests[] = {[HD_SHORT_REST] = "short",
                                      [HD_DAY_OF_REST] = "days",
                                      [HD_DAY_AT_AN_INN] = "inn",
                                      [HD_LONG_REST] = "long"};
  hd_json *json = &log->json;
  hd_journey_event_kind kind = event->kind;
  if (kind == HD_LEG_BEGINS) hd_json_string(json, "name", event->leg->name.text);
  if (event->meeting) hd_json_string(json, "name", event->meeting->name.text);
  if (kind == HD_HARM_BEFALLS || kind == HD_HEALER_HEALS) hd_json_whole(json, "who", event->who);
  if (kind == HD_DAY_PASSES) {
    hd_json_string(json, "weather", event->weather->name.text);
    hd_json_number(json, "miles", event->miles);
  } else if (kind == HD_HARM_BEFALLS) {
    hd_json_string(json, "harm", hd_harm_names[event->harm]);
    hd_json_whole(json, "hours", event->number);
  } else if (kind == HD_HEALER_HEALS) {
    hd_json_whole(json, "healer", event->healer);
    hd_json_string(json, "name", event->remedy ? event->remedy->text : NULL);
    hd_json_whole(json, "healed", event->number);
    hd_json_whole(json, "mended", event->mended);
  } else if (kind == HD_FIGHT_IS_OVER) {
    hd_json_string(json, "outcome", event->who < 0 ? "draw" : event->who ? "lost" : "won");
    hd_json_whole(json, "rounds", event->number);
  } else if (kind == HD_PARTY_RESTS) {
    const char *rest = event->camped ? "camp" : rests[event->rest_kind];
    hd_json_string(json, "rest", rest ? rest : "");
    hd_json_whole(json, "days", event->number);
  } else if (kind == HD_JOURNEY_ENDS) {
    hd_json_string(json, "outcome", ends[event->end]);
  }
}

void hd_journey_log_json(void *context, const hd_journey_event *event) {
  static const char *const names[] = {
      [HD_LEG_BEGINS] = "leg",       [HD_DAY_PASSES] = "day",      [HD_HARM_BEFALLS] = "harm",
      [HD_HEALER_HEALS] = "healing", [HD_FOES_APPEAR] = "meeting", [HD_FIGHT_IS_OVER] = "fight",
      [HD_PARTY_RESTS] = "rest",     [HD_JOURNEY_ENDS] = "end"};
  hd_journey_log *log = context;
  hd_json *json = &log->json;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "event", names[event->kind]);
  hd_json_whole(json, "day", event->day);
  hd_json_whole(json, "leg", event->leg->number);
  json_details(log, event);
  if (event->kind != HD_HEALER_HEALS) hd_json_open(json, "party", "[");
  for (int32_t who = 0; event->kind != HD_HEALER_HEALS && who < log->party->journey->size; who++) {
    hd_traveller_status status = event->traveller_statuses[who];
    hd_json_open_named(json, NULL, hd_traveller(log->party, who)->name.text);
    hd_json_string(json, "status", status.dead ? "dead" : status.down ? "down" : "standing");
    hd_json_whole(json, "hp", status.hp);
    hd_json_whole(json, "max_hp", status.full);
    if (event->damage) hd_json_whole(json, "damage", event->damage[who]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, event->kind == HD_HEALER_HEALS ? "}" : "]}");
}
