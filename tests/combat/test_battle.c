/* The rules of mass battle, each alone, and then the fort. */
#include "support/support.h"

#include "drivers/replay/replay.h"

#include <math.h>

#define SURE "hit: 20/20, damage: 1"

static const char *line(const char *rules, int distance, const char *a, const char *b) {
  return text_of("rules: {initiative: listed, %s}\ndistance: %d\nsides:\n  A: [%s]\n  B: [%s]\n",
                 rules, distance, a, b);
}

static const hd_result *odds(const char *text) { return solved(encounter_of(text, NULL)); }
static double rounds(const char *text) { return hd_dist_mean(odds(text)->rounds); }

enum { MOST = 300 };

typedef struct {
  int told[HD_EVENT_COUNT], first_round[HD_EVENT_COUNT], round, size, turns, paces;
  int places[MOST][2], struck[MOST];
  const char *sent_to;
} watcher;

/* To pace is to go back to the cell before, with no blow struck. */
static void watch(void *context, const hd_event *event) {
  watcher *w = context;
  if (event->kind == HD_ROUND_BEGINS) w->round = event->number;
  if (!w->told[event->kind]++) w->first_round[event->kind] = w->round;
  if (event->kind == HD_IS_SENT) w->sent_to = event->name->text;
  if (event->kind == HD_ATTACKS || event->kind == HD_BATTERS) w->struck[event->who] = true;
  for (int who = 0; event->view && who < w->size; who++) {
    hd_figure figure = event->view->figures[who];
    w->turns += !figure.status;
    if (figure.place == w->places[who][0]) continue;
    w->paces += figure.place == w->places[who][1] && !w->struck[who];
    w->places[who][1] = w->places[who][0];
    w->places[who][0] = figure.place;
    w->struck[who] = false;
  }
}

static const watcher *watched(const hd_encounter *encounter, uint64_t fight) {
  hd_error error;
  watcher *w = HD_NEW(test_arena(), watcher, 1, &error);
  if (w) w->size = encounter->size;
  if (!w || !hd_replay(encounter, 1, fight, watch, w, &error)) give_up("%s", error.message);
  return w;
}

TEST(heat_wears_blows_down_and_then_forces_a_rest) {
  const char *hero = "{hp: 1, ac: %d, bonus: 30, damage: 5}", *post = "{hp: 999, speed: 0}";
  /* 5 rounds at full strength, 5 at -1 and 2 at -2; then 24 of rest. */
  const hd_result *result = odds(line("heat: yes, max_rounds: 36", 5, text_of(hero, 10), post));
  assert_close(result->creatures[0].dealt, 5 * 5 + 5 * 4 + 2 * 3);
  result = odds(line("heat: yes, max_rounds: 30", 5, text_of(hero, 15), post));
  assert_close(result->creatures[0].dealt, 4 * 5 + 3 * 4 + 1 * 3);
  result = odds(line("heat: yes, heat_weather: 10, max_rounds: 20", 5, text_of(hero, 10), post));
  assert_close(result->creatures[0].dealt, 5 + 4);
  const watcher *w =
      watched(encounter_of(line("heat: yes, max_rounds: 40", 5, text_of(hero, 10), post), NULL), 0);
  assert_int_equal(w->first_round[HD_OVERHEATS], 13);
  assert_int_equal(w->first_round[HD_IS_RESTED], 37);
}

TEST(one_that_is_cornered_fights_on_in_its_heat) {
  const char *text =
      line("heat: yes, room: 0, max_rounds: 14", 0, "{hp: 1, bonus: 30, damage: 5}", "{hp: 999}");
  assert_close(odds(text)->creatures[0].dealt, 5 * 5 + 5 * 4 + 4 * 3);
}

TEST(those_out_of_contact_hesitate_and_less_near_a_leader) {
  const char *post = "{hp: 1, speed: 0}", *man = "{hp: 1, " SURE "}";
  assert_near(rounds(line("hesitation: yes", 30, man, post)), 4, 1e-9);
  assert_close(rounds(line("hesitation: yes", 5, man, post)), 1);
  const char *led = "%s, {hp: 1, leader: yes, at: %d%s}";
  assert_near(rounds(line("hesitation: yes", 30, text_of(led, man, 30, ""), post)), 2, 1e-9);
  assert_near(rounds(line("hesitation: yes", 30, text_of(led, man, 35, ""), post)), 4, 1e-9);
  assert_near(rounds(line("hesitation: yes", 30, text_of(led, man, 0, ", unit: others"), post)), 4,
              1e-9);
}

