/* play: a session at a prompt or from standard input, with its journal in a file. */
#include "journal_file.h"
#include "prompt.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  call *call;
  hd_play *play;
  journal_file file;
  bool at_terminal;
  text_buffer line, prompt;
} game;

/* Without a terminal there is no second try. */
static const hd_play_reply *ask_for_die(game *g, const hd_play_reply *asking) {
  clear_text(&g->prompt);
  add_text(&g->prompt, "  %s? ", asking->die);
  do {
    bool cancelled = false;
    if (!g->at_terminal) say("%s", string_of(&g->prompt));
    if (!read_prompt(string_of(&g->prompt), NULL, &g->line, &cancelled) || cancelled ||
        g->line.failed)
      break;
    const hd_play_reply *reply = hd_play_answer(g->play, string_of(&g->line));
    if (reply) return reply;
    say("  Give %" PRId64 " to %" PRId64 ", or nothing to leave it to hitdice.%s", asking->low,
        asking->high, g->at_terminal ? " Ctrl-C gives the command up." : "");
  } while (g->at_terminal);
  return hd_play_give_up(g->play);
}

static bool read_command(game *g) {
  const hd_play_reply *reply = hd_play_latest(g->play);
  bool cancelled = false;
  clear_text(&g->prompt);
  if (reply->round) add_text(&g->prompt, "round %d", reply->round);
  add_text(&g->prompt, "%s%s> ", *reply->turn ? ", " : "", reply->turn);
  return reply->outcome != HD_PLAY_QUITS &&
         read_prompt(string_of(&g->prompt), g->play, &g->line, &cancelled);
}

static bool play(game *g) {
  call *c = g->call;
  const hd_play_reply *reply = hd_play_latest(g->play);
  int failures = 0;
  if (g->at_terminal)
    say("Every command is saved in %s\nhelp lists the commands, and Tab completes them.",
        g->file.path);
  if (!given(c, "seed")) say("seed %" PRIu64, hd_report_seed(reply->report));
  if (g->at_terminal && !given(c, "json") && !print_report(c, reply->report, "status"))
    return false;
  open_prompt(g->at_terminal);
  while (read_command(g)) {
    if (g->line.failed) return fail_memory(&c->error);
    /* A command that only looks is a chance to notice too. The next append reports a failure. */
    hd_error ignored;
    restore_journal(&g->file, g->play, &ignored);
    reply = hd_play_command(g->play, string_of(&g->line), g->line.length);
    while (reply->outcome == HD_PLAY_NEEDS_DIE) reply = ask_for_die(g, reply);
    if (g->line.failed) return fail_memory(&c->error);
    if (reply->outcome != HD_PLAY_BLANK && !print_report(c, reply->report, NULL)) return false;
    if (reply->error) say("%s", reply->error->message);
    failures += reply->error != NULL;
  }
  return !failures || g->at_terminal ||
         FAIL(c, "%d command%s failed", failures, failures == 1 ? "" : "s");
}

bool run_play(call *c) {
  game g = {c, .at_terminal = isatty(STDIN_FILENO)};
  const char *path = c->operand_count && strcmp(c->operands[0], "-") != 0 ? c->operands[0] : NULL;
  hd_play_setup setup = {path || g.at_terminal ? append_to_journal : NULL, &g.file,
                         g.at_terminal ? NULL : STANDARD_INPUT};
  g.play = hd_job_play(c->job, NULL, &setup);
  if (!g.play) return fail_job(c);
  path_name fresh = !path && g.at_terminal ? fresh_journal_path() : (path_name){""};
  bool ok = !setup.append || open_journal(&g.file, path ? path : fresh.text, g.play, &c->error);
  if (ok) {
    ok = play(&g);
    ok = restore_journal(&g.file, g.play, &c->error) && ok;
  }
  close_journal(&g.file);
  clear_text(&g.line);
  clear_text(&g.prompt);
  return ok;
}
