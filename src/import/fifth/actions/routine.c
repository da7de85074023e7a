/* Chooses among the plans: one routine for melee, and one for missiles. */
#include "import/fifth/actions/phrases.h"
#include "import/fifth/actions/plans.h"
#include "import/phrases.h"

#include <string.h>

int hd_best_action(const hd_parsed_actions *parsed_actions, uint64_t choices) {
  int best = -1;
  double most = -1;
  for (int i = 0; i < parsed_actions->count; i++) {
    const hd_parsed_action *parsed = &parsed_actions->all[i];
    if (!(choices & hd_parsed_bit(i))) continue;
    double worth =
        hd_parsed_worth(parsed, parsed_actions->routine_worth) * (parsed->targets > 1 ? 2 : 1);
    if (worth > most) best = i;
    if (worth > most) most = worth;
  }
  return best;
}

/* A plan as the creature would follow it. */
typedef struct {
  int times[HD_MOST_PARSED_ACTIONS];
  double worth;     /* -1 if it cannot be followed */
  int stated, made; /* attacks */
  bool doubtful;
} routine;

/* The deeds to fill a slot from. A routine for melee takes a missile only where it has no choice,
 * and one that needs its target held or the like comes last. */
static uint64_t choices_of(const hd_parsed_actions *parsed_actions, const hd_plan_slot *slot,
                           bool melee) {
  uint64_t plain = slot->choices & hd_plain_attacks(parsed_actions, true, true);
  uint64_t fit = plain & hd_plain_attacks(parsed_actions, melee, !melee);
  if (!melee && (slot->melee || (plain && !fit))) return 0;
  return fit ? fit : plain ? plain : slot->choices;
}

