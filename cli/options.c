/* Every option is described once, so that it means the same in every command that takes it. */
#include "cli.h"

#include "base/words.h"
#include "document/numbers.h"
#include "report/output/table.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define WORDS(...)                                                                                 \
  (const char *const[]) { __VA_ARGS__, NULL }

static const struct {
  const char *name, *value, *help;
  const char *const *words;
} options[OPTION_COUNT] = {
    [OPTION_HIT] = {"hit", "P", "the chance that an attack hits"},
    [OPTION_DAMAGE] = {"damage", "DICE", "the damage of a hit"},
    [OPTION_HP] = {"hp", "DICE", "the victim's hit points: a number, dice or a range"},
    [OPTION_HD] = {"hd", "HD", "hit dice, such as 4+1; to search, 4 or 2..5"},
    [OPTION_HIDDEN] = {"hidden", "METHOD", "hide its hit points: fair, range, max, reroll or extra",
                       WORDS("fair", "range", "max", "reroll", "extra")},
    [OPTION_BU] = {"bu", "N", "its body units (the lesser of its hit points and 8)"},
    [OPTION_LEVEL] = {"level", "N", "its level"},
    [OPTION_STUN] = {"stun", NULL, "tell who is stunned by a hit, and who is struck again"},
    [OPTION_METHOD] = {"method", "M", "fair (the default), range, max or reroll",
                       WORDS("fair", "range", "max", "reroll")},
    [OPTION_SURVIVED] = {"survived", "S",
                         "for fair: only the line for one that has stood S damage"},
    [OPTION_ATTACKS] = {"attacks", "N,N...", "tell how things stand after this many attacks"},
    [OPTION_AT_LEAST] = {"at-least", "N", "give the chance of a total of N or more"},
    [OPTION_BUDGET] = {"budget", "N", "allow N GiB and about 10 N seconds (1)"},
    [OPTION_WITH] = {"with", "CHANGE",
                     "a variant, as for --set; join changes with ; and repeat for more"},
    [OPTION_WORTH] = {"worth", NULL, "rank what a point of each figure is worth to each creature"},
    [OPTION_TACTICS] = {"tactics", NULL, "rank the side's tactics"},
    [OPTION_RULES] = {"rules", NULL, "try each house rule the other way"},
    [OPTION_WIN] = {"win", "P", "the chance of winning that is wanted"},
    [OPTION_ANY_DEAD] = {"any-dead", "P", "or the chance of a death"},
    [OPTION_SIDE] = {"side", "NAME", "the side to report on (the first)"},
    [OPTION_SHARD] = {"shard", "I/N", "do only part I of N, from 1, for merge to join"},
    [OPTION_TRIALS] = {"trials", "N",
                       "how many fights or journeys (100,000; fewer if they are long)"},
    [OPTION_PRECISION] = {"precision", "P", "fight until each chance of winning is known to +/-P"},
    [OPTION_THREADS] = {"threads", "N", "how many threads (one for each core)"},
    [OPTION_EXPLAIN] = {"explain", NULL, "show what a day costs each traveller, and why"},
    [OPTION_REPLAY] = {"replay", "K", "tell fight or journey K of this seed, from 1, as it went"},
    [OPTION_TELL] = {"tell", "HOW", "in a replay: blows, or rounds for a summary of each",
                     WORDS("blows", "rounds")},
    [OPTION_MAP_EVERY] = {"map-every", "N", "in a replay: draw the field every N rounds; 0 never"},
    [OPTION_VIEW] = {"view", "WHAT", "show strength (over time) or falls (where they fall)",
                     WORDS("strength", "falls")},
    [OPTION_NO_STUDIES] = {"no-studies", NULL, "skip the extra fights that test the assumptions"},
    [OPTION_SELECT] = {"select", "RULE", "how they were picked: a rule or a role"},
    [OPTION_HEADS] = {"count", "N", "how many to roll (10; 100 with --roles)"},
    [OPTION_ROLES] = {"roles", NULL, "split them into the roles of a tribe"},
    [OPTION_CR] = {"cr", "CR", "search by challenge, such as 1/4 or 2..5"},
    [OPTION_EDITION] = {"edition", "WHICH", "only 5e, or only old-school",
                        WORDS("5e", "old-school")},
    [OPTION_FORCE] = {"force", NULL, "replace those of the same name in the library"},
    [OPTION_TIMES] = {"times", "N", "roll N times"},
    [OPTION_SEED] = {"seed", "N", "repeat the run that printed this seed"},
    [OPTION_SET] = {"set", "PATH=VALUE", "change a field for this run; also += and -=; repeatable"},
    [OPTION_CHART] = {"chart", NULL, "chart who has won by when"},
    [OPTION_SVG] = {"svg", "FILE", "write the picture to FILE as SVG"},
    [OPTION_HTML] = {"html", "FILE", "write a page that stands alone to FILE"},
    [OPTION_YAML] = {"yaml", NULL, "print YAML, to paste into an encounter or to edit"},
    [OPTION_CSV] = {"csv", NULL, "print a table as CSV"},
    [OPTION_TABLE] = {"table", "NAME", "which table, as CSV:"},
    [OPTION_JSON] = {"json", NULL, "print JSON"},
    [OPTION_HELP] = {"help", NULL, "print this help"},
};

