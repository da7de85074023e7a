/* Studies of a fight or a journey. Each but suggest and merge takes INPUT and SAMPLING (see
 * fights.h), and `side`: the name of the side to report on, by default the first. */
#ifndef HITDICE_STUDIES_H
#define HITDICE_STUDIES_H

#include "hitdice/job.h"

HD_BEGIN_API

/* What changes would do. With none of these options, it takes the file's own `variants:`.
 *   with           a list of variants, each of changes joined by ";"
 *   files          a list of other encounters
 *   worth, tactics, rules    flags, each for a ready-made set of variants */
hd_report *hd_job_compare(hd_job *job, const char *options);

/* The odds at every value of one or two fields.
 *   ranges         a list, such as "Goblin.count=4..12"
 *   shard          as for hd_job_sim */
hd_report *hd_job_sweep(hd_job *job, const char *options);

/* The value of a field that gives a wanted chance.
 *   range          such as "Goblin.count=1..20", which is widened if need be; or "Goblin.count"
 *   win, any_dead  one of these: the chance */
hd_report *hd_job_balance(hd_job *job, const char *options);

/* Groups of monsters that give a party a wanted verdict. It takes no `foes` and no `side`.
 *   text, file, party    one of these: an encounter, a party, or a line of creatures
 *   verdict        trivial, easy, risky (the default), hard or deadly
 *   kind           such as "undead", a tag, or part of a name
 *   number         boss, few, horde, leader, or such as "4" or "3..6"
 *   edition        of the monsters, 5e or old-school; by default that of the rules */
hd_report *hd_job_suggest(hd_job *job, const char *options);

/* Joins shards into the report of their whole run. It takes `chart` and `table` as sim does.
 *   files, text    a list of paths, or the JSON itself; each may hold several shards */
hd_report *hd_job_merge(hd_job *job, const char *options);

HD_END_API

#endif
