/* Dice with more modifiers, made by rewriting their text. */
#include "dice/dice.h"

#include "base/text.h"
#include "base/words.h"

#include <string.h>

static bool can_change(const hd_pool *pool, int rerolled) {
  for (int i = 0; i < pool->modifier_count; i++)
    if (hd_rolls_more_dice(pool->modifiers[i].kind) || pool->modifiers[i].kind == HD_COUNT)
      return false;
  return pool->faces.low == 1 && pool->faces.high > (rerolled ? rerolled : 1);
}

/* Where the faces of a pool end, and so where its first modifier goes. */
static int end_of_faces(const hd_dice *dice, const hd_term *term) {
  const char *at = dice->text + term->start;
  int depth = 0;
  for (; depth || (*at | 0x20) != 'd'; at++) depth += (*at == '(') - (*at == ')');
  at = hd_skip_space(at + 1);
  do depth += (*at == '(') - (*at == ')');
  while (*++at && (depth || hd_is_digit(*at)));
  return (int)(at - dice->text);
}

const hd_dice *hd_dice_changed(hd_arena *arena, const hd_dice *dice, int rerolled, int least,
                               bool explodes, hd_error *error) {
  hd_text text = {0};
  int copied = 0;
  for (const hd_term *term = dice->terms; term < dice->terms + dice->term_count; term++) {
    if (term->kind != HD_POOL || term->start < copied || !can_change(term->pool, rerolled))
      continue;
    int end = end_of_faces(dice, term);
    hd_text_add_bytes(&text, dice->text + copied, (size_t)(end - copied));
    if (rerolled) hd_text_printf(&text, "ro<%d", rerolled + 1);
    if (least && term->pool->faces.high >= least) hd_text_printf(&text, "mi%d", least);
    /* With no space, a comparison or a "p" would become part of the explosion. */
    if (explodes)
      hd_text_add(&text, dice->text[end] && strchr("<>=!pP", dice->text[end]) ? "! " : "!");
    copied = end;
  }
  hd_text_add(&text, dice->text + copied);
  const char *changed = hd_text_keep(&text, arena, error);
  return changed ? hd_dice_parse(arena, changed, dice->at, error) : NULL;
}
