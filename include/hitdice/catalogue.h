/* The jobs and their options as data, for help, completion and bindings to other languages. */
#ifndef HITDICE_CATALOGUE_H
#define HITDICE_CATALOGUE_H

#include "hitdice/job.h"

HD_BEGIN_API

typedef enum {
  HD_TAKES_FLAG,
  HD_TAKES_NUMBER, /* or text that stands for one */
  HD_TAKES_TEXT,
  HD_TAKES_LIST /* of text */
} hd_option_type;

typedef struct {
  const char *key;
  hd_option_type type;
  const char *value; /* a word for its value, such as "DICE"; NULL for a flag or a job's subject */
  const char *help;
  const char *const *choices; /* if it takes only these; then NULL */
} hd_option_info;

typedef struct {
  const char *name;                                    /* as in the hitdice command */
  hd_report *(*run)(hd_job *job, const char *options); /* NULL for play */
  unsigned formats;          /* a bit, 1 << hd_format, for each that its reports may have */
  const char *const *tables; /* the choices of its option `table`, and then NULL; or NULL */
  const char *note;          /* a credit or a warning to show with its help; or NULL */
} hd_job_info;

/* NULL after the last, or if there is none of that name. */
const hd_job_info *hd_job_info_at(size_t index);
const hd_job_info *hd_job_info_named(const char *name);
const hd_option_info *hd_option_info_at(size_t index);

bool hd_job_takes(const hd_job_info *job, const char *key);

/* The presets of rules, and then NULL. */
const char *const *hd_preset_list(void);

HD_END_API

#endif
