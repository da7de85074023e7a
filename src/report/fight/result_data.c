/* A fight's result as JSON and CSV. */
#include "report/fight/result.h"

#include "model/budget.h"
#include "report/fight/moves.h"
#include "report/fight/rules.h"
#include "report/fight/verdict.h"
#include "report/output/columns.h"
#include "report/replay/ending.h"

#include <math.h>

static const hd_column chances[] = {HD_COLUMN(hd_creature_result, standing),
                                    HD_COLUMN(hd_creature_result, down),
                                    HD_COLUMN(hd_creature_result, dead),
                                    HD_COLUMN(hd_creature_result, fled),
                                    HD_COLUMN(hd_creature_result, dies),
                                    HD_COLUMN(hd_creature_result, bleeding),
                                    HD_COLUMN(hd_creature_result, injured),
                                    HD_COLUMN(hd_creature_result, unconscious),
                                    {0}};
static const hd_column means[] = {HD_COLUMN(hd_creature_result, dealt),
                                  HD_COLUMN(hd_creature_result, taken),
                                  HD_COLUMN(hd_creature_result, healed),
                                  {0}};

static void json_side(hd_json *json, const hd_result *result, int32_t index) {
  const hd_side_result *side = &result->sides[index];
  hd_json_open_named(json, NULL, result->encounter->sides[index].name.text);
  hd_json_number(json, "win", side->win);
  hd_json_interval(json, "win_ci", side->win_ci);
  hd_json_verdict(json, hd_result_verdict(result, index));
  hd_json_number(json, "any_down", side->any_down);
  hd_json_number(json, "any_dead", side->any_dead);
  hd_json_number(json, "any_dead_after_revival", side->any_dead_after_revival);
  hd_json_number(json, "all_dead", side->all_dead);
  bool followed = hd_has_followers(&result->encounter->sides[index]);
  hd_json_number(json, "character_down", followed ? side->character_down : NAN);
  hd_json_number(json, "character_dead", followed ? side->character_dead : NAN);
  hd_json_number(json, "days_to_mend", side->days_to_mend);
  if (side->plays_best) {
    hd_json_moves(json, "opening", result->encounter, &side->opening);
    hd_json_number(json, "opening_chance", side->opening.chance);
  }
  hd_json_open(json, "win_by_round", "[");
  for (int64_t round = 1; round <= result->rounds->values[result->rounds->count - 1]; round++)
    hd_json_number(json, NULL, hd_won_by(side, round));
  hd_json_close(json, "]");
  hd_json_close(json, "}");
}

