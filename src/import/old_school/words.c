/* Plain text from what was pasted, and the small things that stat lines are made of. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

typedef struct {
  const char *at;
  hd_text out;
  size_t link;    /* one past the last [ in `out`, or 0 */
  int owed_lines; /* line ends taken out of hyphenated words */
  bool emphasis;
} cleaner;

static char last_of(const cleaner *c) {
  return (char)(c->out.length && !c->out.failed ? c->out.data[c->out.length - 1] : '\n');
}

static const char *plain_form(int32_t c) {
  static const struct {
    int32_t first, last;
    const char *form;
  } forms[] = {{'\t', '\t', " "},       {'\r', '\r', ""},        {'\\', '\\', ""},
               {'`', '`', ""},          {0xa0, 0xa0, " "},       {0xad, 0xad, ""},
               {0xb4, 0xb4, "'"},       {0xb7, 0xb7, ";"},       {0xbc, 0xbc, "1/4"},
               {0xbd, 0xbd, "1/2"},     {0xd7, 0xd7, " x "},     {0x2000, 0x200a, " "},
               {0x200b, 0x200d, ""},    {0x2010, 0x2015, "-"},   {0x2018, 0x2019, "'"},
               {0x201c, 0x201d, "\""},  {0x2022, 0x2023, "- "},  {0x202f, 0x202f, " "},
               {0x2032, 0x2032, "'"},   {0x2033, 0x2033, "\""},  {0x2044, 0x2044, "/"},
               {0x2060, 0x2060, ""},    {0x2212, 0x2212, "-"},   {0x25a0, 0x25cf, "- "},
               {0xfb00, 0xfb00, "ff"},  {0xfb01, 0xfb01, "fi"},  {0xfb02, 0xfb02, "fl"},
               {0xfb03, 0xfb03, "ffi"}, {0xfb04, 0xfb04, "ffl"}, {0xfb05, 0xfb06, "st"},
               {0xfeff, 0xfeff, ""}};
  for (size_t i = 0; i < HD_COUNT_OF(forms) && c >= forms[i].first; i++)
    if (c <= forms[i].last) return forms[i].form;
  return NULL;
}

/* "para-\nlysis"; or "para- lysis", once YAML has folded it. */
static bool join_word(cleaner *c, int32_t character) {
  if ((character != '-' && character != 0xad && character != 0x2010) || !hd_is_letter(last_of(c)))
    return false;
  const char *next = c->at + strspn(c->at, " \r");
  bool wraps = *next == '\n';
  if (wraps) next += 1 + strspn(next + 1, " \t");
  if (next == c->at || !hd_old_is_small(*next) || (!wraps && hd_take(&next, "or|and|hp|ac")))
    return false;
  c->owed_lines += wraps;
  c->at = next;
  return true;
}

/* Of a Markdown link, only its words stay. */
static bool drop_link(cleaner *c) {
  const char *at = c->at;
  if (!c->link || c->out.failed ||
      !(hd_take_word(&at, "(/") || hd_take_word(&at, "(#") || hd_take_word(&at, "(http")))
    return false;
  for (int depth = 1; depth && *at && *at != '\n'; at++) depth += (*at == '(') - (*at == ')');
  memmove(c->out.data + c->link - 1, c->out.data + c->link, c->out.length - c->link + 1);
  c->out.length--;
  c->link = 0;
  c->at = at;
  return true;
}

/* Stars after a number count special abilities; others are emphasis. */
static void read_stars(cleaner *c, char mark) {
  c->at += strspn(c->at, "*_");
  bool opens = !hd_old_in_word(last_of(c)) && (hd_old_in_word(*c->at) || *c->at == '[');
  if (mark == '_' && hd_is_letter(last_of(c)) && hd_is_letter(*c->at)) hd_text_add(&c->out, " ");
  if (!c->emphasis && mark == '*' && hd_is_digit(last_of(c))) hd_text_add(&c->out, "*");
  c->emphasis = opens;
}

static bool is_box(int32_t c) {
  return (c >= 0x2610 && c <= 0x2612) || (c >= 0x274f && c <= 0x2752) || c == 0x25a1 ||
         c == 0x25a2 || c == 0x25fb;
}

/* The end of the check boxes that come next, on however many lines; NULL if none do. */
static const char *after_boxes(const char *at) {
  const char *end = NULL;
  while (*at) {
    int32_t character = hd_next_character(&at);
    const char *form = plain_form(character);
    if (is_box(character))
      end = at;
    else if (character != ' ' && character != '\n' && !(form && (!*form || *form == ' ')))
      break;
  }
  return end;
}

