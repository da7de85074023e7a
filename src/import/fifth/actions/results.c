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
    if (first[i] & letter && hd_prose_at(at, phrases[i].pattern, found)) return &phrases[i];
  return NULL;
}

const char *hd_topic_of(hd_prose at) {
  static const char *const topics[][2] = {ROWS_ACTION_TOPICS};
  for (size_t i = 0; i < HD_COUNT_OF(topics); i++)
    if (hd_prose_find(at, NULL, topics[i][0], NULL)) return topics[i][1];
  return "some of its effects";
}

typedef struct {
  hd_import *import;
  hd_parsed_action *action;
  hd_save_outcome stage;
} reader;

static void add_damage(hd_import *import, hd_typed_damage *damage, const hd_match *found) {
  const char *before = damage->text ? damage->text : "", *plus = *before ? "+" : "";
  const char *amount = hd_matched_amount(import, found);
  damage->text = found->type ? hd_sprintf(import, "%s%s%s[%s]", before, plus, amount, found->type)
                             : hd_sprintf(import, "%s%s%s", before, plus, amount);
  damage->mean += hd_prose_mean(amount);
}

static void apply_damage(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *action = r->action;
  hd_action_result *result = &action->results[r->stage];
  hd_typed_damage given = {0};
  add_damage(r->import, &given, found);
  if (phrase->says == HD_SAYS_DAMAGE) {
    add_damage(r->import, &result->damage, found);
    if (!action->first.text) action->first = given;
  } else if (phrase->says == HD_SAYS_ONGOING) {
    add_damage(r->import, &result->ongoing, found);
  } else if (phrase->says == HD_SAYS_THROWN) {
    action->thrown = given;
  } else if (phrase->says == HD_SAYS_OTHER_DAMAGE) {
    action->other = given;
    action->other_when = phrase->text;
  } else {
    action->extra = given.text;
    action->extra_when = phrase->text;
  }
}

static void apply_end(hd_action_result *result, uint32_t end) {
  result->ends |= end;
  if (end == HD_ENDS_BY_ATTACKING) result->does |= HD_RESULT_DISADVANTAGE;
  if (end == HD_ENDS_WHEN_ATTACKED) result->does |= HD_RESULT_EXPOSED;
  if (end == HD_ENDS_BY_ATTACKING || end == HD_ENDS_WHEN_ATTACKED) result->rounds = 1;
}

static void apply_escape(hd_action_result *result, uint32_t condition, const hd_match *found) {
  result->does |= condition;
  result->ends |= condition ? HD_ENDS_WITH_SOURCE : 0;
  result->escape = found->ability ? found->ability : "str";
  result->escape_dc = found->numbers[0];
}

/* Draining, stacking wounds and swallowing. False if the phrase makes no sense here. */
static bool apply_lasting_harm(hd_action_result *result, hd_phrase_meaning says, const char *amount,
                               const hd_match *found) {
  switch (says) {
  case HD_SAYS_DRAINED:
    result->does |= HD_RESULT_DRAINED;
    result->drained = found->type ? found->type : "all";
    return true;
  case HD_SAYS_FEEDS: return result->feeds = result->drained;
  case HD_SAYS_STACKS:
    return result->stacks = result->ongoing.text && !strcmp(result->ongoing.text, amount) &&
                            !(result->does & HD_RESULT_SWALLOWED);
  case HD_SAYS_ROOM: result->room = found->numbers[0]; break;
  default:
    result->disgorged_by = found->numbers[0];
    result->disgorge_dc = found->numbers[1];
    result->disgorge = found->ability;
  }
  return result->does & HD_RESULT_SWALLOWED && found->numbers[0] > 0;
}

static bool apply_motion(hd_action_result *result, const hd_clause_phrase *phrase,
                         const char *amount, const hd_match *found) {
  if (phrase->says == HD_SAYS_PUSHED) {
    result->pushed = phrase->value ? -found->numbers[0] : found->numbers[0];
    return found->numbers[0] > 0 && found->numbers[0] <= HD_FARTHEST_SHOVE;
  }
  result->slowed = phrase->text ? phrase->text : amount;
  return phrase->text || (!hd_prose_is_dice(amount) && hd_prose_mean(amount) > 0);
}

