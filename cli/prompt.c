/* Line editing, history and completion, by libedit. */
#include "prompt.h"

#include <errno.h>
#include <glob.h>
#include <histedit.h>
#include <langinfo.h>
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
static const hd_play *table;
static bool prompts;
static volatile sig_atomic_t hung_up;

static const char *give_prompt(EditLine *unused) {
  (void)unused;
  return prompt_text;
}

/* What could stand where the cursor is. */
typedef struct {
  const char *typed;
  size_t length;
  bool quoted;
  int count;
  text_buffer shared, list;
} completion;

/* Names are offered without their spaces, which the table does not need, unless a quote is open. */
static void offer(completion *c, const char *name, bool squeezed) {
  text_buffer word = {0};
  for (; *name; name++)
    if (*name != ' ' || !squeezed) add_bytes(&word, name, 1);
  const char *text = string_of(&word);
  if (!strncasecmp(text, c->typed, c->length)) {
    if (!c->count) add_text(&c->shared, "%s", text);
    while (strncasecmp(text, string_of(&c->shared), c->shared.length) != 0) c->shared.length--;
    char *shown = c->count++ < MOST_LISTED ? hd_printable(text) : NULL;
    if (shown) add_text(&c->list, "  %s", shown);
    free(shown);
  }
  clear_text(&word);
}

static void offer_files(completion *c) {
  text_buffer pattern = {0};
  glob_t files = {0};
  add_text(&pattern, "%.*s*", (int)c->length, c->typed);
  if (glob(string_of(&pattern), GLOB_MARK, NULL, &files) == 0)
    for (size_t i = 0; i < files.gl_pathc; i++) offer(c, files.gl_pathv[i], false);
  globfree(&files);
  clear_text(&pattern);
}

static bool is_continuation(char byte) { return (byte & 0xc0) == 0x80; }

static completion find_completions(const LineInfo *line) {
  const char *first = line->buffer + strspn(line->buffer, " ");
  completion c = {first < line->cursor ? first : line->cursor};
  for (const char *at = c.typed; at < line->cursor; at++) {
    c.quoted ^= *at == '"';
    if (*at == '"' || (!c.quoted && (*at == ' ' || *at == ',' || *at == '='))) c.typed = at + 1;
  }
  c.length = (size_t)(line->cursor - c.typed);
  if (c.typed <= first || !strncasecmp(first, "help ", 5))
    for (size_t i = 0; hd_play_verb(i); i++) offer(&c, hd_play_verb(i), false);
  else if (!strncasecmp(first, "load ", 5))
    offer_files(&c);
  else
    for (size_t i = 0; table && hd_play_name(table, i); i++)
      offer(&c, hd_play_name(table, i), !c.quoted);
  return c;
}

static unsigned char complete(EditLine *unused, int key) {
  (void)unused;
  (void)key;
  completion c = find_completions(el_line(editor));
  const char *shared = string_of(&c.shared);
  size_t length = c.shared.length;
  while (length && is_continuation(shared[length])) length--;
  bool whole = c.count == 1 && length && shared[length - 1] != '/',
       grows = whole || length > c.length;
  if (grows) {
    text_buffer word = {0};
    add_text(&word, "%.*s%s", (int)length, shared, !whole ? "" : c.quoted ? "\" " : " ");
    for (size_t i = 0; i < c.length; i++) el_deletestr(editor, !is_continuation(c.typed[i]));
    el_insertstr(editor, string_of(&word));
    clear_text(&word);
  } else if (c.count) {
    fprintf(stderr, "\n%s%s\n", string_of(&c.list), c.count > MOST_LISTED ? " ..." : "");
  }
  clear_text(&c.shared);
  clear_text(&c.list);
  if (!c.count) return CC_ERROR;
  return grows ? CC_REFRESH : CC_REDISPLAY;
}

static void on_signal(int signal) {
  if (signal != SIGINT) hung_up = true;
}

/* libedit drops every character that its locale lacks, and the C locale has only ASCII. */
static bool choose_locale(void) {
  static const char *const names[] = {"", "C.UTF-8", "en_US.UTF-8", "UTF-8"};
  char ascii[64];
  setlocale(LC_CTYPE, "C");
  snprintf(ascii, sizeof ascii, "%s", nl_langinfo(CODESET));
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (setlocale(LC_CTYPE, names[i]) && strcmp(nl_langinfo(CODESET), ascii) != 0) return true;
  return false;
}

static void close_prompt(void) {
  el_end(editor);
  history_end(past);
}

void open_prompt(bool at_terminal) {
  if (!at_terminal) return;
  prompts = true;
  /* A closed window ends the input, so that the journal is looked at once more. */
  static const int signals[] = {SIGINT, SIGHUP, SIGTERM};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
  past = choose_locale() ? history_init() : NULL;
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
  atexit(close_prompt);
}

/* A line past the limit is cut short, and is then refused as too long. */
static bool read_plainly(text_buffer *line) {
  int c = getchar();
  if (c == EOF) return false;
  for (; c != EOF && c != '\n' && c != '\r'; c = getchar())
    if (line->length < LONGEST_LINE) add_bytes(line, &(char){(char)c}, 1);
  if (c == '\r' && (c = getchar()) != '\n' && c != EOF) ungetc(c, stdin);
  return true;
}

/* With only the terminal's own editing. */
static bool read_unedited(const char *prompt, text_buffer *line, bool *cancelled) {
  fputs(prompt, stderr);
  if (read_plainly(line)) return true;
  *cancelled = ferror(stdin) && errno == EINTR && !hung_up;
  clearerr(stdin);
  fputc('\n', stderr);
  return *cancelled;
}

bool read_prompt(const char *prompt, const hd_play *shown, text_buffer *line, bool *cancelled) {
  clear_text(line);
  *cancelled = false;
  if (hung_up) return false;
  if (!editor) return prompts ? read_unedited(prompt, line, cancelled) : read_plainly(line);
  prompt_text = prompt;
  table = shown;
  int count = 0;
  const char *text = el_gets(editor, &count);
  if (!text) {
    *cancelled = count < 0 && errno == EINTR && !hung_up;
    fputc('\n', stderr);
    return *cancelled;
  }
  add_bytes(line, text, strcspn(text, "\n"));
  HistEvent event;
  if (shown && line->length) history(past, &event, H_ENTER, string_of(line));
  return true;
}
