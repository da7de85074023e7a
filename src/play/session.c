/* Runs one command line: reads it, carries it out, and stores it or rolls it back. */
#include "play/session.h"

#include "base/words.h"
#include "document/source.h"
#include "play/commands/levels.h"

#include <assert.h>
#include <string.h>

enum { LONGEST_COMMAND = 16384 };

static void clear_reply(hd_session *session) {
  hd_result_free(session->reply.odds);
  hd_arena_free(&session->arena);
  hd_text_free(&session->told);
  session->reply = (hd_reply){.told = ""};
}

void hd_session_free(hd_session *session) {
  clear_reply(session);
  hd_scene_free(&session->scene);
  hd_journal_free(&session->journal);
}

static const hd_source *read_line(hd_session *session, hd_command_line command) {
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

/* Leaves the scene that is to be shown in `cmd->scene`. */
static bool carry_out(hd_session *session, hd_command *cmd, const hd_source *source) {
  bool changes = false;
  if (!hd_sentence_read(cmd->arena, source, &cmd->sentence, cmd->error) ||
      !hd_command_update(cmd) || !hd_verb_run(cmd, &changes))
    return false;
  if (cmd->dice_source.pending) return false;
  if (changes && !(hd_command_update(cmd) && hd_command_settle_drains(cmd))) return false;
  hd_log_finish(&cmd->story);
  if (session->told.failed) return HD_FAIL_MEMORY(cmd->error);
  if (!hd_reply_show(cmd->reply, &cmd->scene, cmd->error)) return false;
  const char *command = hd_trimmed(cmd->arena, source->text, strlen(source->text), cmd->error);
  const char *told =
      hd_trimmed(cmd->arena, hd_text_string(&session->told), session->told.length, cmd->error);
  if (!command || !told) return false;
  if (changes) return hd_journal_commit(&session->journal, cmd->kind, command, told, cmd->error);
  assert(!cmd->campaign->saved);
  return !cmd->campaign->failed || HD_FAIL_MEMORY(cmd->error);
}

static void attempt(hd_session *session, const hd_source *source, hd_command_line command) {
  hd_reply *reply = &session->reply;
  hd_campaign *campaign = session->journal.campaign;
  /* The latest rollback may itself have run out of memory. */
  hd_campaign_roll_back(campaign);
  hd_command cmd = {&session->journal,
                    &session->host,
                    &session->arena,
                    &reply->error,
                    .campaign = campaign,
                    .preset_was_guessed = campaign->table->preset_guessed,
                    .scene = session->scene,
                    .dice_source = {hd_random_stream(session->host.seed, session->commands),
                                    .answers = command.answers,
                                    .answer_count = command.answer_count, .error = &reply->error,
                                    .asks = campaign->table->own_dice},
                    .story = {.out = {&session->told}},
                    .reply = reply};
  reply->ok = carry_out(session, &cmd, source);
  session->scene = cmd.scene;
  if (reply->ok) {
    reply->told = hd_text_string(&session->told);
  } else {
    hd_result_free(reply->odds);
    if (campaign->failed) hd_error_memory(&reply->error);
    hd_campaign_roll_back(campaign);
    session->request = cmd.dice_source.request;
    *reply = (hd_reply){.error = reply->error,
                        .told = "",
                        .request = cmd.dice_source.pending ? &session->request : NULL};
  }
  hd_log_free(&cmd.story);
  hd_rolled_free(&cmd.dice_source.roll);
}

const hd_reply *hd_session_run(hd_session *session, hd_command_line command) {
  hd_reply *reply = &session->reply;
  clear_reply(session);
  const hd_source *source = read_line(session, command);
  const char *start = source ? hd_skip_space(source->text) : NULL;
  reply->ok = reply->silent = start && (!*start || *start == '#');
  if (source && !reply->silent) attempt(session, source, command);
  session->commands += !reply->request && !reply->silent;
  hd_error why;
  if (!reply->encounter && !(hd_scene_update(&session->scene, session->journal.campaign, &why) &&
                             hd_reply_show(reply, &session->scene, &why)))
    *reply = (hd_reply){.error = why, .told = ""};
  return reply;
}
