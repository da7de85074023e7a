/* Commands are run in this process, again and again, with each allocation failing in turn. The
 * linker sends allocations here, those of libyaml and Jansson too. Leaks are for LeakSanitizer. */
#include "support/support.h"

#include "cli.h"

#include <execinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Past so many, an allocation is passed over if one that was called in the same way has failed. */
enum { ALL_UP_TO = 1000, PATH_DEPTH = 7, PATH_ROOM = 1 << 18, MOST_ALLOCATIONS = 1 << 20 };

static struct {
  bool on, surveying;
  size_t count, doomed;
  bool chosen[MOST_ALLOCATIONS];
  uint64_t paths[PATH_ROOM];
} trial;

static bool path_is_new(void) {
  void *frames[PATH_DEPTH];
  uint64_t hash = 0;
  for (int i = 0, depth = backtrace(frames, PATH_DEPTH); i < depth; i++)
    hash = hd_mix(hash + (uintptr_t)frames[i]);
  for (size_t i = hash % PATH_ROOM; trial.paths[i] != hash; i = (i + 1) % PATH_ROOM)
    if (!trial.paths[i]) return (trial.paths[i] = hash) != 0;
  return false;
}

static bool fails(void) {
  if (!trial.on || ++trial.count >= MOST_ALLOCATIONS) return false;
  if (trial.surveying) trial.chosen[trial.count] = path_is_new() || trial.count <= ALL_UP_TO;
  return trial.count == trial.doomed;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size) { return fails() ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) {
  return fails() ? NULL : __real_calloc(count, size);
}
void *__wrap_realloc(void *old, size_t size) { return fails() ? NULL : __real_realloc(old, size); }

