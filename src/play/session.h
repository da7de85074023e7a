/* A session of play: it takes commands and gives replies, and stores every change in the journal
 * before it replies. */
#ifndef HD_PLAY_SESSION_H
#define HD_PLAY_SESSION_H

#include "play/campaign/journal.h"
#include "play/campaign/scene.h"
#include "play/reply.h"
#include "read/catalogue/library.h"

/* What a session needs from its program. */
typedef struct {
  const hd_file_system *file_system;
  const char *input_name; /* for errors; "" at a prompt, where they need no place */
  uint64_t seed;
  const hd_source *roles, *tables; /* the user's own, or NULL */
} hd_host;

/* Zero it, set `host`, and open its `journal`. */
typedef struct {
  hd_host host;
  hd_journal journal;
  uint64_t commands; /* finished so far; each has a random stream of its own */
  hd_reply reply;
  hd_request request;
  hd_scene scene;
  hd_arena arena;
  hd_text told;
} hd_session;

typedef struct {
  const char *bytes;
  size_t size;
  int number;             /* of the line in its input, from 1 */
  const int64_t *answers; /* to the requests that this line has made so far */
  size_t answer_count;
} hd_command_line;

/* A command that fails changes nothing. The reply has no `encounter` if even the state before it
 * could not be shown. */
const hd_reply *hd_session_run(hd_session *session, hd_command_line command);
void hd_session_free(hd_session *session);

typedef struct {
  const char *name, *usage, *help;
} hd_verb_help;

/* For completion and for the manual. The name is NULL after the last. */
hd_verb_help hd_verb_help_at(size_t index);
const char *hd_verb_name(size_t index);

#endif
