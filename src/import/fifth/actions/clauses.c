/* Reads what a deed does, phrase by phrase. Every word must belong to a phrase. At one that does
 * not, its clause is taken back and the gap is noted; and since what follows may hang on that
 * clause, only what limits the deed is read from the rest. */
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
  hd_import *h;
  hd_parsed_action *parsed;
  hd_parsed_stage stage;
} reader;

static void add_damage(hd_import *h, hd_parsed_damage *damage, const hd_match *found) {
  const char *before = damage->text ? damage->text : "", *plus = *before ? "+" : "";
  const char *amount = hd_matched_amount(h, found);
  damage->text = found->type ? hd_phrase(h, "%s%s%s[%s]", before, plus, amount, found->type)
                             : hd_phrase(h, "%s%s%s", before, plus, amount);
  damage->mean += hd_prose_mean(amount);
}

static void apply_damage(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *parsed = r->parsed;
  hd_parsed_result *result = &parsed->results[r->stage];
  hd_parsed_damage given = {0};
  add_damage(r->h, &given, found);
  if (phrase->says == HD_SAYS_DAMAGE) {
    add_damage(r->h, &result->damage, found);
    if (!parsed->first.text) parsed->first = given;
  } else if (phrase->says == HD_SAYS_ONGOING) {
    add_damage(r->h, &result->ongoing, found);
  } else if (phrase->says == HD_SAYS_THROWN) {
    parsed->thrown = given;
  } else if (phrase->says == HD_SAYS_OTHER_DAMAGE) {
    parsed->other = given;
    parsed->other_when = phrase->text;
  } else {
    parsed->extra = given.text;
    parsed->extra_when = phrase->text;
  }
}

static void apply_end(hd_parsed_result *result, uint32_t end) {
  result->ends |= end;
  if (end == HD_ENDS_BY_ATTACKING) result->does |= HD_PARSED_BAD_ATTACKS;
  if (end == HD_ENDS_WHEN_ATTACKED) result->does |= HD_PARSED_EXPOSED;
  if (end == HD_ENDS_BY_ATTACKING || end == HD_ENDS_WHEN_ATTACKED) result->rounds = 1;
}

static void apply_escape(hd_parsed_result *result, uint32_t condition, const hd_match *found) {
  result->does |= condition;
  result->ends |= condition ? HD_ENDS_WITH_SOURCE : 0;
  result->escape = found->ability ? found->ability : "str";
  result->escape_dc = found->numbers[0];
}

/* What goes on hurting its target. False if it makes no sense here. */
static bool apply_affliction(hd_parsed_result *result, hd_saying says, const char *amount,
                             const hd_match *found) {
  switch (says) {
  case HD_SAYS_DRAINED:
    result->does |= HD_PARSED_DRAINED;
    result->drained = found->type ? found->type : "all";
    return true;
  case HD_SAYS_FEEDS: return result->feeds = result->drained;
  case HD_SAYS_STACKS:
    return result->stacks = result->ongoing.text && !strcmp(result->ongoing.text, amount) &&
                            !(result->does & HD_PARSED_SWALLOWED);
  case HD_SAYS_ROOM: result->room = found->numbers[0]; break;
  default:
    result->disgorged_by = found->numbers[0];
    result->disgorge_dc = found->numbers[1];
    result->disgorge = found->ability;
  }
  return result->does & HD_PARSED_SWALLOWED && found->numbers[0] > 0;
}

static bool apply_motion(hd_parsed_result *result, const hd_clause_phrase *phrase,
                         const char *amount, const hd_match *found) {
  if (phrase->says == HD_SAYS_PUSHED) {
    result->pushed = phrase->value ? -found->numbers[0] : found->numbers[0];
    return found->numbers[0] > 0 && found->numbers[0] <= HD_PARSED_FARTHEST_SHOVE;
  }
  result->slowed = phrase->text ? phrase->text : amount;
  return phrase->text || (!hd_prose_is_dice(amount) && hd_prose_mean(amount) > 0);
}

