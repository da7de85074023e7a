/* Actions, saves, effects and tactics, each in a fight whose odds can be worked out by hand. */
#include "support/support.h"

/* A acts first. Each side is a list of creatures. */
static const hd_result *fight(const char *rules, const char *a, const char *b) {
  return solved(encounter_of(
      text_of("rules: {initiative: listed, %s}\nsides:\n  A: [%s]\n  B: [%s]\n", rules, a, b),
      NULL));
}

/* What A's first creature deals to a dummy in so many rounds. */
static double dealt(int rounds, const char *a, const char *dummy) {
  return fight(text_of("max_rounds: %d", rounds), text_of("{hp: 150, %s}", a),
               text_of("{hp: 150, %s}", dummy))
      ->creatures[0]
      .dealt;
}

TEST(damage_goes_in_order) {
  assert_close(dealt(1, "hit: 100%, damage: 7, type: fire", "resist: fire"), 3);
  assert_close(dealt(1, "hit: 100%, damage: 7, type: fire", "resist: fire, vulnerable: fire"), 6);
  assert_close(
      dealt(1, "hit: 100%, damage: '7[piercing]+4[fire]'", "immune: fire, vulnerable: piercing"),
      14);
  assert_close(dealt(1, "hit: 100%, damage: 7, type: slashing", "resist: nonmagical"), 3);
  assert_close(dealt(1, "hit: 100%, damage: 7, type: slashing, magical: yes", "resist: nonmagical"),
               7);
  assert_close(dealt(1, "damage: 7, type: fire, save: dex 11 half", "resist: fire"), (3 + 1) / 2.0);
  assert_close(dealt(1, "damage: 7, save: dex 11", "saves: {dex: 5}"), 7 * 0.25);
  assert_close(dealt(1, "damage: 8, save: dex 11 half", "traits: [evasion]"), 2);
  assert_close(
      fight("min_damage: 4, max_rounds: 1", "{hp: 1, damage: 1, save: dex 1 half}", "{hp: 9}")
          ->creatures[0]
          .dealt,
      2);
}

TEST(saves_have_no_naturals) {
  assert_close(dealt(1, "damage: 20, save: con 21", "ac: 10"), 20);
  assert_close(dealt(1, "damage: 20, save: con 2", "saves: {con: 1}"), 0);
  assert_close(dealt(1, "damage: 20, save: breath", "saves: {breath: 16}"), 15);
  assert_close(dealt(1, "damage: 20, save: wis 11, magical: yes", "traits: [magic resistance]"), 5);
  assert_close(dealt(1, "damage: 20, save: wis 11", "traits: [magic resistance]"), 10);
  assert_close(dealt(1, "damage: 20, bonus: 0, save: wis 11", "ac: 11"), 5);
}

TEST(uses_recharge_and_slots) {
  assert_close(dealt(3, "hit: 100%, damage: 1, actions: [{hit: 100%, damage: 10}]", "ac: 10"), 12);
  assert_close(dealt(2, "actions: [{hit: 100%, damage: 9, recharge: 5}]", "ac: 10"), 12);
  assert_close(dealt(5, "slots: [1, 0, 2], actions: [{hit: 100%, damage: 10, slot: 1, upcast: 1}]",
                     "ac: 10"),
               34);
  assert_close(
      dealt(5,
            "pools: {ki: 5}, spent: {ki: 1}, actions: [{hit: 100%, damage: 10, pool: ki, cost: 2}]",
            "ac: 10"),
      20);
  assert_close(
      dealt(4, "actions: [{hit: 100%, damage: 10, uses: at will, when: round >= 3}]", "ac: 10"),
      20);
}

TEST(several_targets_share_one_roll) {
  const hd_result *odds =
      fight("max_rounds: 1", "{hp: 1, actions: [{hit: 100%, damage: 1d4, targets: 2}]}",
            "{hp: 3, count: 2}");
  assert_close(odds->sides[0].win, 0.5);
  odds = fight("max_rounds: 1", "{hp: 1, actions: [{hit: 100%, damage: 1, targets: 2}]}",
               "{hp: 1, count: 3}");
  assert_close(odds->creatures[1].dead, 2 / 3.0);
  /* Nobody runs before the blast has reached them. */
  odds =
      fight("max_rounds: 1, morale: yes", "{hp: 1, actions: [{hit: 100%, damage: 1, targets: 3}]}",
            "{hp: 1, count: 3, morale: 1}");
  assert_close(odds->creatures[1].dead, 1);
}

