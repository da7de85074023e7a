/* Gives each roll from the typed dice, the player's answers or the random stream. */
#include "play/driver/dice_source.h"

#include "base/limits.h"
#include "base/words.h"
#include "dice/dist.h"
#include "model/belief.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

void hd_word_request(hd_request *request, const char *more) {
  enum { ROOM_FOR_NUMBERS = 30 };
  const char *parts[] = {request->dice, " ", request->what, more};
  size_t used = 0;
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    size_t size = hd_whole_characters(parts[i], sizeof request->text - ROOM_FOR_NUMBERS - used);
    memcpy(request->text + used, parts[i], size);
    used += size;
  }
  request->text[used] = '\0';
  if (request->count > 1)
    snprintf(request->text + used, ROOM_FOR_NUMBERS, ", %d of %d", request->number, request->count);
}

static void ask_for(hd_dice_source *dice_source, const char *dice, hd_span allowed,
                    hd_reason reason) {
  hd_request *request = &dice_source->request;
  dice_source->pending = true;
  dice_source->asked = reason.asked;
  *request = (hd_request){.allowed = allowed,
                          .number = reason.count ? reason.number : 1,
                          .count = reason.count ? reason.count : 1,
                          .purpose = reason.purpose,
                          .who = reason.who};
  memcpy(request->dice, dice, hd_whole_characters(dice, sizeof request->dice - 1));
  memcpy(request->what, reason.what, hd_whole_characters(reason.what, sizeof request->what - 1));
  hd_word_request(request, "");
}

/* The player's number, or HD_ROLL_IT. */
static int64_t given(hd_dice_source *dice_source, const char *dice, hd_span allowed,
                     hd_reason reason) {
  if (dice_source->typed_count && *dice_source->typed >= allowed.low &&
      *dice_source->typed <= allowed.high) {
    dice_source->typed_count--;
    return *dice_source->typed++;
  }
  if (dice_source->typed_count && !reason.incidental && !dice_source->failed &&
      !dice_source->pending) {
    dice_source->failed = true;
    hd_error_set(dice_source->error, HD_BAD_INPUT, dice_source->typed_at,
                 "%s is not a roll of %.60s %s, which shows %s to %s",
                 hd_grouped(*dice_source->typed).text, dice, reason.what,
                 hd_grouped(allowed.low).text, hd_grouped(allowed.high).text);
  }
  if (!dice_source->asks || dice_source->pending) return HD_ROLL_IT;
  if (dice_source->answer_count) {
    dice_source->answer_count--;
    int64_t answer = *dice_source->answers++;
    return answer >= allowed.low && answer <= allowed.high ? answer : HD_ROLL_IT;
  }
  ask_for(dice_source, dice, allowed, reason);
  return HD_ROLL_IT;
}

int32_t hd_dice_source_die(hd_dice_source *dice_source, int32_t sides, hd_reason reason) {
  hd_short_text name;
  snprintf(name.text, sizeof name.text, "d%d", sides);
  int64_t face = given(dice_source, name.text, (hd_span){1, sides}, reason);
  return face == HD_ROLL_IT ? 1 + (int32_t)hd_random_below(&dice_source->random, (uint32_t)sides)
                            : (int32_t)face;
}

/* Whether the expression is pools and numbers added up, less any numbers. Then `*constant` is the
 * numbers' part. */
static bool is_a_sum(const hd_dice *dice, int64_t *constant) {
  *constant = 0;
  for (const hd_term *term = dice->terms; term < dice->terms + dice->term_count; term++) {
    const hd_term *right = &dice->terms[term->right];
    if (term->kind == HD_NUMBER) *constant += term->number;
    if (term->kind == HD_SUBTRACT && right->kind == HD_NUMBER)
      *constant -= 2 * right->number;
    else if (hd_is_operator(term->kind) && term->kind != HD_ADD)
      return false;
  }
  return true;
}

