/* The field as text and as SVG, replays on it, and the views of many fights. */
#include "support/support.h"

#include "drivers/replay/survey.h"
#include "report/fight/result.h"
#include "report/pictures/animation.h"
#include "report/pictures/map.h"
#include "report/replay/ending.h"

#include <string.h>

#define SURE "hit: 100%, damage: 1"

/* A walks up to B, which cannot move, and kills it with one blow in round 1. */
static const char corridor[] = "rules: {initiative: listed}\n"
                               "map: ['a...b']\n"
                               "legend: {a: Ann, b: Bob}\n"
                               "sides:\n"
                               "  A: [{name: Ann, hp: 5, " SURE "}]\n"
                               "  B: [{name: Bob, hp: 1, speed: 0, " SURE "}]\n";

static const char walled[] = "map: ['a.#.b']\n"
                             "legend: {a: A, b: B}\n"
                             "sides:\n"
                             "  A: [{name: Ann, hp: 5, " SURE "}]\n"
                             "  B: [{name: Bob, hp: 5, " SURE "}]\n";

static const char gatehouse[] = "map: ['PP.+gg', 'r..#gg']\n"
                                "legend: {P: Party, g: Foes, r: {start: Party, terrain: hill}}\n"
                                "sides:\n"
                                "  Party: [{name: Guard, count: 2, hp: 5, damage: 1}]\n"
                                "  Foes:\n"
                                "    - {name: Goblin 1, hp: 5, damage: 1}\n"
                                "    - {name: Goblin 2, hp: 5, damage: 1}\n"
                                "    - {name: Gnoll, count: 2, hp: 5, damage: 1}\n";

static const char *kept(hd_text *text) {
  assert_false(text->failed);
  const char *copy = text_of("%s", hd_text_string(text));
  hd_text_free(text);
  return copy;
}

static const char *map_of(const hd_encounter *encounter, const hd_view *view, bool fancy) {
  hd_text text = {0};
  hd_add_map(&(hd_printer){&text, fancy}, encounter, view);
  return kept(&text);
}

static int count_of(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++) count++;
  return count;
}

static const char *sim(const char *options, const char *file) {
  return output_of(text_of("hitdice sim - --seed 1 %s", options), file);
}

static const char *svg_of(const char *options, const char *file) {
  return sim(text_of("%s --svg $T/x.svg >/dev/null && cat $T/x.svg", options), file);
}

/* Every element is closed, in order. */
static void assert_well_formed(const char *svg) {
  const char *open[16] = {0};
  int depth = 0;
  for (const char *at = svg; (at = strchr(at, '<')); at++) {
    size_t length = strcspn(at + 1, "<>");
    if (at[length + 1] != '>' || depth == 16) give_up("a broken tag: %.60s", at);
    if (at[1] != '/' && at[length] != '/') open[depth++] = at + 1;
    if (at[1] == '/' && (!depth || strncmp(open[--depth], at + 2, length - 1) != 0))
      give_up("closed out of turn: %.60s", at);
  }
  assert_int_equal(depth, 0);
}

TEST(a_map_shows_who_starts_where_and_the_ground_of_empty_places) {
  assert_string_equal(map_of(encounter_of(gatehouse, NULL), NULL, false),
                      "      A B C D E F\n"
                      "    1 G G . + g g\n"
                      "    2 ^ . . # n n\n"
                      "  Party: 2 standing   G Guard 1 at A1, 2 at B1\n"
                      "  Foes: 4 standing   g Goblin 1 at E1, 2 at F1   n Gnoll 1 at E2, 2 at F2\n"
                      "  + gate (30 hp)   ^ hill (10 ft up)   # wall\n");
  assert_contains(map_of(encounter_of(gatehouse, NULL), NULL, true), "\033[33mg");
  assert_contains(output_of("hitdice show -", gatehouse), "    1 G G . + g g\n");
}

TEST(a_map_shows_moods_the_fallen_and_breaches) {
  const hd_encounter *encounter = encounter_of(gatehouse, NULL);
  const hd_board *board = &encounter->ground.board;
  const hd_figure figures[] = {{hd_cell_named(board, "A1"), HD_STANDING, HD_RESTING},
                               {hd_cell_named(board, "B2"), HD_DOWN},
                               {hd_cell_named(board, "F1"), HD_STANDING, HD_ROUTED},
                               {hd_cell_named(board, "F1"), HD_DEAD},
                               {hd_cell_named(board, "C2"), HD_DEAD},
                               {HD_NO_CELL}};
  const char *map = map_of(encounter, &(hd_view){figures, (int32_t[]){30}}, false);
  assert_contains(map, "    1 G'. . / . g>\n    2 ^ , x # . .\n");
  assert_contains(map, "Foes: 2 standing (1 routed), 2 dead");
  assert_contains(map_of(encounter, &(hd_view){figures, (int32_t[]){29}}, false), "G'. . + ");
}

