/* The field, and segments, at the table. */
#include "support/play.h"

#include "play/campaign/journal.h"

#include <string.h>

/* Written by format 1. It must never be changed or made again. */
#define SAMPLE "tests/samples/journal-1-field.jsonl"

#define GATE                                                                                       \
  "rules: {preset: classic, initiative: listed}\n"                                                 \
  "map: ['....#....', '.A.!+..B.', '.::.#..*.', '....#...o']\n"                                    \
  "legend: {A: Ann, B: Bog, o: Orc, '+': {terrain: gate, hp: 10, owner: Foes}}\n"                  \
  "sides:\n"                                                                                       \
  "  Party: [{name: Ann, level: 1, hp: 30, ac: 15, attacks: [{name: bow, damage: 1d6, range: 30}," \
  " {name: axe, damage: 1d8}]}]\n"                                                                 \
  "  Foes: [{name: Bog, hp: 40, ac: 12, damage: 1d4, moves: hold}]\n"

#define LINE(rules, feet)                                                                          \
  "rules: {preset: classic, " rules "}\ndistance: " #feet "\nsides:\n"                             \
  "  Party: [{name: Ann, level: 1, hp: 9, ac: 15, damage: 1d4, weapon_speed: 2}]\n"                \
  "  Foes: [{name: Bog, hp: 8, ac: 12, damage: 1d6, weapon_speed: 7}]\n"

/* `file` is f.yaml. Each command is a run of its own, so all that matters must be in the journal.
 */
TEST(everyone_needs_a_place) {
  PLAY_WITH(
      GATE, {"add Tom level=1 hp=5", "0.place=null; 0.mood=null"},
      {"move Tom A1", "ok=false; ~no field"}, {"map", "ok=false"},
      {"load f.yaml", "0.place=\"A2\"; 1.place=\"B2\""}, {"undo", "0.place=null"},
      {"load f.yaml Tom=E1", "ok=false; ~no room for Tom at E1"},
      {"load f.yaml Tim=A1", "ok=false; ~\"Tom\""},
      {"load f.yaml Tom=A1", "0.place=\"A1\"; 1.place=\"B2\"; 2.mood=\"steady\""},
      {"add Orc hp=3", "3.place=\"I4\""}, {"add Orc", "4.place=\"I3\""}, {"undo"},
      {"add Orc cell=H2", "ok=false; ~no room"}, {"add Orc cell=J1", "ok=false; ~A1 to I4"},
      {"add Orc count=2 cell=[F1,G1]", "5.place=\"G1\"; 5.max_hp=3"},
      {"add Ogre hp=9 size=large cell=G1", "ok=false"}, {"start"},
      {"load doorway.yaml", "ok=false; ~the fight is on another"}, {"end", "0.place=null"},
      {"map", "ok=false"},
      {"load doorway.yaml Party=B2 Fighter1=H4", "0.place=\"B2\"; 1.place=\"C2\"; 2.place=\"H4\""});
}

TEST(a_move_pays_for_the_ground) {
  PLAY_WITH(GATE, {"load f.yaml"}, {"start"}, {"move Ann E1", "ok=false; ~wall"},
            {"move Ann H2", "ok=false; ~taken by Bog"}, {"move Ann Bog", "ok=false; ~gate at E2"},
            {"move Ann Z9", "ok=false; ~<stdin>:1:10:"}, {"move Ann Ann", "ok=false"},
            {"move Ann C3", "~10 feet"}, {"move Ann D2 roll=4", "0.hp=26; 0.place=\"D2\""},
            {"undo", "0.hp=30; 0.place=\"C3\""}, {"move Ann A1", "~10 feet"},
            {"move Ann D1", "~a dash"}, {"move Ann A4", "~20 feet"},
            {"move Ann D4", "~too far; ~can go 5 more; 0.place=\"D4\""},
            {"attack Ann Bog roll=1", "~no time left; ~out of the sight; 0.place=\"D4\""},
            {"move Ann D2 put=yes", "0.hp=30; 0.place=\"D2\""},
            {"move Ann Bog put=yes", "0.place=\"G2\""}, {"affect Ann paralyzed"},
            {"move Ann F2", "ok=false; ~cannot move"});
}

TEST(leaving_a_melee) {
  PLAY_WITH(GATE, {"load f.yaml Ann=G2"}, {"start"},
            {"move Ann F4 roll=19,3", "~Bog has a free attack; 0.hp=27"}, {"undo"},
            {"move Ann F4 careful=yes", "0.hp=30; ~in place of attacking"},
            {"auto", "1.hp=40; turn=\"Bog\""}, {"move Bog Ann", "~5 feet"},
            {"move Ann F1 roll=19,3", "~free move; 0.hp=27"}, {"move Bog Ann"},
            {"auto roll=19,2", "0.hp=25"});
}

