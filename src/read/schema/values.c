#include "read/schema/values.h"

#include "base/text.h"
#include "base/words.h"
#include "document/numbers.h"

#include "read/rules/lists.h"
#include "read/schema/amounts.h"
#include "read/schema/fill.h"
#include "read/schema/lists.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool fail_type(hd_reader *r, const hd_field *field, const hd_value *value,
                      const char *want) {
  return HD_FAIL(r->error, value->at, "%s must be %s, not '%.*s'", field->name, want,
                 (int)hd_whole_characters(value->text, 60), value->text);
}

static bool check_range(hd_reader *r, const hd_field *field, const hd_value *value) {
  if (value->number < field->low)
    return HD_FAIL(r->error, value->at, "%s must be %s or more, not %s", field->name,
                   hd_grouped(field->low).text, hd_grouped(value->number).text);
  return value->number <= field->high ||
         HD_FAIL_LIMIT(r->error, value->at, "%s is too large: the limit is %s", field->name,
                       hd_grouped(field->high).text);
}

/* Stat lines give the other scale in square brackets: "5 [14]", and for THAC0 "15 [+4]". */
static bool take_bracketed(const char **text, int64_t *number) {
  const char *at = *text;
  if (!hd_take_word(&at, "[") || !hd_take_whole(&at, number)) return false;
  at = hd_skip_space(at);
  if (!hd_take_word(&at, "]")) return false;
  *text = hd_skip_space(at);
  return true;
}

static void skip_feet(const char **text) {
  static const char *const units[] = {"feet", "ft.", "ft", "'", "’"};
  for (size_t i = 0; i < sizeof units / sizeof *units; i++)
    if (hd_take_word(text, units[i])) break;
  *text = hd_skip_space(*text);
}

/* Two bands are normal and long; three are short, medium and long. */
static bool take_bands(const char **text, hd_value *value) {
  int64_t bands[3] = {value->number};
  int count = 1;
  for (; count < 3 && hd_take_word(text, "/"); count++) {
    *text = hd_skip_space(*text);
    if (!hd_take_whole(text, &bands[count]) || bands[count] < bands[count - 1] ||
        bands[count] > HD_FARTHEST)
      return false;
    *text = hd_skip_space(*text);
    skip_feet(text);
  }
  value->close = count == 3 ? bands[0] : 0;
  value->number = bands[count == 3];
  value->far = count > 1 ? bands[count - 1] : 0;
  return true;
}

/* Old-school stat lines print "120' (40')": feet in a turn of exploring, and in a round. */
static void take_speed_in_a_fight(const char **text, hd_value *value) {
  const char *at = *text;
  int64_t feet = 0;
  if (!hd_take_word(&at, "(") || !hd_take_whole(&at, &feet)) return;
  at = hd_skip_space(at);
  skip_feet(&at);
  if (strcmp(at, ")") != 0) return;
  value->number = feet;
  *text = at + 1;
}

/* Its number stays 0. */
static bool parse_share(hd_reader *r, const hd_field *field, hd_value *value) {
  return (hd_parse_chance(value->text, &value->chance) && value->chance > 0 &&
          value->chance <= 1) ||
         fail_type(r, field, value, "a whole number, or a share over 0% and up to 100%");
}

static bool fail_whole(hd_reader *r, const hd_field *field, const hd_value *value) {
  const char *want = field->choices ? hd_arena_printf(&r->scratch, r->error,
                                                      "a whole number, or %s", *field->choices)
                                    : "a whole number";
  return want && fail_type(r, field, value, want);
}

/* Stat blocks print "recharge 5-6" and "3/day". */
static const char *skip_suffix(const hd_field *field, const char *text) {
  const char *at = text;
  if (field->notation == HD_UP_TO_SIX && hd_take_minus(&at) && hd_is_key(hd_skip_space(at), "6"))
    return "";
  return field->notation == HD_PER_DAY && hd_is_key(text, "/day") ? "" : text;
}

static const char *const load_names[] = {"light", "laden", "heavy", "crushing", NULL};

