#include "report/journey/diary.h"

#include "base/words.h"
#include "model/harm.h"

enum { INDENT = 2, FURTHER = 6 };

static const char *label_of(const hd_diary *diary, int32_t who) {
  return hd_traveller(diary->party, who)->name.label;
}

static void add_points(hd_text *text, hd_traveller_status traveller_status) {
  if (traveller_status.full)
    hd_text_printf(text, "%d/%d", traveller_status.hp, traveller_status.full);
  else
    hd_text_printf(text, "%d taken", -traveller_status.hp);
}

/* A line breaks only between two travellers. With `damage`, those who took none are left out. */
static void add_party(hd_diary *diary, hd_text *line, const hd_journey_event *journey_event) {
  hd_text item = {0};
  int told = 0;
  for (int32_t who = 0; who < diary->party->journey->size; who++) {
    hd_traveller_status traveller_status = journey_event->traveller_statuses[who];
    if (diary->dead[who] || (journey_event->damage && !journey_event->damage[who])) continue;
    hd_text_clear(&item);
    hd_text_printf(&item, "%s ", label_of(diary, who));
    if (journey_event->damage)
      hd_text_printf(&item, "-%d%s", journey_event->damage[who],
                     traveller_status.dead ? "" : " to ");
    if (!traveller_status.dead) add_points(&item, traveller_status);
    if (traveller_status.dead && !journey_event->damage) hd_text_add(&item, "dead");
    hd_text_add(line, told++ ? "," : ":");
    if (hd_width(hd_text_string(line)) + hd_width(hd_text_string(&item)) + 2 > HD_PAGE_WIDTH) {
      hd_text_printf(diary->page.text, "%s\n", hd_text_string(line));
      hd_text_clear(line);
      hd_text_repeat(line, " ", FURTHER - 1);
    }
    hd_text_printf(line, " %s", hd_text_string(&item));
  }
  if (!told && journey_event->damage) hd_text_add(line, ": no hurt");
  line->failed |= item.failed;
  hd_text_free(&item);
}

static void add_changes(hd_diary *diary, const hd_journey_event *journey_event) {
  for (int32_t who = 0; who < diary->party->journey->size; who++) {
    hd_traveller_status traveller_status = journey_event->traveller_statuses[who];
    bool news =
        traveller_status.dead ? !diary->dead[who] : traveller_status.down && !diary->down[who];
    if (news && diary->has_begun)
      hd_text_printf(diary->page.text, "%*s%s%s %s%s\n", FURTHER, "", HD_BOLD(&diary->page),
                     label_of(diary, who), traveller_status.dead ? "dies" : "is down",
                     HD_PLAIN(&diary->page));
    diary->dead[who] = traveller_status.dead;
    diary->down[who] = traveller_status.down;
  }
  diary->has_begun = true;
}

static void add_day(hd_text *line, const hd_journey_event *journey_event) {
  hd_text_printf(line, "Day %d", journey_event->day);
  if (!journey_event->leg->damage || journey_event->leg->climate)
    hd_text_printf(line, ", %s", journey_event->weather->name.label);
  if (journey_event->miles > 0)
    hd_text_printf(line, ", %s mile%s",
                   hd_decimal(journey_event->miles, journey_event->miles < 3).text,
                   hd_plural(journey_event->miles));
}

static void add_harm(const hd_diary *diary, hd_text *line, const hd_journey_event *journey_event) {
  hd_text_printf(line, "%s%s ", HD_BOLD(&diary->page), label_of(diary, journey_event->who));
  if (journey_event->harm == HD_COLD)
    hd_text_printf(line, "suffers %d hour%s of cold", journey_event->number,
                   hd_plural(journey_event->number));
  else
    hd_text_printf(line, "falls, and breaks %s %s", journey_event->harm == HD_LEG ? "a" : "the",
                   hd_harm_names[journey_event->harm]);
  hd_text_add(line, HD_PLAIN(&diary->page));
  if (journey_event->traveller_statuses[journey_event->who].dead) return;
  hd_text_add(line, ": ");
  add_points(line, journey_event->traveller_statuses[journey_event->who]);
}