TEST(an_idle_friend_carries_the_fallen_off_and_they_live) {
  const char *pair = "{name: Porter, hp: 1, at: 10, moves: hold}, {name: Man, hp: 1}";
  const char *foe = "{hp: 9, speed: 60, target: Man, " SURE "}";
  const hd_result *result = odds(line("death: negative, evacuation: yes", 5, pair, foe));
  assert_close(result->sides[1].win, 1);
  assert_close(result->creatures[1].dies, 0);
  assert_close(result->creatures[0].dies, 1);
  assert_close(odds(line("death: negative", 5, pair, foe))->creatures[1].dies, 1);
}

#define FAILS_ON(roll) "morale: yes, morale_roll: " roll

TEST(a_unit_checks_by_itself_and_when_its_leader_falls) {
  const char *foe = "{hp: 9, target: X, " SURE "}";
  const char *units = "{name: X, hp: 1, unit: one}, {hp: 9, count: 3, unit: one, morale: 7}, {hp: "
                      "9, unit: two, morale: 7}";
  const hd_result *result = odds(line("morale: yes, max_rounds: 1", 5, units, foe));
  assert_close(result->creatures[1].fled, 15 / 36.0);
  assert_close(result->creatures[2].fled, 0);
  const char *led = "{name: X, hp: 1, unit: one}, {name: X, hp: 1, unit: one, leader: yes}, {hp: "
                    "9, count: 5, unit: one, morale: 7}";
  result = solved(encounter_of(line("morale: yes, max_rounds: 2", 5, led, foe), "B.target=first"));
  assert_close(result->creatures[2].fled, 1 - (26 / 36.0) * (21 / 36.0));
}

TEST(one_coward_takes_its_neighbours_along) {
  /* Only the first of them is next to the one that falls, and none is of its unit. */
  const char *text = "rules: {initiative: listed, rout: yes, " FAILS_ON(
      "8") ", max_rounds: 2}\n"
           "map: [\"bxaaa.a\", \".......\", \".......\"]\nlegend: {a: Man, b: B, x: X}\n"
           "sides:\n  B: [{hp: 9, speed: 0, " SURE "}]\n"
           "  A: [{name: X, hp: 1, unit: alone}, {name: Man, hp: 9, count: 4, morale: 7, moves: "
           "hold}]";
  assert_int_equal(watched(encounter_of(text, "rules.max_rounds=1"), 0)->told[HD_IS_ROUTED], 3);
  assert_int_equal(watched(encounter_of(text, "Man.morale=8"), 0)->told[HD_IS_ROUTED], 0);
}

TEST(the_routed_run_out_of_range_and_rally_or_are_gone) {
  const char *men = "{name: X, hp: 1}, {name: Man, hp: 9, morale: 7, " SURE "}";
  const char *archer = "{hp: 1, speed: 0, range: 100, target: X, " SURE "}";
  const char *text = line("rout: yes, dash: yes, rally_rounds: 2, " FAILS_ON("8"), 90, men, archer);
  const watcher *w = watched(encounter_of(text, NULL), 0);
  assert_int_equal(w->told[HD_FAILS_TO_RALLY], 3);
  assert_int_equal(w->first_round[HD_FLEES],
                   9); /* routed in round 1, it runs for 2 and waits for 6 */
  /* It is lost only if it fails the side's check and three more. */
  assert_close(solved(encounter_of(text, "rules.morale_roll=2d6"))->sides[0].win,
               1 - pow(15 / 36.0, 4));
}

TEST(the_routed_who_are_faster_get_away) {
  const char *orcs = "{name: X, hp: 1}, {hp: 1, speed: 60, morale: 7}";
  const char *text = line("rout: yes, dash: yes, free_attacks: no, " FAILS_ON("8"), 5, orcs,
                          "{hp: 9, target: X, " SURE "}");
  assert_close(odds(text)->creatures[1].fled, 1);
}

TEST(a_replay_tells_what_heat_takes_off) {
  const char *text =
      line("heat: yes, max_rounds: 6", 5, "{hp: 1, bonus: 30, damage: 5}", "{hp: 99}");
  assert_contains(output_of("hitdice sim - --replay 1", text), "weakened by 1\n    B takes 4");
}

TEST(spent_sides_may_call_a_truce_in_a_lull) {
  const char *archers =
      "{name: X, hp: 1, speed: 0}, {hp: 99, speed: 0, range: 90, target: X, " SURE "}";
  const char *text = line("truce: yes, truce_chance: 50%, max_rounds: 3", 60, archers, archers);
  assert_close(odds(text)->early_draws[HD_TRUCE], 0.875);
  assert_close(rounds(text), 1.75);
  assert_close(solved(encounter_of(text, "rules.truce_at=25%"))->early_draws[HD_TRUCE], 0);
  const char *swords = "{name: X, hp: 1}, {hp: 99, target: X, " SURE "}";
  assert_close(odds(line("truce: yes, truce_chance: 50%, max_rounds: 3", 5, swords, swords))
                   ->early_draws[HD_TRUCE],
               0);
}

