/* The commands, and the flags that their jobs' options and formats become. */
#include "cli.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

const command all_commands[] = {
    {"new", "[fight|journey]", "print an encounter to start from",
     "Prints a small encounter, or a journey, with comments that say what to change. Save it with "
     "> and a file's name.",
     "hitdice new > tonight.yaml", "kind", NULL, 0, 1},
    {"sim", "FILE", "fight an encounter many times, and tell how deadly it is",
     "Fights the encounter in FILE (YAML or JSON; - for standard input) many times. Tells who "
     "wins, how long it takes, each creature's fate, and what was assumed. With --replay and "
     "--svg, a fight on a map or a line is drawn as an animation.",
     "hitdice sim examples/ambush.yaml --set Goblin.count=8", "file", NULL, 1, 1},
    {"odds", "FILE", "work out a small fight's odds exactly",
     "Works out all that sim tells of the encounter in FILE, but exactly, so that rare escapes and "
     "slight edges show. It suits fights of two to four creatures, or more if they are frail.",
     "hitdice odds examples/duel.yaml --svg duel.svg", "file", NULL, 1, 1},
    {"compare", "FILE...", "tell what a change would do",
     "Fights the encounter in the first FILE against variants of it, all with the same luck, and "
     "tells how much each moves the chance of winning. The variants are the other files and each "
     "--with; failing those, the ones under variants: in the file. For journeys it tells the "
     "chance that all arrive, the days and the hit points lost.",
     "hitdice compare examples/ambush.yaml --with Goblin.count=8 --with \"Fighter.ac+=1; "
     "Mage.hp=9\"",
     "file", "files", 1, INT_MAX},
    {"sweep", "FILE PATH=A..B...", "chart the odds over one or two fields",
     "Fights the encounter in FILE at every value of one field, for a line chart, or of two, for a "
     "heat map. A PATH is as for --set. Its values are a range (4..12, 10..100:10 with a step, "
     "10%..50%) or a list (1d6,1d8,2d6). --trials is for each point. For a journey it charts the "
     "chance that all arrive, the days and the hit points lost.",
     "hitdice sweep examples/ambush.yaml Goblin.count=4..12", "file", "ranges", 2, 3},
    {"balance", "FILE PATH[=A..B]", "find the number that gives a wanted chance",
     "Searches the values of one field for one that gives a wanted chance of winning, or of a "
     "death. A range is widened if need be, and may be left out. To win a journey is that all "
     "arrive. --trials is the most for one value.",
     "hitdice balance examples/ambush.yaml Goblin.count=1..20 --win 90%", "file", "range", 2, 2},
    {"suggest", "[PARTY]", "find monsters that make a fight as hard as you want",
     "Proposes a few groups from the built-in monsters and your library, each of which gives the "
     "wanted verdict in simulation. PARTY is a line of characters, a party of your library or in a "
     "file, or an encounter, whose rules and map are then kept. Another seed gives other ideas.",
     "hitdice suggest \"classic fighter 3, cleric 3\" --verdict hard --kind undead", "file", NULL,
     0, 1},
    {"journey", "FILE", "travel a road many times, and tell who arrives",
     "Sends the party in FILE over its legs many times: days on the road, fights, rests and inns. "
     "Tells who arrives, how long it takes, what it costs, the experience earned, and which leg "
     "kills most. compare and sweep take journeys too.",
     "hitdice journey examples/wilds.yaml --trials 2000 --set Party.footwear=boots", "file", NULL,
     1, 1},
    {"play", "[JOURNAL]", "track a fight at the table, with hit points hidden even from you",
     "Tracks fights, taking commands from a prompt or from standard input; help lists them. Every "
     "command is saved in JOURNAL, which is made if need be, and play goes on from where it left "
     "off. At a terminal, one is made for you if none is named.",
     "hitdice play campaign.jsonl", NULL, NULL, 0, 1, run_play},
    {"show", "FILE|CHARACTER", "show an encounter as it was understood",
     "Shows the encounter in FILE (YAML or JSON; - for standard input) as it was understood, with "
     "armour converted, ranges turned into dice and defaults filled in. With --yaml it is printed "
     "in full, ready to edit. A ready-made character, such as \"paladin 6\", is always printed so. "
     "FILE may also be a player's sheet, or a list of creatures.",
     "hitdice show examples/ambush.yaml", "file", NULL, 1, 1},
    {"monster", "[NAME|FILE|TEXT]", "show a monster, search for some, or read a stat block",
     "Shows the monster of that NAME, from your library or those built in, or lists those whose "
     "names have it in them. Given a FILE, a folder or pasted TEXT, it shows how the stat blocks "
     "there are understood.",
     "hitdice monster \"Ogre: AC 5 [14], HD 4+1, Att 1 x club (1d10), ML 10\"", "files", "files", 0,
     INT_MAX},
    {"import", "FILE...", "add monsters or a party to your own library",
     "Reads the monsters in each FILE or folder, whatever its format, and keeps each as a YAML "
     "file in your library, where {monster: NAME} finds it first. An entry that cannot be read is "
     "named and skipped. Nothing is replaced without --force. With --party, they are kept together "
     "as a party, whose name then serves as a side. Each FILE may then also be a line such as "
     "\"fighter 5\", or an encounter, which gives one of its sides.",
     "hitdice import examples/monsters.txt", "files", "files", 0, INT_MAX},
    {"unpack", "BACKUP [FOLDER]", "list a backup of the page's library, or write out its files",
     "Lists the encounters, parties, journeys and campaigns in a BACKUP that the page has saved. "
     "With a FOLDER, it writes each there as a file; nothing is replaced without --force. Other "
     "commands read one straight from the backup, as BACKUP/NAME, and import takes its monsters "
     "and parties.",
     "hitdice unpack examples/backup.json", "file", "folder", 1, 2},
    {"rules", "[PRESET|RULE]", "list the rule switches and the ready-made house rules",
     "Lists every rule switch with its value in PRESET: naive (the default), classic, gritty, "
     "mass, "
     "5e or 2024. An encounter changes any of them under rules:. Then it lists the ready-made "
     "house "
     "rules. Given the name of one of those, it prints that RULE as YAML, to copy under house: and "
     "change. Put quotes around a name with spaces.",
     "hitdice rules classic", "preset", NULL, 0, 1},
    {"roll", "DICE", "roll dice, and show each one",
     "Rolls DICE, such as 2d6+1, 4d6kh3 or d20adv, and shows each die, what was dropped, and how "
     "each modifier was read. Put quotes around dice that have ! < > * or brackets.",
     "hitdice roll 4d6kh3 --times 6", "dice", "dice", 1, INT_MAX},
    {"dist", "DICE...", "give the exact chances of dice, side by side",
     "Gives the exact distribution of each of the DICE: the mean, the spread, percentiles, a "
     "chart, and the chance of each total. Put quotes around dice that have spaces, ! < > * or "
     "brackets.",
     "hitdice dist 3d6 4d6kh3 --at-least 15", "dice", "dice", 1, INT_MAX},
    {"attrition", "", "tell how many attacks a kill takes, and who survives",
     "Works out exactly how many attacks it takes to kill, the damage dealt after some numbers of "
     "attacks, and who of a cohort survives them, by the hit points they began with and have left.",
     "hitdice attrition --hit 35% --damage 1d6 --hp 1d8 --attacks 3,9", NULL, NULL, 0, 0},
    {"body", "", "chart one creature's body units against its hit points",
     "Charts and lists one creature's body units and condition, from full hit points down to "
     "death. It is taken to have a level, unless --level is 0.",
     "hitdice body --hp 17 --bu 6", NULL, NULL, 0, 0},
    {"table", "[HD]...", "print tables for hidden hit points, to play on paper",
     "Prints the chance that a creature with these hit dice (4+1, 1/2, or any dice such as 1d3) "
     "has fallen, for each total of damage. With no HD it prints the common ones.",
     "hitdice table 1 2 4+1 --html tables.html", "hit_dice", "hit_dice", 0, INT_MAX},
    {"muster", "WHO [FIELD=VALUE]...", "roll up those who are met, picked from their kind",
     "Charts the hit points of the picked against their whole kind, and rolls individuals. WHO is "
     "a monster (goblin, \"5e ogre\"), dice (1d8), hit dice (4+1), a class and level (\"mage 1\"), "
     "or a kind: frail, sedentary, "
     "active, labourer, man-at-arms, bandit or body. A RULE is \"top 25%\", \"bottom 25%\", "
     "25%-75%, \"best 12 of 60\", \"survived 9\", \"power 2\", or a role: raider, ambusher, guard, "
     "worker or drudge. Fields are a creature's, such as weight=120, hardship=famine or "
     "damage=1d6.",
     "hitdice muster orc --select ambusher --count 12", "who", "who", 1, INT_MAX},
    {"merge", "FILE...", "join the shards of a sim or a sweep",
     "Joins what sim or sweep printed with --shard I/N into exactly the result of the whole run. A "
     "FILE (- for standard input) may hold several shards, in any order. The encounter's file is "
     "not needed.",
     "hitdice sim examples/ambush.yaml --seed 1 --shard 1/1 | hitdice merge -", "files", "files", 1,
     INT_MAX},
    {"web", "", "open the page in a browser",
     "Opens the page, which is all of hitdice in one file that needs no network. It uses the "
     "program that BROWSER names, or else the desktop's own. With --json it only tells where the "
     "file is.",
     "hitdice web", NULL, NULL, 0, 0, run_web},
    {0}};

