/* Where creatures start when a map has too few marks for them, or marks for others. */
#include "support/play.h"
#include "support/support.h"

#define ONE "hp: 1, damage: 1"

/* Rows are parted by slashes. */
static const char *fight(const char *rows, const char *legend, const char *sides) {
  const char *drawing = "  ";
  for (; *rows; rows++)
    drawing = *rows == '/' ? text_of("%s\n  ", drawing) : text_of("%s%c", drawing, *rows);
  return text_of("map: |\n%s\nlegend: {%s}\nsides: {%s}\n", drawing, legend, sides);
}

static const char *cells_of(const char *text) {
  const hd_encounter *encounter = encounter_of(text, NULL);
  const char *names = "";
  HD_FOR_EACH (creature, encounter->creatures, encounter->creature_count)
    for (int32_t i = 0; i < creature->count; i++)
      names = text_of("%s %s", names,
                      hd_cell_name(&encounter->ground.board, creature->movement.cells[i]).text);
  return names + 1;
}

#define SIDES(a, b) "A: [{" ONE ", count: " #a "}], B: [{" ONE ", count: " #b "}]"

TEST(those_left_over_stand_beside_their_comrades_and_away_from_the_foe) {
  const char *text = fight("..a..b.", "a: A, b: B", SIDES(3, 2));
  assert_string_equal(cells_of(text), "C1 B1 A1 F1 G1");
  assert_contains(notes_of(encounter_of(text, NULL)), "A at B1 and nearby, B at G1");
}

TEST(they_keep_off_hazards_and_on_their_side_of_a_wall_or_a_cliff) {
  assert_string_equal(cells_of(fight(".#a!.b/.#..../.#....", "a: A, b: B", SIDES(3, 1))),
                      "C1 C2 C3 F1");
  const char *legend = "a: {start: A, height: 30}, h: {height: 30}, b: B";
  assert_string_equal(cells_of(fight(".ahh.b", legend, SIDES(3, 1))), "B1 C1 D1 F1");
  assert_string_equal(cells_of(fight(".a...b", legend, SIDES(2, 1))), "B1 A1 F1");
}

TEST(they_prefer_their_own_kind_and_a_large_one_finds_room) {
  assert_string_equal(cells_of(fight("x..y.....b/..........", "x: X, y: Y, b: B",
                                     "A: [{name: X, " ONE "}, {name: Y, count: 2, " ONE "}], "
                                     "B: [{" ONE "}, {name: Ogre, size: large, " ONE "}]")),
                      "A1 D1 C1 J1 H1");
}

TEST(a_side_with_no_marks_starts_far_off) {
  assert_string_equal(cells_of(fight("ab....#.", "a: A, b: B", SIDES(1, 1) ", C: [{" ONE "}]")),
                      "A1 B1 F1");
}

TEST(newcomers_take_over_the_marks_of_those_who_are_gone) {
  const char *text = fight("a..oo...", "a: A, o: orc", SIDES(1, 3));
  assert_string_equal(cells_of(text), "A1 D1 E1 F1");
  assert_contains(notes_of(encounter_of(text, NULL)), "not in the fight: orc");
  assert_string_equal(cells_of(fight("x..y....b", "x: Xan, y: {start: Yorick}, b: B",
                                     "A: [{name: Xan, " ONE "}, {name: Zed, " ONE "}], "
                                     "B: [{" ONE "}]")),
                      "A1 D1 I1");
}

TEST(a_mark_or_an_owner_may_outlive_its_side) {
  const char *text = fight("a+b.w", "a: A, b: B, w: Wolves, +: {owner: Wolves}", SIDES(1, 1));
  assert_string_equal(cells_of(text), "A1 C1");
  assert_contains(notes_of(encounter_of(text, NULL)), "anyone may break them: Wolves");
}

TEST(a_full_map_is_refused) {
  assert_contains(refusal_of(fight("a.b#.", "a: A, b: B", SIDES(3, 1)), NULL), "room for 2 of 3");
}

TEST(the_table_has_the_same_cells) {
  PLAY_WITH("map: ['..a..b.']\nlegend: {a: A, b: B}\nsides: {" SIDES(3, 2) "}\n",
            {"load f.yaml", "0.place=\"C1\"; 1.place=\"B1\"; 2.place=\"A1\"; 4.place=\"G1\""},
            {"add Rat hp=1 count=3", "ok=false; ~no free starting place"});
}

RUN_TESTS(T(those_left_over_stand_beside_their_comrades_and_away_from_the_foe),
          T(they_keep_off_hazards_and_on_their_side_of_a_wall_or_a_cliff),
          T(they_prefer_their_own_kind_and_a_large_one_finds_room),
          T(a_side_with_no_marks_starts_far_off),
          T(newcomers_take_over_the_marks_of_those_who_are_gone),
          T(a_mark_or_an_owner_may_outlive_its_side), T(a_full_map_is_refused),
          T(the_table_has_the_same_cells))
