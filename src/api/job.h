/* What the jobs share. Each kind of job is a function that reads its options, works, and leaves a
 * report: some data, and a function that renders that. */
#ifndef HD_API_JOB_H
#define HD_API_JOB_H

#include "hitdice.h"

#include "base/map.h"
#include "drivers/sampled/simulate.h"
#include "read/file.h"
#include "report/output/csv.h"
#include "report/output/html.h"
#include "report/output/json.h"

#include <stdatomic.h>

/* In the order of help. options.c describes them. */
typedef enum {
  OPTION_FILE,
  OPTION_TEXT,
  OPTION_PARTY,
  OPTION_FOES,
  OPTION_TITLE,
  OPTION_FILES,
  OPTION_FOLDER,
  OPTION_RANGE,
  OPTION_RANGES,
  OPTION_CHARACTER,
  OPTION_PRESET,
  OPTION_KIND,
  OPTION_DICE,
  OPTION_HIT_DICE,
  OPTION_WHO,
  OPTION_QUERY,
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
  OPTION_BEST,
  OPTION_WITH,
  OPTION_WORTH,
  OPTION_TACTICS,
  OPTION_RULES,
  OPTION_VERDICT,
  OPTION_NUMBER,
  OPTION_WIN,
  OPTION_ANY_DEAD,
  OPTION_SIDE,
  OPTION_SHARD,
  OPTION_TRIALS,
  OPTION_PRECISION,
  OPTION_THREADS,
  OPTION_EXPLAIN,
  OPTION_REPLAY,
  OPTION_ROUND,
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
  OPTION_UPDATE,
  OPTION_DROP,
  OPTION_TIMES,
  OPTION_SEED,
  OPTION_SET,
  OPTION_CHART,
  OPTION_TABLE,
  OPTION_COUNT
} hd_option;

_Static_assert(OPTION_COUNT <= 64, "a set of options is 64 bits");
#define TAKES(name) (UINT64_C(1) << OPTION_##name)
#define TAKES_FILE (TAKES(FILE) | TAKES(TEXT) | TAKES(SET))
#define TAKES_INPUT (TAKES_FILE | TAKES(PARTY) | TAKES(FOES) | TAKES(TITLE))
#define TAKES_SAMPLING (TAKES(TRIALS) | TAKES(SEED) | TAKES(THREADS))

#define AS(name) (1U << HD_FORMAT_##name)
#define EXPECTS(job, name) (((job)->expected & AS(name)) != 0)
#define AS_TEXT_OR_JSON (AS(TEXT) | AS(FRAGMENT) | AS(JSON))
#define AS_FIGURES (AS_TEXT_OR_JSON | AS(CSV) | AS(SVG))

typedef struct {
  hd_job_info info; /* first, so that the kind can be found from it */
  uint64_t options; /* beside `table`, which it takes if it has tables */
  bool (*work)(hd_job *job);
  hd_wanted reads;
} hd_job_kind;

/* Where a report is rendered. A fragment is text whose page has markup. */
typedef struct {
  hd_format format;
  int table;
  bool table_chosen;
  hd_text *text; /* the page's; for SVG and YAML, write to it */
  hd_printer page;
  hd_json json;
  hd_csv csv;
  hd_chart chart; /* is drawn as the SVG, if the renderer writes none itself */
  bool complete;  /* the renderer has written the end of the HTML page too */
} hd_output;

typedef bool hd_renderer(hd_job *job, void *data, hd_output *out);

struct hd_report {
  hd_job *job;
  hd_renderer *render;
  void *data;
  unsigned formats;          /* the kind's, unless the job narrows them */
  const char *const *tables; /* likewise */
  uint64_t stopped_at;
};

struct hd_context {
  hd_host_calls host;
  struct hd_held_file *files;
};

/* A diagnostic with room for its text. */
typedef struct {
  hd_diagnostic parts;
  hd_error message;
  hd_error_parts split;
  char cause[sizeof(hd_error)];
} hd_worded;

struct hd_job {
  hd_arena arena;
  const hd_context *context; /* never NULL */
  const hd_job_kind *kind;
  const char *options[OPTION_COUNT]; /* as given, or a list's first item; NULL if absent */
  const char **lists[OPTION_COUNT];  /* never NULL; each ends with NULL */
  size_t counts[OPTION_COUNT];
  unsigned expected; /* formats */

  hd_file_system file_system;
  hd_file file;
  hd_encounter *encounter;
  hd_run run;
  hd_result *result; /* of a whole sim or odds */
  hd_report report;
  struct hd_cleanup *cleanups;

  hd_error error;
  const char *code;     /* of the error, if its status says too little */
  bool failed, starved; /* `starved`: a notice was lost for lack of memory */
  hd_worded failure;

  hd_diagnostic_callback *on_diagnostic;
  hd_progress_callback *on_progress;
  hd_preview_callback *on_preview;
  void *diagnostic_user, *progress_user, *preview_user;
  const char *unit; /* of the stage that is under way */
  atomic_bool cancelled;
};

#define FAIL(job, ...) HD_FAIL(&(job)->error, HD_NOWHERE, __VA_ARGS__)
#define FAIL_LIMIT(job, ...) HD_FAIL_LIMIT(&(job)->error, HD_NOWHERE, __VA_ARGS__)
#define FAIL_AS(job, its_code, ...) ((job)->code = (its_code), FAIL(job, __VA_ARGS__))
#define FAIL_STOPPED(job, ...)                                                                     \
  (hd_error_set(&(job)->error, HD_STOPPED, HD_NOWHERE, __VA_ARGS__), false)
