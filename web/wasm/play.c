/* One command at the table. Nothing is kept here: the page holds the journal, is told what to add
 * to it, and runs the command again, with the same seed, for each die that the player gives. */
#include "host.h"
#include "table_state.h"

#include "document/numbers.h"
#include "play/driver/dice_source.h"
#include "report/fight/result.h"
#include "report/output/markup.h"

#include <string.h>

enum { JOURNAL, LINE, ANSWERS };

static bool append(void *context, const char *bytes, size_t size, hd_error *error) {
  hd_text *added = context;
  hd_text_add_bytes(added, bytes, size);
  return !added->failed || HD_FAIL_MEMORY(error);
}

/* An empty one leaves that die to hitdice. */
static bool read_answers(call *c, hd_command_line *line) {
  int64_t *answers = HD_NEW(&c->arena, int64_t, c->operand_count, &c->error);
  line->answers = answers;
  for (const char **each = c->operands + ANSWERS; answers && *each; each++) {
    int64_t *answer = &answers[line->answer_count++];
    *answer = HD_ROLL_IT;
    if (**each && !hd_parse_die(*each, answer))
      return HD_FAIL(&c->error, HD_NOWHERE, "'%.60s' is not what a die shows", *each);
  }
  return answers != NULL;
}

static void add_request(hd_json *json, const hd_request *request) {
  hd_json_open(json, "request", "{");
  hd_json_string(json, "text", request->text);
  hd_json_whole(json, "low", request->allowed.low);
  hd_json_whole(json, "high", request->allowed.high);
  hd_json_close(json, "}");
}

/* As a terminal would show it; and the odds as markup too. */
static void add_answer(call *c, const hd_reply *reply) {
  hd_text lines = {0}, odds = {0};
  hd_report_reply(&(hd_page){&lines, true}, reply);
  hd_json_string(&c->json, "shown", hd_text_string(&lines));
  hd_json_string(&c->json, "told", reply->told);
  if (reply->odds) {
    hd_page page = {&lines, true, &odds};
    hd_text_clear(&lines);
    hd_report_outlook(&page, reply->odds);
    hd_tags(&page, "\n");
    hd_json_string(&c->json, "odds", hd_text_string(&odds));
  }
  c->out.failed |= lines.failed || odds.failed;
  hd_text_free(&lines);
  hd_text_free(&odds);
}

static bool run_line(call *c, hd_session *session, const char *torn) {
  hd_command_line line = {c->operands[LINE], strlen(c->operands[LINE]), 1};
  if (!read_answers(c, &line)) return false;
  hd_text added = {0};
  session->journal.store = (hd_store){append, &added};
  const hd_reply *reply = hd_session_run(session, line);
  bool ok = reply->encounter || HD_FAIL(&c->error, HD_NOWHERE,
                                        "this journal holds what this version cannot play: %.300s",
                                        reply->error.message);
  if (ok) {
    hd_json_open(&c->json, NULL, "{");
    hd_json_string(&c->json, "torn", torn);
    hd_json_string(&c->json, "added", hd_text_string(&added));
    if (reply->request)
      add_request(&c->json, reply->request);
    else if (reply->ok)
      add_answer(c, reply);
    else
      hd_json_string(&c->json, "error", reply->error.message);
    ok = add_table_state(c, session);
    hd_json_close(&c->json, "}");
  }
  session->journal.store = (hd_store){0};
  hd_text_free(&added);
  return ok;
}

static bool run_play(call *c) {
  const char *name = c->operands[JOURNAL];
  hd_session session = {.host = {file_system_of(c), ""}};
  hd_text text = {0};
  size_t whole = 0;
  bool ok = session.host.file_system && option_seed(c, &session.host.seed) &&
            read_file(name, SIZE_MAX, &text, &c->error) &&
            hd_journal_open(&session.journal, name, hd_text_string(&text), text.length, &whole,
                            &c->error) &&
            run_line(c, &session, hd_text_string(&text) + whole);
  hd_session_free(&session);
  hd_text_free(&text);
  return ok;
}

const command play_command = {
    .name = "play",
    .operands = "JOURNAL LINE [ANSWER]...",
    .example = "play journal 'damage Ogre 1d8' 5",
    .options = TAKES(SEED),
    .fewest_operands = ANSWERS,
    .most_operands = INT32_MAX,
    .run = run_play,
};
