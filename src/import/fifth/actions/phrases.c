/* Applies one phrase of an action's text to what is known of the action. */
#include "import/fifth/actions/phrases.h"

#include <string.h>

enum { MOST_DICE = 100, USUAL_BLOW = 5 };
enum { DISADVANTAGE = 4 }; /* as a change of DC */

#define MORE_DAMAGE                                                                                \
  "{trigger: rolls damage, when: [$k], add: $d $t, then: {when: critical, add: $D $t}}"

#define NUMBING                                                                                    \
  "{trigger: fells, when: [$k or damage is poison], on: target, effect: {condition: [poisoned, "   \
  "paralyzed]}}"

typedef hd_result_reader reader;

static hd_action_result *result_of(const reader *r) {
  return r->branch ? &r->action->branches[r->branch - 1].result : &r->action->results[r->stage];
}

static const char *joined(hd_import *import, const char *tests, const char *test) {
  return tests && !strstr(test, tests) ? hd_sprintf(import, "%s, %s", tests, test) : test;
}

/* Finds the result to which something is about to be added: under a test, one that holds nothing
 * from before that. NULL if there is no room. */
static hd_action_result *place_under_test(reader *r) {
  hd_parsed_action *action = r->action;
  hd_action_result *result = result_of(r);
  if (!r->test || result->only == r->test) return result;
  bool taken = hd_has_an_effect(result) || result->only || result->slowed || result->pushed ||
               (result->damage.text && r->stage != HD_IN_ANY_CASE);
  if (taken && action->branch_count == HD_MOST_BRANCHES) return NULL;
  if (taken) {
    action->branches[action->branch_count] =
        (hd_branch){.stage = r->stage, .first = r->test_kind == HD_TEST_OF_BEFORE};
    r->branch = ++action->branch_count;
    result = result_of(r);
  }
  result->only = r->test;
  result->of_the_roll = r->test_kind == HD_TEST_OF_THE_ROLL;
  return result;
}

/* A test comes before what it governs, or straight after an effect. */
static bool apply_test(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  const char *test = hd_filled_in(r->import, r->action, phrase->text, strlen(phrase->text), found);
  hd_action_result *result = result_of(r);
  hd_prose before = hd_previous_word(found->start);
  if (r->action->helps || (phrase->value == HD_TEST_OF_THE_ROLL && !r->action->rolls)) return false;
  if (phrase->value == HD_TEST_OF_HIT_POINTS) r->most_hp = found->numbers[0];
  if (*before == '.' || hd_prose_at(before, "and|failure|addition|hit", NULL) ||
      (r->test && !r->test_is_used)) {
    if (!r->test || r->test_kind != HD_TEST_OF_THE_ROLL) r->test_kind = phrase->value;
    r->test = joined(r->import, r->test, test);
    r->test_is_used = false;
    return true;
  }
  if (!hd_has_an_effect(result) || hd_prose_at(before, "damage", NULL)) return false;
  r->test = result->only = joined(r->import, result->only, test);
  result->of_the_roll |= phrase->value == HD_TEST_OF_THE_ROLL;
  return true;
}

static bool apply_fields(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *action = r->action;
  hd_phrase_fields fields = {NULL, (hd_fields_use)(phrase->says - HD_SAYS_FIELDS), phrase->text,
                             *found, r->test};
  bool of_the_action = fields.use == HD_TO_THE_ACTION || fields.use == HD_AS_A_RULE;
  if (strstr(phrase->text, "$s") && !action->ability) return false;
  hd_keep_fields(r->import, of_the_action ? &action->fields : &result_of(r)->fields, fields);
  result_of(r)->does |= phrase->value;
  return true;
}

static void add_damage(hd_import *import, hd_typed_damage *damage, const hd_match *found) {
  const char *before = damage->text ? damage->text : "", *plus = *before ? "+" : "";
  const char *amount = hd_matched_amount(import, found);
  damage->text = found->type ? hd_sprintf(import, "%s%s%s[%s]", before, plus, amount, found->type)
                             : hd_sprintf(import, "%s%s%s", before, plus, amount);
  damage->mean += hd_prose_mean(amount);
}

hd_typed_damage hd_all_damage_in(hd_import *import, const hd_match *phrase) {
  hd_typed_damage all = {0};
  hd_match part;
  for (hd_prose at = phrase->start;
       hd_prose_find(at, phrase->end, "{dice} [ongoing] {type} damage", &part); at = part.end)
    add_damage(import, &all, &part);
  return all;
}

