/* The log of a fight, event by event. Both listeners take an hd_story as their context. */
#ifndef HD_REPORT_FIGHT_STORY_H
#define HD_REPORT_FIGHT_STORY_H

#include "base/map.h"
#include "model/event.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* Set `encounter`, and `page` or `json`; free it after the last event. */
typedef struct {
  const hd_encounter *encounter;
  hd_page page;
  hd_json json;
  hd_event_kind latest;
  bool line_is_open;
  bool after_attack; /* the latest rolls of damage are on an attack's line */
  hd_map reasons;    /* the last reason printed for skipping each action */
  int32_t passer;    /* who last skipped one */
  hd_arena arena;
  int32_t parts, type; /* the number of those rolls, and the type of the last */
  int32_t *places;     /* for each place in this round's order, its side plus 1 */
} hd_story;

hd_listener hd_story_text, hd_story_json;

/* Starts a line that is not for an event. */
HD_PRINTF(2, 3) void hd_story_line(hd_story *story, const char *format, ...);

/* Ends a line that is open. */
void hd_story_finish(hd_story *story);
void hd_story_free(hd_story *story);

/* The rest is for the files that write the text. */
void hd_story_begin(hd_story *story, const char *start);
void hd_story_who(const hd_story *story, int32_t member);
void hd_add_dice_behind(hd_text *text, const hd_throw *dice);
void hd_add_test(hd_text *text, const hd_attack_roll *blow); /* "[12, 7 dropped]+5+2" */
bool hd_story_action(hd_story *story,
                     const hd_event *event); /* false if it is none of those events */

extern const char *const hd_reasons_not[];

/* "Goblin 3", or just "Ogre". */
void hd_add_member(hd_text *text, const hd_encounter *encounter, int32_t member, bool raw);

#endif