TEST(healing_goes_to_the_fewest_of_those_who_need_it) {
  const hd_result *odds = fight("max_rounds: 1",
                                "{hp: 3, actions: [{heal: 50}]}, {hp: 20, hp_now: 10}, {hp: 9, "
                                "hp_now: 4}, {hp: 30, hp_now: 4}",
                                "{hp: 1}");
  assert_close(odds->creatures[0].healed, 5);
  assert_close(odds->creatures[2].hp_left, 9);
  assert_close(fight("max_rounds: 1", "{hp: 20, hp_now: 11, actions: [{heal: 5}]}", "{hp: 1}")
                   ->creatures[0]
                   .healed,
               0);
  odds = fight("death: negative, max_rounds: 1", "{hp: 1, hit: 100%, damage: 5, target: first}",
               "{hp: 4}, {hp: 1, actions: [{heal: 2}]}");
  assert_close(odds->creatures[1].standing, 1);
}

TEST(regeneration_and_temporary_hit_points) {
  const char *troll = "{hp: 50, regenerate: 3, regeneration_stops: fire}";
  assert_close(fight("max_rounds: 2", "{hp: 1, hit: 100%, damage: 5}", troll)->creatures[1].hp_left,
               46);
  assert_close(fight("max_rounds: 2", "{hp: 1, hit: 100%, damage: 5, type: fire}", troll)
                   ->creatures[1]
                   .hp_left,
               40);
  assert_close(fight("max_rounds: 2", "{hp: 1, hit: 100%, damage: 5}", "{hp: 9, temp_hp: 7}")
                   ->creatures[1]
                   .hp_left,
               6);
}

TEST(death_saves) {
  const char *wight = "{hp: 1, hit: 100%, damage: 10}";
  const hd_result *odds = fight("death: saves, losers: left", wight, "{hp: 10, level: 1}");
  assert_close(odds->creatures[1].down, 1);
  assert_close(1 - odds->creatures[1].dies, 0.595125);
  assert_close(fight("death: saves", wight, "{hp: 10, level: 1}")->creatures[1].dies, 1);
  assert_close(fight("death: saves", wight, "{hp: 5, level: 1}")->creatures[1].dead, 1);
  assert_close(fight("death: saves", wight, "{hp: 6, level: 1}")->creatures[1].dead, 0);
  odds = fight("death: saves, max_rounds: 9",
               "{hp: 1, target: first, actions: [{hit: 100%, damage: 10}]}",
               "{hp: 10, level: 1}, {hp: 1}");
  assert_close(odds->creatures[1].dead, 0.404875);
  /* Two hits on the fallen, each critical, are four failures. */
  odds = fight("death: saves, criticals: double_dice, max_rounds: 1",
               "{hp: 1, target: first, finishes: yes, bonus: 20, damage: 9, attacks: 3}",
               "{hp: 30, level: 1, hp_now: 1}, {hp: 9}");
  assert_close(odds->creatures[1].dead, 1);
  assert_close(odds->creatures[2].taken, 0);
}

TEST(effects_change_rolls) {
  const char *blessed = "bonus: 0, damage: 1, affected: [{name: bless, to_hit: 1d4}]";
  assert_close(dealt(1, blessed, "ac: 11"), 0.625);
  assert_close(dealt(1, "bonus: 0, damage: 1", "ac: 11, affected: [restrained]"), 0.75);
  assert_close(
      dealt(1, "bonus: 0, damage: 1, affected: [poisoned]", "ac: 11, affected: [restrained]"), 0.5);
  assert_close(dealt(1, "bonus: 0, damage: 1, traits: [pack tactics]", "ac: 11"), 0.5);
  assert_close(dealt(1, "bonus: 0, damage: 1, count: 2, traits: [pack tactics]", "ac: 11"), 0.75);
  assert_close(dealt(3,
                     "hit: 100%, damage: 1, actions: [{name: rage, takes: bonus, effect: {damage: "
                     "2, rounds: 2}}]",
                     "ac: 10"),
               7);
}

static double suffered(int rounds, const char *action, const char *foe) {
  return fight(text_of("max_rounds: %d", rounds), text_of("{hp: 99, actions: [%s]}", action),
               text_of("{hp: 9, hit: 100%%, damage: 1, %s}", foe))
      ->creatures[0]
      .taken;
}

