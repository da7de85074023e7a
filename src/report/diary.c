#include "report/diary.h"

#include "base/words.h"
#include "model/harm.h"

enum { INDENT = 2, FURTHER = 6 };

static const char *label_of(const hd_diary *diary, int32_t who) {
  return hd_traveller(diary->party, who)->name.label;
}

static void add_points(hd_text *text, hd_plight plight) {
  if (plight.full)
    hd_text_printf(text, "%d/%d", plight.hp, plight.full);
  else
    hd_text_printf(text, "%d taken", -plight.hp);
}

/* A line breaks only between two travellers. With `damage`, those who took none are left out. */
static void add_party(hd_diary *diary, hd_text *line, const hd_tiding *tiding) {
  hd_text item = {0};
  int told = 0;
  for (int32_t who = 0; who < diary->party->journey->size; who++) {
    hd_plight plight = tiding->plights[who];
    if (diary->dead[who] || (tiding->damage && !tiding->damage[who])) continue;
    hd_text_clear(&item);
    hd_text_printf(&item, "%s ", label_of(diary, who));
    if (tiding->damage)
      hd_text_printf(&item, "-%d%s", tiding->damage[who], plight.dead ? "" : " to ");
    if (!plight.dead) add_points(&item, plight);
    if (plight.dead && !tiding->damage) hd_text_add(&item, "dead");
    hd_text_add(line, told++ ? "," : ":");
    if (hd_width(hd_text_string(line)) + hd_width(hd_text_string(&item)) + 2 > HD_PAGE_WIDTH) {
      hd_text_printf(diary->page.text, "%s\n", hd_text_string(line));
      hd_text_clear(line);
      hd_text_repeat(line, " ", FURTHER - 1);
    }
    hd_text_printf(line, " %s", hd_text_string(&item));
  }
  if (!told && tiding->damage) hd_text_add(line, ": no hurt");
  line->failed |= item.failed;
  hd_text_free(&item);
}

static void add_changes(hd_diary *diary, const hd_tiding *tiding) {
  for (int32_t who = 0; who < diary->party->journey->size; who++) {
    hd_plight plight = tiding->plights[who];
    bool news = plight.dead ? !diary->dead[who] : plight.down && !diary->down[who];
    if (news && diary->has_begun)
      hd_text_printf(diary->page.text, "%*s%s%s %s%s\n", FURTHER, "", HD_BOLD(&diary->page),
                     label_of(diary, who), plight.dead ? "dies" : "is down",
                     HD_PLAIN(&diary->page));
    diary->dead[who] = plight.dead;
    diary->down[who] = plight.down;
  }
  diary->has_begun = true;
}

static void add_day(hd_text *line, const hd_tiding *tiding) {
  hd_text_printf(line, "Day %d", tiding->day);
  if (!tiding->leg->damage || tiding->leg->climate)
    hd_text_printf(line, ", %s", tiding->weather->name.label);
  if (tiding->miles > 0)
    hd_text_printf(line, ", %s mile%s", hd_decimal(tiding->miles, tiding->miles < 3).text,
                   hd_plural(tiding->miles));
}

static void add_harm(const hd_diary *diary, hd_text *line, const hd_tiding *tiding) {
  hd_text_printf(line, "%s%s ", HD_BOLD(&diary->page), label_of(diary, tiding->who));
  if (tiding->harm == HD_COLD)
    hd_text_printf(line, "suffers %d hour%s of cold", tiding->number, hd_plural(tiding->number));
  else
    hd_text_printf(line, "falls, and breaks %s %s", tiding->harm == HD_LEG ? "a" : "the",
                   hd_harm_names[tiding->harm]);
  hd_text_add(line, HD_PLAIN(&diary->page));
  if (tiding->plights[tiding->who].dead) return;
  hd_text_add(line, ": ");
  add_points(line, tiding->plights[tiding->who]);
}

static void add_healing(const hd_diary *diary, hd_text *line, const hd_tiding *tiding) {
  if (tiding->means)
    hd_text_printf(line, "%s's %s gives %s %d", label_of(diary, tiding->healer),
                   tiding->means->label, label_of(diary, tiding->who), tiding->number);
  else
    hd_text_printf(line, "A hit die gives %s %d", label_of(diary, tiding->who), tiding->number);
  if (tiding->mended) hd_text_printf(line, ", and mends %d of lasting harm", tiding->mended);
}

static void add_rest(hd_text *line, const hd_tiding *tiding) {
  if (tiding->number > 1)
    hd_text_printf(line, "Days %d to %d", tiding->day - tiding->number + 1, tiding->day);
  else
    hd_text_printf(line, tiding->number ? "Day %d" : "They pause", tiding->day);
  if (tiding->respite != HD_SHORT_REST)
    hd_text_add(line, tiding->camped                        ? ", in camp"
                      : tiding->respite == HD_DAY_AT_AN_INN ? ", at the inn"
                                                            : ", at rest");
}

static void add_end(const hd_diary *diary, hd_text *line, const hd_tiding *tiding) {
  hd_text_printf(line, "%s%s", HD_BOLD(&diary->page),
                 tiding->end == HD_ARRIVED    ? "They arrive"
                 : tiding->end == HD_ALL_DEAD ? "All are dead"
                 : tiding->end == HD_STRANDED ? "They are stranded"
                                              : "They stop");
  if (tiding->day) hd_text_printf(line, " after %d day%s", tiding->day, hd_plural(tiding->day));
  hd_text_add(line, HD_PLAIN(&diary->page));
}

