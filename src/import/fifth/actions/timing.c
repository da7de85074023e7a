/* Writes each action with its timing, its limits and how it fits into the routine. Whether it is
 * worth taking is for the creature to weigh in each fight. */
#include "import/fifth/actions/parsed_action.h"

#include <string.h>

typedef struct {
  hd_parsed_action *action;
  const hd_parsed_action *does; /* itself, or the action that it refers to */
  int times;
} candidate;

static void require(hd_import *import, json_t *action, const char *test) {
  if (test) hd_append(import, action, "when", json_string(test));
}

static const hd_parsed_action *head_of_family(const hd_parsed_actions *actions, int family) {
  const hd_parsed_action *head = NULL;
  for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
    if (each->family == family && hd_does_something(each) &&
        (!head || each->first.mean > head->first.mean))
      head = each;
  return head;
}

/* Of actions that share a recharge, the most damaging gets it. Another may open the fight, and
 * then the first waits for as long as a recharge takes on average. False if this one is
 * never used. */
static bool share_limit(hd_parsed_actions *actions, json_t *record, const candidate *o) {
  hd_import *import = actions->import;
  const hd_parsed_action *action = o->action, *head = head_of_family(actions, action->family);
  if (action == head) {
    for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
      if (each->family == action->family && each->placed && each != action) {
        require(import, record, "self is not recharging");
        break;
      }
    return true;
  }
  if (!head || !action->recharge || action->first.text) return false;
  assert(action->recharge >= 1 && action->recharge <= 6);
  json_object_del(record, "recharge");
  require(import, record, "round = 1");
  hd_append(import, record, "effect",
            json_pack("{s:s,s:s,s:i}", "name", "recharging", "on", "self", "rounds",
                      6 / (7 - action->recharge)));
  return true;
}

static bool replace_attacks(hd_parsed_actions *actions, json_t *action, const candidate *o,
                            int replaced) {
  hd_import *import = actions->import;
  int times[HD_MOST_PARSED_ACTIONS];
  memcpy(times, actions->melee, sizeof times);
  for (int n = 0; n < replaced; n++) {
    int weakest = hd_weakest_action(actions, times, actions->replaceable[o->action - actions->all]);
    if (weakest < 0) return false;
    times[weakest]--;
  }
  const char *marker = hd_sprintf(import, "mid-routine %d", (int)(o->action - actions->all));
  hd_append(import, action, "effect", hd_marker_effect(marker, true));
  hd_write_rest_of_routine(actions, times, marker);
  return true;
}

/* Says when an action is taken in the creature's own turn. False if it never can be. */
static bool schedule_action(hd_parsed_actions *actions, json_t *record, const candidate *o) {
  hd_import *import = actions->import;
  const hd_parsed_action *action = o->action;
  int place = (int)(action - actions->all);
  if (actions->beside[place]) {
    hd_set_text(import, record, "takes", "free");
    if (actions->beside[place] > 1) hd_set_number(import, record, "count", actions->beside[place]);
    require(import, record, "attacked");
    return true;
  }
  if (action->helps) return true;
  if (action->family && !share_limit(actions, record, o)) return false;
  if (actions->replaces[place] && (!action->rolls || action->borrowed))
    return replace_attacks(actions, record, o, actions->replaces[place]);
  return true;
}

