/* One clause that lists attacks, as the slots of options.
 *
 *   clause = item {["and"] item | "or" item}
 *   item   = [count] [kind] ["attacks"] [times] ["with"] [names] ["attacks"] [times]
 *
 * Prose has no commas or colons, so "three attacks: one with..." is known by what follows it. */
#include "import/fifth/actions/multiattack.h"

#include "import/phrases.h"

#include <string.h>

typedef struct {
  hd_multiattack *r;
  hd_prose end;
  bool mixes;   /* "in any combination" */
  int total;    /* of the heading that is being listed */
  int each;     /* "two attacks each with": the count of the names that follow */
  int shared;   /* slots before this one also belong to an alternative; -1 if none */
  int first;    /* the first slot of this clause */
  bool in_list; /* the last item was a bare "two Claw", whose "attacks" is still to come */
} clause;

typedef struct {
  int count;  /* 0 if none is written */
  bool times; /* the count is "twice" or the like */
  bool pair;  /* "both claws" */
  bool melee, ranged, distinct;
  bool generic, with; /* it has the word "attacks"; and then "with" */
} item;

static bool take(const clause *c, hd_prose *at, const char *pattern, hd_match *found) {
  hd_match unused;
  if (!found) found = &unused;
  if (*at >= c->end || !hd_prose_at(*at, pattern, found)) return false;
  *at = found->end;
  return true;
}

static int take_name(const clause *c, hd_prose *at) {
  return *at < c->end ? hd_take_action_name(c->r->actions, at) : -1;
}

static int name_at(const clause *c, hd_prose at) { return take_name(c, &at); }

static hd_attack_slot *last_slot(const clause *c) {
  hd_multiattack *r = c->r;
  return r->count > c->first && r->slots[r->count - 1].option == r->option ? &r->slots[r->count - 1]
                                                                           : NULL;
}

static hd_attack_slot *add_slot(clause *c, hd_attack_slot slot) {
  hd_multiattack *r = c->r;
  if (r->count == HD_MOST_ATTACK_SLOTS) r->unmodelled = "some of its attacks";
  if (r->count == HD_MOST_ATTACK_SLOTS) r->count--;
  slot.option = r->option;
  r->slots[r->count] = slot;
  return &r->slots[r->count++];
}

static int bounded(clause *c, int count) {
  if (count > HD_MOST_PARSED_ATTACKS) c->r->unmodelled = "so many attacks";
  return count < 1 ? 1 : count > HD_MOST_PARSED_ATTACKS ? HD_MOST_PARSED_ATTACKS : count;
}

static int heads_of(const hd_parsed_actions *actions) {
  hd_match found;
  for (const hd_feature *each = actions->block->features[HD_SECTION_TRAITS]; each;
       each = each->next)
    if (hd_prose_find(hd_prose_of(actions->import, each->text, strlen(each->text)), NULL,
                      "has {integer} heads", &found))
      return found.numbers[0];
  return 0;
}

/* Each of these moves past what it reads, and returns the number; or 0. */
static int take_times(clause *c, hd_prose *at) {
  hd_match found;
  if (take(c, at, "{integer} (time|times)", &found) || take(c, at, "x {integer}", &found))
    return bounded(c, found.numbers[0]);
  return take(c, at, "once", NULL)     ? 1
         : take(c, at, "twice", NULL)  ? 2
         : take(c, at, "thrice", NULL) ? 3
                                       : 0;
}

static int take_count(clause *c, hd_prose *at) {
  hd_match found;
  int times = take_times(c, at);
  if (times) return times;
  if (hd_prose_at(*at, "as many {filler} heads", NULL) && take(c, at, "as many", NULL)) {
    int heads = heads_of(c->r->actions);
    if (heads < 1) c->r->unmodelled = "the number of heads";
    return bounded(c, heads);
  }
  if (take(c, at, "pair of", NULL)) return 2;
  if (!take(c, at, "{dice} [x]", &found)) return take(c, at, WORDS_ONE_MORE, NULL);
  /* "two (2)" */
  const char *amount = hd_matched_amount(c->r->actions->import, &found);
  if (*at < c->end && !strncmp(*at, found.amount, strlen(amount) + 1)) *at = hd_next_word(*at);
  if (strchr(amount, 'd')) c->r->rolled = amount;
  return bounded(c, (int)hd_prose_mean(amount));
}

