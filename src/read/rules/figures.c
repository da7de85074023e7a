/* figure := [subject ["'s"]] name, where a name is built in, or that of a counter or a pool. */
#include "read/rules/formula.h"

#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/rules/rules.h"

#include <string.h>

typedef struct {
  const char *name;
  hd_quantity quantity;
  uint32_t needs;
  bool of_a_creature;
} figure;

static const figure figures[] = {
    {"hp", HD_ITS_HP, 0, true},
    {"hit points", HD_ITS_HP, 0, true},
    {"max hp", HD_ITS_MAX_HP, 0, true},
    {"maximum hp", HD_ITS_MAX_HP, 0, true},
    {"hp lost", HD_ITS_HP_LOST, 0, true},
    {"temp hp", HD_ITS_TEMP_HP, 0, true},
    {"level", HD_ITS_LEVEL, 0, true},
    {"hd", HD_ITS_HIT_DICE, 0, true},
    {"hit dice", HD_ITS_HIT_DICE, 0, true},
    {"hd plus", HD_ITS_DICE_PLUS, 0, true},
    {"challenge", HD_ITS_CHALLENGE, 0, true},
    {"ac", HD_ITS_AC, 0, true},
    {"size", HD_ITS_SIZE, 0, true},
    {"distance", HD_THE_DISTANCE, 0, true},
    {"feet moved", HD_THE_FEET_MOVED},
    {"round", HD_THE_ROUND},
    {"foes", HD_THE_FOES},
    {"allies", HD_THE_ALLIES},
    {"fallen", HD_THE_FALLEN},
    {"dead", HD_THE_DEAD},
    {"side size", HD_THE_SIDE_SIZE},
    {"damage", HD_THE_DAMAGE, HD_KNOWS_DAMAGE},
    {"healing", HD_THE_HEALING, HD_KNOWS_HEALING},
    {"roll", HD_THE_ROLL, HD_KNOWS_ROLL},
    {"total", HD_THE_TOTAL, HD_KNOWS_ROLL},
    {"margin", HD_THE_MARGIN, HD_KNOWS_ROLL},
    {"highest", HD_THE_HIGHEST, HD_KNOWS_HIGHEST},
    {"feet", HD_THE_FEET, HD_KNOWS_FEET},
    {"tally", HD_THE_TALLY, HD_KNOWS_EFFECT},
    {"bearers", HD_THE_BEARERS, HD_KNOWS_EFFECT},
};

enum { FIGURE_COUNT = sizeof figures / sizeof *figures };

bool hd_check_known(hd_reader *r, uint32_t knows, uint32_t needs, const char *what, hd_place at) {
  uint32_t missing = needs & ~knows;
  const char *example = NULL;
  if (!missing) return true;
  if (missing & HD_KNOWS_EFFECT)
    return HD_FAIL(r->error, at, "only the rules of an effect that is put on can speak of %.60s",
                   what);
  for (int i = HD_RULE_TRIGGER_COUNT; i--;)
    if ((hd_trigger_table[i].knows & needs) == needs && (!example || i >= HD_ON_HITS))
      example = hd_trigger_table[i].name;
  return HD_FAIL(r->error, at, "%.60s is not known %s; it needs a %strigger such as '%s'", what,
                 knows & HD_IN_A_RULE ? "at this trigger" : "here",
                 knows & HD_IN_A_RULE ? "" : "rule with a ", example ? example : "hits");
}

static bool is_in_a_word(char c) {
  return hd_is_letter(c) || hd_is_digit(c) || c == '_' || c & 0x80;
}

bool hd_take_whole_words(const char **text, const char *words) {
  const char *at = *text;
  for (; *words; at++, words++)
    if (*at != *words && !(*at == '_' && *words == ' ')) return false;
  /* The signs for times, divided by and minus are not ASCII either. */
  const char *after = at;
  if (is_in_a_word(*at) && !hd_take_minus(&after) && !hd_take_word(&after, "×") &&
      !hd_take_word(&after, "÷"))
    return false;
  *text = at;
  return true;
}

bool hd_is_a_figure(const char *text) {
  for (size_t i = 0; i < FIGURE_COUNT; i++)
    if (hd_is_key(text, figures[i].name)) return true;
  int field = hd_field_find(&hd_creature_fields, text);
  return field >= 0 && hd_creature_fields.fields[field].group == HD_GROUP_SCORES;
}