static bool apply_damage(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *action = r->action;
  hd_action_result *result = result_of(r);
  hd_typed_damage given = {0};
  add_damage(r->import, &given, found);
  switch (phrase->says) {
  case HD_SAYS_DAMAGE:
    add_damage(r->import, &result->damage, found);
    if (!action->first.text) action->first = given;
    return true;
  case HD_SAYS_ONGOING:
    if (result->does & HD_RESULT_BURNING) result->ongoing = (hd_typed_damage){0};
    if (found->type) given = hd_all_damage_in(r->import, found);
    result->ongoing.text = result->ongoing.text
                               ? hd_sprintf(r->import, "%s+%s", result->ongoing.text, given.text)
                               : given.text;
    result->ongoing.mean += given.mean;
    return true;
  case HD_SAYS_THROWN: action->thrown = given; return true;
  case HD_SAYS_WHILE_ATTACHED:
    action->clings = phrase->value;
    action->drains = phrase->value ? NULL : given.text;
    return action->detach_dc;
  case HD_SAYS_WEAKER_HIT:
    action->first = result->damage;
    given = hd_all_damage_in(r->import, found);
    break;
  default: break;
  }
  action->other = given;
  action->other_when = hd_filled_in(r->import, action, phrase->text, strlen(phrase->text), found);
  return action->rolls && action->first.text;
}

/* The thrown are taken to fly the whole way, and to land on something hard. */
static bool apply_landing(reader *r, const hd_match *found) {
  hd_action_result *result = result_of(r);
  hd_match dice, landing = *found;
  if (result->pushed <= 0 || found->numbers[0] < 1 ||
      !hd_starts(found->amount, "{number}d{number} ", &dice))
    return false;
  int32_t count = result->pushed / found->numbers[0] * dice.numbers[0];
  landing.amount = hd_sprintf(r->import, "%dd%d", count, dice.numbers[1]);
  landing.amount_end = landing.amount + strlen(landing.amount);
  if (count < 1 || count > MOST_DICE) return false;
  if (!r->action->half && !result->damage.text)
    add_damage(r->import, &result->damage, &landing);
  else
    hd_keep_fields(
        r->import, &result->fields,
        (hd_phrase_fields){NULL, HD_AS_ANOTHER_EFFECT, "{name: the fall, hurts: $d$T}", landing});
  return true;
}

static void apply_end(hd_action_result *result, uint32_t end) {
  result->ends |= end;
  if (end == HD_ENDS_BY_ATTACKING) result->does |= HD_RESULT_DISADVANTAGE;
  if (end == HD_ENDS_WHEN_ATTACKED) result->does |= HD_RESULT_EXPOSED;
  if (end == HD_ENDS_BY_ATTACKING || end == HD_ENDS_WHEN_ATTACKED) result->rounds = 1;
}

/* With no DC, an action is enough. */
static void apply_escape(reader *r, uint32_t condition, int32_t dc) {
  hd_action_result *result = result_of(r);
  if (r->action->detach_dc && !condition) {
    r->action->detach_dc = dc > 0 ? dc : 1;
    return;
  }
  result->does |= condition;
  result->ends |= condition ? HD_ENDS_WITH_SOURCE : 0;
  if (!result->escape_dc || condition) result->escape_dc = dc > 0 ? dc : 1;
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
  case HD_SAYS_ROOM: return (result->room = found->numbers[0]) > 0;
  default:
    result->disgorged_by = found->number_count > 1 ? found->numbers[0] : 1;
    result->disgorge_dc = found->numbers[found->number_count > 1];
    result->disgorge = found->ability;
    return result->does & HD_RESULT_SWALLOWED && result->disgorged_by > 0;
  }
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
  r->branch = 0;
  action->bad_dc = action->dc > number ? action->dc + 1 - number : 1;
  if (of_the_total) action->bad_dc = number > 0 ? number + 1 : 1;
  action->bad_margin = action->dc + 1 - action->bad_dc;
  action->results[r->stage] = (hd_action_result){.rounds = result->rounds, .ends = result->ends};
  return action->ability && (action->rolls || action->bad_margin > 0);
}

