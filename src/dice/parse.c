/* The grammar of dice expressions. Each function leaves what it read as the last term. */
#include "dice/scanner.h"

#include "base/limits.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  hd_scanner s;
  hd_term *terms;
  size_t capacity;
  int count, depth;
  bool doubled;
} parser;

static bool parse_comparison(parser *p);

static int last(const parser *p) { return p->count - 1; }

static bool emit(parser *p, hd_term term) {
  hd_term *terms = hd_grow(p->terms, &p->capacity, (size_t)p->count + 1, sizeof *terms);
  if (!terms) return HD_FAIL_MEMORY(p->s.error);
  p->terms = terms;
  terms[p->count++] = term;
  return true;
}

/* Joins an earlier term to the last one. */
static bool emit_operator(parser *p, hd_term_kind kind, int left, int start) {
  return emit(p, (hd_term){.kind = kind, .left = left, .right = last(p), .start = start});
}

static bool emit_throw(parser *p, const hd_scanned_pool *read, int start) {
  hd_term term = {.kind = HD_POOL,
                  .pool = read->pool,
                  .label = read->label,
                  .start = start,
                  .end = hd_scan_offset(&p->s)};
  if (!emit(p, term)) return false;
  return !read->twice || (emit(p, term) && emit_operator(p, read->choice, last(p) - 1, start));
}

static bool parse_inside(parser *p) {
  if (++p->depth > HD_MAX_NESTING)
    return HD_FAIL_LIMIT(p->s.error, hd_scan_place(&p->s),
                         "the brackets nest too deeply: the limit is %d", HD_MAX_NESTING);
  if (!parse_comparison(p)) return false;
  p->depth--;
  return true;
}

static bool expect(parser *p, const char *word) {
  return hd_scan_word(&p->s, word) || hd_scan_expected(&p->s, word);
}

/* extreme := "(" comparison "," comparison {"," comparison} ")" */
static bool parse_extreme(parser *p, hd_term_kind kind, int start) {
  if (!expect(p, "(") || !parse_inside(p)) return false;
  if (!hd_scan_word(&p->s, ","))
    return hd_scan_expected(&p->s, "a comma and a second value, as in max(1, 1d4-2)");
  do {
    int left = last(p);
    if (!parse_inside(p) || !emit_operator(p, kind, left, start)) return false;
  } while (hd_scan_word(&p->s, ","));
  return expect(p, ")");
}

/* bracketed := "(" comparison ")" */
static bool parse_bracketed(parser *p) {
  return expect(p, "(") && parse_inside(p) && expect(p, ")");
}

/* Works out the terms from `first` on, which give a count or sides, and takes them off the list. */
static bool take_constant(parser *p, int first, int start, int64_t *number) {
  hd_place at = hd_place_after(p->s.start, p->s.text, (size_t)start);
  for (hd_term *term = p->terms + first; term < p->terms + p->count; term++) {
    if (term->kind == HD_NUMBER) continue;
    if (term->kind == HD_POOL)
      return HD_FAIL(
          p->s.error, at,
          "the count and sides of dice cannot be rolled: write a number or a sum, as in 1d(4+2)");
    int64_t left = p->terms[term->left].number, right = p->terms[term->right].number;
    if (!right && (hd_is_division(term->kind))) return HD_FAIL(p->s.error, at, "this divides by 0");
    if (!hd_operate(term->kind, left, right, &term->number))
      return HD_FAIL_LIMIT(p->s.error, at, "this number is too large: the limit is %s",
                           hd_grouped(HD_MAX_TOTAL).text);
  }
  *number = p->terms[last(p)].number;
  p->count = first;
  return *number >= 0 || HD_FAIL(p->s.error, at, "the count and sides of dice cannot be negative");
}

/* faces := number | bracketed | "%" | "F" */
static bool parse_faces(parser *p, hd_span *faces) {
  hd_scanner *s = &p->s;
  *faces = (hd_span){1, 100};
  if (hd_scan_word(s, "%")) return true;
  if (hd_scan_word(s, "f")) {
    *faces = (hd_span){-1, 1};
    return true;
  }
  s->at = hd_skip_space(s->at);
  hd_place at = hd_scan_place(s);
  int first = p->count, start = hd_scan_offset(s);
  if (*s->at != '(' && !hd_is_digit(*s->at))
    return hd_scan_expected(s, "the die's sides, as in 2d6, d% or 4dF");
  if (*s->at == '(' ? !parse_bracketed(p) || !take_constant(p, first, start, &faces->high)
                    : !hd_scan_number(s, &faces->high))
    return false;
  if (faces->high == 0) return HD_FAIL(s->error, at, "a die needs at least 1 side");
  if (faces->high > HD_MAX_SIDES_OF_A_DIE)
    return HD_FAIL_LIMIT(s->error, at, "too many sides: the limit is %s",
                         hd_grouped(HD_MAX_SIDES_OF_A_DIE).text);
  return true;
}