TEST(hexes_are_staggered_and_odd_symbols_keep_the_grid) {
  const char *file = "map: [\"a 🌲 . .\", \" . \\e o .\", \". . . .\"]\n"
                     "grid: hex\n"
                     "legend: {a: A, o: B, 🌲: forest, \"\\e\": wall}\n"
                     "sides:\n"
                     "  A: [{name: Ann, hp: 5, damage: 1}]\n"
                     "  B: [{name: \"Ogre\\e[2J\", hp: 5, damage: 1}]\n";
  const char *map = map_of(encounter_of(file, NULL), NULL, false);
  assert_contains(map, "    1 A % . .\n    2  . # o .\n    3 . . . .\n");
  assert_null(strchr(map, '\033'));
}

TEST(a_large_creature_covers_its_cells) {
  assert_contains(
      map_of(encounter_of(gatehouse, "Goblin 1.size=large;Goblin 2.count=0;Gnoll.count=0"), NULL,
             false),
      "+ g g\n    2 ^ . . # g g\n");
}

TEST(a_line_lists_who_is_where) {
  const char *file = "distance: 60\n"
                     "sides:\n"
                     "  A: [{name: Ann, hp: 5, damage: 1, at: 10}]\n"
                     "  B: [{name: Orc, count: 5, hp: 5, damage: 1}]\n";
  assert_string_equal(map_of(encounter_of(file, NULL), NULL, false), "    -10 ft  A  Ann\n"
                                                                     "     60 ft  B  Orc x5\n");
  assert_contains(sim("--trials 10", file), "60 ft apart");
}

TEST(time_is_told_in_minutes_and_seconds) {
  assert_string_equal(hd_elapsed(29 * INT64_C(12)).text, "5 min 48 s");
  assert_string_equal(hd_elapsed(48).text, "48 s");
  assert_string_equal(hd_elapsed(120).text, "2 min");
  assert_string_equal(hd_elapsed(7500).text, "2 h 5 min");
}

TEST(a_replay_draws_the_map_as_the_fight_goes) {
  const char *told = sim("--replay 1 --set Bob.hp=2", corridor);
  assert_contains(told, "At the start\n      A B C D E\n    1 A . . . b\n");
  assert_contains(told, "Ann moves 15 feet, to D1");
  assert_contains(told, "After round 1\n      A B C D E\n    1 . . . A b\n");
  assert_contains(told, "Round 2 (6 s in)");
  assert_contains(told, "At the end\n      A B C D E\n    1 . . . A x\n");
  assert_contains(told, "A wins in round 2. That took 12 s.");
  assert_int_equal(count_of(sim("--replay 1 --set Bob.hp=2 --map-every 2", corridor), "A B C"), 2);
  assert_int_equal(count_of(sim("--replay 1 --map-every 0", corridor), "A B C"), 0);
}

TEST(a_battle_is_told_in_summary_unless_asked) {
  const char *battle = "rules: {initiative: listed}\n"
                       "distance: 20\n"
                       "sides:\n"
                       "  A: [{name: Ann, count: 45, hp: 5, range: 60, " SURE "}]\n"
                       "  B: [{name: Bob, hp: 45, " SURE "}]\n";
  assert_contains(sim("--replay 1", battle), "Round 1\n  A: 45 of 45 attacks hit\n  B: 1 died\n");
  assert_int_equal(count_of(sim("--replay 1 --tell blows", battle), " hits Bob"), 45);
  assert_contains(sim("--replay 1 --tell rounds", corridor), "A: 1 moved, 1 of 1 attack hit");
}

TEST(a_replay_in_json_has_places_and_positions) {
  json_t *events = json_at(json_of(sim("--replay 1 --json", corridor)), "events"), *event = NULL;
  size_t i = 0;
  hd_text seen = {0};
  json_array_foreach(events, i, event) {
    const char *kind = json_string_value(json_at(event, "event"));
    json_t *place = json_object_get(event, "positions") ? json_at(event, "positions.0") : event;
    if (json_object_get(place, "at"))
      hd_text_printf(&seen, "%s %s; ", kind, json_string_value(json_at(place, "at")));
  }
  assert_string_equal(kept(&seen), "round A1; moves D1; end D1; ");
  event = json_array_get(events, json_array_size(events) - 1);
  assert_string_equal(json_string_value(json_at(event, "positions.1.status")), "dead");
  assert_near(number_at(event, "seconds"), 6, 0);
}

