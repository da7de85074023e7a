#include "report/dice/roll.h"

#include <inttypes.h>

enum { MOST_DICE_SHOWN = 1000 };

static void add_die(hd_text *text, const hd_die *die) {
  static const char *const fates[] = {
      [HD_KEPT] = "", [HD_DROPPED] = " dropped", [HD_REROLLED] = " rerolled"};
  hd_text_printf(text, "%" PRId64 "%s", die->shown, die->exploded ? "!" : "");
  if (die->value != die->shown) hd_text_printf(text, " as %" PRId64, die->value);
  hd_text_printf(text, "%s%s", die->counted ? " counts" : "", fates[die->fate]);
}

/* Returns the index of the next term's first die. */
static size_t add_pool(hd_text *text, const hd_rolled *roll, int term, size_t first) {
  size_t end = first;
  hd_text_add(text, "[");
  for (; end < roll->count && roll->thrown[end].term == term; end++) {
    if (end - first >= MOST_DICE_SHOWN) continue;
    if (end > first) hd_text_add(text, ", ");
    add_die(text, &roll->thrown[end]);
  }
  if (end - first > MOST_DICE_SHOWN)
    hd_text_printf(text, " and %s more", hd_grouped((int64_t)(end - first - MOST_DICE_SHOWN)).text);
  hd_text_add(text, "]");
  return end;
}

/* What stands between a pool and the same pool rolled again. */
static const char *joint(const hd_dice *dice, int again) {
  const hd_term *next = &dice->terms[again + 1];
  if (next->kind == HD_MAX) return " or, if higher, ";
  return next->kind == HD_MIN ? " or, if lower, " : "+";
}

void hd_add_rolled(hd_text *text, const hd_rolled *roll) {
  const hd_dice *dice = roll->dice;
  size_t die = 0;
  int at = 0;
  for (int i = 0; i < dice->term_count; i++) {
    const hd_term *term = &dice->terms[i];
    if (term->kind != HD_POOL) continue;
    if (term->start < at)
      hd_text_add(text, joint(dice, i));
    else
      hd_text_add_visible(text, dice->text + at, (size_t)(term->start - at));
    die = add_pool(text, roll, i, die);
    if (term->label) hd_text_add(text, " ");
    if (term->label) hd_text_add_label(text, term->label);
    at = term->end;
  }
  hd_text_add_label(text, dice->text + at);
}

void hd_json_rolled(hd_json *json, const hd_rolled *roll) {
  hd_json_open(json, "dice", "[");
  for (size_t i = 0; i < roll->count; i++) {
    const hd_die *die = &roll->thrown[i];
    const hd_term *term = &roll->dice->terms[die->term];
    hd_json_open(json, NULL, "{");
    hd_json_whole(json, "sides", hd_span_size(term->pool->faces));
    hd_json_whole(json, "shown", die->shown);
    hd_json_whole(json, "value", die->value);
    hd_json_flag(json, "kept", die->fate == HD_KEPT);
    if (die->fate == HD_REROLLED) hd_json_flag(json, "rerolled", true);
    if (die->exploded) hd_json_flag(json, "exploded", true);
    if (die->counted) hd_json_flag(json, "counted", true);
    if (term->label) hd_json_string(json, "label", term->label);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}
