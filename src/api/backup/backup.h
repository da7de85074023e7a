/* Backups of the page's library, as jobs use them. */
#ifndef HD_API_BACKUP_BACKUP_H
#define HD_API_BACKUP_BACKUP_H

#include "api/job.h"
#include "document/backup.h"

/* As hd_load_source, but a backup may be larger than other files. */
const hd_source *hd_load_source_or_backup(hd_job *job, const char *path);

/* Its name is BACKUP/PATH. */
const hd_source *hd_source_in_backup(hd_job *job, const hd_backup *backup,
                                     const hd_backup_file *file);

/* Lets the job read the backup as a folder. With `as_library`, names mean its monsters. */
bool hd_mount_backup(hd_job *job, const hd_backup *backup, bool as_library);

/* Mounts the backup that the option `file` leads into, if there is one. */
bool hd_enter_backup(hd_job *job);

/* If the job failed because its file is a backup, makes the error say what to do. Always false. */
bool hd_explain_backup(hd_job *job);

#endif