static void take_kind(const clause *c, hd_prose *at, item *it) {
  while (name_at(c, *at) < 0) {
    if (take(c, at, "melee or ranged", NULL))
      it->melee = it->ranged = true;
    else if (take(c, at, "melee|in melee", NULL))
      it->melee = true;
    else if (take(c, at, "ranged|at range", NULL))
      it->ranged = true;
    else if (take(c, at, "different", NULL))
      it->distinct = true;
    else if (!take(c, at, WORDS_ATTACK_ADJECTIVES, NULL))
      break;
  }
}

/* From "with" to the names. */
static void take_with(clause *c, hd_prose *at, item *it) {
  hd_prose after = *at;
  hd_match found;
  bool each = take(c, &after, "each", NULL);
  if (!(it->count || it->generic) || !take(c, &after, WORDS_WITH_WEAPONS, NULL)) return;
  if (take(c, &after, "each of its {integer}", &found)) {
    it->count = bounded(c, (it->count ? it->count : 1) * found.numbers[0]);
  } else if (take(c, &after, "each of", NULL)) {
    each = true;
    if (!hd_prose_find(after, c->end, "and", NULL)) c->r->unmodelled = "the number of its attacks";
  } else if (!it->count && hd_prose_at(after, "both", NULL) &&
             name_at(c, hd_next_word(after)) >= 0) {
    it->count = 2;
    it->pair = true;
  }
  while (take(c, &after, WORDS_BEFORE_A_WEAPON, NULL)) {
  }
  if (each) c->each = it->count;
  *at = after;
  take_kind(c, at, it);
  /* "with a melee weapon" names none. */
  it->with = *at == after || name_at(c, *at) >= 0;
  it->generic = true;
}

/* All that comes before the names. */
static item take_opening(clause *c, hd_prose *at) {
  item it = {take_times(c, at)};
  it.times = it.count;
  if (!it.count && (name_at(c, *at) < 0 || hd_prose_at(*at, "{integer}", NULL)))
    it.count = take_count(c, at);
  take_kind(c, at, &it);
  it.generic =
      (name_at(c, *at) < 0 && take(c, at, "attack|attacks", NULL)) || it.melee || it.ranged;
  if (it.generic && !it.count) it.count = take_times(c, at);
  take_with(c, at, &it);
  return it;
}

/* Whether the names from here on are a list that ends with "or" and another. */
static bool leads_to_a_choice(const clause *c, hd_prose at) {
  while (take(c, &at, "its", NULL) || take_name(c, &at) >= 0) {
  }
  return take(c, &at, "or [its]", NULL) && name_at(c, at) >= 0;
}

/* Adds to the slot the next name of a list, if that shares its count. */
static bool take_next_name(clause *c, hd_prose *at, const item *it, hd_attack_slot *slot) {
  hd_prose next = *at;
  bool closed = take(c, &next, "attack|attacks", NULL), choice = take(c, &next, "[and] or", NULL);
  bool joined = !choice && take(c, &next, "and", NULL);
  bool again = take(c, &next, "with", NULL);
  take(c, &next, "its", NULL);
  int index = take_name(c, &next);
  if (index < 0) return false;
  /* "and a bite attack", "and its claws twice" */
  hd_prose after = next;
  bool apart = hd_prose_at(next, "attack", NULL) || take_times(c, &after);
  if (choice) {
    if (apart && slot->times > 1 && (closed || it->with)) return false;
  } else if (!c->mixes && (joined || closed || !leads_to_a_choice(c, next))) {
    if (apart || again || it->pair || !it->with || slot->times < 2 || c->each ||
        !c->r->actions->all[index].rolls)
      return false;
    slot->distinct = true;
  }
  slot->choices |= hd_action_bit(index);
  *at = next;
  return true;
}

static bool ends_an_item(const clause *c, hd_prose at) {
  return at >= c->end || hd_prose_at(at, "{integer}", NULL) ||
         hd_prose_at(
             at, WORDS_ATTACK_VERBS "|and|or|attack|attacks|once|twice|if|when|while|unless", NULL);
}

/* The attacks of that kind. For an `unknown` name, those that the option has not named come first.
 */
