/* When the creature uses each deed. The engine takes the first action that is ready in place of the
 * routine, so each is weighed against that. */
#include "bestiary/fifth_action_deed.h"

#include <string.h>

typedef struct {
  hd_deed *deed;
  const hd_deed *does; /* itself, or the deed that it refers to */
  int times;
  double worth, rank; /* on each target; and the higher rank is listed first */
} option;

static int likely_targets(const hd_deed *deed) { return deed->targets > 4 ? 4 : deed->targets; }

static void require(hd_harvest *h, json_t *action, const char *test) {
  if (test) hd_append(h, action, "when", json_string(test));
}

/* An area is kept for when it catches enough to beat `rival`. False if it never can. */
static bool require_enough_foes(hd_harvest *h, json_t *action, const option *o, double rival) {
  for (int foes = 1; foes <= likely_targets(o->does); foes++)
    if (foes * o->worth >= rival) {
      if (foes > 1) require(h, action, hd_phrase(h, "foes >= %d", foes));
      return true;
    }
  return false;
}

static const hd_deed *head_of_family(const hd_deeds *deeds, int family) {
  const hd_deed *head = NULL;
  for (const hd_deed *each = deeds->all; each < deeds->all + deeds->count; each++)
    if (each->family == family && hd_deed_does_something(each) &&
        (!head || each->first.mean > head->first.mean))
      head = each;
  return head;
}

/* The most damaging has the recharge. Another may open the fight against a group, and then the
 * first waits as long as a recharge takes on average. False if this one is never used. */
static bool share_limit(hd_deeds *deeds, json_t *action, const option *o) {
  hd_harvest *h = deeds->f->h;
  const hd_deed *deed = o->deed, *head = head_of_family(deeds, deed->family);
  if (deed == head) {
    for (const hd_deed *each = deeds->all; each < deeds->all + deeds->count; each++)
      if (each->family == deed->family && each->placed && each != deed) {
        require(h, action, "self is not recharging");
        break;
      }
    return true;
  }
  if (!head || !deed->recharge || deed->first.text || o->worth < deeds->routine_worth / 5)
    return false;
  json_object_del(action, "recharge");
  require(h, action, "round = 1");
  require(h, action, "foes >= 3");
  hd_append(h, action, "effect",
            json_pack("{s:s,s:s,s:i}", "name", "recharging", "on", "self", "rounds",
                      6 / (7 - deed->recharge)));
  return true;
}

static bool replace_attacks(hd_deeds *deeds, json_t *action, const option *o, int replaced) {
  hd_harvest *h = deeds->f->h;
  int times[HD_MOST_DEEDS];
  memcpy(times, deeds->melee, sizeof times);
  double lost = 0;
  for (int n = 0; n < replaced; n++) {
    int weakest = hd_weakest_deed(deeds, times, deeds->replaceable[o->deed - deeds->all]);
    if (weakest < 0) return false;
    times[weakest]--;
    lost += hd_deed_worth(&deeds->all[weakest], 0);
  }
  if (!require_enough_foes(h, action, o, lost)) return false;
  const char *mark = hd_phrase(h, "mid-routine %d", (int)(o->deed - deeds->all));
  hd_append(h, action, "effect", hd_deed_mark(mark, true));
  hd_deeds_add_rest(deeds, times, mark);
  return true;
}

/* Says when an action is taken in the creature's own turn. False if it is never worth that. */
static bool time_action(hd_deeds *deeds, json_t *action, const option *o) {
  hd_harvest *h = deeds->f->h;
  const hd_deed *deed = o->deed;
  int place = (int)(deed - deeds->all);
  bool limited = deed->uses || deed->recharge;
  if (deeds->beside[place]) {
    hd_set(h, action, "takes", json_string("free"));
    if (deeds->beside[place] > 1) hd_set(h, action, "count", json_integer(deeds->beside[place]));
    require(h, action, "attacked");
    return true;
  }
  if (deed->helps) {
    if (deed->heal)
      hd_set(h, action, "at", json_string("25%"));
    else
      require(h, action, deed->targets > 1 ? "allies >= 2" : "round = 1");
    return true;
  }
  if (deed->family && !share_limit(deeds, action, o)) return false;
  if (deeds->replaces[place] && (!deed->rolls || deed->borrowed))
    return replace_attacks(deeds, action, o, deeds->replaces[place]);
  if (limited && !o->does->first.text && !deed->gap && o->worth > 0) return true;
  return require_enough_foes(h, action, o,
                             deeds->routine_worth * (limited && !deed->refers ? 0.7 : 1.01));
}

