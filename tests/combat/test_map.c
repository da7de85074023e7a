/* Maps: reading them, paths, sight, and what the ground does to a fight. */
#include "support/support.h"

#include "combat/core/branches.h"
#include "combat/field/sight.h"

#define SURE "hit: 20/20, damage: 1"
#define WALKER "hp: 1, speed: 5, " SURE
#define SNIPER "hp: 1, speed: 0, range: 500, " SURE
#define DUMMY "hp: 1, speed: 0"

/* Rows are parted by slashes. The sides A and B start at `a` and `b`. */
static const char *map(const char *rows, const char *more, const char *a, const char *b) {
  const char *drawing = "  ";
  for (; *rows; rows++)
    drawing = *rows == '/' ? text_of("%s\n  ", drawing) : text_of("%s%c", drawing, *rows);
  return text_of("map: |\n%s\nlegend: {a: A, b: B%s}\nrules: {initiative: listed}\n"
                 "sides:\n  A: [{%s}]\n  B: [{%s}]\n",
                 drawing, more, a, b);
}

static const hd_result *odds(const char *text) { return solved(encounter_of(text, NULL)); }
static const hd_result *first_round(const char *text) {
  return solved(encounter_of(text, "rules.max_rounds=1"));
}

/* At a cell a round, the rounds are the steps to a place beside the foe; -1 if there is no way. */
static int steps(const char *rows, const char *more, const char *walker) {
  const hd_result *result = odds(map(rows, more, walker, DUMMY));
  return result->early_draws[HD_OUT_OF_REACH] == 1 ? -1 : (int)hd_dist_mean(result->rounds);
}

static bool sees(const char *rows, const char *more) {
  return odds(map(rows, more, SNIPER, DUMMY))->sides[0].win == 1;
}

TEST(a_path_goes_round_walls_and_cuts_no_corner) {
  assert_int_equal(steps("a....b", "", WALKER), 4);
  assert_int_equal(steps("a..../...../...../...../....b", "", WALKER), 3);
  assert_int_equal(steps("a#b/.#./.#./...", "", WALKER), 7);
  assert_int_equal(steps("a.#./.#../#..b", "", WALKER), -1);
  assert_int_equal(steps("a._.b", "", WALKER), -1);
}

TEST(a_path_is_the_cheapest_and_not_the_shortest) {
  const char *strider = "hp: 1, speed: 15, " SURE;
  assert_int_equal(steps("a~~~.b", "", strider), 4);
  assert_int_equal(steps("a~~~.b/......", "", strider), 2);
  /* Too slow for one cell of it, and still not stuck. */
  assert_int_equal(steps("a~~.b", "", WALKER), 3);
}

TEST(hexes_have_six_neighbours) {
  assert_int_equal(steps("a . . ./ . . . ./. . . ./ . . . b", "", WALKER), 4);
  assert_int_equal(steps("a . . ./. . . ./. . . ./. . . b", "", WALKER), 2);
  const char *rows = "sides: {A: [{hp: 1, cell: A1}], B: [{hp: 1, cell: A2}]}\nmap: ";
  assert_true(encounter_of(text_of("%s[\". .\", \" . .\"]", rows), NULL)->ground.board.hex);
  assert_false(encounter_of(text_of("%s[\". .\", \". .\"]", rows), NULL)->ground.board.hex);
}

TEST(a_large_creature_needs_a_wide_way) {
  const char *ogre = WALKER ", size: large";
  assert_int_equal(steps("a.#../....b/..#..", "", ogre), -1);
  assert_int_equal(steps("a.#../....b/.....", "", ogre), 3);
  assert_contains(notes_of(encounter_of(map("a.#../....b/..#..", "", ogre, DUMMY), NULL)),
                  "no way");
  assert_string_equal(notes_of(encounter_of(map("a.#../....b/.....", "", ogre, WALKER), NULL)), "");
}

TEST(a_cliff_cannot_be_climbed_or_fought_across) {
  assert_int_equal(steps("a.^b", "", WALKER), 2);
  assert_int_equal(steps("a.^^.b", ", ^: {height: 15}", WALKER), -1);
  assert_int_equal(steps("a.c", ", c: {start: B, height: 15}", WALKER), -1);
}

TEST(a_barrier_is_broken_unless_the_way_round_is_short) {
  assert_int_equal(steps("a+.b", ", +: {hp: 3}", WALKER), 5);
  assert_int_equal(steps("a+.b/....", "", WALKER), 3);
  assert_int_equal(steps("a+.b", ", +: {hp: 0}", WALKER), 2);
  assert_close(odds(map("a+.b", ", +: {owner: A}", WALKER, DUMMY))->draw, 1);
}

TEST(a_hazard_is_avoided_or_suffered_for_each_cell) {
  const char *fire = ", \"!\": {hazard: 2}", *tough = "hp: 9, " SURE;
  assert_close(odds(map("a!!.b", fire, tough, DUMMY))->creatures[0].taken, 4);
  assert_close(odds(map("a!!.b/.....", fire, tough, DUMMY))->creatures[0].taken, 0);
  assert_close(odds(map("a!.b", "", "hp: 1, immune: fire, " SURE, DUMMY))->sides[0].win, 1);
  const char *harmless = map("axx.b", ", x: open", tough, DUMMY);
  assert_close(solved(encounter_of(harmless, "legend.x.hazard+=3"))->creatures[0].taken, 6);
  const char *burning = map("a!!.b", fire, tough, DUMMY);
  assert_close(solved(encounter_of(burning, "legend.!.hazard+=1"))->creatures[0].taken, 6);
}

