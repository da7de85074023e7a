/* What an editor or a tracker needs beside the other jobs; the web page is built on these. Their
 * reports come only as JSON, whose types are in the npm package's editor.d.ts. fights.h explains
 * INPUT and SAMPLING. */
#ifndef HITDICE_EDITOR_H
#define HITDICE_EDITOR_H

#include "hitdice/play.h"

HD_BEGIN_API

/* A fight's odds as quickly as they can be had, and then better. INPUT and SAMPLING. Each step goes
 * to the callback as JSON, which lasts for the call, and the last is also the report. Its `stage`
 * is parsed         the rules and creatures as understood, even if empty sides then fail the job
 *   estimate       the odds from a small part of the fights
 *   sampled        from them all; on a field it comes again, with pictures
 *   exact          if the fight is small enough to solve in a few seconds */
hd_report *hd_job_preview(hd_job *job, const char *options);

typedef void hd_preview_callback(void *user, const char *json);
void hd_job_on_preview(hd_job *job, hd_preview_callback *callback, void *user);

/* One round of one fight: its story as HTML, and the field after it as SVG. INPUT, `seed`, and
 *   replay         which fight of that seed, from 1
 *   round          which round; 0 is the start */
hd_report *hd_job_round(hd_job *job, const char *options);

/* The next four take `text` or `file`. */

/* Where each node of a YAML document starts and ends, so that a form can change one value and leave
 * the rest as its author wrote it. */
hd_report *hd_job_outline(hd_job *job, const char *options);

/* What the names of monsters and characters leave unsaid: their edition, and their fields. The
 * input need not be fit to fight; what cannot be read is skipped. */
hd_report *hd_job_names(hd_job *job, const char *options);

/* A fight's map: its rows, what each symbol stands for and how to draw it, the built-in kinds of
 * terrain, and where each creature starts. If the fight cannot be read, `problem` says why, and the
 * rest is as much of it as can be. */
hd_report *hd_job_map(hd_job *job, const char *options);

/* The input's text in UTF-8, and its `kind`: fight, journey, party, rules, journal, backup or
 * monsters. */
hd_report *hd_job_identify(hd_job *job, const char *options);

/* What forms are made from: every table of fields, the triggers of rules, the ready-made rules, and
 * the names of classes, tactics, conditions and the like. */
hd_report *hd_job_fields(hd_job *job, const char *options);

/* For a journey, given as `text` or `file`: what a sweep could vary, in plain words and with values
 * worth trying; and what each traveller was taken to have. */
hd_report *hd_job_what_if(hd_job *job, const char *options);

/* One character of `text` or `file`, as a character sheet shows it: what it has, what it could
 * choose, and its figures or else its mistake. For any other creature the report is null.
 *   character      where it is: in /1/0, each number is a place among the `items` of an outline */
hd_report *hd_job_sheet(hd_job *job, const char *options);

/* A session after its latest reply, as JSON: the creatures with what each can do, the order of
 * turns, the log and the field. It holds no hidden hit points. Release it with free(). On failure,
 * see hd_job_error. */
char *hd_play_table(hd_play *play);

/* A journal that has the session's state but not its past, so that it opens quickly however long
 * the campaign. Release it with free(). On failure, see hd_job_error. */
char *hd_play_snapshot(hd_play *play);

HD_END_API

#endif