static bool looks_like_dice(const char *text) {
  const char *rest = hd_skip_space(text + strspn(text, "0123456789"));
  return (hd_take_word(&rest, "d") || (rest > text && hd_take_minus(&rest))) && hd_is_digit(*rest);
}

/* Its number is the most that they give. */
static bool take_dice(hd_reader *r, const hd_field *field, hd_value *value) {
  const hd_dist *dist = value->amount->dist;
  int64_t least = field == &hd_creature_fields.fields[HD_CREATURE_COUNT] ? 0 : 1;
  if (dist->values[0] < least || isinf(dist->max))
    return HD_FAIL(r->error, value->at, "the dice for %s must give %d or more, and cannot explode",
                   field->name, (int)least);
  value->number = dist->values[dist->count - 1];
  return check_range(r, field, value);
}

/* "3/2" is one in every round, and a second in one round of two. */
static bool parse_rate(hd_reader *r, const hd_field *field, hd_value *value) {
  const char *at = value->text;
  int64_t times = 0, rounds = 0;
  if (!hd_take_whole(&at, &times) || !hd_take_word(&at, "/") || !hd_take_whole(&at, &rounds) ||
      *at || times < 1 || rounds < 1 || rounds > HD_LONGEST_RATE)
    return fail_type(r, field, value, "a whole number, or so many in up to 10 rounds, as in 3/2");
  for (int64_t factor = rounds; factor > 1; factor--)
    if (times % factor == 0 && rounds % factor == 0) {
      times /= factor;
      rounds /= factor;
    }
  value->number = (times + rounds - 1) / rounds;
  value->times = times % rounds;
  value->rounds = value->times ? rounds : 0;
  return check_range(r, field, value);
}

static void split_fraction(hd_value *value, double number) {
  value->number = (int64_t)floor(fmax(-1e18, fmin(number, 1e18)));
  value->fraction = number - floor(number);
}

static bool parse_fraction(hd_reader *r, const hd_field *field, hd_value *value) {
  const char *at = value->text;
  double number = 0;
  bool ok = hd_take_number(&at, &number);
  at = hd_skip_space(at);
  if (ok && *at == '(' && at[strlen(at) - 1] == ')')
    value->remark = at;
  else if (!ok || *at)
    return fail_type(r, field, value, "a number, such as 12 or 12.5");
  split_fraction(value, number);
  return check_range(r, field, value);
}

static bool parse_whole(hd_reader *r, const hd_field *field, hd_value *value) {
  const char *at = value->text;
  if (field->notation == HD_OR_A_RATE && strchr(at, '/')) return parse_rate(r, field, value);
  if (field->notation == HD_OR_DICE && looks_like_dice(at))
    return hd_points_parse(r, field, value) && take_dice(r, field, value);
  if (field->notation == HD_OR_A_FRACTION) return parse_fraction(r, field, value);
  if (field->notation == HD_OR_A_SHARE && strchr(at, '%')) return parse_share(r, field, value);
  if (field->choices && hd_is_key(at, *field->choices)) {
    value->number = field->boundless;
    return true;
  }
  bool load = field->notation == HD_LOAD_WORDS;
  for (value->number = 0; load && load_names[value->number]; value->number++)
    if (hd_is_key(at, load_names[value->number])) return true;
  if (!hd_take_whole(&at, &value->number))
    return load ? fail_type(r, field, value, "a whole number, or light, laden, heavy or crushing")
                : fail_whole(r, field, value);
  at = skip_suffix(field, hd_skip_space(at));
  int64_t other = 0;
  if (field->type == HD_FEET) skip_feet(&at);
  bool thac0 = field->notation == HD_THAC0;
  if (thac0 && *value->text == '+')
    return fail_type(r, field, value, "the roll that hits AC 0 (for a bonus, write bonus instead)");
  if ((field->type == HD_ARMOR || thac0) && take_bracketed(&at, &other)) {
    /* The scales add up to 19, or in some editions to 20. */
    if (value->number + other != 19 && value->number + other != 20)
      return HD_FAIL(
          r->error, value->at,
          "the two numbers in '%.60s' disagree, since they do not add up to 19; keep one",
          value->text);
    /* Descending armour is never worse than 10, so "14 [5]" gives the ascending class first. */
    if (!thac0 && value->number <= 10) value->number = other;
    value->ascending = true;
  }
  if (field->notation == HD_BANDS && !take_bands(&at, value))
    return fail_type(r, field, value, "feet, or rising bands of them such as 80/320 or 50/100/150");
  if (field->notation == HD_SPEEDS) take_speed_in_a_fight(&at, value);
  if (*at == '(' && at[strlen(at) - 1] == ')')
    value->remark = at;
  else if (field->notation == HD_SPEEDS && *at == ',' && hd_is_letter(*hd_skip_space(at + 1)))
    value->remark = hd_skip_space(at + 1);
  else if (*at)
    return fail_whole(r, field, value);
  return check_range(r, field, value);
}

