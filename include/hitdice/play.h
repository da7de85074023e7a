/* A game at the table: commands in, replies out, and every change in the journal first. */
#ifndef HITDICE_PLAY_H
#define HITDICE_PLAY_H

#include "hitdice/report.h"

HD_BEGIN_API

/* It belongs to one thread at a time. */
typedef struct hd_play hd_play;

/* Zero what you do not set. */
typedef struct {
  /* Returns once the bytes are safe at the journal's end, or fails and keeps none of them. Without
   * it, the game is not stored. */
  bool (*append)(void *user, const char *bytes, size_t size, hd_error *error);
  void *user;
  const char *input_name; /* if commands come from a file; errors then give their line in it */
} hd_play_setup;

/* Runs a job whose one option is `seed`, and gives an empty table, which lasts until the job is
 * freed. `setup` may be NULL. */
hd_play *hd_job_play(hd_job *job, const char *options, const hd_play_setup *setup);

/* Goes on from a stored journal, which errors call `name`; on failure nothing has changed. The
 * bytes from `*used` on are a torn last line, which must be taken out of the store before any
 * command. With a NULL `used`, a torn line is a failure. */
bool hd_play_load_journal(hd_play *play, const char *name, const char *journal, size_t size,
                          size_t *used, hd_error *error);

typedef enum {
  HD_PLAY_DONE,
  HD_PLAY_BLANK,     /* the line held no command */
  HD_PLAY_NEEDS_DIE, /* nothing has happened yet: call hd_play_answer or hd_play_give_up */
  HD_PLAY_FAILED,    /* nothing has changed */
  HD_PLAY_QUITS
} hd_play_outcome;

/* It lasts until the next command or answer. */
typedef struct {
  hd_play_outcome outcome;
  const hd_diagnostic *error; /* if it failed */
  const char *die;            /* if one is needed: "d20 for the attack by Knight" */
  int64_t low, high;          /* and what that may show */
  int round;                  /* 0 until turns have begun */
  const char *turn;           /* whose it is, with ", " between those who act at once; or "" */
  /* As text, the command's own lines, or with the table "status" the whole state. As JSON, both. */
  hd_report *report;
} hd_play_reply;

/* The latest reply; at first, that of a blank line. */
const hd_play_reply *hd_play_latest(const hd_play *play);

/* Carries out one line, such as "attack Knight Ogre". Any command that waits for a die is dropped.
 */
const hd_play_reply *hd_play_command(hd_play *play, const char *line, size_t size);

/* Gives what the die showed, as a user typed it; blank leaves it to hitdice. If the die cannot show
 * that, this returns NULL and the question stands. */
const hd_play_reply *hd_play_answer(hd_play *play, const char *roll);
const hd_play_reply *hd_play_give_up(hd_play *play);

/* For completion: the commands, and the creatures and sides at the table. NULL after the last. */
const char *hd_play_verb(size_t index);
const char *hd_play_name(const hd_play *play, size_t index);

HD_END_API

#endif
