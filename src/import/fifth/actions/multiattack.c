/* The sentences of a Multiattack: which of them list attacks, and where in each the list is. */
#include "import/fifth/actions/multiattack.h"

#include "import/phrases.h"

static const char unclear[] = "some of its wording";

hd_prose hd_replacement_in(hd_prose at, hd_prose *clause) {
  hd_prose pivot = hd_prose_find(at, hd_next_sentence(at), WORDS_REPLACING, NULL);
  *clause = at;
  if (!pivot || hd_prose_at(pivot, "instead of once", NULL)) return NULL;
  /* It may follow a list of attacks in the same sentence. */
  hd_prose list = hd_prose_find(at, pivot, "attacks|twice", NULL);
  hd_prose start =
      list ? hd_prose_find(list, hd_next_word(pivot), WORDS_REPLACEMENT_OPENINGS, NULL) : NULL;
  if (start) *clause = start;
  return pivot;
}

/* Where its list of attacks starts; or NULL. That is at the verb, but some books have none: "One
 * Bite and two Claws", "The grue bites twice". A name alone may be part of the creature's own. */
static hd_prose start_of_list(const hd_multiattack *r, hd_prose at, hd_prose end) {
  for (; at < end; at = hd_next_word(at)) {
    hd_prose after = at;
    if (hd_prose_at(at, "{integer} (times|of|with)", NULL)) return at;
    hd_match count;
    bool counted = hd_prose_at(at, "{dice} [x]", &count);
    if (counted) after = count.end;
    bool named = hd_take_action_name(r->actions, &after) >= 0;
    if (counted ? named || hd_prose_at(after, "melee|ranged|weapon|attack|attacks", NULL)
        : named ? after >= end || hd_prose_at(after, "once|twice|and|or|attack|x", NULL) ||
                      hd_prose_at(after, "{integer}", NULL) ||
                      hd_take_action_name(r->actions, &after) >= 0
                : hd_prose_at(at, WORDS_LIST_OPENINGS, NULL))
      return at;
  }
  return NULL;
}

/* "If that attack hits, it can make one beak attack." */
static bool read_follow_up(hd_multiattack *r, hd_prose at) {
  hd_match found;
  if (!hd_prose_at(at, WORDS_ATTACK_AFTER_A_HIT, &found) || r->count != 1) return false;
  int follows = hd_take_action_name(r->actions, &found.end),
      followed = hd_best_action(r->actions, r->slots->choices);
  if (follows < 0 || followed < 0 || !r->actions->all[follows].rolls) return false;
  r->actions->follows = follows;
  r->actions->followed = followed;
  return true;
}

static bool has_attacks(const hd_multiattack *r) {
  for (int i = 0; i < r->count; i++)
    if (r->slots[i].choices & hd_plain_attacks(r->actions, true, true)) return true;
  return false;
}

static void read_sentence(hd_multiattack *r, hd_prose at) {
  hd_prose end = hd_sentence_end(at), replacement = NULL;
  hd_match found;
  if (hd_replacement_in(at, &replacement)) end = replacement;
  if (at == end || read_follow_up(r, at) ||
      hd_prose_at(at, "in {phrase} form it can attack like", NULL))
    return;
  if (hd_prose_at(at, WORDS_DIFFERENT_TARGETS, NULL)) {
    r->actions->spreads = true;
    return;
  }
  bool form = hd_prose_at(at, "[while|when] in {phrase} form", &found),
       other = form || hd_prose_at(at, WORDS_ALTERNATIVE_OPENINGS, NULL) ||
               hd_prose_find(at, end, "instead", NULL);
  if (form || hd_prose_at(at, WORDS_LIST_PREAMBLES, &found)) at = found.end;
  hd_prose list = start_of_list(r, at, end);
  if (!list || hd_prose_find(at, list, WORDS_LIST_PROVISOS, NULL)) {
    r->unmodelled = unclear;
    return;
  }
  /* A later sentence counts only if all of it is understood, since it may limit the attacks that it
   * names. */
  hd_multiattack tried = *r;
  tried.unmodelled = NULL;
  tried.option += other;
  tried.open &= list == at && !other;
  hd_read_attack_list(&tried, list, end);
  const char *unmodelled = tried.unmodelled ? tried.unmodelled : r->unmodelled;
  if (!tried.unmodelled || other || !has_attacks(r)) *r = tried;
  r->unmodelled = unmodelled;
}

void hd_read_multiattack(hd_multiattack *r, hd_prose at) {
  r->forms = hd_prose_find(at, NULL, "form", NULL);
  for (; *at; at = hd_next_sentence(at)) {
    /* The rest says what happens when several attacks hit. */
    r->actions->combines_hits = r->count && (hd_prose_at(at, WORDS_COMBINED_HITS, NULL) ||
                                             (hd_prose_at(at, "if {filler} (hit|hits)", NULL) &&
                                              !hd_prose_find(at, NULL, "can (make|attack)", NULL)));
    if (r->actions->combines_hits) return;
    read_sentence(r, at);
  }
}
