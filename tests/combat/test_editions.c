/* The rules that differ between 2014 and 2024. */
#include "support/fights.h"

static const char *file_under(const char *rules, const char *a, const char *b) {
  return text_of("rules: {naturals: no, criticals: none, %s}\nsides:\n  A: %s\n  B: %s\n", rules, a,
                 b);
}

static const hd_result *under(const char *rules, const char *a, const char *b) {
  return solved(encounter_of(file_under(rules, a, b), NULL));
}

/* What an entry deals, with the sides in the order of the file. */
static double dealt_in(const char *preset, int rounds, const char *a, const char *b, int by) {
  return under(text_of("preset: %s, initiative: listed, max_rounds: %d", preset, rounds),
               text_of("[%s]", a), text_of("[%s]", b))
      ->creatures[by]
      .dealt;
}

#define DUELLIST "[{hp: 1, hit: 100%, damage: 1}]"
#define SURPRISED(chance) "{surprised: " chance ", creatures: " DUELLIST "}"

/* The lower of two d20 beats a third in 2,470 of 8,000 throws, and ties with it in 400. */
TEST(surprise_costs_initiative_and_no_turn) {
  const double first = (2470 + 400 / 2.0) / 8000;
  assert_close(under("preset: 5e", SURPRISED("yes"), DUELLIST)->sides[0].win, 0);
  assert_close(under("preset: 2024", SURPRISED("yes"), DUELLIST)->sides[0].win, first);
  assert_close(
      under("preset: 5e, surprise: disadvantage", SURPRISED("yes"), DUELLIST)->sides[0].win, first);
  assert_close(under("preset: 2024", SURPRISED("yes"), SURPRISED("yes"))->sides[0].win, 0.5);
  const hd_result *even = under("preset: 2024", SURPRISED("50%"), DUELLIST);
  assert_close(even->sides[0].win, (first + 0.5) / 2);
  assert_sim_agrees(even, 20000, "surprise");
  assert_sim_agrees(under("preset: 2024, reroll_initiative: yes", SURPRISED("50%"),
                          "[{hp: 1d2, hit: 50%, damage: 1}]"),
                    20000, "surprise, with hit points to roll");
}

TEST(surprise_with_no_initiative_is_pointed_out) {
  const char *file = file_under("preset: 2024, initiative: listed", SURPRISED("yes"), DUELLIST);
  assert_close(solved(encounter_of(file, NULL))->sides[0].win, 1);
  assert_contains(notes_of(encounter_of(file, NULL)), "so these lose nothing: A");
}

TEST(surprise_at_the_table) {
  const char *told =
      output_of("hitdice play --seed 1",
                "rules 2024\nadd Ann hp=9 side=A\nadd Bob hp=9 side=B\nsurprise B\n");
  assert_contains(told, "B: surprised, and at a disadvantage on initiative");
}

#define WEARY(level) STRIKER(", affected: exhaustion " level)

TEST(a_level_of_exhaustion_is_two_off_the_die) {
  assert_close(dealt_in("2024", 1, WEARY(""), POST(""), 0), 0.4);
  assert_close(dealt_in("2024", 1, WEARY("2"), POST(""), 0), 0.3);
  assert_close(dealt_in("2024", 1, WEARY("4"), POST(""), 0), 0.1);
  const char *zap = "{hp: 9, actions: [{name: zap, damage: 1, save: con 11}]}";
  assert_close(dealt_in("2024", 1, zap, POST(", affected: exhaustion 3"), 0), 0.8);
}

TEST(exhaustion_slows) {
  const char *file = file_under("preset: 2024, initiative: listed, max_rounds: 1",
                                "[" WEARY("2") "]", "[" POST("") "]");
  assert_true(solved(encounter_of(file, "distance=25"))->creatures[0].dealt > 0);
  assert_close(solved(encounter_of(file, "distance=30"))->creatures[0].dealt, 0);
}

TEST(the_six_levels_of_2014) {
  assert_close(dealt_in("5e", 1, WEARY("2"), POST(""), 0), 0.5);
  assert_close(dealt_in("5e", 1, WEARY("3"), POST(""), 0), 0.25);
  assert_close(dealt_in("5e", 1, WEARY(""), POST(""), 0), 0.25);
  assert_close(dealt_in("5e, conditions: 2024", 1, WEARY("3"), POST(""), 0), 0.2);
  const char *rules = "preset: 5e, initiative: listed, max_rounds: 3";
  const char *halved = "[{hp: 20, regenerate: 9, affected: exhaustion 5}]";
  assert_close(under(rules, "[{hp: 1, hit: 100%, damage: 10}]", halved)->sides[0].win, 1);
  assert_close(under(rules, "[{hp: 1, hit: 100%, damage: 9}]", halved)->sides[0].win, 0);
}

