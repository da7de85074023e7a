/* The size of hd_error is fixed by the public ABI. So what hd_error_split needs is stored in the
 * unused end of `message`, as three more strings: the source's name, the field, and the cause. The
 * last is empty if it is the same as in the message. */
#include "base/error.h"

#include "base/text.h"
#include "base/words.h"

#include <assert.h>
#include <string.h>

enum { QUOTED_BEFORE = 50, QUOTED_AFTER = 26 };

hd_place hd_place_after(hd_place start, const char *text, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) {
    if (text[i] == '\n') {
      start.line++;
      start.column = 1;
    } else if (!hd_is_continuation(text[i])) {
      start.column++;
    }
  }
  return start;
}

static const char *skip_characters(const char *text, int count) {
  for (; count > 0 && *text && *text != '\n'; count--) hd_next_character(&text);
  return text;
}

/* Quotes the text around the place, with a caret under it. */
static void add_quotation(hd_text *out, hd_place at) {
  const char *line = at.source->text;
  for (int i = at.source->lines_before + 1; line && i < at.line; i++) {
    line = strchr(line, '\n');
    if (line) line++;
  }
  if (!line || !*line || *line == '\n') return;
  const char *from = skip_characters(line, at.column - 1 - QUOTED_BEFORE);
  const char *caret = skip_characters(line, at.column - 1);
  hd_text_add(out, "\n  ");
  size_t start = out->length;
  hd_text_add_visible(out, from, (size_t)(caret - from));
  int indent = hd_width(hd_text_string(out) + start);
  hd_text_add_visible(out, caret, (size_t)(skip_characters(caret, QUOTED_AFTER) - caret));
  hd_text_printf(out, "\n  %*s^", indent, "");
}

void hd_choose_wording(char *text, bool command_line) {
  const size_t mark = strlen(HD_WORDING_START);
  bool keeps = true;
  char *to = text;
  for (const char *from = text; *from;) {
    bool starts = !strncmp(from, HD_WORDING_START, mark),
         ends = !strncmp(from, HD_WORDING_END, mark);
    if (starts || ends || !strncmp(from, HD_WORDING_ELSE, mark)) {
      keeps = ends || starts == command_line;
      from += mark;
    } else {
      if (keeps) *to++ = *from;
      from++;
    }
  }
  *to = '\0';
}

/* Copies as much as fits in `room`, which is not 0, and returns the bytes used. */
static size_t copy_string(char *to, size_t room, const char *from) {
  assert(room > 0);
  size_t length = hd_whole_characters(from, room - 1);
  memcpy(to, from, length);
  to[length] = '\0';
  return length + 1;
}

/* The first line of the message, without its place. */
static void copy_cause(char *to, const hd_error *error, const char *source) {
  const char *place_end = *source ? strstr(error->message + strlen(source), ": ") : NULL;
  copy_string(to, HD_CAUSE_BYTES, place_end ? place_end + 2 : error->message);
  to[strcspn(to, "\n")] = '\0';
}

static bool is_flag(const char *name) { return !strncmp(name, "--", 2); }

static hd_error_parts load_parts(const hd_error *error) {
  hd_error_parts parts = {0};
  char *const strings[] = {parts.source, parts.field, parts.cause};
  const size_t rooms[] = {sizeof parts.source, sizeof parts.field, sizeof parts.cause};
  size_t at = strlen(error->message) + 1;
  for (int i = 0; i < 3 && at < sizeof error->message; i++) {
    size_t left = sizeof error->message - at;
    at += copy_string(strings[i], rooms[i] < left ? rooms[i] : left, error->message + at);
  }
  if (!*parts.cause) copy_cause(parts.cause, error, parts.source);
  return parts;
}