static bool parse_choice(hd_reader *r, const hd_field *field, hd_value *value) {
  bool flag = true;
  const char *word = value->text;
  if (hd_parse_flag(word, &flag) && (!flag || field->choices == hd_hiding_names))
    word = flag ? "fair" : "none";
  hd_guess guess = {.typed = value->text};
  for (int i = 0; field->choices[i]; i++) {
    value->number = i;
    const char *rest = word;
    if (hd_is_key(word, field->choices[i]) ||
        (field->notation == HD_TIMING_WORDS && hd_take_word(&rest, field->choices[i]) &&
         hd_is_key(rest, " action")))
      return true;
  }
  for (int i = 0; field->choices[i]; i++)
    hd_guess_offer(&guess, field->choices[i], field->choices[i]);
  hd_text words = {0};
  if (hd_guess_is_close(&guess)) hd_text_printf(&words, "did you mean '%s'? ", guess.best);
  for (int i = 0; field->choices[i]; i++)
    hd_text_printf(&words, "%s%s",
                   !i                      ? "Choose "
                   : field->choices[i + 1] ? ", "
                                           : " or ",
                   field->choices[i]);
  hd_error_set(r->error, HD_BAD_INPUT, value->at, "%s cannot be '%.60s'%s %s", field->name,
               value->text, hd_guess_is_close(&guess) ? ";" : ".", hd_text_string(&words));
  hd_text_free(&words);
  return false;
}

static bool parse_chance(hd_reader *r, const hd_field *field, hd_value *value) {
  bool flag = false;
  if (hd_parse_flag(value->text, &flag)) {
    value->chance = flag;
    return true;
  }
  if (hd_parse_chance(value->text, &value->chance) && value->chance <= 1) return true;
  return fail_type(
      r, field, value,
      !strcmp(field->name, "hit") && *value->text == '+'
          ? "a chance up to 100%, such as 35%, 0.35 or 7/20 (for d20 + 5, write bonus: 5)"
          : "a chance up to 100%, such as 35%, 0.35 or 2/6");
}

static bool explain_no_formula(hd_reader *r, const hd_field *field, const hd_value *value) {
  const char *word = value->text + strspn(value->text, "+-( ");
  bool of_an_effect = field->group == HD_GROUP_CHANGES,
       has_a_word = hd_is_letter(word[0]) && hd_is_letter(word[1]);
  if (of_an_effect && has_a_word && r->error->status == HD_BAD_INPUT)
    hd_error_set(r->error, HD_BAD_INPUT, value->at,
                 "an effect's %s is a number or dice, not '%.60s'; for a formula, use a rule with "
                 "add or reduce",
                 field->name, value->text);
  return false;
}

