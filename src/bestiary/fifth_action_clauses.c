/* Reads what a deed does, phrase by phrase. Every word must belong to a phrase. At one that does
 * not, its clause is taken back and the gap is noted; and since what follows may hang on that
 * clause, only what limits the deed is read from the rest. */
#include "bestiary/fifth_action_phrases.h"

#include <string.h>

const char *const hd_deed_conditions[] = {
    "paralyzed",  "petrified", "stunned", "unconscious", "incapacitated", "restrained", "blinded",
    "frightened", "poisoned",  "charmed", "grappled",    "invisible",     "prone",      NULL};

typedef struct {
  hd_harvest *h;
  hd_deed *deed;
  hd_deed_stage stage;
} reader;

static void add_damage(hd_harvest *h, hd_deed_damage *damage, const hd_found *found) {
  const char *before = damage->text ? damage->text : "", *plus = *before ? "+" : "";
  damage->text = found->type ? hd_phrase(h, "%s%s%s[%s]", before, plus, found->amount, found->type)
                             : hd_phrase(h, "%s%s%s", before, plus, found->amount);
  damage->mean += hd_prose_mean(found->amount);
}

static void apply_damage(reader *r, const hd_clause_phrase *phrase, const hd_found *found) {
  hd_deed *deed = r->deed;
  hd_deed_result *result = &deed->results[r->stage];
  hd_deed_damage given = {0};
  add_damage(r->h, &given, found);
  if (phrase->says == HD_SAYS_DAMAGE) {
    add_damage(r->h, &result->damage, found);
    if (!deed->first.text) deed->first = given;
  } else if (phrase->says == HD_SAYS_ONGOING) {
    add_damage(r->h, &result->ongoing, found);
  } else if (phrase->says == HD_SAYS_THROWN) {
    deed->thrown = given;
  } else if (phrase->says == HD_SAYS_OTHER_DAMAGE) {
    deed->other = given;
    deed->other_when = phrase->text;
  } else {
    deed->extra = given.text;
    deed->extra_when = phrase->text;
  }
}

static void apply_end(hd_deed_result *result, uint32_t end) {
  result->ends |= end;
  if (end == HD_ENDS_BY_ATTACKING) result->does |= HD_DEED_BAD_ATTACKS;
  if (end == HD_ENDS_WHEN_ATTACKED) result->does |= HD_DEED_EXPOSED;
  if (end == HD_ENDS_BY_ATTACKING || end == HD_ENDS_WHEN_ATTACKED) result->rounds = 1;
}

static void apply_escape(hd_deed_result *result, uint32_t condition, const hd_found *found) {
  result->does |= condition;
  result->ends |= condition ? HD_ENDS_WITH_SOURCE : 0;
  result->escape = found->ability ? found->ability : "str";
  result->escape_dc = found->numbers[0];
}

/* What goes on hurting its target. False if it makes no sense here. */
static bool apply_affliction(hd_deed_result *result, hd_saying says, const hd_found *found) {
  switch (says) {
  case HD_SAYS_DRAINED:
    result->does |= HD_DEED_DRAINED;
    result->drained = found->type ? found->type : "all";
    return true;
  case HD_SAYS_FEEDS: return result->feeds = result->drained;
  case HD_SAYS_STACKS:
    return result->stacks = result->ongoing.text && !strcmp(result->ongoing.text, found->amount) &&
                            !(result->does & HD_DEED_SWALLOWED);
  case HD_SAYS_ROOM: result->room = found->numbers[0]; break;
  default:
    result->disgorged_by = found->numbers[0];
    result->disgorge_dc = found->numbers[1];
    result->disgorge = found->ability;
  }
  return result->does & HD_DEED_SWALLOWED && found->numbers[0] > 0;
}

static bool apply_motion(hd_deed_result *result, const hd_clause_phrase *phrase,
                         const hd_found *found) {
  if (phrase->says == HD_SAYS_PUSHED) {
    result->pushed = phrase->value ? -found->numbers[0] : found->numbers[0];
    return found->numbers[0] > 0 && found->numbers[0] <= HD_DEED_FARTHEST_SHOVE;
  }
  result->slowed = phrase->text ? phrase->text : found->amount;
  return phrase->text || (!hd_prose_is_dice(found->amount) && hd_prose_mean(found->amount) > 0);
}