/* One round of archery between sides that count as spent from the start. */
static const hd_result *when_spent(const char *ours, const char *theirs) {
  char us[200], them[200];
  snprintf(us, sizeof us, "{%s, hp: 99, speed: 0, range: 90, target: first, " SURE "}", ours);
  snprintf(them, sizeof them, "{%s, hp: 99, speed: 0, range: 90, target: first, " SURE "}", theirs);
  return odds(line("truce: yes, truce_at: 100%, truce_chance: 100%, max_rounds: 1", 60, us, them));
}

TEST(a_truce_needs_comparable_strength) {
  assert_close(when_spent("count: 3", "count: 4")->early_draws[HD_TRUCE], 1);
  const hd_result *uneven = when_spent("count: 2", "count: 4");
  assert_close(uneven->early_draws[HD_TRUCE], 0);
  assert_close(uneven->draw, 1);
}

TEST(a_hopeless_side_gives_up) {
  assert_close(when_spent("count: 1, morale: 11", "count: 4")->sides[1].win, 1);
  assert_close(when_spent("count: 1, level: 3, leader: yes", "count: 4")->sides[1].win, 1);
  assert_close(when_spent("count: 1, morale: 12", "count: 4")->draw, 1);
  assert_close(when_spent("count: 1, level: 3", "count: 4")->draw, 1);
}

TEST(the_reserve_and_the_commander_go_to_the_front_that_needs_them) {
  const char *text =
      "rules: {initiative: listed, front_depth: 10, max_rounds: 3}\n"
      "map: [\"bWa...rc...aEbb\"]\n"
      "legend: {W: {front: West}, E: {front: East}, a: Man, r: Reserve, c: Captain, b: B}\n"
      "sides:\n  A: [{name: Man, count: 2, hp: 9, moves: hold}, {name: Reserve, hp: 9, reserve: "
      "yes}, {name: Captain, hp: 9, leader: yes}]\n"
      "  B: [{count: 3, hp: 9, moves: hold}]";
  const watcher *w = watched(encounter_of(text, NULL), 0);
  assert_int_equal(w->told[HD_IS_SENT], 2);
  assert_string_equal(w->sent_to, "East");
  assert_int_equal(watched(encounter_of(text, "B.count=2"), 0)->told[HD_IS_SENT], 0);
  assert_contains(refusal_of(text, "Man.front=Easr"), "'East'");
}

TEST(a_reserve_waits_while_its_side_is_the_stronger) {
  const char *army = "{hp: 1, count: 2, " SURE "}, {hp: 1, reserve: yes, at: 30, " SURE "}";
  assert_close(odds(line("", 5, army, "{hp: 8, speed: 0}"))->creatures[1].dealt, 0);
  assert_true(odds(line("", 5, army, "{hp: 2, count: 3, speed: 0}"))->creatures[1].dealt > 0);
}

TEST(the_rules_stretch_the_fort_and_nobody_paces) {
  const hd_encounter *mass = encounter_of(file_text("examples/fort.yaml"), NULL);
  const hd_encounter *bare = encounter_of(file_text("examples/fort.yaml"), "rules=gritty");
  assert_true(hd_dist_mean(sampled(mass, 12)->rounds) >
              2 * hd_dist_mean(sampled(bare, 12)->rounds));
  const watcher *w = watched(mass, 0);
  assert_true(w->paces * 200 < w->turns);
  assert_true(w->told[HD_BREAKS_THROUGH] && w->told[HD_OVERHEATS] && w->told[HD_RALLIES] &&
              w->told[HD_CARRIES_OFF] && w->told[HD_IS_SENT]);
  assert_true(w->round < 1000);
}

RUN_TESTS(T(heat_wears_blows_down_and_then_forces_a_rest),
          T(one_that_is_cornered_fights_on_in_its_heat),
          T(those_out_of_contact_hesitate_and_less_near_a_leader),
          T(an_idle_friend_carries_the_fallen_off_and_they_live),
          T(a_unit_checks_by_itself_and_when_its_leader_falls),
          T(one_coward_takes_its_neighbours_along),
          T(the_routed_run_out_of_range_and_rally_or_are_gone),
          T(the_routed_who_are_faster_get_away), T(a_replay_tells_what_heat_takes_off),
          T(spent_sides_may_call_a_truce_in_a_lull), T(a_truce_needs_comparable_strength),
          T(a_hopeless_side_gives_up),
          T(the_reserve_and_the_commander_go_to_the_front_that_needs_them),
          T(a_reserve_waits_while_its_side_is_the_stronger),
          T(the_rules_stretch_the_fort_and_nobody_paces))
