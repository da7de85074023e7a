/* Chooses among the plans: one routine for melee, and one for missiles. */
#include "bestiary/fifth_action_phrases.h"
#include "bestiary/fifth_action_plans.h"

#include <string.h>

int hd_best_deed(const hd_deeds *deeds, uint64_t choices) {
  int best = -1;
  double most = -1;
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (!(choices & hd_deed_bit(i))) continue;
    double worth = hd_deed_worth(deed, deeds->routine_worth) * (deed->targets > 1 ? 2 : 1);
    if (worth > most) best = i;
    if (worth > most) most = worth;
  }
  return best;
}

/* A plan as the creature would follow it. */
typedef struct {
  int times[HD_MOST_DEEDS];
  double worth;     /* -1 if it cannot be followed */
  int stated, made; /* attacks */
  bool doubtful;
} routine;

/* The deeds to fill a slot from. A routine for melee takes a missile only where it has no choice,
 * and one that needs its target held or the like comes last. */
static uint64_t choices_of(const hd_deeds *deeds, const hd_plan_slot *slot, bool melee) {
  uint64_t plain = slot->choices & hd_plain_attacks(deeds, true, true);
  uint64_t fit = plain & hd_plain_attacks(deeds, melee, !melee);
  if (!melee && (slot->melee || (plain && !fit))) return 0;
  return fit ? fit : plain ? plain : slot->choices;
}

static routine follow_plan(const hd_plans *r, int plan, bool melee) {
  const hd_deeds *deeds = r->deeds;
  routine way = {0};
  int total = 0, listed = 0;
  uint64_t used = 0;
  for (const hd_plan_slot *each = r->slots; each < r->slots + r->count; each++) {
    if (each->plan != plan) continue;
    uint64_t left = choices_of(deeds, each, melee);
    if (!left && !melee) return (routine){.worth = -1};
    int best = hd_best_deed(deeds, left);
    bool attack = each->counted || (best >= 0 && deeds->all[best].rolls);
    way.doubtful |= each->doubtful;
    way.stated += attack ? each->times : 0;
    listed += each->total ? each->times : 0;
    if (each->total) total = each->total;
    for (int n = 0; n < each->times && left; n++) {
      int deed = hd_best_deed(deeds, left);
      way.times[deed]++;
      way.made += attack && hd_deed_does_something(&deeds->all[deed]);
      used |= hd_deed_bit(deed);
      if (hd_plain_attacks(deeds, true, true) & hd_deed_bit(deed))
        way.worth += hd_deed_worth(&deeds->all[deed], 0);
      if (each->distinct || r->once & hd_deed_bit(deed)) left &= ~hd_deed_bit(deed);
    }
  }
  if (total > listed) way.stated += total - listed;
  if (!(used & hd_plain_attacks(deeds, melee, !melee))) way.worth = -1;
  return way;
}

/* One that is in doubt is followed only if there is no other. */
static routine best_routine(const hd_plans *r, bool melee) {
  routine best = {.worth = -1};
  for (const hd_plan_slot *each = r->slots; each < r->slots + r->count; each++) {
    routine way = follow_plan(r, each->plan, melee);
    if (way.worth >= 0 && (best.worth < 0 || (way.doubtful == best.doubtful ? way.worth > best.worth
                                                                            : best.doubtful)))
      best = way;
  }
  return best;
}

/* The deeds that are named from here to `end`. */
static uint64_t names_in(const hd_deeds *deeds, hd_prose at, hd_prose end) {
  uint64_t names = 0;
  while (at < end && **at != '.') {
    int deed = hd_deed_named_at(deeds, &at);
    names |= deed < 0 ? 0 : hd_deed_bit(deed);
    at += deed < 0;
  }
  return names;
}

int hd_weakest_deed(const hd_deeds *deeds, const int *times, uint64_t among) {
  int weakest = -1;
  for (int i = 0; i < deeds->count; i++)
    if (times[i] && among & hd_deed_bit(i) &&
        (weakest < 0 || hd_deed_worth(&deeds->all[i], 0) < hd_deed_worth(&deeds->all[weakest], 0)))
      weakest = i;
  return weakest;
}

static int length_of(const int *times) {
  int length = 0;
  for (int i = 0; i < HD_MOST_DEEDS; i++) length += times[i];
  return length ? length : 1;
}

