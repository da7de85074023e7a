/* Drains, swallowing, wounds that stack, and the other effects that are more than a modifier. */
#include "support/play.h"

static const hd_result *fight_on(const char *ground, int rounds, const char *a, const char *b) {
  return solved(encounter_of(text_of("rules: {preset: 5e, initiative: listed, criticals: none, "
                                     "max_rounds: %d}\n"
                                     "%ssides:\n  A: [%s]\n  B: [%s]\n",
                                     rounds, ground, a, b),
                             NULL));
}

static const hd_result *fight(int rounds, const char *a, const char *b) {
  return fight_on("", rounds, a, b);
}

static double dealt(int rounds, const char *a, const char *b, int by) {
  return fight(rounds, a, b)->creatures[by].dealt;
}

#define SURE(more) "{hp: 50, hit: 100%, target: first, " more "}"
#define DRAINER(more) SURE("damage: 4, effect: {drains: all" more "}")

TEST(what_is_drained_is_not_healed) {
  const char *troll = "{hp: 8, regenerate: 9}";
  assert_close(fight(9, SURE("damage: 4"), troll)->sides[0].win, 0);
  assert_close(fight(2, DRAINER(""), troll)->sides[0].win, 1);
  assert_close(fight(2, DRAINER(", save: con 11"), troll)->sides[0].win, 0.5);
}

TEST(no_maximum_is_death) {
  assert_close(fight(1, DRAINER(""), "{hp: 4, temp_hp: 20}")->sides[0].win, 1);
  assert_close(fight(1, DRAINER(""), "{hp: 5, temp_hp: 20}")->sides[0].win, 0);
  assert_close(fight(2, DRAINER(""), "{hp: 8, temp_hp: 20, hidden: fair}")->sides[0].win, 1);
}

TEST(a_drain_feeds_by_its_own_type) {
  const char *leech =
      SURE("hp_now: 1, damage: '5[piercing]+6[necrotic]', effect: {drains: necrotic, feeds: yes}");
  assert_close(fight(1, leech, SURE("damage: 3, resist: necrotic"))->sides[1].win, 0);
  assert_close(fight(1, leech, SURE("damage: 4, resist: necrotic"))->sides[1].win, 1);
}

TEST(a_drain_lasts_until_a_night_at_the_table) {
  PLAY({"rules 5e initiative=listed"}, {"add Hero level=1 hp=20"},
       {"add Shade hp=9 attacks=[{hit: 100%, damage: 6, effect: {drains: all}}]"},
       {"attack Shade Hero", "0.hp=14; 0.max_hp=14"}, {"damage Hero 3"}, {"heal Hero 9", "0.hp=14"},
       {"rest short", "0.max_hp=14"}, {"rest long", "0.hp=20; 0.max_hp=20"});
}

#define GULP(more) "damage: 1, effect: {name: gulped, ongoing: 2, swallows: " more "}"

TEST(the_swallowed_are_cut_off) {
  const char *two = "{hp: 50}, {hp: 50}";
  assert_close(dealt(2, SURE(GULP("all")), two, 0), 1 + 2 + 1 + 2 + 2);
  assert_close(dealt(2, SURE(GULP("1")), two, 0), 1 + 2 + 1 + 2);
  /* It cannot get at the one who is listed first, nor be healed. */
  assert_close(fight(1, "{hp: 1}, " SURE(GULP("1")), SURE("damage: 5"))->creatures[1].taken, 5);
  const char *tended = "{hp: 5}, {hp: 50, actions: [{name: cure, heal: 9, uses: at will}]}";
  assert_close(fight(2, SURE(GULP("1")), tended)->creatures[1].dead, 1);
}

TEST(enough_damage_from_inside_may_free_them) {
  const char *worm = SURE(GULP("1, disgorged_by: 6, disgorge_save: con 11"));
  assert_close(dealt(2, worm, SURE("damage: 5"), 0), 1 + 2 + 2);
  assert_close(dealt(2, worm, SURE("damage: 3, attacks: 2"), 0), 1 + 2 + 2 + 0.5);
  /* With the swallower dead, the acid stops. */
  assert_close(dealt(3, SURE(GULP("1")) ", {hp: 500}", SURE("damage: 50"), 0), 1 + 2);
}

