/* test := {"not" | "no"} (event | quantity comparison number | subject "is" ["not"] word) */
#include "read/draft.h"
#include "read/effects/when.h"

#include "document/numbers.h"
#include "import/fifth/spell_names.h"
#include "read/effects/abilities.h"
#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/rules/formula.h"
#include "read/rules/rules.h"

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

static const char *const parties[] = {"source",     "attacker",     "its source", "its attacker",
                                      "the source", "the attacker", NULL};

static bool find_entries(hd_clause *c, const char *name) {
  return hd_entries_named(c->r, name, false, &c->entries) &&
         (c->entries || hd_entries_named(c->r, name, true, &c->entries));
}

static bool find_subject(hd_clause *c, const char *name) {
  hd_reader *r = c->r;
  int usual = index_in(name, subjects);
  c->test.whom = usual < 0 ? HD_OF_NAMED : (hd_whom)(usual % HD_OF_NAMED);
  if (usual >= 0)
    return c->test.whom != HD_OF_TARGET ||
           hd_check_known(r, c->knows, HD_KNOWS_TARGET, name, c->at);
  if (!find_entries(c, name)) return false;
  int party = c->entries ? -1 : index_in(name, parties);
  if (party >= 0) {
    c->test.whom = party % 2 ? HD_OF_ATTACKER : HD_OF_SOURCE;
    return hd_check_known(r, c->knows, party % 2 ? HD_KNOWS_ATTACKER : HD_KNOWS_EFFECT, name,
                          c->at);
  }
  if (c->entries || !hd_is_user_written(c->r, c->at) || hd_draft_has(r, r->journey, name))
    return true;
  if (hd_is_a_figure(name))
    return HD_FAIL(r->error, c->at, "%s is a number; compare it, as in %s >= 2", name, name);
  hd_guess guess = {.typed = name};
  offer(&guess, subjects);
  if ((r->at_the_table || c->knows & HD_IN_A_RULE) && !hd_is_typo(&guess))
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
  if (word->in_use || word->is_a_fact || !hd_is_user_written(c->r, at) ||
      (usual && hd_is_partial(r)) ||
      (!usual && hd_spell_named(word->name.text, &(hd_data_entry){0})))
    return true;
  hd_guess guess = {.typed = word->name.text};
  hd_offer_words(r, &guess);
  offer(&guess, hd_status_names);
  offer(&guess, (const char *const[]){"undead", "humanoid", NULL});
  if (usual || ((hd_is_partial(r) || c->knows & HD_IN_A_RULE) && !hd_is_typo(&guess)))
    return hd_note_add(
        r, HD_WARNING, at,
        "A when tests for what nobody here is or can become (tags say what a creature is)", "%s",
        word->name.text);
  return HD_FAIL(
      r->error, at,
      "nothing here can be '%.60s', which is no tag, condition or effect; the nearest is '%.60s'",
      word->name.text, guess.best);
}

static bool parse_immunity(hd_clause *c, const char *text) {
  hd_word_list words = {0};
  hd_value *item = HD_NEW(&c->r->scratch, hd_value, 1, c->r->error);
  if (item) *item = (hd_value){place_of(c, text), text};
  int32_t type = hd_type_find(c->r, text);
  c->test.kind = HD_TEST_IMMUNE;
  c->test.types = type ? hd_type_bit(type, true) : 0;
  if (type) return true;
  if (!item || !hd_word_mention(c->r, item, false, &words)) return false;
  c->test.which = *words.words;
  return true;
}

