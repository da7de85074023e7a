#include "prompt.h"

#include "base/words.h"
#include "play/session.h"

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
static const hd_reply *table;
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
  hd_text shared, list;
} completion;

/* Names are offered without their spaces, which the table does not need, unless a quote is open. */
static void offer(completion *c, const char *name, bool squeezed) {
  hd_text word = {0};
  for (; *name; name++)
    if (*name != ' ' || !squeezed) hd_text_add_bytes(&word, name, 1);
  const char *text = hd_text_string(&word);
  if (!strncasecmp(text, c->typed, c->length)) {
    if (!c->count) hd_text_add(&c->shared, text);
    while (strncasecmp(text, hd_text_string(&c->shared), c->shared.length) != 0) c->shared.length--;
    if (c->count++ < MOST_LISTED) {
      hd_text_add(&c->list, "  ");
      hd_text_add_visible(&c->list, text, word.length);
    }
  }
  hd_text_free(&word);
}

static void offer_files(completion *c) {
  hd_text pattern = {0};
  glob_t files = {0};
  hd_text_printf(&pattern, "%.*s*", (int)c->length, c->typed);
  if (glob(hd_text_string(&pattern), GLOB_MARK, NULL, &files) == 0)
    for (size_t i = 0; i < files.gl_pathc; i++) offer(c, files.gl_pathv[i], false);
  globfree(&files);
  hd_text_free(&pattern);
}

static void offer_names(completion *c, const hd_encounter *encounter) {
  for (int32_t i = 0; i < encounter->creature_count; i++)
    offer(c, encounter->creatures[i].name.label, !c->quoted);
  for (int32_t i = 0; i < encounter->side_count; i++)
    offer(c, encounter->sides[i].name.label, !c->quoted);
}

static completion find_completions(const LineInfo *line) {
  const char *first = line->buffer + strspn(line->buffer, " ");
  completion c = {first < line->cursor ? first : line->cursor};
  for (const char *at = c.typed; at < line->cursor; at++) {
    c.quoted ^= *at == '"';
    if (*at == '"' || (*at == ' ' && !c.quoted)) c.typed = at + 1;
  }
  c.length = (size_t)(line->cursor - c.typed);
  if (c.typed <= first || !strncasecmp(first, "help ", 5))
    for (size_t i = 0; hd_verb_name(i); i++) offer(&c, hd_verb_name(i), false);
  else if (!strncasecmp(first, "load ", 5))
    offer_files(&c);
  else if (table && table->encounter)
    offer_names(&c, table->encounter);
  return c;
}

static unsigned char complete(EditLine *unused, int key) {
  (void)unused;
  (void)key;
  completion c = find_completions(el_line(editor));
  const char *shared = hd_text_string(&c.shared);
  size_t length = hd_whole_characters(shared, c.shared.length);
  bool whole = c.count == 1 && length && shared[length - 1] != '/',
       grows = whole || length > c.length;
  if (grows) {
    hd_text word = {0};
    hd_text_printf(&word, "%.*s%s", (int)length, shared, !whole ? "" : c.quoted ? "\" " : " ");
    el_deletestr(editor, hd_place_after(HD_NOWHERE, c.typed, c.length).column);
    el_insertstr(editor, hd_text_string(&word));
    hd_text_free(&word);
  } else if (c.count) {
    fprintf(stderr, "\n%s%s\n", hd_text_string(&c.list), c.count > MOST_LISTED ? " ..." : "");
  }
  hd_text_free(&c.shared);
  hd_text_free(&c.list);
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
static bool read_plainly(hd_text *line) {
  int c = getchar();
  if (c == EOF) return false;
  for (; c != EOF && c != '\n' && c != '\r'; c = getchar())
    if (line->length < LONGEST_LINE) hd_text_add_bytes(line, &(char){(char)c}, 1);
  if (c == '\r' && (c = getchar()) != '\n' && c != EOF) ungetc(c, stdin);
  return true;
}

/* With only the terminal's own editing. */
static bool read_unedited(const char *prompt, hd_text *line, bool *cancelled) {
  fputs(prompt, stderr);
  if (read_plainly(line)) return true;
  *cancelled = ferror(stdin) && errno == EINTR && !hung_up;
  clearerr(stdin);
  fputc('\n', stderr);
  return *cancelled;
}

bool read_prompt(const char *prompt, const hd_reply *shown, hd_text *line, bool *cancelled) {
  hd_text_clear(line);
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
  hd_text_add_bytes(line, text, strcspn(text, "\n"));
  HistEvent event;
  if (shown && line->length) history(past, &event, H_ENTER, hd_text_string(line));
  return true;
}
