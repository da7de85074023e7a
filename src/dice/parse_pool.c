/* The grammar of the modifiers of one pool of dice. */
#include "dice/scanner.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

enum { MAX_MODIFIERS = 32, MAX_SPANS = 64 };

typedef struct {
  hd_scanner *scanner;
  hd_scanned_pool *out;
  hd_modifier modifiers[MAX_MODIFIERS];
  int count;
} pool_parser;

typedef struct {
  const char *word;
  hd_modifier_kind kind;
  int number;
} modifier_word;

/* Longer words first, where one begins another. */
static const modifier_word modifier_words[] = {
    {"kh", HD_KEEP_HIGHEST, 1}, {"kl", HD_KEEP_LOWEST, 1}, {"k", HD_KEEP_HIGHEST, 1},
    {"dh", HD_DROP_HIGHEST, 1}, {"dl", HD_DROP_LOWEST, 1}, {"d", HD_DROP_LOWEST, 1},
    {"!!p", HD_COMPOUND, 1},    {"!!", HD_COMPOUND, 0},    {"!p", HD_EXPLODE, 1},
    {"!", HD_EXPLODE, 0},       {"ro", HD_REROLL_ONCE, 0}, {"rr", HD_REROLL, 0},
    {"r", HD_REROLL, 0},        {"min", HD_AT_LEAST, 0},   {"mi", HD_AT_LEAST, 0},
    {"max", HD_AT_MOST, 0},     {"ma", HD_AT_MOST, 0},     {"cs", HD_COUNT, 0},
    {"ph", HD_DROP_HIGHEST, 1}, {"pl", HD_DROP_LOWEST, 1},
};

/* signed := ["-"] number */
static bool parse_signed(hd_scanner *s, int64_t *number) {
  s->at = hd_skip_space(s->at);
  bool negative = hd_take_minus(&s->at);
  if (!hd_scan_number(s, number)) return false;
  if (negative) *number = -*number;
  return true;
}

/* condition := number | comparison signed. `span` stays as it is if none follows. */
static bool parse_condition(hd_scanner *s, hd_span *span) {
  hd_term_kind kind = HD_EQUAL;
  int64_t number = 0;
  if (!hd_scan_comparison(s, &kind) && !hd_is_digit(*s->at)) return true;
  if (!parse_signed(s, &number)) return false;
  *span = (hd_span){number + (kind == HD_GREATER), number - (kind == HD_LESS)};
  if (kind == HD_LESS || kind == HD_LESS_OR_EQUAL) span->low = -HD_OPEN;
  if (kind == HD_GREATER || kind == HD_GREATER_OR_EQUAL) span->high = HD_OPEN;
  return true;
}

/* Adds to the modifier's set of values, joining spans that touch. */
static bool add_span(hd_scanner *s, hd_modifier *modifier, hd_span span) {
  if (modifier->span_count == MAX_SPANS)
    return HD_FAIL_LIMIT(s->error, hd_scan_place(s), "too many conditions: the limit is %d",
                         MAX_SPANS);
  hd_span *spans = HD_NEW(s->arena, hd_span, modifier->span_count + 1, s->error);
  if (!spans) return false;
  const hd_span *old = modifier->spans;
  int count = 0, i = 0;
  while (i < modifier->span_count && old[i].high + 1 < span.low) spans[count++] = old[i++];
  for (; i < modifier->span_count && old[i].low <= span.high + 1; i++) {
    if (old[i].low < span.low) span.low = old[i].low;
    if (old[i].high > span.high) span.high = old[i].high;
  }
  spans[count++] = span;
  while (i < modifier->span_count) spans[count++] = old[i++];
  modifier->spans = spans;
  modifier->span_count = count;
  return true;
}

static bool parse_argument(hd_scanner *s, hd_span faces, hd_modifier *modifier) {
  if (hd_modifier_selects(modifier))
    return !hd_is_digit(*s->at) || hd_scan_number(s, &modifier->number);
  if (modifier->kind == HD_AT_LEAST || modifier->kind == HD_AT_MOST)
    return parse_signed(s, &modifier->number);
  int64_t usual = hd_is_reroll(modifier->kind) ? faces.low : faces.high;
  hd_span span = {usual, usual};
  const char *before = s->at;
  /* After `!`, a space sets a comparison of the total apart from a condition on a die. */
  if (modifier->kind != HD_EXPLODE && modifier->kind != HD_COMPOUND) s->at = hd_skip_space(s->at);
  const char *start = s->at;
  if (!parse_condition(s, &span)) return false;
  if (s->at == start) {
    if (modifier->kind == HD_COUNT) return hd_scan_expected(s, "what to count, as in cs>=5");
    s->at = before;
  }
  return add_span(s, modifier, span);
}

static bool has_modifier(const pool_parser *p, hd_modifier_kind kind) {
  for (int i = 0; i < p->count; i++)
    if (p->modifiers[i].kind == kind) return true;
  return false;
}

static bool has_room(const pool_parser *p, hd_place at) {
  hd_error *error = p->scanner->error;
  if (p->out->twice) return HD_FAIL(error, at, "on several dice, adv or dis must come last");
  if (p->count < MAX_MODIFIERS) return true;
  return HD_FAIL_LIMIT(error, at, "too many modifiers: the limit is %d", MAX_MODIFIERS);
}

