/* What a day costs, and reading a journey. */
#include "support/support.h"

#include <math.h>

#define ONE "party: [{name: A, hp: 900, ac: 10}]\nrest_at: never\n"
#define FOREST ONE "legs: [{name: Woods, miles: 120, terrain: forest}]"

static json_t *day_of(const char *file, const char *options) {
  json_t *all = json_of(output_of(text_of("hitdice journey - --explain --json %s", options), file));
  return json_at(all, "legs.0.creatures.0");
}

static double damage_with(const char *options) {
  return number_at(day_of(FOREST, options), "damage");
}

/* With supplies that weigh nothing, as in an explanation. */
static json_t *walked(const char *file, const char *options) {
  const char *light = "--set tables.numbers.load_pounds=1000";
  return json_of(
      output_of(text_of("hitdice journey - --json --seed 1 %s %s", light, options), file));
}

TEST(open_forest_costs_one_and_deep_jungle_seven_or_eight) {
  assert_close(damage_with(""), 1);
  assert_close(damage_with("--set 'Woods.terrain=deep jungle'"), 7.5);
}

/* In the weather where it tells. `sign` is 1 if it hurts. */
static const struct {
  const char *change, *weather;
  int sign;
} circumstances[] = {{"A.armour=heavy", "fair", 1},       {"A.ac=16", "hot", 1},
                     {"A.clothing=furs", "cold", -1},     {"A.clothing=furs", "hot", 1},
                     {"A.clothing=light", "hot", -1},     {"A.clothing=light", "snow", 1},
                     {"A.clothing=oilskins", "rain", -1}, {"A.footwear=boots", "fair", -1},
                     {"A.footwear=barefoot", "fair", 1},  {"A.shelter=tent", "rain", -1},
                     {"A.shelter=none", "rain", 1},       {"A.constitution=16", "fair", -1},
                     {"A.constitution=5", "fair", 1},     {"A.dexterity=16", "fair", -1},
                     {"A.dexterity=5", "fair", 1},        {"A.intelligence=16", "fair", -1},
                     {"A.intelligence=5", "fair", 1},     {"A.wisdom=16", "fair", -1},
                     {"A.wisdom=5", "fair", 1},           {"A.watch=none", "fair", -1},
                     {"A.watch=long", "fair", 1},         {"A.cleanliness=clean", "fair", -1},
                     {"A.cleanliness=filthy", "fair", 1}, {"A.food=good", "fair", -1},
                     {"A.food=short", "fair", 1},         {"A.water=good", "hot", -1},
                     {"A.water=foul", "fair", 1},         {"A.load=heavy", "fair", 1},
                     {"A.by=riding", "fair", -1},         {"A.will=strong", "fair", -1},
                     {"A.will=weak", "fair", 1},          {"A.class=ranger", "fair", -1},
                     {"A.class=druid", "fair", -1},       {"A.calling=ranger", "fair", -1},
                     {"A.race=elf", "fair", -1},          {"A.race=gnome", "fair", -1},
                     {"A.race=halfling", "fair", -1},     {"Woods.route=road", "fair", -1}};

/* Both as it is explained and as it is walked, with the same luck. */
TEST(each_circumstance_works_in_its_direction) {
  const char *file = ONE "legs: [{name: Woods, days: 20, terrain: forest}]";
  for (size_t i = 0; i < sizeof circumstances / sizeof *circumstances; i++) {
    const char *usual = text_of("--trials 300 --set weather=%s", circumstances[i].weather);
    const char *changed = text_of("%s --set %s", usual, circumstances[i].change);
    double told = number_at(day_of(file, changed), "damage");
    double walk = number_at(walked(file, changed), "creatures.0.damage.mean");
    if ((told - number_at(day_of(file, usual), "damage")) * circumstances[i].sign <= 0 ||
        (walk - number_at(walked(file, usual), "creatures.0.damage.mean")) *
                circumstances[i].sign <=
            0)
      give_up("%s works the wrong way", circumstances[i].change);
    assert_near(walk, 20 * told, 5 * sqrt(20 * told / 300));
  }
}

TEST(sailing_and_packing_spare_a_traveller) {
  assert_true(damage_with("--set Woods.terrain=marsh --set A.by=sailing") <
              damage_with("--set Woods.terrain=marsh"));
  assert_close(damage_with("--set A.by=boat"), 1);
  assert_close(damage_with("--set A.armour=plate"), 1 + 0.5 * 0.25 + 0.3 * 0.7);
  assert_close(damage_with("--set A.armour=plate --set A.packed=yes"), 1 + 0.3 * 0.3);
}

