/* Says in words how each modifier of an expression was read. */
#include "report/dice/roll.h"

#include <inttypes.h>
#include <string.h>

static void add_values(hd_text *text, const hd_modifier *modifier) {
  for (int i = 0; i < modifier->span_count; i++) {
    hd_span span = modifier->spans[i];
    if (i) hd_text_add(text, " or ");
    if (span.low == -HD_OPEN && span.high == HD_OPEN)
      hd_text_add(text, "anything");
    else if (span.low == -HD_OPEN)
      hd_text_printf(text, "%" PRId64 " or less", span.high);
    else if (span.high == HD_OPEN)
      hd_text_printf(text, "%" PRId64 " or more", span.low);
    else if (span.low == span.high)
      hd_text_printf(text, "%" PRId64, span.low);
    else
      hd_text_printf(text, "%" PRId64 " to %" PRId64, span.low, span.high);
  }
}

static void add_meaning(hd_text *text, const hd_modifier *modifier) {
  static const char *const phrases[][2] = {
      [HD_REROLL] = {"rerolls a die that shows ", ", until it does not"},
      [HD_REROLL_ONCE] = {"rerolls a die that shows ", " once, and the new roll stands"},
      [HD_EXPLODE] = {"adds another die to the pool for each that shows ", ", again and again"},
      [HD_COMPOUND] = {"rolls again and adds to a die that shows ", ", again and again"},
      [HD_AT_LEAST] = {"counts any lower die as ", ""},
      [HD_AT_MOST] = {"counts any higher die as ", ""},
      [HD_KEEP_HIGHEST] = {"keeps the highest ", ""},
      [HD_KEEP_LOWEST] = {"keeps the lowest ", ""},
      [HD_DROP_HIGHEST] = {"drops the highest ", ""},
      [HD_DROP_LOWEST] = {"drops the lowest ", ""},
      [HD_COUNT] = {"counts the dice that show ", ""},
  };
  hd_text_add(text, phrases[modifier->kind][0]);
  if (modifier->span_count)
    add_values(text, modifier);
  else
    hd_text_printf(text, "%" PRId64, modifier->number);
  if (hd_modifier_selects(modifier)) hd_text_add(text, modifier->number == 1 ? " die" : " dice");
  hd_text_add(text, phrases[modifier->kind][1]);
  if (hd_rolls_more_dice(modifier->kind) && modifier->number)
    hd_text_add(text, "; each extra roll counts 1 less");
}

static const char *operator_reading(const hd_dice *dice, const hd_term *term) {
  const hd_term *left = &dice->terms[term->left];
  bool twice = left->kind == HD_POOL && left->pool == dice->terms[term->right].pool;
  if (term->kind == HD_DIVIDE) return "/ rounds down";
  if (term->kind == HD_DIVIDE_UP) return "/ rounds up where ceil() or floor() calls for it";
  if (term->kind == HD_MAX && twice) return "adv rolls the dice twice and takes the higher total";
  if (term->kind == HD_MIN && twice) return "dis rolls the dice twice and takes the lower total";
  if (term->kind == HD_SUBTRACT && dice->term_count == 3 && left->number > 0 &&
      dice->terms[term->right].number > left->number)
    return "- subtracts; only in an encounter's hp and damage is this a range";
  return hd_is_comparison(term->kind)
             ? "a comparison looks at the total, and gives 1 if it holds or 0 if not"
             : NULL;
}

/* Ends the line that starts at `start`, or removes it if it repeats an earlier one. */
static void end_line(hd_text *lines, size_t start) {
  hd_text_add(lines, "\n");
  const char *all = hd_text_string(lines);
  if (lines->failed || strstr(all, all + start) == all + start) return;
  lines->length = start;
  lines->data[start] = '\0';
}

static hd_text readings_of(const hd_dice *dice) {
  hd_text lines = {0};
  HD_FOR_EACH (term, dice->terms, dice->term_count) {
    for (int i = 0; term->kind == HD_POOL && i < term->pool->modifier_count; i++) {
      const hd_modifier *modifier = &term->pool->modifiers[i];
      size_t start = lines.length;
      hd_text_add_visible(&lines, dice->text + modifier->start,
                          (size_t)(modifier->end - modifier->start));
      hd_text_add(&lines, " ");
      add_meaning(&lines, modifier);
      end_line(&lines, start);
    }
    const char *reading = hd_is_operator(term->kind) ? operator_reading(dice, term) : NULL;
    size_t start = lines.length;
    if (reading) hd_text_add(&lines, reading);
    if (reading) end_line(&lines, start);
  }
  return lines;
}

/* Cuts the next line off; NULL at the end. */
static const char *next_line(const hd_text *lines, size_t *at) {
  if (lines->failed || *at >= lines->length) return NULL;
  char *line = lines->data + *at;
  *at += strcspn(line, "\n");
  lines->data[(*at)++] = '\0';
  return line;
}

void hd_add_readings(const hd_printer *out, const hd_dice *dice) {
  hd_text lines = readings_of(dice);
  size_t at = 0;
  for (const char *line; (line = next_line(&lines, &at));)
    hd_text_printf(out->text, "  %s%s%s\n", HD_FAINT(out), line, HD_PLAIN(out));
  hd_text_free_for(&lines, out->text);
}

void hd_json_readings(hd_json *json, const hd_dice *dice) {
  hd_text lines = readings_of(dice);
  size_t at = 0;
  hd_json_open(json, "read_as", "[");
  for (const char *line; (line = next_line(&lines, &at));) hd_json_string(json, NULL, line);
  hd_json_close(json, "]");
  hd_text_free_for(&lines, json->text);
}
