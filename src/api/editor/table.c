/* A session as a tracker shows it. Of each creature this reads only its hd_creature_status and its
 * stat block, so hidden hit points cannot leak. */
#include "api/editor/editor.h"

#include "api/play.h"
#include "document/data.h"
#include "model/exhaustion.h"
#include "play/stat_block.h"
#include "report/fight/abilities.h"
#include "report/fight/encounter.h"
#include "report/fight/moves.h"
#include "report/fight/result.h"
#include "report/pictures/animation.h"
#include "report/pictures/map.h"
#include "report/replay/ending.h"

#include <math.h>
#include <string.h>

enum { MAX_LOGGED = 100 };

static void add_readiness(hd_json *json, const hd_action_status *status) {
  hd_json_flag(json, "usable", !status->why_not);
  hd_json_string(json, "why_not", status->why_not);
  hd_json_number(json, "left", status->left == HD_AT_WILL ? NAN : (double)status->left);
  hd_json_open(json, "slots", "[");
  for (int32_t level = 1; level <= HD_HIGHEST_SLOT; level++)
    if (status->slots >> level & 1) hd_json_whole(json, NULL, level);
  hd_json_close(json, "]");
}

static void add_aim(hd_json *json, const hd_action *action) {
  int32_t over = hd_levels_over(action, action->slot);
  hd_json_whole(json, "targets", action->targets + (int64_t)over * action->upcast_targets);
  hd_json_flag(json, "area", action->aim == HD_AT_FOES && action->targets > 1);
  hd_json_whole(json, "strikes", hd_strikes_of(action, action->slot));
  hd_json_whole(json, "more_targets", action->upcast_targets);
  hd_json_whole(json, "more_strikes", action->upcast_count);
  hd_json_flag(json, "concentration", action->concentration);
  hd_json_flag(json, "revives", action->revives);
  hd_json_whole(json, "teleports", action->teleports);
}