/* pool := faces modifiers */
static bool parse_pool(parser *p, int64_t count, int start) {
  hd_span faces;
  hd_scanned_pool read;
  if (!parse_faces(p, &faces) || !hd_scan_modifiers(&p->s, count, faces, &read) ||
      !emit_throw(p, &read, start))
    return false;
  int first = last(p);
  return !p->doubled || (emit_throw(p, &read, start) && emit_operator(p, HD_ADD, first, start));
}

/* The "d" of dice, and not of a word such as "dis". */
static bool scan_d(hd_scanner *s) {
  const char *at = hd_skip_space(s->at);
  return *at && (!hd_is_letter(at[1]) || (at[1] | 0x20) == 'f') && hd_scan_word(s, "d");
}

/* Rounds a term by way of the divisions that it is made of; one that is subtracted goes the other
 * way. An operator's `end` marks it as rounded already. */
static void round_term(parser *p, int index, bool up) {
  hd_term *term = &p->terms[index];
  bool divides = term->kind == HD_DIVIDE, adds = term->kind == HD_ADD;
  if (term->end || !(divides || adds || term->kind == HD_SUBTRACT)) return;
  term->end = hd_scan_offset(&p->s);
  if (divides && up) term->kind = HD_DIVIDE_UP;
  round_term(p, term->left, up);
  if (!divides) round_term(p, term->right, up == adds);
}

/* atom := [number | bracketed] "d" pool | number | ("min" | "max") extreme
 *       | ["floor" | "ceil"] bracketed */
static bool parse_atom(parser *p) {
  hd_scanner *s = &p->s;
  s->at = hd_skip_space(s->at);
  int start = hd_scan_offset(s);
  if (hd_scan_word(s, "min")) return parse_extreme(p, HD_MIN, start);
  if (hd_scan_word(s, "max")) return parse_extreme(p, HD_MAX, start);
  int64_t number = 0;
  int first = p->count;
  if (*s->at == '(')
    return parse_bracketed(p) && (!scan_d(s) || (take_constant(p, first, start, &number) &&
                                                 parse_pool(p, number, start)));
  bool up = hd_scan_word(s, "ceil");
  if (up || hd_scan_word(s, "floor")) {
    if (!parse_bracketed(p)) return false;
    round_term(p, last(p), up);
    return true;
  }
  if (scan_d(s)) return parse_pool(p, 1, start);
  if (!hd_is_digit(*s->at)) return hd_scan_expected(s, "a number or dice, as in 2d6+1");
  if (!hd_scan_number(s, &number)) return false;
  if (scan_d(s)) return parse_pool(p, number, start);
  return emit(p, (hd_term){.kind = HD_NUMBER, .number = number, .start = start});
}

static bool scan_minus(hd_scanner *s) {
  const char *at = hd_skip_space(s->at);
  if (!hd_take_minus(&at)) return false;
  s->at = at;
  return true;
}

/* signed := {"+" | "-"} atom [label] */
static bool parse_signed(parser *p) {
  int start = hd_scan_offset(&p->s);
  bool negative = false;
  for (;;) {
    if (scan_minus(&p->s))
      negative = !negative;
    else if (!hd_scan_word(&p->s, "+"))
      break;
  }
  if (negative && !emit(p, (hd_term){.kind = HD_NUMBER, .start = start})) return false;
  int zero = last(p);
  if (!parse_atom(p) || !hd_scan_label(&p->s, &p->terms[last(p)].label)) return false;
  return !negative || emit_operator(p, HD_SUBTRACT, zero, start);
}

/* product := signed {("*" | "x" | "/") signed} */
static bool parse_product(parser *p) {
  if (!parse_signed(p)) return false;
  for (hd_scanner *s = &p->s;;) {
    int left = last(p), start = (int)(hd_skip_space(s->at) - s->text);
    hd_term_kind kind = HD_MULTIPLY;
    if (hd_scan_word(s, "/") || hd_scan_word(s, "÷"))
      kind = HD_DIVIDE;
    else if (!hd_scan_word(s, "*") && !hd_scan_word(s, "x") && !hd_scan_word(s, "×"))
      return true;
    if (!parse_signed(p) || !emit_operator(p, kind, left, start)) return false;
  }
}

