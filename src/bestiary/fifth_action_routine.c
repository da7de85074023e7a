/* Multiattack, and other sentences that say which deeds to use. They are read as plans, of which
 * the creature follows one; a plan is a row of slots, each filled by the best of its deeds. */
#include "bestiary/fifth_action_phrases.h"

#include <string.h>

enum { MOST_SLOTS = 24, MOST_TIMES = 100 };

typedef struct {
  int plan, times;
  uint64_t choices;
  bool open;     /* "two attacks": the names may be yet to come */
  bool distinct; /* each choice at most once */
  bool melee;    /* it says so, though the weapon could be thrown */
  bool unknown;  /* it names something that the creature lacks */
} slot;

typedef struct {
  hd_deeds *deeds;
  slot slots[MOST_SLOTS];
  int count, plan;
  int number;         /* read, and waiting for its name */
  bool listing, anded; /* a name here joins the last slot; the last word was "and" */
  uint64_t once;      /* deeds that it may use only once */
  const char *gap;
} reader;

static uint64_t bit(int deed) { return (uint64_t)1 << deed; }

static bool is_an_action(const hd_deed *deed) { return deed->section == HD_SHEET_ACTIONS; }

/* "claw" is "claws". */
static bool same_noun(const char *a, const char *b) {
  for (; *a && *a == *b; a++) b++;
  const char *rest = *a ? a : b;
  return (!*a || !*b) && (!*rest || !strcmp(rest, "s") || !strcmp(rest, "es"));
}

/* The deed with the longest name that stands here, or else with this word in its name; or -1. */
static int named_at(const hd_deeds *deeds, hd_prose *at) {
  int best = -1, longest = 0;
  bool common = hd_prose_at(*at, "attack|attacks|of|with|and|or|melee|ranged|in|to", NULL);
  for (int i = 0; i < deeds->count; i++) {
    hd_prose title = deeds->all[i].title;
    if (!is_an_action(&deeds->all[i])) continue;
    int n = 0;
    while (*title[n] != '.' && same_noun(title[n], (*at)[n])) n++;
    if (*title[n] == '.' && n > longest) best = i;
    if (*title[n] == '.' && n > longest) longest = n;
    for (n = 0; best < 0 && !common && deeds->all[i].rolls && *title[n] != '.'; n++)
      if (same_noun(title[n], **at)) best = i;
  }
  if (best >= 0) *at += longest ? longest : 1;
  return best;
}

static uint64_t attacks_of(const hd_deeds *deeds, bool melee, bool ranged) {
  uint64_t all = 0;
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (is_an_action(deed) && deed->rolls && !deed->needs && !deed->uses && !deed->recharge &&
        ((melee && deed->reach) || (ranged && deed->range)))
      all |= bit(i);
  }
  return all;
}

static slot *last_slot(reader *r) {
  return r->count && r->slots[r->count - 1].plan == r->plan ? &r->slots[r->count - 1] : NULL;
}

/* "three attacks: one with..." was only a heading. */
static slot *add_slot(reader *r, uint64_t choices) {
  if (last_slot(r) && last_slot(r)->open && !r->anded) r->count--;
  if (r->count == MOST_SLOTS) r->gap = "some of its attacks";
  if (r->count == MOST_SLOTS) r->count--;
  r->slots[r->count] = (slot){r->plan, r->number ? r->number : 1, choices};
  r->number = 0;
  r->listing = true;
  return &r->slots[r->count++];
}

static void add_name(reader *r, hd_prose after, int deed) {
  slot *last = last_slot(r);
  bool free_mix = hd_prose_at(after, "* any combination", NULL);
  if (!last || r->number || !r->listing) {
    add_slot(r, bit(deed));
  } else if (last->open) {
    last->choices = bit(deed);
    last->open = false;
    last->distinct = !free_mix && hd_prose_at(after, "and", NULL) && !hd_prose_at(after, "and #", NULL) &&
                     !hd_prose_at(after, "and * use|make|casts", NULL);
  } else if (r->anded && !free_mix && !last->distinct) {
    add_slot(r, bit(deed));
  } else {
    last->choices |= bit(deed);
  }
}

