/* Reads what an action does, phrase by phrase. Every word must belong to a phrase. At one that does
 * not, its clause is undone and listed as unmodelled. What follows may depend on that clause, so
 * only limits are read from the rest. */
#include "import/fifth/actions/phrases.h"

#include "import/phrases.h"

#include <string.h>

static const hd_clause_phrase *phrase_at(hd_prose at, hd_match *found) {
  static const hd_clause_phrase phrases[] = {ROWS_ACTION_PHRASES};
  static const uint32_t first[] = {FIRST_LETTERS_ACTION_PHRASES};
  const uint32_t letter = hd_letter_bit(*at);
  for (size_t i = 0; i < HD_COUNT_OF(phrases); i++)
    if (first[i] & letter && hd_prose_at(at, phrases[i].pattern, found) &&
        (phrases[i].says != HD_SAYS_FLAVOUR ||
         !hd_prose_find(at, found->end, WORDS_WORDS_OF_THE_RULES, NULL)))
      return &phrases[i];
  return NULL;
}

const char *hd_topic_of(hd_prose at) {
  static const char *const topics[][2] = {ROWS_ACTION_TOPICS};
  for (size_t i = 0; i < HD_COUNT_OF(topics); i++)
    if (hd_prose_find(at, NULL, topics[i][0], NULL)) return topics[i][1];
  return "some of its effects";
}

enum { LONGEST_TERM = 3 }; /* words after its "with" */

#define LETTING_GO                                                                                 \
  "{name: thrown, until: [its turn], rules: [{trigger: effect starts, cures: grappled}]}"

typedef hd_result_reader reader;

/* "Hit: 12 (2d8 + 3)", with no word of damage. */
static bool is_bare_damage(const reader *r, hd_prose at, hd_match *found) {
  return r->action->rolls && !r->action->first.text &&
         hd_prose_at(hd_previous_word(at), "hit {dice}", found) &&
         (hd_prose_is_dice(at)
              ? !hd_prose_at(found->end, "round|rounds|minutes|hours|days|ft", NULL)
              : hd_prose_at(found->end, "{end}|plus|and", NULL));
}

static bool is_in_name(const hd_parsed_action *action, hd_prose word) {
  for (hd_prose name = action->owner; name && *name && *name != '.'; name = hd_next_word(name))
    if (!strncmp(name, word, strcspn(word, " ") + 1)) return true;
  return false;
}

/* A word such as "buried", whose meaning the text goes on to give. */
static bool is_a_defined_term(const hd_parsed_action *action, hd_prose word) {
  size_t length = strcspn(word, " ");
  if (length < strlen("held") || hd_prose_at(word, WORDS_WORDS_OF_THE_RULES, NULL)) return false;
  for (hd_prose at = action->words, first = NULL; at && *at; at = hd_next_word(at)) {
    if (strncmp(at, word, length + 1) != 0) continue;
    if (!first) first = at;
    hd_prose before = hd_previous_word(at);
    bool opens =
        *before == '.' || (hd_prose_at(before, "target", NULL) && *hd_previous_word(before) == '.');
    if (opens ? hd_prose_at(hd_next_word(at), WORDS_DEFINING_A_TERM, NULL)
              : hd_prose_at(before, WORDS_WHILE_IT_IS_SO, NULL))
      return first < at;
  }
  return false;
}

/* It may go on, as "filled with sorrow" does. */
static hd_prose past_term(hd_prose at) {
  hd_match found;
  at = hd_next_word(at);
  if (!hd_prose_at(at, "with|in", NULL)) return at;
  for (int words = 0; words <= LONGEST_TERM && *at != '.'; words++, at = hd_next_word(at))
    if (words > 1 && (phrase_at(at, &found) || hd_prose_at(at, WORDS_WORDS_OF_THE_RULES, NULL)))
      break;
  return at;
}

/* Returns the place after it, or NULL. */
static hd_prose read_phrase(reader *r, hd_prose at) {
  static const hd_clause_phrase bare = {.says = HD_SAYS_DAMAGE};
  hd_match found;
  const hd_clause_phrase *phrase = phrase_at(at, &found);
  if (!phrase && is_bare_damage(r, at, &found)) phrase = &bare;
  if (phrase) return hd_apply_phrase(r, phrase, &found) ? found.end : NULL;
  /* A phrase may have ended within a name of several words. */
  if (is_in_name(r->action, at) && is_in_name(r->action, hd_previous_word(at)))
    return hd_next_word(at);
  return is_a_defined_term(r->action, at) ? past_term(at) : NULL;
}

