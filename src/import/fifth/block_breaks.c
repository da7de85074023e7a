/* Putting back the line breaks that a paste has lost, with or without a space in their place. */
#include "import/fifth/block.h"

#include "base/words.h"

#include <string.h>

static void add_line(hd_text_lines *lines, hd_text_line *line, const char *text, size_t length) {
  line->text = hd_slice(lines->import, text, length);
  if (!*line->text) return;
  hd_text_line *grown = hd_grow(lines->at, &lines->capacity, lines->count + 1, sizeof *grown);
  lines->import->failed |= !grown;
  if (!grown) return;
  lines->at = grown;
  grown[lines->count++] = *line;
  *line = (hd_text_line){.number = line->number, .quoted = line->quoted};
}

static bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

static bool heads_rules(const char *text, size_t length) {
  int section = hd_section_named(text, length);
  return section != HD_SECTION_LORE && section != HD_NO_SECTION;
}

/* "Action Surge" starts with no heading. */
static size_t heading_length(const char *text) {
  size_t one = strcspn(text, " "), two = text[one] ? one + 1 + strcspn(text + one + 1, " ") : one;
  if (heads_rules(text, two)) return two;
  return heads_rules(text, one) && !hd_has_label(text, one, "action") ? one : 0;
}

/* "STR 16" and "STR DEX" start a table, but "Str +5" is a save. */
static bool starts_scores(const char *text) {
  const char *rest = text;
  if (!hd_take_word(&rest, "str") && !hd_take_word(&rest, "mod")) return false;
  return !strncmp(rest, "DEX", 3) ||
         (!hd_is_letter(*rest) && *hd_skip_space(rest) != '+' && *hd_skip_space(rest) != '-');
}

static bool starts_label(const char *text) {
  return is_capital(*text) && hd_take_label(&text) != HD_NO_LABEL;
}

/* The last word of "At will:", "3/day each:" or "(4 slots):" */
static bool starts_spells(const char *text) {
  size_t length = strcspn(text, " :");
  const char *word = text + strspn(text, "0123456789");
  return text[length] == ':' &&
         hd_has_label(word, length - (size_t)(word - text), "will|each|day|slot|slots");
}

static bool ends_with_heading(const char *start, const char *end) {
  const char *word = end;
  while (word > start && end - word < (ptrdiff_t)strlen("reactions") &&
         !(word < end && hd_has_label(word, (size_t)(end - word), "actions|traits")))
    word--;
  return hd_has_label(word, (size_t)(end - word), "actions|traits") && hd_is_letter(*word);
}

/* The start of the word that ends here. */
static const char *word_before(const char *text, const char *end) {
  enum { LONGEST = 40 };
  for (int n = 0; n < LONGEST && end > text && end[-1] != ' ' && end[-1] != '.'; n++) end--;
  return end;
}

/* Where the line breaks are mostly there, a name within a line must be beyond doubt: in capitals,
 * before a new sentence, and not an item such as "2. Frost Ray." */
static bool is_surely_a_title(const char *text, const char *at) {
  size_t length = hd_title_length(at);
  if (!length) return false;
  const char *rest = hd_skip_space(at + length + 1);
  if (hd_is_an_attack(rest)) return true;
  const char *above = word_before(text, at - text > 2 ? at - 2 : text);
  bool item =
      hd_is_digit(*above) && (above == text || (above - text > 1 && strchr(".:", above[-2])));
  bool lower = at[length - 1] != ')' && *word_before(at, at + length) >= 'a';
  return at[length] == '.' && length > 3 && !lower && !item && is_capital(*rest) &&
         strncmp(rest, "Hit", 3) != 0;
}

/* Whether a line of the head starts here, straight after another. */
static bool is_glued_label(const char *at) {
  bool word = at[1] >= 'a';
  return (word || !is_capital(at[-1])) &&
         (starts_label(at) || starts_scores(at) || (word && hd_size_length(at)));
}

/* The same for a heading or a feature. "McGrue" is one word. */
static bool is_glued_feature(const char *text, const char *at) {
  if (at[-1] < 0 || at[-1] == '-') return false;
  if (!is_capital(at[-1]) &&
      (!strncmp(at, "Actions", strlen("Actions")) || !strncmp(at, "ACTIONS", strlen("ACTIONS"))))
    return true;
  return at[1] >= 'a' && (!hd_is_letter(at[-1]) || ends_with_heading(text, at) ||
                          (*word_before(text, at) >= 'a' && is_surely_a_title(text, at)));
}

/* "light3/day", "light1st level" */
static bool is_glued_list(const char *at) {
  const char *rest = at + 1;
  return hd_is_digit(*at) && at[-1] >= 'a' &&
         (hd_take_word(&rest, "/day") || hd_take_word(&rest, "st level") ||
          hd_take_word(&rest, "nd level") || hd_take_word(&rest, "rd level") ||
          hd_take_word(&rest, "th level"));
}

/* With a space wherever two lines were glued: "Class 25Hit Points", "attacks.Spear." `head` is set
 * if one of them is a line of the head. */
