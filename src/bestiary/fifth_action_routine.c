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

typedef enum { MELEE, MISSILE, ANY_KIND } kind;

/* The worth of a plan made with that kind of attack; -1 if it cannot be. */
static double fill_plan(const hd_plans *r, int plan, kind wanted, int *times) {
  const hd_deeds *deeds = r->deeds;
  uint64_t fit = 0, others = 0;
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (!deed->rolls || deed->uses || deed->recharge)
      others |= hd_deed_bit(i);
    else if (wanted == ANY_KIND || (wanted == MELEE ? deed->reach : deed->range))
      fit |= hd_deed_bit(i);
  }
  double worth = -1;
  for (const hd_plan_slot *each = r->slots; each < r->slots + r->count; each++) {
    if (each->plan != plan) continue;
    if ((each->unknown && wanted != ANY_KIND) || (each->melee && wanted == MISSILE)) return -1;
    uint64_t left = each->choices & (each->choices & fit ? fit : others);
    if (!left) return -1;
    for (int n = 0; n < each->times && left; n++) {
      int deed = hd_best_deed(deeds, left);
      times[deed]++;
      if (left & fit) worth = (worth < 0 ? 0 : worth) + hd_deed_worth(&deeds->all[deed], 0);
      if (each->distinct || r->once & hd_deed_bit(deed)) left &= ~hd_deed_bit(deed);
    }
  }
  return worth;
}

static bool fill_best(const hd_plans *r, kind wanted, int *best) {
  double most = -1;
  for (const hd_plan_slot *each = r->slots; each < r->slots + r->count; each++) {
    int times[HD_MOST_DEEDS] = {0};
    double worth = fill_plan(r, each->plan, wanted, times);
    if (worth > most) memcpy(best, times, sizeof times);
    if (worth > most) most = worth;
  }
  return most >= 0;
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
  hd_prose end = hd_next_sentence(at), with = hd_prose_find(pivot, end, "with", NULL);
  bool forward = hd_prose_at(pivot, "replace", NULL) && with;
  uint64_t incoming = forward ? names_in(deeds, with, end) : names_in(deeds, at, pivot),
           outgoing = names_in(deeds, pivot, forward ? with : end);
  hd_found found;
  int times = hd_prose_find(pivot, forward ? with : end, "#", &found) ? found.numbers[0] : 1;
  if (hd_prose_find(at, end, "spellcasting|cast|spell", NULL))
    r->gap = "a spell in place of an attack";
  else if (!incoming)
    r->gap = "what may replace an attack";
  int repeats = hd_prose_find(at, end, "any|each", NULL) ? HD_MOST_BLOWS : 1;
  for (int i = 0; i < deeds->count && times > 0; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (!(incoming & hd_deed_bit(i))) continue;
    if (!(hd_plain_attacks(deeds, true, true) & hd_deed_bit(i))) deeds->replaces[i] = times;
    deeds->replaceable[i] = outgoing ? outgoing : ~(uint64_t)0;
    if (repeats > 1 && deeds->missile[i] == 1 && !deed->reach)
      deeds->missile[i] = length_of(deeds->melee);
    for (int n = 0; n < repeats && hd_plain_attacks(deeds, true, false) & hd_deed_bit(i); n++) {
      int out = hd_weakest_deed(deeds, deeds->melee, deeds->replaceable[i]);
      if (out < 0 || deeds->melee[out] < times ||
          hd_deed_worth(deed, 0) <= times * hd_deed_worth(&deeds->all[out], 0))
        break;
      deeds->melee[out] -= times;
      deeds->melee[i]++;
    }
  }
}

static void fall_back(hd_deeds *deeds, int *times, bool melee) {
  uint64_t fit = hd_plain_attacks(deeds, melee, !melee),
           bows = fit & ~hd_plain_attacks(deeds, true, false);
  int best = hd_best_deed(deeds, fit), bow = hd_best_deed(deeds, bows);
  /* The weapon in its hand is no missile if it has another. */
  if (bow >= 0 && deeds->melee[best]) best = bow;
  if (best >= 0) times[best] = 1;
}