TEST(a_swallower_moves_on_with_its_meal) {
  const hd_result *result = fight_on("distance: 5\n", 3, SURE(GULP("all")),
                                     SURE("damage: 1") ", {hp: 50, at: 40, moves: hold}");
  assert_true(result->creatures[2].taken > 0);
  assert_close(result->creatures[1].dealt, 3);
}

TEST(swallowing_at_the_table) {
  PLAY({"rules 5e initiative=listed"},
       {"add Worm hp=90 attacks=[{hit: 100%, " GULP(
           "1, disgorged_by: 6, disgorge_save: con 30") "}]"},
       {"add Hero level=1 hp=20 hit=100% damage=3 attacks=2"}, {"start"},
       {"attack Worm Hero", "1.effects.0.name=\"gulped\""}, {"attack Worm Hero", "1.hp=19; ~cover"},
       {"next", "1.hp=17"}, {"attack Hero Worm"}, {"attack Hero Worm", "0.hp=84"},
       {"next", "~gulped ends for Hero; 1.effects.0.name=\"prone\""}, {"next", "1.hp=17"});
}

TEST(wounds_stack_until_healed) {
  const char *devil =
      SURE("damage: 1, effect: {ongoing: 2, stacks: yes, until: healed, save: con 11}");
  assert_close(dealt(2, devil, "{hp: 50}", 0), 2 + 0.5 * (2 + 4) + 0.25 * 2);
  assert_close(dealt(2, devil, "{hp: 50, actions: [{name: cure, heal: 1, at: 99%}]}", 0),
               2 + 2 * 0.5 * 2);
  PLAY({"rules 5e initiative=listed"},
       {"add Imp hp=9 attacks=[{hit: 100%, damage: 1, effect: {ongoing: 2, stacks: yes, until: "
        "healed}}]"},
       {"add Hero hp=20"}, {"start"}, {"attack Imp Hero"}, {"attack Imp Hero"}, {"next", "1.hp=14"},
       {"heal Hero 1", "1.effects=[]"});
}

TEST(effects_go_by_how_the_save_went) {
  assert_close(fight(1, "{hp: 9, save: wis 11, effect: {outcome: dies, failed_by: 5}}", "{hp: 9}")
                   ->sides[0]
                   .win,
               0.3);
  const char *glare = "{hp: 9, actions: [{name: glare, uses: at will, damage: 4, save: wis 11, "
                      "effect: {name: inured, on: saver}, when: target is not inured}]}";
  assert_close(dealt(3, glare, "{hp: 50}", 0), 4 * (0.5 + 0.25 + 0.125));
}

TEST(some_attacks_need_different_targets) {
  const char *rex =
      "{hp: 9, attacks: [{count: 2, hit: 50%, damage: 4, effect: {name: turning, on: self, "
      "cannot: attack its target again, rounds: 1}}]}";
  assert_close(dealt(2, rex, "{hp: 50}", 0), 2 * 2);
  assert_close(fight(2, rex, "{hp: 50}, {hp: 50}")->creatures[2].taken, 2 * 2);
}

TEST(the_reactive_react_in_every_turn) {
  const char *riposte = "{hp: 50, actions: [{name: riposte, takes: reaction, trigger: hurt, hit: "
                        "100%%, damage: 1}]%s}";
  const char *two = SURE("count: 2, damage: 1, attacks: 2");
  assert_close(dealt(1, two, text_of(riposte, ""), 1), 1);
  assert_close(dealt(1, two, text_of(riposte, ", traits: [{name: quick, reactive: yes}]"), 1), 2);
}

TEST(damage_is_shared_with_the_grappled) {
  const char *rug = SURE("effect: grappled, traits: [{name: wrap, shares_damage: yes}]");
  const hd_result *result = fight(1, rug, "{hp: 50}, " SURE("damage: 7"));
  assert_close(result->creatures[0].taken, 3);
  assert_close(result->creatures[1].taken, 4);
}

