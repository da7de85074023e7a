/* What is shown after a command, as plain data, with functions that write it as text and JSON. */
#ifndef HD_PLAY_REPLY_H
#define HD_PLAY_REPLY_H

#include "drivers/result.h"
#include "model/journey.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* A die that the player is asked for. */
typedef struct {
  char text[240]; /* "d20 for the attack by Knight" */
  hd_span allowed;
  char dice[84], what[152];         /* the two parts of that */
  int32_t number, count;            /* it is this one of so many such */
  const char *purpose;              /* "attack"; this and the rest may be NULL */
  const char *who, *against, *with; /* two creatures, and an attack, action or effect */
} hd_request;

/* Something that runs out: slots, a pool, or an action's uses. */
typedef struct {
  const char *name;
  int32_t left, size;
  int32_t slot; /* its level, or 0 */
} hd_resource_status;

typedef struct {
  int32_t left;        /* how often it can be paid for, or HD_AT_WILL */
  uint32_t slots;      /* a bit for each level of slot that can pay for it */
  const char *why_not; /* NULL if it can be used */
} hd_action_status;

typedef struct {
  hd_name name;
  int32_t rounds; /* that are left; 0 if it lasts */
} hd_shown_note;

/* All that the player may know of a creature. */
typedef struct {
  const hd_creature *creature;
  const char *status, *cue, *troubles;
  const char *condition; /* NULL without body units */
  bool standing, conscious, current, stunned;
  int32_t hp, max_hp, bu; /* unless it is hidden */
  int32_t taken, bleeding, injury;
  int32_t temp_hp, successes, failures, dice_spent;
  int64_t xp,
      xp_total; /* earned and given; and with what its level stands for, if none was given */
  int32_t level_earned;
  int32_t *spent, *rounds; /* of each action and pool; left of each effect that it is under */
  hd_resource_status *resources;
  int32_t resource_count;
  hd_action_status *actions;
  const char *concentrating; /* on this spell, or NULL */
  int32_t exhaustion;
  int32_t ac_low, ac_high; /* equal unless it is hidden; see effects/armour.h */
  hd_short_text ac;        /* the same in words */
  hd_shown_note *notes;
  size_t note_count;
  hd_figure figure; /* if there is a field */
  bool placed;      /* it is on that */
  bool summoned;
  bool has_initiative, delaying;
  int32_t initiative; /* its total, or under side initiative its side's */
  hd_name readied;    /* the trigger of the action that it holds; NULL for none */
} hd_creature_status;

typedef struct {
  bool ok, silent; /* `silent` for a line that holds no command */
  bool quits, wants_status, wants_map;
  const hd_request *request; /* if not NULL, nothing has happened yet: run it again with this die */
  hd_error error;
  const char *told;   /* lines that are safe for a terminal */
  double chance;      /* of the latest hidden check, or 0 */
  int32_t check_roll; /* its d100, or what the hit dice showed */
  hd_result *odds;
  hd_advice advice; /* with no moves unless it was asked for */
  const hd_encounter *encounter;
  const hd_creature_status *creatures; /* one for each entry of the encounter */
  int32_t round;                       /* 0 until turns have begun */
  int32_t day;                         /* how many have passed in the campaign */
  hd_supplies supplies;
  const int32_t *order; /* entries */
  int32_t order_count;
  int32_t party; /* a side, or HD_NOBODY */
  int32_t sides_standing;
  bool own_dice, own_choices, hides_ac;
  bool travel_stopped; /* a leg waits to be continued */
  int64_t segment;     /* counted from the start of the fight; 0 as a round starts, or with none */
  hd_early_draw halt;
  hd_view view; /* its figures are NULL with no field */
} hd_reply;

/* Of a command that succeeded. */
void hd_report_reply(const hd_printer *page, const hd_reply *reply);
void hd_report_status(const hd_printer *page, const hd_reply *reply);
void hd_json_reply(hd_json *json, const hd_reply *reply);

/* Keys that a reply shares with a tracker's table: a creature's armour class, exhaustion,
 * concentration and place in the order; and the die that is asked for. */
void hd_json_condition(hd_json *json, const hd_creature_status *shown);
void hd_json_request(hd_json *json, const hd_request *request);

#endif
