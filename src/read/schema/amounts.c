#include "read/schema/amounts.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "document/numbers.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

bool hd_check_amount(hd_reader *r, const hd_dist *dist, hd_place at) {
  if (dist->values[dist->count - 1] > HD_MAX_POINTS || dist->values[0] < -HD_MAX_POINTS)
    return HD_FAIL_LIMIT(r->error, at, "this can be too large: the limit is %s",
                         hd_grouped(HD_MAX_POINTS).text);
  r->effort += dist->effort + (double)dist->count / HD_MAX_OUTCOMES / 2;
  return r->effort <= 1 ||
         HD_FAIL_LIMIT(r->error, at,
                       "the dice of this file have too many outcomes together: the limit is %s",
                       hd_grouped(HD_MAX_OUTCOMES).text);
}

const hd_amount *hd_amount_of(hd_reader *r, const char *text, hd_place at) {
  hd_entry *entry = text ? hd_map_entry(&r->amounts, text, strlen(text), r->error) : NULL;
  if (!entry) return NULL;
  if (entry->constant) return entry->constant;
  hd_amount *amount = HD_NEW(r->arena, hd_amount, 1, r->error);
  if (!amount) return NULL;
  amount->dice = hd_dice_parse(r->arena, text, at, r->error);
  amount->dist = amount->dice ? hd_dice_dist(r->arena, amount->dice, r->error) : NULL;
  if (amount->dist && hd_check_amount(r, amount->dist, at)) entry->constant = amount;
  return entry->constant;
}

/* Dice as text, in brackets unless a sign can safely stand next to them. */
static const char *operand(hd_reader *r, const hd_dice *dice, hd_term_kind loosest) {
  bool bare = hd_dice_root(dice)->kind <= loosest;
  return hd_arena_printf(&r->scratch, r->error, bare ? "%s" : "(%s)", dice->text);
}

const hd_amount *hd_amount_shifted(hd_reader *r, const hd_amount *amount, int sign,
                                   const hd_value *shift) {
  const hd_dist *a = amount->dist, *b = shift->amount->dist;
  if (a->min == a->max && b->min == b->max) {
    int64_t sum = a->values[0] + sign * b->values[0];
    return hd_amount_of(r, hd_arena_printf(&r->scratch, r->error, "%" PRId64, sum), shift->at);
  }
  const char *left = operand(r, amount->dice, HD_MAX),
             *right = operand(r, shift->amount->dice, HD_POOL);
  if (!left || !right) return NULL;
  return hd_amount_of(
      r, hd_arena_printf(&r->scratch, r->error, "%s%c%s", left, sign > 0 ? '+' : '-', right),
      shift->at);
}

bool hd_amount_raised(hd_reader *r, const hd_amount *amount, int64_t least, hd_amount *out) {
  const int64_t key[] = {(int64_t)(intptr_t)amount, least};
  hd_entry *entry = hd_map_entry(&r->raised, key, sizeof key, r->error);
  if (!entry) return false;
  if (!entry->constant) entry->constant = hd_dist_raised(r->arena, amount->dist, least, r->error);
  *out = (hd_amount){amount->dice, entry->constant};
  return out->dist != NULL;
}

static const char *dice_text(hd_reader *r, int64_t count, int64_t sides, int64_t plus) {
  if (!plus) return hd_arena_printf(&r->scratch, r->error, "%" PRId64 "d%" PRId64, count, sides);
  return hd_arena_printf(&r->scratch, r->error, "%" PRId64 "d%" PRId64 "%+" PRId64, count, sides,
                         plus);
}

static bool is_usual_die(int64_t sides) {
  return sides == 3 || (sides >= 4 && sides <= 12 && sides % 2 == 0) || sides == 20 || sides == 100;
}

/* Plain dice if real ones give the range, or else the fewest real dice with a plus. */
static const char *range_as_dice(hd_reader *r, int64_t low, int64_t high) {
  if (low && high % low == 0 && high / low > 3 && is_usual_die(high / low))
    return dice_text(r, low, high / low, 0);
  for (int64_t count = 1; count <= low && count <= 100; count++)
    if ((high - low) % count == 0 && is_usual_die((high - low) / count + 1))
      return dice_text(r, count, (high - low) / count + 1, low - count);
  return dice_text(r, 1, high - low + 1, low - 1);
}

static bool take_unsigned(const char **text, int64_t *number) {
  *text = hd_skip_space(*text);
  return hd_is_digit(**text) && hd_take_whole(text, number);
}

static bool take_range(const char **text, int64_t *low, int64_t *high) {
  const char *at = *text;
  if (!take_unsigned(&at, low)) return false;
  at = hd_skip_space(at);
  if (!hd_take_minus(&at) && !hd_take_word(&at, "to") && !hd_take_word(&at, "..")) return false;
  if (!take_unsigned(&at, high)) return false;
  const char *next = hd_skip_space(at);
  if ((*next | 0x20) == 'd') return false;
  *text = hd_is_letter(*next) ? at : next; /* a type needs the space before it */
  return true;
}

