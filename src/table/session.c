#include "table/session.h"

#include "base/words.h"
#include "document/source.h"
#include "table/verbs.h"

#include <string.h>

enum { LONGEST_COMMAND = 16384 };

static void clear_reply(hd_session *session) {
  hd_result_free(session->reply.odds);
  hd_scene_free(&session->scene);
  hd_arena_free(&session->arena);
  hd_text_free(&session->told);
  session->reply = (hd_reply){.told = ""};
}

void hd_session_free(hd_session *session) {
  clear_reply(session);
  hd_journal_free(&session->journal);
}

static const hd_source *read_line(hd_session *session, hd_command command) {
  hd_error *error = &session->reply.error;
  if (command.size > LONGEST_COMMAND) {
    hd_error_set(error, HD_LIMIT, HD_NOWHERE, "this command is too long: the limit is %s bytes",
                 hd_grouped(LONGEST_COMMAND).text);
    return NULL;
  }
  hd_source *source = hd_source_decode(&session->arena, session->host.input_name, command.bytes,
                                       command.size, error);
  if (source) source->lines_before = command.number - 1;
  return source;
}

/* Leaves the scene that is to be shown in `m->scene`. */
static bool carry_out(hd_session *session, hd_move *m, const hd_source *source) {
  bool changes = false;
  if (!hd_sentence_read(m->arena, source, &m->sentence, m->error) || !hd_move_recompile(m) ||
      !hd_verb_run(m, &changes))
    return false;
  hd_story_finish(&m->story);
  if (m->cup.pending) return false;
  if (session->told.failed) return HD_FAIL_MEMORY(m->error);
  if (changes && !hd_move_recompile(m)) return false;
  if (!hd_reply_show(m->reply, &m->scene, m->error)) return false;
  const char *command = hd_trimmed(m->arena, source->text, strlen(source->text), m->error);
  const char *told =
      hd_trimmed(m->arena, hd_text_string(&session->told), session->told.length, m->error);
  if (!command || !told) return false;
  if (changes)
    return hd_journal_commit(&session->journal, m->kind, command, told, &m->campaign, m->error);
  /* The scene points into the copy, which is the same. */
  hd_campaign before = session->journal.campaign;
  session->journal.campaign = m->campaign;
  m->campaign = before;
  return true;
}

static void attempt(hd_session *session, const hd_source *source, hd_command command) {
  hd_reply *reply = &session->reply;
  const hd_campaign *campaign = &session->journal.campaign;
  hd_move m = {
      &session->journal,
      &session->host,
      &session->arena,
      &reply->error,
      .campaign = hd_campaign_copy(campaign),
      .cup = {hd_random_stream(session->host.seed, session->commands), .answers = command.answers,
              .answer_count = command.answer_count, .error = &reply->error,
              .asks =
                  json_object_get(json_object_get(campaign->records, "table"), "own_dice") != NULL},
      .story = {.page = {&session->told}},
      .reply = reply};
  reply->ok = carry_out(session, &m, source);
  if (reply->ok) {
    reply->told = hd_text_string(&session->told);
    session->scene = m.scene;
  } else {
    hd_result_free(reply->odds);
    hd_scene_free(&m.scene);
    session->request = m.cup.request;
    *reply = (hd_reply){
        .error = reply->error, .told = "", .request = m.cup.pending ? &session->request : NULL};
  }
  hd_story_free(&m.story);
  hd_throw_free(&m.cup.roll);
  hd_campaign_free(&m.campaign);
}

const hd_reply *hd_session_run(hd_session *session, hd_command command) {
  hd_reply *reply = &session->reply;
  clear_reply(session);
  const hd_source *source = read_line(session, command);
  const char *start = source ? hd_skip_space(source->text) : NULL;
  reply->ok = reply->silent = start && (!*start || *start == '#');
  if (source && !reply->silent) attempt(session, source, command);
  session->commands += !reply->request && !reply->silent;
  hd_error why;
  if (!reply->encounter && !(hd_scene_make(&session->scene, &session->journal.campaign, &why) &&
                             hd_reply_show(reply, &session->scene, &why)))
    *reply = (hd_reply){.error = why, .told = ""};
  return reply;
}
