#include "play/reply.h"

#include "model/field/view.h"
#include "report/fight/encounter.h"
#include "report/fight/ending.h"
#include "report/fight/result.h"
#include "report/output/table.h"
#include "report/pictures/map.h"

#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 10, TURNS_NAMED = 6 };

static void add_field_state(hd_text *text, const hd_creature_status *sight) {
  if (sight->figure.mood) hd_text_printf(text, "  %s", hd_look_names[hd_look_of(sight->figure)]);
  if (sight->figure.heat && sight->standing)
    hd_text_printf(text, "%sheat %d", sight->figure.mood ? ", " : "  ", sight->figure.heat);
}

static void add_health(hd_text *text, const hd_page *page, const hd_creature_status *sight) {
  if (!sight->standing || sight->creature->hiding) {
    hd_text_add(text, sight->cue);
    if (sight->condition && sight->bu <= 0 && strcmp(sight->condition, "dead") != 0)
      hd_text_printf(text, ", %s", sight->condition);
    return;
  }
  int full = (int)ceil((double)BAR_WIDTH * sight->hp / sight->max_hp);
  hd_text_repeat(text, hd_sign(page, "█", "#"), full);
  hd_text_repeat(text, hd_sign(page, "░", "."), BAR_WIDTH - full);
  if (sight->creature->origin.population) hd_text_printf(text, "  %s", sight->cue);
}

static void add_row(hd_table *table, const hd_page *page, const hd_reply *reply,
                    const hd_creature_status *sight, bool first) {
  const hd_creature *creature = sight->creature;
  hd_text text = {0};
  hd_cell(table, "%s", first ? reply->encounter->sides[creature->side].name.label : "");
  hd_cell(table, "%s %s", sight->current && sight->standing ? hd_sign(page, "▶", ">") : " ",
          creature->name.label);
  if (reply->view.figures)
    hd_cell(table, "%s",
            sight->placed ? hd_place_name(&reply->encounter->ground, sight->figure.place).text
                          : "");
  hd_cell(table, "AC %d", creature->ac);
  if (creature->hiding) hd_add_hit_points(&text, creature);
  if (creature->hiding && sight->taken) hd_text_printf(&text, ", %d taken", sight->taken);
  if (!creature->hiding) hd_text_printf(&text, "%d of %d", sight->hp, sight->max_hp);
  if (!creature->hiding && creature->level && sight->condition)
    hd_text_printf(&text, ", %d BU", sight->bu);
  hd_cell(table, "%s", hd_text_string(&text));
  hd_text_clear(&text);
  add_health(&text, page, sight);
  add_field_state(&text, sight);
  for (const hd_remark *note = sight->notes; note < sight->notes + sight->note_count; note++) {
    hd_text_printf(&text, "  [%s", note->name.label);
    hd_text_printf(&text, note->rounds ? ", %d round%s]" : "]", note->rounds,
                   hd_plural(note->rounds));
  }
  hd_cell(table, "%s", hd_text_string(&text));
  hd_end_row(table);
  table->cells.failed |= text.failed;
  hd_text_free(&text);
}