TEST(a_film_moves_and_shows_the_end_when_still) {
  const char *svg = svg_of("--replay 1", corridor);
  assert_well_formed(svg);
  assert_contains(svg, "<g transform=\"translate(35 5)\"><animateTransform");
  assert_contains(svg, "values=\"5 5;5 5;35 5;35 5\"");
  assert_contains(svg, "<g transform=\"translate(45 5)\"><use href=\"#a1\" display=\"none\">");
  assert_contains(svg, "A wins in round 1 · 6 s");
  assert_null(strstr(svg, "<script"));
}

TEST(a_long_film_keeps_every_fourth_round_and_the_end) {
  hd_error error;
  hd_animation *animation = HD_NEW(test_arena(), hd_animation, 1, &error);
  if (!animation) give_up("%s", error.message);
  animation->encounter = encounter_of(corridor, NULL);
  for (int32_t round = 1; round <= 1002; round++) {
    const hd_figure figures[] = {{.heat = round - 1}, {0}};
    hd_animation_take(animation,
                      &(hd_event){round > 1001 ? HD_FIGHT_ENDS : HD_ROUND_BEGINS,
                                  .number = round - (round > 1001), .view = &(hd_view){figures}});
    if (round <= 1001)
      hd_animation_take(animation, &(hd_event){HD_ATTACKS, 0, 1, .blow.hit = true});
  }
  assert_int_equal(animation->count, 252);
  for (int i = 0; i < animation->count; i++) {
    assert_int_equal(animation->frames[i].round, i < 251 ? 4 * i : 1001);
    assert_int_equal(animation->frames[i].view.figures->heat, animation->frames[i].round);
    assert_int_equal(animation->frames[i].hit_count, i > 0);
  }
  hd_animation_free(animation);
}

TEST(names_stay_text_in_every_picture) {
  static const char *const grounds[] = {"distance: 30\n",
                                        "map: ['a.?.b']\n"
                                        "legend: {a: '=<i>', b: B, '?': {name: <i>, cost: 2}}\n"};
  static const char *const options[] = {"--replay 1", "--view falls", "--view strength"};
  for (int i = 0; i < 2; i++) {
    const char *file = text_of("name: <i>\n%ssides:\n  '=<i>': [{name: <i>, hp: 2, damage: 1}]\n"
                               "  B: [{name: Bob, hp: 2, damage: 1}]\n",
                               grounds[i]);
    for (int j = 0; j < 3; j++) {
      const char *svg = svg_of(options[j], file);
      assert_well_formed(svg);
      assert_contains(svg, "=&#60;i&#62;");
      assert_null(strstr(svg, "<i>"));
    }
    assert_contains(sim("--view falls --csv", file), ",'=<i>,");
    assert_contains(sim("--view strength --csv", file), "\n0,0,'=<i>,1,1,1,2000\n");
    const char *page = sim("--trials 50 --html $T/x.html >/dev/null && cat $T/x.html", file);
    assert_contains(page, "<h2>Strength over time</h2>");
    assert_contains(page, "<h2>Where they fall</h2>");
    assert_contains(page, "the first 50 fights of seed 1");
    assert_int_equal(count_of(page, "<i>") + count_of(page, "href") + count_of(page, "url("), 0);
  }
}

TEST(a_survey_is_of_the_fights_that_a_run_counts) {
  static const char *const files[] = {"examples/hillside.yaml", "examples/ambush.yaml"};
  for (int i = 0; i < 2; i++) {
    const hd_encounter *encounter = encounter_of(file_text(files[i]), NULL);
    hd_error error;
    hd_survey survey;
    hd_run run = {.trials = 200, .seed = 5};
    const hd_result *result = keep_result(hd_run_fights(encounter, &run, &error), &error);
    assert_true(hd_survey_fights(&survey, encounter, &run, 0, &error));
    double standing = 0, fallen = 0, rounds = 0;
    for (int32_t j = 0; j < encounter->creature_count; j++) {
      const hd_creature *creature = &encounter->creatures[j];
      standing += creature->side ? 0 : creature->count * result->creatures[j].standing;
      fallen += creature->count * (result->creatures[j].down + result->creatures[j].dead);
    }
    assert_near(hd_strength_after(&survey, 0, 0).standing, encounter->sides->size, 0);
    assert_near(hd_strength_after(&survey, survey.rounds, 0).standing, standing, 1e-9);
    for (int32_t round = 0; round <= survey.rounds; round++) rounds += survey.going_on[round];
    assert_near(rounds, hd_dist_mean(result->rounds), 1e-9);
    for (size_t j = 0; j < survey.site_count; j++) fallen -= survey.sites[j].falls;
    if (!i) assert_near(fallen, 0, 1e-9);
    hd_arena_free(&survey.arena);
  }
}