static bool parse_scalar(hd_reader *r, const hd_field *field, hd_value *value) {
  bool flag = false;
  switch (field->type) {
  case HD_FLAG:
    if (!hd_parse_flag(value->text, &flag)) return fail_type(r, field, value, "true or false");
    value->number = flag;
    return true;
  case HD_WHOLE:
  case HD_FEET:
  case HD_ARMOR: return parse_whole(r, field, value);
  case HD_CHOICE: return parse_choice(r, field, value);
  case HD_CHANCE: return parse_chance(r, field, value);
  case HD_POINTS:
  case HD_DAMAGE: return hd_points_parse(r, field, value) || explain_no_formula(r, field, value);
  case HD_HIT_DICE: return hd_hit_dice_parse(r, value);
  default: return true;
  }
}

/* An East Asian keyboard types full-width digits and letters. */
static const char *narrowed(hd_reader *r, const char *text) {
  if (!strchr(text, '\xef')) return text;
  hd_text narrow = {0};
  while (*text) {
    int32_t c = hd_next_character(&text);
    hd_text_add_character(&narrow, c > 0xff00 && c < 0xff5f ? c - 0xfee0 : c);
  }
  return hd_text_keep(&narrow, &r->scratch, r->error);
}

static bool read_scalar(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value) {
  *value = (hd_value){.at = node->at, .text = node->text};
  if (field->type != HD_TEXT) value->text = narrowed(r, node->text);
  if (!value->text) return false;
  if (node->kind == HD_SCALAR) return parse_scalar(r, field, value);
  return HD_FAIL(r->error, node->at, "%s takes a single value here, not %s", field->name,
                 node->kind == HD_LIST ? "a list"
                 : node->count         ? "a record"
                                       : "an empty one");
}

bool hd_value_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value) {
  *value = (hd_value){.at = node->at, .text = node->text};
  if (field->type == HD_NESTED) {
    value->nested = node;
    return true;
  }
  if (field->of) return hd_records_read(r, field, node, value);
  if (field->type == HD_WHOLES) return hd_wholes_read(r, field, node, value);
  if (field->type == HD_NAMES || field->type == HD_PHRASES)
    return hd_names_read(r, field, node, value);
  return read_scalar(r, field, node, value);
}

bool hd_shift_read(hd_reader *r, const hd_field *field, const hd_node *node, hd_value *value) {
  hd_field amount = *field;
  if (field->of == &hd_house_rule_fields || field->notation == HD_A_FORMULA)
    return hd_value_read(r, field, node, value);
  switch (field->type) {
  case HD_WHOLE:
  case HD_FEET:
  case HD_ARMOR:
  case HD_HIT_DICE:
    amount = (hd_field){field->name, HD_WHOLE, .low = INT32_MIN, .high = INT32_MAX};
    if (field->notation == HD_OR_A_FRACTION) amount.notation = field->notation;
    break;
  case HD_CHANCE:
  case HD_POINTS:
  case HD_DAMAGE: break;
  default: return HD_FAIL(r->error, node->at, "%s is not a number, so set it with =", field->name);
  }
  return read_scalar(r, &amount, node, value);
}

bool hd_value_shift(hd_reader *r, const hd_field *field, hd_value *value, int sign,
                    const hd_value *shift) {
  value->at = shift->at;
  if (field->of == &hd_house_rule_fields) return hd_rules_shift(r, value, sign, shift);
  if (field->notation == HD_A_FORMULA) {
    value->text = hd_arena_printf(&r->scratch, r->error, "%s(%s) + %s", sign > 0 ? "" : "-",
                                  shift->text, value->text);
    return value->text != NULL;
  }
  if (field->notation == HD_OR_DICE && value->amount) {
    value->amount =
        hd_amount_of(r,
                     hd_arena_printf(&r->scratch, r->error, "%s%+lld", value->amount->dice->text,
                                     sign * (long long)shift->number),
                     shift->at);
    return value->amount && take_dice(r, field, value);
  }
  if (field->type == HD_POINTS || field->type == HD_DAMAGE) {
    if (value->amount) value->amount = hd_amount_shifted(r, value->amount, sign, shift);
    return value->amount != NULL;
  }
  if (field->type == HD_CHANCE) {
    /* Rounded, so that 70% + 30% is no more than all. */
    value->chance = round((value->chance + sign * shift->chance) * 1e14) / 1e14;
    return (value->chance >= 0 && value->chance <= 1) ||
           HD_FAIL(r->error, shift->at, "this takes %s outside 0%% to 100%%", field->name);
  }
  if (field->type == HD_HIT_DICE && value->sides < 0)
    return HD_FAIL(r->error, shift->at, "part of a hit die cannot be added to; set hd with =");
  value->number += sign * shift->number;
  if (field->notation == HD_OR_A_FRACTION)
    split_fraction(value, (double)value->number + value->fraction + sign * shift->fraction);
  if (field->type != HD_HIT_DICE) return check_range(r, field, value);
  return value->number > 0 || HD_FAIL(r->error, shift->at, "this leaves no hit dice");
}

