/* What the commands share. Each command is a file that defines one `command`. */
#ifndef HD_CLI_H
#define HD_CLI_H

#include "model/encounter.h"
#include "report/format.h"
#include "report/json.h"

typedef enum {
  OPTION_TRIALS,
  OPTION_PRECISION,
  OPTION_THREADS,
  OPTION_REPLAY,
  OPTION_NO_STUDIES,
  OPTION_TIMES,
  OPTION_SEED,
  OPTION_SET,
  OPTION_JSON,
  OPTION_HELP,
  OPTION_COUNT
} option;

#define TAKES(name) (1U << OPTION_##name)

/* One run of a command. */
typedef struct {
  hd_arena arena;
  const struct command *command;
  const char **operands, **changes; /* NULL-terminated */
  int operand_count;
  const char *options[OPTION_COUNT]; /* as typed; "" for a flag, NULL if absent */
  hd_encounter *encounter;
  hd_text out;
  hd_page page;
  hd_json json;
  hd_error error;
} call;

typedef struct command {
  const char *name, *operands, *summary, *details, *example;
  unsigned options; /* beside --json and --help */
  int fewest_operands, most_operands;
  bool (*run)(call *c);
} command;

extern const command roll_command, rules_command, show_command, sim_command;

/* options.c */
bool parse_options(call *c, int argc, const char **argv);
void print_options(call *c);
const char *option_name(option which);

/* Each leaves its result alone if the option is absent. */
bool option_number(call *c, option which, uint64_t least, uint64_t most, uint64_t *number);
bool option_chance(call *c, option which, double *chance);

/* --seed, or a fresh one that is short enough to retype. */
bool option_seed(call *c, uint64_t *seed);

/* input.c: reads the file named by the first operand into c->encounter, and prints its warnings. */
bool load_encounter(call *c);
const hd_dice *dice_operand(call *c, const char *name, const char *text);

/* terminal.c */
void open_output(call *c);
bool close_output(call *c);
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
