/* Fights and journeys. job.h tells how options are given.
 *
 * The INPUT of a job is one of
 *   text           the encounter, as YAML or JSON; `file` is then only its name in messages
 *   file           a path
 *   party, foes    two sides, each a line of creatures ("2 ogres") or a path; and perhaps `title`
 * with
 *   foes           beside an encounter, creatures to take the place of all but its party
 *   set            a list of changes, such as "Goblin.count=8"
 *
 * SAMPLING is
 *   trials         how many fights or journeys; by default 100,000, or fewer if they are long
 *   seed           up to 2^64 - 1; by default a fresh one
 *   threads        by default one for each core; they never change the result */
#ifndef HITDICE_FIGHTS_H
#define HITDICE_FIGHTS_H

#include "hitdice/job.h"

HD_BEGIN_API

/* Plays a fight many times. INPUT, SAMPLING, and
 *   precision      play until each chance of winning is known to within this
 *   no_studies     skip the extra fights that test the assumptions
 *   chart          the text has a chart of who has won by when
 *   table          for CSV: sides, creatures, rounds or spent
 * or one of
 *   replay         tell fight K of this seed, from 1; with `tell` (blows or rounds) and `map_every`
 *   view           strength over time, or where creatures fall: strength or falls
 *   shard          "I/N": do one part of the run, as JSON for hd_job_merge; it needs `seed` */
hd_report *hd_job_sim(hd_job *job, const char *options);

/* The same figures, exactly. INPUT, no_studies, table, and
 *   budget         allow N GiB and about 10 N seconds; by default 1
 *   best           a list of sides that make the best move every time */
hd_report *hd_job_odds(hd_job *job, const char *options);

/* Travels a road many times. INPUT (text or file), SAMPLING, and
 *   table          for CSV: travellers, legs or days
 *   replay         tell journey K of this seed
 *   explain        only show what a day costs each traveller */
hd_report *hd_job_journey(hd_job *job, const char *options);

/* An encounter as it was understood. INPUT, or
 *   character      a ready-made one, such as "paladin 6" */
hd_report *hd_job_show(hd_job *job, const char *options);

/* The rule switches of a `preset`, after the changes in `set`. */
hd_report *hd_job_rules(hd_job *job, const char *options);

/* A file to start from. Its `kind` is fight or journey. */
hd_report *hd_job_starter(hd_job *job, const char *options);

HD_END_API

#endif
