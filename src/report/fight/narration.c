#include "report/fight/narration.h"

#include "base/words.h"
#include "report/fight/event_names.h"
#include "report/pictures/map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A side's counts are by each event's rank. No event has rank 0, so hits are counted there. */
enum { HITS = 0, COUNTS_PER_SIDE = HD_EVENT_COUNT + 1 };

static void count(hd_narration *n, const hd_event *event) {
  const hd_encounter *encounter = n->story.encounter;
  int rank = hd_happenings[event->kind].rank;
  if (!n->counts)
    n->counts = calloc((size_t)encounter->side_count * COUNTS_PER_SIDE, sizeof *n->counts);
  n->story.page.text->failed |= !n->counts;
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
    while (hd_happenings[kind].rank != rank) kind++;
    hd_short item;
    int width = kind == HD_ATTACKS ? snprintf(item.text, sizeof item.text, "%d of %d attack%s hit",
                                              counts[HITS], counts[rank], hd_plural(counts[rank]))
                                   : snprintf(item.text, sizeof item.text, "%d %s", counts[rank],
                                              hd_happenings[kind].summary);
    bool wraps = line->length && column + width + 3 > HD_PAGE_WIDTH;
    hd_text_printf(line, "%s%s%*s%s", line->length ? "," : "", wraps ? "\n" : "",
                   wraps ? HANGING : 1, "", item.text);
    column = (wraps ? HANGING : column + 2) + width;
  }
}

static void summarise(hd_narration *n) {
  const hd_encounter *encounter = n->story.encounter;
  const hd_page *page = &n->story.page;
  for (int32_t side = 0; n->counts && side < encounter->side_count; side++) {
    int32_t *counts = n->counts + (size_t)side * COUNTS_PER_SIDE;
    hd_text line = {0};
    add_counts(&line, counts, 2 + hd_width(encounter->sides[side].name.label));
    if (line.length)
      hd_story_line(&n->story, "%s%s%s:%s", hd_colour(page, side),
                    encounter->sides[side].name.label, HD_PLAIN(page), hd_text_string(&line));
    hd_text_free_for(&line, page->text);
    memset(counts, 0, COUNTS_PER_SIDE * sizeof *counts);
  }
}

/* Whether it gets its own line, even in a summary. */
static bool is_notable(const hd_encounter *encounter, const hd_event *event) {
  const hd_happening *about = &hd_happenings[event->kind];
  return about->notable == HD_NOTABLE || (about->notable == HD_NOTABLE_IN_A_LEADER &&
                                          hd_creature_of(encounter, event->who)->movement.leader);
}

/* The first drawing has the key. One that is just like the last is left out, unless it is final. */
static void draw(hd_narration *n, const hd_event *event) {
  const hd_encounter *encounter = n->story.encounter;
  const hd_page *page = &n->story.page;
  bool final = event->kind == HD_FIGHT_ENDS;
  if (!n->every || encounter->ground.kind == HD_NO_FIELD) return;
  if (!final && (event->number - 1) % n->every) return;
  hd_text drawing = {0};
  hd_add_map_again(&(hd_page){&drawing, page->fancy}, encounter, event->view);
  if (final || strcmp(hd_text_string(&drawing), hd_text_string(&n->drawn)) != 0) {
    hd_story_finish(&n->story);
    hd_text_printf(page->text, "\n%s", HD_FAINT(page));
    if (final || !n->has_drawn)
      hd_text_add(page->text, final ? "At the end" : "At the start");
    else
      hd_text_printf(page->text, "After round %d", event->number - 1);
    hd_text_printf(page->text, "%s\n", HD_PLAIN(page));
    if (n->has_drawn) hd_text_add(page->text, hd_text_string(&drawing));
    if (!n->has_drawn) hd_add_map(page, encounter, event->view);
  }
  page->text->failed |= drawing.failed;
  hd_text_free(&n->drawn);
  n->drawn = drawing;
  n->has_drawn = true;
}

void hd_narrate(void *context, const hd_event *event) {
  hd_narration *n = context;
  if (event->kind == HD_ROUND_BEGINS || event->kind == HD_FIGHT_ENDS) {
    summarise(n);
    draw(n, event);
  } else if (n->in_summary) {
    count(n, event);
  }
  if (!n->in_summary || is_notable(n->story.encounter, event)) hd_story_text(&n->story, event);
}

void hd_narration_finish(hd_narration *narration) {
  summarise(narration);
  hd_story_finish(&narration->story);
  hd_story_free(&narration->story);
  hd_text_free(&narration->drawn);
  free(narration->counts);
  narration->counts = NULL;
}
