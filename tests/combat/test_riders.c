/* Actions that join a hit, and the other fields that class features need. */
#include "support/fights.h"

#define SWORDSMAN(actions)                                                                         \
  "{hp: 90, attacks: [{name: sword, hit: 100%, damage: 1, count: 2}], plays: listed, actions: "    \
  "[" actions "]}"
#define SMITE(more) "{name: smite, takes: hit, damage: 10" more "}"
#define JAB(more)                                                                                  \
  "{name: jab, takes: bonus, uses: at will, attack: sword, count: 1, when: attacked" more "}"

static double by(const char *creature) { return dealt("", 1, creature, POST(""), 0); }

TEST(a_rider_joins_one_hit_or_each) {
  assert_close(by(SWORDSMAN(SMITE(""))), 12);
  assert_close(by(SWORDSMAN(SMITE(", each_hit: yes"))), 22);
}

TEST(a_rider_joins_an_action_that_is_an_attack) {
  assert_close(by(SWORDSMAN(SMITE(", each_hit: yes") ", " JAB(""))), 33);
  assert_close(by(SWORDSMAN(SMITE(", each_hit: yes") ", " JAB(", is_attack: no"))), 23);
}

TEST(a_rider_can_spend_the_bonus_action) {
  assert_close(by(SWORDSMAN(SMITE(", spends_bonus: yes") ", " JAB(""))), 12);
}

TEST(a_rider_can_test_the_attack) {
  assert_close(by(SWORDSMAN(SMITE(", when: melee"))), 12);
  assert_close(by(SWORDSMAN(SMITE(", when: missile"))), 2);
  assert_close(by(SWORDSMAN(SMITE(", each_hit: yes, when: attack is sword") ", " JAB(""))), 33);
}

TEST(a_rider_can_affect_one_who_saves) {
  assert_close(by(SWORDSMAN("{name: strike, takes: hit, save: con 1, effect: [stunned, {name: "
                            "jarred, on: saver, hurts: 5}]}")),
               7);
}

TEST(higher_slots_can_stop_adding) {
  const char *paladin =
      "{hp: 9, hit: 100%%, damage: 1, slots: {5: 1}, plays: listed, actions: [" SMITE(
          ", slot: 1, upcast: 2%s") "]}";
  assert_close(by(text_of(paladin, "")), 19);
  assert_close(by(text_of(paladin, ", upcast_to: 4")), 17);
}

TEST(advantage_can_be_denied) {
  const char *striker = STRIKER(", advantage: yes");
  assert_close(dealt("", 1, striker, POST(""), 0), 0.75);
  assert_close(
      dealt("", 1, striker, POST(", traits: [{name: elusive, attacked_with: no advantage}]"), 0),
      0.5);
}

TEST(a_when_can_ask_for_a_foe_in_reach) {
  const char *thrower = "{hp: 9, damage: 1, hit: 0%, actions: [{name: roar, takes: free, range: "
                        "500, hit: 100%, damage: 5, when: foe in reach}], speed: 0}";
  assert_close(dealt("distance: 5", 1, thrower, POST(""), 0), 5);
  assert_close(dealt("distance: 100", 1, thrower, POST(""), 0), 0);
}

TEST(a_when_can_ask_for_the_challenge_rating) {
  const char *cleric =
      "{hp: 9, actions: [{name: turn, hit: 100%, damage: 5, when: target challenge < 1}]}";
  assert_close(dealt("", 1, cleric, POST(", challenge: 1/2"), 0), 5);
  assert_close(dealt("", 1, cleric, POST(", challenge: 1"), 0), 0);
}

TEST(a_rule_can_ask_for_a_cantrip) {
  const char *caster = "{hp: 9, rules: [{name: potent, trigger: rolls damage, when: cantrip, add: "
                       "2}], actions: [{name: bolt, spell_level: %d, hit: 100%%, damage: 1}]}";
  assert_close(by(text_of(caster, 0)), 3);
  assert_close(by(text_of(caster, 1)), 1);
}

TEST(a_save_for_concentration_can_be_singled_out) {
  const char *caster =
      "{hp: 90, hit: 100%%, damage: 1, plays: listed, saves: {con: 50}, %s actions: [{name: edge, "
      "takes: bonus, effect: {damage: 10, concentration: yes}}]}";
  const char *foe = "{hp: 90, hit: 100%, damage: 1}";
  assert_close(dealt("", 2, text_of(caster, ""), foe, 0), 22);
  assert_close(dealt("", 2,
                     text_of(caster, "traits: [{name: flighty, fails: concentration saves}],"), foe,
                     0),
               12);
}

TEST(an_area_that_spares_friends_is_laid_over_them) {
  const char *file =
      "rules: {preset: 5e, initiative: listed, max_rounds: 1}\nmap: |\n  w.....fo\nlegend: {w: W, "
      "f: F, o: O}\nsides:\n"
      "  A: [{name: W, hp: 9, speed: 0, actions: [{name: ball, range: 35, area: 10, hit: "
      "100%%, damage: 5%s}]}, {name: F, hp: 9, speed: 0}]\n  B: [{name: O, hp: "
      "9, speed: 0}]\n";
  assert_close(solved(encounter_of(text_of(file, ""), NULL))->creatures[0].dealt, 0);
  assert_close(
      solved(encounter_of(text_of(file, ", spares_friends: yes"), NULL))->creatures[0].dealt, 5);
}

RUN_TESTS(T(a_rider_joins_one_hit_or_each), T(a_rider_joins_an_action_that_is_an_attack),
          T(a_rider_can_spend_the_bonus_action), T(a_rider_can_test_the_attack),
          T(a_rider_can_affect_one_who_saves), T(higher_slots_can_stop_adding),
          T(advantage_can_be_denied), T(a_when_can_ask_for_a_foe_in_reach),
          T(a_when_can_ask_for_the_challenge_rating), T(a_rule_can_ask_for_a_cantrip),
          T(a_save_for_concentration_can_be_singled_out),
          T(an_area_that_spares_friends_is_laid_over_them))