static void schedule_other(hd_parsed_actions *actions, json_t *record, const candidate *o) {
  static const char *const takes[] = {[HD_SECTION_BONUS_ACTIONS] = "bonus",
                                      [HD_SECTION_REACTIONS] = "reaction",
                                      [HD_SECTION_LEGENDARY_ACTIONS] = "legendary",
                                      [HD_SECTION_LAIR_ACTIONS] = "lair"};
  hd_import *import = actions->import;
  const hd_parsed_action *action = o->action;
  assert(takes[action->section]);
  hd_set_text(import, record, "takes", takes[action->section]);
  if (action->section == HD_SECTION_REACTIONS) {
    hd_set_text(import, record, "trigger", action->trigger);
    if (!json_object_del(record, "targets")) hd_note_part(actions, action, "more than one target");
  }
  if (action->section == HD_SECTION_BONUS_ACTIONS && o->does->results->does & HD_RESULT_INVISIBLE)
    require(import, record, "attacked");
  if (action->section != HD_SECTION_LEGENDARY_ACTIONS) return;
  if (action->cost > 1) hd_set_number(import, record, "cost", action->cost);
  /* A recharge that cannot fail comes as its turn starts. */
  if (action->once_a_round && !action->uses && !action->recharge)
    hd_set_number(import, record, "recharge", 1);
}

static void write_option(hd_parsed_actions *actions, const candidate *o) {
  hd_import *import = actions->import;
  hd_parsed_action *action = o->action;
  json_t *record = hd_action_record(actions, o->does, action->name);
  if (o->times > 1) hd_set_number(import, record, "count", (json_int_t)o->times * o->does->times);
  if (o->does->duration && !o->does->rolls)
    record = hd_write_lasting_area(actions, o->does, record);
  if (action->recharge)
    hd_set_number(import, record, "recharge", action->recharge);
  else if (action->uses)
    hd_set_number(import, record, "uses", action->uses);
  else if (action->section == HD_SECTION_ACTIONS || action->section == HD_SECTION_BONUS_ACTIONS)
    hd_set_text(import, record, "uses", "at will");
  if (o->does != action && (o->does->uses || o->does->recharge))
    hd_note_unmodelled(import, actions->stats, "%s: the limit on %s", action->name, o->does->name);
  require(import, record, o->does->needs);
  hd_append(import, actions->stats, "actions", json_incref(record));
  action->placed = true;
  if (action->section != HD_SECTION_ACTIONS) {
    schedule_other(actions, record, o);
  } else if (!schedule_action(actions, record, o)) {
    action->placed = false;
    json_object_del(record, "recharge");
    hd_set_number(import, record, "uses", 0);
  }
  json_decref(record);
}

static void note_unmodelled(const hd_parsed_actions *actions, const hd_parsed_action *action,
                            bool used) {
  hd_import *import = actions->import;
  if (used && action->unmodelled)
    hd_note_part(actions, action, action->unmodelled);
  else if (!used && (action->unmodelled || action->refers || action->unusable || action->rolls))
    hd_note_unmodelled(import, actions->stats, "%s", action->name);
}

/* False if it needs no action of its own: it does nothing, was not understood, or is a plain
 * attack. */
static bool is_an_option(hd_parsed_actions *actions, hd_parsed_action *action, candidate *o) {
  *o = (candidate){action, action, 1};
  if (action->refers && !action->unusable)
    o->does = hd_action_referred_to(actions, action, &o->times);
  bool used = o->does && hd_does_something(o->does);
  note_unmodelled(actions, action, used);
  return used && !(action->rolls && action->section == HD_SECTION_ACTIONS && !action->uses &&
                   !action->borrowed && !action->recharge && !action->needs);
}

static bool shares_a_recharge(const hd_parsed_actions *actions, const hd_parsed_action *action) {
  return action->family && action != head_of_family(actions, action->family);
}

/* In the order of the book, except that share_limit must see those that give way first. */
void hd_write_parsed_actions(hd_parsed_actions *actions) {
  candidate options[HD_MOST_PARSED_ACTIONS];
  int count = 0;
  for (int i = 0; i < actions->count; i++) {
    candidate o;
    if (!is_an_option(actions, &actions->all[i], &o)) continue;
    int place = count++;
    for (; place && shares_a_recharge(actions, o.action) &&
           options[place - 1].action->family == o.action->family;
         place--)
      options[place] = options[place - 1];
    options[place] = o;
  }
  for (int i = 0; i < count; i++) write_option(actions, &options[i]);
}
