/* A formula goes through the parser of dice, with a labelled number in the place of each figure. */
#include "read/rules/formula.h"

#include "base/limits.h"
#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/schema/amounts.h"

#include <stdlib.h>
#include <string.h>

typedef struct hd_listed_formula {
  struct hd_listed_formula *next;
  hd_formula *formula;
  hd_formula_text text;
} listed_formula;

/* The part of a formula that is of one type of damage. */
typedef struct {
  hd_reader *r;
  const hd_formula_text *whole;
  const char *at;
  hd_text dice;
  hd_formula_term figures[HD_MOST_TERMS];
  int32_t figure_count, type;
  bool after_operand;
} part;

static bool fail_too_long(hd_reader *r, hd_place at) {
  return HD_FAIL_LIMIT(r->error, at, "this formula is too long: the limit is %d terms",
                       HD_MOST_TERMS);
}

static void copy(part *p, size_t length) {
  hd_text_add_bytes(&p->dice, p->at, length);
  p->at += length;
}

static bool starts_dice(const char *at) {
  return *at == 'd' && (hd_is_digit(at[1]) || at[1] == '%');
}

static size_t length_of_word(const char *at) {
  size_t length = 0;
  while (hd_is_letter(at[length]) || hd_is_digit(at[length])) length++;
  return length;
}

/* The numbers differ, so that the parser finds no division by 0 in hp / (level - hd). */
static bool add_figure(part *p, hd_formula_term term) {
  if (p->figure_count == HD_MOST_TERMS) return fail_too_long(p->r, p->whole->at);
  hd_text_printf(&p->dice, "%d[%d]", 211 + 2 * p->figure_count, p->figure_count);
  p->figures[p->figure_count++] = term;
  return true;
}

/* "[fire]", or "fire" or "fire damage" after an amount. */
static bool take_type(part *p) {
  const char *close = strchr(p->at, ']');
  if (*p->at != '[' || !close) {
    p->type = hd_take_type(p->r, &p->at);
    if (p->type) hd_take_whole_words(&p->at, " damage");
    return p->type < 1 || p->type >= HD_FIRST_OWN_TYPE ||
           hd_type_read(p->r, hd_type_names[p->type], p->whole->at, &p->type);
  }
  const char *label =
      hd_trimmed(&p->r->scratch, p->at + 1, (size_t)(close - p->at - 1), p->r->error);
  p->at = close + 1;
  return label && hd_type_read(p->r, label, p->whole->at, &p->type);
}

static bool take_operator(part *p) {
  static const char *const words[][2] = {{"plus", "+"}, {"minus", "-"}, {"times", "*"}, {"x", "*"}};
  const char *rest = p->at;
  for (size_t i = 0; p->after_operand && i < sizeof words / sizeof *words; i++)
    if (hd_take_whole_words(&p->at, words[i][0])) {
      hd_text_add(&p->dice, words[i][1]);
      return true;
    }
  size_t length = length_of_word(rest);
  if (length && *hd_skip_space(rest + length) == '(' && !hd_is_digit(*rest) && length <= 5) {
    rest += length; /* min, max, ceil and the like */
  } else if (!hd_take_minus(&rest) && !hd_take_word(&rest, "×") && !hd_take_word(&rest, "÷")) {
    if (!strchr("+*/(,<>=!", *rest)) return false;
    rest++;
  }
  copy(p, (size_t)(rest - p->at));
  return true;
}

static bool take_operand(part *p) {
  hd_formula_term term;
  bool found = false;
  if (starts_dice(p->at) && p->after_operand) {
    hd_text_add(&p->dice, "*1");
    copy(p, length_of_word(p->at));
    if (*p->at == '!' || *p->at == '%') copy(p, 1);
    hd_text_add(&p->dice, "[each]");
    return true;
  }
  if (starts_dice(p->at) || (!hd_is_letter(*p->at) && !(*p->at & 0x80))) {
    copy(p, hd_is_digit(*p->at) || *p->at == 'd' ? length_of_word(p->at) : 1);
    if (*p->at == '!' && p->at[1] != '=') copy(p, 1);
    return true;
  }
  return hd_take_figure(p->r, p->whole, &p->at, &term, &found) &&
         (found || hd_take_unknown_figure(p->r, p->whole, &p->at, &term)) && add_figure(p, term);
}

/* Up to the end, or to a type of damage. */
static bool scan(part *p) {
  while (*(p->at = hd_skip_space(p->at))) {
    if (p->after_operand && !take_type(p)) return false;
    if (p->type) break;
    bool is_an_operator = take_operator(p);
    if (!is_an_operator && p->after_operand && p->at[-1] == ' ' && !starts_dice(p->at))
      hd_text_add(&p->dice, " ");
    if (!is_an_operator && !take_operand(p)) return false;
    p->after_operand = !is_an_operator;
  }
  return !p->dice.failed || HD_FAIL_MEMORY(p->r->error);
}