/* sum := product {("+" | "-") product} */
static bool parse_sum(parser *p) {
  if (!parse_product(p)) return false;
  for (;;) {
    int left = last(p), start = hd_scan_offset(&p->s);
    bool minus = scan_minus(&p->s);
    if (!minus && !hd_scan_word(&p->s, "+")) return true;
    if (!parse_product(p) || !emit_operator(p, minus ? HD_SUBTRACT : HD_ADD, left, start))
      return false;
  }
}

/* comparison := sum [("<" | "<=" | ">" | ">=" | "=" | "!=") sum] */
static bool parse_comparison(parser *p) {
  if (!parse_sum(p)) return false;
  hd_scanner *s = &p->s;
  s->at = hd_skip_space(s->at);
  int left = last(p), start = hd_scan_offset(s);
  hd_term_kind kind = HD_UNEQUAL;
  if (!hd_scan_word(s, "!=") && !hd_scan_word(s, "≠") && !hd_scan_comparison(s, &kind)) return true;
  return parse_sum(p) && emit_operator(p, kind, left, start);
}

/* A chat command, AnyDice's "output", or the brackets of an inline roll. Returns what must close
 * it. */
static const char *scan_opening(hd_scanner *s) {
  static const char *const commands[] = {"/roll ", "/r ", "/gmroll ", "/gmr ",
                                         "!roll ", "!r ", "output "};
  bool inline_roll = hd_scan_word(s, "[[");
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) hd_scan_word(s, commands[i]);
  return inline_roll ? "]]" : "";
}

/* ending := [closing] ["#" remark] */
static bool parse_ending(parser *p, const char *closing) {
  hd_scanner *s = &p->s;
  if (*closing && *s->at != '#' && !expect(p, closing)) return false;
  s->at = hd_skip_space(s->at);
  if (*s->at != '#')
    return !*s->at || hd_scan_expected(s, "+ - * / or the end; a modifier goes right after its "
                                          "dice, as in d20adv+5, and a remark after #");
  const char *remark = hd_skip_space(s->at + 1);
  bool repeats =
      p->count == 1 && p->terms->kind == HD_NUMBER && hd_is_digit(remark[(*remark | 0x20) == 'd']);
  return !repeats || HD_FAIL(s->error, hd_scan_place(s),
                             "# starts a remark, and repeats nothing" HD_WORDING(
                                 "; to roll several times, use --times", ""));
}

/* Only the expression's own text is kept, since callers append to it. */
static bool parse_whole(parser *p, hd_dice *dice, char *text) {
  hd_scanner *s = &p->s;
  if (hd_place_after(HD_NOWHERE, s->text, strlen(s->text)).column > HD_MAX_EXPRESSION ||
      strlen(s->text) > (size_t)4 * HD_MAX_EXPRESSION)
    return HD_FAIL_LIMIT(s->error, s->start, "the dice are too long: the limit is %s characters",
                         hd_grouped(HD_MAX_EXPRESSION).text);
  if (!*hd_skip_space(s->text))
    return HD_FAIL(s->error, s->start, "no dice are given: write something like 2d6+1");
  const char *closing = scan_opening(s);
  if (s->at > s->text) {
    s->at = hd_skip_space(s->at);
    dice->at = s->start = hd_scan_place(s);
    dice->text = s->text = s->at;
  }
  if (!parse_comparison(p)) return false;
  char *end = text + (s->at - text);
  if (!parse_ending(p, closing)) return false;
  while (end[-1] == ' ') end--;
  *end = '\0';
  dice->terms = HD_NEW(s->arena, hd_term, p->count, s->error);
  if (!dice->terms) return false;
  memcpy(dice->terms, p->terms, (size_t)p->count * sizeof *p->terms);
  dice->term_count = p->count;
  return hd_dice_check(dice, s->error);
}

static const hd_dice *parse(hd_arena *arena, const char *text, hd_place at, bool doubled,
                            hd_error *error) {
  hd_dice *dice = HD_NEW(arena, hd_dice, 1, error);
  if (!dice) return NULL;
  char *copy = hd_arena_copy(arena, text, strlen(text), error);
  *dice = (hd_dice){.text = copy, .at = at};
  if (!dice->text) return NULL;
  parser p = {.s = {dice->text, dice->text, at, arena, error}, .doubled = doubled};
  bool ok = parse_whole(&p, dice, copy);
  free(p.terms);
  return ok ? dice : NULL;
}

const hd_dice *hd_dice_parse(hd_arena *arena, const char *text, hd_place at, hd_error *error) {
  return parse(arena, text, at, false, error);
}

const hd_dice *hd_dice_doubled(hd_arena *arena, const hd_dice *dice, hd_error *error) {
  return parse(arena, dice->text, dice->at, true, error);
}