TEST(effects_end) {
  assert_close(suffered(4, "{on: foes, effect: {condition: stunned, rounds: 2}}", "ac: 10"), 2);
  assert_close(suffered(2, "{save: wis 11, effect: {condition: paralyzed, until: save}}", "ac: 10"),
               1 + 0.25);
  assert_close(suffered(2, "{on: foes, effect: paralyzed}", "immune: paralyzed"), 2);
  assert_close(suffered(1, "{save: wis 30, effect: paralyzed}", "legendary_resistance: 1"), 1);
  assert_close(suffered(1, "{hp_pool: 1d10, effect: asleep}", "ac: 10"), 0.8);
  assert_close(fight("max_rounds: 1",
                     "{hp: 1, hit: 100%, damage: 1, effect: {condition: slain, save: poison}}",
                     "{hp: 50, saves: {death: 13}}")
                   ->sides[0]
                   .win,
               0.6);
  /* The free one breaks the concentration 45% of the time, and the held one then strikes too. */
  const hd_result *odds = fight("max_rounds: 1",
                                "{hp: 99, actions: [{on: foes, when: target hp > 5, effect: "
                                "{condition: paralyzed, concentration: yes}}]}",
                                "{hp: 1, hit: 100%, damage: 1}, {hp: 9, hit: 100%, damage: 1}");
  assert_close(odds->creatures[2].dealt, 0.45);
}

TEST(what_comes_beside_the_action) {
  assert_close(
      dealt(1, "hit: 100%, damage: 1, attacks: 3, actions: [{takes: hit, damage: 10}]", "ac: 10"),
      13);
  assert_close(dealt(2,
                     "hit: 100%, damage: 1, attacks: 2, actions: [{takes: free, routine: yes, "
                     "when: attacked}]",
                     "ac: 10"),
               6);
  assert_close(dealt(1, "bonus: 0, damage: 1",
                     "ac: 11, actions: [{takes: reaction, effect: {ac: 5, until: its turn}}]"),
               0.25);
  assert_close(
      dealt(1, "hit: 100%, damage: 9, attacks: 2", "actions: [{takes: reaction, halves: yes}]"),
      13);
  const hd_result *odds = fight("max_rounds: 1", "{hp: 5, count: 5}",
                                "{hp: 1, actions: [{takes: legendary, hit: 100%, damage: 5}]}");
  assert_close(odds->creatures[1].dealt, 15);
  assert_close(dealt(3,
                     "actions: [{name: a, takes: lair, hit: 100%, damage: 10}, {name: b, takes: "
                     "lair, hit: 100%, damage: 1}]",
                     "ac: 10"),
               21);
  const char *spells =
      "slots: [9], actions: [{name: a, slot: 1, takes: bonus, hit: 100%, damage: 1}, "
      "{name: b, slot: 1, hit: 100%, damage: 10}, {name: c, spell_level: 0, hit: 100%, damage: "
      "100}]";
  assert_close(dealt(1, spells, "ac: 10"), 101);
}

TEST(casting_takes_time) {
  const char *mage = "{hp: 9, actions: [{hit: 100%, damage: 9, spell_level: 5}]}";
  assert_close(hd_dist_mean(fight("casting_time: yes", mage, "{hp: 9}")->rounds), 4);
  assert_close(
      fight("casting_time: yes, max_rounds: 5", mage, "{hp: 9, hit: 50%, damage: 1}")->sides[0].win,
      0.125);
}

TEST(tactics) {
  const hd_result *odds =
      fight("max_rounds: 1", "{hp: 1, count: 3, hit: 100%, damage: 1, tactics: spread out}",
            "{hp: 9}, {hp: 9}");
  assert_close(odds->creatures[1].taken, 2);
  odds = fight("max_rounds: 1", "{hp: 1, hit: 100%, damage: 1, tactics: casters first}",
               "{hp: 2}, {hp: 9, actions: [{spell_level: 0, hit: 0%, damage: 1}]}");
  assert_close(odds->creatures[2].taken, 1);
  odds = fight("max_rounds: 9", "{hp: 1, hit: 100%, damage: 1}",
               "{hp: 1, count: 4, tactics: retreat at half}");
  assert_close(odds->creatures[1].fled, 0.5);
}

RUN_TESTS(T(damage_goes_in_order), T(saves_have_no_naturals), T(uses_recharge_and_slots),
          T(several_targets_share_one_roll), T(healing_goes_to_the_fewest_of_those_who_need_it),
          T(regeneration_and_temporary_hit_points), T(death_saves), T(effects_change_rolls),
          T(effects_end), T(what_comes_beside_the_action), T(casting_takes_time), T(tactics))