int32_t hd_take_type(hd_reader *r, const char **text) {
  for (int32_t type = 1; type < HD_MOST_TYPES; type++) {
    const hd_name *own = type < HD_FIRST_OWN_TYPE ? NULL : r->encounter->types[type];
    const char *name = own                        ? hd_folded(&r->scratch, own->text, r->error)
                       : type < HD_FIRST_OWN_TYPE ? hd_type_names[type]
                                                  : NULL;
    if (name && hd_take_whole_words(text, name)) return type;
  }
  return 0;
}

/* The longest name that fits wins, so that "hp lost" is not "hp". */
typedef struct {
  const char *start, *end;
  figure best;
  int32_t which;
} match;

static void offer(match *m, figure candidate, int32_t which) {
  const char *at = m->start;
  if (candidate.name && hd_take_whole_words(&at, candidate.name) && at > m->end)
    *m = (match){m->start, at, candidate, which};
}

/* `con` is the modifier, and `constitution` the score. */
static void offer_abilities(match *m) {
  for (int32_t i = 0; i < HD_ABILITY_COUNT; i++) {
    const char *before = m->end;
    offer(m, (figure){hd_save_names[i], HD_ITS_MODIFIER, 0, true}, i);
    offer(m, (figure){hd_score_names[i], HD_ITS_SCORE, 0, true}, i);
    if (m->end == before) continue;
    if (hd_take_whole_words(&m->end, " modifier") || hd_take_whole_words(&m->end, " mod"))
      m->best.quantity = HD_ITS_MODIFIER;
    else if (hd_take_whole_words(&m->end, " score"))
      m->best.quantity = HD_ITS_SCORE;
  }
}

static void offer_sizes_and_counters(const hd_reader *r, match *m) {
  for (int32_t i = 0; hd_size_names[i]; i++)
    offer(m, (figure){hd_size_names[i], HD_CONSTANT}, hd_size_rank((hd_size)i));
  for (int32_t i = 0; i < r->counter_count; i++)
    if (!r->counters[i].of_uses) offer(m, (figure){r->counters[i].key, HD_ITS_COUNTER, 0, true}, i);
}

static match match_name(hd_reader *r, const char *text) {
  match m = {text, text};
  for (size_t i = 0; i < FIGURE_COUNT; i++) offer(&m, figures[i], 0);
  offer_abilities(&m);
  offer_sizes_and_counters(r, &m);
  for (const hd_entry *pool = r->pool_names.first; pool; pool = pool->next)
    offer(&m, (figure){pool->constant, HD_ITS_POOL, 0, true}, 0);
  return m;
}

static const char *take_subject(const char *text, hd_whom *whom, uint32_t *needs) {
  static const struct {
    const char *name;
    hd_whom whom;
    uint32_t needs;
  } subjects[] = {{"target", HD_OF_TARGET, HD_KNOWS_TARGET},
                  {"attacker", HD_OF_ATTACKER, HD_KNOWS_ATTACKER},
                  {"source", HD_OF_SOURCE, HD_KNOWS_EFFECT},
                  {"self", HD_OF_SELF}};
  if (!hd_take_word(&text, "the ")) hd_take_word(&text, "its ");
  for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++) {
    const char *at = text;
    if (!hd_take_word(&at, subjects[i].name)) continue;
    if (!hd_take_word(&at, "'s")) hd_take_word(&at, "’s");
    if (*at != ' ') continue;
    *whom = subjects[i].whom;
    *needs = subjects[i].needs;
    return hd_skip_space(at);
  }
  return text;
}

bool hd_says_whose(const char *text) {
  return take_subject(text, &(hd_whom){0}, &(uint32_t){0}) != text;
}

/* "damage of (fire, cold)" */
static bool take_types(hd_reader *r, hd_place at, const char **text, hd_types *types) {
  static const hd_field phrases = {"damage of", HD_PHRASES};
  const char *open = *text, *close = strchr(open, ')');
  hd_value list;
  *types = ~(hd_types)0;
  if (!close || !hd_take_word(&open, " of (")) return true;
  const hd_node *node = hd_scalar(&r->scratch, open, (size_t)(close - open), at, r->error);
  *types = 0;
  *text = close + 1;
  return node && hd_value_read(r, &phrases, node, &list) && hd_types_read(r, &list, types, NULL);
}

