/* When the creature uses each deed. The engine takes the first action that is ready in place of the
 * routine, so each is weighed against that. */
#include "import/fifth/actions/parsed_action.h"

#include <string.h>

typedef struct {
  hd_parsed_action *parsed;
  const hd_parsed_action *does; /* itself, or the deed that it refers to */
  int times;
  double worth, rank; /* on each target; and the higher rank is listed first */
} option;

static int likely_targets(const hd_parsed_action *parsed) {
  return parsed->targets > 4 ? 4 : parsed->targets;
}

static void require(hd_import *h, json_t *action, const char *test) {
  if (test) hd_append(h, action, "when", json_string(test));
}

/* An area is kept for when it catches enough to beat `rival`. False if it never can. */
static bool require_enough_foes(hd_import *h, json_t *action, const option *o, double rival) {
  for (int foes = 1; foes <= likely_targets(o->does); foes++)
    if (foes * o->worth >= rival) {
      if (foes > 1) require(h, action, hd_phrase(h, "foes >= %d", foes));
      return true;
    }
  return false;
}

static const hd_parsed_action *head_of_family(const hd_parsed_actions *parsed_actions, int family) {
  const hd_parsed_action *head = NULL;
  for (const hd_parsed_action *each = parsed_actions->all;
       each < parsed_actions->all + parsed_actions->count; each++)
    if (each->family == family && hd_parsed_does_something(each) &&
        (!head || each->first.mean > head->first.mean))
      head = each;
  return head;
}

/* The most damaging has the recharge. Another may open the fight against a group, and then the
 * first waits as long as a recharge takes on average. False if this one is never used. */
static bool share_limit(hd_parsed_actions *parsed_actions, json_t *action, const option *o) {
  hd_import *h = parsed_actions->h;
  const hd_parsed_action *parsed = o->parsed,
                         *head = head_of_family(parsed_actions, parsed->family);
  if (parsed == head) {
    for (const hd_parsed_action *each = parsed_actions->all;
         each < parsed_actions->all + parsed_actions->count; each++)
      if (each->family == parsed->family && each->placed && each != parsed) {
        require(h, action, "self is not recharging");
        break;
      }
    return true;
  }
  if (!head || !parsed->recharge || parsed->first.text ||
      o->worth < parsed_actions->routine_worth / 5)
    return false;
  assert(parsed->recharge >= 1 && parsed->recharge <= 6);
  json_object_del(action, "recharge");
  require(h, action, "round = 1");
  require(h, action, "foes >= 3");
  hd_append(h, action, "effect",
            json_pack("{s:s,s:s,s:i}", "name", "recharging", "on", "self", "rounds",
                      6 / (7 - parsed->recharge)));
  return true;
}

static bool replace_attacks(hd_parsed_actions *parsed_actions, json_t *action, const option *o,
                            int replaced) {
  hd_import *h = parsed_actions->h;
  int times[HD_MOST_PARSED_ACTIONS];
  memcpy(times, parsed_actions->melee, sizeof times);
  double lost = 0;
  for (int n = 0; n < replaced; n++) {
    int weakest = hd_weakest_action(parsed_actions, times,
                                    parsed_actions->replaceable[o->parsed - parsed_actions->all]);
    if (weakest < 0) return false;
    times[weakest]--;
    lost += hd_parsed_worth(&parsed_actions->all[weakest], 0);
  }
  if (!require_enough_foes(h, action, o, lost)) return false;
  const char *mark = hd_phrase(h, "mid-routine %d", (int)(o->parsed - parsed_actions->all));
  hd_append(h, action, "effect", hd_parsed_mark(mark, true));
  hd_parsed_actions_add_rest(parsed_actions, times, mark);
  return true;
}

/* Says when an action is taken in the creature's own turn. False if it is never worth that. */
static bool time_action(hd_parsed_actions *parsed_actions, json_t *action, const option *o) {
  hd_import *h = parsed_actions->h;
  const hd_parsed_action *parsed = o->parsed;
  int place = (int)(parsed - parsed_actions->all);
  bool limited = parsed->uses || parsed->recharge;
  if (parsed_actions->beside[place]) {
    hd_set_text(h, action, "takes", "free");
    if (parsed_actions->beside[place] > 1)
      hd_set_number(h, action, "count", parsed_actions->beside[place]);
    require(h, action, "attacked");
    return true;
  }
  if (parsed->helps) {
    if (parsed->heal)
      hd_set_text(h, action, "at", "25%");
    else
      require(h, action, parsed->targets > 1 ? "allies >= 2" : "round = 1");
    return true;
  }
  if (parsed->family && !share_limit(parsed_actions, action, o)) return false;
  if (parsed_actions->replaces[place] && (!parsed->rolls || parsed->borrowed))
    return replace_attacks(parsed_actions, action, o, parsed_actions->replaces[place]);
  if (limited && !o->does->first.text && !parsed->gap && o->worth > 0) return true;
  return require_enough_foes(
      h, action, o, parsed_actions->routine_worth * (limited && !parsed->refers ? 0.7 : 1.01));
}

