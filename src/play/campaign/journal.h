/* The journal: a header, and then a line for each command with what it changed. Lines are only ever
 * added, undo included. docs/reference/journal.md gives the format. */
#ifndef HD_PLAY_CAMPAIGN_JOURNAL_H
#define HD_PLAY_CAMPAIGN_JOURNAL_H

#include "play/campaign/campaign.h"

/* Where lines are kept. `append` returns once they are safe, or fails and keeps none of them. With
 * no `append`, they are not kept. */
typedef struct {
  bool (*append)(void *context, const char *bytes, size_t size, hd_error *error);
  void *context;
} hd_store;

typedef struct {
  char **lines;
  size_t count, capacity;
} hd_lines;

typedef struct {
  hd_store store;
  hd_campaign *campaign;
  hd_lines done, undone;
  int64_t count;              /* of commands */
  bool has_header, open_line; /* the store's last line lacks its end */
} hd_journal;

/* Reads what the store holds so far. The bytes from `*whole` on are a torn last line, which the
 * caller must take out of the store before any command. Free the journal even if this fails. */
bool hd_journal_open(hd_journal *journal, const char *name, const char *bytes, size_t size,
                     size_t *whole, hd_error *error);
void hd_journal_free(hd_journal *journal);

typedef enum { HD_DOES, HD_UNDOES, HD_REDOES } hd_line_kind;

/* Stores what a command has changed in the campaign, and only then keeps it. On failure the journal
 * is as it was, and the caller must roll the campaign back. */
bool hd_journal_commit(hd_journal *journal, hd_line_kind kind, const char *command,
                       const char *told, hd_error *error);

/* Writes a journal of one command, which brings the campaign to where it is now. */
void hd_journal_snapshot(const hd_journal *journal, hd_text *out);

/* Changes the campaign by an undo or a redo, and gives the command that it concerns. */
bool hd_journal_retrace(const hd_journal *journal, hd_line_kind kind, hd_text *command,
                        hd_error *error);

typedef struct {
  const char *command, *told;
} hd_journal_entry_text;

/* What was typed and answered in one of `done` or `undone`. */
bool hd_journal_entry(const hd_lines *lines, size_t index, hd_arena *arena,
                      hd_journal_entry_text *text, hd_error *error);

#endif