/* Returns the start of the clause that it could not read, or NULL. */
static hd_prose read_sentence(reader *r, hd_prose at) {
  hd_parsed_action understood = *r->action;
  reader before = *r;
  hd_prose clause = at;
  bool conditional = hd_prose_at(at, "if", NULL);
  while (*at != '.' && !r->is_later) {
    bool had_damage = r->action->first.text, joins = hd_prose_at(at, "and", NULL);
    at = read_phrase(r, at);
    if (!at) {
      *r->action = understood;
      *r = before;
      return clause;
    }
    if (joins || (!had_damage && r->action->first.text && !conditional)) {
      understood = *r->action;
      before = *r;
      clause = at;
    }
  }
  return NULL;
}

static void read_limits(reader *r, hd_prose at) {
  for (; *at; at = hd_next_word(at)) {
    hd_match found;
    if (!hd_prose_at(at, "half|repeat|is immune|cant take this", NULL)) continue;
    const hd_clause_phrase *phrase = phrase_at(*at == 'c' ? hd_previous_word(at) : at, &found);
    if (phrase && r->action->ability && phrase->says != HD_SAYS_SECOND_SAVE)
      hd_apply_phrase(r, phrase, &found);
  }
}

/* A drain goes by the damage of the same attack or action. */
static void check_drains(hd_parsed_action *action) {
  hd_action_result *always = &action->results[HD_IN_ANY_CASE],
                   *failure = &action->results[HD_ON_FAILURE];
  if (!action->rolls && always->drained) {
    failure->does |= HD_RESULT_DRAINED;
    failure->drained = always->drained;
    always->does &= ~(uint32_t)HD_RESULT_DRAINED;
    always->drained = NULL;
  }
  bool hurts = (action->rolls ? always : failure)->damage.text;
  for (hd_save_outcome stage = HD_IN_ANY_CASE; stage < HD_SAVE_OUTCOMES; stage++) {
    hd_action_result *result = &action->results[stage];
    if (!result->drained ||
        (hurts && stage <= HD_ON_FAILURE && !result->only &&
         !(action->rolls && stage && (failure->damage.text || action->gives_immunity))))
      continue;
    result->does &= ~(uint32_t)HD_RESULT_DRAINED;
    result->drained = NULL;
    action->unmodelled = "drained hit points";
  }
}

/* Being attached must lead to something. */
static void check_attaching(hd_parsed_action *action) {
  hd_action_result *hit = &action->results[HD_IN_ANY_CASE];
  if (action->drains || action->clings || hit->does != HD_RESULT_ATTACHED) return;
  hit->does = 0;
  action->unmodelled = "attaching";
}

/* An attack needs something of its own, beside what rules add. */
static bool has_only_rules(const hd_parsed_action *action) {
  const hd_action_result *hit = &action->results[HD_IN_ANY_CASE];
  if (hit->damage.text || (hd_has_an_effect(hit) && !hit->of_the_roll)) return false;
  return hit->of_the_roll || action->branch_count ||
         hd_needs_a_rule(action, &action->results[HD_ON_FAILURE], HD_ON_FAILURE);
}

/* Whether something was understood that cannot be written. */
static bool is_partly_lost(const hd_parsed_action *action) {
  const hd_action_result *failure = &action->results[HD_ON_FAILURE];
  /* Only a whole feature has a name by which a rule can know it. */
  if (!action->owner && (hd_has_fields(action->fields, HD_AS_A_RULE) || action->other_when))
    return true;
  if (action->rolls) return !hd_is_empty_result(&action->results[HD_ON_SUCCESS]);
  return action->half && (failure->only || action->branch_count) && !failure->damage.text;
}

void hd_read_results(hd_import *import, hd_parsed_action *action, hd_prose at,
                     hd_save_outcome stage) {
  reader r = {import, action, stage};
  for (; *at && !r.is_later; at = hd_next_sentence(at)) {
    hd_prose unread = read_sentence(&r, at);
    /* A test governs the next sentence only if it has announced an effect. */
    if (!hd_prose_find(at, hd_sentence_end(at), "following (effect|save)", NULL) &&
        !hd_prose_at(at, "{ability} save dc {integer} {end}", NULL))
      r.test = NULL;
    if (r.stage == HD_ON_SUCCESS) r = (reader){import, action, HD_ON_FAILURE};
    if (!unread) continue;
    if (!action->unmodelled || !*action->unmodelled) action->unmodelled = hd_topic_of(unread);
    read_limits(&r, unread);
    break;
  }
  if (is_partly_lost(action) && !action->unmodelled) action->unmodelled = "some of its effects";
  action->half &= action->results[HD_ON_FAILURE].damage.text != NULL;
  check_drains(action);
  check_attaching(action);
  if (action->needs && action->results[HD_ON_FAILURE].pushed > 0 &&
      !strcmp(action->needs, "target is grappled"))
    hd_keep_fields(import, &action->results[HD_ON_FAILURE].fields,
                   (hd_phrase_fields){NULL, HD_AS_ANOTHER_EFFECT, LETTING_GO});
  action->unusable |= action->rolls && has_only_rules(action);
}