static void add_healing(const hd_diary *diary, hd_text *line,
                        const hd_journey_event *journey_event) {
  if (journey_event->remedy)
    hd_text_printf(line, "%s's %s gives %s %d", label_of(diary, journey_event->healer),
                   journey_event->remedy->label, label_of(diary, journey_event->who),
                   journey_event->number);
  else
    hd_text_printf(line, "A hit die gives %s %d", label_of(diary, journey_event->who),
                   journey_event->number);
  if (journey_event->mended)
    hd_text_printf(line, ", and mends %d of lasting harm", journey_event->mended);
}

static void add_rest(hd_text *line, const hd_journey_event *journey_event) {
  if (journey_event->number > 1)
    hd_text_printf(line, "Days %d to %d", journey_event->day - journey_event->number + 1,
                   journey_event->day);
  else
    hd_text_printf(line, journey_event->number ? "Day %d" : "They pause", journey_event->day);
  if (journey_event->rest_kind != HD_SHORT_REST)
    hd_text_add(line, journey_event->camped                          ? ", in camp"
                      : journey_event->rest_kind == HD_DAY_AT_AN_INN ? ", at the inn"
                                                                     : ", at rest");
}

static void add_end(const hd_diary *diary, hd_text *line, const hd_journey_event *journey_event) {
  hd_text_printf(line, "%s%s", HD_BOLD(&diary->page),
                 journey_event->end == HD_ARRIVED    ? "They arrive"
                 : journey_event->end == HD_ALL_DEAD ? "All are dead"
                 : journey_event->end == HD_STRANDED ? "They are stranded"
                                                     : "They stop");
  if (journey_event->day)
    hd_text_printf(line, " after %d day%s", journey_event->day, hd_plural(journey_event->day));
  hd_text_add(line, HD_PLAIN(&diary->page));
}

/* Returns whether the party's hit points follow. */
static bool add_words(const hd_diary *diary, hd_text *line, const hd_journey_event *journey_event) {
  bool further = journey_event->kind >= HD_HARM_BEFALLS &&
                 journey_event->kind <= HD_FIGHT_IS_OVER &&
                 (journey_event->kind != HD_FIGHT_IS_OVER || journey_event->leg->kind != HD_FIGHT);
  hd_text_repeat(line, " ", further ? FURTHER : INDENT);
  switch (journey_event->kind) {
  case HD_DAY_PASSES: add_day(line, journey_event); return true;
  case HD_HARM_BEFALLS: add_harm(diary, line, journey_event); return false;
  case HD_HEALER_HEALS: add_healing(diary, line, journey_event); return false;
  case HD_FOES_APPEAR:
    hd_text_printf(line, "They meet %s", journey_event->meeting->name.label);
    return false;
  case HD_FIGHT_IS_OVER:
    hd_text_printf(line, "%s after %d round%s",
                   journey_event->who < 0                      ? "A draw"
                   : journey_event->who && journey_event->fled ? "They flee"
                   : journey_event->who                        ? "They are beaten"
                                                               : "They win",
                   journey_event->number, hd_plural(journey_event->number));
    return true;
  case HD_PARTY_RESTS: add_rest(line, journey_event); return true;
  case HD_JOURNEY_ENDS:
    add_end(diary, line, journey_event);
    return journey_event->end != HD_ALL_DEAD;
  default: hd_text_add(line, "They set out"); return true;
  }
}

