/* A journal on disk, locked for as long as it is open. */
#ifndef HD_CLI_JOURNAL_FILE_H
#define HD_CLI_JOURNAL_FILE_H

#include "play/campaign/journal.h"

#include <sys/stat.h>

typedef struct {
  const char *path;
  int descriptor;
  hd_text lines;    /* all that the file should hold */
  struct stat seen; /* the file, when it last held them */
  hd_arena arena;
} journal_file;

/* Close the file and free the journal even if this fails. */
bool open_journal(journal_file *file, const char *path, hd_journal *journal, hd_error *error);
void close_journal(journal_file *file);

/* If another program has changed, replaced or deleted the file, writes the whole game again and
 * keeps the other version beside it. Each append does this first. Between commands, give `journal`:
 * then a file that has only gained commands is taken up instead. */
bool restore_journal(journal_file *file, hd_journal *journal, hd_error *error);

/* A name for a new journal in the user's data folder, which is made if need be. */
const char *fresh_journal_path(hd_arena *arena, hd_error *error);

#endif
