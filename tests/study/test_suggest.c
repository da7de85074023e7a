/* suggest, and other foes in an encounter, as a user runs them. */
#include "support/support.h"

#include <string.h>

#define PARTY "--party 'classic fighter 3, cleric 3, thief 3' "
#define PLAIN                                                                                      \
  "rules: classic\nsides:\n  Us: {name: Hero, count: 4, level: 3, ac: 16, hp: 16, bonus: 2, "      \
  "damage: 1d8}\n"

static json_t *asked(const char *words, const char *input) {
  return json_of(output_of(text_of("hitdice %s --json", words), input));
}

static json_t *proposal_at(json_t *json, size_t i) {
  return json_array_get(json_at(json, "proposals"), i);
}

static const char *names_of(json_t *json) {
  const char *all = "";
  for (size_t i = 0; proposal_at(json, i); i++)
    all = text_of("%s%s; ", all, string_at(proposal_at(json, i), "name"));
  return all;
}

static int size_of(json_t *proposal) {
  int size = 0;
  json_t *creatures = json_at(proposal, "creatures");
  for (size_t i = 0; i < json_array_size(creatures); i++)
    size += (int)number_at(json_array_get(creatures, i), "count");
  return size;
}

/* By the command that is printed, with other dice. */
static void assert_sim_gives(json_t *json, const char *verdict, const char *input) {
  assert_true(json_array_size(json_at(json, "proposals")) >= 3);
  for (size_t i = 0; proposal_at(json, i); i++) {
    const char *command = string_at(proposal_at(json, i), "command");
    json_t *sim = json_of(
        output_of(text_of("%s --trials 6000 --no-studies --seed 77 --json", command), input));
    assert_string_equal(string_at(proposal_at(json, i), "verdict"), verdict);
    assert_string_equal(string_at(sim, "verdict_text"),
                        string_at(proposal_at(json, i), "verdict_text"));
  }
}

TEST(sim_gives_each_proposal_its_verdict) {
  for (const char *const *verdict =
           (const char *[]){"trivial", "easy", "risky", "hard", "deadly", NULL};
       *verdict; verdict++)
    assert_sim_gives(asked(text_of("suggest - --verdict %s --seed 1", *verdict), PLAIN), *verdict,
                     PLAIN);
  json_t *json = asked("suggest " PARTY "--trials 2000 --seed 1 --set Cleric.hp=30", NULL);
  assert_string_equal(string_at(json, "edition"), "old-school");
  assert_contains(string_at(json, "proposals.0.command"), "--set 'Cleric.hp=30'");
  assert_sim_gives(json, "risky", NULL);
}

TEST(the_seed_decides_the_ideas_and_the_threads_do_not) {
  const char *one = output_of("hitdice suggest - --seed 1 --threads 1", PLAIN);
  assert_string_equal(one, output_of("hitdice suggest - --seed 1 --threads 3", PLAIN));
  assert_string_not_equal(names_of(asked("suggest - --seed 1", PLAIN)),
                          names_of(asked("suggest - --seed 2", PLAIN)));
}

TEST(kind_and_number_are_as_asked) {
  static const struct {
    const char *number;
    int fewest, most;
  } numbers[] = {
      {"boss", 1, 1}, {"'a few'", 2, 6}, {"horde", 7, 30}, {"4", 4, 4}, {"'8 to 9'", 8, 9}};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
    json_t *json = asked(text_of("suggest - --number %s --seed 1", numbers[i].number), PLAIN);
    assert_non_null(proposal_at(json, 0));
    for (size_t j = 0; proposal_at(json, j); j++)
      assert_in_range(size_of(proposal_at(json, j)), numbers[i].fewest, numbers[i].most);
  }
  json_t *led = asked("suggest - --kind goblins --number leader --verdict hard --seed 1", PLAIN);
  assert_non_null(proposal_at(led, 0));
  for (size_t i = 0; proposal_at(led, i); i++) {
    const char *name = string_at(proposal_at(led, i), "name");
    assert_close(number_at(proposal_at(led, i), "creatures.0.count"), 1);
    assert_true(strstr(name, "goblin") || strstr(name, "bugbear"));
  }
}

TEST(nothing_is_offered_that_the_party_cannot_hurt) {
  const char *names = names_of(asked("suggest - --kind undead --verdict deadly --seed 1", PLAIN));
  assert_contains(names, "zombies");
  for (const char *const *each = (const char *[]){"wight", "wraith", "spectre", "mumm", NULL};
       *each; each++)
    assert_null(strstr(names, *each));
  assert_contains(string_at(asked("suggest - --kind wraith --seed 1", PLAIN), "answer"),
                  "cannot hurt");
}

TEST(a_users_monsters_are_judged_like_the_others) {
  static const char setting[] =
      "cd $T; cat >f.yaml; export XDG_DATA_HOME=$T; for name in Gloop 'Gloop Chief' 'Mud Shark' "
      "'Swamp Cat'; do hp=5; [ \"$name\" = 'Gloop Chief' ] && hp=20; echo \"{name: $name, edition: "
      "old-school, ac: 13, hp: $hp, damage: 2d6, tags: [fen]}\" | hitdice import - >/dev/null; "
      "done; ";
  const char *names = names_of(json_of(output_of(
      text_of("%shitdice suggest f.yaml --kind fen --verdict deadly --seed 1 --json", setting),
      PLAIN)));
  assert_contains(names, "1 gloop chief and ");
  assert_null(strstr(names, "shark"));
  assert_null(strstr(names, "cat"));
  assert_null(strstr(names, "chiefs"));
}