static void add_order(const hd_page *page, const hd_reply *reply) {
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

/* In a fight only a new level is news. */
static void add_experience(const hd_page *page, const hd_reply *reply) {
  const hd_creature_status *end = reply->creatures + reply->encounter->creature_count;
  bool at_peace = reply->encounter->side_count == 1;
  int told = 0;
  hd_text line = {0};
  if (at_peace && reply->day) hd_text_printf(&line, "Day %s. ", hd_grouped(reply->day).text);
  for (const hd_creature_status *sight = reply->creatures; at_peace && sight < end; sight++)
    if (sight->xp && strcmp(sight->status, "dead") != 0)
      hd_text_printf(&line, "%s %s %s", told++ ? "," : "Experience:", sight->creature->name.label,
                     hd_grouped(sight->xp_total).text);
  if (told) hd_text_add(&line, ".");
  hd_flush_paragraph(page, 2, &line);
  for (const hd_creature_status *sight = reply->creatures; sight < end; sight++)
    if (sight->level_earned > sight->creature->level)
      hd_text_printf(page->text, "  %s can gain a level, with experience enough for level %d.\n",
                     sight->creature->name.label, sight->level_earned);
}

void hd_report_status(const hd_page *page, const hd_reply *reply) {
  const hd_encounter *encounter = reply->encounter;
  if (!encounter->creature_count)
    hd_text_add(page->text, "  Nobody is here yet; use add or load.\n");
  if (encounter->ground.lie == HD_ON_A_MAP || (reply->view.figures && encounter->side_count > 1)) {
    hd_add_map(page, encounter, &reply->view);
    hd_text_add(page->text, "\n");
  }
  if (reply->round) add_order(page, reply);
  hd_table table = {"l"};
  for (int32_t i = 0; i < encounter->creature_count; i++)
    add_row(&table, page, reply, &reply->creatures[i],
            i == encounter->sides[encounter->creatures[i].side].first);
  hd_table_print(&table, page);
  hd_text line = {0};
  for (const hd_creature_status *sight = reply->creatures;
       sight < reply->creatures + encounter->creature_count; sight++) {
    if (*sight->troubles)
      hd_text_printf(&line, "%s: %s.", sight->creature->name.label, sight->troubles);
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

void hd_report_reply(const hd_page *page, const hd_reply *reply) {
  hd_text_add(page->text, reply->told + (*reply->told == '\n'));
  if (reply->odds) hd_report_outlook(page, reply->odds);
  if (reply->wants_map) hd_add_map(page, reply->encounter, &reply->view);
  if (reply->wants_status) hd_report_status(page, reply);
}

static void json_means(hd_json *json, const hd_creature_status *sight) {
  const hd_abilities *abilities = &sight->creature->abilities;
  hd_json_whole(json, "temp_hp", sight->temp_hp);
  hd_json_open(json, "death_saves", "{");
  hd_json_whole(json, "successes", sight->successes);
  hd_json_whole(json, "failures", sight->failures);
  hd_json_close(json, "}");
  hd_json_open(json, "effects", "[");
  for (int32_t i = 0; i < abilities->affected.count; i++) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", abilities->affected.effects[i]->name.text);
    hd_json_number(json, "rounds", sight->rounds[i] ? (double)sight->rounds[i] : NAN);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "resources", "[");
  for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++) {
    int32_t size = hd_counter_size(abilities, i);
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", hd_counter_name(abilities, i)->text);
    hd_json_number(json, "left", size == HD_AT_WILL ? NAN : (double)size - sight->spent[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static void json_field_state(hd_json *json, const hd_reply *reply,
                             const hd_creature_status *sight) {
  const hd_ground *ground = &reply->encounter->ground;
  if (sight->placed && ground->lie == HD_ON_A_MAP)
    hd_json_string(json, "place", hd_place_name(ground, sight->figure.place).text);
  else
    hd_json_number(json, "place", sight->placed ? (double)sight->figure.place : NAN);
  hd_json_string(json, "mood", reply->view.figures ? hd_mood_names[sight->figure.mood] : NULL);
  hd_json_whole(json, "heat", sight->figure.heat);
}

static void json_sight(hd_json *json, const hd_reply *reply, const hd_creature_status *sight) {
  const hd_creature *creature = sight->creature;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "name", creature->name.text);
  hd_json_string(json, "side", reply->encounter->sides[creature->side].name.text);
  hd_json_string(json, "status", sight->status);
  hd_json_number(json, "hp", creature->hiding ? NAN : (double)sight->hp);
  hd_json_number(json, "max_hp", creature->hiding ? NAN : (double)sight->max_hp);
  hd_json_whole(json, "taken", sight->taken);
  hd_json_string(json, "cue", sight->cue);
  hd_json_string(json, "hidden", hd_hiding_names[creature->hiding]);
  hd_json_whole(json, "ac", creature->ac);
  hd_json_whole(json, "level", creature->level);
  hd_json_flag(json, "conscious", sight->conscious);
  hd_json_flag(json, "stunned", sight->stunned);
  hd_json_whole(json, "bleeding", sight->bleeding);
  hd_json_whole(json, "injury", sight->injury);
  hd_json_number(json, "bu", sight->condition && !creature->hiding ? (double)sight->bu : NAN);
  hd_json_string(json, "condition", sight->condition);
  hd_json_string(json, "troubles", sight->troubles);
  hd_json_whole(json, "xp", sight->xp);
  hd_json_whole(json, "xp_total", sight->xp_total);
  hd_json_flag(json, "can_level", sight->level_earned > creature->level);
  hd_json_whole(json, "dice_spent", sight->dice_spent);
  json_field_state(json, reply, sight);
  json_means(json, sight);
  hd_json_open(json, "notes", "[");
  for (const hd_remark *note = sight->notes; note < sight->notes + sight->note_count; note++) {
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
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; i < count; i++) {
    json_sight(json, reply, &reply->creatures[i]);
    if (reply->creatures[i].current) turn = reply->creatures[i].creature->name.text;
  }
  hd_json_close(json, "]");
  hd_json_whole(json, "day", reply->day);
  hd_json_whole(json, "round", reply->round);
  hd_json_string(json, "turn", turn);
  hd_json_number(json, "segment", reply->segment ? (double)reply->segment : NAN);
  hd_json_string(json, "halt", hd_early_draws[reply->halt].key);
  hd_json_close(json, "}");
}
