/* test := {"not" | "no"} (event | quantity comparison number | subject "is" ["not"] word) */
#include "read/draft.h"
#include "read/effects/when.h"

#include "document/numbers.h"
#include "read/effects/abilities.h"
#include "read/effects/vocabulary.h"

#include <string.h>

typedef enum { AT_MOST, AT_LEAST, UNEQUAL, UNDER, OVER, EQUAL } comparison;

/* So that a share "under" a half is not met by exactly a half. */
static const double A_HAIR = 1e-7;

static hd_place place_of(const hd_clause *c, const char *part) {
  return hd_place_after(c->at, c->text, (size_t)(part - c->text));
}

static const char *piece(const hd_clause *c, const char *start, const char *end) {
  return hd_trimmed(&c->r->scratch, start, (size_t)(end - start), c->r->error);
}

static int index_in(const char *text, const char *const *words) {
  for (int i = 0; words[i]; i++)
    if (hd_is_key(text, words[i])) return i;
  return -1;
}

static void offer(hd_guess *guess, const char *const *words) {
  for (; *words; words++) hd_guess_offer(guess, *words, *words);
}

/* In the order of hd_whom, and then again. */
static const char *const subjects[] = {"self",       "target",   "ally",    "foe",    "it",
                                       "the target", "any ally", "any foe", "itself", "its target",
                                       "an ally",    "enemy",    NULL};

static bool find_subject(hd_clause *c, const char *name) {
  hd_reader *r = c->r;
  int usual = index_in(name, subjects);
  c->test.whom = usual < 0 ? HD_OF_NAMED : (hd_whom)(usual % HD_OF_NAMED);
  if (usual >= 0) return true;
  if (!hd_entries_named(r, name, false, &c->entries) ||
      (!c->entries && !hd_entries_named(r, name, true, &c->entries)))
    return false;
  if (c->entries || !hd_is_user_written(c->r, c->at) || hd_draft_has(r, r->journey, name))
    return true;
  hd_guess guess = {.typed = name};
  offer(&guess, subjects);
  if (r->at_the_table && !hd_is_typo(&guess))
    return hd_note_add(r, HD_ASSUMPTION, c->at,
                       "A when takes these as names, and holds only once they are here", "%s",
                       name);
  for (const hd_creature *each = r->encounter->creatures;
       each < r->encounter->creatures + r->encounter->creature_count; each++) {
    const char *side = r->encounter->sides[each->side].name.text;
    hd_guess_offer(&guess, each->name.text, each->name.text);
    hd_guess_offer(&guess, side, side);
  }
  return HD_FAIL(r->error, c->at,
                 "nobody here is called '%.60s'; the nearest is '%.60s'. A when tests self, "
                 "target, ally, foe, or a name",
                 name, guess.best);
}

/* What is only unlikely to be in this fight is a warning. A stray word is an error. */
static bool check_word(const hd_clause *c, const hd_known_word *word, bool usual, hd_place at) {
  hd_reader *r = c->r;
  if (word->in_use || !hd_is_user_written(c->r, at) || (usual && hd_is_partial(r))) return true;
  hd_guess guess = {.typed = word->name.text};
  hd_offer_words(r, &guess);
  offer(&guess, hd_status_names);
  offer(&guess, (const char *const[]){"undead", "humanoid", NULL});
  if (usual || (hd_is_partial(r) && !hd_is_typo(&guess)))
    return hd_note_add(
        r, HD_WARNING, at,
        "A when tests for what nobody here is or can become (tags say what a creature is)", "%s",
        word->name.text);
  return HD_FAIL(
      r->error, at,
      "nothing here can be '%.60s', which is no tag, condition or effect; the nearest is '%.60s'",
      word->name.text, guess.best);
}

static bool parse_state(hd_clause *c, const char *text) {
  hd_test *test = &c->test;
  test->opposite = hd_take_word(&text, "not ") || hd_take_word(&text, "no ");
  if (!hd_take_word(&text, "a ")) hd_take_word(&text, "an ");
  text = hd_skip_space(text);
  test->which = index_in(text, hd_status_names);
  test->kind = test->which < 0 ? HD_TEST_WORD : HD_TEST_STATUS;
  bool gone = test->which == HD_DEAD || test->which == HD_FLED;
  if ((test->whom == HD_OF_ANY_FOE && (gone || test->which == HD_DOWN)) ||
      (test->whom == HD_OF_ANY_ALLY && gone))
    return HD_FAIL(c->r->error, place_of(c, text),
                   "foe means one that stands, and ally one that is standing or down; name the "
                   "creature or its side, or count them, as in foes <= 2");
  if (hd_is_key(text, "surprised")) test->kind = HD_TEST_SURPRISED;
  if (test->kind != HD_TEST_WORD) return true;
  const hd_condition *condition = NULL;
  hd_known_word *word = hd_word_of(c->r, text);
  if (!word || (!word->in_use && !hd_condition_find(c->r, text, &condition))) return false;
  if (condition) word = hd_word_of(c->r, condition->name);
  if (!word) return false;
  test->which = word->number;
  word->tested = true;
  return check_word(c, word, condition || hd_is_usual_tag(text), place_of(c, text));
}

static bool take_comparison(const char **text, comparison *how) {
  static const struct {
    const char *sign;
    comparison how;
  } signs[] = {{"<=", AT_MOST},  {"=<", AT_MOST}, {"≤", AT_MOST},  {">=", AT_LEAST},
               {"=>", AT_LEAST}, {"≥", AT_LEAST}, {"!=", UNEQUAL}, {"≠", UNEQUAL},
               {"<", UNDER},     {">", OVER},     {"==", EQUAL},   {"=", EQUAL}};
  for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
    if (hd_take_word(text, signs[i].sign)) {
      *how = signs[i].how;
      return true;
    }
  return false;
}