static const flag formats[] = {
    {"svg", NULL, "FILE", "write the picture to FILE as SVG", .format = HD_FORMAT_SVG},
    {"html", NULL, "FILE", "write a page that stands alone to FILE", .format = HD_FORMAT_HTML},
    {"yaml", NULL, NULL, "print YAML, to paste into an encounter or to edit",
     .format = HD_FORMAT_YAML},
    {"csv", NULL, NULL, "print a table as CSV", .format = HD_FORMAT_CSV}};

static flag flag_of(const hd_option_info *option, const char *command_name) {
  flag made = {"",           option->key,     option->value,
               option->help, option->choices, option->type == HD_TAKES_LIST};
  snprintf(made.name, sizeof made.name, "%s", option->key);
  for (char *at = made.name; (at = strchr(at, '_'));) *at = '-';
  if (!strcmp(made.name, "with"))
    made.help = "a variant, as for --set; join changes with ; and repeat for more";
  if (!strcmp(made.name, "count")) made.help = "how many to roll (10; 100 with --roles)";
  if (strcmp(command_name, "import") != 0 && !strcmp(made.name, "force"))
    made.help = "replace files that differ";
  if (!strcmp(command_name, "suggest") && !strcmp(made.name, "trials"))
    made.help = "how many fights confirm each group (10,000)";
  if (!strcmp(command_name, "import") && !strcmp(made.name, "side"))
    made.help = "which side of an encounter (Party, or else the first)";
  return made;
}