TEST(barriers_are_battered) {
  PLAY_WITH(GATE, {"load f.yaml"}, {"attack Ann E2 roll=2", "~out of reach; ~8 of 10"},
            {"attack Bog E2", "ok=false; ~its own side"}, {"damage E1 3", "ok=false; ~wall"},
            {"damage E2 3 half=yes", "ok=false"}, {"damage E2 3", "~5 of 10"},
            {"attack Ann E2 damage=9", "~gives way"}, {"damage E2 1", "ok=false; ~broken already"},
            {"move Ann E2 roll=1", "0.place=\"E2\""}, {"undo"}, {"undo"},
            {"move Ann E2", "ok=false"});
}

TEST(an_attack_suits_the_range) {
  PLAY_WITH(GATE, {"load f.yaml Ann=F1 Bog=H3"},
            {"attack Ann Bog roll=13", "~misses; ~bow; ~cover"},
            {"attack Ann Bog with=axe roll=13,2", "~out of reach; 1.hp=38; 0.place=\"F1\""},
            {"move Ann Bog"}, {"attack Ann Bog roll=12,2", "~axe; 1.hp=36"},
            {"add Mage level=1 hp=5 cell=A1 actions=[{name: dart, range: 20, damage: 1}]"},
            {"use Mage dart", "ok=false; ~in range"},
            {"use Mage dart Bog", "~out of range; ~35 feet; 2.hp=35"});
}

TEST(comrades_move_in_any_order) {
  PLAY({"rules classic"}, {"add A level=1 hp=9 damage=1"}, {"add B level=1 hp=9 damage=1"},
       {"add Orc hp=9 at=60", "2.place=60; 0.place=0"}, {"start roll=6,1"}, {"move A 20"},
       {"move B -5ft", "turn=\"B\"; 1.place=-5"}, {"move A 35", "turn=\"A\"; ~a dash"},
       {"move B Orc", "~too far; 1.place=55"}, {"move B C4", "ok=false; ~feet"},
       {"move B -900 careful=yes"}, {"odds", "odds.sides.0.win=1"}, {"end", "0.place=null"});
}

TEST(action_points_are_spent) {
  PLAY({"rules classic action_points=yes initiative=listed"},
       {"add A level=1 hp=9 attacks=[{name: bow, damage: 1, range: 99}, {name: axe, damage: 1}]"},
       {"add Orc hp=9 at=35"}, {"start"}, {"move A Orc"},
       {"attack A Orc", "~changes weapons; ~no time left"}, {"undo"}, {"undo"}, {"attack A Orc"},
       {"move A 35", "~too far; ~can go 30 more"});
}

TEST(a_standstill_traps_nobody) {
  PLAY_WITH(GATE, {"load f.yaml"}, {"rules"}, {"remove Ann"}, {"add Rat level=1 hp=3 cell=A1"},
            {"next"}, {"next"}, {"next"}, {"next"}, {"next", "round=3; halt=null"}, {"auto"},
            {"auto", "~A draw; halt=\"stand_off\"; turn=null; round=3"},
            {"move Rat B1", "halt=\"stand_off\""}, {"odds", "odds.draw=1"},
            {"next", "round=4; halt=null; turn=\"Bog\""});
}

TEST(heat_and_truce) {
  PLAY_WITH(
      LINE(
          "initiative: listed, heat: yes, heat_limit: 2, heat_press: 0, truce: yes, truce_at: 100%",
          5),
      {"load f.yaml"}, {"start"}, {"attack Ann Bog roll=1"}, {"next", "0.heat=2"},
      {"next roll=1", "~Not used; 0.mood=\"resting\"; 0.place=-30; turn=\"Bog\""},
      {"next roll=1", "~truce; halt=\"truce\""}, {"undo"}, {"round", "0.heat=0"},
      {"round", "0.mood=\"steady\""});
}

TEST(rout_and_rally) {
  PLAY({"rules classic rout=yes rally_rounds=1 initiative=listed"},
       {"add Ann level=1 hp=9 damage=1"}, {"add Orc count=2 hp=3 morale=7 at=20"}, {"start"},
       {"damage Orc1 3 roll=12", "2.mood=\"routed\"; 2.status=\"standing\""},
       {"next", "2.place=80; turn=\"Ann\""}, {"next roll=2", "2.mood=\"steady\"; ~rallies"},
       {"undo"}, {"rules rout=no", "2.mood=\"steady\""});
}

TEST(the_fallen_are_carried_off) {
  PLAY({"rules classic death=negative evacuation=yes initiative=listed"}, {"add Ann level=1 hp=3"},
       {"add Page level=1 hp=3"}, {"add Orc hp=3 at=200"}, {"damage Ann 4"}, {"round"},
       {"round", "0.mood=\"carried\"; 0.place=null; 1.mood=\"carrying\""}, {"damage Page 30"},
       {"end", "0.status=\"down\""});
}