/* Jansson 2.14 can abort if its lexer is refused memory, so a parse counts as one allocation. */
json_t *__real_json_loadb(const char *bytes, size_t size, size_t flags, json_error_t *error);
json_t *__wrap_json_loadb(const char *bytes, size_t size, size_t flags, json_error_t *error) {
  bool on = trial.on, refused = fails();
  if (refused && error)
    *error = (json_error_t){.text[JSON_ERROR_TEXT_LENGTH - 1] = json_error_out_of_memory};
  trial.on = false;
  json_t *json = refused ? NULL : __real_json_loadb(bytes, size, flags, error);
  trial.on = on;
  return json;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static char folder[] = "/tmp/hitdice-test-XXXXXX";

static const char *place(const char *name) { return text_of("%s/%s", folder, name); }

static outcome run(const char **words, size_t doomed) {
  int count = 0, out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
  while (words[count]) count++;
  fflush(stdout);
  remove(place("journal"));
  remove(place("hitdice/monsters/old-school/rat.yaml"));
  remove(place("hitdice/monsters/parties/band.yaml"));
  remove(place("hitdice/monsters/old-school/bog-lurker.yaml"));
  remove(place("hitdice/monsters/parties/the-two.yaml"));
  remove(place("a.yaml"));
  if (!freopen(place("in"), "r", stdin) || !freopen(place("out"), "w", stdout) ||
      !freopen(place("err"), "w", stderr))
    give_up("cannot use %s", folder);
  trial.count = 0;
  trial.doomed = doomed;
  trial.on = true;
  int status = run_command_line(count, words);
  trial.on = false;
  fflush(NULL);
  dup2(out, STDOUT_FILENO);
  dup2(err, STDERR_FILENO);
  close(out);
  close(err);
  return (outcome){status, file_text(place("out")), file_text(place("err"))};
}

/* It either says that memory ran out, or gives what it would have given. */
static void starve(const char *input, const char **words) {
  FILE *file = fopen(place("in"), "w");
  if (!file || fputs(input, file) < 0 || fclose(file) != 0) give_up("cannot write in %s", folder);
  trial.surveying = true;
  outcome fed = run(words, 0);
  trial.surveying = false;
  if (fed.status) give_up("%s: %s", words[1], fed.err);
  size_t count = trial.count;
  assert_in_range(count, 1, MOST_ALLOCATIONS - 1);
  char *whole = strdup(fed.out);
  int faults = 0;
  for (size_t doomed = 1; whole && doomed <= count; doomed++) {
    if (!trial.chosen[doomed]) continue;
    outcome done = run(words, doomed);
    bool right = done.status ? strstr(done.err, "memory") || strstr(done.out, "memory")
                             : !strcmp(done.out, whole);
    if (!right && faults++ < 5)
      print_error("%s, allocation %zu of %zu: status %d: %.300s\n", words[1], doomed, count,
                  done.status, done.err);
    tidy_up(NULL);
  }
  free(whole);
  assert_int_equal(faults, 0);
}

#define STARVE(input, ...) starve(input, (const char *[]){"hitdice", __VA_ARGS__, NULL})
#define FEW "--seed=1", "--trials=4", "--threads=1"

static const char duel[] =
    "rules: {preset: gritty, max_rounds: 4}\nsides:\n"
    "  Us: [{name: Ann, ac: 12, hp: 3, level: 1, damage: 1d2, target: [Rat]}]\n"
    "  Them: [{name: Rat, ac: 11, hp: 1d2, damage: 1d2, morale: 7}]\n";
static const char field[] =
    "rules: {preset: 5e, max_rounds: 3}\nmap: |\n  A.#\n  ..B\nlegend: {A: Us, B: Them}\nsides:\n"
    "  Us: [{name: Ann, ac: 12, hp: 9, damage: 1d6, actions: [{name: jinx, effect: prone, "
    "save: {ability: dex, dc: 12}, uses: 1}]}]\n"
    "  Them: [{name: Rat, ac: 11, hd: 1, hidden: fair, damage: 1d3}]\n";
static const char road[] = "party: [{name: Ann, ac: 12, hp: 9, damage: 1d6}]\n"
                           "legs: [{days: 2}, {fight: [{name: Rat, ac: 9, hp: 1, damage: 1}]}]\n";
static const char rat[] = "Rat: AC 7 [12], HD 1/2, Att 1 x bite (1d3 + poison), ML 8";

TEST(dice) {
  STARVE("", "roll", "4d6kh3+1d4!", "--seed=1");
  STARVE("", "dist", "4d4kh2*d2", "2d4r1", "--svg=/dev/null");
  STARVE("", "attrition", "--hit=50%", "--damage=1d4", "--hp=1d4", "--attacks=2", "--stun");
  STARVE("", "table", "1", "--html=/dev/null");
  STARVE("", "muster", "1d4", "--select=guard", "--count=3", "--seed=1");
  STARVE("", "muster", "5e goblin", "--count=9", "--seed=1", "--json");
  STARVE("", "body", "--hp=5");
}

TEST(fights) {
  STARVE(duel, "sim", "-", FEW, "--no-studies", "--html=/dev/null");
  STARVE(duel, "odds", "-", "--json");
  STARVE(duel, "show", "-", "--yaml", "--set=Rat.count=2");
  STARVE(field, "sim", "-", "--seed=1", "--replay=1", "--svg=/dev/null");
  STARVE(field, "sim", "-", FEW, "--view=falls");
}

TEST(house_rules) {
  static const char file[] = "rules: {max_rounds: 1, house: [splintered shields, {name: x, for: "
                             "Ann, trigger: hits, uses: 1, counters: {n: 2},"
                             " when: [n < level, attack is axe, damage is fire], count: n, roll: "
                             "1d2, table: {1: {on: target, damage: 1d4 fire}}}]}\n"
                             "sides:\n  Us: [{name: Ann, hp: 3, shield: yes, affected: bless, "
                             "attacks: {name: axe, damage: 1, count: 3/2}}]\n"
                             "  Them: {rules: {trigger: dies, hp: 1, uses: 1}, creatures: [{hp: 1, "
                             "count: 1d2, traits: undead fortitude}]}\n";
  STARVE(file, "show", "-", "--yaml", "--set=rules.house+=escalation");
}

TEST(several_classes) {
  STARVE(
      "sides: {Us: [{character: paladin 2 / witch 1, race: elf, subclass: hag, homebrew: {classes: "
      "{witch: {hit_die: 6, caster: pact, spell_mod: $wis, spells: [bane], adds: {wisdom: 2}, "
      "subclasses: {hag: {resist: [cold]}}}}}}], Them: [{character: wizard 1, from_a_sheet: yes, "
      "features: [soup], spells: [zap, sleep]}]}",
      "show", "-", "--yaml");
}

TEST(studies) {
  STARVE(duel, "compare", "-", FEW, "--with=Rat.hp=2");
  STARVE("", "rules", "--set=rules.house=cleave");
  STARVE("", "rules", "splintered shields", "--json");
  STARVE(duel, "sweep", "-", "Rat.hp=1..2", FEW, "--svg=/dev/null");
  STARVE(duel, "balance", "-", "Rat.hp=1..2", "--win=50%", FEW);
  STARVE(duel, "balance", "-", "Rat.hp=50..51", "--win=50%", FEW);
  STARVE("rules: classic\nmap: [A.oo]\nlegend: {A: Us, o: Rat}\nsides: {Us: {hp: 30, hit: 90%, "
         "damage: "
         "9, target: Rat}, Them: {name: Rat, hp: 1}}",
         "suggest", "-", "--kind=orc", "--number=1", "--verdict=trivial", FEW, "--json");
  STARVE("rules: classic\nsides: {Us: {hp: 1}, Them: {hp: 1}}", "suggest", "-", "--kind=orc",
         "--number=1", "--verdict=easy", FEW, "--html=/dev/null");
  STARVE(road, "journey", "-", FEW);
}

TEST(backups) {
  STARVE("", "import", "tests/samples/backup-1.json");
  STARVE("", "unpack", "tests/samples/backup-1.json");
  STARVE("", "sim", "tests/samples/backup-1.json/In the fen", FEW, "--no-studies");
  STARVE("{\"format\": \"hitdice backup\", \"version\": 1, \"files\": [{\"path\": \"a.yaml\", "
         "\"kind\": \"rules\", \"name\": \"A\", \"text\": \"[]\"}]}",
         "unpack", "-", folder, "--json");
}

TEST(monsters) {
  STARVE(rat, "import", "-");
  STARVE(duel, "import", "-", "classic thief 1", "--party=Band");
  STARVE("Name,AC,HP,Damage\nRat,12,2,1d3\n", "monster", "-");
  STARVE("Name,AC,HD,Damage,Lair\nRat,7,1,3-Jan,x\nTotal,7,1,,\n", "monster", "-");
  STARVE("{\"type\":\"npc\",\"system\":{\"abilities\":{\"str\":{\"value\":14}},\"attributes\":{"
         "\"hp\":{\"max\":4},\"ac\":{\"flat\":9}}},\"items\":[{\"name\":\"Bite\",\"type\":"
         "\"weapon\",\"system\":{\"description\":{\"value\":\"Melee Weapon Attack: +1 to hit, "
         "reach 5 ft. Hit: 1 (1d2) fire "
         "damage.\"},\"actionType\":\"mwak\",\"damage\":{\"parts\":[[\"1d4\",\"fire\"]]}}}]}",
         "monster", "-");
  STARVE(
      "{\"type\":\"monster\",\"system\":{\"hp\":{\"hd\":\"1d8\"},\"ac\":{\"value\":7}},\"items\":[{"
      "\"name\":\"Bite\",\"type\":\"weapon\",\"system\":{\"damage\":\"1d4\",\"save\":\"wand\"}}]}",
      "monster", "-");
  STARVE("{\"model\":\"api.monster\",\"fields\":{\"armor_class\":9,\"hit_points\":4,\"speed_json\":"
         "\"{\\\"walk\\\":5}\",\"slime\":1}}",
         "monster", "-");
  STARVE("{\"ac\":[9],\"hp\":{\"average\":4},\"cr\":\"1\",\"spellcasting\":[{\"recharge\":{\"5\":["
         "\"sleep\"]},\"ritual\":[\"alarm\"]}]}",
         "monster", "-");
  STARVE("Rat\nTiny beast\nArmor Class 10\nHit Points 1 (1d4 - 1)\nActions\nBite. Melee Weapon "
         "Attack: +0 to hit, reach 5 ft., one target. Hit: 1 piercing damage.\n",
         "monster", "-");
  STARVE("```statblock\nname: A\nmonster: B\nhp: 3\nactions-: [Kick]\n```\n```statblock\nname: "
         "B\nextends: Rat\n```\n```statblock\nmonster: Orc\nlayout: OSR\nac: 4\nspeed: 1\n```\n",
         "monster", "-");
  STARVE("Zo\xeb: AC 2; F9; hp 9; D by weapon (axe 1d8)\nEft: Init +1; Atk bite +1 melee (1d3); AC "
         "9; HD 1d4; Act 2d20; SV Fort +1, Ref +0, Will +0",
         "monster", "-");
  char side[100];
  snprintf(side, sizeof side, "%s/in", folder);
  STARVE(rat, "sim", "fighter 1", "vs", side, FEW, "--no-studies");
  STARVE("", "show", "cleric 1");
}

TEST(the_table) {
  char journal[100];
  snprintf(journal, sizeof journal, "%s/journal", folder);
  STARVE(
      "add Ann side=Party ac=12 hp=3 damage=1\nadd Rat side=Foes hd=1 damage=1\nodds\nauto\nundo\n",
      "play", journal, "--seed=1");
  snprintf(journal, sizeof journal, "%s/kept", folder);
  output_of(text_of("head -n 5 tests/samples/journal-1.jsonl >%s", journal), NULL);
  STARVE("", "play", journal, "--seed=1");
}

int main(void) {
  const struct CMUnitTest tests[] = {T(dice),    T(fights),  T(house_rules), T(several_classes),
                                     T(studies), T(backups), T(monsters),    T(the_table)};
  if (!mkdtemp(folder) || setenv("XDG_DATA_HOME", folder, 1) != 0) return 1;
  int failed = cmocka_run_group_tests(tests, NULL, NULL);
  failed |= shell(text_of("rm -r %s", folder), NULL).status;
  tidy_up(NULL);
  return failed;
}