static bool add_modifier(pool_parser *p, const modifier_word *word, int start) {
  hd_scanner *s = p->scanner;
  hd_place at = hd_place_after(s->start, s->text, (size_t)start);
  if (!has_room(p, at)) return false;
  if (has_modifier(p, HD_COUNT))
    return HD_FAIL(s->error, at, "cs makes a count of the dice, so it must come last");
  if ((word->kind == HD_EXPLODE || word->kind == HD_COMPOUND) &&
      (has_modifier(p, HD_EXPLODE) || has_modifier(p, HD_COMPOUND)))
    return HD_FAIL(s->error, at, "these dice explode already; for a range of faces write !>=5");
  bool joins =
      hd_is_reroll(word->kind) && p->count && p->modifiers[p->count - 1].kind == word->kind;
  if (!joins)
    p->modifiers[p->count++] =
        (hd_modifier){.kind = word->kind, .number = word->number, .start = start};
  hd_modifier *modifier = &p->modifiers[p->count - 1];
  if (!parse_argument(s, p->out->pool->faces, modifier)) return false;
  modifier->end = hd_scan_offset(s);
  return true;
}

/* One die with advantage is two, of which one is kept. A larger pool is rolled twice as a whole. */
static bool add_advantage(pool_parser *p, bool better, int start) {
  hd_scanner *s = p->scanner;
  if (!has_room(p, hd_place_after(s->start, s->text, (size_t)start))) return false;
  hd_take_word(&s->at, better ? "antage" : "advantage");
  bool single = p->out->pool->count == 1;
  for (int i = 0; i < p->count; i++) {
    const hd_modifier *earlier = &p->modifiers[i];
    if (earlier->kind == HD_EXPLODE || earlier->kind == HD_COUNT || hd_modifier_selects(earlier))
      single = false;
  }
  if (single) {
    p->out->pool->count = 2;
    p->modifiers[p->count++] = (hd_modifier){.kind = better ? HD_KEEP_HIGHEST : HD_KEEP_LOWEST,
                                             .number = 1,
                                             .start = start,
                                             .end = hd_scan_offset(s)};
  } else {
    p->out->twice = true;
    p->out->choice = better ? HD_MAX : HD_MIN;
  }
  return true;
}

static const modifier_word *scan_modifier_word(hd_scanner *s) {
  const char *start = hd_skip_space(s->at);
  /* After a space, "d8" is more dice that lack a sign, and "!=" is a comparison. */
  bool spaced = start != s->at;
  if (spaced && start[0] == '!' && start[1] == '=') return NULL;
  for (size_t i = 0; i < sizeof modifier_words / sizeof *modifier_words; i++) {
    const modifier_word *word = &modifier_words[i];
    if (!(spaced && !strcmp(word->word, "d")) && hd_scan_word(s, word->word)) return word;
  }
  return NULL;
}

/* drop := "-" [number] ("L" | "H" | "lowest" | "highest") [number] */
static bool scan_drop(hd_scanner *s, modifier_word *drop) {
  const char *at = hd_skip_space(s->at);
  if (!hd_take_minus(&at)) return false;
  at = hd_skip_space(at);
  const char *digits = at;
  int count = 0;
  for (; hd_is_digit(*at) && count < 1000; at++) count = count * 10 + (*at - '0');
  *drop = (modifier_word){"-", (*at | 0x20) == 'l' ? HD_DROP_LOWEST : HD_DROP_HIGHEST,
                          at > digits ? count : 1};
  bool counted = at > digits;
  if (!(hd_take_word(&at, "lowest") || hd_take_word(&at, "highest") || hd_take_word(&at, "l") ||
        hd_take_word(&at, "h")) ||
      hd_is_letter(*at) || (counted && hd_is_digit(*at)))
    return false;
  s->at = at;
  return true;
}

/* Refuses notation of other dice rollers that this grammar would misread. */
static bool check_foreign(hd_scanner *s) {
  const char *at = s->at;
  if (hd_take_word(&at, "x") && (!*at || strchr("+-<>=o", *at)))
    return HD_FAIL(s->error, hd_scan_place(s),
                   "x multiplies, as in 3d6x10; for dice that explode, write 1d6! or 1d6!>=5");
  at = s->at;
  if ((hd_take_word(&at, "k") || hd_take_word(&at, "d")) && (*at == '<' || *at == '>'))
    return HD_FAIL(s->error, hd_scan_place(s),
                   "dice are kept or dropped by rank, and not by value: write kh3 or dl1, or count "
                   "them with cs>3");
  return true;
}

/* modifiers := {label | "adv" | "dis" | drop | modifier} */
bool hd_scan_modifiers(hd_scanner *s, int64_t count, hd_span faces, hd_scanned_pool *out) {
  *out = (hd_scanned_pool){.pool = HD_NEW(s->arena, hd_pool, 1, s->error)};
  if (!out->pool) return false;
  out->pool->faces = faces;
  out->pool->count = count;
  pool_parser p = {.scanner = s, .out = out};
  for (;;) {
    if (!hd_scan_label(s, &out->label) || !check_foreign(s)) return false;
    int start = (int)(hd_skip_space(s->at) - s->text);
    bool better = hd_scan_word(s, "adv");
    if (better || hd_scan_word(s, "dis")) {
      if (!add_advantage(&p, better, start)) return false;
      continue;
    }
    modifier_word drop;
    const modifier_word *word = scan_drop(s, &drop) ? &drop : scan_modifier_word(s);
    if (!word) break;
    if (!add_modifier(&p, word, start)) return false;
  }
  out->pool->modifiers = HD_NEW(s->arena, hd_modifier, p.count, s->error);
  if (!out->pool->modifiers) return false;
  memcpy(out->pool->modifiers, p.modifiers, (size_t)p.count * sizeof *p.modifiers);
  out->pool->modifier_count = p.count;
  return true;
}
