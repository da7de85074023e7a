#include "cli.h"
#include "journal_file.h"
#include "prompt.h"

#include "base/limits.h"
#include "base/words.h"
#include "document/numbers.h"
#include "play/driver/dice_source.h"
#include "play/reply.h"
#include "play/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  call *call;
  hd_session session;
  journal_file file;
  bool at_terminal;
  int lines, failures;
  hd_text line, answer, prompt;
  int64_t *answers;
  size_t answer_capacity;
  hd_reply abandoned;
} sitting;

/* False if the player gives the command up. Without a terminal there is no second try. */
static bool ask_for_die(sitting *s, const hd_request *request, int64_t *answer) {
  hd_text_clear(&s->prompt);
  hd_text_printf(&s->prompt, "  %s? ", request->text);
  for (bool cancelled = false;;) {
    if (!s->at_terminal) say("%s", hd_text_string(&s->prompt));
    if (!read_prompt(hd_text_string(&s->prompt), NULL, &s->answer, &cancelled) || cancelled)
      return false;
    s->lines++;
    const char *text = hd_skip_space(hd_text_string(&s->answer));
    *answer = HD_ROLL_IT;
    if (!*text || (hd_parse_die(text, answer) && *answer >= request->allowed.low &&
                   *answer <= request->allowed.high))
      return true;
    say("  Give %" PRId64 " to %" PRId64 ", or nothing to leave it to hitdice.%s",
        request->allowed.low, request->allowed.high,
        s->at_terminal ? " Ctrl-C gives the command up." : "");
    if (!s->at_terminal) return false;
  }
}

static const hd_reply *run_line(sitting *s) {
  hd_command_line line = {hd_text_string(&s->line), s->line.length, ++s->lines};
  for (;;) {
    const hd_reply *reply = hd_session_run(&s->session, line);
    if (!reply->request) return reply;
    int64_t *answers =
        hd_grow(s->answers, &s->answer_capacity, line.answer_count + 1, sizeof *answers);
    if (answers) line.answers = s->answers = answers;
    if (answers && ask_for_die(s, reply->request, &answers[line.answer_count++])) continue;
    s->abandoned = *reply;
    hd_error_set(&s->abandoned.error, HD_STOPPED, HD_NOWHERE,
                 "no %s was given, so nothing has changed", reply->request->text);
    return &s->abandoned;
  }
}

static void print_reply(sitting *s, const hd_reply *reply) {
  call *c = s->call;
  if (c->options[OPTION_JSON]) {
    hd_json_reply(&(hd_json){&c->out}, reply);
    hd_text_add(&c->out, "\n");
  } else if (reply->ok) {
    hd_report_reply(&c->page, reply);
  }
  hd_text_flush(&c->out);
  if (!reply->ok) say("%s", reply->error.message);
  s->failures += !reply->ok;
}

static const char *prompt_for(sitting *s, const hd_reply *reply) {
  hd_text_clear(&s->prompt);
  if (reply->round) hd_text_printf(&s->prompt, "round %d", reply->round);
  for (int32_t i = 0; i < reply->order_count; i++)
    if (reply->creatures[reply->order[i]].current)
      hd_text_printf(&s->prompt, ", %s", reply->creatures[reply->order[i]].creature->name.label);
  hd_text_add(&s->prompt, "> ");
  return hd_text_string(&s->prompt);
}

static bool play(sitting *s, const char *path) {
  call *c = s->call;
  const hd_reply *reply = hd_session_run(&s->session, (hd_command_line){"", 0, 1});
  if (!reply->ok && reply->error.status == HD_NO_MEMORY) return HD_FAIL_MEMORY(&c->error);
  if (!reply->encounter)
    return HD_FAIL(&c->error, HD_NOWHERE, "%.200s holds what this version cannot play: %.300s",
                   path ? path : "the table", reply->error.message);
  if (s->at_terminal)
    say("Every command is saved in %s\nhelp lists the commands, and Tab completes them.", path);
  if (!c->options[OPTION_SEED]) say("seed %" PRIu64, s->session.host.seed);
  if (s->at_terminal && !c->options[OPTION_JSON]) hd_report_status(&c->page, reply);
  hd_text_flush(&c->out);
  open_prompt(s->at_terminal);
  for (bool cancelled = false; !reply->quits && !c->out.failed &&
                               read_prompt(prompt_for(s, reply), reply, &s->line, &cancelled);) {
    if (s->line.failed) return HD_FAIL_MEMORY(&c->error);
    /* One that only looks is a chance to notice too. A failure is told by the next append. */
    hd_error ignored;
    restore_journal(&s->file, &s->session.journal, &ignored);
    reply = run_line(s);
    if (!reply->silent) print_reply(s, reply);
  }
  return !s->failures || s->at_terminal ||
         HD_FAIL(&c->error, HD_NOWHERE, "%d command%s failed", s->failures, hd_plural(s->failures));
}

static bool run_play(call *c) {
  sitting s = {c, .at_terminal = isatty(STDIN_FILENO)};
  s.session.host = (hd_host){file_system_of(c), s.at_terminal ? "" : "<stdin>"};
  if (!s.session.host.file_system || !option_seed(c, &s.session.host.seed) ||
      !load_config(c, "roles", &s.session.host.roles) ||
      !load_config(c, "travel", &s.session.host.tables))
    return false;
  const char *path = c->operand_count ? c->operands[0] : NULL;
  if (path && !strcmp(path, "-")) path = NULL;
  if (!path && s.at_terminal) path = fresh_journal_path(&c->arena, &c->error);
  if (!path && s.at_terminal) return false;
  size_t whole = 0;
  bool ok = path ? open_journal(&s.file, path, &s.session.journal, &c->error)
                 : hd_journal_open(&s.session.journal, "", "", 0, &whole, &c->error);
  if (ok) {
    ok = play(&s, path);
    ok = restore_journal(&s.file, &s.session.journal, &c->error) && ok;
  }
  close_journal(&s.file);
  hd_session_free(&s.session);
  hd_text_free(&s.line);
  hd_text_free(&s.answer);
  hd_text_free(&s.prompt);
  free(s.answers);
  return ok;
}

const command play_command = {
    .name = "play",
    .operands = "[JOURNAL]",
    .summary = "track a fight at the table, with hit points hidden even from you",
    .details = "Tracks fights, taking commands from a prompt or from standard input; help lists "
               "them. Every "
               "command is saved in JOURNAL, which is made if need be, and play goes on from where "
               "it left off. "
               "At a terminal, one is made for you if none is named.",
    .example = "hitdice play campaign.jsonl",
    .options = TAKES(SEED),
    .most_operands = 1,
    .run = run_play,
};
