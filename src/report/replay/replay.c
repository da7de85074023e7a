#include "report/replay/replay.h"

#include "base/words.h"
#include "report/pictures/map.h"
#include "report/replay/events.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A side's counts are by each event's rank. No event has rank 0, so hits are counted there. */
enum { HITS = 0, COUNTS_PER_SIDE = HD_EVENT_COUNT + 1 };

static void count(hd_replay_log *n, const hd_event *event) {
  const hd_encounter *encounter = n->log.encounter;
  int rank = hd_event_table[event->kind].rank;
  if (!n->counts)
    n->counts = calloc((size_t)encounter->side_count * COUNTS_PER_SIDE, sizeof *n->counts);
  n->log.out.text->failed |= !n->counts;
  if (!n->counts || !rank) return;
  int32_t *counts =
      n->counts + (size_t)hd_creature_of(encounter, event->who)->side * COUNTS_PER_SIDE;
  counts[rank]++;
  counts[HITS] += event->kind == HD_ATTACKS && event->blow.hit;
}

/* "3 moved, 2 of 5 attacks hit". The list starts at `column`, and wraps between items. */
static void add_counts(hd_text *line, const int32_t *counts, int column) {
  enum { HANGING = 6 };
  for (int rank = 1; rank < COUNTS_PER_SIDE; rank++) {
    if (!counts[rank]) continue;
    hd_event_kind kind = 0;
    while (hd_event_table[kind].rank != rank) kind++;
    hd_short_text item;
    int width = kind == HD_ATTACKS ? snprintf(item.text, sizeof item.text, "%d of %d attack%s hit",
                                              counts[HITS], counts[rank], hd_plural(counts[rank]))
                                   : snprintf(item.text, sizeof item.text, "%d %s", counts[rank],
                                              hd_event_table[kind].summary);
    bool wraps = line->length && column + width + 3 > HD_LINE_WIDTH;
    hd_text_printf(line, "%s%s%*s%s", line->length ? "," : "", wraps ? "\n" : "",
                   wraps ? HANGING : 1, "", item.text);
    column = (wraps ? HANGING : column + 2) + width;
  }
}

static void summarise(hd_replay_log *n) {
  const hd_encounter *encounter = n->log.encounter;
  const hd_printer *out = &n->log.out;
  for (int32_t side = 0; n->counts && side < encounter->side_count; side++) {
    int32_t *counts = n->counts + (size_t)side * COUNTS_PER_SIDE;
    hd_text line = {0};
    add_counts(&line, counts, 2 + hd_width(encounter->sides[side].name.label));
    if (line.length)
      hd_log_line(&n->log, "%s%s%s:%s", hd_colour(out, side), encounter->sides[side].name.label,
                  HD_PLAIN(out), hd_text_string(&line));
    hd_text_free_for(&line, out->text);
    memset(counts, 0, COUNTS_PER_SIDE * sizeof *counts);
  }
}

/* Whether it gets its own line, even in a summary. */
static bool is_notable(const hd_encounter *encounter, const hd_event *event) {
  const hd_event_info *info = &hd_event_table[event->kind];
  return info->notable == HD_NOTABLE || (info->notable == HD_NOTABLE_IN_A_LEADER &&
                                         hd_creature_of(encounter, event->who)->movement.leader);
}

/* The first drawing has the key. One that is just like the last is left out, unless it is final. */
static void draw(hd_replay_log *n, const hd_event *event) {
  const hd_encounter *encounter = n->log.encounter;
  const hd_printer *out = &n->log.out;
  bool final = event->kind == HD_FIGHT_ENDS;
  if (!n->every || encounter->ground.kind == HD_NO_FIELD) return;
  if (!final && (event->number - 1) % n->every) return;
  hd_text drawing = {0};
  hd_add_map_again(&(hd_printer){&drawing, out->styled}, encounter, event->view);
  if (final || strcmp(hd_text_string(&drawing), hd_text_string(&n->drawn)) != 0) {
    hd_log_finish(&n->log);
    hd_text_printf(out->text, "\n%s", HD_FAINT(out));
    if (final || !n->has_drawn)
      hd_text_add(out->text, final ? "At the end" : "At the start");
    else
      hd_text_printf(out->text, "After round %d", event->number - 1);
    hd_text_printf(out->text, "%s\n", HD_PLAIN(out));
    if (n->has_drawn) hd_text_add(out->text, hd_text_string(&drawing));
    if (!n->has_drawn) hd_add_map(out, encounter, event->view);
  }
  out->text->failed |= drawing.failed;
  hd_text_free(&n->drawn);
  n->drawn = drawing;
  n->has_drawn = true;
}

void hd_replay_log_event(void *context, const hd_event *event) {
  hd_replay_log *n = context;
  if (event->kind == HD_ROUND_BEGINS || event->kind == HD_FIGHT_ENDS) {
    summarise(n);
    draw(n, event);
  } else if (n->in_summary) {
    count(n, event);
  }
  if (!n->in_summary || is_notable(n->log.encounter, event)) hd_log_text(&n->log, event);
}

void hd_replay_log_finish(hd_replay_log *narration) {
  summarise(narration);
  hd_log_finish(&narration->log);
  hd_log_free(&narration->log);
  hd_text_free(&narration->drawn);
  free(narration->counts);
  narration->counts = NULL;
}