/* An attack's save is each effect's own, so there a bad failure is a second save. */
static bool apply_bad_failure(reader *r, bool of_the_total, int32_t number) {
  hd_parsed_action *parsed = r->parsed;
  const hd_parsed_result *result = &parsed->results[r->stage];
  r->stage = HD_ON_BAD_FAILURE;
  parsed->bad_dc = parsed->dc > number ? parsed->dc + 1 - number : 1;
  if (of_the_total) parsed->bad_dc = number > 0 ? number + 1 : 1;
  parsed->bad_margin = parsed->dc + 1 - parsed->bad_dc;
  parsed->results[r->stage] = (hd_parsed_result){.rounds = result->rounds, .ends = result->ends};
  return parsed->ability && (parsed->rolls || parsed->bad_margin > 0);
}

/* False if it makes no sense here. */
static bool apply(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *parsed = r->parsed;
  hd_parsed_result *result = &parsed->results[r->stage];
  const char *amount = hd_matched_amount(r->h, found);
  switch (phrase->says) {
  case HD_SAYS_NOTHING: break;
  case HD_SAYS_DAMAGE:
  case HD_SAYS_ONGOING:
  case HD_SAYS_THROWN:
  case HD_SAYS_OTHER_DAMAGE:
  case HD_SAYS_EXTRA_DAMAGE: apply_damage(r, phrase, found); break;
  case HD_SAYS_BURNING: result->ongoing = (hd_parsed_damage){"1d4[fire]", 2.5}; break;
  case HD_SAYS_ADVANTAGE: parsed->advantage_when = phrase->text; break;
  case HD_SAYS_SURE_HIT: parsed->hits_the_held = true; return parsed->rolls;
  case HD_SAYS_TRIPLE: parsed->triples = true; return parsed->rolls;
  case HD_SAYS_CONTEST:
  case HD_SAYS_SAVE:
    if (parsed->ability) return false;
    parsed->contested = phrase->says == HD_SAYS_CONTEST;
    parsed->ability = parsed->contested ? "str" : found->ability;
    parsed->dc = found->numbers[0];
    r->stage = HD_ON_FAILURE;
    break;
  case HD_SAYS_STAGE:
    r->stage = parsed->staged && phrase->value == HD_ON_FAILURE ? HD_ON_SECOND_FAILURE
                                                                : (hd_parsed_stage)phrase->value;
    return parsed->ability;
  case HD_SAYS_BAD_FAILURE: return apply_bad_failure(r, phrase->value, found->numbers[0]);
  case HD_SAYS_DRAINED:
  case HD_SAYS_FEEDS:
  case HD_SAYS_STACKS:
  case HD_SAYS_ROOM:
  case HD_SAYS_DISGORGING: return apply_affliction(result, phrase->says, amount, found);
  case HD_SAYS_SLOWED:
  case HD_SAYS_PUSHED: return apply_motion(result, phrase, amount, found) && !parsed->helps;
  case HD_SAYS_GRAPPLE_INSTEAD: parsed->grapple_dc = found->numbers[0]; return parsed->rolls;
  case HD_SAYS_HALF: parsed->half = true; return parsed->ability;
  case HD_SAYS_SECOND_SAVE:
    parsed->staged = true;
    result->rounds = 1;
    break;
  case HD_SAYS_EFFECT: result->does |= phrase->value; break;
  case HD_SAYS_ESCAPE: apply_escape(result, phrase->value, found); break;
  case HD_SAYS_BAD_SAVES: result->bad_saves = found->ability; break;
  case HD_SAYS_LASTING_FEAR:
    result->bad_saves = "frightened";
    return result->does & HD_PARSED_FRIGHTENED;
  case HD_SAYS_AC: result->ac = found->numbers[0]; return parsed->helps == (result->ac > 0);
  case HD_SAYS_PENALTY: result->to_hit = hd_phrase(r->h, "-%s", amount); break;
  case HD_SAYS_BLESSING: result->to_hit = result->saves = amount; return parsed->helps;
  case HD_SAYS_ROUNDS:
    result->rounds = (int32_t)phrase->value * (found->numbers[0] > 0 ? found->numbers[0] : 1);
    break;
  case HD_SAYS_END:
    if (phrase->value == HD_ENDS_BY_SAVE && !parsed->ability) return false;
    if (r->stage == HD_ON_BAD_FAILURE && phrase->value == HD_ENDS_BY_SAVE)
      apply_end(&parsed->results[HD_ON_FAILURE], phrase->value);
    apply_end(result, phrase->value);
    break;
  case HD_SAYS_IMMUNE: parsed->immunises = true; break;
  case HD_SAYS_ONCE_A_ROUND: parsed->once_a_round = true; break;
  case HD_SAYS_HEAL: parsed->heal = amount; return parsed->helps;
  case HD_SAYS_TEMP_HP: parsed->temp_hp = amount; return parsed->helps;
  case HD_SAYS_CURES: parsed->cures |= phrase->value; return parsed->helps;
  case HD_SAYS_TOO_MUCH:
    if (!parsed->gap) parsed->gap = phrase->text;
    if (parsed->ability) result->ends |= phrase->value;
    break;
  }
  return true;
}