/* Returns whether the party's hit points follow. */
static bool add_words(const hd_diary *diary, hd_text *line, const hd_tiding *tiding) {
  bool further = tiding->kind >= HD_HARM_BEFALLS && tiding->kind <= HD_FIGHT_IS_OVER &&
                 (tiding->kind != HD_FIGHT_IS_OVER || tiding->leg->kind != HD_FIGHT);
  hd_text_repeat(line, " ", further ? FURTHER : INDENT);
  switch (tiding->kind) {
  case HD_DAY_PASSES: add_day(line, tiding); return true;
  case HD_HARM_BEFALLS: add_harm(diary, line, tiding); return false;
  case HD_HEALER_HEALS: add_healing(diary, line, tiding); return false;
  case HD_FOES_APPEAR:
    hd_text_printf(line, "They meet %s", tiding->meeting->name.label);
    return false;
  case HD_FIGHT_IS_OVER:
    hd_text_printf(line, "%s after %d round%s",
                   tiding->who < 0               ? "A draw"
                   : tiding->who && tiding->fled ? "They flee"
                   : tiding->who                 ? "They are beaten"
                                                 : "They win",
                   tiding->number, hd_plural(tiding->number));
    return true;
  case HD_PARTY_RESTS: add_rest(line, tiding); return true;
  case HD_JOURNEY_ENDS: add_end(diary, line, tiding); return tiding->end != HD_ALL_DEAD;
  default: hd_text_add(line, "They set out"); return true;
  }
}

void hd_diary_text(void *context, const hd_tiding *tiding) {
  hd_diary *diary = context;
  hd_text *text = diary->page.text, line = {0};
  bool begins = tiding->kind == HD_LEG_BEGINS, first = !diary->has_begun;
  if (first) add_changes(diary, tiding);
  if (!first && (begins || tiding->kind == HD_JOURNEY_ENDS)) {
    add_changes(diary, tiding);
    hd_text_add(text, "\n");
  }
  if (begins && diary->party->journey->leg_count > 1)
    hd_text_printf(text, "%sLeg %d: %s%s\n", HD_BOLD(&diary->page), tiding->leg->number,
                   tiding->leg->name.label, HD_PLAIN(&diary->page));
  else if (begins)
    hd_text_printf(text, "%s%s%s\n", HD_BOLD(&diary->page), tiding->leg->name.label,
                   HD_PLAIN(&diary->page));
  if ((begins && !first) || (tiding->kind == HD_FOES_APPEAR && tiding->leg->kind == HD_FIGHT))
    return;
  if (add_words(diary, &line, tiding)) add_party(diary, &line, tiding);
  hd_text_printf(text, "%s\n", hd_text_string(&line));
  if (tiding->kind != HD_HEALER_HEALS) add_changes(diary, tiding);
  text->failed |= line.failed;
  hd_text_free(&line);
}

static void json_particulars(hd_diary *diary, const hd_tiding *tiding) {
  static const char *const ends[] = {"", "arrived", "all dead", "stranded", "broken off"};
  static const char *const rests[] = {"", "short", "", "days", "inn", "long"};
  hd_json *json = &diary->json;
  hd_tiding_kind kind = tiding->kind;
  if (kind == HD_LEG_BEGINS) hd_json_string(json, "name", tiding->leg->name.text);
  if (tiding->meeting) hd_json_string(json, "name", tiding->meeting->name.text);
  if (kind == HD_HARM_BEFALLS || kind == HD_HEALER_HEALS) hd_json_whole(json, "who", tiding->who);
  if (kind == HD_DAY_PASSES) {
    hd_json_string(json, "weather", tiding->weather->name.text);
    hd_json_number(json, "miles", tiding->miles);
  } else if (kind == HD_HARM_BEFALLS) {
    hd_json_string(json, "harm", hd_harm_names[tiding->harm]);
    hd_json_whole(json, "hours", tiding->number);
  } else if (kind == HD_HEALER_HEALS) {
    hd_json_whole(json, "healer", tiding->healer);
    hd_json_string(json, "name", tiding->means ? tiding->means->text : NULL);
    hd_json_whole(json, "healed", tiding->number);
    hd_json_whole(json, "mended", tiding->mended);
  } else if (kind == HD_FIGHT_IS_OVER) {
    hd_json_string(json, "outcome", tiding->who < 0 ? "draw" : tiding->who ? "lost" : "won");
    hd_json_whole(json, "rounds", tiding->number);
  } else if (kind == HD_PARTY_RESTS) {
    hd_json_string(json, "rest", tiding->camped ? "camp" : rests[tiding->respite]);
    hd_json_whole(json, "days", tiding->number);
  } else if (kind == HD_JOURNEY_ENDS) {
    hd_json_string(json, "outcome", ends[tiding->end]);
  }
}

void hd_diary_json(void *context, const hd_tiding *tiding) {
  static const char *const names[] = {"leg",     "day",   "harm", "healing",
                                      "meeting", "fight", "rest", "end"};
  hd_diary *diary = context;
  hd_json *json = &diary->json;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "event", names[tiding->kind]);
  hd_json_whole(json, "day", tiding->day);
  hd_json_whole(json, "leg", tiding->leg->number);
  json_particulars(diary, tiding);
  if (tiding->kind != HD_HEALER_HEALS) hd_json_open(json, "party", "[");
  for (int32_t who = 0; tiding->kind != HD_HEALER_HEALS && who < diary->party->journey->size;
       who++) {
    hd_plight plight = tiding->plights[who];
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", hd_traveller(diary->party, who)->name.text);
    hd_json_string(json, "status", plight.dead ? "dead" : plight.down ? "down" : "standing");
    hd_json_whole(json, "hp", plight.hp);
    hd_json_whole(json, "max_hp", plight.full);
    if (tiding->damage) hd_json_whole(json, "damage", tiding->damage[who]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, tiding->kind == HD_HEALER_HEALS ? "}" : "]}");
}