/* An attack's save is each effect's own, so there a bad failure is a second save. */
static bool apply_bad_failure(reader *r, bool of_the_total, int32_t number) {
  hd_deed *deed = r->deed;
  const hd_deed_result *result = &deed->results[r->stage];
  r->stage = HD_ON_BAD_FAILURE;
  deed->bad_dc = deed->dc > number ? deed->dc + 1 - number : 1;
  if (of_the_total) deed->bad_dc = number > 0 ? number + 1 : 1;
  deed->bad_margin = deed->dc + 1 - deed->bad_dc;
  deed->results[r->stage] = (hd_deed_result){.rounds = result->rounds, .ends = result->ends};
  return deed->ability && (deed->rolls || deed->bad_margin > 0);
}

/* False if it makes no sense here. */
static bool apply(reader *r, const hd_clause_phrase *phrase, const hd_found *found) {
  hd_deed *deed = r->deed;
  hd_deed_result *result = &deed->results[r->stage];
  switch (phrase->says) {
  case HD_SAYS_NOTHING: break;
  case HD_SAYS_DAMAGE:
  case HD_SAYS_ONGOING:
  case HD_SAYS_THROWN:
  case HD_SAYS_OTHER_DAMAGE:
  case HD_SAYS_EXTRA_DAMAGE: apply_damage(r, phrase, found); break;
  case HD_SAYS_BURNING: result->ongoing = (hd_deed_damage){"1d4[fire]", 2.5}; break;
  case HD_SAYS_ADVANTAGE: deed->advantage_when = phrase->text; break;
  case HD_SAYS_SURE_HIT: deed->hits_the_held = true; return deed->rolls;
  case HD_SAYS_TRIPLE: deed->triples = true; return deed->rolls;
  case HD_SAYS_CONTEST:
  case HD_SAYS_SAVE:
    if (deed->ability) return false;
    deed->contested = phrase->says == HD_SAYS_CONTEST;
    deed->ability = deed->contested ? "str" : found->ability;
    deed->dc = found->numbers[0];
    r->stage = HD_ON_FAILURE;
    break;
  case HD_SAYS_STAGE:
    r->stage = deed->staged && phrase->value == HD_ON_FAILURE ? HD_ON_SECOND_FAILURE
                                                              : (hd_deed_stage)phrase->value;
    return deed->ability;
  case HD_SAYS_BAD_FAILURE: return apply_bad_failure(r, phrase->value, found->numbers[0]);
  case HD_SAYS_DRAINED:
  case HD_SAYS_FEEDS:
  case HD_SAYS_STACKS:
  case HD_SAYS_ROOM:
  case HD_SAYS_DISGORGING: return apply_affliction(result, phrase->says, found);
  case HD_SAYS_SLOWED:
  case HD_SAYS_PUSHED: return apply_motion(result, phrase, found) && !deed->helps;
  case HD_SAYS_GRAPPLE_INSTEAD: deed->grapple_dc = found->numbers[0]; return deed->rolls;
  case HD_SAYS_HALF: deed->half = true; return deed->ability;
  case HD_SAYS_SECOND_SAVE:
    deed->staged = true;
    result->rounds = 1;
    break;
  case HD_SAYS_EFFECT: result->does |= phrase->value; break;
  case HD_SAYS_ESCAPE: apply_escape(result, phrase->value, found); break;
  case HD_SAYS_BAD_SAVES: result->bad_saves = found->ability; break;
  case HD_SAYS_LASTING_FEAR:
    result->bad_saves = "frightened";
    return result->does & HD_DEED_FRIGHTENED;
  case HD_SAYS_AC: result->ac = found->numbers[0]; return deed->helps == (result->ac > 0);
  case HD_SAYS_PENALTY: result->to_hit = hd_phrase(r->h, "-%s", found->amount); break;
  case HD_SAYS_BLESSING: result->to_hit = result->saves = found->amount; return deed->helps;
  case HD_SAYS_ROUNDS:
    result->rounds = (int32_t)phrase->value * (found->numbers[0] > 0 ? found->numbers[0] : 1);
    break;
  case HD_SAYS_END:
    if (phrase->value == HD_ENDS_BY_SAVE && !deed->ability) return false;
    if (r->stage == HD_ON_BAD_FAILURE && phrase->value == HD_ENDS_BY_SAVE)
      apply_end(&deed->results[HD_ON_FAILURE], phrase->value);
    apply_end(result, phrase->value);
    break;
  case HD_SAYS_IMMUNE: deed->immunises = true; break;
  case HD_SAYS_ONCE_A_ROUND: deed->once_a_round = true; break;
  case HD_SAYS_HEAL: deed->heal = found->amount; return deed->helps;
  case HD_SAYS_TEMP_HP: deed->temp_hp = found->amount; return deed->helps;
  case HD_SAYS_CURES: deed->cures |= phrase->value; return deed->helps;
  case HD_SAYS_TOO_MUCH:
    if (!deed->gap) deed->gap = phrase->text;
    if (deed->ability) result->ends |= phrase->value;
    break;
  }
  return true;
}

