/* An encounter that is written out reads back as the same encounter. */
#include "support/support.h"

#include "report/fight/encounter.h"
#include "write/stat_block.h"
#include "write/yaml.h"

#include <glob.h>
#include <string.h>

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

static const char *const on_a_line =
    "rules: {preset: classic, initiative: segments}\n"
    "distance: 90\n"
    "frontage: 4\n"
    "sides:\n"
    "  A:\n"
    "    tactics: [skirmish, fall back]\n"
    "    at: 10\n"
    "    creatures:\n"
    "    - {name: Archer, hp: 9, speed: 40, load: 1, frontage: 0, unit: Bows, leader: yes, "
    "attacks: [\n"
    "        {name: bow, damage: 1d6, range: 50/100/150, weapon_speed: 7},\n"
    "        {name: dagger, damage: 1d4, reach: 5, range: 20/60, weapon_speed: 0}]}\n"
    "    - {name: Pike, hp: 9, unit: Bows, reserve: yes, attacks: {name: halberd, damage: 1d10, "
    "range: 10}}\n"
    "  B:\n"
    "    - {name: Drake, hp: 30, damage: 1d8, actions: [\n"
    "        {name: breath, damage: 2d6, save: breath, area: 30, shape: cone},\n"
    "        {name: spark, damage: 1d6, save: breath, area: 20, range: 60, targets: 1},\n"
    "        {name: roar, damage: 1, save: breath, area: 15},\n"
    "        {name: quake, takes: lair, damage: 1, save: breath}]}\n";

#define ON_A_MAP                                                                                   \
  "legend:\n"                                                                                      \
  "  g: {start: Goblin, name: rocks, terrain: [hill, cover], cover: 4}\n"                          \
  "  é: {front: North, height: -5}\n"                                                             \
  "  '+': {owner: B, hp: 12}\n"                                                                    \
  "  '|': {hp: 0}\n"                                                                               \
  "  '~': open\n"                                                                                  \
  "sides:\n"                                                                                       \
  "  A: [{name: Ogre, hp: 20, damage: 1d10, size: large, cell: B2, front: north}]\n"               \
  "  B: [{name: Goblin, count: 3, hp: 4, damage: 1d6, cell: E1}]\n"

static const char *const maps[] = {
    "map: ['#~é+gg', '!...|g', '....._']\n" ON_A_MAP,
    "map: |\n  # ~ é + g g\n   ! . . . | g\n  . . . . . _\n" ON_A_MAP,
    "map: |2\n   # ~ é + g g\n  ! . . . | g\n   . . . . . _\n" ON_A_MAP,
    "map: [\"a\\eb\"]\nlegend: {a: A, b: B, \"\\e\": cover}\n"
    "sides: {A: {hp: 3, damage: 1}, B: {hp: 3, damage: 1}}\n"};

static const char *json_shown(const hd_encounter *encounter) {
  hd_text text = {0};
  hd_json_encounter(&(hd_json){&text}, encounter);
  const char *kept = text_of("%s", hd_text_string(&text));
  hd_text_free(&text);
  return kept;
}

/* Takes over `stats`. */
static const char *dumped(json_t *stats) {
  char text[4000] = {0};
  assert_in_range(json_dumpb(stats, text, sizeof text - 1, 0), 1, sizeof text - 1);
  json_decref(stats);
  return text_of("%s", text);
}

static void assert_same_reach(const hd_attack *a, const hd_attack *b) {
  const hd_ranges *x = &a->ranges, *y = &b->ranges;
  assert_true(x->melee == y->melee && x->missile == y->missile && x->given == y->given);
  assert_true(x->range == y->range && x->close == y->close && x->far == y->far);
  assert_true(!x->melee || x->reach == y->reach);
  assert_int_equal(a->weapon_speed, b->weapon_speed);
}

static void assert_same_board(const hd_board *a, const hd_board *b) {
  assert_true(a->hex == b->hex && a->first_row_in == b->first_row_in);
  assert_true(a->cell_count == b->cell_count && a->terrain_count == b->terrain_count);
  if (a->cell_count) assert_memory_equal(a->cells, b->cells, (size_t)a->cell_count);
  for (int32_t i = 0; i < a->terrain_count; i++) {
    const hd_terrain *x = &a->terrains[i], *y = &b->terrains[i];
    assert_true(x->passable == y->passable && x->cost == y->cost && x->cover == y->cover);
    assert_true(x->height == y->height && x->tall == y->tall && x->hp == y->hp);
    assert_true(x->owner == y->owner && x->front == y->front);
    assert_int_equal(x->hazard_parts.count, y->hazard_parts.count);
  }
}

