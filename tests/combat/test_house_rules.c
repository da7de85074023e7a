/* Rules as data, and the ready-made ones. Each figure is worked out by hand. */
#include "support/play.h"

static const char *file_of(const char *rules, const char *a, const char *b) {
  return text_of("rules: {preset: naive, initiative: listed, %s}\nsides:\n  A: [%s]\n  B: [%s]\n",
                 rules, a, b);
}

static const hd_result *fight(int rounds, const char *house, const char *a, const char *b) {
  return solved(
      encounter_of(file_of(text_of("max_rounds: %d, house: [%s]", rounds, house), a, b), NULL));
}

static double win(int rounds, const char *house, const char *a, const char *b) {
  return fight(rounds, house, a, b)->sides[0].win;
}

/* What the first of A deals to a wall. */
static double dealt(int rounds, const char *house, const char *a) {
  return fight(rounds, house, a, "{name: Wall, ac: 11, hp: 200}")->creatures[0].dealt;
}

#define HERO(more) "{name: Ann, level: 2, hp: 5, " more "}"
#define SURE(more) "{name: Ogre, hp: 20, hit: 100%, " more "}"

TEST(cleave_goes_on_for_as_long_as_it_fells) {
  assert_close(win(1, "cleave", HERO("hit: 50%, damage: 5"), "{count: 3, hp: 1}"), 0.125);
  assert_close(win(1, "cleave", HERO("hit: 100%, damage: 5, target: first"), "{count: 30, hp: 1}"),
               1);
  assert_close(win(1, "cleave", SURE("damage: 5"), "{count: 2, hp: 1}"), 0);
  assert_close(win(1, "cleave", HERO("hit: 100%, damage: 5, range: 60"), "{count: 2, hp: 1}"), 0);
  assert_close(win(1, "cleave", HERO("hit: 100%, damage: 2"), "{count: 2, hp: 1d4, hidden: fair}"),
               0.25);
}

TEST(a_shield_is_splintered_once_and_its_armour_is_lost) {
  const char *bearer = "{hp: 5, ac: 12, shield: yes}";
  assert_close(win(1, "splintered shields", SURE("damage: 9"), bearer), 0);
  assert_close(win(2, "splintered shields", SURE("damage: 9"), bearer), 1);
  assert_close(win(2, "splintered shields", "{hp: 1, bonus: 0, damage: 9}", bearer), 0.45 * 0.5);
  assert_close(win(1, "splintered shields", SURE("damage: 9"), "{hp: 5}"), 1);
  assert_close(win(1, "splintered shields", "{hp: 1, damage: 9, save: dex 30}", bearer), 1);
  const char *fifth =
      file_of("max_rounds: 2, house: splintered shields", "{hp: 1, bonus: 0, damage: 9}", bearer);
  assert_close(solved(encounter_of(fifth, "rules.preset=5e"))->sides[0].win, 0.45 * 0.55);
}

TEST(dice_explode_and_criticals_are_maximised) {
  assert_close(win(1, "exploding damage", HERO("hit: 100%, damage: 1d6"), "{hp: 8}"), 5.0 / 36);
  assert_close(win(1, "exploding damage", HERO("hit: 100%, damage: 2d2"), "{hp: 6}"), 0.5);
  assert_close(dealt(1, "maximised criticals", HERO("bonus: 0, damage: 1d6+1")),
               0.5 * 4.5 + 0.05 * 6);
  const char *fifth = file_of("max_rounds: 1, house: maximised criticals",
                              HERO("bonus: 0, damage: 1d6+1"), "{ac: 11, hp: 99}");
  assert_close(solved(encounter_of(fifth, "rules.preset=5e"))->creatures[0].dealt,
               0.5 * 4.5 + 0.05 * 6);
}

TEST(escalation_stops_at_six) {
  assert_close(dealt(9, "escalation", HERO("bonus: 0, damage: 1")), 9 * 0.5 + 0.05 * (21 + 12));
  assert_close(dealt(9, "escalation", "{hp: 5, bonus: 0, damage: 1}"), 9 * 0.5);
}

TEST(armour_soaks_blows_but_never_all) {
  assert_close(fight(1, "armour as damage reduction", SURE("damage: 1d4"), "{ac: 16, hp: 9}")
                   ->creatures[0]
                   .dealt,
               1.25);
  assert_close(fight(1, "armour as damage reduction", SURE("damage: 1d4"), "{ac: 12, hp: 9}")
                   ->creatures[0]
                   .dealt,
               2.5);
}