TEST(a_reserve_goes_as_it_came) {
  PLAY({"rules classic initiative=listed"}, {"add Ann count=2 level=1 hp=9 damage=1"},
       {"add Orc count=2 hp=3 damage=1 at=99 reserve=yes", "3.mood=\"reserve\""},
       {"add Rat hp=3 damage=1 at=99 reserve=yes"},
       {"start", "2.mood=\"steady\"; 3.mood=\"steady\"; 4.mood=\"reserve\""});
}

TEST(a_frontage_goes_with_its_field) {
  PLAY_WITH("frontage: 1\n" LINE("initiative: listed", 0), {"load f.yaml"}, {"add Bog"},
            {"attack Bog Ann roll=1"}, {"attack Bog2 Ann roll=1", "~frontage"},
            {"end", "0.place=null"});
}

TEST(segments_go_from_strike_to_strike) {
  PLAY({"rules classic initiative=segments"},
       {"add Ann level=1 hp=90 hit=100% damage=1 weapon_speed=2"},
       {"add Bog hp=90 hit=100% damage=1 weapon_speed=7"},
       {"start", "~Segment 12; segment=12; round=2; turn=\"Ann\""},
       {"auto", "segment=17; turn=\"Bog\"; 1.hp=89"}, {"next", "segment=24; 0.hp=90"},
       {"attack Ann Bog", "1.hp=88"}, {"auto", "1.hp=88; segment=34; turn=\"Bog\""},
       {"next", "segment=36"}, {"next", "segment=48; ~Turn: Ann"}, {"undo", "segment=36"});
}

TEST(under_segments_all_move_first) {
  PLAY_WITH(LINE("initiative: segments", 100), {"load f.yaml"},
            {"start", "~Ann, to move; segment=null"}, {"next", "0.place=0"},
            {"auto", "1.place=40; round=2"}, {"move Ann Bog", "~a dash"}, {"next"},
            {"auto", "segment=17; turn=\"Bog\""}, {"move Bog 39", "~as the round starts"},
            {"next", "round=3"}, {"attack Ann Bog roll=1", "~not due"});
}

TEST(odds_at_the_start_are_those_of_the_file) {
  static const char *const files[] = {
      LINE("initiative: side", 70), LINE("initiative: segments", 40),
      LINE("initiative: listed, heat: yes, heat_limit: 3", 5),
      "rules: classic\nmap: ['A.:.', '.#.B']\nlegend: {A: Ann, B: Bog}\nsides:\n"
      "  Party: [{name: Ann, hp: 3, damage: 1d2, range: 30}]\n  Foes: [{name: Bog, hp: 4, damage: "
      "2}]\n"};
  for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
    json_t *both = replies_of("cd $T; cat >f.yaml; printf 'load f.yaml\\nodds\\n' | hitdice play "
                              "--json; hitdice odds f.yaml --json | tr -d '\\n'; echo",
                              files[i]);
    assert_string_equal(json_string_value(json_at(both, "1.odds.method")), "exact");
    assert_near(number_at(both, "1.odds.sides.0.win"), number_at(both, "2.sides.0.win"), 1e-9);
    assert_near(number_at(both, "1.odds.rounds.mean"), number_at(both, "2.rounds.mean"), 1e-7);
  }
}

/* Each kills with one sure blow, so whoever strikes first wins. */
TEST(odds_start_from_the_present_places) {
  PLAY({"rules classic initiative=listed"}, {"add Ann level=1 hp=1 hit=100% damage=1"},
       {"add Orc hp=1 hit=100% damage=1 at=50"}, {"odds", "odds.sides.0.win=0"},
       {"move Orc 35 put=yes"}, {"odds", "odds.sides.0.win=1"}, {"start"}, {"move Ann -5"},
       {"odds", "odds.sides.0.win=0"});
  PLAY({"rules classic initiative=segments"},
       {"add Ann level=1 hp=1 hit=100% damage=1 weapon_speed=2"},
       {"add Orc hp=1 hit=100% damage=1 weapon_speed=7"}, {"start"}, {"odds", "odds.sides.0.win=1"},
       {"attack Ann Orc damage=0", "1.status=\"dead\""}, {"undo"}, {"next"},
       {"odds", "odds.sides.0.win=0"}, {"next"}, {"odds", "odds.sides.0.win=1"});
}

TEST(whole_fights_are_played_out) {
  static const char *const starts[] = {"load examples/doorway.yaml", "load examples/hillside.yaml",
                                       "load examples/hillside.yaml\nrules mass",
                                       "load examples/doorway.yaml\nrules initiative=segments"};
  for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
    assert_contains(output_of("{ cat; yes auto | head -n 900; } | hitdice play --seed 3 | sed "
                              "-n '/left standing\\|A draw/{s/.*/decided/p;q}'",
                              text_of("%s\n", starts[i])),
                    "decided");
}

