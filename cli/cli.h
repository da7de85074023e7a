/* What the parts of the command share. It is a client of the public API, and adds only what is
 * particular to a terminal. */
#ifndef HD_CLI_H
#define HD_CLI_H

#include "hitdice.h"

#include <limits.h>
#include <sys/types.h>

/* text.c: bytes that grow, with a terminator after them. Failure is sticky. */
typedef struct {
  char *data;
  size_t length;
  bool failed;
} text_buffer;

void add_bytes(text_buffer *text, const char *bytes, size_t size);
HD_PRINTF(2, 3) void add_text(text_buffer *text, const char *format, ...);
const char *string_of(const text_buffer *text); /* never NULL */
void clear_text(text_buffer *text);             /* and frees it */
bool fail_memory(hd_error *error);

/* A path by value. One that is cut short is still too long for the system. */
typedef struct {
  char text[PATH_MAX + 2];
} path_name;
HD_PRINTF(1, 2) path_name make_path(const char *format, ...);

/* commands.c */
typedef struct call call;

typedef struct {
  const char *name, *operands, *summary, *details, *example;
  const char *first, *rest; /* the options that its first operand, and any others, give its job */
  int fewest_operands, most_operands;
  bool (*run)(call *c); /* NULL to run the job of its name, and print the report */
} command;

extern const command all_commands[]; /* in the order of the help; the last has no name */

/* A job's option, or a format, as the command spells it. */
typedef struct {
  char name[24];
  const char *key;   /* of the option; NULL for a format or --help */
  const char *value; /* what help calls it; NULL if it takes none */
  const char *help;
  const char *const *words; /* if it takes only those */
  bool repeats;
  hd_format format;
} flag;

enum { MOST_FLAGS = 32 };

/* Those of a command, in the order of its help. Returns how many. */
int flags_of(const char *command_name, flag flags[MOST_FLAGS]);

typedef struct {
  const flag *flag;
  const char *value; /* "" if it takes none */
} given_flag;

/* One run of a command. */
struct call {
  const char *program; /* as it was called */
  const command *command;
  flag flags[MOST_FLAGS];
  int flag_count;
  given_flag *given;     /* as typed, and then one with no flag */
  const char **operands; /* as typed, and then NULL */
  char **copies;         /* of words, to be freed */
  int operand_count, copy_count;
  int side_words; /* how many of the operands are "A vs B" */
  hd_context *context;
  hd_job *job;
  path_name library, settings;
  char flag_name[48]; /* the latest that the library has asked for */
  bool summarised;    /* a replay was not told blow by blow */
  hd_error error;
  text_buffer advice; /* lines for standard error, after the result or the error */
};

#define FAIL(c, ...) (hd_fail(&(c)->error, HD_BAD_INPUT, __VA_ARGS__), false)

/* dispatch.c */
int run_command_line(int argc, const char **argv);

/* arguments.c */
bool parse_arguments(call *c, int argc, const char **argv);
const char *given(const call *c, const char *flag_name); /* its last value, or NULL */

/* help.c */
void print_overview(void);
void print_help(const call *c);

/* operands.c. Gives them to the job. */
bool pass_operands(call *c);

/* run.c */
bool begin_job(call *c); /* with its options and operands */
bool fail_job(call *c);  /* takes the job's error; always false */
bool run_job(call *c);
bool print_report(call *c, hd_report *report, const char *table); /* as the flags ask */

bool run_play(call *c);
bool run_web(call *c);

/* files.c. The library knows standard input by this name. */
#define STANDARD_INPUT "<stdin>"
hd_host_calls host_of(call *c);
path_name data_folder(void); /* empty if there is no home */

/* Adds all that is left to read, or stops just past `limit`. On failure errno says why. */
bool read_descriptor(int descriptor, size_t limit, text_buffer *text);

/* saving.c. It makes those above a file; a failure shows when the file is opened. */
void make_folders(char *path);
bool check_writable(const char *path, hd_error *error);
bool write_file(const char *path, const char *bytes, size_t size, hd_error *error);
bool is_own_output(const char *path); /* the file of standard output or standard error */
path_name folder_of(const char *path);
const char *reason_of(int number); /* as strerror */
bool read_start(const char *path, size_t limit, text_buffer *text, hd_error *error);

/* Where a chain of symbolic links ends, whether or not a file is there. */
path_name link_target(const char *path);

/* Returns once they are on the disk. */
bool write_at(int descriptor, const char *bytes, size_t size, off_t at);

/* The file is whole on the disk before it has its name. A new one gets its folders made. */
bool put_in_place(const char *path, const char *bytes, size_t size, bool replaces, hd_error *error);

/* overwriting.c */
bool check_outputs(call *c);
bool check_not_an_output(const call *c, const char *path, hd_error *error); /* of a file to read */

/* terminal.c */
void open_output(void);
bool write_output(void *unused, const char *bytes, size_t size); /* and flushes it */
bool close_output(void);
bool has_colour(void);
HD_PRINTF(1, 2) void say(const char *format, ...);

/* Ctrl-C, and a line on standard error while a long run goes on. `job` is the one to cancel. */
void show_progress(void *job, const hd_progress *progress);

#endif
