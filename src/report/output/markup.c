#include "report/output/markup.h"

#include "base/words.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A line indented this far continues the one above it. */
enum { HANGING = 6 };

static const char *class_of(long style) {
  static const char *const sides[] = {"c5", "c3", "c1", "c4", "c2", "c0"}; /* see hd_colour */
  if (style >= 31 && style <= 36) return sides[style - 31];
  return style == 1 ? "bold" : "faint";
}

/* Returns the end of the style. Users' text holds no escape, since it is safe for a terminal. */
static const char *add_style(hd_text *markup, const char *text, int *open) {
  char *end = NULL;
  long style = strtol(text + 2, &end, 10);
  if (*end == 'w') {
    hd_text_printf(markup, "<span class=\"bar\"><span style=\"width:%ld.%ld%%\"></span></span>",
                   style / 10, style % 10);
  } else if (style) {
    hd_text_printf(markup, "<span class=\"%s\">", class_of(style));
    ++*open;
  } else {
    hd_text_repeat(markup, "</span>", *open);
    *open = 0;
  }
  return *end ? end + 1 : end;
}

void hd_add_styled(hd_text *markup, const char *text, size_t length) {
  int open = 0;
  for (const char *end = text + length; text < end;) {
    if (text[0] == '\033' && text[1] == '[') {
      text = add_style(markup, text, &open);
      continue;
    }
    const char *start = text;
    int32_t character = hd_next_character(&text);
    if (character == '\n')
      text += strspn(text + 1, " "); /* one space of a hanging line's is kept */
    else if (character < 0x80 && strchr("<>&\"'", character))
      hd_text_printf(markup, "&#%d;", (int)character);
    else
      hd_text_add_visible(markup, start, (size_t)(text - start));
  }
  hd_text_repeat(markup, "</span>", open);
}

static void flush_lines(const hd_printer *out) {
  for (const char *line = hd_text_string(out->text); *(line += strspn(line, " \n"));) {
    size_t length = strcspn(line, "\n");
    while (line[length] && strspn(line + length + 1, " ") >= HANGING)
      length += 1 + strcspn(line + length + 1, "\n");
    hd_text_add(out->markup, "<p>");
    hd_add_styled(out->markup, line, length);
    hd_text_add(out->markup, "</p>\n");
    line += length;
  }
  out->markup->failed |= out->text->failed;
  hd_text_clear(out->text);
}

void hd_tags(const hd_printer *out, const char *format, ...) {
  assert(out->markup);
  flush_lines(out);
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(out->markup, format, arguments);
  va_end(arguments);
}

void hd_element(const hd_printer *out, const char *name, const char *text) {
  hd_tags(out, "<%s>", name);
  hd_add_styled(out->markup, text, strlen(text));
  hd_tags(out, "</%s>\n", name);
}

void hd_add_markup_text(hd_text *text, const char *string) {
  for (; *string; string++) {
    if (strchr("<>&\"'", *string))
      hd_text_printf(text, "&#%d;", *string);
    else
      hd_text_add_bytes(text, string, 1);
  }
}

void hd_add_code(const hd_printer *out, const char *lines) {
  if (out->markup) {
    hd_tags(out, "<pre>");
    hd_add_markup_text(out->markup, lines);
    hd_tags(out, "</pre>\n");
    return;
  }
  hd_text_add(out->text, "\n");
  for (size_t length = 0; *lines; lines += length + (lines[length] != 0)) {
    length = strcspn(lines, "\n");
    hd_text_printf(out->text, "    %.*s\n", (int)length, lines);
  }
}