static void time_other(hd_deeds *deeds, json_t *action, const option *o, double plainest) {
  static const char *const takes[] = {[HD_SHEET_BONUS_ACTIONS] = "bonus",
                                      [HD_SHEET_REACTIONS] = "reaction",
                                      [HD_SHEET_LEGENDARY_ACTIONS] = "legendary",
                                      [HD_SHEET_LAIR_ACTIONS] = "lair"};
  hd_harvest *h = deeds->f->h;
  const hd_deed *deed = o->deed;
  hd_set(h, action, "takes", json_string(takes[deed->section]));
  if (deed->section == HD_SHEET_REACTIONS) {
    hd_set(h, action, "trigger", json_string(deed->trigger));
    if (!json_object_del(action, "targets"))
      hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: more than one target", deed->name));
  }
  if (deed->section == HD_SHEET_BONUS_ACTIONS && o->does->results->does & HD_DEED_INVISIBLE)
    require(h, action, "attacked");
  if (deed->section != HD_SHEET_LEGENDARY_ACTIONS) return;
  if (deed->cost > 1) hd_set(h, action, "cost", json_integer(deed->cost));
  if (!deed->helps) require_enough_foes(h, action, o, plainest * deed->cost);
  /* A recharge that cannot fail comes as its turn starts. */
  if (deed->once_a_round && !deed->uses && !deed->recharge)
    hd_set(h, action, "recharge", json_integer(1));
}

static void write_option(hd_deeds *deeds, const option *o, double plainest) {
  hd_harvest *h = deeds->f->h;
  hd_deed *deed = o->deed;
  json_t *action = hd_deed_action(deeds, o->does, deed->name);
  if (o->times > 1) hd_set(h, action, "count", json_integer((json_int_t)o->times * o->does->times));
  if (o->does->lingers && !o->does->rolls) action = hd_deed_linger(deeds, o->does, action);
  if (deed->recharge)
    hd_set(h, action, "recharge", json_integer(deed->recharge));
  else if (deed->uses)
    hd_set(h, action, "uses", json_integer(deed->uses));
  else if (deed->section <= HD_SHEET_BONUS_ACTIONS)
    hd_set(h, action, "uses", json_string("at will"));
  if (o->does != deed && (o->does->uses || o->does->recharge))
    hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: the limit on %s", deed->name, o->does->name));
  require(h, action, o->does->needs);
  hd_append(h, deeds->f->stats, "actions", json_incref(action));
  deed->placed = true;
  if (deed->section != HD_SHEET_ACTIONS) {
    time_other(deeds, action, o, plainest);
  } else if (!time_action(deeds, action, o)) {
    deed->placed = false;
    json_object_del(action, "recharge");
    hd_set(h, action, "uses", json_integer(0));
  }
  json_decref(action);
}

static void confess(const hd_deeds *deeds, const hd_deed *deed, bool used) {
  hd_harvest *h = deeds->f->h;
  if (used && deed->gap)
    hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: %s", deed->name, deed->gap));
  else if (!used && (deed->gap || deed->refers || deed->unusable || deed->rolls))
    hd_confess(h, deeds->f->stats, deed->name);
}

/* False if it is no action: it is idle, unread, or only an attack. */
static bool weigh(hd_deeds *deeds, hd_deed *deed, option *o) {
  *o = (option){deed, deed, 1};
  if (deed->refers && !deed->unusable) o->does = hd_deed_referred_to(deeds, deed, &o->times);
  bool used = o->does && hd_deed_does_something(o->does);
  confess(deeds, deed, used);
  if (!used || (deed->rolls && deed->section == HD_SHEET_ACTIONS && !deed->uses &&
                !deed->borrowed && !deed->recharge && !deed->needs))
    return false;
  o->worth = hd_deed_worth(o->does, deeds->routine_worth) * o->times;
  o->rank = o->worth * likely_targets(o->does) / deed->cost;
  if (deed->uses || deed->recharge) o->rank *= 2;
  if (deed->heal || (deed->family && deed != head_of_family(deeds, deed->family))) o->rank += 1e9;
  return true;
}

void hd_deeds_write_actions(hd_deeds *deeds) {
  option options[HD_MOST_DEEDS];
  int count = 0;
  double plainest = 0; /* the worth of a legendary point spent on one foe */
  for (int i = 0; i < deeds->count; i++) {
    option o;
    if (!weigh(deeds, &deeds->all[i], &o)) continue;
    if (o.deed->section == HD_SHEET_LEGENDARY_ACTIONS && o.does->targets == 1 && !o.does->needs &&
        !o.deed->once_a_round && o.rank > plainest && !o.deed->helps)
      plainest = o.rank;
    int place = count++;
    for (; place && options[place - 1].deed->section == o.deed->section &&
           options[place - 1].rank < o.rank;
         place--)
      options[place] = options[place - 1];
    options[place] = o;
  }
  for (int i = 0; i < count; i++) write_option(deeds, &options[i], plainest);
}
