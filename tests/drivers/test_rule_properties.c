/* What must hold under any rules as data. */
#include "support/support.h"

#include "drivers/replay/replay.h"
#include "report/replay/log.h"
#include "write/stat_block.h"

#include <stdlib.h>
#include <string.h>

enum { ENCOUNTERS = 180 };

static uint64_t how_many(void) {
  const char *more = getenv("RULE_SEEDS");
  return more ? strtoull(more, NULL, 10) : ENCOUNTERS;
}

/* Half are small enough for exact odds under nearly any rules. */
static const char *encounter_for(uint64_t seed) {
  if (seed / 2 % 2 || seed % 3 == 0) return random_encounter(seed, false);
  hd_random random = hd_random_stream(seed, 3);
  return PICKS(&random, "rules: {initiative: listed, preset: ", "naive|classic|5e, death_saves: 2",
               "}\nsides:\n  S0: [{name: C00, count: 2, hp: 2, bonus: 2, damage: 1d2",
               "|, level: 1",
               "}]\n  S1: [{name: C10, ac: 12, hit: 60%, damage: 1, actions: {name: one, uses: 1, ",
               "heal: 2|damage: 2, type: fire, save: con 11 half|save: dex 11, effect: prone",
               "}, hp: 4|}, hp: 4, level: 2|}, hp: 1d3+1, hidden: fair", "}]\n");
}

/* Every third is on a field, and some have a number appearing. */
static const char *changes_of(uint64_t seed) {
  const char *field = seed % 3 ? "" : text_of(";%s", random_field(seed));
  return text_of("%s%s%s;rules.max_rounds=4", random_rules(seed), field,
                 seed % 7 || strstr(field, "map=") ? "" : ";C10.count=1d2");
}

TEST(sim_and_odds_agree) {
  int tried = 0;
  for (uint64_t seed = 0; seed < how_many(); seed++) {
    const char *text = encounter_for(seed), *changes = changes_of(seed);
    const hd_result *exact = solved_if_quick(encounter_of(text, changes));
    if (exact) assert_sim_agrees(exact, 10000, text_of("%d\n%s%s", (int)seed, text, changes));
    tried += exact != NULL;
  }
  assert_true(tried > ENCOUNTERS / 4);
}

typedef struct {
  hd_fight_log log;
  double rounds;
  int fired;
} retelling;

static void listen(void *context, const hd_event *event) {
  retelling *told = context;
  hd_log_text(&told->log, event);
  if (event->kind == HD_FIGHT_ENDS) told->rounds += event->number;
  told->fired += event->kind == HD_RULE_FIRES;
}

TEST(replays_are_the_fights_of_the_run) {
  enum { TRIALS = 10 };
  int fired = 0;
  for (uint64_t seed = 0; seed < how_many(); seed++) {
    const hd_encounter *encounter = encounter_of(encounter_for(seed), changes_of(seed));
    const hd_result *result = sampled(encounter, TRIALS);
    hd_text text = {0};
    retelling told = {{encounter, {&text}}};
    hd_error error;
    for (uint64_t k = 0; k < TRIALS; k++)
      assert_true(hd_replay(encounter, result->seed, k, listen, &told, &error));
    check_near(told.rounds / TRIALS, hd_dist_mean(result->rounds), 1e-9, changes_of(seed),
               __LINE__);
    fired += told.fired > 0;
    hd_log_free(&told.log);
    hd_text_free(&text);
  }
  assert_true(fired > ENCOUNTERS / 2);
}

static const char *written(const hd_encounter *encounter) {
  json_t *stats = hd_encounter_stats(encounter);
  char *dump = json_dumps(stats, 0);
  const char *text = text_of("%s", dump);
  free(dump);
  json_decref(stats);
  return text;
}

TEST(rules_are_written_as_they_were_read) {
  for (uint64_t seed = 1; seed < how_many(); seed += 3) {
    const hd_encounter *first = encounter_of(encounter_for(seed), changes_of(seed));
    const hd_encounter *second = encounter_of(written(first), NULL);
    assert_string_equal(second->rules.house, first->rules.house);
    assert_close(hd_dist_mean(sampled(second, 200)->rounds),
                 hd_dist_mean(sampled(first, 200)->rounds));
  }
}

/* Each command stores the state and loads it again. */
TEST(any_rules_can_be_played_at_the_table) {
  for (uint64_t seed = 0; seed < how_many(); seed += 5) {
    outcome played = shell("cd $T && cat >f.json && printf '%s\\n' 'load f.json' start auto auto "
                           "auto auto auto auto status end | hitdice play j --seed 1",
                           written(encounter_of(encounter_for(seed), changes_of(seed))));
    if (played.status > 2 || !strstr(played.out, "join"))
      give_up("%s\n%s%s", changes_of(seed), played.out, played.err);
  }
}

RUN_TESTS(T(sim_and_odds_agree), T(replays_are_the_fights_of_the_run),
          T(rules_are_written_as_they_were_read), T(any_rules_can_be_played_at_the_table))