/* "Hit: 12 (2d8 + 3)", with no word of damage. */
static bool is_bare_damage(const reader *r, hd_prose at, hd_match *found) {
  return r->parsed->rolls && !r->parsed->first.text &&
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
  hd_parsed_action sure = *r->parsed;
  hd_parsed_stage stage = r->stage;
  hd_prose clause = at;
  bool conditional = hd_prose_at(at, "if", NULL);
  while (*at != '.') {
    bool had_damage = r->parsed->first.text, joins = hd_prose_at(at, "and", NULL);
    at = read_phrase(r, at);
    if (!at) {
      *r->parsed = sure;
      r->stage = stage;
      return clause;
    }
    if (joins || (!had_damage && r->parsed->first.text && !conditional)) {
      sure = *r->parsed;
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
    if (phrase && r->parsed->ability && phrase->says != HD_SAYS_SECOND_SAVE)
      apply(r, phrase, &found);
  }
}

/* The engine drains by the damage of the very attack, and not after a made save. */
static void check_drains(hd_parsed_action *parsed) {
  hd_parsed_stage hurts = parsed->rolls ? HD_IN_ANY_CASE : HD_ON_FAILURE;
  for (hd_parsed_stage stage = HD_IN_ANY_CASE; stage < HD_PARSED_STAGES; stage++) {
    hd_parsed_result *result = &parsed->results[stage];
    bool fits = stage == hurts || (stage == HD_ON_FAILURE && !hd_parsed_needs_a_follow_up(parsed));
    if (!result->drained || (fits && parsed->results[hurts].damage.text && !parsed->half)) continue;
    result->does &= ~(uint32_t)HD_PARSED_DRAINED;
    result->drained = NULL;
    parsed->gap = "drained hit points";
  }
}

void hd_parsed_read_clauses(hd_import *h, hd_parsed_action *parsed, hd_prose at,
                            hd_parsed_stage stage) {
  reader r = {h, parsed, stage};
  for (; *at; at = hd_next_sentence(at)) {
    hd_prose unread = read_sentence(&r, at);
    if (r.stage == HD_ON_SUCCESS) r.stage = HD_ON_FAILURE;
    if (!unread) continue;
    parsed->gap = hd_topic_of(unread);
    read_limits(&r, unread);
    break;
  }
  parsed->half &= parsed->results[HD_ON_FAILURE].damage.text != NULL;
  check_drains(parsed);
  const hd_parsed_result *second = &parsed->results[HD_ON_SECOND_FAILURE];
  bool lost = !hd_parsed_result_is_empty(&parsed->results[HD_ON_SUCCESS]) || second->damage.text ||
              parsed->results[HD_ON_BAD_FAILURE].damage.text ||
              (parsed->ability && !parsed->rolls &&
               !hd_parsed_result_is_empty(&parsed->results[HD_IN_ANY_CASE]));
  if (lost && !parsed->gap) parsed->gap = "some of its effects";
}