static void json_creature(hd_json *json, const hd_result *result, int32_t index) {
  const hd_creature *creature = &result->encounter->creatures[index];
  const hd_creature_result *own = &result->creatures[index];
  hd_json_open_named(json, NULL, creature->name.text);
  hd_json_string(json, "side", result->encounter->sides[creature->side].name.text);
  hd_json_whole(json, "count", creature->count);
  if (creature->appearing.dice) hd_json_string(json, "appearing", creature->appearing.dice->text);
  if (creature->summoned) hd_json_number(json, "summoned", own->number);
  hd_json_columns(json, chances, own);
  hd_json_columns(json, means, own);
  if (own->levels_lost > 0) hd_json_number(json, "levels_lost", own->levels_lost);
  const hd_abilities *abilities = &creature->abilities;
  hd_json_open(json, "spent", "[");
  for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++) {
    hd_json_open_named(json, NULL, hd_counter_name(abilities, i)->text);
    hd_json_string(json, "kind", i < abilities->action_count ? "action" : "pool");
    hd_json_number(json, "mean", own->spent[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_number(json, "hp_left", own->standing > 0 ? own->hp_left : NAN);
  hd_json_close(json, "}");
}

static void json_spread(hd_json *json, const char *key, const hd_result *result,
                        const hd_spread *spread) {
  if (!hd_json_open_if(json, key, spread->known)) return;
  hd_json_string(json, "side", result->encounter->sides[result->subject].name.text);
  hd_json_number(json, "low", spread->win.low);
  hd_json_number(json, "high", spread->win.high);
  hd_json_number(json, "trials", spread->trials ? (double)spread->trials : NAN);
  hd_json_close(json, "}");
}

static void json_first_strike(hd_json *json, const hd_result *result) {
  hd_interval win = result->first_strike.win;
  if (!hd_json_open_if(json, "first_strike", result->first_strike.known)) return;
  hd_json_string(json, "side", result->encounter->sides[result->subject].name.text);
  hd_json_number(json, "first", win.high);
  hd_json_number(json, "last", win.low);
  hd_json_number(json, "edge", win.high - win.low);
  hd_json_close(json, "}");
}

static void json_budget(hd_json *json, const hd_encounter *encounter) {
  static const char *const names[] = {"easy", "medium",   "hard", "deadly",
                                      "low",  "moderate", "high"};
  hd_budget budget;
  if (!hd_json_open_if(json, "xp_budget", hd_budget_of(encounter, hd_party_of(encounter), &budget)))
    return;
  hd_json_whole(json, "xp", budget.xp);
  hd_json_open(json, "2014", "{");
  hd_json_string(json, "rating", budget.rating_2014);
  hd_json_whole(json, "adjusted_xp", budget.adjusted);
  for (int i = 0; i < 4; i++) hd_json_whole(json, names[i], budget.of_2014[i]);
  hd_json_close(json, "}");
  hd_json_open(json, "2024", "{");
  hd_json_string(json, "rating", budget.rating_2024);
  for (int i = 0; i < 3; i++) hd_json_whole(json, names[4 + i], budget.of_2024[i]);
  hd_json_close(json, "}}");
}

void hd_json_result(hd_json *json, const char *key, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  hd_json_open_named(json, key, encounter->name.text);
  hd_json_string(json, "method", result->exact ? "exact" : "sampled");
  if (result->exact) {
    hd_json_null(json, "trials");
    hd_json_null(json, "seed");
  } else {
    hd_json_unsigned(json, "trials", result->trials);
    hd_json_unsigned(json, "seed", result->seed);
  }
  hd_json_flag(json, "interrupted", result->interrupted);
  hd_json_verdict(json, hd_result_verdict(result, hd_party_of(encounter)));
  hd_json_caveats(json, encounter, result->draw);
  json_budget(json, encounter);
  hd_json_number(json, "draw", result->draw);
  hd_json_open(json, "early_draws", "{");
  for (hd_early_draw reason = 1; reason < HD_EARLY_DRAW_COUNT; reason++)
    hd_json_number(json, hd_early_draws[reason].key, result->early_draws[reason]);
  hd_json_close(json, "}");
  hd_json_open(json, "rules_fired", "[");
  for (int32_t i = 0; i < encounter->rule_name_count; i++) {
    hd_json_open_named(json, NULL, encounter->rule_names[i].text);
    hd_json_number(json, "mean", result->rules_fired[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "sides", "[");
  for (int32_t i = 0; i < encounter->side_count; i++) json_side(json, result, i);
  hd_json_close(json, "]");
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; i < encounter->creature_count; i++) json_creature(json, result, i);
  hd_json_close(json, "]");
  hd_json_dist(json, "rounds", result->rounds);
  json_spread(json, "targeting", result, &result->targeting);
  hd_json_premises(json, result);
  if (result->exact) json_first_strike(json, result);
  hd_json_rules(json, "rules", &encounter->rules);
  hd_json_notes(json, encounter);
  hd_json_close(json, "}");
}

char *hd_result_json(const hd_result *result, hd_error *error) {
  hd_text text = {0};
  hd_json_result(&(hd_json){&text}, NULL, result);
  if (!text.failed) return text.data;
  hd_text_free(&text);
  hd_error_memory(error);
  return NULL;
}

void hd_csv_sides(hd_csv *csv, const hd_result *result) {
  hd_csv_row(csv,
             "side,win,win_low,win_high,draw,any_dead,all_dead,days_to_mend,trials,seed,any_down");
  for (int32_t i = 0; i < result->encounter->side_count; i++) {
    const hd_side_result *side = &result->sides[i];
    const double cells[] = {side->win,    side->win_ci.low, side->win_ci.high,
                            result->draw, side->any_dead,   side->all_dead};
    hd_csv_text(csv, "%s", result->encounter->sides[i].name.text);
    for (size_t j = 0; j < sizeof cells / sizeof *cells; j++) hd_csv_chance(csv, cells[j]);
    hd_csv_number(csv, side->days_to_mend);
    hd_csv_number(csv, result->exact ? NAN : (double)result->trials);
    hd_csv_plain(csv, "");
    if (!result->exact) hd_text_printf(csv->text, "%llu", (unsigned long long)result->seed);
    hd_csv_chance(csv, side->any_down);
    hd_csv_end_row(csv);
  }
}

void hd_csv_creature_results(hd_csv *csv, const hd_result *result) {
  hd_csv_plain(csv, "name,side,count");
  hd_csv_headings(csv, chances);
  hd_csv_plain(csv, "hp_left");
  hd_csv_headings(csv, means);
  hd_csv_end_row(csv);
  for (int32_t i = 0; i < result->encounter->creature_count; i++) {
    const hd_creature *creature = &result->encounter->creatures[i];
    const hd_creature_result *own = &result->creatures[i];
    hd_csv_text(csv, "%s", creature->name.text);
    hd_csv_text(csv, "%s", result->encounter->sides[creature->side].name.text);
    hd_csv_number(csv, creature->count);
    hd_csv_columns(csv, chances, own, hd_csv_chance);
    hd_csv_number(csv, own->standing > 0 ? own->hp_left : NAN);
    hd_csv_columns(csv, means, own, hd_csv_number);
    hd_csv_end_row(csv);
  }
}

void hd_csv_spent(hd_csv *csv, const hd_result *result) {
  hd_csv_row(csv, "creature,side,kind,name,mean");
  for (int32_t i = 0; i < result->encounter->creature_count; i++) {
    const hd_creature *creature = &result->encounter->creatures[i];
    for (int32_t j = 0; j < creature->abilities.action_count + creature->abilities.pool_count;
         j++) {
      hd_csv_text(csv, "%s", creature->name.text);
      hd_csv_text(csv, "%s", result->encounter->sides[creature->side].name.text);
      hd_csv_plain(csv, j < creature->abilities.action_count ? "action" : "pool");
      hd_csv_text(csv, "%s", hd_counter_name(&creature->abilities, j)->text);
      hd_csv_number(csv, result->creatures[i].spent[j]);
      hd_csv_end_row(csv);
    }
  }
}

void hd_csv_rounds(hd_csv *csv, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  hd_csv_plain(csv, "round,ends");
  for (int32_t i = 0; i < encounter->side_count; i++)
    hd_csv_text(csv, "won by %s", encounter->sides[i].name.text);
  hd_csv_end_row(csv);
  for (int64_t round = 1; round <= result->rounds->values[result->rounds->count - 1]; round++) {
    hd_csv_number(csv, (double)round);
    hd_csv_chance(csv, hd_dist_chance(result->rounds, round));
    for (int32_t i = 0; i < encounter->side_count; i++)
      hd_csv_chance(csv, hd_won_by(&result->sides[i], round));
    hd_csv_end_row(csv);
  }
}