/* Each effect of an attack has its own save, so there a bad failure becomes a second save with a
 * lower DC. */
static bool apply_bad_failure(reader *r, bool of_the_total, int32_t number) {
  hd_parsed_action *action = r->action;
  const hd_action_result *result = &action->results[r->stage];
  r->stage = HD_ON_BAD_FAILURE;
  action->bad_dc = action->dc > number ? action->dc + 1 - number : 1;
  if (of_the_total) action->bad_dc = number > 0 ? number + 1 : 1;
  action->bad_margin = action->dc + 1 - action->bad_dc;
  action->results[r->stage] = (hd_action_result){.rounds = result->rounds, .ends = result->ends};
  return action->ability && (action->rolls || action->bad_margin > 0);
}

/* False if it makes no sense here. */
static bool apply(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *action = r->action;
  hd_action_result *result = &action->results[r->stage];
  const char *amount = hd_matched_amount(r->import, found);
  switch (phrase->says) {
  case HD_SAYS_NOTHING: break;
  case HD_SAYS_DAMAGE:
  case HD_SAYS_ONGOING:
  case HD_SAYS_THROWN:
  case HD_SAYS_OTHER_DAMAGE:
  case HD_SAYS_EXTRA_DAMAGE: apply_damage(r, phrase, found); break;
  case HD_SAYS_BURNING: result->ongoing = (hd_typed_damage){"1d4[fire]", 2.5}; break;
  case HD_SAYS_ADVANTAGE: action->advantage_when = phrase->text; break;
  case HD_SAYS_AUTOMATIC_HIT: action->hits_grappled = true; return action->rolls;
  case HD_SAYS_TRIPLE: action->triples = true; return action->rolls;
  case HD_SAYS_CONTEST:
  case HD_SAYS_SAVE:
    if (action->ability) return false;
    action->contested = phrase->says == HD_SAYS_CONTEST;
    action->ability = action->contested ? "str" : found->ability;
    action->dc = found->numbers[0];
    r->stage = HD_ON_FAILURE;
    break;
  case HD_SAYS_STAGE:
    r->stage = action->staged && phrase->value == HD_ON_FAILURE ? HD_ON_SECOND_FAILURE
                                                                : (hd_save_outcome)phrase->value;
    return action->ability;
  case HD_SAYS_BAD_FAILURE: return apply_bad_failure(r, phrase->value, found->numbers[0]);
  case HD_SAYS_DRAINED:
  case HD_SAYS_FEEDS:
  case HD_SAYS_STACKS:
  case HD_SAYS_ROOM:
  case HD_SAYS_DISGORGING: return apply_lasting_harm(result, phrase->says, amount, found);
  case HD_SAYS_SLOWED:
  case HD_SAYS_PUSHED: return apply_motion(result, phrase, amount, found) && !action->helps;
  case HD_SAYS_GRAPPLE_INSTEAD: action->grapple_dc = found->numbers[0]; return action->rolls;
  case HD_SAYS_HALF: action->half = true; return action->ability;
  case HD_SAYS_SECOND_SAVE:
    action->staged = true;
    result->rounds = 1;
    break;
  case HD_SAYS_EFFECT: result->does |= phrase->value; break;
  case HD_SAYS_ESCAPE: apply_escape(result, phrase->value, found); break;
  case HD_SAYS_BAD_SAVES: result->save_disadvantage = found->ability; break;
  case HD_SAYS_LASTING_FEAR:
    result->save_disadvantage = "frightened";
    return result->does & HD_RESULT_FRIGHTENED;
  case HD_SAYS_AC: result->ac = found->numbers[0]; return action->helps == (result->ac > 0);
  case HD_SAYS_PENALTY: result->to_hit = hd_sprintf(r->import, "-%s", amount); break;
  case HD_SAYS_BLESSING: result->to_hit = result->saves = amount; return action->helps;
  case HD_SAYS_ROUNDS:
    result->rounds = (int32_t)phrase->value * (found->numbers[0] > 0 ? found->numbers[0] : 1);
    break;
  case HD_SAYS_END:
    if (phrase->value == HD_ENDS_BY_SAVE && !action->ability) return false;
    if (r->stage == HD_ON_BAD_FAILURE && phrase->value == HD_ENDS_BY_SAVE)
      apply_end(&action->results[HD_ON_FAILURE], phrase->value);
    apply_end(result, phrase->value);
    break;
  case HD_SAYS_IMMUNE: action->gives_immunity = true; break;
  case HD_SAYS_ONCE_A_ROUND: action->once_a_round = true; break;
  case HD_SAYS_HEAL: action->heal = amount; return action->helps;
  case HD_SAYS_TEMP_HP: action->temp_hp = amount; return action->helps;
  case HD_SAYS_CURES: action->cures |= phrase->value; return action->helps;
  case HD_SAYS_UNMODELLED:
    if (!action->unmodelled) action->unmodelled = phrase->text;
    if (action->ability) result->ends |= phrase->value;
    break;
  }
  return true;
}