static uint64_t attacks_for(const clause *c, const item *it, bool unknown) {
  const hd_multiattack *r = c->r;
  uint64_t all = hd_plain_attacks(r->actions, it->melee || !it->ranged, it->ranged || !it->melee);
  uint64_t left = all;
  for (int i = 0; unknown && i < r->count; i++)
    if (r->slots[i].option == r->option) left &= ~r->slots[i].choices;
  return left ? left : all;
}

/* A count with no name was only a heading, if an item follows with no word to join them. */
static void drop_heading(clause *c) {
  hd_multiattack *r = c->r;
  assert(r->count > 0);
  const hd_attack_slot *heading = &r->slots[--r->count];
  c->total = heading->counted ? heading->times : 0;
  if (c->first > r->count) c->first = r->count;
  if (c->shared > r->count) c->shared = r->count;
}

static void add_named(clause *c, hd_prose *at, const item *it, hd_attack_slot slot) {
  while (take_next_name(c, at, it, &slot)) {
  }
  c->in_list = !take(c, at, "attack|attacks", NULL) && !it->with;
  hd_prose after = *at;
  int times = take_times(c, &after);
  /* In "its bite, twice with its claws", the number is the next item's. */
  if (times && !it->count && !hd_prose_at(after, "with its", NULL)) {
    slot.times = times;
    *at = after;
  }
  add_slot(c, slot);
}

static bool take_item(clause *c, hd_prose *place) {
  hd_multiattack *r = c->r;
  hd_prose at = *place;
  item it = take_opening(c, &at);
  bool named = it.with || !it.generic;
  hd_prose name = at;
  /* "two vicious bite attacks" */
  while (named && (it.count || it.with) && name_at(c, at) < 0 && !ends_an_item(c, at))
    at = hd_next_word(at);
  int index = named ? take_name(c, &at) : -1;
  if (index < 0 && !it.count && !it.generic) return false;
  if (r->open && !hd_prose_at(*place, "attack|attacks", NULL)) drop_heading(c);
  hd_attack_slot slot = {.times = it.count  ? it.count
                                  : c->each ? c->each
                                            : 1,
                         .total = c->total,
                         .counted = it.count,
                         .distinct = it.distinct,
                         .melee = it.melee && !it.ranged};
  r->open = index < 0 && at == name;
  if (index >= 0) {
    slot.choices = hd_action_bit(index);
    add_named(c, &at, &it, slot);
  } else {
    slot.uncertain = at > name || !(it.generic || it.times);
    slot.choices = attacks_for(c, &it, slot.uncertain);
    if (at > name) take(c, &at, "attack|attacks", NULL);
    if ((slot.uncertain || !slot.choices) && !r->forms)
      r->unmodelled = "an attack that it names but lacks";
    add_slot(c, slot);
  }
  *place = at;
  return true;
}

/* "One bite and two claws or two spears" keeps its bite only if something says so: an "either", a
 * heading that needs it, or one "attacks" for both. */
static void start_alternative(clause *c, hd_prose at) {
  hd_multiattack *r = c->r;
  const hd_attack_slot *last = last_slot(c);
  hd_prose after = at;
  int count = take_count(c, &after), shared = c->shared, option = r->option;
  bool with = take(c, &after, "with [its]", NULL);
  int index = take_name(c, &after);
  bool named = index >= 0 && !with, closed = hd_prose_at(after, "attack|attacks", NULL);
  if (named && !count && !closed) return;
  /* Missiles are a way of their own. */
  if (index >= 0 && r->actions->all[index].range && !r->actions->all[index].reach &&
      !(c->in_list && closed))
    last = NULL;
  if (shared < 0 && last && count &&
      ((c->total > count && count == last->times) || (c->in_list && named && closed)))
    shared = r->count - 1;
  r->option++;
  c->each = 0;
  int before = r->count;
  for (int i = 0; i < shared; i++)
    if (r->slots[i].option == option) add_slot(c, r->slots[i]);
  if (r->count == before) c->total = 0;
  if (c->shared >= 0) c->shared = r->count;
}

/* "Can use its bite only once" */
static bool take_single_use(clause *c, hd_prose *place) {
  hd_prose at = *place;
  take(c, &at, "[but] [it] [can] [use|make] [its]", NULL);
  int index = take_name(c, &at);
  if (index < 0 || !take(c, &at, "[attack] only once", NULL)) return false;
  c->r->once |= hd_action_bit(index);
  *place = at;
  return true;
}