static bool strikes_from(int feet, const char *traits) {
  return fight_on(text_of("distance: %d\n", feet), 1,
                  text_of("{hp: 9, bonus: 9, damage: 1, speed: 30, traits: [%s]}", traits),
                  "{hp: 9}")
             ->creatures[0]
             .dealt > 0;
}

TEST(pursuit_and_slowing_change_a_move) {
  assert_false(strikes_from(65, ""));
  assert_true(strikes_from(65, "{name: eager, pursues: yes}"));
  assert_false(strikes_from(70, "{name: eager, pursues: yes}"));
  assert_true(strikes_from(25, "{name: cold, slowed: 10}"));
  assert_false(strikes_from(30, "{name: cold, slowed: 10}"));
  assert_true(strikes_from(20, "{name: cold, slowed: half}"));
  assert_false(strikes_from(25, "{name: cold, slowed: half}"));
}

/* Whether B, which cannot move, still gets its blow in. */
static bool hits_back(const char *ground, const char *effect) {
  const char *shover =
      text_of("{hp: 50, hit: 100%%, reach: 20, speed: 0, damage: 1, effect: {%s}}", effect);
  const hd_result *result = fight_on(ground, 1, shover, "{hp: 50, bonus: 9, damage: 1, speed: 0}");
  return result->creatures[1].dealt > 0;
}

TEST(shoves_go_as_far_as_there_is_room) {
  assert_true(hits_back("", "pushes: 10"));
  assert_false(hits_back("distance: 5\n", "pushes: 10"));
  assert_true(hits_back("distance: 20\n", "pulls: 25"));
  assert_false(hits_back("distance: 20\n", "pulls: 10"));
#define MAP(row) "map: ['" row "']\nlegend: {a: A, b: B}\n"
  assert_false(hits_back(MAP("ab.."), "pushes: 10"));
  assert_true(hits_back(MAP("ab#."), "pushes: 10"));
  assert_true(hits_back(MAP("a...b"), "pulls: 25"));
  assert_false(hits_back(MAP("a...b"), "pulls: 10"));
}

TEST(a_rider_may_be_for_itself_alone) {
  const char *keen = SURE(
      "damage: 1, attacks: 2, actions: [{name: warm, takes: hit, effect: {on: self, damage: 3}}]");
  assert_close(dealt(1, keen, "{hp: 50}", 0), 1 + 4);
}

TEST(what_could_do_nothing_is_refused) {
  static const char *const cases[][2] = {
      {"effect: {drains: all}", "which does none"},
      {"damage: 1, effect: {drains: all, rounds: 2}", "happens at once"},
      {"damage: 1, effect: {ac: -1, feeds: yes}", "needs drains"},
      {"damage: 1, effect: {ac: -1, stacks: yes}", "ongoing"},
      {"damage: 1, effect: {ac: -1, failed_by: 5}", "which has none"},
      {"damage: 1, effect: {ac: -1, on: saver}", "which has none"},
      {"damage: 1, effect: {swallows: 1, disgorged_by: 5}", "disgorge_save"},
      {"damage: 1, effect: {cannot: attack its target again}", "on: self"},
      {"traits: [{name: a, swallows: 1}]", "always on"},
      {"damage: 1, actions: [{name: a, takes: hit, damage: 1, effect: {drains: all}}]",
       "no attack of its own"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(
        refusal_of(text_of("sides: {A: [{hp: 1}], B: [{hp: 1, %s}]}", cases[i][0]), NULL),
        cases[i][1]);
}

RUN_TESTS(T(shoves_go_as_far_as_there_is_room), T(what_is_drained_is_not_healed),
          T(no_maximum_is_death), T(a_drain_feeds_by_its_own_type),
          T(a_drain_lasts_until_a_night_at_the_table), T(the_swallowed_are_cut_off),
          T(enough_damage_from_inside_may_free_them), T(a_swallower_moves_on_with_its_meal),
          T(swallowing_at_the_table), T(wounds_stack_until_healed),
          T(effects_go_by_how_the_save_went), T(some_attacks_need_different_targets),
          T(the_reactive_react_in_every_turn), T(damage_is_shared_with_the_grappled),
          T(pursuit_and_slowing_change_a_move), T(a_rider_may_be_for_itself_alone),
          T(what_could_do_nothing_is_refused))