static bool make_roll(part *p, const hd_dice *dice, const hd_term *pool, hd_formula_term *term) {
  hd_reader *r = p->r;
  const char *start = dice->text + pool->start;
  size_t length = (size_t)(pool->end - pool->start), bare = strcspn(start, "[");
  const hd_amount *amount = hd_amount_of(
      r, hd_trimmed(&r->scratch, start, bare < length ? bare : length, r->error), p->whole->at);
  uintptr_t key = (uintptr_t)amount;
  hd_entry *entry = amount ? hd_map_entry(&r->formula_dice, &key, sizeof key, r->error) : NULL;
  if (!entry) return false;
  if (!entry->index) entry->index = r->formula_dice.count;
  term->which = (int32_t)entry->index - 1;
  return p->whole->knows & HD_IN_A_RULE ||
         HD_FAIL(r->error, p->whole->at, "only the when of a rule can roll dice");
}

static bool make_terms(part *p, const hd_dice *dice, hd_formula_term *terms) {
  for (int i = 0; i < dice->term_count; i++) {
    const hd_term *from = &dice->terms[i];
    hd_formula_term *term = &terms[i];
    *term = (hd_formula_term){from->kind, from->left, from->right};
    if (from->kind == HD_NUMBER && from->label) {
      *term = p->figures[strtol(from->label, NULL, 10) % HD_MOST_TERMS];
    } else if (from->kind == HD_NUMBER) {
      if (llabs(from->number) > HD_MAX_POINTS)
        return HD_FAIL_LIMIT(p->r->error, p->whole->at, "this number is too large: the limit is %s",
                             hd_grouped(HD_MAX_POINTS).text);
      term->which = (int32_t)from->number;
    } else if (from->kind == HD_POOL) {
      if (!make_roll(p, dice, from, term)) return false;
    } else if (dice->terms[from->left].pool &&
               dice->terms[from->right].pool == dice->terms[from->left].pool) {
      /* Dice with advantage are there twice, and each has been read as the whole roll. */
      terms[from->right] = (hd_formula_term){HD_NUMBER};
      term->kind = HD_ADD;
    } else if (from->kind == HD_MULTIPLY && dice->terms[from->right].kind == HD_POOL &&
               dice->terms[from->right].label) {
      term->repeats = terms[from->right].repeats = true;
      terms[from->right].left = from->left;
    }
  }
  return true;
}

static bool parse_part(part *p, hd_formula *formula) {
  hd_reader *r = p->r;
  hd_error inner;
  bool scanned = scan(p);
  const char *text = scanned ? hd_text_keep(&p->dice, &r->scratch, r->error) : NULL;
  hd_text_free(&p->dice);
  if (!text) return false;
  const hd_dice *dice = hd_dice_parse(&r->scratch, text, HD_NOWHERE, &inner);
  if (!dice) {
    /* Where it quotes the text, that is no longer as the user wrote it. */
    hd_error_set(r->error, inner.status, p->whole->at, "cannot read '%.100s': %s",
                 p->whole->written ? p->whole->written : formula->text,
                 strchr(inner.message, '\'')
                     ? "join numbers, dice and figures with + - * / and brackets"
                     : inner.message);
    return false;
  }
  if (dice->term_count > HD_MOST_TERMS) return fail_too_long(r, p->whole->at);
  hd_formula_term *terms = HD_NEW(r->arena, hd_formula_term, dice->term_count, r->error);
  *formula = (hd_formula){terms, dice->term_count, p->type, .text = formula->text};
  return terms && make_terms(p, dice, terms);
}

/* With no figure in it, it may be written as a stat line would: 2-8, or 7 (2d6). */
static const char *plain_text(hd_reader *r, const hd_formula_text *whole) {
  static const hd_field field = {"this", HD_DAMAGE};
  const char *text = hd_folded(&r->scratch, whole->text, r->error), *rest = text;
  hd_value value = {whole->at, text};
  if (!text || !hd_is_digit(*text) || whole->use == HD_A_COMPARISON) return text;
  rest = hd_skip_space(rest + strspn(rest, "0123456789"));
  bool range = hd_take_minus(&rest) || hd_take_word(&rest, "to ");
  rest = hd_skip_space(rest);
  size_t digits = strspn(rest, "0123456789");
  range =
      range && digits && (!rest[digits] || (rest[digits] == ' ' && hd_is_letter(rest[digits + 1])));
  if (!range && !(*rest == '(' && hd_is_digit(rest[1]))) return text;
  return hd_points_parse(r, &field, &value) ? value.amount->dice->text : NULL;
}