/* "Only one of which can be a bite", "one of which must be a bite". */
static bool take_limit(clause *c, hd_prose *place) {
  hd_prose at = *place;
  hd_attack_slot *last = c->r->count ? &c->r->slots[c->r->count - 1] : NULL;
  if (!last || !take(c, &at, WORDS_ONLY_ONE_OF_WHICH, NULL)) return false;
  bool must = hd_prose_at(at, "must|is", NULL);
  if (!take(c, &at, WORDS_CAN_BE, NULL)) return false;
  int index = take_name(c, &at);
  /* The block of one form may lack the attack. */
  if (index < 0 && !must && hd_prose_at(at, "{phrase} {end}", NULL)) *place = c->end;
  if (index < 0) return *place == c->end;
  take(c, &at, "attack", NULL);
  *place = at;
  c->r->open = false;
  if (must && last->times > 1) {
    last->times--;
    add_slot(
        c, (hd_attack_slot){
               .times = 1, .choices = hd_action_bit(index), .total = last->total, .counted = true});
  } else {
    last->choices |= hd_action_bit(index);
    c->r->once |= hd_action_bit(index);
  }
  return true;
}

/* The next place where attacks are listed again. */
static hd_prose past_aside(const clause *c, hd_prose at) {
  for (at = hd_next_word(at); at < c->end; at = hd_next_word(at))
    if (hd_prose_at(at, "(and|or) [it] [can] (make|use|attacks|twice|once)", NULL) ||
        hd_prose_at(at, "(and|or) {integer}", NULL))
      break;
  return at;
}

/* Returns the place after what it has read. */
static hd_prose read_words(clause *c, hd_prose at) {
  hd_multiattack *r = c->r;
  hd_attack_slot *last = last_slot(c);
  if (hd_prose_at(at, WORDS_ATTACK_VERBS "|and|or|plus|followed by|can", NULL)) r->open = false;
  if (last && take(c, &at, WORDS_DIFFERENT_WEAPONS, NULL)) {
    last->distinct = true;
  } else if (take(c, &at, "or", NULL)) {
    start_alternative(c, at);
  } else if (take(c, &at, "either", NULL)) {
    c->shared = r->count;
  } else if (take_limit(c, &at) || take_single_use(c, &at) ||
             take(c, &at, "(when|whenever) it take attack action", NULL) ||
             take(c, &at, "instead of once", NULL)) {
    return at;
  } else if (hd_prose_at(at, WORDS_CASTING, NULL)) {
    r->casts = true;
    r->casting_option = r->option;
    return past_aside(c, at);
  } else if (hd_prose_at(at, "{integer} of (which|them|these)", NULL) ||
             hd_prose_at(at, WORDS_UNMODELLED_LIMITS, NULL)) {
    r->unmodelled = "some of its wording";
    return past_aside(c, at);
  } else if (name_at(c, at) < 0 && take(c, &at, WORDS_MULTIATTACK_FILLER, NULL)) {
    if (hd_prose_at(hd_previous_word(at), WORDS_ATTACK_VERBS, NULL) && last) c->total = c->each = 0;
  } else if (hd_prose_at(at, WORDS_UNMODELLED_PROVISOS, NULL) &&
             !hd_prose_at(at, "while in {phrase} form", NULL)) {
    if (last) last->uncertain = true;
    r->unmodelled = "what depends on the moment";
    return past_aside(c, at);
  } else if (!take_item(c, &at) && !take(c, &at, WORDS_FORM_NAMES, NULL)) {
    /* "or the grue makes" */
    if (!hd_prose_at(hd_previous_word(at), "or|and", NULL) ||
        !hd_prose_at(at, "{phrase} [can] (make|use|attacks)", NULL))
      r->unmodelled = "some of its wording";
    at = hd_next_word(at);
  }
  return at;
}

void hd_read_attack_list(hd_multiattack *r, hd_prose at, hd_prose end) {
  clause c = {r, end ? end : hd_sentence_end(at), .shared = -1, .first = r->count};
  c.mixes = hd_prose_find(at, c.end, "combination", NULL);
  while (at < c.end) at = read_words(&c, at);
  /* "Two attacks: longsword or longbow" */
  hd_attack_slot *only = r->count == c.first + 1 ? last_slot(&c) : NULL;
  if (only && only->total && !only->counted) only->times = only->total;
}