TEST(tables_are_rolled_on) {
  assert_close(win(1, "death and dismemberment", SURE("damage: 9"), HERO("")), 10.0 / 36);
  assert_close(win(1, "death and dismemberment", SURE("damage: 99, attacks: 2"), HERO("")),
               10.0 / 36 + 26.0 / 36 * 21 / 36);
  const hd_result *fumbled =
      fight(1, "fumbles", "{hp: 5, bonus: 0, damage: 1}, {hp: 5, ac: 11}", "{ac: 11, hp: 9}");
  assert_close(fumbled->creatures[1].taken, 0.05 / 6 * 0.5 / (1 - 0.05 / 6));
}

TEST(minions_potions_and_breath) {
  assert_close(win(1, "minions", SURE("damage: 1"), "{hp: 30, tags: minion}"), 1);
  assert_close(win(1, "minions", "{hp: 1, damage: 8, save: dex 11 half}", "{hp: 3, tags: minion}"),
               0.5);
  const char *drinker = HERO(
      "hp_now: 1, hit: 100%, damage: 1, actions: {name: potion of healing, heal: 2, on: self}");
  assert_close(dealt(1, "", drinker), 0);
  assert_close(dealt(1, "potions as a bonus action", drinker), 1);
  assert_close(
      dealt(1, "breath equal to hit points",
            "{hp: 40, hp_now: 17, actions: {name: Fire Breath, damage: 1d6, save: dex 11 half}}"),
      12.5);
}

TEST(initiative_is_rolled_each_round) {
  const char *file = file_of("max_rounds: 9, house: initiative each round", SURE("damage: 10"),
                             SURE("damage: 10"));
  assert_close(solved(encounter_of(file, "rules.initiative=individual"))->sides[0].win, 0.5);
  assert_contains(output_of("hitdice sim - --set rules.initiative=individual --replay 1", file),
                  "in)\n\nOrder of turns");
}

TEST(a_rate_gives_the_extra_attack_in_the_later_round) {
  assert_close(dealt(1, "", SURE("damage: 1, attacks: 3/2")), 1);
  assert_close(dealt(2, "", SURE("damage: 1, attacks: 3/2")), 3);
  assert_close(dealt(6, "", SURE("damage: 1, attacks: 5/3")), 10);
  assert_close(dealt(1, "", SURE("damage: 1, attacks: 1/2")), 1);
  assert_close(dealt(4, "", SURE("damage: 1, attacks: 1/2")), 2);
  assert_close(dealt(2, "", "{character: 5e fighter 1, attacks: 3/2, hit: 100%, damage: 1}"), 3);
}

TEST(durations_and_numbers_are_rolled) {
  assert_close(dealt(5, "", SURE("damage: 1, affected: {condition: stunned, rounds: 1d4}")), 2.5);
  assert_close(win(2, "", SURE("damage: 1"), "{count: 1d4, hp: 1}"), 0.5);
  assert_close(win(1, "", SURE("damage: 1"), "{count: 1d4-1, hp: 1}, {hp: 1}"), 0.25);
  assert_close(win(2, "", SURE("damage: 99"), "1d4 frogs"), 0.5);
}

TEST(an_effect_can_be_named_after_a_spell_or_an_action) {
  assert_close(dealt(1, "", HERO("bonus: 0, damage: 1, affected: bless")), 0.625);
  assert_close(
      dealt(1, "",
            SURE("damage: 1, affected: fury, actions: {name: fury, uses: 0, effect: {damage: 2}}")),
      3);
}

TEST(counters_keep_within_their_bounds) {
  const char *fury =
      "{name: fury, counters: {fury: 2}, trigger: rolls damage, add: fury, count: fury}";
  assert_close(dealt(5, fury, SURE("damage: 1")), 5 + 0 + 1 + 2 + 2 + 2);
  assert_close(dealt(3, "{trigger: rolls damage, add: 10, uses: 2}", SURE("damage: 1")), 23);
  assert_close(dealt(3, "{trigger: rolls damage, add: 10, uses: 1, per: round}",
                     SURE("damage: 1, attacks: 2")),
               36);
  assert_close(dealt(3, "{trigger: rolls damage, add: 10, pool: ki, cost: 2}",
                     SURE("damage: 1, pools: {ki: 5}")),
               23);
}