int flags_of(const char *command_name, flag flags[MOST_FLAGS]) {
  const hd_job_info *job = hd_job_info_named(command_name);
  const hd_option_info *option = NULL;
  int count = 0;
  /* A job's subject is given by operands, and `table` is listed after --csv. */
  if (!strcmp(command_name, "import"))
    flags[count++] =
        (flag){"party", "party", "NAME", "keep them all as one party, under this name"};
  if (!strcmp(command_name, "suggest")) {
    static const char *const kinds[] = {"beast",  "dragon",   "fiend",  "giant",
                                        "goblin", "humanoid", "undead", NULL};
    flags[count++] = (flag){"party", "party", "PARTY", "the party, if it is not given by itself"};
    flags[count++] =
        (flag){"kind", "kind", "WORD", "such as undead or goblin: a tag, or part of a name", kinds};
  }
  for (size_t i = 0; job && (option = hd_option_info_at(i)); i++)
    if ((option->value || option->type == HD_TAKES_FLAG) && hd_job_takes(job, option->key) &&
        strcmp(option->key, "table") != 0)
      flags[count++] = flag_of(option, command_name);
  for (size_t i = 0; job && i < sizeof formats / sizeof *formats; i++)
    if (job->formats >> formats[i].format & 1) flags[count++] = formats[i];
  if (job && job->tables)
    flags[count++] = (flag){"table", "table", "NAME", "which table, as CSV:", job->tables};
  flags[count++] = (flag){"json", .help = "print JSON", .format = HD_FORMAT_JSON};
  flags[count++] = (flag){"help", .help = "print this help"};
  assert(count < MOST_FLAGS);
  return count;
}