TEST(the_parts_of_an_explanation_add_up) {
  json_t *day = day_of(FOREST, "--set season=winter --set A.clothing=furs --set shelter=inn "
                               "--set A.food=none --set footwear=boots --set A.will=strong "
                               "--set A.calling=ranger --set A.constitution=18");
  double sum = number_at(day, "base") + number_at(day, "least");
  const char *name = NULL;
  json_t *part = NULL;
  json_object_foreach(json_at(day, "circumstances"), name, part) sum += number_at(part, "adds");
  assert_true(number_at(day, "least") > 0);
  assert_close(sum, number_at(day, "damage"));
  const char *text = output_of("hitdice journey - --explain --set A.footwear=sandals", FOREST);
  assert_contains(text, "sandals +0.15");
  assert_contains(shell("tr -s ' '", text).out, "footwear: boots 2.5\n");
}

TEST(a_leg_comes_before_a_traveller_and_that_before_the_journey) {
  assert_close(damage_with("--set footwear=boots"), 0.9);
  assert_close(damage_with("--set footwear=boots --set A.footwear=sandals"), 1.15);
  assert_close(damage_with("--set legs.1.footwear=boots --set A.footwear=sandals"), 0.9);
}

TEST(miles_go_by_terrain_route_weather_and_the_slowest) {
  static const struct {
    const char *change;
    double days;
  } cases[] = {{"", 10},
               {"--set Woods.miles+=1", 11},
               {"--set legs.route=trail", 8},
               {"--set weather=fog", 14},
               {"--set A.load=2", 13},
               {"--set by=horse", 7},
               {"--set by=horse --set Woods.terrain=mountains", 20}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_close(number_at(walked(FOREST, text_of("--trials 50 %s", cases[i].change)), "days.min"),
                 cases[i].days);
}

TEST(a_travellers_no_is_not_silence) {
  assert_close(
      damage_with(
          "--set packed=yes --set load=2 --set A.armour=plate --set A.packed=no --set A.load=0"),
      damage_with("--set A.armour=plate"));
  assert_contains(shell("hitdice journey - --explain --set terrain=hills", FOREST).err,
                  "none such");
}

TEST(what_one_wears_does_not_slow_a_ship) {
  assert_close(
      number_at(day_of(FOREST, "--set Woods.terrain=sea --set route=road --set A.load=3"), "miles"),
      50);
}

TEST(part_of_a_day_does_part_of_the_damage) {
  json_t *result = walked(FOREST, "--trials 20000 --set Woods.miles=3");
  assert_near(number_at(result, "creatures.0.damage.mean"), 0.25, 0.02);
}

TEST(weather_is_drawn_by_climate_and_season) {
  const char *file =
      ONE "climate: cold\nseason: winter\ntables: {weather: {cold: {frost: 0}, snow: {frost: 0}, "
          "blizzard: {frost: 0}}}\nlegs: [{days: 10, terrain: plains}]";
  double mean = 0.45 * 1.6 + 0.45 * (0.6 + 0.15 + 1.8) + 0.1 * (0.6 + 0.3 + 4.5);
  assert_close(number_at(day_of(file, ""), "damage"), mean);
  assert_near(number_at(walked(file, "--trials 4000"), "creatures.0.damage.mean"), 10 * mean, 0.5);
  assert_close(number_at(day_of(file, "--set legs.weather=fair"), "damage"), 0.6);
}

TEST(the_users_tables_and_then_the_journeys_override) {
  const char *command = "mkdir -p $T/.config/hitdice; unset XDG_CONFIG_HOME; "
                        "echo '{terrain: {forest: {toil: 1.3}}, footwear: {clogs: {ground: 2}}}' "
                        ">$T/.config/hitdice/travel.yaml; hitdice journey - --explain --json";
  const char *path = "legs.0.creatures.0.damage";
  assert_close(number_at(json_of(output_of(command, FOREST)), path), 2);
  assert_close(
      number_at(json_of(output_of(text_of("%s --set A.footwear=clogs", command), FOREST)), path),
      4);
  assert_close(number_at(json_of(output_of(
                             text_of("%s --set tables.terrain.forest.ground=0", command), FOREST)),
                         path),
               1.5);
}

TEST(mistakes_are_refused_with_their_place) {
  static const char *const cases[][3] = {
      {ONE "legs: [{miles: 9, terrain: forrest}]", "",
       "3:28: terrain cannot be 'forrest'; did you mean 'forest'? Choose from farmland, plains"},
      {"party: [{hp: 9, race: ent}]\nlegs: [{days: 1}]", "", "1:23: race cannot be 'ent'"},
      {FOREST, "--set footwear=flippers", "Choose from barefoot, sandals"},
      {FOREST, "--set climate=lunar", "Choose from arctic"},
      {FOREST, "--set season=june", "Choose from spring"},
      {ONE "legs: [{miles: 9, days: 2}]", "", "this leg has miles already"},
      {ONE "legs: [{terrain: forest}]", "", "a leg needs miles, days, fight, rest or inn"},
      {ONE "legs: [{mile: 3}]", "", "did you mean 'miles'?"},
      {ONE "legs: [{rest: nap}]", "", "short, long, or days"},
      {ONE "legs: [{days: 1, wandering: {fight: [{hp: 1}]}}]", "", "give the chance"},
      {ONE "legs: [{days: 1, terrain: sea, by: foot}]", "", "nobody crosses sea by foot"},
      {ONE "legs: [{miles: 999999}]", "", "the limit is 3,650 days"},
      {ONE "legs: []", "", "a journey needs legs"},
      {"legs: [{days: 1}]", "", "a journey needs party"},
      {"sides: {A: [{hp: 1}]}", "", "this is an encounter"},
      {FOREST, "--set A.count=201", "the limit is 200"},
      {FOREST, "--set A.count=0", "the party has nobody"},
      {FOREST, "--set A.armour=15", "did you mean 'ac'"},
      {FOREST, "--set A.target=Wolf", "no foe's name"},
      {FOREST, "--set A.used_up=potion", "no pool, or action with uses"},
      {FOREST, "--set rest_at=50", "such as 50%, or never"},
      {FOREST, "--set legs.2.miles=3", "legs.1 to legs.1"},
      {FOREST, "--set Woods.terain=hills", "did you mean 'terrain'"},
      {FOREST, "--set Woods.skip=yes", "every leg is skipped"},
      {FOREST, "--set tables.terain.x.miles=1", "did you mean 'terrain'"},
      {FOREST, "--set tables.footwear.boots.ground=20%", "a percentage with a sign"},
      {FOREST, "--set tables.terrain.moon.toil=1", "so it needs miles"},
      {FOREST, "--set tables.terrain.woods.ground=1", "another name for forest"},
      {FOREST, "--set Woods.terrain=road", "route: road"},
      {ONE "legs: [{distance: 30}]", "", "did you mean 'miles'"},
      {ONE "legs: [{days: 3, fight: [{hp: 1}]}]", "", "make two legs"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    outcome done = shell(text_of("hitdice journey - %s", cases[i][1]), cases[i][0]);
    assert_int_equal(done.status, 2);
    assert_contains(done.err, cases[i][2]);
  }
  assert_contains(shell("hitdice sim -", FOREST).err, "this is a journey");
}

TEST(what_goes_unused_is_said) {
  const char *text =
      output_of("hitdice journey - --trials 9 | tr -s ' \\n' ' '",
                "party: [{name: A, hp: 9, ac: 15}]\nlegs: [{days: 1, damage: 1, weather: rain}, "
                "{rest: 1, food: short}, {days: 1}]");
  assert_contains(text, "unused: weather on leg 1");
  assert_contains(text, "unused: food on leg 2");
  assert_contains(text, "plains on leg 3");
  assert_contains(text, "armour class: A medium");
  assert_contains(
      notes_of(encounter_of("sides: {A: [{hp: 1, footwear: boots}], B: [{hp: 1}]}", NULL)),
      "unused: A's footwear");
}

RUN_TESTS(T(open_forest_costs_one_and_deep_jungle_seven_or_eight),
          T(each_circumstance_works_in_its_direction), T(sailing_and_packing_spare_a_traveller),
          T(the_parts_of_an_explanation_add_up),
          T(a_leg_comes_before_a_traveller_and_that_before_the_journey),
          T(miles_go_by_terrain_route_weather_and_the_slowest), T(a_travellers_no_is_not_silence),
          T(what_one_wears_does_not_slow_a_ship), T(part_of_a_day_does_part_of_the_damage),
          T(weather_is_drawn_by_climate_and_season),
          T(the_users_tables_and_then_the_journeys_override),
          T(mistakes_are_refused_with_their_place), T(what_goes_unused_is_said))