/* Basic Fantasy follows each creature's hit points with as many boxes. They become a list. */
static void read_boxes(cleaner *c) {
  const char *end = after_boxes(c->at);
  if (!end || memchr(c->at, '\n', strspn(c->at, " \r\n"))) return;
  for (;;) {
    const char *figure = end;
    while (figure != hd_skip_space(figure) || hd_take(&figure, "\xc2\xa0|hp:|hp"))
      figure = hd_skip_space(figure);
    size_t digits = strspn(figure, "0123456789");
    const char *more = digits ? after_boxes(figure + digits) : NULL;
    if (!more) break;
    hd_text_add(&c->out, ", ");
    hd_text_add_bytes(&c->out, figure, digits);
    end = more;
  }
  hd_text_add(&c->out, ";");
  for (; c->at < end; c->at++)
    if (*c->at == '\n') hd_text_add(&c->out, "\n");
}

/* Text copied from a terminal may bring its colours. */
static bool drop_colour(cleaner *c) {
  const char *end = *c->at == '[' ? c->at + 1 + strspn(c->at + 1, "0123456789;") : "";
  if (*end == 'm') c->at = end + 1;
  return *end == 'm';
}

static void start_line(cleaner *c) {
  size_t rule = strspn(c->at, "|-:=> \r");
  c->emphasis = false;
  c->at += !c->at[rule] || c->at[rule] == '\n' ? rule : strspn(c->at, "> ");
}

const char *hd_old_plain(hd_import *import, const char *text) {
  cleaner c = {text};
  while (*c.at) {
    int32_t character = hd_next_character(&c.at);
    const char *form = plain_form(character);
    if (join_word(&c, character) || (character == ']' && drop_link(&c)) ||
        (character == 0x1b && drop_colour(&c)))
      continue;
    if (character == '*' || character == '_') {
      read_stars(&c, (char)character);
    } else if (character == ' ' && c.owed_lines && hd_old_in_word(*c.at)) {
      c.owed_lines--;
      hd_text_add(&c.out, "\n");
    } else if (form) {
      hd_text_add(&c.out, form);
    } else {
      hd_text_add_character(&c.out, character);
    }
    if (character >= '0' && character <= '9') read_boxes(&c);
    if (character == '[') c.link = c.out.length;
    if (character == '\n') start_line(&c);
  }
  return hd_keep_text(import, &c.out);
}

const char *hd_old_tidy(hd_import *import, const char *from, const char *to) {
  while (from < to && strchr(" \n,;:|", *from)) from++;
  while (to > from && strchr(" \n,;:|.-", to[-1])) to--;
  char *copy = hd_arena_copy(import->arena, from, (size_t)(to - from), import->error), *out = copy;
  import->failed |= !copy;
  if (!copy) return "";
  for (const char *at = from; at < to; at++) {
    bool space = *at == ' ' || *at == '\n';
    if (!space || out[-1] != ' ') *out++ = (char)(space ? ' ' : *at);
  }
  *out = '\0';
  return copy;
}

bool hd_old_is_denied(const char *text, const char *at) {
  for (int words = 0; words < 4; words++) {
    const char *end = at;
    while (end > text && (end[-1] == ' ' || (end[-1] == '-' && end == at))) end--;
    for (at = end; at > text && (hd_is_letter(at[-1]) || at[-1] == '\'');) at--;
    const char *word = at;
    if (at == end) break;
    if (end - at > 3 && !strncmp(end - 3, "n't", 3)) return true;
    if (hd_take(&word, WORDS_NEGATIONS)) return true;
    if (!hd_take(&word, WORDS_AFTER_A_NEGATION)) break;
  }
  return false;
}

const char *hd_old_affirmed(const char *text, const char *words) {
  const char *at = hd_find(text, words);
  while (at && hd_old_is_denied(text, at)) {
    hd_take(&at, words);
    at = hd_find(at, words);
  }
  return at;
}

bool hd_old_take_number(const char **text, int32_t *number) {
  enum { MOST = 1000000 };
  if (!hd_is_digit(**text)) return false;
  for (*number = 0; hd_is_digit(**text); ++*text)
    *number = *number >= MOST / 10 ? MOST : *number * 10 + (**text - '0');
  *text += strspn(*text, " ");
  return true;
}