static int heads_of(const hd_deeds *deeds) {
  hd_found found;
  for (const hd_feature *each = deeds->f->sheet->features[HD_SHEET_TRAITS]; each; each = each->next)
    if (hd_prose_find(hd_prose_of(deeds->f->h, each->text, strlen(each->text)), NULL, "has # heads",
                      &found))
      return found.numbers[0];
  return 0;
}

static hd_prose read_count(reader *r, hd_prose at) {
  hd_found found;
  if (hd_prose_at(at, "as many * heads", NULL)) {
    r->number = heads_of(r->deeds);
    if (r->number < 1) r->gap = "the number of heads";
    at += 2;
  } else if (hd_prose_at(at, "$", &found)) {
    r->number = (int)hd_prose_mean(found.amount);
    if (strchr(found.amount, 'd'))
      r->gap = hd_phrase(r->deeds->f->h, "%s attacks, taken as %d", found.amount, r->number);
    at++;
  } else {
    return NULL;
  }
  if (r->number > MOST_TIMES) r->gap = "so many attacks";
  r->number = r->number < 1 ? 1 : r->number > MOST_TIMES ? MOST_TIMES : r->number;
  if (!hd_prose_at(at, "other? melee|ranged? weapon? attack|attacks", &found)) return at;
  bool melee = hd_prose_find(at, found.end, "melee", NULL);
  slot *any = add_slot(r, attacks_of(r->deeds, !hd_prose_find(at, found.end, "ranged", NULL), !melee));
  any->open = true;
  any->melee = melee;
  return found.end;
}

/* Returns the place after what it has read. */
static hd_prose read_words(reader *r, hd_prose at) {
  hd_found found;
  slot *last = last_slot(r);
  if (last && hd_prose_at(at, "each 1? with different weapon", &found)) {
    last->distinct = true;
    return found.end;
  }
  if (hd_prose_at(at, "only 1 of which can is with_its?", &found)) {
    int deed = named_at(r->deeds, &found.end);
    if (deed >= 0) r->once |= bit(deed);
    return deed >= 0 ? found.end : found.end + (**found.end != '.');
  }
  if (last && hd_prose_at(at, "twice|once|2_times|3_times", &found)) {
    last->times = **at == 'o' ? 1 : **at == '3' ? 3 : 2;
    return found.end;
  }
  if (hd_prose_at(at, "or #", NULL) || hd_prose_at(at, "or ~ make|use", NULL) ||
      hd_prose_at(at, "or make|use", NULL)) {
    hd_prose name = at + 1;
    r->plan += named_at(r->deeds, &name) < 0;
    return at + 1;
  }
  hd_prose after = read_count(r, at);
  if (after) return after;
  after = at;
  int deed = named_at(r->deeds, &after);
  if (deed >= 0) add_name(r, after, deed);
  if (deed >= 0) return after;
  if (hd_prose_at(at, "make|use", NULL)) r->listing = false;
  if (hd_prose_at(at,
                  "if_it_can|if_available|in_any_combination|as_it_has_heads|humanoid_form|"
                  "hybrid_form|make|use|can|it|its|with|to|using|either|or|and|attack|attacks|melee|"
                  "ranged|against_same_target",
                  &found))
    return found.end;
  if (hd_prose_at(at, "spellcasting|casts|cast", NULL)) {
    r->gap = "casting a spell with it";
    return hd_next_sentence(at) - 1;
  }
  if (hd_prose_at(at, "~ make|use", &found) && found.end - at <= 3) return at + 1;
  if (last && !r->number && !last->open) last->unknown |= hd_prose_at(at, "if", NULL);
  if (r->number || (last && last->open))
    (r->number ? add_slot(r, attacks_of(r->deeds, true, true)) : last)->unknown = true;
  else if (!last || !last->unknown)
    r->gap = "some of its wording";
  return hd_prose_at(at, "if", NULL) ? hd_next_sentence(at) - 1 : at + 1;
}

static void read_plan(reader *r, hd_prose at) {
  r->listing = r->anded = false;
  r->number = 0;
  while (**at != '.') {
    hd_prose after = read_words(r, at);
    if (!hd_prose_at(at, "its|with|it", NULL)) r->anded = hd_prose_at(at, "and", NULL);
    at = after;
  }
}

