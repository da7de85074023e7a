/* Writes a reply for a terminal, and as JSON. */
#include "play/reply.h"

#include "model/field/view.h"
#include "play/effects/armour.h"
#include "report/fight/encounter.h"
#include "report/fight/moves.h"
#include "report/fight/result.h"
#include "report/output/table.h"
#include "report/pictures/map.h"
#include "report/replay/ending.h"

#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 10, TURNS_NAMED = 6 };

static void add_field_state(hd_text *text, const hd_creature_status *shown) {
  if (shown->summoned) hd_text_add(text, "  summoned");
  if (shown->figure.height) hd_text_printf(text, "  %d ft up", shown->figure.height);
  if (shown->figure.mood) hd_text_printf(text, "  %s", hd_look_names[hd_look_of(shown->figure)]);
  if (shown->figure.heat && shown->standing)
    hd_text_printf(text, "%sheat %d", shown->figure.mood ? ", " : "  ", shown->figure.heat);
}

static void add_health(hd_text *text, const hd_printer *page, const hd_creature_status *shown) {
  if (!shown->standing || shown->creature->hiding) {
    hd_text_add(text, shown->cue);
    if (shown->condition && shown->bu <= 0 && strcmp(shown->condition, "dead") != 0)
      hd_text_printf(text, ", %s", shown->condition);
    return;
  }
  int full = (int)ceil((double)BAR_WIDTH * shown->hp / shown->max_hp);
  hd_text_repeat(text, hd_glyph(page, "█", "#"), full);
  hd_text_repeat(text, hd_glyph(page, "░", "."), BAR_WIDTH - full);
  if (shown->creature->origin.population) hd_text_printf(text, "  %s", shown->cue);
}

static void add_waiting(hd_text *text, const hd_creature_status *shown) {
  if (shown->delaying) hd_text_add(text, "  delaying");
  if (shown->readied.text)
    hd_text_printf(text, "  ready%s%s", *shown->readied.text ? ": " : "", shown->readied.label);
}

static bool goes_by_side(const hd_reply *reply) {
  return hd_rule_number(&reply->encounter->rules, HD_RULE_INITIATIVE) == HD_BY_SIDE;
}

static bool has_totals(const hd_reply *reply) {
  for (int32_t i = 0; i < reply->encounter->creature_count; i++)
    if (reply->creatures[i].has_initiative) return true;
  return false;
}

static void add_row(hd_table *table, const hd_printer *page, const hd_reply *reply,
                    const hd_creature_status *shown, bool first, bool totals) {
  const hd_creature *creature = shown->creature;
  hd_text text = {0};
  hd_cell(table, "%s", first ? reply->encounter->sides[creature->side].name.label : "");
  hd_cell(table, "%s %s", shown->current && shown->standing ? hd_glyph(page, "▶", ">") : " ",
          creature->name.label);
  if (reply->view.figures)
    hd_cell(table, "%s",
            shown->placed ? hd_place_name(&reply->encounter->ground, shown->figure.place).text
                          : "");
  if (totals && shown->has_initiative && (first || !goes_by_side(reply)))
    hd_cell(table, "init %d", shown->initiative);
  else if (totals)
    hd_cell(table, "%s", "");
  hd_cell(table, "AC %s", shown->ac.text);
  if (creature->hiding) hd_add_hit_points(&text, creature);
  if (creature->hiding && shown->taken) hd_text_printf(&text, ", %d taken", shown->taken);
  if (!creature->hiding) hd_text_printf(&text, "%d of %d", shown->hp, shown->max_hp);
  if (!creature->hiding && creature->level && shown->condition)
    hd_text_printf(&text, ", %d BU", shown->bu);
  hd_cell(table, "%s", hd_text_string(&text));
  hd_text_clear(&text);
  add_health(&text, page, shown);
  add_field_state(&text, shown);
  if (shown->concentrating) hd_text_printf(&text, "  concentrating on %s", shown->concentrating);
  add_waiting(&text, shown);
  for (const hd_shown_note *note = shown->notes; note < shown->notes + shown->note_count; note++) {
    hd_text_printf(&text, "  [%s", note->name.label);
    hd_text_printf(&text, note->rounds ? ", %d round%s]" : "]", note->rounds,
                   hd_plural(note->rounds));
  }
  hd_cell(table, "%s", hd_text_string(&text));
  hd_end_row(table);
  table->cells.failed |= text.failed;
  hd_text_free(&text);
}