void hd_diary_text(void *context, const hd_journey_event *journey_event) {
  hd_diary *diary = context;
  hd_text *text = diary->page.text, line = {0};
  bool begins = journey_event->kind == HD_LEG_BEGINS, first = !diary->has_begun;
  if (first) add_changes(diary, journey_event);
  if (!first && (begins || journey_event->kind == HD_JOURNEY_ENDS)) {
    add_changes(diary, journey_event);
    hd_text_add(text, "\n");
  }
  if (begins && diary->party->journey->leg_count > 1)
    hd_text_printf(text, "%sLeg %d: %s%s\n", HD_BOLD(&diary->page), journey_event->leg->number,
                   journey_event->leg->name.label, HD_PLAIN(&diary->page));
  else if (begins)
    hd_text_printf(text, "%s%s%s\n", HD_BOLD(&diary->page), journey_event->leg->name.label,
                   HD_PLAIN(&diary->page));
  if ((begins && !first) ||
      (journey_event->kind == HD_FOES_APPEAR && journey_event->leg->kind == HD_FIGHT))
    return;
  if (add_words(diary, &line, journey_event)) add_party(diary, &line, journey_event);
  hd_text_printf(text, "%s\n", hd_text_string(&line));
  if (journey_event->kind != HD_HEALER_HEALS) add_changes(diary, journey_event);
  text->failed |= line.failed;
  hd_text_free(&line);
}

static void json_particulars(hd_diary *diary, const hd_journey_event *journey_event) {
  static const char *const ends[] = {"", "arrived", "all dead", "stranded", "broken off"};
  static const char *const rests[] = {"", "short", "", "days", "inn", "long"};
  hd_json *json = &diary->json;
  hd_journey_event_kind kind = journey_event->kind;
  if (kind == HD_LEG_BEGINS) hd_json_string(json, "name", journey_event->leg->name.text);
  if (journey_event->meeting) hd_json_string(json, "name", journey_event->meeting->name.text);
  if (kind == HD_HARM_BEFALLS || kind == HD_HEALER_HEALS)
    hd_json_whole(json, "who", journey_event->who);
  if (kind == HD_DAY_PASSES) {
    hd_json_string(json, "weather", journey_event->weather->name.text);
    hd_json_number(json, "miles", journey_event->miles);
  } else if (kind == HD_HARM_BEFALLS) {
    hd_json_string(json, "harm", hd_harm_names[journey_event->harm]);
    hd_json_whole(json, "hours", journey_event->number);
  } else if (kind == HD_HEALER_HEALS) {
    hd_json_whole(json, "healer", journey_event->healer);
    hd_json_string(json, "name", journey_event->remedy ? journey_event->remedy->text : NULL);
    hd_json_whole(json, "healed", journey_event->number);
    hd_json_whole(json, "mended", journey_event->mended);
  } else if (kind == HD_FIGHT_IS_OVER) {
    hd_json_string(json, "outcome",
                   journey_event->who < 0 ? "draw"
                   : journey_event->who   ? "lost"
                                          : "won");
    hd_json_whole(json, "rounds", journey_event->number);
  } else if (kind == HD_PARTY_RESTS) {
    hd_json_string(json, "rest", journey_event->camped ? "camp" : rests[journey_event->rest_kind]);
    hd_json_whole(json, "days", journey_event->number);
  } else if (kind == HD_JOURNEY_ENDS) {
    hd_json_string(json, "outcome", ends[journey_event->end]);
  }
}

void hd_diary_json(void *context, const hd_journey_event *journey_event) {
  static const char *const names[] = {"leg",     "day",   "harm", "healing",
                                      "meeting", "fight", "rest", "end"};
  hd_diary *diary = context;
  hd_json *json = &diary->json;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "event", names[journey_event->kind]);
  hd_json_whole(json, "day", journey_event->day);
  hd_json_whole(json, "leg", journey_event->leg->number);
  json_particulars(diary, journey_event);
  if (journey_event->kind != HD_HEALER_HEALS) hd_json_open(json, "party", "[");
  for (int32_t who = 0; journey_event->kind != HD_HEALER_HEALS && who < diary->party->journey->size;
       who++) {
    hd_traveller_status traveller_status = journey_event->traveller_statuses[who];
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", hd_traveller(diary->party, who)->name.text);
    hd_json_string(json, "status",
                   traveller_status.dead   ? "dead"
                   : traveller_status.down ? "down"
                                           : "standing");
    hd_json_whole(json, "hp", traveller_status.hp);
    hd_json_whole(json, "max_hp", traveller_status.full);
    if (journey_event->damage) hd_json_whole(json, "damage", journey_event->damage[who]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, journey_event->kind == HD_HEALER_HEALS ? "}" : "]}");
}