static void add_resources(hd_json *json, const hd_creature_status *status) {
  hd_json_open(json, "resources", "[");
  HD_FOR_EACH (resource, status->resources, status->resource_count) {
    hd_json_open_named(json, NULL, resource->name);
    hd_json_whole(json, "left", resource->left);
    hd_json_whole(json, "size", resource->size);
    hd_json_whole(json, "slot", resource->slot);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static void add_abilities(hd_json *json, const hd_encounter *encounter,
                          const hd_creature_status *status) {
  const hd_creature *creature = status->creature;
  const hd_abilities *abilities = &creature->abilities;
  hd_json_open(json, "attacks", "[");
  for (int32_t i = 0; i < creature->attack_count; i++)
    if (creature->attacks[i].count) hd_json_string(json, NULL, creature->attacks[i].name.text);
  hd_json_close(json, "]");
  hd_json_open(json, "actions", "[");
  for (int32_t i = 0; i < abilities->action_count; i++) {
    const hd_action *action = &abilities->actions[i];
    hd_text about = {0};
    hd_add_action(&about, encounter, creature, action);
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", action->attack.name.text);
    hd_json_take_text(json, "about", &about);
    hd_json_flag(json, "rider", action->takes == HD_ON_A_HIT);
    hd_json_flag(json, "on_self", action->aim == HD_AT_SELF);
    hd_json_flag(json, "on_allies", action->aim == HD_AT_ALLIES);
    hd_json_whole(json, "slot", action->slot);
    add_aim(json, action);
    add_readiness(json, &status->actions[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "effects", "[");
  for (int32_t i = 0; i < abilities->affected.count; i++)
    hd_json_string(json, NULL, abilities->affected.effects[i]->name.text);
  hd_json_close(json, "]");
}

static void add_health(hd_json *json, const hd_creature_status *status) {
  hd_text dice = {0};
  if (status->creature->hiding) {
    hd_add_hit_points(&dice, status->creature);
    hd_json_take_text(json, "dice", &dice);
  } else {
    hd_json_open(json, "hp", "{");
    hd_json_whole(json, "now", status->hp);
    hd_json_whole(json, "full", status->max_hp);
    hd_json_close(json, "}");
  }
  hd_json_string(json, "status", status->status);
  hd_json_whole(json, "taken", status->taken);
  hd_json_string(json, "cue", status->cue);
  hd_json_string(json, "troubles", status->troubles);
  hd_json_flag(json, "bleeding", status->bleeding > 0);
}

static void add_creature(hd_json *json, const hd_reply *reply, const hd_creature_status *status) {
  const hd_creature *creature = status->creature;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "name", creature->name.text);
  hd_json_whole(json, "side", creature->side);
  hd_json_whole(json, "level", creature->level);
  hd_json_condition(json, status);
  hd_json_whole(json, "temp_hp", status->temp_hp);
  hd_json_whole(json, "xp", status->xp ? status->xp_total : 0);
  hd_json_flag(json, "current", status->current && status->standing);
  hd_json_flag(json, "can_level", status->level_earned > creature->level);
  add_health(json, status);
  hd_json_stat_block(json, reply->encounter, status);
  if (reply->view.figures && status->placed) {
    hd_text place = {0};
    hd_text_add(&place, hd_place_name(&reply->encounter->ground, status->figure.place).text);
    if (status->figure.height) hd_text_printf(&place, ", %d ft up", status->figure.height);
    hd_json_take_text(json, "place", &place);
  }
  if (status->figure.mood && status->standing)
    hd_json_string(json, "mood", hd_look_names[hd_look_of(status->figure)]);
  hd_json_whole(json, "heat", status->standing ? status->figure.heat : 0);
  hd_json_open(json, "notes", "[");
  for (size_t i = 0; i < status->note_count; i++) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "text", status->notes[i].name.label);
    hd_json_whole(json, "rounds", status->notes[i].rounds);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  add_abilities(json, reply->encounter, status);
  add_resources(json, status);
  hd_json_close(json, "}");
}

static void add_creatures(hd_json *json, const hd_reply *reply) {
  const hd_encounter *encounter = reply->encounter;
  hd_json_open(json, "sides", "[");
  for (int32_t i = 0; i < encounter->side_count; i++)
    hd_json_string(json, NULL, encounter->sides[i].name.text);
  hd_json_close(json, "]");
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; i < encounter->creature_count; i++)
    add_creature(json, reply, &reply->creatures[i]);
  hd_json_close(json, "]");
  hd_json_open(json, "order", "[");
  for (int32_t i = 0; i < reply->order_count; i++) hd_json_whole(json, NULL, reply->order[i]);
  hd_json_close(json, "]");
}

static bool add_entry(hd_json *json, const char *key, const hd_lines *lines, size_t from_end,
                      hd_arena *arena, hd_error *error) {
  hd_journal_entry_text entry;
  if (!hd_journal_entry(lines, lines->count - from_end, arena, &entry, error)) return false;
  hd_json_open(json, key, "{");
  hd_json_string(json, "command", entry.command);
  hd_json_string(json, "told", entry.told);
  hd_json_close(json, "}");
  return true;
}

/* The commands that have not been undone, latest first. */
static bool add_log(hd_json *json, const hd_journal *journal, hd_arena *arena, hd_error *error) {
  hd_json_unsigned(json, "commands", journal->done.count);
  hd_json_open(json, "log", "[");
  for (size_t i = 1; i <= journal->done.count && i <= MAX_LOGGED; i++)
    if (!add_entry(json, NULL, &journal->done, i, arena, error)) return false;
  hd_json_close(json, "]");
  return !journal->undone.count || add_entry(json, "undone", &journal->undone, 1, arena, error);
}

/* The middle of each cell in the picture, so that a tap can name one. */
static void add_grid(hd_json *json, const hd_board *board, hd_still_layout layout) {
  hd_json_open(json, "grid", "{");
  hd_json_whole(json, "width", HD_SVG_WIDTH);
  hd_json_whole(json, "height", layout.height);
  hd_json_open(json, "cells", "[");
  for (int32_t row = 0; row < board->rows; row++)
    for (int32_t column = 0; column < board->columns; column++) {
      int32_t cell = hd_cell_at(board, column, row);
      hd_dot at = hd_cell_point(board, cell);
      hd_json_open_named(json, NULL, hd_cell_name(board, cell).text);
      hd_json_number(json, "x", round(10 * (layout.left + layout.scale * at.x)) / 10);
      hd_json_number(json, "y", round(10 * (layout.top + layout.scale * at.y)) / 10);
      hd_json_close(json, "}");
    }
  hd_json_close(json, "]}");
}

static bool add_field(hd_json *json, const hd_reply *reply, hd_arena *arena, hd_error *error) {
  hd_json_flag(json, "on_a_map", reply->encounter->ground.kind == HD_ON_A_MAP);
  if (reply->encounter->ground.kind == HD_NO_FIELD || !reply->view.figures) return true;
  hd_animation *animation = HD_NEW(arena, hd_animation, 1, error);
  if (!animation) return false;
  hd_text svg = {0};
  animation->encounter = reply->encounter;
  animation->frames[animation->count++].view = reply->view;
  hd_still_layout layout = hd_still_svg(&svg, animation, 0);
  hd_json_take_text(json, "field", &svg);
  if (reply->encounter->ground.kind == HD_ON_A_MAP)
    add_grid(json, &reply->encounter->ground.board, layout);
  return true;
}

static void add_odds_or_advice(hd_json *json, const hd_reply *reply) {
  hd_text lines = {0}, html = {0};
  hd_printer page = {&lines, true, &html, .chart_data = true};
  if (reply->odds)
    hd_report_short_result(&page, reply->odds);
  else
    hd_report_advice(&page, reply->encounter, &reply->advice);
  hd_tags(&page, "\n");
  html.failed |= lines.failed;
  hd_json_take_text(json, reply->odds ? "odds" : "advice", &html);
  hd_text_free(&lines);
}

/* What a tracker's buttons may offer. */
static bool add_choices(hd_json *json, const hd_rules *rules, hd_arena *arena, hd_error *error) {
  const hd_node *conditions = hd_data_read(arena, "conditions", error);
  if (!conditions) return false;
  int32_t hiding = hd_rule_number(rules, HD_RULE_HIDDEN);
  hd_json_string(json, "preset", hd_preset_name((hd_preset)hd_rule_number(rules, HD_RULE_PRESET)));
  hd_json_string(
      json, "initiative",
      hd_rule_fields.fields[HD_RULE_INITIATIVE].choices[hd_rule_number(rules, HD_RULE_INITIATIVE)]);
  hd_json_flag(json, "hides", hiding != 0);
  hd_json_string(json, "hiding", hd_hiding_names[hiding ? hiding : HD_FAIR]);
  hd_json_names(json, "types", hd_type_names + 1, HD_FIRST_OWN_TYPE - 1);
  hd_json_names(json, "saves", hd_save_names, HD_SAVE_KINDS);
  hd_json_names(json, "saves_with_dc", hd_save_names, HD_ABILITY_COUNT);
  hd_json_flag(json, "save_needs_dc", hd_is_fifth(hd_preset_of(rules)));
  hd_json_whole(json, "max_exhaustion", HD_MOST_EXHAUSTION);
  hd_json_open(json, "conditions", "[");
  /* From slain on, the file lists an outcome and traits. */
  for (size_t i = 0; i < conditions->count && strcmp(conditions->items[i]->text, "slain") != 0;
       i += 2)
    hd_json_string(json, NULL, conditions->items[i]->text);
  hd_json_close(json, "]");
  return true;
}

char *hd_play_table(hd_play *play) {
  const hd_reply *reply = &play->shown;
  hd_error *error = &play->job->error;
  if (!reply->encounter) {
    *error = reply->error;
    hd_settle(play->job, false);
    return NULL;
  }
  hd_arena arena = {0};
  hd_text text = {0};
  hd_json *json = &(hd_json){&text};
  hd_json_open(json, NULL, "{");
  hd_json_whole(json, "round", reply->round);
  hd_json_whole(json, "segment", reply->segment);
  hd_json_whole(json, "day", reply->day);
  hd_json_string(json, "halt", hd_early_draws[reply->halt].why);
  hd_json_whole(json, "party", reply->party);
  hd_json_whole(json, "sides_standing", reply->sides_standing);
  hd_json_flag(json, "own_dice", reply->own_dice);
  hd_json_flag(json, "own_choices", reply->own_choices);
  hd_json_flag(json, "hides_ac", reply->hides_ac);
  hd_json_flag(json, "travel_stopped", reply->travel_stopped);
  hd_json_request(json, reply->request);
  add_creatures(json, reply);
  if (reply->ok && (reply->odds || reply->advice.count)) add_odds_or_advice(json, reply);
  bool ok = add_log(json, &play->session->journal, &arena, error) &&
            add_field(json, reply, &arena, error) &&
            add_choices(json, &reply->encounter->rules, &arena, error);
  hd_json_close(json, "}");
  hd_arena_free(&arena);
  if (hd_settle(play->job, ok && hd_json_is_whole(play->job, json))) return text.data;
  hd_text_free(&text);
  return NULL;
}
