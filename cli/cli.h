/* What the commands share. Each command is a file that defines one `command`. */
#ifndef HD_CLI_H
#define HD_CLI_H

#include "drivers/result.h"
#include "read/file.h"
#include "report/output/chart.h"
#include "report/output/csv.h"
#include "report/output/json.h"

#include <sys/types.h>

typedef enum {
  OPTION_HIT,
  OPTION_DAMAGE,
  OPTION_HP,
  OPTION_HD,
  OPTION_HIDDEN,
  OPTION_BU,
  OPTION_LEVEL,
  OPTION_STUN,
  OPTION_METHOD,
  OPTION_SURVIVED,
  OPTION_ATTACKS,
  OPTION_AT_LEAST,
  OPTION_BUDGET,
  OPTION_WITH,
  OPTION_WORTH,
  OPTION_TACTICS,
  OPTION_RULES,
  OPTION_WIN,
  OPTION_ANY_DEAD,
  OPTION_SIDE,
  OPTION_SHARD,
  OPTION_TRIALS,
  OPTION_PRECISION,
  OPTION_THREADS,
  OPTION_EXPLAIN,
  OPTION_REPLAY,
  OPTION_TELL,
  OPTION_MAP_EVERY,
  OPTION_VIEW,
  OPTION_NO_STUDIES,
  OPTION_SELECT,
  OPTION_HEADS,
  OPTION_ROLES,
  OPTION_CR,
  OPTION_EDITION,
  OPTION_FORCE,
  OPTION_TIMES,
  OPTION_SEED,
  OPTION_SET,
  OPTION_CHART,
  OPTION_SVG,
  OPTION_HTML,
  OPTION_YAML,
  OPTION_CSV,
  OPTION_TABLE,
  OPTION_JSON,
  OPTION_HELP,
  OPTION_COUNT
} option;

#define TAKES(name) (UINT64_C(1) << OPTION_##name)

/* One run of a command. */
typedef struct {
  hd_arena arena;
  const struct command *command;
  const char *program;      /* as it was called */
  const char *const *words; /* the whole command line, after the program's name */
  const char **operands, **changes, **variants; /* these and that end with NULL */
  int operand_count;
  const char *options[OPTION_COUNT]; /* as typed; "" for a flag, NULL if absent */
  const char *const *typed;          /* the operands, if "A vs B" has been made one; or NULL */
  const char *contest;               /* then the encounter that it stands for */
  hd_file_system file_system;
  hd_file file;
  hd_encounter *encounter;
  hd_text out;
  hd_page page;
  hd_json json;
  hd_csv csv;
  int table; /* which of the command's tables --csv prints */
  hd_error error;
  hd_text advice; /* lines for standard error, after the result or the error */
} call;

typedef struct command {
  const char *name, *operands, *summary, *details, *example;
  uint64_t options; /* beside --json and --help */
  int fewest_operands, most_operands;
  const char *const *tables; /* NULL-terminated, if --csv has a choice */
  bool (*run)(call *c);
  hd_wanted reads; /* in its files */
} command;

extern const command attrition_command, balance_command, compare_command, body_command,
    dist_command, muster_command, odds_command, play_command, table_command, roll_command,
    rules_command, show_command, sim_command, sweep_command, merge_command, journey_command,
    monster_command, import_command, new_command, web_command;

/* In the order of the help, and then NULL. */
extern const command *const all_commands[];

/* dispatch.c */
int run_command_line(int argc, const char **argv);

/* arguments.c */
bool parse_options(call *c, int argc, const char **argv);

/* perform.c: runs a call whose command, options and operands are set, and frees what it held. */
bool perform(call *c);
void end_call(call *c);

/* options.c */
bool takes_option(const command *of, option which);
bool choose_output(call *c); /* settles --json, --csv and --table */
void print_options(call *c);
const char *option_name(option which);
const char *option_value(option which); /* what help calls it; NULL for a flag */
const char *option_help(option which);
const char *const *option_words(const command *of, option which); /* if it takes only those */

/* Each leaves its result alone if the option is absent. */
bool option_number(call *c, option which, uint64_t least, uint64_t most, uint64_t *number);
bool option_chance(call *c, option which, double *chance);

/* --seed, or a fresh one that is short enough to retype. */
bool option_seed(call *c, uint64_t *seed);

/* input.c: reads the file named by the first operand into c->encounter, and prints its warnings. */
bool load_encounter(call *c);
bool load_file(call *c, const char *path, hd_file *file);

/* The user's own NAME.yaml, of roles or of travel. `*source` is NULL if there is none. */
bool load_config(call *c, const char *name, const hd_source **source);
const hd_dice *dice_operand(call *c, const char *name, const char *text);

/* An option's value as a node whose errors name the option; empty if it is absent. */
const hd_node *option_node(call *c, option which);
const hd_node *named_node(call *c, const char *name, const char *text);
const hd_node *word(call *c, const char *text);
#define MAPPING(c, ...) HD_MAPPING_OF(&(c)->arena, &(c)->error, __VA_ARGS__)

/* Stops just past `limit`, so that an endless stream ends. */
bool read_file(const char *path, size_t limit, hd_text *text, hd_error *error);
void print_warnings(const hd_encounter *encounter);

/* Says what is not modelled, if the output that was asked for has no place for it. */
void print_gaps(const call *c, const hd_encounter *encounter);

/* contest.c: makes one operand of SIDE vs SIDE, for a command that reads a file. */
bool join_contest(call *c);
const char *joined_words(call *c, const char *const *words, int count);

/* shelf.c: the files that reading may need, and the user's library among them. */
const hd_file_system *file_system_of(call *c);

/* saving.c. It makes those above a file; a failure shows when the file is opened. */
void make_folders(char *path);
bool check_writable(call *c, const char *path);
bool write_file(call *c, const char *path, const hd_text *text);
bool is_own_output(const char *path); /* the file of standard output or standard error */
const char *folder_of(hd_arena *arena, const char *path, hd_error *error);

/* Where a chain of symbolic links ends, whether or not a file is there. */
const char *link_target(hd_arena *arena, const char *path, hd_error *error);

/* Returns once they are on the disk. */
bool write_at(int descriptor, const char *bytes, size_t size, off_t at);

/* The file is whole on the disk before it has its name. A new one gets its folders made. */
bool put_in_place(call *c, const char *path, const hd_text *text, bool replaces);

void forget_files(call *c); /* carried.c */

/* overwriting.c */
bool check_outputs(call *c);
bool check_not_an_output(const call *c, const char *path, hd_error *error); /* of a file to read */

/* output.c. Writes the chart to the file of --svg, and frees it. */
bool write_chart(call *c, hd_chart *chart);

/* A fight's result, in the form that the options ask for. */
bool print_result(call *c, const hd_result *result, bool with_chart);
extern const char *const result_tables[];

/* terminal.c */
void open_output(call *c);
bool close_output(call *c);
uint64_t fresh_seed(void);
HD_PRINTF(1, 2) void say(const char *format, ...);

/* progress.c: Ctrl-C, and a line on standard error while a long run goes on. */
typedef struct {
  const char *what;
  double started, shown;
  bool on_screen;
} progress;

void begin_progress(progress *p, const char *what);
bool watch_progress(void *context, uint64_t done, uint64_t planned);
void end_progress(progress *p);

#endif
