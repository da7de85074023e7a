/* Flight, and the other ways of getting about. */
#include "support/fights.h"

#define BRUTE(more) "{name: Brute, hp: 30, hit: 100%, damage: 20" more "}"
#define HARRIER(more) "{name: Harrier, hp: 5, hit: 100%, damage: 5, fly: 60" more "}"

TEST(one_that_can_shoot_stays_out_of_reach) {
  assert_close(fight("distance: 60", 40, HARRIER(", range: 60"), BRUTE())->sides[0].win, 1);
  assert_close(
      fight("distance: 60\nceiling: 10", 40, HARRIER(", range: 60"), BRUTE())->sides[0].win, 0);
  assert_close(fight("", 40, HARRIER(", range: 60"), BRUTE())->sides[0].win, 0);
}

TEST(a_stat_blocks_speed_gives_flight) {
  const hd_encounter *read =
      encounter_of(file_of("distance: 5", 1,
                           "{hp: 1, speed: '10 ft., climb 20 ft., fly 50 ft. (hover)'}", POST()),
                   NULL);
  const hd_movement *movement = &read->creatures->movement;
  assert_true(movement->speed == 10 && movement->climb == 20 && movement->fly == 50 &&
              movement->hover);
  assert_null(read->creatures->unmodelled);
}

TEST(those_below_switch_to_missiles) {
  const char *both =
      "{hp: 30, attacks: [{hit: 100%, damage: 20}, {hit: 100%, damage: 1, range: 60}]}";
  assert_close(dealt("distance: 30", 2, HARRIER(", range: 60"), both, 1), 2);
}

TEST(a_swoop_meets_a_readied_blow) {
  const char *guard = "{name: Guard, hp: 90, hit: 100%, damage: 1, attacks: 4, speed: 0}";
  const char *owl = "{name: Owl, hp: 90, hit: 100%, damage: 5, fly: 60, traits: [flyby]}";
  assert_close(dealt("distance: 20", 3, guard, owl, 0), 3);
  assert_close(dealt("distance: 20", 3, guard, owl, 1), 15);
  const char *log = replay_of("distance: 20", 1, guard, owl);
  assert_contains(log, "Guard readies a blow");
  assert_contains(log, "Owl climbs to 15 feet");
}

TEST(a_dragon_waits_for_its_breath_where_nobody_can_shoot) {
  const char *dragon = "{hp: 9, fly: 80, hit: 100%, damage: 2, actions: [{area: 30, shape: cone, "
                       "recharge: 5, damage: 10, save: dex 40}]}";
  const hd_result *result = fight("distance: 30", 200, dragon, BRUTE());
  assert_near(result->sides[0].win, 1, 1e-9);
  assert_close(result->creatures[0].taken, 0);
}

TEST(one_that_cannot_move_falls) {
  const char *binder =
      "{hp: 90, damage: 9, actions: [{range: 90, save: str 40, effect: restrained}]}";
  assert_close(
      fight("distance: 60", 1, binder, "{hp: 50, fly: 60, hit: 100%, damage: 1, range: 60}")
          ->creatures[1]
          .taken,
      3.5);
  assert_close(fight("distance: 60", 1, binder,
                     "{hp: 50, fly: 60, hover: yes, hit: 100%, damage: 1, range: 60}")
                   ->creatures[1]
                   .taken,
               0);
}

static double crosses(const char *between, const char *gait) {
  const char *map = text_of("map: ['a.%s.b']\nlegend: {a: A, b: B, C: {height: 30}}", between);
  return dealt(map, 1, text_of("{hp: 9, hit: 100%%, damage: 1, speed: 20%s}", gait), POST(), 0);
}

TEST(each_way_of_moving_passes_its_own_ground) {
  assert_close(crosses("_", ""), 0);
  assert_close(crosses("_", ", fly: 20"), 1);
  assert_close(crosses("#", ", fly: 20"), 0);
  assert_close(crosses("C", ""), 0);
  assert_close(crosses("C", ", climb: 20"), 1);
  assert_close(crosses("+", ""), 0);
  assert_close(crosses("+", ", burrow: 20"), 1);
  assert_close(crosses("_", ", burrow: 20"), 0);
  assert_close(crosses("_", ", actions: [{teleports: 30, takes: bonus}]"), 1);
}

TEST(with_no_field_the_open_air_is_tried_too) {
  const char *file = file_of("", 40, BRUTE(", level: 1"), HARRIER(", range: 60"));
  json_t *result = json_of(output_of("hitdice sim - --json --seed 1 --trials 2000", file));
  assert_close(number_at(result, "sides.0.win"), 1);
  assert_string_equal(string_at(result, "rests_on.0.name"), "open_air");
  assert_close(number_at(result, "rests_on.0.win"), 0);
  assert_contains(output_of("hitdice odds -", file), "if it is fought in the open air");
}

RUN_TESTS(T(one_that_can_shoot_stays_out_of_reach), T(a_stat_blocks_speed_gives_flight),
          T(those_below_switch_to_missiles), T(a_swoop_meets_a_readied_blow),
          T(a_dragon_waits_for_its_breath_where_nobody_can_shoot), T(one_that_cannot_move_falls),
          T(each_way_of_moving_passes_its_own_ground), T(with_no_field_the_open_air_is_tried_too))