/* Moves past a type of damage, and writes it as a label. */
static void take_type(const char **text, hd_text *dice) {
  for (int i = 1; **text == ' ' && i < HD_FIRST_OWN_TYPE; i++) {
    const char *at = hd_skip_space(*text);
    if (!hd_take_word(&at, hd_type_names[i])) continue;
    hd_take_word(&at, " damage");
    hd_text_printf(dice, "[%s]", hd_type_names[i]);
    *text = at;
    return;
  }
}

/* Turns a value as printed into plain dice, one summand at a time. */
typedef struct {
  hd_reader *r;
  const hd_field *field;
  hd_value *value;
  const char *at;
  hd_text dice;
} rewriter;

/* In "7 (2d6)", damage means the dice, and hit points the number that the book gives. */
static bool rewrite_average(rewriter *w, int64_t average, const char *open) {
  hd_reader *r = w->r;
  const char *close = strchr(open, ')'), *whole = w->value->text;
  const char *dice = hd_trimmed(&r->scratch, open + 1, (size_t)(close - open - 1), r->error);
  const hd_amount *amount =
      hd_amount_of(r, dice, hd_place_after(w->value->at, whole, (size_t)(open + 1 - whole)));
  if (!amount) return false;
  bool damage = w->field->type == HD_DAMAGE;
  if (damage) hd_text_add(&w->dice, dice);
  if (!damage) hd_text_printf(&w->dice, "%" PRId64, average);
  w->at = close + 1;
  if (!damage)
    return hd_note_add(r, HD_ASSUMPTION, w->value->at,
                       "Hit points are the printed number, and not what is in brackets", "%s",
                       whole);
  return fabs(hd_dist_mean(amount->dist) - (double)average) <= 1 ||
         hd_note_add(r, HD_WARNING, w->value->at,
                     "Only the dice count, and the number before them is not their mean; for "
                     "several attacks, write attacks: 2",
                     "%s", whole);
}

static bool rewrite_start_of_summand(rewriter *w) {
  const char *at = w->at;
  int64_t low = 0, high = 0;
  bool first = at == w->value->text;
  if (take_range(&at, &low, &high) && (first || low < high)) {
    if (low > high)
      return HD_FAIL(w->r->error, w->value->at,
                     "'%.60s' is read as a range, so it needs the lower number first, as in 2-8",
                     w->value->text);
    const char *dice = range_as_dice(w->r, low, high);
    if (dice) hd_text_add(&w->dice, dice);
    w->at = at;
    return dice &&
           (first || hd_note_add(w->r, HD_ASSUMPTION, w->value->at,
                                 "Read as a range, and not as a subtraction",
                                 "%" PRId64 "-%" PRId64 " in %s", low, high, w->value->text));
  }
  at = w->at;
  if (!take_unsigned(&at, &low)) return true;
  at = hd_skip_space(at);
  if (*at == '(' && strchr(at, ')')) return rewrite_average(w, low, at);
  if (first && (!*at || hd_is_key(at, "hp"))) {
    hd_text_printf(&w->dice, "%" PRId64, low);
    w->at += strlen(w->at);
  }
  return true;
}

static bool rewrite(rewriter *w) {
  int depth = 0;
  for (bool starts = true; *w->at;) {
    if (starts && !rewrite_start_of_summand(w)) return false;
    if (!depth && w->field->type == HD_DAMAGE) take_type(&w->at, &w->dice);
    starts = !depth && (hd_take_word(&w->at, "+") || hd_take_word(&w->at, " plus "));
    if (starts) {
      hd_text_add(&w->dice, "+");
    } else if (*w->at) {
      depth += (*w->at == '(' || *w->at == '[') - (*w->at == ')' || *w->at == ']');
      hd_text_add_bytes(&w->dice, w->at++, 1);
    }
  }
  return true;
}

/* A stat line's "1d4/1d4/1d8" lists attacks, and a character sheet's "12/17" two numbers. As
 * arithmetic they would be quietly wrong. */
static bool check_slashes(hd_reader *r, const hd_field *field, const hd_value *value) {
  const hd_dice *dice = value->amount->dice;
  for (const hd_term *term = dice->terms; term < dice->terms + dice->term_count; term++) {
    const hd_term *left = &dice->terms[term->left], *right = &dice->terms[term->right];
    if (term->kind != HD_DIVIDE ||
        (left->kind != HD_NUMBER && right->kind != HD_POOL && right->number != 1))
      continue;
    return HD_FAIL(r->error, value->at, "'%.60s' looks like %s", value->text,
                   field->type == HD_DAMAGE
                       ? "several attacks; list them, as in attacks: [1d4, 1d4, 1d8]"
                       : "two numbers; give the one that it starts the fight with");
  }
  return true;
}