hd_value hd_value_absent(hd_reader *r, const hd_field *field) {
  hd_value value = {
      .text = field->default_text && hd_is_digit(*field->default_text) ? field->default_text : "0"};
  if (field->type == HD_POINTS || field->type == HD_DAMAGE)
    value.amount = hd_amount_of(r, "0", HD_NOWHERE);
  if (field->type == HD_CHANCE) value.chance = field->fallback;
  if (field->type == HD_WHOLE) value.number = strtol(value.text, NULL, 10);
  return value;
}

static void offer_field(hd_guess *guess, const hd_field *field) {
  hd_guess_offer(guess, field->name, field->name);
  for (const char *at = field->mistakes; at && *at; at += *at == ',') {
    char word[32] = {0};
    for (size_t i = 0; *at && *at != ','; i++) word[i] = *at++;
    hd_guess_offer(guess, word, field->name);
  }
}

/* The record that a misplaced key belongs in, if any. */
static const char *home_of(const char *key) {
  const hd_fields *tables[] = {&hd_creature_fields, &hd_attack_fields,    &hd_side_fields,
                               &hd_rule_fields,     &hd_top_fields,       &hd_action_fields,
                               &hd_effect_fields,   &hd_throw_fields,     &hd_journey_fields,
                               &hd_leg_fields,      &hd_house_rule_fields};
  for (size_t i = 0; i < sizeof tables / sizeof(hd_fields *); i++)
    if (hd_field_find(tables[i], key) >= 0) return tables[i]->what;
  return NULL;
}

void hd_unknown_key(hd_reader *r, const char *key, hd_place at, const hd_fields *const *tables) {
  const char *what = tables[0]->what;
  hd_guess guess = {.typed = key};
  hd_text known = {0}, advice = {0};
  for (const hd_fields *const *table = tables; *table; table++)
    for (int i = 0; i < (*table)->count; i++) {
      const hd_field *field = &(*table)->fields[i];
      offer_field(&guess, field);
      bool repeated = table != tables && hd_field_find(*tables, field->name) >= 0;
      if (!repeated) hd_text_printf(&known, "%s%s", known.length ? ", " : "", field->name);
    }
  if (home_of(key) && guess.distance)
    hd_text_printf(&advice, "it belongs to %s, so check where it stands", home_of(key));
  else if (strchr(key, ':'))
    hd_text_add(&advice, "put a space after the colon");
  else if (strpbrk(key, "*/"))
    hd_text_add(&advice, "a change is made with =, += or -=");
  else if (hd_is_digit(*key) || (strchr(key, ' ') && strpbrk(key, "0123456789")))
    hd_text_add(&advice, "inside { }, put quotes around a value that has a comma");
  else if (hd_guess_is_close(&guess))
    hd_text_printf(&advice, "did you mean '%s'?", guess.best);
  else
    hd_text_printf(&advice, "the nearest is '%s'. The keys are %s", guess.best,
                   hd_text_string(&known));
  hd_error_set(r->error, HD_BAD_INPUT, at, "'%.*s' is not a key of %s; %s",
               (int)hd_whole_characters(key, 60), key, what, hd_text_string(&advice));
  hd_text_free(&known);
  hd_text_free(&advice);
}