/* "Hit: 12 (2d8 + 3)", with no word of damage. */
static bool is_bare_damage(const reader *r, hd_prose at, hd_found *found) {
  return r->deed->rolls && !r->deed->first.text && !strcmp(at[-1], "hit") &&
         hd_prose_at(at, "$", found) &&
         (hd_prose_is_dice(*at) ? !hd_prose_at(at + 1, "round|rounds|minutes|hours|days|ft", NULL)
                                : *at[1] == '.' || hd_prose_at(at + 1, "plus|and", NULL));
}

/* Returns the place after it, or NULL. */
static hd_prose read_phrase(reader *r, hd_prose at) {
  static const hd_clause_phrase bare = {"$", HD_SAYS_DAMAGE};
  hd_found found;
  const hd_clause_phrase *phrase = hd_clause_phrase_at(at, &found);
  if (!phrase && is_bare_damage(r, at, &found)) phrase = &bare;
  if (phrase) return apply(r, phrase, &found) ? found.end : NULL;
  for (int i = 0; hd_deed_conditions[i]; i++)
    if (!strcmp(*at, hd_deed_conditions[i])) {
      r->deed->results[r->stage].does |= 1U << i;
      return at + 1;
    }
  return NULL;
}

/* Returns the start of the clause that it could not read, or NULL. */
static hd_prose read_sentence(reader *r, hd_prose at) {
  hd_deed sure = *r->deed;
  hd_deed_stage stage = r->stage;
  hd_prose clause = at;
  bool conditional = hd_prose_at(at, "if", NULL);
  while (**at != '.') {
    bool had_damage = r->deed->first.text, joins = hd_prose_at(at, "and", NULL);
    at = read_phrase(r, at);
    if (!at) {
      *r->deed = sure;
      r->stage = stage;
      return clause;
    }
    if (joins || (!had_damage && r->deed->first.text && !conditional)) {
      sure = *r->deed;
      stage = r->stage;
      clause = at;
    }
  }
  return NULL;
}

static void read_limits(reader *r, hd_prose at) {
  for (; *at; at++) {
    hd_found found;
    if (!hd_prose_at(at, "half|repeat|is_immune|cant_take_this", NULL)) continue;
    const hd_clause_phrase *phrase = hd_clause_phrase_at(at - (**at == 'c'), &found);
    if (phrase && r->deed->ability && phrase->says != HD_SAYS_SECOND_SAVE) apply(r, phrase, &found);
  }
}

/* The engine drains by the damage of the very attack, and not after a made save. */
static void check_drains(hd_deed *deed) {
  hd_deed_stage hurts = deed->rolls ? HD_ANYWAY : HD_ON_FAILURE;
  for (hd_deed_stage stage = HD_ANYWAY; stage < HD_DEED_STAGES; stage++) {
    hd_deed_result *result = &deed->results[stage];
    bool fits = stage == hurts || (stage == HD_ON_FAILURE && !hd_deed_needs_a_follow_up(deed));
    if (!result->drained || (fits && deed->results[hurts].damage.text && !deed->half)) continue;
    result->does &= ~(uint32_t)HD_DEED_DRAINED;
    result->drained = NULL;
    deed->gap = "drained hit points";
  }
}

void hd_deed_read_clauses(hd_harvest *h, hd_deed *deed, hd_prose at, hd_deed_stage stage) {
  reader r = {h, deed, stage};
  for (; *at; at = hd_next_sentence(at)) {
    hd_prose unread = read_sentence(&r, at);
    if (r.stage == HD_ON_SUCCESS) r.stage = HD_ON_FAILURE;
    if (!unread) continue;
    deed->gap = hd_topic_of(unread);
    read_limits(&r, unread);
    break;
  }
  deed->half &= deed->results[HD_ON_FAILURE].damage.text != NULL;
  check_drains(deed);
  const hd_deed_result *second = &deed->results[HD_ON_SECOND_FAILURE];
  bool lost =
      !hd_deed_result_is_empty(&deed->results[HD_ON_SUCCESS]) || second->damage.text ||
      deed->results[HD_ON_BAD_FAILURE].damage.text ||
      (deed->ability && !deed->rolls && !hd_deed_result_is_empty(&deed->results[HD_ANYWAY]));
  if (lost && !deed->gap) deed->gap = "some of its effects";
}
