/* A play session, for the parts of the API that look into one. */
#ifndef HD_API_PLAY_H
#define HD_API_PLAY_H

#include "api/job.h"
#include "play/session.h"

struct hd_play {
  hd_job *job;
  hd_host host;
  hd_store store;
  hd_session *session;
  hd_reply shown; /* the session's latest reply, with its error worded */
  hd_play_reply reply;
  hd_worded failure;
  hd_text line, turn;
  hd_command_line command; /* the latest, with the answers so far */
  int64_t *answers;
  size_t answer_capacity;
  int lines; /* of input, answers included */
};

#endif