/* "Only one of which can be a bite", where that needs a foe that is held. */
static void let_stand_in(hd_deeds *deeds, uint64_t once) {
  for (int i = 0; i < deeds->count; i++) {
    hd_deed *deed = &deeds->all[i];
    if (!(once & hd_deed_bit(i)) || !deed->needs || deeds->melee[i] || deeds->beside[i]) continue;
    deed->borrowed = true;
    deeds->replaces[i] = 1;
    deeds->replaceable[i] = ~(uint64_t)0;
  }
}

void hd_deeds_find_routines(hd_deeds *deeds, hd_prose multiattack) {
  hd_plans r = {deeds};
  for (hd_prose at = multiattack; at && *at; at = hd_next_sentence(at))
    hd_plans_read_sentence(&r, at);
  bool melee = fill_best(&r, MELEE, deeds->melee), missile = fill_best(&r, MISSILE, deeds->missile);
  if (!melee && !missile && (melee = fill_best(&r, ANY_KIND, deeds->melee)))
    for (int i = 0; i < r.count; i++)
      if (r.slots[i].unknown) r.gap = "an attack that it names but lacks";
  if (multiattack && !melee && !missile) r.gap = "all of it";
  if (r.rolled && melee && r.count == 1 && !missile)
    deeds->half_more = hd_prose_mean(r.rolled) > r.slots->times;
  else if (r.rolled)
    r.gap = hd_phrase(deeds->f->h, "%s attacks, taken as their average", r.rolled);
  if (!melee) fall_back(deeds, deeds->melee, true);
  if (!missile) fall_back(deeds, deeds->missile, false);
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (deed->rolls && !deed->uses && !deed->recharge && !deed->needs) continue;
    if (deed->rolls && !deed->uses && !deed->recharge && !deeds->melee[i]) continue;
    deeds->beside[i] = deeds->melee[i] ? deeds->melee[i] : deeds->missile[i];
    deeds->melee[i] = deeds->missile[i] = 0;
  }
  let_stand_in(deeds, r.once);
  /* "or uses Holy Burst twice" */
  for (const hd_plan_slot *each = r.slots; each < r.slots + r.count; each++) {
    int deed = hd_best_deed(deeds, each->choices);
    if (deed >= 0 && !deeds->all[deed].rolls && !deeds->beside[deed] && each->times > 1)
      deeds->all[deed].times = each->times;
  }
  for (hd_prose at = multiattack; at && *at; at = hd_next_sentence(at))
    if (hd_replacement_in(at)) read_replacement(&r, at, hd_replacement_in(at));
  if (r.gap)
    hd_confess(deeds->f->h, deeds->f->stats, hd_phrase(deeds->f->h, "Multiattack: %s", r.gap));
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
  hd_prose verb = hd_prose_find(at, NULL, "make|use", NULL);
  if (!verb || (!deed->trigger && hd_prose_find(at, verb, "if|when|after_dealing|damage", NULL)))
    return NULL;
  hd_plans_read_clause(&r, verb);
  uint64_t choices = 0;
  for (int i = 0; i < r.count; i++) choices |= r.slots[i].unknown ? 0 : r.slots[i].choices;
  int best = hd_best_deed(deeds, choices);
  if (best < 0 || !hd_deed_does_something(&deeds->all[best])) return NULL;
  for (int i = 0; i < r.count; i++)
    if (r.slots[i].choices & hd_deed_bit(best)) *times = r.slots[i].times;
  at = hd_next_sentence(verb);
  deed->once_a_round = hd_prose_at(at, "~ cant take this action again * .", &found);
  if (deed->once_a_round) at = found.end + 1;
  const hd_deed *used = &deeds->all[best];
  if (used->rolls && hd_prose_at(at, "if attack hits", NULL)) return extend(deeds, deed, used, at);
  if (*at || r.rolled || (r.gap && !deed->trigger) || r.count > r.plan + 1)
    deed->gap = hd_topic_of(verb);
  return deed->gap && deed->section == HD_SHEET_ACTIONS ? NULL : used;
}