TEST(a_miss_is_told_of_and_not_offered) {
  json_t *json = asked("suggest - --kind kobold --number 1..2 --verdict deadly --seed 1", PLAIN);
  assert_null(proposal_at(json, 0));
  assert_string_equal(string_at(json, "nearest.0.name"), "2 kobolds");
  assert_string_equal(string_at(json, "nearest.0.verdict"), "trivial");
  const char *said =
      output_of("hitdice suggest - --kind troll --number horde --verdict easy --seed 1", PLAIN);
  assert_contains(said, "No easy fight was found for Us.");
  assert_contains(said, "7 trolls");
  assert_null(strstr(said, "hitdice sim"));
}

TEST(the_map_counts) {
  json_t *json =
      asked("suggest examples/doorway.yaml --kind humanoid --verdict deadly --trials 500 "
            "--number horde --seed 1",
            NULL);
  const char *foes = string_at(json, "proposals.0.foes");
  json_t *sim =
      asked(text_of("sim examples/doorway.yaml vs '%s' --trials 500 --seed 1", foes), NULL);
  assert_close(number_at(sim, "sides.0.win"), number_at(json, "proposals.0.win"));
  assert_true(
      number_at(asked(text_of("sim examples/doorway.yaml vs '%s' --trials 500 --seed 1 --set "
                              "'legend.#=open'",
                              foes),
                      NULL),
                "sides.0.win") < number_at(sim, "sides.0.win") - 0.1);
}

TEST(other_foes_leave_the_rest_of_an_encounter) {
  static const char *const pairs[][2] = {
      {"sides:\n  Orcs: {surprised: yes, creatures: [{name: Orc, hd: 1, damage: 1d6}]}\n"
       "  Us: [{name: Ann, level: 1, hp: 9, damage: 4, target: 'Orc, weakest'}]\n"
       "  Rats: {hp: 1, damage: 1}",
       "rules: classic\nsides:\n  Foes: {surprised: yes, creatures: 1 ogre and 2 goblins}\n"
       "  Us: [{name: Ann, level: 1, hp: 9, damage: 4, target: weakest}]"},
      {"rules: classic\nmap: [A.+.ooo]\nlegend: {A: Ann, o: [Orc, cover], +: {hp: 3, owner: "
       "Them}}\n"
       "sides: [{name: Us, creatures: [{name: Ann, hp: 9, damage: 4, target: Them}]},"
       "{name: Them, creatures: [{name: Orc, hp: 3}]}]",
       "rules: classic\nmap: [A.+.ooo]\nlegend: {A: Ann, o: [Foes, cover], +: {hp: 3, owner: "
       "Foes}}\n"
       "sides: {Us: [{name: Ann, hp: 9, damage: 4}], Foes: [1 ogre, 2 goblins]}"},
      {"rules: classic\nmap: [.......]\nsides: {Us: [{name: Ann, hp: 9, cell: A1}],"
       "Them: [{name: Orc, count: 3, hp: 3, cell: [G1, E1, D1]}]}",
       "rules: classic\nmap: [.......]\nsides: {Us: [{name: Ann, hp: 9, cell: A1}],"
       "Foes: [{monster: ogre, cell: G1}, {monster: 2 goblins, cell: [E1, D1]}]}"},
      {"rules: gritty\nparty: [fighter 2]",
       "rules: gritty\nsides: {Party: [fighter 2], Foes: [1 ogre, 2 goblins]}"}};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
    assert_string_equal(output_of("hitdice show - vs '1 ogre, 2 goblins' --yaml", pairs[i][0]),
                        output_of("hitdice show - --yaml", pairs[i][1]));
}

TEST(mistakes_are_named) {
  static const char *const mistakes[][2] = {
      {"- --verdict tough", "trivial, easy, risky, hard or deadly"},
      {"- --kind undaed", "did you mean 'undead'?"},
      {"- --kind ''", "no old-school monster"},
      {"- --number 5..2", "boss, few, horde, leader"},
      {"- --number 5000", "the limit is 1,000"},
      {"- --edition 4e", "5e or old-school"},
      {"- --party 'fighter 1'", "once"},
      {"'figther 3'", "did you mean 'fighter'"},
      {"", "needs either"}};
  for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
    outcome done = shell(text_of("hitdice suggest %s", mistakes[i][0]), PLAIN);
    assert_int_equal(done.status, 2);
    assert_contains(done.err, mistakes[i][1]);
  }
}

RUN_TESTS(T(sim_gives_each_proposal_its_verdict),
          T(the_seed_decides_the_ideas_and_the_threads_do_not), T(kind_and_number_are_as_asked),
          T(nothing_is_offered_that_the_party_cannot_hurt),
          T(a_users_monsters_are_judged_like_the_others), T(a_miss_is_told_of_and_not_offered),
          T(the_map_counts), T(other_foes_leave_the_rest_of_an_encounter), T(mistakes_are_named))