TEST(levels_add_up_to_death) {
  const char *presets[][2] = {{"5e", "wearied"}, {"2024", "wearied"}, {"2024", "exhaustion"}};
  for (int i = 0; i < 3; i++) {
    const char *giver = text_of("[{hp: 9, hit: 100%%, damage: 0, effect: %s}]", presets[i][1]);
    for (int rounds = 3; rounds <= 6; rounds++) {
      const char *rules =
          text_of("preset: %s, initiative: listed, max_rounds: %d", presets[i][0], rounds);
      assert_close(under(rules, giver, "[{hp: 90}]")->sides[0].win, rounds == 6);
      assert_close(under(rules, giver, "[{hp: 90, affected: exhaustion 2}]")->sides[0].win,
                   rounds >= 4);
      assert_close(under(rules, giver, "[{hp: 90, immune: exhaustion}]")->sides[0].win, 0);
    }
  }
  assert_close(
      dealt_in("2024", 2, POST(", hit: 100%, damage: 0, effect: exhaustion"), STRIKER(""), 1),
      0.4 + 0.3);
}

TEST(levels_add_up_at_the_table) {
  const char *told = output_of("hitdice play", "rules 2024\nadd Ann hp=9\naffect Ann exhaustion\n"
                                               "affect Ann exhaustion\nstatus\n");
  assert_contains(told, "Ann: exhaustion 2.");
}

#define SPELL(name, more) "{name: " name ", hit: 100%, " more "}"
#define CASTER(main, quick)                                                                        \
  "{hp: 9, slots: [4], plays: listed, actions: [" SPELL("main", "damage: 10, " main) ", " SPELL(   \
      "quick", "damage: 1, takes: bonus, " quick) "]}"

TEST(one_slot_a_turn) {
  const char *both = CASTER("slot: 1", "slot: 1"), *one = CASTER("slot: 1", "spell_level: 0"),
             *innate = CASTER("spell_level: 1, uses: 1", "slot: 1");
  assert_close(dealt_in("2024", 1, both, POST(""), 0), 10);
  assert_close(dealt_in("2024, one_slot: no", 1, both, POST(""), 0), 11);
  assert_close(dealt_in("2024", 1, one, POST(""), 0), 11);
  assert_close(dealt_in("5e", 1, one, POST(""), 0), 10);
  assert_close(dealt_in("2024", 1, innate, POST(""), 0), 11);
  assert_close(dealt_in("5e", 1, innate, POST(""), 0), 10);
}

TEST(the_grappled_strike_well_only_at_the_grappler) {
  const char *foes =
      "{name: Crab, hp: 90, ac: 11, hit: 100%, damage: 0, effect: grappled}, " POST("");
  assert_close(dealt_in("2024", 1, foes, STRIKER(", target: Crab"), 2), 0.5);
  assert_close(dealt_in("2024", 1, foes, STRIKER(", target: Post"), 2), 0.25);
  assert_close(dealt_in("5e", 1, foes, STRIKER(", target: Post"), 2), 0.5);
}

TEST(a_potion_leaves_time_to_strike) {
  const char *drinker = STRIKER(
      ", hp_now: 1, plays: listed, actions: [{name: Healing Potion, heal: 5, on: self, uses: 1}]");
  assert_close(dealt_in("5e", 1, drinker, POST(""), 0), 0);
  assert_close(dealt_in("2024", 1, drinker, POST(""), 0), 0.5);
  assert_close(dealt_in("2024, quick_potions: no", 1, drinker, POST(""), 0), 0);
}

static const char *healing_of(const char *preset, const char *spell) {
  const char *caster = text_of("[{hp: 9, slots: [1], spell_mod: 0, spells: [%s]}]", spell);
  return output_of("hitdice show - --yaml",
                   file_under(text_of("preset: %s", preset), caster, DUELLIST));
}

TEST(spells_follow_the_preset) {
  assert_contains(healing_of("5e", "cure wounds"), "heal: 1d8");
  assert_contains(healing_of("2024", "cure wounds"), "heal: 2d8");
  assert_contains(healing_of("2024", "2014 cure wounds"), "heal: 1d8");
  assert_string_equal(shell("hitdice monster --set rules=2024", NULL).err, "");
}

RUN_TESTS(T(surprise_costs_initiative_and_no_turn), T(surprise_with_no_initiative_is_pointed_out),
          T(surprise_at_the_table), T(a_level_of_exhaustion_is_two_off_the_die),
          T(exhaustion_slows), T(the_six_levels_of_2014), T(levels_add_up_to_death),
          T(levels_add_up_at_the_table), T(one_slot_a_turn),
          T(the_grappled_strike_well_only_at_the_grappler), T(a_potion_leaves_time_to_strike),
          T(spells_follow_the_preset))
