/* Monsters: those built in, those in the user's library, and stat blocks in any format. */
#ifndef HITDICE_MONSTERS_H
#define HITDICE_MONSTERS_H

#include "hitdice/job.h"

HD_BEGIN_API

/* Finds or reads monsters. It takes `set`, and one of
 *   query          whatever a user typed: a name, part of one, or a stat block; by default all
 *   text           stat blocks
 *   files          a list of files or folders
 * and to narrow a search
 *   hd, cr         hit dice or challenge: a number or a range, such as "2..5"
 *   edition        5e or old-school */
hd_report *hd_job_monster(hd_job *job, const char *options);

/* Writes monsters into the context's library, and from a backup its parties too.
 *   text, files    as above
 *   force          a flag: replace those of the same name */
hd_report *hd_job_import(hd_job *job, const char *options);

/* Lists the files in a backup of the page's library, or writes them out.
 *   file           the backup's path
 *   folder         where to write them, through the context's `write`
 *   force          a flag: replace files that differ */
hd_report *hd_job_unpack(hd_job *job, const char *options);

HD_END_API

#endif