static int best_of(const hd_deeds *deeds, uint64_t choices) {
  int best = -1;
  double most = -1;
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (!(choices & bit(i))) continue;
    double worth = hd_deed_worth(deed, deeds->routine_worth) * (deed->targets > 1 ? 2 : 1);
    if (worth > most) best = i;
    if (worth > most) most = worth;
  }
  return best;
}

typedef enum { MELEE, MISSILE, ANY_KIND } kind;

/* The worth of a plan made with that kind of attack; -1 if it cannot be. */
static double fill_plan(const reader *r, int plan, kind wanted, int *times) {
  const hd_deeds *deeds = r->deeds;
  uint64_t fit = 0, others = 0;
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (!deed->rolls || deed->uses || deed->recharge) others |= bit(i);
    else if (wanted == ANY_KIND || (wanted == MELEE ? deed->reach : deed->range)) fit |= bit(i);
  }
  double worth = -1;
  for (const slot *each = r->slots; each < r->slots + r->count; each++) {
    if (each->plan != plan) continue;
    if ((each->unknown && wanted != ANY_KIND) || (each->melee && wanted == MISSILE)) return -1;
    uint64_t left = each->choices & (each->choices & fit ? fit : others);
    if (!left) return -1;
    for (int n = 0; n < each->times && left; n++) {
      int deed = best_of(deeds, left);
      times[deed]++;
      if (left & fit) worth = (worth < 0 ? 0 : worth) + hd_deed_worth(&deeds->all[deed], 0);
      if (each->distinct || r->once & bit(deed)) left &= ~bit(deed);
    }
  }
  return worth;
}

static bool fill_best(const reader *r, kind wanted, int *best) {
  double most = -1;
  for (const slot *each = r->slots; each < r->slots + r->count; each++) {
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
    int deed = named_at(deeds, &at);
    names |= deed < 0 ? 0 : bit(deed);
    at += deed < 0;
  }
  return names;
}

