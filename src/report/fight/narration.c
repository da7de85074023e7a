#include "report/fight/narration.h"

#include "base/words.h"
#include "report/pictures/map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What a summary counts, in the order in which it is told. HD_IS_HURT stands for a hit. */
static const struct {
  hd_event_kind kind;
  const char *words;
} deeds[] = {{HD_MOVES, "moved"},
             {HD_CHARGES_IN, "charged"},
             {HD_GIVES_WAY, "fell back"},
             {HD_HESITATES, "hesitated"},
             {HD_WAITS_ITS_TURN, "waited"},
             {HD_ATTACKS, NULL},
             {HD_IS_HURT, NULL},
             {HD_BATTERS, "battered at barriers"},
             {HD_TAKES_AN_ACTION, "used an action"},
             {HD_FALLS, "went down"},
             {HD_DIES, "died"},
             {HD_RISES, "stood again"},
             {HD_CARRIES_OFF, "carried off the fallen"},
             {HD_OVERHEATS, "withdrew to rest"},
             {HD_IS_RESTED, "cooled down"},
             {HD_IS_ROUTED, "broke and ran"},
             {HD_RALLIES, "rallied"},
             {HD_FLEES, "fled"},
             {HD_IS_CALLED_UP, "left the reserve"},
             {HD_IS_SENT, "changed front"},
             {HD_IS_TENDED, "lived by being tended"},
             {HD_IS_KILLED, "died at the victors' hands"},
             {HD_DIES_ALONE, "died untended"},
             {HD_LIVES_ALONE, "lived untended"}};

enum { DEED_COUNT = sizeof deeds / sizeof *deeds };

static void count(hd_narration *n, const hd_event *event) {
  const hd_encounter *encounter = n->story.encounter;
  if (!n->counts) n->counts = calloc((size_t)encounter->side_count * DEED_COUNT, sizeof *n->counts);
  n->story.page.text->failed |= !n->counts;
  for (int i = 0; n->counts && i < DEED_COUNT; i++) {
    bool hit = event->kind == HD_ATTACKS && event->blow.hit;
    if (deeds[i].kind == HD_IS_HURT ? hit : deeds[i].kind == event->kind)
      n->counts[hd_creature_of(encounter, event->who)->side * DEED_COUNT + i]++;
  }
}

/* They start at `column`, and wrap between two. */
static void add_deeds(hd_text *line, const int32_t *counts, int column) {
  enum { HANGING = 6 };
  for (int i = 0; i < DEED_COUNT; i++) {
    if (!counts[i] || deeds[i].kind == HD_IS_HURT) continue;
    hd_short deed;
    int width = deeds[i].words
                    ? snprintf(deed.text, sizeof deed.text, "%d %s", counts[i], deeds[i].words)
                    : snprintf(deed.text, sizeof deed.text, "%d of %d attack%s hit", counts[i + 1],
                               counts[i], hd_plural(counts[i]));
    bool wraps = line->length && column + width + 3 > HD_PAGE_WIDTH;
    hd_text_printf(line, "%s%s%*s%s", line->length ? "," : "", wraps ? "\n" : "",
                   wraps ? HANGING : 1, "", deed.text);
    column = (wraps ? HANGING : column + 2) + width;
  }
}

static void summarise(hd_narration *n) {
  const hd_encounter *encounter = n->story.encounter;
  const hd_page *page = &n->story.page;
  for (int32_t side = 0; n->counts && side < encounter->side_count; side++) {
    int32_t *counts = n->counts + (size_t)side * DEED_COUNT;
    hd_text line = {0};
    add_deeds(&line, counts, 2 + hd_width(encounter->sides[side].name.label));
    if (line.length)
      hd_story_line(&n->story, "%s%s%s:%s", hd_colour(page, side),
                    encounter->sides[side].name.label, HD_PLAIN(page), hd_text_string(&line));
    page->text->failed |= line.failed;
    hd_text_free(&line);
    memset(counts, 0, DEED_COUNT * sizeof *counts);
  }
}

/* Whether it gets its own line, even in a summary. */
static bool is_news(const hd_encounter *encounter, const hd_event *event) {
  switch (event->kind) {
  case HD_IS_SURPRISED:
  case HD_ROUND_BEGINS:
  case HD_FIGHT_ENDS:
  case HD_CHECKS_MORALE:
  case HD_UNIT_CHECKS_MORALE:
  case HD_BREAKS_THROUGH: return true;
  case HD_FALLS:
  case HD_DIES:
  case HD_FLEES:
  case HD_IS_ROUTED:
  case HD_RALLIES:
  case HD_IS_SENT: return hd_creature_of(encounter, event->who)->movement.leader;
  default: return false;
  }
}

/* The first drawing has the key. One that is just like the last is left out, unless it is final. */
static void draw(hd_narration *n, const hd_event *event) {
  const hd_encounter *encounter = n->story.encounter;
  const hd_page *page = &n->story.page;
  bool final = event->kind == HD_FIGHT_ENDS;
  if (!n->every || encounter->ground.lie == HD_NO_FIELD) return;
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
  if (!n->in_summary || is_news(n->story.encounter, event)) hd_story_text(&n->story, event);
}

void hd_narration_finish(hd_narration *narration) {
  summarise(narration);
  hd_story_finish(&narration->story);
  hd_story_free(&narration->story);
  hd_text_free(&narration->drawn);
  free(narration->counts);
  narration->counts = NULL;
}
