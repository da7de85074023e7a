#include "prompt.h"

#include "base/words.h"
#include "table/session.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { REMEMBERED = 1000, LONGEST_LINE = 1 << 20, MOST_LISTED = 40 };

/* libedit's callbacks take no context. */
static EditLine *editor;
static History *past;
static const char *prompt_text;
static const hd_reply *table;

static const char *give_prompt(EditLine *unused) {
  (void)unused;
  return prompt_text;
}

/* The commands for a line's first word, and otherwise the creatures and sides. */
static const char *candidate(bool first_word, size_t index) {
  if (first_word) return hd_verb_name(index);
  const hd_encounter *encounter = table ? table->encounter : NULL;
  if (!encounter) return NULL;
  if (index < (size_t)encounter->creature_count) return encounter->creatures[index].name.label;
  index -= (size_t)encounter->creature_count;
  return index < (size_t)encounter->side_count ? encounter->sides[index].name.label : NULL;
}

/* Where the word that ends at `end` starts, with its opening quotation mark. */
static const char *word_start(const char *line, const char *end) {
  const char *start = line;
  bool quoted = false;
  for (const char *at = line; at < end; at++) {
    quoted ^= *at == '"';
    if (*at == ' ' && !quoted) start = at + 1;
  }
  return start;
}

static void replace_word(const char *start, const char *end, const char *name, size_t length,
                         bool whole) {
  hd_text text = {0};
  bool quoted = *start == '"' || memchr(name, ' ', length);
  hd_text_printf(&text, "%s%.*s%s%s", quoted ? "\"" : "", (int)length, name,
                 quoted && whole ? "\"" : "", whole ? " " : "");
  el_deletestr(editor, hd_place_after(HD_NOWHERE, start, (size_t)(end - start)).column);
  el_insertstr(editor, hd_text_string(&text));
  hd_text_free(&text);
}

static unsigned char complete(EditLine *unused, int key) {
  (void)unused;
  (void)key;
  const LineInfo *line = el_line(editor);
  const char *start = word_start(line->buffer, line->cursor),
             *typed = start + (start < line->cursor && *start == '"');
  bool first_word = start == line->buffer + strspn(line->buffer, " ");
  size_t length = (size_t)(line->cursor - typed), shared = 0, count = 0;
  const char *best = NULL;
  hd_text list = {0};
  for (size_t i = 0; candidate(first_word, i); i++) {
    const char *name = candidate(first_word, i);
    if (strncasecmp(name, typed, length) != 0) continue;
    if (!best) shared = strlen(best = name);
    while (strncasecmp(name, best, shared) != 0) shared--;
    if (count++ < MOST_LISTED) hd_text_printf(&list, "  %s", name);
  }
  if (best) shared = hd_whole_characters(best, shared);
  bool grows = count == 1 || shared > length;
  if (best && grows) replace_word(start, line->cursor, best, shared, count == 1);
  if (best && !grows)
    fprintf(stderr, "\n%s%s\n", hd_text_string(&list), count > MOST_LISTED ? " ..." : "");
  hd_text_free(&list);
  if (!best) return CC_ERROR;
  return grows ? CC_REFRESH : CC_REDISPLAY;
}

static void on_interrupt(int signal) { (void)signal; }

static void close_prompt(void) {
  el_end(editor);
  history_end(past);
}

void open_prompt(bool at_terminal) {
  if (!at_terminal) return;
  setlocale(LC_CTYPE, "");
  past = history_init();
  editor = past ? el_init("hitdice", stdin, stderr, stderr) : NULL;
  if (!editor) return;
  HistEvent event;
  history(past, &event, H_SETSIZE, REMEMBERED);
  history(past, &event, H_SETUNIQUE, 1);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  el_set(editor, EL_PROMPT, give_prompt);
  el_set(editor, EL_HIST, history, past);
  el_set(editor, EL_ADDFN, "complete", "Complete a command or a name", complete);
  el_set(editor, EL_BIND, "^I", "complete", NULL);
  el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
  sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
  atexit(close_prompt);
}

/* A line past the limit is cut short, and is then refused as too long. */
static bool read_plainly(hd_text *line) {
  int c = getchar();
  if (c == EOF) return false;
  for (; c != EOF && c != '\n' && c != '\r'; c = getchar())
    if (line->length < LONGEST_LINE) hd_text_add_bytes(line, &(char){(char)c}, 1);
  if (c == '\r' && (c = getchar()) != '\n' && c != EOF) ungetc(c, stdin);
  return true;
}

bool read_prompt(const char *prompt, const hd_reply *shown, hd_text *line, bool *cancelled) {
  hd_text_clear(line);
  *cancelled = false;
  if (!editor) return read_plainly(line);
  prompt_text = prompt;
  table = shown;
  int count = 0;
  const char *text = el_gets(editor, &count);
  if (!text) {
    *cancelled = count < 0 && errno == EINTR;
    fputc('\n', stderr);
    return *cancelled;
  }
  hd_text_add_bytes(line, text, strcspn(text, "\n"));
  HistEvent event;
  if (shown && line->length) history(past, &event, H_ENTER, hd_text_string(line));
  return true;
}