int hd_weakest_deed(const hd_deeds *deeds, const int *times, uint64_t among) {
  int weakest = -1;
  for (int i = 0; i < deeds->count; i++)
    if (times[i] && among & bit(i) &&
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
static void read_replacement(reader *r, hd_prose at, hd_prose pivot) {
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
  int repeats = hd_prose_find(at, end, "any|each", NULL) ? MOST_TIMES : 1;
  for (int i = 0; i < deeds->count && times > 0; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (!(incoming & bit(i))) continue;
    if (!(attacks_of(deeds, true, true) & bit(i))) deeds->replaces[i] = times;
    if (repeats > 1 && deeds->missile[i] == 1 && !deed->reach)
      deeds->missile[i] = length_of(deeds->melee);
    for (int n = 0; n < repeats && attacks_of(deeds, true, false) & bit(i); n++) {
      int out = hd_weakest_deed(deeds, deeds->melee, outgoing ? outgoing : ~(uint64_t)0);
      if (out < 0 || deeds->melee[out] < times ||
          hd_deed_worth(deed, 0) <= times * hd_deed_worth(&deeds->all[out], 0))
        break;
      deeds->melee[out] -= times;
      deeds->melee[i]++;
    }
  }
}

static hd_prose replacement_in(hd_prose at) {
  return hd_prose_find(at, hd_next_sentence(at), "replace|in_place_of|instead_of", NULL);
}

static void read_sentence(reader *r, hd_prose at) {
  hd_prose end = hd_next_sentence(at), verb = hd_prose_find(at, end, "make|use|attacks", NULL);
  hd_prose aside = hd_prose_find(at, end, "each of which it can replace", NULL);
  hd_found found;
  if ((replacement_in(at) && !aside) || hd_prose_at(at, "it cant make both attacks against", NULL) ||
      hd_prose_at(at, "in ~ form it can attack like", NULL)) {
    if (hd_prose_at(at, "it cant", NULL)) r->gap = "that its attacks need different targets";
    return;
  }
  if (hd_prose_at(at, "if that attack hits ~ can make 1", &found) && r->count == 1) {
    int follows = named_at(r->deeds, &found.end), followed = best_of(r->deeds, r->slots->choices);
    if (follows >= 0 && followed >= 0 && r->deeds->all[follows].rolls) {
      r->deeds->follows = follows;
      r->deeds->followed = followed;
      return;
    }
  }
  bool idle_if = hd_prose_at(at, "if it has ~ drawn", NULL) || hd_prose_at(at, "if ~ is grappling", NULL);
  if (!verb || (hd_prose_at(at, "if|when|while", NULL) && !idle_if)) {
    r->gap = "some of its wording";
    return;
  }
  r->plan += hd_prose_at(at, "or|alternatively|in", NULL);
  hd_prose counted = verb + 1;
  if (aside && (counted = read_count(r, counted))) {
    int deed = named_at(r->deeds, &counted);
    if (deed >= 0) add_name(r, counted, deed);
  } else {
    read_plan(r, verb);
  }
}

static void fall_back(hd_deeds *deeds, int *times, bool melee) {
  uint64_t fit = attacks_of(deeds, melee, !melee), bows = fit & ~attacks_of(deeds, true, false);
  int best = best_of(deeds, fit), bow = best_of(deeds, bows);
  /* The weapon in its hand is no missile if it has another. */
  if (bow >= 0 && deeds->melee[best]) best = bow;
  if (best >= 0) times[best] = 1;
}

void hd_deeds_find_routines(hd_deeds *deeds, hd_prose multiattack) {
  reader r = {deeds};
  for (hd_prose at = multiattack; at && *at; at = hd_next_sentence(at)) read_sentence(&r, at);
  bool melee = fill_best(&r, MELEE, deeds->melee), missile = fill_best(&r, MISSILE, deeds->missile);
  if (!melee && !missile && (melee = fill_best(&r, ANY_KIND, deeds->melee)))
    for (int i = 0; i < r.count; i++)
      if (r.slots[i].unknown) r.gap = "an attack that it names but lacks";
  if (multiattack && !melee && !missile) r.gap = "all of it";
  if (!melee) fall_back(deeds, deeds->melee, true);
  if (!missile) fall_back(deeds, deeds->missile, false);
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (deed->rolls && !deed->uses && !deed->recharge && !deed->needs) continue;
    if (deed->rolls && !deed->uses && !deed->recharge && !deeds->melee[i]) continue;
    deeds->beside[i] = deeds->melee[i] ? deeds->melee[i] : deeds->missile[i];
    deeds->melee[i] = deeds->missile[i] = 0;
  }
  /* "or uses Holy Burst twice" */
  for (const slot *each = r.slots; each < r.slots + r.count; each++) {
    int deed = best_of(deeds, each->choices);
    if (deed >= 0 && !deeds->all[deed].rolls && !deeds->beside[deed] && each->times > 1)
      deeds->all[deed].times = each->times;
  }
  for (hd_prose at = multiattack; at && *at; at = hd_next_sentence(at))
    if (replacement_in(at)) read_replacement(&r, at, replacement_in(at));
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
  reader r = {deeds};
  hd_found found;
  hd_prose at = deed->refers;
  if (deed->trigger && hd_prose_at(at, "trigger", NULL)) at = hd_next_sentence(at);
  hd_prose verb = hd_prose_find(at, NULL, "make|use", NULL);
  if (!verb || (!deed->trigger && hd_prose_find(at, verb, "if|when|after_dealing|damage", NULL)))
    return NULL;
  read_plan(&r, verb);
  uint64_t choices = 0;
  for (int i = 0; i < r.count; i++) choices |= r.slots[i].unknown ? 0 : r.slots[i].choices;
  int best = best_of(deeds, choices);
  if (best < 0 || !hd_deed_does_something(&deeds->all[best])) return NULL;
  for (int i = 0; i < r.count; i++)
    if (r.slots[i].choices & bit(best)) *times = r.slots[i].times;
  at = hd_next_sentence(verb);
  deed->once_a_round = hd_prose_at(at, "~ cant take this action again * .", &found);
  if (deed->once_a_round) at = found.end + 1;
  const hd_deed *used = &deeds->all[best];
  if (used->rolls && hd_prose_at(at, "if attack hits", NULL)) return extend(deeds, deed, used, at);
  if (*at || (r.gap && !deed->trigger) || r.count > r.plan + 1) deed->gap = hd_topic_of(verb);
  return deed->gap && deed->section == HD_SHEET_ACTIONS ? NULL : used;
}
