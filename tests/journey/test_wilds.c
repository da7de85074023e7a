/* The wilds: wear, what kills, supplies, camps, seasons, levels and turning back. */
#include "support/support.h"

#include <string.h>

/* Land where nothing is left to chance but what a test adds: ten miles a day, and no wear. */
#define FLAT(land, numbers)                                                                        \
  "tables: {terrain: {flat: {miles: 10, " land "}}, numbers: {" numbers "}}\nterrain: flat\n"
#define WATERED "forage: 0%, springs: 100%"
#define ANN "party: [{name: Ann, level: 1, hp: 10, ac: 10}]\n"
#define NO_XP "rules: {xp_lost: 0}\n"
#define FOUR(level)                                                                                \
  "party: [fighter " level ", cleric " level ", thief " level ", mage " level "]\n"
#define LONG_ROAD                                                                                  \
  "legs: [{miles: 300, terrain: forest}, {miles: 250, terrain: hills}, "                           \
  "{miles: 150, terrain: marsh}]\n"

static json_t *walked(const char *file, int trials, const char *options) {
  return json_of(output_of(
      text_of("hitdice journey - --json --seed 1 --trials %d %s", trials, options), file));
}

static double figure(const char *file, const char *key) {
  return number_at(walked(file, 20, ""), key);
}

static const char *diary_of(const char *file) {
  return output_of("hitdice journey - --seed 1 --replay 1 | tr -s ' \\n' ' '", file);
}

TEST(wear_leaves_half_and_does_not_kill) {
  const char *file = FLAT(WATERED ", toil: 30", "collapse: 0%") NO_XP ANN
      "rest_at: never\nfood_days: 10\nlegs: [{days: 10}]";
  assert_close(figure(file, "all_arrive"), 1);
  assert_close(figure(file, "any_down"), 0);
  assert_close(figure(file, "creatures.0.hp_by_leg.0"), 5);
  assert_near(figure(file, "creatures.0.damage.mean"), 300, 20);
  assert_contains(diary_of(file), "Ann 5/10 spent");
}

TEST(pressing_on_while_spent_kills_and_resting_does_not) {
  const char *file = FLAT(WATERED ", toil: 200", "") NO_XP ANN "rest_at: never\nlegs: [{days: 3}]";
  double exact = 1 - 0.85 * 0.85 * 0.85;
  assert_near(number_at(walked(file, 4000, ""), "deaths.exhaustion"), exact,
              sampling_error(exact, 4000));
  file = FLAT(WATERED ", toil: 2", "") NO_XP ANN "food_days: 24\nlegs: [{days: 19}]";
  assert_close(number_at(walked(file, 300, ""), "all_arrive"), 1);
  assert_true(figure(file, "camp_days") >= 1);
  assert_true(number_at(walked(file, 300, "--set rest_at=never"), "all_arrive") < 0.8);
}

