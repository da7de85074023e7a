#include "study/sweep/axis.h"

#include "base/limits.h"
#include "base/words.h"
#include "document/numbers.h"
#include "read/change/change.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#define FINEST 1e6 /* a range's values are rounded to millionths */

static bool read_number(const char *text, double *number, bool *percent) {
  text = hd_skip_space(text);
  if (!hd_take_number(&text, number)) return false;
  text = hd_skip_space(text);
  *percent = hd_take_word(&text, "%");
  return !*hd_skip_space(text) && fabs(*number) <= HD_MAX_POINTS;
}

static bool read_range(hd_arena *arena, char *values, hd_place at, hd_axis *axis, hd_error *error) {
  char *dots = strstr(values, ".."), *colon = strchr(dots, ':');
  const char *whole = hd_arena_copy(arena, values, strlen(values), error);
  if (!whole) return false;
  *dots = '\0';
  if (colon) *colon = '\0';
  double last = 0, step = 0;
  bool percents[3] = {0};
  /* In 1..5,100 the comma might be a list's, a thousand's or a decimal's. */
  if (strchr(whole, ',') || !read_number(values, &axis->first, percents) ||
      !read_number(dots + 2 + (dots[2] == '.'), &last, percents + 1) ||
      (colon && (!read_number(colon + 1, &step, percents + 2) || fabs(step) < 1 / FINEST)))
    return HD_FAIL(
        error, at,
        "'%.60s' is no range; write both ends as numbers without commas, as in 1..8, 10%%..50%% "
        "or, with a step, 10..100:10. For dice or words, give a list: 1d6,1d8",
        whole);
  axis->numeric = true;
  axis->percent = percents[0] || percents[1];
  if (!colon)
    step = axis->first == floor(axis->first) && last == floor(last) ? 1
                                                                    : fabs(last - axis->first) / 10;
  axis->step = last < axis->first ? -fabs(step) : fabs(step);
  axis->count =
      last == axis->first ? 1 : (int64_t)floor((last - axis->first) / axis->step + 1e-9) + 1;
  return true;
}

/* Commas inside brackets do not separate values. */
static bool read_list(hd_arena *arena, const char *values, hd_place at, hd_axis *axis,
                      hd_error *error) {
  const char **items = HD_NEW(arena, const char *, strlen(values) + 1, error), *start = values;
  axis->items = items;
  axis->numeric = true;
  int depth = 0;
  for (const char *end = values; items; end++) {
    depth += (*end && strchr("([{", *end)) - (*end && strchr(")]}", *end));
    if (*end && (*end != ',' || depth > 0)) continue;
    const char *item = items[axis->count++] =
        hd_trimmed(arena, start, (size_t)(end - start), error);
    if (!item) return false;
    if (!*item)
      return HD_FAIL(
          error, at,
          "a value is missing here; write a range such as 1..8, or a list such as 2,4,8");
    double number = 0;
    bool percent = false;
    axis->numeric &=
        read_number(item, &number, &percent) && (axis->count == 1 || percent == axis->percent);
    axis->percent = percent;
    if (!*end) break;
    start = end + 1;
  }
  axis->percent &= axis->numeric;
  return items != NULL;
}

static bool is_a_mistyped_range(const char *text) {
  static const char digits[] = "0123456789% ";
  if (!hd_is_digit(*text)) return false;
  text += strspn(text, digits);
  return (hd_take_word(&text, "-") || hd_take_word(&text, "to") || hd_take_word(&text, "–") ||
          hd_take_word(&text, "…")) &&
         *text && !text[strspn(text, digits)];
}