/* An attack is swapped in if it is better. Any other deed is left to be weighed as an action. */
static void read_replacement(hd_plans *r, hd_prose at, hd_prose pivot) {
  hd_deeds *deeds = r->deeds;
  hd_prose end = hd_next_sentence(at), with = hd_prose_find(pivot, end, "with|by", NULL);
  hd_prose in = at, in_end = pivot, out = pivot, out_end = end, turn = NULL;
  if (hd_prose_at(pivot, "in|instead", NULL)) {
    /* "In place of its bite, it can use Spit." */
    if (pivot == at && (turn = hd_prose_find(pivot, end, "can|may|make|use", NULL))) {
      in = out_end = turn;
      in_end = end;
    }
  } else if (hd_prose_at(pivot, "substitute", NULL) &&
             (turn = hd_prose_find(pivot, end, "for", NULL))) {
    in_end = out = turn;
  } else if (with) {
    out = at;
    in = out_end = with;
    in_end = end;
  }
  uint64_t incoming = names_in(deeds, in, in_end), outgoing = names_in(deeds, out, out_end);
  hd_found found;
  int times = hd_prose_find(out, out_end, "#", &found) ? found.numbers[0] : 1;
  if (hd_prose_find(out, out_end, "both", NULL)) times = 2;
  if (hd_prose_find(at, end, "spellcasting|cast|casting|spell", NULL))
    r->casts = true;
  else if (!incoming)
    r->gap = "what may replace an attack";
  int repeats = hd_prose_find(at, end, "any|each", NULL) ? HD_MOST_BLOWS : 1;
  for (int i = 0; i < deeds->count && times > 0; i++) {
    hd_deed *deed = &deeds->all[i];
    if (!(incoming & hd_deed_bit(i))) continue;
    if (!(hd_plain_attacks(deeds, true, true) & hd_deed_bit(i))) {
      deeds->replaces[i] = times;
      deed->borrowed = deed->rolls;
    }
    deeds->replaceable[i] = outgoing ? outgoing : ~(uint64_t)0;
    if (repeats > 1 && deeds->missile[i] == 1 && !deed->reach)
      deeds->missile[i] = length_of(deeds->melee);
    for (int n = 0; n < repeats && hd_plain_attacks(deeds, true, false) & hd_deed_bit(i); n++) {
      int weakest = hd_weakest_deed(deeds, deeds->melee, deeds->replaceable[i]);
      if (weakest < 0 || deeds->melee[weakest] < times ||
          hd_deed_worth(deed, 0) <= times * hd_deed_worth(&deeds->all[weakest], 0))
        break;
      deeds->melee[weakest] -= times;
      deeds->melee[i]++;
    }
  }
}

static void add_best_missile(hd_deeds *deeds) {
  uint64_t fit = hd_plain_attacks(deeds, false, true),
           bows = fit & ~hd_plain_attacks(deeds, true, false);
  int best = hd_best_deed(deeds, fit), bow = hd_best_deed(deeds, bows);
  /* The weapon in its hand is no missile if it has another. */
  if (bow >= 0 && deeds->melee[best]) best = bow;
  if (best >= 0) deeds->missile[best] = 1;
}

/* An attack that needs a foe held or the like, and that a plan offers, stands in for another. */
static void let_stand_in(hd_plans *r) {
  hd_deeds *deeds = r->deeds;
  uint64_t offered = 0;
  for (int i = 0; i < r->count; i++) offered |= r->slots[i].choices;
  for (int i = 0; i < deeds->count; i++) {
    hd_deed *deed = &deeds->all[i];
    if (!(offered & hd_deed_bit(i)) || !deed->needs || !deed->rolls || deeds->beside[i]) continue;
    deed->borrowed = true;
    deeds->replaces[i] = 1;
    deeds->replaceable[i] = ~(uint64_t)0;
  }
}

/* Where the Multiattack is all missiles, a single blow in melee must be better to be chosen. */
static void choose_routines(hd_deeds *deeds, const routine *melee, const routine *missile) {
  memcpy(deeds->melee, melee->times, sizeof deeds->melee);
  memcpy(deeds->missile, missile->times, sizeof deeds->missile);
  int blow = hd_best_deed(deeds, hd_plain_attacks(deeds, true, false));
  if (melee->worth < 0 && blow >= 0 && hd_deed_worth(&deeds->all[blow], 0) > missile->worth)
    deeds->melee[blow] = 1;
  if (missile->worth >= 0) return;
  bool mixed = false;
  for (int i = 0; i < deeds->count; i++)
    mixed |= deeds->melee[i] && deeds->all[i].rolls && !deeds->all[i].reach;
  if (mixed)
    memcpy(deeds->missile, deeds->melee, sizeof deeds->missile);
  else
    add_best_missile(deeds);
}