static void assert_same_field(const hd_encounter *a, const hd_encounter *b) {
  assert_true(a->ground.kind == b->ground.kind && a->ground.distance == b->ground.distance);
  assert_same_board(&a->ground.board, &b->ground.board);
  for (int32_t i = 0; i < a->creature_count; i++) {
    const hd_creature *c = &a->creatures[i], *d = &b->creatures[i];
    const hd_movement *x = &c->movement, *y = &d->movement;
    assert_true(x->speed == y->speed && x->at == y->at && x->size == y->size);
    assert_true(x->moves == y->moves && x->frontage == y->frontage && x->load == y->load);
    assert_true(x->unit == y->unit && x->front == y->front);
    assert_true(x->leader == y->leader && x->reserve == y->reserve);
    assert_near(x->fall_back_at, y->fall_back_at, 1e-9);
    for (int32_t j = 0; x->cells && j < c->count; j++) assert_int_equal(x->cells[j], y->cells[j]);
    for (int32_t j = 0; j < c->attack_count; j++) assert_same_reach(&c->attacks[j], &d->attacks[j]);
    for (int32_t j = 0; j < c->abilities.action_count; j++) {
      const hd_action *p = &c->abilities.actions[j], *q = &d->abilities.actions[j];
      assert_same_reach(&p->attack, &q->attack);
      assert_true(p->area == q->area && p->shape == q->shape && p->targets == q->targets);
    }
  }
}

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
  assert_same_field(first, second);
  const hd_result *before = sampled(first, 100), *after = sampled(second, 100);
  if (hd_dist_mean(before->rounds) != hd_dist_mean(after->rounds) ||
      before->sides->win != after->sides->win)
    give_up("other fights from:\n%s\n%s", file, yaml_of(first));
}

TEST(a_file_with_everything) { assert_reads_back(everything); }

TEST(lines_and_maps) {
  assert_reads_back(on_a_line);
  for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
    assert_reads_back(maps[i]);
    const hd_encounter *e = encounter_of(maps[i], NULL);
    assert_int_equal(e->ground.board.first_row_in, i == 2);
    assert_same_field(e, encounter_of(dumped(hd_encounter_stats(e)), NULL));
  }
  assert_contains(yaml_of(encounter_of(maps[0], NULL)), "map: |\n  #~é+gg\n  !...|g\n");
  assert_string_equal(dumped(hd_ground_stats(encounter_of(everything, NULL))), "{}");
}

TEST(the_table_keeps_how_one_moves_but_not_where_it_started) {
  const hd_encounter *e = encounter_of(maps[0], NULL);
  json_t *stats = json_of(dumped(hd_stats_of(e, e->creatures)));
  assert_string_equal(json_string_value(json_object_get(stats, "size")), "large");
  assert_true(!json_object_get(stats, "cell") && !json_object_get(stats, "speed"));
}

TEST(show_lists_the_field) {
  const char *text = output_of("hitdice show -", on_a_line);
  assert_contains(text, "90 feet apart");
  assert_contains(text, "reach 5 ft, range 20/60 ft, weapon speed 0");
  assert_contains(text, "speed 40 ft; moves skirmish; fall back at 50%; load 1; at 10 ft");
  assert_contains(text, "area 30 ft, a cone");
  json_t *line = json_of(json_shown(encounter_of(on_a_line, NULL)));
  assert_near(number_at(line, "distance"), 90, 0);
  assert_near(number_at(line, "creatures.0.attacks.0.long_range"), 150, 0);
  assert_near(number_at(line, "creatures.1.frontage"), 4, 0);
  assert_near(number_at(line, "creatures.2.actions.1.area"), 20, 0);
  json_t *map = json_of(json_shown(encounter_of(maps[0], NULL)));
  assert_string_equal(json_string_value(json_at(map, "creatures.1.cells.2")), "F2");
  assert_near(number_at(map, "legend.g.cover"), 4, 0);
}