/* "Hit: 12 (2d8 + 3)", with no word of damage. */
static bool is_bare_damage(const reader *r, hd_prose at, hd_match *found) {
  return r->action->rolls && !r->action->first.text &&
         hd_prose_at(hd_previous_word(at), "hit {dice}", found) &&
         (hd_prose_is_dice(at)
              ? !hd_prose_at(found->end, "round|rounds|minutes|hours|days|ft", NULL)
              : hd_prose_at(found->end, "{end}|plus|and", NULL));
}

/* Returns the place after it, or NULL. */
static hd_prose read_phrase(reader *r, hd_prose at) {
  static const hd_clause_phrase bare = {.says = HD_SAYS_DAMAGE};
  hd_match found;
  const hd_clause_phrase *phrase = phrase_at(at, &found);
  if (!phrase && is_bare_damage(r, at, &found)) phrase = &bare;
  return phrase && apply(r, phrase, &found) ? found.end : NULL;
}

/* Returns the start of the clause that it could not read, or NULL. */
static hd_prose read_sentence(reader *r, hd_prose at) {
  hd_parsed_action understood = *r->action;
  hd_save_outcome stage = r->stage;
  hd_prose clause = at;
  bool conditional = hd_prose_at(at, "if", NULL);
  while (*at != '.') {
    bool had_damage = r->action->first.text, joins = hd_prose_at(at, "and", NULL);
    at = read_phrase(r, at);
    if (!at) {
      *r->action = understood;
      r->stage = stage;
      return clause;
    }
    if (joins || (!had_damage && r->action->first.text && !conditional)) {
      understood = *r->action;
      stage = r->stage;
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
      apply(r, phrase, &found);
  }
}

/* The engine can drain only by the damage of the same attack, and not after a successful save. */
static void check_drains(hd_parsed_action *action) {
  hd_save_outcome hurts = action->rolls ? HD_IN_ANY_CASE : HD_ON_FAILURE;
  for (hd_save_outcome stage = HD_IN_ANY_CASE; stage < HD_SAVE_OUTCOMES; stage++) {
    hd_action_result *result = &action->results[stage];
    bool fits = stage == hurts || (stage == HD_ON_FAILURE && !hd_needs_follow_up(action));
    if (!result->drained || (fits && action->results[hurts].damage.text && !action->half)) continue;
    result->does &= ~(uint32_t)HD_RESULT_DRAINED;
    result->drained = NULL;
    action->unmodelled = "drained hit points";
  }
}

void hd_read_results(hd_import *import, hd_parsed_action *action, hd_prose at,
                     hd_save_outcome stage) {
  reader r = {import, action, stage};
  for (; *at; at = hd_next_sentence(at)) {
    hd_prose unread = read_sentence(&r, at);
    if (r.stage == HD_ON_SUCCESS) r.stage = HD_ON_FAILURE;
    if (!unread) continue;
    action->unmodelled = hd_topic_of(unread);
    read_limits(&r, unread);
    break;
  }
  action->half &= action->results[HD_ON_FAILURE].damage.text != NULL;
  check_drains(action);
  const hd_action_result *second = &action->results[HD_ON_SECOND_FAILURE];
  bool lost =
      !hd_is_empty_result(&action->results[HD_ON_SUCCESS]) || second->damage.text ||
      action->results[HD_ON_BAD_FAILURE].damage.text ||
      (action->ability && !action->rolls && !hd_is_empty_result(&action->results[HD_IN_ANY_CASE]));
  if (lost && !action->unmodelled) action->unmodelled = "some of its effects";
}
