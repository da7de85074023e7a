/* What jobs and play sessions need from the program around them: its files, the user's library of
 * monsters, and its words for options. */
#ifndef HITDICE_CONTEXT_H
#define HITDICE_CONTEXT_H

#include "hitdice/base.h"

HD_BEGIN_API

/* Bytes that a callback hands over. Adding is false if memory has run out. */
typedef struct hd_buffer hd_buffer;
bool hd_buffer_add(hd_buffer *buffer, const void *bytes, size_t size);

typedef enum {
  HD_PATH_NONE,
  HD_PATH_FILE,
  HD_PATH_FOLDER,
  HD_PATH_FOLDER_LINK, /* opened if it is named, but not followed from inside a folder */
  HD_PATH_OTHER        /* such as a pipe: likewise */
} hd_path_kind;

/* Any member may be NULL. The strings must outlive the context. `read`, `list` and `kind` may be
 * called from several threads at once. */
typedef struct {
  void *user; /* given to each callback */

  /* Adds a file's bytes, and may stop once it has more than `limit`. On failure, use hd_fail. */
  bool (*read)(void *user, const char *path, size_t limit, hd_buffer *bytes, hd_error *error);
  /* Adds the name of each entry in a folder, in order, and a line feed after each. */
  void (*list)(void *user, const char *folder, hd_buffer *names);
  hd_path_kind (*kind)(void *user, const char *path);
  /* For hd_job_import. It makes the folders above the file, and unless it `replaces`, it must not
   * write over one that is there. */
  bool (*write)(void *user, const char *path, const char *bytes, size_t size, bool replaces,
                hd_error *error);

  const char *library;  /* the folder of the user's monsters, with a folder for each edition */
  const char *settings; /* the folder of the user's roles.yaml and travel.yaml */

  /* What messages call an option: for "trials", perhaps "--trials" or "Fights". Without it, or if
   * it returns NULL, they use the key. A format is asked for likewise ("csv"). The
   * name need last only until the next call. */
  const char *(*option_name)(void *user, const char *key);
  /* Whether messages and reports may add advice for users of the hitdice command. */
  bool command_hints;
} hd_host_calls;

/* It must outlive its jobs and sessions, which threads may run at once. */
typedef struct hd_context hd_context;

/* Copies `host`, which may be NULL. Returns NULL if memory has run out. */
hd_context *hd_context_new(const hd_host_calls *host);
void hd_context_free(hd_context *context);

/* Copies a file into memory, where it is found before the host is asked, and replaces any of that
 * path. NULL `bytes` remove it. Not while a job runs. False if memory has run out. */
bool hd_context_add_file(hd_context *context, const char *path, const void *bytes, size_t size);

HD_END_API

#endif