static bool check_use(hd_reader *r, const hd_formula_text *whole, const hd_formula *formula) {
  hd_quantity first = formula->terms->quantity;
  if (formula->type && whole->use != HD_AN_AMOUNT_OF_DAMAGE)
    return HD_FAIL(r->error, whole->at, "this is no damage, so it takes no type");
  bool is_a_counter = formula->count == 1 && (first == HD_ITS_COUNTER || first == HD_THE_TALLY ||
                                              !hd_is_user_written(r, whole->at));
  return whole->use != HD_A_COUNTER || is_a_counter ||
         HD_FAIL(r->error, whole->at,
                 "'%.60s' is no counter; write count: NAME to add 1, or count: {NAME: 2}",
                 whole->text);
}

static bool parse(hd_reader *r, const hd_formula_text *whole, hd_formula *formula) {
  const char *at = strlen(whole->text) > HD_MAX_EXPRESSION ? "" : plain_text(r, whole);
  if (at && !*at) return fail_too_long(r, whole->at);
  formula->text = at ? hd_label_of(r->arena, whole->text, r->error) : NULL;
  for (int count = 1; formula && formula->text; count++) {
    part p = {r, whole, at};
    if (!parse_part(&p, formula) || !check_use(r, whole, formula)) return false;
    at = hd_skip_space(p.at);
    if (!*at) return true;
    if (count == HD_MOST_PARTS || !(hd_take_word(&at, "+") || hd_take_word(&at, "plus ")))
      return HD_FAIL(r->error, whole->at,
                     "a type of damage ends its part, as in 1d6 + level fire + 2 cold; up to %d "
                     "such parts can be added",
                     HD_MOST_PARTS);
    hd_formula *next = HD_NEW(r->arena, hd_formula, 1, r->error);
    if (next) next->text = formula->text;
    formula->next = next;
    formula = next;
  }
  return false;
}

static hd_formula *enlist(hd_reader *r, const hd_formula_text *text) {
  listed_formula *fresh = HD_NEW(&r->scratch, listed_formula, 1, r->error);
  hd_formula *formula = fresh ? HD_NEW(r->arena, hd_formula, 1, r->error) : NULL;
  if (!formula) return NULL;
  *fresh = (listed_formula){NULL, formula, *text};
  *(r->formulas ? &r->last_formula->next : &r->formulas) = fresh;
  r->last_formula = fresh;
  return formula;
}

const hd_formula *hd_formula_add(hd_reader *r, const hd_value *value, uint32_t knows,
                                 hd_formula_use use) {
  return enlist(r, &(hd_formula_text){value->text, value->at, knows, use, r->rule_is_used});
}

static bool list_pool_names(hd_reader *r) {
  for (int32_t i = 0; !r->knows_pool_names && i < r->encounter->creature_count; i++) {
    const hd_abilities *abilities = &r->encounter->creatures[i].abilities;
    for (int32_t j = 0; j < abilities->pool_count; j++)
      if (!hd_pool_name_add(r, abilities->pools[j].name.text)) return false;
  }
  r->knows_pool_names = true;
  return true;
}

bool hd_pool_name_add(hd_reader *r, const char *name) {
  const char *key = hd_folded(&r->scratch, name, r->error);
  hd_entry *entry = key ? hd_map_entry(&r->pool_names, key, strlen(key), r->error) : NULL;
  if (entry) entry->constant = key;
  return entry != NULL;
}

bool hd_finish_formulas(hd_reader *r) {
  for (const listed_formula *each = r->formulas; each; each = each->next)
    if (!list_pool_names(r) || !parse(r, &each->text, each->formula)) return false;
  return true;
}

const hd_formula *hd_formula_parse(hd_reader *r, const hd_formula_text *text) {
  hd_formula *formula = enlist(r, text);
  return formula && list_pool_names(r) && parse(r, text, formula) ? formula : NULL;
}

bool hd_list_formulas(hd_reader *r) {
  hd_encounter *encounter = r->encounter;
  size_t count = 0;
  if (!r->formulas) return true;
  for (const listed_formula *each = r->formulas; each; each = each->next) count += HD_MOST_PARTS;
  const hd_formula **all = HD_NEW(r->arena, const hd_formula *, count, r->error);
  const hd_amount **dice = HD_NEW(r->arena, const hd_amount *, r->formula_dice.count, r->error);
  if (!all || !dice) return false;
  for (const listed_formula *each = r->formulas; each; each = each->next)
    for (const hd_formula *one = each->formula; one && (!each->text.used || *each->text.used);
         one = one->next)
      all[encounter->formula_count++] = one;
  for (const hd_entry *entry = r->formula_dice.first; entry; entry = entry->next)
    memcpy((void *)&dice[encounter->formula_dice_count++], entry->key, entry->size);
  encounter->formulas = all;
  encounter->formula_dice = dice;
  return true;
}