TEST(status_shows_the_field) {
  const char *shown =
      output_of("hitdice play", "load examples/doorway.yaml\nmove fighter1 B2\nmap\n");
  assert_contains(shown, "Fighter 1  H4  AC 17");
  assert_contains(shown, "2 # F . . . . . . # . o o o . #");
}

TEST(the_sample_with_a_field_opens_whole) {
  json_t *replies = replies_of("cp " SAMPLE " $T/j; hitdice play $T/j --json",
                               "status\ndamage E2 1\nmove Ann A1\n");
  expect(json_at(replies, "0"), "status",
         "round=2; turn=\"Ann\"; 0.place=\"D1\"; 0.hp=27; 0.heat=2; 1.place=\"H2\"; "
         "2.mood=\"reserve\"");
  expect(json_at(replies, "1"), "damage", "~4 of 10");
  expect(json_at(replies, "2"), "move", "~15 feet");
  assert_int_equal(json_array_size(replies), 3);
}

static bool append(void *text, const char *bytes, size_t size, hd_error *error) {
  (void)error;
  hd_text_add_bytes(text, bytes, size);
  return true;
}

/* The sample, and then a sound line that gives its records these fields. */
static const char *sample_with(const char *edit) {
  json_t *records = json_loads(edit, 0, NULL);
  hd_journal journal;
  hd_error error;
  hd_text line = {0};
  size_t whole = 0;
  const char *bytes = file_text(SAMPLE), *key = NULL;
  json_t *fields = NULL;
  assert_true(hd_journal_open(&journal, "j", bytes, strlen(bytes), &whole, &error));
  journal.store = (hd_store){append, &line};
  json_t *changes = json_array();
  json_object_foreach(records, key, fields) {
    json_array_append_new(changes, json_pack("{s:s,s:{},s:O}", "of", key, "from", "to", fields));
  }
  assert_true(hd_campaign_apply(journal.campaign, changes, false));
  assert_true(hd_journal_commit(&journal, HD_DOES, "edit", "", &error));
  bytes = text_of("%s%s", bytes, hd_text_string(&line));
  json_decref(changes);
  json_decref(records);
  hd_journal_free(&journal);
  hd_text_free(&line);
  return bytes;
}

TEST(a_journal_is_not_trusted) {
  static const char *const edits[] = {
      "{\"creature 1\": {\"place\": \"Z99\", \"mood\": \"carried\", \"contact\": 1}}",
      "{\"creature 1\": {\"place\": \"E1\", \"heat\": 99999999999, \"moved\": 99999999999}}",
      "{\"creature 1\": {\"place\": \"E2\", \"flags\": [1, \"shaken\"], \"points\": -4}}",
      "{\"creature 1\": {\"place\": \"H2\"}, \"creature 2\": {\"post\": \"E1\"}}",
      "{\"creature 2\": {\"place\": 7, \"mood\": \"routed\", \"sent_to\": \"North\", \"timer\": "
      "-1}}",
      "{\"field\": {\"battered\": {\"E2\": -5, \"A1\": 3}}, \"fight\": {\"segment\": 99, \"halt\": "
      "1}}"};
  for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
    json_t *replies =
        replies_of("cat >$T/j; printf 'status\\nodds\\nauto\\nauto\\nauto\\nround\\n' "
                   "| hitdice play $T/j --json --seed 1",
                   sample_with(edits[i]));
    assert_int_equal(json_array_size(replies), 6);
    for (size_t j = 0; j < 6; j++) expect(json_array_get(replies, j), edits[i], "");
    const char *place = json_string_value(json_at(replies, "0.creatures.0.place"));
    assert_true(*place != 'E' && *place <= 'I');
    assert_string_not_equal(place, json_string_value(json_at(replies, "0.creatures.1.place")));
  }
}

RUN_TESTS(T(everyone_needs_a_place), T(a_move_pays_for_the_ground), T(leaving_a_melee),
          T(barriers_are_battered), T(an_attack_suits_the_range), T(comrades_move_in_any_order),
          T(action_points_are_spent), T(a_standstill_traps_nobody), T(heat_and_truce),
          T(rout_and_rally), T(the_fallen_are_carried_off), T(a_reserve_goes_as_it_came),
          T(a_frontage_goes_with_its_field), T(segments_go_from_strike_to_strike),
          T(under_segments_all_move_first), T(odds_at_the_start_are_those_of_the_file),
          T(odds_start_from_the_present_places), T(whole_fights_are_played_out),
          T(status_shows_the_field), T(the_sample_with_a_field_opens_whole),
          T(a_journal_is_not_trusted))
