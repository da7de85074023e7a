/* Every command, encounter and game of `play` that the manual shows is run. */
#include "support/support.h"

#include <glob.h>
#include <string.h>

/* Replacements for placeholders, and for what needs other machines. They apply in order. */
static const char *const stand_ins[][2] = {
    {"build/hitdice", "hitdice"},
    {"FOLDER/campaigns/FILE", "all/campaigns/ann-p7q8r9.jsonl"},
    {"BACKUP FOLDER", "BACKUP all"},
    {"BACKUP", "backup-1.json"},
    {"examples/FILE", "examples/doorway.yaml"},
    {"journey FILE", "journey examples/wilds.yaml"},
    {"monster FILE", "monster examples/monsters.txt"},
    {"import FILE...", "import examples/monsters.txt"},
    {"import FILE", "import examples/monsters.txt"},
    {"FILE PATH=RANGE", "examples/duel.yaml Red.hp=1..40 --win 50%"},
    {"FILE", "examples/hillside.yaml"},
    {"COMMAND", "sim"},
    {"NAME", "owlbear"},
    {"METHOD", "fair"},
    {"PRESET", "gritty"},
    {"--sshlogin alpha.example.org,beta.example.org --basefile siege.yaml", ""},
    {"seq 40", "seq 1"},
    {"/40", "/1"},
    {"\\\n", ""}};

/* Makes the files that the manual assumes. A YAML block is saved if it opens with its name. */
static const char setting[] =
    "cp -r examples tests/samples/backup-1.json $T; cp bench/fights/skirmish.yaml $T/siege.yaml; "
    "cp tests/fuzz/seeds/stat_block/foundry-character.json $T/krusk.json; "
    "awk -v to=$T '/^```/ { file = \"\" } /^# [a-z]+[.]yaml$/ { file = to \"/\" $2 } "
    "file { print >file }' docs/*/*.md; cd $T; "
    "cp examples/wilds.yaml pass.yaml; cp pass.yaml river.yaml; echo [fighter 3] >party.yaml; "
    "export SLURM_CPUS_PER_TASK=1 SLURM_ARRAY_TASK_ID=1; set -ex\n";

static bool starts(const char *text, const char *part) {
  return !strncmp(text, part, strlen(part));
}

static const char *up_to(const char *text, const char *mark) {
  const char *end = strstr(text, mark);
  return end ? text_of("%.*s", (int)(end - text), text) : text;
}

static const char *next_line(const char *text) {
  return text + strcspn(text, "\n") + !!strchr(text, '\n');
}

static const char *runnable(const char *command) {
  for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++) {
    const char *at = strstr(command, stand_ins[i][0]);
    if (at)
      command = text_of("%s%s%s", up_to(command, stand_ins[i][0]), stand_ins[i][1],
                        at + strlen(stand_ins[i][0]));
  }
  const char *name = strstr(command, "hitdice ") + strlen("hitdice ");
  /* A command that is only named. */
  if (!strchr(name, ' ')) return text_of("%s --help", command);
  bool samples =
      strstr(" sim compare sweep balance suggest journey ", text_of(" %s ", up_to(name, " ")));
  bool brief = !samples || strstr(name, "--replay") || strstr(name, "--explain");
  return brief ? command : text_of("%s --trials 20", command);
}

/* Each line shown, up to the next prompt, must have been printed. "..." marks an omission. */
static void assert_printed(const char *said, const char *shown, const char *prompt) {
  for (; *shown && !starts(shown, "```") && !starts(shown, prompt); shown = next_line(shown))
    if (!starts(shown + strspn(shown, " "), "...")) assert_contains(said, up_to(shown, "\n"));
}

static int for_each_page(int (*check)(const char *page)) {
  glob_t pages;
  int count = 0;
  assert_int_equal(glob("docs/*/*.md", 0, NULL, &pages), 0);
  assert_int_equal(glob("README.md", GLOB_APPEND, NULL, &pages), 0);
  assert_int_equal(glob("docs/README.md", GLOB_APPEND, NULL, &pages), 0);
  for (size_t i = 0; i < pages.gl_pathc; i++) count += check(file_text(pages.gl_pathv[i]));
  globfree(&pages);
  return count;
}

/* Commands run in the page's order and in one folder, since one may read what another wrote. */
static int run_commands(const char *page) {
  const char *script = setting;
  int count = 0;
  bool in_block = false;
  /* test_manual.c runs the examples in the generated reference. */
  page = up_to(page, "<!-- The rest of this page is generated");
  for (const char *line = page; *line; line = next_line(line)) {
    const char *text = up_to(line, "\n");
    in_block ^= starts(line, "```");
    for (; in_block && *text && text[strlen(text) - 1] == '\\'; line = next_line(line))
      text = text_of("%s\n%s", text, up_to(next_line(line), "\n"));
    if (in_block && (starts(text, "hitdice ") || starts(text, "build/hitdice ") ||
                     strstr(text, "  hitdice sweep"))) {
      script = text_of("%s%s\n", script, runnable(text));
      count++;
    }
    for (const char *at = text; !in_block && (at = strchr(at, '`')); at++) {
      if (!starts(at, "`hitdice ") && !starts(at, "`build/hitdice ")) continue;
      script = text_of("%s%s\n", script, runnable(up_to(at + 1, "`")));
      count++;
    }
  }
  outcome done = shell(text_of("(%s) >/dev/null", script), NULL);
  if (done.status) give_up("%s", done.err);
  return count;
}

static int compare_output(const char *page) {
  int count = 0;
  for (const char *at = page; (at = strstr(at, "\n$ ")); count++) {
    at += strlen("\n$ ");
    assert_printed(output_of(text_of("%s%s", setting, up_to(at, "\n")), NULL), next_line(at), "$ ");
  }
  return count;
}

/* Each block is a new game, unless a comment before it says that it continues the last. */
static int play_games(const char *page) {
  static const char continued[] = "<!-- continued -->\n";
  const char *script = "";
  int count = 0;
  for (const char *at = page; (at = strstr(at, "```\n> ")); count++) {
    if (!starts(at - strlen(continued), continued)) script = "";
    const char *block = up_to(at = next_line(at), "```");
    for (const char *line = block; *line; line = next_line(line))
      if (starts(line, "> ")) script = text_of("%s%s\n", script, up_to(line + 2, "\n"));
    const char *said = output_of(text_of("%shitdice play --seed 1 2>&1", setting), script);
    for (const char *line = block; *line; line = next_line(line))
      if (starts(line, "> ")) assert_printed(said, next_line(line), "> ");
  }
  return count;
}

static int fight_files(const char *page) {
  int count = 0;
  for (const char *at = page; (at = strstr(at, "```yaml\n"));) {
    const char *file = text_of("\n%s", up_to(at = next_line(at), "```"));
    bool travels = strstr(file, "\nlegs:") && strstr(file, "\nparty:");
    if (!travels && !strstr(file, "\nsides:")) continue;
    output_of(text_of("%shitdice %s - --trials 20", setting, travels ? "journey" : "sim"), file);
    count++;
  }
  return count;
}

TEST(every_command_works) { assert_true(for_each_page(run_commands) > 80); }
TEST(output_is_as_shown) { assert_true(for_each_page(compare_output) > 5); }
TEST(every_game_goes_as_shown) { assert_true(for_each_page(play_games) > 0); }
TEST(every_whole_file_can_be_played) { assert_true(for_each_page(fight_files) > 5); }

RUN_TESTS(T(every_command_works), T(output_is_as_shown), T(every_game_goes_as_shown),
          T(every_whole_file_can_be_played))
