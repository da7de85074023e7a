/* A game at the table, and the dice that it asks the player for. */
#include "api/play.h"

#include "base/words.h"
#include "document/numbers.h"
#include "play/driver/dice_source.h"

#include <stdlib.h>
#include <string.h>

static void free_session(hd_session *session) {
  if (session) hd_session_free(session);
  free(session);
}

static void release_play(void *data) {
  hd_play *play = data;
  free_session(play->session);
  hd_text_free(&play->line);
  hd_text_free(&play->turn);
  free(play->answers);
}

static bool render_reply(hd_job *job, void *data, hd_output *out) {
  const hd_reply *reply = &((hd_play *)data)->shown;
  (void)job;
  if (out->format == HD_FORMAT_JSON)
    hd_json_reply(&out->json, reply);
  else if (out->table && reply->encounter)
    hd_report_status(&out->page, reply);
  else if (reply->ok)
    hd_report_reply(&out->page, reply);
  return true;
}

/* Makes the public reply of `shown`. */
static const hd_play_reply *publish(hd_play *play) {
  hd_reply *shown = &play->shown;
  const hd_request *request = shown->request;
  hd_text_free(&play->turn);
  for (int32_t i = 0; i < shown->order_count; i++)
    if (shown->creatures[shown->order[i]].current)
      hd_text_printf(&play->turn, "%s%s", play->turn.length ? ", " : "",
                     shown->creatures[shown->order[i]].creature->name.label);
  play->reply = (hd_play_reply){request         ? HD_PLAY_NEEDS_DIE
                                : !shown->ok    ? HD_PLAY_FAILED
                                : shown->silent ? HD_PLAY_BLANK
                                : shown->quits  ? HD_PLAY_QUITS
                                                : HD_PLAY_DONE,
                                .round = shown->round, .turn = hd_text_string(&play->turn),
                                .report = &play->job->report};
  if (request) {
    play->reply.die = request->text;
    play->reply.low = request->allowed.low;
    play->reply.high = request->allowed.high;
  } else if (!shown->ok) {
    hd_word_error(&play->job->context->host, &shown->error, &play->failure);
    shown->error = play->failure.message;
    play->reply.error = &play->failure.parts;
  }
  return &play->reply;
}

static const hd_play_reply *run_command(hd_play *play) {
  play->shown = *hd_session_run(play->session, play->command);
  return publish(play);
}

/* Ends the command with the error that is in `shown`. */
static const hd_play_reply *abandon(hd_play *play) {
  hd_error why = play->shown.error;
  play->shown = *hd_session_run(play->session, (hd_command_line){"", 0, 1});
  play->shown.ok = play->shown.silent = false;
  play->shown.error = why;
  return publish(play);
}

bool hd_play_load_journal(hd_play *play, const char *name, const char *journal, size_t size,
                          size_t *used, hd_error *error) {
  size_t whole = 0;
  hd_session *session = calloc(1, sizeof *session);
  if (!session) return HD_FAIL_MEMORY(error);
  session->host = play->host;
  session->commands = play->session ? play->session->commands : 0;
  bool ok = hd_journal_open(&session->journal, name, journal, size, &whole, error) &&
            (used || whole == size || HD_FAIL(error, HD_NOWHERE, "its last line is torn"));
  const hd_reply *reply = ok ? hd_session_run(session, (hd_command_line){"", 0, 1}) : NULL;
  if (ok && !reply->ok && reply->error.status == HD_NO_MEMORY)
    ok = HD_FAIL_MEMORY(error);
  else if (ok && !reply->encounter)
    ok = HD_FAIL(error, HD_NOWHERE, "%.200s holds what this version cannot play: %.300s",
                 *name ? name : "this journal", hd_error_split(&reply->error).cause);
  free_session(ok ? play->session : session);
  if (!ok) return false;
  if (used) *used = whole;
  session->journal.store = play->store;
  play->session = session;
  play->shown = *reply;
  publish(play);
  return true;
}

static bool begin_play(hd_job *job) {
  static const char *const parts[] = {"reply", "status", NULL};
  hd_play *play = hd_owned(job, sizeof *play, release_play);
  if (!play || !hd_option_sampling(job)) return false;
  *play = (hd_play){job, {&job->file_system, "", job->run.seed}};
  job->report.tables = parts;
  return hd_load_setting(job, "roles", &play->host.roles) &&
         hd_load_setting(job, "travel", &play->host.tables) &&
         hd_play_load_journal(play, "", "", 0, NULL, &job->error) &&
         hd_give_report(job, render_reply, play);
}

const hd_job_kind hd_play_job = {{"play", NULL, AS_TEXT_OR_JSON}, TAKES(SEED), begin_play};

hd_play *hd_job_play(hd_job *job, const char *options, const hd_play_setup *setup) {
  if (!hd_run_job(job, &hd_play_job, options)) return NULL;
  hd_play *play = job->report.data;
  if (!setup) return play;
  if (setup->input_name) play->host.input_name = setup->input_name;
  play->session->host = play->host;
  play->session->journal.store = play->store = (hd_store){setup->append, setup->user};
  return play;
}

const hd_play_reply *hd_play_latest(const hd_play *play) { return &play->reply; }

const hd_play_reply *hd_play_command(hd_play *play, const char *line, size_t size) {
  hd_text_free(&play->line);
  hd_text_add_bytes(&play->line, line, size);
  play->command = (hd_command_line){hd_text_string(&play->line), size, ++play->lines};
  if (!play->line.failed) return run_command(play);
  hd_error_memory(&play->shown.error);
  return abandon(play);
}

const hd_play_reply *hd_play_answer(hd_play *play, const char *roll) {
  int64_t answer = HD_ROLL_IT;
  if (!play->reply.die) return NULL;
  play->lines++;
  roll = hd_skip_space(roll);
  if (*roll &&
      !(hd_parse_die(roll, &answer) && answer >= play->reply.low && answer <= play->reply.high))
    return NULL;
  size_t count = play->command.answer_count++;
  int64_t *answers = hd_grow(play->answers, &play->answer_capacity, count + 1, sizeof *answers);
  if (!answers) {
    hd_error_memory(&play->shown.error);
    return abandon(play);
  }
  answers[count] = answer;
  play->command.answers = play->answers = answers;
  return run_command(play);
}

const hd_play_reply *hd_play_give_up(hd_play *play) {
  if (!play->reply.die) return &play->reply;
  hd_error_set(&play->shown.error, HD_STOPPED, HD_NOWHERE,
               "no %s was given, so nothing has changed", play->reply.die);
  return abandon(play);
}

const char *hd_play_verb(size_t index) { return hd_verb_name(index); }

const char *hd_play_name(const hd_play *play, size_t index) {
  const hd_encounter *encounter = play->shown.encounter;
  if (!encounter) return NULL;
  if (index < (size_t)encounter->creature_count) return encounter->creatures[index].name.label;
  index -= (size_t)encounter->creature_count;
  return index < (size_t)encounter->side_count ? encounter->sides[index].name.label : NULL;
}
