/* A session's state as a journal, for a second session in which to try things. */
#include "api/editor/editor.h"

#include "api/play.h"

char *hd_play_snapshot(hd_play *play) {
  hd_text text = {0};
  hd_journal_snapshot(&play->session->journal, &text);
  if (hd_settle(play->job, !text.failed || HD_FAIL_MEMORY(&play->job->error))) return text.data;
  hd_text_free(&text);
  return NULL;
}