static bool apply_save(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *action = r->action;
  if (action->ability || action->helps) return false;
  /* With no attack roll, what came before the save happens whatever its result. */
  if (!action->rolls) action->results[HD_IN_ANY_CASE] = action->results[HD_ON_FAILURE];
  action->results[HD_ON_FAILURE] = (hd_action_result){0};
  action->contested = phrase->says == HD_SAYS_CONTEST;
  action->ability = action->contested ? "str" : found->ability;
  action->dc = found->numbers[0];
  r->stage = HD_ON_FAILURE;
  r->branch = 0;
  place_under_test(r);
  return true;
}

/* A poison may keep its victim paralysed though it is healed. A last sentence may say so. */
static bool apply_left_stable(reader *r, const hd_match *found) {
  hd_prose next = hd_next_word(found->end);
  r->is_later = hd_prose_at(next, "while {filler} poisoned", NULL) && !*hd_next_sentence(next);
  hd_keep_fields(r->import, &r->action->fields,
                 (hd_phrase_fields){NULL, HD_TO_THE_ACTION, "{at_zero: stable}"});
  if (r->action->owner &&
      hd_prose_find(found->start, r->is_later ? NULL : found->end, "paralyzed", NULL))
    hd_keep_fields(r->import, &r->action->fields, (hd_phrase_fields){NULL, HD_AS_A_RULE, NUMBING});
  return true;
}

static void apply_stage(reader *r, hd_save_outcome stage) {
  r->stage = r->action->staged && stage == HD_ON_FAILURE ? HD_ON_SECOND_FAILURE : stage;
  r->branch = 0;
  r->test = NULL;
}

/* What the target suffers or gains. */
static bool apply_result(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *action = r->action;
  /* The hit's own damage is under no test. */
  if (phrase->says == HD_SAYS_DAMAGE && r->test && action->rolls && r->stage == HD_IN_ANY_CASE)
    return r->test_is_used =
               action->first.text &&
               apply_fields(r, &(hd_clause_phrase){NULL, HD_SAYS_RULE, 0, MORE_DAMAGE}, found);
  hd_action_result *result = place_under_test(r);
  const char *amount = hd_matched_amount(r->import, found);
  if (!result) return false;
  r->test_is_used = true;
  switch (phrase->says) {
  case HD_SAYS_FIELDS:
  case HD_SAYS_DETAIL:
  case HD_SAYS_ANOTHER_EFFECT: return apply_fields(r, phrase, found);
  case HD_SAYS_ONGOING:
    if (action->detach_dc)
      return apply_damage(r, &(hd_clause_phrase){NULL, HD_SAYS_WHILE_ATTACHED}, found);
    return apply_damage(r, phrase, found) && !action->helps;
  case HD_SAYS_DAMAGE: return apply_damage(r, phrase, found) && !action->helps;
  case HD_SAYS_BURNING:
    result->does |= HD_RESULT_BURNING;
    if (!result->ongoing.text) result->ongoing = (hd_typed_damage){"1d4[fire]", 2.5};
    return true;
  case HD_SAYS_DRAINED: return apply_lasting_harm(result, phrase->says, amount, found);
  case HD_SAYS_SLOWED:
  case HD_SAYS_PUSHED: return apply_motion(result, phrase, amount, found) && !action->helps;
  case HD_SAYS_SEIZING:
    apply_escape(r, phrase->value, found->numbers[0]);
    action->results[HD_IN_ANY_CASE].damage = (hd_typed_damage){0};
    return action->rolls;
  case HD_SAYS_ESCAPE: apply_escape(r, phrase->value, found->numbers[0]); return !action->helps;
  case HD_SAYS_BAD_SAVES: result->save_disadvantage = found->ability; return true;
  case HD_SAYS_AC: result->ac = found->numbers[0]; return action->helps == (result->ac > 0);
  case HD_SAYS_PENALTY: result->to_hit = hd_sprintf(r->import, "-%s", amount); return true;
  case HD_SAYS_ATTACHING:
    if (!action->detach_dc) action->detach_dc = HD_NEVER_DETACHED;
    if (!result->of_the_roll) result->does |= HD_RESULT_ATTACHED;
    return action->rolls;
  default: result->does |= phrase->value; return true;
  }
}