TEST(one_creature_fits_a_cell_and_friends_pass_each_other) {
  const char *three = "count: 3, hp: 1, " SURE;
  assert_close(first_round(map("aaa.b", "", three, "hp: 9"))->creatures[1].taken, 1);
  assert_close(first_round(map("a..../a...b/a....", "", three, "hp: 9"))->creatures[1].taken, 3);
  const char *nine = "count: 9, hp: 1, speed: 40, " SURE;
  assert_close(first_round(map("aaa..../aaa..b./aaa....", "", nine, "hp: 99"))->creatures[1].taken,
               8);
}

TEST(walls_crests_and_thickets_block_sight) {
  assert_true(sees("a._.b", ""));
  assert_false(sees("a.#.b", ""));
  assert_false(sees("a.&.b", ""));
  assert_false(sees("a.^.b", ""));
  assert_true(sees("c.&.b", ", c: [A, hill]"));
  assert_false(sees("a#/#b", ""));
  assert_true(sees("a#/.b", ""));
  assert_false(sees("a # ./ # # ./. . b", ""));
  assert_true(sees("a # ./ . # ./. b .", ""));
}

TEST(sight_is_the_same_both_ways_and_open_ground_hides_nothing) {
  const char *rows = "a..#...../......#../.#......./....##.../#......../...#....b";
  for (int hex = 0; hex < 2; hex++) {
    hd_error error;
    const hd_encounter *encounter =
        encounter_of(map(rows, ", ^: hill", DUMMY, DUMMY), hex ? "grid=hex" : NULL);
    const hd_board *board = &encounter->ground.board;
    hd_plan *plan = hd_plan_make(encounter, (hd_plan_options){0}, &error);
    if (!plan) give_up("%s", error.message);
    fight f = fight_in(plan, plan->start, NULL);
    int hidden = 0;
    for (int32_t a = 0; a < board->cell_count; a++)
      for (int32_t b = 0; b < board->cell_count; b++) {
        spot one = {a, 1}, other = {b, 1};
        if (!hd_terrain_at(board, a)->passable || !hd_terrain_at(board, b)->passable) continue;
        assert_int_equal(can_see(&f, one, other), can_see(&f, other, one));
        assert_true(can_see(&f, one, other) || gap_between(&f, one, other) > 1 || !hex);
        hidden += !can_see(&f, one, other);
      }
    assert_in_range(hidden, 200, 1500);
    hd_plan_free(plan);
  }
}

TEST(an_archer_walks_until_it_can_see_and_to_the_edge_of_a_chasm) {
  assert_int_equal(steps("a.#.b/.....", "", WALKER ", range: 100"), 1);
  assert_int_equal(steps("a...__.b", "", WALKER ", range: 20"), 3);
  assert_int_equal(steps("a...__.b", "", WALKER ", range: 15"), -1);
}

TEST(cover_height_and_flanking_change_the_roll) {
  const char *archer = "hp: 1, speed: 0, range: 50, bonus: 0, damage: 1", *foe = DUMMY ", ac: 11";
  assert_close(first_round(map("a...b", "", archer, foe))->sides[0].win, 0.5);
  assert_close(first_round(map("a...c", ", c: [B, cover]", archer, foe))->sides[0].win, 0.4);
  assert_close(first_round(map("a..*b", "", archer, foe))->sides[0].win, 0.4);
  assert_close(first_round(map("a*..b", "", archer, foe))->sides[0].win, 0.5);
  assert_close(first_round(map("c..*b", ", c: [A, hill]", archer, foe))->sides[0].win, 0.55);
  assert_close(first_round(map("c|..b", ", c: [A, rampart]", archer, foe))->sides[0].win, 0.55);
  assert_close(first_round(map("a..|c", ", c: [B, rampart]", archer, foe))->sides[0].win, 0.3);
  assert_close(first_round(map("a*b", "", archer, foe))->sides[0].win, 0.5);
  const char *pair = "count: 2, hp: 1, speed: 0, bonus: 0, damage: 1";
  assert_close(first_round(map("aba", "", pair, "hp: 9, ac: 11"))->creatures[1].taken, 1.2);
  assert_close(first_round(map("ab./.a.", "", pair, "hp: 9, ac: 11"))->creatures[1].taken, 1);
}