/* "2x1d8" and "1d8 x2" are sound arithmetic, but may be meant for attacks. */
static bool check_product(hd_reader *r, const hd_field *field, const hd_value *value) {
  bool times = field->type == HD_DAMAGE && !value->number && *value->text != '(';
  for (const char *at = value->text; times && *at; at++) {
    const char *rest = at;
    if (at > value->text && !hd_is_letter(at[-1]) &&
        (hd_take_word(&rest, "x") || hd_take_word(&rest, "×")))
      return hd_note_add(r, HD_WARNING, value->at,
                         "This is one blow, multiplied; for several attacks, write attacks: 2",
                         "%s", value->text);
  }
  return true;
}

/* Where "1d8+3 x2" starts to say how many, or NULL. As arithmetic it would be 1d8+6, which nobody
 * means. */
static const char *find_times(const char *text, int64_t *times) {
  bool sum = false;
  int depth = 0;
  for (const char *at = text; *at; at++) {
    const char *rest = at;
    depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
    sum |= !depth && at > text && (*at == '+' || hd_take_minus(&rest));
    rest = hd_skip_space(at);
    bool bracket = depth == 1 && *at == '(';
    rest += bracket;
    bool typed = rest - text > 1 && rest[-1] == ' ' && hd_is_letter(rest[-2]);
    if ((sum || typed || bracket) && depth == bracket &&
        (hd_take_word(&rest, "x") || hd_take_word(&rest, "×")) && take_unsigned(&rest, times) &&
        (!bracket || hd_take_word(&rest, ")")) && !*hd_skip_space(rest))
      return at;
  }
  return NULL;
}

/* Moves the number of attacks from the text to the value. */
static bool take_times(hd_reader *r, const hd_field *field, hd_value *value, const char **dice) {
  const hd_field *attack = hd_attack_fields.fields;
  const char *end = field->type == HD_DAMAGE ? find_times(*dice, &value->number) : NULL;
  if (!end) {
    value->number = 0;
    return true;
  }
  if (field != &attack[HD_ATTACK_DAMAGE] || value->number < 1 ||
      value->number > attack[HD_ATTACK_COUNT].high)
    return HD_FAIL(r->error, value->at,
                   "'%.60s' cannot be that many attacks here; to multiply it all, put its dice in "
                   "brackets, as in (1d8+3)*2",
                   value->text);
  *dice = hd_trimmed(&r->scratch, *dice, (size_t)(end - *dice), r->error);
  return *dice != NULL;
}

bool hd_points_parse(hd_reader *r, const hd_field *field, hd_value *value) {
  const char *written = value->text;
  bool fits = strlen(written) <= HD_MAX_EXPRESSION;
  if (fits && !take_times(r, field, value, &value->text)) return false;
  rewriter w = {r, field, value, value->text};
  bool ok = !fits || rewrite(&w);
  hd_text_add(&w.dice, w.at);
  value->amount =
      ok ? hd_amount_of(r, hd_text_keep(&w.dice, &r->scratch, r->error), value->at) : NULL;
  value->text = written;
  hd_text_free(&w.dice);
  return value->amount && check_slashes(r, field, value) && check_product(r, field, value);
}

/* Part of one die is a smaller die: 1/2 of a d8 is a d4. It is kept as sides of -2. */
static bool take_part_of_a_die(const char **text, hd_value *value) {
  static const struct {
    const char *text;
    int parts;
  } fractions[] = {{"1/2", 2}, {"½", 2},    {"0.5", 2}, {".5", 2},
                   {"1/4", 4}, {"0.25", 4}, {"¼", 4},   {"1/8", 8}};
  for (size_t i = 0; i < sizeof fractions / sizeof *fractions; i++)
    if (hd_take_word(text, fractions[i].text)) {
      value->number = 1;
      value->sides = -fractions[i].parts;
      return true;
    }
  return false;
}

static const char *skip_stars(const char *text) { return text + strspn(text, "* \t"); }

bool hd_hit_dice_parse(hd_reader *r, hd_value *value) {
  const char *at = value->text;
  bool ok = take_part_of_a_die(&at, value);
  if (!ok) {
    value->number = 1;
    ok = (*at | 0x20) == 'd' || take_unsigned(&at, &value->number);
    if (hd_take_word(&at, "d")) ok = take_unsigned(&at, &value->sides) && value->sides > 0;
  }
  at = skip_stars(at);
  if (ok && *at && *at != '(') ok = !hd_is_digit(*at) && hd_take_whole(&at, &value->plus);
  at = skip_stars(at);
  if (*at == '(' && at[strlen(at) - 1] == ')') value->remark = at;
  if (ok && (!*at || value->remark) && value->number > 0) return true;
  return HD_FAIL(r->error, value->at,
                 "'%.60s' is not hit dice: write them as 4, 4+1, 1-1, 1/2 or 3d6, and fixed hit "
                 "points under hp",
                 value->text);
}

const hd_amount *hd_hit_dice_amount(hd_reader *r, const hd_value *value) {
  int64_t die = hd_rule_number(&r->encounter->rules, HD_RULE_HIT_DIE), sides = value->sides;
  if (sides <= 0) sides = sides ? (die - sides - 1) / -sides : die;
  return hd_amount_of(r, dice_text(r, value->number, sides, value->plus), value->at);
}