static int64_t bounded(double bound) {
  return (int64_t)fmax(-HD_MAX_POINTS, fmin(bound, HD_MAX_POINTS));
}

/* Dice that multiply leave gaps in their range. Those too large to work out are taken on trust. */
static void check_is_possible(hd_dice_source *dice_source, const hd_dice *dice, int64_t total,
                              hd_reason reason) {
  hd_arena arena = {0};
  hd_error ignored;
  const hd_dist *dist = hd_dice_dist(&arena, dice, &ignored);
  if (dist && isfinite(dist->max) && hd_dist_chance(dist, total) == 0 && !dice_source->failed)
    dice_source->failed =
        !HD_FAIL(dice_source->error, dice_source->typed_at, "%s is not a roll of %.60s %s",
                 hd_grouped(total).text, dice->text, reason.what);
  hd_arena_free(&arena);
}

int64_t hd_dice_source_roll(hd_dice_source *dice_source, const hd_dice *dice, hd_reason reason) {
  const hd_term *whole = hd_dice_root(dice);
  int64_t constant = 0, shown = HD_ROLL_IT;
  hd_text name = {0};
  bool sum = is_a_sum(dice, &constant);
  for (const hd_term *term = dice->terms; sum && term <= whole; term++) {
    if (term->kind == HD_POOL && name.length) hd_text_add(&name, "+");
    if (term->kind == HD_POOL)
      hd_text_add_visible(&name, dice->text + term->start, (size_t)(term->end - term->start));
  }
  if (!sum) {
    constant = 0;
    hd_text_add(&name, "all of ");
    hd_text_add_visible(&name, dice->text, hd_whole_characters(dice->text, 60));
  }
  if (name.failed) dice_source->failed = !HD_FAIL_MEMORY(dice_source->error);
  if (name.length && (whole->min < whole->max || sum))
    shown =
        given(dice_source, name.data,
              (hd_span){bounded(whole->min) - constant, bounded(whole->max) - constant}, reason);
  if (shown != HD_ROLL_IT && !sum) check_is_possible(dice_source, dice, shown, reason);
  hd_text_free(&name);
  dice_source->rolled = shown == HD_ROLL_IT;
  dice_source->shown = shown;
  if (!dice_source->rolled) return shown + constant;
  if (!dice_source->failed)
    dice_source->failed =
        !hd_dice_roll(dice, &dice_source->random, &dice_source->roll, dice_source->error);
  dice_source->rolled = !dice_source->failed;
  dice_source->shown = dice_source->rolled ? dice_source->roll.total - constant : 0;
  return dice_source->rolled ? dice_source->roll.total : 0;
}

int64_t hd_dice_source_draw(hd_dice_source *dice_source, const hd_dist *dist, hd_reason reason) {
  if (dice_source->typed_count && hd_dist_chance(dist, *dice_source->typed) > 0) {
    dice_source->typed_count--;
    return *dice_source->typed++;
  }
  if (dice_source->typed_count && !dice_source->failed && !dice_source->pending) {
    dice_source->failed = true;
    hd_error_set(dice_source->error, HD_BAD_INPUT, dice_source->typed_at,
                 "%s is not possible %s, which run from %s to %s",
                 hd_grouped(*dice_source->typed).text, reason.what,
                 hd_grouped(dist->values[0]).text, hd_grouped(dist->values[dist->count - 1]).text);
  }
  return hd_dist_percentile(dist, hd_random_fraction(&dice_source->random));
}

bool hd_dice_source_chance(hd_dice_source *dice_source, double chance, hd_reason reason,
                           int32_t *percentile) {
  int percent = hd_whole_percent(chance);
  double fraction = 100 * chance - percent;
  *percentile = hd_dice_source_die(dice_source, 100, reason);
  if (*percentile != percent + 1) return *percentile <= percent;
  return fraction > 1e-9 * percent && hd_random_fraction(&dice_source->random) < fraction;
}