bool hd_axis_read(hd_arena *arena, const char *text, hd_axis *axis, hd_error *error) {
  hd_source *source = HD_NEW(arena, hd_source, 1, error);
  if (!source) return false;
  *source = (hd_source){"range", text};
  hd_place start = {source, 1, 1};
  const char *equals = hd_change_equals(text);
  if (!equals || equals == text)
    return HD_FAIL(
        error, start,
        "write a field and its values, as in Goblin.count=4..12 or Ogre.damage=1d8,1d10");
  bool shifts = equals[-1] == '+' || equals[-1] == '-';
  *axis = (hd_axis){hd_trimmed(arena, text, (size_t)(equals - shifts - text), error),
                    !shifts             ? "="
                    : equals[-1] == '+' ? "+="
                                        : "-="};
  char *values = hd_trimmed(arena, equals + 1, strlen(equals + 1), error);
  hd_place at = hd_place_after(start, text, (size_t)(equals + 1 - text));
  if (!axis->path || !values) return false;
  if (is_a_mistyped_range(values))
    return HD_FAIL(error, at,
                   "write a range with two dots, as in 4..12; '%.60s' would be one value", values);
  return strstr(values, "..") ? read_range(arena, values, at, axis, error)
                              : read_list(arena, values, at, axis, error);
}

double hd_axis_number(const hd_axis *axis, int64_t index) {
  if (!axis->items)
    return round((axis->first + (double)index * axis->step) * FINEST) / FINEST + 0.0;
  double number = 0;
  bool percent = false;
  return axis->numeric && read_number(axis->items[index], &number, &percent) ? number : NAN;
}

static const char *value_text(hd_arena *arena, const hd_axis *axis, int64_t index,
                              hd_error *error) {
  if (axis->items) return axis->items[index];
  double number = hd_axis_number(axis, index);
  long long parts = llround(fabs(number) * FINEST), whole = parts / (long long)FINEST,
            rest = parts % (long long)FINEST;
  int digits = 6;
  for (; rest && rest % 10 == 0; rest /= 10) digits--;
  const char *minus = number < 0 ? "-" : "", *unit = axis->percent ? "%" : "";
  return rest ? hd_arena_printf(arena, error, "%s%lld.%0*lld%s", minus, whole, digits, rest, unit)
              : hd_arena_printf(arena, error, "%s%lld%s", minus, whole, unit);
}

bool hd_axis_value_at(hd_arena *arena, const hd_axis *axis, int64_t index, hd_axis_value *value,
                      hd_error *error) {
  assert(!axis->items || (index >= 0 && index < axis->count));
  const char *text = value_text(arena, axis, index, error);
  if (!text) return false;
  double number = hd_axis_number(axis, index);
  /* Whole millionths first, so that 0.7% is the same double as 0.007. */
  *value = (hd_axis_value){text, hd_label_of(arena, text, error),
                           hd_arena_printf(arena, error, "%s%s%s", axis->path, axis->sign, text),
                           axis->percent ? round(number * FINEST) / (100 * FINEST) : number};
  return value->label && value->change;
}

bool hd_axis_changes_scale(const hd_axis *axis, const hd_rules *rules, int64_t from, int64_t to) {
  const char *dot = strrchr(axis->path, '.');
  int32_t turn = hd_rule_number(rules, HD_RULE_DESCENDING_UP_TO);
  return *axis->sign == '=' && dot &&
         hd_field_find(&hd_creature_fields, dot + 1) == HD_CREATURE_AC &&
         hd_rule_number(rules, HD_RULE_ARMOR) == HD_EITHER_SCALE &&
         (hd_axis_number(axis, from) > turn) != (hd_axis_number(axis, to) > turn);
}

bool hd_axis_check_scale(const hd_axis *axis, hd_encounter *encounter, hd_error *error) {
  if (!hd_axis_changes_scale(axis, &encounter->rules, 0, axis->count - 1)) return true;
  const char *text =
      hd_arena_printf(&encounter->arena, error,
                      "an ac up to %d is read as descending, and one above as ascending, so this "
                      "range changes scale on the way; for one scale, write dac or ac+=",
                      hd_rule_number(&encounter->rules, HD_RULE_DESCENDING_UP_TO));
  hd_note **end = &encounter->notes;
  while (*end) end = &(*end)->next;
  *end = text ? HD_NEW(&encounter->arena, hd_note, 1, error) : NULL;
  if (*end) **end = (hd_note){.text = text, .warning = true};
  return *end != NULL;
}