TEST(the_examples_and_random_encounters) {
  glob_t files;
  assert_int_equal(glob("examples/*.yaml", 0, NULL, &files), 0);
  for (size_t i = 0; i < files.gl_pathc; i++)
    if (!strstr(file_text(files.gl_pathv[i]), "\nlegs:"))
      assert_reads_back(file_text(files.gl_pathv[i]));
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

/* The table keeps a creature in its written form, so one that does not read back cannot be played.
 */
TEST(old_school_monsters_and_classes) {
  const char *start = "- {name: ", *all = strdup(file_text("data/monsters.yaml"));
  int count = 0;
  for (const char *at = all; (at = strstr(at, start)); count++) {
    at += strlen(start);
    assert_reads_back(text_of("rules: classic\nsides: {A: [dwarf 4, elf 4, halfling 4, thief 4], "
                              "B: {monster: %.*s}}",
                              (int)strcspn(at, ",/"), at));
    tidy_up(NULL);
  }
  free((void *)all);
  assert_true(count > 130);
}

TEST(ready_made_characters_on_a_field) {
  const hd_encounter *e = encounter_of(
      "distance: 60\nsides: {A: [monk 1, barbarian 5, {character: monk 18, name: Old}, ranger 11, "
      "{character: ranger 3, name: Two, attacks: [{name: longbow}, {name: sword}]}], "
      "B: {hp: 9, slots: {3: 1}, spell_dc: 13, spells: [lightning bolt, fireball]}}",
      NULL);
  const hd_creature *c = e->creatures;
  assert_true(c[0].movement.speed == 30 && c[1].movement.speed == 40 && c[2].movement.speed == 60);
  assert_true(c[3].attacks->ranges.far == 600 && !c[3].attacks->ranges.melee);
  assert_true(c[4].attacks[0].ranges.missile && !c[4].attacks[1].ranges.missile);
  const hd_action *ball = c[5].abilities.actions, *bolt = ball + 1;
  assert_true(ball->area == 20 && ball->attack.ranges.range == 150 && ball->targets == 4);
  assert_true(bolt->area == 100 && bolt->shape == HD_LINE_AREA && bolt->targets == 4);
}

TEST(a_grapple_is_idle_only_off_the_field) {
  const char *file = "sides: {A: {hp: 9, damage: 1, effect: grappled}, B: {hp: 9, damage: 1}}";
  assert_contains(notes_of(encounter_of(file, NULL)), "nothing but a when: grappled");
  const hd_encounter *e = encounter_of(text_of("distance: 30\n%s", file), NULL);
  assert_null(strstr(notes_of(e), "grappled"));
  assert_true((*e->effects.effects)->modifiers.flags & HD_CANNOT_MOVE);
}

TEST(an_effect_can_be_put_back_on) {
  const hd_encounter *e = encounter_of(everything, NULL);
  const hd_effect *curse = *e->creatures[1].abilities.actions->attack.effects.effects;
  json_t *stats = hd_effect_stats(e, curse);
  char text[1000] = {0};
  json_dumpb(stats, text, sizeof text - 1, 0);
  json_decref(stats);
  const hd_effect *again = *encounter_of(text_of("sides: {A: {hp: 1, affected: %s}}", text), NULL)
                                ->creatures->abilities.affected.effects;
  assert_string_equal(again->name.text, "curse");
  assert_true(again->concentration && again->magical && again->until == HD_UNTIL_SAVE);
  assert_true(again->repeat.kind == curse->repeat.kind && again->repeat.modifier == -2);
  assert_int_equal(again->ongoing.count, 2);
  assert_int_equal(again->modifiers.save_fails, HD_AGAINST_MAGIC);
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
  assert_contains(output_of("hitdice show - --csv", "sides: {A: {hp: 7d6, damage: 3d10}}"),
                  ",24.5,,1,16.5,");
  assert_contains(shell("hitdice show 'paladin 21'", NULL).err, "from 1 to 20");
}

RUN_TESTS(T(a_file_with_everything), T(lines_and_maps),
          T(the_table_keeps_how_one_moves_but_not_where_it_started), T(show_lists_the_field),
          T(the_examples_and_random_encounters), T(ready_made_characters),
          T(old_school_monsters_and_classes), T(ready_made_characters_on_a_field),
          T(a_grapple_is_idle_only_off_the_field), T(an_effect_can_be_put_back_on),
          T(the_table_keeps_only_what_lasts), T(show))