static bool parse_bound(hd_clause *c, comparison how, const char *text) {
  hd_test *test = &c->test;
  const char *rest = text = hd_skip_space(text);
  int64_t number = 0;
  if (test->kind == HD_TEST_HP && strchr(text, '%') && hd_parse_chance(text, &test->share) &&
      test->share <= 1) {
    if (test->share < 1 && (how == EQUAL || how == UNEQUAL))
      return HD_FAIL(c->r->error, c->at, "a share is seldom met exactly; compare it with <= or >");
    test->kind = HD_TEST_HP_SHARE;
    test->opposite = how == OVER || how == AT_LEAST || how == EQUAL;
    if (how != AT_MOST && how != OVER) test->share -= A_HAIR;
    return true;
  }
  if (!hd_take_whole(&rest, &number) || *rest || number <= INT32_MIN || number >= INT32_MAX)
    return HD_FAIL(c->r->error, place_of(c, text), "expected a whole number%s here, not '%.60s'",
                   test->kind == HD_TEST_HP ? ", or a share such as 50%," : "", text);
  test->low = how == AT_MOST || how == UNDER ? INT32_MIN : (int32_t)number + (how == OVER);
  test->high = how == AT_LEAST || how == OVER ? INT32_MAX : (int32_t)number - (how == UNDER);
  *(hd_tests_creatures(test->kind) ? &test->opposite : &test->negated) ^= how == UNEQUAL;
  return true;
}

static const hd_test_kind count_kinds[] = {HD_TEST_ROUND, HD_TEST_FOES, HD_TEST_ALLIES,
                                           HD_TEST_FALLEN};
static const char *const counts[] = {"round", "foes", "allies", "fallen", NULL};

static bool fail_quantity(const hd_clause *c, const char *name) {
  const hd_abilities *abilities = &c->owner->abilities;
  hd_guess guess = {.typed = name};
  offer(&guess, counts);
  offer(&guess, (const char *const[]){"hp", "ally hp", "foe hp", "target hp", "target hd", NULL});
  hd_guess_offer(&guess, "enemies", "foes");
  for (int32_t i = 0; i < abilities->pool_count; i++)
    hd_guess_offer(&guess, abilities->pools[i].name.text, abilities->pools[i].name.text);
  return HD_FAIL(c->r->error, c->at,
                 "'%.60s' is nothing that a when can count, and no pool of %.60s; the nearest is "
                 "'%.60s'. It counts round, foes, allies, fallen, a pool, or someone's hp or hd",
                 name, c->owner->name.text, guess.best);
}

static bool parse_measure(hd_clause *c, const char *name, comparison how, const char *bound) {
  hd_test *test = &c->test;
  const char *space = strrchr(name, ' '), *last = space ? space + 1 : name;
  int count = index_in(name, counts),
      measure = index_in(last, (const char *const[]){"hp", "hd", "level", NULL});
  int32_t pool = hd_pool_find(c->r, &c->owner->abilities, name);
  if (count >= 0 || pool != HD_NO_POOL) {
    test->kind = count >= 0 ? count_kinds[count] : HD_TEST_POOL;
    if (count < 0) test->which = pool;
    return parse_bound(c, how, bound);
  }
  if (measure < 0 && hd_is_user_written(c->r, c->at)) return fail_quantity(c, name);
  if (measure < 0) {
    /* A ready-made test of a pool that the user took away finds it empty, in every round. */
    if (!parse_bound(c, how, bound)) return false;
    *test = (hd_test){HD_TEST_ROUND, .low = INT32_MIN, .high = INT32_MAX,
                      .negated = test->negated == (test->low <= 0 && test->high >= 0)};
    return true;
  }
  test->kind = measure ? HD_TEST_HD : HD_TEST_HP;
  if (space && space - name > 2 && !strncmp(space - 2, "'s", 2)) space -= 2;
  const char *subject = space ? piece(c, name, space) : "self";
  return subject && find_subject(c, subject) && parse_bound(c, how, bound);
}

bool hd_clause_parse(hd_clause *c) {
  static const char *const events[] = {"attacked", "advantage", "disadvantage", "critical", NULL};
  static const hd_test_kind kinds[] = {HD_TEST_ATTACKED, HD_TEST_ADVANTAGE, HD_TEST_DISADVANTAGE,
                                       HD_TEST_CRITICAL};
  const char *start = c->text;
  for (; hd_take_word(&start, "not ") || hd_take_word(&start, "no "); start = hd_skip_space(start))
    c->test.negated ^= true;
  int event = index_in(start, events);
  if (event >= 0) {
    c->test.kind = kinds[event];
    return c->test.kind == HD_TEST_ATTACKED || c->of_an_attack ||
           HD_FAIL(c->r->error, c->at,
                   "%s is a test of an attack, so it needs takes: hit, or a trait", events[event]);
  }
  for (const char *at = start; *at; at++) {
    const char *rest = at;
    comparison how = EQUAL;
    bool compares = take_comparison(&rest, &how);
    if (!compares && !hd_take_word(&rest, " is ") && !hd_take_word(&rest, " has ") &&
        !hd_take_word(&rest, " are "))
      continue;
    const char *left = piece(c, start, at);
    if (!left) return false;
    return compares ? parse_measure(c, left, how, rest)
                    : find_subject(c, left) && parse_state(c, hd_skip_space(rest));
  }
  return HD_FAIL(
      c->r->error, c->at,
      "cannot read the test '%.60s'; write one such as round = 1, foes >= 3, hp <= 50%%, "
      "ally hp < 10, target is prone or attacked",
      c->text);
}
