/* libhitdice: dice, and the odds of fights in tabletop role-playing games.
 *
 *   hd_job *job = hd_job_new(NULL);
 *   hd_job_set(job, "party", "fighter 3, cleric 3");
 *   hd_job_set(job, "foes", "2 ogres");
 *   hd_report *report = hd_job_sim(job, "{\"trials\": 1000, \"seed\": 1}");
 *   char *text = report ? hd_report_render(report, &(hd_rendering){HD_FORMAT_TEXT}) : NULL;
 *   puts(text ? text : hd_job_error(job)->message);
 *   free(text);
 *   hd_job_free(job);
 *
 * The library never prints, exits, opens a file or keeps mutable globals. A function that can fail
 * returns NULL or false. Every hd_*_free accepts NULL. All text is UTF-8. */
#ifndef HITDICE_H
#define HITDICE_H

#include "hitdice/base.h"
#include "hitdice/catalogue.h"
#include "hitdice/context.h"
#include "hitdice/dice.h"
#include "hitdice/editor.h"
#include "hitdice/encounter.h"
#include "hitdice/fights.h"
#include "hitdice/job.h"
#include "hitdice/monsters.h"
#include "hitdice/play.h"
#include "hitdice/report.h"
#include "hitdice/studies.h"
#include "hitdice/text.h"

#endif