static void time_other(hd_parsed_actions *parsed_actions, json_t *action, const option *o,
                       double plainest) {
  static const char *const takes[] = {[HD_SHEET_BONUS_ACTIONS] = "bonus",
                                      [HD_SHEET_REACTIONS] = "reaction",
                                      [HD_SHEET_LEGENDARY_ACTIONS] = "legendary",
                                      [HD_SHEET_LAIR_ACTIONS] = "lair"};
  hd_import *h = parsed_actions->h;
  const hd_parsed_action *parsed = o->parsed;
  assert(takes[parsed->section]);
  hd_set_text(h, action, "takes", takes[parsed->section]);
  if (parsed->section == HD_SHEET_REACTIONS) {
    hd_set_text(h, action, "trigger", parsed->trigger);
    if (!json_object_del(action, "targets"))
      hd_note_part(parsed_actions, parsed, "more than one target");
  }
  if (parsed->section == HD_SHEET_BONUS_ACTIONS && o->does->results->does & HD_PARSED_INVISIBLE)
    require(h, action, "attacked");
  if (parsed->section != HD_SHEET_LEGENDARY_ACTIONS) return;
  if (parsed->cost > 1) hd_set_number(h, action, "cost", parsed->cost);
  if (!parsed->helps) require_enough_foes(h, action, o, plainest * parsed->cost);
  /* A recharge that cannot fail comes as its turn starts. */
  if (parsed->once_a_round && !parsed->uses && !parsed->recharge)
    hd_set_number(h, action, "recharge", 1);
}

static void write_option(hd_parsed_actions *parsed_actions, const option *o, double plainest) {
  hd_import *h = parsed_actions->h;
  hd_parsed_action *parsed = o->parsed;
  json_t *action = hd_action_record(parsed_actions, o->does, parsed->name);
  if (o->times > 1) hd_set_number(h, action, "count", (json_int_t)o->times * o->does->times);
  if (o->does->lingers && !o->does->rolls)
    action = hd_parsed_linger(parsed_actions, o->does, action);
  if (parsed->recharge)
    hd_set_number(h, action, "recharge", parsed->recharge);
  else if (parsed->uses)
    hd_set_number(h, action, "uses", parsed->uses);
  else if (parsed->section == HD_SHEET_ACTIONS || parsed->section == HD_SHEET_BONUS_ACTIONS)
    hd_set_text(h, action, "uses", "at will");
  if (o->does != parsed && (o->does->uses || o->does->recharge))
    hd_note_unmodelled(h, parsed_actions->stats, "%s: the limit on %s", parsed->name,
                       o->does->name);
  require(h, action, o->does->needs);
  hd_append(h, parsed_actions->stats, "actions", json_incref(action));
  parsed->placed = true;
  if (parsed->section != HD_SHEET_ACTIONS) {
    time_other(parsed_actions, action, o, plainest);
  } else if (!time_action(parsed_actions, action, o)) {
    parsed->placed = false;
    json_object_del(action, "recharge");
    hd_set_number(h, action, "uses", 0);
  }
  json_decref(action);
}

static void note_unmodelled(const hd_parsed_actions *parsed_actions, const hd_parsed_action *parsed,
                            bool used) {
  hd_import *h = parsed_actions->h;
  if (used && parsed->gap)
    hd_note_part(parsed_actions, parsed, parsed->gap);
  else if (!used && (parsed->gap || parsed->refers || parsed->unusable || parsed->rolls))
    hd_note_unmodelled(h, parsed_actions->stats, "%s", parsed->name);
}

/* False if it is no action: it is idle, unread, or only an attack. */
static bool weigh(hd_parsed_actions *parsed_actions, hd_parsed_action *parsed, option *o) {
  *o = (option){parsed, parsed, 1};
  if (parsed->refers && !parsed->unusable)
    o->does = hd_parsed_referred_to(parsed_actions, parsed, &o->times);
  bool used = o->does && hd_parsed_does_something(o->does);
  note_unmodelled(parsed_actions, parsed, used);
  if (!used || (parsed->rolls && parsed->section == HD_SHEET_ACTIONS && !parsed->uses &&
                !parsed->borrowed && !parsed->recharge && !parsed->needs))
    return false;
  o->worth = hd_parsed_worth(o->does, parsed_actions->routine_worth) * o->times;
  o->rank = o->worth * likely_targets(o->does) / parsed->cost;
  if (parsed->uses || parsed->recharge) o->rank *= 2;
  if (parsed->heal || (parsed->family && parsed != head_of_family(parsed_actions, parsed->family)))
    o->rank += 1e9;
  return true;
}

void hd_parsed_actions_write_actions(hd_parsed_actions *parsed_actions) {
  option options[HD_MOST_PARSED_ACTIONS];
  int count = 0;
  double plainest = 0; /* the worth of a legendary point spent on one foe */
  for (int i = 0; i < parsed_actions->count; i++) {
    option o;
    if (!weigh(parsed_actions, &parsed_actions->all[i], &o)) continue;
    if (o.parsed->section == HD_SHEET_LEGENDARY_ACTIONS && o.does->targets == 1 && !o.does->needs &&
        !o.parsed->once_a_round && o.rank > plainest && !o.parsed->helps)
      plainest = o.rank;
    int place = count++;
    for (; place && options[place - 1].parsed->section == o.parsed->section &&
           options[place - 1].rank < o.rank;
         place--)
      options[place] = options[place - 1];
    options[place] = o;
  }
  for (int i = 0; i < count; i++) write_option(parsed_actions, &options[i], plainest);
}