static bool parse_state(hd_clause *c, const char *text) {
  hd_test *test = &c->test;
  test->opposite = hd_take_word(&text, "not ") || hd_take_word(&text, "no ");
  if (hd_take_word(&text, "immune to ")) return parse_immunity(c, text);
  /* "A shield" is carried, unless an action speaks of the spell. */
  bool carried =
      hd_is_a_fact(text) && (c->knows & HD_IN_A_RULE || !hd_map_find(&c->r->words, "shield", 6));
  if (!carried && !hd_take_word(&text, "a ")) hd_take_word(&text, "an ");
  text = hd_skip_space(text);
  if (index_in(text, parties) % 2 == 0 && c->knows & HD_KNOWS_EFFECT) {
    test->kind = HD_TEST_SOURCE;
    return true;
  }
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
  const hd_named_entries *named = NULL;
  hd_known_word *word = hd_word_of(c->r, text);
  if (!word || (!word->in_use && !hd_condition_find(c->r, text, &condition))) return false;
  if (condition) word = hd_word_of(c->r, condition->name);
  if (!word) return false;
  test->which = word->number;
  word->tested = true;
  if (!word->in_use && !condition && !hd_entries_named(c->r, text, false, &named)) return false;
  word->is_a_fact |= named || hd_is_a_fact(text);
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

static bool parse_formula(hd_clause *c, const char *left, comparison how, const char *right) {
  static const char *const signs[] = {[AT_MOST] = "<=", [AT_LEAST] = ">=", [UNEQUAL] = "!=",
                                      [UNDER] = "<",    [OVER] = ">",      [EQUAL] = "=="};
  hd_reader *r = c->r;
  if (strchr(left, '%'))
    return HD_FAIL(r->error, c->at, "there is no remainder; write a test such as roll is even");
  if (strchr(right, '%'))
    return HD_FAIL(r->error, c->at,
                   "only someone's hp can be a share; or write it as damage >= max hp / 2");
  const char *text = hd_arena_printf(&r->scratch, r->error, "(%s) %s (%s)", left, signs[how],
                                     hd_skip_space(right));
  c->entries = NULL;
  c->test = (hd_test){HD_TEST_FORMULA, .low = 1, .high = 1, .negated = c->test.negated};
  if (text)
    c->test.formula = hd_formula_parse(
        r, &(hd_formula_text){text, c->at, c->knows, HD_A_COMPARISON, c->used, c->text});
  return c->test.formula != NULL;
}

/* Whether it is "max" or "2 * target", and so names nobody. */
static bool is_part_of_a_formula(const char *subject) {
  const char *space = strrchr(subject, ' ');
  return strpbrk(subject, "+*/(") || strstr(subject, " -") ||
         index_in(space ? space + 1 : subject,
                  (const char *const[]){"max", "maximum", "temp", "its", NULL}) >= 0;
}

static bool note_nobody_is_down(const hd_clause *c) {
  return hd_rule_number(&c->r->encounter->rules, HD_RULE_DEATH) != HD_DEATH_AT_ZERO ||
         !hd_is_user_written(c->r, c->at) ||
         hd_note_add(
             c->r, HD_WARNING, c->at,
             "fallen counts those who are down, and here all die at 0; dead counts the dead", "%s",
             c->text);
}

/* A plain count against a plain number has a test of its own, which costs less than a formula. */
static bool parse_measure(hd_clause *c, const char *name, comparison how, const char *bound) {
  hd_test *test = &c->test;
  const char *space = strrchr(name, ' '), *last = space ? space + 1 : name;
  bool in_a_rule = c->knows & HD_IN_A_RULE;
  bool plain = !bound[strspn(bound, " +-−.,%0123456789")];
  int count = index_in(name, counts),
      measure = index_in(last, (const char *const[]){"hp", "hd", "level", NULL});
  int32_t pool = in_a_rule ? HD_NO_POOL : hd_pool_find(c->r, &c->owner->abilities, name);
  if (plain && (count >= 0 || pool != HD_NO_POOL)) {
    test->kind = count >= 0 ? count_kinds[count] : HD_TEST_POOL;
    if (count < 0) test->which = pool;
    return parse_bound(c, how, bound) && (test->kind != HD_TEST_FALLEN || note_nobody_is_down(c));
  }
  if (space && space - name > 2 && !strncmp(space - 2, "'s", 2)) space -= 2;
  const char *subject = space ? piece(c, name, space) : "self";
  if (!subject || !find_entries(c, subject)) return false;
  int usual = index_in(subject, subjects) % HD_OF_NAMED;
  bool of_many = usual == HD_OF_ANY_ALLY || usual == HD_OF_ANY_FOE || (usual < 0 && c->entries);
  c->entries = NULL;
  if (measure < 0 ||
      (!of_many && (!plain || (measure == 2 && in_a_rule) || is_part_of_a_formula(subject))))
    return parse_formula(c, name, how, bound);
  test->kind = measure ? HD_TEST_HD : HD_TEST_HP;
  return find_subject(c, subject) && parse_bound(c, how, bound);
}

/* "roll is even", "fury is 3", "roll is not 1". */
static bool parse_figure_is(hd_clause *c, const char *figure, const char *state) {
  c->test.negated ^= hd_take_word(&state, "not ");
  bool odd = hd_is_key(state, "odd");
  if (!odd && !hd_is_key(state, "even")) return parse_measure(c, figure, EQUAL, state);
  const char *twice = hd_arena_printf(&c->r->scratch, c->r->error, "(%s) / 2 * 2", figure);
  return twice && parse_formula(c, figure, odd ? UNEQUAL : EQUAL, twice);
}

static bool is_a_number_word(const char *state) {
  hd_take_word(&state, "not ");
  return hd_is_key(state, "even") || hd_is_key(state, "odd") ||
         (*state && !state[strspn(state, "0123456789")]);
}

static bool is_of_readiness(const char *state) {
  hd_take_word(&state, "not ");
  return hd_is_key(state, "ready");
}

static bool parse_readiness(hd_clause *c, const char *action, const char *state) {
  c->test.kind = HD_TEST_READY;
  c->test.negated ^= hd_take_word(&state, "not ");
  return hd_name_mention(c->r, &(hd_value){c->at, action}, &c->test.which);
}

bool hd_clause_parse(hd_clause *c) {
  const char *start = c->text;
  bool found = false;
  for (; hd_take_word(&start, "not ") || hd_take_word(&start, "no "); start = hd_skip_space(start))
    c->test.negated ^= true;
  if (!hd_event_clause_parse(c, start, &found)) return false;
  if (found) return true;
  for (const char *at = start; *at; at++) {
    const char *rest = at;
    comparison how = EQUAL;
    bool compares = take_comparison(&rest, &how);
    if (!compares && !hd_take_word(&rest, " is ") && !hd_take_word(&rest, " has ") &&
        !hd_take_word(&rest, " are "))
      continue;
    const char *left = piece(c, start, at);
    if (!left) return false;
    if (!compares && is_a_number_word(hd_skip_space(rest)))
      return parse_figure_is(c, left, hd_skip_space(rest));
    if (!compares && is_of_readiness(hd_skip_space(rest)) && index_in(left, subjects) < 0)
      return parse_readiness(c, left, hd_skip_space(rest));
    return compares ? parse_measure(c, left, how, rest)
                    : find_subject(c, left) && parse_state(c, hd_skip_space(rest));
  }
  return HD_FAIL(
      c->r->error, c->at,
      "cannot read the test '%.60s'; write one such as round = 1, foes >= 3, hp <= 50%%, "
      "ally hp < 10, target is prone or attacked",
      c->text);
}