bool hd_old_take_signed(const char **text, int32_t *number) {
  const char *at = *text;
  bool minus = *at == '-';
  hd_take(&at, "+|-");
  if (!hd_old_take_number(&at, number)) return false;
  if (minus) *number = -*number;
  *text = at;
  return true;
}

/* "2d6", "d6", "2-8" or "3". */
static const char *take_term(hd_import *import, const char **text, bool *rolled) {
  const char *at = *text;
  int32_t first = 1, second = 0;
  bool counted = hd_old_take_number(&at, &first);
  const char *rest = at, *term = NULL;
  if (hd_take(&rest, "d") && hd_old_take_number(&rest, &second))
    term = hd_sprintf(import, "%dd%d", first, second);
  else if (counted && hd_take(&rest, "-|to") && hd_old_take_number(&rest, &second))
    term = hd_sprintf(import, "%d-%d", first, second);
  *rolled = term != NULL;
  if (!term && !counted) return NULL;
  *text = term ? rest : at;
  return term ? term : hd_sprintf(import, "%d", first);
}

/* What follows a figure that is a chance, a length or a time. */
static bool is_unit(const char *at) { return hd_take(&at, WORDS_UNITS); }

/* Whether "1d6 + 2 ..." goes on as damage does, and not as "1d6 + 2 bleeding" does. */
static bool is_damage_word(const char *at) {
  return !hd_is_letter(*at) || hd_old_element(at) || hd_take(&at, WORDS_AFTER_DAMAGE);
}

const char *hd_old_take_dice(hd_import *import, const char **text) {
  bool rolled = false;
  const char *start = *text, *dice = take_term(import, text, &rolled);
  if (dice && (**text == '%' || !strncmp(*text, "-in-", 4))) {
    *text = start;
    return NULL;
  }
  for (int terms = 1; dice && terms < 8 && (**text == '+' || **text == '-'); terms++) {
    const char *at = *text + 1 + strspn(*text + 1, " "), *more = take_term(import, &at, &rolled);
    const char *rest = at;
    /* What is drained, or comes later, is not part of the attack. */
    if (!more || is_unit(at) || (!rolled && (*text)[1] == ' ' && !is_damage_word(at)) ||
        hd_take(&rest, WORDS_AFTER_OTHER_FIGURES))
      break;
    const char *element = rolled && hd_is_letter(*at) ? hd_old_element(at) : NULL;
    if (rolled && hd_is_letter(*at) && !element && !hd_take(&rest, "or")) break;
    dice = hd_sprintf(import, "%s%c%s", dice, **text, more);
    *text = at;
  }
  return dice;
}

const char *hd_old_next(const char *text, const char *marks, const char *words) {
  const char *at = text;
  for (int depth = 0; *at; at++) {
    const char *rest = at;
    bool rate = *at == '/' && hd_take(&rest, WORDS_RATES);
    if (!depth && !rate && strchr(marks, *at)) break;
    if (!depth && at > text && !hd_old_in_word(at[-1]) && hd_take(&rest, words)) break;
    depth += (*at == '(' || *at == '[') - (depth && (*at == ')' || *at == ']'));
  }
  return at;
}

bool hd_old_ends_sentence(const char *start, const char *at) {
  if ((*at != '.' && *at != '!') || (at[1] && at[1] != ' ' && at[1] != '\n')) return false;
  const char *word = at;
  while (word > start && at - word < 4 && hd_is_letter(word[-1])) word--;
  return !hd_take(&word, "vs.|v.|no.|g.|st.") && !hd_old_is_small(at[1 + strspn(at + 1, " ")]);
}

void hd_old_note_unmodelled(hd_old_block *b, const char *format, ...) {
  enum { LONGEST = 70 };
  va_list arguments;
  va_start(arguments, format);
  const char *what = hd_vsprintf(b->import, format, arguments);
  va_end(arguments);
  int length = (int)hd_whole_characters(what, LONGEST);
  if (*what)
    hd_note_unmodelled(b->import, b->stats, "%.*s%s", length, what, what[length] ? "..." : "");
}

void hd_old_note_assumed(hd_old_block *b, const char *what) {
  const char *before = json_string_value(json_object_get(b->stats, "assumed"));
  if (before && strstr(before, what)) return;
  hd_set_text(b->import, b->stats, "assumed",
              before ? hd_sprintf(b->import, "%s; %s", before, what) : what);
}
