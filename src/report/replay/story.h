/* Part of a fight as a story in HTML: a paragraph of sentences for each turn, which ends with its
 * dice in a span of the class "rolls". */
#ifndef HD_REPORT_REPLAY_STORY_H
#define HD_REPORT_REPLAY_STORY_H

#include "report/replay/log.h"

typedef struct {
  hd_event event;    /* without its `dice` and `view`, which do not last */
  const char *rolls; /* what was rolled for it, or "" */
} hd_story_event;

/* Set `encounter`, pass the events to hd_story_take, and end with hd_story_finish. */
typedef struct {
  const hd_encounter *encounter;
  hd_story_event *events;
  size_t count, room;
  hd_arena arena;
  bool failed;
} hd_story;

hd_listener hd_story_take;

/* Writes the story, and frees it. */
void hd_story_finish(hd_story *story, hd_text *html);

/* story_events.c. An event's sentence, with the placeholders of events.h: `one` for one creature,
 * and `several`, if it is not NULL, for a list of them. `one` is "" for an event that is only
 * bookkeeping, and NULL if code writes it. Words in brackets at the end are among the rolls. */
typedef struct {
  const char *one, *several;
} hd_story_words;

hd_story_words hd_story_words_of(const hd_event *event);

/* Whether an effect's name can follow "is". */
bool hd_is_adjective(const char *name);

/* The length of such words without their rolls. */
size_t hd_without_rolls(const char *words);

#endif