static const char *unglued(hd_import *import, const char *text, bool *head) {
  hd_text out = {0};
  const char *start = text;
  for (const char *at = text + (*text != '\0'); *at; at++) {
    bool after_dash = at[-1] < 0 || (at[-1] == '-' && at - text > 1 && at[-2] == ' ');
    bool glued = is_capital(*at) && (hd_is_letter(at[-1]) || hd_is_digit(at[-1]) ||
                                     strchr(".)", at[-1]) || after_dash);
    bool labelled = glued && is_glued_label(at);
    if (!labelled && !(glued && is_glued_feature(text, at)) && !is_glued_list(at)) continue;
    *head |= labelled;
    hd_text_printf(&out, "%.*s ", (int)(at - start), start);
    start = at;
  }
  if (start == text) return text;
  hd_text_add(&out, start);
  return hd_keep_text(import, &out);
}

typedef struct {
  const char *text, *start;
  bool in_head, challenged, sized;
  bool listing; /* spells, whose list has no full stop at its end */
  bool run_on;  /* all its breaks are lost */
} splitter;

static size_t heading_at(const splitter *s, const char *at, bool closed) {
  size_t length = heading_length(at);
  bool before_title = length && at[length] && hd_title_length(at + length + 1);
  if (s->run_on) return closed || s->in_head || before_title ? length : 0;
  bool plural = length && (at[length - 1 - (at[length - 1] == ':')] | 0x20) == 's';
  return plural && (closed || s->in_head || s->listing) &&
                 (!at[length] || is_capital(at[length + 1]))
             ? length
             : 0;
}

static bool follows(const splitter *s, const char *at, const char *words) {
  const char *before = word_before(s->text, at - 1);
  return hd_has_label(before, (size_t)(at - before), words);
}

static bool is_title_at(const splitter *s, const char *at, bool closed) {
  if (!hd_title_length(at)) return false;
  if (s->in_head) return s->challenged && (closed || hd_is_digit(at[-2]));
  if (closed) return s->run_on || at == s->start || is_surely_a_title(s->text, at);
  /* The feature before it lacks its full stop. */
  const char *before = word_before(s->text, at - 1);
  return *before >= 'a' && at - before > 3 && hd_is_letter(at[-2]) &&
         !follows(s, at, "the|and|its|with") &&
         (s->listing ? is_surely_a_title(s->text, at)
                     : hd_is_an_attack(at + hd_title_length(at) + 1));
}

/* Labels split the head of the block, which ends with its challenge. After that a sentence may be a
 * heading or a name. */
static void split(hd_text_lines *lines, hd_text_line *line, splitter *s) {
  for (const char *at = s->text; *at; at += strcspn(at, " "), at += *at == ' ') {
    s->listing |= starts_spells(at);
    if (!is_capital(*at)) continue;
    const char *after = at;
    bool closed = at == s->start ||
                  (at - s->text > 1 && strchr(s->run_on || s->in_head ? ".)" : ".", at[-2]));
    int label = s->in_head ? hd_take_label(&after) : HD_NO_LABEL;
    /* "(700 XP)" */
    if (label == HD_LABEL_UNUSED && at > s->start && !closed && after - at < 4) label = HD_NO_LABEL;
    size_t heading = heading_at(s, at, closed);
    bool titled = label == HD_NO_LABEL && is_title_at(s, at, closed);
    bool size = !s->sized && at > s->text && hd_size_length(at) && !follows(s, at, "of|or");
    if (label == HD_NO_LABEL && !heading && !titled && !size && !(s->in_head && starts_scores(at)))
      continue;
    add_line(lines, line, s->start, (size_t)(at - s->start));
    s->start = at;
    s->sized |= size || label != HD_NO_LABEL;
    s->challenged |= label == HD_LINE_CHALLENGE;
    s->in_head &= !heading && !titled;
    s->listing &= !heading && !titled;
    line->after_blank |= titled && (s->run_on || at > s->text);
    if (heading) {
      add_line(lines, line, at, heading);
      at += heading;
      s->start = at + (*at == ' ');
    } else if (titled) {
      at += hd_title_length(at);
    } else if (after - at > 1) {
      at = after - 1;
    }
  }
  add_line(lines, line, s->start, strlen(s->start));
}

/* Whether it starts with a label, with scores, or with a size that a label follows. */
static bool starts_in_head(const char *text) {
  const char *value = text, *figure = text + strspn(text, "0123456789 ");
  if (starts_label(text)) {
    bool numeric = hd_is_in_set(hd_take_label(&value), HD_FIGURE_LINES);
    return !hd_is_a_feature(text, value, true) &&
           !(numeric && *value >= 'a' && strncmp(value, "walk", 4) != 0 &&
             strncmp(value, "fly", 3) != 0);
  }
  return starts_scores(text) || (figure > text && *figure == '(' && strchr("+-", figure[1])) ||
         (hd_size_length(text) && (strstr(text, " Armor Class ") || strstr(text, " AC ")));
}

void hd_lines_add(hd_text_lines *lines, hd_text_line *line, const char *text, bool run_on) {
  bool glued = false;
  text = unglued(lines->import, text, &glued);
  bool whole =
      (strstr(text, "Armor Class") || strstr(text, "Armour Class") || strstr(text, "AC ")) &&
      (strstr(text, "Hit Points") || strstr(text, "HP ")) && strstr(text, "Speed");
  bool in_head = whole || (!run_on && (starts_in_head(text) || (glued && !hd_title_length(text))));
  split(lines, line,
        &(splitter){text, text, in_head, .sized = !in_head, .run_on = run_on || whole});
}