#define NEW(job, type, count) HD_NEW(&(job)->arena, type, count, &(job)->error)

/* Defines hd_job_NAME and hd_NAME_job. Add the second to the list in catalogue.c. */
#define DEFINE_JOB(function, its_name, its_formats, its_tables, ...)                               \
  const hd_job_kind hd_##function##_job = {.info.name = (its_name),                                \
                                           .info.run = hd_job_##function,                          \
                                           .info.formats = (its_formats),                          \
                                           .info.tables = (its_tables),                            \
                                           .options = __VA_ARGS__};                                \
  hd_report *hd_job_##function(hd_job *job, const char *options) {                                 \
    return hd_run_job(job, &hd_##function##_job, options);                                         \
  }

/* job.c */
hd_report *hd_run_job(hd_job *job, const hd_job_kind *kind, const char *options);
bool hd_settle(hd_job *job, bool ok); /* makes a failure the job's public error */

/* Zeroed memory that is given to `release` when the job is freed. */
void *hd_owned(hd_job *job, size_t size, void (*release)(void *));

/* Always true. */
bool hd_give_report(hd_job *job, hd_renderer *render, void *data);

/* Has job->run report its progress and heed cancelling. hd_end_stage returns `ok`. */
void hd_begin_stage(hd_job *job, const char *unit);
bool hd_end_stage(hd_job *job, bool ok);

/* Always false. `trial` is "fight" or "journey". */
bool hd_fail_stopped(hd_job *job, uint64_t trials, const char *trial);

/* diagnostics.c. A message writes an option as ⟦key⟧, and these give it the host's name. */
void hd_word_error(const hd_host_calls *host, const hd_error *error, hd_worded *worded);
const char *hd_worded_text(hd_job *job, const char *text); /* "" if memory has run out */
void hd_notify_error(hd_job *job, const hd_error *error);  /* as a warning */
HD_PRINTF(3, 4) void hd_notify(hd_job *job, const char *code, const char *format, ...);
hd_error hd_placed(hd_place at, const char *prefix, const char *text); /* with no quotation */
void hd_warn(hd_job *job, hd_place at, const char *text);
void hd_notify_warnings(hd_job *job, const hd_encounter *encounter);
void hd_notify_notes(hd_job *job, const hd_encounter *encounter); /* and what is not modelled */
void hd_notify_seed(hd_job *job, const hd_output *out);           /* which CSV has no place for */

/* options.c. The readers leave their result alone if the option is absent. */
const char *hd_option_key(hd_option which);
hd_option hd_option_named(const char *key); /* OPTION_COUNT if there is none */
bool hd_kind_takes(const hd_job_kind *kind, hd_option which);
bool hd_add_item(hd_job *job, hd_option which, const char *item);
bool hd_read_options(hd_job *job, const char *json);
bool hd_find_table(hd_job *job, const char *const *tables, const char *name, int *table);
bool hd_option_number(hd_job *job, hd_option which, uint64_t least, uint64_t most,
                      uint64_t *number);
bool hd_option_chance(hd_job *job, hd_option which, double *chance);
bool hd_option_needed(hd_job *job, hd_option which);
const char *hd_joined_option(hd_job *job, hd_option which); /* a list, with spaces between */

/* What cannot go with an option, and why. A list of them ends with no key. */
typedef struct {
  bool given;
  const char *key, *why;
} hd_conflict;
bool hd_check_conflicts(hd_job *job, hd_option which, const hd_conflict *conflicts);

bool hd_option_sampling(hd_job *job); /* trials, threads and seed, into job->run */

/* Nodes whose errors name the option, or `name`. An absent option is empty. */
const hd_node *hd_option_node(hd_job *job, hd_option which);
const hd_node *hd_named_node(hd_job *job, const char *name, const char *text);
#define WORDS(...)                                                                                 \
  (const char *const[]) { __VA_ARGS__, NULL }
#define WORD(job, text) hd_word(&(job)->arena, text, &(job)->error)
#define MAPPING(job, ...) HD_MAPPING_OF(&(job)->arena, &(job)->error, __VA_ARGS__)

/* report.c */
extern const char *const hd_format_keys[];

/* context.c */
extern const hd_context hd_no_context;
hd_file_system hd_file_system_of(const hd_context *context);
hd_path_kind hd_kind_of_path(const hd_context *context, const char *path);
bool hd_read_path(const hd_context *context, const char *path, size_t limit, hd_text *bytes,
                  hd_error *error);
bool hd_path_holds(const hd_context *context, const char *path, const char *bytes, size_t size);

/* input.c. A setting is the user's own NAME.yaml, and `*source` is left alone if there is none. */
const hd_source *hd_load_source(hd_job *job, const char *path, hd_error *error);
bool hd_load_setting(hd_job *job, const char *name, const hd_source **source);
bool hd_begin_reading(hd_job *job, const char *name, hd_reading *reading);
bool hd_load_file(hd_job *job, const char *path, hd_file *file);
bool hd_load_input(hd_job *job);     /* into job->file */
bool hd_load_party(hd_job *job);     /* likewise, where no foes need be given */
bool hd_load_encounter(hd_job *job); /* and then job->encounter, with its warnings */
bool hd_build_encounter(hd_job *job, hd_reading reading, const hd_node *root);
const hd_node *hd_input_tree(hd_job *job); /* NULL if job->file cannot be parsed */

#endif
