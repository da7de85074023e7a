/* Errors, warnings and notices, in the caller's words for options. */
#include "api/job.h"

#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define WARNING "warning: "

bool hd_fail(hd_error *error, hd_status status, const char *format, ...) {
  char cause[sizeof error->message];
  va_list arguments;
  va_start(arguments, format);
  hd_vformat(cause, sizeof cause, format, arguments);
  va_end(arguments);
  hd_error_set(error, status, HD_NOWHERE, "%s", cause);
  return false;
}

/* Moves past ⟦key⟧, if that is next. */
static bool take_key(const char **text, hd_short_text *key) {
  int length = 0;
  if (**text != "⟦"[0] || sscanf(*text, "⟦%40[a-z_]⟧%n", key->text, &length) != 1) return false;
  *text += length;
  return length > 0;
}

/* Copies the text, with the options in its first line named. Returns the first of them, or NULL. */
static const char *name_options(const hd_host_calls *host, const char *text, char *out,
                                size_t room) {
  const char *option = NULL, *line_end = text + strcspn(text, "\n");
  size_t used = 0;
  while (*text) {
    const char *piece = text;
    hd_short_text key;
    bool names = text < line_end && take_key(&text, &key);
    if (!names) hd_next_character(&text);
    if (names && !option) option = hd_option_key(hd_option_named(key.text));
    if (names) piece = host->option_name ? host->option_name(host->user, key.text) : NULL;
    if (!piece) piece = key.text;
    size_t size = names ? strlen(piece) : (size_t)(text - piece);
    if (used + size >= room) break;
    memcpy(out + used, piece, size);
    used += size;
  }
  out[used] = '\0';
  return option;
}

HD_PRINTF(2, 3) static void set_message(hd_error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  hd_vformat(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
}

void hd_word_error(const hd_host_calls *host, const hd_error *error, hd_worded *worded) {
  static const char *const codes[] = {[HD_OK] = "warning",      [HD_BAD_INPUT] = "bad_input",
                                      [HD_LIMIT] = "limit",     [HD_NO_MEMORY] = "no_memory",
                                      [HD_STOPPED] = "stopped", [HD_CANNOT_WRITE] = "cannot_write"};
  hd_error_parts *split = &worded->split;
  *split = hd_error_split(error);
  const char *option = name_options(host, split->cause, worded->cause, sizeof worded->cause);
  if (*split->field) option = split->field;
  hd_error whole = *error;
  if (!host->command_hints) {
    hd_short_text numbers = {""};
    if (*split->source && error->line)
      snprintf(numbers.text, sizeof numbers.text, ":%d:%d", error->line, error->column);
    set_message(&whole, "%s%s%s%s%s", split->source, numbers.text, *split->source ? ": " : "",
                split->cause, error->message + strcspn(error->message, "\n"));
  }
  worded->message = (hd_error){error->status, error->line, error->column};
  name_options(host, whole.message, worded->message.message, sizeof whole.message);
  worded->parts = (hd_diagnostic){HD_SEVERITY_ERROR,
                                  error->status,
                                  codes[error->status],
                                  option,
                                  *split->source ? split->source : NULL,
                                  error->line,
                                  error->column,
                                  worded->cause,
                                  worded->message.message};
}

const char *hd_worded_text(hd_job *job, const char *text) {
  enum { ROOM_FOR_NAMES = 200 };
  size_t room = text ? strlen(text) + ROOM_FOR_NAMES : 0;
  hd_error no_memory;
  char *worded = text ? HD_NEW(&job->arena, char, room, &no_memory) : NULL;
  job->starved |= !worded;
  if (!worded) return "";
  name_options(&job->context->host, text, worded, room);
  hd_choose_wording(worded, job->context->host.command_hints);
  return worded;
}

static void send(hd_job *job, hd_diagnostic parts) {
  const char *cause = parts.cause;
  if (hd_take_word(&cause, WARNING)) parts.cause = cause;
  parts.status = HD_OK;
  if (job->on_diagnostic && !job->starved) job->on_diagnostic(job->diagnostic_user, &parts);
}

void hd_notify(hd_job *job, const char *code, const char *format, ...) {
  hd_text text = {0};
  bool warns = !strcmp(code, "warning");
  hd_text_add(&text, warns ? WARNING : "");
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(&text, format, arguments);
  va_end(arguments);
  const char *message = hd_worded_text(job, text.failed ? NULL : hd_text_string(&text));
  hd_text_free(&text);
  send(job, (hd_diagnostic){warns ? HD_SEVERITY_WARNING : HD_SEVERITY_NOTICE, .code = code,
                            .cause = message, .message = message});
}

void hd_notify_error(hd_job *job, const hd_error *error) {
  hd_worded worded;
  hd_word_error(&job->context->host, error, &worded);
  worded.parts.severity = HD_SEVERITY_WARNING;
  worded.parts.code = "warning";
  job->starved |= error->status == HD_NO_MEMORY;
  send(job, worded.parts);
}

hd_error hd_placed(hd_place at, const char *prefix, const char *text) {
  hd_source unquoted = {at.source ? at.source->name : ""};
  hd_error placed;
  hd_error_set(&placed, HD_OK, (hd_place){&unquoted, at.line, at.column}, "%s%s", prefix, text);
  return placed;
}

void hd_warn(hd_job *job, hd_place at, const char *text) {
  hd_error placed = hd_placed(at, WARNING, text);
  hd_notify_error(job, &placed);
}

void hd_notify_warnings(hd_job *job, const hd_encounter *encounter) {
  for (const hd_note *note = encounter->notes; note; note = note->next)
    if (note->warning) hd_warn(job, note->at, note->text);
}

void hd_notify_notes(hd_job *job, const hd_encounter *encounter) {
  hd_notify_warnings(job, encounter);
  for (const hd_note *note = encounter->notes; note; note = note->next)
    if (note->gap) hd_notify(job, "unmodelled", "%s", note->text);
}

void hd_notify_seed(hd_job *job, const hd_output *out) {
  if (out->format == HD_FORMAT_CSV && !job->options[OPTION_SEED])
    hd_notify(job, "omitted", "seed %" PRIu64, job->run.seed);
}