static void add_order(const hd_printer *page, const hd_reply *reply) {
  int32_t at = 0;
  while (at < reply->order_count && !reply->creatures[reply->order[at]].current) at++;
  hd_text line = {0};
  hd_text_printf(&line, "Round %d", reply->round);
  if (reply->halt) hd_text_printf(&line, " ended in a draw: %s.", hd_early_draws[reply->halt].why);
  if (reply->segment)
    hd_text_printf(&line, ", segment %s", hd_grouped(reply->segment).text);
  else if (!reply->halt &&
           hd_rule_number(&reply->encounter->rules, HD_RULE_INITIATIVE) == HD_SEGMENTS)
    hd_text_add(&line, ", to move");
  /* Who strikes next goes by weapons, and not by the order. */
  int32_t named = reply->segment ? 1 : TURNS_NAMED;
  for (int32_t i = at; i < reply->order_count && i < at + named; i++)
    hd_text_printf(&line, "%s%s",
                   i == at       ? ": "
                   : i == at + 1 ? ", then "
                                 : ", ",
                   reply->creatures[reply->order[i]].creature->name.label);
  if (!reply->segment && reply->order_count > at + TURNS_NAMED)
    hd_text_printf(&line, " and %d more", reply->order_count - at - TURNS_NAMED);
  hd_flush_paragraph(page, 2, &line);
}

/* In a fight, only a level that can be gained is shown. */
static void add_experience(const hd_printer *page, const hd_reply *reply) {
  const hd_creature_status *end = reply->creatures + reply->encounter->creature_count;
  bool at_peace = reply->encounter->side_count == 1;
  int told = 0;
  hd_text line = {0};
  if (at_peace && reply->day) hd_text_printf(&line, "Day %s. ", hd_grouped(reply->day).text);
  const double *supplies = reply->supplies.days;
  if (at_peace && reply->supplies.room > 0)
    hd_text_printf(&line, "Days of food: %s, and of water: %s. ",
                   hd_decimal(supplies[HD_RATIONS], 0).text,
                   hd_decimal(supplies[HD_DRINK], 0).text);
  for (const hd_creature_status *shown = reply->creatures; at_peace && shown < end; shown++)
    if (shown->xp && strcmp(shown->status, "dead") != 0)
      hd_text_printf(&line, "%s %s %s", told++ ? "," : "Experience:", shown->creature->name.label,
                     hd_grouped(shown->xp_total).text);
  if (told) hd_text_add(&line, ".");
  hd_flush_paragraph(page, 2, &line);
  for (const hd_creature_status *shown = reply->creatures; shown < end; shown++)
    if (shown->level_earned > shown->creature->level)
      hd_text_printf(page->text, "  %s can gain a level, with experience enough for level %d.\n",
                     shown->creature->name.label, shown->level_earned);
}

void hd_report_status(const hd_printer *page, const hd_reply *reply) {
  const hd_encounter *encounter = reply->encounter;
  if (!encounter->creature_count)
    hd_text_add(page->text, "  Nobody is here yet; use add or load.\n");
  if (encounter->ground.kind == HD_ON_A_MAP || (reply->view.figures && encounter->side_count > 1)) {
    hd_add_map(page, encounter, &reply->view);
    hd_text_add(page->text, "\n");
  }
  hd_report_surroundings(page, encounter);
  if (reply->round) add_order(page, reply);
  hd_table table = {"l"};
  bool totals = has_totals(reply);
  for (int32_t i = 0; i < encounter->creature_count; i++)
    add_row(&table, page, reply, &reply->creatures[i],
            i == encounter->sides[encounter->creatures[i].side].first, totals);
  hd_table_print(&table, page);
  hd_text line = {0};
  for (const hd_creature_status *shown = reply->creatures;
       shown < reply->creatures + encounter->creature_count; shown++) {
    if (*shown->troubles)
      hd_text_printf(&line, "%s: %s.", shown->creature->name.label, shown->troubles);
    hd_flush_paragraph(page, 2, &line);
  }
  add_experience(page, reply);
  for (const hd_side *side = encounter->sides; side < encounter->sides + encounter->side_count;
       side++)
    if (side->surprised > 0)
      hd_text_printf(page->text,
                     side->surprised < 1 ? "  %s: a %s chance of being surprised\n"
                                         : "  %s: surprised\n",
                     side->name.label, hd_percent(side->surprised, 0).text);
}

