/* Splits a command line into words and options. */
#include "play/sentence.h"

#include "base/text.h"
#include "base/words.h"

#include <string.h>

typedef struct {
  hd_arena *arena;
  const hd_source *source;
  const char *at;
  hd_place place;
  hd_error *error;
} scanner;

static void move_to(scanner *s, const char *to) {
  s->place = hd_place_after(s->place, s->at, (size_t)(to - s->at));
  s->at = to;
}

/* Moves past an opening quotation mark, and returns the closing one. */
static const char *take_quote(scanner *s) {
  static const char *const pairs[][2] = {{"\"", "\""}, {"“", "”"}, {"'", "'"}, {"‘", "’"}};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
    const char *inside = s->at;
    if (!hd_take_word(&inside, pairs[i][0])) continue;
    /* An apostrophe can start a word too. */
    if (i >= 2 && !strstr(inside, pairs[i][1])) return NULL;
    move_to(s, inside);
    return pairs[i][1];
  }
  return NULL;
}

static const hd_node *read_word(scanner *s, const char *stops) {
  const char *closing = take_quote(s), *start = s->at,
             *end = closing ? strstr(start, closing) : start;
  if (!end) {
    hd_error_set(s->error, HD_BAD_INPUT, s->place, "this quotation mark is not closed");
    return NULL;
  }
  for (int depth = 0; !closing && *end && (depth > 0 || !strchr(stops, *end)); end++) {
    if (depth <= 0 && *end == ',') break;
    depth += (strchr("[({", *end) != NULL) - (strchr("])}", *end) != NULL);
  }
  const hd_node *word = hd_scalar(s->arena, start, (size_t)(end - start), s->place, s->error);
  move_to(s, end + (closing ? strlen(closing) : 0));
  return word;
}

/* Words with commas between them are one, whichever of them have quotes. A space may follow a
 * comma, unless an option comes next. */
static const hd_node *read_list(scanner *s, const char *stops) {
  hd_place start = s->place;
  const hd_node *word = read_word(s, stops);
  if (!word || *s->at != ',') return word;
  hd_text text = {0};
  hd_text_add(&text, word->text);
  while (word && *s->at == ',') {
    const char *next = hd_skip_space(s->at + 1);
    bool spaced = next > s->at + 1;
    hd_text_add(&text, spaced ? ", " : ",");
    move_to(s, next);
    if (spaced && next[strcspn(next, " \t\n=")] == '=') break;
    word = read_word(s, stops);
    if (word) hd_text_add(&text, word->text);
  }
  const char *all = hd_text_keep(&text, s->arena, s->error);
  return word && all ? hd_scalar(s->arena, all, strlen(all), start, s->error) : NULL;
}

static bool read_option(scanner *s, const hd_node *name, hd_sentence *sentence) {
  move_to(s, s->at + 1);
  if (hd_sentence_option(sentence, name->text))
    return HD_FAIL(s->error, name->at, "%.60s= is given twice; keep one", name->text);
  const hd_node *value = read_list(s, " \t\n");
  if (!value) return false;
  if (name->kind == HD_EMPTY || value->kind == HD_EMPTY)
    return HD_FAIL(s->error, name->at, "write NAME=VALUE with no space on either side of the =");
  sentence->options[sentence->option_count++] = name;
  sentence->options[sentence->option_count++] = value;
  return true;
}

bool hd_sentence_read(hd_arena *arena, const hd_source *source, hd_sentence *sentence,
                      hd_error *error) {
  size_t most = strlen(source->text) + 2;
  *sentence = (hd_sentence){HD_NEW(arena, const hd_node *, most, error),
                            HD_NEW(arena, const hd_node *, most, error)};
  if (!sentence->words || !sentence->options) return false;
  scanner s = {arena, source, source->text, {source, source->lines_before + 1, 1}, error};
  for (move_to(&s, hd_skip_space(s.at)); *s.at; move_to(&s, hd_skip_space(s.at))) {
    const hd_node *word = read_list(&s, " \t\n=");
    if (!word) return false;
    if (*s.at != '=')
      sentence->words[sentence->word_count++] = word;
    else if (!read_option(&s, word, sentence))
      return false;
  }
  return true;
}

const hd_node *hd_sentence_option(const hd_sentence *sentence, const char *name) {
  for (size_t i = 0; i < sentence->option_count; i += 2)
    if (hd_is_key(sentence->options[i]->text, name)) return sentence->options[i + 1];
  return NULL;
}