/* What is no plain attack is taken beside the routine. */
static void set_apart(hd_plans *r) {
  hd_deeds *deeds = r->deeds;
  for (int i = 0; i < deeds->count; i++) {
    if (hd_plain_attacks(deeds, true, true) & hd_deed_bit(i)) continue;
    deeds->beside[i] = deeds->melee[i] ? deeds->melee[i] : deeds->missile[i];
    deeds->melee[i] = deeds->missile[i] = 0;
  }
  let_stand_in(r);
  /* "or uses Holy Burst twice" */
  for (const hd_plan_slot *each = r->slots; each < r->slots + r->count; each++) {
    int deed = hd_best_deed(deeds, each->choices);
    if (deed >= 0 && !deeds->all[deed].rolls && !deeds->beside[deed] && each->times > 1)
      deeds->all[deed].times = each->times;
  }
}

/* An entry that starts with "Multiattack" tells that it may make too few attacks. */
static void confess_shortfall(const hd_plans *r, const routine *way) {
  hd_harvest *h = r->deeds->f->h;
  json_t *stats = r->deeds->f->stats;
  if (way->made < way->stated)
    hd_confess(
        h, stats,
        hd_phrase(h, "Multiattack: %d of its %d attacks", way->stated - way->made, way->stated));
  else if (r->gap || way->doubtful)
    hd_confess(
        h, stats,
        hd_phrase(h, "Multiattack: %s", r->gap ? r->gap : "an attack that it names but lacks"));
  if (r->casts) hd_confess(h, stats, "a spell within its Multiattack");
}

void hd_deeds_find_routines(hd_deeds *deeds, hd_prose multiattack) {
  hd_plans r = {deeds};
  if (multiattack) hd_plans_read_multiattack(&r, multiattack);
  routine melee = best_routine(&r, true), missile = best_routine(&r, false);
  if (multiattack && melee.worth < 0 && missile.worth < 0) r.gap = "all of it";
  if (r.rolled && melee.worth >= 0 && r.count == 1 && missile.worth < 0)
    deeds->half_more = hd_prose_mean(r.rolled) > r.slots->times;
  else if (r.rolled)
    r.gap = hd_phrase(deeds->f->h, "%s attacks, taken as their average", r.rolled);
  choose_routines(deeds, &melee, &missile);
  set_apart(&r);
  for (hd_prose at = multiattack, clause, pivot; at && *at; at = hd_next_sentence(at))
    if ((pivot = hd_replacement_in(at, &clause))) read_replacement(&r, clause, pivot);
  confess_shortfall(&r, melee.worth >= 0 ? &melee : &missile);
}

/* A deed that makes an attack, and goes on to say what else a hit does. */
static const hd_deed *extend(hd_deeds *deeds, hd_deed *deed, const hd_deed *attack, hd_prose at) {
  deed->rolls = deed->borrowed = true;
  deed->bonus = attack->bonus;
  deed->reach = attack->reach;
  deed->range = attack->range;
  deed->first = attack->first;
  deed->results[HD_ANYWAY].damage = attack->results[HD_ANYWAY].damage;
  if (hd_prose_find(deed->refers, at, "grappling", NULL)) deed->needs = "target is grappled";
  hd_deed_read_clauses(deeds->f->h, deed, at, HD_ANYWAY);
  return deed;
}

const hd_deed *hd_deed_referred_to(hd_deeds *deeds, hd_deed *deed, int *times) {
  hd_plans r = {deeds};
  hd_found found;
  hd_prose at = deed->refers;
  if (deed->trigger && hd_prose_at(at, "trigger", NULL)) at = hd_next_sentence(at);
  hd_prose verb = hd_prose_find(at, NULL, "make|use|attacks_with|attacks_once|attacks_twice", NULL);
  if (!verb || hd_prose_find(at, verb, "friendly|ally|allies|commands|orders", NULL) ||
      (!deed->trigger && hd_prose_find(at, verb, "if|when|after_dealing|damage", NULL)))
    return NULL;
  hd_plans_read_clause(&r, verb, NULL);
  uint64_t choices = 0;
  for (int i = 0; i < r.count; i++) choices |= r.slots[i].doubtful ? 0 : r.slots[i].choices;
  int best = hd_best_deed(deeds, choices);
  if (best < 0 || !hd_deed_does_something(&deeds->all[best])) return NULL;
  for (int i = 0; i < r.count; i++)
    if (r.slots[i].choices & hd_deed_bit(best)) *times = r.slots[i].times;
  at = hd_next_sentence(verb);
  deed->once_a_round = hd_prose_at(at, "~ cant take this action again * .", &found);
  if (deed->once_a_round) at = found.end + 1;
  const hd_deed *used = &deeds->all[best];
  if (used->rolls && hd_prose_at(at, "if attack hits", NULL)) return extend(deeds, deed, used, at);
  if (*at || r.rolled || r.casts || (r.gap && !deed->trigger) || r.count > r.plan + 1)
    deed->gap = hd_topic_of(verb);
  return deed->gap && deed->section == HD_SHEET_ACTIONS ? NULL : used;
}
