/* The name and count that stand before a stat line or block. */
#include "import/old_school/block.h"
#include "import/phrases.h"

#include <string.h>

enum { LONGEST_NAME = 60, MOST_WORDS = 6 };

static const char *line_start(const char *from, const char *at) {
  while (at > from && at[-1] != '\n') at--;
  return at;
}

static const char *trimmed_end(const char *from, const char *to, const char *marks) {
  while (to > from && strchr(marks, to[-1])) to--;
  return to;
}

static bool is_short(const char *from, const char *to) {
  int words = 1;
  if (to - from > LONGEST_NAME) return false;
  for (const char *at = from; at < to; at++) words += *at == ' ';
  return words <= MOST_WORDS;
}

static bool take_count(const char **text, int32_t *count) {

  const char *at = *text;
  int32_t number = 0;
  hd_take_number_word(&at, &number);
  if ((!number && !hd_old_take_number(&at, &number)) || (at[-1] != ' ' && *at != 'x')) return false;
  hd_take(&at, "x");
  const char *rest = at;
  if (!hd_old_in_word(*at) || at[-1] != ' ' || hd_take(&rest, "hd|headed|eyed")) return false;
  *text = at;
  *count = number;
  return true;
}

/* "Bone guards (3)" or "Bone guards x3". Dice are left in the name, and listed as unmodelled later.
 */
static const char *without_count(hd_old_block *b, const char *name) {
  const char *open = strrchr(name, '('), *times = strrchr(name, 'x');
  if (!open && times && times > name && times[-1] == ' ') open = times;
  if (!open) return name;
  const char *at = open + 1;
  int32_t count = 0;
  hd_take(&at, "x");
  at += strspn(at, " ");
  if (!hd_old_take_number(&at, &count) || !count || strcmp(at, *open == '(' ? ")" : ""))
    return name;
  b->count = count;
  return hd_old_tidy(b->import, name, open);
}

static void set_name(hd_old_block *b, const char *from, const char *to) {
  const char *name = hd_old_tidy(b->import, from, to);
  name += strspn(name, "#-.) ");
  hd_take(&name, "and");
  if (hd_old_is_small(*name)) hd_take(&name, "a|an|the");
  b->name = take_count(&name, &b->count) ? name : without_count(b, name);
}

/* The 4 of "Mara (Level 4 Thief)" counts nobody. */
static bool is_level(const char *from, const char *number) {
  const char *word = number > from ? number - 1 : from;
  while (word > from && hd_is_letter(word[-1])) word--;
  return word < number && hd_take(&word, "level|lvl|lv");
}

/* In "the cave is home to 4 hungry orcs", the name starts at the last number or article. */
static const char *start_in_sentence(const char *from, const char *to) {
  const char *last_word = NULL;
  for (const char *at = to - 1; at >= from && is_short(at, to); at--) {
    if (at > from && at[-1] != ' ' && at[-1] != '\n') continue;
    const char *rest = at;
    int32_t count = 0;
    if (take_count(&rest, &count) && !is_level(from, at)) return at;
    if (at > from && hd_take(&rest, "a|an|the") && hd_old_is_small(*rest)) return at;
    if (!last_word || (hd_old_is_capital(*at) && hd_old_is_capital(*last_word))) last_word = at;
  }
  return is_short(from, to) ? from : last_word ? last_word : to;
}

/* "2 ogres, Orc" or "2 ogres, 3 orcs", but not "2 big, hairy orcs" or a sentence. */
static bool is_list(hd_import *import, const char *from, const char *to) {
  const char *text = hd_old_tidy(import, from, to);
  int32_t count = 0;
  if (!take_count(&text, &count)) return false;
  const char *comma = hd_old_next(text, ",", ""), *next = hd_skip_space(comma + (*comma != '\0'));
  int words = 1;
  for (const char *at = text; at < comma; at++) words += *at == ' ';
  if (!*next || words > 3 || hd_take(&next, WORDS_AFTER_A_NAME)) return false;
  return !hd_old_is_small(*next) || count == 1 || comma[-1] == 's' || !strchr(next, ' ');
}

static const char *name_in_line(hd_old_block *b, const char *from, const char *to) {
  const char *start = to;
  while (start > from && !hd_old_ends_sentence(from, start - 1) &&
         (start[-1] != '\n' || (hd_old_is_small(*start) && start - 1 > from && start[-2] != '\n')))
    start--;
  while (start < to && strchr(" \n.,;)", *start)) start++;
  b->name_is_list = is_list(b->import, start, to);
  if (start < to) start = start_in_sentence(start, to);
  set_name(b, start, to);
  return start;
}

/* A short line that is no sentence, nor the start of one that wraps. */
static bool is_title(const char *from, const char *to) {
  while (from < to && *from == ' ') from++;
  to = trimmed_end(from, to, " :");
  return from < to && is_short(from, to) && hd_old_in_word(*from) && !hd_old_is_small(*from) &&
         !strchr(".,;", to[-1]) && !memchr(from, ':', (size_t)(to - from)) &&
         !(hd_old_is_small(*hd_skip_space(to)) && to - from > LONGEST_NAME / 3);
}

const char *hd_old_read_name(hd_old_block *b, const char *from, const char *to,
                             const char **after) {
  const char *end = trimmed_end(from, to, " :-.(,|[");
  *after = to;
  if (end > from && end[-1] != '\n') return name_in_line(b, from, end);
  for (const char *stop = end; stop > from;) {
    const char *line = line_start(from, --stop);
    if (*line == '#' || is_title(line, stop)) {
      set_name(b, line,
               stop - line > LONGEST_NAME ? line + hd_whole_characters(line, LONGEST_NAME) : stop);
      *after = stop;
      return line;
    }
    stop = line;
  }
  end = trimmed_end(from, end, " \n:-(,|[");
  const char *line = line_start(from, end);
  /* With no title, a long sentence is about the creature before. */
  if (end > from && end[-1] == '.' && (!is_short(line, end) || hd_old_is_small(*line))) return to;
  return name_in_line(b, from, trimmed_end(from, end, "."));
}