TEST(formulas_read_the_fight) {
  static const struct {
    const char *formula;
    double value;
  } all[] = {{"level d4", 5},
             {"(level + 1) d4", 7.5},
             {"hp + target hp / 100", 7},
             {"'max(str, 1) * 2'", 6},
             {"strength", 17},
             {"2-8", 5},
             {"7 (2d6)", 7},
             {"1d6 fire + level cold", 5.5},
             {"target's ac - round", 10},
             {"damage x 3", 3},
             {"size + large", 7}};
  for (size_t i = 0; i < sizeof all / sizeof *all; i++)
    check_near(dealt(1, text_of("{trigger: rolls damage, add: %s}", all[i].formula),
                     HERO("strength: 17, hit: 100%, damage: 1")),
               1 + all[i].value, 1e-9, all[i].formula, __LINE__);
}

TEST(the_nearest_rule_of_a_name_wins) {
  const char *house = "{name: edge, trigger: rolls damage, add: 1}";
  assert_close(
      dealt(1, house, SURE("damage: 1, rules: {name: edge, trigger: rolls damage, add: 5}")), 6);
  assert_close(
      dealt(1, house, SURE("damage: 1, rules: {name: more, trigger: rolls damage, add: 5}")), 7);
  assert_close(win(1, "cleave", HERO("hit: 100%, damage: 1, rules: {rule: cleave, uses: 1}"),
                   "{count: 3, hp: 1}"),
               0);
}

TEST(others_can_be_watched) {
  const char *avenger =
      "{hp: 9, hit: 100%, damage: 1, rules: {trigger: an ally falls, attack: yes, on: attacker}}";
  assert_close(
      fight(1, "", "{hp: 1, hit: 100%, damage: 1, target: first}", text_of("{hp: 1}, %s", avenger))
          ->sides[1]
          .win,
      1);
  assert_close(fight(1, "{trigger: is hit, when: melee, on: attacker, damage: 1d4 fire}",
                     SURE("damage: 1"), "{hp: 9}")
                   ->creatures[0]
                   .taken,
               2.5);
}

TEST(armour_that_a_rule_puts_on_can_turn_the_hit_aside) {
  assert_close(dealt(1, "{trigger: would be hit, on: self, effect: {name: parry, ac: 4}}",
                     HERO("bonus: 0, damage: 1")),
               0.3);
}

TEST(one_with_no_attack_can_win_by_a_rule) {
  assert_close(win(9, "", "{hp: 1, rules: {trigger: round ends, on: foes, damage: 1}}", "{hp: 5}"),
               1);
}

TEST(tests_mean_what_they_say) {
  assert_close(dealt(1, "{trigger: hits, when: roll is even, on: target, damage: 10}",
                     HERO("bonus: 0, damage: 1")),
               0.5 + 2.5);
  const char *pudding = "{hp: 9, immune: slashing, rules: {trigger: is hit, when: damage is "
                        "slashing, on: attacker, damage: 3}}";
  assert_close(fight(1, "", SURE("damage: '1[fire]+1[slashing]'"), pudding)->creatures[0].taken, 3);
  const char *cowards = "{count: 4, hp: 1, rules: {trigger: an ally dies, when: dead >= side size "
                        "/ 2, on: self, effect: flees}}";
  assert_close(win(1, "", SURE("damage: 1"), cowards), 0);
  assert_close(win(2, "", SURE("damage: 1"), cowards), 1);
}

TEST(a_report_counts_how_often_rules_fire) {
  const char *house = "cleave, {name: idle, trigger: rises, heal: 1}",
             *ann = HERO("hit: 50%, damage: 5");
  assert_close(fight(1, house, ann, "{count: 3, hp: 1}")->rules_fired[0], 0.75);
  assert_contains(output_of("hitdice odds -", file_of(text_of("max_rounds: 1, house: [%s]", house),
                                                      ann, "{count: 2, hp: 1}")),
                  "Rules that fire in a fight: cleave x0.5, idle never.");
}