TEST(the_views_tell_where_and_when) {
  assert_contains(sim("--view falls", corridor), "    1 . . . . 9\n");
  assert_string_equal(sim("--view falls --csv --trials 7", corridor),
                      "cell,side,mean,trials\nE1,B,1,7\n");
  assert_contains(sim("--view falls --json", corridor),
                  "\"falls\": [{\"at\": \"E1\", \"side\": \"B\", \"mean\": 1}]");
  assert_contains(sim("--view strength --json --set Bob.hp=2", corridor),
                  "{\"name\": \"B\", \"standing\": [1, 1, 0], \"fit\": [1, 1, 0]}");
  assert_contains(sim("--view strength", corridor), "over the first 2,000 fights of seed 1");
  assert_contains(sim("--view falls", walled), "Nobody falls in the first 2,000 fights");
}

TEST(a_draw_at_once_says_why) {
  static const char *const commands[] = {"sim - --seed 1", "odds -"};
  for (int i = 0; i < 2; i++) {
    const char *text = output_of(text_of("hitdice %s", commands[i]), walled);
    assert_contains(text, "This is a draw at once: the sides cannot reach each other.");
    assert_contains(text, "5x1 square map");
    assert_int_equal(count_of(text, "trivial") + count_of(text, "Draw after"), 0);
    json_t *json = json_of(output_of(text_of("hitdice %s --json", commands[i]), walled));
    assert_near(number_at(json, "early_draws.out_of_reach"), 1, 1e-12);
  }
  assert_contains(sim("--replay 1", walled), ": the sides cannot reach each other.");
  assert_contains(sim("--replay 1 --json", walled), "\"early_draw\": \"out_of_reach\"");
  assert_well_formed(svg_of("--replay 1", walled));
}

TEST(a_fight_that_mostly_ends_early_is_not_trivial) {
  hd_result result = *sampled(encounter_of(corridor, NULL), 1000);
  result.sides = (hd_side_result[]){{.win = 0.2}, {0}};
  result.draw = 0.8;
  result.early_draws[HD_TRUCE] = 0.6;
  result.early_draws[HD_STAND_OFF] = 0.15;
  hd_text text = {0};
  hd_report_verdict(&(hd_printer){&text}, &result);
  assert_string_equal(kept(&text), "  For A the danger is unknown.\n");
  hd_report_reasons(&(hd_printer){&text}, &result);
  assert_contains(kept(&text),
                  "  In 60% of fights nobody wins: the sides are spent, and call a truce.\n");
  hd_report_winners(&(hd_printer){&text}, &result);
  const char *rows = kept(&text);
  assert_contains(rows, "Draw by stand-off        15.0%");
  assert_contains(rows, "Draw by truce            60.0%");
  assert_contains(rows, "Draw after 1,000 rounds   5.0%");
}

TEST(options_that_cannot_work_are_refused) {
  static const char *const refusals[][2] = {
      {"--view falls", "this fight has none"},
      {"--replay 1 --svg $T/x.svg", "this fight has none"},
      {"--view blood", "takes strength or falls"},
      {"--view strength --replay 1", "cannot go with --replay"},
      {"--view strength --html $T/x.html", "cannot go with --html"},
      {"--view strength --shard 1/2", "cannot go with --shard"},
      {"--tell rounds", "give --replay K"},
      {"--replay 1 --tell all", "takes blows or rounds"},
      {"--replay 1 --csv", "a replay has no table"}};
  for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
    outcome done = shell(text_of("hitdice sim examples/duel.yaml %s", refusals[i][0]), NULL);
    assert_int_equal(done.status, 2);
    assert_string_equal(done.out, "");
    assert_contains(done.err, refusals[i][1]);
  }
}

RUN_TESTS(T(a_map_shows_who_starts_where_and_the_ground_of_empty_places),
          T(a_map_shows_moods_the_fallen_and_breaches),
          T(hexes_are_staggered_and_odd_symbols_keep_the_grid),
          T(a_large_creature_covers_its_cells), T(a_line_lists_who_is_where),
          T(time_is_told_in_minutes_and_seconds), T(a_replay_draws_the_map_as_the_fight_goes),
          T(a_battle_is_told_in_summary_unless_asked), T(a_replay_in_json_has_places_and_positions),
          T(a_film_moves_and_shows_the_end_when_still),
          T(a_long_film_keeps_every_fourth_round_and_the_end), T(names_stay_text_in_every_picture),
          T(a_survey_is_of_the_fights_that_a_run_counts), T(the_views_tell_where_and_when),
          T(a_draw_at_once_says_why), T(a_fight_that_mostly_ends_early_is_not_trivial),
          T(options_that_cannot_work_are_refused))