bool hd_take_figure(hd_reader *r, const hd_formula_text *formula, const char **text,
                    hd_formula_term *term, bool *found) {
  uint32_t needs = 0;
  *term = (hd_formula_term){HD_NUMBER};
  match m = match_name(r, *text);
  if (!m.best.name) m = match_name(r, take_subject(*text, &term->whom, &needs));
  const char *after_type = m.start;
  int32_t type = m.best.name ? 0 : hd_take_type(r, &after_type);
  if (type && hd_take_whole_words(&after_type, " damage"))
    m = (match){m.start, after_type, {"damage", HD_THE_DAMAGE, HD_KNOWS_DAMAGE}};
  *found = m.best.name;
  if (!*found) return true;
  const char *words = hd_trimmed(&r->scratch, *text, (size_t)(m.end - *text), r->error);
  if (!words) return false;
  if (needs && !m.best.of_a_creature)
    return HD_FAIL(r->error, formula->at, "%s is nobody's own; write just %s", m.best.name,
                   m.best.name);
  *text = m.end;
  term->quantity = m.best.quantity;
  term->which = m.which;
  if (term->quantity == HD_THE_DISTANCE && !needs) {
    term->whom = HD_OF_TARGET;
    needs = HD_KNOWS_TARGET;
  }
  if (type) term->types = hd_type_bit(type, false) | hd_type_bit(type, true);
  if (type || (term->quantity == HD_THE_DAMAGE && hd_take_word(&(const char *){*text}, " of (")))
    needs |= HD_KNOWS_TYPES;
  return hd_check_known(r, formula->knows, needs | m.best.needs, words, formula->at) &&
         (term->quantity != HD_ITS_POOL || hd_name_word(r, m.best.name, &term->which)) &&
         (term->quantity != HD_THE_DAMAGE || type ||
          take_types(r, formula->at, text, &term->types));
}

static bool fail_unknown(hd_reader *r, const hd_formula_text *formula, const hd_guess *guess) {
  const char *written = formula->written ? formula->written : formula->text,
             *word = strstr(written, guess->typed);
  hd_place at = hd_place_after(formula->at, written, word ? (size_t)(word - written) : 0);
  if (formula->use == HD_A_COUNTER)
    return HD_FAIL(r->error, at,
                   "'%.60s' is no counter here; declare it with its highest value, as in "
                   "counters: {%.60s: 3}",
                   guess->typed, guess->typed);
  return HD_FAIL(
      r->error, at,
      "'%.60s' is nothing that a %s can count, and no pool or counter; the nearest is "
      "'%.60s'. It counts round, foes, allies, fallen, someone's hp, hd or level, and more",
      guess->typed, formula->use == HD_A_COMPARISON ? "when" : "formula", guess->best);
}

bool hd_take_unknown_figure(hd_reader *r, const hd_formula_text *formula, const char **text,
                            hd_formula_term *term) {
  uint32_t needs = 0;
  *term = (hd_formula_term){HD_NUMBER, .quantity = HD_ITS_POOL};
  const char *start = take_subject(*text, &term->whom, &needs);
  *text = start + strcspn(start, "+-*/()<>=!,");
  hd_guess guess = {.typed = hd_trimmed(&r->scratch, start, (size_t)(*text - start), r->error)};
  if (!guess.typed) return false;
  for (size_t i = 0; i < FIGURE_COUNT; i++)
    hd_guess_offer(&guess, figures[i].name, figures[i].name);
  hd_guess_offer(&guess, "enemies", "foes");
  for (int32_t i = 0; i < r->counter_count; i++)
    if (!r->counters[i].of_uses)
      hd_guess_offer(&guess, r->counters[i].key, r->counters[i].name.text);
  for (const hd_entry *pool = r->pool_names.first; pool; pool = pool->next)
    hd_guess_offer(&guess, pool->constant, pool->constant);
  bool stored = !hd_is_user_written(r, formula->at);
  bool may_come = hd_is_partial(r) && formula->knows & HD_IN_A_RULE && !hd_is_typo(&guess) &&
                  formula->use != HD_A_COUNTER;
  if (!stored && !may_come) return fail_unknown(r, formula, &guess);
  return hd_name_word(r, guess.typed, &term->which) &&
         (stored ||
          hd_note_add(r, HD_WARNING, formula->at,
                      "A rule takes these as pools, which are empty for all who lack them", "%s",
                      guess.typed));
}
