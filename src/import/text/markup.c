/* From HTML, Markdown and typeset text to the plain text that the reader of prose expects. */
#include "import/formats/builder.h"

#include "base/words.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_MARKUP = 400 }; /* so that brackets which never close take linear time */

static const char *closing(const char *text, char mark) {
  for (int i = 0; i < LONGEST_MARKUP && text[i]; i++)
    if (text[i] == mark) return text + i;
  return NULL;
}

static char last_of(const hd_text *out) {
  if (!out->length) return '\n';
  return out->data[out->length - 1];
}

static void add_space(hd_text *out, char space) {
  if (last_of(out) == ' ')
    out->data[out->length - 1] = space;
  else if (last_of(out) != '\n')
    hd_text_add_bytes(out, &space, 1);
}

static void add_character(hd_text *out, int32_t c) {
  static const struct {
    int32_t first, last;
    const char *plain;
  } spellings[] = {{0xad, 0xad, ""},        {0xbc, 0xbc, "1/4"},    {0xbd, 0xbd, "1/2"},
                   {0x200b, 0x200b, ""},    {0x2010, 0x2013, "-"},  {0x2018, 0x2019, "'"},
                   {0x201c, 0x201d, "\""},  {0x2022, 0x2022, ""},   {0x2044, 0x2044, "/"},
                   {0x215b, 0x215b, "1/8"}, {0x2212, 0x2212, "-"},  {0xfb00, 0xfb00, "ff"},
                   {0xfb01, 0xfb01, "fi"},  {0xfb02, 0xfb02, "fl"}, {0xfb03, 0xfb03, "ffi"},
                   {0xfb04, 0xfb04, "ffl"}};
  if (c > 0xff00 && c < 0xff5f) c -= 0xff00 - ' '; /* the full-width forms */
  if (c <= ' ' || c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f) {
    add_space(out, c == '\n' ? '\n' : ' ');
    return;
  }
  for (size_t i = 0; c > 0x7f && i < HD_COUNT_OF(spellings); i++)
    if (c >= spellings[i].first && c <= spellings[i].last) {
      hd_text_add(out, spellings[i].plain);
      return;
    }
  hd_text_add_character(out, c);
}

/* Each of these returns what follows the markup at `text`, or NULL if it is none. */
static const char *entity(hd_text *out, const char *text) {
  static const struct {
    const char *name;
    int32_t character;
  } names[] = {{"amp;", '&'},     {"lt;", '<'},     {"gt;", '>'},     {"quot;", '"'},
               {"apos;", '\''},   {"nbsp;", ' '},   {"ndash;", '-'},  {"mdash;", 0x2014},
               {"minus;", '-'},   {"rsquo;", '\''}, {"lsquo;", '\''}, {"ldquo;", '"'},
               {"rdquo;", '"'},   {"times;", 'x'},  {"shy;", 0xad},   {"emsp;", ' '},
               {"ensp;", ' '},    {"thinsp;", ' '}, {"bull;", ' '},   {"plus;", '+'},
               {"frac12;", 0xbd}, {"frac14;", 0xbc}};
  text++;
  for (size_t i = 0; i < HD_COUNT_OF(names); i++)
    if (hd_take_word(&text, names[i].name)) {
      add_character(out, names[i].character);
      return text;
    }
  if (*text++ != '#') return NULL;
  char *end = NULL;
  int base = hd_take_word(&text, "x") ? 16 : 10;
  long code = strtol(text, &end, base);
  if (*end != ';' || code <= 0 || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return NULL;
  add_character(out, (int32_t)code);
  return end + 1;
}

static const char *tag(hd_text *out, const char *text) {
  const char *name = text + 1 + (text[1] == '/');
  const char *end = hd_is_letter(*name) || *name == '!' ? closing(name, '>') : NULL;
  if (!end) return NULL;
  size_t length = strcspn(name, " />");
  if (hd_has_label(name, length, WORDS_HTML_BLOCKS)) add_space(out, '\n');
  if (length == 2 && *name == 't') add_space(out, ' ');
  return end + 1;
}

static void add_inline(hd_text *out, const char *text, const char *end);

/* [words](address), [[note]] and [[note|words]]. */
static const char *hyperlink(hd_text *out, const char *text) {
  const char *close = closing(text, ']'), *end = NULL, *words = text + 1;
  if (close && text[1] == '[' && close[1] == ']') {
    end = close + 1;
    for (const char *at = words; at < close; at++)
      if (strchr("[|#", *at)) words = at + 1;
  } else if (close && close[1] == '(') {
    end = closing(close, ')');
  }
  if (!end || memchr(words, '[', (size_t)(close - words))) return NULL;
  add_inline(out, words, close);
  return end + 1;
}

/* Obsidian's `dice: 2d6 + 2|avg|text(9)` shows its text, or else its dice. */
static const char *roller(hd_text *out, const char *text) {
  if (!hd_take_word(&text, "`dice:")) return NULL;
  const char *end = closing(text, '`');
  if (!end) return NULL;
  for (const char *at = text; at < end; at++) {
    const char *shown = at;
    if (!hd_take_word(&shown, "|text(") || end[-1] != ')') continue;
    add_inline(out, shown, end - 1);
    return end + 1;
  }
  add_inline(out, hd_skip_space(text), text + strcspn(text, "|`"));
  return end + 1;
}

/* Quotation marks, headings and bullets, at the start of a line. */
static const char *margin(const char *text) {
  size_t length = strspn(text, *text == '#' ? "#" : *text == '>' ? ">" : "");
  if (*text == '>' || (length && text[length] == ' ')) return text + length;
  if (*text != '-' || text[1] != ' ') return NULL;
  /* "- 3" is a wrapped minus, but "- 3rd level" and "- 3/day" are items. */
  const char *unit = text + 2 + strspn(text + 2, "0123456789");
  return unit == text + 2 || *unit == '/' || (hd_is_letter(*unit) && !hd_is_digit(unit[1]))
             ? text + 1
             : NULL;
}

static const char *markup(hd_text *out, const char *text) {
  const char *after = NULL;
  switch (*text) {
  case '&': return entity(out, text);
  case '<': return tag(out, text);
  case '[': return hyperlink(out, text);
  case '`': return (after = roller(out, text)) ? after : text + 1;
  case '*': return text + 1;
  case '_': return hd_is_letter(last_of(out)) && hd_is_letter(text[1]) ? NULL : text + 1;
  case '\\': return text[1] && !hd_is_letter(text[1]) ? text + 1 : NULL;
  default: return last_of(out) == '\n' ? margin(text) : NULL;
  }
}

static void add_inline(hd_text *out, const char *text, const char *end) {
  while (text < end) {
    const char *after = markup(out, text);
    if (after) {
      text = after;
      continue;
    }
    for (after = text; after < end && hd_is_letter(*after);) after++;
    if (after > text)
      hd_text_add_bytes(out, text, (size_t)(after - text));
    else
      add_character(out, hd_next_character(&after));
    text = after;
  }
}

const char *hd_plain(hd_import *import, const char *text) {
  if (!*text) return text;
  hd_text out = {0};
  add_inline(&out, text, text + strlen(text));
  if (out.length && (last_of(&out) == ' ' || last_of(&out) == '\n')) out.data[--out.length] = '\0';
  return hd_keep_text(import, &out);
}
