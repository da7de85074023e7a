/* A journal on disk, locked for as long as it is open. */
#ifndef HD_CLI_JOURNAL_FILE_H
#define HD_CLI_JOURNAL_FILE_H

#include "table/journal.h"

#include <sys/types.h>

typedef struct {
  const char *path;
  int descriptor;
  off_t size; /* of its whole lines */
} journal_file;

/* Close the file and free the journal even if this fails. */
bool open_journal(journal_file *file, const char *path, hd_journal *journal, hd_error *error);
void close_journal(journal_file *file);

/* A name for a new journal in the user's data folder, which is made if need be. */
const char *fresh_journal_path(hd_arena *arena, hd_error *error);

#endif