TEST(each_death_is_told_by_its_cause) {
  static const char *const cases[][4] = {
      {FLAT(WATERED ", falls: 100%", "fatal_fall: 100%"), "fall", "Ann dies in a fall", "falls"},
      {FLAT(WATERED ", frost: 100%", "frost_hours: 9"), "frost", "Ann freezes to death", "frost"},
      {FLAT(WATERED ", sickness: 1", "illness: 100%, fatal_illness: 100%"), "sickness",
       "Ann dies of the sickness", "sickness"},
      {FLAT("forage: 100%, springs: 0%", "") "water_days: 1\n", "thirst", "Ann dies of thirst",
       "thirst"},
      {FLAT(WATERED, "") "food_days: 1\n", "hunger", "Ann starves to death", "hunger"},
      {FLAT(WATERED ", toil: 99", "collapse: 100%"), "exhaustion", "Ann dies of exhaustion",
       "pressing on while spent"},
      {FLAT(WATERED, "") "wandering: {chance: 100%, fight: [{hp: 99, hit: 100%, damage: 99}]}\n",
       "fight", "Ann is killed", "fights"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *file = text_of("%s" NO_XP ANN "turn_back: no\nlegs: [{days: 90}]", cases[i][0]);
    assert_close(figure(file, text_of("deaths.%s", cases[i][1])), 1);
    assert_close(figure(file, text_of("creatures.0.dies_of.%s", cases[i][1])), 1);
    assert_contains(diary_of(file), cases[i][2]);
    assert_contains(output_of("hitdice journey - --trials 9 --seed 1", file),
                    text_of("What kills: %s.", cases[i][3]));
    assert_contains(output_of("hitdice journey - --replay 1 --seed 1 --json", file),
                    text_of("\"died_of\": \"%s\"", cases[i][1]));
  }
  assert_close(figure(ANN "legs: [{days: 1, damage: 10}]", "deaths.road"), 1);
}

TEST(each_level_makes_a_fall_less_deadly) {
  const char *file = FLAT(WATERED ", falls: 100%", "") ANN "legs: [{days: 1}]";
  assert_near(number_at(walked(file, 4000, ""), "any_dead"), 0.4, sampling_error(0.4, 4000));
  assert_near(number_at(walked(file, 4000, "--set Ann.level=3"), "any_dead"), 0.4 * 0.45 * 0.45,
              sampling_error(0.081, 4000));
}

TEST(supplies_are_used_up_in_camp_too) {
  const char *form = FLAT(WATERED, "") ANN "food_days: 5\nlegs: [{days: 3}, {rest: %d}]";
  assert_close(figure(text_of(form, 2), "any_hungry"), 0);
  assert_close(figure(text_of(form, 3), "any_hungry"), 1);
  assert_contains(diary_of(text_of(form, 1)), "Day 4, fair, in camp: Ann 10/10; food for 1 day");
}

TEST(supplies_weigh_unless_they_are_carried) {
  const char *form = FLAT(WATERED, "") ANN "food_days: %d\nby: %s\nlegs: [{miles: 90}]";
  assert_close(figure(text_of(form, 14, "foot"), "days.mean"), 9);
  assert_close(figure(text_of(form, 100, "foot"), "days.mean"), 15);
  assert_close(figure(text_of(form, 100, "horse"), "days.mean"), 6);
}

TEST(food_is_found_and_bought) {
  const char *form = "%s" ANN "food_days: 3\nlegs: [{days: 3}, {%s}, {days: 3}]";
  const char *file = text_of(form, FLAT(WATERED, ""), "inn: 1");
  assert_close(figure(file, "any_hungry"), 0);
  assert_close(figure(file, "food_bought"), 3);
  assert_close(figure(text_of(form, FLAT(WATERED, ""), "rest: short"), "any_hungry"), 1);
  assert_close(figure(text_of(form, FLAT(WATERED ", market: 100%", ""), "days: 1"), "food_bought"),
               7);
  assert_close(
      figure(text_of(form, FLAT("forage: 100%, springs: 100%", ""), "days: 1"), "food_foraged"),
      14);
}

TEST(the_heat_takes_more_water) {
  const char *form = "%s" ANN "water_days: 4\nlegs: [{days: 3}]";
  assert_close(figure(text_of(form, FLAT("springs: 0%", "")), "any_thirsty"), 0);
  assert_close(figure(text_of(form, FLAT("springs: 0%, thirst: 100%", "")), "any_thirsty"), 1);
}

TEST(a_camp_has_weather_and_wanderers) {
  const char *file =
      FLAT(WATERED ", toil: 9, wet: 4", "illness: 0%") NO_XP ANN "legs: [{rest: 5, terrain: flat}]";
  assert_close(figure(file, "creatures.0.damage.mean"), 10);
  assert_close(figure(file, "creatures.0.hp_by_leg.0"), 10);
  file =
      FLAT(WATERED, "") ANN "wandering: {chance: 100%, fight: [{hp: 99, hit: 100%, damage: 99}]}\n"
                            "legs: [{rest: 1, terrain: flat}]";
  assert_near(number_at(walked(file, 2000, ""), "all_dead"), 0.5, sampling_error(0.5, 2000));
}

TEST(a_ship_does_not_stop_for_the_weary) {
  const char *file = ANN "weather: storm\nlegs: [{miles: 900, terrain: sea}]";
  assert_close(figure(file, "camp_days"), 0);
  assert_close(figure(file, "days.max"), 30);
  assert_close(figure(file, "any_thirsty"), 0);
}

TEST(the_season_advances) {
  const char *file =
      "tables: {terrain: {flat: {miles: 10, " WATERED ", market: 100%}}, numbers: {season_days: 6},"
      " climates: {odd: {dry: {fair: 1}, misty: {fog: 1}}}}\nterrain: flat\nclimate: odd\n"
      "season: dry\n" ANN "legs: [{miles: 90}]";
  assert_close(figure(file, "days.mean"), 6 + 4);
  assert_close(number_at(walked(file, 5, "--set 'season=late dry'"), "days.mean"), 2 + 6 + 3);
  assert_contains(diary_of(file), "The season turns to misty");
}

TEST(a_level_gained_on_the_way_adds_hit_points) {
  const char *file = FLAT(
      WATERED ", toil: 9",
      "") "rules: classic\n"
          "party: [{name: Ann, class: mage, hp: 4, experience: 2499}]\nlegs: [{days: 1}, {inn: 9}]";
  assert_near(number_at(walked(file, 2000, ""), "creatures.0.hp_by_leg.1"), 6.5, 0.15);
  assert_contains(diary_of(file), "Ann reaches level 2");
}

TEST(they_turn_back_only_if_that_is_the_shorter_way) {
  const char *form =
      FLAT(WATERED, "collapse: 0%, fatal_hunger: 0%") ANN "food_days: 0\nlegs: [{days: %d}]";
  assert_close(figure(text_of(form, 14), "all_arrive"), 1);
  json_t *result = walked(text_of(form, 15), 20, "");
  assert_close(number_at(result, "turned_back"), 1);
  assert_close(number_at(result, "legs.0.turned_back"), 1);
  assert_close(number_at(result, "any_arrive") + number_at(result, "any_dead"), 0);
  assert_contains(diary_of(text_of(form, 15)), "They turn back, for hunger");
  assert_contains(diary_of(text_of(form, 15)), "back where they came from after 14 days");
  assert_close(number_at(walked(text_of(form, 15), 20, "--set turn_back=no"), "all_arrive"), 1);
}

TEST(miles_may_be_fractions) {
  const char *file = FLAT(WATERED, "") ANN "legs: [{miles: 10.5}]";
  assert_close(figure(file, "days.mean"), 2);
  assert_string_equal(string_at(walked(file, 1, ""), "legs.0.name"), "10.5 miles of flat");
  assert_close(number_at(walked(file, 1, "--set legs.1.miles-=0.5"), "days.mean"), 1);
  assert_contains(shell("hitdice journey - --set legs.1.miles=-0.5", file).err, "0 or more");
}

TEST(a_fifth_edition_camp_is_a_long_rest) {
  const char *file = "rules: 5e\n" ANN "legs: [{days: 10, damage: 1}]";
  assert_close(figure(file, "days.mean"), 11);
  assert_close(number_at(walked(file, 5, "--set camp=days"), "days.mean"), 15);
}

TEST(drained_levels_stay_lost_from_fight_to_fight) {
  const char *wight = "{fight: [{hp: 2, attacks: [{hit: 100%, damage: 1, effects: "
                      "[{name: drain, drains_levels: 1}]}]}]}";
  const char *form = "rules: {preset: classic, initiative: listed}\n"
                     "party: [{level: 2, hp: 20, hit: 100%%, damage: 1}]\n"
                     "legs: [%s, {days: 2, damage: 5}, {inn: 30}, %s]";
  assert_close(figure(text_of(form, wight, "{rest: 1}"), "creatures.0.hp_by_leg.2"), 10);
  assert_close(figure(text_of(form, wight, wight), "all_dead"), 1);
}

static double arriving(const char *file, const char *options) {
  return number_at(walked(file, 500, options), "all_arrive");
}

TEST(the_long_road_is_in_doubt_for_beginners_only) {
  const char *file = "rules: classic\n" FOUR("1") LONG_ROAD;
  double usual = arriving(file, "");
  assert_in_range(100 * usual, 60, 85);
  assert_in_range(100 * arriving(file, "--set rules=gritty"), 60, 85);
  assert_true(number_at(walked(file, 100, ""), "days.mean") < 120);
  assert_true(arriving(file, "--set season=winter") < usual);
  assert_true(arriving(file, "--set footwear=boots --set shelter=tent") > usual);
  assert_true(arriving("rules: gritty\n" FOUR("5") LONG_ROAD, "") > 0.95);
  assert_true(arriving("rules: classic\n" FOUR("7") LONG_ROAD, "") > 0.95);
  assert_true(arriving("rules: classic\n" FOUR("1") "legs: [{miles: 48, route: road}]", "") > 0.99);
  assert_in_range(
      100 * arriving("rules: gritty\n" FOUR("1") "legs: [{miles: 200, terrain: desert}]", ""), 40,
      85);
}

TEST(a_day_goes_on_from_one_leg_into_the_next) {
  const char *file = FLAT(WATERED, "") ANN
      "food_days: 5\n"
      "legs: [{miles: 4}, {miles: 4}, {miles: 4}, {miles: 0.5}, {miles: 17.5}]";
  assert_close(figure(file, "days.mean"), 3);
  assert_contains(diary_of(file), "Day 3, fair, 10 miles: Ann 10/10; food for 2 days");
  file =
      FLAT(WATERED, "") ANN "water: none\nlegs: [{miles: 1}, {miles: 1}, {miles: 1}, {miles: 1}]";
  assert_close(figure(file, "deaths.thirst"), 0);
  assert_contains(diary_of(ANN "legs: [{miles: 0.98}]"), " 1 mile: ");
}

TEST(they_turn_back_from_a_waste_before_the_food_is_gone) {
  const char *form =
      FLAT("forage: 0%%, springs: 100%%, market: 0%%", "") ANN "food_days: 20\nlegs: [{days: %d}]";
  assert_close(figure(text_of(form, 60), "turned_back"), 1);
  assert_close(figure(text_of(form, 60), "any_hungry"), 0);
  assert_contains(diary_of(text_of(form, 60)), "They turn back, for the food will not last");
  assert_close(figure(text_of(form, 24), "turned_back"), 0);
}

/* She reaches her second level on the second day, and is hurt on the third. */
#define NOVICE(more)                                                                               \
  FLAT(WATERED, "")                                                                                \
  "rules: classic\n"                                                                               \
  "party: [{character: cleric 1, name: Ann, hp: 20, experience: 1490" more "}]\n"                  \
  "legs: [{days: 1, damage: 1}, {days: 1}, {days: 1, damage: 15}]"

TEST(a_level_gained_on_the_way_brings_spells) {
  assert_contains(diary_of(NOVICE("")), "Ann reaches level 2");
  assert_contains(diary_of(NOVICE("")), "Ann's cure light wounds gives Ann");
  assert_null(strstr(diary_of(NOVICE(", slots: [0]")), "cure light wounds"));
  const char *mage = FLAT(
      WATERED,
      "") "rules: classic\n"
          "party: [{character: mage 1, name: Ann, hp: 9, experience: 2490, plays: listed, spells: "
          "[magic missile]}]\n"
          "legs: [{days: 1, damage: 1}, {days: 1}, &foe {fight: [{hd: 1, hp: 1, ac: 40, hit: 100%,"
          " damage: 99, acts: last}]}, *foe]";
  assert_close(figure(mage, "all_arrive"), 1);
  assert_true(number_at(walked(mage, 20, "--set Ann.experience=0"), "all_arrive") < 0.5);
}

TEST(a_level_does_not_bring_back_what_is_used_up) {
  const char *diary = diary_of(
      NOVICE(", hp_now: 5, actions: [{name: potion, heal: 10, uses: 1}], used_up: potion"));
  const char *first = strstr(diary, "potion gives");
  assert_non_null(first);
  assert_contains(first, "Ann reaches level 2");
  assert_null(strstr(first + 1, "potion gives"));
}

TEST(the_dead_keep_the_levels_that_they_reached) {
  const char *file = NOVICE("");
  assert_close(number_at(walked(file, 20, "--set Ann.hp=2"), "any_dead"), 1);
  assert_close(number_at(walked(file, 20, "--set Ann.hp=2"), "creatures.0.levels.mean"), 1);
}

TEST(studies_say_how_many_turn_back) {
  const char *file = FLAT(WATERED, "") ANN "legs: [{days: 60}]";
  const char *command = "hitdice sweep - food=enough,%s --trials 20 --seed 1";
  assert_contains(output_of(text_of(command, "none"), file), "turn back  verdict");
  assert_null(strstr(output_of(text_of(command, "good"), FLAT(WATERED, "") ANN "legs: [{days: 2}]"),
                     "turn back"));
}

TEST(a_long_diary_is_short) {
  const char *lines = output_of("hitdice journey - --seed 1 --replay 1 | wc -l",
                                "rules: classic\n" FOUR("1") LONG_ROAD);
  assert_in_range(number_at(json_of(text_of("[%s]", lines)), "0"), 30, 90);
}

RUN_TESTS(T(wear_leaves_half_and_does_not_kill),
          T(pressing_on_while_spent_kills_and_resting_does_not), T(each_death_is_told_by_its_cause),
          T(each_level_makes_a_fall_less_deadly), T(supplies_are_used_up_in_camp_too),
          T(supplies_weigh_unless_they_are_carried), T(food_is_found_and_bought),
          T(the_heat_takes_more_water), T(a_camp_has_weather_and_wanderers),
          T(a_ship_does_not_stop_for_the_weary), T(the_season_advances),
          T(a_level_gained_on_the_way_adds_hit_points),
          T(they_turn_back_only_if_that_is_the_shorter_way), T(miles_may_be_fractions),
          T(a_fifth_edition_camp_is_a_long_rest), T(drained_levels_stay_lost_from_fight_to_fight),
          T(the_long_road_is_in_doubt_for_beginners_only),
          T(a_day_goes_on_from_one_leg_into_the_next),
          T(they_turn_back_from_a_waste_before_the_food_is_gone),
          T(a_level_gained_on_the_way_brings_spells),
          T(a_level_does_not_bring_back_what_is_used_up),
          T(the_dead_keep_the_levels_that_they_reached), T(studies_say_how_many_turn_back),
          T(a_long_diary_is_short))