static bool apply_duration(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *action = r->action;
  hd_action_result *result = result_of(r);
  if (phrase->says == HD_SAYS_ROUNDS) {
    result->rounds = (int32_t)phrase->value * (found->numbers[0] > 0 ? found->numbers[0] : 1);
    return true;
  }
  if (phrase->value & (HD_ENDS_BY_SAVE | HD_ENDS_BY_SAVE_WHEN_HURT) && !action->ability)
    return false;
  if (r->stage == HD_ON_BAD_FAILURE && phrase->value == HD_ENDS_BY_SAVE)
    apply_end(&action->results[HD_ON_FAILURE], phrase->value);
  apply_end(result, phrase->value);
  return true;
}

bool hd_apply_phrase(reader *r, const hd_clause_phrase *phrase, const hd_match *found) {
  hd_parsed_action *action = r->action;
  hd_action_result *result = result_of(r);
  const char *amount = hd_matched_amount(r->import, found);
  switch (phrase->says) {
  case HD_SAYS_NOTHING:
  case HD_SAYS_FLAVOUR: return true;
  case HD_SAYS_SPARED:
    return r->stage == HD_ON_SUCCESS &&
           !hd_prose_find(found->start, found->end, "but|instead|{dice} {type}", NULL);
  case HD_SAYS_TEST: return apply_test(r, phrase, found);
  case HD_SAYS_OTHERWISE:
    r->test = hd_sprintf(r->import, "target hp > %d", r->most_hp);
    return r->most_hp;
  case HD_SAYS_ACTION_FIELDS:
  case HD_SAYS_RULE: return r->test_is_used = apply_fields(r, phrase, found);
  case HD_SAYS_THROWN:
  case HD_SAYS_OTHER_DAMAGE:
  case HD_SAYS_WEAKER_HIT:
  case HD_SAYS_WHILE_ATTACHED: return apply_damage(r, phrase, found);
  case HD_SAYS_LEFT_STABLE: return apply_left_stable(r, found);
  case HD_SAYS_LATER: return r->is_later = true;
  case HD_SAYS_HARD_ESCAPE: return (result->escape_dc += DISADVANTAGE) > DISADVANTAGE;
  case HD_SAYS_LANDING: return apply_landing(r, found);
  case HD_SAYS_FILL: action->fill = found->numbers[0]; return action->drains && action->fill > 0;
  case HD_SAYS_TETHER: /* cutting it is taken to be as hard as a check against this */
    apply_escape(r, 0, found->numbers[0] + found->numbers[1] / USUAL_BLOW);
    return true;
  case HD_SAYS_ADVANTAGE: action->advantage_when = phrase->text; return true;
  case HD_SAYS_CONTEST:
  case HD_SAYS_SAVE: return apply_save(r, phrase, found);
  case HD_SAYS_STAGE: apply_stage(r, (hd_save_outcome)phrase->value); return action->ability;
  case HD_SAYS_BAD_FAILURE: return apply_bad_failure(r, phrase->value, found->numbers[0]);
  case HD_SAYS_FEEDS:
  case HD_SAYS_STACKS:
  case HD_SAYS_ROOM:
  case HD_SAYS_DISGORGING: return apply_lasting_harm(result, phrase->says, amount, found);
  case HD_SAYS_GRAPPLE_INSTEAD: action->grapple_dc = found->numbers[0]; return action->rolls;
  case HD_SAYS_HALF: action->half = true; return action->ability;
  case HD_SAYS_SECOND_SAVE:
    action->staged = true;
    result->rounds = 1;
    return true;
  case HD_SAYS_LASTING_FEAR:
    result->save_disadvantage = "frightened";
    return result->does & HD_RESULT_FRIGHTENED;
  case HD_SAYS_BLESSING: result->to_hit = result->saves = amount; return action->helps;
  case HD_SAYS_ROUNDS:
  case HD_SAYS_END: return apply_duration(r, phrase, found);
  case HD_SAYS_IMMUNE: return action->gives_immunity = true;
  case HD_SAYS_ONCE_A_ROUND: return action->once_a_round = true;
  case HD_SAYS_HEAL: action->heal = amount; return action->helps;
  case HD_SAYS_TEMP_HP: action->temp_hp = amount; return action->helps;
  case HD_SAYS_CURES: action->cures |= phrase->value; return action->helps;
  case HD_SAYS_UNMODELLED:
    if (!action->unmodelled) action->unmodelled = phrase->text;
    if (action->ability) result->ends |= phrase->value;
    return true;
  default: return apply_result(r, phrase, found);
  }
}
