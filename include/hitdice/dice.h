/* Dice and hit points. job.h tells how options are given. */
#ifndef HITDICE_DICE_H
#define HITDICE_DICE_H

#include "hitdice/job.h"

HD_BEGIN_API

/* Rolls an expression such as "4d6kh3+2". The same seed gives the same total. */
bool hd_roll(const char *dice, uint64_t seed, int64_t *total, hd_error *error);

/* Rolls `dice` so many `times` from a `seed`, and shows each die. */
hd_report *hd_job_roll(hd_job *job, const char *options);

/* Exact distributions, side by side.
 *   dice           a list of expressions
 *   at_least       also give the chance of this total or more
 *   table          for CSV: totals or summary */
hd_report *hd_job_dist(hd_job *job, const char *options);

/* How many attacks a kill takes, and who survives.
 *   hit, damage    the attack's chance and dice
 *   hp, hd         one of these: the victim's hit points or hit dice
 *   hidden         how its hit points are hidden: fair, range, max, reroll or extra
 *   attacks        numbers of attacks to report after, such as "3,9"
 *   stun           a flag: tell who is stunned
 *   table          for CSV; catalogue.h has their names */
hd_report *hd_job_attrition(hd_job *job, const char *options);

/* Tables for playing hidden hit points on paper. It takes `set`, and
 *   hit_dice       a list, such as "4+1"; by default the common ones
 *   method         fair, range, max or reroll
 *   survived       only the line for one that has stood so much damage
 *   table          for CSV: grid or chances */
hd_report *hd_job_table(hd_job *job, const char *options);

/* One creature's body units against its hit points: `hp`, and perhaps `bu` and `level`. */
hd_report *hd_job_body(hd_job *job, const char *options);

/* Rolls up individuals who were picked from their kind. It takes `seed`, and
 *   who            a list: dice, hit dice, a class or a kind, and then any fields ("name=Orc")
 *   select         how they were picked, such as "top 25%"
 *   count          how many
 *   roles          a flag: split them into the roles of a tribe
 *   edition        where to look first for a monster's name: 5e, or by default old-school
 *   table          for CSV: creatures, hp or roles */
hd_report *hd_job_muster(hd_job *job, const char *options);

HD_END_API

#endif
