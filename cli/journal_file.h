/* A journal on disk, locked for as long as it is open. */
#ifndef HD_CLI_JOURNAL_FILE_H
#define HD_CLI_JOURNAL_FILE_H

#include "cli.h"

#include <sys/stat.h>

typedef struct {
  const char *path;
  int descriptor;
  text_buffer lines; /* all that the file should hold */
  struct stat seen;  /* the file, when it last held them */
  path_name rescued; /* which `path` points to, if the game has had to move */
} journal_file;

/* Loads it into `play`. Close the file even if this fails. */
bool open_journal(journal_file *file, const char *path, hd_play *play, hd_error *error);
bool append_to_journal(void *file, const char *bytes, size_t size, hd_error *error);
void close_journal(journal_file *file);

/* If another program has changed, replaced or deleted the file, writes the whole game again and
 * keeps the other version beside it. Each append does this first. Between commands, give `play`:
 * then a file that has only gained commands is taken up instead. */
bool restore_journal(journal_file *file, hd_play *play, hd_error *error);

/* A name for a new journal in the user's data folder, which is made if need be. */
path_name fresh_journal_path(void);

#endif
