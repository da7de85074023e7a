/* The version, and errors. */
#ifndef HITDICE_BASE_H
#define HITDICE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The library is built with all else hidden. */
#ifdef __GNUC__
#define HD_EXPORT_ON _Pragma("GCC visibility push(default)")
#define HD_EXPORT_OFF _Pragma("GCC visibility pop")
#define HD_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define HD_EXPORT_ON
#define HD_EXPORT_OFF
#define HD_PRINTF(format_at, first_at)
#endif

#ifdef __cplusplus
#define HD_BEGIN_API                                                                               \
  extern "C" {                                                                                     \
  HD_EXPORT_ON
#define HD_END_API                                                                                 \
  HD_EXPORT_OFF                                                                                    \
  }
#else
#define HD_BEGIN_API HD_EXPORT_ON
#define HD_END_API HD_EXPORT_OFF
#endif

HD_BEGIN_API

const char *hd_version(void);

typedef enum {
  HD_OK,
  HD_BAD_INPUT, /* the text is wrong, or asks for a rule that this version lacks */
  HD_LIMIT,     /* well formed, but too large */
  HD_NO_MEMORY,
  HD_STOPPED, /* the caller asked to stop; a job may still report the fights that it finished */
  HD_CANNOT_WRITE
} hd_status;

typedef struct {
  hd_status status;
  int line, column;   /* from 1; 0 when the error has no place */
  char message[1024]; /* "file:line:column: cause"; further lines may quote the place */
} hd_error;

/* For a callback that fails. Control characters in the message are spelt out. Returns false. */
HD_PRINTF(3, 4) bool hd_fail(hd_error *error, hd_status status, const char *format, ...);

typedef enum { HD_SEVERITY_NOTICE, HD_SEVERITY_WARNING, HD_SEVERITY_ERROR } hd_severity;

/* An error, a warning or a notice, in parts. Its text is safe to print on a terminal.
 *
 * Errors have the codes
 *   bad_input, limit, no_memory, stopped, cannot_write    as `status`, where no other applies
 *   missing_option    the job needs an option that was not given
 *   is_journey        a fight was wanted, and the file holds a journey
 *   is_fight          the other way round
 *   too_large         for exact odds; hd_job_sim can do it
 * and the others
 *   warning           something in the input is probably a mistake
 *   unmodelled        something is not played; reports say so too, but not CSV, replays or views
 *   skipped           a monster could not be read or was not imported
 *   summary           a replay's text tells whole rounds, and not every blow
 *   omitted           what the format being rendered has no place for, such as the seed */
typedef struct {
  hd_severity severity;
  hd_status status; /* HD_OK unless it is an error */
  const char *code;
  const char *option;  /* the key of the option, or the field, that it concerns, or NULL */
  const char *file;    /* where its place is; NULL if that is nowhere, or in an option's value */
  int line, column;    /* from 1; 0 when it has no place */
  const char *cause;   /* the sentence alone */
  const char *message; /* for a terminal: the place and the sentence, and perhaps a quotation */
} hd_diagnostic;

HD_END_API

#endif