static routine follow_plan(const hd_plans *r, int plan, bool melee) {
  const hd_parsed_actions *parsed_actions = r->parsed_actions;
  routine way = {0};
  int total = 0, listed = 0;
  uint64_t used = 0;
  for (const hd_plan_slot *each = r->slots; each < r->slots + r->count; each++) {
    if (each->plan != plan) continue;
    uint64_t left = choices_of(parsed_actions, each, melee);
    if (!left && !melee) return (routine){.worth = -1};
    int best = hd_best_action(parsed_actions, left);
    bool attack = each->counted || (best >= 0 && parsed_actions->all[best].rolls);
    way.doubtful |= each->doubtful;
    way.stated += attack ? each->times : 0;
    listed += each->total ? each->times : 0;
    if (each->total) total = each->total;
    for (int n = 0; n < each->times && left; n++) {
      int parsed = hd_best_action(parsed_actions, left);
      way.times[parsed]++;
      way.made += attack && hd_parsed_does_something(&parsed_actions->all[parsed]);
      used |= hd_parsed_bit(parsed);
      if (hd_plain_attacks(parsed_actions, true, true) & hd_parsed_bit(parsed))
        way.worth += hd_parsed_worth(&parsed_actions->all[parsed], 0);
      if (each->distinct || r->once & hd_parsed_bit(parsed)) left &= ~hd_parsed_bit(parsed);
    }
  }
  if (total > listed) way.stated += total - listed;
  if (!(used & hd_plain_attacks(parsed_actions, melee, !melee))) way.worth = -1;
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
static uint64_t names_in(const hd_parsed_actions *parsed_actions, hd_prose at, hd_prose end) {
  uint64_t names = 0;
  while (at < end && *at != '.') {
    int parsed = hd_parsed_named_at(parsed_actions, &at);
    names |= parsed < 0 ? 0 : hd_parsed_bit(parsed);
    if (parsed < 0) at = hd_next_word(at);
  }
  return names;
}

int hd_weakest_action(const hd_parsed_actions *parsed_actions, const int *times, uint64_t among) {
  int weakest = -1;
  for (int i = 0; i < parsed_actions->count; i++)
    if (times[i] && among & hd_parsed_bit(i) &&
        (weakest < 0 || hd_parsed_worth(&parsed_actions->all[i], 0) <
                            hd_parsed_worth(&parsed_actions->all[weakest], 0)))
      weakest = i;
  return weakest;
}

static int length_of(const int *times) {
  int length = 0;
  for (int i = 0; i < HD_MOST_PARSED_ACTIONS; i++) length += times[i];
  return length ? length : 1;
}

/* An attack is swapped in if it is better. Any other deed is left to be weighed as an action. */
static void read_replacement(hd_plans *r, hd_prose at, hd_prose pivot) {
  hd_parsed_actions *parsed_actions = r->parsed_actions;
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
  uint64_t incoming = names_in(parsed_actions, in, in_end),
           outgoing = names_in(parsed_actions, out, out_end);
  hd_match found;
  int times = hd_prose_find(out, out_end, "{integer}", &found) ? found.numbers[0] : 1;
  if (hd_prose_find(out, out_end, "both", NULL)) times = 2;
  if (hd_prose_find(at, end, "spellcasting|cast|casting|spell", NULL))
    r->casts = true;
  else if (!incoming)
    r->gap = "what may replace an attack";
  int repeats = hd_prose_find(at, end, "any|each", NULL) ? HD_MOST_BLOWS : 1;
  for (int i = 0; i < parsed_actions->count && times > 0; i++) {
    hd_parsed_action *parsed = &parsed_actions->all[i];
    if (!(incoming & hd_parsed_bit(i))) continue;
    if (!(hd_plain_attacks(parsed_actions, true, true) & hd_parsed_bit(i))) {
      parsed_actions->replaces[i] = times;
      parsed->borrowed = parsed->rolls;
    }
    parsed_actions->replaceable[i] = outgoing ? outgoing : ~(uint64_t)0;
    if (repeats > 1 && parsed_actions->missile[i] == 1 && !parsed->reach)
      parsed_actions->missile[i] = length_of(parsed_actions->melee);
    for (int n = 0; n < repeats && hd_plain_attacks(parsed_actions, true, false) & hd_parsed_bit(i);
         n++) {
      int weakest =
          hd_weakest_action(parsed_actions, parsed_actions->melee, parsed_actions->replaceable[i]);
      if (weakest < 0 || parsed_actions->melee[weakest] < times ||
          hd_parsed_worth(parsed, 0) <= times * hd_parsed_worth(&parsed_actions->all[weakest], 0))
        break;
      parsed_actions->melee[weakest] -= times;
      parsed_actions->melee[i]++;
    }
  }
}

static void add_best_missile(hd_parsed_actions *parsed_actions) {
  uint64_t fit = hd_plain_attacks(parsed_actions, false, true),
           bows = fit & ~hd_plain_attacks(parsed_actions, true, false);
  int best = hd_best_action(parsed_actions, fit), bow = hd_best_action(parsed_actions, bows);
  /* The weapon in its hand is no missile if it has another. */
  if (bow >= 0 && parsed_actions->melee[best]) best = bow;
  if (best >= 0) parsed_actions->missile[best] = 1;
}

/* An attack that needs a foe held or the like, and that a plan offers, stands in for another. */
static void let_stand_in(hd_plans *r) {
  hd_parsed_actions *parsed_actions = r->parsed_actions;
  uint64_t offered = 0;
  for (int i = 0; i < r->count; i++) offered |= r->slots[i].choices;
  for (int i = 0; i < parsed_actions->count; i++) {
    hd_parsed_action *parsed = &parsed_actions->all[i];
    if (!(offered & hd_parsed_bit(i)) || !parsed->needs || !parsed->rolls ||
        parsed_actions->beside[i])
      continue;
    parsed->borrowed = true;
    parsed_actions->replaces[i] = 1;
    parsed_actions->replaceable[i] = ~(uint64_t)0;
  }
}

/* Where the Multiattack is all missiles, a single blow in melee must be better to be chosen. */
static void choose_routines(hd_parsed_actions *parsed_actions, const routine *melee,
                            const routine *missile) {
  memcpy(parsed_actions->melee, melee->times, sizeof parsed_actions->melee);
  memcpy(parsed_actions->missile, missile->times, sizeof parsed_actions->missile);
  int blow = hd_best_action(parsed_actions, hd_plain_attacks(parsed_actions, true, false));
  if (melee->worth < 0 && blow >= 0 &&
      hd_parsed_worth(&parsed_actions->all[blow], 0) > missile->worth)
    parsed_actions->melee[blow] = 1;
  if (missile->worth >= 0) return;
  bool mixed = false;
  for (int i = 0; i < parsed_actions->count; i++)
    mixed |=
        parsed_actions->melee[i] && parsed_actions->all[i].rolls && !parsed_actions->all[i].reach;
  if (mixed)
    memcpy(parsed_actions->missile, parsed_actions->melee, sizeof parsed_actions->missile);
  else
    add_best_missile(parsed_actions);
}

/* What is no plain attack is taken beside the routine. */
static void set_apart(hd_plans *r) {
  hd_parsed_actions *parsed_actions = r->parsed_actions;
  for (int i = 0; i < parsed_actions->count; i++) {
    if (hd_plain_attacks(parsed_actions, true, true) & hd_parsed_bit(i)) continue;
    parsed_actions->beside[i] =
        parsed_actions->melee[i] ? parsed_actions->melee[i] : parsed_actions->missile[i];
    parsed_actions->melee[i] = parsed_actions->missile[i] = 0;
  }
  let_stand_in(r);
  /* "or uses Holy Burst twice" */
  for (const hd_plan_slot *each = r->slots; each < r->slots + r->count; each++) {
    int parsed = hd_best_action(parsed_actions, each->choices);
    if (parsed >= 0 && !parsed_actions->all[parsed].rolls && !parsed_actions->beside[parsed] &&
        each->times > 1)
      parsed_actions->all[parsed].times = each->times;
  }
}

/* An entry that starts with "Multiattack" tells that it may make too few attacks. */
static void note_shortfall(const hd_plans *r, const routine *way) {
  hd_import *h = r->parsed_actions->h;
  json_t *stats = r->parsed_actions->stats;
  if (way->made < way->stated)
    hd_note_unmodelled(h, stats, "Multiattack: %d of its %d attacks", way->stated - way->made,
                       way->stated);
  else if (r->gap || way->doubtful)
    hd_note_unmodelled(h, stats, "Multiattack: %s",
                       r->gap ? r->gap : "an attack that it names but lacks");
  if (r->casts) hd_note_unmodelled(h, stats, "a spell within its Multiattack");
}

void hd_parsed_actions_find_routines(hd_parsed_actions *parsed_actions, hd_prose multiattack) {
  hd_plans r = {parsed_actions};
  if (multiattack) hd_plans_read_multiattack(&r, multiattack);
  routine melee = best_routine(&r, true), missile = best_routine(&r, false);
  if (multiattack && melee.worth < 0 && missile.worth < 0) r.gap = "all of it";
  if (r.rolled && melee.worth >= 0 && r.count == 1 && missile.worth < 0)
    parsed_actions->half_more = hd_prose_mean(r.rolled) > r.slots->times;
  else if (r.rolled)
    r.gap = hd_phrase(parsed_actions->h, "%s attacks, taken as their average", r.rolled);
  choose_routines(parsed_actions, &melee, &missile);
  set_apart(&r);
  for (hd_prose at = multiattack, clause, pivot; at && *at; at = hd_next_sentence(at))
    if ((pivot = hd_replacement_in(at, &clause))) read_replacement(&r, clause, pivot);
  note_shortfall(&r, melee.worth >= 0 ? &melee : &missile);
}

/* A deed that makes an attack, and goes on to say what else a hit does. */
static const hd_parsed_action *extend(hd_parsed_actions *parsed_actions, hd_parsed_action *parsed,
                                      const hd_parsed_action *attack, hd_prose at) {
  parsed->rolls = parsed->borrowed = true;
  parsed->bonus = attack->bonus;
  parsed->reach = attack->reach;
  parsed->range = attack->range;
  parsed->first = attack->first;
  parsed->results[HD_IN_ANY_CASE].damage = attack->results[HD_IN_ANY_CASE].damage;
  if (hd_prose_find(parsed->refers, at, "grappling", NULL)) parsed->needs = "target is grappled";
  hd_parsed_read_clauses(parsed_actions->h, parsed, at, HD_IN_ANY_CASE);
  return parsed;
}

const hd_parsed_action *hd_parsed_referred_to(hd_parsed_actions *parsed_actions,
                                              hd_parsed_action *parsed, int *times) {
  hd_plans r = {parsed_actions};
  hd_match found;
  hd_prose at = parsed->refers;
  if (parsed->trigger && hd_prose_at(at, "trigger", NULL)) at = hd_next_sentence(at);
  hd_prose verb = hd_prose_find(at, NULL, WORDS_USING_AN_ACTION, NULL);
  if (!verb || hd_prose_find(at, verb, WORDS_ORDERING_OTHERS, NULL) ||
      (!parsed->trigger && hd_prose_find(at, verb, "if|when|after dealing|damage", NULL)))
    return NULL;
  hd_plans_read_clause(&r, verb, NULL);
  uint64_t choices = 0;
  for (int i = 0; i < r.count; i++) choices |= r.slots[i].doubtful ? 0 : r.slots[i].choices;
  int best = hd_best_action(parsed_actions, choices);
  if (best < 0 || !hd_parsed_does_something(&parsed_actions->all[best])) return NULL;
  for (int i = 0; i < r.count; i++)
    if (r.slots[i].choices & hd_parsed_bit(best)) *times = r.slots[i].times;
  at = hd_next_sentence(verb);
  parsed->once_a_round =
      hd_prose_at(at, "{phrase} cant take this action again {filler} {end}", &found);
  if (parsed->once_a_round) at = hd_next_word(found.end);
  const hd_parsed_action *used = &parsed_actions->all[best];
  if (used->rolls && hd_prose_at(at, "if attack hits", NULL))
    return extend(parsed_actions, parsed, used, at);
  if (*at || r.rolled || r.casts || (r.gap && !parsed->trigger) || r.count > r.plan + 1)
    parsed->gap = hd_topic_of(verb);
  return parsed->gap && parsed->section == HD_SHEET_ACTIONS ? NULL : used;
}