const char *option_name(option which) { return options[which].name; }
const char *option_value(option which) { return options[which].value; }
const char *option_help(option which) { return options[which].help; }

const char *const *option_words(const command *of, option which) {
  return which == OPTION_TABLE ? of->tables : options[which].words;
}

bool takes_option(const command *of, option which) {
  if (which == OPTION_TABLE) return of->tables != NULL;
  return (of->options | TAKES(JSON) | TAKES(HELP)) >> which & 1;
}

static const char *table_names(call *c) {
  const char *names = "";
  for (const char *const *name = c->command->tables; names && *name; name++)
    names = hd_arena_printf(&c->arena, &c->error, "%s%s %s", names, *names ? "," : "", *name);
  return names ? names : "";
}

void print_options(call *c) {
  hd_table table = {"l"};
  for (option i = 0; i < OPTION_COUNT; i++) {
    if (!takes_option(c->command, i)) continue;
    hd_cell(&table, "--%s %s", options[i].name, options[i].value ? options[i].value : "");
    hd_cell(&table, "%s%s", options[i].help, i == OPTION_TABLE ? table_names(c) : "");
    hd_end_row(&table);
  }
  hd_table_print(&table, &c->page);
}

bool choose_output(call *c) {
  const char *name = c->options[OPTION_TABLE];
  if (name) c->options[OPTION_CSV] = "";
  if (c->options[OPTION_CSV] && c->options[OPTION_JSON])
    return HD_FAIL(&c->error, HD_NOWHERE, "choose either --json or --csv");
  for (; name && c->command->tables[c->table]; c->table++)
    if (hd_is_key(name, c->command->tables[c->table])) return true;
  return !name || HD_FAIL(&c->error, HD_NOWHERE, "there is no table '%.60s'; the tables are%s",
                          name, table_names(c));
}

bool option_number(call *c, option which, uint64_t least, uint64_t most, uint64_t *number) {
  const char *text = c->options[which], *rest = text;
  int64_t value = 0;
  if (!text) return true;
  if (!hd_take_whole(&rest, &value) || *rest || value < (int64_t)least)
    return HD_FAIL(&c->error, HD_NOWHERE, "--%s takes a whole number from %" PRIu64 ", not '%.60s'",
                   options[which].name, least, text);
  *number = (uint64_t)value;
  return *number <= most ||
         HD_FAIL_LIMIT(&c->error, HD_NOWHERE, "--%s is too large: the limit is %s",
                       options[which].name, hd_grouped((int64_t)most).text);
}

bool option_chance(call *c, option which, double *chance) {
  const char *text = c->options[which];
  return !text || (hd_parse_chance(text, chance) && *chance <= 1) ||
         HD_FAIL(&c->error, HD_NOWHERE,
                 "--%s takes a chance such as 35%%, 0.35 or 7/20, not '%.60s'", options[which].name,
                 text);
}

bool option_seed(call *c, uint64_t *seed) {
  const char *text = c->options[OPTION_SEED];
  if (!text) {
    *seed = fresh_seed() % 1000000000;
    return true;
  }
  char *end = NULL;
  errno = 0;
  *seed = strtoull(text, &end, 10);
  return (hd_is_digit(*text) && !*end && !errno) ||
         HD_FAIL(&c->error, HD_NOWHERE,
                 "--seed takes a whole number from 0 to %" PRIu64 ", not '%.60s'", UINT64_MAX,
                 text);
}