void hd_report_reply(const hd_printer *page, const hd_reply *reply) {
  hd_text_add(page->text, reply->told + (*reply->told == '\n'));
  if (reply->odds) hd_report_short_result(page, reply->odds);
  if (reply->advice.count) hd_report_advice(page, reply->encounter, &reply->advice);
  if (reply->wants_map) hd_add_map(page, reply->encounter, &reply->view);
  if (reply->wants_status) hd_report_status(page, reply);
}

static void json_abilities(hd_json *json, const hd_creature_status *shown) {
  const hd_abilities *abilities = &shown->creature->abilities;
  hd_json_whole(json, "temp_hp", shown->temp_hp);
  hd_json_open(json, "death_saves", "{");
  hd_json_whole(json, "successes", shown->successes);
  hd_json_whole(json, "failures", shown->failures);
  hd_json_close(json, "}");
  hd_json_open(json, "effects", "[");
  for (int32_t i = 0; i < abilities->affected.count; i++) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", abilities->affected.effects[i]->name.text);
    hd_json_number(json, "rounds", shown->rounds[i] ? (double)shown->rounds[i] : NAN);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "resources", "[");
  for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++) {
    int32_t size = hd_counter_size(abilities, i);
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", hd_counter_name(abilities, i)->text);
    hd_json_number(json, "left", size == HD_AT_WILL ? NAN : (double)size - shown->spent[i]);
    hd_json_number(json, "size", size == HD_AT_WILL ? NAN : (double)size);
    if (i < abilities->action_count)
      hd_json_flag(json, "usable", !shown->actions[i].why_not);
    else
      hd_json_whole(json, "slot", abilities->pools[i - abilities->action_count].slot_level);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static void json_field_state(hd_json *json, const hd_reply *reply,
                             const hd_creature_status *shown) {
  const hd_ground *ground = &reply->encounter->ground;
  if (shown->placed && ground->kind == HD_ON_A_MAP)
    hd_json_string(json, "place", hd_place_name(ground, shown->figure.place).text);
  else
    hd_json_number(json, "place", shown->placed ? (double)shown->figure.place : NAN);
  hd_json_string(json, "mood", reply->view.figures ? hd_mood_names[shown->figure.mood] : NULL);
  hd_json_whole(json, "heat", shown->figure.heat);
  hd_json_whole(json, "height", shown->figure.height);
}

void hd_json_condition(hd_json *json, const hd_creature_status *shown) {
  hd_json_number(json, "ac", shown->ac_low == shown->ac_high ? (double)shown->ac_low : NAN);
  hd_json_number(json, "ac_low", shown->ac_low > HD_NO_LOWEST_AC ? (double)shown->ac_low : NAN);
  hd_json_number(json, "ac_high", shown->ac_high < HD_NO_HIGHEST_AC ? (double)shown->ac_high : NAN);
  hd_json_string(json, "ac_text", shown->ac.text);
  hd_json_whole(json, "exhaustion", shown->exhaustion);
  hd_json_string(json, "concentrating", shown->concentrating);
  hd_json_number(json, "initiative", shown->has_initiative ? (double)shown->initiative : NAN);
  hd_json_flag(json, "delaying", shown->delaying);
  hd_json_string(json, "readied", shown->readied.text);
}

void hd_json_request(hd_json *json, const hd_request *request) {
  if (!request) return;
  hd_json_open(json, "die", "{");
  hd_json_string(json, "text", request->text);
  hd_json_whole(json, "low", request->allowed.low);
  hd_json_whole(json, "high", request->allowed.high);
  hd_json_string(json, "dice", request->dice);
  hd_json_whole(json, "number", request->number);
  hd_json_whole(json, "count", request->count);
  hd_json_string(json, "purpose", request->purpose);
  hd_json_string(json, "who", request->who);
  hd_json_string(json, "against", request->against);
  hd_json_string(json, "with", request->with);
  hd_json_close(json, "}");
}

static void json_creature(hd_json *json, const hd_reply *reply, const hd_creature_status *shown) {
  const hd_creature *creature = shown->creature;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "name", creature->name.text);
  hd_json_string(json, "side", reply->encounter->sides[creature->side].name.text);
  hd_json_string(json, "status", shown->status);
  hd_json_number(json, "hp", creature->hiding ? NAN : (double)shown->hp);
  hd_json_number(json, "max_hp", creature->hiding ? NAN : (double)shown->max_hp);
  hd_json_whole(json, "taken", shown->taken);
  hd_json_string(json, "cue", shown->cue);
  hd_json_string(json, "hidden", hd_hiding_names[creature->hiding]);
  hd_json_condition(json, shown);
  hd_json_whole(json, "level", creature->level);
  hd_json_flag(json, "summoned", shown->summoned);
  hd_json_flag(json, "conscious", shown->conscious);
  hd_json_flag(json, "stunned", shown->stunned);
  hd_json_whole(json, "bleeding", shown->bleeding);
  hd_json_whole(json, "injury", shown->injury);
  hd_json_number(json, "bu", shown->condition && !creature->hiding ? (double)shown->bu : NAN);
  hd_json_string(json, "condition", shown->condition);
  hd_json_string(json, "troubles", shown->troubles);
  hd_json_whole(json, "xp", shown->xp);
  hd_json_whole(json, "xp_total", shown->xp_total);
  hd_json_flag(json, "can_level", shown->level_earned > creature->level);
  hd_json_whole(json, "dice_spent", shown->dice_spent);
  const hd_abilities *abilities = &shown->creature->abilities;
  if (abilities->counter_count) hd_json_open(json, "counters", "{");
  for (int32_t i = 0; i < abilities->counter_count; i++)
    hd_json_whole(json, abilities->counters[i].key, shown->spent[hd_resource_count(abilities) + i]);
  if (abilities->counter_count) hd_json_close(json, "}");
  json_field_state(json, reply, shown);
  json_abilities(json, shown);
  hd_json_open(json, "notes", "[");
  for (const hd_shown_note *note = shown->notes; note < shown->notes + shown->note_count; note++) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "text", note->name.text);
    hd_json_number(json, "rounds", note->rounds ? (double)note->rounds : NAN);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]}");
}

