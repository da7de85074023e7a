/* A backup of the page's library: one JSON document of named files. See docs/page/backup.md. */
#ifndef HD_DOCUMENT_BACKUP_H
#define HD_DOCUMENT_BACKUP_H

#include "base/arena.h"

typedef struct {
  const char *path; /* relative, and never leading out of its folder */
  const char *kind, *name, *text;
  bool binned;
} hd_backup_file;

typedef struct hd_backup {
  struct hd_backup *next; /* for the caller's use */
  const char *name;
  hd_backup_file *files;
  size_t count;
} hd_backup;

/* Whether it claims to be one, though it may be damaged or cut short. */
bool hd_is_backup(const char *text);

hd_backup *hd_backup_read(hd_arena *arena, const hd_source *source, hd_error *error);

/* Whether it is of that kind, and not in the bin. */
bool hd_backup_file_is(const hd_backup_file *file, const char *kind);

#endif
