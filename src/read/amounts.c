#include "read/amounts.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "read/numbers.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static bool check_amount(hd_reader *r, const hd_dist *dist, hd_place at) {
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
  if (amount->dist && check_amount(r, amount->dist, at)) entry->constant = amount;
  return entry->constant;
}

/* Dice as text, in brackets unless a sign can safely stand next to them. */
static const char *operand(hd_reader *r, const hd_dice *dice, hd_term_kind loosest) {
  bool bare = hd_dice_whole(dice)->kind <= loosest;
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

static const char *dice_text(hd_reader *r, int64_t count, int64_t sides, int64_t plus,
                             const char *rest) {
  if (!plus)
    return hd_arena_printf(&r->scratch, r->error, "%" PRId64 "d%" PRId64 "%s", count, sides, rest);
  return hd_arena_printf(&r->scratch, r->error, "%" PRId64 "d%" PRId64 "%+" PRId64 "%s", count,
                         sides, plus, rest);
}

static bool is_usual_die(int64_t sides) {
  return sides == 3 || (sides >= 4 && sides <= 12 && sides % 2 == 0) || sides == 20 || sides == 100;
}

/* Plain dice if real ones give the range, or else the fewest real dice with a plus. */
static const char *range_as_dice(hd_reader *r, int64_t low, int64_t high, const char *rest) {
  if (low && high % low == 0 && high / low > 3 && is_usual_die(high / low))
    return dice_text(r, low, high / low, 0, rest);
  for (int64_t count = 1; count <= low && count <= 100; count++)
    if ((high - low) % count == 0 && is_usual_die((high - low) / count + 1))
      return dice_text(r, count, (high - low) / count + 1, low - count, rest);
  return dice_text(r, 1, high - low + 1, low - 1, rest);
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
  at = hd_skip_space(at);
  if ((*at | 0x20) == 'd') return false;
  *text = at;
  return true;
}

/* Cuts off a last word that is a type of damage, and keeps it as the value's remark. */
static const char *without_type(hd_reader *r, hd_value *value) {
  static const char *const types[] = {"acid",      "bludgeoning", "cold",     "fire",   "force",
                                      "lightning", "necrotic",    "piercing", "poison", "psychic",
                                      "radiant",   "slashing",    "thunder"};
  for (const char *space = value->text; (space = strchr(space, ' ')); space++)
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
      const char *rest = space + 1;
      bool follows_dice = hd_is_digit(space[-1]) || space[-1] == ')';
      if (follows_dice && hd_take_word(&rest, types[i]) && (!*rest || hd_is_key(rest, " damage"))) {
        value->remark = types[i];
        return hd_trimmed(&r->scratch, value->text, (size_t)(space - value->text), r->error);
      }
    }
  return value->text;
}

/* In "7 (2d6)", damage means the dice, and hit points the number that the book gives. */
static bool parse_average(hd_reader *r, const hd_field *field, hd_value *value, const char *text,
                          const char *bracket) {
  hd_place at = hd_place_after(value->at, text, (size_t)(bracket + 1 - text));
  const char *dice = hd_trimmed(&r->scratch, bracket + 1, strlen(bracket) - 2, r->error);
  value->amount = hd_amount_of(r, dice, at);
  if (!value->amount || field->type == HD_DAMAGE) return value->amount != NULL;
  value->amount =
      hd_amount_of(r, hd_arena_printf(&r->scratch, r->error, "%" PRId64, value->number), value->at);
  return value->amount &&
         hd_note_add(r, HD_ASSUMPTION, value->at,
                     "Hit points are the printed number, and not rolled", "%s", text);
}

/* A stat line's "1d4/1d4/1d8" lists attacks. As arithmetic it would be quietly wrong. */
static bool check_not_a_routine(hd_reader *r, const hd_value *value, bool ranged) {
  const hd_dice *dice = value->amount->dice;
  for (int i = 0; i < dice->term_count; i++) {
    const hd_term *term = &dice->terms[i];
    if (term->kind == HD_DIVIDE && (ranged || dice->terms[term->right].kind == HD_POOL))
      return HD_FAIL(
          r->error, value->at,
          "'%.60s' looks like several attacks; list them, as in attacks: [1d4, 1d4, 1d8]",
          value->text);
  }
  return true;
}

bool hd_points_parse(hd_reader *r, const hd_field *field, hd_value *value) {
  const char *text = field->type == HD_DAMAGE ? without_type(r, value) : value->text, *at = text;
  if (!text) return false;
  int64_t low = 0, high = 0;
  bool ranged = take_range(&at, &low, &high);
  if (ranged) {
    if (low > high)
      return HD_FAIL(r->error, value->at,
                     "'%.60s' is read as a range, so it needs the lower number first, as in 2-8",
                     text);
    text = range_as_dice(r, low, high, at);
  } else if (hd_take_whole(&at, &value->number)) {
    at = hd_skip_space(at);
    if (*at == '(' && at[strlen(at) - 1] == ')') return parse_average(r, field, value, text, at);
    if (!*at || hd_is_key(at, "hp"))
      text = hd_arena_printf(&r->scratch, r->error, "%" PRId64, value->number);
  }
  value->amount = hd_amount_of(r, text, value->at);
  return value->amount && (field->type != HD_DAMAGE || check_not_a_routine(r, value, ranged));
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
  if (ok && !*at && value->number > 0) return true;
  return HD_FAIL(r->error, value->at,
                 "'%.60s' is not hit dice: write them as 4, 4+1, 1-1, 1/2 or 3d6, and fixed hit "
                 "points under hp",
                 value->text);
}

const hd_amount *hd_hit_dice_amount(hd_reader *r, const hd_value *value) {
  int64_t die = hd_rule_number(&r->encounter->rules, HD_RULE_HIT_DIE), sides = value->sides;
  if (sides <= 0) sides = sides ? (die - sides - 1) / -sides : die;
  return hd_amount_of(r, dice_text(r, value->number, sides, value->plus, ""), value->at);
}