void hd_json_reply(hd_json *json, const hd_reply *reply) {
  int32_t count = reply->encounter ? reply->encounter->creature_count : 0;
  const char *turn = NULL;
  hd_json_open(json, NULL, "{");
  hd_json_flag(json, "ok", reply->ok);
  hd_json_string(json, "error", reply->ok ? NULL : reply->error.message);
  hd_json_string(json, "told", reply->told);
  hd_json_request(json, reply->request);
  if (reply->chance > 0) {
    hd_json_open(json, "check", "{");
    hd_json_number(json, "chance", reply->chance);
    hd_json_whole(json, "percent", hd_whole_percent(reply->chance));
    hd_json_whole(json, "roll", reply->check_roll);
    hd_json_close(json, "}");
  } else {
    hd_json_null(json, "check");
  }
  if (reply->odds)
    hd_json_result(json, "odds", reply->odds);
  else
    hd_json_null(json, "odds");
  if (reply->advice.count)
    hd_json_moves(json, "advice", reply->encounter, &reply->advice);
  else
    hd_json_null(json, "advice");
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; i < count; i++) {
    json_creature(json, reply, &reply->creatures[i]);
    if (reply->creatures[i].current) turn = reply->creatures[i].creature->name.text;
  }
  hd_json_close(json, "]");
  hd_json_string(json, "light",
                 reply->encounter ? hd_light_names[reply->encounter->ground.light] : NULL);
  hd_json_whole(json, "day", reply->day);
  hd_json_number(json, "food_days",
                 reply->supplies.room > 0 ? reply->supplies.days[HD_RATIONS] : NAN);
  hd_json_number(json, "water_days",
                 reply->supplies.room > 0 ? reply->supplies.days[HD_DRINK] : NAN);
  hd_json_whole(json, "round", reply->round);
  hd_json_string(json, "turn", turn);
  hd_json_open(json, "order", "[");
  for (int32_t i = 0; i < reply->order_count; i++)
    hd_json_string(json, NULL, reply->creatures[reply->order[i]].creature->name.text);
  hd_json_close(json, "]");
  hd_json_number(json, "segment", reply->segment ? (double)reply->segment : NAN);
  hd_json_string(json, "halt", hd_early_draws[reply->halt].key);
  hd_json_close(json, "}");
}
