/* The log of a fight, event by event. Both listeners take an hd_fight_log as their context. */
#ifndef HD_REPORT_FIGHT_LOG_H
#define HD_REPORT_FIGHT_LOG_H

#include "base/map.h"
#include "model/event.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* Set `encounter`, and `out` or `json`; free it after the last event. */
typedef struct {
  const hd_encounter *encounter;
  hd_printer out;
  hd_json json;
  hd_event_kind latest;
  bool line_is_open;
  bool after_attack;   /* the latest rolls of damage are on an attack's line */
  hd_map targets;      /* 1 + the last that each creature was said to pick */
  const hd_name *rule; /* that last fired */
  hd_arena arena;
  int32_t parts, type; /* the number of those rolls, and the type of the last */
  int32_t *places;     /* for each place in this round's order, its side plus 1 */
} hd_fight_log;

hd_listener hd_log_text, hd_log_json;

/* Starts a line that is not for an event. */
HD_PRINTF(2, 3) void hd_log_line(hd_fight_log *log, const char *format, ...);

/* Ends a line that is open. */
void hd_log_finish(hd_fight_log *log);
void hd_log_free(hd_fight_log *log);

/* The rest is for the files that write the text. */
void hd_log_begin(hd_fight_log *log, const char *start);
void hd_log_name(const hd_fight_log *log, int32_t member);
void hd_add_dice_rolled(hd_text *text, const hd_rolled *dice);
void hd_add_d20_roll(hd_text *text, const hd_attack_roll *blow); /* "[12, 7 dropped]+5+2" */
void hd_add_attack_roll(hd_text *text, const hd_event *event,
                        const char *name); /* "bow, into cover: [8]+3 vs AC 15" */
void hd_log_deed(const hd_fight_log *log, const hd_event *event,
                 bool with_timing); /* "Maud casts bless" */

/* Fills in the placeholders of events.h. */
void hd_log_words(const hd_fight_log *log, const hd_event *event, const char *words, size_t length);
bool hd_log_action(hd_fight_log *log,
                   const hd_event *event); /* false if it is none of those events */

/* "to finish Goblin 3" */
void hd_add_reason(hd_text *text, const hd_encounter *encounter, const hd_event *event, bool raw);

/* "Goblin 3", or just "Ogre". */
void hd_add_member(hd_text *text, const hd_encounter *encounter, int32_t member, bool raw);
void hd_json_member(hd_json *json, const char *key, const hd_encounter *encounter, int32_t member);

#endif