TEST(rules_that_set_each_other_off_stop) {
  const char *file = file_of(
      "max_rounds: 1, house: {name: thorns, trigger: takes damage, on: attacker, damage: 1}",
      "{hp: 999, hit: 100%, damage: 1}", "{hp: 999}");
  const hd_result *result = solved(encounter_of(file, NULL));
  assert_close(result->creatures[0].taken + result->creatures[1].taken, 1 + 8);
  assert_contains(output_of("hitdice sim - --replay 1", file), "thorns is cut short");
  assert_true(sampled(
      encounter_of(
          file_of("max_rounds: 2, house: {trigger: is healed, times: 100, on: allies, loses: 1, "
                  "then: {heal: 1}}",
                  "{hp: 999, hp_now: 9, regenerate: 1}", "{hp: 9}"),
          NULL),
      10));
}

TEST(a_replay_names_the_rule) {
  const char *file =
      file_of("house: cleave", HERO("hit: 100%, damage: 5"), "{name: Rat, count: 2, hp: 1}");
  assert_contains(output_of("hitdice sim - --replay 1", file), "Ann's cleave\n");
  assert_contains(output_of("hitdice sim - --replay 1 --json", file),
                  "{\"event\": \"rule\", \"who\": \"Ann\", \"name\": \"cleave\"}");
}

TEST(rules_at_the_table) {
  PLAY({"rules 5e initiative=listed house=[cleave, splintered shields]",
        "~house=cleave, splintered shields"},
       {"add Ann level=1 hp=5 ac=15 shield=yes hit=100% damage=3"},
       {"add Rat count=3 hp=1 hit=100% damage=9 side=Foes"}, {"start"},
       {"damage \"Rat 1\" 1", "~Ann may now use attack"}, {"next"},
       {"damage Ann 9",
        "~splintered shields cancels the damage; 0.hp=5; 0.counters.shields splintered=1"},
       {"end"}, {"rest long", "0.counters.shields splintered=1"},
       {"counter Ann \"shields splintered\" 2", "ok=false"},
       {"counter Ann \"shields splintered\" 0", "0.counters.shields splintered=0"},
       {"add Bat count=1d4 hp=1 side=Foes roll=2", "~Number appearing: 2"},
       {"affect Ann bless", "0.effects.0.name=\"bless\""},
       {"affect Ann stunned rounds=1d4 roll=3", "0.effects.1.rounds=3"});
  PLAY({"rules naive initiative=listed house=cleave"}, {"add Ann level=1 hp=5 hit=100% damage=3"},
       {"add Rat count=3 hp=1 side=Foes"}, {"start"},
       {"attack Ann \"Rat 1\"", "~Only Party is left"});
}

TEST(counters_last_through_a_journey) {
  const char *journey = "rules: {preset: naive, initiative: listed, house: splintered shields}\n"
                        "party: [{name: Ann, level: 1, hp: 5, shield: yes, hit: 100%, damage: 1}]\n"
                        "legs:\n  - fight: [{hp: 2, hit: 100%, damage: 9}]\n";
  assert_close(
      number_at(json_of(output_of("hitdice journey - --json --trials 50", journey)), "any_dead"),
      0);
  const char *twice = text_of("%s  - fight: [{hp: 2, hit: 100%%, damage: 9}]\n", journey);
  assert_close(
      number_at(json_of(output_of("hitdice journey - --json --trials 50", twice)), "any_dead"), 1);
}

RUN_TESTS(T(cleave_goes_on_for_as_long_as_it_fells),
          T(a_shield_is_splintered_once_and_its_armour_is_lost),
          T(dice_explode_and_criticals_are_maximised), T(escalation_stops_at_six),
          T(armour_soaks_blows_but_never_all), T(tables_are_rolled_on),
          T(minions_potions_and_breath), T(initiative_is_rolled_each_round),
          T(a_rate_gives_the_extra_attack_in_the_later_round), T(durations_and_numbers_are_rolled),
          T(an_effect_can_be_named_after_a_spell_or_an_action),
          T(counters_keep_within_their_bounds), T(formulas_read_the_fight),
          T(the_nearest_rule_of_a_name_wins), T(others_can_be_watched), T(tests_mean_what_they_say),
          T(a_report_counts_how_often_rules_fire), T(one_with_no_attack_can_win_by_a_rule),
          T(armour_that_a_rule_puts_on_can_turn_the_hit_aside),
          T(rules_that_set_each_other_off_stop), T(a_replay_names_the_rule), T(rules_at_the_table),
          T(counters_last_through_a_journey))