TEST(an_area_catches_the_most_foes_and_no_friend) {
  const char *mob = "count: 4, hp: 9, speed: 0";
  const char *mage = "hp: 1, speed: 0, actions: [{name: blast, damage: 1, save: dex 30, %s}]";
  static const struct {
    const char *rows, *area;
    int caught;
  } cases[] = {{"a....bb..b....b", "area: 10, range: 100", 3},
               {"a....bb#bb.....", "area: 10, range: 100", 2},
               {"a.b.b.b..b", "area: 30, shape: line", 3},
               {"....b/a..b./....b/b....", "area: 30, shape: cone", 3},
               {"b.a.b..bb", "area: 10", 2},
               {"ab#bbb", "area: 10, range: 100", 0}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_close(
        first_round(map(cases[i].rows, "", text_of(mage, cases[i].area), mob))->creatures[0].dealt,
        cases[i].caught);
}

TEST(tactics_hold_guard_and_keep_to_cover) {
  assert_close(odds(map("a.b", "", "hp: 1, moves: hold, " SURE, DUMMY))->early_draws[HD_STAND_OFF],
               1);
  assert_close(odds(map("a......b", "", "hp: 1, moves: guard, " SURE, DUMMY))->sides[0].win, 1);
  assert_close(odds(map("a.......b", "", "hp: 1, moves: guard, " SURE, DUMMY))->draw, 1);
  const char *sneak = "hp: 9, ac: 11, moves: cover, range: 90, " SURE;
  const char *archer = "hp: 9, speed: 0, range: 90, bonus: 0, damage: 1";
  assert_close(first_round(map("*..a......b", "", sneak, archer))->creatures[0].taken, 0.4);
}

TEST(a_named_target_is_gone_for_past_a_free_attack) {
  const char *text = "map: [\"a.g...m\", \".......\"]\nlegend: {a: A, g: Guard, m: Mage}\nrules: "
                     "{initiative: listed, max_rounds: 1}\n"
                     "sides:\n  A: [{hp: 9, target: Mage, " SURE "}]\n"
                     "  B: [{name: Guard, hp: 9, speed: 0, " SURE "}, {name: Mage, hp: 9}]";
  assert_close(odds(text)->creatures[2].taken, 1);
  assert_close(odds(text)->creatures[0].taken, 1);
}

TEST(a_bad_map_is_an_error_at_its_place) {
  static const char *const cases[][4] = {
      {"a.../.../...b", "", "f.yaml:3:5: the map is ragged", "row 2 has 3"},
      {"a.../...../...b", "", "f.yaml:3:7: the map is ragged", "row 2 has 5"},
      {"a.../..?./...b", "", "f.yaml:3:5: '?' at C2", "legend"},
      {"a.../. ../...b", "", "f.yaml:3:4:", "open ground"},
      {"a###", "", "f.yaml:7:7: the map has room for 0 of 1", "make it larger"},
      {"a.cb", ", c: rocks", "f.yaml:3:25:", "Terrain of your own"},
      {"a.cb", ", c: dificult", "f.yaml:3:25:", "'difficult'"},
      {"a.cb", ", c: {covr: 2}", "f.yaml:3:26:", "'cover'"},
      {"a.cb", ", c: [B, wall]", "f.yaml:3:26:", "start in the wall"},
      {"a..b", ", cc: wall", "f.yaml:3:22:", "single symbols"},
      {"a+.b", ", +: {owner: C}", "f.yaml:3:33:", "no side"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *said = refusal_of(map(cases[i][0], cases[i][1], DUMMY, DUMMY), NULL);
    assert_contains(said, cases[i][2]);
    assert_contains(said, cases[i][3]);
  }
  assert_contains(refusal_of(map("a..b", "", DUMMY ", cell: E1", DUMMY), NULL), "A1 to D1");
  assert_contains(refusal_of(map("a#.b", "", DUMMY ", cell: B1", DUMMY), NULL), "no room");
}

TEST(a_change_reaches_the_legend) {
  const char *text = map("a.#.b", "", WALKER, DUMMY);
  assert_close(solved(encounter_of(text, "legend.#=open"))->sides[0].win, 1);
  assert_close(hd_dist_mean(solved(encounter_of(text, "legend.#.hp=2"))->rounds), 4);
  assert_contains(notes_of(encounter_of(text, "legend.z=wall")), "not on the map: z");
  assert_contains(notes_of(encounter_of(text_of("%s\n  #: open\n", text), NULL)), "in quotes");
}

RUN_TESTS(T(a_path_goes_round_walls_and_cuts_no_corner),
          T(a_path_is_the_cheapest_and_not_the_shortest), T(hexes_have_six_neighbours),
          T(a_large_creature_needs_a_wide_way), T(a_cliff_cannot_be_climbed_or_fought_across),
          T(a_barrier_is_broken_unless_the_way_round_is_short),
          T(a_hazard_is_avoided_or_suffered_for_each_cell),
          T(one_creature_fits_a_cell_and_friends_pass_each_other),
          T(walls_crests_and_thickets_block_sight),
          T(sight_is_the_same_both_ways_and_open_ground_hides_nothing),
          T(an_archer_walks_until_it_can_see_and_to_the_edge_of_a_chasm),
          T(cover_height_and_flanking_change_the_roll),
          T(an_area_catches_the_most_foes_and_no_friend), T(tactics_hold_guard_and_keep_to_cover),
          T(a_named_target_is_gone_for_past_a_free_attack), T(a_bad_map_is_an_error_at_its_place),
          T(a_change_reaches_the_legend))