/* Frees the message. */
static void store(hd_error *error, hd_text *message, const hd_error_parts *parts) {
  char cause[HD_CAUSE_BYTES];
  memset(error->message, 0, sizeof error->message);
  size_t at = copy_string(error->message, sizeof error->message, hd_text_string(message));
  copy_cause(cause, error, parts->source);
  const char *strings[] = {parts->source, parts->field,
                           strcmp(cause, parts->cause) ? parts->cause : ""};
  for (int i = 0; i < 3 && at < sizeof error->message; i++)
    at += copy_string(error->message + at, sizeof error->message - at, strings[i]);
  if (message->failed) hd_error_memory(error);
  hd_text_free(message);
}

/* `cause` is for the message, and `parts` has the field and the other wording. */
static void compose(hd_error *error, hd_status status, hd_place at, char *cause,
                    hd_error_parts *parts) {
  hd_text out = {0};
  hd_choose_wording(cause, true);
  hd_choose_wording(parts->cause, false);
  hd_text_add_label(&out, parts->cause);
  copy_string(parts->cause, sizeof parts->cause, hd_text_string(&out));
  hd_text_clear(&out);

  if (at.source) hd_text_add_label(&out, at.source->name);
  copy_string(parts->source, sizeof parts->source, hd_text_string(&out));
  if (out.length && at.line) hd_text_printf(&out, ":%d:%d", at.line, at.column);
  if (out.length) hd_text_add(&out, ": ");
  hd_text_add_label(&out, cause);
  if (at.source && at.line) add_quotation(&out, at);
  *error = (hd_error){.status = status, .line = at.line, .column = at.column};
  store(error, &out, parts);
}

HD_PRINTF(2, 3) static void format_cause(char *cause, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  hd_vformat(cause, HD_CAUSE_BYTES, format, arguments);
  va_end(arguments);
}

void hd_error_set(hd_error *error, hd_status status, hd_place at, const char *format, ...) {
  char cause[HD_CAUSE_BYTES];
  va_list arguments;
  va_start(arguments, format);
  hd_vformat(cause, sizeof cause, format, arguments);
  va_end(arguments);
  hd_error_parts parts = {0};
  copy_string(parts.cause, sizeof parts.cause, cause);
  compose(error, status, at, cause, &parts);
}

void hd_error_prefix(hd_error *error, hd_place at, const char *format, ...) {
  if (error->status == HD_NO_MEMORY) return;
  char words[HD_CAUSE_BYTES], cause[HD_CAUSE_BYTES];
  va_list arguments;
  va_start(arguments, format);
  hd_vformat(words, sizeof words, format, arguments);
  va_end(arguments);
  hd_error_parts inner = hd_error_split(error), parts = inner;
  format_cause(cause, "%s: %.*s", words, (int)strcspn(error->message, "\n"), error->message);
  format_cause(parts.cause, "%s: %s", words, inner.cause);
  compose(error, error->status, at, cause, &parts);
}

void hd_error_append(hd_error *error, const char *words) {
  if (error->status == HD_NO_MEMORY) return;
  hd_error_parts inner = load_parts(error), parts = inner;
  int line = (int)strcspn(error->message, "\n");
  hd_text out = {0};
  hd_text_printf(&out, "%.*s%s%s", line, error->message, words, error->message + line);
  format_cause(parts.cause, "%s%s", inner.cause, words);
  store(error, &out, &parts);
}

bool hd_error_about(hd_error *error, const char *field) {
  if (error->status == HD_NO_MEMORY) return false;
  hd_error_parts parts = load_parts(error);
  hd_text out = {0};
  hd_text_add(&out, error->message);
  copy_string(parts.field, sizeof parts.field, field);
  store(error, &out, &parts);
  return false;
}

hd_error_parts hd_error_split(const hd_error *error) {
  hd_error_parts parts = load_parts(error);
  if (!is_flag(parts.source)) return parts;
  if (!*parts.field) copy_string(parts.field, sizeof parts.field, parts.source + 2);
  *parts.source = '\0';
  return parts;
}

void hd_error_memory(hd_error *error) {
  *error = (hd_error){.status = HD_NO_MEMORY, .message = "out of memory"};
}
