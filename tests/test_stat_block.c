/* An encounter that is written out reads back as the same encounter. */
#include "support/support.h"

#include "report/stat_block.h"
#include "report/yaml.h"

#include <glob.h>

static const char *const everything =
    "rules: {preset: classic, criticals: double_dice}\n"
    "sides:\n"
    "  'Us: all':\n"
    "    surprised: 2/6\n"
    "    tactics: [casters first, retreat at half]\n"
    "    creatures:\n"
    "    - {name: \"Åsa \\e[1m\", class: fighter, level: 3, dac: 11, hp_now: 60%, harm: shield "
    "arm, shield: yes,\n"
    "       saves: C5, damage: '1d8+1d4[holy]', type: slashing, temp_hp: 3, pools: {ki: 3}, spent: "
    "{ki: 1},\n"
    "       traits: [pack tactics, {name: grit, regenerate: 1, when: hp < 50%}], affected: "
    "{condition: poisoned, repeat: con 12},\n"
    "       actions: [{name: flurry, takes: bonus, pool: ki, attack: attack, count: 2, when: "
    "[attacked, no Imp is down]}]}\n"
    "    - {name: Sage, kind: active, select: guard, slots: {2: 2}, actions: [\n"
    "        {name: curse, slot: 2, save: spells -2, targets: 2, concentration: yes, effect: "
    "[{to_hit: -1d4,\n"
    "         ongoing: '1[fire]+1d4[cold]', until: save, fails: magic saves}, {name: glee, on: "
    "self, ac: 1}]},\n"
    "        {name: ward, takes: reaction, halves: yes, uses: 1}, {name: mend, heal: 1d4, cures: "
    "paralysis, at: 1/3}]}\n"
    "  Them:\n"
    "    - {name: Imp, count: 2, hd: 1-1, hidden: fair, morale: 8, resist: nonmagical, immune: "
    "[holy, sleep], finishes: yes,\n"
    "       attacks: [1d3, {name: sting, effect: {condition: paralysis, save: poison, rounds: "
    "2}}]}\n"
    "    - {name: Hag, hd: 3, regenerate: 1, regeneration_stops: fire, legendary_resistance: 1, "
    "damage: 1d4, actions: [\n"
    "        {name: doze, spell_level: 1, hd_pool: 1d4, effect: {condition: asleep, rounds: 2}},\n"
    "        {name: spit, takes: legendary, cost: 2, damage: 1d4, hit: 1/3, target: weakest}]}\n";

static const char *yaml_of(const hd_encounter *encounter) {
  hd_text text = {0};
  hd_yaml_encounter(&text, encounter);
  const char *kept = text_of("%s", hd_text_string(&text));
  hd_text_free(&text);
  return kept;
}

/* With the same seed, the same model gives the very same fights. */
static void assert_reads_back(const char *file) {
  const hd_encounter *first = encounter_of(file, NULL),
                     *second = encounter_of(yaml_of(first), NULL);
  assert_string_equal(yaml_of(second), yaml_of(first));
  assert_int_equal(second->effects.count, first->effects.count);
  const hd_result *before = sampled(first, 100), *after = sampled(second, 100);
  if (hd_dist_mean(before->rounds) != hd_dist_mean(after->rounds) ||
      before->sides->win != after->sides->win)
    give_up("other fights from:\n%s\n%s", file, yaml_of(first));
}

TEST(a_file_with_everything) { assert_reads_back(everything); }

TEST(the_examples_and_random_encounters) {
  glob_t files;
  assert_int_equal(glob("examples/*.yaml", 0, NULL, &files), 0);
  for (size_t i = 0; i < files.gl_pathc; i++) assert_reads_back(file_text(files.gl_pathv[i]));
  globfree(&files);
  for (uint64_t seed = 0; seed < 150; seed++) {
    assert_reads_back(random_encounter(seed, false));
    tidy_up(NULL);
  }
}

TEST(ready_made_characters) {
  static const char *const classes[] = {
      "barbarian", "bard",  "cleric",   "druid",   "fighter", "monk",           "paladin",
      "ranger",    "rogue", "sorcerer", "warlock", "wizard",  "classic cleric", "classic mage"};
  for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
    for (int level = 2; level <= (i < 12 ? 20 : 14); level += 6) {
      assert_reads_back(text_of("sides: {A: {character: %s %d, count: 3}, B: {count: 4, hp: %d, "
                                "bonus: 5, damage: 2d6, tags: humanoid}}",
                                classes[i], level, 8 * level));
      tidy_up(NULL);
    }
}

TEST(an_effect_can_be_put_back_on) {
  const hd_encounter *e = encounter_of(everything, NULL);
  const hd_effect *curse = *e->creatures[1].arts.actions->attack.effects.effects;
  json_t *stats = hd_effect_stats(e, curse);
  char text[1000] = {0};
  json_dumpb(stats, text, sizeof text - 1, 0);
  json_decref(stats);
  const hd_effect *again = *encounter_of(text_of("sides: {A: {hp: 1, affected: %s}}", text), NULL)
                                ->creatures->arts.affected.effects;
  assert_string_equal(again->name.text, "curse");
  assert_true(again->concentration && again->magical && again->until == HD_UNTIL_SAVE);
  assert_true(again->repeat.kind == curse->repeat.kind && again->repeat.modifier == -2);
  assert_int_equal(again->ongoing.count, 2);
  assert_int_equal(again->stance.save_fails, HD_AGAINST_MAGIC);
}

TEST(the_table_keeps_only_what_lasts) {
  const hd_encounter *e = encounter_of(everything, NULL);
  json_t *stats = hd_stats_of(e, e->creatures);
  bool passing = json_object_get(stats, "spent") || json_object_get(stats, "temp_hp") ||
                 json_object_get(stats, "affected");
  size_t actions = json_array_size(json_object_get(stats, "actions"));
  json_decref(stats);
  assert_true(!passing && actions == 1);
  /* What a stored block names may leave. */
  output_of(text_of("cd $T; cat > f.yaml; printf 'load f.yaml\\nremove \"Imp 1\"\\nremove \"Imp "
                    "2\"\\nstatus\\n' | hitdice play"),
            everything);
}

TEST(show) {
  const char *text = output_of("hitdice show -", everything);
  assert_contains(text,
                  "spit: legendary action, cost 2, target weakest, damage 1d4, hits 33.3333%");
  assert_contains(text, "attack sting: effect (paralysis, save death, 2 rounds)");
  assert_contains(text, "starts under poisoned");
  for (; *text; text++) assert_int_not_equal(*text, '\033');
  assert_near(number_at(json_of(output_of("hitdice show - --json", everything)),
                        "creatures.3.actions.1.cost"),
              2, 0);
  const char *paladin = output_of("hitdice show 'paladin 6' --set Paladin.ac=21", NULL);
  assert_int_equal(
      encounter_of(text_of("rules: 5e\nsides:\n  A:\n%s", output_of("sed 's/^/    /'", paladin)),
                   NULL)
          ->creatures->ac,
      21);
  assert_contains(shell("hitdice show 'paladin 21'", NULL).err, "from 1 to 20");
}

RUN_TESTS(T(a_file_with_everything), T(the_examples_and_random_encounters),
          T(ready_made_characters), T(an_effect_can_be_put_back_on),
          T(the_table_keeps_only_what_lasts), T(show))
